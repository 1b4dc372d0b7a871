"""The game in its window: the frame loop, the window's size, sound, and loading behind the menu."""

import gc
import math
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from itertools import chain
from pathlib import Path

from redmire.app import STEP, App
from redmire.frontends.backup_clock import BackupClock
from redmire.frontends.display import Display
from redmire.frontends.lifetime import run_to_the_end
from redmire.frontends.output import complain, print_line
from redmire.frontends.signals import Signals
from redmire.frontends.sound_output import SoundOutput
from redmire.game.saving.safe_start import SAFE_NOTICE, reveal_menu, scratch_store
from redmire.game.settings import LARGEST_WINDOW, SMALLEST_WINDOW
from redmire.platform.events import KeyDown
from redmire.platform.system_language import preferred_languages
from redmire.platform.window import NoWindow, Window
from redmire.resources.errors import ResourceError
from redmire.sim.compiling.loader import KernelLoader, quitting
from redmire.sim.header import TICKS_PER_SECOND
from redmire.states.ids import State
from redmire.translation import joined

_FIRST_SIZE = (1280, 720)
# Loading gets this much of each frame: little behind the menu, and most of it under the loading screen.
_LOAD_SECONDS, _LOAD_SECONDS_WHILE_HOLDING = 0.003, 0.05
_LOADING_FPS = 20
_ANNOUNCING_SECONDS = 8


class WindowedGame:
    def __init__(self, window: Window, app: App, seed: int, *, fixed_step: bool) -> None:
        self.window = window
        self.app = app
        self.display = Display(window.ctx, app, seed)
        self._fixed_step = fixed_step
        game = self._game = app.game
        self._kernels = KernelLoader()
        self._preloading = chain(self.display.preload(), game.audio.preload())
        self._preloaded = False
        self._size, self._fullscreen = window.size, False
        self._vsync: bool | None = None
        self._last_frame = time.perf_counter()
        self._sound_output = SoundOutput(game)
        self._backup_clock = BackupClock(app, lambda: self._sound_output.play_music(STEP))
        thread = self.display.thread
        game.desktop.attach_window(
            keyboard_label=window.keyboard.label,
            clipboard=thread.or_refused(window.clipboard),
            copy=thread.or_later(window.copy),
            pads=window.gamepads.places,
            pad_makers=window.gamepads.makers,
            rumble=thread.or_never(window.gamepads.rumble),
            room=thread.or_refused(window.room),
            capture=thread.or_refused(self.display.capture),
            inset_scene=self.display.inset_scene,
            is_scripted=fixed_step,
        )
        window.keyboard.toggles_console = app.router.toggles_console
        app.hold_runs_until(lambda: self._preloaded and self._kernels.ready and not quitting.is_set())
        game.launcher.show_loading = thread.or_never(self._show_loading)
        app.router.pause_on_focus_loss = not fixed_step

    def start(self, *, safe: bool = False, languages: Sequence[str] | None = None) -> None:
        self.app.start(
            mend_settings=self._mend_settings,
            settle_size=self._settle_window,
            autoexec=not safe,
            preferred_languages=languages,
        )
        if safe:
            self.app.console.log.warn(SAFE_NOTICE)
            self.display.notice = SAFE_NOTICE
        with suppress(ResourceError):
            self.window.set_icon(self._game.library.image("ui/icon"))
        self.window.show()
        self._last_frame = time.perf_counter()

    def frame(self) -> None:
        app, game = self.app, self._game
        if covered_seconds := self._backup_clock.cover(self.window.pump):
            self._last_frame += covered_seconds
            self.display.catch_up()
        now = time.perf_counter()
        real_seconds, self._last_frame = max(0, now - self._last_frame), now
        seconds = (
            STEP if self._fixed_step and not game.online.side else min(real_seconds, app.most_steps_a_frame * STEP)
        )
        dead_zones = game.settings.move_dead_zone.value, game.settings.aim_dead_zone.value
        events = self.window.gamepads.set_dead_zones(*dead_zones) + self.window.poll()
        self._settle_window()
        self._sound_output.apply_settings()
        app.router.handle(events)
        lost_steps = 0 if self._fixed_step else int((real_seconds - seconds) / STEP)
        # A press may have come at the frame's very end, and then none of the lost time has passed since.
        if lost_steps and not any(isinstance(event, KeyDown) for event in events):
            app.router.catch_up(lost_steps)
        app.advance(seconds)
        if not app.running:
            return
        self._settle_window()
        self.window.confine_pointer(game.ticker.takes_input)
        self._sound_output.play_music(real_seconds)
        self.display.advance(seconds, real_seconds, 1 if self._fixed_step else app.part_of_step)
        keyboard = self.window.keyboard
        keyboard.set_typing(app.takes_text)
        self.display.composition = keyboard.composition
        self.display.present()
        keyboard.place_candidates(tuple(map(round, self.display.text_place)))
        game.theatre.scout()
        usual_fps = TICKS_PER_SECOND if self._fixed_step else game.settings.max_fps.value
        busy_seconds = self.window.flip(_LOADING_FPS if app.holding else usual_fps)
        if game.ticker.running and app.is_loaded() and not self._fixed_step:
            game.quality.note_frame(busy_seconds, self.window.refresh_seconds() if self._vsync else 0)
        self._load_some()

    def _show_loading(self) -> None:
        self.window.make_current()
        self.display.present_loading()
        self.window.flip(math.inf)

    def _mend_settings(self) -> None:
        (width, height), room = self.window.size, self._game.desktop.room()
        if width > room[0] or height > room[1]:  # This size comes back when a saved fullscreen is left.
            self.window.resize((min(width, room[0]), min(height, room[1])))
            self._size = self.window.size
        lines = reveal_menu(self._game.settings, room)
        for line in lines:
            self.app.console.log.warn(line)
        if lines:
            self._game.toasts.show(joined(". ", lines), alarm=True, least_seconds=_ANNOUNCING_SECONDS)

    def _settle_window(self) -> None:
        """A size that a cvar was given resizes the window; otherwise the cvars follow the window."""
        settings, window = self._game.settings, self.window
        # A size saved in fullscreen is the screen's, and too large for the window that comes after.
        if settings.window_size != self._size and not (self._fullscreen or settings.fullscreen.on):
            window.resize(settings.window_size)
        if settings.fullscreen.on != self._fullscreen:
            self._fullscreen = settings.fullscreen.on
            window.set_fullscreen(self._fullscreen)
        limits = zip((settings.width, settings.height), window.size, SMALLEST_WINDOW, LARGEST_WINDOW, strict=True)
        for cvar, size, smallest, largest in limits:
            cvar.set(min(largest, max(smallest, size)))
        self._size = settings.window_size
        (width, height), pixels = window.size, window.pixels
        self.display.density = max(1, pixels[0] / width), max(1, pixels[1] / height)
        if settings.vsync.on != self._vsync:
            self._vsync = settings.vsync.on
            window.set_vsync(self._vsync)

    def _load_some(self) -> None:
        machine = self._game.machine
        holding = self.app.holding or machine.state is State.EDITOR  # The editor shows no page until all is loaded.
        # Importing Numba makes frames uneven, so it waits until the menu has slid in.
        if holding or machine.timeline >= machine.state.limit:
            self._kernels.start()
        deadline = time.perf_counter() + (_LOAD_SECONDS_WHILE_HOLDING if holding else _LOAD_SECONDS)
        while not self._preloaded and time.perf_counter() < deadline:
            self._preloaded = next(self._preloading, None) is None


def run_windowed(
    home: Path, seed: int, after_start: Callable[[App], object], *, fixed_step: bool, safe: bool = False
) -> int:
    signals = Signals()
    try:
        window = Window(_FIRST_SIZE, SMALLEST_WINDOW)
    except NoWindow as error:
        complain(f"{error}; `redmire console` runs the game without a window.")
        return 1

    def main_loop() -> None:
        game = WindowedGame(window, app, seed, fixed_step=fixed_step)
        game.start(safe=safe, languages=preferred_languages())
        after_start(app)
        while app.running and not app.is_loaded():
            game.frame()
        gc.freeze()  # What is loaded stays, and each full collection would spend several frames on it.
        while app.running:
            game.frame()

    with ExitStack() as stack:
        stack.callback(window.close)
        store = stack.enter_context(scratch_store(home)) if safe else None
        app = App(home, seed, sound=True, output=print_line, store=store)
        if safe:
            app.log_file.close()  # The log would be deleted with the scratch folder, so a traceback is printed instead.
        return run_to_the_end(app, signals, main_loop)
