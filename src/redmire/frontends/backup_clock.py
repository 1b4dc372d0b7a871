"""Keeps an online game going while the window's thread is stuck in the system's event loop.

Windows holds that thread for as long as the window is dragged or resized. Another thread then takes the steps. It runs
only inside `cover`, so the two never use the game at the same time.
"""

import threading
import time
from collections.abc import Callable

from redmire.app import STEP, App

_PATIENCE_SECONDS = 0.1  # After a shorter wait, the next frame catches up.


class BackupClock:
    def __init__(self, app: App, after_step: Callable[[], None]) -> None:
        self._app, self._after_step = app, after_step
        self._stepping = threading.Lock()
        self._thread: threading.Thread | None = None
        self._stuck_since: float | None = None
        self._covered = 0.0
        self._failure: BaseException | None = None

    def cover(self, call: Callable[[], None]) -> float:
        """Make a call that leaves the game alone, and return how many of its seconds the other thread has covered.

        What a step raises there is raised here.
        """
        if self._app.game.online.side and not (self._thread and self._thread.is_alive()):
            self._thread = threading.Thread(target=self._watch, name="backup clock", daemon=True)
            self._thread.start()
        self._covered, self._stuck_since = 0.0, time.monotonic()
        try:
            call()
        finally:
            self._stuck_since = None
            with self._stepping:  # This waits for a step that is under way.
                failure, self._failure = self._failure, None
        if failure:
            raise failure
        return self._covered

    def _watch(self) -> None:
        while self._app.game.online.side:
            with self._stepping:
                try:
                    rest = self._step_if_due()
                except BaseException as error:
                    self._failure = error
                    return
            time.sleep(rest)

    def _step_if_due(self) -> float:
        """Return the seconds to rest for."""
        if (since := self._stuck_since) is None or not self._app.running:
            return _PATIENCE_SECONDS
        stuck = time.monotonic() - since
        if (early := max(_PATIENCE_SECONDS, self._covered + STEP) - stuck) > 0:
            return early
        self._covered = max(self._covered, stuck - self._app.most_steps_a_frame * STEP) + STEP
        self._app.step_online()
        self._after_step()
        return 0
