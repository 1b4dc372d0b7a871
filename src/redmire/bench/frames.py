"""The benchmark's frames: its workload shown by the real window's scene, sound and HUD."""

import time
from pathlib import Path

from redmire.app import STEP, App
from redmire.bench.workload import WARM_UP_TICKS, Workload
from redmire.content.builtin import builtin_content
from redmire.frontends.windowed import WindowedGame
from redmire.game.recording.live_run import LiveRun, Purpose
from redmire.game.recording.track import Track
from redmire.game.settings import SMALLEST_WINDOW
from redmire.platform.window import Window
from redmire.states.ids import State
from redmire.storage.tape import Tape

_SIZE = (1280, 720)


class FrameRig:
    def __init__(self, home: Path, quality: int) -> None:
        self._window = Window(_SIZE, SMALLEST_WINDOW)
        self._app = App(home, seed=1, sound=True)
        self._display = WindowedGame(self._window, self._app, seed=1, fixed_step=True).display
        self._game = self._app.game
        self._game.settings.quality.set(quality)
        for _ in self._game.audio.preload():
            pass
        self._game.machine.state, self._game.machine.run_is_shown = State.GAMEPLAY, True

    def begin(self, creatures: int, *, walls: bool) -> Workload:
        """Put a new workload on screen, warmed up."""
        work = self._work = Workload(builtin_content(), creatures, walls=walls)
        track = Track(Tape(work.run.header, work.run.content))
        track.run = work.run  # The run is only shown. The workload ticks it, and nothing is recorded.
        self._game.session.begin(LiveRun(track, Purpose.DEMO))
        self._display.capture()
        for _ in range(WARM_UP_TICKS):
            work.tick()
            self.prepare()
        self.fill()
        return work

    def prepare(self) -> None:
        """Do all of a frame's work but the world's draw calls: effects, sounds, camera, sprites, uploads and HUD."""
        run, display = self._work.run, self._display
        events = run.take_events()
        for listener in self._game.session.on_events:
            listener(run, events)
        self._game.camera.follow(run, 1, STEP)
        display.advance(STEP, STEP, 1)
        display.scene.prepare(run, 1)
        self._app.screen.draw(display.canvas)
        display.canvas.flush()

    def fill(self) -> float:
        """Draw the world, and return the seconds until OpenGL has finished."""
        self._window.ctx.finish()
        start = time.perf_counter()
        self._display.scene.draw()
        self._window.ctx.finish()
        return time.perf_counter() - start

    def close(self) -> None:
        self._app.close()
        self._window.close()
