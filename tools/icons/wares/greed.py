"""The wares of Greed."""

from tools.icons import symbols
from tools.icons.emblem_parts import (
    BLOOD,
    OLD_GOLD,
    coin,
)
from tools.icons.finishes import (
    CHROME,
    RED,
    STEEL,
    TREASURE,
    WALNUT,
    WHITE,
    Finish,
    enamel,
)
from tools.icons.outlines import arc, disc, hoop, line, rect, shape
from tools.icons.relief import Relief
from tools.icons.wares.parts import (
    INK,
    PAPER,
    YELLOW,
    dots,
    shine,
    sparkle,
)


def lodestone(art: Relief) -> None:
    rock = shape("-41,16 -34,-12 -14,-24 10,-14 18,16 6,41 -26,39")
    art.facet(rock, Finish("#788094", gloss=0.9, grime=0.12), bevel=9)
    magnet = (arc(11, 0, 180, 9) | rect(6.5, -16, 15.5, 1).mirrored()).at(-13, 13, turn=40)
    art.add(magnet, RED, bevel=2)
    art.add(rect(6.5, -17, 15.5, -9).mirrored().at(-13, 13, turn=40), WHITE, shadow=0.2)
    art.glow((arc(35, -78, -2, 3) | arc(44, -70, -10, 3)).at(-13, 10), "#ffd84c", spread=1.5)
    coin(art, 30, -30, 0.5)
    coin(art, 31, 26, 0.44)


def dustpan(art: Relief) -> None:
    art = art.at(0, 0, turn=22)
    art.add(rect(-7, -47, 7, -6, 7) - disc(0, -40, 3), enamel("#38a868"), bevel=4)
    art.add(shape("-26,-14 26,-14 35,32 -35,32"), enamel("#38a868"), bevel=3)
    art.sink(shape("-21,-8 21,-8 29,30 -29,30"), enamel("#237848"))
    art.add(rect(-36, 28, 36, 34, 1), CHROME)
    for x, y in ((2, 4), (-14, 16), (13, 21)):
        coin(art, x, y, 0.46)


def piggy_bank(art: Relief) -> None:
    pink = enamel("#f8a0b4")
    coin(art, 2, -29, 0.52)
    art.dome(line("33,4 46,0~ 38,-14~ 36,-4~ 44,-8", 3), pink)
    art.column(rect(-20, 22, -7, 41, 3) | rect(12, 22, 25, 41, 3), pink)
    art.dome(disc(1, 8, 35, 27), pink)
    art.add(shape("-24,-8 -25,-26 -8,-14"), enamel("#e87898"), bevel=3)
    art.add(rect(-43, 1, -29, 20, 5), enamel("#e87898"), bevel=3)
    art.sink(line("-5,-14 12,-14", 3.4) | disc(-20, 1, 3) | disc(-38, 10, 1.6, 3.4))


def coupon_book(art: Relief) -> None:
    ticket = rect(-36, -19, 36, 19, 2) - disc(37, 0, 6).mirrored()
    for y, turn, finish in ((-11, -30, enamel("#58b868")), (-2, -14, PAPER), (14, 6, YELLOW)):
        art.add(ticket.at(0, y, turn), finish, bevel=2)
    art = art.at(0, 14, turn=6)
    art.paint(rect(-21, -17, -19, -13).repeated(5, 0, 7.5), "#7c5410")
    art.add((hoop(-9, -6, 5, 3.6).around(2) | line("8,-12 -8,12", 4)).at(6, 0), RED, bevel=1, shadow=0.2)


def blood_money(art: Relief) -> None:
    cloth = Finish("#dcbc68", gloss=0.2, grime=0.1)
    art.add(shape("-9,-20 -20,-40 -7,-36 0,-42 8,-36 20,-40 9,-20"), cloth, bevel=3)
    sack = shape("-9,-24 9,-24 36,-4~ 40,38~ 0,38 -40,38~ -36,-4~")
    art.add(disc(0, 37, 42, 7), BLOOD, bevel=3)
    art.dome(sack, cloth)
    art.paint(sack & (disc(8, 40, 44, 15) | line("24,4 26,30", 7) | dots("-22,18,3.4 19,-6,3")), "#d01414", 0.92)
    art.dome(line("-12,-22 12,-22", 6), RED)
    art.paint(symbols.DOLLAR.at(-1, 6, scale=0.56), "#48280c")


def gold_tooth(art: Relief) -> None:
    tooth = shape(
        "0,-30 14,-42~ 36,-36~ 35,-6~ 26,8 26,34~ 15,45~ 9,30~ 6,13~ "
        "-6,13~ -9,30~ -15,45~ -26,34~ -26,8 -35,-6~ -36,-36~ -14,-42~"
    )
    art.add(tooth, Finish("#ffcc48", gloss=1, grime=0.02), bevel=12)
    art.paint(line("-12,-25 0,-17~ 13,-25", 2.6, 1.4), "#a06410")
    shine(art, "-24,-24 -26,-14~ -21,-4", 4)
    sparkle(art, 29, -30, 0.5)


def loaded_dice(art: Relief) -> None:
    art.add(rect(-20, -20, 20, 20, 6).at(18, -18, turn=18), TREASURE, bevel=5)
    art.sink(disc(-9, -11, 4).repeated(3, 0, 11).mirrored().at(18, -18, turn=18), enamel("#701010"))
    art.add(rect(-23, -23, 23, 23, 7).at(-15, 15, turn=-14), WHITE, bevel=5)
    art.sink(disc(-10, -13, 4.8).repeated(3, 0, 13).mirrored().at(-15, 15, turn=-14), enamel("#c81c1c"))
    sparkle(art, 29, 27, 0.42)


def coin_gun(art: Relief) -> None:
    gun = art.at(-8, 6, turn=-18)
    gun.add(line("-14,12 2,16~ 2,0", 3), STEEL)
    gun.add(shape("-26,-4 -10,0 -15,10~ -17,30 -34,28 -32,8~"), WALNUT, bevel=4)
    gun.dome(shape("-28,-14 8,-12 20,-13~ 27,-22 27,10 20,1~ 8,1 -28,3"), TREASURE)
    gun.add(rect(24, -23, 29, 11, 2) | line("-24,-14 -30,-21", 4), CHROME)
    gun.add(disc(-11, -6, 11), CHROME)
    gun.paint(symbols.DOLLAR.at(-11, -6, scale=0.28), INK)
    coin(art, 26, -32, 0.42)
    coin(art, 34, -7, 0.4)


def golden_idol(art: Relief) -> None:
    art.facet(shape("-6,-16 -8,-36 0,-46 8,-36 6,-16").at(0, 2), TREASURE)
    for turn in (-62, -32, 32, 62):
        art.facet(shape("-6,-10 -7,-27 0,-36 7,-27 6,-10").at(0, -6, turn), OLD_GOLD)
    art.add(rect(-27, 35, 27, 44, 2), Finish("#48a078"), bevel=2)
    art.add(rect(-20, 12, 20, 37, 7), TREASURE, bevel=5)
    art.dome(line("20,18 24,29~ 6,29", 7).mirrored() | disc(24, 0, 5, 9).mirrored(), TREASURE)
    art.add(rect(-21, -22, 21, 18, 9), TREASURE, bevel=5)
    art.sink(rect(4, -11, 17, -2, 3).mirrored() | rect(-12, 6, 12, 13, 2))
    art.paint(rect(-10, 7, -6, 12).repeated(4, 5.3), "#fff0b0")
    art.facet(shape("0,-12 5,3 -5,3"), TREASURE)
    art.glow(disc(10.5, -6.5, 3.2).mirrored(), "#2ce080", spread=1.5)


WARES = (lodestone, dustpan, piggy_bank, coupon_book, blood_money, gold_tooth, loaded_dice, coin_gun, golden_idol)
