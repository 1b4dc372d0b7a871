"""The checks that span entries: every id refers to something, and what the modes need is there."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from redmire.content.mechanisms import Effect, Formation
from redmire.content.schema import Content, Entry

MODES = ("survival", "rush", "horde", "typo", "quest")


class Fault(NamedTuple):
    """What is wrong with which field."""

    table: str
    entry_id: str
    path: str
    problem: str


def find_faults(content: Content) -> Iterator[Fault]:
    """Yield the faults. Later checks rely on earlier ones, so only the first is sure to be meaningful."""
    for mode in MODES:
        if mode not in content.modes:
            yield Fault("modes", mode, "", "missing; the game needs this mode")
    for table, entry_id, path, target_table, target in _references(content):
        if target is not None and target not in getattr(content, target_table):
            yield Fault(table, entry_id, path, f"there is no {target!r} among the {target_table}")
    for table, entry_id, path, effect in _effects(content):
        if effect.ring_shots and effect.ring_weapon is None:
            yield Fault(table, entry_id, f"{path}.ring_weapon", "missing field; ring_shots needs it")
    yield from _shared_ids(content)
    yield from _endless_splits(content)


def _effects(content: Content) -> Iterator[tuple[str, str, str, Effect]]:
    for table, path in (("weapons", "impact"), ("perks", "effect"), ("bonuses", "effect")):
        for entry in getattr(content, table).values():
            if (effect := getattr(entry, path)) is not None:
                yield table, entry.id, path, effect


def _references(content: Content) -> Iterator[tuple[str, str, str, str, str | None]]:
    """Every field that holds an id: where it is, the table it points into, and the id."""
    for table, entry_id, path, effect in _effects(content):
        yield table, entry_id, f"{path}.ring_weapon", "weapons", effect.ring_weapon
    for creature in content.creatures.values():
        for path, offspring in (("brood", creature.brood), ("split", creature.split)):
            yield "creatures", creature.id, f"{path}.creature", "creatures", offspring.creature if offspring else None
    for quest in content.quests.values():
        yield "quests", quest.id, "", "chapters", quest.chapter
        yield "quests", quest.id, "start_weapon", "weapons", quest.start_weapon
        yield "quests", quest.id, "unlock_weapon", "weapons", quest.unlock_weapon
        yield "quests", quest.id, "unlock_perk", "perks", quest.unlock_perk
        yield from _spawned("quests", quest, "waves", quest.waves)
    for mode in content.modes.values():
        yield "modes", mode.id, "start_weapon", "weapons", mode.start_weapon
        yield from (("modes", mode.id, "weapons", "weapons", weapon) for weapon in mode.weapons)
        yield from _spawned("modes", mode, "streams", mode.streams)
        yield from _spawned("modes", mode, "set_pieces", mode.set_pieces)
        if mode.surge:
            yield from (("modes", mode.id, "surge.mix", "creatures", name) for name in mode.surge.mix)
            yield from (("modes", mode.id, "surge.leaders", "creatures", name) for name in mode.surge.leaders)


def _spawned(
    table: str, entry: Entry, path: str, formations: Sequence[Formation]
) -> Iterator[tuple[str, str, str, str, str]]:
    for number, formation in enumerate(formations):
        yield table, entry.id, f"{path}[{number}].creature", "creatures", formation.creature


def _shared_ids(content: Content) -> Iterator[Fault]:
    """`give` takes a weapon, perk or bonus by its id alone. The entry that lies further down its table is blamed."""
    tables: Mapping[str, Mapping[str, Entry]] = {
        name: getattr(content, name) for name in ("weapons", "perks", "bonuses")
    }
    from_the_end = sorted(
        (position - len(entries), table, entry_id)
        for table, entries in tables.items()
        for position, entry_id in enumerate(entries)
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
