"""Small interface art: pointers, marks, the window icon, and white shapes for tinting."""

from collections.abc import Callable

import numpy as np

from tools.art.images import Field, field, smoothstep, with_alpha
from tools.icons import emblem_parts, symbols
from tools.icons.finishes import AMBER, BLOOD_RED, BONE, BRASS, CHROME, GOLD, GUNMETAL, RED, STEEL, Finish, enamel
from tools.icons.outlines import arc, chamfered, disc, hoop, line, rect, shape
from tools.icons.relief import Pictures, Relief

WHITE_LIGHT = (1, 1, 1)


def pictures() -> Pictures:
    marks: list[Callable[[Relief], None]] = [heart, skull, lock, check, star, arrow, coin]
    for draw in marks:
        art = Relief(64, 64, centred=True)
        draw(art)
        yield draw.__name__, art.render(edge=1.3)
    yield "knob", _knob()
    yield "cursor", _cursor()
    yield "crosshair", _crosshair()
    yield "icon", _window_icon()
    yield "ring", with_alpha(WHITE_LIGHT, field(np.clip(2 - abs(_radii(256) * 128 - 126), 0, 1)))
    yield "glow", with_alpha(WHITE_LIGHT, smoothstep(1, 0, _radii(128)) ** 2)
    yield "vignette", with_alpha(WHITE_LIGHT, smoothstep(0.45, 1.35, _radii(256)))


def _radii(size: int) -> Field:
    """Each pixel's distance from the centre, 1 at the middle of an edge."""
    offsets = (np.arange(size) + 0.5) / size * 2 - 1
    return field(np.hypot(offsets[:, None], offsets[None, :]))


def heart(art: Relief) -> None:
    art.dome(symbols.HEART, RED, rise=0.9)


def skull(art: Relief) -> None:
    art.add(symbols.SKULL, BONE, bevel=7)
    art.sink(symbols.SKULL_HOLES)
    art.sink(line("5,-27 2,-20 7,-16 5,-12", 1.6, 0.6))


def lock(art: Relief) -> None:
    art.dome(arc(13, 180, 360, 7).at(0, -11) | line("13,-11 13,0", 7).mirrored(), CHROME)
    art.add(rect(-22, -4, 22, 28, 5), BRASS, bevel=3.5)
    art.sink(disc(0, 8, 5) | shape("-1.5,8 1.5,8 3.5,21 -3.5,21"))


def check(art: Relief) -> None:
    art.facet(shape("-28,3 -19,-6 -8,5 19,-24 28,-15 -8,24"), enamel("#8fdc4e"), bevel=3.5)


def star(art: Relief) -> None:
    art.facet(symbols.STAR.at(0, 2.5, scale=1.05), GOLD)


def arrow(art: Relief) -> None:
    art.facet(shape("-20,-25 26,0 -20,25 -11,0"), enamel("#e6e9ed"), bevel=5)


def coin(art: Relief) -> None:
    emblem_parts.coin(art, 0, 0, 1.06)


def _knob() -> Field:
    art = Relief(48, 48, centred=True)
    art.add(disc(0, 0, 21), STEEL, bevel=4)
    art.sink(rect(-0.7, -21, 0.7, -17).around(18), GUNMETAL, shadow=0.3)
    art.add(disc(0, 0, 15.5), CHROME, bevel=2)
    art.sink(disc(0, 0, 9.5))
    art.dome(disc(0, 0, 8), RED)
    return art.render(edge=1.3)


def _cursor() -> Field:
    art = Relief(64, 64)
    art.facet(shape("4,4 50,34 31,37 21,56"), CHROME, bevel=4)
    art.facet(shape("13,15 36,30.5 27,32 22,41.5"), RED)
    return art.render(edge=1.5)


def _crosshair() -> Field:
    art = Relief(64, 64, centred=True)
    marks = (rect(-2.6, -28, 2.6, -11) | arc(20, 24, 66, 3.6)).around(4) | disc(0, 0, 3)
    art.add(marks, Finish("#ffffff"))
    outlined, bare = art.render(edge=2.2)[..., 3], art.render()[..., 3]
    return with_alpha((bare / np.maximum(outlined, 1e-6))[..., None], outlined)


def _window_icon() -> Field:
    art = Relief(128, 128, centred=True)
    art.facet(chamfered(-62, -62, 62, 62, 20), GUNMETAL, bevel=4)
    art.sink(chamfered(-54, -54, 54, 54, 16), Finish("#4d0b09", grime=0.15))
    art.paint(disc(0, 0, 38), BLOOD_RED, softness=5)
    art.add(hoop(0, 0, 44, 5) | rect(-3, -58, 3, -38).around(4), GOLD)
    art.add(symbols.SKULL.at(0, 2, scale=1.35), BONE, bevel=9)
    art.sink(symbols.SKULL_HOLES.at(0, 2, scale=1.35))
    art.glow(disc(14, 3, 3).mirrored(), AMBER, spread=2.5)
    return art.render(edge=1)
