"""Flat outlines that combine with `|`, `&` and `-`, for `Relief` to emboss.

Paths are written as points, "0,0 10,0~ 10,10". A point marked `~` pulls the path into a curve without lying on it.
x runs right and y down; angles are in degrees, clockwise from the right.
"""

import cmath
import math
import operator
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageDraw

Points = NDArray[np.complex128]
Mask = NDArray[np.bool_]
Transform = Callable[[Points], Points]
CURVE_STEPS = 14
CIRCLE_STEPS = 120


@dataclass(frozen=True)
class Outline:
    """`points` (x + yj) bound the outline. `cover(to_pixels, (width, height))` gives the pixels inside it."""

    points: Points
    cover: Callable[[Transform, tuple[int, int]], Mask]

    def __or__(self, other: "Outline") -> "Outline":
        points = np.concatenate([self.points, other.points])
        return Outline(points, lambda *view: self.cover(*view) | other.cover(*view))

    def __and__(self, other: "Outline") -> "Outline":
        return Outline(self.points, lambda *view: self.cover(*view) & other.cover(*view))

    def __sub__(self, other: "Outline") -> "Outline":
        return Outline(self.points, lambda *view: self.cover(*view) & ~other.cover(*view))

    def at(self, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1) -> "Outline":
        """Turn and scale the outline about the origin, then move it."""
        return self._mapped(lambda points: points * cmath.rect(scale, math.radians(turn)) + complex(x, y))

    def flipped(self) -> "Outline":
        """Swap left and right."""
        return self._mapped(lambda points: -points.conj())

    def mirrored(self) -> "Outline":
        """Add the outline's reflection in x = 0."""
        return self | self.flipped()

    def around(self, count: int, turn: float = 0) -> "Outline":
        """Copies spaced evenly about the origin."""
        return union(self.at(turn=turn + 360 * index / count) for index in range(count))

    def repeated(self, count: int, x: float, y: float = 0) -> "Outline":
        """Copies in a row, each (x, y) on from the last."""
        return union(self.at(x * index, y * index) for index in range(count))

    def _mapped(self, move: Transform) -> "Outline":
        return Outline(move(self.points), lambda to_pixels, size: self.cover(lambda p: to_pixels(move(p)), size))


def union(outlines: Iterable[Outline]) -> Outline:
    return reduce(operator.or_, outlines)


def _filled(*polygons: ArrayLike) -> Outline:
    corners = [np.asarray(polygon, np.complex128) for polygon in polygons]

    def cover(to_pixels: Transform, size: tuple[int, int]) -> Mask:
        image = Image.new("1", size)
        for polygon in corners:
            ImageDraw.Draw(image).polygon([(point.real, point.imag) for point in to_pixels(polygon)], fill=1)
        return np.asarray(image)

    return Outline(np.concatenate(corners), cover)


def _directions(start: float, end: float, steps: int) -> Points:
    return np.exp(1j * np.radians(np.linspace(start, end, steps)))


def _trace(path: str) -> Points:
    """The points along a path, whose curves are quadratic; two `~` in a row meet halfway, as in TrueType."""
    words = path.split()
    points = [complex(*map(float, word.rstrip("~").split(","))) for word in words]
    pulls = [word.endswith("~") for word in words]
    progress = np.linspace(0, 1, CURVE_STEPS)
    traced: list[complex] = []
    for index, point in enumerate(points):
        if not pulls[index]:
            traced.append(point)
            continue
        neighbours = (index - 1, (index + 1) % len(points))
        start, end = ((points[other] + point) / 2 if pulls[other] else points[other] for other in neighbours)
        traced.extend((1 - progress) ** 2 * start + 2 * progress * (1 - progress) * point + progress**2 * end)
    return np.array(traced, np.complex128)


def _stroked(points: Points, width: float, end_width: float | None) -> Outline:
    radii = np.linspace(width, width if end_width is None else end_width, len(points)) / 2
    polygons = [point + radius * _directions(0, 360, 25) for point, radius in zip(points, radii, strict=True)]
    for (start, start_radius), (end, end_radius) in pairwise(zip(points, radii, strict=True)):
        side = cmath.rect(1, cmath.phase(end - start)) * 1j
        near, far = side * start_radius, side * end_radius
        polygons.append(np.array([start + near, end + far, end - far, start - near]))
    return _filled(*polygons)


def shape(path: str) -> Outline:
    """The inside of a closed path."""
    return _filled(_trace(path))


def line(path: str, width: float, end_width: float | None = None) -> Outline:
    """A stroke with round ends, tapering to `end_width`."""
    return _stroked(_trace(path), width, end_width)


def arc(radius: float, start: float, end: float, width: float, end_width: float | None = None) -> Outline:
    """A stroke along a circle about the origin."""
    return _stroked(radius * _directions(start, end, 48), width, end_width)


def disc(x: float, y: float, radius: float, vertical_radius: float | None = None) -> Outline:
    circle = _directions(0, 360, CIRCLE_STEPS)
    return _filled(complex(x, y) + radius * circle.real + 1j * (vertical_radius or radius) * circle.imag)


def hoop(x: float, y: float, radius: float, width: float) -> Outline:
    return disc(x, y, radius + width / 2) - disc(x, y, radius - width / 2)


def rect(left: float, top: float, right: float, bottom: float, corner: float = 0) -> Outline:
    """A rectangle whose corners have the radius `corner`."""
    left, top, right, bottom = left + corner, top + corner, right - corner, bottom - corner
    centres = complex(right, bottom), complex(left, bottom), complex(left, top), complex(right, top)
    quarter = corner * _directions(0, 90, CURVE_STEPS)
    return _filled(np.concatenate([centre + quarter * 1j**index for index, centre in enumerate(centres)]))


def chamfered(left: float, top: float, right: float, bottom: float, cut: float) -> Outline:
    """A rectangle with its corners cut off."""
    xs = [left + cut, right - cut, right, right, right - cut, left + cut, left, left]
    ys = [top, top, top + cut, bottom - cut, bottom, bottom, bottom - cut, top + cut]
    return _filled(np.array(xs) + 1j * np.array(ys))


def star(tips: int, *radii: float) -> Outline:
    """A figure about the origin, one tip up, whose corners take the radii in turn. One radius gives a polygon."""
    return _filled(np.tile(radii, tips) * _directions(-90, 270, tips * len(radii) + 1)[:-1])
