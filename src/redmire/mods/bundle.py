"""A mod's files, read in the same way from a folder or a zip: from where its mod.toml is, in any case, without junk."""

import hashlib
import os
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from redmire.console.script import MAX_SCRIPT_BYTES
from redmire.content.errors import ContentError
from redmire.content.loader import parse_toml
from redmire.mods import zips
from redmire.mods.manifest import MANIFEST, ModError
from redmire.resources.errors import ResourceError, explained
from redmire.resources.files import MAX_FILE_SIZE, check_size, read_file
from redmire.resources.names import fold, is_junk
from redmire.resources.text import decode_text

MAIN_FILE, CONTENT_FILE, ASSETS = "mod.py", "content.toml", "assets"
MOST_WRAPPERS = 2  # A mod may lie this many folders deep, as when a zipped folder is unpacked into a folder.
_MOST_SEARCHED = 200  # At most this many folders are searched on one level.


class BundleFile(NamedTuple):
    size: int
    read: Callable[[], bytes]


class Bundle:
    """`files` are by their paths with `/`, in the same order on every system. Errors are ModError or ResourceError."""

    def __init__(self, place: Path, files: dict[str, BundleFile], linked: Iterable[str] = ()) -> None:
        self.place = place
        self.files = dict(sorted(files.items(), key=lambda item: unicodedata.normalize("NFC", item[0]).split("/")))
        self.linked_folders = list(linked)  # Links to folders are not followed.
        self._spellings = {fold(name): name for name in self.files}

    @classmethod
    def of_folder(cls, folder: Path, *, most: float = float("inf")) -> "Bundle":
        files, linked = {}, []
        for parent, folders, names in os.walk(folder):
            prefix = Path(parent).relative_to(folder).as_posix() + "/" if parent != str(folder) else ""
            folders[:] = [name for name in folders if not is_junk(name)]
            linked += [prefix + name for name in folders if Path(parent, name).is_symlink()]
            for name in names:
                with suppress(OSError):  # A link may lead nowhere.
                    if not is_junk(name):
                        path = Path(parent, name)
                        files[prefix + name] = BundleFile(path.stat().st_size, partial(read_file, path, MAX_FILE_SIZE))
            if len(files) > most:
                raise ResourceError(zips.TOO_MANY)
        return cls(folder, files, linked)

    def has(self, name: str) -> bool:
        return name in self._spellings

    def under(self, folder: str) -> list[str]:
        return [name for name in self.files if fold(name).startswith(folder + "/")]

    def read(self, name: str, limit: int = MAX_FILE_SIZE) -> bytes:
        name = name if name in self.files else self._spellings[name]
        with explained(f"Cannot read '{self.place / name}'"):
            check_size(self.files[name].size, limit)
            return self.files[name].read()

    def toml(self, name: str) -> dict[str, Any]:
        return toml_of(self.place / name, self.read(name, MAX_SCRIPT_BYTES))

    def digest(self) -> str:
        """Return a digest of the code and content, which decide how a run goes."""
        digest = hashlib.sha256()
        for name in self.files:
            if name.lower().endswith((".py", ".toml")):
                digest.update(self.read(name).replace(b"\r\n", b"\n"))
        return digest.hexdigest()[:16]

    def check_shareable(self) -> None:
        """Refuse what a zip would be refused for."""
        for name in self.linked_folders:
            raise ResourceError(f"'{name}' is a link to a folder")
        zips.check_listing({name: member.size for name, member in self.files.items()})


def toml_of(path: Path, data: bytes) -> dict[str, Any]:
    try:
        return parse_toml(str(path), decode_text(data))
    except ContentError as error:
        raise ModError(str(error)) from error


@contextmanager
def opened(source: Path | bytes) -> Iterator[Bundle]:
    """Open a folder, a zip or a zip's bytes, within the limits for sharing."""
    if isinstance(source, Path) and source.is_dir():
        yield Bundle.of_folder(manifest_in(source).parent, most=zips.MAX_FILES)
        return
    with zips.opened(source) as archive:
        entries = zips.entries_of(archive)
        root = _the_one([name for name in entries if fold(name.rpartition("/")[2]) == MANIFEST])[: -len(MANIFEST)]
        yield Bundle(
            (source if isinstance(source, Path) else Path()) / root,
            {
                name.split("/", root.count("/"))[-1]: BundleFile(entry.file_size, partial(zips.read, archive, entry))
                for name, entry in entries.items()
                if fold(name).startswith(fold(root))
            },
        )


def manifest_in(folder: Path) -> Path:
    if (folder / MANIFEST).exists():
        return folder / MANIFEST
    level, found = [folder], []
    for _ in range(MOST_WRAPPERS + 1):
        inside = [path for each in level for path in sorted(each.iterdir()) if not is_junk(path.name)]
        if found := [path.relative_to(folder).as_posix() for path in inside if fold(path.name) == MANIFEST]:
            break
        level = [path for path in inside if path.is_dir()][:_MOST_SEARCHED]
    return folder / _the_one(found)


def _the_one(manifests: list[str]) -> str:
    depth = min((name.count("/") for name in manifests), default=MOST_WRAPPERS + 1)
    if depth > MOST_WRAPPERS:
        raise ResourceError(f"there is no {MANIFEST} at its top, or up to {MOST_WRAPPERS} folders down")
    first, *others = sorted(name for name in manifests if name.count("/") == depth)
    if others:
        raise ResourceError(f"it holds several mods, such as '{first}' and '{others[0]}'; each needs its own")
    return first
