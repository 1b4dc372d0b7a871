"""Keeps creatures apart. Each samples a bounded number of neighbours, so a packed crowd costs no more."""

import numpy as np

from redmire.sim.kernels.core.basics import clamp, faded
from redmire.sim.kernels.core.grid import cell_of
from redmire.sim.kernels.core.jit import helper, inlined, prefetch
from redmire.sim.kernels.core.world import SAMPLES, Creature, WorldRecord
from redmire.sim.kernels.creatures.movement import LARGE_CROWD
from redmire.sim.kernels.creatures.pressure import add_pressure

ROW_PERIOD = 2  # a row of the grid has its turn once in this many ticks, or one more in a large crowd
PREFETCH_AHEAD = 6
SHOVE = 2200.0  # acceleration at full overlap
MAX_CROWDING = 2.0
BRAKING = 5.0  # a neighbour straight ahead stops a creature when they overlap by one part in this many
BRAKE_RESPONSE = 0.4
# One shove for a whole glide would throw a creature past its place, so it gets that of fewer ticks.
GLIDING_SHOVES, GLIDING_RESPONSE = 5, 0.6
ZERO = np.float32(0)


@inlined
def note_turn(world: WorldRecord, index: int) -> None:
    """In a great horde, note whether a creature feels the crowd in this tick. One that glides does so as it ends."""
    creature = world.creatures[np.uint64(index)]
    in_turn = np.uint32(creature.uid + world.status.ticks) % np.uint32(ROW_PERIOD + 1) == 0
    world.scratch.feels_crowd[np.uint64(index)] = (creature.gliding == 1) | (creature.gliding == 0) & in_turn


@inlined
def _list_turns(world: WorldRecord, first: int, last: int, period: int) -> int:
    """List the creatures in those slots whose turn it is, in `scratch.found` from `first` on. Returns where it ends."""
    grid, end = world.scratch, first
    if grid.great_horde:
        for slot in range(first, last):
            index = grid.found[np.uint64(end)] = grid.bodies[np.uint64(slot)].index
            end += grid.feels_crowd[np.uint64(index)]
        return end
    for row in range(world.status.ticks % period, grid.rows, period):
        row_end = min(grid.cell_starts[(row + 1) * grid.columns], last)
        for slot in range(max(grid.cell_starts[row * grid.columns], first), row_end):
            grid.found[np.uint64(end)] = grid.bodies[np.uint64(slot)].index
            end += 1
    return end


@inlined
def _crowding(world: WorldRecord, creature: Creature) -> tuple[float, float, float]:
    """Which way a creature's neighbours press it, and how much they are in its way."""
    grid = world.scratch
    column, row = cell_of(creature.x, grid.columns), cell_of(creature.y, grid.rows)
    left, right = max(column - 1, 0), min(column + 2, grid.columns)
    # The sample changes every time, so over a few ticks every neighbour is felt.
    shuffle = (world.status.ticks * 79 + creature.uid * 59) & 255
    own, sums = (creature.x, creature.y, creature.radius, creature.facing_x, creature.facing_y), (ZERO, ZERO, ZERO)
    for near_row in range(max(row - 1, 0), min(row + 2, grid.rows)):
        start = grid.cell_starts[np.uint64(near_row * grid.columns + left)]
        end = grid.cell_starts[np.uint64(near_row * grid.columns + right)]
        stride = 1 + (end - start) // SAMPLES
        slot = start + (shuffle * stride >> 8)
        sums = add_pressure(sums, own, grid.bodies[np.uint64(slot)], stride, end - slot)
    return float(sums[0]), float(sums[1]), float(sums[2])


@helper
def separate(world: WorldRecord, first: int, last: int) -> None:
    """Shove overlapping creatures apart, and brake those that walk into others so that a crowd queues.

    It takes the bodies from slot `first` up to `last` whose turn it is, and writes only to their creatures.
    """
    turns, period = world.scratch.found, ROW_PERIOD + (world.status.creature_count > LARGE_CROWD)
    end = _list_turns(world, first, last, period)
    for place in range(first, end):
        prefetch(world.creatures[np.uint64(turns[np.uint64(min(place + PREFETCH_AHEAD, end - 1))])])
        creature = world.creatures[np.uint64(turns[np.uint64(place)])]
        press_x, press_y, in_the_way = _crowding(world, creature)
        shoves, response = (GLIDING_SHOVES, GLIDING_RESPONSE) if creature.gliding else (period, BRAKE_RESPONSE)
        shove = SHOVE * world.status.step * shoves
        creature.push_x += clamp(press_x, -MAX_CROWDING, MAX_CROWDING) * shove
        creature.push_y += clamp(press_y, -MAX_CROWDING, MAX_CROWDING) * shove
        braking = min(in_the_way * BRAKING, MAX_CROWDING)
        creature.blocked = faded(creature.blocked, response) + braking * response
