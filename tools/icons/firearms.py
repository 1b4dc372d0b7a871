"""Weapons that fire metal: bullets, pellets, nails and blades."""

from tools.icons.finishes import (
    BRASS,
    CHROME,
    GOLD,
    GUNMETAL,
    IRON,
    OAK,
    RED,
    RUBBER,
    STEEL,
    WALNUT,
    painted,
)
from tools.icons.gun_parts import (
    draw_weapons,
    foregrip,
    frame_stock,
    grip,
    muzzle_brake,
    scope,
    screws,
    stock,
    trigger,
)
from tools.icons.outlines import chamfered, disc, hoop, line, rect, shape
from tools.icons.relief import Pictures, Relief
from tools.icons.symbols import SAW_BLADE


def pictures() -> Pictures:
    rifled = [pistol, magnum, smg, rifle, minigun, marksman]
    return draw_weapons([*rifled, shotgun, sawn_off, auto_shotgun, flak_cannon, nailgun, saw_launcher])


def pistol(art: Relief) -> None:
    art.tube(rect(190, 28, 203, 40), CHROME)
    art.add(shape("66,34 56,24 60,21 72,28") | rect(74, 17, 83, 25) | shape("183,25 186,17 191,17 191,25"), GUNMETAL)
    trigger(art, 110, 55, scale=1.3)
    art.add(rect(58, 106, 98, 116, 3).at(6, -6, turn=4), STEEL)
    art.add(shape("58,46 190,44 190,53 184,58 112,58 108,74~ 99,110 58,107 62,86~ 74,64 76,54~ 58,52"), GUNMETAL, 3)
    art.add(shape("80,61 105,61 94,103 65,101"), WALNUT, bevel=4)
    art.add(shape("70,23 195,23 198,27 198,46 65,46"), STEEL, bevel=3.5)
    art.sink(line("78,28 75,42", 1.8).repeated(6, 5) | line("178,32 176,42", 1.8).repeated(3, 5), IRON)
    art.sink(rect(120, 25, 146, 35, 2), BRASS)
    art.sink(line("112,41 166,41", 1.2) | rect(152, 52, 155, 57).repeated(4, 7))
    art.add(line("100,51 118,51", 4), CHROME)
    screws(art, "90,68 81,95")


def magnum(art: Relief) -> None:
    art.add(shape("78,42 62,32 54,22 60,20 70,28 84,28"), GUNMETAL)
    art.add(shape("216,26 230,15 235,15 235,26"), RED)
    trigger(art, 92, 68, scale=1.2)
    art.add(shape("76,26 140,22 140,58 128,72 84,72 66,66 60,50 74,44~"), CHROME, bevel=3)
    art.add(shape("140,42 232,42 222,58 140,58"), STEEL, bevel=4)
    art.add(rect(136, 22, 238, 32) - rect(148, 26, 162, 29).repeated(4, 21), STEEL)
    art.tube(rect(136, 31, 240, 47, 1.5), CHROME)
    art.sink(rect(88, 29, 131, 64, 3))
    art.tube(rect(90, 30, 129, 63, 3), BRASS)
    art.sink(rect(102, 35, 129, 40, 2.4).repeated(3, 0, 9.3), GUNMETAL)
    art.add(shape("60,50 74,56~ 84,72 70,76~ 70,92 71,113 50,117~ 32,110 32,72~"), OAK, bevel=7)
    art.dome(disc(55, 82, 4.5), BRASS)
    screws(art, "79,50 134,61")


def smg(art: Relief) -> None:
    art.add(line("72,38 30,38 26,38~ 26,44 26,70", 5.5) | line("28,62 72,52", 4.5), STEEL, bevel=2.5)
    art.add(rect(104, 80, 122, 121, 2), STEEL)
    art.sink(line("113,102 113,116", 3), BRASS)
    trigger(art, 125, 60)
    art.add(shape("98,58 128,58 126,98 99,98 102,74~"), RUBBER, bevel=4)
    art.tube(rect(176, 38, 196, 50), STEEL)
    art.tube(rect(190, 33, 236, 55, 3), GUNMETAL)
    art.sink(disc(199, 40, 2).repeated(4, 9) | disc(203, 48, 2).repeated(4, 9))
    art.add(shape("70,30 73,18 82,18 85,30").repeated(2, 94) | rect(120, 22, 134, 30, 3), STEEL)
    art.add(chamfered(66, 28, 182, 62, 4), painted("#587aa3"), bevel=3)
    art.sink(rect(112, 33, 140, 42, 2), BRASS)
    art.sink(line("74,38 104,38", 2.2) | line("148,38 174,38", 2.2), IRON)
    art.add(rect(148, 49, 183, 68, 4), RUBBER, bevel=3)
    art.sink(line("155,54 155,63", 1.6).repeated(4, 7))
    screws(art, "76,53 96,53 134,53")


def rifle(art: Relief) -> None:
    art.tube(rect(180, 47, 238, 54), STEEL)
    art.tube(rect(180, 37, 212, 43), GUNMETAL)
    art.add(shape("208,37 214,37 220,54 208,54") | shape("223,54 226,31 230,31 231,54"), GUNMETAL)
    muzzle_brake(art, 233, 50.5, 5.5)
    stock(art, 63, 44, OAK)
    art.add(shape("119,60 141,60 143,84~ 162,99 149,115 122,96~"), painted("#c4632c"), bevel=3)
    art.sink(line("127,68 129,90~ 149,107", 1.5) | line("135,68 137,86~ 154,101", 1.5), IRON)
    grip(art, 92, 63, WALNUT)
    art.add(shape("62,46 70,35 140,35 142,31 152,31 152,64 62,65"), GUNMETAL, bevel=3)
    art.sink(rect(108, 39, 138, 46, 2), CHROME)
    art.sink(line("66,49 148,49", 1))
    art.add(line("80,55 110,53", 4, 2.5), STEEL)
    art.tube(rect(152, 34, 190, 45, 4), OAK)
    art.add(shape("151,46 198,46 198,59 160,63 151,66"), OAK, bevel=4)
    art.sink(line("164,48 171,48", 2.4).repeated(2, 15))
    screws(art, "70,58 122,57 143,57", 1.8)


def minigun(art: Relief) -> None:
    art.add(line("62,42 68,20 112,20 118,42", 6), STEEL, bevel=3)
    art.tube(rect(74, 14, 106, 26, 3), RUBBER)
    art.add(line("34,48 12,44 10,78 34,74", 6.5), GUNMETAL, bevel=3)
    art.add(line("12,46 10,74", 11), RED, bevel=5)
    for top, finish in ((41, STEEL), (67, STEEL), (49, CHROME), (59, CHROME)):
        art.tube(rect(120, top, 250, top + 9), finish)
    art.tube(rect(160, 37, 169, 80, 2) | rect(196, 37, 205, 80, 2) | rect(226, 37, 243, 80, 2), GUNMETAL)
    art.tube(shape("104,34 128,34 140,40 140,77 128,83 104,83"), GUNMETAL)
    art.add(chamfered(28, 36, 110, 82, 7), painted("#a8322a"), bevel=4)
    art.sink(line("40,47 40,70", 3).repeated(3, 8) | line("114,47 128,47", 3).repeated(4, 0, 8))
    art.sink(rect(66, 52, 103, 66, 2))
    for index in range(7):
        x, y = 70 - index**2 * 0.45, 61 + index * 8.6
        art.tube(shape("0,-4 20,-4 24,-2.6 28,-2.6 34,0 28,2.6 24,2.6 20,4 0,4").at(x - 1, y), BRASS)
        art.add(rect(x + 6, y - 5, x + 10, y + 4), IRON, bevel=1)
    screws(art, "70,44 100,44")


def marksman(art: Relief) -> None:
    art.tube(shape("150,55 236,57 236,64 150,66"), STEEL)
    muzzle_brake(art, 232, 60.5, 7)
    art.add(line("178,72 196,104", 4) | line("190,105 202,105", 4) | line("176,72 168,103", 3.5), STEEL)
    art.add(rect(108, 72, 132, 93, 2), GUNMETAL)
    trigger(art, 82, 73, scale=0.85)
    art.tube(rect(76, 51, 156, 66, 3), GUNMETAL)
    body = shape("8,60 56,60 70,64 78,61 188,62 186,73 136,78 84,77 78,84~ 76,100 58,100 56,92 30,92 22,100 8,100")
    art.add(body - shape("38,72 62,70~ 60,78~ 54,84 38,84 32,78~"), painted("#7d9150"), bevel=4)
    art.paint(line("14,72 24,82", 9) | line("104,64 116,76", 9) | line("150,64 166,74", 8), "#46562f", 0.8)
    art.add(rect(4, 58, 11, 102, 3) | rect(20, 53, 52, 63, 4), RUBBER, bevel=2.5)
    art.sink(line("144,68 151,68", 2.5).repeated(3, 13))
    art.dome(line("90,56 85,68", 3) | disc(85, 69, 4), CHROME)
    scope(art, 116, 51, "#5fd8ff")


def shotgun(art: Relief) -> None:
    art.dome(disc(243, 42, 2.6), BRASS)
    art.tube(rect(128, 56, 236, 67, 3), GUNMETAL)
    art.tube(rect(128, 43, 250, 55), STEEL)
    art.add(rect(222, 42, 228, 68, 1), IRON)
    trigger(art, 84, 68, scale=0.85)
    art.add(shape("82,48 62,56~ 54,54 9,57 9,96 18,96 54,73 60,80 68,69~ 82,69"), WALNUT, bevel=5)
    art.add(rect(4, 55, 11, 98, 3), RUBBER)
    art.add(shape("78,49 86,41~ 98,41 138,41 138,70 78,70"), GUNMETAL, bevel=3)
    art.sink(rect(112, 46, 133, 55, 3), CHROME)
    for x in (85, 93, 101):
        art.add(rect(x, 48, x + 7, 73, 1.5), RED, bevel=3)
        art.add(rect(x - 0.5, 45, x + 7.5, 52, 1), BRASS, bevel=2)
    art.add(rect(83, 57, 110, 64), IRON)
    art.tube(rect(150, 53, 208, 74, 5), OAK)
    art.sink(line("159,58 159,70", 1.7).repeated(8, 5.8), WALNUT)


def sawn_off(art: Relief) -> None:
    art.add(shape("92,44 78,30 74,22 81,22 88,32 102,36"), STEEL)
    art.tube(shape("112,47 222,47 220,63 112,63"), GUNMETAL)
    art.tube(shape("112,31 225,31 222,47 112,47"), STEEL)
    art.sink(disc(222, 39, 2.2, 6) | disc(220, 55, 2.2, 6))
    trigger(art, 90, 68, scale=1.15)
    art.add(shape("86,42 50,48~ 36,80 28,92~ 26,104~ 46,112~ 60,102 60,74~ 90,70"), WALNUT, bevel=8)
    art.add(shape("122,56 186,56 186,66~ 172,71 122,73"), WALNUT, bevel=5)
    art.add(shape("82,43 98,38~ 102,31 116,31 116,53 126,55 126,72 82,72 88,57~"), BRASS, bevel=3)
    art.sink(hoop(102, 56, 7, 1.2) | line("92,67 118,67", 1), WALNUT)
    art.add(line("150,30 153,72", 6).repeated(3, 6) & rect(140, 30, 180, 73), painted("#d8cdb0"), bevel=1.2)
    screws(art, "102,56 120,63", 2.8)


def auto_shotgun(art: Relief) -> None:
    art.tube(rect(196, 39, 232, 53), GUNMETAL)
    muzzle_brake(art, 224, 46, 10, slots=3)
    grip(art, 84, 62)
    art.add(line("84,34 92,17 156,17 164,34", 5), GUNMETAL, bevel=2)
    art.add(shape("10,34 206,31 212,38 212,56 202,64 58,65 22,80 10,80"), painted("#c0a068"), bevel=4)
    art.add(rect(5, 32, 13, 82, 3), RUBBER)
    art.sink(shape("22,44 56,44 52,55 22,67"), IRON)
    art.sink(line("168,39 163,54", 4).repeated(4, 11) | line("70,39 104,39", 2))
    art.sink(rect(112, 36, 146, 46, 2), RED)
    art.add(disc(138, 85, 30), GUNMETAL, bevel=4)
    art.sink(disc(0, 17, 5.5).around(8).at(138, 85), RED)
    art.dome(disc(0, 17, 2.4).around(8).at(138, 85) | disc(138, 85, 7), BRASS)
    screws(art, "70,54 98,54")


def flak_cannon(art: Relief) -> None:
    grip(art, 56, 76)
    art.add(line("70,32 78,15 130,15 138,32", 6), STEEL, bevel=3)
    art.tube(rect(10, 44, 40, 76, 5), GUNMETAL)
    art.tube(shape("150,38 204,38 236,25 236,91 204,78 150,78"), STEEL)
    art.tube(rect(232, 22, 246, 94, 3) | rect(190, 35, 199, 81, 2), GUNMETAL)
    art.sink(line("208,48 225,43", 4) | line("208,58 226,58", 4) | line("208,68 225,73", 4))
    body = shape("30,40 44,29 168,29 182,40 182,78 166,92 104,92 92,80 30,80")
    art.add(body, painted("#e8b021"), bevel=4)
    art.paint(line("148,26 128,96", 8).repeated(3, 18) & rect(146, 20, 190, 100), "#1c1c1e")
    art.sink(rect(84, 38, 138, 74, 5))
    for y in (41, 57):
        art.tube(shape("0,0 32,0 44,2~ 48,7 44,12~ 32,14 0,14").at(87, y), BRASS)
        art.paint(rect(118, y, 136, y + 14), "#d8402a")
    art.sink(line("44,46 72,46", 3).repeated(3, 0, 8))
    screws(art, "42,72 76,72 112,83 134,83")


def nailgun(art: Relief) -> None:
    art.add(shape("196,40 232,40 246,43 232,46 196,46"), CHROME, bevel=2.5)
    art.add(shape("178,56 200,56 166,120 144,112"), GUNMETAL, bevel=2.5)
    art.add(line("177,68 191,72", 2.2).repeated(7, -3.6, 6.6), CHROME, bevel=1)
    art.add(line("96,107 152,107", 7), IRON, bevel=3)
    grip(art, 108, 61)
    art.add(rect(62, 98, 112, 119, 4), painted("#ef7a1e"), bevel=3)
    art.glow(rect(72, 107, 78, 111).repeated(3, 9), "#6dff5a", spread=1.5)
    art.tube(shape("176,29 204,33 218,37 218,50 204,54 176,60"), STEEL)
    art.tube(rect(40, 20, 66, 62, 7), GUNMETAL)
    art.add(shape("58,16 128,16 146,23 182,25 182,62 130,66 58,66"), painted("#ef7a1e"), bevel=7)
    art.sink(line("73,28 69,52", 3.5).repeated(3, 9) | line("47,30 47,52", 2))
    art.add(shape("108,33 170,35 166,51 103,51"), IRON)
    art.add(line("118,42 158,42", 3.4, 1) | line("117,38 117,46", 2.6), CHROME, bevel=1)
    screws(art, "175,56 100,24 100,59")


def saw_launcher(art: Relief) -> None:
    frame_stock(art, 55, 54, STEEL)
    grip(art, 88, 76)
    art.add(SAW_BLADE.at(192, 60, scale=1.85), CHROME, bevel=3)
    art.paint(disc(240, 62, 24, 40) - disc(200, 56, 26, 38), "#a5120e", 0.9, softness=2)
    art.sink(hoop(192, 60, 33, 1.2) | disc(0, 23, 4).around(6).at(192, 60), IRON)
    art.add((disc(192, 60, 56) - disc(192, 60, 39)) & shape("192,60 186,0 126,0 126,60"), painted("#2f9c8c"), bevel=3)
    art.add(shape("50,50 62,40 134,40 148,50 196,50 208,60~ 196,71 148,71 138,80 50,80"), painted("#2f9c8c"), bevel=4)
    art.tube(rect(72, 29, 122, 50, 4), GUNMETAL)
    art.sink(line("81,33 81,46", 2).repeated(6, 6.5))
    art.sink(line("118,61 176,61", 7))
    art.add(line("120,57 122,65", 2.2).repeated(10, 5.6), STEEL, bevel=1)
    art.dome(disc(192, 60.5, 7), GOLD)
    foregrip(art, 128, 80)
    screws(art, "62,58 62,72 100,72")
