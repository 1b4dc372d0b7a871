"""Spiders: eight legs that step in two sets of four."""

import math
from collections.abc import Sequence

from tools.art.creatures.anatomy import BONE, GULLET, SIDES, Body, Pose, eyes, horn, jointed_leg, limb, reach, sunflower
from tools.art.sculpt import Material, Sculpture
from tools.art.shapes import capsule, ellipsoid, plate, ring

LEG_ANGLES = (0.6, 1.22, 1.88, 2.45)
SILK = Material("#e4e0d4", "#8c887e", "fur", 0.16, 0.12, gloss=0.1)


def _legs(model: Sculpture, pose: Pose, size: tuple[float, float], skin: Sequence[Material]) -> None:
    for side in SIDES:
        for index, angle in enumerate(LEG_ANGLES):
            hip = reach((0.22, 0, 0.25), side * angle, 0.3)
            lead = math.pi * (index + (side > 0)) + 0.3 * index
            jointed_leg(model, pose, hip, side * angle, (size[0] * (1.12 if index == 3 else 1), size[1]), lead, skin)


def _front(model: Sculpture, pose: Pose, size: float, shell: Material, eye_colour: str) -> None:
    with model.placed(0.25, 0, scale=size):
        for side in SIDES:
            horn(model, (0.62, side * 0.16, 0.35), side * (0.5 + 0.2 * pose.swing(pose.phase)), 0.5, 0.1, -side * 1.5)
        model.add(ellipsoid((0, 0, 0.4), (0.52, 0.45, 0.36)), shell)
        model.add(ellipsoid((0.42, 0, 0.45), (0.3, 0.31, 0.27)), shell, melt=0.1)
        eyes(model, (0.36, 0.21, 0.66), 0.055, pose.lamp(eye_colour))
        eyes(model, (0.54, 0.11, 0.67), 0.08, pose.lamp(eye_colour))


def _chevron(model: Sculpture, x: float, width: float, material: Material) -> None:
    outline = [
        (x + 0.14, 0),
        (x - 0.14, width),
        (x - 0.22, width * 0.8),
        (x - 0.06, 0),
        (x - 0.22, -width * 0.8),
        (x - 0.14, -width),
    ]
    model.paint(plate(outline, 0, 0.01), material)


def spider(model: Sculpture, pose: Pose) -> None:
    shell = Material("#f09a30", "#b05414", scale=0.25, relief=0.04, gloss=0.7)
    dark = Material("#3c2016", gloss=0.7)
    _legs(model, pose, (1.5, 0.105), (shell, dark))
    with model.placed(-0.15, 0, 0.1 * pose.swing() + 0.35 * pose.death, 1 - 0.12 * pose.death):
        model.add(ellipsoid((-0.62, 0, 0.5), (0.76, 0.6, 0.55)), shell)
        for x, width in ((-0.22, 0.42), (-0.58, 0.5), (-0.94, 0.38)):
            _chevron(model, x, width, dark)
    _front(model, pose, 1.0, Material("#b8601c", "#66300f", scale=0.2, relief=0.05, gloss=0.7), "#ff3020")


def spiderling(model: Sculpture, pose: Pose) -> None:
    shell = Material("#a8e4ff", "#5ca4e8", scale=0.4, gloss=0.8)
    blue = Material("#3c6cd8", gloss=0.7)
    _legs(model, pose, (1.4, 0.14), (shell, blue))
    with model.placed(-0.2, 0, 0.2 * pose.swing()):
        model.add(ellipsoid((-0.5, 0, 0.5), (0.55, 0.55, 0.5)), shell)
        model.paint(ellipsoid((-0.55, 0, 0), 0.24), blue)
    _front(model, pose, 1.25, shell, "#ff3060")


def broodmother(model: Sculpture, pose: Pose) -> None:
    pelt = Material("#b070d8", "#582c80", "fur", 0.18, 0.15, gloss=0.15)
    _legs(model, pose, (1.4, 0.135), (pelt, Material("#f0d8f0", "#b088b8", "fur", 0.15, 0.1)))
    with model.placed(-0.72, 0, 0.08 * pose.swing(), 1 - 0.15 * pose.death):
        for bristle in range(22):
            angle = bristle * math.tau / 22
            horn(model, reach((0, 0, 0.4), angle, 0.8), angle, 0.25, 0.07, material=pelt)
        model.add(ellipsoid((0, 0, 0.5), (0.9, 0.86, 0.6)), pelt)
        for index, (x, y, rise) in enumerate(sunflower(13, 0.66)):
            _egg(model, (x, y, 0.8 + 0.3 * rise), 0.19 + 0.015 * pose.swing(index), pose.death > 0.1 + index / 16)
    _front(model, pose, 1.05, pelt, "#7cf4ff")


def _egg(model: Sculpture, centre: tuple[float, float, float], radius: float, hatched: bool) -> None:
    shell = Material("#d8f4ff", "#78b8ec", scale=0.25, gloss=0.9, glow=0 if hatched else 0.15)
    if hatched:
        model.paint(ellipsoid(centre, radius), GULLET)
    model.add(ring(centre, radius * 0.8, radius * 0.2) if hatched else ellipsoid(centre, radius), shell)


def spider_nest(model: Sculpture, pose: Pose) -> None:
    spokes = [index * math.tau / 11 + 0.15 * math.sin(index * 5) for index in range(11)]
    for index, angle in enumerate(spokes):
        model.add(capsule((0, 0, 0.2), reach((0, 0, 0), angle, 1.72 + 0.15 * math.sin(index * 3)), 0.07, 0.018), SILK)
        following = spokes[(index + 1) % len(spokes)]
        sag = angle + (following - angle) % math.tau / 2
        for distance in (1.15, 1.36, 1.57)[: 3 - round(2 * pose.death * (index % 2))]:
            thread = [
                reach((0, 0, 0.05), *place)
                for place in ((angle, distance), (sag, distance * 0.9), (following, distance))
            ]
            limb(model, thread, [0.02] * 3, SILK)
    with model.placed(scale=1 + 0.025 * pose.swing() - 0.15 * pose.death):
        model.add(ellipsoid((0, 0, 0), (1.0, 1.0, 0.5)), SILK, melt=0.15)
        model.add(ring((0, 0, 0.45), 0.46, 0.17), SILK, melt=0.15)
        model.paint(ellipsoid((0, 0, 0), 0.38 + 0.2 * pose.death), GULLET)
        for index in range(9):
            egg = reach((0, 0, 0.33), index * math.tau / 9 + 0.2 * math.sin(index * 4), 0.82)
            _egg(
                model,
                egg,
                0.2 + 0.04 * math.sin(index * 2) + 0.02 * pose.swing(index * 2),
                pose.death > 0.1 + index / 12,
            )
        eyes(model, (0.12, 0.08, 0.6), 0.055, pose.lamp("#ff3020"))
        eyes(model, (0.0, 0.19, 0.6), 0.035, pose.lamp("#ff3020"))


def spider_queen(model: Sculpture, pose: Pose) -> None:
    shell = Material("#4a54a8", "#1c1c48", "scales", 0.15, 0.06, gloss=0.9)
    gold = Material("#f4c450", "#a8701c", scale=0.15, relief=0.03, gloss=1)
    venom = pose.lamp("#ff48c8")
    _legs(model, pose, (1.5, 0.1), (Material("#6470c8", "#282860", "ribs", 0.13, 0.08, gloss=0.9), gold))
    with model.placed(-0.2, 0, 0.07 * pose.swing() + 0.3 * pose.death, 1 - 0.1 * pose.death):
        horn(model, (-1.25, 0, 0.4), math.pi, 0.48, 0.14, material=gold)
        for side in SIDES:
            for x, y, angle in ((-0.3, 0.5, 1.6), (-0.62, 0.6, 1.95), (-0.95, 0.5, 2.3), (-1.18, 0.3, 2.65)):
                horn(model, (x, side * y, 0.62), side * angle, 0.42, 0.1, side * 0.5, gold)
        model.add(ellipsoid((-0.62, 0, 0.55), (0.8, 0.66, 0.55)), shell)
        for x, width in ((-0.18, 0.36), (-0.46, 0.52), (-0.76, 0.5), (-1.04, 0.34)):
            _chevron(model, x, width, venom)
            horn(model, (x + 0.1, 0, 1.12 - abs(x + 0.55) * 0.2), math.pi, 0.24, 0.075, material=gold)
    for side in SIDES:
        elbow = (1.05, side * (0.5 + 0.05 * pose.swing(side)), 0.6)
        limb(model, [(0.6, side * 0.2, 0.4), elbow], [0.1, 0.12], gold)
        horn(model, elbow, side * (0.15 + 0.15 * pose.swing(side) + pose.death), 0.9, 0.11, -side * 1.2, BONE)
    _front(model, pose, 1.0, shell, "#ff48c8")
    for point in range(-3, 4):
        angle = math.pi + point * 0.48
        horn(model, reach((0.5, 0, 0.78), angle, 0.08), angle, 0.46 - 0.03 * abs(point), 0.07, material=gold)
    model.add(ellipsoid((0.46, 0, 0.86), 0.085), venom)


BODIES: dict[str, Body] = {
    "spider": spider,
    "spiderling": spiderling,
    "broodmother": broodmother,
    "spider_nest": spider_nest,
    "spider_queen": spider_queen,
}
