"""Emblems of the perks that keep the player alive."""

from tools.icons import symbols
from tools.icons.emblem_parts import BLOOD, ICE, TOXIC, bullet, helmet
from tools.icons.finishes import BONE, CHROME, GOLD, RED, STEEL, WHITE, enamel
from tools.icons.outlines import arc, disc, hoop, line, rect, shape, star
from tools.icons.relief import Relief


def thick_skin(art: Relief) -> None:
    shield = symbols.SHIELD.at(0, -1, scale=1.16)
    art.add(shield, enamel("#d9a868"))
    for row in range(4, -1, -1):
        scales = disc(-28 - row % 2 * 7, row * 12 - 27, 7.4, 11).repeated(6, 14)
        art.dome(scales & shield, enamel("#d9a868"), rise=0.7)
    art.add(shield - symbols.SHIELD.at(0, -1, scale=1.0), CHROME)


def regrowth(art: Relief) -> None:
    art.dome(symbols.HEART.at(0, 13, scale=0.76), RED)
    art.dome(line("0,4 -2,-6~ 1,-14", 4), TOXIC)
    art.facet(shape("0,-11 1,-34~ 27,-31 25,-9~") | shape("0,-9 -4,-27~ -24,-24 -20,-6~"), TOXIC)


def sidestep(art: Relief) -> None:
    art.dome(disc(-18, -23, 7.5), WHITE)
    art.dome(line("-13,-11 -4,7", 11) | line("-4,7 -18,14 -17,28", 7) | line("-4,7 5,17 15,27", 7), WHITE)
    art.dome(line("-14,-10 -24,-3 -31,-9", 5) | line("-11,-11 -1,-19 -2,-29", 5), WHITE)
    bullet(art, 19, -8, turn=170, scale=0.6)


def thorns(art: Relief) -> None:
    art.facet(shape("-6,-17 4,-35 6,-17").around(9).at(0, -1) | shape("-4,-15 -2,-5 4,-15").around(5).at(0, -1), BONE)
    art.dome(hoop(0, -1, 18, 8), enamel("#6cae3c"))


def vampire(art: Relief) -> None:
    art.dome(shape("-33,-18 -12,-34~ 0,-25 12,-34~ 33,-18 0,-11~"), BLOOD)
    art.add(rect(0.5, -17, 10, -4, 3).mirrored(), WHITE, bevel=3)
    art.dome(shape("11,-17 26,-19 26,0~ 17,14 12,0~").mirrored(), WHITE)
    art.dome(symbols.DROP.at(0, 20, scale=0.42), BLOOD)


def cold_stare(art: Relief) -> None:
    art.facet(shape("-4,8 4,8 0,28").repeated(2, 10, 4).at(-20, 0) | shape("4,10 14,10 9,30"), ICE)
    art.add(shape("-35,-2 0,-39~ 35,-2 0,33~"), WHITE, bevel=5)
    art.sink(disc(0, -3, 15), enamel("#3aa8f0"))
    art.sink(disc(0, -3, 6.5) | hoop(0, -3, 15, 1.6))
    art.glow(disc(-5, -8, 3), "#d8f4ff", spread=1)


def second_wind(art: Relief) -> None:
    for path in ("10,10 20,12~ 26,5", "10,5 26,3~ 32,-8", "10,0 30,-8~ 33,-22"):
        art.dome(line(path, 11, 3.5).mirrored(), WHITE)
    art.dome(symbols.HEART.at(0, 9, scale=0.64), RED)
    art.glow(disc(0, -22, 15, 6.5) - disc(0, -22.5, 10.5, 3), "#ffc83c", spread=2)


def field_medic(art: Relief) -> None:
    art.add(line("-11,-16 -10,-26 10,-26 11,-16", 4.5), STEEL)
    art.add(rect(-29, -18, 29, 25, 6), WHITE, bevel=4)
    art.add(symbols.CROSS.at(0, 3.5, scale=0.66), enamel("#22b043"))


def shockwave(art: Relief) -> None:
    art.add((arc(21, -48, 48, 5) | arc(32, -42, 42, 5)).around(2).at(0, -2), ICE, bevel=2.5)
    art.facet(star(8, 16, 8).at(0, -2), GOLD)


def sweet_tooth(art: Relief) -> None:
    art.facet(shape("12,0 33,-15 30,-5 36,0 30,5 33,15").around(2).at(0, -2, turn=-35), enamel("#ffa8d0"), bevel=4)
    sweet = disc(0, -2, 19)
    art.dome(sweet, WHITE)
    art.paint(line("0,0 10,-4~ 10,-20", 3, 9).around(5).at(0, -2) & sweet, "#e8284a")


def big_heart(art: Relief) -> None:
    art.add(symbols.HEART.at(0, -1, scale=1.27), GOLD, bevel=3)
    art.dome(symbols.HEART.at(0, -1.5, scale=1.1), RED)
    art.add(symbols.CROSS.at(0, -1, scale=0.46), WHITE)


def duck_and_cover(art: Relief) -> None:
    helmet(art, 0, -11, 0.76, enamel("#8aa652"))
    for row, (left, count) in enumerate(((-31, 3), (-20.5, 2))):
        art.add(rect(left, 0, left + 20, 12, 1).repeated(count, 21).at(0, 1 + row * 13), enamel("#d0764a"), bevel=2)
    art.add(rect(21.5, 14, 28, 22, 1).mirrored(), enamel("#d0764a"), bevel=2)


def cold_snap(art: Relief) -> None:
    art.facet(shape("-6,-12 0,-35 6,-12").around(8, 22.5).at(0, -1), WHITE)
    art.facet(symbols.HEART.at(0, 0, scale=0.86), enamel("#6cccf8"), bevel=7)
    art.sink(line("0,-12 -5,-3 4,3 -2,11 0,20", 3.6, 1))


EMBLEMS = (
    thick_skin,
    regrowth,
    sidestep,
    thorns,
    vampire,
    cold_stare,
    second_wind,
    field_medic,
    shockwave,
    sweet_tooth,
    big_heart,
    duck_and_cover,
    cold_snap,
)
