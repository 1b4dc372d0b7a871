"""Perks and bonuses: the stats they add up to, the effects they set off, and the levels that earn them."""

from redmire.sim.dtypes import EventKind, Source
from redmire.sim.kernels.core.basics import clamp, emit, random
from redmire.sim.kernels.core.jit import helper
from redmire.sim.kernels.core.world import (
    BASE_HEALTH,
    HARMS_USUAL,
    NOBODY,
    TICK,
    EffectKind,
    Player,
    QueuedEffect,
    WorldRecord,
)
from redmire.sim.kinds import STAT_MULTIPLIES, Condition, Occasion, Stat

STAT_COUNT = len(Stat)
MIN_FACTOR, MAX_FACTOR = 0.05, 100.0
WOUNDED_BELOW = 0.5  # of full health
MAX_STACKS = 100
MAX_LEVEL = 99
MAX_XP = 1e15
AURA_RADIUS = 110.0
LEVEL_GAIN = 0.1  # of a weapon's damage and clip, for each of its levels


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
    effect.harms, effect.source = HARMS_USUAL, Source.OTHER
    return effect


@helper
def _set_off(world: WorldRecord, player: Player, power: int, occasion: int, x: float, y: float) -> None:
    kind = world.power_kinds[power]
    if kind.on != occasion or not kind.effect.present or player.cooldowns[power] > 0:
        return
    if random(world) < kind.chance:
        queue_effect(world, kind.effect, x, y, player.number).source = Source.POWERS + power
        if occasion != Occasion.GAIN:
            player.cooldowns[power] = kind.cooldown


@helper
def trigger(world: WorldRecord, player: Player, occasion: int, x: float, y: float) -> None:
    """Set off each of a player's powers that waits for this occasion."""
    for power in range(world.rules.power_count):
        if player.stacks[power] > 0:
            _set_off(world, player, power, occasion, x, y)


@helper
def _strength(player: Player, condition: int) -> float:
    """How far a condition holds, from 0 to 1."""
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
def clip_size(world: WorldRecord, player: Player) -> int:
    factor = player.stats[Stat.CLIP.value] * (1 + LEVEL_GAIN * player.weapon_levels[player.weapon])
    return max(1, int(world.weapon_kinds[player.weapon].clip * factor + 0.5))


@helper
def _combined(stat: int, value: float, change: float, strength: float) -> float:
    if STAT_MULTIPLIES[stat]:
        return clamp(value * (1 + (change - 1) * strength), MIN_FACTOR, MAX_FACTOR)
    return value + change * strength


@helper
def refresh_stats(world: WorldRecord, player: Player) -> None:
    """Add up the stats of the mode, the trooper and every power held, and update what follows from them."""
    stats, trooper = player.stats, world.troopers[player.number]
    for stat in range(STAT_COUNT):
        stats[stat] = world.mode.stats[stat]
        if trooper.present:
            stats[stat] = _combined(stat, stats[stat], trooper.stats[stat], 1.0)
        if player.ability_left > 0:
            stats[stat] = _combined(stat, stats[stat], trooper.ability.stats[stat], 1.0)
    for power in range(world.rules.power_count):
        for _ in range(player.stacks[power]):
            kind = world.power_kinds[power]
            strength = _strength(player, kind.when)
            for stat in range(STAT_COUNT):
                stats[stat] = _combined(stat, stats[stat], kind.stats[stat], strength)
    player.max_health = BASE_HEALTH * stats[Stat.MAX_HEALTH.value]
    player.health = min(player.health, player.max_health)
    player.shielded = stats[Stat.SHIELD.value] > 0 or player.grace > 0
    player.aura_radius = AURA_RADIUS if stats[Stat.AURA.value] > 0 else 0.0
    player.clip = clip_size(world, player)
    player.ammo = min(player.ammo, player.clip)


@helper
def grant(world: WorldRecord, player: Player, power: int) -> None:
    """Give a perk, which stacks, or a bonus, whose time adds up."""
    kind = world.power_kinds[power]
    if power >= world.rules.bonus_count:
        player.stacks[power] = min(player.stacks[power] + 1, MAX_STACKS)
        player.timers[power] = kind.duration
        emit(world, EventKind.PERK_GAINED, player.x, player.y, player.number, power - world.rules.bonus_count)
    else:
        player.timers[power] += kind.duration * player.stats[Stat.BONUS_TIME.value]
        player.stacks[power] = 1 if player.timers[power] > 0 else 0
        emit(world, EventKind.BONUS_PICKUP, player.x, player.y, player.number, power)
        trigger(world, player, Occasion.BONUS, player.x, player.y)
    _set_off(world, player, power, Occasion.GAIN, player.x, player.y)


@helper
def run_timers(world: WorldRecord, player: Player) -> None:
    """Count down cooldowns and durations."""
    for power in range(world.rules.power_count):
        player.cooldowns[power] = max(0.0, player.cooldowns[power] - TICK)
        if player.timers[power] > 0:
            player.timers[power] -= TICK
            if player.timers[power] <= 0:
                player.timers[power] = 0.0
                player.stacks[power] = 0
                _set_off(world, player, power, Occasion.EXPIRY, player.x, player.y)
    trigger(world, player, Occasion.TIMER, player.x, player.y)


@helper
def owe_perks(player: Player, count: int) -> None:
    player.perks_due = min(player.perks_due + count, player.perks_left)


@helper
def gain_xp(world: WorldRecord, player: Player, amount: float) -> None:
    player.xp = int(min(player.xp + amount + 0.5, MAX_XP))
    while world.mode.perks and player.xp >= player.next_level_xp and player.level < MAX_LEVEL:
        cost = min((player.next_level_xp - player.level_xp) * world.mode.level_growth, MAX_XP)
        player.level += 1
        player.level_xp = player.next_level_xp
        player.next_level_xp += int(cost)
        owe_perks(player, 1)
        emit(world, EventKind.LEVEL_UP, player.x, player.y, player.number, player.level)
        trigger(world, player, Occasion.LEVEL, player.x, player.y)
