"""Solids in the round, as distance fields. Unlike a height field, they can be seen from any side.

Lengths are in centimetres: x runs right, y up and z towards the viewer.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise

import numpy as np
from scipy import ndimage
from scipy.spatial.transform import Rotation

from tools.art.images import Field, field
from tools.art.shapes import Outline, Point

Joint = tuple[float, float, float, float]  # This is a point and a radius.
_LATTICE = field(np.random.default_rng(1).uniform(-1, 1, (32, 32, 32)))


def column(values: Point | float) -> Field:
    return field(values).reshape(-1, 1)


def rotation(yaw: float = 0, pitch: float = 0, roll: float = 0) -> Field:
    """Return the matrix that turns a face to the right, bows it and tips it to the left, by degrees."""
    return field(Rotation.from_euler("YXZ", (yaw, pitch, roll), degrees=True).as_matrix())


def grain(points: Field, size: Point | float) -> Field:
    """Return noise from -1 to 1, whose blobs have this size along each axis."""
    return field(ndimage.map_coordinates(_LATTICE, points / column(size) + 100.3, order=1, mode="grid-wrap"))


def _length(vectors: Field) -> Field:
    return field(np.sqrt((vectors * vectors).sum(axis=0)))


def _soft_least(first: Field, second: Field, width: float) -> Field:
    return field(np.minimum(first, second) - np.maximum(width - np.abs(first - second), 0) ** 2 / (4 * width))


@dataclass(frozen=True)
class Solid:
    """`distance` takes points as three rows, and is negative inside."""

    distance: Callable[[Field], Field]

    def __or__(self, other: "Solid") -> "Solid":
        return Solid(lambda points: np.minimum(self.distance(points), other.distance(points)))

    def __and__(self, other: "Solid") -> "Solid":
        return Solid(lambda points: np.maximum(self.distance(points), other.distance(points)))

    def __invert__(self) -> "Solid":
        return Solid(lambda points: -self.distance(points))

    def __sub__(self, other: "Solid") -> "Solid":
        return self & ~other

    def melted(self, other: "Solid", width: float) -> "Solid":
        return Solid(lambda points: _soft_least(self.distance(points), other.distance(points), width))

    def carved(self, other: "Solid", width: float) -> "Solid":
        return ~(~self).melted(other, width)

    def grown(self, thickness: float) -> "Solid":
        return Solid(lambda points: self.distance(points) - np.float32(thickness))

    def paired(self) -> "Solid":
        """Return the right half together with its mirror image."""
        return Solid(lambda points: self.distance(np.vstack([np.abs(points[:1]), points[1:]])))

    def at(
        self, x: float = 0, y: float = 0, z: float = 0, yaw: float = 0, pitch: float = 0, roll: float = 0
    ) -> "Solid":
        back, origin = rotation(yaw, pitch, roll).T, column((x, y, z))
        return Solid(lambda points: self.distance(back @ (points - origin)))

    def rough(self, depth: float, size: Point | float) -> "Solid":
        """Return it with lumps. Long lumps make folds and strands."""
        return Solid(lambda points: field(self.distance(points) + depth * grain(points, size)))


def union(*solids: Solid) -> Solid:
    return reduce(Solid.__or__, solids)


def egg(centre: Point, radii: Point | float) -> Solid:
    """Return an ellipsoid, or a ball when given one radius."""
    middle, size = column(centre), column(radii)

    def distance(points: Field) -> Field:
        scaled = (points - middle) / size + np.float32(1e-6)
        reach = _length(scaled)
        return field(reach * (reach - 1) / _length(scaled / size))

    return Solid(distance)


def rod(*joints: Joint) -> Solid:
    """Return tapered rods with round ends, from joint to joint."""

    def piece(first: Joint, second: Joint) -> Solid:
        start = column(first[:3])
        axis = column(second[:3]) - start
        measure = axis[:, 0] / (axis * axis).sum()

        def distance(points: Field) -> Field:
            offset = points - start
            share = np.clip(measure @ offset, 0, 1)
            return field(_length(offset - axis * share) - first[3] - (second[3] - first[3]) * share)

        return Solid(distance)

    return union(*(piece(*pair) for pair in pairwise(joints)))


def block(centre: Point, halves: Point, corner: float = 0.2) -> Solid:
    def distance(points: Field) -> Field:
        past = np.abs(points - column(centre)) - column(halves) + np.float32(corner)
        return field(_length(np.maximum(past, 0)) + np.minimum(past.max(axis=0), 0) - corner)

    return Solid(distance)


def drum(radius: float, half_length: float) -> Solid:
    """Return a cylinder that faces the viewer."""
    return Solid(lambda points: np.maximum(_length(points[:2]) - radius, np.abs(points[2]) - half_length))


def hoop(radius: float, thickness: float) -> Solid:
    """Return a ring that faces the viewer."""
    return Solid(lambda points: field(np.hypot(_length(points[:2]) - radius, points[2]) - thickness))


def behind(point: Point, normal: Point) -> Solid:
    """Return all that is behind a plane."""
    unit = field(normal) / np.float32(math.hypot(*normal))
    return Solid(lambda points: field(unit @ (points - column(point))))


def between(low: float, high: float) -> Solid:
    """Return all that is between two heights."""
    return Solid(lambda points: field(np.maximum(low - points[1], points[1] - high)))


def stencil(*corners: tuple[float, float]) -> Solid:
    """Return all that a polygon covers when seen from the front."""
    outline: Outline = [*corners, corners[0]]
    edges = line(*((x, y, 0) for x, y in outline))

    def distance(points: Field) -> Field:
        x, y, inside = points[0], points[1], np.zeros(points.shape[1], bool)
        for (x0, y0), (x1, y1) in pairwise(outline):
            inside ^= ((y0 > y) != (y1 > y)) & (((x - x0) * (y1 - y0) < (x1 - x0) * (y - y0)) == (y1 > y0))
        return field(edges.distance(points) * np.where(inside, -1, 1))

    return Solid(distance)


def line(*joints: Point) -> Solid:
    """Return all that a stroke covers when seen from the front. Each joint is x, y and half the stroke's width."""
    flat = rod(*((x, y, 0, radius) for x, y, radius in joints))
    return Solid(lambda points: flat.distance(points * column((1, 1, 0))))


def dot(x: float, y: float, radius: float) -> Solid:
    return drum(radius, 100).at(x, y)
