"""Real time for the windowless game, while it is online."""

import time
from collections.abc import Callable

from redmire.app import STEP, App
from redmire.frontends.signals import POLL_SECONDS


class WallClock:
    def __init__(self, app: App) -> None:
        self._app = app
        self._next_step: float | None = None

    def catch_up(self, until: Callable[[], bool] = lambda: False) -> float:
        """Take the steps that are due, and return the seconds to rest for."""
        app, now = self._app, time.monotonic()
        if app.game.online.side is None:
            self._next_step = None
            return POLL_SECONDS
        self._next_step = max(self._next_step or now, now - app.most_steps_a_frame * STEP)
        while self._next_step <= now and app.running and not until():
            self._next_step += STEP
            app.advance(STEP)
        return 0 if until() else max(0, self._next_step - time.monotonic())
