"""Lines of text set one under another, for as long as there is room."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from redmire.game.presentation.combinations import ComboNote
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.ui.signs import SignColours
from redmire.ui.theme import DIM, TEXT
from redmire.ui.wording.stats import Figure

_SPACING = 1.3  # This is the canvas's own, for paragraphs.
_SMALLEST, _BULLET = 12, 9


class TextFlow:
    def __init__(self, canvas: Canvas, area: Rect, palette: SignColours) -> None:
        self._canvas, self.rest, self._palette = canvas, area, palette

    def skip(self, height: float) -> None:
        self.rest = Rect(self.rest.x, self.rest.y + height, self.rest.width, self.rest.height - height)

    def has_room(self, size: float) -> bool:
        return self.rest.height >= size * _SPACING

    @contextmanager
    def before_notes(self, notes: Iterable[ComboNote], size: float) -> Iterator[None]:
        """What is set meanwhile leaves room for these notes."""
        kept = sum(self._height(note.text, size, self.rest.width - _BULLET) + 1 for note in notes)
        kept += 3 * bool(kept)  # A paragraph ends with this gap.
        self.rest = self.rest._replace(height=self.rest.height - kept)
        yield
        self.rest = self.rest._replace(height=self.rest.height + kept)

    def paragraph(self, text: str, size: float, colour: Colour) -> None:
        """It is set smaller before it is cut short."""
        while size > _SMALLEST and self._height(text, size, self.rest.width) > self.rest.height:
            size -= 1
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
            taken = canvas.text(value, x, y, size, self._palette.by_direction(direction, TEXT), "bold") + 5 * bool(
                value
            )
            canvas.text(name, x + taken, y, size, TEXT if value else DIM, fit=self.rest.right - x - taken)
            x += width + 14
        self.skip((size * _SPACING + 3) * (x > self.rest.x))

    def notes(self, notes: Iterable[ComboNote], size: float) -> None:
        for text, kind in notes:
            if self.has_room(size):
                colour = self._palette.by_note(kind)
                self._canvas.fill(Rect(self.rest.x, self.rest.y + size * _SPACING / 2 - 2, 4, 4), colour)
                words = Rect(self.rest.x + _BULLET, self.rest.y, self.rest.width - _BULLET, self.rest.height)
                self.skip(self._canvas.paragraph(text, words, size, colour) + 1)

    def _height(self, text: str, size: float, width: float) -> float:
        lines, line = 1, ""
        for word in text.split():
            is_full = bool(line) and self._canvas.measure(f"{line} {word}", size) > width
            lines, line = lines + is_full, word if is_full else f"{line} {word}".lstrip()
        return lines * size * _SPACING
