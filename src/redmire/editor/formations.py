"""Where a wave's creatures appear. The simulation's own spawner places them, in a run that is then put back."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from redmire.content.mechanisms import Shape, Wave
from redmire.sim.tiles import TILE_SIZE, Tile

if TYPE_CHECKING:
    from redmire.sim.run import Run
    from redmire.sim.spawner import Spawner

FROM_OUTSIDE: tuple[Shape, ...] = ("edges", "left", "right", "top", "bottom", "sides", "corners")
_ROUND = ("place", "radius")
# A shape reads these fields besides those that all read.
SHAPE_FIELDS: dict[Shape, tuple[str, ...]] = {
    "ring": _ROUND,
    "spiral": _ROUND,
    "grid": _ROUND,
    "cluster": _ROUND,
    "line": ("place", "to"),
}
MOST_GHOSTS = 120


class Ghost(NamedTuple):
    x: float
    y: float
    wanted: tuple[float, float]  # The shape alone would put it here.
    is_in_a_wall: bool
    is_too_near: bool


def ghosts_of(run: Run, waves: Sequence[Wave], most: int = MOST_GHOSTS) -> list[list[Ghost]]:
    """Return the creatures of each wave, or `most` of them, for players who stand where they do in that run."""
    from redmire.sim.spawner import Spawner  # It brings in Numba, which a run has loaded by now.

    spawner, before = Spawner(run.worlds, run.world, run.mode), run.snapshot()
    try:
        return [_place(spawner, wave, most) for wave in waves]
    finally:
        run.restore(before)


def _place(spawner: Spawner, wave: Wave, most: int) -> list[Ghost]:
    world = spawner.world
    # Two waves that start together differ, and neither changes as it is given more creatures.
    world.status["random"], world.status["creature_count"] = sum(wave.creature.encode()), 0
    anchor, tiles, found = spawner.anchor(wave), world.tiles["kind"], []
    for index in _sample(wave.count, most):
        wanted = spawner.place_in(wave, anchor, index, wave.count)
        x, y = spawner.clear_of_players(*wanted)
        spawner.spawn_at(wave.creature, x, y)
        row, column = int(y // TILE_SIZE), int(x // TILE_SIZE)
        is_inside = 0 <= row < tiles.shape[0] and 0 <= column < tiles.shape[1] and wave.shape not in FROM_OUTSIDE
        found.append((wanted, is_inside and bool(tiles[row, column] >= Tile.LAVA), (x, y) != wanted))
    places = world.creatures[["x", "y"]].tolist()
    return [Ghost(x, y, *facts) for (x, y), facts in zip(places, found, strict=True)]


def _sample(count: int, most: int) -> list[int]:
    """Even steps could fall in with a shape that takes its sides in turn, so they are shifted by up to three."""
    if count <= most:
        return list(range(count))
    steps = np.arange(most) * count // most
    return sorted({*np.minimum(steps - steps % 4 + np.arange(most) % 4, count - 1).tolist()})
