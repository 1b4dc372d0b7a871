"""Triggers: on an occasion, each power that waits for it may queue its effect.

A chain cannot run away within a tick. The effects of kills happen in the next tick, and a power without a cooldown
fires at most MOST_IN_A_TICK times in each.
"""

from redmire.sim.dtypes import Source
from redmire.sim.kernels.core.basics import random
from redmire.sim.kernels.core.jit import helper
from redmire.sim.kernels.core.statuses import ailments_of
from redmire.sim.kernels.core.world import (
    HARMS_USUAL,
    NOBODY,
    TICK,
    Creature,
    EffectKind,
    Player,
    QueuedEffect,
    WorldRecord,
)
from redmire.sim.kinds import Condition, Occasion, Stat

MOST_IN_A_TICK = 16
WOUNDED_BELOW = 0.5  # This is a share of full health.
MOST_SHARED_HEALTH = 1500.0  # A boss must not lend all of its health to an effect.


@helper
def queue_effect(world: WorldRecord, does: EffectKind, x: float, y: float, owner: int) -> QueuedEffect:
    """Have an effect happen later in this tick, or in the next. Only under the first rules can the queue fill."""
    slot = world.status.effect_count
    if slot < world.rules.most_effects:
        world.status.effect_count += 1
    effect = world.effects[slot]
    effect.does = does
    effect.x, effect.y, effect.owner, effect.strength = x, y, owner, 1.0
    effect.weapon = effect.creature = NOBODY
    effect.harms, effect.source, effect.extra_damage = HARMS_USUAL, Source.OTHER, 0.0
    return effect


@helper
def strength_of(player: Player, condition: int) -> float:
    """Return how far a condition holds, from 0 to 1."""
    if condition == Condition.STILL:
        return float(player.stillness)
    if condition == Condition.RUNNING:
        return float(player.momentum)
    if condition == Condition.WOUNDED:
        return 1.0 if player.health < player.max_health * WOUNDED_BELOW else 0.0
    if condition == Condition.UNHURT:
        return 1.0 if player.health >= player.max_health else 0.0
    if condition == Condition.RELOADING:
        return 1.0 if player.reloading else 0.0
    if condition == Condition.SWAPPED:
        return 1.0 if player.drawn > 0 else 0.0
    return 1.0


@helper
def set_off(
    world: WorldRecord, player: Player, power: int, occasion: int, x: float, y: float, ailments: int, health: float
) -> None:
    """Offer one power an occasion. `ailments` and `health` are those of the creature that it is about, if any."""
    kind = world.power_kinds[power]
    if kind.on != occasion or ailments & kind.target != kind.target or strength_of(player, kind.during) < 1:
        return
    player.counts[power] += 1
    # Without a cooldown, each firing takes its share of the tick instead.
    is_resting = player.cooldowns[power] > (0.0 if kind.cooldown > 0 else TICK * (1 - 0.5 / MOST_IN_A_TICK))
    if not kind.effect.present or is_resting or player.counts[power] % kind.every != 0:
        return
    if random(world) < kind.chance:
        effect = queue_effect(world, kind.effect, x, y, player.number)
        effect.source = Source.POWERS + power
        effect.extra_damage = kind.effect.health_share * min(health, MOST_SHARED_HEALTH)
        if kind.effect.scaled:
            effect.strength = player.stats[Stat.DAMAGE.value] * max(player.stacks[power], 1)
        if occasion != Occasion.GAIN:
            player.cooldowns[power] += kind.cooldown if kind.cooldown > 0 else TICK / MOST_IN_A_TICK


@helper
def trigger(world: WorldRecord, player: Player, occasion: int, x: float, y: float) -> None:
    """Offer an occasion to each of a player's powers."""
    for place in range(world.rules.listener_counts[occasion]):
        power = world.rules.listeners[occasion, place]
        if player.stacks[power] > 0:
            set_off(world, player, power, occasion, x, y, 0, 0.0)


@helper
def trigger_about(world: WorldRecord, player: Player, occasion: int, creature: Creature) -> None:
    """Do the same for an occasion that is about a creature, and happens where that is."""
    for place in range(world.rules.listener_counts[occasion]):
        power = world.rules.listeners[occasion, place]
        if player.stacks[power] > 0:
            ailments = ailments_of(world, creature)
            set_off(world, player, power, occasion, creature.x, creature.y, ailments, creature.max_health)
