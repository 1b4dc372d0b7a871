"""Attacks that are marked on the ground before they land, and the phases that a creature goes through."""

from typing import Annotated, Literal

from msgspec import Meta

from redmire.content.entry import Text
from redmire.content.mechanisms import (
    Amount,
    Count,
    Degrees,
    Distance,
    Factor,
    Interval,
    Offspring,
    Seconds,
    Share,
    Shown,
    Table,
)

MAX_ATTACKS = 6  # of a phase
MAX_PHASES = 4  # after the first
MarkShape = Literal["circle", "line", "cone"]
Travel = Literal["stay", "charge", "leap", "burrow", "blink"]


class Attack(Table, frozen=True, kw_only=True):
    """With its prey in `range`, a creature marks the ground, waits out the `warning`, strikes, and `rest`s."""

    shape: MarkShape = "circle"  # a line or cone starts at the creature and points at its prey
    at_prey: bool = False  # a circle lies there, and otherwise around the creature
    radius: Annotated[float, Meta(ge=10, le=2000)]  # or the length of a line
    hole: Distance = 0  # the safe middle of a circle
    width: Distance = 60  # of a line
    arc: Degrees = 60  # of a cone
    count: Annotated[int, Meta(ge=1, le=16)] = 1
    scatter: Distance = 0  # further circles lie this far from the first
    fan: Degrees = 0  # over which lines and cones are spaced evenly
    stagger: Seconds = 0  # between two landings
    range: Distance = 500
    warning: Interval = 1
    rest: Interval = 2
    damage: Amount = 0
    travel: Travel = "stay"
    speed: Annotated[float, Meta(ge=20, le=1500)] = 300  # of a charge, and of shots
    shots: Count = 0  # from each mark, in place of its damage
    summon: Offspring | None = None  # at each mark
    heal: Share = 0  # of their health, for the other creatures in a circle
    haste: Share = 0  # likewise, of their speed
    dies: bool = False


Attacks = Annotated[tuple[Attack, ...], Meta(max_length=MAX_ATTACKS)]  # used in turn


class Phase(Table, frozen=True, kw_only=True):
    """Once its health is `below` this share, a creature roars, and goes on with other attacks."""

    below: Share
    name: Shown[Text | None] = None
    speed: Factor = 1
    attacks: Attacks = ()


class Guard(Table, frozen=True, kw_only=True):
    """A shield that stops the projectiles that come from the front."""

    arc: Degrees = 140
    lets_through: Share = 0.25
