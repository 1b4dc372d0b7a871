"""Damage to creatures, players and allies. A creature whose health is gone stays in its place until `deaths.reap`."""

from redmire.sim.dtypes import Act, EventKind, Source
from redmire.sim.kernels.core.basics import emit, random
from redmire.sim.kernels.core.jit import helper, inlined
from redmire.sim.kernels.core.statuses import SHOCKED_DAMAGE
from redmire.sim.kernels.core.triggers import queue_effect, trigger
from redmire.sim.kernels.core.world import HARMS_CREATURES, Ally, Creature, Player, WorldRecord
from redmire.sim.kinds import Occasion, Stat

STANDARD_RADIUS = 14.0  # larger creatures are harder to push
FRIENDLY_DAMAGE = 0.4  # the share of a weapon's damage that another player takes
BLEEDING_RATE = 0.9  # A creature loses this share of its wounds in a second,
SLOWEST_BLEEDING = 4.0  # and at least this much health.
REVIVAL_HEALTH = 0.5
MOST_DODGE = 0.7
REVIVAL_GRACE = 3.0  # seconds of shield


@helper
def report_damage(world: WorldRecord, creature: Creature, amount: float, attacker: int, source: int) -> None:
    if world.scratch.reports_damage and amount > 0:
        event = emit(world, EventKind.DAMAGE, creature.x, creature.y, attacker, creature.kind)
        event.uid, event.amount, event.radius = creature.uid, amount, source


@inlined
def blood_loss(creature: Creature, step: float) -> float:
    return float(min(creature.bleeding, max(creature.bleeding * BLEEDING_RATE, SLOWEST_BLEEDING) * step))


@helper
def report_ailments(world: WorldRecord) -> None:
    """What they are about to suffer as they move, which is done on threads that may emit nothing."""
    for index in range(world.status.creature_count if world.scratch.reports_damage else 0):
        creature, step = world.creatures[index], world.status.step
        if creature.burning > 0:
            report_damage(world, creature, creature.burn_rate * step, creature.attacker, Source.FIRE.value)
        if creature.poisoned > 0:
            report_damage(world, creature, creature.poison_rate * step, creature.attacker, Source.POISON.value)
        if creature.bleeding > 0:
            report_damage(world, creature, blood_loss(creature, step), creature.attacker, Source.BLEEDING.value)


@helper
def wound(world: WorldRecord, creature: Creature, amount: float, attacker: int, source: int) -> None:
    if creature.health > 0 and creature.act < Act.UNDERGROUND:
        if attacker >= 0 and (creature.elite or world.creature_kinds[creature.kind].boss):
            amount *= world.players[attacker].stats[Stat.BOSS_DAMAGE.value]
        if attacker >= 0 and creature.chilled > 0:
            amount *= world.players[attacker].stats[Stat.CHILLED_DAMAGE.value]
        if attacker >= 0 and creature.shocked > 0:
            amount *= SHOCKED_DAMAGE * world.players[attacker].stats[Stat.SHOCKED_DAMAGE.value]
        world.status.damage[source] += min(amount, creature.health)
        report_damage(world, creature, amount, attacker, source)
        creature.health -= amount
        creature.attacker = attacker
        world.scratch.any_dead |= creature.health <= 0


@helper
def knock(world: WorldRecord, creature: Creature, dx: float, dy: float, speed: float) -> None:
    """Flash a creature that was struck, and push it along a unit vector."""
    lightness = min(1.0, STANDARD_RADIUS / creature.radius)
    speed /= world.mode.odds.weight
    creature.push_x += dx * speed * lightness * lightness
    creature.push_y += dy * speed * lightness * lightness
    creature.flash = 1.0


@helper
def kill_player(world: WorldRecord, player: Player) -> None:
    if player.alive:
        player.alive = player.shielded = player.reloading = False
        player.health = player.velocity_x = player.velocity_y = player.aura_radius = 0.0
        player.charge = player.ability_left = 0.0
        if world.mode.respawn == 0 and not (world.mode.revive > 0 and world.status.living_players > 1):
            player.perks_due = 0
        world.status.flow_is_stale = True
        world.status.living_players -= 1
        event = emit(world, EventKind.PLAYER_DIED, player.x, player.y, player.number, -1)
        event.dx, event.dy = player.facing_x, player.facing_y


@helper
def hurt_player(world: WorldRecord, player: Player, amount: float, dx: float, dy: float, cause: int) -> None:
    """Deal a blow that came along (dx, dy) from a kind of creature or a Cause, unless something wards it off."""
    if not player.alive or player.shielded or world.status.god or amount <= 0 or player.reprieve > 0:
        return
    player.reprieve = world.mode.hurt_gap
    # Dodges add up, and under the earlier rules four of them made a player untouchable.
    if random(world) < min(player.stats[Stat.DODGE.value], MOST_DODGE if world.rules.version >= 3 else 1.0):
        trigger(world, player, Occasion.DODGE, player.x, player.y)
        return
    amount *= player.stats[Stat.DAMAGE_TAKEN.value]
    player.health -= amount
    player.flash, player.hurt_by = 1.0, cause
    world.status.damage_taken += amount
    event = emit(world, EventKind.PLAYER_HURT, player.x, player.y, player.number, -1)
    event.amount, event.dx, event.dy = amount, dx, dy
    trigger(world, player, Occasion.HURT, player.x, player.y)
    if player.health > 0:
        return
    if player.revives_used < player.stats[Stat.REVIVES.value]:
        player.revives_used += 1
        player.health = player.max_health * REVIVAL_HEALTH
        player.grace, player.shielded = REVIVAL_GRACE, True
        emit(world, EventKind.REVIVED, player.x, player.y, player.number, -1)
    else:
        kill_player(world, player)


@helper
def lose_ally(world: WorldRecord, ally: Ally) -> None:
    if ally.alive:
        kind = world.ally_kinds[ally.kind]
        ally.alive, ally.health = False, 0.0
        world.status.vital_lost |= kind.vital
        world.status.flow_is_stale |= kind.lure > 0
        emit(world, EventKind.ALLY_LOST, ally.x, ally.y, ally.owner, ally.kind).radius = kind.radius
        if kind.effect.present:
            effect = queue_effect(world, kind.effect, ally.x, ally.y, ally.owner)
            effect.harms, effect.source = HARMS_CREATURES, Source.ALLIES.value + ally.kind


@helper
def hurt_ally(world: WorldRecord, ally: Ally, amount: float) -> None:
    kind = world.ally_kinds[ally.kind]
    if ally.alive and kind.health > 0 and not (kind.vital and world.status.god):
        ally.health -= amount
        ally.flash = 1.0
        emit(world, EventKind.ALLY_HURT, ally.x, ally.y, ally.owner, ally.kind).amount = amount
        if ally.health <= 0:
            lose_ally(world, ally)
