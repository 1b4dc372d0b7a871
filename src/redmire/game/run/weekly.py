"""The weekly run: an expedition with a seed, trooper and danger level that follow from the ISO week alone.

Its header has the date of that week's Monday in `daily`.
"""

import functools
import hashlib
from datetime import date, timedelta
from pathlib import Path

import msgspec

from redmire.game.run.daily import daily_header
from redmire.sim.header import RunHeader
from redmire.storage.summary import WEEKLY_MODE

WEEKLY = "weekly"  # This is the word for it after `play`.


class WeeklyPool(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What the weeklies are drawn from. It is data of its own, so that new content leaves past weeks as they were."""

    since: date
    dangers: tuple[int, ...]
    troopers: tuple[str, ...]
    weapons: tuple[str, ...]
    perks: tuple[str, ...]
    wares: tuple[str, ...]


@functools.cache
def pools() -> list[WeeklyPool]:
    data = Path(__file__).with_name("weekly_pools.toml").read_bytes()
    return msgspec.toml.decode(data, type=dict[str, list[WeeklyPool]])["pools"]


def weekly_header(day: date, players: int) -> RunHeader:
    """Return the run of the week that has that day. Everything in the week's pool is unlocked in it."""
    monday = day - timedelta(days=day.weekday())
    pool = max((pool for pool in pools() if pool.since <= monday), key=lambda pool: pool.since)
    dice = hashlib.sha256(f"weekly {monday}".encode()).digest()
    return RunHeader(
        WEEKLY_MODE,
        seed=int.from_bytes(dice[-4:]),
        players=players,
        unlocked_weapons=pool.weapons,
        unlocked_perks=pool.perks,
        unlocked_wares=pool.wares,
        troopers=(pool.troopers[dice[0] % len(pool.troopers)],) * players,
        danger=pool.dangers[dice[1] % len(pool.dangers)],
        daily=monday.isoformat(),
    )


def dated_header(mode: str, day: date, players: int) -> RunHeader:
    """Return the weekly run for an expedition, and the daily run for any other mode."""
    return weekly_header(day, players) if mode == WEEKLY_MODE else daily_header(day, players)
