"""The wares of Guard."""

from tools.icons.emblem_parts import BLOOD
from tools.icons.finishes import BRASS, CHROME, STEEL, TREASURE, WALNUT, WHITE, Finish, enamel, painted
from tools.icons.outlines import disc, line, rect, shape
from tools.icons.relief import Relief
from tools.icons.wares.parts import BLUE, PAPER, cloud, drop, sparkle


def scrap_plating(art: Relief) -> None:
    vest = shape("-14,-39 -28,-39 -29,-16~ -38,-12 -33,36 0,43 33,36 38,-12 29,-16~ 28,-39 14,-39 0,-16~")
    art.add(vest, painted("#4c7cd0"), bevel=5)
    for x, y, turn, finish in ((-15, 0, -10, STEEL), (15, 6, 12, painted("#c0662c")), (-7, 25, 4, CHROME)):
        plate = art.at(x, y, turn)
        plate.add(rect(-16, -12, 16, 12, 1), finish, bevel=2)
        plate.dome(disc(11, 7, 2.2).mirrored().around(2), BRASS)


def smoke_pouch(art: Relief) -> None:
    smoke = Finish("#b4bcd0", gloss=0.1)
    art.add(line("-8,-10 -8,-22~ -26,-22~ -24,-36~ -30,-41", 8, 2), smoke, bevel=3)
    art.add(line("0,-8 -2,-24~ 16,-28", 6, 11), smoke, bevel=3)
    cloud(art, "15,-33,9 28,-34,10 36,-24,8 24,-23,8", smoke)
    cloth = Finish("#5080d8", gloss=0.2, grime=0.1)
    art.add(shape("-11,4 -22,-14 -9,-10 -3,-15 4,-10 16,-14 5,4"), cloth, bevel=3)
    art.dome(shape("-11,0 5,0 30,14~ 32,43~ -3,43 -38,43~ -36,14~"), cloth)
    art.paint(line("-8,5 -18,12~ -20,24", 2.4, 1) | line("2,5 9,12~ 10,20", 2.4, 1), "#1c3468")
    art.dome(line("-14,1 8,1", 5) | line("7,1 26,-2~ 30,12", 3.4), PAPER)
    art.dome(disc(31, 15, 4), BRASS)


def razor_wire(art: Relief) -> None:
    art.add(rect(-42, -38, -33, 42, 2).mirrored(), painted("#4c7cd0"), bevel=3)
    blade = shape("-9,-6 0,-2.5 9,-6 5,0 9,6 0,2.5 -9,6 -5,0")
    for x in (-16, 0, 16):
        art.dome(disc(x, 0, 21, 32) - disc(x, 0, 16.5, 27.5), CHROME)
    for x, y, turn in (
        (-18, -30, -10),
        (4, -30, 15),
        (26, -23, 50),
        (-34, 6, 85),
        (3, 2, 90),
        (33, 10, 105),
        (-14, 30, 0),
        (14, 30, 0),
    ):
        art.facet(blade.at(x, y, turn), WHITE)
    drop(art, 22, 39, 0.22, BLOOD)


def riposte(art: Relief) -> None:
    buckler = art.at(-6, -4)
    buckler.add(disc(0, 0, 34), CHROME, bevel=3)
    buckler.add(disc(0, 0, 28), BLUE, bevel=6)
    buckler.dome(disc(0, -22, 2).around(8), CHROME)
    art = art.at(0, 0, turn=45)
    art.facet(shape("0,-59 5,-46 5,26 -5,26 -5,-46"), WHITE)
    art.dome(line("0,28 0,46", 7), WALNUT)
    art.dome(line("-16,25 12,25 20,40~ 0,49", 4) | disc(0, 49, 5) | shape("-13,26 0,10~ 13,26"), TREASURE)
    sparkle(art, 0, -33, 0.46)


def sandbags(art: Relief) -> None:
    bag = shape("-21,-10 0,-15~ 21,-10 24,0~ 21,11 0,15~ -21,11 -24,0~") | shape("20,0 26,-7 26,6")
    for x, y, turn in ((-21, 28, 180), (20, 28, 0), (-19, 4, 176), (19, 3, -4), (0, -21, -3)):
        art.add(bag.at(x, y, turn, 0.95), Finish("#d0b47c", gloss=0.1, grime=0.13), bevel=9)
        art.paint(rect(-3, -12, 3, 12).at(x, y, turn), "#3868c8", 0.85)
        art.paint(line("18,-7 18,7", 1.6).at(x, y, turn), "#5c4420")


def cornered_rat(art: Relief) -> None:
    pink, fur = enamel("#f0a0a8"), Finish("#8898b8", gloss=0.2, grime=0.12)
    for side in (-1, 1):
        art.add(disc(side * 27, -26, 16), fur, bevel=4)
        art.sink(disc(side * 27, -25, 10.5), pink, shadow=0.3)
    art.sink(disc(0, 28, 11, 14), Finish("#601420"))
    art.add(rect(0.4, 24, 6, 40, 1.5).mirrored(), enamel("#fff0b0"), bevel=1.2)
    art.dome(shape("0,-27 24,-27~ 30,0 22,12~ 11,26 -11,26 -22,12~ -30,0 -24,-27~"), fur)
    art.sink(shape("5,1 22,-11 21,3~ 12,4").mirrored())
    art.glow(shape("9,1 19,-6 17,2").mirrored(), "#ff2a1a", spread=1.5)
    art.add((line("12,17 43,9", 1.8, 1) | line("12,20 42,24", 1.8, 1)).mirrored(), WHITE, bevel=1, shadow=0.2)
    art.dome(shape("-8,16 0,12~ 8,16 0,26"), pink)


def bunker(art: Relief) -> None:
    concrete = Finish("#9ca8bc", gloss=0.15, grime=0.14)
    art.add(shape("2,-43 26,-36 2,-28"), BLUE)
    art.add(line("1,-43 1,-18", 3), CHROME)
    art.column(shape("-35,-4 35,-4 41,34 -41,34"), concrete)
    art.dome(shape("-41,0 -38,-22~ 0,-22 38,-22~ 41,0"), concrete)
    art.paint(rect(-40, -7, 40, -2), "#3868c8")
    art.sink(rect(-26, 6, 26, 18, 2))
    art.glow(disc(9, 12, 4, 2.2).mirrored(), "#ffc42a", spread=1.5)
    for x in (-32, -11, 11, 32):
        art.dome(rect(x - 11.5, 27, x + 11.5, 40, 6), Finish("#c4a870", gloss=0.1))


WARES = (scrap_plating, smoke_pouch, razor_wire, riposte, sandbags, cornered_rat, bunker)
