"""A uniform grid over the creatures. Bodies are sorted by cell, so the cells of one row are one run of memory."""

import numpy as np

from redmire.sim.dtypes import Act
from redmire.sim.kernels.core.ground import in_sight
from redmire.sim.kernels.core.jit import helper, inlined
from redmire.sim.kernels.core.world import CELL, MARGIN, NOBODY, WorldRecord

FIRST_SEARCH_RADIUS = 40.0
OUT_OF_REACH = 1e9


@inlined
def cell_of(coordinate: float, cells: int) -> int:
    cell = (coordinate + MARGIN) * (1 / CELL)
    return int(min(cell, cells - 1.0)) if cell > 0 else 0  # in range even for nan


@inlined
def note_body(world: WorldRecord, index: int) -> None:
    """Copy out what `build_grid` needs of a creature, while that is in the cache."""
    grid, creature, body = world.scratch, world.creatures[index], world.scratch.unsorted[index]
    grid.cells[index] = cell_of(creature.y, grid.rows) * grid.columns + cell_of(creature.x, grid.columns)
    body.x, body.y, body.radius, body.index = creature.x, creature.y, creature.radius, index
    if creature.act >= Act.UNDERGROUND:
        body.x = OUT_OF_REACH


@helper
def build_grid(world: WorldRecord) -> None:
    """A counting sort of the noted bodies. Afterwards cell c holds bodies[cell_starts[c]:cell_starts[c + 1]]."""
    grid = world.scratch
    columns, rows = grid.columns, grid.rows
    starts = grid.cell_starts
    for cell in range(columns * rows + 2):
        starts[cell] = 0
    largest = 0.0
    for index in range(world.status.creature_count):
        starts[np.uint64(grid.cells[index] + 2)] += 1
        largest = max(largest, grid.unsorted[index].radius)
    grid.largest_radius = largest
    total = 0
    for cell in range(columns * rows + 2):
        total += starts[cell]
        starts[cell] = total
    for index in range(world.status.creature_count):
        cursor = np.uint64(grid.cells[index] + 1)
        grid.bodies[np.uint64(starts[cursor])] = grid.unsorted[index]
        starts[cursor] += 1


@helper
def gather(world: WorldRecord, x: float, y: float, radius: float) -> int:
    """Put the indices of the creatures that touch a circle into `scratch.found`, and return how many."""
    grid = world.scratch
    reach = radius + grid.largest_radius
    left, right = cell_of(x - reach, grid.columns), cell_of(x + reach, grid.columns)
    count = 0
    for row in range(cell_of(y - reach, grid.rows), cell_of(y + reach, grid.rows) + 1):
        row_start = row * grid.columns
        for slot in range(grid.cell_starts[row_start + left], grid.cell_starts[row_start + right + 1]):
            body = grid.bodies[slot]
            dx, dy, touch = body.x - x, body.y - y, body.radius + radius
            if dx * dx + dy * dy <= touch * touch:
                grid.found[count] = body.index
                count += 1
    return count


@helper
def nearest(world: WorldRecord, x: float, y: float, limit: float, skip_uid: int, skip_chain: int) -> int:
    """The index of the nearest living creature in sight within `limit`, or NOBODY. It looks close by first."""
    radius = FIRST_SEARCH_RADIUS
    while True:
        best, best_distance = NOBODY, 1e30
        for slot in range(gather(world, x, y, min(radius, limit))):
            index = world.scratch.found[slot]
            creature = world.creatures[index]
            dx, dy = creature.x - x, creature.y - y
            eligible = creature.health > 0 and creature.uid != skip_uid and creature.last_chain != skip_chain
            if eligible and dx * dx + dy * dy < best_distance and in_sight(world, x, y, creature.x, creature.y):
                best, best_distance = index, dx * dx + dy * dy
        if best != NOBODY or radius >= limit:
            return best
        radius *= 2
