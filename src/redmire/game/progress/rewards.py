"""What achievements and wins open."""

from collections.abc import Collection, Iterable
from typing import TypeAlias

from redmire.content.choices import Trooper, Twist
from redmire.content.powers import Ware
from redmire.content.schema import Content, Weapon
from redmire.game.progress.goals import Progress

Reward: TypeAlias = Weapon | Trooper | Twist | Ware


def rewards_of(content: Content, achievement: str) -> list[Reward]:
    return [
        *content.rewards(achievement),
        *(ware for ware in content.wares.values() if ware.unlocked_by == achievement),
    ]


def open_wares(content: Content, achieved: Collection[str]) -> tuple[str, ...]:
    return tuple(ware.id for ware in content.wares.values() if ware.unlocked_by is None or ware.unlocked_by in achieved)


def open_danger(content: Content, progress: Progress, troopers: Iterable[str]) -> int:
    """Return the highest danger level that every one of these troopers has opened."""
    lowest_win = min((progress.dangers_won.get(trooper, -1) for trooper in troopers), default=len(content.dangers))
    return min(lowest_win + 1, len(content.dangers))
