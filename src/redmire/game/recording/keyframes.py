"""Snapshots along a run, within a budget of memory.

A replay may be sought anywhere, so its keyframes are thinned evenly. A played run is mostly rewound a little, so
its older ones go first.
"""

import bisect
from operator import attrgetter

from redmire.storage.save import Keyframe

SHORTEST_INTERVAL = 150  # ticks
PLAYED_BUDGET, WATCHED_BUDGET = 130_000_000, 256_000_000  # bytes
_TICKS = attrgetter("ticks")


class Keyframes:
    def __init__(self, budget: int, *, played: bool = False) -> None:
        self.budget, self.played = budget, played
        self.size = 0
        self._interval = SHORTEST_INTERVAL
        self._kept: list[Keyframe] = []

    def wants(self, ticks: int) -> bool:
        if not self._kept:
            return True
        interval = SHORTEST_INTERVAL if self.played else self._interval
        return ticks % interval == 0 and self.last_by(ticks).ticks != ticks

    def last_by(self, ticks: int) -> Keyframe:
        """Return the first one kept is of tick 0, and stays."""
        return self._kept[bisect.bisect_right(self._kept, max(0, ticks), key=_TICKS) - 1]

    def add(self, keyframe: Keyframe) -> None:
        bisect.insort(self._kept, keyframe, key=_TICKS)
        self.size += _size(keyframe)
        while self.size > self.budget and len(self._kept) > 2:
            if self.played:
                self.size -= _size(self._kept.pop(min(range(1, len(self._kept) - 1), key=self._missed)))
            else:
                self._interval *= 2
                self._keep([each for each in self._kept if each.ticks % self._interval == 0])

    def cut(self, ticks: int) -> None:
        self._keep([each for each in self._kept if each.ticks <= ticks])

    def _missed(self, place: int) -> float:
        """Return the gap that dropping it would leave, for its age."""
        before, after, now = (self._kept[index].ticks for index in (place - 1, place + 1, -1))
        return (after - before) / (now - after + SHORTEST_INTERVAL)

    def _keep(self, keyframes: list[Keyframe]) -> None:
        self._kept, self.size = keyframes, sum(map(_size, keyframes))


def _size(keyframe: Keyframe) -> int:
    return sum(map(len, keyframe.snapshot.values()))
