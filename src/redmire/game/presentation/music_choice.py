"""Which tune belongs to the moment: a boss's, the mode's, the chapter's or the ending's. Also which stinger."""

from __future__ import annotations

from typing import TYPE_CHECKING

from redmire.game.recording.live_run import RunRequest
from redmire.game.run.session import Session
from redmire.platform.music_score import Stinger
from redmire.sim.dtypes import EventKind, Records
from redmire.sim.header import TICKS_PER_SECOND
from redmire.sim.modes.rules import expedition_of
from redmire.states.ids import State
from redmire.states.machine import Machine

if TYPE_CHECKING:
    from redmire.sim.run import Run

ENDING_THEME = "music/ending"
LINGER_SECONDS = 4.0  # a boss's tune outlasts it, so that the next of its kind or a seek does not restart it
# The later of these goes first when both happen at once.
STINGERS = {
    EventKind.LEVEL_UP: Stinger("music/stingers/level", dip=0.55, seconds=1.0),
    EventKind.BOSS: Stinger("music/stingers/boss", dip=0.3, seconds=1.6),
}
STINGER_GAP = 20 * TICKS_PER_SECOND  # One is not played again any sooner.
WIN_STINGER = Stinger("music/stingers/win", dip=0.0, seconds=5.5, in_key=False)  # It keeps the results' fanfare's key.


class MusicChoice:
    def __init__(self, machine: Machine[RunRequest], session: Session) -> None:
        self._machine, self._session = machine, session
        self._boss_theme: str | None = None
        self._linger = 0.0
        self._stinger: Stinger | None = None
        self._stung_at: dict[Stinger, int] = {}
        self._is_won = False
        session.on_start.append(self._start)
        session.on_events.append(self._hear)

    def take_stinger(self) -> Stinger | None:
        """Return the stinger that has become due since the last call."""
        stinger, self._stinger = self._stinger, None
        return stinger

    def after(self, seconds: float) -> str | None:
        """Return the theme after that time. None leaves it to the playlist, or outside a run to the menu's."""
        if self._machine.state is State.ENDING:
            return ENDING_THEME
        run = self._session.run_on_screen
        if run is None or self._machine.demo:
            return None
        if (expedition := expedition_of(run.rules)) and expedition.is_at_the_ending:
            return ENDING_THEME
        if run.outcome == "won" and not self._is_won:
            self._stinger = WIN_STINGER
        self._is_won = run.outcome == "won"
        if not self._is_won:  # A change of tune would cut the win's stinger short.
            self._follow_bosses(run, seconds)
        chapter = run.content.chapters.get(run.quest.chapter) if run.quest else None
        return self._boss_theme or run.mode.music or (chapter.music if chapter else None)

    def _follow_bosses(self, run: Run, seconds: float) -> None:
        kinds = (run.world.creature_kinds[boss["kind"]] for boss in run.world.bosses())
        themes = [kind.music for kind in kinds if kind.music]
        self._linger = LINGER_SECONDS if self._boss_theme in themes else self._linger - seconds
        if self._boss_theme is None or self._linger <= 0:
            self._boss_theme, self._linger = next(iter(themes), None), LINGER_SECONDS

    def _hear(self, run: Run, events: Records) -> None:
        for kind, stinger in STINGERS.items():
            has_rested = not 0 <= run.ticks - self._stung_at.get(stinger, -STINGER_GAP) < STINGER_GAP
            if has_rested and (events["kind"] == kind.value).any():
                self._stinger, self._stung_at[stinger] = stinger, run.ticks

    def _start(self, run: Run) -> None:
        self._boss_theme = None
        self._stung_at.clear()
