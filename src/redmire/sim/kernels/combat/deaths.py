"""Takes the dead out of the pool, with all that follows from a kill."""

from redmire.sim.dtypes import Act, EventKind
from redmire.sim.kernels.core.basics import emit
from redmire.sim.kernels.core.jit import helper
from redmire.sim.kernels.core.powers import gain_xp
from redmire.sim.kernels.core.spawning import add_offspring
from redmire.sim.kernels.core.triggers import queue_effect, trigger_about
from redmire.sim.kernels.core.world import DISMISSED, NOBODY, Creature, WorldRecord
from redmire.sim.kernels.players.coins import drop_money
from redmire.sim.kernels.players.holster import train
from redmire.sim.kernels.players.pickups import maybe_drop
from redmire.sim.kinds import Occasion, Stat

BURST_PUSH = 300.0
LAST_BREATH = 1e-3  # health


@helper
def _burst(world: WorldRecord, creature: Creature, radius: float, damage: float) -> None:
    burst = queue_effect(world, world.rules.blank_effect, creature.x, creature.y, NOBODY)
    burst.does.blast_radius, burst.does.blast_damage, burst.does.blast_push = radius, damage, BURST_PUSH
    burst.creature = creature.kind


@helper
def _die(world: WorldRecord, creature: Creature, rewarded: bool) -> int:
    """Return the experience that it gives."""
    kind = world.creature_kinds[creature.kind]
    event = emit(world, EventKind.KILL, creature.x, creature.y, max(creature.attacker, NOBODY), creature.kind)
    event.dx, event.dy, event.radius, event.uid = creature.facing_x, creature.facing_y, creature.radius, creature.uid
    if creature.attacker == DISMISSED:
        return 0
    elite, odds = world.elite_kinds[creature.elite], world.mode.odds
    event.amount = xp = int(kind.xp * elite.xp)
    world.status.kills += 1
    world.status.bosses += kind.boss
    world.status.elites += creature.elite > 0
    drop_money(world, creature)
    if kind.split.count > 0:
        add_offspring(world, creature, creature.x, creature.y, kind.split.creature, kind.split.count, True)
    if kind.burst.radius > 0:
        _burst(world, creature, kind.burst.radius, kind.burst.damage)
    elif elite.burst.radius > 0:
        _burst(world, creature, elite.burst.radius, elite.burst.damage)
    elif odds.burst_radius > 0:
        _burst(world, creature, odds.burst_radius, odds.burst_damage)
    if creature.attacker != NOBODY:
        killer = world.players[creature.attacker]
        killer.kills += 1
        train(world, killer, xp)
        if rewarded:
            trigger_about(world, killer, Occasion.KILL, creature)
            maybe_drop(world, killer, creature.x, creature.y)
    return xp


@helper
def _lingers(world: WorldRecord, creature: Creature) -> bool:
    """Begin its throes, if it has any."""
    throes = world.creature_kinds[creature.kind].throes
    if throes == 0 or creature.act == Act.DYING or creature.attacker == DISMISSED:
        return False
    creature.act, creature.act_left, creature.health = Act.DYING, throes, LAST_BREATH
    creature.burning = creature.poisoned = creature.bleeding = creature.frozen = 0.0
    event = emit(world, EventKind.THROES, creature.x, creature.y, creature.attacker, creature.kind)
    event.uid, event.radius, event.amount = creature.uid, creature.radius, throes
    return True


@helper
def reap(world: WorldRecord) -> None:
    """Close the gaps that the dead leave, keeping the order. Every living player gets the experience."""
    xp = 0
    index = kept = 0 if world.scratch.any_dead else world.status.creature_count
    world.scratch.any_dead = False
    while index < world.status.creature_count:  # offspring join the end meanwhile
        creature = world.creatures[index]
        if creature.health <= 0 and not _lingers(world, creature):
            xp += _die(world, creature, index - kept < world.rules.rewarded_kills)
        else:
            if kept != index:
                world.creatures[kept] = creature
            kept += 1
        index += 1
    world.status.creature_count = kept
    for number in range(world.rules.player_count):
        player = world.players[number]
        if player.alive:
            gain_xp(world, player, xp * player.stats[Stat.XP.value])
