"""The one owner of time: whether the world runs, how many ticks are due, and which source gives them."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from redmire.game.input.controls import Controls
from redmire.game.recording.live_run import LiveRun, Purpose, RunRequest, SharedClock
from redmire.game.run.bot_build import BotBuild
from redmire.game.run.build_tools import BuildTools
from redmire.game.run.session import Session
from redmire.game.run.tick_sources import Bot, LocalPlayers, TickSource
from redmire.game.settings import Settings
from redmire.sim.commands import SetFriendlyFire
from redmire.sim.dtypes import EventKind, Records
from redmire.sim.rout import split_off_rout
from redmire.states.ids import RUN_STATES, State
from redmire.states.machine import Machine

if TYPE_CHECKING:
    from redmire.sim.run import Run

_BIG_RADIUS, _RADIUS_A_STEP = 24.0, 7.0  # The death of a creature this large stops the world for a moment.
_STOPPED_SPEED, _LEAST_STEPS_BETWEEN_STOPS = 0.1, 45


class Ticker:
    def __init__(
        self,
        machine: Machine[RunRequest],
        session: Session,
        settings: Settings,
        controls: Controls,
        build_tools: BuildTools,
        bot_build: BotBuild,
        console_is_open: Callable[[], bool],
        is_watched: Callable[[], bool],  # It says whether someone is playing by hand, in a window.
        shop_is_due: Callable[[], bool],
    ) -> None:
        self._bot_build = bot_build
        self._machine, self._session, self._settings, self._controls = machine, session, settings, controls
        self._build_tools, self._console_is_open = build_tools, console_is_open
        self._is_watched, self._shop_is_due = is_watched, shop_is_due
        self._credit, self._stop_left = 0.0, 0
        self._bot: Bot | None = None
        self._friendly_fire = False
        # These are called in each 1/60 s that passes in a run or on a mod's screen.
        self.on_step: list[Callable[[], None]] = []
        self.on_single_tick: list[Callable[[], None]] = []
        for moments in (session.on_start, session.on_jump):
            moments.append(lambda _: self._reset())
        session.on_events.append(self._stop_for_big_kills)

    @property
    def running(self) -> bool:
        """Whether time passes in the world on screen."""
        machine, playback = self._machine, self._session.playback
        if clock := self._shared_clock:
            return not clock.paused
        if self._console_is_open() or machine.paused or (playback and playback.held):
            return False
        if machine.state is State.MOD_RUNNING:
            return not machine.is_leaving
        if machine.state is State.SHOP or self._shop_is_due():
            return False
        return machine.state in RUN_STATES and machine.pending != State.PAUSE

    @property
    def frozen(self) -> bool:
        """Whether the picture stands still. After a run has ended its smoke may still clear."""
        live = self._session.live
        return live is not None and not live.closed and not self.running

    @property
    def takes_input(self) -> bool:
        """Whether what the players do now reaches a run."""
        if self._shared_clock:
            in_the_fight = self._machine.state in (RUN_STATES | {State.PERK_SELECTION}) - {State.SHOP}
            return (
                in_the_fight and self.running and self._machine.pending != State.PAUSE and not self._console_is_open()
            )
        return self.running and self._session.run_in_play is not None and self._machine.state in RUN_STATES

    @property
    def speed(self) -> float:
        """The number of ticks that pass in each step."""
        if clock := self._shared_clock:
            return clock.speed
        playback = self._session.playback
        pace = playback.speed if playback else self._settings.game_speed.value if self._session.run_in_play else 1
        return self._settings.timescale.value * pace * (self._stop_left <= 0 or _STOPPED_SPEED)

    def blend(self, part_of_step: float) -> float:
        """Return how far to draw things from their last position to their current one."""
        if clock := self._shared_clock:
            return min(1.0, part_of_step) if self.running and clock.is_moving else 1.0
        going = self.running and self._has_ticks_left(self._session.live)
        return min(1.0, self._credit + part_of_step * self.speed) if going else 1.0

    def step(self) -> None:
        """Let 1/60 s pass."""
        if not self.running:
            return
        if clock := self._shared_clock:
            for _ in range(clock.ticks_due()):
                self._tick()
        elif self._machine.state in RUN_STATES:
            if self._settings.timescale.value != 1:
                self._session.flag("cheats")
            if self._settings.game_speed.value != 1:
                self._session.flag("slowed")
            if self._session.live and self._session.live.info.watched:
                self._session.flag("practice")  # A host that only watched now plays the others' troopers.
            self._credit += self.speed
            self._stop_left -= 1
            while self._credit >= 1 and self.running:
                self._credit -= 1
                self._tick()
            self._credit %= 1
        for listener in self.on_step:
            listener()
        self._session.end_if_over()

    def single_tick(self) -> None:
        """Advance a paused replay by one tick."""
        if self._session.playback:
            self._tick()
            for listener in self.on_single_tick:
                listener()

    @property
    def _shared_clock(self) -> SharedClock | None:
        return self._session.live.clock if self._session.live and self._session.is_shared else None

    def _tick(self) -> None:
        live = self._session.live
        if live and self._has_ticks_left(live):
            self._pass_on_friendly_fire()
            self._session.ask_for_damage_events()
            self._source(live).feed()
            if not live.clock:  # An online run's clock reads the controls itself, once in a step.
                self._controls.end_tick()
            self._session.hand_out_events()
            self._session.end_if_over()

    def _stop_for_big_kills(self, run: Run, events: Records) -> None:
        if len(events) and self._stop_left <= -_LEAST_STEPS_BETWEEN_STOPS and self._settings.hit_stop.on:
            events, __ = split_off_rout(events)
            kills = events[(events["kind"] == EventKind.KILL) | (events["kind"] == EventKind.THROES)]
            if len(kills) and (radius := kills["radius"].max()) >= _BIG_RADIUS and self._session.run_in_play:
                self._stop_left = round(radius / _RADIUS_A_STEP) * self._is_watched()

    def _pass_on_friendly_fire(self) -> None:
        """Pass on only a change of the cvar, so that a loaded run keeps the future that it had."""
        if (
            self._settings.friendly_fire.on != self._friendly_fire
            and self._session.run_in_play
            and not self._session.is_guest
        ):
            self._friendly_fire = self._settings.friendly_fire.on
            self._session.apply(SetFriendlyFire(self._friendly_fire))

    def _has_ticks_left(self, live: LiveRun | None) -> bool:
        return live is not None and not (live.closed or (live.playback and live.playback.over))

    def _source(self, live: LiveRun) -> TickSource:
        if source := live.playback or live.clock:
            return source
        if not self._settings.bot.on and live.purpose is not Purpose.DEMO:
            return LocalPlayers(live.track, self._controls, self._build_tools)
        self._session.flag("autopilot")
        self._controls.typed_words.clear()
        self._bot = self._bot or Bot(live.track, self._bot_build, is_demo=live.purpose is Purpose.DEMO)
        return self._bot

    def _reset(self) -> None:
        self._credit, self._stop_left, self._bot = 0.0, -_LEAST_STEPS_BETWEEN_STOPS, None
        self._friendly_fire = self._settings.friendly_fire.on
        self._controls.flush()
