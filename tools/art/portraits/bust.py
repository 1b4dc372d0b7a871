"""A bust: painted solids on a head and a body that turn apart, and what the viewer sees of them."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from tools.art.images import Field, field, mix, rgb, smoothstep
from tools.art.portraits.solids import Solid, column, grain, rotation
from tools.art.shapes import Point

SPAN = 38.0
CENTRE = -2.2  # The eyes are at height 0, which is above the picture's middle.
FAR = -40.0
_PROBES = 32
_MOST_STEPS = 70
_TOUCH = 0.02
_NECK = (0, -9, -2)


@dataclass(frozen=True)
class Surface:
    """`colour` turns to `second` in blobs of the given `size`. `chips` is how much paint has worn off."""

    colour: str
    second: str
    size: Point | float = 2.5
    chips: float = 0.0
    glow: float = 0.0


class Mark(NamedTuple):
    area: Solid
    colour: str
    opacity: float = 1.0
    softness: float = 0.05
    glow: float = 0.0


class Part(NamedTuple):
    solid: Solid
    surface: Surface
    marks: tuple[Mark, ...]
    turn: Field


class View(NamedTuple):
    """For each pixel: its nearest point's z, normal and paint, and its part's number, or 0 for none."""

    depth: Field
    normal: Field
    colour: Field
    glow: Field
    chips: Field
    part: NDArray[np.intp]


class Bust:
    """The head's origin is in the middle of the skull, level with the eyes. The body shares it. Angles are degrees."""

    def __init__(self, backdrop: str, yaw: float, pitch: float = 5, roll: float = 0, body_yaw: float = 22) -> None:
        self.backdrop = backdrop
        self._head, self._body = rotation(yaw, pitch, roll), rotation(body_yaw, 4)
        self._parts: list[Part] = []

    def head(self, solid: Solid, surface: Surface, *marks: Mark) -> None:
        self._parts.append(Part(solid, surface, marks, self._head))

    def body(self, solid: Solid, surface: Surface, *marks: Mark) -> None:
        self._parts.append(Part(solid, surface, marks, self._body))

    def view(self, pixels: int) -> View:
        flat = np.zeros((pixels, pixels), np.float32)
        view = View(
            depth=flat + FAR,
            normal=np.dstack([flat, flat, flat + 1]),
            colour=np.dstack([flat] * 3),
            glow=flat.copy(),
            chips=flat.copy(),
            part=flat.astype(np.intp),
        )
        for number, part in enumerate(self._parts, 1):
            rows, columns, points = _hits(part, view.depth)
            view.depth[rows, columns], view.part[rows, columns] = points[2], number
            view.normal[rows, columns] = _normals(part, points)
            view.colour[rows, columns], view.glow[rows, columns] = _paint(part, _own(part, points))
            view.chips[rows, columns] = part.surface.chips
        return view


def axes(pixels: int) -> tuple[Field, Field]:
    """Return each column's x and each row's y."""
    across = field((np.arange(pixels) + 0.5) / pixels - 0.5) * np.float32(SPAN)
    return across, field(CENTRE - across)


def _own(part: Part, points: Field) -> Field:
    return field(part.turn.T @ (points - column(_NECK)) + column(_NECK))


def _distance(part: Part, points: Field) -> Field:
    return part.solid.distance(_own(part, points))


def _hits(part: Part, depth: Field) -> tuple[NDArray[np.intp], NDArray[np.intp], Field]:
    """Return the pixels where the part is nearer than `depth`, and its points there."""
    # A coarse search spares tracing the rays that pass far from the part.
    x, y = axes(_PROBES)
    cell = SPAN / _PROBES
    z = field(np.arange(24, -24, -cell))
    probes = field(np.meshgrid(x, y, z))
    near = _distance(part, probes.reshape(3, -1)).reshape(probes.shape[1:]) < cell * 1.1
    front, back = np.where(near, z + cell, FAR).max(axis=2), np.where(near, z - cell, -FAR).min(axis=2)
    front, back = (
        ndimage.zoom(limit, len(depth) / _PROBES, order=0, mode="nearest", grid_mode=True) for limit in (front, back)
    )
    back = np.maximum(back, depth)
    rows, columns = np.nonzero(front > back)
    x, y = axes(len(depth))
    points, limit = field([x[columns], y[rows], front[rows, columns]]), back[rows, columns]
    moving = np.arange(len(rows))
    for _ in range(_MOST_STEPS):
        gap = _distance(part, points[:, moving])
        points[2, moving] -= gap * 0.8
        moving = moving[(gap > _TOUCH) & (points[2, moving] > limit[moving])]
    hit = points[2] > limit
    hit[moving] = False
    return rows[hit], columns[hit], points[:, hit]


def _normals(part: Part, points: Field) -> Field:
    here = _distance(part, points)
    slopes = field([_distance(part, points + field(step)[:, None]) - here for step in np.eye(3) * 0.04])
    return field((slopes / np.maximum(np.linalg.norm(slopes, axis=0), 1e-6)).T)


def _paint(part: Part, points: Field) -> tuple[Field, Field]:
    surface = part.surface
    blobs = grain(points, surface.size) + 0.5 * grain(points * 2.7, surface.size)
    colour = mix(rgb(surface.colour), rgb(surface.second), smoothstep(-0.2, 0.55, blobs))
    glow = np.full(len(colour), surface.glow, np.float32)
    for mark in part.marks:
        cover = smoothstep(mark.softness, -mark.softness, mark.area.distance(points)) * mark.opacity
        colour = mix(colour, rgb(mark.colour), cover)
        glow += (mark.glow - glow) * cover
    return colour, glow
