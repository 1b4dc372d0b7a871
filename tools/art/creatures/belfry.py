"""The bonus campaign's creatures: two monks, and two bells that walk."""

import math

from tools.art.creatures.anatomy import BONE, GULLET, SIDES, Body, Pose, eyes, horn, jointed_leg, limb, reach
from tools.art.creatures.humanoid import Skeleton, clawed_arm, cloth
from tools.art.sculpt import Material, Sculpture
from tools.art.shapes import Point, box, capsule, ellipsoid, plate, ring, rounded

BRONZE = Material("#d8a850", "#8c7038", scale=0.3, relief=0.02, gloss=0.7)
TARNISH = Material("#b89448", "#4c9c84", scale=0.32, relief=0.03, gloss=0.5)
IRON = Material("#8c8c98", "#68483c", scale=0.2, relief=0.04, gloss=0.5)
ROPE = Material("#e0c890", "#90703c", "ribs", 0.07, 0.2)
EMBER, WHITE_HEAT = "#ff7018", "#ffe8a0"
_CRACKS = ((0.1, 0.13), (2.3, 0.07), (-1.9, 0.08))  # Each has a direction and a width.


def _bell(model: Sculpture, pose: Pose, studs: int) -> None:
    """It is seen from above, so its lip, waist and shoulder are rings round the crown."""
    model.add(ellipsoid((0, 0, 0.7), (1.1, 1.1, 0.3)), TARNISH)
    model.add(ring((0, 0, 0.85), 1.06, 0.11), BRONZE)
    model.add(ellipsoid((0, 0, 0.85), (0.78, 0.78, 0.85)), TARNISH, melt=0.25)
    model.add(ring((0, 0, 1.25), 0.7, 0.045), BRONZE)
    model.add(ring((0, 0, 1.56), 0.46, 0.05), BRONZE)
    for stud in range(studs):
        model.add(ellipsoid(reach((0, 0, 0.92), (stud + 0.5) * math.tau / studs, 0.87), 0.055), BONE)
    for angle, width in _CRACKS:
        joints = [reach((0, 0, 0), angle + 0.14 * (-1) ** step, 0.36 + 0.17 * step) for step in range(6)]
        for material, share in ((GULLET, 1.0), (pose.lamp(EMBER), 0.66), (pose.lamp(WHITE_HEAT), 0.22)):
            for step in range(5):
                gap = width * share * (1 + pose.death + 0.12 * pose.swing(angle))
                skin = GULLET if pose.death > 0.8 else material
                model.paint(capsule(joints[step], joints[step + 1], gap * (step + 1) / 5, gap * (step + 2) / 5), skin)


def chime(model: Sculpture, pose: Pose) -> None:
    for side in SIDES:
        for leg, angle in enumerate((0.8, 2.2)):
            hip = reach((0, 0, 0.2), side * angle, 0.6)
            jointed_leg(model, pose, hip, side * angle, (1.3, 0.15), math.pi * (leg + (side > 0)), (IRON, BRONZE))
    with model.placed(0, 0.06 * pose.swing(), 0.15 * pose.swing() + 0.6 * pose.death, 0.9):
        _bell(model, pose, 0)
        model.add(capsule((0, -0.2, 1.8), (0, 0.2, 1.8), 0.14), IRON)


def old_clamour(model: Sculpture, pose: Pose) -> None:
    for side in SIDES:
        for leg, angle in enumerate((0.75, 1.85, 2.6)):
            hip = reach((0, 0, 0.15), side * angle, 0.8)
            jointed_leg(model, pose, hip, side * angle, (1.12, 0.14), math.pi * (leg + (side > 0)), (IRON, BRONZE))
    clapper = reach((0, 0, 0.35), 0.3 * pose.swing() - 0.2 * pose.death, 1.58)
    model.add(capsule((0.5, 0, 0.3), clapper, 0.1, 0.14), IRON)
    model.add(ellipsoid(clapper, 0.29), Material("#584c50", EMBER, "veins", 0.2, 0.1, 0.5, second_glow=1 - pose.death))
    with model.placed(-0.1 * pose.death, 0.04 * pose.swing(), -0.06 * pose.swing() + 0.5 * pose.death):
        _bell(model, pose, 20)
        for side in SIDES:
            tail = [
                (-0.1 - 0.24 * knot, side * (0.72 + 0.02 * knot) + 0.04 * knot * pose.swing(-knot), 1.9 - 0.25 * knot)
                for knot in range(7)
            ]
            limb(model, tail, [0.05] * 7, ROPE)
            model.add(ellipsoid(tail[-1], (0.13, 0.08, 0.08)), cloth("#c0443c", "#782428"))
        model.add(box((-0.12, 0, 2.0), (0.36, 2.4), 0.08), Material("#8c5c38", "#482c18", "fur", 0.2, 0.12))
        for side in SIDES:
            for strap in (0.45, 0.95):
                model.add(box((-0.12, side * strap, 2.08), (0.42, 0.13), 0.04), IRON)
            horn(model, (-0.05, side * 1.15, 2.0), side * 1.1, 0.7, 0.11, -side * 1.4, IRON)
        model.add(ellipsoid((0.02, 0, 2.15), (0.33, 0.29, 0.25)), BONE)
        model.add(ellipsoid((0.3, 0, 2.1), (0.17, 0.17, 0.16)), BONE, melt=0.08)
        model.paint(ellipsoid((0.33, 0, 0), (0.05, 0.03, 1)), GULLET)
        eyes(model, (0.16, 0.13, 2.33), 0.058, pose.lamp(EMBER))


def _monk(model: Sculpture, pose: Pose, robe: Material, cowl: Material) -> Point:
    """Return where its right hand is."""
    bones, skin = Skeleton(pose, shoulders=0.66, stoop=0.3), Material("#b8bca8", "#787c68")
    x = bones.hips[0] * 0.7
    for fold in range(12):
        angle = fold * math.tau / 12 + 0.1 * pose.swing()
        hem = reach((x, 0, 0), angle, 0.7 - 0.25 * math.cos(angle) + 0.08 * pose.swing(fold * 2))
        model.add(capsule((x, 0, 0.6 - 0.5 * pose.death), hem, 0.27, 0.22), robe, melt=0.06)
    limb(model, [(x - 0.2 * knot, 0.07 * knot * pose.swing(-knot), 0.9) for knot in range(6)], [0.06] * 6, ROPE)
    for side in SIDES:
        sway = 0.16 * side * pose.swing()
        arm = bones.arm(side, (0.3 + sway, side * 0.95, 0.9), (0.8 + sway, side * 0.85, 1))
        clawed_arm(model, arm, 0.13, skin, 0.25)
        limb(model, [bones.chest, arm[0], arm[1]], [0.4, 0.31, 0.27], robe)
    with model.placed(0.25 - 1.1 * pose.death, 0, 0.12 * pose.swing(2) + 0.7 * pose.death):
        horn(model, (-0.15, 0, 1.45), math.pi, 0.7, 0.3, 0.4 * pose.swing(1), cowl)
        model.add(ellipsoid((0.05, 0, 1.5), (0.56, 0.48, 0.42)), cowl, melt=0.1)
        model.paint(ellipsoid((0.38, 0, 0), (0.27, 0.3, 1)), GULLET)
        for side in SIDES:
            model.paint(ellipsoid((0.36, side * 0.13, 0), (0.065, 0.09, 1)), pose.lamp("#ffb040"))
    return arm[2]


def bellringer(model: Sculpture, pose: Pose) -> None:
    hand = _monk(model, pose, cloth("#a87848", "#68442c"), cloth("#e8dcc0", "#a89878"))
    with model.placed(hand[0], hand[1], -0.3 + 0.45 * pose.swing(pose.phase) - pose.death), model.lifted(hand[2]):
        model.add(capsule((-0.1, 0, 0.1), (0.3, 0, 0.1), 0.07), IRON)
        model.add(ellipsoid((0.88, 0, 0), 0.11), pose.lamp(EMBER))
        outline = [(0.15, -0.2), (0.55, -0.24), (0.85, -0.52), (0.85, 0.52), (0.55, 0.24), (0.15, 0.2)]
        model.add(plate(rounded(outline), 0.4, 0.22), BRONZE)


def sexton(model: Sculpture, pose: Pose) -> None:
    hand = _monk(model, pose, cloth("#6c7488", "#383c50"), cloth("#b04038", "#682024"))
    for side in SIDES:
        with model.placed(-0.2 - 0.4 * pose.death, side * 0.68, side * 1.5, 0.3), model.lifted(3.6):
            _bell(model, pose, 0)
    with model.placed(hand[0], hand[1], -0.45 + 0.15 * pose.swing()), model.lifted(hand[2]):
        model.add(capsule((-0.75, 0, 0), (0.4, 0, 0.1), 0.07), Material("#a87848", "#543418", "ribs", 0.14, 0.15))
        blade = [(0.3, -0.3), (0.8, -0.3), (1.08, 0), (0.8, 0.3), (0.3, 0.3)]
        model.add(plate(blade, 0.22, 0.08), Material("#c8ccd4", "#806050", gloss=0.7))


def tuning_fork(model: Sculpture) -> None:
    """This is the icon of the campaign's weapon."""
    model.add(capsule((-0.52, 0.02, 0), (-0.64, 0.3, 0), 0.085), Material("#8c5c38", "#482c18", "ribs", 0.05, 0.1))
    model.add(box((-0.48, -0.04, 0.16), (0.7, 0.22), 0.07, corner=0.05), IRON)
    for side in SIDES:
        prong = [(-0.14, -0.04, 0.1), (0.02, -0.04 + side * 0.15, 0.1), (0.85, -0.04 + side * 0.15, 0.1)]
        limb(model, prong, [0.07, 0.06, 0.05], BRONZE)
    for wave in range(4):
        model.add(ellipsoid((0.22 + 0.18 * wave, -0.04, 0), (0.022, 0.08, 0.02)), Material(WHITE_HEAT, glow=1))
    for band in (-0.36, -0.26):
        model.add(box((band, -0.04, 0.2), (0.05, 0.27), 0.02), BRONZE)


BODIES: dict[str, Body] = {"bellringer": bellringer, "chime": chime, "sexton": sexton, "old_clamour": old_clamour}
CELL_PIXELS = {"bellringer": 112, "chime": 80, "sexton": 208, "old_clamour": 272}
