"""The geometry of a run's maps, as SVG paths. All of a run's maps share one budget of points."""

import math
import re
from collections import Counter, defaultdict
from itertools import pairwise
from typing import NamedTuple

from redmire.hub_api.report import KILL_CELL, SiteMap
from redmire.sim.tiles import TILE_SIZE, Tile

_MOST_PATH_POINTS, _MOST_KILL_SPOTS = 3000, 2500
_KILL_GRADES = 5
_SAME_TILES = re.compile(r"([1-9])\1*")


class MapTrail(NamedTuple):
    player: int
    line: str
    start: tuple[int, int]
    end: tuple[int, int]


class KillSpots(NamedTuple):
    """Each stroke of `dots` has no length, so its round cap draws a disc. `grade` rises with the kills there."""

    grade: int
    width: int
    dots: str


class ArenaMap(NamedTuple):
    site: SiteMap
    tile_size: int
    tiles: dict[str, str]  # Each kind of tile has one path, which is measured in tiles.
    kills: int
    spots: list[KillSpots]
    trails: list[MapTrail]


def maps_of(sites: list[SiteMap]) -> list[ArenaMap]:
    stride = math.ceil(sum(len(path) for site in sites for path in site.paths) / _MOST_PATH_POINTS)
    return [
        ArenaMap(
            site=site,
            tile_size=TILE_SIZE,
            tiles=_tiles(site.tiles),
            kills=sum(count for __, __, count in site.kills),
            spots=_spots(site, max(_MOST_KILL_SPOTS // len(sites), 1)),
            trails=[_trail(player, path, stride) for player, path in enumerate(site.paths) if path],
        )
        for site in sites
    ]


def _tiles(rows: list[str]) -> dict[str, str]:
    paths = defaultdict[str, str](str)
    for y, row in enumerate(rows):
        for same in _SAME_TILES.finditer(row):
            paths[Tile(int(same[1])).name.lower()] += f"M{same.start()} {y}h{len(same[0])}v1H{same.start()}z"
    return dict(paths)


def _spots(site: SiteMap, most: int) -> list[KillSpots]:
    counts, side = Counter({(column, row): count for column, row, count in site.kills}), KILL_CELL
    while len(counts) > most:
        merged = Counter[tuple[int, int]]()
        for (column, row), count in counts.items():
            merged[column // 2, row // 2] += count
        counts, side = merged, side * 2
    scale, dots = math.log(max(*counts.values(), _KILL_GRADES, 1) + 1), defaultdict[int, str](str)
    for (column, row), count in counts.items():
        dots[int(_KILL_GRADES * math.log(count) / scale)] += f"M{column * side + side // 2} {row * side + side // 2}h0"
    return [KillSpots(grade, round(side * (0.45 + 0.2 * grade)), dots[grade]) for grade in sorted(dots)]


def _trail(player: int, path: list[tuple[int, int]], stride: int) -> MapTrail:
    points = [*path[::stride], path[-1]]
    steps = (
        f"l{x - from_x} {y - from_y}" for (from_x, from_y), (x, y) in pairwise(points) if (x, y) != (from_x, from_y)
    )
    return MapTrail(player, f"M{path[0][0]} {path[0][1]}{''.join(steps)}", path[0], path[-1])
