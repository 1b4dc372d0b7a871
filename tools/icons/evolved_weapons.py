"""Evolved weapons: each keeps its parent's build, trimmed with gold and wrapped in an aura."""

import numpy as np

from tools.art.images import blur, over, rgb, smoothstep, with_alpha
from tools.icons.emblem_parts import BLOOD, ICE, TOXIC, flame, skull
from tools.icons.finishes import BONE, BRASS, CHROME, COPPER, TREASURE, WALNUT, WHITE, Finish, enamel
from tools.icons.gun_parts import foregrip, frame_stock, grip, trigger
from tools.icons.outlines import Outline, chamfered, disc, hoop, line, rect, shape, star
from tools.icons.relief import Pictures, Relief
from tools.icons.symbols import BOLT, DROP, GLAIVE, HEART, SAW_BLADE, SNOWFLAKE, TREFOIL

OBSIDIAN = Finish("#34323f", gloss=0.9, grime=0.03)
SCROLL = line("0,3 6,-6~ 14,-3~ 13,4~ 7,1", 1.5) | line("0,3 10,8~ 19,1", 1.5)


def pictures() -> Pictures:
    firearms = [peacemaker, hailstorm, dragon_breath, dead_hand, leadstorm, porcupine]
    others = [reaper, shredder, halo, sunlance, thunderhead, inferno, blizzard, miasma, doomsday, hornets]
    for draw in firearms + others:
        art = Relief(256, 128, supersample=3)
        draw(art)
        picture = art.render(edge=1.4)
        aura = smoothstep(0, 0.75, blur(picture[..., 3], 3)) * 0.7
        # Faded out at the border, where a cut would show.
        aura *= smoothstep(0.55, 1, blur(np.ones_like(aura), 3))
        yield draw.__name__, over(picture, with_alpha(rgb("#ffae2a"), aura))


def _gilded(art: Relief, outline: Outline, inlay: Outline, finish: Finish) -> None:
    art.add(outline, TREASURE, bevel=3)
    art.add(inlay, finish, bevel=3, shadow=0.4)


def _gem(art: Relief, x: float, y: float, radius: float, colour: str) -> None:
    art.add(disc(x, y, radius + 2.5), TREASURE)
    art.facet(star(6, radius).at(x, y), enamel(colour), bevel=radius * 0.55)


def peacemaker(art: Relief) -> None:
    art.add(shape("52,34 36,22 42,16 58,26") | rect(60, 14, 70, 24) | shape("212,24 222,11 228,11 228,24"), TREASURE)
    trigger(art, 98, 57, scale=1.3)
    art.add(
        shape("40,46 214,44 210,62 150,62 144,58 100,60 96,76~ 87,112 44,110 48,88~ 60,66 62,54~ 40,54"), TREASURE, 3
    )
    art.add(shape("67,63 93,63 82,105 51,104"), BONE, bevel=5)
    art.facet(star(5, 11, 4.6).at(73, 83), TREASURE)
    art.add(rect(40, 107, 91, 118, 4), TREASURE, bevel=3)
    _gilded(art, shape("54,20 214,20 214,49 48,49"), shape("58,24 196,24 191,45 53,45"), OBSIDIAN)
    art.add(SCROLL.repeated(4, 20).at(106, 34) | line("66,28 63,41", 2).repeated(4, 6), TREASURE, bevel=1)
    art.add(shape("206,18 240,18 246,26 246,48 238,56 198,56"), TREASURE, bevel=4)
    art.sink(line("217,26 212,47", 3.4).repeated(3, 10))
    art.glow(line("152,55 192,55", 2.6), "#7cd8ff", spread=2)
    _gem(art, 96, 35, 5.5, "#3ab4ff")


def hailstorm(art: Relief) -> None:
    for path in ("66,56 36,76~ 16,76", "66,48 34,58~ 10,52", "66,40 34,38~ 10,24"):
        art.dome(line(path, 16, 4), TREASURE)
    art.facet(shape("0,0 -4,-22 14,0").at(96, 30).repeated(4, 16, 1.5), ICE)
    grip(art, 92, 66, OBSIDIAN)
    for y in (31, 50):
        art.tube(rect(176, y, 226, y + 15, 2), CHROME)
        art.sink(disc(196, y + 7.5, 2.4).repeated(3, 8))
        art.facet(shape("0,-8 12,-7 28,0 12,7 0,8").at(224, y + 7.5), ICE)
    art.tube(rect(218, 27, 226, 69, 2), TREASURE)
    _gilded(art, chamfered(60, 27, 188, 69, 7), chamfered(65, 32, 183, 64, 5), enamel("#2c58a8"))
    art.add(SCROLL.repeated(2, 20).at(88, 46), TREASURE, bevel=1)
    art.glow(line("140,42 174,42", 4), "#9eeaff", spread=2)
    _gem(art, 76, 48, 5.5, "#9eeaff")
    _gilded(art, disc(150, 87, 31), disc(150, 87, 25), enamel("#16306a"))
    art.glow(SNOWFLAKE.at(150, 87, scale=0.74), "#9eeaff", spread=2)


def dragon_breath(art: Relief) -> None:
    scales = enamel("#b01e1a")
    art.facet(shape("0,0 -3,-14 13,0").at(84, 46).repeated(5, 14), TREASURE)
    art.tube(rect(120, 44, 180, 68), OBSIDIAN)
    trigger(art, 78, 71, scale=0.9)
    art.add(shape("76,49 58,57~ 50,55 12,56 12,98 20,98 50,76 56,83 64,72~ 78,72"), scales, bevel=5)
    art.add(shape("5,50 17,55 12,76~ 20,98 5,104 10,76~") | SCROLL.at(24, 68, turn=-10, scale=1.2), TREASURE)
    _gilded(art, chamfered(72, 43, 124, 74, 5), chamfered(77, 48, 119, 69, 3), OBSIDIAN)
    _gem(art, 98, 58, 6.5, "#ff7a1e")
    for x in (160, 151, 142, 133):
        art.dome(disc(x, 70, 8, 11), scales)
    flame(art, 224, 63, 0.98, turn=90)
    art.dome(line("182,38 172,20~ 148,16", 10, 1.5) | line("172,46 162,34~ 146,32", 8, 1.5), BONE)
    art.facet(
        shape("0,0 7,0 4,9").repeated(3, 8, -1.5).at(198, 51) | shape("0,0 7,0 5,-9").repeated(2, 8, 3).at(196, 77),
        WHITE,
    )
    art.add(shape("166,62 188,64 198,75 218,81 212,91 184,86 164,76"), TREASURE, bevel=5)
    art.add(shape("160,44 176,32 194,29 202,35 216,33 220,28 228,36 226,48 198,53 186,66 162,70 168,57"), TREASURE, 6)
    art.sink(shape("181,39 198,42 188,49") | disc(220, 39, 1.8))
    art.glow(shape("184,41 195,43 188,47"), "#ff2a1a", spread=2)


def reaper(art: Relief) -> None:
    art.dome(line("20,100 100,86~ 140,50~ 214,30", 10), OBSIDIAN)
    art.facet(shape("5,103 22,90 30,98 25,109"), TREASURE)
    art.add(line("116,68 112,48 98,44", 7), WALNUT, bevel=3)
    art.add(line("50,87 53,100", 4).repeated(4, 8, -2.4) | line("150,45 156,58", 5), TREASURE, bevel=2)
    blade = shape("200,16 256,22~ 248,72 238,118~ 140,120 204,102~ 214,70 218,48~ 198,44")
    art.facet(blade, CHROME, bevel=7)
    art.add(shape("200,14 258,20~ 250,72 240,116~ 160,120 228,106~ 236,70 242,34~ 200,30"), TREASURE, bevel=3)
    art.glow(line("218,44 230,66~ 214,92~ 186,110", 3.4, 1), "#6dffb0", spread=2.5)
    art.facet(shape("190,16 160,8 184,30"), TREASURE)
    skull(art, 200, 30, 0.78, TREASURE)
    art.glow(disc(8, 0, 2.6).mirrored().at(200, 30), "#6dffb0", spread=2)


def sunlance(art: Relief) -> None:
    grip(art, 66, 72, BONE)
    art.glow(line("140,60 251,60", 9, 3), "#ffd23c", spread=4)
    for prong in ("130,40 170,40 238,53 130,54", "130,80 170,80 238,67 130,66"):
        art.facet(shape(prong), TREASURE, bevel=4)
    art.add(shape("52,44 28,18 50,23 88,42"), TREASURE, bevel=3)
    body = shape("6,44 42,48 54,39 120,39 120,78 44,76 8,92 14,68")
    _gilded(art, body, shape("13,50 44,53 56,44 120,44 120,73 43,71 15,84 19,68"), WHITE)
    art.add(SCROLL.at(24, 62), TREASURE, bevel=1)
    art.sink(line("60,59 100,59", 9))
    art.glow(line("60,59 100,59", 4.5), "#ff9a1e", spread=2)
    art.facet(star(8, 52, 24, 38, 24).at(132, 60), TREASURE)
    art.sink(disc(132, 60, 21), enamel("#c8401a"))
    art.glow(disc(132, 60, 16), "#ffc83c", spread=4)


def inferno(art: Relief) -> None:
    art.add(line("52,44 10,44 10,80 20,80 50,60", 7), TREASURE, bevel=3)
    art.add(line("150,92 184,98~ 178,64", 6), TREASURE, bevel=3)
    grip(art, 66, 62, OBSIDIAN)
    for index in range(3):
        x = 92 + index * 20
        flame(art, x - 8, 17, 0.36, turn=-20)
        art.add(line("0,0 -4,-14", 9, 11).at(x, 42), TREASURE, bevel=4)
    flame(art, 223, 53, 1.04, turn=86)
    art.tube(rect(148, 36, 188, 70, 2), OBSIDIAN)
    art.glow(line("160,43 160,63", 3.4).repeated(3, 9), "#ff6a14", spread=2)
    art.tube(shape("184,38 196,34 210,22 204,42 204,64 210,84 196,72 184,68"), TREASURE)
    _gilded(art, chamfered(44, 37, 154, 68, 6), chamfered(49, 42, 149, 63, 4), OBSIDIAN)
    art.add(SCROLL.repeated(3, 20).at(82, 51), TREASURE, bevel=1)
    _gem(art, 64, 52, 5.5, "#ff3a1e")
    art.tube(rect(94, 72, 166, 112, 17), enamel("#c0241a"))
    art.add(rect(102, 66, 109, 113, 2).repeated(2, 49), TREASURE, bevel=2.5)
    skull(art, 130, 92, 0.56, TREASURE)
    art.glow(disc(6, 0, 2).mirrored().at(130, 92), "#ff6a14", spread=1.5)


def dead_hand(art: Relief) -> None:
    for x, y, turn in ((172, 84, -14), (200, 84, 14)):
        art.add(rect(-17, -26, 17, 26, 3).at(x, y, turn), WHITE)
    art.paint(HEART.at(171, 88, turn=-14, scale=0.36), "#d0201a")
    art.paint((HEART.at(turn=180) | shape("0,10 10,34 -10,34")).at(200, 85, turn=14, scale=0.4), "#16161a")
    art.add(shape("70,42 52,32 40,16 50,15 62,26 78,26") | shape("220,22 238,7 243,7 243,22"), TREASURE)
    trigger(art, 84, 70, scale=1.2)
    art.add(shape("68,22 136,17 136,60 122,74 76,74 58,66 52,50 66,44~"), TREASURE, bevel=3)
    _gilded(art, shape("130,18 248,18 248,48 232,60 130,60"), shape("136,23 230,23 230,46 222,55 136,55"), OBSIDIAN)
    art.add(SCROLL.repeated(4, 21).at(142, 34), TREASURE, bevel=1)
    art.glow(line("142,49 218,49", 2.6), "#ff2a1a", spread=2)
    art.sink(line("239,26 239,44", 3.4))
    art.tube(rect(80, 25, 126, 66, 4), OBSIDIAN)
    art.glow(rect(92, 31, 122, 37, 3).repeated(3, 0, 11.5), "#ff2a1a", spread=1.5)
    art.add(shape("52,50 68,56~ 78,74 64,78~ 64,94 65,116 42,121~ 20,112 22,72~"), TREASURE, bevel=3)
    art.add(shape("51,57 63,62~ 69,72 58,78~ 59,94 60,112 42,115~ 26,108 28,76~"), enamel("#8c1418"), bevel=5)
    skull(art, 44, 92, 0.5)
    art.dome(DROP.at(242, 70, scale=0.32), BLOOD)


def leadstorm(art: Relief) -> None:
    art.add(line("46,34 52,12 92,12 98,34", 6) | line("30,42 10,38 8,80 30,76", 6.5), TREASURE, bevel=3)
    for top in (20, 62):
        for barrel in (0, 20, 10):
            art.tube(rect(120, top + barrel, 238, top + barrel + 10), CHROME)
        art.tube(rect(158, top - 3, 166, top + 33, 2).repeated(2, 30) | rect(218, top - 4, 232, top + 34, 2), TREASURE)
        art.glow(shape("0,-11 11,-12 6,-5 16,0 6,5 11,12 0,11").at(237, top + 15), "#ffb428", spread=2)
    _gilded(art, chamfered(100, 13, 142, 99, 9), chamfered(105, 18, 137, 94, 7), OBSIDIAN)
    art.glow(line("114,29 129,29", 3).repeated(7, 0, 9), "#ff7a1e", spread=1.5)
    _gilded(art, chamfered(24, 29, 110, 84, 7), chamfered(29, 34, 105, 79, 5), enamel("#a01e1a"))
    art.add(SCROLL.repeated(2, 20).at(60, 44), TREASURE, bevel=1)
    _gem(art, 44, 47, 6, "#ff7a1e")
    art.sink(rect(58, 56, 98, 70, 2))
    for index in range(7):
        x, y = 61 - index**2 * 0.9, 64 + index * 8.6
        art.tube(shape("0,-4 20,-4 24,-2.6 28,-2.6 34,0 28,2.6 24,2.6 20,4 0,4").at(x, y), BRASS)
        art.add(rect(x + 7, y - 5, x + 11, y + 4), OBSIDIAN, bevel=1)


def porcupine(art: Relief) -> None:
    for index in range(9):
        place = (58 + index * 13, 54, -58 + index * 4.5, 0.85 + 0.03 * min(index, 8 - index) + 0.1 * (index < 3))
        art.facet(shape("-5,0 -4,-30 0,-56 4,-30 5,0").at(*place), BONE)
        art.paint(rect(-5, -38, 5, -28).at(*place), "#3a2018")
    for turn in (-20, 20, 0):
        art.facet(shape("10,-3 46,-3 42,-9 66,0 42,9 46,3 10,3").at(186, 59, turn), CHROME)
    art.add(shape("170,74 192,74 172,120 150,116") | line("100,114 158,114", 7), TREASURE, bevel=2.5)
    art.add(line("171,85 182,88", 2.4).repeated(5, -2.8, 6.4), OBSIDIAN, bevel=1)
    grip(art, 106, 74, OBSIDIAN)
    art.tube(shape("176,42 200,46 212,52 212,66 200,72 176,78") | rect(30, 44, 60, 76, 8), TREASURE)
    body = shape("48,38 130,36 184,42 184,78 48,80")
    _gilded(art, body, shape("53,43 130,41 179,46 179,73 53,75"), enamel("#d05a14"))
    art.add(SCROLL.repeated(4, 20).at(92, 58), TREASURE, bevel=1)
    _gem(art, 72, 59, 7, "#ff3a2a")


def shredder(art: Relief) -> None:
    frame_stock(art, 54, 54, TREASURE)
    grip(art, 84, 78, OBSIDIAN)
    for x, y, scale in ((160, 37, 1.15), (160, 91, 1.15), (206, 64, 1.6)):
        art.add(SAW_BLADE.at(x, y, scale=scale), CHROME, bevel=2.5)
        art.paint(hoop(x, y, 27 * scale, 8 * scale) & SAW_BLADE.at(x, y, scale=scale), "#d0201a", 0.9)
        art.add(disc(x, y, 13 * scale), TREASURE, bevel=3)
        art.sink(disc(0, 8.5, 1.8).around(6).at(x, y, scale=scale))
    art.facet(shape("0,0 -5,-17 14,0").at(66, 46).repeated(4, 15), TREASURE)
    body = shape("48,52 60,43 124,43 140,54 204,54 204,74 140,74 128,82 48,82")
    _gilded(art, body, shape("53,55 62,48 122,48 138,59 196,59 196,69 138,69 126,77 53,77"), enamel("#14665e"))
    art.add(SCROLL.repeated(3, 20).at(62, 62), TREASURE, bevel=1)
    art.glow(line("138,64 188,64", 3), "#ff3a2a", spread=1.5)
    _gem(art, 206, 64, 8, "#ff3a2a")


def halo(art: Relief) -> None:
    art.add(disc(128, 66, 108, 42) - disc(128, 63, 98, 33), TREASURE, bevel=3)
    art.glow(disc(128, 63, 92, 29) - disc(128, 63, 89, 26.5), "#fff0a8", spread=2)
    wing = shape("8,-8 18,-34~ 50,-54 50,-36~ 42,-30 54,-32 52,-16~ 40,-12 50,-10 40,10~ 10,10")
    art.add(wing.mirrored().at(128, 62), WHITE, bevel=4)
    art.paint((line("20,-10 42,-30", 1.4) | line("22,-2 40,-12", 1.4)).mirrored().at(128, 62), "#8894b0")
    art.facet(star(8, 27, 17).at(128, 62), TREASURE)
    art.glow(disc(128, 62, 12), "#ffd85a", spread=3)
    for x, y, turn, scale in ((48, 30, 20, 0.66), (208, 30, 60, 0.66), (42, 84, 0, 1.15), (214, 84, 35, 1.15)):
        art.facet(GLAIVE.at(x, y, turn, scale), WHITE, bevel=4)
        _gem(art, x, y, 8 * scale, "#3ab4ff")


def thunderhead(art: Relief) -> None:
    art.add(shape("64,52 10,44 22,62 6,66 24,78 12,96 64,76"), TREASURE, bevel=4)
    grip(art, 88, 76, OBSIDIAN)
    cloud = disc(84, 38, 15) | disc(104, 26, 19) | disc(128, 32, 16) | disc(146, 42, 11) | rect(80, 34, 146, 54)
    art.add(cloud, enamel("#6c6496"), bevel=10)
    art.tube(rect(140, 58, 204, 70), TREASURE)
    for x in range(152, 190, 6):
        art.tube(rect(x, 48, x + 5.5, 80, 2.5), COPPER)
    art.facet(
        shape("192,56 200,30 218,16 248,18 222,28 210,44 208,64 210,84 222,100 248,110 218,112 200,98 192,72"),
        TREASURE,
        4,
    )
    _gilded(art, chamfered(56, 47, 152, 80, 6), chamfered(61, 52, 147, 75, 4), enamel("#3a2478"))
    art.add(SCROLL.repeated(3, 20).at(86, 62), TREASURE, bevel=1)
    _gem(art, 72, 63, 5.5, "#c9a0ff")
    art.glow(BOLT.at(108, 28, scale=0.5), "#ffe45a", spread=1.5)
    fork = line("222,64 230,52 226,42 240,28", 3.4, 1.5) | line("222,64 232,76 227,86 240,100", 3.4, 1.5)
    art.glow(fork | line("222,64 236,59 241,69 251,62", 3.4, 1.5) | disc(221, 64, 8), "#b890ff", spread=2.5)


def blizzard(art: Relief) -> None:
    for turn, length in ((-118, 0.9), (-66, 0.95), (-92, 1.1)):
        art.facet(shape("0,-7 36,-9 50,0 36,9 0,7").at(58, 66, turn, length), ICE)
    grip(art, 82, 80, OBSIDIAN)
    foregrip(art, 140, 82, OBSIDIAN)
    art.tube(rect(72, 16, 162, 52, 15), enamel("#3b9be0"))
    art.tube(rect(84, 13, 92, 56, 2).repeated(2, 58), TREASURE)
    art.glow(SNOWFLAKE.at(117, 34, scale=0.5), "#d8f6ff", spread=1.5)
    for turn, length in ((-40, 0.95), (40, 0.9), (-20, 1.05), (20, 1.05), (0, 1.15)):
        art.facet(shape("0,-4 44,-8 62,0 44,8 0,4").at(181, 68, turn, length), ICE)
    art.tube(shape("160,58 182,54~ 196,34 204,34 204,102 196,102 182,82~ 160,78"), TREASURE)
    art.glow(disc(205, 68, 4, 28), "#9eeaff")
    body = shape("6,56 168,53 176,60 176,77 168,84 52,84 18,100 6,100 12,78")
    _gilded(art, body, shape("13,61 166,58 171,62 171,75 166,79 50,79 14,94 18,78"), WHITE)
    art.add(SCROLL.repeated(2, 20).at(26, 68), TREASURE, bevel=1)
    art.sink(line("100,68 158,68", 9))
    art.glow(line("100,68 158,68", 4.5), "#5fd0ff", spread=2)
    _gem(art, 81, 68, 6, "#3ab4ff")


def miasma(art: Relief) -> None:
    frame_stock(art, 54, 60, TREASURE)
    grip(art, 80, 80, OBSIDIAN)
    cloud = disc(230, 44, 15) | disc(228, 94, 16) | disc(240, 62, 12) | disc(239, 80, 12) | disc(214, 68, 22)
    art.add(cloud | disc(216, 30, 10) | disc(212, 104, 9), Finish("#5c9c1c", gloss=0, grime=0.16), bevel=7)
    swirl = line("0,0 14,4~ 22,-8~ 12,-16~ 9,-8", 4, 1.2)
    art.glow(swirl.at(214, 62, turn=-20, scale=1.2) | swirl.at(216, 74, turn=50, scale=1.15), "#b4ff3a", spread=3)
    art.glow(disc(200, 18, 3) | disc(240, 20, 3.4) | disc(244, 110, 2.6), "#b4ff3a", spread=2)
    art.add(line("130,30 170,10~ 166,60", 6), TREASURE, bevel=3)
    art.add(disc(106, 38, 33), TREASURE, bevel=3)
    art.dome(disc(106, 38, 28), TOXIC)
    skull(art, 106, 35, 0.66, OBSIDIAN)
    art.glow(disc(7, 0, 2.6).mirrored().at(106, 35), "#b4ff3a", spread=1.5)
    _gilded(art, chamfered(48, 57, 176, 85, 5), chamfered(53, 62, 171, 80, 3), enamel("#4a2270"))
    art.add(SCROLL.repeated(4, 20).at(80, 70), TREASURE, bevel=1)
    _gem(art, 65, 71, 5, "#8fe83a")
    # The nozzle is a serpent's head.
    art.facet(shape("0,0 8,-2 5,19").at(206, 52) | shape("0,0 7,2 6,-13").at(202, 88), WHITE)
    art.add(shape("166,72 186,74 216,88 212,96 184,92 164,84"), TREASURE, bevel=5)
    art.add(shape("162,56 176,40~ 196,38 220,42 222,52 198,58 186,74 164,78"), TREASURE, bevel=6)
    art.sink(shape("182,48 200,46 191,55"))
    art.glow(shape("186,49 196,48 191,53"), "#b4ff3a", spread=2)


def doomsday(art: Relief) -> None:
    grip(art, 82, 74, OBSIDIAN)
    foregrip(art, 124, 76, OBSIDIAN)
    flame(art, 22, 62, 0.62, turn=-90)
    art.tube(shape("26,38 52,50 52,74 26,86"), TREASURE)
    art.facet(shape("0,0 -6,-16 14,0").at(70, 47).repeated(3, 16), TREASURE)
    art.facet(shape("160,50 128,14 148,14 184,36") | shape("160,74 136,110 154,110 184,88"), TREASURE, bevel=4)
    _gilded(art, rect(48, 45, 156, 79, 4), rect(54, 50, 146, 74, 3), OBSIDIAN)
    art.add(SCROLL.repeated(3, 20).at(82, 61), TREASURE, bevel=1)
    _gem(art, 67, 62, 5.5, "#ff7a1e")
    warhead = shape("150,48 166,22~ 196,22 236,24~ 252,62 236,100~ 196,102 166,102~ 150,76")
    art.tube(warhead, enamel("#b01e1a"))
    art.tube(warhead & (rect(150, 20, 166, 104) | rect(230, 20, 254, 104)), TREASURE)
    art.add(disc(198, 62, 26), TREASURE, bevel=2.5)
    art.sink(disc(198, 62, 22), enamel("#ffd83a"), shadow=0.25)
    art.paint(TREFOIL.at(198, 62, scale=0.72), "#16161a")


def hornets(art: Relief) -> None:
    grip(art, 92, 80, OBSIDIAN)
    for turn in (-74, -52):
        wing = shape("0,0 -16,-30~ -8,-62~ 10,-62~ 14,-30~").at(112, 42, turn, 1.0)
        _gilded(art, wing, shape("0,-9 -11,-31~ -5,-58~ 7,-58~ 10,-31~").at(112, 42, turn, 1.0), ICE)
    art.facet(shape("4,64 34,54 34,74"), TREASURE)
    for y in (47, 81):
        rocket = shape("0,-11 46,-14~ 62,-6 80,0 62,6 46,14~ 0,11").at(172, y)
        art.tube(rocket, enamel("#ffcc1e"))
        art.paint(rect(202, y - 14, 210, y + 14).repeated(2, 15) | rect(234, y - 8, 254, y + 8), "#1a181c")
        art.tube(rect(130, y - 15, 186, y + 15, 2), OBSIDIAN)
        art.tube(rect(182, y - 17, 193, y + 17, 2), TREASURE)
    abdomen = shape("24,64 36,38~ 76,40 120,42 120,86 76,88 36,90~")
    art.tube(abdomen, enamel("#ffcc1e"))
    art.paint(line("48,36 40,64~ 48,92", 9).repeated(4, 19) & abdomen, "#1a181c")
    _gilded(art, star(6, 38).at(140, 64), star(6, 32).at(140, 64), enamel("#3a0c0a"))
    art.glow((hoop(0, 0, 15, 2.6) | line("0,8 0,22", 2.6).around(4) | disc(0, 0, 3)).at(140, 64), "#ff3a2a", spread=2)
