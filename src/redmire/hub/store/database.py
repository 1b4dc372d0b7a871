"""The database, on SQLite or PostgreSQL. Opening it brings its schema up to date.

Writers take turns, across all processes. A write lasts a few milliseconds where a check lasts seconds, so this costs
little, and no write has to think of another.
"""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from filelock import FileLock
from sqlalchemy import URL, Connection, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from redmire.resources.errors import ResourceError

_WRITE_LOCK = 0x5245444D  # Any number serves, as long as every process uses the same.
_PATIENCE_SECONDS = 30


class Database:
    """Raises ResourceError if it cannot be opened."""

    def __init__(self, url: str | URL) -> None:
        self.url = url if isinstance(url, URL) else _postgresql_url(url)
        self.is_sqlite = self.url.drivername == "sqlite"
        self._turn = threading.Lock()  # SQLite's own lock would make the threads of one process sleep and try again.
        if self.is_sqlite:
            self._engine = create_engine(self.url, connect_args={"timeout": _PATIENCE_SECONDS, "isolation_level": None})
            event.listen(self._engine, "connect", self._set_up_sqlite)
        else:
            options = {"connect_timeout": _PATIENCE_SECONDS}
            self._engine = create_engine(self.url, connect_args=options, pool_pre_ping=True)
        try:
            self._migrate()
        except DBAPIError as error:
            raise ResourceError(f"Cannot open the database {self}: {error.orig}") from error
        except CommandError as error:
            raise ResourceError(f"The database {self} is from a newer Redmire: {error}") from error

    def __str__(self) -> str:
        return f"'{self.url.database}'" if self.is_sqlite else str(self.url.set(drivername="postgresql", query={}))

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """All that is read within shows the same moment."""
        with self._engine.connect() as connection:
            connection.exec_driver_sql("BEGIN" if self.is_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """An exception undoes all that was written within."""
        with self._turn, self._engine.begin() as connection:
            lock = "BEGIN IMMEDIATE" if self.is_sqlite else f"SELECT pg_advisory_xact_lock({_WRITE_LOCK})"
            connection.exec_driver_sql(lock)
            yield connection

    def close(self) -> None:
        self._engine.dispose()

    def _migrate(self) -> None:
        with self.writing() as connection:
            command.upgrade(alembic_config(connection), "head")

    def _set_up_sqlite(self, connection: sqlite3.Connection, _record: object) -> None:
        # SQLite does not wait for another process that is changing the journal mode.
        with FileLock(f"{self.url.database}.lock"):
            connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config


def _postgresql_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.drivername not in ("postgres", "postgresql"):
        raise ResourceError("A database's URL looks like postgresql://user:password@host/name")
    return url.set(drivername="postgresql+psycopg")
