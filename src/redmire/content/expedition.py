"""An expedition: its waves, its shop, the sites that it passes through, and its danger levels."""

from typing import Annotated

from msgspec import Meta, field

from redmire.content.choices import Twist
from redmire.content.entry import Entry, Text
from redmire.content.mechanisms import (
    Amount,
    ArenaId,
    Count,
    CreatureId,
    Crowd,
    Factor,
    Interval,
    PositiveCount,
    Scrap,
    Share,
    Shown,
    Table,
)
from redmire.content.powers import TagId

MAX_DANGER = 9
MAX_SITES = 60
MOST_KINDS = 12  # A wave, a site and a danger level may each list this many kinds of creature.

Roster = Annotated[dict[CreatureId, Crowd], Meta(max_length=MOST_KINDS)]  # It says how many of each kind come.


class TimedWave(Table, frozen=True, kw_only=True):
    """Creatures that rise around the players for some `seconds`. A wave with bosses lasts until those are dead."""

    seconds: Interval
    creatures: Roster
    opening: Share = 0.2  # This share of them rises in the first seconds.
    toughness: Annotated[float, Meta(ge=0.05, le=1000)] = 1
    haste: Factor = 1
    bite: Amount = 0  # This is added to the damage of every bite but a boss's.
    bounty: Scrap = 0  # All of its kills together drop this much money.
    bosses: Annotated[tuple[CreatureId, ...], Meta(max_length=8)] = ()
    boss_toughness: Annotated[float, Meta(ge=0.05, le=1000)] = 1


class Expedition(Table, frozen=True, kw_only=True):
    """Timed waves with a shop after each. Clearing the last one wins, and the players may then go on."""

    waves: Annotated[tuple[TimedWave, ...], Meta(min_length=1, max_length=100)]
    money: Scrap = 0  # Each player starts with this.
    price_growth: Share = 0.1  # Each wave adds this share of a thing's own price.
    reroll_price: Scrap = 2
    refund: Share = 0.5
    ware_slots: PositiveCount = 14  # A player can buy this many kinds of ware. Copies of one share a slot.
    route_every: PositiveCount = 5
    legendary_from: PositiveCount = 10  # After this wave and later ones, a site gives a legendary ware.
    endless_growth: Annotated[float, Meta(ge=1, le=2)] = 1.25  # Each further wave is this many times tougher.
    wave_points: Scrap = 1000  # The score gains this for each wave that is cleared.


class Danger(Twist, frozen=True, kw_only=True):
    """A danger level, keyed by its number from 1. A run has the rules of its own level and of all below."""

    extras: Roster = field(default_factory=dict)  # These join every wave from `extras_from` on.
    extras_from: PositiveCount = 1


class Site(Twist, frozen=True, kw_only=True):
    """A place to go on to. Its description is its danger, and its odds and stats hold while the players are there."""

    icon: Shown[Text] = "ui/star"
    reward: Shown[Text]
    terrain: ArenaId
    after: Count = 0  # It is offered once this many waves are cleared.
    featured: bool = False  # It is offered ahead of other sites, until the players have been there.
    extras: Roster = field(default_factory=dict)
    money: Scrap = 0  # Each player gets this and the next two on arriving.
    perks: Count = 0
    tag: TagId | None = None  # They get a ware with this tag, and the shop there favours it.


class BuildPlan(Entry, frozen=True, kw_only=True):
    """What the autopilot buys towards."""

    tags: Annotated[tuple[TagId, ...], Meta(min_length=1, max_length=8)]  # The first one counts most.
