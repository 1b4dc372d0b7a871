"""Embossed objects that several perk emblems share. An emblem is centred and reaches about 33 units each way."""

from tools.icons import symbols
from tools.icons.finishes import BONE, BRASS, COPPER, Finish, enamel
from tools.icons.relief import Relief

ICE = enamel("#b4ecff")
TOXIC = enamel("#8fe83a")
BLOOD = enamel("#f0281e")
LEATHER = Finish("#b98548", gloss=0.3, grime=0.08)


def bullet(art: Relief, x: float, y: float, turn: float = 0, scale: float = 1, tip: Finish = COPPER) -> None:
    art.dome(symbols.BULLET_TIP.at(x, y, turn, scale), tip)
    art.dome(symbols.BULLET_CASE.at(x, y, turn, scale), BRASS)


def skull(art: Relief, x: float, y: float, scale: float, finish: Finish = BONE) -> None:
    art.add(symbols.SKULL.at(x, y, scale=scale), finish, bevel=6 * scale)
    art.sink(symbols.SKULL_HOLES.at(x, y, scale=scale))


def blast(art: Relief, x: float, y: float, scale: float) -> None:
    art.facet(symbols.BURST.at(x, y, scale=scale), enamel("#ff8a1e"))
    art.glow(symbols.BURST.at(x, y, turn=15, scale=scale * 0.55), "#ffd23c", spread=2)
