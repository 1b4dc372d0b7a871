"""What is drawn over any state: the frame rate, the loading screen and the pointer."""

import math
from collections import deque

from redmire.render.canvas import Canvas, Rect
from redmire.translation import _
from redmire.ui.theme import ALARM, AMBER, BLOOD, DIM, GREEN, TEXT, draw_plate, with_alpha

_FRAMES_KEPT = 120
_FRAMES_AVERAGED = 30
_GRAPH_TOP_SECONDS = 0.05
_SPINNER_DOTS = 10


class FrameMeter:
    def __init__(self) -> None:
        self.seconds: deque[float] = deque([1 / 60], maxlen=_FRAMES_KEPT)

    def draw(self, canvas: Canvas, *, graph: bool) -> None:
        bounds, recent = canvas.bounds, list(self.seconds)[-_FRAMES_AVERAGED:]
        rate = len(recent) / max(sum(recent), 1e-6)
        canvas.text(
            _("{rate} FPS").format(rate=f"{rate:.0f}"), bounds.right - 12, bounds.bottom - 14, 15, TEXT, "mono", "right"
        )
        if not graph:
            return
        plate = Rect(bounds.right - 2 * _FRAMES_KEPT - 28, bounds.bottom - 108, 2 * _FRAMES_KEPT + 20, 80)
        draw_plate(canvas, plate)
        inner = plate.inset(10, 10)
        for age, seconds in enumerate(reversed(self.seconds)):
            height = inner.height * min(1.0, seconds / _GRAPH_TOP_SECONDS)
            colour = GREEN if seconds < 1 / 55 else AMBER if seconds < 1 / 28 else ALARM
            canvas.fill(Rect(inner.right - 2 * (age + 1), inner.bottom - height, 2, height), colour)


def draw_loading(canvas: Canvas, seconds: float, resource: str) -> None:
    bounds = canvas.bounds
    x, y = bounds.center_x, bounds.center_y
    canvas.fill(bounds, (0.02, 0.02, 0.03, 0.94))
    canvas.image("ui/logo", Rect(x - 280, y - 170, 560, 144))
    for dot in range(_SPINNER_DOTS):
        angle, fade = dot / _SPINNER_DOTS * math.tau, (dot / _SPINNER_DOTS - seconds) % 1
        canvas.icon("ui/glow", x + 24 * math.cos(angle), y + 30 + 24 * math.sin(angle), 26, with_alpha(BLOOD, fade))
    canvas.text(_("LOADING"), x, y + 92, 24, AMBER, "display", "center")
    canvas.text(resource, x, y + 124, 15, DIM, "mono", "center")
    if seconds > 1:
        note = _("The first start compiles the game for this computer. That happens only once.")
        canvas.text(note, x, y + 160, 17, TEXT, align="center")


def draw_loading_sign(canvas: Canvas) -> None:
    """This is all that shows while a run is made. It is modest, since that often takes only a moment."""
    canvas.text(_("LOADING"), canvas.bounds.center_x, canvas.bounds.center_y, 24, AMBER, "display", "center")


def draw_cursor(canvas: Canvas, x: float, y: float) -> None:
    canvas.image("ui/cursor", Rect(x - 2, y - 2, 32, 32))
