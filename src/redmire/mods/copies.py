"""Tells copies of one mod from different mods, and picks the copy that runs."""

import re
from collections import defaultdict
from dataclasses import replace

from redmire.mods.discovery import FoundMod
from redmire.mods.download_names import shorter_names, version_in
from redmire.mods.versions import ModVersion


def one_of_each(groups: list[list[FoundMod]]) -> list[FoundMod]:
    """Return the copy that runs of each mod. The groups are those of `discover`, and the result keeps their order."""
    everything = [mod for group in groups for mod in group]
    claims, copies = _by_id(everything), defaultdict[str, list[FoundMod]](list)
    for group in groups:
        in_group, taken = _by_id(group), {mod.alias for mod in group if mod.alias != mod.id}
        # A name that a download has changed must not hide another place's mod, unless it is a copy of that.
        settled = [with_own_id(mod, (claims if _is_guessed(mod) else in_group)[mod.id], taken) for mod in group]
        for mod in sorted(settled, key=_rank, reverse=True):
            copies[mod.id].append(mod)
    places = {mod.source: place for place, group in reversed(list(enumerate(groups))) for mod in group}
    return sorted(map(_chosen, copies.values()), key=lambda mod: places[mod.source])


def with_own_id(mod: FoundMod, rivals: list[FoundMod], taken: set[str]) -> FoundMod:
    """A mod goes by its folder's or zip's name if its id belongs to a different mod.

    `rivals` are the mods with its id, and `taken` has the names of folders and zips that hold other ids.
    """
    if mod.id == mod.alias:
        return mod
    if _is_guessed(mod):
        readable = [each for each in rivals if not each.problem]
        owners = [each for each in readable if not _is_guessed(each)]
        alike = [_title(each) == _title(mod) for each in owners or readable]
        is_a_copy = bool(mod.problem) or (any(alike) if owners else all(alike))
        return mod if is_a_copy and mod.id not in taken else replace(mod, id=mod.alias)
    owner = max([*rivals, mod], key=lambda each: (_is_named_for_its_id(each), _precedence(each)))
    if mod.id not in taken and (_is_named_for_its_id(mod) or _title(mod) == _title(owner)):
        return mod
    return replace(mod, id=mod.alias).warned(f"another mod has the id '{mod.id}', so this is '{mod.alias}'")


def _chosen(copies: list[FoundMod]) -> FoundMod:
    """The first copy gives way only to a newer package. An example is there to be copied and edited."""
    best = copies[0]
    for other in copies[1:]:
        if not (other.is_bundled or other.problem) and _version(best).number and _version(other) > _version(best):
            best = other
    others = tuple(copy for copy in copies if copy is not best)
    notes = tuple(_why_passed_over(other, best) for other in others)
    return replace(best, passed_over=others, warnings=(*best.warnings, *notes))


def _why_passed_over(other: FoundMod, best: FoundMod) -> str:
    version = _version(other).text
    which = "the example" if other.is_bundled else f"the copy '{other.source}'"
    which += f" (version {version})" if version else ""
    if other.problem:
        return f"{which} is passed over, since it cannot run: {other.problem}"
    cause = "is newer" if _version(best) > _version(other) else "comes first"
    return f"{which} is passed over, since '{best.source.name}' {cause}"


def _by_id(mods: list[FoundMod]) -> dict[str, list[FoundMod]]:
    by_id = defaultdict(list)
    for mod in mods:
        by_id[mod.id].append(mod)
    return by_id


def _is_guessed(mod: FoundMod) -> bool:
    return not mod.manifest.id and mod.id != mod.alias


def _is_named_for_its_id(mod: FoundMod) -> bool:
    return mod.id in (mod.alias, *shorter_names(mod.alias))


def _title(mod: FoundMod) -> str:
    """Return the mod's name without its version, letter case and punctuation."""
    name, version = mod.manifest.name.casefold(), re.escape(_version(mod).text.casefold().removeprefix("v"))
    return re.sub(r"[\W_]", "", re.sub(rf"\bv?{version}\W*\Z", "", name) if version else name)


def _version(mod: FoundMod) -> ModVersion:
    return mod.version if mod.version.number else max(mod.version, version_in(mod.alias))


def _rank(mod: FoundMod) -> tuple[bool, ModVersion, tuple[bool, bool, str]]:
    return not mod.problem, ModVersion(_version(mod).number), _precedence(mod)


def _precedence(mod: FoundMod) -> tuple[bool, bool, str]:
    return mod.id == mod.alias, not mod.is_zip, mod.source.name
