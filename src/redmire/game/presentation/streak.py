"""Kills in quick succession, by all players together. It changes nothing in the run, and a seek starts it afresh."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable
from typing import TYPE_CHECKING

from redmire.game.run.session import Session
from redmire.sim.dtypes import Records
from redmire.translation import N_, _

if TYPE_CHECKING:
    from redmire.sim.run import Run

LONGEST_GAP = 80  # ticks between two kills
TITLES = {
    10: N_("On a roll"),
    25: N_("Rampage"),
    50: N_("Carnage"),
    100: N_("Massacre"),
    250: N_("Butchery"),
    500: N_("Reckoning"),
    1000: N_("Red harvest"),
    5000: N_("Cataclysm"),
    25_000: N_("Extinction"),
}
_MILESTONES = tuple(TITLES)


class Streak:
    def __init__(self, session: Session) -> None:
        self.kills = 0
        self.titled_at = 0  # the tick of its last milestone
        self.on_milestone: list[Callable[[], None]] = []
        self._total = self._last_kill = 0
        session.on_start.append(self._reset)
        session.on_jump.append(self._reset)
        session.on_events.append(self._count)

    @property
    def title(self) -> str:
        """It is empty before the first milestone."""
        reached = bisect_right(_MILESTONES, self.kills)
        return _(TITLES[_MILESTONES[reached - 1]]) if reached else ""

    def share_left(self, now: int) -> float:
        """Return the share that is left of the time for the next kill."""
        return 1 - (now - self._last_kill) / LONGEST_GAP

    def _reset(self, run: Run) -> None:
        self.kills, self._total = 0, int(run.world.status["kills"])

    def _count(self, run: Run, events: Records) -> None:
        now, total = run.ticks, int(run.world.status["kills"])
        if self.share_left(now) < 0:
            self.kills = 0
        if total > self._total:
            before = bisect_right(_MILESTONES, self.kills)
            self.kills, self._total, self._last_kill = self.kills + total - self._total, total, now
            if bisect_right(_MILESTONES, self.kills) != before:
                self.titled_at = now
                for listener in self.on_milestone:
                    listener()
