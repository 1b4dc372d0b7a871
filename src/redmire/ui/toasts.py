"""One line that shows for a moment over any screen: that a run was saved, or a video written."""

from collections.abc import Callable

from redmire.render.canvas import Canvas, Rect
from redmire.sim.header import TICKS_PER_SECOND
from redmire.translation import translated
from redmire.ui.space import Space
from redmire.ui.strips import FIRST_LINE, draw_top_band, fill_strip, place_strip
from redmire.ui.theme import ALARM, GREEN, clamp

_FADE_STEPS = 20
_STEPS_A_LETTER = 2
_BELOW_THE_SCORE = 150


class Toasts:
    def __init__(self, space: Space, is_in_a_menu: Callable[[], bool]) -> None:
        self._space, self._is_in_a_menu = space, is_in_a_menu
        space.overlays.append(self._place)
        self._drop = 0.0  # It does not jump back up when the banner that it made way for goes.
        self._text = ""
        self._colour = GREEN
        self._steps_left = 0

    @property
    def text(self) -> str:
        return translated(self._text)

    def show(self, text: str, *, alarm: bool = False, least_seconds: int = 0) -> None:
        self._text, self._colour = text, ALARM if alarm else GREEN
        self._drop = 0
        self._steps_left = max(
            TICKS_PER_SECOND + _STEPS_A_LETTER * min(len(self.text), 100), least_seconds * TICKS_PER_SECOND
        )

    def hide(self) -> None:
        self._steps_left = 0

    def step(self) -> None:
        self._steps_left = max(0, self._steps_left - 1)

    def draw(self, canvas: Canvas) -> None:
        if not self._steps_left:
            return
        with canvas.faded(clamp(self._steps_left / _FADE_STEPS)):
            if plate := self._place(canvas):
                fill_strip(canvas, self.text, plate, self._colour)
            else:
                draw_top_band(canvas, self.text, self._colour)

    def _place(self, canvas: Canvas) -> Rect | None:
        if not self._steps_left or self._is_in_a_menu():
            return None
        y = _BELOW_THE_SCORE + self._drop
        plate = self._space.once("toast", lambda: place_strip(canvas, self._space, self.text, y))
        self._drop = max(self._drop, plate.y + FIRST_LINE - _BELOW_THE_SCORE)
        return plate
