"""WORLD, the one record that holds a whole run.

Everything is inline and of a fixed size, so a kernel needs a single pointer and a tick never allocates.
"""

from typing import Annotated, Any, NamedTuple

from redmire.content import attacks, choices, powers, schema
from redmire.content.mechanisms import Effect
from redmire.content.schema import MAX_ARENA, MAX_ENTRIES, MAX_PLAYERS
from redmire.sim.dtypes import (
    ALLY,
    COIN,
    CREATURE,
    EVENT,
    MARK,
    MAX_ALLIES,
    MAX_COINS,
    MAX_CREATURES,
    MAX_EVENTS,
    MAX_MARKS,
    MAX_PICKUPS,
    MAX_POWERS,
    MAX_PROJECTILES,
    MAX_TUNES,
    MOUNT,
    PICKUP,
    PLAYER,
    PROJECTILE,
    STAGES,
    TUNE,
    Source,
    record_type,
)
from redmire.sim.dtypes import CELL as CELL
from redmire.sim.dtypes import MARGIN as MARGIN
from redmire.sim.header import TICKS_PER_SECOND
from redmire.sim.inputs import INPUT
from redmire.sim.kinds import Occasion, kind_type
from redmire.sim.tiles import MAX_TILES, TILE

TICK = 1 / TICKS_PER_SECOND
NOBODY = -1
DISMISSED = -2  # as a creature's attacker: it dies without consequences
BASE_HEALTH = 100.0
# Every creature may burst. Projectiles wait while more than EFFECTS_IN_A_HURRY are queued, which leaves room for those
# of powers, barrels and allies.
EFFECTS_IN_A_HURRY = MAX_CREATURES + 32_768
MAX_EFFECTS = EFFECTS_IN_A_HURRY + 32_768
HARMS_USUAL, HARMS_ALL, HARMS_CREATURES = range(3)  # whom a blast hurts besides creatures: it depends; everyone; no one
MAX_HITS = 256  # of one projectile in one tick; more than it can pierce
MAX_PLACES_WAITING = 4096
BUCKETS = 1024  # of the flow field's queue; more than any step or head start costs
CHUNK = 4096  # creatures that one thread moves at a time
SAMPLES = 8  # A creature feels this many neighbours in each row of the grid.
MAX_CELLS = ((MAX_ARENA + 2 * MARGIN) // CELL + 1) ** 2


EFFECT_KIND = kind_type(Effect)
CREATURE_KIND = kind_type(schema.CreatureKind, skilled="?")  # it has attacks, phases, an entrance or throes
ATTACK_KIND = kind_type(attacks.Attack)
QUEUED_EFFECT = record_type(
    does=EFFECT_KIND,
    x="f8", y="f8", owner="i8", strength="f8",
    weapon="i8", creature="i8",  # the one that it came from, if any
    harms="i8", source="i8", extra_damage="f8",
)  # fmt: skip
RULES = record_type(
    width="f8", height="f8", player_count="i8", bonus_count="i8", power_count="i8",
    drop_weights=("f8", (2, MAX_ENTRIES)),  # by PickupKind and index
    blank_effect=EFFECT_KIND,
    version="i8", weapon_count="i8", elite_count="i8", start_x="f8", start_y="f8",
    most_creatures="i8", most_projectiles="i8", most_effects="i8", most_hits="i8", rewarded_kills="i8",
    has_tiles="?", tile_rows="i8", tile_columns="i8",  # with the ring
    first_ware="i8", first_trait="i8",
    listeners=("i2", (len(Occasion), MAX_POWERS)), listener_counts=("i8", len(Occasion)),  # These powers have triggers.
)  # fmt: skip
STATUS = record_type(
    ticks="i8", random="u8",
    outcome="i8",  # indexes OUTCOMES
    time="f8",  # game seconds so far
    step="f8",  # game seconds in this tick; players always get a whole TICK
    time_scale="f8", frozen="?", god="?", friendly_fire="?", weapon_dropped="?",
    creature_count="i8", projectile_count="i8", pickup_count="i8", effect_count="i8", living_players="i8",
    ally_count="i8", waiting_count="i8", flow_is_stale="?", vital_lost="?",
    last_uid="i8", last_ally="i8", last_chain="i8", next_drop_time="f8", next_full_report="i8",
    kills="i8", shots="i8", hits="i8", points="i8", weapon_ticks=("i8", MAX_ENTRIES),
    tune_count="i8", mark_count="i8", bosses="i8", elites="i8", evolutions="i8", revivals="i8",
    arrivals="i8", arrived_as=("i8", MAX_PLAYERS),  # players who joined in mid-run, and their troopers' indices
    coin_count="i8",
    bounty_left="f8", kill_bounty="f8",  # The dead may still drop this much money, and each of them adds this
    money_owed="f8", coin_value="f8",  # to what is owed, until that makes a coin.
    damage_taken="f8", damage=("f8", Source.OTHER + 1),  # dealt, by Source
)  # fmt: skip
BODY = record_type(x="f4", y="f4", radius="f4", index="i4")
BIRTH = record_type(kind="i8", count="i8", x="f8", y="f8", toughness="f8", haste="f8")
TARGET = record_type(x="f4", y="f4", radius="f4", lure="f4", tile="i4", alive="?")
# Rebuilt before each use or only written, so it is no part of a snapshot.
SCRATCH = record_type(
    columns="i8", rows="i8", largest_radius="f8",
    cell_starts=("i4", MAX_CELLS + 2), cells=("i4", MAX_CREATURES), bodies=(BODY, MAX_CREATURES + SAMPLES),
    great_horde="?", feels_crowd=("u1", MAX_CREATURES), radii=("f4", MAX_CREATURES // CHUNK + 1),  # the largest
    found=("i4", MAX_CREATURES), hits=("i4", MAX_HITS), hit_distances=("f8", MAX_HITS),
    unsorted=(BODY, MAX_CREATURES), attackers=("u1", MAX_CREATURES), any_dead="?",
    burnt=("f8", MAX_CREATURES // CHUNK + 1), poisoned=("f8", MAX_CREATURES // CHUNK + 1),  # damage, by chunk
    bled=("f8", MAX_CREATURES // CHUNK + 1),
    targets=(TARGET, 256), live_targets=("i4", 256), target_count="i8", lure_count="i8",
    distances=("i4", MAX_TILES), buckets=("i4", BUCKETS), queued="i8",
    queue=(record_type(tile="i4", below="i4"), 2 * MAX_TILES + 256),  # a tile's distance improves at most once
    reports_damage="?", event_count="i8", hit_events="i8", events=(EVENT, MAX_EVENTS),
)  # fmt: skip
WORLD = record_type(
    rules=RULES,
    mode=kind_type(schema.Mode),
    creature_kinds=(CREATURE_KIND, MAX_ENTRIES),
    weapon_kinds=(kind_type(schema.Weapon), 2 * MAX_ENTRIES),
    ally_kinds=(kind_type(schema.AllyKind), MAX_ENTRIES),
    arena=kind_type(schema.Arena),
    power_kinds=(kind_type(powers.Trait, first_tag="i8", in_set="?"), MAX_POWERS),
    elite_kinds=(kind_type(choices.Elite), choices.MAX_ELITES + 1),  # the first is that of an ordinary creature
    stage_kinds=(kind_type(attacks.Phase, attack_count="i8"), MAX_ENTRIES * STAGES),  # by creature kind and stage
    attack_kinds=(ATTACK_KIND, MAX_ENTRIES * STAGES * attacks.MAX_ATTACKS),  # and by turn
    troopers=(kind_type(choices.Trooper, throws="?"), MAX_PLAYERS),
    status=STATUS,
    inputs=(INPUT, MAX_PLAYERS),
    players=(PLAYER, MAX_PLAYERS),
    creatures=(CREATURE, MAX_CREATURES),
    projectiles=(PROJECTILE, MAX_PROJECTILES),
    pickups=(PICKUP, MAX_PICKUPS),
    coins=(COIN, MAX_COINS),
    effects=(QUEUED_EFFECT, MAX_EFFECTS),
    allies=(ALLY, MAX_ALLIES),
    marks=(MARK, MAX_MARKS),
    tunes=(TUNE, MAX_TUNES),
    waiting=(BIRTH, MAX_PLACES_WAITING + MAX_ENTRIES),
    tiles=(TILE, 2 * MAX_TILES),  # the arena's, and from MAX_TILES on a copy to plan with
    refuges=("i4", MAX_TILES),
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
    "coins": Pool("coin_count", MAX_COINS),
    "effects": Pool("effect_count", MAX_EFFECTS - 1),
    "allies": Pool("ally_count", MAX_ALLIES),
    "marks": Pool("mark_count", MAX_MARKS),
    "tunes": Pool("tune_count", MAX_TUNES),
    "waiting": Pool("waiting_count", MAX_PLACES_WAITING + MAX_ENTRIES),
}

# Annotations for kernels. Python hands over the world as an array of one, which Numba unpacks far faster.
WorldArray = Annotated[Any, WORLD, "array"]
WorldRecord = Annotated[Any, WORLD]
Player = Annotated[Any, PLAYER]
Creature = Annotated[Any, CREATURE]
Projectile = Annotated[Any, PROJECTILE]
Ally = Annotated[Any, ALLY]
Mount = Annotated[Any, MOUNT]
Mark = Annotated[Any, MARK]
AttackKind = Annotated[Any, ATTACK_KIND]
Target = Annotated[Any, TARGET]
Pickup = Annotated[Any, PICKUP]
Event = Annotated[Any, EVENT]
EffectKind = Annotated[Any, EFFECT_KIND]
QueuedEffect = Annotated[Any, QUEUED_EFFECT]
CreatureKind = Annotated[Any, CREATURE_KIND]
