"""A siege's tutorial. It holds the first break for as long as the player takes, and ends with the first wave."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from redmire.game.input.key_hints import KeyHints
from redmire.game.run.build_tools import BuildTools
from redmire.game.run.session import Session
from redmire.render.camera import Camera
from redmire.sim.commands import CallWave
from redmire.sim.modes.rules import siege_of
from redmire.sim.tiles import Tile
from redmire.storage.profile import Profile
from redmire.translation import _

if TYPE_CHECKING:
    from redmire.sim.run import Run

_BUILT_IN = "siege"
_WALLS_TO_LAY = 3
_ZOOM_CHANGE = 0.2


@dataclass(eq=False)
class SiegeTutorial:
    session: Session
    build_tools: BuildTools
    camera: Camera
    hints: KeyHints
    profile: Profile
    is_watched: Callable[[], bool]  # by someone who plays by hand, in a window

    def __post_init__(self) -> None:
        self._step: int | None = None
        self._ramparts, self._zoom = 0, 1.0
        self.session.on_start.append(self._start)

    def step(self) -> None:
        run = self.session.run_in_play
        if self._step is None or run is None or (siege := siege_of(run.rules)) is None:
            return
        if siege.number or not self.is_watched():
            self._step = None
            return
        if not siege.held:
            self.session.apply(CallWave(hold=True))
        if self._lessons(run, pad=False)[self._step][1]:
            self._step, self._zoom = self._step + 1, self.camera.zoom

    def lesson(self, *, pad: bool) -> str:
        run = self.session.run_in_play
        if self._step is None or run is None:
            return ""
        lessons = self._lessons(run, pad=pad)
        return f"{self._step + 1}/{len(lessons)}   {lessons[self._step][0]}"

    def _start(self, run: Run) -> None:
        self._step = (
            0
            if siege_of(run.rules) and self.profile.totals().modes_fought.isdisjoint({run.header.mode, _BUILT_IN})
            else None
        )
        self._ramparts = 0 if run.ticks else _ramparts_in(run)  # in a loaded run, those that stand count as laid

    def _lessons(self, run: Run, *, pad: bool) -> list[tuple[str, bool]]:
        """Return each lesson's text, and whether it has been done."""

        def key(commands: str) -> str:
            return self.hints.key(commands, pad=pad)

        tool, allies = run.content.allies.get(self.build_tools.tool(0) or ""), run.world.allies
        armed = any(run.world.ally_kinds[kind].gun for kind in allies["kind"][allies["paid"] > 0])
        guns = [job for job in self.build_tools.jobs if job in run.content.allies and run.content.allies[job].gun]
        gun, place = (
            (run.content.allies[guns[0]].shown_name, self.build_tools.jobs.index(guns[0]) + 1) if guns else ("", 0)
        )
        if pad:
            first = _("The horde comes for your generator. Pick the {gun} below: {previous} and {next} choose").format(
                gun=gun, previous=key("buildprev"), next=key("buildnext")
            )
        else:
            first = _("The horde comes for your generator. Pick the {gun} below: click it, or press {key}").format(
                gun=gun, key=place
            )
        return [
            (first, armed or not guns or bool(tool and tool.gun)),
            (
                _("Arrows show the horde's route. Cover it with the ring, and build with {key}").format(
                    key=key("+attack")
                ),
                armed or not guns,
            ),
            (
                _("Pick Wall and drag a line across the route. Shots and troopers pass over it"),
                _ramparts_in(run) >= self._ramparts + _WALLS_TO_LAY,
            ),
            (
                _("{key} shows more of the field, and from the widest view it brings you close").format(
                    key=key("zoomout")
                )
                if pad
                else _("{closer} brings you closer, and {out} shows more of the field").format(
                    closer=key("zoomin"), out=key("zoomout")
                ),
                abs(self.camera.zoom / self._zoom - 1) > _ZOOM_CHANGE,
            ),
            (
                _("Kills bring scrap, and you can build and repair in a wave too. {key} calls the first one").format(
                    key=key("nextwave")
                ),
                False,
            ),
        ]


def _ramparts_in(run: Run) -> int:
    return int(np.count_nonzero(run.world.tiles["kind"] == Tile.RAMPART))
