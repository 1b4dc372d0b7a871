"""One line that shows for a moment over any screen: that a run was saved, or a video written."""

from redmire.render.canvas import Canvas
from redmire.sim.header import TICKS_PER_SECOND
from redmire.translation import translated
from redmire.ui.theme import ALARM, GREEN, clamp, draw_strip

_FADE_STEPS = 20
_STEPS_A_LETTER = 2
_BELOW_THE_SCORE = 150


class Toasts:
    def __init__(self) -> None:
        self.text = ""
        self._colour = GREEN
        self._steps_left = 0

    def show(self, text: str, *, alarm: bool = False, least_seconds: int = 0) -> None:
        self.text, self._colour = translated(text), ALARM if alarm else GREEN
        self._steps_left = max(
            TICKS_PER_SECOND + _STEPS_A_LETTER * min(len(self.text), 100), least_seconds * TICKS_PER_SECOND
        )

    def step(self) -> None:
        self._steps_left = max(0, self._steps_left - 1)

    def draw(self, canvas: Canvas) -> None:
        if self._steps_left:
            with canvas.faded(clamp(self._steps_left / _FADE_STEPS)):
                draw_strip(canvas, self.text, _BELOW_THE_SCORE, self._colour)
