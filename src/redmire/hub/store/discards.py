"""Files that nothing needs. They are noted in the database, so that a process which dies leaves none behind for good.

They are kept for a day, so that a backup which copies the files after the database finds all that its runs need.
"""

from sqlalchemy import Connection, delete, insert, select

from redmire.hub.store.database import Database
from redmire.hub.store.files import Files
from redmire.hub.store.schema import discards

KEPT_SECONDS = 86_400


def add(connection: Connection, name: str, now: float) -> None:
    remove(connection, name)
    connection.execute(insert(discards).values(name=name, due=now + KEPT_SECONDS))


def remove(connection: Connection, name: str) -> None:
    connection.execute(delete(discards).where(discards.c.name == name))


def delete_next(database: Database, files: Files, now: float) -> bool:
    """Delete one file whose day is over, and return whether there was one."""
    # The write lock keeps an upload from claiming the file meanwhile.
    with database.writing() as connection:
        name = connection.scalar(select(discards.c.name).where(discards.c.due <= now).order_by(discards.c.due).limit(1))
        if name:
            files.delete(name)
            remove(connection, name)
    return bool(name)
