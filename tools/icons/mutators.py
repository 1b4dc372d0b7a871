"""The badges of the mutators, which change the rules of a run."""

from tools.icons import symbols
from tools.icons.badges import Kind, draw_badges
from tools.icons.emblem_parts import BLOOD, ICE, TOXIC, blast, bug, crown, skull, sword
from tools.icons.finishes import BRASS, GOLD, IRON, WHITE, enamel
from tools.icons.outlines import disc, line, rect, shape, star
from tools.icons.relief import Pictures, Relief

PLATE = shape("-24,-46 24,-46 46,-24 46,24 24,46 -24,46 -46,24 -46,-24")


def pictures() -> Pictures:
    emblems = night, glass, swarm, giants, frenzy, volatile, champions, blades, roulette, thirst
    secrets = hedgehog, overkill, pinball, ankle_biters
    yield from draw_badges(Kind(PLATE, "#062628", "#12777a", emblems))
    yield from draw_badges(Kind(PLATE, "#200c30", "#5a2888", secrets))


def night(art: Relief) -> None:
    art.paint(PLATE.at(scale=0.84), "#0a1236", 0.85)
    art.add(disc(-2, 0, 29) - disc(12, -8, 24), enamel("#f4eab8"), bevel=5)
    art.glow(star(4, 10, 2.6).at(13, -9) | star(4, 6, 1.8).at(27, 3) | star(4, 5, 1.6).at(7, -26), "#cfe4ff", 1.5)


def glass(art: Relief) -> None:
    bowl = shape("-20,-29 -6,-29 -1,-20 5,-25 9,-14 20,-20 22,6~ 3,9 3,23 16,27 16,31 -16,31 -16,27 -3,23 -3,9 -23,6~")
    art.add(bowl, ICE, bevel=4)
    art.sink(line("-1,-20 -6,-11 1,-6 -3,3", 2.2, 0.8) | line("-6,-11 -15,-8", 1.8, 0.6), IRON)
    art.facet(shape("11,-32 21,-27 14,-21") | shape("25,-17 32,-11 25,-6"), WHITE)


def swarm(art: Relief) -> None:
    art.dome(disc(-23, -17, 2.4, 3.4).mirrored() | disc(0, 30, 2.4, 3.4) | disc(30, -4, 2, 3).mirrored(), GOLD)
    for x, y, turn in ((0, -15, 0), (-17, 13, -20), (17, 13, 20)):
        bug(art, x, y, turn, 0.58, enamel("#f8dc80"))


def giants(art: Relief) -> None:
    hide = enamel("#d88a5a")
    art.dome(line("-19,-12 -29,0 -27,16", 13).at(0, 0) | line("9,-12 19,0 18,8", 13), hide)
    art.dome(line("-11,8 -14,27", 11) | line("1,8 4,27", 11), hide)
    art.dome(shape("-26,-20 -5,-28~ 16,-20 6,14 -16,14"), hide)
    art.dome(disc(-5, -22, 9, 10), hide)
    art.glow(disc(3.6, 0, 1.8).mirrored().at(-5, -22), "#ff3a1a", spread=1)
    art.add(
        disc(21, 18, 2.8) | line("21,22 21,26 18,31", 2.8) | line("21,26 24,31", 2.8) | line("17,23 25,23", 2), WHITE, 1
    )


def frenzy(art: Relief) -> None:
    for x, scale in ((-17, 0.8), (0, 1.0), (17, 0.8)):
        slash = shape("2,-37 12,-6~ -3,37 -3,14 -6,10 -3,0 -6,-8 -1,-18").at(x, 0, scale=scale).at(turn=30)
        art.facet(slash, enamel("#ff4a2e"))
        art.glow(line("2,-18 3,-2~ 0,16", 1.6).at(x, 0, scale=scale).at(turn=30), "#ffc83c", spread=1.5)


def volatile(art: Relief) -> None:
    flask = shape("-7,-22 7,-22 7,-8 24,21 27,30~ 18,30 -18,30 -27,30~ -24,21 -7,-8")
    art.add(flask, ICE, bevel=4)
    art.add(flask.at(0, 1, scale=0.88) & rect(-30, 3, 30, 30), TOXIC, bevel=3, shadow=0.2)
    art.dome(disc(-7, 19, 3.4) | disc(6, 13, 2.6) | disc(10, 22, 2), WHITE)
    blast(art, 0, -22, 0.5)


def champions(art: Relief) -> None:
    skull(art, 0, 11, 0.82)
    crown(art, 0, -17, 0.74)


def blades(art: Relief) -> None:
    sword(art, 0, 0, 42, 1.04)
    sword(art, 0, 0, -42, 1.04)


def roulette(art: Relief) -> None:
    art.add(disc(0, 0, 33), BRASS, bevel=3)
    art.sink(disc(0, 0, 29), enamel("#26262c"))
    art.paint(shape("0,0 -8,-30 8,-30").around(6) & disc(0, 0, 29), "#e82a20")
    art.dome(disc(0, 0, 15), enamel("#9a5628"), rise=0.5)
    art.add((line("0,0 0,-11", 3) | disc(0, -12, 3)).around(4, 20) | disc(0, 0, 5), GOLD)
    art.dome(disc(11, -19, 5), WHITE)


def thirst(art: Relief) -> None:
    art.add(shape("-22,-8 22,-8 22,12~ 4,16 4,25 15,29 15,33 -15,33 -15,29 -4,25 -4,16 -22,12~"), GOLD, bevel=5)
    art.dome(disc(0, -8, 21, 5) | line("-11,-6 -11,6", 6, 4) | line("-3,-6 -3,1", 5, 4), BLOOD)
    art.dome(symbols.DROP.at(0, -25, scale=0.38), BLOOD)


def hedgehog(art: Relief) -> None:
    art.facet(star(15, 31, 19).at(-4, 6) & rect(-40, -40, 40, 18), enamel("#b07a44"))
    art.dome(disc(-14, 20, 5, 4) | disc(7, 20, 5, 4), enamel("#f0c898"))
    art.dome(shape("8,2 18,-2~ 34,13 20,19~ 6,17"), enamel("#f0c898"))
    art.dome(disc(33, 12, 3.2) | disc(18, 7, 2.2), IRON)


def overkill(art: Relief) -> None:
    for turn in (-56, 56, -28, 28, 0):
        art.dome(symbols.BULLET_CASE.at(0, -58, scale=1).at(scale=0.56).at(0, 24, turn=turn), BRASS)
        art.dome(symbols.BULLET_TIP.at(0, -58, scale=1).at(scale=0.56).at(0, 24, turn=turn), enamel("#f08050"))
    blast(art, 0, 20, 0.42)


def pinball(art: Relief) -> None:
    art.glow(line("-6,20 -20,-4 16,-22", 2.6), "#7ae0ff", spread=1.5)
    art.dome(disc(-23, -12, 9) | disc(22, 4, 8), enamel("#ff4a2e"))
    art.dome(disc(-23, -12, 4) | disc(22, 4, 3.6), GOLD)
    art.add(line("25,21 7,30", 9, 5).mirrored(), GOLD, bevel=3)
    art.dome(disc(14, -21, 9), WHITE)


def ankle_biters(art: Relief) -> None:
    art.add(symbols.BOOT.at(0, -8, scale=0.92), enamel("#c88a50"), bevel=4)
    for x, y, turn in ((-24, 17, 50), (-2, 25, 0), (21, 21, -40)):
        bug(art, x, y, turn, 0.36, enamel("#f8dc80"))
