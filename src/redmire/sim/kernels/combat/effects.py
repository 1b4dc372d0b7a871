"""Carries out queued effects (blasts, lightning, rings of shots, gifts) and the fields around players."""

from redmire.sim.dtypes import PLAYER_RADIUS, Ailment, Cause, EventKind, PickupKind, Source
from redmire.sim.kernels.core.basics import clamp, direction, emit, polar, random
from redmire.sim.kernels.core.breaking import batter_around
from redmire.sim.kernels.core.grid import gather, nearest
from redmire.sim.kernels.core.ground import in_sight
from redmire.sim.kernels.core.harm import FRIENDLY_DAMAGE, hurt_ally, hurt_player, kill_player, knock, wound
from redmire.sim.kernels.core.jit import helper
from redmire.sim.kernels.core.powers import gain_xp, owe_perks
from redmire.sim.kernels.core.spawning import add_ally
from redmire.sim.kernels.core.statuses import inflict
from redmire.sim.kernels.core.weapons import has_room, launch, strengthen
from redmire.sim.kernels.core.world import (
    HARMS_ALL,
    HARMS_USUAL,
    NOBODY,
    TICK,
    Creature,
    Player,
    QueuedEffect,
    WorldRecord,
)
from redmire.sim.kernels.creatures.movement import FRICTION, THAW_SECONDS
from redmire.sim.kernels.players.holster import raise_level
from redmire.sim.kernels.players.pickups import random_item
from redmire.sim.kinds import Stat
from redmire.sim.tiles import Tile

RIM_STRENGTH = 0.4  # of a blast; it is at full strength over the inner half or so
ARC_PUSH = 30.0
BARREL_SHARE = 0.2  # of its damage, to players
ALLY_SPACING = 40.0
NEAR, COUNTING_TICKS = 200.0, 10  # The creatures this near a player are counted this often.
MOST_RINGS_WAITING = 16_384


@helper
def _falloff(distance: float, radius: float) -> float:
    return clamp(1 + RIM_STRENGTH - distance / radius, RIM_STRENGTH, 1.0)


@helper
def _afflict(world: WorldRecord, effect: QueuedEffect, creature: Creature) -> None:
    does, strength = effect.does, effect.strength
    if effect.owner != NOBODY and does.burn + does.poison + does.bleed + does.shock > 0:
        owner = world.players[effect.owner]
        inflict(creature, owner, does.burn * strength, does.poison * strength, does.bleed * strength, does.shock)


@helper
def _report_blast(world: WorldRecord, effect: QueuedEffect, radius: float, damage: float) -> None:
    does = effect.does
    if does.scaled:
        ailments = Ailment.BURNING.value * (does.burn > 0) + Ailment.CHILLED.value * (does.blast_chill > 0)
        ailments += Ailment.SHOCKED.value * (does.shock > 0) + Ailment.POISONED.value * (does.poison > 0)
        ailments += Ailment.BLEEDING.value * (does.bleed > 0)
        emit(world, EventKind.NOVA, effect.x, effect.y, effect.owner, ailments).radius = radius
    else:
        event = emit(world, EventKind.EXPLOSION, effect.x, effect.y, effect.owner, effect.creature)
        event.radius, event.amount, event.dx, event.dy = radius, damage, does.blast_pull, does.blast_chill


@helper
def _blast(world: WorldRecord, effect: QueuedEffect) -> None:
    radius, damage = effect.does.blast_radius, effect.does.blast_damage * effect.strength + effect.extra_damage
    share_to_players, cause = (1.0, effect.creature) if effect.creature != NOBODY else (0.0, Cause.FRIEND.value)
    if effect.owner != NOBODY:
        radius *= world.players[effect.owner].stats[Stat.BLAST_RADIUS.value]
        damage *= world.players[effect.owner].stats[Stat.BLAST_DAMAGE.value] if effect.harms != HARMS_ALL else 1.0
        if world.status.friendly_fire and effect.weapon != NOBODY and effect.harms == HARMS_USUAL:
            share_to_players = FRIENDLY_DAMAGE
    if effect.harms == HARMS_ALL:
        radius, share_to_players, cause = effect.does.blast_radius, BARREL_SHARE, Cause.BARREL.value
    _report_blast(world, effect, radius, damage)
    for found in range(gather(world, effect.x, effect.y, radius)):
        creature = world.creatures[world.scratch.found[found]]
        if not in_sight(world, effect.x, effect.y, creature.x, creature.y):
            continue
        dx, dy, distance = polar(creature.x - effect.x, creature.y - effect.y)
        strength = _falloff(distance - creature.radius, radius)
        wound(world, creature, damage * strength, effect.owner, effect.source)
        # A pull brings it to the middle, and no further.
        push = effect.does.blast_push * strength - min(effect.does.blast_pull, distance * FRICTION)
        knock(world, creature, dx, dy, push)
        creature.chilled = max(creature.chilled, effect.does.blast_chill)
        _afflict(world, effect, creature)
    for number in range(world.rules.player_count):
        player = world.players[number]
        dx, dy, distance = polar(player.x - effect.x, player.y - effect.y)
        spared = number == effect.owner and effect.harms != HARMS_ALL
        if distance < radius + PLAYER_RADIUS and not spared and in_sight(world, effect.x, effect.y, player.x, player.y):
            hurt_player(world, player, damage * share_to_players * _falloff(distance, radius), dx, dy, cause)
    for place in range(world.status.ally_count if effect.creature != NOBODY else 0):
        ally = world.allies[place]
        _, _, distance = polar(ally.x - effect.x, ally.y - effect.y)
        if distance < radius and in_sight(world, effect.x, effect.y, ally.x, ally.y):
            hurt_ally(world, ally, damage * _falloff(distance, radius))
    if world.rules.has_tiles and damage > 0:
        weakest = Tile.RAMPART.value if effect.creature != NOBODY else Tile.BARRICADE.value
        batter_around(world, effect.x, effect.y, radius, damage, effect.owner, weakest)


@helper
def _chain_lightning(world: WorldRecord, effect: QueuedEffect) -> None:
    world.status.last_chain += 1
    x, y, damage = effect.x, effect.y, effect.does.arc_damage * effect.strength + effect.extra_damage
    if effect.owner != NOBODY:
        damage *= world.players[effect.owner].stats[Stat.ARC_DAMAGE.value]
    for _ in range(effect.does.arcs):
        target = nearest(world, x, y, effect.does.arc_range, NOBODY, world.status.last_chain)
        if target == NOBODY:
            return
        creature = world.creatures[target]
        creature.last_chain = world.status.last_chain
        event = emit(world, EventKind.ARC, x, y, effect.owner, effect.weapon)
        event.dx, event.dy = creature.x - x, creature.y - y
        dx, dy, _distance = polar(creature.x - x, creature.y - y)
        wound(world, creature, damage, effect.owner, effect.source)
        _afflict(world, effect, creature)
        knock(world, creature, dx, dy, ARC_PUSH)
        x, y = creature.x, creature.y


@helper
def _affect_owner(world: WorldRecord, effect: QueuedEffect, player: Player) -> None:
    turn = random(world)
    for index in range(effect.does.ring_shots):
        dx, dy = direction(turn + index / effect.does.ring_shots)
        shot = launch(world, player, effect.does.ring_weapon, effect.x, effect.y, dx, dy)
        shot.allied, shot.source = effect.harms != HARMS_USUAL, effect.source
        if effect.does.scaled:  # The shot has the damage stat already.
            shot.damage += effect.extra_damage
            strengthen(shot, effect.strength / player.stats[Stat.DAMAGE.value])
            shot.allied = True
    for index in range(effect.does.allies):
        dx, dy = direction(turn + index / effect.does.allies)
        reach = ALLY_SPACING if effect.does.allies > 1 else 0.0
        add_ally(world, effect.does.ally, effect.x + dx * reach, effect.y + dy * reach, player.number)
    player.health = min(player.health + effect.does.heal, player.max_health)
    for number in range(world.rules.player_count):
        friend = world.players[number]
        if friend.alive and number != player.number:
            friend.health = min(friend.health + effect.does.heal_friends, friend.max_health)
    for _ in range(effect.does.weapon_levels):
        raise_level(world, player, player.weapon)
    gain_xp(world, player, effect.does.xp_levels * (player.next_level_xp - player.level_xp))
    owe_perks(player, effect.does.perks)
    player.money += effect.does.money
    if player.ability_wait > 0:  # What is left runs out in the next tick, which announces the ability.
        player.ability_wait = max(player.ability_wait - effect.does.recharge, min(player.ability_wait, 1e-6))
    if effect.does.refill:
        player.reloading, player.reload_progress, player.ammo = False, 0.0, player.clip
    if effect.does.random_weapon:
        weapon = random_item(world, PickupKind.WEAPON, player.weapon)
        if weapon != NOBODY:
            player.weapon, player.shot_timer = weapon, 0.0
            emit(world, EventKind.WEAPON_PICKUP, player.x, player.y, player.number, weapon)
    if effect.does.die and not world.status.god:
        player.hurt_by = Cause.PERK
        kill_player(world, player)


@helper
def resolve_effects(world: WorldRecord) -> None:
    """Empty the queue, including what the effects themselves add to it. A ring that has no room stays in it."""
    done = kept = 0
    while done < world.status.effect_count:
        effect = world.effects[done]
        done += 1
        if effect.does.ring_shots > 0 and not has_room(world, effect.does.ring_shots) and kept < MOST_RINGS_WAITING:
            world.effects[kept] = effect
            kept += 1
            continue
        if effect.does.blast_radius > 0:
            _blast(world, effect)
        if effect.does.arcs > 0:
            _chain_lightning(world, effect)
        if effect.owner != NOBODY and world.players[effect.owner].alive:
            _affect_owner(world, effect, world.players[effect.owner])
    world.status.effect_count = kept


@helper
def apply_fields(world: WorldRecord) -> None:
    """Auras wound what is near a player, and stares hold what is near their aim."""
    for number in range(world.rules.player_count):
        player = world.players[number]
        if world.status.ticks % COUNTING_TICKS == 0:
            player.near = gather(world, player.x, player.y, NEAR)
        if player.aura_radius > 0:
            for found in range(gather(world, player.x, player.y, player.aura_radius)):
                creature = world.creatures[world.scratch.found[found]]
                if in_sight(world, player.x, player.y, creature.x, creature.y):
                    wound(world, creature, player.stats[Stat.AURA.value] * TICK, number, Source.AURA.value)
        if player.alive and player.stats[Stat.STARE.value] > 0:
            for found in range(gather(world, player.aim_x, player.aim_y, player.stats[Stat.STARE.value])):
                creature = world.creatures[world.scratch.found[found]]
                if not world.creature_kinds[creature.kind].boss:
                    creature.frozen = THAW_SECONDS
