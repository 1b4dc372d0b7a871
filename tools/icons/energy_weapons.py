"""Weapons that fire flame, frost, plasma, lightning, force and rockets."""

from tools.icons.finishes import (
    BRASS,
    CHROME,
    COPPER,
    GUNMETAL,
    IRON,
    RED,
    RUBBER,
    STEEL,
    WALNUT,
    WHITE,
    Finish,
    enamel,
    painted,
)
from tools.icons.gun_parts import draw_weapons, foregrip, frame_stock, grip, rail, scope, screws, stock
from tools.icons.outlines import arc, chamfered, disc, hoop, line, rect, shape
from tools.icons.relief import Pictures, Relief
from tools.icons.symbols import FLAME, SNOWFLAKE, TREFOIL

CERAMIC = Finish("#d5dbe0", gloss=0.6, grime=0.04)


def pictures() -> Pictures:
    beams = [railgun, flamethrower, cryo_sprayer, plasma_rifle, plasma_fan, plasma_cannon, arc_rifle, storm_coil]
    return draw_weapons([*beams, rocket_launcher, seeker, swarm_pod, repulsor])


def railgun(art: Relief) -> None:
    frame_stock(art, 54, 48, CERAMIC)
    grip(art, 82, 70)
    art.glow(line("130,57 244,57", 6, 2), "#3fd0ff", spread=4)
    art.add(shape("120,41 232,43 252,52 120,52") | shape("120,62 252,62 232,71 120,73"), STEEL, bevel=3)
    art.add(chamfered(152, 37, 162, 77, 3).repeated(3, 25), COPPER, bevel=3)
    art.add(shape("48,47 60,40 128,38 142,46 142,70 128,80 112,80 106,72 48,72"), CERAMIC, bevel=3.5)
    art.paint(shape("62,38 74,38 62,74 50,74"), "#2569b8")
    art.sink(chamfered(80, 49, 132, 63, 3))
    art.glow(rect(85, 53, 91, 59).repeated(5, 9), "#3fd0ff", spread=2)
    scope(art, 98, 39, "#3fd0ff")


def flamethrower(art: Relief) -> None:
    frame_stock(art, 54, 36, STEEL)
    art.add(line("160,88 186,92~ 184,60", 5), RUBBER, bevel=2.5)
    art.add(line("176,58 180,70~ 196,69 220,69 226,62", 3.5), COPPER)
    grip(art, 72, 56)
    art.tube(rect(46, 35, 170, 57, 3), GUNMETAL)
    art.tube(rect(150, 32, 212, 60, 2), BRASS)
    art.sink(disc(159, 40, 2.6).repeated(5, 11).repeated(2, 0, 13) | disc(164, 46.5, 2.6).repeated(4, 11))
    art.tube(shape("212,38 230,31 230,61 212,54"), GUNMETAL)
    art.tube(rect(98, 64, 168, 102, 15), painted("#d5301f"))
    art.add(rect(108, 54, 114, 103).repeated(2, 43), STEEL)
    art.paint(FLAME.at(133, 83, scale=0.45), "#ffd75e")
    art.add(rect(95, 26, 101, 37) | disc(98, 23, 11), BRASS, bevel=2.5)
    art.sink(disc(98, 23, 7.5), WHITE, shadow=0.2)
    art.paint(line("98,24 103,19", 2), "#c4231c")
    art.glow(FLAME.at(241, 46, turn=80, scale=0.38), "#ff7a14")


def cryo_sprayer(art: Relief) -> None:
    stock(art, 64, 56, CERAMIC)
    grip(art, 90, 76)
    foregrip(art, 150, 78)
    art.add(line("150,31 184,26~ 182,58", 5), enamel("#3b78c4"), bevel=2.5)
    art.tube(shape("170,60 204,60 236,44 236,90 204,74 170,74"), CHROME)
    art.tube(rect(184, 53, 188, 81, 1).repeated(3, 8), STEEL)
    art.add(shape("58,54 164,52 178,60 178,74 166,80 58,79"), painted("#8fcbe8"), bevel=4)
    art.add(rect(88, 42, 96, 56).repeated(2, 44), GUNMETAL)
    art.tube(rect(72, 15, 156, 47, 12), enamel("#3b9be0"))
    art.tube(rect(82, 13, 89, 49, 1).repeated(2, 57), CHROME)
    art.paint(SNOWFLAKE.at(114, 31, scale=0.46), "#ffffff")
    art.sink(line("104,66 158,66", 8))
    art.glow(line("105,66 144,66", 4) | disc(239, 67, 4.5, 23), "#9eeaff")
    art.facet(shape("0,0 7,0 3,15").repeated(3, 9, 4.3).at(209, 76), enamel("#d8f4ff"))
    screws(art, "68,66 88,66")


def plasma_rifle(art: Relief) -> None:
    grip(art, 86, 68)
    art.tube(rect(200, 45, 240, 61, 2), GUNMETAL)
    art.glow(rect(238, 46, 246, 60, 3), "#4dff8c")
    shell = shape("8,42 50,42 70,26~ 112,26 180,26~ 232,42 196,46 196,60 226,64 190,80~ 130,78 112,70 54,70 20,88 8,86")
    art.add(shell, painted("#43945a"), bevel=6)
    art.add(rect(4, 40, 12, 88, 3), RUBBER)
    art.add(shape("66,36 78,22~ 110,19 150,22 160,31 110,29~"), CERAMIC, bevel=3)
    art.sink(rect(104, 41, 192, 65, 11))
    art.glow(rect(109, 46, 187, 60, 7), "#4dff8c", spread=4)
    art.add(rect(122, 40, 127, 66, 1).repeated(4, 15.5), STEEL)
    art.sink(line("26,52 21,72", 3).repeated(3, 9, -1) | hoop(80, 53, 9, 2))
    art.glow(disc(80, 53, 4.5), "#4dff8c", spread=2)


def plasma_fan(art: Relief) -> None:
    frame_stock(art, 62, 48, GUNMETAL)
    grip(art, 96, 74)
    for turn in (-25, 25, 0):
        art.dome(rect(20, -7, 82, 7, 2).at(148, 60, turn), STEEL)
        art.add(rect(68, -10, 88, 10, 3).at(148, 60, turn), painted("#3d6fae"), bevel=4)
        art.glow((disc(92, 0, 5, 7) | line("44,0 62,0", 3)).at(148, 60, turn), "#59a6ff")
    art.add(shape("56,46 70,38 138,38 172,28 192,60~ 172,92 138,78 56,78"), painted("#3d6fae"), bevel=5)
    rail(art, 78, 38, 7)
    art.sink(line("76,50 72,67", 3.5).repeated(4, 10))
    art.add(disc(148, 59, 19), CHROME, bevel=3)
    art.sink(disc(148, 59, 14))
    art.glow(disc(148, 59, 10.5), "#59a6ff", spread=4)


def plasma_cannon(art: Relief) -> None:
    grip(art, 60, 78)
    art.tube(rect(8, 42, 40, 78, 6), GUNMETAL)
    art.tube(rect(160, 38, 226, 82, 3), GUNMETAL)
    art.glow(disc(229, 60, 13, 17), "#40ffc8", spread=4)
    claw = shape("160,-36 214,-38 250,-22 246,-16 212,-24 160,-22")
    art.add((claw | claw.flipped().at(turn=180)).at(0, 60), STEEL, bevel=3)
    art.add(shape("28,40 44,28 92,26 108,14 160,14 180,32 180,88 160,106 108,106 92,82 28,82"), painted("#2f6f78"), 6)
    art.add(disc(134, 60, 35), STEEL, bevel=4)
    art.sink(disc(134, 60, 28))
    art.glow(disc(134, 60, 23) | rect(189, 45, 193, 75, 2).repeated(3, 9), "#40ffc8", spread=4)
    art.add(rect(-3.5, 17, 3.5, 36, 1).around(4, 45).at(134, 60), GUNMETAL)
    art.sink(disc(64, 54, 17), enamel("#e8c030"), shadow=0.25)
    art.paint(TREFOIL.at(64, 54, scale=0.52), "#16161a")
    screws(art, "38,46 38,73 90,36 90,73")


def arc_rifle(art: Relief) -> None:
    stock(art, 63, 48, WALNUT)
    grip(art, 90, 70, WALNUT)
    art.tube(rect(130, 53, 212, 65), STEEL)
    art.add(line("244,37 214,34~ 206,59 214,84~ 244,81", 6), CHROME, bevel=3)
    art.dome(disc(244, 37, 5.5).repeated(2, 0, 44), BRASS)
    for x in range(144, 196, 6):
        art.tube(rect(x, 45, x + 5.5, 73, 2.5), COPPER)
    art.add(line("110,34 140,14~ 150,46", 3.5), RED)
    art.add(chamfered(58, 43, 142, 73, 5), painted("#7d8794"), bevel=3.5)
    art.tube(rect(76, 28, 116, 44, 4), BRASS)
    art.sink(rect(72, 50, 130, 66, 3))
    art.glow(line("77,58 86,54 92,62 101,53 108,62 116,55 125,58", 2.2), "#7cc4ff", spread=2)
    art.glow(line("244,42 236,52 248,57 237,66 244,76", 3) | line("214,59 224,54 229,62 238,57", 2.4), "#7cc4ff")


def storm_coil(art: Relief) -> None:
    grip(art, 58, 78)
    art.add(line("40,40 46,20 86,20 92,40", 5.5), STEEL, bevel=3)
    art.tube(shape("100,44 214,55 214,67 100,78"), COPPER)
    art.sink(line("112,48 112,74", 1).repeated(11, 4), WALNUT)
    for x, radius in ((126, 45), (156, 36), (184, 27)):
        art.dome(rect(x - 7, 61 - radius, x + 7, 61 + radius, 7), CHROME)
    art.add(shape("10,48 22,37 98,37 110,46 110,76 98,84 22,84 10,74"), painted("#d1a52c"), bevel=4)
    art.sink(rect(26, 46, 94, 74, 4))
    art.glow(rect(33, 51, 42, 69, 4).repeated(4, 15), "#c9a0ff", spread=2.5)
    art.dome(disc(219, 61, 17), CHROME)
    sparks = line("128,14 142,24 146,14 158,24 170,22 172,34 186,32 200,30 202,44 214,44", 2.4)
    sparks |= line("130,106 142,96 150,106 160,96 174,98 186,88 198,92 202,78 214,78", 2.4)
    art.glow(
        sparks | line("232,50 240,44 239,36 248,30", 2.6, 1) | line("236,64 244,70 242,78 250,86", 2.6, 1), "#c9a0ff"
    )


def rocket_launcher(art: Relief) -> None:
    grip(art, 100, 67, WALNUT)
    foregrip(art, 146, 68, WALNUT)
    art.add(shape("160,50 162,32 167,32 168,50") | rect(104, 34, 112, 50), GUNMETAL)
    art.tube(rect(92, 25, 126, 37, 3), GUNMETAL)
    art.tube(shape("5,38 34,48 180,48 180,68 34,68 5,78"), STEEL)
    art.tube(rect(44, 44, 122, 72, 5), WALNUT)
    art.tube(rect(42, 43, 48, 73, 1).repeated(3, 37) | rect(168, 45, 178, 71, 1), GUNMETAL)
    art.tube(
        shape("178,51 186,51 202,37 216,37 244,53 251,55 251,61 244,63 216,79 202,79 186,65 178,65"), painted("#74913f")
    )
    art.paint(rect(206, 34, 212, 82), "#f0c83a")
    art.paint(rect(234, 40, 254, 76), "#d8301f")


def seeker(art: Relief) -> None:
    grip(art, 104, 78)
    art.add(rect(150, 76, 172, 104, 3), GUNMETAL, bevel=3)
    art.add(shape("36,76 66,76 62,96 52,86~ 40,92"), RUBBER, bevel=3)
    art.add(line("100,30 82,9", 2.4), CHROME, bevel=1)
    art.tube(shape("212,51 228,51 244,54~ 251,64 244,74~ 228,77 212,77"), RED)
    art.tube(rect(16, 48, 206, 80), CERAMIC)
    art.paint(shape("44,46 56,46 68,64 56,82 44,82 56,64").repeated(2, 19), "#d8301f")
    art.tube(chamfered(6, 43, 28, 85, 4) | chamfered(196, 43, 218, 85, 4), GUNMETAL)
    art.add(shape("96,30 106,18 160,18 172,26 172,54 160,62 96,62"), GUNMETAL, bevel=3)
    art.sink(rect(108, 25, 160, 55, 3), enamel("#3a0c0a"))
    art.glow((hoop(0, 0, 9, 1.8) | line("0,5 0,13", 1.8).around(4)).at(134, 40) | disc(82, 9, 2.6), "#ff3a2a", spread=2)
    art.dome(disc(175, 38, 4, 9), RED)


def swarm_pod(art: Relief) -> None:
    frame_stock(art, 60, 46, GUNMETAL)
    grip(art, 92, 76)
    for row, y in enumerate((25, 45, 65, 85)):
        art.tube(shape("0,-8 34,-8 48,-6~ 54,0 48,6~ 34,8 0,8").at(194 - row * 5, y), WHITE)
        art.paint(rect(32, -9, 56, 9).at(194 - row * 5, y), "#f0621c")
    art.add(shape("56,42 66,34 112,34 112,78 56,78"), GUNMETAL, bevel=3)
    pod = shape("102,24 114,12 212,12 192,98 128,98 102,76")
    art.add(pod, painted("#8a8f4a"), bevel=4)
    art.sink(line("124,35 186,35", 1.6).repeated(3, -2, 20), IRON)
    art.add(shape("202,10 216,10 195,100 181,100"), GUNMETAL, bevel=2.5)
    art.paint(shape("130,18 140,18 146,25 140,31 130,31 136,25").repeated(3, 17), "#f0d040")
    art.glow(disc(70, 50, 3).repeated(4, 8.5), "#ff9a2a", spread=1.5)
    screws(art, "113,30 113,70 134,88 170,88 68,68")


def repulsor(art: Relief) -> None:
    grip(art, 72, 74)
    art.tube(rect(14, 48, 44, 76, 8), GUNMETAL)
    art.tube(rect(120, 50, 170, 74), IRON)
    art.glow(rect(136, 48, 140, 76, 2).repeated(2, 13), "#4dffd8", spread=2.5)
    art.tube(rect(128, 41, 135, 83, 2).repeated(3, 13), STEEL)
    art.tube(shape("160,50 186,44~ 200,14 206,14 206,110 200,110 186,80~ 160,74"), CHROME)
    art.tube(rect(199, 10, 209, 114, 4), painted("#1fa8a0"))
    art.add(shape("32,46 44,30~ 76,30 112,32 128,42 128,80 44,80 32,78~"), painted("#1fa8a0"), bevel=8)
    art.sink(disc(92, 55, 16) | line("48,49 66,49", 3).repeated(3, 0, 8))
    art.glow(hoop(92, 55, 10, 3) | disc(92, 55, 3.5), "#4dffd8", spread=2)
    for radius in (32, 46, 60):
        art.glow(arc(radius, -38, 38, 4).at(186, 62), "#4dffd8", spread=2.5)
