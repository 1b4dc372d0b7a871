"""Which run a bot plays."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from datetime import date
from pathlib import Path

from redmire.content.schema import MAX_PLAYERS
from redmire.game.run.daily import DAILY, daily_header, pools, today
from redmire.sim.header import RunHeader
from redmire.storage.home import home_folder


@dataclass(frozen=True)
class Setup:
    """The ids are those that the console's `play` takes. Everything is unlocked."""

    mode: str = "survival"
    _: KW_ONLY
    quest: str | None = None  # This is an id such as "1.1", for the mode "quest".
    day: date | None = None  # This is the UTC date for the mode "daily". The default is today.
    difficulty: str | None = None
    troopers: Sequence[str] = ()  # The last trooper named also serves for any further players.
    mutators: Sequence[str] = ()
    arena: str | None = None
    danger: int = 0  # Only an expedition has danger levels.
    players: int = 1
    mods: Sequence[str] = ()  # They are enabled in this order.
    launch: str | None = None  # This mod's own run is played, in place of a mode.
    # It is only read. The default is the game's home if there are mods, and otherwise an empty folder.
    home: str | Path | None = None

    def __post_init__(self) -> None:
        for name in ("troopers", "mutators", "mods"):
            if isinstance(ids := getattr(self, name), str):
                raise ValueError(f'{name} is a list of ids, such as ["{ids}"]')
            object.__setattr__(self, name, tuple(ids))
        if self.players not in range(1, MAX_PLAYERS + 1):
            raise ValueError(f"players must be from 1 to {MAX_PLAYERS}, not {self.players!r}")
        if len(self.troopers) > self.players:
            raise ValueError(f"That is {len(self.troopers)} troopers, and players is {self.players}")
        if self.mode == DAILY:
            self._check_daily()
        elif self.day:
            raise ValueError(f'A day goes only with the mode "{DAILY}"')
        if self.launch and self.header() != RunHeader("survival", players=self.players):
            raise ValueError("A launched mod makes its own rules: of the run's choices, only players goes with launch")

    @property
    def has_mods(self) -> bool:
        return bool(self.mods or self.launch)

    def header(self) -> RunHeader:
        if self.day:
            return daily_header(self.day, self.players)
        return RunHeader(
            self.mode,
            players=self.players,
            quest=self.quest,
            arena=self.arena,
            difficulty=self.difficulty,
            troopers=tuple(self.troopers),
            mutators=tuple(self.mutators),
            danger=self.danger,
        )

    def _check_daily(self) -> None:
        if self.quest or self.difficulty or self.troopers or self.mutators or self.arena or self.danger:
            raise ValueError("The daily makes its own choices: of the run's choices, only players goes with it")
        first, day = min(pool.since for pool in pools()), self.day or today()
        if type(day) is not date:
            raise ValueError(f"day is a datetime.date, not {day!r}")
        if not first <= day <= today():
            raise ValueError(
                f"There is no daily of {day}; " + ("it has not begun (UTC)" if day > first else "it is too early")
            )
        object.__setattr__(self, "day", day)  # The day must not change at midnight, between one bot and the next.

    def home_folder(self) -> Path | None:
        return None if self.home is None and not self.has_mods else home_folder(self.home)
