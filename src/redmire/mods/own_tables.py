"""A mode or quest that a mod brings has score tables of its own. They admit that mod, what it needs, and no other."""

import copy
import os
from contextlib import suppress
from pathlib import Path

from redmire.content.builtin import builtin_content
from redmire.content.errors import ContentError
from redmire.content.schema import Content
from redmire.game.library import CONTENT_FOLDER, read_layers
from redmire.game.run.launcher import TableOwners
from redmire.mods.running import RunningMod
from redmire.resources.search import SearchPath
from redmire.sim.header import RunHeader


def owners_of(header: RunHeader, running: list[RunningMod], search: SearchPath) -> TableOwners:
    """Return the mods that bring the run's mode or quest.

    If the resource pack brings it, the pack is admitted instead.
    """
    without_mods, without_pack = _content_of([], search), SearchPath(Path(os.devnull))
    admitted: set[str] = set()
    base = without_pack
    for table, entry in (("modes", header.mode), ("quests", header.quest)):
        if entry is None or _has(builtin_content(), table, entry):
            continue
        if _has(without_mods, table, entry):
            base = search
            continue
        for mod in (mod for mod in running if _may_define(mod, table, entry, search)):
            family = {mod.found.id, *mod.found.needs}
            if _has(_content_of([each for each in running if each.found.id in family], search), table, entry):
                admitted |= family
                break
    mods = [mod for mod in running if mod.found.id in admitted]
    return TableOwners(tuple(mod.found.id for mod in mods), _content_of(mods, base))


def _has(content: Content | None, table: str, entry: str) -> bool:
    return content is not None and entry in content.table(table)


def _may_define(mod: RunningMod, table: str, entry: str, search: SearchPath) -> bool:
    """Return whether the mod may define that entry. This is cheap, unlike loading its content."""
    has_content_files = not set(mod.assets).isdisjoint(search.mods_with([CONTENT_FOLDER]))
    return has_content_files or any(entry in tables.get(table, ()) for _, tables in mod.overlays)


def _content_of(mods: list[RunningMod], search: SearchPath) -> Content | None:
    """Return the content that these mods give alone, or None if they cannot stand alone."""
    search = copy.copy(search)
    search.set_mod_folders(folder for mod in mods for folder in mod.assets)
    with suppress(ContentError):
        return read_layers(search).under([overlay for mod in mods for overlay in mod.overlays]).content
    return None
