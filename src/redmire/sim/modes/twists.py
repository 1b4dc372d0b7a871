"""What a difficulty, mutators and further players make of a mode."""

from typing import TypeVar

from msgspec.structs import replace

from redmire.content.choices import Twist
from redmire.content.fields import FieldMark, fields_of
from redmire.content.mechanisms import Assault, Odds, Siege, Stats, Wave
from redmire.content.schema import Content, Mode

ChangesT = TypeVar("ChangesT", Stats, Odds)
WaveT = TypeVar("WaveT", bound=Wave)

MOST_CROWD, MOST_FACTOR = 20.0, 100.0  # of all the factors together
LEAST_FACTOR = 0.05


def twisted(mode: Mode, twist: Twist, steepness: float = 1) -> Mode:
    """A siege's and a typist's creatures come from where their mode says, so those get no further ones."""
    waves = [_multiplied(wave, steepness) for wave in twist.waves] if mode.waves and steepness else []
    streams = twist.streams if mode.streams and not mode.typing else ()
    mode = replace(
        mode,
        odds=_combined(mode.odds, twist.odds, steepness),
        stats=_combined(mode.stats, twist.stats, steepness),
        waves=(*mode.waves, *waves),
        streams=mode.streams + streams,
        start_perks=mode.start_perks + twist.start_perks,
    )
    return replace(mode, weapons=twist.weapons, start_weapon=twist.weapons[0]) if twist.weapons else mode


def crowding_of(mode: Mode, players: int) -> float:
    return 1 + mode.crowd_per_player * (players - 1)


def crowded(mode: Mode, players: int, content: Content) -> Mode:
    """Apply the count of its odds and of the players. Each gets the experience of every kill, so that shrinks."""
    crowding = crowding_of(mode, players)
    if mode.siege and players > 1:
        mode = replace(mode, siege=_crowded_siege(mode.siege, players))
    if (factor := min(mode.odds.count * crowding, MOST_CROWD)) == 1:
        return mode

    def more(waves: tuple[WaveT, ...]) -> tuple[WaveT, ...]:
        return tuple(wave if content.creatures[wave.creature].boss else _multiplied(wave, factor) for wave in waves)

    surge = mode.surge and replace(
        mode.surge, first=max(1, round(mode.surge.first * factor)), limit=max(1, round(mode.surge.limit * factor))
    )
    return replace(
        mode,
        waves=more(mode.waves),
        set_pieces=more(mode.set_pieces),
        streams=tuple(replace(each, rate=each.rate * factor, growth=each.growth * factor) for each in mode.streams),
        surge=surge,
        odds=replace(mode.odds, boss_health=mode.odds.boss_health * crowding),
        stats=replace(mode.stats, xp=mode.stats.xp / crowding),
        drop_gap=mode.drop_gap / crowding,
    )


def _crowded_siege(siege: Siege, players: int) -> Siege:
    """No wave outgrows the largest, which is all that a machine can be asked for. Its creatures get tougher instead."""
    crowding, riches = (1 + share * (players - 1) for share in (siege.crowd_per_player, siege.scrap_per_player))
    largest = max(wave.count for wave in siege.waves)

    def more(wave: Assault) -> Assault:
        count = min(round(wave.count * crowding), largest)
        left_over = wave.count * crowding / count if count == largest else 1
        return replace(
            wave,
            count=count,
            reserve=wave.reserve * count // wave.count,
            toughness=wave.toughness * left_over,
            bounty=round(wave.bounty * riches),
        )

    return replace(siege, waves=tuple(map(more, siege.waves)), scrap=round(siege.scrap * riches))


def _multiplied(wave: WaveT, factor: float) -> WaveT:
    return replace(wave, count=max(1, round(wave.count * factor)))


def _combined(first: ChangesT, second: ChangesT, strength: float) -> ChangesT:
    values = {}
    for field in fields_of(type(first)):
        value, change = getattr(first, field.name), getattr(second, field.name)
        if FieldMark.MULTIPLIES in field.marks:
            values[field.name] = min(max(value * (1 + (change - 1) * strength), LEAST_FACTOR), MOST_FACTOR)
        else:
            values[field.name] = field.kind(value + change * (strength if field.kind is float else 1))
    return replace(first, **values)
