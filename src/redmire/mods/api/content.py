"""The content, as a mod reads it. An entry has the fields that content.toml gives it, and is a frozen copy."""

import copy
from collections.abc import Iterator, Mapping
from typing import TypeVar

from redmire.console.names import closest
from redmire.content import schema
from redmire.content.achievements import Achievement
from redmire.content.choices import Elite, Trooper, Twist
from redmire.content.entry import Entry
from redmire.content.expedition import BuildPlan, Danger, Site
from redmire.content.powers import Bonus, Perk, Tag, Trait, Ware

EntryT = TypeVar("EntryT", bound=Entry)


class ContentTable(Mapping[str, EntryT]):
    """A table's entries by id, in the content's order."""

    def __init__(self, entries: Mapping[str, EntryT]) -> None:
        self._entries = entries

    def __getitem__(self, id: str) -> EntryT:
        if id not in self._entries:
            near = closest(id, self._entries) if isinstance(id, str) else None
            raise KeyError(f"there is no {id!r} in this table" + (f"; did you mean '{near}'?" if near else ""))
        return copy.deepcopy(self._entries[id])  # A frozen entry may still hold a dict, such as a wave's mix.

    def __contains__(self, id: object) -> bool:
        return id in self._entries

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)


class ContentView:
    """Each table of the content, such as `weapons`."""

    def __init__(self, content: schema.Content) -> None:
        self.creatures: Mapping[str, schema.CreatureKind] = ContentTable(content.creatures)
        self.weapons: Mapping[str, schema.Weapon] = ContentTable(content.weapons)
        self.perks: Mapping[str, Perk] = ContentTable(content.perks)
        self.bonuses: Mapping[str, Bonus] = ContentTable(content.bonuses)
        self.chapters: Mapping[str, schema.Chapter] = ContentTable(content.chapters)
        self.quests: Mapping[str, schema.Quest] = ContentTable(content.quests)
        self.modes: Mapping[str, schema.Mode] = ContentTable(content.modes)
        self.allies: Mapping[str, schema.AllyKind] = ContentTable(content.allies)
        self.arenas: Mapping[str, schema.Arena] = ContentTable(content.arenas)
        self.troopers: Mapping[str, Trooper] = ContentTable(content.troopers)
        self.difficulties: Mapping[str, Twist] = ContentTable(content.difficulties)
        self.mutators: Mapping[str, Twist] = ContentTable(content.mutators)
        self.elites: Mapping[str, Elite] = ContentTable(content.elites)
        self.achievements: Mapping[str, Achievement] = ContentTable(content.achievements)
        self.tags: Mapping[str, Tag] = ContentTable(content.tags)
        self.wares: Mapping[str, Ware] = ContentTable(content.wares)
        self.traits: Mapping[str, Trait] = ContentTable(content.traits)
        self.sites: Mapping[str, Site] = ContentTable(content.sites)
        self.dangers: Mapping[str, Danger] = ContentTable(content.dangers)
        self.builds: Mapping[str, BuildPlan] = ContentTable(content.builds)

    def item(self, id: str) -> schema.Weapon | Perk | Bonus | Ware:
        """Return the weapon, perk, bonus or ware that `run.give` would give for this id."""
        table = next((table for table in (self.perks, self.bonuses, self.weapons, self.wares) if id in table), None)
        if table is None:
            raise KeyError(f"there is no weapon, perk, bonus or ware {id!r}")
        return table[id]
