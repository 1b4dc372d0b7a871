"""The resource packs that the player has chosen, in their order, and those that could be chosen."""

import filecmp
import os
import shutil
from pathlib import Path

from redmire.console.log import Log
from redmire.content.errors import ContentError
from redmire.game.library import Library
from redmire.game.pack_report import report_on
from redmire.resources.errors import ResourceError, explained
from redmire.resources.files import replacing
from redmire.resources.names import fold, is_junk
from redmire.resources.pack import Pack
from redmire.translation import ENGLISH, _, language_code

PACK_ENDING = ".paq"
MOST_PACKS = 32


def shown_problem(name: str, problem: str) -> str:
    """The causes are worded for a pack's author, and only in English."""
    if language_code() == ENGLISH:
        return problem
    return _("The pack {name} cannot be used. The console has the details.").format(name=Path(name).name)


class Packs:
    """A change raises ResourceError or ContentError if a pack is bad, and then the packs in use stay."""

    def __init__(self, home: Path, library: Library, log: Log) -> None:
        self._home, self._library, self._log = home, library, log
        self.chosen: list[str] = []  # A later one lies over an earlier one. Some may be out of reach today.
        self._problems: dict[str, str] = {}

    def offered(self) -> list[str]:
        """Return the chosen packs and those in the home folder, by name."""
        files = (path for path in self._home.glob("*") if fold(path.suffix) == PACK_ENDING and not is_junk(path.name))
        names = {self._key(name): name for name in (*(path.name for path in files), *self.chosen)}
        return sorted(names.values(), key=lambda name: fold(Path(name).name))

    def place_of(self, name: str) -> int:
        """Return 1 for the pack on top, 2 for the one under it, and so on. One that is not chosen has 0."""
        keys = [self._key(each) for each in reversed(self.chosen)]
        return keys.index(self._key(name)) + 1 if self._key(name) in keys else 0

    def problem_of(self, name: str) -> str:
        """Return why the pack could not be used when that was last tried."""
        return self._problems.get(self._key(name), "")

    def lay(self, name: str, place: int = 1, *, alone: bool = False, lasting: bool = False) -> Pack:
        """Open the pack afresh and put it at that place. A `lasting` choice is kept even if the pack is bad."""
        chosen = [] if alone else self._without(name)
        if len(chosen) >= MOST_PACKS:
            raise ResourceError(f"At most {MOST_PACKS} packs can be in use")
        index = max(len(chosen) + 1 - place, 0)
        try:
            pack = self._library.search.open_pack(name)
            self._use([*chosen[:index], pack.name, *chosen[index:]], pack)
        except (ResourceError, ContentError) as error:
            self._problems[self._key(name)] = str(error)
            if lasting:
                self.chosen = [*chosen, name]
            raise
        self._problems.pop(self._key(name), None)
        return pack

    def report_on(self, name: str) -> None:
        """Tell the console what is made of this pack, which is in use."""
        report_on(next(pack for pack in self._library.search.packs if pack.name == name), self._library, self._log)

    def remove(self, name: str) -> None:
        self._use(self._without(name))

    def clear(self) -> None:
        self._use([])

    def install(self, source: Path) -> Pack:
        """Copy a pack to the home folder and lay it on top. If another file has its name, it is used where it is."""
        self._library.search.open_pack(str(source))
        target = self._home / source.name
        with explained(f"Cannot copy '{source.name}' to the home folder"):
            if source.is_file() and not os.path.lexists(target):
                with source.open("rb") as original, replacing(target) as copy:
                    shutil.copyfileobj(original, copy)
            is_at_home = filecmp.cmp(source, target, shallow=False) if target.is_file() else False
        return self.lay(source.name if is_at_home else str(source))

    def _use(self, chosen: list[str], *fresh: Pack) -> None:
        opened = {pack.name: pack for pack in (*self._library.search.packs, *fresh)}
        self._library.set_packs([opened[name] for name in chosen if name in opened])
        self.chosen = chosen

    def _without(self, name: str) -> list[str]:
        return [each for each in self.chosen if self._key(each) != self._key(name)]

    def _key(self, name: str) -> str:
        """Two names of one file have the same key."""
        path = self._library.search.on_disk(name) if name.isprintable() else None
        return fold(os.path.realpath(path) if path else name)
