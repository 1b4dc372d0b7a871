"""The editor's screen: a top bar, the outline, the selected entry's page, its inspector and a status line."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from redmire.editor.document import MapDocument
from redmire.editor.shapes import MOD
from redmire.editor.toml_edits import EditError
from redmire.platform.events import Event, KeyDown, Pointer
from redmire.render.canvas import Canvas, Rect
from redmire.resources.errors import ResourceError
from redmire.screens.base import Screen
from redmire.screens.editor.context import EditorContext
from redmire.screens.editor.look import BACKDROP, FONT, PANE, draw_note
from redmire.screens.editor.outline import Outline
from redmire.screens.editor.page import EditorTool, Page
from redmire.screens.editor.pages import page_for
from redmire.states.ids import State
from redmire.translation import _, message_of
from redmire.ui.layout import REST, columns, rows
from redmire.ui.theme import DIM, draw_label

_TOP_BAR, _STATUS_LINE = 38, 26


@dataclass(eq=False)
class EditorScreen(Screen):
    editor: EditorContext
    tools: Sequence[EditorTool]

    covers_the_world = True

    def __post_init__(self) -> None:
        self.page: Page | None = None
        self._outline = Outline(self.editor)
        self._shown: MapDocument | None = None
        self._revision = -1

    @property
    def takes_text(self) -> bool:
        return self.editor.gui.typing is not None

    def enter(self) -> None:
        self.editor.workshop.show_art()
        self.editor.gui.let_go()
        self._revision = -1
        for tool in self.tools:
            tool.enter()

    def handle(self, event: Event) -> bool:
        gui = self.editor.gui
        if isinstance(event, Pointer):
            gui.pointer = self.context.viewport.to_units(event.x, event.y)
        if not self.machine.is_leaving:
            with self._refusals_shown():
                if not (gui.handle(event) or (self.page and self.page.handle(event))) and isinstance(event, KeyDown):
                    self._use_key(event)
        return True

    def update(self) -> None:
        self.editor.message_steps = max(0, self.editor.message_steps - 1)
        with self._refusals_shown():
            self._follow_selection()
            if self.page and self._revision >= 0:
                self.page.update()
            for tool in self.tools:
                tool.update()

    def draw(self, canvas: Canvas) -> None:
        editor, gui = self.editor, self.editor.gui
        self._follow_selection()
        self._refresh_page()
        gui.begin_frame()
        canvas.fill(canvas.bounds, BACKDROP)
        top, body, status = rows(canvas.bounds, _TOP_BAR, REST, _STATUS_LINE, gap=1)
        outline, area = columns(body, min(250, max(180, body.width * 0.165)), REST, gap=1)
        for pane in (top, outline, status):
            canvas.fill(pane, PANE)
        self._draw_page(canvas, area)
        self._outline.draw(canvas, outline)
        for position, tool in enumerate(self.tools):
            rect = Rect(top.center_x + 110 * position, top.y + 5, 104, 28)
            gui.button(canvas, rect, _(tool.label), partial(self._use, tool), symbol=tool.symbol, hint=_(tool.hint))
        text = editor.message if editor.message_steps else gui.hint or (self.page.hint() if self.page else "")
        draw_label(canvas, text, status.inset(10, 0), FONT, DIM, align="left")
        gui.draw_popup(canvas)

    def _draw_page(self, canvas: Canvas, area: Rect) -> None:
        gui, page = self.editor.gui, self.page
        if page is None:
            draw_note(canvas, _("Loading"), area)
            return
        if page.has_inspector:
            area, inspector = columns(area, REST, min(400, max(280, canvas.bounds.width * 0.255)), gap=1)
            canvas.fill(inspector, PANE)
        with gui.clipped(canvas, area):
            page.draw(canvas, area)
            for tool in self.tools:
                tool.draw(canvas, page, area)
        if page.has_inspector:
            with gui.clipped(canvas, inspector):
                page.draw_inspector(canvas, inspector)

    def _follow_selection(self) -> None:
        editor, workshop = self.editor, self.editor.workshop
        if editor.document.own(workshop.entry) is None:
            workshop.entry = (MOD,)
        is_current = self.page and self.page.place == workshop.entry and self._shown is editor.document
        if not is_current and editor.is_loaded():
            editor.view.show(None)
            self.page, self._shown, self._revision = page_for(editor, workshop.entry), editor.document, -1

    def _refresh_page(self) -> None:
        editor = self.editor
        if self.page and self._revision != editor.document.revision:
            self._revision = editor.document.revision
            self.page.refresh()
        if self.page and (place := editor.to_show):
            editor.to_show = None
            self.page.show(place)

    def _use_key(self, event: KeyDown) -> None:
        document = self.editor.document
        if event.ctrl and event.letter in ("z", "y"):
            document.redo() if event.shift or event.letter == "y" else document.undo()
        elif event.key == "escape":
            self.machine.request(State.MAIN_MENU)
        elif tool := next((tool for tool in self.tools if tool.key == event.key), None):
            self._use(tool)

    def _use(self, tool: EditorTool) -> None:
        if self.page:
            self.editor.document.sync()
            tool.use(self.page)

    @contextmanager
    def _refusals_shown(self) -> Iterator[None]:
        try:
            yield
        except (EditError, ResourceError) as error:
            self.editor.say(message_of(error), alarm=True)
