"""The trait of the elite that each player aims at."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

import numpy as np

from redmire.game.run.session import Session
from redmire.game.viewport import Viewport
from redmire.render.canvas import Canvas
from redmire.sim.dtypes import Records
from redmire.sim.world import World
from redmire.ui.signs import show_tag
from redmire.ui.space import Space

if TYPE_CHECKING:
    from redmire.sim.run import Run

_NEAR_THE_AIM = 70.0  # world units
_TICKS_BETWEEN_LOOKS = 4
_STRETCH = 4096  # creatures in one look; a larger crowd is gone through in several


class EliteTags:
    def __init__(self, session: Session, viewport: Viewport) -> None:
        self._viewport = viewport
        self._uids: dict[int, int] = {}  # by player
        for moments in (session.on_start, session.on_jump):
            moments.append(lambda _: self._uids.clear())
        session.on_events.append(self._look)

    def tagged(self, world: World) -> list[np.void]:
        places = map(world.index_of, set(self._uids.values()))
        return [world.creatures[place] for place in places if place is not None]

    def draw(self, canvas: Canvas, space: Space, world: World) -> None:
        for creature in self.tagged(world):
            elite = world.elite_kinds[creature["elite"] - 1]
            x, y = self._viewport.on_screen(creature["x"], creature["y"] - 1.5 * creature["radius"])
            red, green, blue = elite.colour
            show_tag(canvas, space, elite.shown_name.upper(), (x, y - 14), 13, (red, green, blue, 1), "display")

    def _look(self, run: Run, events: Records) -> None:
        if run.ticks % _TICKS_BETWEEN_LOOKS:
            return
        world, crowd = run.world, run.world.creatures
        first = run.ticks // _TICKS_BETWEEN_LOOKS % (len(crowd) // _STRETCH + 1) * _STRETCH
        places = np.flatnonzero(crowd["elite"][first : first + _STRETCH]) + first
        if kept := [place for place in map(world.index_of, self._uids.values()) if place is not None]:
            places = np.append(places, kept)
        self._uids.clear()
        for index, player in enumerate(world.players if len(places) else ()):
            distances = np.hypot(crowd["x"][places] - player["aim_x"], crowd["y"][places] - player["aim_y"])
            if (distances.min() if player["alive"] else math.inf) < _NEAR_THE_AIM:
                self._uids[index] = int(crowd["uid"][places[distances.argmin()]])
