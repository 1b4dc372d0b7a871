"""What is kept of runs: high scores, replays, and the quest progress that follows from them."""

import operator
from collections.abc import Callable, Collection
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from redmire.console.log import Log
from redmire.content.achievements import Achievement
from redmire.content.builtin import builtin_content
from redmire.content.choices import USUAL_DIFFICULTY
from redmire.content.schema import Content, Mode, Unlocks
from redmire.game.figures import table_for
from redmire.game.progress import Medals, Progress
from redmire.game.ranking import PRACTICE, is_fair, is_ranked, merit
from redmire.game.settings import Settings
from redmire.resources.errors import ResourceError
from redmire.storage.profile import Profile, Row, ScoreTable
from redmire.storage.replay import Replay
from redmire.storage.run_store import RunStore
from redmire.storage.save import Standing
from redmire.storage.summary import Summary

MAX_NAME = 24


class Stored(NamedTuple):
    """A finished run, for the result screens."""

    summary: Summary
    table: ScoreTable
    run_id: int | None
    place: int | None  # in its score table, from 1
    unranked_because: str
    first_win: bool
    replay: Path
    best_before: Summary | None  # in its table
    achievements: list[Achievement]  # that it earned
    medals: Medals  # likewise


class Archive:
    def __init__(
        self, home: Path, log: Log, settings: Settings, content: Callable[[], Content], trace: Callable[[str], None]
    ) -> None:
        self._content = content
        self._log = log
        self._settings = settings
        self._trace = trace
        self.replays = home / "replays"
        self.profile = Profile(home / "profile.db", log.error)
        self.runs = RunStore(self.replays, self.profile)
        self.all_unlocked = False
        self._progress: tuple[object, Content, Progress] | None = None

    def progress(self, content: Content) -> Progress:
        revision = self.profile.revision()
        if self._progress is None or self._progress[0] != revision or self._progress[1] is not content:
            self._progress = revision, content, Progress(self.profile.deeds(), content)
        return self._progress[2]

    def achieved(self, content: Content) -> Collection[str]:
        return content.achievements if self.all_unlocked else self.progress(content).achieved

    def unlocks(self, content: Content) -> Unlocks:
        return content.unlocked(
            content.quests if self.all_unlocked else self.profile.quests_won(), self.achieved(content)
        )

    def open_quests(self, content: Content) -> set[str]:
        """The first quest, those won and the one after each. A mod's quest is open unless its chapter says not."""
        won, stock = self.profile.quests_won(), builtin_content().quests
        ids = [quest for quest in content.quests if quest in stock]
        locked = {quest for before, quest in pairwise(ids) if won.isdisjoint((before, quest))}
        for chapter in content.chapters.values():
            own = [
                quest.id for quest in content.quests.values() if quest.chapter == chapter.id and quest.id not in stock
            ]
            needs = zip([chapter.after, *(own if chapter.in_order else [chapter.after] * len(own))], own, strict=False)
            locked |= {quest for before, quest in needs if before and won.isdisjoint((before, quest))}
        return set(content.quests) - (set() if self.all_unlocked else locked)

    def store(self, replay: Replay, standing: Standing, mode: Mode) -> Stored:
        """A replay that cannot be written is reported, and the score is kept all the same."""
        result, name = replay.result, self._settings.player_name.text[:MAX_NAME]
        first_win = mode.quests and result.outcome == "won" and result.quest not in self.profile.quests_won()
        first_win &= standing.origin != "replay"
        content, table = self._content(), table_for(result, replay.rules_version)
        before, best_before = self.progress(content), self.profile.high_scores(table, result.players)[:1]
        ranked = is_ranked(result, mode, standing.unranked_because)
        self.runs.withdraw(standing.token)  # a guest who left this run and came back has stored a part of it
        try:
            self.runs.write_replay(standing.token, replay)
        except ResourceError as error:
            self._log.error(str(error))
        row = Row(
            result,
            name,
            ranked,
            merit(result, mode),
            replay.rules_version,
            standing.token,
            standing.unranked_because == PRACTICE,
            standing.origin,
            is_fair(result, standing.unranked_because),
        )
        run_id, path = self.runs.add_row(row)
        self._trace(f"Saved {path}")
        best = [score.id for score in self.profile.high_scores(table, result.players)]
        place = best.index(run_id) + 1 if run_id in best else None
        after, medal_of = self.progress(content), (result.quest, result.difficulty or USUAL_DIFFICULTY)
        return Stored(
            *(result, table, run_id, place, standing.unranked_because, first_win, path),
            best_before=best_before[0].summary if best_before else None,
            achievements=[
                each for each in content.achievements.values() if each.id in after.achieved - before.achieved
            ],
            medals=Medals(*map(operator.gt, after.medals(*medal_of), before.medals(*medal_of))),
        )
