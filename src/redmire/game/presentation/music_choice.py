"""Which tune belongs to the moment: a boss's, the mode's, the chapter's or the ending's."""

from __future__ import annotations

from typing import TYPE_CHECKING

from redmire.game.recording.live_run import RunRequest
from redmire.game.run.session import Session
from redmire.sim.modes.rules import expedition_of
from redmire.states.ids import State
from redmire.states.machine import Machine

if TYPE_CHECKING:
    from redmire.sim.run import Run

ENDING_THEME = "music/ending"
LINGER_SECONDS = 4.0  # a boss's tune outlasts it, so that the next of its kind or a seek does not restart it


class MusicChoice:
    def __init__(self, machine: Machine[RunRequest], session: Session) -> None:
        self._machine, self._session = machine, session
        self._boss_theme: str | None = None
        self._linger = 0.0
        session.on_start.append(self._start)

    def after(self, seconds: float) -> str | None:
        """Return the theme after that time. None leaves it to the playlist, or outside a run to the menu's."""
        if self._machine.state is State.ENDING:
            return ENDING_THEME
        run = self._session.run_on_screen
        if run is None or self._machine.demo:
            return None
        if (expedition := expedition_of(run.rules)) and expedition.is_at_the_ending:
            return ENDING_THEME
        self._follow_bosses(run, seconds)
        chapter = run.content.chapters.get(run.quest.chapter) if run.quest else None
        return self._boss_theme or run.mode.music or (chapter.music if chapter else None)

    def _follow_bosses(self, run: Run, seconds: float) -> None:
        kinds = (run.world.creature_kinds[boss["kind"]] for boss in run.world.bosses())
        themes = [kind.music for kind in kinds if kind.music]
        self._linger = LINGER_SECONDS if self._boss_theme in themes else self._linger - seconds
        if self._boss_theme is None or self._linger <= 0:
            self._boss_theme, self._linger = next(iter(themes), None), LINGER_SECONDS

    def _start(self, run: Run) -> None:
        self._boss_theme = None
