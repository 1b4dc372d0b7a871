"""A folder on disk as one layer of the search path, matching names in any letter case on every system."""

import os
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path, PurePath

from redmire.resources.errors import NotFound
from redmire.resources.files import read_file
from redmire.resources.names import fold, with_slashes

# Completion looks at no more entries than this in one layer, however large the folder is.
MAX_COMPLETION_ENTRIES = 5000


class Folder:
    """The files under `root`. Unless it is `confined`, names may also be absolute or climb with `..`."""

    def __init__(self, root: Path, *, confined: bool = True) -> None:
        self._root = root
        self._confined = confined

    def locate(self, name: str, endings: Sequence[str] = ("",)) -> Iterator[tuple[str, Path]]:
        """Each ending under which a file or folder of this name exists, with its path; exact spellings come first."""
        wanted = PurePath(with_slashes(name))
        if self._confined and (wanted.anchor or ".." in wanted.parts):
            return
        parts = wanted.parts[1:] if wanted.anchor else wanted.parts
        *folder_names, file_name = parts or (".",)
        folders = [self._root / wanted.anchor]
        for folder_name in folder_names:
            folders = _subfolders(folders, folder_name)
        listings = [_Listing(folder) for folder in folders]
        for ending in endings:
            for listing in listings:
                yield from ((ending, path) for path in listing.matches(file_name + ending))

    def find_ending(self, name: str, endings: Sequence[str]) -> str | None:
        return next((ending for ending, path in self.locate(name, endings) if not path.is_dir()), None)

    def read(self, name: str, limit: int) -> bytes:
        for _, path in self.locate(name):
            if not path.is_dir():
                return read_file(path, limit)
        raise NotFound("there is no such file")

    def names(self, prefix: str) -> list[str]:
        """Files whose names start with `prefix`, the shallowest first."""
        entries = islice(self._walk(prefix), MAX_COMPLETION_ENTRIES)
        return [name for name in entries if name is not None]

    def _walk(self, prefix: str) -> Iterator[str | None]:
        """One item for each entry looked at: its name if it is a matching file, else None."""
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


class _Listing:
    """One folder's entries by folded name, listed at most once and only when an exact spelling is not enough."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._spellings: dict[str, list[str]] | None = None

    def matches(self, name: str) -> Iterator[Path]:
        if _exists(self._folder / name):
            yield self._folder / name
        for spelling in sorted(self._all_spellings().get(fold(name), [])):
            if spelling != name and _exists(self._folder / spelling):
                yield self._folder / spelling

    def _all_spellings(self) -> dict[str, list[str]]:
        if self._spellings is None:
            self._spellings = {}
            with suppress(OSError), os.scandir(self._folder) as entries:
                for entry in entries:
                    self._spellings.setdefault(fold(entry.name), []).append(entry.name)
        return self._spellings


def _subfolders(folders: list[Path], name: str) -> list[Path]:
    """Every spelling of the folder `name` in `folders`, once each even where links or `..` lead to it again."""
    found = (path for folder in folders for path in _Listing(folder).matches(name) if path.is_dir())
    return list(dict.fromkeys(path.resolve() for path in found))


def _exists(path: Path) -> bool:
    # Unlike `Path.exists`, this takes a locked folder or an overlong name to mean "not here".
    return os.path.exists(path)  # noqa: PTH110
