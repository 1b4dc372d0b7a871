"""The NumPy record types of a run's state and events, which the renderer, HUD, sound and mods read.

Positions are world units, x right and y down. `prev_x` and `prev_y` hold the position one tick earlier, to
interpolate from. Times are game seconds, which pass more slowly in slow motion. Fields under "Internal" may change.
"""

from enum import IntEnum
from typing import Any, TypeAlias, get_args

import numpy as np
from numpy.typing import NDArray

from redmire.content.attacks import MAX_PHASES, MarkShape
from redmire.content.mechanisms import Stats
from redmire.content.powers import MAX_TAGS
from redmire.content.schema import MAX_ENTRIES, Look

MAX_CREATURES = 256_000
MAX_PROJECTILES = 32_768
MAX_ALLIES = 250
MAX_PICKUPS = 64
MAX_MARKS = 1024
MAX_WEAPON_LEVEL = 5
REVIVING_REACH = 70.0
TAKING_REACH = 56.0  # of a gun, by its key
MAX_COSMETIC_EVENTS = 65_536  # with this many events untaken, cosmetic ones are left out
MAX_EVENTS = MAX_COSMETIC_EVENTS + 3 * MAX_CREATURES  # each may arrive, bite and die
MAX_POWERS = 4 * MAX_ENTRIES
MAX_COINS = 256
MAX_MOUNTS = 4
MAX_TIER = 4  # A mounted gun starts at 1.
TIER_GAIN = 1.7  # Each tier multiplies its damage by this.
MAX_TUNES = 100
MARGIN = 96  # how far outside the arena anything can be
CELL = 32  # of the grid in which creatures find their neighbours
PLAYER_RADIUS = 14.0
PICKUP_SECONDS = 14.0  # how long a pickup lies
ROAR_SECONDS = 1.4  # as a phase begins
EMERGE_SECONDS = 0.5  # a creature younger than this is harmless, and may be drawn rising from the ground
LOOKS: tuple[str, ...] = get_args(Look)  # a projectile's `look` indexes this
MARK_SHAPES: tuple[str, ...] = get_args(MarkShape)
STAGES = MAX_PHASES + 1

Records: TypeAlias = NDArray[np.void]


def most_creatures(rules_version: int) -> int:
    return 24_000 if rules_version == 1 else MAX_CREATURES


def record_type(**fields: Any) -> np.dtype[np.void]:
    """A structured dtype, laid out like a C struct."""
    return np.dtype(list(fields.items()), align=True)


class Act(IntEnum):
    """What a creature is doing. From UNDERGROUND on, nothing can touch it."""

    WALKING = 0
    WINDING_UP = 1
    CHARGING = 2
    LEAPING = 3
    UNDERGROUND = 4
    ENTERING = 5
    ROARING = 6
    DYING = 7


class Ailment(IntEnum):
    """The bits of a creature's statuses, in the order of `content.powers.Status`."""

    BURNING = 1
    CHILLED = 2
    SHOCKED = 4
    POISONED = 8
    BLEEDING = 16
    ELITE = 32


class Cause(IntEnum):
    """What hurt a player, if it was no creature; a creature's kind is 0 or more."""

    OTHER = -1
    LAVA = -2
    BARREL = -3
    FRIEND = -4
    PERK = -5


class Source(IntEnum):
    """What dealt damage. Below POWERS it is one of World.weapon_kinds; from there, one of its powers.

    From ALLIES it is the effect of one of World.ally_kinds, such as a mine's blast.
    """

    POWERS = 2 * MAX_ENTRIES
    ABILITY = POWERS + MAX_POWERS
    FIRE = ABILITY + 1
    POISON = ABILITY + 2
    AURA = ABILITY + 3
    THORNS = ABILITY + 4
    BLEEDING = ABILITY + 5
    ALLIES = ABILITY + 6
    OTHER = ALLIES + MAX_ENTRIES


CREATURE = record_type(
    x="f4",
    y="f4",
    prev_x="f4",
    prev_y="f4",
    facing_x="f4",  # a unit vector
    facing_y="f4",
    radius="f4",
    phase="f4",  # of the walk cycle, 0 to 1; it follows the distance walked, or time for a nest
    flash="f4",  # 1 when hit, fading to 0
    health="f4",
    max_health="f4",
    age="f4",  # seconds since it appeared
    burning="f4",  # seconds left, so 0 if it is not
    poisoned="f4",  # likewise
    chilled="f4",  # likewise
    frozen="f4",  # likewise; held by a freeze or a stare
    kind="i2",  # indexes World.creature_kinds
    elite="u1",  # 0, or 1 more than its index in World.elite_kinds
    act="u1",  # an Act
    act_left="f4",  # seconds of that act; while it walks, until its next attack
    uid="u4",  # never changes and is never reused, unlike its place in the array
    # Internal
    pace="f4",
    push_x="f4",
    push_y="f4",
    blocked="f4",
    burn_rate="f4",
    poison_rate="f4",
    bite_timer="f4",
    dash_timer="f4",
    spit_timer="f4",
    brood_timer="f4",
    last_chain="u4",
    attacker="i1",
    prey="u1",  # 0, or 1 more than the target that it was set on: a player, or MAX_PLAYERS plus an ally's place
    stage="u1",  # how many of its kind's phases have begun
    turn="u1",  # among that stage's attacks
    cruise="f4",  # its speed until it next looks where it is going; 0 if it must look now
    shocked="f4",  # It takes more damage for this many seconds.
    bleeding="f4",  # It has still to lose this much health.
    gliding="u2",  # It keeps its velocity for this many ticks, counting the one just past.
    cadence="u2",  # Meanwhile its walk cycle advances by this many parts in 65,536 each tick.
)

PROJECTILE = record_type(
    x="f4",
    y="f4",
    prev_x="f4",
    prev_y="f4",
    velocity_x="f4",  # units a second
    velocity_y="f4",
    radius="f4",
    age="f4",  # seconds since it was fired
    lifetime="f4",  # the age at which it ends, if it hits nothing
    look="i4",  # indexes LOOKS
    weapon="i4",  # indexes World.weapon_kinds, for the colour; -1 for a creature's spit
    owner="i4",  # the player who fired it; -1 for a creature
    fiery="?",  # set alight by fire bullets, whatever its look
    fixed="?",  # a beam from prev_x, prev_y to x, y; or a sweep around x, y that reaches `radius`. It has struck
    strength="f4",  # 1, or more from the weapon's level and charge
    # Internal
    counted="?",
    harmless="?",
    allied="?",
    damage="f4",
    pierce="i4",
    bounces="i4",
    last_hit="u4",
    source="i4",  # a Source; for a creature's shot, its kind
)

MARK = record_type(
    x="f4",  # a circle's centre, or where a line or cone starts
    y="f4",
    dx="f4",  # the unit vector that a line or cone points along
    dy="f4",
    time_left="f4",  # until it lands
    warning="f4",  # what that was at first
    attack="i4",  # for World.attack, which has its shape and size
    uid="u4",  # of the attacker
    leads="?",  # the attacker waits for this one, or travels to it
)

ALLY = record_type(
    x="f4",
    y="f4",
    prev_x="f4",
    prev_y="f4",
    facing_x="f4",  # the unit vector that its gun points along
    facing_y="f4",
    health="f4",
    flash="f4",  # 1 when hurt, fading to 0
    age="f4",
    kind="i4",  # indexes World.ally_kinds
    owner="i4",  # a player
    alive="?",  # if not, its place is free
    # Internal
    aiming="?",
    aim_x="f4",
    aim_y="f4",
    shot_timer="f4",
    paid="i4",  # in scrap
    uid="u4",  # never reused, unlike its place
)

COIN = record_type(x="f4", y="f4", prev_x="f4", prev_y="f4", value="f4", age="f4")

MOUNT = record_type(
    weapon="i4",  # This indexes World.weapon_kinds.
    tier="i4",
    offset_x="f4",  # It hovers this far from its player.
    offset_y="f4",
    facing_x="f4",
    facing_y="f4",
    # Internal
    aiming="?",
    aim_x="f4",
    aim_y="f4",
    shot_timer="f4",
    fired="i4",  # It has fired this many shots of its clip.
    paid="i4",
)

TUNE = record_type(text=("u1", 200))  # path=value

# Where a wave rises: in some slices of a ring around x, y.
RING_SLICES = 8
RING = record_type(
    x="f8",
    y="f8",
    near="f8",  # This is the inner radius.
    spread="f8",  # The square of the outer radius is this much more than that of the inner.
    slice_count="i8",
    slices=("i8", RING_SLICES),
    kind_count="i8",
    kinds=("i8", MAX_ENTRIES),
    thresholds=("f8", MAX_ENTRIES),  # These are the kinds' weights, added up.
)


class PickupKind(IntEnum):
    """What a pickup holds."""

    WEAPON = 0
    BONUS = 1


PICKUP = record_type(
    x="f4",
    y="f4",
    prev_x="f4",
    prev_y="f4",
    time_left="f4",  # from PICKUP_SECONDS down
    kind="i4",  # a PickupKind
    index="i4",  # into World.weapon_kinds or World.bonus_kinds
)

PLAYER = record_type(
    x="f4",
    y="f4",
    prev_x="f4",
    prev_y="f4",
    move_x="f4",  # the unit vector that the legs point along; kept while standing
    move_y="f4",
    facing_x="f4",  # the unit vector that the gun points along
    facing_y="f4",
    aim_x="f4",  # the point aimed at
    aim_y="f4",
    velocity_x="f4",  # units a second
    velocity_y="f4",
    phase="f4",  # of the walk cycle, 0 to 1
    flash="f4",  # 1 when hurt, fading to 0
    health="f4",  # 0 when dead
    max_health="f4",
    alive="?",
    shielded="?",
    reloading="?",
    reload_progress="f4",  # 0 to 1 while reloading, else 0
    spread="f4",  # how far a shot may stray sideways for each unit that it flies
    aura_radius="f4",  # of its damaging aura; 0 without one
    weapon="i4",  # indexes World.weapon_kinds
    ammo="i4",
    clip="i4",
    level="i4",  # from 1
    perks_due="i4",
    kills="i8",
    xp="i8",
    level_xp="i8",  # the experience at which this level began
    next_level_xp="i8",  # and at which the next one does
    spare="i4",  # the weapon in the second slot, or -1
    spare_ammo="i4",
    weapon_levels=("u1", MAX_ENTRIES),  # gained by each weapon, so from 0
    training=("f4", MAX_ENTRIES),  # how far each is towards its next, from 0 to 1
    charge="f4",  # of a charged weapon, from 0 to 1
    ability_wait="f4",  # the share of its cooldown that is left
    ability_left="f4",  # seconds that it still lasts
    revival="f4",  # how far a friend has got with bringing this fallen player back, from 0 to 1
    hurt_by="i4",  # last: a creature's kind, or a Cause
    money="f8",
    mount_count="i4",
    mounts=(MOUNT, MAX_MOUNTS),
    tags=("u2", MAX_TAGS),  # It holds this many things with each of the content's tags.
    # Internal; World.perk_counts, bonus_timers and perk_timers read the first two
    stacks=("i4", MAX_POWERS),
    timers=("f4", MAX_POWERS),
    cooldowns=("f4", MAX_POWERS),
    counts=("u4", MAX_POWERS),  # Each power's trigger has had this many occasions.
    near="i4",
    reprieve="f4",
    stats=("f8", len(Stats.__struct_fields__)),
    number="i4",
    perks_left="i4",
    perks_picked="i4",
    revives_used="i4",
    shot_timer="f4",
    recoil="f4",
    stillness="f4",
    momentum="f4",
    grace="f4",
    downtime="f4",  # seconds dead, in a mode where the dead come back
    rerolls_used="i4",
    held="u1",  # the buttons of the tick before
    drawn="f4",  # seconds that the weapon in hand still counts as just swapped
)


class EventKind(IntEnum):
    """What happened, at (x, y). The comments name the other fields of EVENT that are set."""

    SHOT = 0  # at the muzzle; player, index: weapon, dx dy: direction. One for each shot, however many pellets
    HIT = 1  # a projectile hit a creature; player, index: creature kind, dx dy: the shot's direction, radius, amount
    KILL = 2  # player (or -1), index: creature kind, dx dy: its facing, radius, uid, amount: its experience
    EXPLOSION = 3  # radius, amount: damage (0 for a mere shock wave), player; index: the creature that burst, or -1;
    # dx: its pull, dy: its chill
    ARC = 4  # lightning from (x, y) to (x + dx, y + dy); player, index: the weapon, or -1
    SPIT = 5  # index: creature kind, dx dy: direction
    WEAPON_PICKUP = 6  # player, index: weapon
    BONUS_PICKUP = 7  # player, index: bonus
    LEVEL_UP = 8  # player, index: the new level
    PLAYER_HURT = 9  # player, amount, dx dy: the blow's direction (may be 0, 0)
    PLAYER_DIED = 10  # player, dx dy: facing
    RELOAD_START = 11  # player, index: weapon
    RELOAD_DONE = 12  # player, index: weapon
    WAVE = 13  # a quest's wave, a set piece or a Horde wave began; index: its number, from 1
    BOSS = 14  # a boss appeared; index: creature kind, radius, uid
    POOL_FULL = 15  # a spawn found no room; at most one a second
    PERK_GAINED = 16  # player, index: perk
    REVIVED = 17  # player
    WORD_MISSED = 18  # Typ-o: no creature bore the word
    ALLY_SHOT = 19  # as SHOT; player: the owner
    WALL_HIT = 20  # a projectile hit a tile; index: its Tile, dx dy: the shot's direction
    GNAW = 21  # a creature bit a tile; index: creature kind
    TILE_BROKEN = 22  # player, index: its Tile
    ALLY_HURT = 23  # player: the owner, index: ally kind, amount
    ALLY_LOST = 24  # player: the owner, index: ally kind, radius
    BUILT = 25  # scrap was spent or got back; index: one of JOBS
    WAVE_CLEARED = 26  # a siege's break began; index: the number of the wave before
    ABILITY = 27  # player, dx dy: the way that they move
    ABILITY_READY = 28  # player
    SWAP = 29  # player, index: the weapon now in hand
    CHARGE = 30  # a weapon began to charge; player, index: weapon
    WEAPON_LEVEL = 31  # player, index: weapon, amount: its new level
    EVOLVED = 32  # player, index: the new weapon
    BLOCKED = 33  # a guard stopped a projectile; as HIT
    WARNING = 34  # a creature began an attack; index: creature kind, uid, radius: its own, amount: for World.attack
    ATTACK = 35  # a mark landed; index: creature kind, uid, dx dy, radius, amount: for World.attack
    PHASE = 36  # index: creature kind, uid, radius, amount: its index among the kind's phases
    THROES = 37  # a creature that takes time to die began to; index: creature kind, uid, radius, amount: seconds
    DAMAGE = 38  # any harm, after `Run.report_damage`; player, index: creature kind, uid, amount, radius: a Source
    NOVA = 39  # a scaled effect's blast, of which there may be hundreds a second; player, radius, index: its Ailment
    COIN = 40  # a coin was fetched; player, amount
    SET_BONUS = 41  # tags gave a trait; player, index: the trait, in World.powers
    SHOP_MOVE = 42  # player, index: the move, among ShopMoveName
    NEW_SITE = 43  # the arena has been laid out anew
    SHOP_OPENED = 44  # index: the number of the wave before


JOBS = ("build", "upgrade", "repair", "sell")
COSMETIC_EVENTS = (
    "SHOT", "HIT", "EXPLOSION", "ARC", "SPIT", "ALLY_SHOT", "WALL_HIT", "GNAW", "ALLY_HURT",
    "BLOCKED", "WARNING", "ATTACK", "DAMAGE", "NOVA",
)  # fmt: skip


EVENT = record_type(
    kind="i4",  # an EventKind
    player="i4",  # -1 if none
    index="i4",  # -1 if none
    uid="u4",  # of the creature
    x="f4",
    y="f4",
    dx="f4",
    dy="f4",
    radius="f4",
    amount="f4",
)


def pair(records: Records, first: str) -> NDArray[np.float32]:
    """An (n, 2) view of a float field and the one after it: `pair(creatures, "prev_x")`."""
    column = records[first]
    return np.lib.stride_tricks.as_strided(column, (len(column), 2), (column.strides[0], column.itemsize))
