"""Weapons that launch arrows, spears and machines."""

from tools.icons.emblem_parts import mine, turret
from tools.icons.finishes import BRASS, CHROME, GUNMETAL, IRON, RUBBER, STEEL, WALNUT, Finish, enamel, painted
from tools.icons.gun_parts import draw_weapons, foregrip, frame_stock, grip, screws
from tools.icons.outlines import chamfered, disc, hoop, line, rect, shape
from tools.icons.relief import Pictures, Relief

ROPE = Finish("#d8c08a", gloss=0.2, grime=0.12)


def pictures() -> Pictures:
    return draw_weapons([longbow, mine_layer, harpoon, turret_thrower])


def longbow(art: Relief) -> None:
    art.glow(line("104,9 34,64 104,119", 1.8), "#7dffb0", spread=1.5)
    art.add(line("112,18 112,110", 1.8), STEEL, bevel=1)
    art.add(line("160,36 146,14~ 108,15", 14, 8) | line("160,92 146,114~ 108,113", 14, 8), painted("#2f9a6a"), 4)
    art.add(disc(106, 17, 12).repeated(2, 0, 94), CHROME, bevel=3)
    art.sink(disc(0, 6.5, 2.6).around(4).at(106, 17).repeated(2, 0, 94))
    art.tube(rect(168, 82, 204, 87) | rect(198, 78, 214, 91, 3), GUNMETAL)
    riser = shape("148,28 168,26 180,46 174,64 180,82 168,102 148,100 160,80 154,64 160,48")
    art.add(riser - shape("159,34 165,33 172,46 167,48") - shape("159,94 165,95 172,82 167,80"), GUNMETAL, bevel=3)
    art.add(rect(154, 66, 173, 82, 5), RUBBER, bevel=4)
    art.add(line("176,44 192,42", 3) | hoop(198, 41, 6, 2.6), STEEL)
    art.add(shape("26,64 14,48 44,50 62,64 44,78 14,80"), enamel("#f06a1c"), bevel=2.5)
    art.tube(rect(22, 61, 222, 67, 2), CHROME)
    art.facet(shape("210,49 252,64 210,79 218,64"), CHROME)
    art.glow(line("222,64 238,64", 3, 1) | disc(198, 41, 2), "#4dff8c", spread=2)


def mine_layer(art: Relief) -> None:
    frame_stock(art, 54, 54, GUNMETAL)
    grip(art, 80, 78)
    art.add(rect(84, 12, 142, 54, 4), GUNMETAL, bevel=3)
    art.sink(rect(90, 17, 136, 52, 2))
    for y in (19, 30, 41):
        art.tube(rect(92, y, 134, y + 9, 4), painted("#8a9450"))
        art.glow(disc(113, y + 4.5, 2.2), "#ff3a2a", spread=1.2)
    art.add(shape("48,52 150,50 178,56 186,90 150,86 138,82 48,82"), painted("#9a7a48"), bevel=4)
    art.paint(line("156,46 146,90", 6).repeated(3, 13) & rect(146, 46, 186, 92), "#1c1c1e")
    art.add(shape("172,50 184,50 194,94 182,94"), STEEL, bevel=3)
    art.sink(line("66,62 130,62", 3) | line("104,72 130,72", 3))
    mine(art, 219, 84, 1.1)
    screws(art, "58,72 92,72")


def harpoon(art: Relief) -> None:
    art.tube(rect(60, 43, 222, 49), CHROME)
    art.facet(shape("253,46 212,24 220,41 198,32 204,46 198,60 220,51 212,68"), CHROME)
    grip(art, 70, 68, WALNUT)
    art.add(shape("6,52 52,50 176,52 182,58 176,66 52,72 22,84 6,84"), WALNUT, bevel=5)
    art.tube(rect(44, 36, 122, 58, 8), painted("#2a7fae"))
    art.add(rect(56, 34, 62, 73, 1).repeated(2, 46) | rect(164, 39, 173, 68, 2), BRASS, bevel=2)
    art.add(line("134,104 170,112~ 196,96~ 176,76~ 190,50", 3.4) | hoop(190, 47, 4, 3), ROPE)
    art.add(disc(132, 85, 25), BRASS, bevel=3)
    art.sink(disc(132, 85, 21), IRON)
    for radius in (18.5, 14, 9.5):
        art.dome(hoop(132, 85, radius, 4), ROPE)
    art.add(line("132,85 146,97", 4) | disc(132, 85, 5.5) | disc(146, 97, 4), STEEL, bevel=2.5)
    screws(art, "16,62 16,74")


def turret_thrower(art: Relief) -> None:
    grip(art, 56, 80)
    foregrip(art, 122, 84)
    art.tube(rect(6, 54, 30, 84, 5), GUNMETAL)
    art.add(line("40,48 36,18", 2.6), CHROME, bevel=1)
    art.tube(rect(126, 62, 170, 78), CHROME)
    art.tube(rect(140, 56, 144, 84, 2).repeated(3, 7), STEEL)
    art.add(line("166,52 166,92 180,109 244,109 250,100", 8), GUNMETAL, bevel=3)
    art.add(chamfered(22, 46, 136, 88, 8), painted("#3f88b8"), bevel=5)
    art.add(chamfered(58, 28, 112, 66, 5), GUNMETAL, bevel=3)
    art.sink(rect(64, 34, 106, 60, 2), enamel("#0a2a1c"))
    art.glow(line("69,55 84,26~ 100,54", 2) | disc(100, 54, 3) | disc(36, 17, 3), "#6dff8a", spread=1.5)
    art.sink(line("34,58 34,76", 3).repeated(2, 9) | line("92,76 126,76", 3))
    turret(art, 205, 62, 1.38)
