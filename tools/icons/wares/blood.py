"""The wares of Blood."""

from tools.icons import symbols
from tools.icons.emblem_parts import (
    BLOOD,
    TOXIC,
)
from tools.icons.finishes import (
    BONE,
    BRASS,
    CHROME,
    OAK,
    STEEL,
    WHITE,
    Finish,
    enamel,
)
from tools.icons.outlines import disc, hoop, line, rect, shape
from tools.icons.relief import Relief
from tools.icons.wares.parts import (
    GLASS,
    INK,
    case,
    cloud,
    dots,
    drop,
    shine,
    vessel,
)


def barbed_tips(art: Relief) -> None:
    drop(art, 31, 24, 0.46, BLOOD)
    art = art.at(-1, 1, turn=42)
    head = shape("0,-55 20,-22 8,-28 8,-22 22,-3 8,-9 8,8 0,8").mirrored()
    art.facet(head, CHROME)
    art.paint(head & shape("-30,-60 30,-60 30,-24 6,-20 0,-30 -8,-18 -30,-26"), "#e81c1c", 0.9)
    case(art, 12, 5, 44)


def blood_thinner(art: Relief) -> None:
    art.column(rect(-34, -26, 12, 39, 5), enamel("#d82c28"))
    art.paint(rect(-34, -12, 12, 26), "#f4f0e8")
    art.paint(symbols.DROP.at(-11, 7, scale=0.54), "#d81818")
    art.column(rect(-37, -41, 15, -25, 3), WHITE)
    art.paint(rect(-31, -38, -29.6, -28).repeated(8, 5.6), "#78808c")
    for x, y, turn in ((30, 6, -65), (23, 32, -15)):
        pill = art.at(x, y, turn)
        pill.dome(rect(-18, -8, 18, 8, 8), WHITE)
        pill.paint(rect(0, -9, 19, 9), "#f0281e")


def bone_saw(art: Relief) -> None:
    drop(art, 28, 29, 0.4, BLOOD)
    art = art.at(0, -3, turn=-36, scale=0.94)
    blade = shape("-20,-15 38,-15 47,-10~ 47,12 -20,12") | shape("-16,11 -9,11 -14,20").repeated(9, 7)
    art.add(blade - disc(37, -5, 3.4), CHROME, bevel=1.6)
    art.paint(blade & (disc(22, 20, 28, 15) | dots("6,0,3 28,1,2.4")), "#e01818", 0.9)
    art.add(rect(-20, -19, 36, -12, 2), BRASS)
    art.add(shape("-14,-20 -38,-20 -48,-16~ -46,0 -50,20~ -36,22 -14,10") - rect(-39, -11, -27, 11, 6), BONE, bevel=4)
    art.dome(dots("-20,-10,2.4 -20,3,2.4"), BRASS)


def leech_jar(art: Relief) -> None:
    vessel(art, rect(-31, -26, 31, 43, 12) | rect(-23, -34, 23, -20), -14, "#e86060")
    leech = enamel("#4c1c30")
    art.dome(line("-18,32 -28,10~ -2,14~ 4,36~ 24,30~ 19,16", 12, 7), leech)
    art.dome(line("-16,-1 -8,-16~ 4,4~ 17,-4", 7, 13), leech)
    art.dome(hoop(18, -4, 4.6, 3), enamel("#ffb0a8"))
    shine(art, "-25,-16 -25,4")
    art.column(rect(-27, -42, 27, -29, 3), STEEL)
    art.paint(rect(-21, -40, -19.6, -31).repeated(8, 5.8), INK, 0.6)


def butchers_hook(art: Relief) -> None:
    hook = line("6,-28 6,-6 8,2~ 22,8~ 24,36~ -4,42~ -27,30~ -23,0", 13, 2)
    art.dome(hook | shape("-23,-4 -10,17 -24,13"), CHROME)
    art.paint(rect(-40, -8, -6, 48) & (hook | shape("-23,-4 -10,17 -24,13")), "#e01818", 0.92)
    art.tube(rect(-22, -42, 34, -27, 7), OAK)
    art.column(rect(-2, -44, 14, -20, 3), STEEL)
    drop(art, -35, 33, 0.34, BLOOD)


def sepsis(art: Relief) -> None:
    art.add(disc(0, 0, 42), GLASS, bevel=3)
    art.sink(disc(0, 0, 36), enamel("#b01820"))
    for x, y, scale in ((-9, -7, 1.0), (18, 16, 0.58), (19, -16, 0.4), (-12, 24, 0.36)):
        germ = art.at(x, y, turn=x, scale=scale)
        germ.add((line("0,0 0,-18", 3.4) | disc(0, -19, 3)).around(8), enamel("#c8f060"), bevel=1)
        germ.dome(disc(0, 0, 14), TOXIC)
        germ.paint(dots("-4,-3,3.6 6,2,2.6 -1,7,2"), "#286414")


def red_mist(art: Relief) -> None:
    cloud(art, "29,-31,11 33,-13,10 18,-20,12 8,-27,7", Finish("#f03840", gloss=0.15))
    art.dome(line("-12,-22 -24,-22~ -31,-14", 4), BRASS)
    art.dome(disc(0, 0, 9, 14).at(-34, -3, turn=18), enamel("#70203c"))
    art.column(rect(-15, -27, -3, -2, 2) | rect(-8, -26, 4, -20, 2), BRASS)
    art.facet(shape("-20,-5 2,-5 19,14 7,42 -25,42 -37,14").at(2, 0), enamel("#e81c2c"), bevel=9)
    art.add((symbols.SKULL - symbols.SKULL_HOLES).at(-7, 19, scale=0.42), BONE, bevel=1, shadow=0.3)


WARES = (barbed_tips, blood_thinner, bone_saw, leech_jar, butchers_hook, sepsis, red_mist)
