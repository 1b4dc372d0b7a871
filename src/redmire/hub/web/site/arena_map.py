"""The geometry of a run's maps, as SVG paths. All of a run's maps share one budget of points."""

import math
import re
from collections import Counter, defaultdict
from itertools import pairwise
from typing import NamedTuple

from redmire.hub_api.report import KILL_CELL, SiteMap
from redmire.sim.tiles import TILE_SIZE, Tile

_MOST_PATH_POINTS, _MOST_KILL_SPOTS = 3000, 2500
_KILL_GRADES, _MOST_SPOTS_ACROSS = 5, 72
_LEAST_VIEW, _MARGIN = 2000, 150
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


class MapView(NamedTuple):
    left: int
    top: int
    width: int
    height: int


class ArenaMap(NamedTuple):
    site: SiteMap
    view: MapView
    tile_size: int
    tiles: dict[str, str]  # Each kind of tile has one path, which is measured in tiles.
    spots: list[KillSpots]
    trails: list[MapTrail]


def maps_of(sites: list[SiteMap]) -> list[ArenaMap]:
    stride = math.ceil(sum(len(path) for site in sites for path in site.paths) / _MOST_PATH_POINTS)
    return [_map_of(site, stride, max(_MOST_KILL_SPOTS // len(sites), 1)) for site in sites]


def _map_of(site: SiteMap, stride: int, most_spots: int) -> ArenaMap:
    view = _view_of(site)
    return ArenaMap(
        site=site,
        view=view,
        tile_size=TILE_SIZE,
        tiles=_tiles(site.tiles),
        spots=_spots(site, most_spots, view.width / _MOST_SPOTS_ACROSS),
        trails=[_trail(player, path, stride) for player, path in enumerate(site.paths) if path],
    )


def _view_of(site: SiteMap) -> MapView:
    """Of a large arena, show only the part where something happened. It keeps the arena's shape."""
    points = [(column * KILL_CELL, row * KILL_CELL) for column, row, __ in site.kills]
    points += (point for path in site.paths for point in path)
    xs, ys = zip(*points or [(0, 0), (site.width, site.height)], strict=True)
    across, down = max(max(xs) - min(xs) + 2 * _MARGIN, _LEAST_VIEW), max(ys) - min(ys) + 2 * _MARGIN
    share = min(max(across / site.width, down / site.height), 1)
    width, height = round(site.width * share), round(site.height * share)
    left = min(max((min(xs) + max(xs) - width) // 2, 0), site.width - width)
    top = min(max((min(ys) + max(ys) - height) // 2, 0), site.height - height)
    return MapView(left, top, width, height)


def _tiles(rows: list[str]) -> dict[str, str]:
    paths = defaultdict[str, str](str)
    for y, row in enumerate(rows):
        for same in _SAME_TILES.finditer(row):
            paths[Tile(int(same[1])).name.lower()] += f"M{same.start()} {y}h{len(same[0])}v1H{same.start()}z"
    return dict(paths)


def _spots(site: SiteMap, most: int, least_side: float) -> list[KillSpots]:
    counts, side = Counter({(column, row): count for column, row, count in site.kills}), KILL_CELL
    while len(counts) > most or side < least_side:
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
