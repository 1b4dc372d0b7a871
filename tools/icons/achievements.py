"""Trophy badges: an emblem on a gold-rimmed seal."""

from tools.icons import emblem_parts as parts
from tools.icons import expedition_emblems, symbols
from tools.icons.badges import Kind, draw_badges
from tools.icons.finishes import BONE, CHROME, IRON, OAK, RED, STEEL, TREASURE, WHITE, enamel
from tools.icons.outlines import disc, hoop, line, rect, shape, star
from tools.icons.relief import Pictures, Relief


def pictures() -> Pictures:
    for dark, bright, emblems in (
        ("#300a0c", "#8c1a1c", (kills, boss, elite, horde)),
        ("#0c1836", "#24488f", (quest, medal, level, trooper)),
        ("#0a2416", "#1f6a3c", (friends, siege, target, anvil)),
        ("#200c30", "#5a2888", (clock, keyboard, calendar, mutator, secret)),
        ("#06242c", "#14687a", expedition_emblems.EMBLEMS),
    ):
        yield from draw_badges(Kind(disc(0, 0, 44), dark, bright, emblems, TREASURE, _frame))


def _frame(art: Relief) -> None:
    art.facet(star(16, 47, 41) - disc(0, 0, 38), TREASURE, bevel=3)
    art.dome(hoop(0, 0, 38, 4.5), TREASURE)


def kills(art: Relief) -> None:
    art.add((line("0,-27 0,27", 6) | disc(3, 28, 4).mirrored().around(2)).at(turn=50).mirrored(), BONE, bevel=3)
    parts.skull(art, 0, 0, 0.8)


def boss(art: Relief) -> None:
    art.dome(line("12,-6 30,-8~ 19,-28", 11, 1.5).mirrored(), BONE)
    art.add(shape("0,-17 20,-17~ 22,2 17,20 0,31 -17,20 -22,2 -20,-17~"), enamel("#7fae48"), bevel=8)
    art.sink(shape("3,1 18,-7 15,5").mirrored() | shape("-14,11 14,11 9,23 -9,23"))
    art.glow(shape("6,1 16,-4 14,3").mirrored(), "#ffc42a", spread=1.5)
    art.facet(shape("-13,11 -7,11 -9,21").mirrored() | shape("-6,11 0,11 -3,17").mirrored(), WHITE)


def elite(art: Relief) -> None:
    parts.crown(art, 0, 0, 0.98)


def horde(art: Relief) -> None:
    for x, y, scale in ((-11, -17, 0.42), (11, -17, 0.42), (-19, 3, 0.48), (19, 3, 0.48), (0, 14, 0.62)):
        parts.skull(art, x, y, scale)


def quest(art: Relief) -> None:
    art.dome(shape("-25,25 -10,8~ 22,25 0,35~"), enamel("#7fae48"))
    art.add(symbols.BANNER.at(-10, 8), RED, bevel=3)
    art.dome(line("-11,-24 -11,20", 4.5) | disc(-11, -26, 4), TREASURE)


def medal(art: Relief) -> None:
    art.add(shape("-21,-26 -8,-30 8,0 -5,2"), WHITE)
    art.add(shape("21,-26 8,-30 -8,0 5,2"), RED)
    art.add(disc(0, 12, 19), TREASURE, bevel=3)
    art.facet(star(5, 15, 6.5).at(0, 12), TREASURE)


def level(art: Relief) -> None:
    for y in (15, 1):
        art.facet(symbols.CHEVRON.at(0, y, scale=0.92), TREASURE, bevel=3)
    art.facet(symbols.STAR.at(0, -20, scale=0.44), WHITE)


def trooper(art: Relief) -> None:
    parts.helmet(art, 0, 0, 0.94, enamel("#9ab85a"))


def friends(art: Relief) -> None:
    parts.helmet(art, 13, -7, 0.64, enamel("#f08a2a"))
    parts.helmet(art, -11, 7, 0.7, enamel("#58a8f0"))


def siege(art: Relief) -> None:
    tower = shape("-21,-24 21,-24 21,-7 15,-2 18,26 -18,26 -15,-2 -21,-7") - rect(4.5, -26, 12, -15).mirrored()
    art.add(tower, enamel("#c8c0b0"), bevel=3)
    art.sink(line("-15,-3 15,-3", 1.3) | line("-15,7 15,7", 1.3) | line("7,-3 7,7", 1.3).mirrored(), IRON)
    art.sink(rect(-7, 10, 7, 34, 7) & rect(-8, 0, 8, 26))


def target(art: Relief) -> None:
    for radius, finish in ((28, RED), (21, WHITE), (14, RED), (7, WHITE)):
        art.add(disc(0, 0, radius), finish, shadow=0.25)
    art.add(line("0,0 22,-22", 4), OAK)
    art.facet(shape("0,0 -6,-6 -6,-16 0,-11 6,-16 6,-6").at(15, -15, turn=45), TREASURE)


def anvil(art: Relief) -> None:
    art.add(symbols.ANVIL.at(1, 7, scale=0.88), CHROME, bevel=3)
    parts.blast(art, 3, -18, 0.42)


def clock(art: Relief) -> None:
    parts.stopwatch(art, 0, 4, 0.94, CHROME)


def keyboard(art: Relief) -> None:
    art.add(line("0,-14 -2,-26~ 8,-20~ 12,-30", 2.6), CHROME)
    art.add(rect(-30, -16, 30, 19, 4), STEEL, bevel=2.5)
    art.sink(rect(-27, -13, 27, 16, 2))
    keys = rect(-25, -11, -17, -4, 1).repeated(5, 10.5).repeated(2, 0, 9)
    art.add(keys | rect(-14.5, 7, 14.5, 14, 1) | rect(17, 7, 25, 14, 1).mirrored(), WHITE, bevel=1.2)


def calendar(art: Relief) -> None:
    art.add(rect(-23, -21, 23, 24, 4), WHITE, bevel=2.5)
    art.add(rect(-23, -21, 23, -8, 3), RED, bevel=2.5)
    art.dome(line("12,-26 12,-17", 5).mirrored(), CHROME)
    art.paint(rect(-18, -3, -11, 3).repeated(4, 9.7).repeated(3, 0, 8.5), "#8a92a0")
    art.add(line("-9,7 -2,15 13,-2", 6), enamel("#2cb84a"))


def secret(art: Relief) -> None:
    art.dome(line("-13,-12 -13,-25~ 14,-25~ 14,-6~ 0,-3~ 0,8", 10) | disc(0, 23, 6.2), WHITE)
    art.glow(symbols.SPARKLE.at(-20, 10, scale=0.26) | symbols.SPARKLE.at(21, 10, scale=0.2), "#e0a8ff", spread=1.5)


def mutator(art: Relief) -> None:
    art.add(line("-10,-24 10,-24", 3).repeated(2, 0, 48) | line("-10,-4 10,-4", 3).repeated(2, 0, 8), WHITE)
    strand = line("-13,-28 -13,-19~ 13,-11~ 13,11~ -13,19~ -13,28", 6)
    art.dome(strand, parts.TOXIC)
    art.dome(strand.flipped(), enamel("#ff6ab8"))
