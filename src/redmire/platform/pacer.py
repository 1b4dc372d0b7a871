"""The frame rate's ceiling. pygame's clock rounds a frame down to whole milliseconds, which makes 360 into 500."""

import time
from collections.abc import Callable


class Pacer:
    def __init__(
        self, clock: Callable[[], float] = time.perf_counter, sleep: Callable[[float], object] = time.sleep
    ) -> None:
        self._clock, self._sleep = clock, sleep
        self._due = self._woke = clock()

    def wait(self, max_fps: float) -> float:
        """Sleep until the next frame may begin. Returns the seconds since the last wait ended."""
        now = self._clock()
        busy = now - self._woke
        # Time counts from when the frame was due, so that sleeping too long does not add up; a late frame earns no
        # faster ones.
        self._due = max(self._due + 1 / max_fps, now)
        self._sleep(self._due - now)
        self._woke = self._clock()
        return busy
