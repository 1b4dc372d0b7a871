"""Weapons that poison."""

from tools.icons.emblem_parts import TOXIC
from tools.icons.finishes import BRASS, CHROME, GUNMETAL, RED, RUBBER, STEEL, enamel, painted
from tools.icons.gun_parts import draw_weapons, foregrip, frame_stock, grip, screws
from tools.icons.outlines import chamfered, disc, line, rect, shape
from tools.icons.relief import Pictures, Relief
from tools.icons.symbols import DROP, SKULL, SKULL_HOLES


def pictures() -> Pictures:
    return draw_weapons([dart_gun, acid_sprayer])


def dart_gun(art: Relief) -> None:
    grip(art, 72, 72)
    art.tube(rect(84, 74, 150, 88, 7).at(18), CHROME)
    art.tube(rect(140, 54, 194, 66), STEEL)
    art.tube(rect(184, 50, 196, 70, 2), BRASS)
    for x in (78, 98, 118):
        art.add(shape("0,14 -8,0 0,3 8,0").at(x, 8), RED)
        art.add(rect(x - 5, 20, x + 5, 50, 3), TOXIC, bevel=4)
        art.add(rect(x - 6, 19, x + 6, 24, 1), CHROME)
    art.add(shape("22,52 34,44 146,44 160,52 160,72 150,76 28,76"), painted("#5c4a86"), bevel=4)
    art.sink(rect(70, 53, 140, 66, 6))
    art.glow(line("77,59.5 122,59.5", 6), "#8cff3a", spread=2)
    art.add(shape("214,60 198,49 203,60 198,71"), RED)
    art.tube(rect(234, 58.5, 254, 61.5), CHROME)
    art.tube(rect(210, 55, 238, 65, 4), TOXIC)
    art.dome(DROP.at(247, 75, scale=0.26), TOXIC)
    screws(art, "38,54 38,68 150,60")


def acid_sprayer(art: Relief) -> None:
    frame_stock(art, 54, 58, STEEL)
    grip(art, 80, 78)
    foregrip(art, 150, 78)
    art.add(line("136,28 176,16~ 172,60", 6), RUBBER, bevel=3)
    art.tube(rect(160, 62, 208, 74), BRASS)
    art.tube(shape("200,60 218,54 224,54 224,82 218,82 200,76"), GUNMETAL)
    art.add(disc(112, 36, 31), CHROME, bevel=3)
    art.dome(disc(112, 36, 27), enamel("#3c5a38"))
    art.paint(disc(112, 36, 27) & rect(80, 20, 144, 70), "#9cf02a")
    art.paint((SKULL - SKULL_HOLES).at(112, 38, scale=0.5), "#14200c")
    art.add(chamfered(48, 56, 180, 81, 5), painted("#d8c028"), bevel=4)
    art.paint(line("146,52 134,86", 6).repeated(3, 14) & rect(132, 56, 178, 82), "#1c1c1e")
    art.sink(line("74,68 118,68", 4))
    spray = line("228,68 250,68", 7, 2) | line("228,60 246,46", 5, 2) | line("228,76 246,90", 5, 2)
    art.glow(spray | DROP.at(220, 97, scale=0.3), "#7cf01e", spread=2.5)
    screws(art, "58,63 58,75")
