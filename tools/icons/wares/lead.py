"""The wares of Lead."""

from tools.icons import symbols
from tools.icons.emblem_parts import (
    OLD_GOLD,
    bullet,
)
from tools.icons.finishes import (
    BRASS,
    CHROME,
    COPPER,
    GUNMETAL,
    OAK,
    RUBBER,
    STEEL,
    TREASURE,
    WHITE,
    Finish,
    enamel,
    painted,
)
from tools.icons.outlines import disc, hoop, line, rect, shape, star
from tools.icons.relief import Relief
from tools.icons.wares.parts import (
    YELLOW,
    case,
    dots,
    sparkle,
)


def scope(art: Relief) -> None:
    art = art.at(-1, 0, turn=58, scale=0.94)
    art.add(rect(4, -13, 22, -5, 1).repeated(2, 0, 29) | rect(19, -18, 25, 29, 2), GUNMETAL)
    art.add(rect(-21, -1, 0, 12, 2), BRASS, bevel=3)
    art.dome(disc(0, -42, 16, 8), enamel("#58c8ff"))
    art.cylinder(shape("-9,-14 -18,-28 -18,-42 18,-42 18,-28 9,-14 9,26 14,33 14,47 -14,47 -14,33 -9,26"), STEEL)
    art.cylinder(rect(-19, -42, 19, -36, 1) | rect(-15, 41, 15, 48, 2), RUBBER)
    art.cylinder(rect(-11, -13, 11, -6, 1).repeated(2, 0, 29), CHROME)
    sight = art.at(0, 0, turn=-58).at(-24, -27, scale=0.54)
    sight.add(symbols.SIGHT | disc(0, 0, 4), enamel("#ff4a38"), bevel=1)


def drum_magazine(art: Relief) -> None:
    bullet(art, 0, -37, turn=90, scale=0.72)
    art.add(rect(-14, -34, 14, -10, 2), GUNMETAL, bevel=2)
    art = art.at(0, 10)
    art.add(disc(0, 0, 34), STEEL, bevel=4)
    art.sink(hoop(0, 0, 21, 15))
    art.dome(disc(0, -21, 5.6).around(10), BRASS)
    art.paint(disc(0, -21, 2).around(10), "#8c4820")
    art.add(disc(0, 0, 5) | line("-8,3 8,-3", 5), CHROME, bevel=2)


def steel_cores(art: Relief) -> None:
    plate = shape("-38,-16 8,-36 30,18 -16,40")
    art.add(plate, painted("#68747c"), bevel=2.5)
    art.dome(dots("-30,-12,2.6 4,-27,2.6 21,15,2.6 -12,31,2.6"), CHROME)
    art.add(star(7, 23, 13).at(-4, 2), CHROME)
    art.sink(star(7, 17, 11).at(-4, 2))
    art = art.at(14, -8, turn=60)
    art.cylinder(rect(-11, -10, 11, 24, 4), COPPER)
    art.paint(rect(-11, 12, 11, 15), "#602810")
    art.facet(shape("0,-38 10,-14 10,-6 -10,-6 -10,-14"), WHITE)


def rubber_rounds(art: Relief) -> None:
    art.add(line("-42,-2 -28,4~ -21,36 -16,22~ -6,12", 2, 5), WHITE, bevel=1.5)
    art.facet(star(5, 13, 5).at(-21, 35), YELLOW)
    ball = art.at(16, -14, turn=40)
    ball.dome(disc(0, 0, 27), Finish("#f05838", gloss=0.4))
    ball.paint(line("-30,-4 0,12~ 30,-4", 11) & disc(0, 0, 27), "#f8f0e0")
    spare = art.at(24, 32, turn=90, scale=0.8)
    spare.dome(rect(-12, -24, 12, 6, 12), Finish("#f05838", gloss=0.4))
    case(spare, 12, -6, 28)


def frag_rounds(art: Relief) -> None:
    art = art.at(-2, 3, turn=40, scale=0.92)
    art.glow(disc(0, -14, 12, 20), "#ff9a1e", spread=4)
    for x, y, turn, piece in (
        (0, -41, 0, "0,-12 9,3 2,8 -9,4"),
        (-15, -24, -20, "-4,-11 8,-6 6,9 -9,6"),
        (15, -26, 24, "-8,-7 5,-11 9,8 -5,7"),
        (-17, -5, -14, "-8,-7 7,-8 8,8 -7,7"),
        (17, -6, 16, "-7,-8 8,-6 7,7 -8,8"),
        (-32, -30, 40, "0,-7 6,5 -6,4"),
        (32, -24, 0, "0,-7 6,5 -6,4"),
        (0, -15, 10, "0,-9 7,0 0,9 -7,0"),
    ):
        art.facet(shape(piece).at(x, y, turn), CHROME, bevel=3)
    case(art, 15, 5, 44)


def bipod(art: Relief) -> None:
    art.dome(line("14,10 31,38", 6).mirrored(), CHROME)
    art.dome(line("3,-10 19,18", 10).mirrored(), STEEL)
    art.add(rect(24, 36, 41, 43, 3).mirrored(), RUBBER)
    art.add(line("-14,13 -9,8 -5,17 0,8 5,17 9,8 14,13", 2), BRASS, bevel=1)
    art.tube(rect(-42, -33, 36, -23) | rect(28, -36, 43, -20, 2), STEEL)
    art.tube(rect(-43, -37, -16, -17, 3), OAK)
    art.add(rect(-9, -37, 9, -6, 4), GUNMETAL, bevel=3)
    art.dome(disc(0, -14, 5), BRASS)


def third_barrel(art: Relief) -> None:
    for x, y, finish in ((0, -14, TREASURE), (-16, 14, CHROME), (16, 14, CHROME)):
        art.add(line(f"{x - 8},{y + 6} {x + 12},{y - 10}", 32), GUNMETAL if finish is CHROME else OLD_GOLD, bevel=10)
    for x, y, finish in ((-8, -8, TREASURE), (-24, 22, CHROME), (9, 22, CHROME)):
        art.add(disc(x, y, 17.5), finish, bevel=3)
        art.sink(disc(x, y, 11))
    art.glow(disc(-8, -8, 5), "#ff9a1e", spread=2.5)
    sparkle(art, -28, -28, 0.42)


WARES = (scope, drum_magazine, steel_cores, rubber_rounds, frag_rounds, bipod, third_barrel)
