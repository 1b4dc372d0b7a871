"""What the players choose before a run: a trooper, a difficulty and mutators; and the elites that those bring."""

from typing import Annotated

from msgspec import Meta

from redmire.content.entry import Colour, Entry, Text
from redmire.content.mechanisms import (
    Amount,
    Burst,
    Effect,
    Factor,
    Interval,
    Lock,
    Odds,
    PerkId,
    Seconds,
    Share,
    Shown,
    Stats,
    Stream,
    Table,
    TraitId,
    Wave,
    WeaponId,
)

USUAL_DIFFICULTY = "normal"
MAX_MUTATORS = 16  # in one run
MAX_ELITES = 64


class Ability(Table, frozen=True, kw_only=True):
    """What a trooper does on a key. Its parts combine freely."""

    name: Shown[Text]
    description: Shown[Text]
    icon: Shown[Text] = "ui/star"
    sound: Shown[Text] = "sfx/bonus"
    cooldown: Interval
    duration: Seconds = 0  # of `stats` and `dash`
    stats: Stats = Stats()
    dash: Annotated[float, Meta(ge=0, le=1500)] = 0  # a speed
    effect: Effect | None = None
    weapon: WeaponId | None = None  # one shot of it


class Trooper(Entry, frozen=True, kw_only=True):
    """Its description tells of its `stats` and `traits`."""

    sprite: Shown[Text] = "game/trooper"  # the torso's sheet is <sprite>_torso
    icon: Shown[Text]  # default: icons/trooper/<id>
    weapon: WeaponId | None = None
    stats: Stats = Stats()
    ability: Ability | None = None
    unlocked_by: Lock = None
    traits: Annotated[tuple[TraitId, ...], Meta(max_length=8)] = ()
    expedition_traits: Annotated[tuple[TraitId, ...], Meta(max_length=8)] = ()  # These hold only there.
    secret: Shown[bool] = False  # The menus do not show it while it is locked.


class Twist(Entry, frozen=True, kw_only=True):
    """A difficulty or a mutator: what it adds to the mode."""

    icon: Shown[Text]  # default: icons/difficulty/<id> or icons/mutator/<id>
    odds: Odds = Odds()
    stats: Stats = Stats()  # of every player
    waves: Annotated[tuple[Wave, ...], Meta(max_length=100)] = ()  # where the mode has a table of waves
    streams: Annotated[tuple[Stream, ...], Meta(max_length=100)] = ()  # where it has streams
    start_perks: Annotated[tuple[PerkId, ...], Meta(max_length=100)] = ()
    weapons: Annotated[tuple[WeaponId, ...], Meta(max_length=100)] = ()  # only these drop, and the first is in hand
    unlocked_by: Lock = None


class Elite(Entry, frozen=True, kw_only=True):
    """A trait that makes one creature stand out from its kind."""

    colour: Shown[Colour] = (1.0, 0.8, 0.2)
    health: Factor = 2
    speed: Factor = 1
    size: Annotated[float, Meta(ge=0.5, le=2)] = 1
    bite: Factor = 1
    xp: Factor = 3
    armour: Amount = 0
    regeneration: Share = 0  # of its health, a second
    burst: Burst | None = None
