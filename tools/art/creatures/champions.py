"""The heavy infantry of the dead: the shieldbearer and the brute."""

import math

from tools.art.creatures.anatomy import BONE, GULLET, SIDES, Body, Pose, between, eyes, horn, limb, reach
from tools.art.creatures.humanoid import Skeleton, cloth, trunk
from tools.art.sculpt import Material, Sculpture
from tools.art.shapes import Point, box, capsule, ellipsoid, plate, ring

IRON = Material("#7c8494", "#484c5c", scale=0.2, relief=0.04, gloss=0.8)


def _riot_shield(model: Sculpture, pose: Pose) -> None:
    """Curved round its bearer, and leaning back so that its face shows from above."""
    steel = Material("#d4e0ec", "#8898ac", scale=0.35, relief=0.02, gloss=0.8)
    depth = 0.28 + 0.14 * pose.death

    def on_face(across: float, down: float) -> Point:
        return down * depth - 0.36 * across**2 * (1 - 0.7 * pose.death), 1.36 * across, 1.3

    def strip(left: float, right: float, top: float, bottom: float) -> list[tuple[float, float]]:
        steps = [left + (right - left) * step / 8 for step in range(9)]
        return [on_face(step, top)[:2] for step in steps] + [on_face(step, bottom)[:2] for step in reversed(steps)]

    for across in (-0.75, -0.25, 0.25, 0.75):
        horn(model, reach(on_face(across, 0.9), 0, 0, -0.2), across * 0.5, 0.34, 0.11, material=steel)
    model.add(plate(strip(-1, 1, -1.15, 1.15), 1.3, 0.1), IRON)
    model.add(plate(strip(-0.94, 0.94, -0.85, 0.85), 1.4, 0.1), steel)
    for side in SIDES:
        for band in range(4):
            left = side * (0.46 + 0.12 * band)
            paint = Material("#282830" if band % 2 else "#ffc820", gloss=0.4)
            model.paint(plate(strip(left, left + side * 0.12, -0.85, 0.85), 1, 0.01), paint, 0.9)
        for down in (-0.5, 0.5):
            model.add(ellipsoid(reach(on_face(side * 0.36, down), 0, 0, 0.1), 0.05), IRON)
    model.paint(plate(strip(-0.24, 0.24, -0.45, 0.05), 1, 0.01), Material("#101820", gloss=1))


def shieldbearer(model: Sculpture, pose: Pose) -> None:
    bones = Skeleton(pose, stoop=0.15)
    uniform = cloth("#50649c", "#2c385c")
    skin = Material("#b4c4a0", "#708068", gloss=0.3)
    with model.placed(-0.2 * (1 - pose.death), 0, 0.05 * pose.swing()):
        bones.add_legs(model, 0.7, 0.28, uniform, IRON)
        trunk(model, bones, 0.54, uniform)
        x, _, z = bones.chest
        for layer in (2, 1, 0):
            model.add(
                box((x - 0.12 - 0.17 * layer, 0, z + 0.6 - 0.08 * layer), (0.3, 0.9 - 0.14 * layer), 0.1, 0, 0.1), IRON
            )
        for side in SIDES:
            arm = bones.arm(side, (0.4, side * 0.88, 0.9), (0.95, side * 0.5, 0.9))
            limb(model, arm, [0.24, 0.2, 0.17], skin)
            x, y, z = arm[0]
            model.add(ellipsoid((x, y * 1.1, z + 0.2), (0.42, 0.34, 0.32)), Material("#5874c0", "#34447c", gloss=0.9))
            horn(model, (x, y * 1.2, z + 0.42), side * 1.9, 0.4, 0.1)
        x, y, z = bones.head
        model.add(ellipsoid((x + 0.26, y, z), (0.32, 0.32, 0.25)), skin)
        model.add(ellipsoid((x - 0.08, y, z), (0.48, 0.5, 0.14)), IRON)
        model.add(ellipsoid((x - 0.04, y, z + 0.1), 0.4), Material("#48588c", "#2c3454", gloss=1))
        model.paint(box((x - 0.04, y, 0), (0.76, 0.12), 0.01), Material("#ffc820"))
        with model.placed(x, y):
            eyes(model, (0.44, 0.15, z + 0.2), 0.075, pose.lamp("#ff4828"))
    fallen = pose.death
    with model.placed(
        1.05 + 0.05 * pose.swing(pose.phase) - 0.2 * fallen, -0.15 * fallen, 0.04 * pose.swing(1) - 0.5 * fallen
    ):
        _riot_shield(model, pose)


def _fist(model: Sculpture, elbow: Point, hand: Point, skin: Material) -> None:
    stone = Material("#c8bcb0", "#6c6060", "veins", 0.3, 0.08, gloss=0.3)
    pointing = math.atan2(hand[1] - elbow[1], hand[0] - elbow[0])
    with model.placed(hand[0], hand[1], pointing), model.lifted(hand[2]):
        model.add(box((0.05, 0, 0.48), (0.66, 0.86), 0.3, corner=0.26), skin)
        for knuckle in (-0.33, -0.11, 0.11, 0.33):
            x = 0.34 - 0.25 * knuckle**2
            model.add(capsule((x - 0.2, knuckle * 0.95, 0.38), (x + 0.04, knuckle, 0.32), 0.125, 0.14), stone)
        model.add(box((-0.32, 0, 0.52), (0.24, 0.84), 0.12, corner=0.08), IRON)
        for stud in (-0.26, 0, 0.26):
            model.add(ellipsoid((-0.32, stud, 0.52), 0.06), BONE)


def brute(model: Sculpture, pose: Pose) -> None:
    bones = Skeleton(pose, shoulders=0.86, stoop=0.5)
    skin = Material("#d8604c", "#943438", scale=0.3, relief=0.06, gloss=0.45)
    with model.placed(-0.1 * (1 - pose.death), 0, 0.1 * pose.swing(), 1 - 0.14 * pose.death):
        with model.placed(-0.2 * (1 - pose.death)):
            bones.add_legs(model, 0.5, 0.34, cloth("#5c4c44", "#342824"), skin)
        trunk(model, bones, 0.62, skin)
        for side in SIDES:
            haul = -0.2 * side * pose.swing()
            shoulder, elbow, hand = bones.arm(side, (0.2 + haul, side * 1.36, 0.75), (1.0 + haul, side * 1.08, 0.7))
            limb(model, [shoulder, elbow, hand], [0.42, 0.33, 0.38], skin)
            _fist(model, elbow, hand, skin)
            model.add(ellipsoid(reach(shoulder, 0, 0, 0.15), 0.5), skin, melt=0.06)
            blade = reach(between(bones.chest, shoulder, 0.42), math.pi, 0.26, 0.3)
            model.add(ellipsoid(blade, (0.5, 0.36, 0.42), side * 0.5), skin, melt=0.05)
            for angle, length in ((1.7, 0.5), (2.4, 0.62), (3.0, 0.42)):
                horn(model, reach(shoulder, side * angle, 0.2, 0.55), side * angle, length, 0.13, side * 0.3)
        for link in range(9):
            x, y, z = reach(between(bones.shoulder(-1), bones.shoulder(1), 0.12 + link * 0.095), 0, 0, 0.78)
            model.add(ring((x - 0.1 - 0.45 * math.sin(link * math.pi / 8), y, z), 0.085, 0.04), IRON)
        x, y, z = bones.head
        with model.placed(x, y, 0.15 * pose.swing(2) + 0.6 * pose.death), model.lifted(z + 0.1):
            model.add(box((0.24, 0, 0.1), (0.5, 0.6), 0.16, corner=0.2), skin)
            model.paint(ellipsoid((0.33, 0, 0), (0.1, 0.22, 1)), GULLET)
            model.add(ellipsoid((0, 0, 0.1), (0.34, 0.31, 0.3)), Material("#f09074", "#b85048", gloss=0.5))
            eyes(model, (0.21, 0.13, 0.27), 0.055, pose.lamp("#fff060"))
            for side in SIDES:
                horn(model, (0.38, side * 0.22, 0.12), side * 0.7, 0.36, 0.075, -side * 1.2)
                model.add(capsule((0.16, side * 0.04, 0.36), (0.08, side * 0.24, 0.28), 0.06), skin)


BODIES: dict[str, Body] = {"shieldbearer": shieldbearer, "brute": brute}
