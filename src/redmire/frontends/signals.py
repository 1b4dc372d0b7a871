"""SIGTERM, SIGHUP and Ctrl+C as a flag that is read between steps, so that none of them lands inside a tick."""

import signal
import time
from types import FrameType

from redmire.sim.compiling.loader import quitting

POLL_SECONDS = 0.05  # The flag is read this often while waiting for input.
_PATIENCE_SECONDS = 3.0
_ENDINGS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # The last is Windows's Ctrl+Break.


class Signals:
    """If the flag goes unread for three seconds, say in a mod's endless loop, the next signal raises."""

    def __init__(self) -> None:
        self.ending = False
        self.ctrl_c_only_stops = False  # At a prompt, Ctrl+C stops the script and not the game.
        self._since: float | None = None
        self._deaf = False
        for number in signal.Signals:
            if number.name in _ENDINGS and signal.getsignal(number) is not signal.SIG_IGN:
                signal.signal(number, self._note)

    def pending(self) -> bool:
        return self.ending or self._since is not None

    def take_ctrl_c(self) -> bool:
        """Return whether a Ctrl+C has come that should only stop a script, and forget it."""
        came, self._since = self._since is not None and not self.ending, None
        return came

    def ignore_further(self) -> None:
        """Ignore signals from now on, so that none interrupts the saving."""
        self._deaf = True

    def _note(self, number: int, frame: FrameType | None) -> None:
        if self._deaf:
            return
        if not (self.ending or (number == signal.SIGINT and self.ctrl_c_only_stops)):
            self.ending = True
            quitting.set()
        if self._since is None:
            self._since = time.monotonic()
        elif time.monotonic() - self._since > _PATIENCE_SECONDS:
            raise KeyboardInterrupt
