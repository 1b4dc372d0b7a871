"""Weapons that are swung by hand."""

from tools.icons.finishes import BRASS, CHROME, GUNMETAL, IRON, OAK, RUBBER, STEEL, WALNUT, WHITE, painted
from tools.icons.gun_parts import draw_weapons, screws
from tools.icons.outlines import chamfered, disc, line, rect, shape
from tools.icons.relief import Pictures, Relief

GORE = "#a5120e"


def pictures() -> Pictures:
    return draw_weapons([machete, chainsaw, sledgehammer])


def machete(art: Relief) -> None:
    blade = shape("76,54 160,46~ 214,30 250,24 246,76~ 196,82 150,84~ 100,78 96,82 76,82")
    art.facet(blade | shape("100,53 105,44 110,52").repeated(5, 10, -1.35), CHROME, bevel=7)
    art.add(shape("76,55 160,47~ 214,31 236,27 228,62~ 190,67 140,70~ 76,70"), GUNMETAL, bevel=2, shadow=0.2)
    art.sink(line("98,62 150,59~ 192,50", 3.4, 2) | disc(216, 42, 3.6))
    stains = disc(226, 70, 26, 14) | line("196,80 200,64", 7, 3) | line("178,84 181,72", 6, 3) | disc(166, 76, 2.5)
    art.paint(blade & stains, GORE, 0.9, softness=0.6)
    art.add(shape("76,55 36,56~ 12,66 4,72~ 8,88 12,100~ 24,96 26,82~ 40,81 48,85~ 56,80 66,85~ 76,81"), WALNUT, 7)
    art.add(rect(72, 46, 81, 92, 4), BRASS, bevel=3)
    screws(art, "20,77 40,69 60,68", 3)


def chainsaw(art: Relief) -> None:
    teeth = shape("0,0 9,-8 10,0").repeated(9, 12.5)
    nose = shape("-5,-16 4,-24 5,-16").around(9).at(226, 71) & rect(226, 40, 256, 100)
    art.facet(teeth.at(114, 55) | teeth.at(226, 87, turn=180) | nose, CHROME)
    art.add(rect(100, 53, 244, 89, 18), IRON)
    art.add(rect(100, 58, 239, 84, 13), STEEL, bevel=2)
    art.sink(line("146,71 200,71", 5))
    art.paint(disc(236, 80, 26, 17) | line("196,88 204,76", 7, 3), GORE, 0.85, softness=1)
    art.add(line("52,48 22,52~ 11,80 8,98~ 26,98 50,98", 10), RUBBER, bevel=4)
    art.add(line("116,52 120,34~ 132,22", 7), IRON, bevel=3)
    art.add(shape("42,54 56,36 104,36 124,52 124,92 112,104 42,104"), painted("#e2451f"), bevel=6)
    art.add(shape("50,46 58,31 98,31 108,46"), WHITE, bevel=4)
    art.add(disc(72, 75, 21), GUNMETAL, bevel=3)
    art.sink(line("0,9 5,15", 3).around(10).at(72, 75))
    art.dome(disc(72, 75, 5.5), CHROME)
    art.add(line("106,102 104,50 102,14~ 76,16", 7.5), RUBBER, bevel=3.5)
    screws(art, "226,71 117,64 117,82 49,97", 2.8)


def sledgehammer(art: Relief) -> None:
    art.tube(shape("10,56 200,57 200,72 10,73"), OAK)
    art.tube(rect(14, 53, 86, 76, 3), painted("#b02a20"))
    art.sink(line("24,55 19,74", 1.5).repeated(7, 9), IRON)
    art.tube(rect(6, 50, 17, 79, 4) | rect(84, 52, 91, 77, 2), STEEL)
    art.tube(shape("152,55 184,50 184,79 152,74") | rect(236, 54, 247, 75, 3), GUNMETAL)
    art.facet(chamfered(182, 22, 238, 106, 5), GUNMETAL, bevel=6)
    art.add(rect(181, 47, 239, 81, 2), painted("#e8b021"), bevel=2.5)
    art.paint(line("186,44 170,84", 8).repeated(5, 17) & rect(181, 47, 239, 81), "#1c1c1e")
    art.facet(chamfered(176, 7, 244, 32, 6).repeated(2, 0, 89), STEEL, bevel=6)
    art.paint(disc(226, 120, 22, 13) | line("204,118 204,104", 6, 3), GORE, 0.85, softness=1)
    screws(art, "193,39 227,39 193,89 227,89 164,64", 2.6)
