"""A pack that was made one level too deep: `mine/game/zombie.png` where the game looks for `game/zombie.png`."""

from collections.abc import Sequence
from pathlib import Path

from redmire.resources.folder import Folder
from redmire.resources.names import fold, is_junk
from redmire.resources.paq import Paq


class Inside:
    """One folder of a pack, as a layer of the search path."""

    def __init__(self, pack: Folder | Paq, folder: str) -> None:
        self._pack, self._prefix = pack, folder + "/"

    def find_ending(self, name: str, endings: Sequence[str]) -> str | None:
        return self._pack.find_ending(self._prefix + name, endings)

    def read(self, name: str, limit: int) -> bytes:
        return self._pack.read(self._prefix + name, limit)

    def names(self, prefix: str) -> list[str]:
        return [name.partition("/")[2] for name in self._pack.names(self._prefix + prefix)]


def with_its_inside(pack: Folder | Paq, built_in: Path) -> list[Folder | Paq | Inside]:
    """Return the pack; and, if it has none of the game's folders at its top, the one folder of it that has some."""
    ours = {path.name for path in built_in.iterdir()}
    folders = [fold(name).split("/")[:-1] for name in pack.names("") if "/" in name and not is_junk(name)]
    wrappers = {parts[0] for parts in folders if ours.intersection(parts[1:2])}
    if len(wrappers) != 1 or any(parts[0] in ours for parts in folders):
        return [pack]
    return [pack, Inside(pack, wrappers.pop())]
