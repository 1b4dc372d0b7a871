"""Evolved weapons: each keeps its parent's build, trimmed with gold and wrapped in an aura."""

from collections.abc import Callable

import numpy as np

from tools.art.images import blur, over, rgb, smoothstep, with_alpha
from tools.icons.emblem_parts import ICE, flame, skull
from tools.icons.finishes import BONE, CHROME, TREASURE, WALNUT, WHITE, Finish, enamel
from tools.icons.gun_parts import grip, trigger
from tools.icons.outlines import Outline, chamfered, disc, line, rect, shape, star
from tools.icons.relief import Pictures, Relief
from tools.icons.symbols import SNOWFLAKE

OBSIDIAN = Finish("#34323f", gloss=0.9, grime=0.03)
SCROLL = line("0,3 6,-6~ 14,-3~ 13,4~ 7,1", 1.5) | line("0,3 10,8~ 19,1", 1.5)


def pictures() -> Pictures:
    weapons: list[Callable[[Relief], None]] = [peacemaker, hailstorm, dragon_breath, reaper, sunlance, inferno]
    for draw in weapons:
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
