"""The tables of profile.db, and the migrations that bring an older one up to date."""

import sqlite3
from itertools import chain
from pathlib import Path

from redmire.storage.summary import FIRST_TIMED_MODES, Summary

_BUSY_SECONDS = 10
_CHOICES = ("difficulty", "mutators", "daily", "troopers")
_FEATS = ("bosses", "elites", "weapon_level", "evolutions", "revivals")
_EXPEDITION_FIGURES = (
    "danger", "waves", "unhurt_waves", "peaceful_waves", "money", "guns", "gun_tier", "rerolls", "tagged", "sets",
)  # fmt: skip
# These statements make each format version. `user_version` counts the versions applied.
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
    (
        "ALTER TABLE runs RENAME COLUMN token TO run_id",
        "ALTER TABLE runs ADD part INTEGER NOT NULL DEFAULT 0",
        # Format 4 did not mark which of the runs that were left still wait for Continue.
        "UPDATE runs SET part = 1 WHERE outcome = 'running' AND run_id != ''",
        """CREATE INDEX runs_by_merit ON runs
        (mode, quest, rules_version, arena, difficulty, mutators, daily, players, merit DESC) WHERE ranked""",
        "CREATE TABLE generations (run_id TEXT PRIMARY KEY, generation INTEGER NOT NULL)",
        "CREATE TABLE tallies (key TEXT PRIMARY KEY, last_row INTEGER NOT NULL, tally BLOB NOT NULL)",
        "CREATE TRIGGER run_removed AFTER DELETE ON runs BEGIN DELETE FROM tallies WHERE last_row >= old.id; END",
        "CREATE TRIGGER run_changed AFTER UPDATE ON runs BEGIN DELETE FROM tallies WHERE last_row >= old.id; END",
    ),
    (
        *(f"ALTER TABLE runs ADD {name} INTEGER NOT NULL DEFAULT 0" for name in (*_EXPEDITION_FIGURES, "stars")),
        *(f"ALTER TABLE runs ADD {name} TEXT NOT NULL DEFAULT ''" for name in ("sites", "largest_sets", "map")),
        "CREATE INDEX runs_by_map ON runs (map) WHERE map != ''",
        "CREATE TABLE secrets (id TEXT PRIMARY KEY, day TEXT NOT NULL DEFAULT (date('now', 'localtime')))",
    ),
)


def open_profile(path: Path | str) -> sqlite3.Connection:
    """Raises sqlite3.Error if it is damaged, newer or out of reach."""
    # An online run may end on the backup clock's thread, while the window's thread stands still.
    database = sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    database.text_factory = lambda data: data.decode(errors="replace")
    try:
        if database.execute("PRAGMA quick_check").fetchone()[0] != "ok":
            raise sqlite3.DatabaseError("it is damaged")
        if _version(database) != len(_MIGRATIONS):
            _migrate(database)
        database.execute(f"SELECT {', '.join(Summary.__struct_fields__)} FROM runs LIMIT 1")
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
