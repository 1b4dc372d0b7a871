"""The robed dead: the wraith, which floats, and the shaman. Both sink into a heap of cloth."""

import math

from tools.art.creatures.anatomy import BONE, GULLET, SIDES, Body, Pose, eyes, horn, limb, reach
from tools.art.creatures.humanoid import Skeleton, clawed_arm, cloth
from tools.art.sculpt import Material, Sculpture
from tools.art.shapes import Point, capsule, ellipsoid, plate, ring, rounded


def _tatter(model: Sculpture, pose: Pose, root: Point, angle: float, length: float, lead: float) -> None:
    """A streamer that ripples, and grows brighter towards its end."""
    shades = ("#7c8cc0", "#749cc8", "#70b4d4", "#78d0e0", "#94ecf0", "#c4ffff")
    for piece, shade in enumerate(shades):
        bend = 0.42 * pose.swing(lead - piece * 0.9) + 0.3 * piece * pose.death * math.sin(lead * 3)
        end = reach(root, angle + bend, length / len(shades), -0.04)
        rag = Material(shade, gloss=0.1, glow=0.17 * piece * (1 - pose.death))
        model.add(capsule(root, end, 0.23 - 0.036 * piece, 0.194 - 0.036 * piece), rag, melt=0.08)
        root = end


def wraith(model: Sculpture, pose: Pose) -> None:
    shroud = Material("#a0acdc", "#586498", "fur", 0.35, 0.12, gloss=0.1)
    ghostly = Material("#d0fcff", gloss=0.4, glow=0.4 * (1 - pose.death))
    with model.placed(0.07 * pose.swing() - 0.15 * pose.death, 0, scale=1 - 0.15 * pose.death):
        for side in SIDES:
            elbow = (0.55 - 0.3 * pose.death, side * (0.98 + 0.06 * pose.swing(1)), 0.6)
            hand = reach(elbow, side * (1.1 * pose.death - 0.1 + 0.15 * pose.swing(side)), 0.55)
            _tatter(model, pose, (elbow[0], elbow[1], 0.45), side * 2.8, 1.15, side * 2)
            clawed_arm(model, ((0.2, side * 0.4, 0.6), elbow, hand), 0.12, ghostly, 0.42)
            model.add(capsule((0.2, side * 0.35, 0.65), elbow, 0.3, 0.25), shroud, melt=0.1)
        for strand in (-2, 2, -1, 1, 0):
            angle = math.pi - strand * (0.06 + 0.5 * pose.death)
            length = (1.9 - 0.2 * abs(strand)) * (1 - 0.3 * pose.death)
            _tatter(model, pose, (-0.02, strand * 0.22, 0.65 - 0.05 * abs(strand)), angle, length, strand * 1.7)
        model.add(ellipsoid((0.1, 0, 0.65), (0.55, 0.68, 0.4)), shroud, melt=0.15)
        with model.placed(0.5, 0, 0.1 * pose.swing(2) + 0.7 * pose.death), model.lifted(-0.3 * pose.death):
            horn(model, (-0.15, 0, 1.1), math.pi, 0.8, 0.3, 0.6 * pose.swing(1), shroud)
            model.add(ellipsoid((0.05, 0, 1.1), (0.56, 0.46, 0.42)), shroud, melt=0.1)
            opening = ellipsoid((0.3, 0, 0), (0.34, 0.36, 1))
            model.paint(opening, Material("#a4c8e4"))
            model.paint(ellipsoid((0.34, 0, 0), (0.31, 0.3, 1)), Material("#060814", gloss=0))
            for side in SIDES:
                model.paint(ellipsoid((0.32, side * 0.14, 0), (0.065, 0.12, 1), side * 0.6), pose.lamp("#b0ffff"))


def _staff(model: Sculpture, pose: Pose, hand: Point) -> None:
    wood = Material("#a87848", "#543418", "ribs", 0.14, 0.15)
    with model.placed(hand[0], hand[1], -0.12 + 0.1 * pose.swing() - 0.3 * pose.death), model.lifted(hand[2]):
        model.add(capsule((-1.1, 0, -0.1), (0.4, 0, 0.1), 0.06, 0.085), wood)
        for side in SIDES:
            horn(model, (0.36, 0, 0.1), side * 1.25, 0.85, 0.08, -side * 2.5)
        orb = (0.25 + 0.025 * pose.swing(pose.phase)) * (1 - 0.4 * pose.death)
        model.add(ellipsoid((0.68, 0, 0.2), orb), pose.lamp("#38f048"))
        model.add(ellipsoid((0.68, 0, 0.4), orb * 0.5), pose.lamp("#e0ffc0"))


def _bone_mask(model: Sculpture, pose: Pose) -> None:
    for plume in range(-3, 4):
        angle = math.pi + plume * 0.42 + 0.08 * pose.swing(plume)
        with model.placed(-0.05, 0, angle):
            model.add(ellipsoid((0.5, 0, 1.35), (0.4, 0.13, 0.1)), Material("#20b890", "#107060", "fur", gloss=0.4))
            model.paint(ellipsoid((0.82, 0, 0), (0.13, 0.1, 1)), Material("#ffe070"))
    for side in SIDES:
        horn(model, (0.05, side * 0.25, 1.55), side * 1.6, 0.7, 0.11, -side * 1.7)
    skull = [
        (-0.3, -0.36),
        (0.3, -0.44),
        (0.5, -0.18),
        (0.92, -0.12),
        (0.92, 0.12),
        (0.5, 0.18),
        (0.3, 0.44),
        (-0.3, 0.36),
    ]
    model.add(plate(rounded(skull), 1.85, 0.24), BONE)
    model.paint(capsule((-0.25, 0, 0), (0.1, 0, 0), 0.06), Material("#c02820"))
    model.paint(ellipsoid((0.68, 0, 0), (0.1, 0.045, 1)), GULLET)
    eyes(model, (0.24, 0.19, 1.8), 0.085, pose.lamp("#50ff50"))


def shaman(model: Sculpture, pose: Pose) -> None:
    bones = Skeleton(pose, shoulders=0.62, stoop=0.25)
    robe, skin = cloth("#c0443c", "#782428"), Material("#a4ac94", "#687060")
    x = bones.hips[0] * 0.7
    for fold in range(14):
        angle = fold * math.tau / 14 + 0.1 * pose.swing()
        hem = reach((x, 0, 0), angle, 0.68 - 0.16 * math.cos(angle) + 0.07 * pose.swing(fold * 2))
        horn(model, hem, angle, 0.42, 0.17, material=cloth("#e4c078", "#a07c40"))
        model.add(capsule((x, 0, 0.6 - 0.5 * pose.death), hem, 0.25, 0.21), robe, melt=0.06)
    for side in SIDES:
        sway = 0.1 * side * pose.swing()
        arm = bones.arm(side, (0.3 + sway, side * 0.92, 0.9), (0.78 + sway, side * 0.92, 1))
        clawed_arm(model, arm, 0.13, skin, 0.27)
        limb(model, [bones.chest, arm[0], arm[1]], [0.36, 0.27, 0.24], robe)
        if side > 0:
            _staff(model, pose, arm[2])
        else:
            model.add(ring(arm[2], 0.12, 0.05), pose.lamp("#50ff50"))
    with model.placed(0.2 - 1.05 * pose.death, 0, 0.12 * pose.swing(2) + 0.7 * pose.death):
        _bone_mask(model, pose)


BODIES: dict[str, Body] = {"wraith": wraith, "shaman": shaman}
