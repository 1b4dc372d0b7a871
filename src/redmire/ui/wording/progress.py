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


class Blurb(NamedTuple):
    icon: str
    name: str
    description: str


def danger_blurb(content: Content, level: int) -> Blurb:
    if 0 < level <= len(content.dangers):
        danger = list(content.dangers.values())[level - 1]
        return Blurb(danger.icon, danger.shown_name, danger.shown_description)
    return Blurb("icons/danger/0", _("Fair Weather") if level == 0 else "", _("No further rules."))


def achievement_blurb(achievement: Achievement, *, is_earned: bool) -> Blurb:
    if achievement.hint and not is_earned:
        return Blurb(SECRET_ICON, UNKNOWN, achievement.shown(achievement.hint))
    return Blurb(achievement.icon, achievement.shown_name, achievement.shown_description)


def kind_name(reward: Reward) -> str:
    if isinstance(reward, Ware):
        return _("New ware")
    if isinstance(reward, Weapon):
        return _("New weapon")
    if isinstance(reward, Trooper):
        return _("New trooper")
    return _("New danger level") if isinstance(reward, Danger) else _("New mutator")
