"""The interface's plates. All but the console's backdrop are nine-slice: their edges and middles get stretched."""

from dataclasses import replace

import numpy as np

from tools.art.images import Field, field, rgb, smoothstep, with_alpha
from tools.art.noise import noise
from tools.icons.finishes import AMBER, BLOOD_RED, GUNMETAL, HOLLOW, IRON, STEEL, Finish
from tools.icons.outlines import Outline, chamfered, disc, line, rect, shape, star, union
from tools.icons.relief import Pictures, Relief

PANEL_FACE = Finish("#1b1e23", gloss=0.1, grime=0.024, streaks=0.02)
FRAME = Finish("#464c55", gloss=0.55, grime=0.06, wear=0.4, streaks=0.05)


def pictures() -> Pictures:
    yield "panel", _panel()
    yield "button", _button(Finish("#30353d", gloss=0.3, grime=0.03, streaks=0.04), lamp=None)
    yield "button_hot", _button(Finish("#6f100d", gloss=0.5, grime=0.03, streaks=0.04), lamp=AMBER)
    yield "plate", _plate()
    yield "slot", _slot()
    yield "console", _console()


def _inset(width: float, height: float, margin: float, cut: float) -> Outline:
    """A centred plate `margin` inside the picture. Its corners stay parallel to those of one cut by `cut`."""
    x, y = width / 2 - margin, height / 2 - margin
    return chamfered(-x, -y, x, y, max(cut - margin * 0.586, 1))


def _faded(picture: Field, alpha: Field | float) -> Field:
    return with_alpha(picture[..., :3], field(picture[..., 3] * alpha))


def _bolt(art: Relief, x: float, y: float, radius: float) -> None:
    art.sink(disc(x, y, radius + 2), HOLLOW)
    art.dome(disc(x, y, radius), STEEL, rise=0.8)
    art.sink(star(6, radius * 0.52).at(x, y, turn=x + y * 0.3))


def _panel() -> Field:
    size, cut = 512, 22
    art = Relief(size, size, centred=True, supersample=2)
    art.add(_inset(size, size, 4, cut), PANEL_FACE)
    art.paint(_inset(size, size, 4, cut) - _inset(size, size, 27, cut), "#050607", 0.75, softness=6)
    art.paint(_inset(size, size, 20, cut) - _inset(size, size, 22, cut), BLOOD_RED, 0.6)
    art.facet(_inset(size, size, 2, cut) - _inset(size, size, 17, cut), FRAME, bevel=3.5)
    art.sink(_inset(size, size, 8.7, cut) - _inset(size, size, 10.3, cut), replace(IRON, wear=0), shadow=0.35)
    bracket = shape("-255,-234 -234,-255 -199,-255 -195,-251 -195,-239 -200,-234 -214,-234 -234,-214 -234,-200")
    bracket |= shape("-255,-234 -234,-234 -234,-200 -239,-195 -251,-195 -255,-199")
    art.facet(bracket.around(4), replace(GUNMETAL, colour="#555c66", grime=0.09), bevel=3)
    art.sink(
        (line("-211,-249 -215,-240", 2.2).repeated(2, 7) | line("-249,-211 -240,-215", 2.2).repeated(2, 0, 7)).around(4)
    )
    for x in (-234, 234):
        for y in (-234, 234):
            _bolt(art, x, y, 7)
    return _faded(art.render(edge=1), 0.96)


def _button(face: Finish, lamp: str | None) -> Field:
    width, height, cut = 512, 96, 18
    art = Relief(width, height, centred=True, supersample=2)
    art.facet(_inset(width, height, 2, cut), replace(FRAME, colour="#4d3230") if lamp else FRAME, bevel=3)
    art.sink(_inset(width, height, 8, cut))
    art.add(_inset(width, height, 10, cut), face, bevel=3)
    art.paint(rect(-236, -35, 236, -8, 6), "#c4231c" if lamp else "#4c535e", 0.5, softness=5)
    art.paint(rect(-240, 24, 240, 36), "#0a0506", 0.35, softness=4)
    lamps = rect(233, -15, 238, 15, 2).mirrored()
    if lamp:
        art.glow(_inset(width, height, 8, cut) - _inset(width, height, 10, cut), "#f01c10", spread=3)
        art.glow(lamps, lamp)
    else:
        art.sink(lamps, Finish("#8f1d17"))
    return art.render(edge=1)


def _plate() -> Field:
    size, cut = 128, 14
    art = Relief(size, size, centred=True)
    art.add(_inset(size, size, 2, cut), Finish("#0e1013", gloss=0, grime=0))
    rim = Relief(size, size, centred=True)
    for relief in (art, rim):
        relief.add(_inset(size, size, 1.5, cut) - _inset(size, size, 5, cut), Finish("#646c77", grime=0), bevel=1.5)
    return _faded(art.render(edge=0.7), 0.76 + 0.24 * rim.render(edge=1.2)[..., 3])


def _slot() -> Field:
    size = 128
    art = Relief(size, size, centred=True)
    art.sink(rect(-64, -64, 64, 64, 9), Finish("#3c424b", gloss=0.4, grime=0), bevel=5, shadow=0)
    art.sink(rect(-61, -61, 61, 61, 6), Finish("#0d0f12", gloss=0, grime=0), bevel=2)
    art.paint(rect(-58, -60, 58, -53), "#000000", 0.7, softness=3)
    return _faded(art.render(), 0.94)


def _console() -> Field:
    """Near-black brushed steel with a faint honeycomb, reddening towards its lower edge."""
    width, height, cell = 1024, 512, 16
    row = star(6, cell * 1.08).repeated(width // (2 * cell) + 1, 2 * cell)
    honeycomb = union(row.at(index % 2 * cell, index * cell * 3**0.5) for index in range(20))
    cells = honeycomb.cover(lambda points: points, (width, height))
    y, x = np.mgrid[:height, :width] / np.array([height, width])[:, None, None]
    tone = 0.82 + 0.18 * cells + 0.03 * noise(width, 2, 1, stretch=40)[:height] + 0.05 * noise(width, 120, 2)[:height]
    ember = smoothstep(0.45, 1.1, y) * smoothstep(0.8, 0, abs(x - 0.5))
    colour = (rgb("#0e1013") + ember[..., None] * rgb("#190202")) * tone[..., None]
    return with_alpha(colour, np.ones((height, width), np.float32))
