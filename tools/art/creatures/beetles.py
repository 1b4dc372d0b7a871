"""Beetles: six legs that step in tripods, under wing cases that split in death."""

import math
from collections.abc import Callable

from tools.art.creatures.anatomy import BONE, SIDES, Body, Pose, eyes, horn, jointed_leg, reach
from tools.art.sculpt import Material, Sculpture
from tools.art.shapes import capsule, ellipsoid

BELLY = Material("#8a7448", "#30241a", "ribs", 0.2, 0.25, gloss=0.5)


def _legs(model: Sculpture, pose: Pose, size: tuple[float, float], shaft: Material, joints: Material) -> None:
    for side in SIDES:
        for index, (x, angle) in enumerate(((0.4, 0.95), (0.0, 1.65), (-0.5, 2.2))):
            lead = math.pi * (index + (side > 0))
            jointed_leg(model, pose, (x, side * 0.5, 0.1), side * angle, size, lead, (shaft, joints))


def _wing_cases(model: Sculpture, pose: Pose, length: float, shell: Material, adorn: Callable[[int], None]) -> None:
    """`adorn(side)` decorates one case, in a frame that swings open with it."""
    model.add(ellipsoid((0.2 - length * 0.9, 0, 0.3), (length * 0.92, 0.62, 0.3)), BELLY)
    for side in SIDES:
        with model.placed(0.25, 0, 0.04 * pose.swing() - side * pose.death * (0.5 + 0.12 * side)):
            model.add(ellipsoid((-length * 0.9, side * 0.33, 0.5), (length, 0.54, 0.5), side * 0.1), shell)
            adorn(side)


def beetle(model: Sculpture, pose: Pose) -> None:
    shell = Material("#48c884", "#287c9c", scale=0.7, gloss=1)
    dark = Material("#3c6078", "#203040", gloss=0.8)

    def grooves(side: int) -> None:
        for y in (0.25, 0.48, 0.68):
            model.paint(capsule((-0.2, side * y, 0), (-1.5 + y * 0.5, side * y * 0.8, 0), 0.028), dark, 0.7)

    _legs(model, pose, (1.1, 0.11), dark, shell)
    _wing_cases(model, pose, 0.85, shell, grooves)
    model.add(ellipsoid((0.85, 0, 0.4), (0.32, 0.36, 0.28)), dark)
    eyes(model, (0.98, 0.25, 0.55), 0.075, pose.lamp("#ffd040"))
    model.add(ellipsoid((0.4, 0, 0.62), (0.42, 0.66, 0.45)), shell)
    model.add(capsule((0.85, 0, 0.75), (1.42, 0, 0.9), 0.16, 0.08), BONE)
    for side in SIDES:
        horn(model, (1.4, 0, 0.9), side * 0.9, 0.4, 0.085, -side * 0.8)
        horn(model, (0.55, side * 0.5, 0.8), side * 0.6, 0.45, 0.11, -side * 0.6)


def bombardier(model: Sculpture, pose: Pose) -> None:
    shell = Material("#ffd430", "#e09010", scale=0.5, gloss=0.9)
    dark = Material("#3c3028", gloss=0.8)
    acid = Material("#b8ff48", "#3c9018", "veins", 0.35, 0.04, gloss=0.9, glow=0.5 * (1 - pose.death))

    def stripes(side: int) -> None:
        for x in (-0.22, -0.6):
            model.paint(capsule((x, side * 0.12, 0), (x - 0.12, side * 0.8, 0), 0.085), dark)

    _legs(model, pose, (1.25, 0.085), Material("#e88428", gloss=0.7), dark)
    sac = (0.74 + 0.04 * pose.swing()) * (1 - 0.4 * pose.death)
    model.add(ellipsoid((-0.92, 0, 0.35), (sac * 1.1, sac, sac * 0.7)), acid)
    _wing_cases(model, pose, 0.52, shell, stripes)
    model.add(
        capsule((0.8, 0, 0.4), (1.4, 0, 0.45), 0.18, 0.13), Material("#e88428", "#3c3028", "ribs", 0.16, 0.2, 0.7)
    )
    model.add(ellipsoid((1.5, 0, 0.5), 0.13), pose.lamp("#b8ff48"))
    model.add(ellipsoid((0.5, 0, 0.6), (0.46, 0.44, 0.4)), Material("#f07824", "#b04410", gloss=0.9))
    eyes(model, (0.76, 0.23, 0.84), 0.08, pose.lamp("#d8ff70"))
    for side in SIDES:
        horn(model, (0.88, side * 0.22, 0.7), side * (0.4 + 0.15 * pose.swing(side)), 0.9, 0.045, side * 1.2, shell)


def colossus(model: Sculpture, pose: Pose) -> None:
    bronze = Material("#dc9848", "#6c4020", "scales", 0.24, 0.05, gloss=0.9)
    iron = Material("#68647c", "#2c2838", scale=0.14, relief=0.06, gloss=0.8)
    core = pose.lamp("#48e0ff")

    def armour(side: int) -> None:
        for index in range(5):
            x, width = -1.42 + index * 0.29, 0.3 + 0.16 * math.sin(0.3 + index * 0.62)
            y, z = side * (width + 0.04), 0.72 + 0.04 * index
            horn(model, (x, y + side * width * 0.8, 0.7), side * (2.4 - 0.18 * index), 0.42, 0.11, side * 0.5)
            model.add(ellipsoid((x, y, z), (0.27, width, 0.34), side * 0.25), bronze)
            model.add(ellipsoid((x - 0.08, y, z + 0.3), (0.045, width * 0.42, 0.06), side * 0.25), core)

    _legs(model, pose, (1.25, 0.15), iron, bronze)
    _wing_cases(model, pose, 0.92, iron, armour)
    for side in SIDES:
        gape = side * (0.72 + 0.14 * pose.swing() + 0.4 * pose.death)
        root = (0.92, side * 0.26, 0.45)
        for tooth in (0.3, 0.5, 0.7):
            horn(model, reach(root, gape - side * tooth * 0.8, tooth), -side * 1.1, 0.27, 0.06)
        horn(model, root, gape, 1.12, 0.17, -side * 1.75)
    model.add(ellipsoid((0.82, 0, 0.52), (0.3, 0.44, 0.3)), iron)
    eyes(model, (0.98, 0.2, 0.74), 0.065, core)
    model.add(ellipsoid((0.38, 0, 0.8), (0.42, 0.74, 0.45)), bronze)
    for side in SIDES:
        horn(model, (0.42, side * 0.58, 1.0), side * 1.2, 0.65, 0.14, -side * 1.1)
    model.add(ellipsoid((0.3, 0, 1.2), (0.22, 0.22, 0.1)), iron)
    model.add(ellipsoid((0.3, 0, 1.26), 0.13), core)
    horn(model, (0.62, 0, 1.15), 0, 0.62, 0.12)


BODIES: dict[str, Body] = {"beetle": beetle, "bombardier": bombardier, "colossus": colossus}
