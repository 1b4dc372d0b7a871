"""The wares of Storm."""

from tools.icons import symbols
from tools.icons.emblem_parts import (
    ICE,
)
from tools.icons.finishes import (
    BRASS,
    CHROME,
    COPPER,
    GUNMETAL,
    RED,
    STEEL,
    Finish,
    enamel,
)
from tools.icons.outlines import disc, line, rect, shape
from tools.icons.relief import Relief
from tools.icons.wares.parts import (
    PAPER,
    VIOLET,
    YELLOW,
    case,
    cloud,
    spark,
)


def copper_tips(art: Relief) -> None:
    for side in (-1, 1):
        round_ = art.at(side * 18, 7, turn=side * 9)
        round_.dome(shape("0,-36 12,-24~ 11,0 -11,0 -12,-24~"), COPPER)
        case(round_, 12, -2, 34)
        round_.paint(rect(-12, 2, 12, 10), "#8050e8")
    spark(art, "-23,-31 -13,-41 -6,-26 4,-41 11,-27 23,-32", 4.5)


def capacitor(art: Relief) -> None:
    art.dome(line("11,16 11,30 17,34 17,43", 4.4).mirrored(), CHROME)
    can = rect(-25, -33, 25, 19) | disc(0, 19, 25, 7)
    art.column(can, VIOLET)
    art.paint(can & rect(13, -40, 21, 30), "#e4e0f4")
    art.paint(can & (disc(0, 11, 26, 7) - disc(0, 8, 27, 7)), "#301860", 0.8)
    art.add(disc(0, -33, 25, 9), CHROME)
    art.sink(line("-12,-37 12,-29", 1.5).mirrored(), GUNMETAL)
    art.add(symbols.BOLT.at(-5, -5, scale=0.56), YELLOW, bevel=1, shadow=0.3)


def jump_leads(art: Relief) -> None:
    art.dome(line("-31,20 -30,48~ 14,34~ 36,48~ 31,20", 5.5), VIOLET)
    for side, finish in ((-1, RED), (1, enamel("#585868"))):
        clamp = art.at(side * 21, -4, turn=side * -12)
        clamp.facet(shape("0,2 11,-8 12,-20 7,-31 3,-27 7,-23 2,-20 6,-16 1,-13").mirrored(), COPPER, bevel=2)
        clamp.dome(line("4,2 11,25", 9).mirrored(), finish)
        clamp.dome(disc(0, -2, 5), CHROME)
    spark(art, "-15,-34 -7,-43 -1,-29 7,-42 15,-34", 4)


def tesla_hat(art: Relief) -> None:
    spark(art, "-6,-33 -19,-40 -23,-27 -40,-30")
    spark(art, "6,-33 20,-27 25,-39 41,-26")
    art.column(rect(-4, -30, 4, 0), STEEL)
    art.dome(rect(-11, -21, 11, -16, 2.5).repeated(3, 0, 6), COPPER)
    art.dome(disc(0, -32, 10.5), CHROME)
    art.add(disc(0, 31, 42, 11), enamel("#7048c8"), bevel=4)
    crown = shape("-28,29 -30,-5~ 0,-5 30,-5~ 28,29 0,39~")
    art.dome(crown, VIOLET)
    art.add(shape("-28,19 0,28~ 28,19 28,29 0,39~ -28,29"), BRASS)


def wool_socks(art: Relief) -> None:
    sock = shape("-12,-34 13,-34 13,8 15,34~ -2,35 -22,39 -38,37~ -35,21~ -20,16 -12,12~ -12,4")
    for x, y, colour in ((21, -4, "#7050c0"), (-1, 3, "#a884f8")):
        one = art.at(x, y)
        one.add(sock, Finish(colour, gloss=0.1, grime=0.12), bevel=6)
        one.paint(sock & (disc(-36, 32, 14) | disc(14, 30, 13)), "#f4ecdc")
        one.paint(sock & line("-14,-14 -8,-19 -2,-14 4,-19 10,-14 16,-19", 3.4).repeated(2, 0, 12), "#ffd84c")
        one.add(rect(-14, -39, 15, -26, 3), PAPER, bevel=3)
        one.paint(rect(-9, -38, -7.5, -27).repeated(4, 5.7), "#a89878")
    art.glow(symbols.BOLT.at(-31, -14, scale=0.52), "#b08cff", spread=2)


def superconductor(art: Relief) -> None:
    art.column(rect(-38, 20, 38, 31) | disc(0, 31, 38, 11), STEEL)
    art.add(disc(0, 20, 38, 11), ICE, bevel=2)
    art.sink(disc(0, 20, 25, 6), enamel("#402c90"))
    art.facet(shape("-4,0 4,0 0,13").repeated(4, 17).at(-26, 30), ICE)
    cube = art.at(0, -21, turn=14)
    cube.add(shape("0,-22 21,-12 0,-2 -21,-12"), enamel("#e0d0ff"))
    cube.add(shape("-21,-12 0,-2 0,22 -21,12"), VIOLET, shadow=0)
    cube.add(shape("21,-12 0,-2 0,22 21,12"), enamel("#6440c0"), shadow=0)
    spark(art, "-22,17 -33,6 -26,1 -35,-14")
    spark(art, "22,17 33,6 26,1 35,-14")
    spark(art, "0,20 4,12 -4,9 -3,3")


def thunderclap(art: Relief) -> None:
    art.glow(symbols.BOLT.at(0, 17, scale=0.92), "#ffd83c", spread=2.5)
    spark(art, "-24,4 -31,18 -23,19 -32,35")
    spark(art, "28,4 24,17 33,18 28,34")
    cloud(art, "-12,-25,17 13,-23,15 -29,-10,14 30,-10,13 -8,-11,15 13,-9,13", Finish("#8c7cc4", gloss=0.3))


WARES = (copper_tips, capacitor, jump_leads, tesla_hat, wool_socks, superconductor, thunderclap)
