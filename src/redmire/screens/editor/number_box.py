"""A number that is typed, dragged sideways, or turned with the wheel and the arrows while it is being typed."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any

from redmire.console.line_editor import LineEditor
from redmire.editor.shapes import FieldShape
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.screens.editor.context import EditorContext
from redmire.screens.editor.look import FONT, draw_well
from redmire.screens.editor.mistake_wording import number_text, range_text
from redmire.ui.theme import BLOOD, clamp, draw_label, with_alpha

_DRAG_BEGINS, _UNITS_A_STEP = 4, 4
_WIDEST_BAR = 1  # A number with no wider a range shows a bar.


def step_of(shape: FieldShape, value: float) -> float:
    """One step changes about the second digit."""
    span = shape.high - shape.low
    if span <= 3 and not shape.is_whole:
        return 0.01
    step = 10.0 ** (math.floor(math.log10(abs(value))) - 1) if value else 0.1 if span <= 60 else 1
    return max(step, 1 if shape.is_whole else 0.01)


def parsed(text: str, shape: FieldShape) -> float | None:
    """Return None unless it is a number that the field takes. A comma may stand for the point."""
    try:
        number = float(text.replace(",", "."))
    except ValueError:
        return None
    fits = math.isfinite(number) and shape.low <= number <= shape.high and (number.is_integer() or not shape.is_whole)
    return number if fits else None


@dataclass(eq=False)
class NumberBox:
    editor: EditorContext
    name: Hashable
    shape: FieldShape
    value: Any  # A file may have anything there.
    write: Callable[[float, Hashable], None]  # It gets the number, and the gesture that it is part of.

    def __post_init__(self) -> None:
        is_number = type(self.value) in (int, float) and math.isfinite(self.value)
        self._start = float(self.value) if is_number else self.shape.low
        self._text = number_text(self.value) if is_number else "" if self.value is None else str(self.value)
        self._is_dragged = False

    def draw(self, canvas: Canvas, rect: Rect, colour: Colour, hint: str) -> None:
        gui, shape = self.editor.gui, self.shape
        has_focus = gui.tab_stop(self.name, rect, self._type, is_text=True)
        if gui.typing and gui.typing.name == self.name:
            gui.text_box(canvas, rect, gui.typing, hint)
        elif gui.shows(rect):
            wheel = self._turn if gui.ctrl else None
            is_hovered = gui.zone(rect, drag=self._drag, release=self._release, wheel=wheel, hint=hint, name=self.name)
            draw_well(canvas, rect, is_hovered=is_hovered, has_focus=has_focus)
            if shape.high - shape.low <= _WIDEST_BAR:
                share = clamp((self._start - shape.low) / (shape.high - shape.low))
                canvas.fill(Rect(rect.x + 1, rect.bottom - 3, (rect.width - 2) * share, 2), with_alpha(BLOOD, 0.9))
            draw_label(canvas, self._text, rect.inset(min(7, rect.width / 12), 0), FONT, colour, align="left")

    def _stepped(self, start: float, steps: int) -> float:
        step = step_of(self.shape, start) * (10 if self.editor.gui.shift else 1)
        return max(self.shape.low, min(round(round(start / step + steps) * step, 6), self.shape.high))

    def _drag(self) -> None:
        gui = self.editor.gui
        moved = gui.pointer[0] - gui.pressed_at[0]
        self._is_dragged |= abs(moved) >= _DRAG_BEGINS
        if self._is_dragged:
            self.write(self._stepped(self._start, round(moved / _UNITS_A_STEP)), (self, gui.pressed_at))

    def _release(self) -> None:
        if not self._is_dragged:
            self._type()
        self._is_dragged = False

    def _turn(self, direction: int) -> None:
        self.write(self._stepped(self._start, direction), ("wheel", self.name))

    def _type(self) -> None:
        editor = self.editor

        def change(text: str) -> str:
            if (number := parsed(text, self.shape)) is None:
                editor.document.cancel(typing)  # Otherwise 5000 would leave 500 in a field that ends at 1000.
                return range_text(self.shape)
            self.write(number, typing)
            return ""

        def step(direction: int) -> None:
            number = parsed(typing.line.text, self.shape)
            typing.replace(number_text(self._stepped(self._start if number is None else number, direction)))

        typing = editor.typing_for(self.name, LineEditor(self._text, 24), change)
        typing.on_step = step
        editor.gui.start_typing(typing)
