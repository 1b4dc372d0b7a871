"""WORLD, the one record that holds a whole run.

Everything is inline and of a fixed size, so a kernel needs a single pointer and a tick never allocates.
"""

from typing import Annotated, Any, NamedTuple

from redmire.content import schema
from redmire.content.mechanisms import Effect
from redmire.content.schema import MAX_ARENA, MAX_ENTRIES
from redmire.sim.kinds import kind_type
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


EFFECT_KIND = kind_type(Effect)
CREATURE_KIND = kind_type(schema.Creature)
QUEUED_EFFECT = record_type(
    does=EFFECT_KIND,
    x="f8", y="f8", owner="i8", strength="f8",
    weapon="i8", creature="i8",  # the one that it came from, if any
)  # fmt: skip
RULES = record_type(
    width="f8", height="f8", player_count="i8", bonus_count="i8", power_count="i8",
    drop_weights=("f8", (2, MAX_ENTRIES)),  # by PickupKind and index
    blank_effect=EFFECT_KIND,
)  # fmt: skip
STATUS = record_type(
    ticks="i8", random="u8",
    outcome="i8",  # indexes OUTCOMES
    time="f8",  # game seconds so far
    step="f8",  # game seconds in this tick; players always get a whole TICK
    time_scale="f8", frozen="?", god="?", friendly_fire="?", weapon_dropped="?",
    creature_count="i8", projectile_count="i8", pickup_count="i8", effect_count="i8", living_players="i8",
    last_uid="i8", last_chain="i8", next_drop_time="f8", next_full_report="i8",
    kills="i8", shots="i8", hits="i8", points="i8", weapon_ticks=("i8", MAX_ENTRIES),
)  # fmt: skip
BODY = record_type(x="f4", y="f4", radius="f4", index="i4")
# Rebuilt before each use or only written, so it is no part of a snapshot.
SCRATCH = record_type(
    columns="i8", rows="i8", largest_radius="f8",
    cell_starts=("i4", MAX_CELLS + 2), cells=("i4", MAX_CREATURES), bodies=(BODY, MAX_CREATURES),
    found=("i4", MAX_CREATURES), hits=("i4", MAX_HITS), hit_distances=("f8", MAX_HITS),
    event_count="i8", hit_events="i8", events=(EVENT, MAX_EVENTS),
)  # fmt: skip
WORLD = record_type(
    rules=RULES,
    mode=kind_type(schema.Mode),
    creature_kinds=(CREATURE_KIND, MAX_ENTRIES),
    weapon_kinds=(kind_type(schema.Weapon), MAX_ENTRIES),
    power_kinds=(kind_type(schema.Power), MAX_POWERS),
    status=STATUS,
    inputs=(INPUT, MAX_PLAYERS),
    players=(PLAYER, MAX_PLAYERS),
    creatures=(CREATURE, MAX_CREATURES),
    projectiles=(PROJECTILE, MAX_PROJECTILES),
    pickups=(PICKUP, MAX_PICKUPS),
    effects=(QUEUED_EFFECT, MAX_EFFECTS),
    scratch=SCRATCH,
)


class Pool(NamedTuple):
    counter: str  # the field of STATUS that says how many of its records are live
    most: int


# Where overflow goes into the last slot, that slot is never live.
POOLS = {
    "creatures": Pool("creature_count", MAX_CREATURES),
    "projectiles": Pool("projectile_count", MAX_PROJECTILES - 1),
    "pickups": Pool("pickup_count", MAX_PICKUPS),
    "effects": Pool("effect_count", MAX_EFFECTS - 1),
}

# Annotations for kernels. Python hands over the world as an array of one, which Numba unpacks far faster.
WorldArray = Annotated[Any, WORLD, "array"]
WorldRecord = Annotated[Any, WORLD]
Player = Annotated[Any, PLAYER]
Creature = Annotated[Any, CREATURE]
Projectile = Annotated[Any, PROJECTILE]
Pickup = Annotated[Any, PICKUP]
Event = Annotated[Any, EVENT]
EffectKind = Annotated[Any, EFFECT_KIND]
QueuedEffect = Annotated[Any, QUEUED_EFFECT]
CreatureKind = Annotated[Any, CREATURE_KIND]
