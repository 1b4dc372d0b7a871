"""Zombies: they lurch on two legs with their arms out."""

import math

from tools.art.creatures.anatomy import BONE, GULLET, SIDES, Body, Pose, between, eyes, horn, reach, sunflower
from tools.art.creatures.humanoid import Lurcher, Skeleton, clawed_arm, cloth, trunk
from tools.art.sculpt import Material, Sculpture
from tools.art.shapes import Point, capsule, ellipsoid, ring

BOOTS = Material("#584434", gloss=0.3)
RAW = Material("#c0566a", "#6a1a2c", "scales", 0.11, 0.25, gloss=0.7)


def _spine(model: Sculpture, bones: Skeleton, girth: float) -> None:
    for share in (0.0, 0.3, 0.6, 0.9):
        x, y, z = between(bones.hips, bones.chest, share)
        model.add(ellipsoid((x - 0.05, y, z + girth * 0.98), (0.06, 0.1, 0.12)), BONE)


def _head(model: Sculpture, bones: Skeleton, radius: float, skin: Material, eye_colour: str) -> None:
    """A head is one plain, bright shape in a dark ring, because finer marks dissolve it at play size."""
    x, y, z = bones.head
    with model.placed(x, y, 0.2 * bones.pose.swing(2) + 0.5 * bones.pose.death):
        model.paint(ellipsoid((0, 0, 0), (radius * 1.1 + 0.11, radius + 0.1, 1)), GULLET, 0.9)
        model.add(ellipsoid((0, 0, z), (radius * 1.1, radius, radius * 0.8)), skin)
        model.paint(ellipsoid((-radius * 0.6, radius * 0.4, 0), (radius * 0.36, radius * 0.28, 1), 0.5), RAW, 0.8)
        eyes(model, (radius * 0.78, radius * 0.38, z + radius * 0.4), radius * 0.14, bones.pose.lamp(eye_colour))


def zombie(model: Sculpture, pose: Pose) -> None:
    bones = Lurcher(pose, shoulders=0.62, stoop=0.32)
    skin = Material("#b0d484", "#88b06c", scale=0.4, relief=0.03, gloss=0.1)
    shirt = cloth("#8498b8", "#586c90")
    with model.placed(angle=0.09 * pose.swing(0.6), scale=1.02 - 0.02 * pose.death):
        bones.add_legs(model, 0.33, 0.24, cloth("#d8c8a4", "#ac9c7c"), BOOTS)
        for side in SIDES:
            # One arm reaches further than the other, so that the pair never closes into a ring.
            grope = -0.12 * side * pose.swing(0.5) - 0.14 * side
            arm = bones.arm(
                side, (0.7 + grope / 2, side * 0.77, 0.95), (1.14 + grope, side * (0.75 + 0.06 * pose.swing(2)), 1)
            )
            clawed_arm(model, arm, 0.15, skin, 0.18)
            model.add(capsule(arm[0], between(arm[0], arm[1], 0.5 - 0.2 * side), 0.24, 0.19), shirt)
        trunk(model, bones, 0.43, shirt)
        x = bones.chest[0]
        model.paint(ellipsoid((x - 0.28, -0.16, 0), (0.24, 0.13, 1), -0.5), RAW)
        _head(model, bones, 0.37, Material("#b8dc8c", "#98c078", scale=0.5, gloss=0.1), "#ff5028")


def runner(model: Sculpture, pose: Pose) -> None:
    bones = Lurcher(pose, shoulders=0.52, stoop=0.5)
    skin = Material("#ece2d8", "#bcacb0", scale=0.35, relief=0.03, gloss=0.1)
    overalls = cloth("#f88c28", "#c05c14")
    with model.placed(angle=-0.08 * pose.swing(), scale=1.07 - 0.07 * pose.death):
        bones.add_legs(model, 0.35, 0.21, cloth("#d8701c", "#a04810"), skin)
        for side in SIDES:
            pump = -side * pose.swing()
            elbow = (0.1 + 0.5 * pump, side * 0.86, 0.9)
            arm = bones.arm(side, elbow, (0.62 + 0.55 * pump, side * (0.8 - 0.14 * pump), 0.9))
            clawed_arm(model, arm, 0.13, skin, 0.34)
        trunk(model, bones, 0.39, overalls)
        model.add(capsule(bones.chest, bones.head, 0.17), skin, melt=0.15)
        _spine(model, bones, 0.33)
        _head(model, bones, 0.35, skin, "#ff3a24")


def bloater(model: Sculpture, pose: Pose) -> None:
    bones = Lurcher(pose, shoulders=0.74, stoop=0.55)
    skin = Material("#ccb468", "#8c6a58", "veins", 0.42, 0.03, gloss=0.2)
    with model.placed(-0.12 * (1 - pose.death)):
        bones.add_legs(model, 0.24, 0.32, cloth("#7c8c78", "#546050"), BOOTS)
    with model.placed(angle=0.12 * pose.swing()):
        for side in SIDES:
            waddle = -0.18 * side * pose.swing()
            arm = bones.arm(side, (0.55 + waddle, side * 0.94, 0.8), (1.0 + waddle, side * 0.92, 0.8))
            clawed_arm(model, arm, 0.19, skin, 0.2)
        swell = 0.9 + 0.04 * pose.swing(pose.phase) + 0.2 * math.sin(pose.death * math.pi) - 0.1 * pose.death
        with model.placed(-0.1 + 0.3 * pose.death, 0, scale=swell):
            model.add(ellipsoid((0, 0, 0.75), (0.98, 1.02, 0.8)), skin, melt=0.3)
            for index, (x, y, rise) in enumerate(sunflower(7, 0.8)):
                boil, radius = (x - 0.08, y, 0.7 + 0.8 * rise), 0.13 + 0.05 * (index % 3)
                model.paint(ellipsoid(boil, radius * 1.35), Material("#8a4a44"), 0.7)
                model.add(ellipsoid(boil, radius), Material("#a8f03a", gloss=0.4, glow=0.45 * (1 - pose.death)), 0.06)
            for x, y, _ in sunflower(7, 0.6 * pose.death) if pose.death > 0.4 else ():
                model.paint(ellipsoid((x, y, 0), 0.34 * pose.death), Material("#18240c", "#44581a", "scales", 0.2, 0.3))
        _head(model, bones, 0.33, Material("#f0e4a4", "#ccbc80", gloss=0.1), "#c8ff4a")


def _scythe(model: Sculpture, hand: Point, pose: Pose) -> None:
    with model.placed(hand[0], hand[1], 0.2 + 0.08 * pose.swing() - 0.5 * pose.death):
        model.add(capsule((-0.55, 0, 1.2), (0.75, 0, 1.15), 0.06), Material("#c8a068", "#604428", "ribs", 0.08, 0.2))
        horn(model, (0.72, 0.08, 1.0), -1.3, 1.6, 0.15, -1.0, Material("#c8dcd8", "#5e7a78", gloss=1))
        model.add(ellipsoid((0.72, 0.04, 1.2), 0.08), pose.lamp("#5cffb0"))


def _crowned_skull(model: Sculpture, bones: Skeleton) -> None:
    x, y, z = bones.head
    gold = Material("#f0bc48", "#9a6a1c", gloss=1)
    with model.placed(x + 0.08, y, 0.1 * bones.pose.swing(2)):
        for side in SIDES:
            horn(model, (-0.08, side * 0.25, z), side * 1.9, 0.95, 0.12, -side * 2.1)
        for tooth in (-0.12, -0.04, 0.04, 0.12):
            model.add(capsule((0.3, tooth, z), (0.56 - abs(tooth) * 0.5, tooth, z), 0.042), BONE)
        model.add(ellipsoid((0.02, 0, z), (0.42, 0.34, 0.36)), BONE)
        eyes(model, (0.27, 0.14, z + 0.26), 0.068, bones.pose.lamp("#5cffb0"))
        model.add(ring((-0.1, 0, z + 0.33), 0.2, 0.04), gold)
        for point in range(7):
            angle = (point + 0.5) * math.tau / 7
            horn(model, reach((-0.1, 0, z + 0.35), angle, 0.2), angle, 0.15, 0.05, material=gold)


def gravelord(model: Sculpture, pose: Pose) -> None:
    bones = Skeleton(pose, shoulders=0.8)
    skin = Material("#9ab8a8", "#4a6464", "veins", 0.2, 0.08, gloss=0.35)
    iron = Material("#7e8498", "#3a3a4c", scale=0.14, relief=0.05, gloss=0.8)
    bones.add_legs(model, 0.7, 0.26, cloth("#34283c", "#1c1620"), iron)
    for fold in (-4, 4, -3, 3, -2, 2, -1, 1, 0):
        cloak = Material("#8a48c4" if fold % 2 else "#6a34a0", "#3a1a5c", "fur", 0.25, 0.04, gloss=0.12)
        root = bones.joint((-0.2, fold * 0.13, 0.85), (-0.6, fold * 0.12, 0))
        hem = reach(
            root, math.pi * (1 - pose.death) + fold * (0.3 * pose.death - 0.13) + 0.09 * pose.swing(fold), 1.0, -0.3
        )
        model.add(capsule(root, hem, 0.2, 0.17), cloak, melt=0.1)
        horn(
            model,
            hem,
            math.atan2(hem[1] - root[1], hem[0] - root[0]),
            0.4 + 0.15 * (fold % 2),
            0.17,
            0.6 * pose.swing(fold + 1),
            cloak,
        )
    trunk(model, bones, 0.48, iron)
    for side in SIDES:
        grope = -0.12 * side * pose.swing(0.5)
        arm = bones.arm(side, (0.4 + grope, side * 1.12, 0.95), (0.95 + grope, side * 0.88, 1))
        clawed_arm(model, arm, 0.18, skin, 0.36)
        model.add(capsule(between(arm[1], arm[2], 0.25), between(arm[1], arm[2], 0.6), 0.2, 0.18), iron)
        x, y, z = arm[0]
        for layer in (2, 1, 0):
            model.add(
                ellipsoid((x, y + side * 0.13 * layer, z + 0.22 - 0.1 * layer), (0.42 - 0.05 * layer, 0.3, 0.25)), iron
            )
        for angle in (1.45, 2.0, 2.55):
            horn(model, reach((x, y, z + 0.4), side * angle, 0.16), side * angle, 0.58, 0.09, side * 0.4)
        model.add(ellipsoid((x + 0.1, y, z + 0.45), 0.07), pose.lamp("#5cffb0"))
        for rib in range(3):
            horn(
                model,
                (bones.chest[0] - 0.12 - 0.13 * rib, 0, bones.chest[2] + 0.44 - 0.04 * rib),
                side * 1.8,
                0.45,
                0.055,
                -side * 0.7,
            )
        if side > 0:
            _scythe(model, arm[2], pose)
    _crowned_skull(model, bones)


BODIES: dict[str, Body] = {"zombie": zombie, "runner": runner, "bloater": bloater, "gravelord": gravelord}
