"""The wares of Venom."""

from tools.icons import symbols
from tools.icons.emblem_parts import (
    TOXIC,
    flame,
)
from tools.icons.finishes import (
    BONE,
    BRASS,
    CHROME,
    COPPER,
    RUBBER,
    WALNUT,
    WHITE,
    Finish,
    enamel,
)
from tools.icons.outlines import disc, hoop, line, rect, shape, star
from tools.icons.relief import Relief
from tools.icons.wares.parts import (
    CORK,
    GLASS,
    INK,
    ORANGE,
    cloud,
    dots,
    drop,
    shine,
    vessel,
)


def toad_extract(art: Relief) -> None:
    art.column(rect(-9, -44, 9, -30, 2), CORK)
    vessel(art, disc(0, 11, 33) | rect(-11, -33, 11, -10), -14, "#245c1c")
    art.add(rect(-15, -36, 15, -29, 3), GLASS, bevel=3)
    legs = line("6,6 16,10 20,1", 4.4, 3) | line("5,25 19,18 13,31 20,33", 7, 3)
    art.add(legs.mirrored(), TOXIC, bevel=2)
    art.dome(disc(0, 15, 11, 15) | disc(0, 1, 9.5, 9), TOXIC)
    art.dome(disc(6.5, -4, 3.8).mirrored(), ORANGE)
    art.paint(dots("-4,11,2.2 5,15,2 -2,21,2.4 6.5,-4,1.5 -6.5,-4,1.5"), "#1c4010")
    shine(art, "-28,4 -26,-8~ -17,-14")


def nightshade(art: Relief) -> None:
    leaf = shape("0,0 -17,-16~ 0,-40 17,-16~")
    for x, y, turn in ((-4, -15, -68), (2, -17, 58)):
        art.facet(leaf.at(x, y, turn), enamel("#68c838"))
    stems = line("-8,-42 3,-28~ 0,-14 0,16", 4.5) | line("0,-16 22,-12~ 22,4", 3.4).mirrored()
    art.dome(stems, enamel("#88c048"))
    for x, y in ((-23, 14), (23, 14), (0, 28)):
        art.dome(disc(x, y, 15), Finish("#6c349c", gloss=1, grime=0))
        art.facet(star(5, 10, 4).at(x, y - 12, turn=180), TOXIC)


def spore_sac(art: Relief) -> None:
    art.dome(line("0,30 14,40~ 30,39", 11, 3).mirrored(), Finish("#708438"))
    sac = shape("-9,-22 9,-22 9,-12~ 24,-4 42,18~ 22,39~ 0,38 -22,39~ -42,18~ -24,-4 -9,-12~")
    art.dome(sac, Finish("#a8b850", gloss=0.7, grime=0.12))
    art.paint(line("4,-16 22,10~ 9,37", 1.8).mirrored(), "#4c6020")
    art.dome(dots("-22,12,6 0,20,8 22,14,5.5 -2,1,4.5"), enamel("#b860c8"))
    art.add(disc(0, -21, 13, 6), TOXIC, bevel=3)
    art.sink(disc(0, -21, 8, 3))
    art.glow(dots("0,-33,4.5 -14,-37,3.4 15,-39,3.6 -27,-28,3 27,-26,3.2 -36,-38,2 37,-37,2"), "#8fe83a", spread=2)


def censer(art: Relief) -> None:
    cloud(art, "33,-28,8 28,-13,11 33,2,9 -35,-12,7 -32,3,10", Finish("#78d038", gloss=0.2))
    art = art.at(-2, 0, turn=-10)
    art.add(hoop(0, -39, 5, 3.2).repeated(3, 0, 9), CHROME)
    art.column(shape("-5,30 5,30 14,43 -14,43"), BRASS)
    art.dome(disc(0, 10, 26, 25) | shape("0,-22 12,-10 -12,-10"), BRASS)
    holes = line("0,-6 0,5", 5) | line("11,-3 13,5", 5).mirrored()
    art.glow(holes | dots("-12,22,2.6 0,25,2.6 12,22,2.6"), "#6ce020", spread=1.5)
    art.tube(rect(-29, 10, 29, 16, 3), COPPER)


def numbing_agent(art: Relief) -> None:
    art = art.at(0, 0, turn=-135)
    art.add(line("0,-28 0,-56", 3.6, 1.4), CHROME, bevel=1)
    art.add(rect(-4, 20, 4, 44) | rect(-13, 42, 13, 48, 3), WHITE, bevel=2)
    art.add(rect(-6, -34, 6, -22, 2), CHROME)
    art.cylinder(rect(-13, -26, 13, 26, 5), GLASS)
    art.paint(rect(-11, -24, 11, 12, 3), "#70e020")
    art.paint(rect(-11, 12, 11, 17) | rect(-11, -17, -2, -15.2).repeated(4, 0, 7), INK)
    art.add(rect(-21, 24, 21, 31, 3), CHROME, bevel=3)
    drop(art.at(turn=135), -38, 20, 0.3, TOXIC)


def swamp_gas(art: Relief) -> None:
    art.add(disc(0, 31, 43, 12), enamel("#3c6434"), bevel=3)
    art.add(line("-33,30 -35,-22", 2.6) | line("-29,32 -28,8~ -21,-2", 4, 1), enamel("#88b048"), bevel=1)
    art.dome(line("-35,-16 -34,2", 8), WALNUT)
    art.paint(disc(6, 31, 27, 7) - disc(6, 30, 22, 4.5), "#a8f060", 0.8)
    flame(art, 10, -25, 0.66)
    for x, y, radius in ((6, 12, 21), (32, 3, 9), (-15, -17, 7), (34, -18, 5)):
        art.dome(disc(x, y, radius), Finish("#78d838", gloss=1, grime=0))
    art.paint((symbols.SKULL - symbols.SKULL_HOLES).at(6, 13, scale=0.46), "#1c4810", 0.85)


def plague_mask(art: Relief) -> None:
    art.dome(shape("-6,-18 34,-18 42,14~ 38,38 4,36 -2,20"), Finish("#4c6840", gloss=0.3))
    art.add(shape("-6,-18 26,-18 28,16~ 8,20 -20,18~ -43,41 -42,4~ -10,-4"), BONE, bevel=8)
    art.sink(line("-39,33 -24,9~ 2,12", 1.6), WALNUT)
    art.add(disc(9, -2, 12), BRASS, bevel=2.5)
    art.glow(disc(9, -2, 7.5), "#6ce020", spread=1.5)
    hat = art.at(12, -19, turn=8)
    hat.column(shape("-17,-23 17,-23 20,0 -20,0"), RUBBER)
    hat.paint(rect(-20, -10, 20, -3), "#78d038")
    hat.add(disc(0, 0, 32, 5), RUBBER, bevel=3)


WARES = (toad_extract, nightshade, spore_sac, censer, numbing_agent, swamp_gas, plague_mask)
