"""Emblems of the perks that cause statuses or build on other effects."""

from tools.icons import symbols
from tools.icons.emblem_parts import BLOOD, ICE, TOXIC, blast, bullet, flame, helmet, shard, skull
from tools.icons.finishes import BRASS, CHROME, TREASURE, WALNUT, WHITE, Finish, enamel
from tools.icons.outlines import disc, hoop, line, rect, shape, star
from tools.icons.relief import Relief


def wildfire(art: Relief) -> None:
    for x, y, scale, turn in ((-19, 4, 0.66, -14), (19, 4, 0.66, 14), (0, -7, 0.95, 0)):
        flame(art, x, y, scale, turn)
    tree = shape("0,-14 7,-3 4,-3 11,8 2,8 2,14 -2,14 -2,8 -11,8 -4,-3 -7,-3")
    art.facet(tree.at(20, 19, scale=0.85).mirrored() | tree.at(0, 15, scale=1.2), Finish("#2c4a24"))


def white_heat(art: Relief) -> None:
    art.glow(symbols.FLAME.at(0, 1, scale=1.18), "#58a8ff", spread=3)
    art.glow(symbols.FLAME.at(0, 9, scale=0.8), "#ffffff", spread=2)


def shatter(art: Relief) -> None:
    art.facet(shape("-29,-14 -16,-16 -14,-3 -4,-6 -4,6 8,3 6,15 18,16 15,29 -29,29"), enamel("#6cc4f4"), bevel=5)
    art.sink(line("-4,6 -12,12 -11,19 -20,25", 2, 0.8), Finish("#184878"))
    for x, y, turn, scale in ((-7, -23, 8, 0.38), (14, -15, 45, 0.68), (23, 6, 82, 0.38)):
        shard(art, x, y, turn, scale)
    art.facet(star(3, 5).at(6, -29) | star(3, 5).at(29, -8, turn=30), WHITE)


def deep_freeze(art: Relief) -> None:
    art.facet(rect(-28, -29, 28, 23, 5) | shape("-24,20 -14,20 -19,34").repeated(3, 19), enamel("#58b4ec"), bevel=6)
    skull(art, 0, -3, 0.66, ICE)
    art.paint(line("-22,-6 -6,-23", 4) | line("8,17 22,2", 2.5), "#ffffff", 0.7)


def live_rounds(art: Relief) -> None:
    bullet(art, 0, 0, scale=1.14, tip=enamel("#b890ff"))
    art.glow(line("16,-26 27,-11 16,-3 28,9 18,26", 4.4, 2).mirrored(), "#b08cff", spread=2)


def conduction(art: Relief) -> None:
    art.glow(line("-21,-20 -6,-24 -2,-12 21,-14 10,0 22,4 -4,22", 5), "#b08cff", spread=2)
    for x, y in ((-21, -18), (21, -15), (-6, 20)):
        art.dome(disc(x, y, 10.5), CHROME)
        art.paint(symbols.BOLT.at(x, y, scale=0.26), "#5828c0")


def contagion(art: Relief) -> None:
    horns = (disc(0, -14, 18) - disc(0, -19, 13.5)).around(3) - disc(0, 0, 4)
    art.add(hoop(0, 3, 17, 3.6), enamel("#58a828"))
    art.add(horns.at(0, 3), TOXIC, bevel=2)


def overdose(art: Relief) -> None:
    art.add(symbols.FLASK.at(0, 5, scale=0.98), TOXIC, bevel=5)
    art.dome(disc(0, -24, 8) | disc(-10, -22, 6) | disc(11, -23, 6) | line("14,-22 16,-9", 5), enamel("#d0ff90"))
    art.dome(disc(22, -31, 3) | disc(-20, -31, 3.6), TOXIC)
    art.paint((symbols.SKULL - symbols.SKULL_HOLES).at(0, 17, scale=0.44), "#14300c")


def serrated(art: Relief) -> None:
    knife = art.at(-2, -2, turn=45)
    knife.facet(shape("-8,14 -8,-24~ 6,-42 6,14") | shape("5,-28 14,-20 5,-19").repeated(4, 0, 9), CHROME, bevel=3)
    knife.dome(line("0,18 0,35", 10), WALNUT)
    knife.add(line("-12,15 12,15", 5), BRASS)
    art.dome(symbols.DROP.at(21, 20, scale=0.42), enamel("#ff5040"))


def bloodbath(art: Relief) -> None:
    art.add(line("-25,0 -25,-30~ -10,-28~ -9,-21", 4.5), CHROME)
    art.dome(line("17,20 21,29", 6).mirrored(), BRASS)
    art.dome(
        disc(0, -3, 27, 7) | symbols.DROP.at(-9, -12, scale=0.24) | symbols.DROP.at(14, -19, scale=0.3),
        enamel("#ff4030"),
    )
    art.add(shape("-30,0 30,0 29,24~ 10,24 -10,24 -29,24~"), WHITE, bevel=6)
    art.add(rect(-34, -3, 34, 4, 3), WHITE, bevel=2.5)
    art.add(line("6,-1 18,-1", 6) | line("9,0 9,15", 5.5) | line("17,0 17,8", 5), BLOOD, bevel=2)


def steam_burst(art: Relief) -> None:
    for x, y, radius in ((-18, -15, 12), (18, -15, 12), (0, -21, 13), (-7, -8, 11), (8, -7, 10)):
        art.dome(disc(x, y, radius), WHITE, rise=0.7)
    flame(art, -14, 18, 0.56, turn=14)
    shard(art, 21, 21, 12, 0.42)
    shard(art, 10, 17, -16, 0.58)


def toxic_current(art: Relief) -> None:
    art.glow(symbols.BOLT.at(-2, 0, scale=1.14), "#6ce020", spread=2.5)
    for x, y, scale in ((21, 19, 0.4), (-23, -19, 0.32)):
        art.dome(symbols.DROP.at(x, y, scale=scale), enamel("#b890ff"))


def head_hunter(art: Relief) -> None:
    skull(art, -3, 5, 0.98)
    blast(art, 12, -13, 0.56)
    art.add(symbols.SIGHT.at(12, -13, scale=0.72), enamel("#58d8ff"), bevel=1.2)


def squad_leader(art: Relief) -> None:
    for side in (-1, 1):
        helmet(art, side * 22, 15, 0.48, enamel("#2cd0b8"))
    helmet(art, 0, 9, 0.72, enamel("#9ab85a"))
    art.facet(symbols.STAR.at(0, -23, scale=0.46), TREASURE)


EMBLEMS = (
    wildfire,
    white_heat,
    shatter,
    deep_freeze,
    live_rounds,
    conduction,
    contagion,
    overdose,
    serrated,
    bloodbath,
    steam_burst,
    toxic_current,
    head_hunter,
    squad_leader,
)
