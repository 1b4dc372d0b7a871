"""Numbers that remember how they follow from the window and the camera.

A mod's `frame` runs once, on the host, but each guest has another window and camera. So the host hands the mod floats
that carry their terms through sums and scalings, and each guest works the terms out with its own measures.
"""

from __future__ import annotations

import operator
from typing import Any

from redmire.game.viewport import Viewport

# A number is the sum of these, each times a measure: 1, the width, the height, the zoom, and the world's origin.
Terms = tuple[float, ...]


def measures_of(viewport: Viewport) -> Terms:
    return 1.0, *viewport.size, viewport.zoom, *viewport.on_screen(0, 0)


def worked_out(terms: Terms, measures: Terms) -> float:
    return float(sum(map(operator.mul, terms, measures)))


class ScreenNumber(float):
    """Any other arithmetic gives a plain float, which is the same on every screen."""

    __slots__ = ("terms",)
    __array_priority__ = 1.0  # NumPy's numbers then leave a sum with this one to it.
    terms: Terms

    def __new__(cls, value: float, terms: Any = None) -> ScreenNumber:
        number = super().__new__(cls, value)
        number.terms = tuple(terms or (value, 0.0, 0.0, 0.0, 0.0, 0.0))
        return number

    def __add__(self, other: Any) -> Any:
        if not _is_number(other):
            return float(self) + other
        return ScreenNumber(float(self) + float(other), map(operator.add, self.terms, _terms_of(other)))

    def __mul__(self, other: Any) -> Any:
        if not _is_number(other):
            return float(self) * other
        return self._scaled(float(self) * float(other), float(other))

    def __truediv__(self, other: Any) -> Any:
        if not _is_number(other) or isinstance(other, ScreenNumber):
            return float(self) / other
        return self._scaled(float(self) / float(other), 1 / float(other))

    def __floordiv__(self, other: Any) -> Any:
        if not _is_number(other) or isinstance(other, ScreenNumber):
            return float(self) // other
        return self._scaled(float(self) // float(other), 1 / float(other))

    def __neg__(self) -> ScreenNumber:
        return self._scaled(-float(self), -1)

    def __abs__(self) -> ScreenNumber:
        return -self if self < 0 else self

    def __sub__(self, other: Any) -> Any:
        if not _is_number(other):
            return float(self) - other
        return ScreenNumber(float(self) - float(other), map(operator.sub, self.terms, _terms_of(other)))

    def __rsub__(self, other: Any) -> Any:
        return -self + other

    __radd__, __rmul__ = __add__, __mul__

    def _scaled(self, value: float, factor: float) -> ScreenNumber:
        return ScreenNumber(value, [term * factor for term in self.terms])


def fitted_size(viewport: Viewport) -> tuple[float, float]:
    width, height = viewport.size
    return ScreenNumber(width, (0, 1, 0, 0, 0, 0)), ScreenNumber(height, (0, 0, 1, 0, 0, 0))


def fitted_point(viewport: Viewport, x: float, y: float) -> tuple[float, float]:
    across, down = viewport.on_screen(x, y)
    return ScreenNumber(across, (0, 0, 0, float(x), 1, 0)), ScreenNumber(down, (0, 0, 0, float(y), 0, 1))


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) or getattr(value, "shape", None) == ()


def _terms_of(number: float) -> Terms:
    return number.terms if isinstance(number, ScreenNumber) else (float(number), 0, 0, 0, 0, 0)
