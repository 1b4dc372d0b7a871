"""Medals and achievements. They follow from the profile's rows, and are kept up by adding each new row."""

import functools
import hashlib
from collections.abc import Callable, Iterable
from typing import NamedTuple

import msgspec

from redmire.content.achievements import Achievement
from redmire.content.builtin import builtin_content
from redmire.content.choices import USUAL_DIFFICULTY
from redmire.content.fields import deciding
from redmire.content.schema import Content, Quest
from redmire.storage.rows import RunRow
from redmire.storage.summary import Summary

FEWEST_SHOTS = 100  # An accuracy counts only with this many shots.
SHORTEST_TYPING = 60  # A typing speed counts only after this many seconds.
_COUNTING_VERSION = 3  # Raise it whenever rows are counted differently, so that stored tallies are made again.

_FIGURES: dict[str, Callable[[Summary], float]] = {
    "found": lambda run: 0,
    "runs": lambda run: run.outcome != "running",
    "accuracy": lambda run: 100 * run.accuracy * (run.shots >= FEWEST_SHOTS and not run.words_per_minute),
    "words_per_minute": lambda run: run.words_per_minute * (run.seconds >= SHORTEST_TYPING),
}


class Medals(NamedTuple):
    won: bool = False
    par: bool = False
    unhurt: bool = False


class Progress(msgspec.Struct):
    """What the runs so far have earned. Its first three tables are by achievement."""

    sums: dict[str, float] = {}
    collected: dict[str, set[str]] = {}  # These are for the measures that count different things.
    achieved: set[str] = set()
    quest_medals: dict[str, Medals] = {}
    waves_cleared: dict[str, int] = {}  # This is the most in one expedition, by trooper and danger level.
    dangers_won: dict[str, int] = {}  # This is the highest level that each trooper has won.

    def figure(self, achievement: str) -> int:
        """Return how far the achievement has come, up to its goal."""
        return int(self.sums.get(achievement, 0))

    def medals(self, quest: str, difficulty: str = USUAL_DIFFICULTY) -> Medals:
        return self.quest_medals.get(f"{quest} {difficulty}", Medals())

    def most_waves(self, trooper: str, danger: int) -> int:
        return self.waves_cleared.get(f"{trooper} {danger}", 0)

    def has_won(self, trooper: str, danger: int) -> bool:
        """A win also stands for the levels below it."""
        return self.dangers_won.get(trooper, -1) >= danger


class Goals:
    """The achievements and par times of some content. A quest counts as won however it was; all else must be fair."""

    def __init__(self, content: Content) -> None:
        self.content = content
        pars = {quest.id: quest.par_seconds for quest in content.quests.values()}
        decisive = _COUNTING_VERSION, deciding(content.achievements), pars, list(builtin_content().quests)
        self.key = f"progress {hashlib.sha256(msgspec.json.encode(decisive)).hexdigest()[:16]}"
        self._matching = functools.cache(self._find_matching)

    def add(self, progress: Progress, row: RunRow) -> None:
        """A map's runs earn no achievement, and their medals are counted by `best_medals`."""
        if row.origin == "replay" or row.summary.map:
            return
        run, medals = row.summary, _medals_of(row, self.content.quests.get(row.summary.quest))
        difficulty = run.difficulty or USUAL_DIFFICULTY
        contest = f"{run.quest} {difficulty}"
        if medals.won:
            progress.quest_medals[contest] = Medals(*map(max, medals, progress.medals(run.quest, difficulty)))
        if row.fair and run.waves:
            _add_expedition(progress, run)
        things = {
            "quests": [run.quest] * medals.won,
            "par_medals": [contest] * medals.par,
            "unhurt_medals": [contest] * medals.unhurt,
            "troopers": run.troopers.split(",") * row.fair,
            "days": [run.daily] * row.fair,
            "sites": run.sites.split(",") * row.fair,
        }
        for goal in self._matching(run.mode, run.quest, difficulty, run.mutators, run.players, run.outcome):
            if goal.id in progress.achieved or not _passes_further_filters(goal, run):
                continue
            figure = progress.sums.get(goal.id, 0)
            if goal.measure in things:
                collected = progress.collected.setdefault(goal.id, set())
                collected.update(filter(None, things[goal.measure]))
                figure = len(collected)
            elif row.fair:
                own = _FIGURES[goal.measure](run) if goal.measure in _FIGURES else getattr(run, goal.measure)
                figure = max(figure, own) if goal.in_one_run else figure + own
            progress.sums[goal.id] = max(0, min(figure, goal.goal))
            if figure >= goal.goal:
                progress.achieved.add(goal.id)

    def _find_matching(
        self, mode: str, quest: str, difficulty: str, mutators: str, players: int, outcome: str
    ) -> list[Achievement]:
        """A mod's quest earns medals, but no built-in achievement."""
        stock, chosen = builtin_content(), mutators.split(",") if mutators else []
        return [
            wanted
            for wanted in self.content.achievements.values()
            if wanted.mode in (None, mode)
            and wanted.quest in (None, quest)
            and wanted.difficulty in (None, difficulty)
            and wanted.mutator in (None, *chosen)
            and len(chosen) >= wanted.mutators
            and players >= wanted.players
            and (outcome == "won" or not wanted.won)
            and (not quest or quest in stock.quests or wanted.id not in stock.achievements)
        ]


def best_medals(rows: Iterable[RunRow], quest: Quest, difficulty: str) -> Medals:
    """Return the medals that these runs have earned in a quest."""
    runs = (row for row in rows if row.summary.quest == quest.id)
    earned = [_medals_of(row, quest) for row in runs if (row.summary.difficulty or USUAL_DIFFICULTY) == difficulty]
    return Medals(*map(any, zip(*earned, strict=True)))


def _medals_of(row: RunRow, quest: Quest | None) -> Medals:
    """Return the medals that a run earns.

    With mutators the further two would be too cheap, so they are withheld.
    """
    run = row.summary
    if run.outcome != "won" or quest is None:
        return Medals()
    counts = row.fair and not run.mutators
    return Medals(True, counts and run.seconds <= quest.par_seconds, counts and run.hurt == 0)


def _passes_further_filters(goal: Achievement, run: Summary) -> bool:
    """Check the filters that vary too much from run to run for their answers to be kept."""
    return (
        run.danger >= goal.danger
        and (goal.trooper is None or goal.trooper in run.troopers.split(","))
        and (goal.largest_set is None or goal.largest_set in run.largest_sets.split(","))
        and not (goal.no_guns and run.guns)
        and (goal.died_in_wave is None or (run.outcome, run.waves + 1) == ("died", goal.died_in_wave))
    )


def _add_expedition(progress: Progress, run: Summary) -> None:
    """One that is left after its last wave has been won too."""
    mode = builtin_content().modes.get(run.mode)
    is_won = run.outcome == "won" or bool(mode and mode.expedition and run.waves >= len(mode.expedition.waves))
    for trooper in filter(None, run.troopers.split(",")):
        progress.waves_cleared[f"{trooper} {run.danger}"] = max(progress.most_waves(trooper, run.danger), run.waves)
        if is_won and not progress.has_won(trooper, run.danger):
            progress.dangers_won[trooper] = run.danger
