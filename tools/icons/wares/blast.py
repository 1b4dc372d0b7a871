"""The wares of Blast."""

from tools.icons import symbols
from tools.icons.emblem_parts import (
    blast,
    skull,
)
from tools.icons.finishes import (
    BONE,
    BRASS,
    CHROME,
    GUNMETAL,
    IRON,
    OAK,
    RED,
    STEEL,
    Finish,
    painted,
)
from tools.icons.outlines import arc, disc, line, rect, shape, star
from tools.icons.relief import Relief
from tools.icons.wares.parts import (
    INK,
    ORANGE,
    PAPER,
    YELLOW,
    case,
)


def black_powder(art: Relief) -> None:
    art.add(line("-4,-28 0,-44~ 14,-32~ 26,-35", 3.4), PAPER, bevel=1)
    keg = shape("-27,-28 19,-28 37,6~ 19,41 -27,41 -45,6~")
    art.column(keg, OAK)
    art.paint(line("8,-28 16,6~ 8,41", 1.3).mirrored().at(-4, 0), "#40200c", 0.8)
    art.column(rect(-33, -22, 25, -15, 2).repeated(2, 0, 50), GUNMETAL)
    art.add(star(4, 20).at(-4, 6), YELLOW, bevel=1, shadow=0.4)
    art.paint(symbols.BURST.at(-4, 6, scale=0.44), INK)
    art.dome(shape("8,43 26,6~ 45,43"), Finish("#484850", gloss=0.3, grime=0.3))
    blast(art, 30, -33, 0.42)


def wide_charge(art: Relief) -> None:
    art.glow((arc(34, -132, -48, 3.6) | arc(46, -134, -46, 3.6)).at(0, 5), "#ffb428", spread=2)
    art.add(line("20,20 20,28 29,42", 4).mirrored() | line("20,28 13,42", 4).mirrored(), STEEL)
    art.column(rect(16, -19, 25, -8, 2).mirrored(), STEEL)
    body = shape("-42,-16 0,-6~ 42,-16 42,20 0,32~ -42,20")
    art.add(body, painted("#f0b82c"), bevel=4)
    art.paint(body & shape("-44,14 -38,14 -48,34 -54,34").repeated(8, 13), INK, 0.9)
    art.facet(shape("18,-2 26,-2 26,-7 36,1 26,9 26,4 18,4").mirrored(), RED, bevel=1.5)
    art.glow(disc(0, 2, 5.5), "#ff3a2a", spread=2)


def impact_fuse(art: Relief) -> None:
    blast(art, 24, -24, 0.74)
    art = art.at(-6, 6, turn=45)
    art.add(rect(-14, 20, 14, 38, 2), STEEL, bevel=5)
    art.sink(line("-14,27 14,24", 1.4).repeated(3, 0, 4.5), IRON)
    art.add(rect(-3, -38, 3, -20) | rect(-8, -41, 8, -35, 2), RED)
    cone = shape("-7,-28 7,-28 20,-6~ 21,21 -21,21 -20,-6~")
    art.cylinder(cone, BRASS)
    art.paint(cone & rect(-30, -30, 30, -15), "#e0342a")
    art.paint(cone & (rect(-30, 3, 30, 5) | rect(-15, 5, -13.5, 12).repeated(6, 5.6)), INK, 0.8)


def dead_mans_switch(art: Relief) -> None:
    art.add(line("24,30 46,34~ 34,10~ 41,-6", 3.4), RED, bevel=1.5)
    art.column(rect(-6, -34, 2, -4), CHROME)
    art.tube(rect(-28, -43, 24, -31, 6), RED)
    art.add(rect(-30, -6, 26, 42, 3), painted("#e8a824"), bevel=4)
    art.add(rect(-33, -11, 29, -2, 2), GUNMETAL, bevel=2)
    art.add(disc(-2, 20, 18), IRON, shadow=0.2)
    skull(art, -2, 20, 0.52)


def hot_brass(art: Relief) -> None:
    for x, y, turn in ((-22, 8, -18), (17, 22, 62)):
        spent = art.at(x, y, turn)
        case(spent, 12, -22, 25)
        spent.paint(rect(-12, -24, 12, -6), "#ff4a0e", 0.9, softness=4)
        spent.add(disc(0, -22, 12, 5), ORANGE)
        spent.glow(disc(0, -22, 8.5, 3), "#ffb428", spread=2)
    art.glow(line("0,0 -8,-8~ 8,-18~ 0,-28", 5, 1.5).at(-3, -10).repeated(3, 16, -1), "#ff7a1e", spread=2)


def big_game_charge(art: Relief) -> None:
    antler = line("12,4 38,-4~ 36,-40", 8, 3) | line("27,-5 19,-16~ 20,-30", 6, 2) | line("35,-14 44,-22", 5, 2)
    art.dome(antler.mirrored(), BONE)
    art.add(line("0,-8 -6,-20~ 1,-28", 3), PAPER, bevel=1)
    for x, y in ((-14, -4), (14, -4), (0, -8)):
        art.column(rect(x - 8, y, x + 8, y + 48, 3), RED)
    art.column(rect(-23, 10, 23, 27, 2), YELLOW)
    art.paint(symbols.SIGHT.at(0, 18.5, scale=0.3), INK)
    blast(art, 1, -32, 0.4)


def pocket_nuke(art: Relief) -> None:
    art = art.at(-3, 3, turn=45, scale=0.95)
    art.add(shape("-9,-16 -22,-32 -22,-43 22,-43 22,-32 9,-16"), STEEL, bevel=2)
    art.add(rect(-2.5, -44, 2.5, -16) | rect(-23, -44, 23, -38, 1), GUNMETAL)
    body = shape("-9,-26 9,-26 31,-4~ 29,44~ 0,46 -29,44~ -31,-4~")
    art.dome(body, YELLOW)
    art.paint(body & rect(-40, 34, 40, 50), "#e0342a")
    art.paint(symbols.TREFOIL.at(0, 9, turn=15, scale=0.72), INK)


WARES = (black_powder, wide_charge, impact_fuse, dead_mans_switch, hot_brass, big_game_charge, pocket_nuke)
