"""Lines of text set one under another, for as long as there is room."""

from collections.abc import Iterable

from redmire.game.presentation.combinations import ComboNote
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.ui.signs import SignColours
from redmire.ui.theme import TEXT
from redmire.ui.wording.stats import Figure

_SPACING = 1.3  # This is the canvas's own, for paragraphs.


class TextFlow:
    def __init__(self, canvas: Canvas, area: Rect, palette: SignColours) -> None:
        self._canvas, self.rest, self._palette = canvas, area, palette

    def skip(self, height: float) -> None:
        self.rest = Rect(self.rest.x, self.rest.y + height, self.rest.width, self.rest.height - height)

    def has_room(self, size: float) -> bool:
        return self.rest.height >= size * _SPACING

    def paragraph(self, text: str, size: float, colour: Colour) -> None:
        if text and self.has_room(size):
            self.skip(self._canvas.paragraph(text, self.rest, size, colour) + 3)

    def figures(self, figures: Iterable[Figure], size: float, *, run_on: bool = False) -> None:
        """Give each figure a line, or with `run_on` put as many on a line as fit."""
        canvas, x = self._canvas, self.rest.x
        for value, name, direction in figures:
            width = canvas.measure(value, size, "bold") + canvas.measure(name, size) + 5
            if x > self.rest.x and not (run_on and x + width <= self.rest.right):
                self.skip(size * _SPACING)
                x = self.rest.x
            if not self.has_room(size):
                return
            y = self.rest.y + size * _SPACING / 2
            taken = canvas.text(value, x, y, size, self._palette.by_direction(direction, TEXT), "bold") + 5
            canvas.text(name, x + taken, y, size, TEXT, fit=self.rest.right - x - taken)
            x += width + 14
        self.skip((size * _SPACING + 3) * (x > self.rest.x))

    def notes(self, notes: Iterable[ComboNote], size: float) -> None:
        for text, kind in notes:
            if self.has_room(size):
                colour = self._palette.by_note(kind)
                self._canvas.fill(Rect(self.rest.x, self.rest.y + size * _SPACING / 2 - 2, 4, 4), colour)
                words = Rect(self.rest.x + 9, self.rest.y, self.rest.width - 9, self.rest.height)
                self.skip(self._canvas.paragraph(text, words, size, colour) + 1)
