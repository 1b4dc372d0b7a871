"""How a run compares with a finished one at the same moment."""

from typing import Literal, TypeAlias

import numpy as np

from redmire.content.schema import Mode
from redmire.hub_api.report import RunReport
from redmire.storage.summary import Summary

# A race is for the higher score, for the longer time alive, or for the earlier finish.
Contest: TypeAlias = Literal["score", "endurance", "speed"]


def contest_of(mode: Mode) -> Contest:
    if mode.score != "time":
        return "score"
    return "speed" if mode.best == "lowest" else "endurance"


class Pace:
    """A rival's run. Every gap is positive for a player who is ahead."""

    def __init__(self, report: RunReport, result: Summary) -> None:
        self.result = result
        self._scores = np.array([*report.scores[:-1], result.score], float)
        # Offspring set a quest's progress back, so what counts is the most that was reached.
        self._progress = np.maximum.accumulate([*report.progress[:-1], 1.0])

    def score_gap(self, seconds: float, score: int) -> int:
        return score - round(float(np.interp(seconds, self._moments(len(self._scores)), self._scores)))

    def time_gap(self, seconds: float, progress: float) -> float:
        """Return by how many seconds the player has come this far sooner.

        Both wait for the same waves, so it is 0 for as long as the rival stood at this progress too.
        """
        progress = round(progress, 4)  # A report has this many digits.
        reached, left = (self._moment_of(progress, side) for side in ("left", "right"))
        return min(max(seconds, reached), left) - seconds

    def _moment_of(self, progress: float, side: Literal["left", "right"]) -> float:
        moments, after = self._moments(len(self._progress)), int(np.searchsorted(self._progress, progress, side))
        if after in (0, len(moments)):
            return float(moments[-1 if after else 0])
        around = slice(after - 1, after + 1)
        return float(np.interp(progress, self._progress[around], moments[around]))

    def _moments(self, count: int) -> np.ndarray:
        """A report has a value for each whole second, and then one for the end."""
        return np.append(np.minimum(np.arange(count - 1), self.result.seconds), self.result.seconds)
