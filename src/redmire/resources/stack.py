"""The mods' folders with an index of their files, so that a look-up costs the same under 200 mods as under one."""

import os
from collections.abc import Iterable
from pathlib import Path

from redmire.resources.folder import Folder
from redmire.resources.names import fold, lookup_key

_MOST_INDEXED = 20_000  # A folder with more entries than this is not indexed.


class FolderStack:
    """A later folder overrides an earlier one. Those that an `earlier` stack has are not listed again."""

    def __init__(self, paths: Iterable[Path] = (), earlier: "FolderStack | None" = None) -> None:
        self.paths = list(paths)
        known = earlier._keys if earlier else {}
        self._keys: dict[Path, frozenset[str] | None] = {
            path: known[path] if path in known else _keys_under(path) for path in self.paths
        }
        self._listings = [(path, self._keys[path]) for path in reversed(self.paths)]

    def folders(self) -> list[Folder]:
        """The folders in the order of the search, which the methods below keep too."""
        return [Folder(path) for path, _ in self._listings]

    def paths_with(self, names: Iterable[str]) -> list[Path]:
        wanted = set(map(lookup_key, names)) if self.paths else set()
        return [path for path, keys in self._listings if keys is None or not keys.isdisjoint(wanted)]

    def holding(self, names: Iterable[str]) -> list[Folder]:
        """Return the folders that may have any of these files."""
        return [Folder(path) for path in self.paths_with(names)]


def _keys_under(root: Path) -> frozenset[str] | None:
    """List a folder's files.

    Returns None if it must be asked each time: it is huge, partly unreadable, or has a link that may loop.
    """
    keys: set[str] = set()
    pending = [(str(root), "")]
    try:
        while pending:
            folder, prefix = pending.pop()
            with os.scandir(folder) as entries:
                for entry in entries:
                    keys.add(fold(prefix + entry.name))
                    if len(keys) > _MOST_INDEXED or (entry.is_symlink() and entry.is_dir()):
                        return None
                    if entry.is_dir():
                        pending.append((entry.path, f"{prefix}{entry.name}/"))
    except OSError:
        return None
    return frozenset(keys)
