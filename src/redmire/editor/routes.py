"""The ways that creatures would take through a run's arena, as smooth lines. They come from its own flow field."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from redmire.sim.tiles import MAX_TILES, TILE_SIZE, Tile

if TYPE_CHECKING:
    from redmire.sim.run import Run
    from redmire.sim.spawner import Point

Points = NDArray[np.float64]

_STARTS_AROUND = 16
_SHARED_AFTER_JOINING = 3  # A route goes on for this many tiles after it joins another, to end its bend.
_MOST_SHORTCUT_TRIES = 6


class CreatureRoutes(NamedTuple):
    """Straight pieces of line, each from a tail to a head. Routes that join have their common part only once."""

    tails: Points
    heads: Points
    left: Points  # This is the way that is still to go from each head.
    gnawed: Points  # These are the middles of the tiles that would be broken through.


def edge_starts(width: float, height: float) -> list[Point]:
    """Return the corners, and places that are evenly spaced between them."""
    across = min(max(round(_STARTS_AROUND / 2 * width / (width + height)), 1), _STARTS_AROUND // 2 - 1)
    down = _STARTS_AROUND // 2 - across
    starts = [(width * step / across, y) for step in range(across + 1) for y in (0.0, height)]
    return starts + [(x, height * step / down) for step in range(1, down) for x in (0.0, width)]


def routes_of(run: Run, starts: Iterable[Point]) -> CreatureRoutes:
    """They lead to the allies that lure, or else to the players. An open field has none."""
    from redmire.sim.modes.siege_routes import routes_from  # It brings in Numba, which a run has loaded by now.

    kinds, taken = run.world.tiles["kind"], set[tuple[float, float]]()
    pieces, gnawed = [np.empty((0, 5))], [np.empty((0, 2))]
    for route in routes_from(run.worlds, run.world, starts) if kinds.size else ():
        way = _with_shortcut(run, np.array(route))
        own = next((count for count, point in enumerate(route[: len(way) - 1]) if point in taken), len(way))
        taken.update(route[: min(own, len(way) - 1)])
        gnawed.append(way[:own][_kinds_at(kinds, way[:own]) >= Tile.RAMPART])
        line = _smoothed(way)
        lengths = np.hypot(*np.diff(line, axis=0).T)
        left = lengths[::-1].cumsum()[::-1] - lengths
        pieces.append(np.column_stack([line[:-1], line[1:], left])[: 2 * (own + _SHARED_AFTER_JOINING) * bool(own)])
    joined = np.concatenate(pieces)
    joined = joined[joined[:, 4] > 0]  # The last piece would lie over the prey.
    return CreatureRoutes(joined[:, :2], joined[:, 2:4], joined[:, 4], np.concatenate(gnawed))


def _kinds_at(kinds: NDArray[np.uint8], points: Points) -> NDArray[np.uint8]:
    columns, rows = (points // TILE_SIZE).astype(int).T
    return np.asarray(kinds[rows, columns])


def _with_shortcut(run: Run, way: Points) -> Points:
    """A creature leaves the field's way, and walks straight on, once it sees its prey."""
    from redmire.sim.kernels.core.flow import CLEAR_SIGHT

    kinds = run.world.tiles["kind"]
    columns, rows = (way // TILE_SIZE + 1).astype(int).T
    flow = run.world.record["tiles"][MAX_TILES + rows * (kinds.shape[1] + 2) + columns]
    seeing = np.flatnonzero((flow["sight"] >= CLEAR_SIGHT) & ~flow["tight"])
    for first in seeing[:: len(seeing) // _MOST_SHORTCUT_TRIES + 1].tolist():
        samples = np.linspace(way[first], way[-1], 2 + math.ceil(4 * math.dist(way[first], way[-1]) / TILE_SIZE))
        if first < len(way) - 1 and (_kinds_at(kinds, samples) < Tile.LAVA).all():
            return np.concatenate([way[: first + 1], way[-1:]])
    return way


def _smoothed(way: Points) -> Points:
    """Halve each step, and then round the corners. A long last step is split near its end instead."""
    steps = np.diff(way, axis=0)
    halves = steps * np.maximum(0.5, 1 - TILE_SIZE / np.hypot(*steps.T))[:, None]
    line = np.concatenate([np.stack([way[:-1], way[:-1] + halves], axis=1).reshape(-1, 2), way[-1:]])
    inner = len(line) - 2 - 2 * int(len(steps) > 0 and math.hypot(*steps[-1]) > 2 * TILE_SIZE)
    for _ in range(3 * (inner > 0)):
        line[1 : inner + 1] = (line[:inner] + line[1 : inner + 1] + line[2 : inner + 2]) / 3
    return line
