"""How projectiles travel: straight, homing, lobbed, returning or orbiting; and beams and sweeps, which do not."""

import math

from redmire.sim.kernels.combat.hits import (
    hit_allies,
    hit_creatures,
    hit_players,
    hit_wall,
    set_off_impact,
    strike,
    turn_to_creature,
)
from redmire.sim.kernels.core.basics import DEGREE, clamp, direction, polar, rotated
from redmire.sim.kernels.core.breaking import batter
from redmire.sim.kernels.core.grid import gather
from redmire.sim.kernels.core.ground import first_obstacle, ground_at, in_sight, safe_place
from redmire.sim.kernels.core.jit import helper
from redmire.sim.kernels.core.weapons import MUZZLE, RETURN_FLIGHT
from redmire.sim.kernels.core.world import (
    EFFECTS_IN_A_HURRY,
    MARGIN,
    NOBODY,
    Projectile,
    WorldRecord,
)
from redmire.sim.tiles import Tile

HOMING_RANGE = 380.0
WALL_GAP = 1.0  # a projectile stops this far before a wall
SWEEP_SECONDS, SHORTEST_BEAM, LONGEST_BEAM = 0.18, 0.05, 0.12  # how long they show
ORBIT_WIDENING = 400.0  # a speed


@helper
def _stays_in_arena(world: WorldRecord, shot: Projectile) -> bool:
    width, height = world.rules.width, world.rules.height
    if shot.bounces > 0 and ((shot.x < 0 and shot.velocity_x < 0) or (shot.x > width and shot.velocity_x > 0)):
        shot.velocity_x, shot.bounces = -shot.velocity_x, shot.bounces - 1
    elif shot.bounces > 0 and ((shot.y < 0 and shot.velocity_y < 0) or (shot.y > height and shot.velocity_y > 0)):
        shot.velocity_y, shot.bounces = -shot.velocity_y, shot.bounces - 1
    return bool(-MARGIN < shot.x < width + MARGIN and -MARGIN < shot.y < height + MARGIN)


@helper
def _fix(shot: Projectile, seconds: float) -> None:
    shot.fixed, shot.harmless, shot.lifetime = True, True, seconds


@helper
def _sweep(world: WorldRecord, shot: Projectile) -> None:
    owner, weapon = world.players[shot.owner], world.weapon_kinds[shot.weapon]
    x, y, reach = owner.x, owner.y, shot.lifetime * weapon.speed
    ahead_x, ahead_y, _ = polar(shot.velocity_x, shot.velocity_y)
    widest = direction(weapon.sweep * DEGREE / 2)[0] - 1e-4
    for found in range(gather(world, x, y, reach)):
        creature = world.creatures[world.scratch.found[found]]
        dx, dy, distance = polar(creature.x - x, creature.y - y)
        within = dx * ahead_x + dy * ahead_y + creature.radius / (distance + reach) >= widest
        if within and creature.health > 0 and in_sight(world, x, y, creature.x, creature.y):
            strike(world, shot, creature, creature.x, creature.y, dx, dy)
    for index in range(world.status.projectile_count):
        other = world.projectiles[index]
        dx, dy, distance = polar(other.x - x, other.y - y)
        if other.owner == NOBODY and distance < reach and dx * ahead_x + dy * ahead_y >= widest:
            _fix(other, 0.0)
    wall, _ = first_obstacle(world, x, y, ahead_x, ahead_y, reach)
    if wall != NOBODY:
        batter(world, wall, shot.damage, shot.owner)
    shot.x = shot.prev_x = x
    shot.y = shot.prev_y = y
    shot.radius = reach
    _fix(shot, SWEEP_SECONDS)


@helper
def _beam(world: WorldRecord, shot: Projectile) -> None:
    weapon = world.weapon_kinds[shot.weapon]
    dx, dy, _ = polar(shot.velocity_x, shot.velocity_y)
    wall, length = first_obstacle(world, shot.x, shot.y, dx, dy, shot.lifetime * weapon.speed)
    length = max(length - WALL_GAP, 0.0)
    shot.x, shot.y, shot.bounces = shot.x + dx * length, shot.y + dy * length, 0
    stopped = world.status.friendly_fire and not shot.allied and hit_players(world, shot, dx, dy, length)
    if not stopped and not hit_creatures(world, shot, dx, dy, length) and wall != NOBODY:
        hit_wall(world, shot, wall, dx, dy)
    _fix(shot, clamp(1.2 / weapon.rate, SHORTEST_BEAM, LONGEST_BEAM))


@helper
def _keep_to_owner(world: WorldRecord, shot: Projectile) -> bool:
    """Steer one that orbits or returns. Returns whether it has been caught."""
    owner, weapon, step = world.players[shot.owner], world.weapon_kinds[shot.weapon], world.status.step
    dx, dy, distance = polar(shot.x - owner.prev_x, shot.y - owner.prev_y)
    if weapon.orbit > 0:
        if distance == 0:
            dx, dy, _ = polar(shot.velocity_x, shot.velocity_y)
        dx, dy = rotated(dx, dy, weapon.speed * step / (math.tau * weapon.orbit))
        distance = min(distance + ORBIT_WIDENING * step, weapon.orbit)
        shot.velocity_x = (owner.x + dx * distance - shot.x) / step
        shot.velocity_y = (owner.y + dy * distance - shot.y) / step
    elif shot.age * RETURN_FLIGHT >= shot.lifetime:
        if shot.velocity_x * dx + shot.velocity_y * dy > 0:
            shot.last_hit = 0
        shot.velocity_x, shot.velocity_y = -dx * weapon.speed, -dy * weapon.speed
        return bool(distance < MUZZLE + weapon.speed * step)
    return False


@helper
def _fly(world: WorldRecord, shot: Projectile) -> bool:
    """Move a projectile by one tick, and return whether it flies on."""
    step = world.status.step
    armed = shot.owner != NOBODY and not shot.harmless
    weapon = world.weapon_kinds[max(shot.weapon, 0)]
    if armed and weapon.sweep > 0:
        _sweep(world, shot)
    elif armed and weapon.beam:
        _beam(world, shot)
    if shot.fixed:
        shot.age += step
        return bool(shot.age - step < shot.lifetime)
    orbits = armed and weapon.orbit > 0
    if (orbits or (armed and weapon.returns)) and _keep_to_owner(world, shot):
        return False
    if armed and weapon.homing > 0:
        turn_to_creature(world, shot, HOMING_RANGE, min(1.0, weapon.homing * step))
    dx, dy, length = polar(shot.velocity_x * step, shot.velocity_y * step)
    shot.prev_x, shot.prev_y = shot.x, shot.y
    lobbed, wall, reach = armed and weapon.lobbed, NOBODY, length
    if not (lobbed or orbits):
        wall, reach = first_obstacle(world, shot.x, shot.y, dx, dy, length + WALL_GAP)
    if wall != NOBODY:
        length = max(reach - WALL_GAP, 0.0)
    shot.x += dx * length
    shot.y += dy * length
    if not lobbed:
        bounces, hits_players = shot.bounces, shot.owner == NOBODY or (world.status.friendly_fire and not shot.allied)
        if hits_players and hit_players(world, shot, dx, dy, length):
            return False
        if shot.owner == NOBODY and hit_allies(world, shot, dx, dy, length):
            return False
        if armed and hit_creatures(world, shot, dx, dy, length):
            return False
        if wall != NOBODY and shot.bounces == bounces and hit_wall(world, shot, wall, dx, dy):
            return False
    shot.age += step
    if shot.age < shot.lifetime:
        return orbits or (armed and weapon.returns) or _stays_in_arena(world, shot)
    if (armed and weapon.impact.blast_radius > 0) or (lobbed and weapon.impact.present):
        x, y = shot.x, shot.y
        if ground_at(world, x, y) >= Tile.BARRICADE:  # a lobbed one rolls off
            x, y = safe_place(world, x, y)
        set_off_impact(world, shot, x, y)
    return False


@helper
def update_projectiles(world: WorldRecord) -> None:
    world.scratch.hit_events = 0
    kept = 0
    for index in range(world.status.projectile_count):
        if world.status.effect_count > EFFECTS_IN_A_HURRY or _fly(world, world.projectiles[index]):
            world.projectiles[kept] = world.projectiles[index]
            kept += 1
    world.status.projectile_count = kept
