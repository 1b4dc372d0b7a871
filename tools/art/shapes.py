"""Solids seen from above, for `Sculpture.add`. Points are (x, y, z): x right, y down, z towards the viewer."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from tools.art.images import Field, field

Point = tuple[float, float, float]
Outline = Sequence[tuple[float, float]]
OUTSIDE = np.float32(-1000)


@dataclass(frozen=True)
class Shape:
    """A surface over the rectangle `bounds` (left, top, right, bottom).

    `surface(x, y)` gives its height (`OUTSIDE` where it is absent) and two coordinates that move with the shape,
    along and across it, to which its material's pattern sticks.
    """

    bounds: tuple[float, float, float, float]
    surface: Callable[[Field, Field], tuple[Field, Field, Field]]


def turned(x: Field, y: Field, origin: Sequence[float], angle: float) -> tuple[Field, Field]:
    """Coordinates along and across the direction `angle` (radians, clockwise) from an origin."""
    x, y = field(x - origin[0]), field(y - origin[1])
    cosine, sine = math.cos(angle), math.sin(angle)
    return field(x * cosine + y * sine), field(y * cosine - x * sine)


def _around(points: Sequence[Sequence[float]], margin: float) -> tuple[float, float, float, float]:
    xs, ys = [point[0] for point in points], [point[1] for point in points]
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin


def _dome(base: Field | float, squared_rise: Field, scale: float = 1.0) -> Field:
    return field(np.where(squared_rise > 0, base + scale * np.sqrt(np.maximum(squared_rise, 0)), OUTSIDE))


def _bevelled(depth: Field, top: float, bevel: float) -> Field:
    """A flat top that rounds off within `bevel` of the outline; `depth` is the distance inside the outline."""
    return _dome(top - bevel, field(bevel**2 - np.maximum(bevel - depth, 0) ** 2))


def ellipsoid(centre: Point, radii: Point | float, angle: float = 0.0) -> Shape:
    """An ellipsoid, or a ball when given one radius."""
    length, width, height = radii if isinstance(radii, tuple) else (radii, radii, radii)

    def surface(x: Field, y: Field) -> tuple[Field, Field, Field]:
        along, across = turned(x, y, centre, angle)
        return _dome(centre[2], field(1 - (along / length) ** 2 - (across / width) ** 2), height), along, across

    return Shape(_around([centre], max(length, width)), surface)


def capsule(start: Point, end: Point, radius: float, end_radius: float | None = None) -> Shape:
    """A rod with round ends, tapering to `end_radius`."""
    taper = 0.0 if end_radius is None else end_radius - radius
    length = max(math.dist(start[:2], end[:2]), 1e-6)
    angle = math.atan2(end[1] - start[1], end[0] - start[0])

    def surface(x: Field, y: Field) -> tuple[Field, Field, Field]:
        along, across = turned(x, y, start, angle)
        progress = np.clip(along / length, 0, 1)
        squared_rise = (radius + taper * progress) ** 2 - across**2 - (along - progress * length) ** 2
        return _dome(field(start[2] + (end[2] - start[2]) * progress), field(squared_rise)), along, across

    return Shape(_around([start, end], radius + max(taper, 0)), surface)


def box(centre: Point, size: tuple[float, float], bevel: float, angle: float = 0.0, corner: float = 0.0) -> Shape:
    """A block of `size` (length, width) whose top is at the centre's z, with corners of radius `corner`."""

    def surface(x: Field, y: Field) -> tuple[Field, Field, Field]:
        along, across = turned(x, y, centre, angle)
        past_end, past_side = np.abs(along) - size[0] / 2 + corner, np.abs(across) - size[1] / 2 + corner
        outside = np.hypot(np.maximum(past_end, 0), np.maximum(past_side, 0))
        depth = corner - outside - np.minimum(np.maximum(past_end, past_side), 0)
        return _bevelled(field(depth), centre[2], bevel), along, across

    return Shape(_around([centre], math.hypot(*size) / 2), surface)


def plate(outline: Outline, top: float, bevel: float) -> Shape:
    """A polygon, convex or not, with its top at height `top`."""

    def surface(x: Field, y: Field) -> tuple[Field, Field, Field]:
        x, y = np.broadcast_arrays(x, y)
        distance, inside = np.full(x.shape, np.inf), np.zeros(x.shape, bool)
        for start, end in pairwise([*outline, outline[0]]):
            along, across = turned(x, y, start, math.atan2(end[1] - start[1], end[0] - start[0]))
            distance = np.minimum(distance, np.hypot(along - np.clip(along, 0, math.dist(start, end)), across))
            inside ^= ((start[1] > y) != (end[1] > y)) & ((across > 0) == (end[1] > start[1]))
        return _bevelled(field(np.where(inside, distance, -1)), top, bevel), x, y

    return Shape(_around(outline, 0), surface)


def rounded(outline: Outline) -> Outline:
    """The outline with its corners cut into curves. A corner that is given twice stays sharp."""
    for _ in range(2):
        outline = [
            (start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)
            for start, end in pairwise([*outline, outline[0]])
            for share in (0.25, 0.75)
        ]
    return outline


def mirrored(half: Outline) -> Outline:
    """A whole outline from its right half."""
    return [*half, *((-x, y) for x, y in reversed(half))]


def ring(centre: Point, radius: float, thickness: float) -> Shape:
    """A torus lying flat; `thickness` is the radius of its tube."""

    def surface(x: Field, y: Field) -> tuple[Field, Field, Field]:
        x, y = turned(x, y, centre, 0)
        across = field(np.hypot(x, y) - radius)
        return _dome(centre[2], field(thickness**2 - across**2)), field(np.arctan2(y, x) * radius), across

    return Shape(_around([centre], radius + thickness), surface)
