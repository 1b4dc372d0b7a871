"""Keeps a slip on the command line from replacing a file of another kind."""

import os
import zipfile
from pathlib import Path
from typing import Annotated

import typer

from redmire.mods.manifest import MANIFEST
from redmire.resources.errors import ResourceError, explained
from redmire.resources.kinds import Kind, kind_of, kind_of_file
from redmire.resources.names import lookup_key
from redmire.storage.home import is_home, own_entry

Force = Annotated[bool, typer.Option("--force", help="Also replace a file of another kind.")]


def check_replaceable(path: Path, kind: Kind) -> None:
    """Raise ResourceError if the file is there and holds anything but that kind."""
    with explained(f"Cannot write '{path}'"):
        if path.exists() and (found := kind_of_file(path)) not in (kind, Kind.EMPTY):
            raise _refusal(f"it exists and is {found.value}")


def check_replaceable_by_mod(path: Path) -> None:
    check_replaceable(path, Kind.ZIP)
    with explained(f"Cannot write '{path}'"):
        if path.exists() and path.stat().st_size and not _holds_a_mod(path):
            raise _refusal("it exists and is a zip that holds no mod")


def check_replaceable_by_entry(path: Path, contents: bytes) -> None:
    """A pack may hold anything, so its profile or settings would pass for the same kind as the player's."""
    real = Path(os.path.realpath(path.parent)) / path.name
    if any(is_home(folder) and own_entry(folder, real) for folder in real.parents):
        raise ResourceError(f"Cannot write '{path}': {_refusal('the game reads or keeps that file')}")
    check_replaceable(path, kind_of(contents))


def _holds_a_mod(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return any(lookup_key(name).rpartition("/")[2] == MANIFEST for name in archive.namelist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        return False


def _refusal(cause: str) -> ResourceError:
    return ResourceError(f"{cause}. Add --force to replace it")
