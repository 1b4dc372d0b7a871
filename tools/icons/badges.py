"""Badges: an emblem on an enamelled plate with a metal rim, 96 pixels square."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tools.icons.finishes import GUNMETAL, Finish
from tools.icons.outlines import Outline, disc
from tools.icons.relief import Pictures, Relief


class Kind(NamedTuple):
    plate: Outline
    dark: str
    bright: str
    emblems: Sequence[Callable[[Relief], None]]
    rim: Finish = GUNMETAL
    frame: Callable[[Relief], None] | None = None


def draw_badges(kind: Kind) -> Pictures:
    """Each badge of a kind, named after the function that draws its emblem."""
    for draw in kind.emblems:
        art = Relief(96, 96, centred=True, supersample=3)
        art.facet(kind.plate, kind.rim, bevel=2.5)
        art.sink(kind.plate.at(scale=0.885), Finish(kind.bright, gloss=0.3), shadow=0)
        art.sink(kind.plate.at(scale=0.845), Finish(kind.dark, gloss=0.2, grime=0.1))
        art.paint(disc(0, 0, 29), kind.bright, 0.85, softness=5)
        if kind.frame:
            kind.frame(art)
        draw(art)
        yield draw.__name__, art.render(edge=1)
