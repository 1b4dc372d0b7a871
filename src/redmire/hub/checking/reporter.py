"""Writes a run's report while the run is simulated."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from redmire.game.presentation.builds import guns_of, mounts_of
from redmire.hub_api.report import HIGHLIGHT_SECONDS, KILL_CELL, REPORT_VERSION, FinalBuild, RunReport, SiteMap
from redmire.sim.dtypes import Records
from redmire.sim.header import TICKS_PER_SECOND
from redmire.storage.tape import Landmark

if TYPE_CHECKING:
    from redmire.sim.run import Run

NOTE_TICKS = TICKS_PER_SECOND // 2


class Reporter:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._scores: list[int] = []
        self._kills: list[int] = []
        self._progress: list[float] = []
        self._sites: list[SiteMap] = []
        self._enter_site()
        self._note_figures()

    def note(self, kills: Records) -> None:
        """Call this every NOTE_TICKS and at the end, with the KILL events since the last call."""
        run, heat = self._run, self._heat
        if len(kills):
            rows = np.clip(kills["y"] // KILL_CELL, 0, heat.shape[0] - 1).astype(np.intp)
            columns = np.clip(kills["x"] // KILL_CELL, 0, heat.shape[1] - 1).astype(np.intp)
            np.add.at(heat, (rows, columns), 1)
        if run.site != self._site:
            self._leave_site()
            self._enter_site()
        paths, players = self._sites[-1].paths, run.world.players
        paths += ([] for __ in range(len(players) - len(paths)))
        for path, x, y in zip(paths, players["x"].tolist(), players["y"].tolist(), strict=True):
            path.append((round(x), round(y)))
        if run.ticks % TICKS_PER_SECOND == 0:
            self._note_figures()

    def finish(self, landmarks: list[Landmark]) -> RunReport:
        self._leave_site()
        self._note_figures()
        kills = np.array(self._kills)
        gains = kills[HIGHLIGHT_SECONDS:-1] - kills[: -HIGHLIGHT_SECONDS - 1]
        return RunReport(
            format=REPORT_VERSION,
            scores=self._scores,
            kills=self._kills,
            progress=self._progress,
            builds=[self._build(player) for player in range(self._run.header.players)],
            sites=self._sites,
            landmarks=landmarks,
            highlight=int(gains.argmax()) if len(gains) else 0,
        )

    def _note_figures(self) -> None:
        self._scores.append(self._run.score)
        self._kills.append(int(self._run.world.status["kills"]))
        self._progress.append(round(self._run.progress, 4))

    def _enter_site(self) -> None:
        run, world = self._run, self._run.world
        tiles = ["".join(map(str, row)) for row in world.tiles["kind"].tolist()] if run.mode.terrain else []
        site = SiteMap(run.mode.terrain or "", run.mode.ground, int(world.width), int(world.height), tiles)
        self._site, self._heat = run.site, np.zeros((-(-site.height // KILL_CELL), -(-site.width // KILL_CELL)), int)
        self._sites.append(site)

    def _leave_site(self) -> None:
        cells = np.argwhere(self._heat).tolist()
        self._sites[-1].kills = [(column, row, int(self._heat[row, column])) for row, column in cells]

    def _build(self, player: int) -> FinalBuild:
        run = self._run
        return FinalBuild(
            trooper=run.header.troopers[player] if run.header.troopers else "",
            guns=[(gun.kind.id, gun.level) for gun in guns_of(run, player)],
            mounts=[(mount.kind.id, mount.tier) for mount in mounts_of(run, player)],
            perks=run.world.perk_counts(player),
            wares=run.world.ware_counts(player),
        )
