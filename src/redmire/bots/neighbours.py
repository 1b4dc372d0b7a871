"""Lets a bot import the files beside it. Two bots may each have a `helpers.py`, and each must get its own."""

import sys
from pathlib import Path


class Neighbours:
    def __init__(self) -> None:
        self._folder: Path | None = None
        self._is_ours = False  # The folder was not on the path before.
        self._known: set[str] = set()

    def look_in(self, folder: Path) -> None:
        if folder == self._folder:
            return
        self._forget()
        self._folder, self._is_ours, self._known = folder, str(folder) not in sys.path, set(sys.modules)
        if self._is_ours:
            sys.path.append(str(folder))

    def _forget(self) -> None:
        if self._is_ours and str(self._folder) in sys.path:
            sys.path.remove(str(self._folder))
        added = sys.modules.keys() - self._known
        own = {name for name in added if "." not in name and self._folder in _parents_of(name)}
        for name in added:
            if name.partition(".")[0] in own:
                del sys.modules[name]


def _parents_of(name: str) -> list[Path]:
    spec = getattr(sys.modules[name], "__spec__", None)
    return [Path(place).parent for place in (spec.submodule_search_locations or [spec.origin or ""] if spec else ())]


neighbours = Neighbours()
