"""Mounted guns, which hover around a player and fire by themselves with that player's stats."""

from redmire.sim.dtypes import TIER_GAIN, EventKind
from redmire.sim.kernels.core.basics import DEGREE, direction, emit, fan_offset, polar, random, rotated
from redmire.sim.kernels.core.ground import in_sight
from redmire.sim.kernels.core.jit import helper
from redmire.sim.kernels.core.weapons import MAX_EXTRA, has_room, launch, strengthen
from redmire.sim.kernels.core.world import NOBODY, TICK, Mount, Player, WorldRecord
from redmire.sim.kernels.players.targeting import SEARCH_TICKS, find_target
from redmire.sim.kinds import Stat

DISTANCE = 36.0
FIRST_TIER_DAMAGE = 0.5  # This is the share of what the same gun deals in a player's hands.
FURTHEST_AIM = 620.0
ORBIT_LEAD = 150.0
EVOLVING_TIER = 3


@helper
def _look(world: WorldRecord, player: Player, mount: Mount, x: float, y: float) -> None:
    weapon = world.weapon_kinds[mount.weapon]
    reach = weapon.orbit + ORBIT_LEAD if weapon.orbit > 0 else weapon.range * player.stats[Stat.RANGE.value]
    target = find_target(world, x, y, mount.weapon, min(reach, FURTHEST_AIM))
    mount.aiming = target != NOBODY
    if mount.aiming:
        creature = world.creatures[target]
        lead = 0.0 if weapon.beam else min(polar(creature.x - x, creature.y - y)[2] / weapon.speed, 1.0) / TICK
        mount.aim_x = creature.x + (creature.x - creature.prev_x) * lead
        mount.aim_y = creature.y + (creature.y - creature.prev_y) * lead


@helper
def _fire(world: WorldRecord, player: Player, mount: Mount, x: float, y: float, count: int) -> None:
    weapon, stats = world.weapon_kinds[mount.weapon], player.stats
    event = emit(world, EventKind.ALLY_SHOT, x, y, player.number, mount.weapon)
    event.dx, event.dy = mount.facing_x, mount.facing_y
    strength = FIRST_TIER_DAMAGE * stats[Stat.MOUNT_DAMAGE.value] * (weapon.charge_damage if weapon.charge > 0 else 1.0)
    for _ in range(1, mount.tier):
        strength *= TIER_GAIN
    for index in range(count):
        stray = (random(world) - random(world)) * weapon.spread * stats[Stat.SPREAD.value] * DEGREE
        dx, dy = rotated(mount.facing_x, mount.facing_y, fan_offset(index, count, weapon.fan) + stray)
        shot = launch(world, player, mount.weapon, x, y, dx, dy)
        shot.allied = True
        strengthen(shot, strength)
        if weapon.lobbed:
            shot.lifetime = min(shot.lifetime, polar(mount.aim_x - x, mount.aim_y - y)[2] / weapon.speed)
    mount.shot_timer += (1 / weapon.rate + weapon.charge) / stats[Stat.FIRE_RATE.value]
    mount.fired += 1
    if mount.fired >= weapon.clip * stats[Stat.CLIP.value]:
        mount.fired = 0
        mount.shot_timer += (
            0.0 if stats[Stat.ENDLESS_AMMO.value] > 0 else weapon.reload / stats[Stat.RELOAD_SPEED.value]
        )


@helper
def evolve_mounts(world: WorldRecord, player: Player) -> None:
    for place in range(player.mount_count):
        mount = player.mounts[place]
        for weapon in range(world.rules.weapon_count if mount.tier >= EVOLVING_TIER else 0):
            rule = world.weapon_kinds[weapon].evolves
            if rule.present and rule.weapon == mount.weapon and player.stacks[world.rules.bonus_count + rule.perk] > 0:
                mount.weapon = weapon
                world.status.evolutions += 1
                emit(world, EventKind.EVOLVED, player.x, player.y, player.number, weapon)
                break


@helper
def update_mounts(world: WorldRecord) -> None:
    for number in range(world.rules.player_count):
        player = world.players[number]
        for place in range(player.mount_count if player.alive else 0):
            mount = player.mounts[place]
            dx, dy = direction((place + 0.5) / player.mount_count - 0.25)
            mount.offset_x, mount.offset_y = dx * DISTANCE, dy * DISTANCE
            x, y = player.x + mount.offset_x, player.y + mount.offset_y
            if not in_sight(world, player.x, player.y, x, y):
                x, y = player.x, player.y
            mount.shot_timer = mount.shot_timer - TICK if mount.shot_timer > 0 else 0.0
            if (world.status.ticks + place) % SEARCH_TICKS == 0 and mount.shot_timer < SEARCH_TICKS * TICK:
                _look(world, player, mount, x, y)
            if mount.aiming:
                mount.facing_x, mount.facing_y, _ = polar(mount.aim_x - x, mount.aim_y - y)
            extra = int(min(player.stats[Stat.EXTRA_SHOTS.value], MAX_EXTRA))
            count = world.weapon_kinds[mount.weapon].projectiles * (1 + extra)
            if mount.aiming and mount.shot_timer <= 0 and has_room(world, count):
                _fire(world, player, mount, x, y, count)
