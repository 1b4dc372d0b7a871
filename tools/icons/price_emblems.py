"""Emblems of the perks that have a price."""

from tools.icons import symbols
from tools.icons.emblem_parts import BLOOD, ICE, bullet, skull
from tools.icons.finishes import BONE, BRASS, CHROME, GOLD, GUNMETAL, IRON, OAK, STEEL, WHITE, Finish
from tools.icons.outlines import disc, hoop, line, rect, shape
from tools.icons.relief import Relief


def glass_cannon(art: Relief) -> None:
    barrel = shape("-20,-13 26,-9 26,-12 33,-12 33,12 26,12 26,9 -20,13 -33,12~ -33,-12~")
    art.dome(barrel.at(1, -7, turn=-25), ICE)
    art.sink((line("4,-11 9,-4 3,1 10,10", 1.8) | line("9,-4 19,-2", 1.8, 0.6)).at(1, -7, turn=-25), IRON)
    art.add(hoop(-8, 15, 14, 5) | disc(-8, 15, 4) | rect(-1.6, 0, 1.6, 13).around(6).at(-8, 15), OAK)


def blood_pact(art: Relief) -> None:
    art.add(rect(-22, -27, 22, 27), BONE)
    art.dome(rect(-27, -32, 27, -23, 4.5).around(2), Finish("#d4bf94", gloss=0.3))
    art.sink(line("-15,-16 15,-16", 2).repeated(2, 0, 6) | line("-15,-4 -2,-4", 2) | line("-15,16 -6,16", 2), IRON)
    art.dome(symbols.DROP.at(10, 8, scale=0.62), BLOOD)


def heavy_plating(art: Relief) -> None:
    art.add(shape("-17,12 17,12 20,31 -20,31"), GUNMETAL)
    art.add(shape("-18,10 18,10 19,23 0,26 -19,23"), STEEL)
    art.add(shape("-23,-26 -10,-29 0,-17~ 10,-29 23,-26 23,0~ 17,13 0,18 -17,13 -23,0~"), CHROME, bevel=7)
    art.sink(line("0,-18 0,14", 1.4), GUNMETAL)
    art.dome(shape("16,-29 35,-29~ 35,-7 23,-9~").mirrored(), STEEL)
    art.dome(disc(11, -14, 2.2).repeated(2, 0, 18).mirrored(), BRASS)


def twin_barrels(art: Relief) -> None:
    for x in (-8, 8):
        art.facet(shape("0,-42 4,-27 9,-29 5,-16 -5,-16 -9,-29 -4,-27").at(x * 1.15, 0).at(turn=40), GOLD)
        art.dome(rect(x - 7.5, -16, x + 7.5, 30, 1).at(turn=40), CHROME)
    art.add(rect(-17, 14, 17, 32, 4).at(turn=40), OAK, bevel=4)
    art.add(rect(-17, 0, 17, 5, 1).at(turn=40), BRASS)


def blood_ammo(art: Relief) -> None:
    art.add(symbols.DROP.at(0, -1, scale=1.24), BLOOD, bevel=8)
    bullet(art, 0, 8, scale=0.72, tip=CHROME)


def last_stand(art: Relief) -> None:
    art.add(rect(-7, -35, 7, -29, 2) | rect(-3, -31, 3, -24) | rect(-3.5, -36, 3.5, -27).at(0, 4, turn=45), BRASS)
    art.add(disc(0, 4, 30), BRASS, bevel=3)
    art.sink(disc(0, 4, 25), IRON)
    art.paint(disc(0, 4, 25) & rect(0, -30, 30, 34), "#d0241a")
    skull(art, 0, 4, 0.7)


def gun_lottery(art: Relief) -> None:
    art.add(rect(-19, -19, 19, 19, 6).at(-9, 9, turn=-14), WHITE, bevel=4)
    art.sink((disc(10, 10, 3.8).around(4) | disc(0, 0, 3.8)).at(-9, 9, turn=-14))
    pistol = shape("-20,-9 22,-9 22,0 2,0 1,7 -8,7 -11,19 -22,18 -17,0 -21,-1") - rect(-6, 0, -1, 4, 1)
    art.add(pistol.flipped().at(10, -19, turn=14), BRASS, bevel=2.5)


EMBLEMS = (glass_cannon, blood_pact, heavy_plating, twin_barrels, blood_ammo, last_stand, gun_lottery)
