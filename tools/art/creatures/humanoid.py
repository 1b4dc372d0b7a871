"""The skeleton that the dead and the troopers share: it strides, and falls on its back."""

import math
from dataclasses import dataclass

from tools.art.creatures.anatomy import BONE, SIDES, Pose, between, horn, limb, reach
from tools.art.sculpt import Material, Sculpture
from tools.art.shapes import Point, capsule, ellipsoid

LYING_ARMS: dict[int, tuple[Point, Point]] = {
    -1: ((-0.75, -1.05, 0.15), (-1.3, -1.25, 0.1)),
    1: ((-0.3, 1.0, 0.15), (0.3, 1.2, 0.1)),
}
LYING_LEGS: dict[int, tuple[Point, Point]] = {
    -1: ((0.75, -0.62, 0.2), (1.4, -0.5, 0.1)),
    1: ((0.88, 0.33, 0.15), (1.5, 0.55, 0.1)),
}


@dataclass(frozen=True)
class Skeleton:
    pose: Pose
    shoulders: float = 0.72  # This is half their width.
    stoop: float = 0.3  # The head hangs this far forward.

    def joint(self, standing: Point, lying: Point) -> Point:
        return between(standing, lying, self.pose.death)

    @property
    def head(self) -> Point:
        return self.joint((self.stoop, 0.07 * self.pose.swing(1), 1.45), (-1.35, 0.12, 0.3))

    @property
    def chest(self) -> Point:
        return self.joint((-0.12, 0, 0.95), (-0.55, 0, 0.2))

    @property
    def hips(self) -> Point:
        return self.joint((-0.2 - self.stoop * 0.8, 0, 0.55), (0.12, 0, 0.15))

    def shoulder(self, side: int) -> Point:
        standing = (-0.05 - 0.13 * side * self.pose.swing(), side * self.shoulders, 1.05)
        return self.joint(standing, (-0.75, side * self.shoulders * 0.75, 0.25))

    def arm(self, side: int, elbow: Point, hand: Point) -> tuple[Point, Point, Point]:
        """Shoulder, elbow and hand, given where the last two are in life."""
        return self.shoulder(side), self.joint(elbow, LYING_ARMS[side][0]), self.joint(hand, LYING_ARMS[side][1])

    def add_legs(self, model: Sculpture, stride: float, girth: float, trousers: Material, boots: Material) -> None:
        x, _, z = self.hips
        for side in SIDES:
            step = side * stride * self.pose.swing()
            bend = 0.25 * max(side * self.pose.swing(math.pi / 2), 0)
            knee = self.joint((x + step * 0.6 + bend, side * 0.36, 0.3), LYING_LEGS[side][0])
            ankle = self.joint((x + step, side * 0.36, 0.0), LYING_LEGS[side][1])
            limb(model, [(x, side * 0.25, z), knee, ankle], [girth, girth * 0.88, girth * 0.7], trousers)
            foot = (ankle[0] + 0.14, ankle[1], ankle[2])
            model.add(ellipsoid(foot, (0.32, 0.19, 0.2), side * (0.15 + 0.6 * self.pose.death)), boots)


@dataclass(frozen=True)
class Lurcher(Skeleton):
    """It leans so far that its head, back and legs all show from above. It falls on its face."""

    def joint(self, standing: Point, lying: Point) -> Point:
        x, y, z = lying
        return between(standing, (-x - 0.1, y * 0.9, z), self.pose.death)

    @property
    def head(self) -> Point:
        return self.joint((0.3 + self.stoop, 0.09 * self.pose.swing(1), 1.6), (-1.3, 0.12, 0.35))

    @property
    def chest(self) -> Point:
        return self.joint((0.02, 0, 0.95), (-0.55, 0, 0.2))

    @property
    def hips(self) -> Point:
        return self.joint((-0.45, -0.05 * self.pose.swing(), 0.65), (0.05, 0, 0.15))

    def shoulder(self, side: int) -> Point:
        standing = (0.2 - 0.1 * side * self.pose.swing(), side * self.shoulders, 1.05)
        return self.joint(standing, (-0.75, side * self.shoulders, 0.25))

    def add_legs(self, model: Sculpture, stride: float, girth: float, trousers: Material, boots: Material) -> None:
        x, y, z = self.hips
        for side in SIDES:
            step, apart = side * stride * self.pose.swing(), side * (girth + 0.1)
            knee = self.joint((x - 0.38 + step * 0.6, apart, 0.35), LYING_LEGS[side][0])
            ankle = self.joint((x - 0.72 + step, apart * 1.3, 0.1), LYING_LEGS[side][1])
            limb(model, [(x - 0.1, y + side * 0.2, z - 0.1), knee, ankle], [girth, girth * 0.88, girth * 0.7], trousers)
            model.add(ellipsoid(reach(ankle, math.pi, 0.08, 0.1), (0.22, 0.17, 0.2), side * -0.5), boots)


def cloth(colour: str, stain: str) -> Material:
    return Material(colour, stain, "mottle", 0.3, 0.1, gloss=0.05)


def clawed_arm(
    model: Sculpture, joints: tuple[Point, Point, Point], girth: float, skin: Material, claws: float
) -> None:
    _, elbow, hand = joints
    limb(model, joints, [girth * 1.25, girth, girth * 0.72], skin)
    model.add(ellipsoid(hand, girth * 0.95), skin, melt=0.08)
    pointing = math.atan2(hand[1] - elbow[1], hand[0] - elbow[0])
    for spread in (-0.75, -0.25, 0.25, 0.75):
        knuckle = reach(hand, pointing + spread, girth * 0.8)
        horn(model, knuckle, pointing + spread * 0.8, claws, girth * 0.38, -spread, skin if claws < 0.3 else BONE)


def trunk(model: Sculpture, bones: Skeleton, girth: float, material: Material) -> None:
    model.add(capsule(bones.hips, bones.chest, girth * 0.85, girth), material, melt=0.1)
    for side in SIDES:
        model.add(capsule(bones.chest, bones.shoulder(side), girth, girth * 0.62), material, melt=0.2)
