"""The kernels that Python calls: the tick itself, and the steps that commands and modes are made of.

They trust their arguments; `Run` checks every index first.
"""

from redmire.sim.kernels.basics import emit, random
from redmire.sim.kernels.creatures import update_creatures
from redmire.sim.kernels.crowd import separate
from redmire.sim.kernels.deaths import reap
from redmire.sim.kernels.effects import apply_fields, resolve_effects
from redmire.sim.kernels.grid import build_grid
from redmire.sim.kernels.harm import hurt_player, kill_player
from redmire.sim.kernels.jit import kernel
from redmire.sim.kernels.pickups import add_pickup, hand_over, update_pickups
from redmire.sim.kernels.players import aim_at, set_pace, update_players
from redmire.sim.kernels.powers import gain_xp, queue_effect, refresh_stats
from redmire.sim.kernels.projectiles import update_projectiles
from redmire.sim.kernels.spawning import add_creature
from redmire.sim.kernels.weapons import MUZZLE, flash_muzzle, launch
from redmire.sim.kernels.world import NOBODY, WorldArray
from redmire.sim.layout import EventKind

EXPLOSION_PUSH = 400.0


@kernel
def advance(worlds: WorldArray) -> None:
    """One tick."""
    world = worlds[0]
    update_players(world)
    set_pace(world)
    update_creatures(world)
    build_grid(world)
    separate(world)
    update_projectiles(world)
    apply_fields(world)
    update_pickups(world)
    resolve_effects(world)
    reap(world)
    world.status.ticks += 1
    world.status.time += world.status.step


@kernel
def settle(worlds: WorldArray) -> None:
    """Let what a command set off take effect, without time passing."""
    world = worlds[0]
    for number in range(world.rules.player_count):
        if world.players[number].alive:
            refresh_stats(world, world.players[number])
    set_pace(world)
    if world.status.effect_count > 0:
        build_grid(world)
        resolve_effects(world)
    reap(world)


@kernel
def next_random(worlds: WorldArray) -> float:
    return random(worlds[0])


@kernel
def announce(worlds: WorldArray, kind: int, index: int) -> None:
    world = worlds[0]
    emit(world, kind, world.players[0].x, world.players[0].y, NOBODY, index)


@kernel
def spawn(worlds: WorldArray, kind: int, x: float, y: float, toughness: float, haste: float) -> bool:
    return add_creature(worlds[0], kind, x, y, toughness, haste)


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
    hurt_player(worlds[0], worlds[0].players[player], amount, 0.0, 0.0)


@kernel
def slay(worlds: WorldArray, player: int) -> None:
    kill_player(worlds[0], worlds[0].players[player])


@kernel
def explode(worlds: WorldArray, x: float, y: float, radius: float, damage: float) -> None:
    effect = queue_effect(worlds[0], worlds[0].rules.blank_effect, x, y, NOBODY)
    effect.does.blast_radius, effect.does.blast_damage, effect.does.blast_push = radius, damage, EXPLOSION_PUSH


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
    creature.health, creature.attacker = 0.0, 0
