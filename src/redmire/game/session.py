"""Holds the live run, and tells the rest of the game what happens to it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from redmire.console.errors import ConsoleError
from redmire.game.archive import Archive, Stored
from redmire.game.live_run import LiveRun, Purpose
from redmire.game.playback import Playback
from redmire.game.ranking import CHEATS, SLOWED
from redmire.sim.layout import Records
from redmire.sim.records import RunCommand

if TYPE_CHECKING:
    from redmire.sim.run import Run


class Session:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self.live: LiveRun | None = None
        self._last: LiveRun | None = None  # that was no demo
        self.stored: Stored | None = None
        self.on_start: list[Callable[[Run], None]] = []
        self.on_jump: list[Callable[[Run], None]] = []  # it stands at another moment, with no events to lead there
        self.on_events: list[Callable[[Run, Records], None]] = []
        self.wants_all_damage: list[Callable[[], bool]] = []  # of its listeners, as events
        self.before_end: list[Callable[[], None]] = []
        self.on_end: list[Callable[[Run], None]] = []  # of a played run: over, left or set aside
        self.on_decided: list[Callable[[LiveRun], object]] = []  # won, lost or given up, and stored

    @property
    def latest(self) -> LiveRun | None:
        """The live run, or else the last one."""
        return self.live or self._last

    @property
    def run(self) -> Run | None:
        return self.latest.track.run if self.latest else None

    @property
    def shown(self) -> Run | None:
        """The run that is on screen."""
        return self.live.track.run if self.live else None

    @property
    def played(self) -> Run | None:
        """The run that the players can still change: not over, no replay and no demo."""
        live = self.live
        return live.track.run if live and not live.closed and live.purpose in (Purpose.PLAY, Purpose.MOD) else None

    @property
    def playback(self) -> Playback | None:
        return self.live.playback if self.live else None

    @property
    def is_guest(self) -> bool:
        """Whether the run on screen is a copy of another machine's."""
        return self.live is not None and self.live.relay is not None

    @property
    def is_anothers(self) -> bool:
        """Whether it is that or a replay, which mods here may draw over but not change."""
        return self.is_guest or self.playback is not None

    @property
    def is_shared(self) -> bool:
        """Whether the run that is being played is online."""
        return self.live is not None and self.live.clock is not None and not self.live.closed

    @property
    def is_ranked(self) -> bool:
        """Whether a run is being played that may enter a score table."""
        return bool(self.played and self.live and not self.live.standing.unranked_because)

    def require_played(self) -> LiveRun:
        if self.live is None or self.played is None:
            raise ConsoleError("No run is being played; start one with: play survival")
        return self.live

    def begin(self, live: LiveRun) -> None:
        self.live, self.stored = live, None
        if live.purpose is not Purpose.DEMO:
            self._last = live
        for listener in self.on_start:
            listener(live.track.run)
        if not live.is_new:
            self.announce_jump()

    def apply(self, command: RunCommand, *, cheat: bool = False) -> int:
        """Change the played run. Raises ConsoleError if there is none, or if it refuses the command."""
        live = self.require_played()
        try:
            answer = live.relay(command) if live.relay else live.track.apply(command)
        except ValueError as error:
            raise ConsoleError(str(error)) from error
        if cheat:
            self.note_cheat()
        return answer

    def note_cheat(self) -> None:
        self.unrank(CHEATS)

    def unrank(self, reason: str) -> None:
        """The first reason stands, unless it is only a slower game."""
        if self.live and self.played and self.live.standing.unranked_because in ("", SLOWED):
            self.live.standing.unranked_because = reason

    def ask_for_damage_events(self) -> None:
        """Before a tick. Those of blasts and burning are many, so they are made only while someone wants them."""
        if run := self.shown:
            run.report_damage(wanted=any(wants() for wants in self.wants_all_damage))

    def hand_out_events(self) -> None:
        if live := self.live:
            events = live.track.take_events()
            for listener in self.on_events:
                listener(live.track.run, events)

    def announce_jump(self) -> None:
        if run := self.shown:
            for listener in self.on_jump:
                listener(run)

    def end_if_over(self) -> None:
        if self.played and self.played.outcome != "running" and not self.is_guest:
            self.give_up()

    def give_up(self) -> None:
        """End the played run as it stands, and lead on to its results."""
        if (live := self.live) and self.played:
            self.close()
            for listener in self.on_decided:
                listener(live)

    def close(self, *, store: bool = True) -> None:
        """End the played run, if there is one. It stays on screen."""
        live, run = self.live, self.played
        if live is None or run is None:
            return
        for before in self.before_end:
            before()
        live.closed = True
        if store:
            self.stored = self._archive.store(live.replay(), live.standing, run.mode)
        for listener in self.on_end:
            listener(run)

    def leave(self) -> None:
        self.close()
        self.live = None
