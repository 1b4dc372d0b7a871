"""The toad: it shuffles under a sac of bile with a spout like a mortar, which bursts in death."""

import math

from tools.art.creatures.anatomy import GULLET, SIDES, Body, Pose, between, limb, reach, sunflower
from tools.art.sculpt import Material, Sculpture
from tools.art.shapes import Point, capsule, ellipsoid, plate, ring

SKIN = Material("#b4c860", "#5c7c3c", scale=0.22, relief=0.12, gloss=0.7)
PALE = Material("#ece0a0", "#c0a860", gloss=0.6)


def _webbed_foot(model: Sculpture, heel: Point, angle: float, length: float) -> None:
    toes = [reach(heel, angle + spread, length) for spread in (-0.65, 0, 0.65)]
    model.add(plate([heel[:2], *(between(heel, toe, 0.85)[:2] for toe in toes)], heel[2], 0.03), Material("#e09040"))
    for toe in toes:
        model.add(capsule(heel, toe, 0.085, 0.05), SKIN)
        model.add(ellipsoid(toe, 0.075), PALE)


def _legs(model: Sculpture, pose: Pose, side: int) -> None:
    kick, fallen = pose.swing(0.5 * side), pose.death
    knee = between((-0.2 - 0.2 * kick, side * 1.2, 0.35), (-0.85, side * 1.1, 0.15), fallen)
    heel = between((-0.95 - 0.25 * kick, side * 1.12, 0.1), (-1.4, side * 0.9, 0.05), fallen)
    _webbed_foot(model, heel, side * (1.5 + 0.4 * kick + 1.2 * fallen), 0.55)
    limb(model, [(-0.8, side * 0.55, 0.35), knee, heel], [0.42, 0.28, 0.13], SKIN)
    hand = between((0.98 + 0.2 * kick, side * 1.08, 0.05), (0.7, side * 1.38, 0.05), fallen)
    _webbed_foot(model, hand, side * (0.3 + fallen), 0.42)
    limb(model, [(0.4, side * 0.6, 0.3), (0.5 + 0.1 * kick, side * 1.08, 0.2), hand], [0.26, 0.17, 0.11], SKIN)


def _sac(model: Sculpture, pose: Pose) -> None:
    life = 1 - pose.death
    bile = Material("#ffa828", "#b03c30", "veins", 0.45, 0.04, gloss=1, glow=0.3 * life)
    swell = 1 + 0.05 * pose.swing(1) + 0.25 * math.sin(pose.death * math.pi) - 0.18 * pose.death
    with model.placed(-0.42, 0, scale=swell):
        model.add(ellipsoid((0, 0, 0.85 / swell), (0.74, 0.68, 0.2 + 0.4 * life)), bile, melt=0.08)
        spout = (0.2, 0, 0.85 / swell + 0.25 + 0.45 * life)
        model.add(ellipsoid(spout, (0.26, 0.26, 0.02)), GULLET)
        model.add(ring(spout, 0.27, 0.09), Material("#c85868", "#78243c", "ribs", 0.14, 0.15, gloss=0.8), melt=0.1)
        model.paint(ellipsoid(spout, 0.13), pose.lamp("#e8ff48"))
        for x, y, _ in sunflower(6, 0.45 * pose.death) if pose.death > 0.4 else ():
            model.paint(ellipsoid((x, y, 0), 0.28 * pose.death), Material("#28180c", "#60401c", "scales", 0.2, 0.3))


def toad(model: Sculpture, pose: Pose) -> None:
    for side in SIDES:
        _legs(model, pose, side)
    with model.placed(0.06 * pose.swing()):
        tongue = (1.2 + 0.55 * pose.death, 0.4 * pose.death, 0.2)
        model.add(capsule((1, 0, 0.2), tongue, 0.1, 0.14), Material("#f07890", gloss=0.9))
        model.add(ellipsoid((0.82, 0, 0.3), (0.66 + 0.04 * pose.swing(2), 0.8, 0.25)), PALE)
        model.paint(ellipsoid((0.76, 0, 0), (0.63, 0.78, 1)), GULLET)
        model.add(ellipsoid((-0.22, 0, 0.35), (1.08, 0.95, 0.6)), SKIN, melt=0.08)
        model.add(ellipsoid((0.68, 0, 0.55), (0.65, 0.76, 0.4)), SKIN, melt=0.15)
        for x, y, rise in sunflower(34, 0.9):
            model.add(ellipsoid((x * 1.1 - 0.22, y, 0.35 + 0.62 * rise + 0.1 * (1 - rise)), 0.075), PALE, melt=0.04)
        for side in SIDES:
            model.add(ellipsoid((0.72, side * 0.46, 0.85), 0.27), SKIN, melt=0.08)
            model.add(ellipsoid((0.8, side * 0.49, 0.98), 0.18), pose.lamp("#ffd830"))
            model.paint(ellipsoid((0.82, side * 0.5, 0), (0.05, 0.15, 1), side * 0.5), GULLET)
            model.paint(ellipsoid((1.17, side * 0.12, 0), 0.04), GULLET)
        _sac(model, pose)


BODIES: dict[str, Body] = {"toad": toad}
