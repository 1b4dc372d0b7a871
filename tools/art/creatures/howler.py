"""The howler: a starved baboon that lopes on long arms, its painted jaws wide open."""

import math

from tools.art.creatures.anatomy import BONE, GULLET, SIDES, Body, Pose, between, eyes, horn, limb, reach
from tools.art.creatures.humanoid import clawed_arm
from tools.art.sculpt import Material, Sculpture
from tools.art.shapes import capsule, ellipsoid

HIDE = Material("#dccfb8", "#94846c", "fur", 0.22, 0.08, gloss=0.15)
SCARLET = Material("#f8342c", gloss=0.7)


def _limbs(model: Sculpture, pose: Pose, side: int) -> None:
    step, fallen = side * pose.swing(), pose.death
    knee = between((-0.6 - 0.25 * step, side * 0.62, 0.3), (-0.8 + side * 0.25, 0.55, 0.1), fallen)
    foot = between((-1.05 - 0.4 * step, side * 0.68, 0), (-1.15 + side * 0.35, 0.95, 0), fallen)
    clawed_arm(model, ((-0.95, side * 0.18, 0.35), knee, foot), 0.115, HIDE, 0.16)
    elbow = between((0.1 + 0.3 * step, side * 1.12, 0.45), (0.05, side * 0.95, 0.1), fallen)
    hand = between((0.8 + 0.5 * step, side * 1.02, 0.05), (0.15 - 0.6 * side, side * 1.3, 0), fallen)
    clawed_arm(model, ((0.2, side * 0.4, 0.55), elbow, hand), 0.155, HIDE, 0.34)


def _head(model: Sculpture, pose: Pose) -> None:
    gape = 0.08 * pose.swing(pose.phase)
    for radius, top, colours in ((0.36, 0.75, ("#c87820", "#6c3810")), (0.16, 0.92, ("#ffd878", "#d09030"))):
        mane = Material(*colours, "fur", 0.16, 0.12, gloss=0.1)
        for tuft in range(-5, 6):
            angle = math.pi + tuft * 0.37
            horn(model, reach((0, 0, top), angle, radius), angle, 0.5, 0.17, -tuft * 0.1 + 0.3 * pose.swing(tuft), mane)
    model.add(capsule((0.3, 0, 0.85), (0.85 + gape, 0, 0.85), 0.3, 0.24), SCARLET)
    model.paint(capsule((0.4, 0, 0), (0.83 + gape, 0, 0), 0.22, 0.19), GULLET)
    model.add(ellipsoid((0.1, 0, 1.1), (0.36, 0.35, 0.3)), Material("#484048", gloss=0.3))
    for side in SIDES:
        horn(model, (0.68, side * 0.18, 1.1), side * 0.6, 0.5, 0.075, -side * 1.0)
        cheek = Material("#58b0ff", "#2450c0", "ribs", 0.1, 0.2, gloss=0.7)
        model.add(capsule((0.38, side * 0.17, 1.2), (0.66, side * 0.13, 1.15), 0.14, 0.11), cheek)
    model.add(capsule((0.28, 0, 1.32), (0.72, 0, 1.22), 0.06, 0.09), SCARLET)
    eyes(model, (0.22, 0.17, 1.33), 0.07, pose.lamp("#fff8a0"))


def howler(model: Sculpture, pose: Pose) -> None:
    wag = pose.swing(1) * 0.4 - pose.death * 0.4
    horn(model, (-1.05, 0, 0.6), math.pi - 0.3 + wag, 1.15, 0.09, 2.3, HIDE)
    for side in SIDES:
        _limbs(model, pose, side)
        model.add(ellipsoid((-1.08, side * 0.14, 0.45), 0.19), SCARLET)
    limb(
        model,
        [(-0.92, 0, 0.45), (-0.6, 0, 0.45), (0.05, 0, 0.4)],
        [0.26, 0.19, 0.44],
        Material("#78645c", "#483838", "fur"),
    )
    for rib in range(4):
        for side in SIDES:
            horn(
                model,
                (-0.66 + 0.15 * rib, 0, 0.62 + 0.05 * rib),
                side * 1.7,
                0.26 + 0.05 * rib,
                0.055,
                -side * 0.7,
                BONE,
            )
    with model.placed(
        0.58 + 0.05 * pose.swing(pose.phase + 1), 0.2 * pose.death, 0.15 * pose.swing(2) + 0.8 * pose.death
    ):
        _head(model, pose)


BODIES: dict[str, Body] = {"howler": howler}
