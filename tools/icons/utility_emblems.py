"""Emblems of the perks for speed, supplies and experience."""

from tools.icons import symbols
from tools.icons.emblem_parts import LEATHER, bullet
from tools.icons.finishes import BONE, BRASS, CHROME, GOLD, IRON, OAK, RED, STEEL, WALNUT, WHITE, enamel
from tools.icons.outlines import arc, disc, hoop, line, rect, shape, star
from tools.icons.relief import Relief


def quick_hands(art: Relief) -> None:
    art.add(symbols.CYCLE.at(0, 1, scale=1.15), WHITE, bevel=2.5)
    bullet(art, 0, 2, turn=25, scale=0.68)


def deep_pockets(art: Relief) -> None:
    for x in (-16, 0, 16):
        bullet(art, x, -12, scale=0.76)
    art.add(shape("-28,-4 28,-4 28,18 27,31~ 14,31 -14,31 -27,31~ -28,18"), LEATHER, bevel=4)
    art.add(shape("-29,-5 29,-5 29,7 0,18 -29,7"), WALNUT, bevel=2.5)
    art.dome(disc(0, 9, 4), BRASS)


def long_legs(art: Relief) -> None:
    art.add(shape("-12,-28 11,-28 10,0 16,8~ 26,9 33,13~ 32,23 -14,23 -16,10~ -11,0"), LEATHER, bevel=5)
    art.add(shape("-15,21 33,21 32,28 4,28 2,25 -2,29 -15,29"), IRON)
    art.add(line("4,-20 11,-20", 2.2).repeated(4, 0.3, 7), BONE, bevel=1)
    for path in ("-6,2 -18,5~ -26,1", "-6,-1 -22,-3~ -31,-11", "-6,-4 -22,-11~ -31,-24"):
        art.dome(line(path, 9, 3), WHITE)


def fast_learner(art: Relief) -> None:
    art.add(shape("0,0 33,-6 33,27 0,31").mirrored(), enamel("#b8402c"))
    art.add(shape("0.5,-3 14,-13~ 29,-8 29,22 14,18~ 0.5,27").mirrored(), BONE, bevel=3)
    art.sink(line("6,3 14,-2~ 24,0", 1.5).repeated(3, 0, 7).mirrored(), IRON)
    art.facet(symbols.STAR.at(0, -19, scale=0.56), GOLD)


def scavenger(art: Relief) -> None:
    art.add(rect(-30, -14, 16, 29, 1), WALNUT)
    art.add(line("-26,25 12,-10", 7), OAK)
    art.add(rect(-31, -15, 17, 30, 1) - rect(-24, -8, 10, 23), OAK)
    art.dome(line("21,0 31,16", 5, 7), BRASS)
    art.dome(disc(11, -15, 15), enamel("#9fdcf0"), rise=0.5)
    art.add(hoop(11, -15, 15, 4.5), CHROME)


def magnet(art: Relief) -> None:
    horseshoe = (disc(0, 4, 27) & rect(-28, 4, 28, 32) | rect(-27, -22, 27, 5)) - line("0,-30 0,4", 23)
    art.add(horseshoe, RED, bevel=4)
    art.add(rect(11.5, -23, 27, -9, 1).mirrored(), CHROME, bevel=3)
    art.glow(line("19,-28 12,-34 7,-27 0,-34", 2.2).mirrored(), "#ffd23c", spread=1.5)


def lingering(art: Relief) -> None:
    glass = symbols.HOURGLASS.at(scale=1.15)
    art.dome(glass, enamel("#bfe4ee"), rise=0.7)
    art.paint(glass & rect(-20, -16, 20, 0) | shape("-15,26 0,13 15,26") | rect(-1, 0, 1, 20), "#ff9d1e")
    art.add(rect(21, -27, 24, 27).mirrored(), BRASS)
    art.add(rect(-27, -32, 27, -25, 2.5).around(2), BRASS, bevel=2.5)


def momentum(art: Relief) -> None:
    for x, scale, finish in ((-25, 0.7, STEEL), (-7, 0.98, WHITE), (17, 1.3, GOLD)):
        art.facet(symbols.CHEVRON.at(x + 2, 0, turn=90, scale=scale), finish, bevel=2.5)


def adrenaline(art: Relief) -> None:
    art.add((line("0,14 0,42", 3.4, 1.2) | line("0,-36 0,-16", 5) | line("-8,-37 8,-37", 4.5)).at(turn=45), CHROME)
    art.dome(rect(-10, -22, 10, 20, 4).at(turn=45), WHITE)
    art.glow(rect(-6, -10, 6, 16, 2).at(turn=45), "#ff9a1e", spread=1.5)
    art.add(line("-14,-22 14,-22", 5).at(turn=45), STEEL)
    art.facet(symbols.BOLT.at(-19, -17, scale=0.46), enamel("#ffe23c"))


def gunsmith(art: Relief) -> None:
    art.add(symbols.ANVIL.at(1, 14, scale=0.9), STEEL, bevel=3)
    art.add(symbols.PISTOL.at(-2, -21, turn=-8, scale=0.98), BRASS, bevel=2.5)
    art.glow(star(4, 10, 2.6).at(19, -9), "#ffd23c", spread=1.5)


def second_thoughts(art: Relief) -> None:
    art.add((arc(29, -160, -55, 2.5, 6) | shape("-3,-37 11,-28 -3,-20").at(turn=32)).around(2), GOLD)
    art.add(rect(-16, -16, 16, 16, 5).at(turn=15), WHITE, bevel=4)
    art.sink(disc(-8, -8, 3.6).repeated(3, 8, 8).at(turn=15))


def bandolier(art: Relief) -> None:
    art.add(rect(-37, -4, 37, 14, 3).at(turn=-30), IRON, bevel=3)
    for along in (-20, 0, 20):
        bullet(art, along * 0.87, along * -0.5, turn=-30, scale=0.86, tip=CHROME)
    art.add(rect(-35, 2, 35, 11, 1).at(turn=-30), WALNUT)


EMBLEMS = (
    quick_hands,
    deep_pockets,
    long_legs,
    fast_learner,
    scavenger,
    magnet,
    lingering,
    momentum,
    adrenaline,
    gunsmith,
    second_thoughts,
    bandolier,
)
