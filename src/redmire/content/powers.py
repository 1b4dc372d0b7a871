"""Perks, bonuses, wares and traits. All four are powers: stats that hold, and an effect with its trigger.

A new occasion for a trigger is a word in `On`, and a call of `trigger` in the kernel where that occasion happens.
"""

from typing import Annotated, Literal

from msgspec import Meta

from redmire.content.entry import Colour, Entry, Text
from redmire.content.fields import FieldMark, RefersTo
from redmire.content.mechanisms import Effect, Id, Lock, PositiveCount, Scrap, Seconds, Share, Shown, Stats, Weight

MAX_TAGS = 48

When = Literal["always", "still", "running", "wounded", "unhurt", "reloading", "swapped"]
On = Literal[
    "gain", "expiry", "kill", "reload", "hurt", "level", "timer", "ability", "bonus",
    "hit", "critical", "dodge", "coin", "wave", "wave_end",
]  # fmt: skip
Status = Literal["burning", "chilled", "shocked", "poisoned", "bleeding", "elite"]
Per = Literal["nothing", "count", "money", "level", "allies", "near", "missing_health", "max_health", "speed", "tag"]
Rarity = Literal["common", "rare", "legendary"]
TagId = Annotated[Id, RefersTo("tags")]
Tags = Annotated[tuple[TagId, ...], Meta(max_length=8), FieldMark.BITS]


class Tag(Entry, frozen=True, kw_only=True):
    """A family of wares, perks and weapons. Holding several of them gives the traits that name this tag."""

    icon: Shown[Text]  # The default is icons/tag/<id>.
    colour: Shown[Colour] = (1.0, 1.0, 1.0)


class Power(Entry, frozen=True, kw_only=True):
    """`stats` hold `when` a condition does, and may count once `per` so much of something.

    The trigger of `effect` has an occasion (`on`), conditions (`target`, `during`), and a rate (`every`, `chance`,
    `cooldown`).
    """

    icon: Shown[Text]  # The default is icons/<perk, bonus or ware>/<id>.
    duration: Seconds = 0  # With 0, a bonus acts once and any other power lasts for ever.
    stats: Stats = Stats()
    when: When = "always"
    effect: Effect | None = None
    on: On = "gain"
    chance: Share = 1
    cooldown: Annotated[float, Meta(ge=0, le=3600)] = 0.02  # It is also the period of "timer".
    target: Annotated[tuple[Status, ...], FieldMark.BITS] = ()  # What is hit or killed must have all of these.
    during: When = "always"
    every: Annotated[int, Meta(ge=1, le=1_000_000)] = 1
    per: Per = "nothing"
    beyond: Annotated[float, Meta(ge=0, le=1_000_000)] = 0  # Only what `per` has above this is counted.
    step: Annotated[float, Meta(ge=0.01, le=1_000_000)] = 1  # The stats count once for each step of `per`,
    most: Annotated[float, Meta(ge=1, le=1000)] = 1000  # and at most this many times.
    tags: Tags = ()


class Perk(Power, frozen=True, kw_only=True):
    """A power that is picked on gaining a level."""

    stacks: PositiveCount = 1  # It can be picked this often.
    rarity: Rarity = "common"


class Bonus(Power, frozen=True, kw_only=True):
    """A power that the dead drop."""

    colour: Shown[Colour] = (1.0, 1.0, 1.0)
    drop_weight: Weight = 1  # With 0, it never drops.


class Ware(Power, frozen=True, kw_only=True):
    """A power that an expedition's shop sells."""

    price: Scrap  # This is before the rise that each wave brings.
    stacks: PositiveCount = 1  # One player can own this many.
    rarity: Rarity = "common"
    unlocked_by: Lock = None


class Trait(Power, frozen=True, kw_only=True):
    """A power that comes with a trooper, or with holding `count` things that have a `tag`."""

    icon: Shown[Text] = "ui/star"
    tag: TagId | None = None
    count: PositiveCount = 2
