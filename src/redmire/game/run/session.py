"""Holds the live run, and tells the rest of the game what happens to it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from redmire.console.cvar import Cvar
from redmire.console.errors import ConsoleError
from redmire.game.progress.archive import Stored
from redmire.game.recording.live_run import LiveRun, Purpose
from redmire.game.recording.playback import Playback
from redmire.game.saving.run_keeper import RunKeeper
from redmire.sim.commands import RunCommand, ShopMove
from redmire.sim.dtypes import Records
from redmire.storage.run_info import Flag
from redmire.translation import message_of

if TYPE_CHECKING:
    from redmire.sim.run import Run


class Session:
    """The keeper takes each step of a played run first, and the listeners hear of it afterwards."""

    def __init__(self, keeper: RunKeeper, player_name: Cvar) -> None:
        self._keeper, self._player_name = keeper, player_name
        self.live: LiveRun | None = None
        self._last: LiveRun | None = None  # This is the last run that was not a demo.
        self.stored: Stored | None = None
        self.on_start: list[Callable[[Run], None]] = []
        # These hear when the run moves to another moment, with no events to lead there.
        self.on_jump: list[Callable[[Run], None]] = []
        self.on_events: list[Callable[[Run, Records], None]] = []
        # Each says whether a listener wants an event for all damage.
        self.wants_all_damage: list[Callable[[], bool]] = []
        self.on_end: list[Callable[[Run], None]] = []  # These hear when a played run is over, left or set aside.
        # These hear when a run has been won, lost or given up, and is stored.
        self.on_decided: list[Callable[[LiveRun], object]] = []

    @property
    def latest_live(self) -> LiveRun | None:
        """The live run, or else the last one."""
        return self.live or self._last

    @property
    def latest_run(self) -> Run | None:
        return self.latest_live.track.run if self.latest_live else None

    @property
    def last_run(self) -> Run | None:
        """The live run or the last one, but never a demo."""
        return self._last.track.run if self._last else None

    @property
    def run_on_screen(self) -> Run | None:
        return self.live.track.run if self.live else None

    @property
    def run_in_play(self) -> Run | None:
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
        """Whether the run on screen is a guest's copy or a replay, which mods may draw over but not change."""
        return self.is_guest or self.playback is not None

    @property
    def is_shared(self) -> bool:
        """Whether the run that is being played is online."""
        return self.live is not None and self.live.clock is not None and not self.live.closed

    @property
    def is_ranked(self) -> bool:
        """Whether a run is being played that may enter a score table."""
        return bool(self.run_in_play and self.live and not self.live.info.flags)

    def require_played(self) -> LiveRun:
        if self.live is None or self.run_in_play is None:
            raise ConsoleError("No run is being played; start one with: play survival")
        return self.live

    def begin(self, live: LiveRun) -> None:
        self.live, self.stored = live, None
        if live.purpose is not Purpose.DEMO:
            self._last = live
        if self.run_in_play and live.is_kept:
            self._name_own_seats(live)
            self._keeper.begin(live)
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
            raise ConsoleError(message_of(error)) from error
        if cheat:
            self.flag("cheats")
        return answer

    def flag(self, *flags: Flag) -> None:
        """Note what bars the played run, if there is one, from the score tables."""
        if self.live and self.run_in_play:
            self.live.info.flag(*flags)

    def ask_for_damage_events(self) -> None:
        """Call this before a tick. Blasts and burning make many damage events, so those are made only on demand."""
        if run := self.run_on_screen:
            run.report_damage(wanted=any(wants() for wants in self.wants_all_damage))

    def hand_out_events(self) -> None:
        if live := self.live:
            self._keeper.keep_up()
            events = live.track.take_events()
            for listener in self.on_events:
                listener(live.track.run, events)

    def announce_jump(self) -> None:
        if run := self.run_on_screen:
            self._keeper.rewrite()
            for listener in self.on_jump:
                listener(run)

    def end_if_over(self) -> None:
        if self.run_in_play and self.run_in_play.outcome != "running" and not self.is_guest:
            self.give_up()

    def give_up(self) -> None:
        """End the played run as it stands, and lead on to its results."""
        if (live := self.live) and self.run_in_play:
            self.close()
            for listener in self.on_decided:
                listener(live)

    def close(self) -> None:
        """Finish the played run, if there is one. It stays on screen."""
        if (live := self.live) and self.run_in_play:
            # A guest who leaves may still come back, since the run goes on for the others.
            is_part = _keep_the_win(live) and live.info.guest
            live.closed = True
            if live.is_kept:
                self._name_own_seats(live)
                self.stored = self._keeper.finish(live, as_part=is_part)
            self._announce_end(live)

    @property
    def can_set_aside(self) -> bool:
        return self.live is not None and self.live.can_be_set_aside

    def set_aside(self, *, as_part: bool) -> None:
        """Leave the played run for Continue. It stays on screen. Raises ResourceError, and then it is still played.

        A run that is broken off, and that its player may not come back to, is also stored `as_part`.
        """
        live = self.require_played()
        self._keeper.set_aside(live, as_part=as_part)
        live.closed = True
        self._announce_end(live)

    def leave(self) -> None:
        self.close()
        self.live = None

    def recall(self, live: LiveRun, stored: Stored) -> None:
        """Make a run that has ended the latest one again, for its result screen."""
        self._last, self.stored = live, stored

    def abandon(self) -> None:
        """Let go of the live run without looking at it again."""
        self.live = None
        self._keeper.abandon()

    def _name_own_seats(self, live: LiveRun) -> None:
        if not (live.info.guest or live.info.watched):
            live.info.name_own_seats(self._player_name.text, live.track.run.header.players)

    def _announce_end(self, live: LiveRun) -> None:
        if live.clock:
            live.clock.end()
        for listener in self.on_end:
            listener(live.track.run)


def _keep_the_win(live: LiveRun) -> bool:
    """Retire from a run that has been won and goes on, so that it is not stored as given up. Say if it was one."""
    run = live.track.run
    if run.outcome == "running" and run.rules and run.rules.cannot_be_lost:
        return bool(live.track.apply(ShopMove(0, "retire")))
    return False
