"""The application, the same with a window and without: its start-up, its 1/60 s step and its shutdown.

A frontend feeds `router` with events and calls `advance` with the time that has passed.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from redmire.commands import actions, cheats, desktop, mods, resources, runs, status
from redmire.console import cvar_commands, help_commands, script_commands
from redmire.console.errors import ConsoleError
from redmire.console.history import History
from redmire.console.interpreter import Console
from redmire.console.log import Listener
from redmire.game.attract import Attract
from redmire.game.saved_settings import CONFIG_NAME, is_setting, setting_lines
from redmire.game.session import Purpose, RunRequest
from redmire.mods.host import ModHost
from redmire.platform.events import Event, KeyUp
from redmire.router import Router
from redmire.screens.base import Context, Screen
from redmire.screens.table import SCREENS
from redmire.sim.layout import MAX_CREATURES, EventKind, Records
from redmire.sim.records import TICKS_PER_SECOND
from redmire.states.ids import RESULT_STATES, RUN_STATES, State
from redmire.storage.config import Config
from redmire.storage.history_file import open_history
from redmire.storage.log_file import LogFile
from redmire.ui.dropdown import DropDown
from redmire.ui.notices import Notices
from redmire.wiring import build_services

if TYPE_CHECKING:
    from redmire.sim.run import Run

STEP = 1 / TICKS_PER_SECOND
MAX_STEPS_A_FRAME = 6  # a later frame than this slows the game down
_AUTOSAVE_SECONDS = 0.25
_AUTOEXEC = "autoexec.txt"


class App:
    def __init__(self, home: Path, seed: int, *, sound: bool = False, output: Listener | None = None) -> None:
        console = self.console = Console()
        console.log.on_shown += [output] if output else []
        self.log_file = LogFile(home / "console.log", console.log)
        game = self.game = build_services(home, seed, console, sound=sound)
        self.history = History()
        self.mods = ModHost(game)
        self.dropdown = DropDown(console, self.history, game.viewport, lambda: game.desktop.clipboard())
        self.router = Router(game, self.dropdown, self.mods.keys, self._to_screen)
        self.is_loaded: Callable[[], bool] = lambda: True
        self.part_of_step = 0.0
        self._attract = Attract(game.machine, game.session, game.library, seed)
        context = Context(game, self.mods, Notices(game))
        self._screens = {state: screen(context) for state, screen in SCREENS.items()}
        self._config = Config(
            home / CONFIG_NAME,
            console,
            lambda: setting_lines(game, self.mods.enabled),
            lambda words: is_setting(console.names, words),
        )
        self._files = [self._config, open_history(home / "history.json", self.history, console.log)]
        self._next_autosave = 0.0
        game.machine.on_commit.append(self._on_commit)
        game.session.on_start.append(self._on_run_start)
        game.session.on_events.append(self._trace_full_pool)
        self._register_commands()

    @property
    def screen(self) -> Screen:
        return self._screens[self.game.machine.state]

    @property
    def running(self) -> bool:
        return not self.console.halted

    @property
    def holding(self) -> bool:
        """While the game loads, time stands still for waits and for a commit into a run, so scripts repeat exactly."""
        machine = self.game.machine
        starts_run = machine.pending_run is not None and machine.commits_within(STEP * 1000)
        return (self.console.waiting or starts_run) and not self.is_loaded()

    @property
    def frozen(self) -> bool:
        """Whether the world on screen stands still. After a run has ended its smoke may still clear."""
        machine, session = self.game.machine, self.game.session
        live = machine.render_pass and (session.played or session.playback or machine.demo)
        going = machine.state in RUN_STATES and not machine.paused and machine.pending != State.PAUSE
        return bool(live) and (self.dropdown.is_open or not going)

    def start(self, *, settle_size: Callable[[], None] = lambda: None, quiet: bool = False) -> None:
        """Run the start-up scripts and enter the main menu."""
        console = self.console
        self._config.load()
        if self.game.library.is_in_home(_AUTOEXEC):
            console.execute(f"exec {_AUTOEXEC}")
        settle_size()
        with console.log.silenced() if quiet else nullcontext():
            console.execute(r"exec music\game_tunes.txt")
        self.screen.enter()

    def advance(self, seconds: float) -> None:
        """Let a frame's time pass, in whole steps."""
        game = self.game
        game.camera.viewport = game.viewport.pixels
        self.dropdown.advance(seconds)
        if not self.holding:
            self.part_of_step = min(self.part_of_step + seconds / STEP, MAX_STEPS_A_FRAME)
            while self.part_of_step >= 1 and self.running and not self.holding:
                self.part_of_step -= 1
                self._step()
            self._move_camera(seconds)
        self.autosave()

    def autosave(self) -> None:
        if time.monotonic() >= self._next_autosave:
            self.save()

    def save(self) -> None:
        self._next_autosave = time.monotonic() + _AUTOSAVE_SECONDS
        for file in self._files:
            if file.save():
                self.game.trace(f"Saved {file.path}")

    def close(self) -> None:
        """Save the settings and the live run, and let go of everything."""
        self.console.halted = False  # mods may still use the console while they shut down
        self.save()
        self.game.session.leave()
        self.mods.stop_all()
        self.game.audio.close()
        self.game.archive.profile.close()
        self.log_file.close()

    def _step(self) -> None:
        self.router.deliver_taps()
        self.router.fight_keys.step()
        self.game.machine.advance(STEP * 1000)
        self.screen.update(frozen=self.dropdown.is_open)
        self.mods.remove_failed()
        if self.dropdown.is_open:
            self._attract.reset()
        elif self.is_loaded():
            self._attract.step()
        self.console.step()

    def _move_camera(self, seconds: float) -> None:
        game = self.game
        if run := game.session.shown:
            game.camera.follow(run, 1.0 if self.frozen else game.session.blend(self.part_of_step), seconds)
        else:
            game.camera.drift(seconds)

    def _to_screen(self, event: Event) -> bool:
        if not self.game.machine.demo and not isinstance(event, KeyUp):
            self._attract.reset()
        return self.screen.handle(event)

    def _on_commit(self, request: RunRequest | None) -> None:
        machine, session = self.game.machine, self.game.session
        self.game.trace(f"State {machine.prev.label} -> {machine.state.label} ({machine.state:#x})")
        self.router.flush()
        if machine.state in RESULT_STATES and machine.prev in RUN_STATES:
            self.router.fight_keys.begin()
        if request or not machine.render_pass:
            session.leave()
        self.mods.on_commit(request)
        if request:
            self._begin_run(request)
        elif not machine.render_pass:
            self.game.terrain.fit_for_menu()
        self.screen.enter()

    def _begin_run(self, request: RunRequest) -> None:
        try:
            self.game.session.begin(request)
        except ConsoleError as error:
            self.console.log.error(str(error))
            if request.purpose is Purpose.MOD:
                self.mods.show_failure(str(error))
            else:
                self.game.machine.request(State.MAIN_MENU)

    def _on_run_start(self, run: Run) -> None:
        self.game.terrain.generate(run.ground, (int(run.world.width), int(run.world.height)), run.header.seed)
        self.game.camera.snap(run)

    def _trace_full_pool(self, run: Run, events: Records) -> None:
        if self.game.settings.verbose.on and (events["kind"] == EventKind.POOL_FULL).any():
            self.game.trace(f"The creature pool is full at {MAX_CREATURES}; spawns wait")

    def _register_commands(self) -> None:
        game, console = self.game, self.console
        script_commands.register(console, game.library.script, game.library.script_names)
        cvar_commands.register(console)
        help_commands.register(console)
        game.binds.register()
        for subject in (actions, cheats, desktop, runs):
            subject.register(game)
        mods.register(game, self.mods, lambda: self._config.loading)
        resources.register(game, lambda: self._config.loading)
        status.register(game, self.dropdown, self.mods)

        @console.command("quit")
        def quit_game() -> None:
            """Save and exit."""
            console.halted = True
