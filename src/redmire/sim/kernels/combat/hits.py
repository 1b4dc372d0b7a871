"""What a projectile meets on its way, and what it does to that."""

import math

from redmire.sim.dtypes import PLAYER_RADIUS, Cause, EventKind, Source
from redmire.sim.kernels.core.basics import DEGREE, clamp, direction, emit, polar, random, rotated
from redmire.sim.kernels.core.breaking import batter
from redmire.sim.kernels.core.grid import gather, nearest
from redmire.sim.kernels.core.ground import in_sight, tile_at
from redmire.sim.kernels.core.harm import FRIENDLY_DAMAGE, hurt_ally, hurt_player, knock, wound
from redmire.sim.kernels.core.jit import helper
from redmire.sim.kernels.core.statuses import BURN_SECONDS, POISON_SECONDS, inflict
from redmire.sim.kernels.core.triggers import queue_effect, trigger_about
from redmire.sim.kernels.core.weapons import MUZZLE
from redmire.sim.kernels.core.world import (
    HARMS_CREATURES,
    NOBODY,
    Creature,
    Projectile,
    WorldRecord,
)
from redmire.sim.kinds import Occasion, Stat

RICOCHET_RANGE = 260.0
CREATURE_TRAVEL = 10.0  # allows for what a creature moves while the projectile does
ARMOUR_FLOOR = 0.25  # the share of damage that always gets through
CRITICAL_DAMAGE = 3.0
MAX_HIT_EVENTS = 256  # a tick; more could not be seen


@helper
def set_off_impact(world: WorldRecord, shot: Projectile, x: float, y: float) -> None:
    effect = queue_effect(world, world.weapon_kinds[shot.weapon].impact, x, y, shot.owner)
    effect.weapon, effect.strength = shot.weapon, world.players[shot.owner].stats[Stat.DAMAGE.value] * shot.strength
    effect.source = shot.source
    if shot.allied:
        effect.harms = HARMS_CREATURES


@helper
def _afflict(world: WorldRecord, shot: Projectile, creature: Creature) -> None:
    weapon, stats = world.weapon_kinds[shot.weapon], world.players[shot.owner].stats
    burn, poison = weapon.burn + stats[Stat.BURN.value], weapon.poison + stats[Stat.POISON.value]
    if world.rules.version >= 3:
        strength, bleed = stats[Stat.DAMAGE.value] * shot.strength, weapon.bleed + stats[Stat.BLEED.value]
        shock = weapon.shock + stats[Stat.SHOCK.value]
        inflict(creature, world.players[shot.owner], burn * strength, poison * strength, bleed * strength, shock)
    else:  # The latest hit set a status, whatever the creature had.
        if burn > 0:
            creature.burning, creature.burn_rate = BURN_SECONDS, burn
        if poison > 0:
            creature.poisoned, creature.poison_rate = POISON_SECONDS, poison
    creature.chilled = max(creature.chilled, weapon.chill + stats[Stat.CHILL.value])
    if (
        creature.health < creature.max_health * stats[Stat.EXECUTE.value]
        and not world.creature_kinds[creature.kind].boss
    ):
        creature.health = 0.0
        world.scratch.any_dead = True


@helper
def strike(world: WorldRecord, shot: Projectile, creature: Creature, x: float, y: float, dx: float, dy: float) -> None:
    weapon, owner, damage = world.weapon_kinds[shot.weapon], world.players[shot.owner], shot.damage * 1.0
    is_critical = random(world) < owner.stats[Stat.CRITICAL.value]
    if is_critical:
        damage *= CRITICAL_DAMAGE * owner.stats[Stat.CRITICAL_DAMAGE.value]
    # The shots of an effect set off no further ones, or a ring of them would feed itself.
    if shot.source < Source.POWERS:
        trigger_about(world, owner, Occasion.HIT, creature)
        if is_critical:
            trigger_about(world, owner, Occasion.CRITICAL, creature)
    kind, happening = world.creature_kinds[creature.kind], EventKind.HIT.value
    damage = max(damage - kind.armour - world.elite_kinds[creature.elite].armour, damage * ARMOUR_FLOOR)
    head_on = -dx * creature.facing_x - dy * creature.facing_y
    if kind.guard.present and weapon.sweep == 0 and head_on > direction(kind.guard.arc * DEGREE / 2)[0]:
        damage, shot.pierce, happening = damage * kind.guard.lets_through, 0, EventKind.BLOCKED.value
    wound(world, creature, damage, shot.owner, shot.source)
    knock(world, creature, dx, dy, (weapon.push - weapon.pull) * owner.stats[Stat.PUSH.value])
    _afflict(world, shot, creature)
    shot.last_hit = creature.uid
    if not shot.counted:
        shot.counted = True
        world.status.hits += 1
    if weapon.impact.present:
        set_off_impact(world, shot, x, y)
    if world.scratch.hit_events < MAX_HIT_EVENTS:
        world.scratch.hit_events += 1
        event = emit(world, happening, x, y, shot.owner, creature.kind)
        event.dx, event.dy, event.radius, event.amount, event.uid = dx, dy, creature.radius, damage, creature.uid


@helper
def _entry_distance(shot: Projectile, creature: Creature, dx: float, dy: float, length: float) -> float:
    """How far along this tick's path the projectile entered a creature, or -1.

    Only entering counts, so a piercing projectile needs no list of what it has hit.
    """
    touch = creature.radius + shot.radius
    offset_x, offset_y = creature.x - shot.prev_x, creature.y - shot.prev_y
    along, across = offset_x * dx + offset_y * dy, offset_x * dy - offset_y * dx
    if abs(across) >= touch or creature.health <= 0 or creature.uid == shot.last_hit:
        return -1.0
    entry = along - math.sqrt(touch * touch - across * across)
    if shot.age == 0:  # it also hits what stands between the trooper and the muzzle
        entered = along > -MUZZLE
    else:
        before_x, before_y = creature.prev_x - shot.prev_x, creature.prev_y - shot.prev_y
        was_outside = before_x * before_x + before_y * before_y > touch * touch
        entered = (was_outside or shot.last_hit == 0) and before_x * dx + before_y * dy > 0
    return max(float(entry), 0.0) if entered and entry <= length else -1.0


@helper
def _find_hits(world: WorldRecord, shot: Projectile, dx: float, dy: float, length: float) -> int:
    """Fill `scratch.hits` with the creatures on this tick's path, nearest first, and return how many."""
    scratch = world.scratch
    reach = length / 2 + shot.radius + (MUZZLE if shot.age == 0 else CREATURE_TRAVEL)
    count = 0
    for found in range(gather(world, shot.prev_x + dx * length / 2, shot.prev_y + dy * length / 2, reach)):
        creature = world.creatures[scratch.found[found]]
        distance = _entry_distance(shot, creature, dx, dy, length)
        if distance >= 0 and in_sight(world, shot.prev_x, shot.prev_y, creature.x, creature.y):
            if count == world.rules.most_hits:
                if world.rules.version == 1 or distance >= scratch.hit_distances[count - 1]:
                    continue
                count -= 1  # the furthest makes way
            slot = count
            count += 1
            while slot > 0 and scratch.hit_distances[slot - 1] > distance:
                scratch.hits[slot], scratch.hit_distances[slot] = (
                    scratch.hits[slot - 1],
                    scratch.hit_distances[slot - 1],
                )
                slot -= 1
            scratch.hits[slot], scratch.hit_distances[slot] = scratch.found[found], distance
    return count


@helper
def turn_to_creature(world: WorldRecord, shot: Projectile, limit: float, sharpness: float) -> bool:
    """Bend the path towards the nearest creature other than the last one hit, if there is one."""
    target = nearest(world, shot.x, shot.y, limit, shot.last_hit, NOBODY)
    if target == NOBODY:
        return False
    dx, dy, speed = polar(shot.velocity_x, shot.velocity_y)
    wish_x, wish_y, _ = polar(world.creatures[target].x - shot.x, world.creatures[target].y - shot.y)
    dx, dy, _ = polar(dx + (wish_x - dx) * sharpness, dy + (wish_y - dy) * sharpness)
    shot.velocity_x, shot.velocity_y = dx * speed, dy * speed
    return True


@helper
def hit_creatures(world: WorldRecord, shot: Projectile, dx: float, dy: float, length: float) -> bool:
    """Returns whether the projectile is spent."""
    for hit in range(_find_hits(world, shot, dx, dy, length)):
        distance = world.scratch.hit_distances[hit]
        x, y = shot.prev_x + dx * distance, shot.prev_y + dy * distance
        strike(world, shot, world.creatures[world.scratch.hits[hit]], x, y, dx, dy)
        if shot.pierce > 0:
            shot.pierce -= 1
            continue
        shot.x, shot.y = x, y
        if shot.bounces == 0:
            return True
        shot.bounces -= 1
        if not turn_to_creature(world, shot, RICOCHET_RANGE, 1.0):
            shot.velocity_x, shot.velocity_y = rotated(shot.velocity_x, shot.velocity_y, 0.25 + random(world) / 2)
        break
    return False


@helper
def _passes(dx: float, dy: float, length: float, offset_x: float, offset_y: float) -> float:
    """How near a path comes to a point that lies at that offset from its start."""
    along = clamp(offset_x * dx + offset_y * dy, 0.0, length)
    return polar(offset_x - dx * along, offset_y - dy * along)[2]


@helper
def hit_players(world: WorldRecord, shot: Projectile, dx: float, dy: float, length: float) -> bool:
    """Returns whether the projectile is spent."""
    for number in range(world.rules.player_count):
        player = world.players[number]
        miss = _passes(dx, dy, length, player.x - shot.prev_x, player.y - shot.prev_y)
        if miss < PLAYER_RADIUS + shot.radius and player.alive and number != shot.owner:
            share, cause = (1.0, shot.source) if shot.owner == NOBODY else (FRIENDLY_DAMAGE, Cause.FRIEND.value)
            hurt_player(world, player, shot.damage * share, dx, dy, cause)
            if shot.owner != NOBODY and world.weapon_kinds[shot.weapon].impact.present:
                set_off_impact(world, shot, player.x, player.y)
            return True
    return False


@helper
def hit_allies(world: WorldRecord, shot: Projectile, dx: float, dy: float, length: float) -> bool:
    """Returns whether the projectile is spent."""
    for place in range(world.status.ally_count):
        ally = world.allies[place]
        kind = world.ally_kinds[ally.kind]
        if (
            ally.alive
            and kind.health > 0
            and _passes(dx, dy, length, ally.x - shot.prev_x, ally.y - shot.prev_y) < kind.radius + shot.radius
        ):
            hurt_ally(world, ally, shot.damage)
            return True
    return False


@helper
def hit_wall(world: WorldRecord, shot: Projectile, tile: int, dx: float, dy: float) -> bool:
    """Returns whether the projectile is spent."""
    event = emit(world, EventKind.WALL_HIT, shot.x, shot.y, shot.owner, world.tiles[tile].kind)
    event.dx, event.dy = dx, dy
    if not shot.harmless:
        batter(world, tile, shot.damage, shot.owner)
    if shot.bounces == 0:
        if shot.owner != NOBODY and world.weapon_kinds[shot.weapon].impact.present:
            set_off_impact(world, shot, shot.x, shot.y)
        return True
    shot.bounces -= 1
    apart = abs(tile - tile_at(world, shot.x, shot.y))
    if apart != world.rules.tile_columns:
        shot.velocity_x = -shot.velocity_x
    if apart != 1:
        shot.velocity_y = -shot.velocity_y
    return False
