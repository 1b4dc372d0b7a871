"""Achievements: each is a goal for one figure of the stored runs."""

from typing import Annotated, Literal

from msgspec import Meta

from redmire.content.entry import Entry, Text
from redmire.content.mechanisms import Id

Measure = Literal[
    "runs", "seconds", "score", "kills", "level", "accuracy", "words_per_minute",
    "bosses", "elites", "weapon_level", "evolutions", "revivals",
    "quests", "par_medals", "unhurt_medals", "troopers", "days",
]  # fmt: skip


class Achievement(Entry, frozen=True, kw_only=True):
    """Only the runs that match every filter given count."""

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
