"""Gives a zipped mod a folder, since its code may open its own files. All that is written is under mods/."""

import hashlib
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from redmire.mods import bundle
from redmire.mods.discovery import FoundMod, sources_in
from redmire.resources.errors import explained
from redmire.resources.folder import Folder
from redmire.resources.names import fold

UNPACKED = ".unpacked"
_FORMAT = 2  # Raise this when the same zip unpacks differently, so that older copies are renewed.


def open_folder(mod: FoundMod, store: Path | None = None) -> Path:
    """Return the folder that has its mod.toml. A zip is unpacked on first use, and again when it has changed.

    With a `store` that happens there, and the zip's own folder is only read.
    """
    if not mod.is_zip:
        return mod.source if mod.manifest_file == mod.source else mod.manifest_file.parent
    with explained(f"Cannot unpack '{mod.source}'"):
        folder = _folder_for(mod.source)
        if store:
            folder = store / UNPACKED / folder.name
        if not folder.is_dir():
            if not store:
                _clear_outdated(mod.source.parent)
            with bundle.opened(mod.source) as files, staged(files, folder.parent) as whole:
                if not folder.is_dir():  # Another copy of the game may have been quicker.
                    whole.rename(folder)
    return folder


def assets_in(folder: Path) -> list[Path]:
    return [path for _, path in Folder(folder).locate(bundle.ASSETS) if path.is_dir()][:1]


@contextmanager
def staged(files: bundle.Bundle, parent: Path) -> Iterator[Path]:
    """Write the files to a hidden folder under `parent`. It is removed unless the caller renames it."""
    files.check_shareable()
    folder = parent / f".writing-{os.urandom(8).hex()}"
    folder.mkdir(parents=True)
    try:
        spellings: dict[tuple[Path, str], Path] = {}
        for name in files.files:
            path = folder
            for part in name.split("/"):  # `Assets` and `assets` become one folder, as they would on Windows.
                path = spellings.setdefault((path, fold(part)), path / part)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(files.read(name))
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _folder_for(archive: Path) -> Path:
    status = archive.stat()
    version = f"{_FORMAT} {archive.name!a} {status.st_size} {status.st_mtime_ns}"
    return archive.parent / UNPACKED / hashlib.sha256(version.encode()).hexdigest()[:16]


def _clear_outdated(mods: Path) -> None:
    current = {_folder_for(path) for path in sources_in(mods) if path.is_file()}
    for folder in set(sources_in(mods / UNPACKED)) - current:
        shutil.rmtree(folder, ignore_errors=True)
