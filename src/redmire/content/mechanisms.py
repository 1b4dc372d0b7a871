"""The building blocks that weapons, perks, bonuses, creatures and modes are composed of.

Distances are world units, times are seconds. Every number has a range, which also rules out nan and inf.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Id = Annotated[str, Meta(pattern=r"^[a-z0-9_]+\Z", max_length=40)]
Share = Annotated[float, Meta(ge=0, le=1)]
Factor = Annotated[float, Meta(ge=0.05, le=20)]
Amount = Annotated[float, Meta(ge=0, le=1_000_000)]
Distance = Annotated[float, Meta(ge=0, le=4000)]
Speed = Annotated[float, Meta(ge=0, le=6000)]
Seconds = Annotated[float, Meta(ge=0, le=36_000)]
Interval = Annotated[float, Meta(ge=0.02, le=3600)]
Degrees = Annotated[float, Meta(ge=0, le=360)]
Count = Annotated[int, Meta(ge=0, le=100)]
PositiveCount = Annotated[int, Meta(ge=1, le=100)]
Crowd = Annotated[int, Meta(ge=1, le=100_000)]
Place = tuple[Share, Share]
Shape = Literal[
    "edges", "left", "right", "top", "bottom", "sides", "lanes", "corners",
    "ring", "spiral", "grid", "line", "cluster", "scatter",
]  # fmt: skip


class Table(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A TOML table: read-only, and a misspelt field is an error."""


class Stats(Table, frozen=True, kw_only=True):
    """Changes to a player. Those that default to 1 multiply with each other; those that default to 0 add up."""

    damage: Factor = 1
    fire_rate: Factor = 1
    reload_speed: Factor = 1
    clip: Factor = 1
    spread: Factor = 1
    speed: Factor = 1
    damage_taken: Factor = 1
    max_health: Factor = 1
    xp: Factor = 1
    drops: Factor = 1
    bonus_time: Factor = 1
    blast_radius: Factor = 1
    time_scale: Factor = 1  # the speed of the whole world
    regeneration: Amount = 0  # health a second
    magnet: Distance = 0  # pulls bonuses from this far
    pierce: Count = 0
    bounces: Count = 0
    extra_shots: Count = 0
    burn: Amount = 0  # damage a second to what is hit
    poison: Amount = 0  # likewise, but for longer
    chill: Seconds = 0  # slows what is hit
    dodge: Share = 0
    critical: Share = 0  # chance of triple damage
    execute: Share = 0  # a hit kills what it leaves under this share of health, bosses apart
    thorns: Amount = 0  # damage to whatever bites
    aura: Amount = 0  # damage a second to creatures close by
    stare: Distance = 0  # creatures this near the aim point stop, bosses apart
    revives: Count = 0
    blood_ammo: Amount = 0  # lets one fire while reloading, for this much health a second
    endless_ammo: bool = False
    shield: bool = False
    freeze: bool = False  # every creature stops


class Effect(Table, frozen=True, kw_only=True):
    """Something that happens once, at a point, on behalf of a player. Its parts combine freely."""

    blast_radius: Distance = 0
    blast_damage: Amount = 0
    blast_push: Speed = 0
    arcs: Count = 0  # jumps of chain lightning
    arc_damage: Amount = 0
    arc_range: Distance = 200
    ring_shots: Count = 0  # projectiles of `ring_weapon`, fired in all directions
    ring_weapon: Id | None = None
    heal: Amount = 0
    xp_levels: Annotated[float, Meta(ge=0, le=10)] = 0  # experience, as a share of the current level
    perks: Count = 0  # extra perk picks
    random_weapon: bool = False
    die: bool = False


class Dash(Table, frozen=True, kw_only=True):
    """Every `interval`, a creature within `range` stands for `windup`, then runs straight on for `duration`."""

    interval: Interval
    duration: Interval
    speed: Speed
    windup: Seconds = 0
    range: Distance = 400


class Spit(Table, frozen=True, kw_only=True):
    """Every `interval`, a creature within `range` fires `count` shots in a fan."""

    interval: Interval
    damage: Amount
    speed: Annotated[float, Meta(ge=20, le=2000)] = 260
    count: PositiveCount = 1
    fan: Degrees = 0
    range: Distance = 450


class Offspring(Table, frozen=True, kw_only=True):
    """Creatures that come out of another."""

    creature: Id
    count: PositiveCount = 1


class Brood(Offspring, frozen=True, kw_only=True):
    """Offspring that come every `interval`."""

    interval: Interval


class Burst(Table, frozen=True, kw_only=True):
    """A dying creature's explosion, which hurts players and creatures alike."""

    radius: Distance
    damage: Amount


class Formation(Table, frozen=True, kw_only=True):
    """Which creatures appear, and where."""

    creature: Id
    shape: Shape = "edges"
    place: Place | None = None  # the shape's centre or a line's start, in shares of the arena; default: a player
    to: Place = (0.5, 0.5)  # a line's end
    radius: Distance = 400  # of a ring, spiral or cluster; half the side of a grid
    toughness: Factor = 1  # multiplies health


class Wave(Formation, frozen=True, kw_only=True):
    """`count` creatures that start to appear `at` a time, spread `over` some seconds."""

    at: Seconds = 0
    count: Crowd = 1
    over: Seconds = 0


class SetPiece(Wave, frozen=True, kw_only=True):
    """A wave whose clock starts when a player reaches `level`, and again every `repeat` levels."""

    level: PositiveCount
    repeat: Count = 0


class Stream(Formation, frozen=True, kw_only=True):
    """Creatures without end from the time `at`: `rate` a second, and `growth` more with each minute."""

    at: Seconds = 0
    rate: Annotated[float, Meta(ge=0, le=1000)]
    growth: Annotated[float, Meta(ge=-1000, le=1000)] = 0


class Surge(Table, frozen=True, kw_only=True):
    """Numbered waves, one every `interval`, that fill the field up to `first`, then `growth` times more each."""

    first: Crowd
    growth: Annotated[float, Meta(ge=1, le=10)]
    limit: Crowd
    interval: Annotated[float, Meta(ge=1, le=3600)]
    mix: Annotated[dict[Id, Annotated[int, Meta(ge=1, le=10_000)]], Meta(min_length=1)]  # creature: weight
    leaders: tuple[Id, ...] = ()  # from the second wave on, one of these comes with each, in turn
