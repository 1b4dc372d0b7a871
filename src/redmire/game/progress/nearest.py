"""The goals that a result screen holds out: near ones, whose rewards suit the mode that was just played."""

from collections.abc import Collection
from typing import NamedTuple

from redmire.content.achievements import Achievement, Measure
from redmire.content.choices import USUAL_DIFFICULTY, Trooper
from redmire.content.powers import Ware
from redmire.content.schema import Content, Mode, Weapon
from redmire.game.progress.goals import Progress
from redmire.game.progress.rewards import Reward, open_danger, rewards_of
from redmire.storage.summary import Summary

GOAL_COUNT = 3
_QUEST_MEASURES = ("quests", "par_medals", "unhurt_medals")
# A goal ranks by the share of it that is done, to which these are added.
_FOR_A_FITTING_REWARD, _FOR_ANOTHER_REWARD, _FOR_MOVING = 0.6, 0.2, 0.15
_FOR_ITS_OWN_MODE, _FOR_ANOTHER_MODE, _FOR_ANOTHER_CHOICE = 0.3, -1.0, -0.3


class Goal(NamedTuple):
    achievement: Achievement | None  # Without one, it is the win that opens the next danger level.
    before: int  # This was its figure before the run.
    figure: int
    target: int
    reward: Reward | None


def nearest_goals(
    content: Content, run: Summary, before: Progress, after: Progress, achieved: Collection[str]
) -> list[Goal]:
    """Of goals that count the same thing, only the nearest is taken.

    The nearest one that opens a trooper or a legendary ware always has a place.
    """
    mode = content.modes.get(run.mode)
    candidates = [
        (wanted, _goal_of(content, wanted, before, after))
        for wanted in content.achievements.values()
        if wanted.id not in achieved and _can_be_tried(content, wanted, after, achieved)
    ]
    by_kind: dict[object, Goal] = {}
    candidates.sort(key=lambda pair: -_appeal(pair[0], pair[1], run, mode))
    for wanted, goal in candidates:
        by_kind.setdefault((wanted.measure, wanted.in_one_run, wanted.largest_set is None), goal)
    goals = [*filter(None, [_next_danger(content, run, mode, before, after)]), *by_kind.values()][:GOAL_COUNT]
    great = next((goal for __, goal in candidates if _is_great(goal.reward)), None)
    return goals if great is None or great in goals else [*goals[: GOAL_COUNT - 1], great]


def _is_great(reward: Reward | None) -> bool:
    return isinstance(reward, Trooper) or (isinstance(reward, Ware) and reward.rarity == "legendary")


def _goal_of(content: Content, wanted: Achievement, before: Progress, after: Progress) -> Goal:
    reward = max(rewards_of(content, wanted.id), key=_is_great, default=None)
    return Goal(wanted, before.figure(wanted.id), after.figure(wanted.id), wanted.goal, reward)


def _next_danger(content: Content, run: Summary, mode: Mode | None, before: Progress, after: Progress) -> Goal | None:
    """It is shown once the squad is halfway there, since nearer goals serve a beginner better."""
    if not (mode and mode.expedition) or run.danger >= len(content.dangers):
        return None
    troopers, target = run.troopers.split(","), len(mode.expedition.waves)
    was, figure = (min(progress.most_waves(each, run.danger) for each in troopers) for progress in (before, after))
    if open_danger(content, after, troopers) != run.danger or 2 * figure < target:
        return None
    return Goal(None, was, figure, target, list(content.dangers.values())[run.danger])


def _can_be_tried(content: Content, wanted: Achievement, progress: Progress, achieved: Collection[str]) -> bool:
    needs = content.troopers.get(wanted.trooper or ""), content.mutators.get(wanted.mutator or "")
    return (
        wanted.hint is None
        and wanted.measure != "found"
        and all(each.unlocked_by is None or each.unlocked_by in achieved for each in needs if each)
        and wanted.danger <= max(progress.dangers_won.values(), default=-1) + 1
    )


def _appeal(wanted: Achievement, goal: Goal, run: Summary, mode: Mode | None) -> float:
    appeal = goal.figure / goal.target + _FOR_MOVING * (goal.figure > goal.before)
    if goal.reward:
        appeal += _FOR_A_FITTING_REWARD if _is_of_use(goal.reward, mode) else _FOR_ANOTHER_REWARD
    if wanted.mode:
        appeal += _FOR_ITS_OWN_MODE if wanted.mode == run.mode else _FOR_ANOTHER_MODE
    elif wanted.quest or wanted.measure in _QUEST_MEASURES:
        appeal += _FOR_ITS_OWN_MODE if run.quest else _FOR_ANOTHER_MODE
    if wanted.players > run.players or (mode and not _is_counted(wanted.measure, mode, run.players)):
        appeal += _FOR_ANOTHER_MODE
    takes_other_choices = (
        wanted.difficulty not in (None, run.difficulty or USUAL_DIFFICULTY)
        or wanted.quest not in (None, run.quest)
        or wanted.trooper not in (None, *run.troopers.split(","))
        or wanted.mutator not in (None, *run.mutators.split(","))
        or (wanted.mutators and not run.mutators)
    )
    return appeal + _FOR_ANOTHER_CHOICE * bool(takes_other_choices)


def _is_counted(measure: Measure, mode: Mode, players: int) -> bool:
    """Return whether a run of this mode can add to the measure at all."""
    counted = {
        "level": mode.perks,
        "weapon_level": mode.weapon_xp > 0,
        "evolutions": mode.weapon_xp > 0 and mode.perks,
        "revivals": players > 1,
        **dict.fromkeys(("accuracy", "troopers", "bosses"), not mode.typing),
    }
    return counted.get(measure, True)


def _is_of_use(reward: Reward, mode: Mode | None) -> bool:
    if mode is None or mode.typing:
        return False
    if isinstance(reward, Ware):
        return mode.expedition is not None
    if isinstance(reward, Weapon):
        return mode.weapon_chance > 0 and not mode.weapons
    return isinstance(reward, Trooper) or mode.expedition is None
