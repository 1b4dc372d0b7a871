"""The runs that the tables are made of, and the pilots that play them."""

from collections import deque
from typing import Any

from redmire.content.builtin import WORDS_FILE, builtin_content, read_builtin
from redmire.content.schema import Content
from redmire.game.run.choosing import completed
from redmire.sim.autopilot.player import Autopilot
from redmire.sim.commands import RunCommand
from redmire.sim.header import TICKS_PER_SECOND, RunHeader
from redmire.sim.inputs import Inputs
from redmire.sim.kernels.pilot import REACTION_TICKS
from redmire.sim.modes.choice import content_for
from redmire.sim.result import RunResult
from redmire.sim.run import Run

TIME_LIMIT = 20 * 60  # A run that lasts more seconds than this counts as lost.


class Newcomer(Autopilot):
    """A rough stand-in for a beginner: it moves half a second late, and forgets its buttons a third of the time."""

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self._recent: deque[Inputs] = deque(maxlen=TICKS_PER_SECOND // 2)

    def inputs(self) -> Inputs:
        meant = super().inputs()
        # Between decisions it keeps to what it last meant, and not to what it did late.
        if self._run.ticks % REACTION_TICKS:
            meant["move_x"], meant["move_y"] = self._recent[-1]["move_x"], self._recent[-1]["move_y"]
        self._recent.append(meant)
        inputs = self._recent[-1].copy()
        inputs["move_x"], inputs["move_y"] = self._recent[0]["move_x"], self._recent[0]["move_y"]
        if self._run.ticks // TICKS_PER_SECOND % 3 == 2:
            inputs["buttons"] = 0
        return inputs


class Idler(Autopilot):
    """It fights, and builds nothing."""

    def purchases(self) -> list[RunCommand]:
        return []


def new_run(mode: str, seed: int, content: Content | None = None, **choices: Any) -> Run:
    """Make a run with what the quests before it unlock. Outside the quests, the unlocks are a fresh profile's."""
    content, quest = content or builtin_content(), choices.get("quest")
    order = list(content.quests)
    weapons, perks = content.unlocked(order[: order.index(quest)] if quest else ())
    words = tuple(read_builtin(WORDS_FILE).split()) if content.modes[mode].typing else ()
    header = RunHeader(mode, seed, unlocked_weapons=weapons, unlocked_perks=perks, words=words, **choices)
    header = completed(header, content)
    return Run(header, content_for(header, content))


def play(run: Run, pilot: type[Autopilot] = Autopilot, seconds: float = TIME_LIMIT) -> RunResult:
    pilot(run).play(seconds)
    return run.result()


def seeds_up_to(last: int) -> range:
    return range(1, last + 1)
