"""The daily run: Survival with a seed, trooper, arena and mutators that follow from the UTC date alone."""

import functools
import hashlib
from datetime import UTC, date, datetime
from pathlib import Path

import msgspec

from redmire.content.schema import BASE_MODE
from redmire.sim.header import RunHeader

DAILY = "daily"  # This is the word for it after `play`.


class DailyPool(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What the dailies are drawn from. It is data of its own, so that new content leaves past dates as they were."""

    since: date
    difficulty: str
    arenas: tuple[str, ...]
    troopers: tuple[str, ...]
    mutators: tuple[str, ...]
    weapons: tuple[str, ...]
    perks: tuple[str, ...]


@functools.cache
def pools() -> list[DailyPool]:
    data = Path(__file__).with_name("daily_pools.toml").read_bytes()
    return msgspec.toml.decode(data, type=dict[str, list[DailyPool]])["pools"]


def today() -> date:
    return datetime.now(UTC).date()


def daily_header(day: date, players: int) -> RunHeader:
    """Return that day's run, in which every weapon and perk of the day's pool is unlocked."""
    pool = max((pool for pool in pools() if pool.since <= day), key=lambda pool: pool.since)
    dice = hashlib.sha256(f"daily {day}".encode()).digest()
    chosen = {pool.mutators[die % len(pool.mutators)] for die in dice[2 : 3 + dice[4] % 2]}
    return RunHeader(
        BASE_MODE,
        seed=int.from_bytes(dice[-4:]),
        players=players,
        unlocked_weapons=pool.weapons,
        unlocked_perks=pool.perks,
        arena=pool.arenas[dice[0] % len(pool.arenas)] or None,
        difficulty=pool.difficulty,
        troopers=(pool.troopers[dice[1] % len(pool.troopers)],) * players,
        mutators=tuple(mutator for mutator in pool.mutators if mutator in chosen),
        daily=day.isoformat(),
    )
