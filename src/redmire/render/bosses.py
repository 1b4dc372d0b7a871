"""Finds the bosses in every frame without a pass over the whole crowd."""

from __future__ import annotations

import bisect
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from redmire.sim.layout import Records
    from redmire.sim.world import World

MOST_WATCHED = 16


class BossWatch:
    """It looks at each creature once, when it is new, so make another after a jump in time."""

    def __init__(self, world: World) -> None:
        self.world = world
        self._is_boss = np.array([kind.boss for kind in world.creature_kinds])
        self._newest = -1
        self._uids: list[int] = []

    def bosses(self) -> Records:
        """The oldest that live."""
        creatures = self.world.creatures
        if len(creatures) and creatures["uid"][-1] > self._newest:
            new = creatures[bisect.bisect_right(creatures["uid"], self._newest) :]
            self._uids += new["uid"][self._is_boss.take(new["kind"])].tolist()
            self._newest = int(new["uid"][-1])
        if not self._uids:
            return creatures[:0]
        watched = {uid: at for uid in self._uids[:MOST_WATCHED] if (at := self.world.index_of(uid)) is not None}
        self._uids[:MOST_WATCHED] = watched
        return creatures.take(np.array(list(watched.values()), np.intp))
