"""profile.db: one row for each run. High scores, quest progress and statistics all follow from the rows."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec.structs import astuple

from redmire.resources.errors import ResourceError
from redmire.storage.profile_schema import open_profile
from redmire.storage.rows import RunRow, ScoreTable, StoredRow, Totals
from redmire.storage.summary import Summary

TallyT = TypeVar("TallyT", bound=msgspec.Struct)

TABLE_LENGTH = 10
_ROW_COLUMNS = (*RunRow.__struct_fields__[1:], *Summary.__struct_fields__)
_STORED_COLUMNS = ("id", "day", "replay", *_ROW_COLUMNS)
# The newest rows are left out of the stored tallies, since they are the ones that get renamed or replaced.
_UNTALLIED_ROWS = 20
_KEPT_TALLIES = 16
_TOTALS_KEY = "totals 2"  # Change it whenever `Totals` counts differently.


class Profile:
    """A file that is damaged, newer or out of reach is reported and left alone; runs are then kept in memory."""

    def __init__(self, path: Path, report: Callable[[str], None]) -> None:
        self._path = path
        self._report = report
        self._bad_rows: set[int] = set()
        self._tallies: dict[str, tuple[object, Any]] = {}
        try:
            self._database = open_profile(path)
        except sqlite3.Error as error:
            report(f"Cannot use '{path}': {error}. It is left as it is, so scores and progress will not be saved.")
            self._database = open_profile(":memory:")

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Keep other copies of the game from writing meanwhile. Raises ResourceError, and then nothing has changed."""
        try:
            with self._database:
                self._database.execute("BEGIN IMMEDIATE")
                yield
        except sqlite3.Error as error:
            raise ResourceError(f"Cannot save to '{self._path}': {error}") from error

    def add_run(self, row: RunRow, replay: str) -> int:
        """Store a run in the place of any part of it, and return the row's id. Call it in a transaction."""
        if row.run_id:
            self._database.execute("DELETE FROM runs WHERE run_id = ? AND part", (row.run_id,))
        if not row.part:
            self._database.execute("DELETE FROM generations WHERE run_id = ?", (row.run_id,))
        added = self._database.execute(
            f"INSERT INTO runs (replay, {', '.join(_ROW_COLUMNS)}) VALUES (?{', ?' * len(_ROW_COLUMNS)})",
            (replay, *astuple(row)[1:], *astuple(row.summary)),
        )
        assert added.lastrowid
        return added.lastrowid

    def find(self, run_id: str) -> StoredRow | None:
        return next(self._rows("WHERE run_id = ?", run_id), None)

    def newest(self) -> StoredRow | None:
        return next(self._rows("ORDER BY id DESC LIMIT 1"), None)

    def has_gone_past(self, run_id: str, generation: int) -> bool:
        """Return whether that run is finished, or has been set aside or taken up since that generation."""
        return bool(
            self._query("SELECT 1 FROM runs WHERE run_id = ? AND NOT part", (run_id,))
            or self._query("SELECT 1 FROM generations WHERE run_id = ? AND generation > ?", (run_id, generation))
        )

    def note_generation(self, run_id: str, generation: int) -> None:
        self._query("REPLACE INTO generations VALUES (?, ?)", (run_id, generation))

    def has_replay(self, replay: str) -> bool:
        return bool(self._query("SELECT 1 FROM runs WHERE replay = ?", (replay,)))

    def rows_by_replay(self) -> dict[str, StoredRow]:
        return {row.replay: row for row in self._rows("")}

    def rename(self, row_id: int, name: str) -> None:
        self._query("UPDATE runs SET name = ? WHERE id = ?", (name, row_id))

    def high_scores(self, table: ScoreTable, players: int) -> list[StoredRow]:
        """Return the best runs, best first."""
        chosen = f"WHERE ranked AND {' = ? AND '.join(ScoreTable._fields)} = ? AND players = ?"
        return list(self._rows(f"{chosen} ORDER BY merit DESC, id LIMIT ?", *table, players, TABLE_LENGTH))

    def best_stars(self, mode: str, difficulty: str) -> int:
        """A win that was not fair, or that is older than the stars, has only the star for winning."""
        won = "mode = ? AND difficulty = ? AND outcome = 'won' AND origin != 'replay' AND map = ''"
        rows = self._rows(f"WHERE {won} ORDER BY stars * fair DESC LIMIT 1", mode, difficulty)
        return max((max(row.summary.stars * row.fair, 1) for row in rows), default=0)

    def wins_on(self, map_key: str) -> list[StoredRow]:
        """Return the player's won runs on one version of a map."""
        return list(self._rows("WHERE map != '' AND map = ? AND outcome = 'won' AND origin != 'replay'", map_key))

    def secrets(self) -> set[str]:
        """Return the ids of the secrets that were found outside runs."""
        return {secret for (secret,) in self._query("SELECT id FROM secrets")}

    def add_secret(self, secret: str) -> None:
        self._query("INSERT OR IGNORE INTO secrets (id) VALUES (?)", (secret,))

    def totals(self) -> Totals:
        return self.tally(_TOTALS_KEY, Totals, Totals.add)

    def tally(self, key: str, kind: type[TallyT], add: Callable[[TallyT, RunRow], None]) -> TallyT:
        """Add up all rows. The sum is stored under `key`, so that each row is read only once.

        The same object is returned until a run comes or goes, also by another copy of the game.
        """
        if key not in self._tallies or self._tallies[key][0] != self._revision():
            tally = self._add_up(key, kind, add)
            self._tallies[key] = self._revision(), tally
        kept: TallyT = self._tallies[key][1]
        return kept

    def close(self) -> None:
        self._database.close()

    def _revision(self) -> object:
        return self._database.total_changes, self._query("PRAGMA data_version")

    def _add_up(self, key: str, kind: type[TallyT], add: Callable[[TallyT, RunRow], None]) -> TallyT:
        tally, last_row = kind(), 0
        self._query("BEGIN")  # No row may change between being read and being noted as tallied.
        for stored in self._query("SELECT last_row, tally FROM tallies WHERE key = ?", (key,)):
            with suppress(ValueError, TypeError):  # It is then added up again.
                tally, last_row = msgspec.json.decode(stored[1], type=kind), int(stored[0])
        to_store: tuple[str, int, bytes] | None = None
        rows = list(self._rows("WHERE id > ? ORDER BY id", last_row))
        for left, row in zip(range(len(rows), 0, -1), rows, strict=True):
            add(tally, row)
            if left == _UNTALLIED_ROWS + 1:
                to_store = key, row.id, msgspec.json.encode(tally)
        with suppress(sqlite3.Error), self._database:  # Without it, the next tally only takes longer.
            if to_store:
                self._database.execute("REPLACE INTO tallies VALUES (?, ?, ?)", to_store)
                newest = f"SELECT rowid FROM tallies ORDER BY rowid DESC LIMIT {_KEPT_TALLIES}"
                self._database.execute(f"DELETE FROM tallies WHERE rowid NOT IN ({newest})")
        return tally

    def _rows(self, condition: str, *values: object) -> Iterator[StoredRow]:
        """Read the rows. One with a value of the wrong type is reported once, and left out."""
        for columns in self._query(f"SELECT {', '.join(_STORED_COLUMNS)} FROM runs {condition}", values):
            row_id, named = columns[0], dict(zip(_STORED_COLUMNS, columns, strict=True))
            try:
                yield msgspec.convert(named | {"summary": named}, StoredRow, strict=False)
            except msgspec.ValidationError as error:
                if row_id not in self._bad_rows:
                    self._bad_rows.add(row_id)
                    self._report(f"Run {row_id} in '{self._path}' is damaged, so it does not count: {error}")

    def _query(self, sql: str, values: Sequence[Any] = ()) -> list[Any]:
        try:
            return self._database.execute(sql, values).fetchall()
        except sqlite3.Error as error:
            self._report(f"Cannot use '{self._path}': {error}")
            return []
