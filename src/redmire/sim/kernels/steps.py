"""The kernels that commands and modes are made of. They trust their arguments; `Run` checks every index first."""

import math
from typing import Annotated, Any

from redmire.sim.dtypes import RING, RING_SLICES, Cause, EventKind, Source
from redmire.sim.inputs import MOVE_SCALE
from redmire.sim.kernels.core.basics import DEGREE, clamp, direction, emit, fan_offset, polar, random, rotated
from redmire.sim.kernels.core.ground import safe_place
from redmire.sim.kernels.core.harm import hurt_player, kill_player, report_damage, wound
from redmire.sim.kernels.core.jit import kernel
from redmire.sim.kernels.core.powers import gain_xp, refresh_stats
from redmire.sim.kernels.core.spawning import add_ally, add_creature, await_room, raise_around_players
from redmire.sim.kernels.core.triggers import queue_effect, trigger
from redmire.sim.kernels.core.weapons import MUZZLE, flash_muzzle, has_room, launch
from redmire.sim.kernels.core.world import TICK, WorldArray
from redmire.sim.kernels.players.movement import aim_at, walk
from redmire.sim.kernels.players.pickups import add_pickup, hand_over

EXPLOSION_PUSH = 400.0

Rings = Annotated[Any, RING, "array"]


@kernel
def next_random(worlds: WorldArray) -> float:
    return random(worlds[0])


@kernel
def announce(worlds: WorldArray, kind: int, index: int, x: float, y: float, player: int) -> None:
    emit(worlds[0], kind, x, y, player, index)


@kernel
def spawn(worlds: WorldArray, kind: int, x: float, y: float, toughness: float, haste: float, waits: bool) -> bool:
    """Returns whether it found room. If not and it `waits`, it comes as soon as there is some."""
    added = add_creature(worlds[0], kind, x, y, toughness, haste)
    if waits and not added:
        await_room(worlds[0], kind, 1, x, y, toughness, haste)
    return added


@kernel
def spawn_around(
    worlds: WorldArray, kind: int, count: int, near: float, far: float, toughness: float, haste: float
) -> int:
    """Raise creatures around the players, and return how many found room."""
    for index in range(count):
        if not raise_around_players(worlds[0], kind, near, far, toughness, haste):
            return index
    return count


@kernel
def spawn_in_ring(worlds: WorldArray, rings: Rings, first: int, last: int, toughness: float, haste: float) -> int:
    """Raise members `first` up to `last` of a wave, in its slices by turns. Returns the first that found no room."""
    world, ring = worlds[0], rings[0]
    for number in range(first, last):
        dx, dy = direction((ring.slices[number % ring.slice_count] + random(world) - 0.5) / RING_SLICES)
        radius = math.sqrt(ring.near * ring.near + ring.spread * random(world))
        draw, place = int(random(world) * ring.thresholds[ring.kind_count - 1]), 0
        while place < ring.kind_count - 1 and ring.thresholds[place] <= draw:
            place += 1
        if not add_creature(world, ring.kinds[place], ring.x + dx * radius, ring.y + dy * radius, toughness, haste):
            return number
    return max(first, last)


@kernel
def offer_occasion(worlds: WorldArray, number: int, occasion: int) -> None:
    player = worlds[0].players[number]
    trigger(worlds[0], player, occasion, player.x, player.y)


@kernel
def add_up_stats(worlds: WorldArray, player: int) -> None:
    refresh_stats(worlds[0], worlds[0].players[player])


@kernel
def deploy(worlds: WorldArray, kind: int, x: float, y: float, owner: int) -> int:
    return add_ally(worlds[0], kind, x, y, owner)


@kernel
def drop(worlds: WorldArray, kind: int, index: int, x: float, y: float) -> bool:
    return add_pickup(worlds[0], kind, index, x, y)


@kernel
def give(worlds: WorldArray, player: int, kind: int, index: int) -> None:
    hand_over(worlds[0], worlds[0].players[player], kind, index)


@kernel
def add_xp(worlds: WorldArray, player: int, amount: float) -> None:
    gain_xp(worlds[0], worlds[0].players[player], amount)


@kernel
def hurt(worlds: WorldArray, player: int, amount: float) -> None:
    hurt_player(worlds[0], worlds[0].players[player], amount, 0.0, 0.0, Cause.OTHER.value)


@kernel
def slay(worlds: WorldArray, player: int) -> None:
    worlds[0].players[player].hurt_by = Cause.OTHER
    kill_player(worlds[0], worlds[0].players[player])


@kernel
def explode(worlds: WorldArray, x: float, y: float, radius: float, damage: float, player: int) -> None:
    effect = queue_effect(worlds[0], worlds[0].rules.blank_effect, x, y, player)
    effect.does.blast_radius, effect.does.blast_damage, effect.does.blast_push = radius, damage, EXPLOSION_PUSH


@kernel
def damage(worlds: WorldArray, index: int, amount: float, player: int) -> None:
    wound(worlds[0], worlds[0].creatures[index], amount, player, Source.OTHER.value)
    worlds[0].creatures[index].flash = 1.0


@kernel
def nearest_free_place(worlds: WorldArray, x: float, y: float, inset: float) -> tuple[float, float]:
    rules = worlds[0].rules
    return safe_place(worlds[0], clamp(x, inset, rules.width - inset), clamp(y, inset, rules.height - inset))


@kernel
def fire(worlds: WorldArray, weapon: int, player: int, x: float, y: float, at_x: float, at_y: float) -> int:
    world, kind = worlds[0], worlds[0].weapon_kinds[weapon]
    if not has_room(world, kind.projectiles):
        return 0
    x, y = clamp(x, 0.0, world.rules.width), clamp(y, 0.0, world.rules.height)
    ahead_x, ahead_y, distance = polar(at_x - x, at_y - y)
    event = emit(world, EventKind.ALLY_SHOT, x, y, player, weapon)
    event.dx, event.dy = ahead_x, ahead_y
    for index in range(kind.projectiles):
        stray = (random(world) - random(world)) * kind.spread * DEGREE
        dx, dy = rotated(ahead_x, ahead_y, fan_offset(index, kind.projectiles, kind.fan) + stray)
        shot = launch(world, world.players[player], weapon, x, y, dx, dy)
        shot.allied = True
        if kind.lobbed:
            shot.lifetime = min(shot.lifetime, distance / kind.speed)
    return int(kind.projectiles)


@kernel
def shoot_down(worlds: WorldArray, index: int) -> None:
    """Have the first player kill one creature outright. The projectile is only for show."""
    world = worlds[0]
    player, creature = world.players[0], world.creatures[index]
    distance = aim_at(player, creature.x, creature.y)
    x, y = flash_muzzle(world, player)
    tracer = launch(world, player, player.weapon, x, y, player.facing_x, player.facing_y)
    tracer.harmless, tracer.lifetime = True, max(distance - MUZZLE, MUZZLE) / world.weapon_kinds[player.weapon].speed
    event = emit(world, EventKind.HIT, creature.x, creature.y, 0, creature.kind)
    event.dx, event.dy, event.amount = player.facing_x, player.facing_y, creature.health
    event.radius, event.uid = creature.radius, creature.uid
    report_damage(world, creature, creature.health, 0, player.weapon)
    creature.health, creature.attacker = 0.0, 0


@kernel
def foresee(worlds: WorldArray, number: int, move_x: int, move_y: int, aim_x: int, aim_y: int) -> None:
    """Walk and aim for a tick, for a picture. The caller puts the player's record back."""
    player = worlds[0].players[number]
    player.prev_x, player.prev_y = player.x, player.y
    walk(worlds[0], player, move_x / MOVE_SCALE, move_y / MOVE_SCALE, False)
    aim_at(player, aim_x, aim_y)
    player.ability_left -= TICK
