"""The wares of Tech."""

from tools.icons import symbols
from tools.icons.emblem_parts import (
    mine,
)
from tools.icons.finishes import (
    BRASS,
    CHROME,
    RED,
    STEEL,
    WHITE,
    Finish,
    enamel,
    painted,
)
from tools.icons.outlines import arc, chamfered, disc, line, rect, shape, star
from tools.icons.relief import Relief
from tools.icons.wares.parts import (
    CORK,
    INK,
    OLIVE,
    TEAL,
    YELLOW,
    dots,
)


def servo_kit(art: Relief) -> None:
    art.add(symbols.GEAR.at(19, -18, scale=0.8) - disc(19, -18, 7), BRASS, bevel=2)
    spanner = (line("0,0 0,36", 9) | disc(0, -2, 13)) - rect(-5, -18, 5, -1, 2)
    art.add(spanner.at(-20, -27, turn=-22), CHROME, bevel=2.5)
    art.add(rect(-39, 3, 39, 40, 4), painted("#28b8a4"), bevel=4)
    art.add(rect(-42, -3, 42, 12, 3), TEAL, bevel=3)
    art.add(rect(18, 6, 28, 21, 2).mirrored(), CHROME)
    art.sink(rect(-10, 24, 10, 30, 3))


def overclocker(art: Relief) -> None:
    art.add(rect(-22, -42, -16, -30, 1).repeated(4, 12.7).around(4), BRASS, bevel=1.5)
    art.add(chamfered(-33, -33, 33, 33, 5), painted("#1c9888"), bevel=3)
    art.sink(disc(0, 0, 26))
    art.glow(arc(19, 150, 290, 6), "#2ce0c8", spread=1)
    art.glow(arc(19, 312, 390, 6), "#ff3a1a", spread=2)
    art.add(line("0,2 18,-4", 6, 2) | disc(0, 2, 6), WHITE)


def pet_drone(art: Relief) -> None:
    art.add(line("10,-2 29,-8 29,-22", 5).mirrored() | line("11,22 19,35 26,35", 4).mirrored(), STEEL)
    art.dome(disc(27, -23, 18, 4).mirrored(), CHROME)
    art.add(line("0,-14 0,-31", 2.6), STEEL)
    art.dome(symbols.HEART.at(0, -35, scale=0.28), RED)
    art.dome(disc(0, 6, 26, 24), TEAL)
    art.sink(rect(-18, -4, 18, 16, 9))
    art.glow(line("4,8 8,-1~ 12,8", 3.4).mirrored(), "#9cfff0", spread=1.2)


def mine_dispenser(art: Relief) -> None:
    art.column(rect(-18, -2, 18, 10, 2), STEEL)
    art.add(shape("-34,-38 34,-38 34,-16 19,2 -19,2 -34,-16"), painted("#28b8a4"), bevel=4)
    art.add(rect(-37, -43, 37, -34, 2), YELLOW)
    art.paint(shape("-31,-43 -25,-43 -30,-34 -36,-34").repeated(6, 12), INK)
    art.sink(rect(-26, -29, 26, -11, 5))
    for x in (-16, 0, 16):
        art.dome(disc(x, -20, 7), OLIVE)
        art.dome(disc(x, -20, 2.8), RED)
    mine(art, 0, 25, 0.72)


def flat_pack_turret(art: Relief) -> None:
    art.column(rect(-8, -12, 6, 14), STEEL)
    head = art.at(-3, -21, turn=-14)
    head.dome(rect(8, -8, 40, -2, 1).repeated(2, 0, 9), CHROME)
    head.add(shape("-22,-6 -14,-15 6,-15 15,-9 15,8 9,12 -20,12"), TEAL, bevel=4)
    head.glow(symbols.BOLT.at(-3, -1, scale=0.32), "#ffffff", spread=1)
    art.add(shape("29,10 44,-4 27,-2 17,10").mirrored(), Finish("#dcb078", gloss=0.1))
    art.add(rect(-30, 8, 30, 42, 1), CORK, bevel=2)
    art.paint(rect(-5, 8, 5, 22), "#2cd0b8")
    art.paint(shape("-20,22 -14,30 -18,30 -18,37 -22,37 -22,30 -26,30") | rect(10, 29, 25, 31).repeated(2, 0, 5), INK)


def hive_mind(art: Relief) -> None:
    for turn in range(0, 360, 60):
        art.facet(star(6, 16).at(0, -29).at(turn=turn + 30), painted("#1ca090"), bevel=3)
        art.glow(disc(0, -33, 3).at(turn=turn + 30), "#7cffe8", spread=1.5)
    lobe = dots("10,-14,10 18,-3,10 17,9,10 9,15,9 8,0,9")
    for half in (lobe, lobe.flipped()):
        art.add(half, enamel("#f4a0b8"), bevel=6)
    folds = line("6,-14 14,-14~ 13,-6", 2) | line("24,3 14,-2~ 8,4", 2) | line("7,15 12,8~ 17,13", 2)
    art.paint(folds.mirrored() | line("0,-19 0,19", 2), "#8c2c50")


def mortar_team(art: Relief) -> None:
    for x, y, scale, finish in ((-14, -8, 0.92, painted("#1c9080")), (8, 6, 1.0, TEAL)):
        mortar = art.at(x, y, scale=scale)
        mortar.add(line("10,0 27,33", 4.4) | line("10,0 10,33", 4.4), STEEL)
        barrel = mortar.at(0, 0, turn=35)
        barrel.cylinder(rect(-10, -32, 10, 33, 6), finish)
        barrel.add(rect(-12, -35, 12, -26, 2) | rect(-11.5, -8, 11.5, -2, 1), CHROME, bevel=3)
        barrel.sink(disc(0, -33, 8.5, 2.6))
        mortar.add(rect(-30, 28, -2, 36, 3), STEEL, bevel=2.5)


WARES = (servo_kit, overclocker, pet_drone, mine_dispenser, flat_pack_turret, hive_mind, mortar_team)
