"""The wares that have no tag."""

from tools.icons import symbols
from tools.icons.emblem_parts import (
    LEATHER,
)
from tools.icons.finishes import (
    BRASS,
    CHROME,
    GOLD,
    GUNMETAL,
    IRON,
    RED,
    RUBBER,
    STEEL,
    TREASURE,
    WALNUT,
    WHITE,
    Finish,
    enamel,
)
from tools.icons.outlines import disc, hoop, line, rect, shape, star
from tools.icons.relief import Relief
from tools.icons.wares.parts import (
    OLIVE,
    ORANGE,
    PAPER,
    case,
    dots,
    drop,
    shine,
    sparkle,
    vessel,
)


def whetted_rounds(art: Relief) -> None:
    art.add(shape("-42,20 -32,10 42,10 42,28 34,39 -42,39"), Finish("#6c7c88", gloss=0.2, grime=0.12))
    art.add(shape("-42,20 -32,10 42,10 34,20"), Finish("#aab8c0", gloss=0.2, grime=0.12), bevel=1)
    for x, y in ((-12, -15), (10, -4)):
        round_ = art.at(x, y, turn=50)
        round_.facet(shape("0,-36 9,-12 9,-4 -9,-4 -9,-12"), CHROME)
        case(round_, 10, -5, 28)
    sparkle(art, 16, -35, 0.38)


def gun_oil(art: Relief) -> None:
    art.dome(hoop(-27, 13, 12, 5), STEEL)
    art.dome(line("-3,-6 -3,-22~ 10,-28 32,-37", 9, 3), BRASS)
    art.column(shape("-12,-7 6,-7 20,0~ 24,34 -30,34 -26,0~"), RED)
    art.column(rect(-13, -13, 7, -5, 2) | rect(-32, 33, 26, 41, 3), BRASS)
    art.add(symbols.DROP.at(-3, 15, scale=0.42), WHITE, bevel=1, shadow=0.2)
    drop(art, 35, -17, 0.4, GOLD)


def running_shoes(art: Relief) -> None:
    art = art.at(2, 0, turn=12)
    upper = shape("-32,-22 -22,-10~ -12,-20 -6,-26 8,-6~ 26,0 42,4~ 41,18 -35,18 -38,0~")
    art.add(upper, enamel("#f04a34"), bevel=7)
    art.paint(upper & disc(42, 16, 18), "#ffffff", 0.9)
    art.add(line("-22,13 -14,0", 4).repeated(2, 9), WHITE, bevel=1, shadow=0.2)
    art.add(line("-7,-10 0,-17", 3.4).repeated(3, 7, 5), WHITE, bevel=1.2)
    art.add(shape("-37,15 0,17 43,14 43,26~ 28,27 -32,28 -39,26~"), WHITE, bevel=3)
    art.sink(rect(-28, 24, -25, 28).repeated(6, 10), IRON)


def iron_rations(art: Relief) -> None:
    art.add(disc(0, 0, 26, 14).at(7, -27, turn=-16), CHROME, bevel=2)
    art.sink((disc(0, 0, 19, 9) - disc(0, 0, 17, 7.4)).at(7, -27, turn=-16), GUNMETAL)
    art.column(rect(-30, -10, 30, 33) | disc(0, 33, 30, 9), CHROME)
    art.paint((rect(-30, 0, 30, 26) | disc(0, 26, 30, 9)) - disc(0, -3, 31, 9), "#6c8434")
    art.add(disc(0, -10, 31, 10), CHROME)
    art.sink(disc(0, -10, 27, 7), Finish("#7a2c14"))
    art.dome(disc(-17, -10, 5, 3).repeated(4, 11) | disc(-10, -14, 5, 3).repeated(3, 11), ORANGE)
    art.add(symbols.STAR.at(0, 21, scale=0.42), PAPER, bevel=1, shadow=0.2)


def stim_drip(art: Relief) -> None:
    art.dome(line("-8,24 -8,43~ 28,43~ 30,8", 4), WHITE)
    art.add(line("31,0 33,-22", 3, 1), CHROME, bevel=1)
    art.add(line("30,10 31,-1", 8), RED, bevel=3)
    art.add(rect(-14, 16, -2, 29, 2), WHITE)
    art.add(hoop(-8, -36, 5.5, 3.6), CHROME)
    vessel(art, rect(-32, -33, 16, 21, 11), -20, "#3cd890")
    art.add(rect(-21, -14, 5, 12, 3), WHITE, shadow=0.3)
    art.paint(symbols.CROSS.at(-8, -1, scale=0.42), "#1c9a54")


def cracked_visor(art: Relief) -> None:
    art.add(rect(-45, -9, 45, 7, 3), RUBBER)
    frame = shape("0,-24 41,-26~ 41,-4 41,24~ 18,24 8,22~ 0,10 -8,22~ -18,24 -41,24~ -41,-4 -41,-26~")
    lens = shape("0,-18 35,-20~ 35,-4 35,18~ 19,18 11,16~ 0,3 -11,16~ -19,18 -35,18~ -35,-4 -35,-20~")
    art.add(frame, STEEL, bevel=3)
    art.add(lens, enamel("#28a8e8"), bevel=6)
    shine(art, "-27,4 -17,-12", 5)
    cracks = line("-14,-9 -6,-6 0,0 7,-4 13,-13", 2) | line("17,6 8,5 0,0 -2,9 3,19", 2) | line("-24,0 -11,3 0,0", 2)
    art.paint((cracks | line("0,0 1,-15", 2)).at(15, -3) & lens, "#ffffff")
    art.sink(star(5, 7, 3).at(15, -3))


def war_diary(art: Relief) -> None:
    art = art.at(0, -2, turn=-10)
    art.add(rect(-27, -30, 31, 38, 4), WALNUT)
    art.add(rect(-24, -29, 28, 35, 2), PAPER)
    art.add(shape("-12,28 -2,28 -2,45 -7,40 -12,45"), RED, bevel=1)
    art.add(rect(-30, -36, 25, 29, 4), OLIVE, bevel=3)
    art.add(rect(-31, -36, -20, 34, 4), WALNUT, bevel=4)
    art.facet(symbols.CHEVRON.at(0, 4, scale=0.55).repeated(2, 0, 9) | symbols.STAR.at(0, -17, scale=0.38), TREASURE)
    art.add(rect(17, -8, 33, 4, 3), LEATHER)
    art.dome(disc(22, -2, 3), BRASS)


def tally_knife(art: Relief) -> None:
    art = art.at(0, 0, turn=-45)
    art.facet(shape("-14,-12 28,-12 38,-6~ 56,-10 48,14~ 20,14 -14,14"), CHROME, bevel=4)
    art.paint(line("-3,-6 -3,7", 2.6).repeated(4, 6.5) | line("-7,5 21,-4", 2.6), "#c01c18")
    art.add(rect(-50, -9, -14, 10, 6), WALNUT, bevel=5)
    art.add(rect(-18, -18, -11, 20, 3) | rect(-52, -10, -46, 11, 3), BRASS, bevel=2.5)
    art.dome(dots("-38,0,2.4 -26,0,2.4"), BRASS)


def devils_bargain(art: Relief) -> None:
    art.dome(line("14,-18 42,-16~ 34,-43", 14, 1.5).mirrored(), RED)
    art.dome(line("20,28 44,30~ 37,8", 4.5), RED)
    art.facet(shape("35,-5 44,11 30,12"), RED)
    art.add(shape("-24,-22 24,-22 24,40 14,35 6,41 -4,36 -13,41 -24,36"), PAPER)
    art.tube(rect(-29, -27, 29, -15, 5), Finish("#d4bf94", gloss=0.3))
    art.paint(line("-16,-8 16,-8", 2.4).repeated(2, 0, 7), "#6a5438")
    art.add(star(9, 15, 13).at(0, 19), enamel("#c41820"), bevel=3)
    art.add(symbols.STAR.at(0, 19, turn=180, scale=0.36), GOLD, bevel=1)


def spare_heart(art: Relief) -> None:
    art.column(rect(-15, -40, -3, -14, 2) | rect(4, -34, 14, -14, 2), CHROME)
    art.column(rect(-17, -42, -1, -36, 2) | rect(2, -36, 16, -30, 2), BRASS)
    art.add(hoop(37, 9, 4.5, 4).repeated(2, 0, 11) | rect(18, 12, 36, 17), TREASURE)
    heart = symbols.HEART.at(-3, 7, scale=1.36)
    art.dome(heart, RED, rise=0.8)
    art.add(heart & shape("-3,-20 44,-40 44,12 8,16 -3,4"), CHROME, bevel=4)
    art.dome(dots("4,-7,2 9,9,2 27,6,2 24,-17,2"), BRASS)
    art.glow(line("-33,4 -22,4 -17,-8 -10,19 -5,4 18,4", 3.2), "#fff0a0", spread=1.2)


WARES = (
    whetted_rounds,
    gun_oil,
    running_shoes,
    iron_rations,
    stim_drip,
    cracked_visor,
    war_diary,
    tally_knife,
    devils_bargain,
    spare_heart,
)
