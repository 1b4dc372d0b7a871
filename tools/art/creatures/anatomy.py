"""What all bodies are made of. A creature faces +x, is about one unit in radius, and stays within 2 of the origin."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from tools.art.sculpt import Material, Sculpture
from tools.art.shapes import Point, capsule, ellipsoid

SIDES = (-1, 1)
BONE = Material("#f1e6c6", "#b7a47c", scale=0.25, relief=0.02, gloss=0.45)
GULLET = Material("#12060a", "#35101a", gloss=0.1)


@dataclass(frozen=True)
class Pose:
    """`phase` goes once round the walk cycle, in radians; `death` rises from 0 (alive) to 1 (a corpse)."""

    phase: float = 0.0
    death: float = 0.0

    def swing(self, lead: float = 0.0) -> float:
        """The walk's wave, from -1 to 1, `lead` radians ahead. It dies away with the creature."""
        return math.sin(self.phase + lead) * (1 - self.death)

    def lamp(self, colour: str) -> Material:
        """Something that glows for as long as the creature lives."""
        return Material(colour, gloss=0.6, glow=1 - self.death)


Body = Callable[[Sculpture, Pose], None]


def between(start: Point, end: Point, share: float) -> Point:
    x, y, z = (first + (second - first) * share for first, second in zip(start, end, strict=True))
    return x, y, z


def reach(start: Point, angle: float, length: float, rise: float = 0.0) -> Point:
    return start[0] + math.cos(angle) * length, start[1] + math.sin(angle) * length, start[2] + rise


def limb(model: Sculpture, joints: Sequence[Point], radii: Sequence[float], material: Material) -> None:
    """Tapered rods from joint to joint."""
    for (start, end), (radius, end_radius) in zip(pairwise(joints), pairwise(radii), strict=True):
        model.add(capsule(start, end, radius, end_radius), material, melt=radius * 0.4)


def horn(
    model: Sculpture,
    root: Point,
    angle: float,
    length: float,
    radius: float,
    curl: float = 0.0,
    material: Material = BONE,
) -> Point:
    """A spike, tusk or tail that turns by `curl` radians along its length. Returns its tip."""
    pieces = 6 if curl else 1
    joints = [root]
    for piece in range(pieces):
        joints.append(reach(joints[-1], angle + curl * (piece + 0.5) / pieces, length / pieces, 0.25 * length / pieces))
    limb(model, joints, np.linspace(radius, 0.018, pieces + 1).tolist(), material)
    return joints[-1]


def eyes(model: Sculpture, centre: Point, radius: float, material: Material) -> None:
    """A pair of eyes in dark sockets, mirrored about the spine."""
    for side in SIDES:
        place = (centre[0], centre[1] * side, centre[2])
        model.paint(ellipsoid(place, radius * 1.55), GULLET, 0.8)
        model.add(ellipsoid(place, radius), material)


def sunflower(count: int, radius: float) -> Iterator[tuple[float, float, float]]:
    """Evenly scattered points on a disc: x, y, and the height of a unit dome there."""
    golden_angle = math.pi * (3 - 5**0.5)
    for index in range(count):
        distance = ((index + 0.5) / count) ** 0.5
        x, y, _ = reach((0, 0, 0), index * golden_angle, distance * radius)
        yield x, y, (1 - distance**2) ** 0.5


def jointed_leg(
    model: Sculpture,
    pose: Pose,
    hip: Point,
    angle: float,
    size: tuple[float, float],
    lead: float,
    skin: Sequence[Material],
) -> None:
    """An arthropod's leg of `size` (length, thickness) in `skin` (shaft, joints). It steps, and curls up in death."""
    length, thickness = size
    lift = max(pose.swing(lead + math.pi / 2), 0)
    side = math.copysign(1, angle)
    # Front legs hook forwards and hind legs backwards.
    hook = side * (abs(angle) - math.pi / 2) * 0.55
    curl = math.copysign(pose.death, hook) * (0.9 + 0.4 * math.sin(angle * 11))
    angle += side * (0.2 * pose.swing(lead) + 0.2 * pose.death * math.sin(angle * 7))
    length *= (1 - 0.12 * lift) * (1 - 0.12 * pose.death)
    knee = reach(hip, angle - hook * 0.55, length * 0.42, 0.3)
    ankle = reach(knee, angle + hook * 0.55 + curl, length * 0.36, -0.15 + 0.3 * pose.death)
    foot = reach(ankle, angle + hook + curl * 2.2, length * 0.28, -0.4 + 0.5 * pose.death)
    limb(model, [hip, knee, ankle, foot], [thickness * 1.1, thickness, thickness * 0.75, thickness * 0.25], skin[0])
    model.add(ellipsoid(knee, thickness * 1.25), skin[1])
    model.add(ellipsoid(ankle, thickness * 0.98), skin[1])
