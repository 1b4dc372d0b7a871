"""What is kept of runs: high scores, replays, and the quest progress that follows from them."""

import time
from collections.abc import Callable
from itertools import count, pairwise
from pathlib import Path
from typing import NamedTuple

from redmire.console.log import Log
from redmire.content.builtin import builtin_content
from redmire.content.schema import Content, Unlocks
from redmire.game.settings import Settings
from redmire.game.tapes import Recorder, summarise
from redmire.resources.errors import ResourceError
from redmire.sim.records import RULES_VERSION
from redmire.storage.profile import Profile
from redmire.storage.replay import ENDING, ModStamp, Replay, pack_tape, save_replay
from redmire.storage.summary import Summary

MAX_NAME = 24


class Stored(NamedTuple):
    """A finished run, for the result screens."""

    summary: Summary
    run_id: int | None
    place: int | None  # in its score table, from 1
    unranked_because: str
    first_win: bool


class Archive:
    def __init__(self, home: Path, log: Log, settings: Settings, trace: Callable[[str], None]) -> None:
        self._log = log
        self._settings = settings
        self._trace = trace
        self.replays = home / "replays"
        self.profile = Profile(home / "profile.db", log.error)
        self.all_unlocked = False

    def unlocks(self, content: Content) -> Unlocks:
        return content.unlocked(content.quests if self.all_unlocked else self.profile.quests_won())

    def open_quests(self, content: Content) -> set[str]:
        """The first quest, those won and the one after each. A quest that a mod adds is always open."""
        won, stock = self.profile.quests_won(), builtin_content().quests
        ids = [quest for quest in content.quests if quest in stock]
        locked = {quest for before, quest in pairwise(ids) if won.isdisjoint((before, quest))}
        return set(content.quests) - (set() if self.all_unlocked else locked)

    def store(self, recorder: Recorder, mods: list[ModStamp], *, cheated: bool) -> Stored:
        run, summary = recorder.run, summarise(recorder.run)
        modded = bool(mods) or run.content != builtin_content()
        unranked_because = "mods" if modded else "cheats" if cheated else ""
        finished = summary.outcome == ("won" if summary.mode == "quest" else "died")
        first_win = summary.mode == "quest" and finished and summary.quest not in self.profile.quests_won()
        path = self._free_replay_path(summary)
        ranked = finished and summary.score > 0 and not unranked_because
        run_id = self.profile.add_run(summary, self._settings.player_name.text[:MAX_NAME], path.name, ranked=ranked)
        try:
            save_replay(path, Replay(RULES_VERSION, run.content.digest(), mods, summary, pack_tape(recorder.tape())))
            self._trace(f"Saved {path}")
        except ResourceError as error:
            self._log.error(str(error))
        table = [score.id for score in self.profile.high_scores(summary.mode, summary.quest, summary.players)]
        place = table.index(run_id) + 1 if run_id in table else None
        return Stored(summary, run_id, place, unranked_because, first_win)

    def _free_replay_path(self, summary: Summary) -> Path:
        stem = f"{time.strftime('%Y-%m-%d_%H%M%S')}_{summary.mode}"
        taken = {path.name for path in self.replays.glob(f"{stem}*")}
        names = (f"{stem}_{number}{ENDING}" if number > 1 else stem + ENDING for number in count(1))
        return self.replays / next(name for name in names if name not in taken)
