"""WORLD, the one record that holds a whole run, and the forms in which the kernels see the content.

Everything is inline and of a fixed size, so a kernel needs a single pointer and a tick never allocates.
"""

from enum import IntEnum, auto
from typing import Annotated, Any

from redmire.content.schema import MAX_ARENA, MAX_ENTRIES
from redmire.sim.layout import (
    CREATURE,
    EVENT,
    MAX_CREATURES,
    MAX_EVENTS,
    MAX_PICKUPS,
    MAX_POWERS,
    MAX_PROJECTILES,
    PICKUP,
    PLAYER,
    PROJECTILE,
    record_type,
)
from redmire.sim.records import INPUT, MAX_PLAYERS, TICKS_PER_SECOND

TICK = 1 / TICKS_PER_SECOND
NOBODY = -1
DISMISSED = -2  # as a creature's attacker: it dies without consequences
BASE_HEALTH = 100.0
MAX_EFFECTS = 512
MAX_HITS = 64  # of one projectile in one tick
MARGIN = 96  # how far outside the arena anything can be
CELL = 32
MAX_CELLS = ((MAX_ARENA + 2 * MARGIN) // CELL + 1) ** 2


class Stat(IntEnum):
    """Indexes an array of the content's `Stats`. Those before REGENERATION multiply; the rest add up."""

    DAMAGE = 0
    FIRE_RATE = auto()
    RELOAD_SPEED = auto()
    CLIP = auto()
    SPREAD = auto()
    SPEED = auto()
    DAMAGE_TAKEN = auto()
    MAX_HEALTH = auto()
    XP = auto()
    DROPS = auto()
    BONUS_TIME = auto()
    BLAST_RADIUS = auto()
    TIME_SCALE = auto()
    REGENERATION = auto()
    MAGNET = auto()
    PIERCE = auto()
    BOUNCES = auto()
    EXTRA_SHOTS = auto()
    BURN = auto()
    POISON = auto()
    CHILL = auto()
    DODGE = auto()
    CRITICAL = auto()
    EXECUTE = auto()
    THORNS = auto()
    AURA = auto()
    STARE = auto()
    REVIVES = auto()
    BLOOD_AMMO = auto()
    ENDLESS_AMMO = auto()
    SHIELD = auto()
    FREEZE = auto()


class Condition(IntEnum):
    """A power's `when`."""

    ALWAYS = 0
    STILL = auto()
    RUNNING = auto()
    WOUNDED = auto()


class Occasion(IntEnum):
    """A power's `on`."""

    GAIN = 0
    EXPIRY = auto()
    KILL = auto()
    RELOAD = auto()
    HURT = auto()
    LEVEL = auto()
    TIMER = auto()


# The next records mirror the content's fields by name; an id becomes an index.
EFFECT = record_type(
    blast_radius="f8", blast_damage="f8", blast_push="f8", arcs="i8", arc_damage="f8", arc_range="f8",
    ring_shots="i8", ring_weapon="i8", heal="f8", xp_levels="f8", perks="i8", random_weapon="?", die="?",
    present="?",  # false where the content has no effect
    # Set when it is queued: where, for whom, how strong, and the weapon or bursting creature it came from.
    x="f8", y="f8", owner="i8", strength="f8", weapon="i8", creature="i8",
)  # fmt: skip
CREATURE_KIND = record_type(
    radius="f8", health="f8", speed="f8", bite="f8", xp="i8", armour="f8", flank="f8", orbit="f8", boss="?",
    dash=record_type(interval="f8", duration="f8", speed="f8", windup="f8", range="f8"),
    spit=record_type(interval="f8", damage="f8", speed="f8", count="i8", fan="f8", range="f8"),
    brood=record_type(interval="f8", creature="i8", count="i8"),
    split=record_type(creature="i8", count="i8"),
    burst=record_type(radius="f8", damage="f8"),
)  # fmt: skip
WEAPON_KIND = record_type(
    look="i8", damage="f8", rate="f8", clip="i8", reload="f8", projectiles="i8", fan="f8", spread="f8", recoil="f8",
    speed="f8", range="f8", radius="f8", push="f8", pierce="i8", bounces="i8", homing="f8", burn="f8", chill="f8",
    impact=EFFECT,
)  # fmt: skip
POWER_KIND = record_type(
    duration="f8", stats=("f8", len(Stat)), when="i8", effect=EFFECT, on="i8", chance="f8", cooldown="f8"
)
RULES = record_type(
    width="f8", height="f8", player_count="i8", bonus_count="i8", power_count="i8",
    steered="?",  # false when inputs are ignored
    perks="?", level_growth="f8", stats=("f8", len(Stat)),
    weapon_chance="f8", bonus_chance="f8", drop_gap="f8",
    drop_weights=("f8", (2, MAX_ENTRIES)),  # by PickupKind and index
    blank_effect=EFFECT,
)  # fmt: skip
STATUS = record_type(
    ticks="i8", random="u8",
    time="f8",  # game seconds so far
    step="f8",  # game seconds in this tick; players always get a whole TICK
    time_scale="f8", frozen="?", god="?", friendly_fire="?", weapon_dropped="?",
    creature_count="i8", projectile_count="i8", pickup_count="i8", effect_count="i8", living_players="i8",
    last_uid="i8", last_chain="i8", next_drop_time="f8", next_full_report="i8",
    kills="i8", shots="i8", hits="i8", points="i8", weapon_ticks=("i8", MAX_ENTRIES),
)  # fmt: skip
BODY = record_type(x="f4", y="f4", radius="f4", index="i4")
# Rebuilt before each use or only written, so it is no part of the checksum.
SCRATCH = record_type(
    columns="i8", rows="i8", largest_radius="f8",
    cell_starts=("i4", MAX_CELLS + 2), cells=("i4", MAX_CREATURES), bodies=(BODY, MAX_CREATURES),
    found=("i4", MAX_CREATURES), hits=("i4", MAX_HITS), hit_distances=("f8", MAX_HITS),
    event_count="i8", hit_events="i8", events=(EVENT, MAX_EVENTS),
)  # fmt: skip
WORLD = record_type(
    rules=RULES,
    creature_kinds=(CREATURE_KIND, MAX_ENTRIES),
    weapon_kinds=(WEAPON_KIND, MAX_ENTRIES),
    power_kinds=(POWER_KIND, MAX_POWERS),
    status=STATUS,
    inputs=(INPUT, MAX_PLAYERS),
    players=(PLAYER, MAX_PLAYERS),
    creatures=(CREATURE, MAX_CREATURES),
    projectiles=(PROJECTILE, MAX_PROJECTILES),
    pickups=(PICKUP, MAX_PICKUPS),
    effects=(EFFECT, MAX_EFFECTS),
    scratch=SCRATCH,
)

# Annotations for kernels. Python hands over the state as an array of one, which Numba unpacks far faster.
WorldArray = Annotated[Any, WORLD, "array"]
WorldRecord = Annotated[Any, WORLD]
Player = Annotated[Any, PLAYER]
Creature = Annotated[Any, CREATURE]
Projectile = Annotated[Any, PROJECTILE]
Pickup = Annotated[Any, PICKUP]
Event = Annotated[Any, EVENT]
Effect = Annotated[Any, EFFECT]
CreatureKind = Annotated[Any, CREATURE_KIND]
