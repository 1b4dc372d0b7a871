"""Medals, achievements and what they unlock. All of it follows from the profile's rows, and none is stored."""

from collections.abc import Callable
from typing import NamedTuple

from redmire.content.achievements import Achievement
from redmire.content.builtin import builtin_content
from redmire.content.choices import USUAL_DIFFICULTY
from redmire.content.schema import Content
from redmire.storage.profile import Deed
from redmire.storage.summary import Summary

FEWEST_SHOTS = 100  # for an accuracy to count
SHORTEST_TYPING = 60  # seconds, likewise for words a minute


class Medals(NamedTuple):
    won: bool = False
    par: bool = False
    unhurt: bool = False


_FIGURES: dict[str, Callable[[Summary], float]] = {
    "runs": lambda run: run.outcome != "running",
    "accuracy": lambda run: 100 * run.accuracy * (run.shots >= FEWEST_SHOTS and not run.words_per_minute),
    "words_per_minute": lambda run: run.words_per_minute * (run.seconds >= SHORTEST_TYPING),
}


class Progress:
    """A quest counts as won however it was; all else takes a fair run."""

    def __init__(self, deeds: list[Deed], content: Content) -> None:
        self._deeds, self._content = deeds, content
        self._medals = _medals_of(deeds, content)
        self.figures = {entry.id: min(self._figure(entry), entry.goal) for entry in content.achievements.values()}
        self.achieved = {entry.id for entry in content.achievements.values() if self.figures[entry.id] == entry.goal}

    def medals(self, quest: str, difficulty: str = USUAL_DIFFICULTY) -> Medals:
        return self._medals.get((quest, difficulty), Medals())

    def _figure(self, achievement: Achievement) -> int:
        deeds = [deed for deed in self._deeds if _matches(deed.summary, achievement)]
        if achievement.id in (stock := builtin_content()).achievements:  # a mod's quest earns medals, but none of these
            deeds = [deed for deed in deeds if not deed.summary.quest or deed.summary.quest in stock.quests]
        runs = [deed.summary for deed in deeds if deed.fair]
        match achievement.measure:
            case "quests":
                return len({quest for quest, _ in _medals_of(deeds, self._content)})
            case "par_medals":
                return sum(medals.par for medals in _medals_of(deeds, self._content).values())
            case "unhurt_medals":
                return sum(medals.unhurt for medals in _medals_of(deeds, self._content).values())
            case "troopers":
                return len({trooper for run in runs for trooper in run.troopers.split(",") if trooper})
            case "days":
                return len({run.daily for run in runs if run.daily})
        figure = _FIGURES.get(achievement.measure, lambda run: getattr(run, achievement.measure))
        return int(max(map(figure, runs), default=0) if achievement.in_one_run else sum(map(figure, runs)))


def _matches(run: Summary, wanted: Achievement) -> bool:
    mutators = run.mutators.split(",") if run.mutators else []
    return (
        wanted.mode in (None, run.mode)
        and wanted.quest in (None, run.quest)
        and wanted.difficulty in (None, run.difficulty or USUAL_DIFFICULTY)
        and wanted.mutator in (None, *mutators)
        and len(mutators) >= wanted.mutators
        and run.players >= wanted.players
        and (run.outcome == "won" or not wanted.won)
    )


def _medals_of(deeds: list[Deed], content: Content) -> dict[tuple[str, str], Medals]:
    """By quest and difficulty. Mutators would make the further two too cheap."""
    medals: dict[tuple[str, str], Medals] = {}
    for run, fair in deeds:
        if run.outcome == "won" and run.quest in content.quests:
            key, counts = (run.quest, run.difficulty or USUAL_DIFFICULTY), fair and not run.mutators
            before, in_time = medals.get(key, Medals()), run.seconds <= content.quests[run.quest].par_seconds
            medals[key] = Medals(True, before.par or (counts and in_time), before.unhurt or (counts and run.hurt == 0))
    return medals
