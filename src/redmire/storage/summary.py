"""A run in figures, as the profile and replays store it. It depends on no rules, so any release can show it."""

from contextlib import suppress
from datetime import date

import msgspec

from redmire.resources.plain_text import plain

_TICKS_PER_SECOND, _LONGEST_KEY = 60, 120
WEEKLY_MODE = "expedition"
FIRST_TIMED_MODES = ("rush", "quest")  # The first formats did not store `timed`.


class Summary(msgspec.Struct, frozen=True):
    mode: str
    quest: str  # This is empty outside quests.
    players: int
    outcome: str  # This is "died", "won", or "running" for a run that was left.
    ticks: int
    score: int
    kills: int
    shots: int
    hits: int
    level: int
    weapon: str
    words_per_minute: float
    timed: bool = False  # A timed run's score is in milliseconds.
    arena: str = ""  # This is set only in a mode with a choice of arenas.
    difficulty: str = ""  # The usual difficulty is stored as empty.
    mutators: str = ""  # These are ids, with commas between.
    daily: str = ""  # A daily run has its date here, and a weekly one the date of its Monday.
    troopers: str = ""  # These are ids, with commas between.
    map: str = ""  # This is the `MapKey` of the map whose level it is.
    # The first rules did not count these.
    hurt: int = -1  # This is the damage taken, rounded up.
    bosses: int = 0
    elites: int = 0
    weapon_level: int = 0  # This is the highest that any weapon reached.
    evolutions: int = 0
    revivals: int = 0
    stars: int = 0  # Only a won siege has any.
    # Only an expedition has these.
    danger: int = 0
    waves: int = 0  # This many were cleared.
    unhurt_waves: int = 0
    peaceful_waves: int = 0  # These were cleared without a kill.
    sites: str = ""  # These are the ids of the sites that were visited, with commas between.
    largest_sets: str = ""  # These are the tags that each player held most of at the end, with commas between.
    # Each of the rest is the most that one player had at once.
    money: int = 0
    guns: int = 0  # These are mounted guns.
    gun_tier: int = 0
    rerolls: int = 0  # These were made in one shop.
    tagged: int = 0  # These things had the same tag.
    sets: int = 0  # These sets were full.

    @property
    def seconds(self) -> float:
        return self.ticks / _TICKS_PER_SECOND

    @property
    def hundredths(self) -> int:
        return self.ticks * 100 // _TICKS_PER_SECOND

    @property
    def accuracy(self) -> float:
        return self.hits / self.shots if self.shots else 0.0

    @property
    def score_text(self) -> str:
        return clock_text(self.seconds, 2) if self.timed else f"{self.score:,}"

    def __str__(self) -> str:
        outcome = "left" if self.outcome == "running" else self.outcome
        danger, week = f"danger {self.danger}" if self.danger else "", week_of(self.mode, self.daily)
        title = " ".join(filter(None, (self.mode, self.quest or self.arena, self.difficulty, danger, self.mutators)))
        if self.daily:
            title = f"weekly {week}" if week else f"daily {self.daily}"
        if self.map:
            title = f"{title} of the map {plain(self.map, _LONGEST_KEY)}"
        if self.waves:
            outcome = f"{outcome} with {self.waves} wave{'s' if self.waves > 1 else ''} cleared"
        players = f"{self.players} player{'s' if self.players > 1 else ''}"
        return f"{title}, {players}: {outcome} after {clock_text(self.seconds)}, score {self.score}, {self.kills} kills"


def week_of(mode: str, daily: str) -> str:
    """Return the ISO week of a weekly run, such as 2027-W01, and nothing for any other run."""
    if mode == WEEKLY_MODE:
        with suppress(ValueError):
            return date.fromisoformat(daily).strftime("%G-W%V")
    return ""


def clock_text(seconds: float, decimals: int = 0) -> str:
    """Return minutes and seconds, cut rather than rounded: 1:05, or 1:05.25."""
    whole, fraction = divmod(int(seconds * 10**decimals + 1e-6), 10**decimals)
    return f"{whole // 60}:{whole % 60:02}" + (f".{fraction:0{decimals}}" if decimals else "")


def tick_text(ticks: int, decimals: int = 0) -> str:
    return clock_text(ticks / _TICKS_PER_SECOND, decimals)
