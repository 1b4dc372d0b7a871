"""The stats that a player's powers add up to, gaining and losing powers, and the levels that earn them."""

from redmire.content.powers import MAX_TAGS
from redmire.sim.dtypes import EventKind
from redmire.sim.kernels.core.basics import clamp, emit
from redmire.sim.kernels.core.jit import helper
from redmire.sim.kernels.core.triggers import set_off, strength_of, trigger
from redmire.sim.kernels.core.world import (
    BASE_HEALTH,
    NOBODY,
    TICK,
    Player,
    WorldRecord,
)
from redmire.sim.kinds import STAT_MULTIPLIES, Measure, Occasion, Stat

STAT_COUNT = len(Stat)
MIN_FACTOR, MAX_FACTOR = 0.05, 100.0
MAX_STACKS = 100
MAX_LEVEL = 99
MAX_XP = 1e15
AURA_RADIUS = 110.0
LEVEL_GAIN = 0.1  # of a weapon's damage and clip, for each of its levels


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
def _count_tags(player: Player, bits: int) -> None:
    tag = 0
    while bits >> tag:
        player.tags[tag] += bits >> tag & 1
        tag += 1


@helper
def _gun_at(player: Player, place: int) -> int:
    """The two guns in the hands come before the mounted ones. Only the spare one can be NOBODY."""
    if place < 2:
        return int(player.spare if place else player.weapon)
    return int(player.mounts[place - 2].weapon)


@helper
def _origin_of(world: WorldRecord, weapon: int) -> int:
    rule = world.weapon_kinds[weapon].evolves
    return int(rule.weapon) if rule.present else weapon


@helper
def _count_guns(world: WorldRecord, player: Player) -> None:
    """An evolved gun is of its origin's kind, so that neither evolving nor merging can cost a set bonus."""
    for place in range(2 + player.mount_count):
        gun = _gun_at(player, place)
        if gun == NOBODY:
            continue
        tags = world.weapon_kinds[gun].tags
        for earlier in range(place):
            other = _gun_at(player, earlier)
            if other != NOBODY and _origin_of(world, other) == _origin_of(world, gun):
                tags &= ~world.weapon_kinds[other].tags
        _count_tags(player, tags)


@helper
def _refresh_sets(world: WorldRecord, player: Player) -> None:
    """Each kind of perk, ware or gun counts once towards its tags."""
    for tag in range(MAX_TAGS):
        player.tags[tag] = 0
    for power in range(world.rules.first_trait):
        if player.stacks[power] > 0:
            _count_tags(player, world.power_kinds[power].tags)
    _count_guns(world, player)
    for power in range(world.rules.first_trait, world.rules.power_count):
        kind = world.power_kinds[power]
        if kind.in_set:
            is_complete = player.tags[kind.tag] >= kind.count
            if is_complete and player.stacks[power] == 0:
                emit(world, EventKind.SET_BONUS, player.x, player.y, player.number, power)
            player.stacks[power] = is_complete


@helper
def _measure(world: WorldRecord, player: Player, power: int, speed: float) -> float:
    """Return how much there is of what a power's stats grow with."""
    per = world.power_kinds[power].per
    if per == Measure.COUNT:
        return float(player.counts[power])
    if per == Measure.MONEY:
        return float(player.money)
    if per == Measure.LEVEL:
        return float(player.level)
    if per == Measure.NEAR:
        return float(player.near)
    if per == Measure.MISSING_HEALTH:
        return float(player.max_health - player.health)
    if per == Measure.MAX_HEALTH:
        return float(player.max_health - BASE_HEALTH)
    if per == Measure.SPEED:
        return 100 * (speed - 1)
    if per == Measure.TAG:
        return float(player.tags[world.power_kinds[power].first_tag])
    allies = player.mount_count
    for place in range(world.status.ally_count):
        allies += world.allies[place].alive and world.allies[place].owner == player.number
    return float(allies)


@helper
def refresh_stats(world: WorldRecord, player: Player) -> None:
    """Add up the stats of the mode, the trooper and every power held, and update what follows from them."""
    stats, trooper = player.stats, world.troopers[player.number]
    speed = stats[Stat.SPEED.value]  # A power that grows with speed goes by that of the tick before.
    _refresh_sets(world, player)
    for stat in range(STAT_COUNT):
        stats[stat] = world.mode.stats[stat]
        if trooper.present:
            stats[stat] = _combined(stat, stats[stat], trooper.stats[stat], 1.0)
        if player.ability_left > 0:
            stats[stat] = _combined(stat, stats[stat], trooper.ability.stats[stat], 1.0)
    for power in range(world.rules.power_count):
        for _ in range(player.stacks[power]):
            kind = world.power_kinds[power]
            strength = strength_of(player, kind.when)
            if kind.per != Measure.NOTHING:
                strength *= clamp((_measure(world, player, power, speed) - kind.beyond) / kind.step, 0.0, kind.most)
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
    """Give a bonus, whose time adds up, or any other power, which stacks."""
    kind = world.power_kinds[power]
    if power >= world.rules.bonus_count:
        player.stacks[power] = min(player.stacks[power] + 1, MAX_STACKS)
        player.timers[power] = kind.duration
        if power < world.rules.first_ware:
            emit(world, EventKind.PERK_GAINED, player.x, player.y, player.number, power - world.rules.bonus_count)
    else:
        player.timers[power] += kind.duration * player.stats[Stat.BONUS_TIME.value]
        player.stacks[power] = 1 if player.timers[power] > 0 else 0
        emit(world, EventKind.BONUS_PICKUP, player.x, player.y, player.number, power)
        trigger(world, player, Occasion.BONUS, player.x, player.y)
    set_off(world, player, power, Occasion.GAIN, player.x, player.y, 0, 0.0)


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
                set_off(world, player, power, Occasion.EXPIRY, player.x, player.y, 0, 0.0)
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
