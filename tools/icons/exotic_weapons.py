"""Weapons that fire beams, stars and vortices."""

from tools.icons.energy_weapons import CERAMIC
from tools.icons.finishes import BRASS, CHROME, COPPER, GUNMETAL, IRON, RUBBER, STEEL, enamel, painted
from tools.icons.gun_parts import draw_weapons, frame_stock, grip, rail, screws, stock
from tools.icons.outlines import arc, chamfered, disc, hoop, line, rect, shape, star
from tools.icons.relief import Pictures, Relief


def pictures() -> Pictures:
    return draw_weapons([laser, prism, star_cannon, vortex_gun])


def laser(art: Relief) -> None:
    grip(art, 72, 70)
    art.tube(rect(130, 48, 190, 64), IRON)
    art.glow(line("134,56 252,56", 5, 4), "#ff2a2a", spread=4)
    for index in range(4):
        art.tube(rect(143, 36 + index * 2.5, 149, 76 - index * 2.5, 2).at(index * 11), CHROME)
    art.tube(shape("186,44 198,44 208,51 208,61 198,68 186,68"), GUNMETAL)
    art.add(shape("56,38 44,18 58,18 88,36"), painted("#c8281f"), bevel=3)
    art.add(shape("8,46 44,44 56,33 122,33 140,43 140,69 128,75 46,73 20,84 8,84"), CERAMIC, bevel=5)
    art.paint(shape("24,40 38,40 32,86 18,86") | rect(44, 65, 140, 69), "#c8281f")
    art.add(rect(4, 44, 11, 86, 3), RUBBER)
    art.sink(rect(66, 42, 128, 60, 8))
    art.facet(shape("71,51 78,45 116,45 123,51 116,57 78,57"), enamel("#ff2a3a"))
    art.glow(line("80,51 114,51", 2.4) | star(4, 17, 4).at(212, 56), "#ff4a3a", spread=2.5)
    screws(art, "54,52")


def prism(art: Relief) -> None:
    frame_stock(art, 54, 50, STEEL)
    grip(art, 82, 74)
    for turn, colour in ((-27, "#ff3a5a"), (0, "#4dff6c"), (27, "#4d8cff")):
        art.glow(line("10,0 70,0", 3, 8).at(176, 61, turn), colour, spread=3)
    art.tube(rect(120, 52, 156, 70), BRASS)
    art.add(line("116,46 132,18 166,18", 6) | line("116,76 132,102 166,102", 6), GUNMETAL, bevel=3)
    art.add(shape("48,48 60,39 116,39 130,50 130,72 120,78 48,76"), painted("#41466e"), bevel=4)
    rail(art, 66, 39, 6)
    art.sink(rect(62, 50, 120, 66, 7))
    for x, colour in ((74, "#ff3a5a"), (91, "#4dff6c"), (108, "#4d8cff")):
        art.glow(disc(x, 58, 5), colour, spread=2)
    art.facet(shape("168,18 204,96 134,96"), enamel("#c4ecff"))
    art.paint(shape("168,18 204,96 169,74"), "#c89cff", 0.55)
    art.add(rect(130, 94, 208, 104, 3) | disc(168, 19, 7), BRASS, bevel=3)
    art.glow(line("146,61 184,61", 2.4), "#ffffff", spread=2)


def star_cannon(art: Relief) -> None:
    grip(art, 58, 80)
    art.add(line("44,38 52,18 98,18 106,34", 6), STEEL, bevel=3)
    art.tube(rect(6, 46, 34, 80, 6), GUNMETAL)
    art.tube(shape("116,40 150,32 168,44 168,82 150,94 116,86"), GUNMETAL)
    art.glow(rect(135, 44, 139, 82, 2).repeated(3, 9), "#ffc83c", spread=2)
    art.add(shape("22,44 36,32 114,32 128,42 128,84 114,92 96,92 88,84 22,84"), painted("#27408f"), bevel=6)
    art.facet(star(5, 17, 7).at(50, 59), BRASS)
    art.sink(rect(74, 46, 120, 72, 4))
    for index in range(5):
        art.glow(rect(79, 64 - index * 3.4, 84, 68).at(index * 8), "#ffc83c", spread=1.5)
    art.glow(star(8, 43, 24, 33, 24).at(207, 63), "#ff8a1e", spread=4)
    art.glow(disc(207, 63, 25), "#ffd84a", spread=4)
    art.add((arc(49, 186, 292, 15, 4) | arc(49, 174, 68, 15, 4)).at(207, 63), CHROME, bevel=4)
    screws(art, "161,51 161,75", 3.2)


def vortex_gun(art: Relief) -> None:
    stock(art, 62, 48, GUNMETAL)
    grip(art, 88, 74)
    art.tube(shape("124,50 164,38 164,88 124,76"), COPPER)
    art.sink(line("139,50 139,76", 1.3).repeated(4, 5), IRON)
    art.add(chamfered(56, 40, 134, 78, 8), painted("#4b3a78"), bevel=5)
    art.add(line("80,40 96,14~ 130,22~ 166,30", 5), RUBBER, bevel=2.5)
    art.sink(rect(68, 50, 124, 68, 8))
    art.glow(line("82,54 76,59 82,64", 2.4).repeated(4, 11), "#b07cff", spread=2)
    art.add(disc(200, 63, 50), STEEL, bevel=4)
    art.sink(disc(200, 63, 42), enamel("#1a0a38"))
    art.glow(line("7,0 14,-20~ -10,-30~ -34,-14", 5, 1).around(5).at(200, 63), "#a060ff", spread=3)
    art.sink(disc(200, 63, 7))
    art.glow(hoop(200, 63, 8, 1.8), "#e6d0ff", spread=1)
    art.add(shape("-9,-54 9,-54 6,-38 -6,-38").around(4, 45).at(200, 63), painted("#6c4fb0"), bevel=3)
