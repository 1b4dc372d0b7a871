"""The entries of the content files, and `Content`, which holds them all.

Each table is a dict by id, in the order of its file; the simulation refers to an entry by its position there.
Colours are red, green and blue from 0 to 1. Asset ids have no file ending.
"""

from collections.abc import Collection, Mapping
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, field

from redmire.content.achievements import Achievement
from redmire.content.arenas import Feature
from redmire.content.attacks import MAX_PHASES, Attacks, Guard, Phase
from redmire.content.choices import Elite, Trooper, Twist
from redmire.content.entry import Colour as Colour
from redmire.content.entry import Entry as Entry
from redmire.content.entry import Text
from redmire.content.expedition import BuildPlan, Danger, Expedition, Site
from redmire.content.fields import deciding
from redmire.content.mechanisms import (
    AllyId,
    Amount,
    ArenaId,
    Brood,
    Burst,
    Count,
    Dash,
    Degrees,
    Distance,
    Effect,
    Evolution,
    Factor,
    Id,
    Interval,
    Lock,
    Odds,
    Offspring,
    PerkId,
    PositiveCount,
    Post,
    Scrap,
    Seconds,
    SetPiece,
    Share,
    Shown,
    Siege,
    Speed,
    Spit,
    Stats,
    Stream,
    Surge,
    Table,
    Wave,
    WeaponId,
    Weight,
)
from redmire.content.powers import Bonus, Perk, Power, Tag, Tags, Trait, Ware

MAX_ENTRIES = 384  # This many fit in each table but that of quests.
MAX_ARENA = 24_000
MAX_PLAYERS = 4
BASE_MODE = "survival"  # whose figures a mod's own rules start from

ArenaSide = Annotated[int, Meta(ge=400, le=MAX_ARENA)]
Waves = Annotated[tuple[Wave, ...], Meta(max_length=1000)]
Posts = Annotated[tuple[Post, ...], Meta(max_length=100)]
Health = Annotated[float, Meta(ge=1, le=1e9)]
Look = Literal[
    "bullet", "pellet", "rail", "nail", "flame", "frost", "plasma", "arc", "rocket", "pulse", "saw", "spit",
    "blade", "beam", "arrow", "grenade", "boomerang",
]  # fmt: skip


class CreatureKind(Entry, frozen=True, kw_only=True):
    """A kind of creature. It walks at the nearest player unless `flank`, `orbit` or a speed of 0 say otherwise."""

    species: Shown[Id]
    sprite: Shown[Text]  # default: game/<id>
    radius: Annotated[float, Meta(ge=3, le=120)]
    tint: Shown[Colour | None] = None  # multiplies the sprite
    blood: Shown[Colour] = (0.55, 0.03, 0.03)
    material: Shown[Id | None] = None  # A hit sounds as sfx/hit_<material>. The default is armour or flesh.
    boss: bool = False
    health: Health
    speed: Annotated[float, Meta(ge=0, le=1000)]
    bite: Amount = 0  # damage of each bite
    xp: Annotated[int, Meta(ge=0, le=1_000_000)] = 0
    armour: Amount = 0  # taken off each projectile's damage, though a quarter always gets through
    flank: Annotated[float, Meta(ge=0, le=3)] = 0  # sideways steps for each step forward, while far off
    orbit: Distance = 0  # circles its prey at this distance
    dash: Dash | None = None
    spit: Spit | None = None
    brood: Brood | None = None
    split: Offspring | None = None  # on death
    burst: Burst | None = None  # on death
    flies: bool = False  # over walls and hazards
    guard: Guard | None = None
    attacks: Attacks = ()
    phases: Annotated[tuple[Phase, ...], Meta(max_length=MAX_PHASES)] = ()
    entrance: Annotated[float, Meta(ge=0, le=10)] = 0  # it rises inside the arena, out of reach for this long
    throes: Annotated[float, Meta(ge=0, le=10)] = 0  # it takes this long to die
    music: Shown[Text | None] = None  # while this boss lives


class Weapon(Entry, frozen=True, kw_only=True):
    """A weapon and its projectiles."""

    icon: Shown[Text]  # default: icons/weapon/<id>
    sound: Shown[Text]  # default: sfx/shot_<id>
    look: Shown[Look] = "bullet"
    colour: Shown[Colour] = (1.0, 0.85, 0.5)
    casings: Shown[bool] = False  # whether it ejects them
    drop_weight: Weight = 1  # 0: never drops
    damage: Amount  # of each projectile
    rate: Annotated[float, Meta(ge=0.1, le=60)]  # shots a second
    clip: Annotated[int, Meta(ge=1, le=10_000)]
    reload: Interval
    projectiles: PositiveCount = 1  # in each shot
    fan: Degrees = 0  # over which they are spaced evenly
    spread: Degrees = 1  # the most that a projectile strays to either side, at rest
    recoil: Degrees = 0  # spread added by each shot; it wears off
    speed: Annotated[float, Meta(ge=20, le=6000)] = 1500
    range: Annotated[float, Meta(ge=20, le=4000)] = 1000
    radius: Annotated[float, Meta(ge=0, le=120)] = 2  # of a projectile
    push: Speed = 40  # knock-back
    pierce: Count = 0  # creatures that it passes through
    bounces: Count = 0  # off creatures and the arena's edge
    homing: Annotated[float, Meta(ge=0, le=30)] = 0  # how sharply it turns to the nearest creature
    burn: Amount = 0  # damage a second to what is hit
    chill: Seconds = 0  # slows what is hit
    impact: Effect | None = None  # where a projectile hits
    lobbed: bool = False  # it flies over walls and creatures, and its impact comes at the point aimed at
    pull: Speed = 0  # knock-back towards the shooter
    sweep: Degrees = 0  # melee: it strikes at once what is in this arc and in range, and cuts hostile shots
    beam: bool = False  # it covers its whole range at once
    charge: Seconds = 0  # holding fire charges it, and it goes off when let go or full
    charge_damage: Factor = 4  # of a full charge
    returns: bool = False  # it flies back to the thrower
    orbit: Distance = 0  # it circles the thrower at this distance, until it has flown its range
    evolves: Evolution | None = None
    unlocked_by: Lock = None
    tags: Tags = ()
    poison: Amount = 0
    bleed: Amount = 0
    shock: Seconds = 0
    hidden: Shown[bool] = False  # The menus leave it out, since only effects fire it.
    price: Scrap = 0  # An expedition's shop sells it as a mounted gun, unless this is 0.


class AllyKind(Entry, frozen=True, kw_only=True):
    """A thing on the players' side. What it does is on its owner's behalf, with their perks."""

    sprite: Shown[Text]  # default: allies/<id>
    radius: Annotated[float, Meta(ge=3, le=120)] = 15
    health: Amount = 0  # 0: nothing harms it
    gun: Weapon | None = None  # it never reloads
    follow: Distance = 0  # flies around its owner at this distance
    trigger: Distance = 0  # a creature this near ends it
    lifetime: Seconds = 0  # 0: for ever
    effect: Effect | None = None  # when it ends
    lure: Distance = 0  # creatures go for it, as if it were this much nearer
    vital: bool = False  # the run is lost with it
    cost: Scrap = 0  # to build it, or to upgrade to it
    upgrade: AllyId | None = None


class Arena(Entry, frozen=True, kw_only=True):
    """Solid ground: a map in characters, features that a seed scatters, or the one amid the others."""

    ground: Shown[Id] = "meadow"
    offered: Shown[bool] = True  # in the menu, for the modes that have a choice
    map: Annotated[str, Meta(max_length=100_000)] = ""
    stretch: bool = True  # a map alone is enlarged towards the mode's size
    features: Annotated[tuple[Feature, ...], Meta(max_length=12)] = ()
    seed: Annotated[int, Meta(ge=0, le=1_000_000_000)] | None = None  # default: the run's
    barricade_health: Health = 150
    rampart_health: Health = 400
    barrel_radius: Distance = 150
    barrel_damage: Amount = 220


class Chapter(Entry, frozen=True, kw_only=True):
    """A group of quests, keyed by its number ("1")."""

    ground: Shown[Id]
    music: Shown[Text | None] = None
    in_order: Shown[bool] = False  # of a mod's: each quest opens with the win of the one before
    after: Shown[Text | None] = None  # the quest whose win opens its first


class QuestPrompt(Table, frozen=True, kw_only=True):
    """A hint during a quest. The HUD fills in {move}, {fire} and other keys."""

    at: Seconds
    text: Text
    duration: Seconds = 5


class Quest(Entry, frozen=True, kw_only=True):
    """A timed spawn table, keyed by chapter and number ("1.1")."""

    start_weapon: WeaponId = "pistol"
    unlock_weapon: WeaponId | None = None
    unlock_perk: PerkId | None = None
    weapon_drops: bool = True
    waves: Annotated[tuple[Wave, ...], Meta(min_length=1, max_length=1000)]
    prompts: Shown[tuple[QuestPrompt, ...]] = ()
    terrain: ArenaId | None = None
    allies: Posts = ()
    par: Shown[Seconds] = 0  # default: 20 seconds after its last wave
    steepness: Annotated[float, Meta(ge=0, le=10)] = 1  # how much of a difficulty's odds and waves apply

    @property
    def par_seconds(self) -> float:
        return self.par or max(wave.at + wave.over for wave in self.waves) + 20

    @property
    def chapter(self) -> str:
        """The id of its chapter."""
        return self.id.partition(".")[0]


class Mode(Entry, frozen=True, kw_only=True):
    """A way to play: its field, what comes, how it ends, how it is scored and how it is shown."""

    icon: Shown[Text | None] = None  # in the Play menu; default: the start weapon's
    hud: Shown[Text] = "{time}"  # the line under the score
    view_width: Shown[Annotated[float, Meta(ge=0, le=MAX_ARENA)]] = 0  # the least that the camera shows
    max_players: Annotated[int, Meta(ge=1, le=MAX_PLAYERS)] = MAX_PLAYERS
    quests: bool = False  # each run is of a quest, which gives the waves, the ground and the start weapon
    typing: bool = False  # the one player stands still, and shoots by typing words
    score: Literal["experience", "kills", "points", "time"] = "experience"
    best: Literal["highest", "lowest"] = "highest"
    must_win: bool = False  # for a run to be ranked
    time_limit: Seconds = 0  # lasting this long wins
    kill_goal: Annotated[int, Meta(ge=0, le=1_000_000_000)] = 0  # this many kills win
    waves: Waves = ()  # clearing these wins
    arena: tuple[ArenaSide, ArenaSide] = (1600, 1200)
    ground: Shown[Id] = "meadow"
    start_weapon: WeaponId = "pistol"
    stats: Stats = Stats()  # of every player
    perks: bool = True
    level_xp: Annotated[int, Meta(ge=1, le=1_000_000)] = 200  # experience from level 1 to 2
    level_growth: Annotated[float, Meta(ge=1, le=3)] = 1.3  # each level takes this many times more
    weapon_chance: Share = 0  # of a drop, for each kill
    bonus_chance: Share = 0
    drop_gap: Seconds = 1  # the least time between two drops
    weapons: tuple[WeaponId, ...] = ()  # if given, these drop instead of the unlocked ones
    health_growth: Annotated[float, Meta(ge=0, le=10)] = 0  # share added to new creatures with each minute
    speed_growth: Share = 0  # likewise
    streams: Annotated[tuple[Stream, ...], Meta(max_length=100)] = ()
    set_pieces: Annotated[tuple[SetPiece, ...], Meta(max_length=100)] = ()
    surge: Surge | None = None
    points_per_letter: Annotated[int, Meta(ge=1, le=1_000_000)] = 500  # Typ-o: words grow a letter with these
    terrain: ArenaId | None = None  # default: the open field
    any_arena: bool = False  # the players may choose another
    allies: Posts = ()
    respawn: Seconds = 0  # the dead come back after this long, so only a vital ally can lose the run
    siege: Siege | None = None
    view_height: Shown[Annotated[float, Meta(ge=0, le=MAX_ARENA)]] = 0  # default: by the arena's size
    music: Shown[Text | None] = None  # in place of the playlist
    odds: Odds = Odds()
    start_perks: tuple[PerkId, ...] = ()
    spare_weapon: bool = False  # a second slot
    weapon_xp: Annotated[int, Meta(ge=0, le=1_000_000)] = 0  # from a weapon's level 1 to 2; 0: they have none
    crowd_per_player: Annotated[float, Meta(ge=0, le=2)] = 0  # share of creatures added for each player after the first
    revive: Seconds = 0  # a friend who stands this long by a fallen player brings them back
    expedition: Expedition | None = None
    hurt_gap: Annotated[float, Meta(ge=0, le=5)] = 0  # After a blow, no other can land for this long.

    @property
    def player_limit(self) -> int:
        return 1 if self.typing else self.max_players


class Unlocks(NamedTuple):
    """The ids of the weapons that drop and the perks on offer."""

    weapons: tuple[str, ...]
    perks: tuple[str, ...]


class Content(Table, frozen=True, kw_only=True):
    """Everything that `load_content` read. Quests are in playing order."""

    creatures: dict[str, CreatureKind]
    weapons: dict[str, Weapon]
    perks: dict[str, Perk]
    bonuses: dict[str, Bonus]
    chapters: dict[str, Chapter]
    quests: dict[str, Quest]
    modes: dict[str, Mode]
    allies: dict[str, AllyKind] = field(default_factory=dict)
    arenas: dict[str, Arena] = field(default_factory=dict)
    troopers: dict[str, Trooper] = field(default_factory=dict)
    difficulties: dict[str, Twist] = field(default_factory=dict)
    mutators: dict[str, Twist] = field(default_factory=dict)
    elites: dict[str, Elite] = field(default_factory=dict)
    achievements: dict[str, Achievement] = field(default_factory=dict)
    tags: dict[str, Tag] = field(default_factory=dict)
    wares: dict[str, Ware] = field(default_factory=dict)
    traits: dict[str, Trait] = field(default_factory=dict)
    sites: dict[str, Site] = field(default_factory=dict)
    dangers: dict[str, Danger] = field(default_factory=dict)
    builds: dict[str, BuildPlan] = field(default_factory=dict)

    def table(self, name: str) -> Mapping[str, Entry]:
        entries: Mapping[str, Entry] = getattr(self, name)
        return entries

    def all_weapons(self) -> tuple[Weapon, ...]:
        """The weapons, then each ally's gun; an ally without one has a stand-in that is never fired."""
        weapons = tuple(self.weapons.values())
        return *weapons, *(ally.gun or weapons[0] for ally in self.allies.values())

    def powers(self) -> tuple[Power, ...]:
        """The simulation knows a power by its place in this list."""
        return *self.bonuses.values(), *self.perks.values(), *self.wares.values(), *self.traits.values()

    def plays_like(self, other: "Content") -> bool:
        """Whether the two differ only in how they look and sound, if at all."""
        return self == other or bool(deciding(self) == deciding(other))

    def reward(self, quest: Quest) -> Weapon | Perk | None:
        """What a first win of the quest is shown to give."""
        return self.weapons.get(quest.unlock_weapon or "") or self.perks.get(quest.unlock_perk or "")

    def rewards(self, achievement: str) -> list[Weapon | Trooper | Twist]:
        entries: list[Weapon | Trooper | Twist] = [*self.troopers.values(), *self.weapons.values()]
        return [entry for entry in (*entries, *self.mutators.values()) if entry.unlocked_by == achievement]

    def unlocked(self, won: Collection[str], achieved: Collection[str] = ()) -> Unlocks:
        """What a player has after those quests and achievements. What none unlocks is there from the start."""
        done = [quest for quest in self.quests.values() if quest.id in won]
        weapons = {quest.unlock_weapon for quest in self.quests.values()} - {quest.unlock_weapon for quest in done}
        perks = {quest.unlock_perk for quest in self.quests.values()} - {quest.unlock_perk for quest in done}
        weapons |= {gun.id for gun in self.weapons.values() if gun.unlocked_by and gun.unlocked_by not in achieved}
        return Unlocks(
            tuple(weapon for weapon in self.weapons if weapon not in weapons),
            tuple(perk for perk in self.perks if perk not in perks),
        )
