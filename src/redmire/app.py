"""The application, the same with a window and without: its start-up, its 1/60 s step and its shutdown.

A frontend feeds `router` with events and calls `advance` with the time that has passed.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from redmire.commands.languages import install_translation
from redmire.commands.mods import install_dropped
from redmire.commands.packs import install_dropped_pack
from redmire.console.errors import ConsoleError
from redmire.console.interpreter import Console
from redmire.console.log import Listener
from redmire.game.packs import PACK_ENDING
from redmire.game.presentation.terrain import USUAL_GROUND, TerrainPlan
from redmire.game.recording.live_run import Purpose, RunRequest
from redmire.game.saving.saved_settings import CONFIG_NAME, is_setting, saved_values, setting_lines
from redmire.languages.po_file import PO_ENDING
from redmire.platform.events import Dropped, Event, KeyUp
from redmire.resources.errors import ResourceError
from redmire.router import Router
from redmire.screens.base import Screen
from redmire.sim.dtypes import EventKind, Records
from redmire.sim.header import TICKS_PER_SECOND
from redmire.states.ids import State
from redmire.storage.config import Config
from redmire.storage.history_file import open_history
from redmire.storage.leftovers import clear_leftovers
from redmire.storage.log_file import LogFile
from redmire.translation import ENGLISH, Language, _, current_language, message_of
from redmire.wiring.commands import register_commands
from redmire.wiring.parts import Parts
from redmire.wiring.screens import Screens

if TYPE_CHECKING:
    from redmire.sim.run import Run

STEP = 1 / TICKS_PER_SECOND
_AUTOSAVE_SECONDS = 0.25
_LOSS_SECONDS = 10
_AUTOEXEC = "autoexec.txt"


class App:
    """With a `store`, everything is written there, and the home folder is only read."""

    def __init__(
        self, home: Path, seed: int, *, sound: bool = False, output: Listener | None = None, store: Path | None = None
    ) -> None:
        console, store = Console(), store or home
        self.console = console
        console.log.on_shown += [output] if output else []
        self.log_file = LogFile(store / "console.log", console.log)
        self._is_loaded: Callable[[], bool] = lambda: True
        game = self.game = Parts(home, store, seed, console, sound=sound, is_loaded=self.is_loaded)
        self.history, self.dropdown, self.mods = game.history, game.dropdown, game.mods
        self.router = Router(
            console=console,
            binds=game.binds,
            machine=game.machine,
            session=game.session,
            controls=game.controls,
            viewport=game.viewport,
            audio=game.audio,
            dropdown=game.dropdown,
            chat_line=game.chat_line,
            guard=game.input_guard,
            mod_keys=game.mods.keys,
            fullscreen=game.settings.fullscreen,
            to_screen=self._to_screen,
            on_drop=self._take_dropped,
            on_plug=game.lost_pads.note,
        )
        self.part_of_step = 0.0
        self._screens = Screens(game)
        self._config = Config(
            store / CONFIG_NAME,
            console,
            lambda: setting_lines(console, game.packs.chosen, game.binds, game.mods.enabled),
            lambda words: is_setting(console.names, words),
        )
        self._files = [self._config, open_history(store / "history.json", self.history, console.log)]
        self._next_autosave = 0.0
        self._site = 0  # The ground was laid for this site of the run.
        self._map_key = ""
        self._worded_in: dict[Screen, Language] = {}
        game.session.on_start.insert(0, lambda run: self._follow_map(run.header.map))  # Others word its banner.
        game.machine.on_commit.append(self._on_commit)
        game.session.on_start += [self._lay_ground, game.camera.open_on]
        game.session.on_jump.append(self._follow_site)
        game.session.on_events.append(lambda run, events: self._follow_site(run))
        game.session.on_jump.append(game.camera.snap)
        game.session.on_events.append(self._trace_full_pool)
        register_commands(game, lambda: self._config.loading)

    @property
    def screen(self) -> Screen:
        return self._screens.current

    @property
    def takes_text(self) -> bool:
        return self.dropdown.is_open or self.game.chat_line.is_open or self.screen.takes_text

    @property
    def running(self) -> bool:
        return not (self.console.halted or self.console.is_interrupted())

    @property
    def most_steps_a_frame(self) -> int:
        """A frame that is later than this slows the game down.

        Online it would slow everyone, so the limit is higher.
        """
        return 30 if self.game.session.is_shared else 6

    @property
    def holding(self) -> bool:
        """While the game loads, time stands still for waits and for a commit into a run, so scripts repeat exactly."""
        machine = self.game.machine
        starts_run = machine.pending_run is not None and machine.commits_within(STEP * 1000)
        return (self.console.waiting or starts_run) and not self.is_loaded()

    def is_loaded(self) -> bool:
        return self._is_loaded()

    def hold_runs_until(self, is_loaded: Callable[[], bool]) -> None:
        """Let a frontend that loads in the background say when a run can begin."""
        self._is_loaded = is_loaded

    def start(
        self,
        *,
        mend_settings: Callable[[], None] = lambda: None,
        settle_size: Callable[[], None] = lambda: None,
        autoexec: bool = True,
        quiet: bool = False,
        preferred_languages: Sequence[str] | None = None,
    ) -> None:
        """Recover from a killed launch, run the start-up scripts and enter the main menu."""
        console, game = self.console, self.game
        if self._was_used_before_languages():
            game.languages.setting.set(ENGLISH)
        self._config.load()
        mend_settings()
        if game.keeper.recover():
            lost = _("An unfinished run is lost, because its file is damaged. The console has the details.")
            game.toasts.show(lost, alarm=True, least_seconds=_LOSS_SECONDS)
        clear_leftovers(game.store, game.presence)
        if autoexec and game.library.is_in_home(_AUTOEXEC):
            console.execute(f"builtin exec {_AUTOEXEC}", saves_changes=False)
        game.languages.start(preferred_languages)
        settle_size()
        with console.log.silenced() if quiet else nullcontext():
            game.playlist.load()
        game.archive.unlocks(game.library.content)  # A large profile that is not tallied yet would stall a menu.
        self._enter_screen()

    def advance(self, seconds: float) -> None:
        """Let a frame's time pass, in whole steps."""
        game = self.game
        game.camera.viewport = game.viewport.pixels
        self.dropdown.advance(seconds)
        if self.holding:
            game.online.receive()
            game.online.send()
        else:
            self.part_of_step = min(self.part_of_step + seconds / STEP, self.most_steps_a_frame)
            while self.part_of_step >= 1 and self.running and not self.holding:
                self.part_of_step -= 1
                self._step()
            self._move_camera(seconds)
        self.autosave()

    def follow_language(self) -> None:
        """Bring the screen's text up to date, after a change of the language or of the map that it shows."""
        screen, run = self.screen, self.game.session.run_on_screen
        self._follow_map(screen.map_key or (run.header.map if run else ""))
        language = current_language()
        if self._worded_in.setdefault(screen, language) is not language and not self.game.machine.is_leaving:
            self._worded_in[screen] = language
            screen.reword()

    def step_online(self) -> None:
        """Take only the part of a step that other machines wait for. Screens and scripts stand still."""
        game = self.game
        game.online.receive()
        if game.session.is_shared and not self.holding:
            game.ticker.step()
        game.online.send()

    def autosave(self) -> None:
        if time.monotonic() >= self._next_autosave:
            self.save()

    def save(self) -> None:
        self._next_autosave = time.monotonic() + _AUTOSAVE_SECONDS
        self.game.keeper.save()
        self.mods.save()
        for file in self._files:
            if file.save():
                self.game.trace(f"Saved {file.path}")

    def close(self, *, cut_off: bool = False) -> None:
        """Save the settings and the live run, and let go of everything. A run that is `cut_off` waits for Continue."""
        game = self.game
        # Mods may use the console as they shut down.
        self.console.halted = False
        self.console.interrupt_when(lambda: False)
        game.workshop.close()
        self.save()
        if cut_off or self.router.window_was_closed:
            self._leave_for_continue()
        game.online.close()
        game.session.leave()
        self.mods.stop_all()
        for part in (game.keeper, game.hub, game.presence, game.audio, game.archive.profile, self.log_file):
            part.close()
        game.languages.close()

    def _was_used_before_languages(self) -> bool:
        """Whoever has known the game in English keeps it so, whatever the system's language is."""
        game = self.game
        try:
            saved = saved_values(game.store)
        except ResourceError:
            return False
        return game.languages.setting.name not in saved and bool(saved or game.archive.profile.totals().runs)

    def _follow_map(self, key: str) -> None:
        if key != self._map_key:
            self._map_key = key
            self.game.languages.set_map(self.game.shelf.translations(key))

    def _enter_screen(self) -> None:
        self._worded_in.setdefault(self.screen, current_language())
        self.screen.enter()
        self.follow_language()

    def _leave_for_continue(self) -> None:
        try:
            if self.game.session.can_set_aside:
                self.game.session.set_aside(as_part=True)
        except ResourceError as error:
            self.console.log.error(str(error))

    def _step(self) -> None:
        game = self.game
        self.follow_language()
        self.router.step()
        game.machine.advance(STEP * 1000)
        game.lost_pads.step()
        game.online.receive()
        game.ticker.step()
        game.shopping.step()
        game.online.send()
        self.screen.update()
        self.mods.remove_failed()
        self.mods.dialogs.step()
        if self.dropdown.is_open:
            game.attract.reset()
        elif self.is_loaded():
            game.attract.step()
        if export := game.theatre.finished_export():
            game.toasts.show(
                export.failure or _("Saved videos/{file}").format(file=export.path.name), alarm=bool(export.failure)
            )
        game.workshop.update(STEP)
        game.hub.step()
        game.race.step()
        game.toasts.step()
        game.handlers.step()
        self.console.step()

    def _move_camera(self, seconds: float) -> None:
        game = self.game
        if run := game.session.run_on_screen:
            with game.online.predicted():
                game.camera.follow(run, game.ticker.blend(self.part_of_step), seconds)
        else:
            game.camera.drift(seconds)

    def _to_screen(self, event: Event) -> bool:
        if not self.game.machine.demo and not isinstance(event, KeyUp):
            self.game.attract.reset()
        return self.game.chat_line.handle(event) or self._screens.handle(event)

    def _take_dropped(self, path: str) -> None:
        game = self.game
        if path.lower().endswith(PACK_ENDING):
            install_dropped_pack(path, game.packs, self.console.log, game.toasts)
        elif path.lower().endswith(PO_ENDING):
            install_translation(Path(path), game.home, game.languages, self.console.log, game.toasts)
        elif not (game.machine.state is State.EDITOR and self.screen.handle(Dropped(path))):
            install_dropped(path, game.mods, self.console.log, game.toasts)

    def _on_commit(self, request: RunRequest | None) -> None:
        game, machine = self.game, self.game.machine
        game.trace(f"State {machine.prev.label} -> {machine.state.label} ({machine.state:#x})")
        self.router.flush()
        if request and request.spares_the_live_run and game.session.is_ranked:
            self._leave_for_continue()
        if request or not machine.run_is_shown:
            game.session.leave()
            game.camera.reset()
        self.mods.on_commit(request)
        if request:
            self._begin_run(request)
        elif not machine.run_is_shown:
            game.terrain.fit_for_menu()
        self._enter_screen()

    def _begin_run(self, request: RunRequest) -> None:
        try:
            self.mods.require_launched(request)
            self.game.launcher.begin(request)
        except ConsoleError as error:
            self.console.log.error(str(error))
            if request.purpose is Purpose.MOD:
                self.mods.show_failure(str(error))
            else:
                self.game.toasts.show(message_of(error), alarm=True)
                self.game.machine.request(State.MAIN_MENU)

    def _follow_site(self, run: Run) -> None:
        if run.site != self._site:
            self._lay_ground(run)

    def _lay_ground(self, run: Run) -> None:
        self._site = run.site
        game, size = self.game, (int(run.world.width), int(run.world.height))
        # The mod or pack that had a replay's ground may be gone.
        ground = run.mode.ground if game.library.has_texture(f"ground/{run.mode.ground}_base") else USUAL_GROUND
        if ground != run.mode.ground and game.session.run_in_play and not run.ticks:
            self.console.log.warn(f"There is no ground '{run.mode.ground}'; using {ground}")
        plan = TerrainPlan(
            ground, size, run.header.seed + self._site, "arena" if run.mode.terrain else "field", run.mode.view_height
        )
        game.terrain.generate_for_run(plan)
        game.camera.snap(run)

    def _trace_full_pool(self, run: Run, events: Records) -> None:
        if self.game.settings.verbose.on and (events["kind"] == EventKind.POOL_FULL).any():
            self.game.trace(f"The creature pool is full at {run.world.most_creatures}; spawns wait")
