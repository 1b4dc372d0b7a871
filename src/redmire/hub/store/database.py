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
from sqlalchemy.exc import ArgumentError, DBAPIError, InterfaceError, InternalError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from redmire.resources.errors import ResourceError, explained

_WRITE_LOCK = 0x5245444D  # Any number serves, as long as every process uses the same.
_PATIENCE_SECONDS = 30
# A writer whose machine has vanished loses the lock before the others give up waiting for it.
_TAKE_THE_LOCK = (
    f"SET LOCAL lock_timeout = '{_PATIENCE_SECONDS}s'; SET LOCAL idle_in_transaction_session_timeout = '20s'; "
    f"SELECT pg_advisory_xact_lock({_WRITE_LOCK})"
)
# A server that has gone silent is given up within seconds. The URL may set these otherwise.
_POSTGRESQL_OPTIONS = {
    "connect_timeout": "5",
    "keepalives_idle": "5",
    "keepalives_interval": "1",
    "tcp_user_timeout": "8000",
    "client_encoding": "utf8",
}


class Database:
    """Raises ResourceError if it cannot be opened, or is out of order later."""

    def __init__(self, url: str | URL) -> None:
        self.url = url if isinstance(url, URL) else _postgresql_url(url)
        self.is_sqlite = self.url.drivername == "sqlite"
        self._turn = threading.Lock()  # SQLite's own lock would make the threads of one process sleep and try again.
        if self.is_sqlite:
            self._engine = create_engine(self.url, connect_args={"timeout": _PATIENCE_SECONDS, "isolation_level": None})
            event.listen(self._engine, "connect", self._set_up_sqlite)
        else:
            options = _POSTGRESQL_OPTIONS | dict(self.url.query)
            self._engine = create_engine(self.url.set(query=options), pool_pre_ping=True)
        try:
            self._migrate()
        except DBAPIError as error:
            raise ResourceError(f"Cannot open the database {self}: {_cause_of(error)}") from error
        except CommandError as error:
            raise ResourceError(f"The database {self} is from a newer Redmire: {error}") from error

    def __str__(self) -> str:
        return f"'{self.url.database}'" if self.is_sqlite else str(self.url.set(drivername="postgresql", query={}))

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """All that is read within shows the same moment."""
        with self._explained(), self._engine.connect() as connection:
            connection.exec_driver_sql("BEGIN" if self.is_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """An exception undoes all that was written within."""
        # The connection is made first, so that in an outage the threads do not wait for each other's attempts.
        with self._explained(), self._engine.connect() as connection, self._turn, connection.begin():
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else _TAKE_THE_LOCK)
            yield connection

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (OperationalError, InterfaceError, InternalError) as error:
            raise ResourceError(f"Cannot use the database {self}: {_cause_of(error)}") from error
        except PoolTimeout as error:
            raise ResourceError(f"Cannot use the database {self}: all connections to it are busy") from error

    def _migrate(self) -> None:
        with self.writing() as connection:
            command.upgrade(alembic_config(connection), "head")

    def _set_up_sqlite(self, connection: sqlite3.Connection, _record: object) -> None:
        # SQLite does not wait for another process that is changing the journal mode.
        with explained(f"Cannot open the database {self}"), FileLock(f"{self.url.database}.lock"):
            connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config


def _cause_of(error: DBAPIError) -> str:
    return str(error.orig).strip().partition("\n")[0]


def _postgresql_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.drivername not in ("postgres", "postgresql"):
        raise ResourceError("A database's URL looks like postgresql://user:password@host/name")
    if "@" in f"{url.host}{url.database}":  # A part of the password would be printed as the host.
        raise ResourceError("In a database's URL, write an @ in the password as %40")
    return url.set(drivername="postgresql+psycopg")
