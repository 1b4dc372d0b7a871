"""profile.db: one row for each run. High scores, quest progress and statistics are all queries on it.

A run is one INSERT, so a kill leaves it stored whole or not at all, and two copies of the game never conflict.
"""

import sqlite3
from collections.abc import Callable, Sequence
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import astuple, replace

from redmire.sim.records import RULES_VERSION
from redmire.storage.save import RunOrigin
from redmire.storage.summary import FIRST_TIMED_MODES, Summary

TABLE_LENGTH = 10
_BUSY_SECONDS = 10
_CHOICES = ("difficulty", "mutators", "daily", "troopers")
_FEATS = ("bosses", "elites", "weapon_level", "evolutions", "revivals")
# The statements that make each format version; `user_version` counts the versions applied.
_MIGRATIONS = (
    (
        """CREATE TABLE runs (
        id INTEGER PRIMARY KEY, day TEXT NOT NULL DEFAULT (date('now', 'localtime')),
        name TEXT NOT NULL, replay TEXT NOT NULL, ranked INTEGER NOT NULL,
        mode TEXT NOT NULL, quest TEXT NOT NULL, players INTEGER NOT NULL, outcome TEXT NOT NULL,
        ticks INTEGER NOT NULL, score INTEGER NOT NULL, kills INTEGER NOT NULL, shots INTEGER NOT NULL,
        hits INTEGER NOT NULL, level INTEGER NOT NULL, weapon TEXT NOT NULL, words_per_minute REAL NOT NULL)""",
    ),
    (
        "ALTER TABLE runs ADD timed INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE runs ADD merit INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE runs ADD rules_version INTEGER NOT NULL DEFAULT 1",
        "ALTER TABLE runs ADD token TEXT NOT NULL DEFAULT ''",
        f"UPDATE runs SET timed = mode IN {FIRST_TIMED_MODES}, merit = score",
        "UPDATE runs SET merit = -score WHERE mode = 'quest'",
        "CREATE INDEX runs_by_replay ON runs (replay)",
        "CREATE INDEX runs_by_token ON runs (token)",
    ),
    (
        "ALTER TABLE runs ADD arena TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE runs ADD practice INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE runs ADD origin TEXT NOT NULL DEFAULT 'own'",
    ),
    (
        *(f"ALTER TABLE runs ADD {name} TEXT NOT NULL DEFAULT ''" for name in _CHOICES),
        *(f"ALTER TABLE runs ADD {name} INTEGER NOT NULL DEFAULT 0" for name in ("fair", *_FEATS)),
        "ALTER TABLE runs ADD hurt INTEGER NOT NULL DEFAULT -1",
        "UPDATE runs SET fair = ranked",
    ),
)
_SUMMARY_COLUMNS = ", ".join(Summary.__struct_fields__)


class ScoreTable(NamedTuple):
    """Runs compete only under the same rules, and with as many players."""

    mode: str
    quest: str = ""
    rules_version: int = RULES_VERSION
    arena: str = ""
    difficulty: str = ""
    mutators: str = ""
    daily: str = ""


class Row(NamedTuple):
    summary: Summary
    name: str
    ranked: bool
    merit: int  # the score, or its negative where the lowest is best
    rules_version: int = RULES_VERSION
    token: str = ""
    practice: bool = False
    origin: RunOrigin = "own"
    fair: bool = False  # it counts towards medals and achievements


class Deed(NamedTuple):
    summary: Summary
    fair: bool


class Score(NamedTuple):
    id: int
    day: str
    name: str
    replay: str
    summary: Summary


class Totals(NamedTuple):
    runs: int
    ticks: int
    kills: int
    shots: int
    hits: int
    deaths: int
    level: int


class Profile:
    """A file that is damaged, newer or out of reach is reported and left alone; runs are then kept in memory."""

    def __init__(self, path: Path, report: Callable[[str], None]) -> None:
        self._path = path
        self._report = report
        try:
            self._database = _open(path)
        except sqlite3.Error as error:
            report(f"Cannot use '{path}': {error}. It is left as it is, so scores and progress will not be saved.")
            self._database = _open(":memory:")

    def add_run(self, row: Row, replay: str) -> int | None:
        """Store a run and return its id. It is not stored if another has that replay."""
        columns = [*Row._fields[1:], "replay", *Summary.__struct_fields__]
        values = (*row[1:], replay, *astuple(row.summary))
        rows = self._query(
            f"INSERT INTO runs ({', '.join(columns)}) SELECT {', '.join('?' * len(values))} "
            "WHERE NOT EXISTS (SELECT 1 FROM runs WHERE replay = ?) RETURNING id",
            (*values, replay),
        )
        return rows[0][0] if rows else None

    def remove_run(self, token: str) -> None:
        self._query("DELETE FROM runs WHERE token = ?", (token,))

    def replay_of(self, token: str) -> str | None:
        return next((replay for (replay,) in self._query("SELECT replay FROM runs WHERE token = ?", (token,))), None)

    def has_replay(self, replay: str) -> bool:
        return bool(self._query("SELECT 1 FROM runs WHERE replay = ?", (replay,)))

    def results_by_replay(self) -> dict[str, Summary]:
        return {replay: _summary(rest) for replay, *rest in self._query(f"SELECT replay, {_SUMMARY_COLUMNS} FROM runs")}

    def rename(self, run_id: int, name: str) -> None:
        self._query("UPDATE runs SET name = ? WHERE id = ?", (name, run_id))

    def high_scores(self, table: ScoreTable, players: int) -> list[Score]:
        """The best runs, best first."""
        rows = self._query(
            f"SELECT id, day, name, replay, {_SUMMARY_COLUMNS} FROM runs "
            f"WHERE ranked AND {' = ? AND '.join(ScoreTable._fields)} = ? AND players = ? "
            "ORDER BY merit DESC, id LIMIT ?",
            (*table, players, TABLE_LENGTH),
        )
        return [Score(run_id, day, name, replay, _summary(rest)) for run_id, day, name, replay, *rest in rows]

    def score_tables(self) -> list[ScoreTable]:
        """Those that hold a score."""
        rows = self._query(f"SELECT DISTINCT {', '.join(ScoreTable._fields)} FROM runs WHERE ranked")
        return list(map(ScoreTable._make, rows))

    def quests_won(self) -> set[str]:
        return {
            quest
            for (quest,) in self._query(
                "SELECT quest FROM runs WHERE quest != '' AND outcome = 'won' AND origin != 'replay'"
            )
        }

    def deeds(self) -> list[Deed]:
        rows = self._query(f"SELECT fair, {_SUMMARY_COLUMNS} FROM runs WHERE origin != 'replay'")
        return [Deed(_summary(rest), bool(fair)) for fair, *rest in rows]

    def revision(self) -> list[Any]:
        """Differs whenever a run has come or gone, also by another copy of the game."""
        return [self._database.total_changes, *self._query("PRAGMA data_version")]

    def practice_replays(self) -> set[str]:
        return {replay for (replay,) in self._query("SELECT replay FROM runs WHERE practice")}

    def has_fought(self, mode: str) -> bool:
        return bool(self._query("SELECT 1 FROM runs WHERE mode = ? AND kills > 0 LIMIT 1", (mode,)))

    def totals(self) -> Totals:
        rows = self._query(
            "SELECT count(*), total(ticks), total(kills), total(shots), total(hits), total(outcome = 'died'), "
            "coalesce(max(level), 0) FROM runs WHERE origin = 'own'"
        )
        return Totals._make(map(int, rows[0] if rows else [0] * len(Totals._fields)))

    def favourite_weapon(self) -> str:
        rows = self._query("SELECT weapon FROM runs GROUP BY weapon ORDER BY total(ticks) DESC LIMIT 1")
        return rows[0][0] if rows else ""

    def close(self) -> None:
        self._database.close()

    def _query(self, sql: str, values: Sequence[Any] = ()) -> list[Any]:
        try:
            return self._database.execute(sql, values).fetchall()
        except sqlite3.Error as error:
            self._report(f"Cannot use '{self._path}': {error}")
            return []


def _summary(columns: Sequence[Any]) -> Summary:
    summary = Summary(*columns)
    return replace(summary, timed=bool(summary.timed))


def _open(path: Path | str) -> sqlite3.Connection:
    database = sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)
    try:
        if database.execute("PRAGMA quick_check").fetchone()[0] != "ok":
            raise sqlite3.DatabaseError("it is damaged")
        if _version(database) != len(_MIGRATIONS):
            _migrate(database)
        database.execute(f"SELECT {_SUMMARY_COLUMNS} FROM runs LIMIT 1")
    except sqlite3.Error:
        database.close()
        raise
    return database


def _version(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def _migrate(database: sqlite3.Connection) -> None:
    # The version is read under the write lock, since another copy of the game may be migrating too.
    database.execute("BEGIN IMMEDIATE")
    version = _version(database)
    if version > len(_MIGRATIONS):
        raise sqlite3.DatabaseError(f"it has format {version}, from a newer Redmire")
    if version == 0 and database.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise sqlite3.DatabaseError("it is another program's database")
    for statement in chain.from_iterable(_MIGRATIONS[version:]):
        database.execute(statement)
    database.execute(f"PRAGMA user_version = {len(_MIGRATIONS)}")
    database.execute("COMMIT")
