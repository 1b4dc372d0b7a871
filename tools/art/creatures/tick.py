"""The tick: a bomb on eight short legs. It throbs as it runs, and leaves a torn husk."""

import math

from tools.art.creatures.anatomy import SIDES, Body, Pose, eyes, horn, jointed_leg, reach
from tools.art.sculpt import Material, Sculpture
from tools.art.shapes import ellipsoid

CHITIN = Material("#6c4048", "#382028", gloss=0.9)
BURSTS_AT = 0.4


def _swollen_body(model: Sculpture, pose: Pose) -> None:
    throb = pose.swing() + 5 * pose.death
    with model.placed(-0.42, 0, scale=1 + 0.05 * throb):
        hide = Material("#f82c20", "#ffb030", "veins", 0.7, 0.02, gloss=1, glow=0.3, second_glow=0.9)
        model.add(ellipsoid((0, 0, 0.4), (1.12, 1.0, 0.8)), hide)
        for ring in range(7):
            heat = ellipsoid((-0.08, 0, 0), (0.75 - 0.08 * ring) * (1 + 0.15 * throb))
            model.paint(heat, Material("#ffe060" if ring < 4 else "#fffce0", glow=1), 0.22)
        for stud in range(7):
            angle = math.pi + (stud - 3) * 0.62
            horn(model, reach((0, 0, 0.75), angle, 0.92), angle, 0.36, 0.15, material=CHITIN)


def _husk(model: Sculpture, pose: Pose) -> None:
    skin = Material("#d8442c", "#702020", scale=0.4, gloss=0.6)
    model.add(
        ellipsoid((-0.35, 0, 0.2), (0.75, 0.7, 0.1)),
        Material("#281414", "#ff8020", "veins", 0.5, second_glow=1 - pose.death),
    )
    for shred in range(7):
        angle = math.pi + (shred - 3) * 0.72
        length = (0.3 + 0.45 * pose.death) * (1 + 0.25 * math.sin(shred * 5))
        horn(model, reach((-0.35, 0, 0.2), angle, 0.65), angle, length, 0.27, math.sin(shred * 2.4), skin)


def tick(model: Sculpture, pose: Pose) -> None:
    joints = Material("#f0b890", gloss=0.7)
    for side in SIDES:
        for index, angle in enumerate((0.6, 1.1, 1.62, 2.0)):
            hip, lead = (0.7 - 0.2 * index, side * (0.3 + 0.1 * index), 0), math.pi * (index + (side > 0))
            jointed_leg(model, pose, hip, side * angle, (1.1, 0.11), lead, (CHITIN, joints))
        horn(model, (1.1, side * 0.12, 0.5), side * 0.35, 0.52, 0.11, -side * 0.9)
    (_husk if pose.death > BURSTS_AT else _swollen_body)(model, pose)
    model.add(ellipsoid((0.62, 0, 0.8), (0.42, 0.52, 0.35)), CHITIN)
    model.add(ellipsoid((1.02, 0, 0.7), 0.26), CHITIN)
    eyes(model, (1.06, 0.14, 0.88), 0.08, pose.lamp("#ffe060"))


BODIES: dict[str, Body] = {"tick": tick}
