"""Perk badges: an emblem on an enamelled plate, whose colour and outline tell the kind of perk."""

from tools.icons import defence_emblems, offence_emblems, price_emblems, status_emblems, utility_emblems
from tools.icons.badges import Kind, draw_badges
from tools.icons.outlines import chamfered, disc, rect, shape
from tools.icons.relief import Pictures

_SQUARE = rect(-46, -46, 46, 46, 3)
_SHIELD = shape("-46,-41 -38,-46 38,-46 46,-41 46,14 46,41~ 0,47 -46,41~ -46,14")

KINDS = (
    Kind(chamfered(-46, -46, 46, 46, 13), "#3c0b09", "#a81d16", offence_emblems.EMBLEMS + status_emblems.EMBLEMS),
    Kind(_SHIELD, "#0c1e3c", "#235ca8", defence_emblems.EMBLEMS),
    Kind(rect(-46, -46, 46, 46, 21), "#0e2a14", "#2c7a34", utility_emblems.EMBLEMS),
    Kind(_SQUARE - disc(49, 49, 16).around(4), "#230c36", "#6c2a9c", price_emblems.EMBLEMS),
)


def pictures() -> Pictures:
    """Each perk's badge, named after the function that draws its emblem."""
    for kind in KINDS:
        yield from draw_badges(kind)
