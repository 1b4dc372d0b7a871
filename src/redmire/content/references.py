"""The checks that span entries: every id refers to something, and none is used twice or in a circle."""

import difflib
import functools
from collections.abc import Iterator
from typing import Any, NamedTuple, get_args

from msgspec import Struct

from redmire.content.arenas import map_faults
from redmire.content.choices import MAX_ELITES
from redmire.content.expedition import MAX_DANGER, MAX_SITES
from redmire.content.fields import Field, fields_of
from redmire.content.mechanisms import Effect
from redmire.content.powers import MAX_TAGS
from redmire.content.schema import MAX_ENTRIES, Content

ITEM_TABLES = ("weapons", "perks", "bonuses")  # `give` takes an entry of any of these by its id alone


class Fault(NamedTuple):
    """What is wrong with which field."""

    table: str
    entry_id: str
    path: str
    problem: str


def find_faults(content: Content, sound: Content | None = None) -> Iterator[Fault]:
    """Yield the faults. Later checks rely on earlier ones, so only the first is sure to be meaningful.

    The references of an entry that it shares with `sound` content still hold, unless an id has gone since.
    """
    if sound and any(sound.table(name).keys() - content.table(name).keys() for name in Content.__struct_fields__):
        sound = None
    for table in Content.__struct_fields__:
        for place, (key, entry) in enumerate(content.table(table).items()):
            if key != entry.id or (place >= MAX_ENTRIES and table != "quests"):
                yield Fault(table, key, "", f"is filed under another id, or after {MAX_ENTRIES} others")
    for quest in content.quests.values():
        if quest.chapter not in content.chapters:
            yield Fault("quests", quest.id, "", f"there is no {quest.chapter!r} among the chapters")
    for table in Content.__struct_fields__:
        known = sound.table(table) if sound else {}
        for entry in content.table(table).values():
            for path, problem in () if known.get(entry.id) is entry else _broken_references(entry, content):
                yield Fault(table, entry.id, path, problem)
    for chapter in content.chapters.values() if content.achievements else ():  # a replay has only its own quest
        if chapter.after is not None and chapter.after not in content.quests:
            yield Fault("chapters", chapter.id, "after", f"there is no {chapter.after!r} among the quests")
    for arena in content.arenas.values():
        for problem in map_faults(arena.map) if arena.map else ():
            yield Fault("arenas", arena.id, "map", problem)
    for mode in content.modes.values():
        if mode.siege and not mode.terrain:
            yield Fault("modes", mode.id, "terrain", "missing field; a siege needs it")
        if mode.siege and not any(content.allies[post.ally].vital for post in mode.allies):
            yield Fault("modes", mode.id, "allies", "a siege needs one that is vital, to hold")
    for ally in content.allies.values():
        if ally.vital and not (ally.health or ally.lifetime or ally.trigger):
            yield Fault("allies", ally.id, "health", "missing field; nothing could end this vital ally")
        if ally.upgrade == ally.id:
            yield Fault("allies", ally.id, "upgrade", 'names itself; to take an inherited one away, set upgrade = ""')
    for creature in content.creatures.values():
        if (shares := [phase.below for phase in creature.phases]) != sorted(set(shares), reverse=True):
            yield Fault("creatures", creature.id, "phases", "each must begin below the one before")
    for table, most in (("elites", MAX_ELITES), ("tags", MAX_TAGS), ("sites", MAX_SITES), ("dangers", MAX_DANGER)):
        if len(content.table(table)) > most:
            yield Fault(table, list(content.table(table))[-1], "", f"is after {most} others")
    yield from _idle_triggers(content)
    yield from _expedition_faults(content)
    yield from _shared_ids(content)
    yield from _endless_splits(content)


def _idle_triggers(content: Content) -> Iterator[Fault]:
    for table in ("bonuses", "perks", "wares", "traits"):
        for power in getattr(content, table).values():
            if power.target and power.on not in ("hit", "critical", "kill"):
                yield Fault(table, power.id, "target", 'needs on = "hit", "critical" or "kill"')
            if power.per == "tag" and not power.tags:
                yield Fault(table, power.id, "tags", 'missing field; per = "tag" counts the things with its first tag')


def _expedition_faults(content: Content) -> Iterator[Fault]:
    """Every site is laid out at the mode's size, since a run's grid of tiles cannot change."""
    sized = "must be an arena of features, without a map"
    for site in content.sites.values():
        if content.arenas[site.terrain].map:
            yield Fault("sites", site.id, "terrain", sized)
    for mode in content.modes.values():
        if mode.expedition and (mode.terrain is None or content.arenas[mode.terrain].map):
            yield Fault("modes", mode.id, "terrain", f"in an expedition it {sized}")
        if mode.expedition and (mode.siege or mode.quests or mode.typing or mode.any_arena or mode.allies):
            yield Fault("modes", mode.id, "expedition", "does not go with siege, quests, typing, any_arena or allies")
    for level, danger in enumerate(content.dangers, 1):
        if danger != str(level):
            yield Fault("dangers", danger, "", f"there is no level {level} below it")


def _broken_references(holder: Struct, content: Content, prefix: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(holder, Effect) and holder.ring_shots and holder.ring_weapon is None:
        yield f"{prefix}ring_weapon", "missing field; ring_shots needs it"
    if isinstance(holder, Effect) and holder.allies and holder.ally is None:
        yield f"{prefix}ally", "missing field; allies needs it"
    if isinstance(holder, Effect) and holder.ally and not holder.allies:
        yield f"{prefix}allies", "missing field; it says how many of the ally come"
    for field in _leading_to_ids(type(holder)):
        value, path = getattr(holder, field.name), prefix + field.name
        if field.refers_to == "achievements" and not content.achievements:  # a replay's content has none
            continue
        if field.refers_to:
            for target in [value] if isinstance(value, str) else value or ():
                if target not in content.table(field.refers_to):
                    near = difflib.get_close_matches(target, content.table(field.refers_to), n=1, cutoff=0.75)
                    hint = f"; did you mean {near[0]}?" if near else ""
                    yield path, f"there is no {target!r} among the {field.refers_to}{hint}"
        elif isinstance(value, Struct):
            yield from _broken_references(value, content, f"{path}.")
        else:
            for number, item in enumerate(value or ()):
                yield from _broken_references(item, content, f"{path}[{number}].")


@functools.cache
def _leading_to_ids(table: Any) -> list[Field]:
    """The fields that hold ids, or tables that do."""
    if not (isinstance(table, type) and issubclass(table, Struct)):
        return []
    return [
        field
        for field in fields_of(table)
        if field.refers_to or any(map(_leading_to_ids, (field.kind, *get_args(field.kind))))
    ]


def _shared_ids(content: Content) -> Iterator[Fault]:
    """The entry that lies further down its table is blamed."""
    from_the_end = sorted(
        (position - len(content.table(table)), table, entry_id)
        for table in ITEM_TABLES
        for position, entry_id in enumerate(content.table(table))
    )
    owners: dict[str, str] = {}
    for _, table, entry_id in from_the_end:
        if owners.setdefault(entry_id, table) != table:
            yield Fault(table, entry_id, "", f"one of the {owners[entry_id]} has this id already")


def _endless_splits(content: Content) -> Iterator[Fault]:
    for first in reversed(content.creatures.values()):  # a mod's entries come last and are the likelier cause
        creature = first
        for _ in content.creatures:
            if creature.split is None:
                break
            creature = content.creatures[creature.split.creature]
            if creature is first:
                yield Fault("creatures", first.id, "split.creature", "splits back into itself, so it can never die")
