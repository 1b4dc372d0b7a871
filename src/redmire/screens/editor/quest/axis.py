"""The timeline's scale: which seconds it shows, and the grid that things snap to."""

import math
from collections.abc import Iterable

from redmire.editor.wave_list import LATEST
from redmire.render.canvas import Rect

_STEPS = (0.1, 0.5, 1, 5, 10, 30, 60, 300, 600, 1800, 3600, 7200)
_SHORTEST, _LEAST_FITTED = 4.0, 30.0
_GRID_WIDTH, _SNAP_REACH, _MARGIN = 7, 5, 10


class TimeAxis:
    def __init__(self) -> None:
        self.rect = Rect(0, 0, 1, 1)  # It was drawn here last.
        self.start, self.length = 0.0, _LEAST_FITTED

    @property
    def scale(self) -> float:
        """A second is this wide."""
        return max(1, self.rect.width - _MARGIN) / self.length

    @property
    def end(self) -> float:
        return self.start + self.length

    @property
    def grid(self) -> float:
        return self.step_of(_GRID_WIDTH)

    def step_of(self, width: float) -> float:
        """Return the least round number of seconds that is at least this wide."""
        return next((step for step in _STEPS if step * self.scale >= width), _STEPS[-1])

    def marks(self, step: float) -> list[float]:
        return [number * step for number in range(math.ceil(self.start / step), int(self.end / step) + 1)]

    def x_of(self, time: float) -> float:
        return self.rect.x + _MARGIN + (time - self.start) * self.scale

    def time_at(self, x: float) -> float:
        return self.start + (x - self.rect.x - _MARGIN) / self.scale

    def snapped(self, time: float, magnets: Iterable[float] = ()) -> float:
        """Return the nearest of those times if it is near enough, and otherwise the grid's."""
        nearest = min(magnets, key=lambda magnet: abs(magnet - time), default=math.inf)
        is_near = abs(nearest - time) * self.scale <= _SNAP_REACH
        return within_limits(nearest if is_near else round(time / self.grid) * self.grid)

    def fit(self, end: float) -> None:
        self.start, self.length = 0.0, max(_LEAST_FITTED, end * 1.08)

    def zoom(self, factor: float, about: float) -> None:
        length = min(max(self.length / factor, _SHORTEST), LATEST * 1.1)
        self.start, self.length = max(0.0, about - (about - self.start) * length / self.length), length

    def scroll_to(self, start: float) -> None:
        self.start = min(max(start, 0.0), LATEST)

    def reveal(self, time: float) -> None:
        if not self.start <= time <= self.end - self.length * 0.06:
            self.scroll_to(time - self.length * (0.25 if time < self.start else 0.75))


def within_limits(time: float) -> float:
    return min(max(round(time, 2), 0.0), LATEST)
