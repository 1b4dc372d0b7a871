"""One tick's events, for a mod. They stay in their array until the mod asks for some."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from redmire.content.schema import Entry
from redmire.sim.dtypes import EventKind, Records, Source
from redmire.sim.world import World

KINDS = {kind.name.lower(): kind for kind in EventKind if kind != EventKind.DAMAGE}
_ABOUT_CREATURES = (
    "hit",
    "kill",
    "explosion",
    "spit",
    "boss",
    "gnaw",
    "blocked",
    "warning",
    "attack",
    "phase",
    "throes",
)
_ABOUT_WEAPONS = (
    "shot",
    "arc",
    "weapon_pickup",
    "reload_start",
    "reload_done",
    "ally_shot",
    "swap",
    "charge",
    "weapon_level",
    "evolved",
)


class _EventFields(NamedTuple):
    kind: str
    name: str  # This is the id of the creature, weapon, bonus, perk or ally, or else empty.
    player: int | None
    x: float
    y: float
    amount: float  # docs/mod-api.md says what this is for each kind.


class Event(_EventFields):
    """An event unpacks into its first fields. The ones declared here are read by name only."""

    creature: int | None  # This is the id of the creature that the event is about.
    # For a "hit" this is the id of a weapon, ally or power, or else one of the words of `Source`.
    source: str


class Events:
    def __init__(self, world: World, records: Records) -> None:
        self._world = world
        # Where every harm is reported, those events take the place of the few hits that the picture needs.
        self._hit = EventKind.DAMAGE if world.record["scratch"]["reports_damage"] else EventKind.HIT
        self._records = records[records["kind"] != EventKind.HIT + EventKind.DAMAGE - self._hit]

    def __len__(self) -> int:
        return len(self._records)

    def __iter__(self) -> Iterator[Event]:
        return iter(self._events(self._records))

    def of(self, kind: str) -> list[Event]:
        return self._events(self._select(kind))

    def count(self, kind: str) -> int:
        """Count the events of a kind. This is cheap however many there are."""
        return len(self._select(kind))

    def total(self, kind: str) -> float:
        """Add up the damage or experience of a kind of event. This is cheap however many there are."""
        return float(self._select(kind)["amount"].sum(dtype=float))

    def _select(self, kind: str) -> Records:
        if kind not in KINDS:
            raise ValueError(f"there are no '{kind}' events; the kinds are {', '.join(KINDS)}")
        selected: Records = self._records[self._records["kind"] == (self._hit if kind == "hit" else KINDS[kind])]
        return selected

    def _events(self, records: Records) -> list[Event]:
        fields = ["kind", "index", "player", "x", "y", "amount", "uid", "radius"]
        return [self._event(*values) for values in records[fields].tolist()]

    def _event(
        self, number: int, index: int, player: int, x: float, y: float, amount: float, uid: int, radius: float
    ) -> Event:
        kind = "hit" if number == EventKind.DAMAGE else EventKind(number).name.lower()
        entries = self._entries(kind)
        if kind in ("level_up", "wave", "wave_cleared", "shop_opened"):
            amount = index
        elif kind in ("warning", "attack"):
            amount = self._world.attack(int(amount)).damage
        elif kind == "phase":
            amount += 2
        event = Event(
            kind, entries[index].id if entries and index >= 0 else "", player if player >= 0 else None, x, y, amount
        )
        event.creature, event.source = uid or None, self._source(int(radius)) if number == EventKind.DAMAGE else ""
        return event

    def _source(self, source: int) -> str:
        world = self._world
        if source < Source.POWERS:
            return world.weapon_kinds[source].id
        if source < Source.ABILITY:
            return world.powers[source - Source.POWERS].id
        return Source(source if source < Source.ALLIES else Source.OTHER).name.lower()

    def _entries(self, kind: str) -> Sequence[Entry]:
        world = self._world
        if kind in _ABOUT_CREATURES:
            return world.creature_kinds
        if kind in _ABOUT_WEAPONS:
            return world.weapon_kinds
        if kind in ("ally_hurt", "ally_lost"):
            return world.ally_kinds
        return {"bonus_pickup": world.bonus_kinds, "perk_gained": world.perk_kinds, "set_bonus": world.powers}.get(
            kind, ()
        )
