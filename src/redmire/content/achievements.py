"""Achievements: each is a goal for one figure of the stored runs."""

from typing import Annotated, Literal

from msgspec import Meta

from redmire.content.entry import Entry, Text
from redmire.content.expedition import MAX_DANGER
from redmire.content.fields import RefersTo
from redmire.content.mechanisms import Id, PositiveCount, Shown
from redmire.content.powers import TagId

Measure = Literal[
    "runs", "seconds", "score", "kills", "level", "accuracy", "words_per_minute",
    "bosses", "elites", "weapon_level", "evolutions", "revivals",
    "waves", "unhurt_waves", "peaceful_waves", "money", "guns", "gun_tier", "rerolls", "tagged", "sets",
    "quests", "par_medals", "unhurt_medals", "troopers", "days", "sites",
    "found",
]  # fmt: skip


class Achievement(Entry, frozen=True, kw_only=True):
    """Only the runs that match every filter given count. No run counts for the measure "found"."""

    icon: Text = "ui/star"
    measure: Measure
    goal: Annotated[int, Meta(ge=1, le=1_000_000_000)] = 1
    in_one_run: bool = False  # otherwise the runs add up
    mode: Id | None = None
    quest: Annotated[str, Meta(max_length=40)] | None = None
    difficulty: Id | None = None
    mutator: Id | None = None
    mutators: Annotated[int, Meta(ge=0, le=100)] = 0  # at least
    players: Annotated[int, Meta(ge=1, le=4)] = 1  # at least
    won: bool = False
    trooper: Annotated[Id, RefersTo("troopers")] | None = None
    danger: Annotated[int, Meta(ge=0, le=MAX_DANGER)] = 0  # at least
    largest_set: TagId | None = None
    no_guns: bool = False  # No gun was ever mounted.
    died_in_wave: PositiveCount | None = None
    hint: Shown[Text | None] = None  # With one it is a secret, of which only this shows until it is earned.
