"""What is in a run, as a mod reads it. All of it is a copy."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from redmire.sim.dtypes import PickupKind
from redmire.sim.world import World

Point = tuple[float, float]

_PLAIN_PLAYER_FIELDS = (
    "x", "y", "health", "level", "alive", "max_health", "ammo", "clip", "reloading", "ability_wait", "kills", "xp",
    "perks_due",
)  # fmt: skip


class Player(NamedTuple):
    x: float
    y: float
    health: float
    weapon: str
    level: int
    alive: bool
    max_health: float
    aim: Point  # This is the point aimed at.
    facing: Point  # The gun points along this unit vector.
    velocity: Point
    ammo: int
    clip: int
    reloading: bool
    spare: str | None
    trooper: str | None
    ability_wait: float  # This share of the ability's cooldown is left.
    kills: int
    xp: int
    perks_due: int
    perks: dict[str, int]  # This counts how often each perk was picked.
    bonuses: dict[str, float]  # Each bonus has this many seconds left.


class Creature(NamedTuple):
    name: str
    x: float
    y: float
    health: float
    id: int  # An id never changes and is never reused.
    max_health: float
    radius: float


class Ally(NamedTuple):
    id: int
    name: str
    x: float
    y: float
    health: float
    player: int


class Pickup(NamedTuple):
    name: str
    is_weapon: bool
    x: float
    y: float
    time_left: float


class Projectile(NamedTuple):
    weapon: str | None  # A creature's shot has None.
    player: int | None
    x: float
    y: float
    velocity: Point


class Crowd:
    """Every creature, oldest first, as read-only NumPy arrays of one length. `kind` indexes `names`."""

    def __init__(self, world: World) -> None:
        def column(name: str) -> NDArray[Any]:
            values = np.array(world.creatures[name])
            values.flags.writeable = False
            return values

        self.id, self.kind, self.x, self.y = column("uid"), column("kind"), column("x"), column("y")
        self.health, self.radius = column("health"), column("radius")
        self.names = tuple(kind.id for kind in world.creature_kinds)

    def __len__(self) -> int:
        return len(self.id)


def player_of(world: World, number: int) -> Player:
    record, weapons = world.players[number], world.weapon_kinds

    def point(name: str) -> Point:
        return float(record[f"{name}_x"]), float(record[f"{name}_y"])

    return Player(
        **{name: record[name].item() for name in _PLAIN_PLAYER_FIELDS},
        weapon=weapons[record["weapon"]].id,
        spare=weapons[record["spare"]].id if record["spare"] >= 0 else None,
        aim=point("aim"),
        facing=point("facing"),
        velocity=point("velocity"),
        trooper=world.troopers[number].id if world.troopers else None,
        perks=world.perk_counts(number),
        bonuses=world.bonus_timers(number),
    )


def creatures_of(world: World, which: slice | NDArray[np.intp]) -> list[Creature]:
    fields = world.creatures[which][["kind", "x", "y", "health", "uid", "max_health", "radius"]].tolist()
    return [Creature(world.creature_kinds[kind].id, *rest) for kind, *rest in fields]


def allies_of(world: World) -> list[Ally]:
    fields = world.allies[world.allies["alive"]][["uid", "kind", "x", "y", "health", "owner"]].tolist()
    return [Ally(uid, world.ally_kinds[kind].id, *rest) for uid, kind, *rest in fields]


def pickups_of(world: World) -> list[Pickup]:
    return [
        Pickup((world.weapon_kinds if kind == PickupKind.WEAPON else world.bonus_kinds)[index].id, not kind, *rest)
        for kind, index, *rest in world.pickups[["kind", "index", "x", "y", "time_left"]].tolist()
    ]


def projectiles_of(world: World) -> list[Projectile]:
    shots = world.projectiles[~world.projectiles["harmless"]]
    return [
        Projectile(
            world.weapon_kinds[weapon].id if weapon >= 0 else None, owner if owner >= 0 else None, x, y, (dx, dy)
        )
        for weapon, owner, x, y, dx, dy in shots[["weapon", "owner", "x", "y", "velocity_x", "velocity_y"]].tolist()
    ]
