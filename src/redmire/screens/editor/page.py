"""A page shows one entry in the middle of the editor, and fills the inspector on the right.

    class MyPage(Page):
        def __init__(self, editor, place):
            super().__init__(editor, place)
            self.form = Form(editor, place, without=("map",))

        def refresh(self): ...  # Read the document again, and restart `editor.view`.
        def draw(self, canvas, area): ...

List its class in `pages.py`. A page keeps no copy of the map: it changes `self.document`, inside
`with self.document.change(N_("Paint tiles"), gesture)`, and reads it again in `refresh`. An entry with mistakes may be
missing from `document.content`. The kernels are loaded before any page is made. Making a run takes several frames, so
do that only once `gui.is_dragging` is false. `tests/editing.py` drives the editor.

An `EditorTool` is a button in the top bar with a key, such as Play. Tools are listed in `wiring/screens.py`.
"""

from typing import ClassVar

from redmire.content.errors import Place
from redmire.editor.document import MapDocument
from redmire.platform.events import Event
from redmire.render.canvas import Canvas, Rect
from redmire.screens.editor.context import EditorContext
from redmire.screens.editor.form import Form


class Page:
    has_inspector = True
    keys: ClassVar[tuple[tuple[str, str], ...]] = ()  # F1 lists each key and its meaning. Mark their words with `N_`.

    def __init__(self, editor: EditorContext, place: Place) -> None:
        self.editor, self.gui, self.place = editor, editor.gui, place
        self.form = Form(editor, place)

    @property
    def document(self) -> MapDocument:
        return self.editor.document

    def refresh(self) -> None:
        """The page has just come up, or the document has changed. This is called at most once for a frame."""

    def show(self, place: Place) -> None:
        """Bring a place within the entry into view, because it has a mistake or was just undone."""
        self.form.show(place)

    def hint(self) -> str:
        """Return the status line's text for when nothing under the pointer has a hint."""
        return ""

    def handle(self, event: Event) -> bool:
        """It gets what no control has used, before the editor's own keys such as Delete, Ctrl+D and Esc."""
        return False

    def update(self) -> None:
        """Let 1/60 s pass."""

    def draw(self, canvas: Canvas, area: Rect) -> None:
        raise NotImplementedError

    def draw_inspector(self, canvas: Canvas, area: Rect) -> None:
        self.form.draw(canvas, area)


class EditorTool:
    label = hint = ""  # Mark these with `N_`.
    key = ""
    symbol = ""  # It is one of `look.SYMBOLS`.
    keys: ClassVar[tuple[tuple[str, str], ...]] = ()  # F1 lists these further keys.

    def use(self, page: Page) -> None:
        """Its button or key was pressed. The map has just been saved. It may raise EditError."""
        raise NotImplementedError

    def enter(self) -> None:
        """The editor's screen has come up, perhaps after a test play."""

    def update(self) -> None:
        """Let 1/60 s pass."""

    def draw_bar(self, canvas: Canvas, page: Page, area: Rect) -> Rect:
        """It may take a strip of the page's area for itself. Return what is left."""
        return area

    def draw(self, canvas: Canvas, page: Page, area: Rect) -> None:
        """Draw over the page, which has that area."""

    def close(self) -> None:
        """The map is being closed."""
