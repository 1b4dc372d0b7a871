"""Which bosses live. It follows the events, since finding them in the world takes a pass over the whole crowd."""

from __future__ import annotations

from itertools import islice
from typing import TYPE_CHECKING

import numpy as np

from redmire.game.session import Session
from redmire.sim.layout import EventKind, Records
from redmire.sim.world import World

if TYPE_CHECKING:
    from redmire.sim.run import Run

MOST_FOLLOWED = 8


class BossWatch:
    def __init__(self, session: Session) -> None:
        self._uids: dict[int, None] = {}  # as an ordered set
        self._is_boss = np.zeros(0, bool)
        session.on_start.append(self._look)
        session.on_jump.append(self._look)
        session.on_events.append(self._hear)

    @property
    def count(self) -> int:
        return len(self._uids)

    def living(self, world: World) -> list[np.void]:
        """The CREATURE records of the first few to have come."""
        places = map(world.index_of, islice(self._uids, MOST_FOLLOWED))
        return [world.creatures[place] for place in places if place is not None]

    def _look(self, run: Run) -> None:
        self._is_boss = np.array([kind.boss for kind in run.world.creature_kinds])
        self._uids = dict.fromkeys(run.world.bosses()["uid"].tolist())

    def _hear(self, run: Run, events: Records) -> None:
        if not len(events):
            return
        kinds = events["kind"]
        self._uids |= dict.fromkeys(events["uid"][kinds == EventKind.BOSS].tolist())
        if self._uids:
            kills = np.flatnonzero(kinds == EventKind.KILL)
            for uid in events["uid"][kills[self._is_boss[events["index"][kills]]]].tolist():
                self._uids.pop(uid, None)
