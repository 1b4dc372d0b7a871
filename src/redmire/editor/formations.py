"""Where a wave's creatures appear. The simulation's own spawner places them, in a run that is then put back."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, get_args

import numpy as np

from redmire.content.builtin import builtin_content
from redmire.content.mechanisms import Shape, Wave
from redmire.maps.package import QUEST_MODE
from redmire.sim.header import RunHeader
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
_SAMPLE_COUNTS = {"line": 6, "grid": 9, "ring": 10, "left": 8, "right": 8, "top": 8, "bottom": 8}
_SAMPLE_COUNT = 18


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


@functools.cache
def shape_samples() -> dict[Shape, list[tuple[float, float]]]:
    """Return an example of each shape on an open field, in shares of its width and height."""
    from redmire.sim.run import Run

    content = builtin_content()
    run = Run(RunHeader(QUEST_MODE, quest=next(iter(content.quests))), content)
    width, height = run.world.width, run.world.height
    waves = [
        Wave(
            creature=next(iter(content.creatures)),
            count=_SAMPLE_COUNTS.get(shape, _SAMPLE_COUNT),
            shape=shape,
            place=(0.15, 0.8) if shape == "line" else (0.5, 0.5),
            to=(0.85, 0.2),
            radius=min(width, height) * (0.38 if shape in ("ring", "spiral") else 0.26),
        )
        for shape in get_args(Shape)
    ]
    return {
        wave.shape: [(ghost.wanted[0] / width, ghost.wanted[1] / height) for ghost in ghosts]
        for wave, ghosts in zip(waves, ghosts_of(run, waves), strict=True)
    }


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
