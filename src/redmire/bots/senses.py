"""The environment's two kernels: an action into an input record, and the world into an observation.

Numba's cache notices an edit to this file, and its folder's name covers `KERNEL_SOURCES`. So whatever these
kernels use must be in one or the other. They only read the world, and are no part of a run's rules.
"""

import math
from typing import Annotated, Any

import numpy as np

from redmire.sim.dtypes import Act, PickupKind
from redmire.sim.inputs import ABILITY, FIRE, INPUT, MOVE_SCALE, RELOAD, SWAP, TAKE
from redmire.sim.kernels.core.basics import clamp
from redmire.sim.kernels.core.ground import ground_at
from redmire.sim.kernels.core.jit import helper, kernel
from redmire.sim.kernels.core.world import NOBODY, TICK, Player, WorldArray, WorldRecord
from redmire.sim.result import OUTCOMES
from redmire.sim.tiles import Tile

Floats = Annotated[Any, np.dtype(np.float32), "array"]
InputArray = Annotated[Any, INPUT, "array"]

SECTORS = 16  # They go clockwise from the right, as y is down.
MOVES, AIMS = 1 + 8, 1 + SECTORS
BUTTONS = np.array([0, RELOAD, ABILITY, SWAP, TAKE])
ACTIONS = (MOVES, AIMS, 2, len(BUTTONS))
WAY_X, WAY_Y = (part(np.arange(SECTORS) * math.tau / SECTORS).round(12) for part in (np.cos, np.sin))
# These are the slopes between the sectors of one quadrant.
_BORDERS = np.tan((np.arange(4) + 0.5) * math.tau / SECTORS)

SIGHT, GROUND_SIGHT, GROUND_STEP, AIM_REACH = 600.0, 256.0, 16.0, 300.0
FAST, LARGE, CROWDED, TOP_LEVEL, LONG = 400.0, 64.0, 8.0, 50.0, 600.0  # Each of these is scaled to 1 in an observation.

OWN, NEAREST, OF_A_CREATURE, OF_A_PICKUP = 16, 8, 7, 3
CREATURES_AT = OWN
PICKUPS_AT = CREATURES_AT + NEAREST * OF_A_CREATURE
CLOSEST_AT, CROWD_AT, DANGER_AT, WALLS_AT, LAVA_AT, SIZE = (
    PICKUPS_AT + 2 * OF_A_PICKUP + ring * SECTORS for ring in range(6)
)

KILL_REWARD, HURT_REWARD, WIN_REWARD = 0.1, -0.05, 100.0  # Each second survived also earns 1.
_WON = OUTCOMES.index("won")
_UNTOUCHABLE = int(Act.UNDERGROUND)


@helper
def _merit(world: WorldRecord) -> float:
    """Return the total so far. A step's reward is the change in it."""
    status = world.status
    fight = KILL_REWARD * status.kills + HURT_REWARD * status.damage_taken
    return float(status.ticks * TICK + fight + WIN_REWARD * (status.outcome == _WON))


@helper
def _closeness(dx: float, dy: float) -> float:
    """Return 1 on the spot, 0 at the edge of sight, and less beyond."""
    return 1 - math.sqrt(dx * dx + dy * dy) / SIGHT


@helper
def _sector(dx: float, dy: float) -> int:
    turn = 0
    for border in range(len(_BORDERS)):
        turn += abs(dy) > _BORDERS[border] * abs(dx)
    turn = SECTORS // 2 - turn if dx < 0 else turn
    return (SECTORS - turn) % SECTORS if dy < 0 else turn


@kernel
def steer(worlds: WorldArray, inputs: InputArray, move: int, aim: int, fire: int, button: int) -> float:
    """Write the first player's record. Returns the merit so far, or nan for an invalid action."""
    if not (0 <= move < MOVES and 0 <= aim < AIMS and 0 <= fire < 2 and 0 <= button < len(BUTTONS)):
        return math.nan
    world, keys = worlds[0], inputs[0]
    me = world.players[0]
    keys.move_x = round(WAY_X[2 * move - 2] * MOVE_SCALE) if move else 0
    keys.move_y = round(WAY_Y[2 * move - 2] * MOVE_SCALE) if move else 0
    keys.buttons = FIRE * fire | BUTTONS[button]
    dx, dy = me.facing_x * AIM_REACH, me.facing_y * AIM_REACH
    if aim:
        dx, dy = WAY_X[aim - 1] * AIM_REACH, WAY_Y[aim - 1] * AIM_REACH
    else:
        least = SIGHT * SIGHT
        for index in range(world.status.creature_count):
            creature = world.creatures[index]
            x, y = creature.x - me.x, creature.y - me.y
            if x * x + y * y < least and creature.act < _UNTOUCHABLE:
                least, dx, dy = x * x + y * y, x, y
    keys.aim_x, keys.aim_y = round(me.x + dx), round(me.y + dy)
    return _merit(world)


@helper
def _sense_self(world: WorldRecord, me: Player, out: Floats) -> None:
    out[0], out[1] = 2 * me.x / world.rules.width - 1, 2 * me.y / world.rules.height - 1
    out[2], out[3] = me.velocity_x / FAST, me.velocity_y / FAST
    out[4], out[5] = me.facing_x, me.facing_y
    out[6], out[7], out[8] = me.health / me.max_health, me.ammo / me.clip, me.reload_progress
    out[9], out[10], out[11] = me.ability_wait, me.spare != NOBODY, me.shielded
    out[12], out[13] = me.level / TOP_LEVEL, me.perks_due
    out[14], out[15] = world.status.frozen, world.status.ticks * TICK / LONG


@helper
def _sense_creatures(world: WorldRecord, me: Player, out: Floats) -> None:
    last = PICKUPS_AT - OF_A_CREATURE
    for index in range(world.status.creature_count):
        creature = world.creatures[index]
        dx, dy = creature.x - me.x, creature.y - me.y
        closeness = _closeness(dx, dy)
        if closeness <= 0:
            continue
        sector = _sector(dx, dy)
        out[CLOSEST_AT + sector] = max(out[CLOSEST_AT + sector], closeness)
        out[CROWD_AT + sector] += closeness / CROWDED
        if closeness > out[last]:
            at = last
            while at > CREATURES_AT and closeness > out[at - OF_A_CREATURE]:
                for field in range(at, at + OF_A_CREATURE):
                    out[field] = out[field - OF_A_CREATURE]
                at -= OF_A_CREATURE
            out[at], out[at + 1], out[at + 2] = closeness, dx / SIGHT, dy / SIGHT
            out[at + 3] = (creature.x - creature.prev_x) / (TICK * FAST)
            out[at + 4] = (creature.y - creature.prev_y) / (TICK * FAST)
            out[at + 5], out[at + 6] = creature.radius / LARGE, creature.health / creature.max_health


@helper
def _sense_pickups(world: WorldRecord, me: Player, out: Floats) -> None:
    for index in range(world.status.pickup_count):
        pickup = world.pickups[index]
        dx, dy = pickup.x - me.x, pickup.y - me.y
        at = PICKUPS_AT if pickup.kind == PickupKind.WEAPON else PICKUPS_AT + OF_A_PICKUP
        closeness = _closeness(dx, dy)
        if closeness > out[at]:
            out[at], out[at + 1], out[at + 2] = closeness, dx / SIGHT, dy / SIGHT


@helper
def _note_danger(out: Floats, dx: float, dy: float) -> None:
    at = DANGER_AT + _sector(dx, dy)
    out[at] = max(out[at], _closeness(dx, dy))


@helper
def _sense_danger(world: WorldRecord, me: Player, out: Floats) -> None:
    for index in range(world.status.projectile_count):
        shot = world.projectiles[index]
        if shot.owner == NOBODY and not shot.harmless:
            _note_danger(out, shot.x - me.x, shot.y - me.y)
    for index in range(world.status.mark_count):
        _note_danger(out, world.marks[index].x - me.x, world.marks[index].y - me.y)


@helper
def _sense_ground(world: WorldRecord, me: Player, out: Floats) -> None:
    for sector in range(SECTORS):
        dx, dy, free = WAY_X[sector], WAY_Y[sector], GROUND_SIGHT
        if dx:
            free = min(free, (world.rules.width * (dx > 0) - me.x) / dx)
        if dy:
            free = min(free, (world.rules.height * (dy > 0) - me.y) / dy)
        reach = 0.0
        while world.rules.has_tiles and reach < free:
            ground = ground_at(world, me.x + dx * reach, me.y + dy * reach)
            if ground >= Tile.BARRICADE:
                free = reach
            elif ground == Tile.LAVA:
                out[LAVA_AT + sector] = max(out[LAVA_AT + sector], 1 - reach / GROUND_SIGHT)
            reach += GROUND_STEP
        out[WALLS_AT + sector] = 1 - free / GROUND_SIGHT


@kernel
def sense(worlds: WorldArray, out: Floats) -> tuple[float, int, int, bool, bool]:
    """Fill `out`, which holds SIZE zeros.

    Returns the merit, the ticks, the kills, whether the run is over and whether a perk is due.
    """
    world = worlds[0]
    me = world.players[0]
    _sense_self(world, me, out)
    _sense_creatures(world, me, out)
    _sense_pickups(world, me, out)
    _sense_danger(world, me, out)
    _sense_ground(world, me, out)
    for index in range(SIZE):
        out[index] = clamp(out[index], -1.0, 1.0)
    return _merit(world), world.status.ticks, world.status.kills, world.status.outcome != 0, me.perks_due > 0
