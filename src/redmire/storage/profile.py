"""profile.db: one row for each run. High scores, quest progress and statistics are all queries on it.

A run is one INSERT, so a kill leaves it stored whole or not at all, and two copies of the game never conflict.
"""

import sqlite3
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import astuple

from redmire.storage.summary import Summary

TABLE_LENGTH = 10
_BUSY_SECONDS = 10
# One statement for each format version; `user_version` counts those applied.
_MIGRATIONS = (
    """CREATE TABLE runs (
        id INTEGER PRIMARY KEY, day TEXT NOT NULL DEFAULT (date('now', 'localtime')),
        name TEXT NOT NULL, replay TEXT NOT NULL, ranked INTEGER NOT NULL,
        mode TEXT NOT NULL, quest TEXT NOT NULL, players INTEGER NOT NULL, outcome TEXT NOT NULL,
        ticks INTEGER NOT NULL, score INTEGER NOT NULL, kills INTEGER NOT NULL, shots INTEGER NOT NULL,
        hits INTEGER NOT NULL, level INTEGER NOT NULL, weapon TEXT NOT NULL, words_per_minute REAL NOT NULL)""",
)
_SUMMARY_COLUMNS = ", ".join(Summary.__struct_fields__)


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

    def add_run(self, summary: Summary, name: str, replay: str, *, ranked: bool) -> int | None:
        """Store a run and return its id."""
        values = (name, replay, ranked, *astuple(summary))
        slots = ", ".join("?" * len(values))
        rows = self._query(
            f"INSERT INTO runs (name, replay, ranked, {_SUMMARY_COLUMNS}) VALUES ({slots}) RETURNING id", values
        )
        return rows[0][0] if rows else None

    def rename(self, run_id: int, name: str) -> None:
        self._query("UPDATE runs SET name = ? WHERE id = ?", (name, run_id))

    def high_scores(self, mode: str, quest: str, players: int) -> list[Score]:
        """The best runs, best first. In a quest that is the fastest."""
        rows = self._query(
            f"SELECT id, day, name, replay, {_SUMMARY_COLUMNS} FROM runs "
            "WHERE ranked AND mode = ? AND quest = ? AND players = ? "
            "ORDER BY CASE mode WHEN 'quest' THEN score ELSE -score END, id LIMIT ?",
            (mode, quest, players, TABLE_LENGTH),
        )
        return [Score(run_id, day, name, replay, Summary(*rest)) for run_id, day, name, replay, *rest in rows]

    def quests_won(self) -> set[str]:
        return {quest for (quest,) in self._query("SELECT quest FROM runs WHERE mode = 'quest' AND outcome = 'won'")}

    def totals(self) -> Totals:
        rows = self._query(
            "SELECT count(*), total(ticks), total(kills), total(shots), total(hits), total(outcome = 'died'), "
            "coalesce(max(level), 0) FROM runs"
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
    for statement in _MIGRATIONS[version:]:
        database.execute(statement)
    database.execute(f"PRAGMA user_version = {len(_MIGRATIONS)}")
    database.execute("COMMIT")
