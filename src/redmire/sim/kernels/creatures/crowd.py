"""Keeps creatures apart. Each samples a bounded number of neighbours, so a packed crowd costs no more."""

import math

import numpy as np

from redmire.sim.kernels.core.basics import clamp, faded
from redmire.sim.kernels.core.grid import cell_of
from redmire.sim.kernels.core.jit import helper, inlined, prefetch
from redmire.sim.kernels.core.world import Creature, WorldRecord
from redmire.sim.kernels.creatures.movement import LARGE_CROWD

SAMPLES_PER_ROW = 8
ROW_PERIOD = 2  # a row of the grid has its turn once in this many ticks, or one more in a large crowd
PREFETCH_AHEAD = 6
SHOVE = 2200.0  # acceleration at full overlap
MAX_CROWDING = 2.0
BRAKING = 5.0  # a neighbour straight ahead stops a creature when they overlap by one part in this many
BRAKE_RESPONSE = 0.4
SLACK = np.float32(1e-3)  # keeps a body's distance to itself from being 0
ZERO = np.float32(0)


@inlined
def _crowding(world: WorldRecord, creature: Creature, row: int) -> tuple[float, float, float]:
    """Which way a creature's neighbours press it, and how much they are in its way."""
    grid = world.scratch
    column = cell_of(creature.x, grid.columns)
    left, right = max(column - 1, 0), min(column + 2, grid.columns)
    # The sample changes every time, so over a few ticks every neighbour is felt.
    shuffle = (world.status.ticks * 79 + creature.uid * 59) & 255
    press_x = press_y = in_the_way = ZERO
    for near_row in range(max(row - 1, 0), min(row + 2, grid.rows)):
        start = grid.cell_starts[near_row * grid.columns + left]
        end = grid.cell_starts[near_row * grid.columns + right]
        stride = 1 + (end - start) // SAMPLES_PER_ROW
        slot = start + (shuffle * stride >> 8)
        # The hottest loop of the game: single precision, an unsigned index, and no branch to mispredict.
        while slot < end:
            other = grid.bodies[np.uint64(slot)]
            dx, dy, touch = creature.x - other.x, creature.y - other.y, creature.radius + other.radius
            distance = math.sqrt(dx * dx + dy * dy) + SLACK
            # Overlap as a share of touching distance, for each unit of (dx, dy); big bodies weigh more.
            weight = np.float32(2 * stride) * other.radius * max(touch - distance, ZERO) / (touch * touch * distance)
            press_x += dx * weight
            press_y += dy * weight
            in_the_way -= min((dx * creature.facing_x + dy * creature.facing_y) * weight, ZERO)
            slot += stride
    return float(press_x), float(press_y), float(in_the_way)


@helper
def separate(world: WorldRecord, first: int, last: int) -> None:
    """Shove overlapping creatures apart, and brake those that walk into others so that a crowd queues.

    It takes the bodies from slot `first` up to `last` whose row has its turn, and writes only to their creatures.
    """
    grid, period = world.scratch, ROW_PERIOD + (world.status.creature_count > LARGE_CROWD)
    shove = SHOVE * world.status.step * period
    for row in range(world.status.ticks % period, grid.rows, period):
        end = min(grid.cell_starts[(row + 1) * grid.columns], last)
        for slot in range(max(grid.cell_starts[row * grid.columns], first), end):
            prefetch(world.creatures[grid.bodies[min(slot + PREFETCH_AHEAD, end - 1)].index])
            creature = world.creatures[grid.bodies[slot].index]
            press_x, press_y, in_the_way = _crowding(world, creature, row)
            creature.push_x += clamp(press_x, -MAX_CROWDING, MAX_CROWDING) * shove
            creature.push_y += clamp(press_y, -MAX_CROWDING, MAX_CROWDING) * shove
            braking = min(in_the_way * BRAKING, MAX_CROWDING)
            creature.blocked = faded(creature.blocked, BRAKE_RESPONSE) + braking * BRAKE_RESPONSE
