"""All the mods that there are: which one a name means, and what each needs."""

import os
from dataclasses import replace
from pathlib import Path

from redmire.mods.copies import one_of_each
from redmire.mods.discovery import FoundMod, discover
from redmire.mods.download_names import shorter_names
from redmire.mods.manifest import ModError
from redmire.mods.versions import split_need

_Stamp = tuple[int, int] | None


class ModCatalogue:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.mods: dict[str, FoundMod] = {}  # These are the mods of the last scan, sorted by id.
        self._names: dict[str, str] = {}  # This maps each id and alias to the id that it means.
        self._listing: list[str] | None = None
        self._stamps: dict[str, list[_Stamp]] = {}

    def scan(self) -> dict[str, FoundMod]:
        self._listing, mods = self._list(), one_of_each(discover(self.home))
        self.mods = {mod.id: mod for mod in mods}
        # An earlier place's folder name comes before a later place's id, and so hides that mod.
        self._names = {}
        for mod in mods:
            self._names.setdefault(mod.id, mod.id)
            for copy in (mod, *mod.passed_over):
                if copy.alias not in self.mods or self.mods[copy.alias].source.parent != copy.source.parent:
                    self._names.setdefault(copy.alias, mod.id)
        shown = sorted(mod_id for mod_id in self.mods if self._names[mod_id] == mod_id)
        self.mods = {mod_id: self.with_needs(self.mods[mod_id]) for mod_id in shown}
        self._stamps = {mod.id: _stamps_of(mod) for mod in self.mods.values()}
        return self.mods

    def find(self, name: str, *, trusting: bool = False) -> FoundMod | None:
        """Find a mod by its id, or else by the name that a folder or zip of it has or may have had.

        Unless `trusting`, scan again if anything has changed.
        """
        if self._listing is None or not (trusting or self._is_current(self._known(name))):
            self.scan()
        return self._known(name)

    def present_id(self, name: str) -> str:
        """Return the id of the mod that a stored run or file calls by this name. Without such a mod it is the name."""
        return found.id if (found := self.find(name, trusting=True)) else name

    def needed_by(self, mod: FoundMod) -> list[FoundMod]:
        return [self.mods[mod_id] for mod_id in mod.needs if mod_id in self.mods]

    def with_needs(self, mod: FoundMod) -> FoundMod:
        """Return the mod with its `needs` in starting order, or else with the problem that they have."""
        # The walk is depth first, in the order of each manifest, because a later mod overrides an earlier one.
        # `graphlib` sorts level by level, which would change whose content wins.
        order: dict[str, None] = {}
        trail = [(mod.id, iter(mod.manifest.needs_mods))]
        while trail and not mod.problem:
            asker, names = trail[-1]
            if (name := next(names, None)) is None:
                order[trail.pop()[0]] = None
                continue
            path = [mod_id for mod_id, _ in trail]
            try:
                needed = self._meeting(name)
            except ModError as error:
                who = "it" if asker == mod.id else f"it needs '{asker}', and that"
                return replace(mod, problem=f"{who} {error}")
            if needed.id in path:
                return replace(mod, problem=f"mods need each other in a circle: {' -> '.join([*path, needed.id])}")
            if needed.id not in order:
                trail.append((needed.id, iter(needed.manifest.needs_mods)))
        if len(order) <= 1:
            return mod
        named = tuple(self._meeting(need).id for need in mod.manifest.needs_mods)
        return replace(mod, needs=tuple(order)[:-1], named_needs=named)

    def _meeting(self, need: str) -> FoundMod:
        """Return the mod for an entry of `needs_mods`. A ModError's text goes on from "it"."""
        if found := self._known(need):  # A folder's name may look like a range of versions.
            return found
        try:
            name, wanted = split_need(need)
        except ValueError:
            raise ModError(f"has '{need}' in needs_mods; write it like 'core', 'core>=2' or 'core>=2,<3'") from None
        if (found := self._known(name)) is None:
            raise ModError(f"needs the mod '{need}', which is not installed")
        if not found.version.fits(wanted) and not found.problem:
            has = f"is version {found.version}" if found.version.text else "states no version"
            raise ModError(f"needs '{need}', but the installed '{found.id}' {has}")
        return found

    def _known(self, name: str) -> FoundMod | None:
        names = (name.lower(), *shorter_names(name.lower()))
        return next((self.mods.get(self._names[each]) for each in names if each in self._names), None)

    def _is_current(self, mod: FoundMod | None) -> bool:
        if mod is None or self._listing != self._list():
            return False
        involved = [mod, *self.needed_by(mod)]
        return not any(each.problem or self._stamps[each.id] != _stamps_of(each) for each in involved)

    def _list(self) -> list[str]:
        try:
            return os.listdir(self.home / "mods")  # noqa: PTH208 (a Path for each would cost more than the listing)
        except OSError:
            return []


def _stamps_of(mod: FoundMod) -> list[_Stamp]:
    return [_stamp(copy.manifest_file) for copy in (mod, *mod.passed_over)]


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
