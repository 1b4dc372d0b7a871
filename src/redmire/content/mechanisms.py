"""The building blocks that weapons, perks, bonuses, creatures and modes are composed of.

Distances are world units, times are seconds. Every number has a range, which also rules out nan and inf.
"""

from typing import Annotated, Literal, TypeAlias, TypeVar

from msgspec import Meta, Struct

from redmire.content.fields import FieldMark, RefersTo

Id = Annotated[str, Meta(pattern=r"^[a-z0-9_]+\Z", max_length=40)]
CreatureId = Annotated[Id, RefersTo("creatures")]
WeaponId = Annotated[Id, RefersTo("weapons")]
AllyId = Annotated[Id, RefersTo("allies")]
ArenaId = Annotated[Id, RefersTo("arenas")]
TraitId = Annotated[Id, RefersTo("traits")]
PerkId = Annotated[Id, RefersTo("perks")]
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
Crowd = Annotated[int, Meta(ge=1, le=250_000)]
Scrap = Annotated[int, Meta(ge=0, le=1_000_000)]
Weight = Annotated[float, Meta(ge=0, le=1000)]
Place = tuple[Share, Share]
Shape = Literal[
    "edges", "left", "right", "top", "bottom", "sides", "lanes", "corners",
    "ring", "spiral", "grid", "line", "cluster", "scatter",
]  # fmt: skip

_T = TypeVar("_T")
Shown: TypeAlias = Annotated[_T, FieldMark.SHOWN]
Multiplied: TypeAlias = Annotated[_T, FieldMark.MULTIPLIES]
Added: TypeAlias = Annotated[_T, FieldMark.ADDS]
Lock = Annotated[Id | None, RefersTo("achievements"), FieldMark.SHOWN]  # a run's header says what was unlocked for it


class Table(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A TOML table: read-only, and a misspelt field is an error."""


class Stats(Table, frozen=True, kw_only=True):
    """Changes to a player. Each says how it combines with those of the mode and of other powers."""

    damage: Multiplied[Factor] = 1
    fire_rate: Multiplied[Factor] = 1
    reload_speed: Multiplied[Factor] = 1
    clip: Multiplied[Factor] = 1
    spread: Multiplied[Factor] = 1
    speed: Multiplied[Factor] = 1
    damage_taken: Multiplied[Factor] = 1
    max_health: Multiplied[Factor] = 1
    xp: Multiplied[Factor] = 1
    drops: Multiplied[Factor] = 1
    bonus_time: Multiplied[Factor] = 1
    blast_radius: Multiplied[Factor] = 1
    time_scale: Multiplied[Factor] = 1  # the speed of the whole world
    regeneration: Added[Amount] = 0  # health a second
    magnet: Added[Distance] = 0  # pulls bonuses from this far
    pierce: Added[Count] = 0
    bounces: Added[Count] = 0
    extra_shots: Added[Count] = 0
    burn: Added[Amount] = 0  # damage a second to what is hit
    poison: Added[Amount] = 0  # likewise, but for longer
    chill: Added[Seconds] = 0  # slows what is hit
    dodge: Added[Share] = 0
    critical: Added[Share] = 0  # chance of triple damage
    execute: Added[Share] = 0  # a hit kills what it leaves under this share of health, bosses apart
    thorns: Added[Amount] = 0  # damage to whatever bites
    aura: Added[Amount] = 0  # damage a second to creatures close by
    stare: Added[Distance] = 0  # creatures this near the aim point stop, bosses apart
    revives: Added[Count] = 0
    blood_ammo: Added[Amount] = 0  # lets one fire while reloading, for this much health a second
    endless_ammo: Added[bool] = False
    shield: Added[bool] = False
    freeze: Added[bool] = False  # every creature stops
    range: Multiplied[Factor] = 1
    push: Multiplied[Factor] = 1
    boss_damage: Multiplied[Factor] = 1  # to bosses and elites
    ally_damage: Multiplied[Factor] = 1  # of their guns
    training: Multiplied[Factor] = 1  # how fast weapons gain levels
    recharge: Multiplied[Factor] = 1  # how fast the ability does
    rerolls: Added[Count] = 0
    drain: Added[Amount] = 0  # health a second, down to 1
    spare_reload: Added[bool] = False  # a gun is full when it is drawn
    shock: Added[Seconds] = 0  # What is hit takes more damage for this long.
    bleed: Added[Amount] = 0  # What is hit loses this much more over the next seconds.
    burn_damage: Multiplied[Factor] = 1
    poison_damage: Multiplied[Factor] = 1
    bleed_damage: Multiplied[Factor] = 1
    chilled_damage: Multiplied[Factor] = 1  # This and the next apply to all damage dealt to such creatures.
    shocked_damage: Multiplied[Factor] = 1
    blast_damage: Multiplied[Factor] = 1
    arc_damage: Multiplied[Factor] = 1
    critical_damage: Multiplied[Factor] = 1
    mount_damage: Multiplied[Factor] = 1
    money: Multiplied[Factor] = 1  # This applies to coins.
    prices: Multiplied[Factor] = 1
    luck: Multiplied[Factor] = 1  # The shop offers rare things this many times more often.
    interest: Added[Share] = 0  # This share of the money in hand is paid after each wave.
    salvage: Added[Share] = 0  # This share of the coins that are left lying is paid after each wave.
    free_rerolls: Added[Count] = 0  # Each shop has this many.
    recovery: Multiplied[Factor] = 1  # This share of the missing health comes back after each wave.
    ware_slots: Multiplied[Factor] = 1  # Only an expedition's shop reads this and the rest.
    ware_copies: Multiplied[Factor] = 1
    mounts: Multiplied[Factor] = 1
    gun_prices: Multiplied[Factor] = 1
    reroll_prices: Multiplied[Factor] = 1
    refunds: Multiplied[Factor] = 1


class Odds(Table, frozen=True, kw_only=True):
    """Changes to what the players are up against. They combine as stats do."""

    count: Multiplied[Factor] = 1  # bosses apart
    health: Multiplied[Factor] = 1
    boss_health: Multiplied[Factor] = 1
    speed: Multiplied[Factor] = 1
    size: Multiplied[Factor] = 1
    elites: Added[Share] = 0  # the chance for each creature but the smallest and bosses
    burst_radius: Added[Distance] = 0  # for the creatures that have no burst of their own
    burst_damage: Added[Amount] = 0
    darkness: Added[Share] = 0
    bite: Added[Amount] = 0  # This is added to the damage of every bite but a boss's.
    weight: Multiplied[Factor] = 1  # Shots and blasts push creatures so many times less.
    coin_life: Added[Seconds] = 0  # Coins vanish after this long, unless it is 0.
    extra_bosses: Added[Count] = 0  # In an expedition, each boss comes with this many of its like.


class Effect(Table, frozen=True, kw_only=True):
    """Something that happens once, at a point, on behalf of a player. Its parts combine freely."""

    blast_radius: Distance = 0
    blast_damage: Amount = 0
    blast_push: Speed = 0
    blast_pull: Speed = 0
    blast_chill: Seconds = 0
    arcs: Count = 0  # jumps of chain lightning
    arc_damage: Amount = 0
    arc_range: Distance = 200
    ring_shots: Count = 0  # projectiles of `ring_weapon`, fired in all directions
    ring_weapon: WeaponId | None = None
    heal: Amount = 0
    heal_friends: Amount = 0
    weapon_levels: Count = 0  # for the weapon in hand
    xp_levels: Annotated[float, Meta(ge=0, le=10)] = 0  # experience, as a share of the current level
    perks: Count = 0  # extra perk picks
    random_weapon: bool = False
    die: bool = False
    allies: Count = 0  # of the kind `ally`, which the player then owns
    ally: AllyId | None = None
    burn: Amount = 0  # This and the next three afflict all that the blast or the lightning touches.
    poison: Amount = 0
    bleed: Amount = 0
    shock: Seconds = 0
    scaled: bool = False  # Its damage grows with the owner's damage stat, and with each copy of its power.
    health_share: Annotated[float, Meta(ge=0, le=10)] = 0  # Its damage gains this share of the target's full health.
    money: Amount = 0
    recharge: Share = 0  # This share of the ability's cooldown passes at once.
    refill: bool = False  # The weapon in hand is loaded.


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

    creature: CreatureId
    count: PositiveCount = 1


class Brood(Offspring, frozen=True, kw_only=True):
    """Offspring that come every `interval`."""

    interval: Interval


class Burst(Table, frozen=True, kw_only=True):
    """A dying creature's explosion, which hurts players and creatures alike."""

    radius: Distance
    damage: Amount


class Evolution(Table, frozen=True, kw_only=True):
    """At that `level`, and with that `perk`, `weapon` turns into the one that has this table."""

    weapon: WeaponId
    perk: PerkId
    level: Annotated[int, Meta(ge=1, le=5)] = 4


class Formation(Table, frozen=True, kw_only=True):
    """Which creatures appear, and where."""

    creature: CreatureId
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


Mix = Annotated[dict[CreatureId, Annotated[int, Meta(ge=1, le=10_000)]], Meta(min_length=1)]  # creature: weight


class Surge(Table, frozen=True, kw_only=True):
    """Numbered waves, one every `interval`, that fill the field up to `first`, then `growth` times more each."""

    first: Crowd
    growth: Annotated[float, Meta(ge=1, le=10)]
    limit: Crowd
    interval: Annotated[float, Meta(ge=1, le=3600)]
    mix: Mix
    leaders: tuple[CreatureId, ...] = ()  # from the second wave on, one of these comes with each, in turn


class Post(Table, frozen=True, kw_only=True):
    """An ally that stands there from the start, and belongs to player 1."""

    ally: AllyId
    place: Place = (0.5, 0.5)


class Assault(Table, frozen=True, kw_only=True):
    """A siege's wave: `count` creatures rise `over` some seconds, from that many `sides` of the eight."""

    count: Crowd
    over: Interval
    mix: Mix
    sides: Annotated[int, Meta(ge=1, le=8)] = 1
    toughness: Factor = 1
    leaders: Annotated[tuple[CreatureId, ...], Meta(max_length=100)] = ()
    bounty: Scrap = 0  # for all its kills together
    # This many more replace the fallen. Once they are spent and no boss lives, the rest fall at once.
    reserve: Annotated[int, Meta(ge=0, le=10_000_000)] = 0

    @property
    def total(self) -> int:
        return self.count + self.reserve


class SiegeScoring(Table, frozen=True, kw_only=True):
    """The points that a siege gives, and what its second and third star ask for."""

    wave: Amount = 0  # for each wave held
    early: Amount = 0  # for each second that a call cuts off a break
    health: Amount = 0  # for a win, times the least share of its health that a vital ally had
    time: Amount = 0  # for each second by which a win is quicker than `slowest`
    slowest: Seconds = 0
    star_health: Share = 0.5
    star_time: Seconds = 900


class Siege(Table, frozen=True, kw_only=True):
    """Waves on the arena's middle with breaks between them, in which the players spend scrap. The last one wins."""

    waves: Annotated[tuple[Assault, ...], Meta(min_length=1, max_length=100)]
    builds: Annotated[tuple[AllyId, ...], Meta(max_length=8)] = ()
    scrap: Scrap = 0  # at the start
    wall_cost: Scrap = 5
    first_break: Seconds = 60
    breaks: Seconds = 30
    yard: Distance = 900  # building is allowed this far from the middle
    distance: Distance = 1300  # from the middle to the nearest of a wave
    crowd_per_player: Share = 0  # This share is added to each wave for each player after the first.
    scrap_per_player: Share = 0
    scoring: SiegeScoring | None = None
