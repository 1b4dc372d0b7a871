"""Embossed objects that several icons share. An emblem is centred and reaches about 33 units each way."""

from tools.icons import symbols
from tools.icons.finishes import (
    BONE,
    BRASS,
    CHROME,
    COPPER,
    GOLD,
    GUNMETAL,
    IRON,
    STEEL,
    TREASURE,
    WALNUT,
    WHITE,
    Finish,
    enamel,
)
from tools.icons.outlines import disc, hoop, line, rect, shape, star
from tools.icons.relief import Relief

ICE = enamel("#b4ecff")
TOXIC = enamel("#8fe83a")
BLOOD = enamel("#f0281e")
OLD_GOLD = Finish("#d8921e", gloss=0.8, grime=0.03)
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


def flame(art: Relief, x: float, y: float, scale: float, turn: float = 0) -> None:
    art.glow(symbols.FLAME.at(x, y, turn, scale), "#ff4a0e", spread=2.5)
    art.glow(symbols.FLAME.at(0, 8, scale=0.64).at(x, y, turn, scale), "#ffc42a", spread=3 * scale)


def grenade(art: Relief, x: float, y: float, turn: float, scale: float, finish: Finish) -> None:
    place = x, y, turn, scale
    body = disc(0, 8, 20, 24)
    grooves = line("-22,-8 0,-2~ 22,-8", 1.8).repeated(3, 0, 12) | line("4,-16 13,8~ 4,32", 1.8).mirrored()
    art.add(rect(-6, -27, 6, -12, 1).at(*place), GUNMETAL, bevel=2)
    art.dome(body.at(*place), finish)
    art.sink((grooves & body).at(*place), IRON)
    art.add(line("-5,-28 8,-28 24,-16~ 25,10", 5.5, 3.5).at(*place), STEEL, bevel=2)
    art.add(hoop(-11, -21, 7, 2.2).at(*place), BRASS, bevel=1.2)


def mine(art: Relief, x: float, y: float, scale: float) -> None:
    art.facet(shape("-5,-18 0,-29 5,-18").around(8).at(x, y, scale=scale), CHROME)
    art.add(disc(x, y, 21 * scale), enamel("#9aa458"), bevel=6 * scale)
    art.sink(disc(x, y, 11 * scale), IRON)
    art.glow(disc(x, y, 6.5 * scale), "#ff3a2a", spread=2)


def turret(art: Relief, x: float, y: float, scale: float) -> None:
    place = x, y, 0, scale
    art.add((line("0,8 15,16 20,29", 5).mirrored() | line("0,-4 0,27", 7)).at(*place), STEEL, bevel=2.5)
    aimed = x, y - 10 * scale, -16, scale
    for top in (-8, 0):
        art.dome((rect(0, top, 33, top + 5) | rect(27, top - 1, 34, top + 6, 1)).at(*aimed), CHROME)
    art.add(rect(-10, -2, 10, 9, 2).at(*place), GUNMETAL)
    art.add(shape("-25,-5 -17,-14 0,-14 10,-9 10,7 4,11 -22,11").at(*aimed), enamel("#f0b428"), bevel=4)
    art.sink(line("-17,0 -17,6", 2).repeated(3, 5).at(*aimed))
    art.glow(line("-8,-7 3,-6", 3).at(*aimed), "#ff3a2a", spread=1.5)


def sword(art: Relief, x: float, y: float, turn: float, scale: float = 1) -> None:
    place = x, y, turn, scale
    art.facet(symbols.SWORD_BLADE.at(*place), CHROME)
    art.dome(line("0,16 0,30", 6).at(*place), WALNUT)
    art.add((line("-11,15 11,15", 5) | disc(0, 32, 4.2)).at(*place), TREASURE, bevel=2)


def crown(art: Relief, x: float, y: float, scale: float) -> None:
    place = x, y, 0, scale
    art.add(symbols.CROWN.at(*place), TREASURE, bevel=4 * scale)
    art.dome((disc(27, -15, 4).mirrored() | disc(0, -22, 4.5) | rect(-24, 11, 24, 19, 3)).at(*place), TREASURE)
    art.dome(disc(0, 2, 5).at(*place), BLOOD)


def stopwatch(art: Relief, x: float, y: float, scale: float, case: Finish = BRASS, sweep: str = "#e0342a") -> None:
    place = x, y, 0, scale
    art.add((rect(-8, -37, 8, -31, 2) | rect(-3, -33, 3, -24) | rect(-4, -34, 4, -24, 1).at(turn=45)).at(*place), case)
    art.add(disc(0, 0, 28).at(*place), case, bevel=3.5 * scale)
    art.sink(disc(0, 0, 22).at(*place), WHITE, shadow=0.25)
    art.paint((disc(0, 0, 22) & shape("0,0 0,-30 30,-30 30,14")).at(*place), sweep, 0.9)
    art.paint(rect(-1, -21, 1, -17).around(12).at(*place), "#22252a")
    art.add((line("0,0 15,7", 4, 2) | line("0,0 0,-16", 4, 2) | disc(0, 0, 3.6)).at(*place), IRON, bevel=1)


def helmet(art: Relief, x: float, y: float, scale: float, finish: Finish) -> None:
    """A trooper's head from the front."""
    place = x, y, 0, scale
    art.add(shape("-20,4 20,4 18,20 8,29 -8,29 -18,20").at(*place), STEEL, bevel=4 * scale)
    art.sink(line("-6,17 -6,24", 2.2).repeated(3, 6).at(*place))
    art.dome(shape("-27,16 -30,-28~ 0,-28 30,-28~ 27,16 18,18 14,10 -14,10 -18,18").at(*place), finish)
    art.sink(shape("-21,-6 21,-6 19,7 5,9 0,5 -5,9 -19,7").at(*place))
    art.glow(shape("-17,-2.5 17,-2.5 16,3.5 6,5 0,1.5 -6,5 -16,3.5").at(*place), "#5fd8ff", spread=1.5)


def bug(art: Relief, x: float, y: float, turn: float, scale: float, finish: Finish) -> None:
    """A creature from above, head up."""
    place = x, y, turn, scale
    legs = line("4,-6 17,-13 20,-27", 4.4, 2) | line("4,-2 22,-3 30,6", 4.4, 2) | line("4,2 19,13 22,29", 4.4, 2)
    art.add((legs | line("4,-17 8,-24~ 2,-29", 4, 1.5)).mirrored().at(*place), finish, bevel=2 * scale)
    art.dome(disc(0, 13, 12, 16).at(*place), finish)
    art.dome(disc(0, -9, 10, 11).at(*place), finish)
    art.paint(line("-8,9 0,14 8,9", 2.6).repeated(2, 0, 8).at(*place), "#1c1014", 0.7)
    art.dome(disc(4.4, -13, 2.8).mirrored().at(*place), BLOOD)


def coin(art: Relief, x: float, y: float, scale: float) -> None:
    """An Expedition's money, face on."""
    art = art.at(x, y, scale=scale)
    art.add(disc(0, 0, 28), TREASURE, bevel=3.5 * scale)
    art.sink(disc(0, 0, 21), OLD_GOLD, shadow=0.35)
    art.facet(star(5, 18, 8.5).at(0, 1), enamel("#ffe27a"))


def coin_stack(art: Relief, x: float, y: float, count: int, scale: float = 1) -> None:
    """Coins piled up from (x, y)."""
    for index in range(count):
        level = art.at(x, y, scale=scale).at((0, 1.5, -1)[index % 3], -6 * index)
        level.column(disc(0, 2, 15, 6) | rect(-15, -3, 15, 2), OLD_GOLD)
        level.add(disc(0, -3, 15, 6), enamel("#ffd95c"), bevel=1, shadow=0.2)
    level.sink(disc(0, -3, 10, 3.4), TREASURE, shadow=0.2)


def compass(art: Relief, x: float, y: float, scale: float) -> None:
    art = art.at(x, y, scale=scale)
    art.add(disc(0, 0, 29), BRASS, bevel=3 * scale)
    art.sink(disc(0, 0, 23.5), enamel("#17485c"))
    art.paint(rect(-0.6, -22, 0.6, -19).around(16), "#bfe4ee")
    art.facet(star(4, 15, 5).at(turn=45), STEEL)
    art.facet(star(4, 22, 5.5), TREASURE)
    art.facet(shape("0,-25 6,0 -6,0").at(turn=38), enamel("#ff3a2a"))
    art.facet(shape("0,25 6,0 -6,0").at(turn=38), WHITE)
    art.dome(disc(0, 0, 3.2), BRASS)


def shard(art: Relief, x: float, y: float, turn: float, scale: float, finish: Finish = ICE) -> None:
    art.facet(shape("0,-28 10,-10 6,20 0,28 -7,18 -9,-12").at(x, y, turn, scale), finish)


def saw(art: Relief, x: float, y: float, scale: float) -> None:
    art.add(symbols.SAW_BLADE.at(x, y, scale=scale), CHROME, bevel=2)
    art.sink(hoop(x, y, 15 * scale, 1.2), IRON)
    art.dome(disc(x, y, 7 * scale), GOLD)
