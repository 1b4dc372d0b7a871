"""One tick's events, for a mod. They stay in their array until the mod asks for some."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from redmire.content.schema import Entry
from redmire.sim.layout import EventKind, Records
from redmire.sim.world import World

_KINDS = {kind.name.lower(): kind for kind in EventKind}
_ABOUT_CREATURES = ("hit", "kill", "explosion", "spit", "boss", "gnaw")
_ABOUT_WEAPONS = ("shot", "arc", "weapon_pickup", "reload_start", "reload_done", "ally_shot")


class Event(NamedTuple):
    kind: str
    name: str  # the id of the creature, weapon, bonus or perk; else empty
    player: int | None
    x: float
    y: float
    amount: float  # damage; for "kill" experience, for "level_up" the level, for "wave" its number


class Events:
    def __init__(self, world: World, records: Records) -> None:
        self._world = world
        self._records = records.copy()

    def __len__(self) -> int:
        return len(self._records)

    def __iter__(self) -> Iterator[Event]:
        return map(self._event, self._records)

    def of(self, kind: str) -> list[Event]:
        return [self._event(record) for record in self._select(kind)]

    def count(self, kind: str) -> int:
        """Cheap however many there are."""
        return len(self._select(kind))

    def _select(self, kind: str) -> Records:
        if kind not in _KINDS:
            raise ValueError(f"there are no '{kind}' events; the kinds are {', '.join(_KINDS)}")
        selected: Records = self._records[self._records["kind"] == _KINDS[kind]]
        return selected

    def _event(self, record: Any) -> Event:
        kind, index, player = EventKind(record["kind"]).name.lower(), int(record["index"]), int(record["player"])
        entries = self._entries(kind)
        return Event(
            kind,
            entries[index].id if entries and index >= 0 else "",
            player if player >= 0 else None,
            float(record["x"]),
            float(record["y"]),
            index if kind in ("level_up", "wave", "wave_cleared") else float(record["amount"]),
        )

    def _entries(self, kind: str) -> Sequence[Entry]:
        world = self._world
        if kind in _ABOUT_CREATURES:
            return world.creature_kinds
        if kind in _ABOUT_WEAPONS:
            return world.weapon_kinds
        if kind in ("ally_hurt", "ally_lost"):
            return world.ally_kinds
        return {"bonus_pickup": world.bonus_kinds, "perk_gained": world.perk_kinds}.get(kind, ())
