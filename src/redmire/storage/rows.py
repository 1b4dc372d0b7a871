"""What the profile keeps of a run, and what all runs add up to."""

from typing import NamedTuple

import msgspec

from redmire.sim.header import RULES_VERSION
from redmire.storage.map_key import MapKey
from redmire.storage.run_info import RunOrigin
from redmire.storage.summary import Summary


class ScoreTable(NamedTuple):
    """Runs compete only under the same rules, and with as many players."""

    mode: str
    quest: str = ""
    rules_version: int = RULES_VERSION
    arena: str = ""
    difficulty: str = ""
    mutators: str = ""
    daily: str = ""
    danger: int = 0
    map: str = ""


class RunRow(msgspec.Struct, frozen=True):
    summary: Summary
    name: str
    ranked: bool
    merit: int  # This is the score, or its negative where the lowest is best.
    rules_version: int = RULES_VERSION
    run_id: str = ""
    practice: bool = False
    origin: RunOrigin = "own"
    fair: bool = False  # A fair run counts towards medals and achievements.
    part: bool = False  # The run may go on, and the whole of it then replaces this row.


class StoredRow(RunRow, frozen=True, kw_only=True):
    id: int
    day: str
    replay: str


def table_for(result: Summary, rules_version: int) -> ScoreTable:
    return ScoreTable(
        result.mode,
        result.quest,
        rules_version,
        arena=result.arena,
        difficulty=result.difficulty,
        mutators=result.mutators,
        daily=result.daily,
        danger=result.danger,
        map=result.map,
    )


class Totals(msgspec.Struct):
    runs: int = 0
    ticks: int = 0
    kills: int = 0
    shots: int = 0
    hits: int = 0
    deaths: int = 0
    level: int = 0  # This is the highest level reached.
    weapon_ticks: dict[str, int] = {}
    quests_won: set[str] = set()  # A map's quests are not among these.
    map_wins: dict[str, set[str]] = {}  # These are the quests and modes won in any version of a map, by its family.
    modes_fought: set[str] = set()
    score_tables: set[ScoreTable] = set()

    @property
    def favourite_weapon(self) -> str:
        return max(self.weapon_ticks, key=self.weapon_ticks.__getitem__, default="")

    def add(self, row: RunRow) -> None:
        run = row.summary
        self.weapon_ticks[run.weapon] = self.weapon_ticks.get(run.weapon, 0) + run.ticks
        if run.kills and not run.map:
            self.modes_fought.add(run.mode)
        if row.ranked:
            self.score_tables.add(table_for(run, row.rules_version))
        if run.outcome == "won" and row.origin != "replay":
            if run.map:
                self.map_wins.setdefault(MapKey.of(run.map).family, set()).add(run.quest or run.mode)
            elif run.quest:
                self.quests_won.add(run.quest)
        if row.origin == "own":
            self.runs += 1
            self.ticks += run.ticks
            self.kills += run.kills
            self.shots += run.shots
            self.hits += run.hits
            self.deaths += run.outcome == "died"
            self.level = max(self.level, run.level)
