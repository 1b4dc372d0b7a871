"""What stands on the campaign's maps."""

import cmath

from numpy.typing import ArrayLike

from tools.icons.landscape import Landscape
from tools.icons.outlines import arc, disc, hoop, line, rect, shape, star

TIMBER = "#3c2c20"
OLD_BONE = "#c4b898"


def keep(land: Landscape, x: float, y: float, turn: float, stone: str, scale: float = 1) -> None:
    """A ruined castle."""
    place = x, y, turn, scale
    land.build(rect(-32, -32, 32, 32).at(*place), "#4c463e", 0.6, ruin=0.9)
    land.build((rect(-35, -35, 35, 35) - rect(-30, -30, 30, 30) - rect(-7, 25, 7, 40)).at(*place), stone, 7, ruin=0.85)
    land.build(disc(33, 33, 9).around(4).at(*place), stone, 7, ruin=0.4)
    land.build(hoop(33, 33, 8, 3.4).around(4).at(*place), stone, 12, ruin=0.6)
    land.build((rect(-16, -20, 14, 6) - rect(-12, -16, -2, 2) - rect(1, -16, 10, 2)).at(*place), stone, 13, ruin=0.72)


def village(land: Landscape, x: float, y: float, houses: int, roof: str, wall: str) -> None:
    """Houses in a loose spiral, every third one roofless."""
    for index in range(houses):
        offset = cmath.rect(17 * (index + 0.5) ** 0.5, index * 2.4)
        place = x + offset.real * 1.2, y + offset.imag, land.random.uniform(5, 35) + 90 * (index % 2)
        house = rect(-10, -6, 10, 6)
        if index % 3 == 2:
            land.build((house - rect(-8, -4, 8, 4)).at(*place), wall, 5, ruin=0.8)
        else:
            land.build(house.at(*place), roof, 4, pitch=0.9)


def stone_circle(land: Landscape, x: float, y: float, stone: str) -> None:
    stones = rect(-3.6, -27, 3.6, -22, 1).around(11) | rect(-3, -13, 3, -9, 1).around(5) | disc(0, 0, 3)
    land.build(stones.at(x, y), stone, 8, pitch=0.4)


def gallows(land: Landscape, x: float, y: float) -> None:
    land.build(rect(-14, -10, 14, 10).at(x, y, 15), "#6c5436", 2)
    land.build((line("-11,0 11,0", 2.6) | line("11,-5 11,5", 2.6).mirrored()).at(x, y, 15), TIMBER, 12)
    land.build(rect(24, -14, 27, -9).repeated(5, 8).repeated(3, 0, 11).at(x, y, 15), "#8c8c84", 3, ruin=0.8)


def skeleton(land: Landscape, x: float, y: float, turn: float, scale: float) -> None:
    """What is left of a huge beast."""
    bones = line("0,-36 0,20 0,50~ 20,66", 5, 1.5) | shape("0,-64 7,-58 12,-42 5,-34 0,-34").mirrored()
    for index, reach in enumerate((17, 23, 26, 25, 21, 15)):
        bones |= line(f"0,0 {reach},-5~ {reach},9", 3.4, 1.4).mirrored().at(0, index * 9 - 26)
    bones |= line("9,-42 24,-44~ 20,-62", 4, 1).mirrored()
    land.build((bones - disc(5, -47, 2.6).mirrored()).at(x, y, turn, scale), OLD_BONE, 3, pitch=0.8)


def web(land: Landscape, x: float, y: float, radius: float) -> None:
    """A burrow under a torn web."""
    threads = line(f"0,7 0,{radius * 1.2}", 1).around(10)
    for step in range(2, 7):
        far = radius * step / 6
        threads |= line(f"0,{far} {far * 0.26},{far * 0.82}~ {far * 0.588},{far * 0.809}", 0.7).around(10)
    land.build(disc(x, y, 9), "#140e0a", 0.2)
    land.build(hoop(x, y, 10, 5), "#94866c", 2, pitch=1)
    land.build(threads.at(x, y, x), "#c8c4b4", 0.7, ruin=0.76)


def pyramid(land: Landscape, x: float, y: float, size: float, stone: str) -> None:
    for step in range(5):
        land.build(star(4, size * (1 - step * 0.19)).at(x, y, 28), stone, 3 + step * size / 9, pitch=0.45, ruin=0.12)


def wreck(land: Landscape, x: float, y: float, turn: float) -> None:
    """A ship whose deck has fallen in."""
    hull = shape("0,-44 18,-20~ 13,30 0,34").mirrored()
    land.build(hull.at(x, y, turn), TIMBER, 2)
    frame = (hull - hull.at(scale=0.84)) | (line("-16,-22 16,-22", 2).repeated(8, 0, 7) & hull)
    land.build((frame | line("0,-4 34,16", 2.6) | line("30,-4 18,24", 2)).at(x, y, turn), "#7a5c3c", 6, ruin=0.6)


def altar(land: Landscape, x: float, y: float, stone: str) -> None:
    """A round temple, ringed by broken walls."""
    land.build(disc(x, y, 34), "#40363a", 1.5, ruin=0.5)
    land.build(arc(45, 8, 50, 5).around(6).at(x, y), stone, 7, ruin=0.75)
    land.build(disc(0, 27, 3.4).around(10).at(x, y), stone, 11)
    land.build(hoop(x, y, 13, 5), stone, 4)
    land.build(disc(x, y, 10.5), "#b01c14", 2)


def dead_trees(land: Landscape, where: ArrayLike, tries: int, colour: str) -> None:
    bough = line("0,0 1,-5 -2,-10", 2, 0.7) | line("1,-5 5,-8", 1.2, 0.6)
    crowns = [bough.around(count) for count in (3, 5)]
    for index, (x, y) in enumerate(land.scatter(where, tries)):
        land.build(crowns[index % 2].at(x, y, land.random.uniform(0, 360), land.random.uniform(0.6, 1.2)), colour, 4)
