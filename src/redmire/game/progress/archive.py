"""What is kept of runs: high scores, replays, and the quest progress that follows from them."""

import operator
from collections.abc import Callable, Collection, Iterable
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from redmire.console.log import Log
from redmire.content.achievements import Achievement
from redmire.content.builtin import builtin_content
from redmire.content.choices import USUAL_DIFFICULTY
from redmire.content.schema import Content, Quest, Unlocks
from redmire.game.progress.goals import Goals, Medals, Progress, best_medals
from redmire.game.progress.nearest import Goal, nearest_goals
from redmire.game.progress.rewards import open_danger, open_wares
from redmire.game.settings import Settings
from redmire.ranking import Ranking, ranking
from redmire.storage.map_key import OWN, MapKey
from redmire.storage.profile import Profile
from redmire.storage.replay import Replay
from redmire.storage.rows import RunRow, ScoreTable, table_for
from redmire.storage.run_info import MAX_NAME
from redmire.storage.run_store import RunStore
from redmire.storage.summary import Summary


class Stored(NamedTuple):
    """A finished run, for the result screens."""

    summary: Summary
    table: ScoreTable
    row_id: int | None
    place: int | None  # This is its place in its score table, counted from 1.
    ranking: Ranking
    first_win: bool
    replay: Path
    best_before: Summary | None  # This was the best run in its table until now.
    achievements: list[Achievement]  # The run earned these achievements and medals.
    medals: Medals
    danger_opened_for: list[str]  # It opened the next danger level for these troopers.
    goals: list[Goal]
    failure: str  # It says why the run is not on disk yet, if it is not.


class Archive:
    def __init__(
        self, home: Path, log: Log, settings: Settings, content: Callable[[], Content], trace: Callable[[str], None]
    ) -> None:
        self._content = content
        self._settings = settings
        self._trace = trace
        self.replays = home / "replays"
        self.profile = Profile(home / "profile.db", log.error)
        self.runs = RunStore(self.replays, self.profile)
        self.all_unlocked = False
        # These hear a whole, ranked run's id and replay once it is on disk, and before its journal goes.
        self.on_ranked: list[Callable[[str, Path], None]] = []
        self._goals: Goals | None = None

    def progress(self, content: Content) -> Progress:
        if self._goals is None or self._goals.content is not content:
            self._goals = Goals(content)
        return self.profile.tally(self._goals.key, Progress, self._goals.add)

    def earned(self, content: Content) -> set[str]:
        """Return the achievements that runs have earned, and the secrets that were found outside runs."""
        return self.progress(content).achieved | (self.profile.secrets() & content.achievements.keys())

    def achieved(self, content: Content) -> Collection[str]:
        """Return the achievements whose rewards are open, which a cheat may widen."""
        return content.achievements if self.all_unlocked else self.earned(self._content())

    def open_wares(self, content: Content) -> tuple[str, ...]:
        return open_wares(content, self.achieved(content))

    def open_danger(self, content: Content, troopers: Iterable[str]) -> int:
        progress = self.progress(self._content())
        return len(content.dangers) if self.all_unlocked else open_danger(content, progress, troopers)

    def won(self, map_key: str = "") -> set[str]:
        """Return the quests that are won. On a map, those are the built-in ones and its levels, in any version."""
        totals = self.profile.totals()
        if not map_key:
            return totals.quests_won
        levels = totals.map_wins.get(MapKey.of(map_key).family, set())
        return levels | (totals.quests_won & builtin_content().quests.keys())

    def medals(self, quest: Quest | None, table: ScoreTable) -> Medals:
        """Return a quest's medals at the table's difficulty, and on its version of a map."""
        difficulty = table.difficulty or USUAL_DIFFICULTY
        if table.map and quest:
            return best_medals(self.profile.wins_on(table.map), quest, difficulty)
        return Medals() if table.map else self.progress(self._content()).medals(table.quest, difficulty)

    def unlocks(self, content: Content, map_key: str = "") -> Unlocks:
        return content.unlocked(content.quests if self.all_unlocked else self.won(map_key), self.achieved(content))

    def open_quests(self, content: Content, map_key: str = "") -> set[str]:
        """Return the first quest, those won and the one after each.

        A mod's or map's quest is open unless its chapter says not. An author may play all of their own map's.
        """
        won, stock = self.won(map_key), builtin_content().quests
        ids = [quest for quest in content.quests if quest in stock]
        locked = {quest for before, quest in pairwise(ids) if won.isdisjoint((before, quest))}
        for chapter in content.chapters.values():
            own = [
                quest.id for quest in content.quests.values() if quest.chapter == chapter.id and quest.id not in stock
            ]
            needs = zip([chapter.after, *(own if chapter.in_order else [chapter.after] * len(own))], own, strict=False)
            locked |= {quest for before, quest in needs if before and won.isdisjoint((before, quest))}
        is_all_open = self.all_unlocked or MapKey.of(map_key).origin == OWN
        return set(content.quests) - (set() if is_all_open else locked)

    def store(self, replay: Replay, *, part: bool) -> Stored:
        """Give a run its row and its replay. Raises ResourceError only if the replay does not hold together."""
        result, info, verdict = replay.result, replay.info, ranking(replay)
        assert info
        content, table = self._content(), table_for(result, replay.rules_version)
        quest = replay.read_tape().content.quests.get(result.quest) if result.map else None
        won_before, before, medals_before = self.won(result.map), self.progress(content), self.medals(quest, table)
        best_before = self.profile.high_scores(table, result.players)[:1]
        row = RunRow(
            summary=result,
            name=self._settings.player_name.text[:MAX_NAME],
            ranked=bool(verdict.ranked),
            merit=verdict.merit,
            rules_version=replay.rules_version,
            run_id=info.id,
            practice="practice" in verdict.reasons,
            origin="replay" if info.watched else info.origin,
            fair=verdict.fair,
            part=part,
        )
        receipt = self.runs.store(row, replay)
        if not receipt.failure:
            self._trace(f"Saved {receipt.replay}")
            for listener in self.on_ranked if row.ranked and not part else ():
                listener(info.id, receipt.replay)
        best = [score.id for score in self.profile.high_scores(table, result.players)]
        after = self.progress(content)
        earned = after.achieved - before.achieved
        return Stored(
            summary=result,
            table=table,
            row_id=receipt.row_id,
            place=best.index(receipt.row_id) + 1 if receipt.row_id in best and row.ranked else None,
            ranking=verdict,
            first_win=result.quest in self.won(result.map) - won_before,
            replay=receipt.replay,
            best_before=best_before[0].summary if best_before else None,
            achievements=[each for each in content.achievements.values() if each.id in earned],
            medals=Medals(*map(operator.gt, self.medals(quest, table), medals_before)),
            danger_opened_for=[
                trooper
                for trooper in dict.fromkeys(result.troopers.split(","))
                if open_danger(content, after, [trooper]) > open_danger(content, before, [trooper])
            ],
            goals=[] if result.map else nearest_goals(content, result, before, after, self.earned(content)),
            failure=receipt.failure,
        )
