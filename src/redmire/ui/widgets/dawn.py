"""The painting of dawn over the mire, behind the endings."""

import math
from collections.abc import Callable

from redmire.render.canvas import Canvas, Rect
from redmire.ui.layout import centred
from redmire.ui.theme import AMBER, PLAYER_COLOURS, TEXT, ease_out, with_alpha
from redmire.ui.widgets.panel_art import GOLD

_DAWN, _TROOPER, _SUN = Rect(0, 0, 1600, 900), Rect(470, 295, 360, 560), Rect(928, 512, 0, 0)  # in the painting
_DRIFT = 45.0  # The view draws back for this many seconds.
_FLARES, _SPARKS, _FLARE_SECONDS = 5, 18, 2.6
_GOLDEN = 0.618034  # Its multiples scatter the flares evenly.


def draw_dawn(
    canvas: Canvas, seconds: float, sunrise: float, draw_sky: Callable[[Canvas, float], None] | None = None
) -> None:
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
        draw_sky(canvas, seconds)
    canvas.image("ui/dawn_trooper", placed(_TROOPER), light)


def draw_flares(canvas: Canvas, seconds: float) -> None:
    bounds, colours = canvas.bounds, [GOLD, AMBER, *PLAYER_COLOURS]
    for flare in range(_FLARES):
        turn, age = divmod(seconds / _FLARE_SECONDS - flare / _FLARES, 1)
        number = int(turn) * _FLARES + flare
        if number < 0:
            continue
        x, y = (
            bounds.width * (0.06 + 0.88 * (number * _GOLDEN % 1)),
            bounds.height * (0.12 + 0.36 * (number * 0.37 % 1)),
        )
        colour, reach = with_alpha(colours[number % len(colours)], (1 - age) ** 1.5), 95 * ease_out(age * 1.4)
        for spark in range(2 * _SPARKS):
            angle, way = (spark / _SPARKS + number * _GOLDEN) * math.tau, reach * (1 if spark < _SPARKS else 0.55)
            spot = Rect(x + way * math.cos(angle), y + way * math.sin(angle) + 46 * age * age, 0, 0)
            canvas.image("ui/glow", spot.inset(-9, -9), colour, additive=True)
            canvas.image("ui/glow", spot.inset(-3, -3), with_alpha(TEXT, colour[3]), additive=True)
