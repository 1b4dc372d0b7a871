"""The painting of dawn over the mire, behind the endings."""

import math
from collections.abc import Callable

from redmire.render.canvas import Canvas, Rect
from redmire.ui.layout import centred
from redmire.ui.theme import AMBER, ease_out, with_alpha

_DAWN, _TROOPER, _SUN = Rect(0, 0, 1600, 900), Rect(470, 295, 360, 560), Rect(928, 512, 0, 0)  # in the painting
_DRIFT = 45.0  # The view draws back for this many seconds.


def draw_dawn(canvas: Canvas, seconds: float, sunrise: float, draw_sky: Callable[[Canvas], None] | None = None) -> None:
    """It is full day after `sunrise` seconds. `draw_sky` draws behind the trooper."""
    bounds, risen = canvas.bounds, ease_out(seconds / sunrise)
    near = 1 - ease_out(seconds / _DRIFT)
    scale = max(bounds.width / _DAWN.width, bounds.height / _DAWN.height) * (1 + 0.16 * near)
    width, height = _DAWN.width * scale, _DAWN.height * scale
    left, top = (bounds.width - width) * (0.42 - 0.12 * near), (bounds.height - height) * 0.7

    def placed(part: Rect) -> Rect:
        return Rect(left + part.x * scale, top + part.y * scale, part.width * scale, part.height * scale)

    light = (0.4 + 0.6 * risen, 0.28 + 0.72 * risen, 0.45 + 0.55 * risen, 1)
    canvas.image("ui/dawn", placed(_DAWN), light)
    flare = risen * (0.3 + 0.04 * math.sin(seconds))
    canvas.image("ui/glow", placed(centred(1100, 620, _SUN)), with_alpha(AMBER, flare), additive=True)
    if draw_sky:
        draw_sky(canvas)
    canvas.image("ui/dawn_trooper", placed(_TROOPER), light)
