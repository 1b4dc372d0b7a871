"""How a creature moves in a tick: it suffers its ailments, steers and walks.

This runs on several threads at once, so it writes only to its own creature. One that wants to do more says so, and
`attacks` does that afterwards, in order.
"""

import numpy as np

from redmire.sim.dtypes import EMERGE_SECONDS, PLAYER_RADIUS, Act
from redmire.sim.kernels.core.basics import clamp, faded, polar
from redmire.sim.kernels.core.flow import CLEAR_SIGHT
from redmire.sim.kernels.core.ground import (
    HALF_TILE,
    LONGEST_STEP,
    WADING_PACE,
    WIDEST,
    centre_of,
    ground_at,
    in_sight,
    slide,
    tile_at,
)
from redmire.sim.kernels.core.harm import blood_loss
from redmire.sim.kernels.core.jit import helper, inlined
from redmire.sim.kernels.core.world import CHUNK, NOBODY, Creature, CreatureKind, Player, Target, WorldRecord
from redmire.sim.kernels.creatures.gliding import (
    GLIDE_TICKS,
    GLIDING_BEYOND,
    LONG_BEYOND,
    LONG_GLIDE_TICKS,
    LONG_MOST_BLOCKED,
    LONG_MOST_WALKED,
    begin_glide,
    glide,
)
from redmire.sim.tiles import ARRIVED, TILE_SIZE, WAY_X, WAY_Y, Tile

FLASH_SECONDS = 0.12
THAW_SECONDS = 0.1
CHILLED_PACE = 0.5
TURN_RATE = 7.0
FRICTION = 9.0  # on pushes
MAX_PUSH = 1500.0
ENTRY_DRIFT = 25.0
FLANK_NEAR, FLANK_FAR = 70.0, 320.0  # flanking fades out between these distances
ORBIT_BAND = 60.0
STRIDE = 3.2  # radii walked in one cycle
MAX_CYCLES, PULSE_CYCLES = 5.0, 0.6  # a second: of the fastest legs, and of a nest
BITE_REACH, BITE_INTERVAL = 4.0, 0.7
PRESSING_PACE = 0.25  # kept in any queue among walls, which squeezes a crowd through a gap
ELBOWING = 60.0  # next to a wall it stands up to a push of this speed
GRIP_ON_ICE = 0.05  # the share of the way that its velocity follows its legs in a tick
LAVA_BURN, LAVA_SECONDS = 30.0, 0.6
# In a large crowd, a plain walker far from every player looks where it is going only once in LOOK_PERIOD ticks.
LARGE_CROWD, ATTENTIVE_WITHIN, LOOK_PERIOD = 24_000, 300.0, 4
OPEN, TIGHT, HIDDEN = range(3)  # how its prey lies: straight ahead, in sight past a wall, or out of sight


@inlined
def _suffer(world: WorldRecord, creature: Creature, chunk: int) -> None:
    step = world.status.step
    creature.age += step
    timers = creature.flash + creature.chilled + creature.frozen + creature.burning + creature.poisoned
    if timers + creature.shocked + creature.bleeding == 0:
        return
    creature.flash = max(0.0, creature.flash - step / FLASH_SECONDS)
    creature.chilled = max(0.0, creature.chilled - step)
    creature.frozen = max(0.0, creature.frozen - step)
    if creature.burning > 0:
        creature.burning = max(0.0, creature.burning - step)
        world.scratch.burnt[chunk] += clamp(creature.health, 0.0, creature.burn_rate * step)
        creature.health -= creature.burn_rate * step
    if creature.poisoned > 0:
        creature.poisoned = max(0.0, creature.poisoned - step)
        world.scratch.poisoned[chunk] += clamp(creature.health, 0.0, creature.poison_rate * step)
        creature.health -= creature.poison_rate * step
    if creature.shocked > 0:
        creature.shocked = max(0.0, creature.shocked - step)
    if creature.bleeding > 0:
        loss = blood_loss(creature, step)
        world.scratch.bled[chunk] += clamp(creature.health, 0.0, loss)
        creature.health -= loss
        creature.bleeding -= loss


@inlined
def nearest_player(world: WorldRecord, creature: Creature) -> Player:
    """As the tick began."""
    best, best_distance = 0, 1e30
    for number in range(world.rules.player_count):
        player = world.players[number]
        dx, dy = player.x - creature.prev_x, player.y - creature.prev_y
        if player.alive and dx * dx + dy * dy < best_distance:
            best, best_distance = number, dx * dx + dy * dy
    return world.players[best]


@inlined
def may_be_lured(world: WorldRecord, creature: Creature, flies: bool) -> bool:
    return bool(creature.prey or ((world.rules.has_tiles or world.scratch.lure_count > 0) and not flies))


@inlined
def prey_of(world: WorldRecord, creature: Creature) -> Target:
    """If it `may_be_lured`; otherwise it is the nearest player."""
    scratch = world.scratch
    if creature.prey:
        return scratch.targets[creature.prey - 1]
    if world.rules.has_tiles:
        return scratch.targets[world.tiles[tile_at(world, creature.prev_x, creature.prev_y)].target]
    best, best_distance = 0, 1e30
    for place in range(scratch.target_count):
        target = scratch.targets[scratch.live_targets[place]]
        _, _, distance = polar(target.x - creature.prev_x, target.y - creature.prev_y)
        if distance - target.lure < best_distance:
            best, best_distance = scratch.live_targets[place], distance - target.lure
    return scratch.targets[best]


@inlined
def _course(world: WorldRecord, creature: Creature, dx: float, dy: float, distance: float) -> tuple[float, float, int]:
    """Which way to go for prey that lies along (dx, dy), and how that lies."""
    tile = tile_at(world, creature.x, creature.y)
    flow = world.tiles[tile]
    seen = flow.sight >= CLEAR_SIGHT
    if flow.way == ARRIVED or (seen and (not flow.tight or distance < 1.5 * TILE_SIZE)):
        return dx, dy, OPEN
    if not flow.tight and (flow.slope_x != 0 or flow.slope_y != 0):
        return flow.slope_x * (1 / 127), flow.slope_y * (1 / 127), HIDDEN
    x, y = centre_of(world, tile)
    dx, dy, _ = polar(x + WAY_X[flow.way] * TILE_SIZE - creature.x, y + WAY_Y[flow.way] * TILE_SIZE - creature.y)
    return dx, dy, TIGHT if seen else HIDDEN


@helper
def _sees(world: WorldRecord, creature: Creature, dx: float, dy: float) -> bool:
    """One that was set on a target goes straight for it if it can, since the flow field leads to the nearest."""
    return in_sight(world, creature.x, creature.y, creature.x + dx, creature.y + dy)


@helper
def tile_to_gnaw(world: WorldRecord, creature: Creature) -> int:
    """The one that breaks and is in its way, if it is close enough; else NOBODY."""
    tile = tile_at(world, creature.x, creature.y)
    flow = world.tiles[tile]
    if not flow.tight:
        return NOBODY
    ahead = tile + WAY_Y[flow.way] * world.rules.tile_columns + WAY_X[flow.way]
    if creature.blocked > 1 and world.tiles[ahead].kind < Tile.RAMPART:  # in a jam, it tries what is beside it
        side = (creature.uid + world.status.ticks // 30) & 3
        ahead = tile + WAY_Y[side] * world.rules.tile_columns + WAY_X[side]
    if not Tile.RAMPART <= world.tiles[ahead].kind < Tile.RUIN:
        return NOBODY
    x, y = centre_of(world, ahead)
    return ahead if max(abs(x - creature.x), abs(y - creature.y)) < HALF_TILE + WIDEST + BITE_REACH else NOBODY


@inlined
def _steer(
    creature: Creature, kind: CreatureKind, dx: float, dy: float, distance: float, lie: int, step: float
) -> None:
    """Turn towards the prey, which lies along (dx, dy), or to one side of it."""
    forward, sideways = 1.0, 0.0
    if lie == OPEN:
        sideways = kind.flank * clamp((distance - FLANK_NEAR) * (1 / (FLANK_FAR - FLANK_NEAR)), 0.0, 1.0)
    if kind.orbit > 0 and lie != HIDDEN:
        forward = clamp((distance - kind.orbit) / ORBIT_BAND, -1.0, 1.0)
        sideways = (1.2 if lie == OPEN else 1.0) - abs(forward)
    if creature.uid & 1:
        sideways = -sideways
    wish_x, wish_y = dx * forward - dy * sideways, dy * forward + dx * sideways
    if wish_x * creature.facing_x + wish_y * creature.facing_y < -0.9:  # blending opposites would never turn it
        wish_x, wish_y = -creature.facing_y, creature.facing_x
    ticks = GLIDE_TICKS if creature.gliding else LOOK_PERIOD if creature.cruise > 0 else 1  # since it last steered
    turn = TURN_RATE * step * (1.0 if lie == OPEN else 2.0) * ticks
    creature.facing_x, creature.facing_y, _ = polar(
        creature.facing_x + wish_x * turn, creature.facing_y + wish_y * turn
    )


@inlined
def _choose_speed(
    creature: Creature, kind: CreatureKind, dx: float, dy: float, distance: float, lie: int, step: float
) -> float:
    """Steer or dash. The dash timer runs down through wind-up, dash and the rest before the next."""
    dash = kind.dash
    if dash.duration > 0:
        creature.dash_timer = max(0.0, creature.dash_timer - step)
        if creature.dash_timer == 0 and distance < dash.range and lie == OPEN:
            creature.dash_timer = dash.windup + dash.duration + dash.interval
        if creature.dash_timer > dash.duration + dash.interval:
            turn = 3 * TURN_RATE * step
            creature.facing_x, creature.facing_y, _ = polar(
                creature.facing_x + dx * turn, creature.facing_y + dy * turn
            )
            return 0.0
        if creature.dash_timer > dash.interval:
            return float(dash.speed)
    _steer(creature, kind, dx, dy, distance, lie, step)
    if distance < creature.radius + PLAYER_RADIUS and kind.orbit == 0 and lie != HIDDEN:
        return 0.0
    return float(kind.speed * creature.pace * max(0.0 if lie == OPEN else PRESSING_PACE, 1 - creature.blocked))


@inlined
def _walk(world: WorldRecord, creature: Creature, speed: float, step: float) -> None:
    x = creature.x + (creature.facing_x * speed + clamp(creature.push_x, -MAX_PUSH, MAX_PUSH)) * step
    y = creature.y + (creature.facing_y * speed + clamp(creature.push_y, -MAX_PUSH, MAX_PUSH)) * step
    # The edge lets no creature out, and draws in those outside, so that none can attack from off screen.
    drift, inset = ENTRY_DRIFT * step, creature.radius / 2
    creature.x = clamp(x, min(creature.x + drift, inset), max(creature.x - drift, world.rules.width - inset))
    creature.y = clamp(y, min(creature.y + drift, inset), max(creature.y - drift, world.rules.height - inset))


@inlined
def _speed_on_tiles(world: WorldRecord, creature: Creature, speed: float) -> float:
    tile = world.tiles[tile_at(world, creature.x, creature.y)]
    if tile.kind == Tile.WATER:
        speed *= WADING_PACE
    if tile.tight:  # or two that meet in a gap could hold each other back for ever
        speed += clamp(-creature.push_x * creature.facing_x - creature.push_y * creature.facing_y, 0.0, ELBOWING)
    return speed


@inlined
def _walk_on_tiles(world: WorldRecord, creature: Creature, speed: float, last_x: float, last_y: float) -> None:
    """(last_x, last_y) is how it moved in the tick before."""
    tile, step = world.tiles[tile_at(world, creature.x, creature.y)], world.status.step
    speed = _speed_on_tiles(world, creature, speed)
    dx = (creature.facing_x * speed + clamp(creature.push_x, -MAX_PUSH, MAX_PUSH)) * step
    dy = (creature.facing_y * speed + clamp(creature.push_y, -MAX_PUSH, MAX_PUSH)) * step
    if tile.kind == Tile.ICE:
        dx, dy = last_x + (dx - last_x) * GRIP_ON_ICE, last_y + (dy - last_y) * GRIP_ON_ICE
    elif tile.kind == Tile.LAVA:
        creature.burn_rate = max(creature.burn_rate, LAVA_BURN) if creature.burning > 0 else LAVA_BURN
        creature.burning = max(creature.burning, LAVA_SECONDS)
    if tile.tight or abs(dx) + abs(dy) > 2 * LONGEST_STEP:
        creature.x, creature.y = slide(world, creature.x, creature.y, dx, dy, creature.radius, Tile.RAMPART.value)
    else:
        creature.x += dx
        creature.y += dy


@inlined
def _stride(world: WorldRecord, creature: Creature, speed: float, last_x: float, last_y: float, flies: bool) -> None:
    if world.rules.has_tiles and not flies:
        _walk_on_tiles(world, creature, speed, last_x, last_y)
    else:
        _walk(world, creature, speed, world.status.step)
    _cycle(creature, _cadence(creature, speed) * world.status.step)


@inlined
def _glides(world: WorldRecord, creature: Creature, speed: float, distance: float) -> bool:
    """Begin a glide as far as its legs and its fading push would carry it, if the ground lets it."""
    step, pace = world.status.step, speed
    is_long = (distance > LONG_BEYOND) & (creature.blocked < LONG_MOST_BLOCKED)
    is_long &= _is_in_turn(world, creature, LONG_GLIDE_TICKS) & (speed * step * LONG_GLIDE_TICKS < LONG_MOST_WALKED)
    if world.rules.has_tiles:
        tile = world.tiles[tile_at(world, creature.x, creature.y)]
        if tile.kind > Tile.WATER:
            return False
        pace = _speed_on_tiles(world, creature, speed)
        is_long &= not tile.tight
    kept = 1.0  # This share of its push outlasts the glide.
    for _ in range(GLIDE_TICKS):
        kept *= 1 - FRICTION * step
    ticks, kept = (LONG_GLIDE_TICKS, kept * kept) if is_long else (GLIDE_TICKS, kept)
    walked, carried = pace * step * ticks, (1 - kept) * (1 / FRICTION)
    dx = creature.facing_x * walked + clamp(creature.push_x, -MAX_PUSH, MAX_PUSH) * carried
    dy = creature.facing_y * walked + clamp(creature.push_y, -MAX_PUSH, MAX_PUSH) * carried
    if not begin_glide(world, creature, dx, dy, ticks, _cadence(creature, speed) * step):
        return False
    creature.push_x *= kept
    creature.push_y *= kept
    return True


@inlined
def _cadence(creature: Creature, speed: float) -> float:
    return clamp(speed / (STRIDE * creature.radius), PULSE_CYCLES, MAX_CYCLES)


@inlined
def _is_in_turn(world: WorldRecord, creature: Creature, period: int) -> bool:
    """Neighbours in the pool take their turn together, which the processor predicts."""
    return bool(((creature.uid >> 5) + world.status.ticks) % period == 0)


@inlined
def _cycle(creature: Creature, cycles: float) -> None:
    phase = creature.phase + cycles
    creature.phase = phase - int(phase)


@inlined
def _act(world: WorldRecord, creature: Creature, last_x: float, last_y: float) -> bool:
    kind, player, step = world.creature_kinds[creature.kind], nearest_player(world, creature), world.status.step
    if kind.skilled:
        creature.act_left -= step
        if creature.act != Act.WALKING:
            return True
    if creature.elite and creature.health > 0:
        gain = creature.max_health * world.elite_kinds[creature.elite].regeneration * step
        creature.health = min(creature.health + gain, creature.max_health)
    dx, dy, distance = polar(player.x - creature.x, player.y - creature.y)
    bites, lie = distance < creature.radius + PLAYER_RADIUS + BITE_REACH and kind.bite > 0, OPEN
    absent_minded = distance > ATTENTIVE_WITHIN and world.status.creature_count > LARGE_CROWD
    to_player = distance
    if creature.prey and not world.scratch.targets[creature.prey - 1].alive:
        creature.prey = 0
    if may_be_lured(world, creature, kind.flies):
        prey = prey_of(world, creature)
        if prey.x != player.x or prey.y != player.y:
            dx, dy, distance = polar(prey.x - creature.x, prey.y - creature.y)
            distance -= prey.radius - PLAYER_RADIUS
    if kind.speed > 0:
        if world.rules.has_tiles and not kind.flies:
            if not (creature.prey and _sees(world, creature, dx * distance, dy * distance)):
                dx, dy, lie = _course(world, creature, dx, dy, distance)
        elif kind.flies and ground_at(world, creature.x, creature.y) >= Tile.BARRICADE:
            lie = HIDDEN  # so that it never comes to rest where nothing can reach it
        speed = _choose_speed(creature, kind, dx, dy, distance, lie, step)
        speed *= CHILLED_PACE if creature.chilled > 0 else 1.0
        plain = (
            kind.dash.duration + kind.spit.count + kind.brood.count + kind.skilled + kind.flies + creature.elite == 0
        )
        may_glide = world.scratch.great_horde and plain and to_player > GLIDING_BEYOND and distance > ATTENTIVE_WITHIN
        if not (may_glide and _is_in_turn(world, creature, GLIDE_TICKS) and _glides(world, creature, speed, to_player)):
            _stride(world, creature, speed, last_x, last_y, kind.flies)
        bites = bites or (lie == HIDDEN and not kind.flies and tile_to_gnaw(world, creature) != NOBODY)
        creature.cruise = speed + 1e-3 if absent_minded and plain else 0.0
    else:
        _cycle(creature, PULSE_CYCLES * step)
    if creature.age < EMERGE_SECONDS:
        return False
    wants = kind.skilled or (bites and creature.age >= creature.bite_timer)
    if kind.spit.count > 0:
        creature.spit_timer -= step
        wants |= creature.spit_timer <= 0 and distance < kind.spit.range
    if kind.brood.count > 0:
        creature.brood_timer -= step
        wants |= creature.brood_timer <= 0
    return bool(wants)


@inlined
def brake(creature: Creature, step: float) -> None:
    creature.push_x = faded(creature.push_x, FRICTION * step)
    creature.push_y = faded(creature.push_y, FRICTION * step)


@inlined
def move_creature(world: WorldRecord, index: int) -> bool:
    """Returns whether it wants to attack; then `attack` also brakes it."""
    creature = world.creatures[np.uint64(index)]
    last_x, last_y = creature.x - creature.prev_x, creature.y - creature.prev_y
    creature.prev_x, creature.prev_y = creature.x, creature.y
    _suffer(world, creature, index // CHUNK)
    if creature.health <= 0:
        world.scratch.any_dead = True
    if world.status.frozen and creature.act < Act.ENTERING:
        creature.frozen = THAW_SECONDS
    if creature.gliding > 1:
        if world.scratch.great_horde and creature.flash + creature.frozen == 0:  # A blow or a freeze ends a glide.
            glide(creature, last_x, last_y)
            return False
        creature.gliding = 0
    wants = False
    if creature.frozen == 0:
        if creature.cruise > 0 and not _is_in_turn(world, creature, LOOK_PERIOD):
            _stride(world, creature, creature.cruise, last_x, last_y, False)
        else:
            wants = _act(world, creature, last_x, last_y)
    if creature.gliding == 1:  # No new glide has followed the last.
        creature.gliding = 0
    if not wants:
        brake(creature, world.status.step)
    return wants
