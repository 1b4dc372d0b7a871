"""All the mods that there are: which one a name means, and what each needs."""

import os
from dataclasses import replace
from pathlib import Path

from redmire.mods.discovery import FoundMod, discover

_Stamp = tuple[int, int] | None


class ModCatalogue:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.mods: dict[str, FoundMod] = {}  # These are the mods of the last scan, sorted by id.
        self._names: dict[str, str] = {}  # This maps each id and alias to the id that it means.
        self._listing: list[str] | None = None
        self._stamps: dict[str, _Stamp] = {}

    def scan(self) -> dict[str, FoundMod]:
        """A mod in the home folder hides an installed one of its name, and either hides an example."""
        self._listing, self._names, self.mods = self._list(), {}, {}
        for group in discover(self.home):
            hidden = set(self._names)
            rivals = [mod for mod in _with_own_ids(group) if mod.id not in hidden]
            self.mods |= {mod.id: mod for mod in rivals}
            self._names = {mod.alias: mod.id for mod in rivals} | {mod.id: mod.id for mod in rivals} | self._names
        self.mods = {mod_id: self.with_needs(mod) for mod_id, mod in sorted(self.mods.items())}
        self._stamps = {mod.id: _stamp(mod.manifest_file) for mod in self.mods.values()}
        return self.mods

    def find(self, name: str, *, trusting: bool = False) -> FoundMod | None:
        """Find a mod by its id, or else by its folder's or zip's name.

        Unless `trusting`, scan again if anything has changed.
        """
        if self._listing is None or not (trusting or self._is_current(self._known(name))):
            self.scan()
        return self._known(name)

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
            needed, path = self._known(name), [mod_id for mod_id, _ in trail]
            if needed is None:
                who = "it" if asker == mod.id else f"it needs '{asker}', and that"
                return replace(mod, problem=f"{who} needs the mod '{name}', which is not installed")
            if needed.id in path:
                return replace(mod, problem=f"mods need each other in a circle: {' -> '.join([*path, needed.id])}")
            if needed.id not in order:
                trail.append((needed.id, iter(needed.manifest.needs_mods)))
        return replace(mod, needs=tuple(order)[:-1]) if len(order) > 1 else mod

    def _known(self, name: str) -> FoundMod | None:
        return self.mods.get(self._names.get(name.lower(), ""))

    def _is_current(self, mod: FoundMod | None) -> bool:
        if mod is None or self._listing != self._list():
            return False
        involved = [mod, *self.needed_by(mod)]
        return not any(each.problem or self._stamps[each.id] != _stamp(each.manifest_file) for each in involved)

    def _list(self) -> list[str]:
        try:
            return os.listdir(self.home / "mods")  # noqa: PTH208 (a Path for each would cost more than the listing)
        except OSError:
            return []


def _with_own_ids(mods: list[FoundMod]) -> list[FoundMod]:
    """An id goes first to the mod whose folder or zip has that name. A copy of a mod goes by its own name."""
    by_id: dict[str, FoundMod] = {}
    aliases = {mod.alias for mod in mods}
    for mod in sorted(mods, key=lambda mod: (mod.id == mod.alias, not mod.is_zip, mod.source.name), reverse=True):
        if mod.id != mod.alias and (mod.id in by_id or mod.id in aliases):
            mod = replace(mod, id=mod.alias).warned(f"another mod has the id '{mod.id}', so this is '{mod.alias}'")
        if first := by_id.get(mod.id):
            mod = first.warned(f"'{mod.source.name}' has the same id, and is ignored")
        by_id[mod.id] = mod
    return list(by_id.values())


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
