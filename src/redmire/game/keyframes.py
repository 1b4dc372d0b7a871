"""Snapshots along a run, within a budget of memory: as the run grows, they are spaced further apart."""

import bisect
from operator import attrgetter

from redmire.storage.save import Keyframe

SHORTEST_INTERVAL = 150  # ticks
PLAYED_BUDGET, WATCHED_BUDGET = 48_000_000, 256_000_000  # bytes
_RECENT = 6  # the newest stay at the shortest interval, so that a short rewind is always quick
_TICKS = attrgetter("ticks")


class Keyframes:
    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.size = 0
        self._interval = SHORTEST_INTERVAL
        self._kept: list[Keyframe] = []

    def wants(self, ticks: int) -> bool:
        if not self._kept:
            return True
        interval = SHORTEST_INTERVAL if ticks > self._kept[-1].ticks else self._interval
        return ticks % interval == 0 and self.last_by(ticks).ticks != ticks

    def last_by(self, ticks: int) -> Keyframe:
        """The first one kept is of tick 0, and stays."""
        return self._kept[bisect.bisect_right(self._kept, max(0, ticks), key=_TICKS) - 1]

    def add(self, keyframe: Keyframe) -> None:
        bisect.insort(self._kept, keyframe, key=_TICKS)
        self.size += _size(keyframe)
        if len(self._kept) > _RECENT and self._kept[-_RECENT - 1].ticks % self._interval:
            self.size -= _size(self._kept.pop(-_RECENT - 1))
        while self.size > self.budget and self._interval <= self._kept[-1].ticks:
            self._interval *= 2
            older, recent = self._kept[:-_RECENT], self._kept[-_RECENT:]
            self._keep([each for each in older if each.ticks % self._interval == 0] + recent)

    def cut(self, ticks: int) -> None:
        self._keep([each for each in self._kept if each.ticks <= ticks])

    def _keep(self, keyframes: list[Keyframe]) -> None:
        self._kept, self.size = keyframes, sum(map(_size, keyframes))


def _size(keyframe: Keyframe) -> int:
    return sum(map(len, keyframe.snapshot.values()))
