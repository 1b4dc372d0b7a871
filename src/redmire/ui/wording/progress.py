"""How danger levels, secrets and rewards are shown."""

from typing import NamedTuple

from redmire.content.achievements import Achievement
from redmire.content.choices import Trooper
from redmire.content.expedition import Danger
from redmire.content.powers import Ware
from redmire.content.schema import Content, Weapon
from redmire.game.progress.rewards import Reward
from redmire.translation import _

SECRET_ICON, UNKNOWN = "icons/achievement/secret", "???"


class Face(NamedTuple):
    icon: str
    name: str
    description: str


def danger_face(content: Content, level: int) -> Face:
    if 0 < level <= len(content.dangers):
        danger = list(content.dangers.values())[level - 1]
        return Face(danger.icon, danger.name, danger.description)
    return Face("icons/danger/0", _("Fair Weather") if level == 0 else "", _("No further rules."))


def achievement_face(achievement: Achievement, *, is_earned: bool) -> Face:
    if achievement.hint and not is_earned:
        return Face(SECRET_ICON, UNKNOWN, achievement.hint)
    return Face(achievement.icon, achievement.name, achievement.description)


def kind_name(reward: Reward) -> str:
    if isinstance(reward, Ware):
        return _("New ware")
    if isinstance(reward, Weapon):
        return _("New weapon")
    if isinstance(reward, Trooper):
        return _("New trooper")
    return _("New danger level") if isinstance(reward, Danger) else _("New mutator")
