"""Keeps creatures apart. Each samples a bounded number of neighbours, so a packed crowd costs no more."""

import math

from redmire.sim.kernels.basics import clamp
from redmire.sim.kernels.grid import cell_of
from redmire.sim.kernels.jit import helper
from redmire.sim.kernels.state import State

SAMPLES_PER_ROW = 8
SHOVE = 2200.0  # acceleration at full overlap
MAX_CROWDING = 2.0
BRAKING = 5.0  # a neighbour straight ahead stops a creature when they overlap by one part in this many
BRAKE_RESPONSE = 0.25


@helper
def _crowding(world: State, slot: int) -> tuple[float, float, float]:
    """Which way one body's neighbours press it, and how much they are in its way."""
    grid = world.scratch
    body = grid.bodies[slot]
    creature = world.creatures[body.index]
    column, row = cell_of(body.x, grid.columns), cell_of(body.y, grid.rows)
    left, right = max(column - 1, 0), min(column + 2, grid.columns)
    # The sample changes every tick, so over a few ticks every neighbour is felt.
    shuffle = (world.status.ticks * 157 + body.index * 59) & 255
    press_x = press_y = in_the_way = 0.0
    for near_row in range(max(row - 1, 0), min(row + 2, grid.rows)):
        start = grid.cell_starts[near_row * grid.columns + left]
        end = grid.cell_starts[near_row * grid.columns + right]
        stride = 1 + (end - start) // SAMPLES_PER_ROW
        other_slot = start + (shuffle * stride >> 8)
        while other_slot < end:
            other = grid.bodies[other_slot]
            dx, dy, touch = body.x - other.x, body.y - other.y, body.radius + other.radius
            square = dx * dx + dy * dy
            if square < touch * touch and other_slot != slot:
                distance = math.sqrt(square) + 1e-3
                # Overlap as a share of touching distance, per unit of (dx, dy); big bodies weigh more.
                weight = stride * (touch - distance) * 2 * other.radius / (touch * touch * distance)
                press_x += dx * weight
                press_y += dy * weight
                in_the_way += max(0.0, -(dx * creature.facing_x + dy * creature.facing_y) * weight)
            other_slot += stride
    return press_x, press_y, in_the_way


@helper
def separate(world: State) -> None:
    """Shove overlapping creatures apart, and brake those that walk into others so that a crowd queues."""
    shove = SHOVE * world.status.step
    for slot in range(world.status.creature_count):
        press_x, press_y, in_the_way = _crowding(world, slot)
        creature = world.creatures[world.scratch.bodies[slot].index]
        creature.push_x += clamp(press_x, -MAX_CROWDING, MAX_CROWDING) * shove
        creature.push_y += clamp(press_y, -MAX_CROWDING, MAX_CROWDING) * shove
        creature.blocked += (min(in_the_way * BRAKING, MAX_CROWDING) - creature.blocked) * BRAKE_RESPONSE
