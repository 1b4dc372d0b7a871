"""What every process of a hub shares."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from sqlalchemy import URL, select

from redmire.hub.limits import Limits
from redmire.hub.store.database import Database
from redmire.hub.store.files import BucketFiles, Files, FolderFiles
from redmire.hub.store.schema import hub_table, players, publications, runs
from redmire.resources.errors import NotFound, ResourceError, explained

DATABASE_NAME, FILES_NAME = "hub.db", "files"
_OWNER_FILE = "hub.id"


@dataclass(frozen=True)
class Hub:
    database: Database
    files: Files
    limits: Limits = field(default_factory=Limits)
    name: str = "Redmire hub"
    url: str = ""  # If this is set, a signature must name its host. Otherwise the request's own Host header counts.
    clock: Callable[[], float] = time.time

    def is_empty(self) -> bool:
        with self.database.reading() as connection:
            return connection.scalar(select(players.c.id).limit(1)) is None

    def close(self) -> None:
        self.database.close()


def open_stores(data: Path, database_url: str | None = None, files_url: str | None = None) -> tuple[Database, Files]:
    """Open the database and the files, of which those without a URL lie in `data`. Raises ResourceError."""
    if not (database_url and files_url):
        with explained(f"Cannot make the folder '{data}'"):
            data.mkdir(parents=True, exist_ok=True)
    files = BucketFiles(files_url) if files_url else FolderFiles(data / FILES_NAME)
    database = Database(database_url or _sqlite_url(data))
    try:
        _check_that_they_belong_together(database, files)
    except ResourceError:
        database.close()
        raise
    return database, files


def existing_database(data: Path, url: str | None) -> Database:
    """Open the database alone. A mistyped folder does not become a new hub."""
    if not (url or (data / DATABASE_NAME).is_file()):
        raise ResourceError(f"There is no hub in '{data}'; name its folder with --data")
    return Database(url or _sqlite_url(data))


def _sqlite_url(data: Path) -> URL:
    return URL.create("sqlite", database=str(data / DATABASE_NAME))


def _check_that_they_belong_together(database: Database, files: Files) -> None:
    """A worker with the wrong files would refuse every run as lost, and a server would write over another hub's."""
    with database.writing() as connection:
        own = connection.execute(select(hub_table.c.id)).scalar_one().encode()
        try:
            belong = files.get(_OWNER_FILE) == own
        except NotFound:
            if belong := not any(connection.scalar(select(table.c.id).limit(1)) for table in (runs, publications)):
                files.put(_OWNER_FILE, own)
    if not belong:
        raise ResourceError(f"The files at {files} do not belong to the database {database}")
