"""A match's frames, drawn by the game's own display in a hidden window."""

from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from redmire.app import STEP
from redmire.bots.runner import MatchRunner
from redmire.frontends.display import Display
from redmire.game.settings import LARGEST_WINDOW, SMALLEST_WINDOW
from redmire.platform.window import NoWindow, Window, hidden_window


class Painter:
    # All the matches of a process share one window and its OpenGL context.
    _window: ClassVar[Window | None] = None
    _users: ClassVar[int] = 0

    def __init__(self, runner: MatchRunner) -> None:
        try:
            window = Painter._window = Painter._window or hidden_window(SMALLEST_WINDOW)
        except NoWindow as error:
            raise RuntimeError(f"Cannot draw the match: {error}") from error
        Painter._users += 1
        self.make_current()
        self._game = game = runner.app.game
        game.settings.bot.set(1)  # This hides the prompts for a player's keys.
        self._display = Display(window.ctx, runner.app, runner.track.run.header.seed)
        self._display.scene.start(runner.track.run)
        game.camera.snap(runner.track.run)
        runner.watch(self)

    def picture(self, size: tuple[int, int]) -> NDArray[np.uint8]:
        if not all(
            least <= side <= most for side, least, most in zip(size, SMALLEST_WINDOW, LARGEST_WINDOW, strict=True)
        ):
            raise ValueError(f"A picture's size is from {SMALLEST_WINDOW} to {LARGEST_WINDOW}, not {size}")
        self.make_current()
        game = self._game
        if game.camera.viewport != size and game.session.run_on_screen:
            game.settings.width.set(size[0])
            game.settings.height.set(size[1])
            game.camera.viewport = size
            game.camera.snap(game.session.run_on_screen)
        return np.array(self._display.capture())

    def close(self) -> None:
        Painter._users -= 1
        if Painter._window and not Painter._users:
            Painter._window.destroy()  # pygame stays up, since the program may have a window of its own.
            Painter._window = None

    def make_current(self) -> None:
        if Painter._window:
            Painter._window.make_current()

    def pass_tick(self) -> None:
        if run := self._game.session.run_on_screen:
            self._game.camera.follow(run, 1, STEP)
        self._display.advance(STEP, STEP, 1)
