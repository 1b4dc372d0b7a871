"""A uniform grid over the creatures. Bodies are sorted by cell, so the cells of one row are one run of memory."""

import numpy as np

from redmire.sim.dtypes import Act
from redmire.sim.kernels.core.ground import in_sight
from redmire.sim.kernels.core.jit import helper, inlined, prefetch
from redmire.sim.kernels.core.world import CELL, CHUNK, MARGIN, NOBODY, WorldRecord

FIRST_SEARCH_RADIUS = 40.0
OUT_OF_REACH = 1e9
SORTING_AHEAD = 16


@inlined
def cell_of(coordinate: float, cells: int) -> int:
    cell = (coordinate + MARGIN) * (1 / CELL)
    return int(min(cell, cells - 1.0)) if cell > 0 else 0  # in range even for nan


@inlined
def note_body(world: WorldRecord, index: int) -> None:
    """Copy out what `sort_rows` needs of a creature, while that is in the cache."""
    grid, place = world.scratch, np.uint64(index)
    creature, body = world.creatures[place], grid.unsorted[place]
    x, y, radius = creature.x, creature.y, creature.radius
    grid.cells[place] = cell_of(y, grid.rows) * grid.columns + cell_of(x, grid.columns)
    body.x, body.y, body.radius, body.index = x, y, radius, index
    if creature.act >= Act.UNDERGROUND:
        body.x = OUT_OF_REACH
    if radius > grid.radii[place // np.uint64(CHUNK)]:
        grid.radii[place // np.uint64(CHUNK)] = radius


@helper
def finish_notes(world: WorldRecord) -> None:
    """Call this once every body is noted."""
    grid = world.scratch
    grid.cell_starts[grid.rows * grid.columns] = world.status.creature_count
    grid.largest_radius = 0.0
    for chunk in range(world.status.creature_count // CHUNK + 1):
        grid.largest_radius = max(grid.largest_radius, grid.radii[chunk])
        grid.radii[chunk] = 0.0


@inlined
def _list_between(world: WorldRecord, low: int, high: int) -> tuple[int, int]:
    """List the bodies of the cells from `low` up to `high` in `scratch.found`, at the slots that they will fill.

    Returns the first of those slots and the one after the last.
    """
    grid, start, end = world.scratch, 0, 0
    for index in range(world.status.creature_count):
        start += grid.cells[index] < low
        end += grid.cells[index] < high
    slot, index = start, 0
    while slot < end:
        grid.found[np.uint64(slot)] = index
        slot += (low <= grid.cells[np.uint64(index)]) & (grid.cells[np.uint64(index)] < high)
        index += 1
    return start, end


@helper
def sort_rows(world: WorldRecord, first: int, last: int) -> None:
    """Sort the noted bodies of the rows from `first` up to `last` by counting, and keep their order within a cell.

    Once all rows are done, cell c holds bodies[cell_starts[c]:cell_starts[c + 1]]. It writes only to its own rows.
    """
    grid, starts = world.scratch, world.scratch.cell_starts
    low, high = first * grid.columns, last * grid.columns
    start, end = _list_between(world, low, high)
    for cell in range(low, high):
        starts[np.uint64(cell)] = 0
    for slot in range(start, end):
        starts[np.uint64(grid.cells[np.uint64(grid.found[np.uint64(slot)])])] += 1
    total = start
    for cell in range(low, high):
        total += starts[np.uint64(cell)]
        starts[np.uint64(cell)] = total
    for slot in range(end - 1, start - 1, -1):
        coming = grid.cells[np.uint64(grid.found[np.uint64(max(slot - SORTING_AHEAD, start))])]
        prefetch(grid.bodies[np.uint64(starts[np.uint64(coming)] - 1)])
        index = np.uint64(grid.found[np.uint64(slot)])
        own = np.uint64(grid.cells[index])
        starts[own] -= 1
        grid.bodies[np.uint64(starts[own])] = grid.unsorted[index]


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
