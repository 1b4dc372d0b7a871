"""Lines of text set one under another, for as long as there is room."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from redmire.game.presentation.combinations import ComboNote
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.render.line_breaks import broken_lines, single_spaced
from redmire.render.text_fit import SPACING
from redmire.ui.signs import SignColours
from redmire.ui.theme import DIM, TEXT
from redmire.ui.wording.stats import Figure

SMALLEST, _BULLET, _SPACE = 12, 9, 5


def wrapped(canvas: Canvas, text: str, size: float, width: float) -> list[str]:
    lines = broken_lines(single_spaced(text), lambda line: canvas.measure(line, size), width)
    return [line.rstrip(" ") for line in lines]


class TextFlow:
    def __init__(self, canvas: Canvas, area: Rect, palette: SignColours) -> None:
        self._canvas, self.rest, self._palette = canvas, area, palette

    def skip(self, height: float) -> None:
        self.rest = Rect(self.rest.x, self.rest.y + height, self.rest.width, self.rest.height - height)

    @contextmanager
    def leaving(self, height: float) -> Iterator[None]:
        """What is set meanwhile leaves this much room."""
        self.rest = self.rest._replace(height=self.rest.height - height)
        yield
        self.rest = self.rest._replace(height=self.rest.height + height)

    def notes_height(self, notes: Iterable[ComboNote], size: float) -> float:
        """Return the least room that they need after a paragraph, which ends with a gap."""
        height = sum(self.height_of(note.brief or note.text, size, _BULLET) + 1 for note in notes)
        return height + 3 * bool(height)

    def height_of(self, text: str, size: float, indent: float = 0) -> float:
        return len(wrapped(self._canvas, text, size, self.rest.width - indent)) * size * SPACING

    def paragraph(self, text: str, size: float, colour: Colour, *, only_whole: bool = False) -> None:
        """It is set smaller before it is cut short, or with `only_whole` before it is left out."""
        while size > SMALLEST and self.height_of(text, size) > self.rest.height:
            size -= 1
        if text and self.height_of(text, size) <= self.rest.height:
            self.skip(self._draw(text, size, colour) + 3)
        elif text and not only_whole and self.rest.height >= size * SPACING:
            self.skip(self._canvas.paragraph(text, self.rest, size, colour) + 3)

    def figures(self, figures: Iterable[Figure], size: float, *, run_on: bool = False) -> None:
        """Give each figure a line, or with `run_on` put as many on a line as fit."""
        canvas, x = self._canvas, self.rest.x
        for figure in figures:
            before, after = figure.around_value()
            # A language puts the name on one side of the value. Any words on the other side go with the value.
            name, value = (before, f"{figure.value} {after}".strip()) if before else (after, figure.value)
            taken = canvas.measure(value, size, "bold") + _SPACE * bool(value)
            width = taken + canvas.measure(name, size)
            if x > self.rest.x and not (run_on and x + width <= self.rest.right):
                self.skip(size * SPACING)
                x = self.rest.x
            if self.height_of(name, size, taken) > self.rest.height:
                break
            (self._name_then_value if before else self._value_then_name)(name, value, figure.direction, x, size)
            x += width + 14
        self.skip((size * SPACING + 3) * (x > self.rest.x))

    def notes(self, notes: Sequence[ComboNote], size: float) -> None:
        """A note is put briefly if that leaves room for the urgent ones after it."""
        for place, (text, kind, brief) in enumerate(notes, 1):
            later = self.notes_height([note for note in notes[place:] if note.is_urgent], size)
            words = brief if brief and self.height_of(text, size, _BULLET) + later > self.rest.height else text
            if self.height_of(words, size, _BULLET) <= self.rest.height:
                colour = self._palette.by_note(kind)
                self._canvas.fill(Rect(self.rest.x, self.rest.y + size * SPACING / 2 - 2, 4, 4), colour)
                self.skip(self._draw(words, size, colour, _BULLET) + 1)

    def _value_then_name(self, name: str, value: str, direction: int, x: float, size: float) -> None:
        x += self._draw_value(value, direction, x, size) + _SPACE * bool(value)
        self.skip(self._draw(name, size, TEXT if value else DIM, x - self.rest.x) - size * SPACING)

    def _name_then_value(self, name: str, value: str, direction: int, x: float, size: float) -> None:
        canvas = self._canvas
        width = self.rest.right - x - canvas.measure(value, size, "bold") - _SPACE + 0.01
        height = canvas.paragraph(name, Rect(x, self.rest.y, width, math.inf), size, TEXT)
        self.skip(height - size * SPACING)
        x += canvas.measure(wrapped(canvas, name, size, width)[-1], size) + _SPACE
        self._draw_value(value, direction, x, size)

    def _draw_value(self, value: str, direction: int, x: float, size: float) -> float:
        colour = self._palette.by_direction(direction, TEXT)
        return self._canvas.text(value, x, self.rest.y + size * SPACING / 2, size, colour, "bold")

    def _draw(self, text: str, size: float, colour: Colour, indent: float = 0) -> float:
        area = Rect(self.rest.x + indent, self.rest.y, self.rest.width - indent + 0.01, math.inf)
        return self._canvas.paragraph(text, area, size, colour)
