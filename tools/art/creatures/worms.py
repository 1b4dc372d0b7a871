"""Worms: chains of segments that ripple and wind, and coil up in death."""

import math
from collections.abc import Iterator

from tools.art.creatures.anatomy import GULLET, SIDES, Body, Pose, eyes, horn, reach, sunflower
from tools.art.sculpt import Material, Sculpture
from tools.art.shapes import Point, box, capsule, ellipsoid, ring

GUMS = Material("#e87890", "#982c50", "ribs", 0.12, 0.15, gloss=0.8)


def _segments(
    model: Sculpture, pose: Pose, count: int, ends: tuple[float, float], wind: float, ripple: float
) -> Iterator[float]:
    """Go from tail to head, yielding the share of the way, with the model placed on that segment."""

    def centre(share: float) -> tuple[float, float]:
        x = ends[0] + (ends[1] - ends[0]) * share + ripple * pose.swing(share * 5)
        y = wind * (1.15 - share) * pose.swing(share * 6)
        coil = (0.5 - share) * 3.0
        return x + (-0.9 * math.sin(coil) - x) * pose.death, y + (0.35 - 0.9 * math.cos(coil)) * pose.death

    for index in range(count):
        share = index / (count - 1)
        (x, y), (next_x, next_y) = centre(share), centre(share + 0.02)
        with model.placed(x, y, math.atan2(next_y - y, next_x - x), 1 - 0.15 * pose.death):
            yield share


def _maw(model: Sculpture, centre: Point, radius: float, teeth: int) -> None:
    model.add(ellipsoid(centre, (radius, radius, 0.02)), GULLET)
    model.add(ring(centre, radius, radius * 0.24), GUMS, melt=0.05)
    for tooth in range(teeth):
        angle = tooth * math.tau / teeth
        root = reach(centre, angle, radius * 0.92, radius * 0.15)
        horn(model, root, angle + math.pi, radius * (0.62 - 0.2 * (tooth % 2)), radius * 0.15)


def maggot(model: Sculpture, pose: Pose) -> None:
    flesh = Material("#fff0cc", "#dcb888", scale=0.5, gloss=0.6)
    head = Material("#b05c24", gloss=0.9)
    for share in _segments(model, pose, 8, (-1.35, 1.1), 0.14, 0.14):
        girth = (0.3 + 0.42 * math.sin(0.15 + share * 2.5)) * (1 - 0.1 * pose.swing(share * 5 + 1.6))
        model.add(ellipsoid((0, 0, 0.2), (0.36, girth, girth * 0.8)), flesh if share < 1 else head)
        for side in SIDES:
            if share < 1:
                model.paint(ellipsoid((0, side * girth * 0.66, 0), 0.07), head)
            else:
                horn(
                    model, (0.2, side * 0.24, 0.3), side * 0.4, 0.48, 0.12, -side * 1.5, Material("#4c2814", gloss=0.8)
                )


def leech(model: Sculpture, pose: Pose) -> None:
    hide = Material("#d868c8", "#803898", scale=0.4, gloss=1)
    for share in _segments(model, pose, 16, (-1.62, 1.25), 0.48, 0.03):
        girth = 0.14 + 0.4 * math.sin(share * 2.45)
        model.add(ellipsoid((0, 0, 0), (0.2, girth * 1.4, 0.08)), Material("#ffc8e8", "#c870b8", gloss=0.6))
        model.add(ellipsoid((0, 0, 0.15), (0.28, girth, girth * 0.8)), hide, melt=0.04)
        for side in SIDES:
            model.paint(
                ellipsoid((-0.05, side * girth * 0.4, 0), (0.09, girth * 0.15, 1)), Material("#ffe060", gloss=0.8)
            )
        if share == 1:
            _maw(model, (0.12, 0, 0.56), 0.36 + 0.04 * pose.swing(), 8)


def hive(model: Sculpture, pose: Pose) -> None:
    wax = Material("#e8b050", "#7c4820", "scales", 0.24, 0.14, gloss=0.6)
    root = Material("#b87850", "#603424", "ribs", 0.12, 0.12, gloss=0.6)
    grub = Material("#fff0cc", "#c8a070", "ribs", 0.09, 0.2, gloss=0.6)
    for index in range(9):
        angle = index * math.tau / 9
        horn(
            model,
            reach((0, 0, 0), angle, 0.85),
            angle,
            0.8 + 0.15 * math.sin(index * 4),
            0.22,
            1.4 * math.sin(index * 2.3),
            root,
        )
    with model.placed(scale=1 - 0.14 * pose.death):
        model.add(ellipsoid((0, 0, 0), (1.1, 1.1, 0.7)), wax, melt=0.2)
        for index, (x, y, rise) in enumerate(sunflower(7, 0.9)):
            vent, radius = (x, y, 0.4 + 0.42 * rise), 0.27 - 0.012 * index + 0.025 * pose.swing(index * 2)
            model.add(ellipsoid((x, y, vent[2] - 0.3), (radius * 1.7, radius * 1.7, 0.35)), wax, melt=0.1)
            model.add(ring(vent, radius, 0.085), GUMS, melt=0.05)
            model.paint(ellipsoid(vent, radius * (0.8 + 0.25 * pose.death)), GULLET)
            if not pose.death:
                head = reach(vent, index * 2 + 0.7 * pose.swing(index), 0.16 + 0.1 * pose.swing(index * 3), 0.2)
                model.add(capsule(reach(vent, 0, 0, 0.05), head, 0.1, 0.085), grub)


def mire_king(model: Sculpture, pose: Pose) -> None:
    armour = Material("#78b890", "#2c5450", "scales", 0.17, 0.08, gloss=0.9)
    flesh = Material("#d890b0", "#80406c", "ribs", 0.07, 0.15, gloss=0.8)
    lamp = pose.lamp("#e4ff58")
    for share in _segments(model, pose, 10, (-1.62, 0.75), 0.3, 0.03):
        girth = 0.17 + 0.55 * math.sin(share * 1.75)
        for side in SIDES:
            paddle = side * (2.05 + 0.3 * pose.swing(share * 9))
            horn(model, (0, side * girth * 0.85, 0.15), paddle, 0.22 + girth * 0.55, 0.05 + girth * 0.09, side * 0.8)
        model.add(ellipsoid((0, 0, 0.1), (0.3, girth * 1.08, girth * 0.5)), flesh)
        model.add(ellipsoid((0, 0, 0.2 + share * 0.2), (0.26, girth, girth * 0.62)), armour)
        top = 0.2 + share * 0.2 + girth * 0.62
        eyes(model, (-0.05, girth * 0.55, top - girth * 0.12), 0.025 + girth * 0.05, lamp)
        horn(model, (0, 0, top), math.pi, 0.22, 0.04 + girth * 0.07)
        if share == 1:
            _kings_head(model, pose, armour, flesh, lamp)


def _kings_head(model: Sculpture, pose: Pose, armour: Material, flesh: Material, lamp: Material) -> None:
    centre = (0.14, 0, 0.7)
    for index in range(-3, 4):
        angle = index * 0.52
        sway = 1.3 * pose.swing(index * 1.9) - index * 0.25
        model.add(
            ellipsoid(
                horn(model, reach(centre, angle, 0.5), angle, 0.52 + 0.09 * abs(index), 0.11, sway, flesh), 0.045
            ),
            lamp,
        )
    model.add(ellipsoid(centre, (0.64, 0.72, 0.38)), armour)
    for index in range(-2, 3):
        angle = math.pi + index * 0.55
        horn(
            model, reach(centre, angle, 0.52, 0.25), angle, 0.46, 0.11, material=Material("#f4c450", "#a8701c", gloss=1)
        )
    _maw(model, (0.2, 0, 1.1), 0.42 + 0.03 * pose.swing(), 16)
    model.add(ellipsoid((0.2, 0, 1.1), 0.09), lamp)


def sandworm(model: Sculpture, pose: Pose) -> None:
    armour = Material("#f0cc88", "#b8844c", scale=0.22, relief=0.08, gloss=0.4)
    rust = Material("#c8542c", "#842c18", gloss=0.5)
    for share in _segments(model, pose, 8, (-1.5, 0.5), 0.3, 0.05):
        girth = 0.22 + 0.5 * share**0.7
        if share == 0:
            horn(model, (0, 0, 0.1), math.pi, 0.42, 0.16, material=rust)
        for side in SIDES:
            horn(model, (0, side * girth * 0.85, 0.15), side * 2.3, 0.2 + 0.25 * girth, 0.11, material=rust)
        with model.lifted(0.45 * share):
            model.add(box((-0.07, 0, girth * 0.5), (0.42, girth * 1.9), 0.2, corner=0.18), rust)
            model.add(ellipsoid((0.04, 0, 0.1), (0.27, girth, girth * 0.8)), armour)
            horn(model, (0.05, 0, girth * 0.8), math.pi, 0.26, 0.12, material=rust)
        if share == 1:
            _digging_head(model, pose, armour, rust)


def _digging_head(model: Sculpture, pose: Pose, armour: Material, rust: Material) -> None:
    centre, gape = (0.2, 0, 1.0), 0.18 * pose.swing(1) - 0.3 * pose.death
    for side in SIDES:
        horn(model, reach(centre, side * 1.25, 0.62), side * (0.75 + gape), 1.1, 0.2, -side * 1.7, rust)
        horn(model, reach(centre, side * 0.45, 0.6), side * (0.4 - gape), 0.5, 0.12, -side * 1.2)
    for scute in range(-4, 5):
        angle = math.pi + scute * 0.52
        model.add(ellipsoid(reach(centre, angle, 0.6, 0.05), (0.26, 0.2, 0.2), angle), armour)
    _maw(model, (0.22, 0, 1.28), 0.52 + 0.15 * gape, 14)
    model.paint(ellipsoid((0.22, 0, 0), 0.13), pose.lamp("#ff7020"))


BODIES: dict[str, Body] = {"maggot": maggot, "leech": leech, "sandworm": sandworm, "hive": hive, "mire_king": mire_king}
