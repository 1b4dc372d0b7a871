"""Fliers: they beat their wings where others walk, and crumple in death."""

import math
from itertools import pairwise

from tools.art.creatures.anatomy import SIDES, Body, Pose, between, eyes, horn, jointed_leg, limb, reach
from tools.art.sculpt import Material, Sculpture
from tools.art.shapes import Point, capsule, ellipsoid, plate, rounded

FINGER_TIPS = ((0.45, 1.98), (-0.5, 1.8), (-0.95, 1.1), (-0.95, 0.2))


def _bat_wing(model: Sculpture, pose: Pose, side: int) -> None:
    leather = Material("#ff8ca0", "#d85880", scale=0.5, relief=0.02, gloss=0.35, glow=0.2 * (1 - pose.death))
    bone = Material("#80587c", gloss=0.5)
    # From above, a flap shows as the wing's span shortening while its tip rows back and forth.
    spread = 0.82 + 0.18 * pose.swing() - pose.death * (0.16 + 0.14 * side)
    row = 0.3 * pose.swing(1.4) - 0.35 * pose.death

    def joint(x: float, y: float) -> Point:
        return x + row * (y / 1.9) ** 2, side * y * spread, 0.2

    shoulder, elbow, wrist = joint(0.25, 0.2), joint(0.3, 0.6), joint(0.78, 1.0)
    tips = [joint(*tip) for tip in FINGER_TIPS]
    for first, second in pairwise(tips):
        scallop = [
            between(between(first, second, step / 6), wrist, 0.24 * math.sin(step * math.pi / 6)) for step in range(7)
        ]
        root = [shoulder, elbow] if second is tips[-1] else []
        model.add(plate([point[:2] for point in (*scallop, *root, wrist)], 0.2, 0.12), leather)
    limb(model, [shoulder, elbow, wrist, tips[0]], [0.15, 0.12, 0.11, 0.04], bone)
    for tip in tips[1:-1]:
        model.add(capsule(wrist, tip, 0.05, 0.03), bone)
    horn(model, wrist, 0, 0.3, 0.08)


def bat(model: Sculpture, pose: Pose) -> None:
    fur = Material("#c8b0d4", "#806890", "fur", 0.3, 0.1, gloss=0.15)
    with model.placed(0.06 * pose.swing(2), 0, 0.6 * pose.death):
        for side in SIDES:
            _bat_wing(model, pose, side)
            horn(model, (-0.6, side * 0.16, 0.3), side * 2.9, 0.5, 0.1, material=fur)
        model.add(capsule((-0.5, 0, 0.3), (0.15, 0, 0.35), 0.22, 0.36), fur)
        for side in SIDES:
            horn(model, (0.95, side * 0.11, 0.5), 0, 0.4, 0.075)
            horn(model, (0.62, side * 0.22, 0.6), side * 0.85, 0.68, 0.19, material=fur)
        model.add(ellipsoid((0.68, 0, 0.6), (0.42, 0.36, 0.35)), fur)
        eyes(model, (0.84, 0.17, 0.84), 0.1, pose.lamp("#ffe860"))


def _wasp_wing(model: Sculpture, length: float, top: float) -> None:
    film = Material("#e4f6ff", "#94c4e4", scale=0.5, gloss=1, glow=0.15)
    outline = [(0, 0), (0, 0), (0.6, -0.2), (1.08, -0.12), (1.0, 0.14), (0.5, 0.16)]
    model.add(plate(rounded([(x * length, y * length) for x, y in outline]), top, 0.04), film)
    for y in (-0.1, 0.06):
        model.paint(capsule((0, 0, 0), (length * 0.9, y * length, 0), 0.03, 0.012), Material("#486078"), 0.7)


def wasp(model: Sculpture, pose: Pose) -> None:
    yellow = Material("#ffdc20", "#f0b010", scale=0.5, gloss=0.9)
    black = Material("#383040", gloss=0.9)
    dangling = Pose(0, pose.death)
    for side in SIDES:
        for angle in (0.75, 1.4, 2.3):
            jointed_leg(model, dangling, (0.4, side * 0.2, -0.1), side * angle, (0.85, 0.06), 0, (black, yellow))
    with model.placed(0.05, 0, 0.13 * pose.swing() - 0.9 * pose.death):
        horn(model, (-1.35, 0, 0.3), math.pi, 0.66, 0.13, material=Material("#ff4028", gloss=1))
        model.add(capsule((0.2, 0, 0.3), (-0.4, 0, 0.3), 0.1), black)
        model.add(ellipsoid((-0.85, 0, 0.3), (0.68, 0.46, 0.45)), yellow)
        for x in (-0.55, -0.9, -1.25):
            for side in SIDES:
                model.paint(capsule((x - 0.06, 0, 0), (x + 0.04, side * 0.4, 0), 0.085), black)
    for side in SIDES:
        beat = 0.36 * math.sin(pose.phase * 3 + 0.5) * (1 - pose.death) + pose.death * (0.15 - 0.45 * side)
        for angle, length, top in ((2.15, 1.15, 0.66), (1.65, 1.62, 0.76)):
            with model.placed(0.42, side * 0.2, side * (angle + beat)):
                _wasp_wing(model, length * (1 - 0.25 * pose.death), top)
    model.add(ellipsoid((0.42, 0, 0.6), (0.42, 0.35, 0.4)), black)
    model.add(ellipsoid((0.98, 0, 0.55), (0.28, 0.34, 0.3)), yellow)
    for side in SIDES:
        model.paint(capsule((0.25, side * 0.1, 0), (0.62, side * 0.2, 0), 0.055), yellow)
        model.add(ellipsoid((1.0, side * 0.25, 0.68), (0.2, 0.15, 0.18), -side * 0.4), pose.lamp("#f03420"))
        feeler = side * (0.15 + 0.12 * pose.swing(side))
        horn(model, reach((0.98, 0, 0.75), side * 0.4, 0.2), feeler, 0.7, 0.055, side * 1.3, black)


BODIES: dict[str, Body] = {"bat": bat, "wasp": wasp}
