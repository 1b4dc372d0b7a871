"""How finely the world is drawn: as v_quality says or, left on automatic, lower while frames stay late."""

import statistics
from collections.abc import Callable

from redmire.console.cvar import Cvar
from redmire.translation import N_

NAMES = (N_("Low"), N_("Medium"), N_("High"), N_("Automatic"))
HIGHEST, AUTOMATIC = 2, 3
RESOLUTIONS = (0.5, 0.75, 1.0)  # shares of the window's width and height
_LATE_SECONDS, _LATE_REFRESHES = 1 / 40, 1.5
_JUDGED_SECONDS = 3.0


class Quality:
    """It rises again only with the next run, so that it does not swing to and fro."""

    def __init__(self, cvar: Cvar, trace: Callable[[str], None]) -> None:
        self._cvar, self._trace = cvar, trace
        self.reset()

    @property
    def level(self) -> int:
        return self._automatic if self._cvar.whole == AUTOMATIC else self._cvar.whole

    def reset(self) -> None:
        self._automatic = HIGHEST
        self._frames: list[float] = []

    def note_frame(self, seconds: float, refresh_seconds: float = 0) -> None:
        """`seconds` is what a frame took, without any wait for the frame rate's limit.

        With v-sync it includes the wait for the display, which no lower quality would shorten.
        """
        if self._cvar.whole != AUTOMATIC or self._automatic == 0:
            return
        self._frames.append(min(seconds, _JUDGED_SECONDS / 10))
        if sum(self._frames) >= _JUDGED_SECONDS:
            if statistics.median(self._frames) > max(_LATE_SECONDS, _LATE_REFRESHES * refresh_seconds):
                self._automatic -= 1
                self._trace(f"Frames are late: quality is now {NAMES[self._automatic].lower()}")
            self._frames = []
