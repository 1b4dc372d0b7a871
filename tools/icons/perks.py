"""Perk badges: an emblem on an enamelled plate, whose colour and outline tell the kind of perk."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tools.icons import defence_emblems, offence_emblems, price_emblems, utility_emblems
from tools.icons.finishes import GUNMETAL, Finish
from tools.icons.outlines import Outline, chamfered, disc, rect, shape
from tools.icons.relief import Pictures, Relief


class Kind(NamedTuple):
    plate: Outline
    dark: str
    bright: str
    emblems: Sequence[Callable[[Relief], None]]


_SQUARE = rect(-46, -46, 46, 46, 3)
_SHIELD = shape("-46,-41 -38,-46 38,-46 46,-41 46,14 46,41~ 0,47 -46,41~ -46,14")

KINDS = (
    Kind(chamfered(-46, -46, 46, 46, 13), "#3c0b09", "#a81d16", offence_emblems.EMBLEMS),
    Kind(_SHIELD, "#0c1e3c", "#235ca8", defence_emblems.EMBLEMS),
    Kind(rect(-46, -46, 46, 46, 21), "#0e2a14", "#2c7a34", utility_emblems.EMBLEMS),
    Kind(_SQUARE - disc(49, 49, 16).around(4), "#230c36", "#6c2a9c", price_emblems.EMBLEMS),
)


def pictures() -> Pictures:
    """Each perk's badge, named after the function that draws its emblem."""
    for kind in KINDS:
        for draw in kind.emblems:
            art = _blank_badge(kind)
            draw(art)
            yield draw.__name__, art.render(edge=1)


def _blank_badge(kind: Kind) -> Relief:
    art = Relief(96, 96, centred=True, supersample=3)
    art.facet(kind.plate, GUNMETAL, bevel=2.5)
    art.sink(kind.plate.at(scale=0.885), Finish(kind.bright, gloss=0.3), shadow=0)
    art.sink(kind.plate.at(scale=0.845), Finish(kind.dark, gloss=0.2, grime=0.1))
    art.paint(disc(0, 0, 29), kind.bright, 0.85, softness=5)
    return art
