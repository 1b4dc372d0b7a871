"""A form for any table in the document, such as an entry or one wave. Its rows come from the schema.

    form = Form(editor, ("quests", "6.1"), without=("waves",))
    form = Form(editor, ("quests", "6.1", "waves", 3), fields=("creature", "count", "shape"))
    form.draw(canvas, area)                    # It scrolls within the area.
    y = form.draw_at(canvas, x, y, width)      # This is for stacking several in a `gui.scrolled` of your own.

It reads the document whenever that has changed, and writes to it at once. Drawing is all that it needs.
"""

from collections.abc import Collection, Sequence

from redmire.content.errors import Place
from redmire.editor.shapes import shape_at
from redmire.render.canvas import Canvas, Rect
from redmire.screens.editor.context import EditorContext
from redmire.screens.editor.gui import Scroll
from redmire.screens.editor.look import FONT, MARGIN, ROW
from redmire.ui.theme import TEXT, draw_label


class Form:
    def __init__(
        self, editor: EditorContext, place: Place, fields: Sequence[str] | None = None, without: Collection[str] = ()
    ) -> None:
        """With `fields` it shows just those, in that order. Otherwise the less common ones are folded away."""
        self._editor, self.place = editor, place
        shape = shape_at(place)
        self._names = [name for name in fields or (shape.fields if shape else ()) if name not in without]
        self._scroll = Scroll()
        self.height = 0.0  # It had this height when it was last drawn.

    def show(self, place: Place) -> None:
        """Unfold the field at that place, and scroll to it."""
        self._editor.gui.to_reveal = place

    def draw(self, canvas: Canvas, area: Rect) -> None:
        with self._editor.gui.scrolled(canvas, area, self._scroll, self.height + 2 * MARGIN) as top:
            self.draw_at(canvas, area.x + MARGIN, top + MARGIN, area.width - 2 * MARGIN)

    def draw_at(self, canvas: Canvas, x: float, y: float, width: float) -> float:
        """Return the y of its lower edge."""
        for row, name in enumerate(self._names):
            text = f"{name}: {self._editor.document.value((*self.place, name))}"
            draw_label(canvas, text, Rect(x, y + row * ROW, width, ROW), FONT, TEXT, align="left")
        self.height = len(self._names) * ROW
        return y + self.height
