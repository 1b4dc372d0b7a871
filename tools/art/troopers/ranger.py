"""The ranger, in standard issue white armour."""

from tools.art.creatures.anatomy import SIDES, Pose, between, limb
from tools.art.creatures.humanoid import Skeleton
from tools.art.sculpt import Material, Sculpture
from tools.art.shapes import Point, box, capsule, ellipsoid
from tools.art.troopers.parts import ARMOUR, GUNMETAL, STEEL, SUIT, Arm, holding_arms


def _arm(model: Sculpture, joints: Arm, plates: Material) -> None:
    shoulder, elbow, hand = joints
    limb(model, joints, [0.26, 0.21, 0.16], SUIT)
    model.add(capsule(between(elbow, hand, 0.2), between(elbow, hand, 0.6), 0.225, 0.195), ARMOUR)
    model.add(ellipsoid(hand, 0.18), GUNMETAL)
    x, y, z = shoulder
    model.add(box((x, y * 1.22, z + 0.28), (0.6, 0.42), 0.16, corner=0.16), plates)
    model.add(box((x, y * 0.98, z + 0.42), (0.76, 0.46), 0.2, corner=0.17), plates)


def _helmet(model: Sculpture, centre: Point, stripe: Material, pose: Pose) -> None:
    x, y, z = centre
    model.add(ellipsoid((x + 0.2, y, z - 0.05), (0.36, 0.37, 0.3)), pose.lamp("#ffc850"))
    model.add(ellipsoid((x - 0.03, y, z), (0.45, 0.44, 0.44)), ARMOUR)
    model.paint(box((x - 0.03, y, 0), (0.84, 0.16), 0.01, corner=0.05), stripe)


def legs_and_death(model: Sculpture, pose: Pose) -> None:
    bones = Skeleton(pose, stoop=-0.15)
    bones.add_legs(model, 0.85, 0.29, SUIT, Material("#b8bcb8", "#707478", gloss=0.5))
    model.add(ellipsoid(bones.hips, (0.38, 0.55, 0.3)), GUNMETAL)
    if pose.death:
        model.add(ellipsoid(bones.chest, (0.6, 0.62, 0.45)), ARMOUR)
        for side in SIDES:
            _arm(model, bones.arm(side, (0.45, side * 0.75, 1), (1, side * 0.1, 1)), ARMOUR)
        _helmet(model, bones.head, SUIT, pose)


def torso(model: Sculpture, pose: Pose, left_hand: Point, plates: Material) -> None:
    model.add(box((-0.6, 0, 1.2), (0.6, 0.98), 0.12, corner=0.14), GUNMETAL)
    model.add(box((-0.68, 0, 1.36), (0.46, 0.36), 0.08, corner=0.06), plates)
    for side in SIDES:
        model.add(capsule((-0.9, side * 0.3, 1.15), (-0.6, side * 0.3, 1.15), 0.14), STEEL)
    model.add(ellipsoid((-0.08, 0, 0.95), (0.52, 0.76, 0.45)), ARMOUR)
    for arm in holding_arms(left_hand):
        _arm(model, arm, plates)
    _helmet(model, (0.02, 0, 1.65), plates, pose)
