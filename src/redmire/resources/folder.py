"""A folder on disk as one layer of the search path, matching names in any letter case on every system."""

import os
import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice, product
from pathlib import Path, PurePath

from redmire.resources.errors import NotFound
from redmire.resources.files import read_file
from redmire.resources.names import fold, tidy, with_slashes

# Completion looks at no more entries than this in one layer, however large the folder is.
MAX_COMPLETION_ENTRIES = 5000
TIMESTAMP_RESOLUTION_NS = 100_000_000


class Folder:
    """The files under `root`. Unless it is `confined`, names may also be absolute or climb with `..`."""

    def __init__(self, root: Path, *, confined: bool = True) -> None:
        self.root = root
        self._confined = confined

    def locate(self, name: str, endings: Sequence[str] = ("",)) -> Iterator[tuple[str, Path]]:
        """Yield each ending under which a file or folder of this name exists, with its path; exact spellings come
        first.
        """
        wanted = PurePath(tidy(name))
        if self._confined and (wanted.anchor or ".." in wanted.parts):
            return
        parts = wanted.parts[1:] if wanted.anchor else wanted.parts
        *folder_names, file_name = parts or (".",)
        folders = [self.root / wanted.anchor]
        for folder_name in folder_names:
            folders = _subfolders(folders, folder_name)
        for ending, folder in product(endings, folders):
            yield from ((ending, path) for path in _matches(folder, file_name + ending))

    def find_ending(self, name: str, endings: Sequence[str]) -> str | None:
        return next((ending for ending, path in self.locate(name, endings) if not path.is_dir()), None)

    def read(self, name: str, limit: int) -> bytes:
        for _, path in self.locate(name):
            if not path.is_dir():
                return read_file(path, limit)
        raise NotFound("there is no such file")

    def names(self, prefix: str) -> list[str]:
        """Return files whose names start with `prefix`, the shallowest first."""
        entries = islice(self._walk(prefix), MAX_COMPLETION_ENTRIES)
        return [name for name in entries if name is not None]

    def _walk(self, prefix: str) -> Iterator[str | None]:
        """Yield one item for each entry looked at: its name if it is a matching file, else None."""
        folder_name, slash, start = with_slashes(prefix).rpartition("/")
        shown = folder_name + slash
        pending = deque((path, shown, fold(start)) for _, path in self.locate(shown))
        while pending:
            folder, shown, start = pending.popleft()
            with suppress(OSError), os.scandir(folder) as entries:
                for entry in entries:
                    hidden = entry.name.startswith(".") and not start
                    wanted = fold(entry.name).startswith(start) and not hidden
                    if wanted and entry.is_dir(follow_symlinks=False):
                        pending.append((Path(entry.path), f"{shown}{entry.name}/", ""))
                    yield shown + entry.name if wanted and entry.is_file() else None


def _matches(folder: Path, name: str) -> Iterator[Path]:
    """Yield the entries of a folder that have this name in any letter case, the exact spelling first."""
    if _exists(folder / name):
        yield folder / name
    for spelling in sorted(_spellings(folder).get(fold(name), [])):
        if spelling != name and _exists(folder / spelling):
            yield folder / spelling


def _subfolders(folders: list[Path], name: str) -> list[Path]:
    """Return every spelling of the folder `name` in `folders`, once each even where several links lead to it."""
    found = (path for folder in folders for path in _matches(folder, name) if path.is_dir())
    distinct: list[Path] = []
    for path in found:
        if not any(path.samefile(earlier) for earlier in distinct):
            distinct.append(path)
    return distinct


def _spellings(folder: Path) -> dict[str, list[str]]:
    """Return a folder's entries by folded name, remembered until it changes so that a huge folder is not listed per
    file.
    """
    try:
        status = folder.stat()
        now = time.time_ns()
        # A folder that changed just now may change again without getting a new timestamp.
        settled = abs(now - status.st_mtime_ns) > TIMESTAMP_RESOLUTION_NS
        return _list_spellings(folder, (status.st_ino, status.st_mtime_ns if settled else now))
    except OSError:
        return {}


@lru_cache(maxsize=64)
def _list_spellings(folder: Path, _version: tuple[int, int]) -> dict[str, list[str]]:
    spellings: dict[str, list[str]] = {}
    with os.scandir(folder) as entries:
        for entry in entries:
            spellings.setdefault(fold(entry.name), []).append(entry.name)
    return spellings


def _exists(path: Path) -> bool:
    # Unlike `Path.exists`, this takes a locked folder or an overlong name to mean "not here".
    return os.path.exists(path)  # noqa: PTH110
