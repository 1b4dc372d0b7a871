"""Blocks that can be destroyed, and what they leave. `damage` is 0 (whole), 1 (damaged) or 2 (nearly broken)."""

import math
from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from tools.art.images import Field, over, with_alpha, with_shadow
from tools.art.sculpt import Material, Sculpture
from tools.art.shapes import box, capsule, ellipsoid, plate, ring
from tools.art.terrain.cell import tile_model

SIDE_PIXELS = 6
CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
WOODS = [
    Material(colour, "#80542c", "fur", 0.13, 0.05, gloss=0.06)
    for colour in ("#b88448", "#a87038", "#c4945c", "#986434")
]
FRESH_WOOD = Material("#e8c488", "#a87c44", "fur", 0.13, 0.05, gloss=0.06)
CHARRED = Material("#34241a", "#1c140e", gloss=0)
IRON = Material("#585c62", "#3c3c40", gloss=0.5)
ARMOUR = Material("#8898a8", "#647484", scale=0.4, gloss=0.45)
HAZARD = Material("#f4c020", "#dca414", gloss=0.3)
BLACK = Material("#1c1a1a", gloss=0.2)
SACKS = [
    Material(colour, "#94805a", scale=0.22, relief=0.06, gloss=0.03) for colour in ("#d0bc88", "#bca874", "#c8b890")
]
SAND = Material("#8c7850", "#645438", scale=0.08, relief=0.15, gloss=0)


def standing(build: Callable[[Sculpture, int], None], damage: int) -> Field:
    model = tile_model(grime=0.1 + 0.05 * damage)
    build(model, damage)
    return _raised(model.render())


def _raised(picture: Field) -> Field:
    """The picture on a short dark south side, which makes it stand up beside the walls."""
    side = with_alpha(picture[..., :3] * 0.4, picture[..., 3])
    stack = np.zeros_like(picture)
    for drop in range(SIDE_PIXELS // 2, -SIDE_PIXELS // 2, -1):
        stack = over(np.roll(side, drop, 0), stack)
    return with_shadow(over(np.roll(picture, -SIDE_PIXELS // 2, 0), stack), 0.8, 0.9)


def _snapped(model: Sculpture, start: float, end: float, half: float, top: float, wood: Material) -> None:
    """A plank along x that breaks off at `end`."""
    teeth = [(end - 0.12, -half), (end + 0.06, -half / 2), (end - 0.1, 0), (end + 0.12, half / 2), (end - 0.16, half)]
    model.add(plate([(start, -half), *teeth, (start, half)], top, 0.03), wood)


def _crate(model: Sculpture, number: int, smashed: bool) -> None:
    model.add(box((0, 0, 0), (0.9, 0.9), 0.02), CHARRED)
    for slat, y in enumerate((-0.29, 0, 0.29)):
        wood = WOODS[(number + slat % 2) % len(WOODS)]
        if smashed:
            with model.placed(0, y, (0.25, math.pi - 0.2, -0.15)[slat]):
                _snapped(model, -0.42, -0.12 + 0.08 * slat, 0.11, 0.2, wood)
        else:
            model.add(box((0, y, 0.3), (0.9, 0.27), 0.04), wood)
    for side in range(3 if smashed else 4):
        with model.placed(angle=side * math.pi / 2):
            model.add(box((0, 0.42, 0.38 + 0.01 * (side % 2)), (0.98, 0.14), 0.04), WOODS[number])


def barricade(model: Sculpture, damage: int) -> None:
    """Four crates under a cross of planks."""
    for number, (x, y) in enumerate(CORNERS):
        smashed = number in ((), (1,), (0, 1, 2))[damage]
        with model.placed(x / 2, y / 2, number * math.pi / 2 + 0.07 * damage * smashed):
            _crate(model, number, smashed)
    for number, angle in enumerate((-math.pi / 4, math.pi / 4)):
        top = 0.55 + 0.1 * number
        with model.placed(angle=angle + 0.06 * damage):
            broken = damage > number
            if broken:
                _snapped(model, -1.15, 0.4 - 0.4 * damage + 0.3 * number, 0.14, top, FRESH_WOOD)
            else:
                model.add(box((0, 0, top), (2.36, 0.29), 0.05), FRESH_WOOD)
            for nail in (-0.98,) if broken else (-0.98, 0.0, 0.98):
                model.add(ellipsoid((nail, 0, top), 0.06), IRON)


def sandbag(model: Sculpture, length: float, width: float, level: float, number: int) -> None:
    """A plump sack along x, with a seam and pinched corners."""
    sack = SACKS[number % len(SACKS)]
    model.add(box((0, 0, level), (length, width), width * 0.42, corner=width * 0.36), sack)
    model.add(ellipsoid((0, 0, level - width * 0.2), (length * 0.47, width * 0.45, width * 0.32)), sack, melt=0.05)
    model.paint(box((length * 0.33, 0, 0), (0.025, width * 0.7), 0.01), SAND, 0.8)


def rampart(model: Sculpture, damage: int) -> None:
    """Two rings of sandbags round a steel plate."""
    random = np.random.default_rng(5)
    model.add(box((0, 0, 0), (1.8, 1.8), 0.2, corner=0.3), SAND)
    for number in range(8):
        with model.placed(angle=number // 2 * math.pi / 2):
            burst = number in ((), (2,), (1, 2, 4, 7))[damage]
            x, tilt = (-0.62, 0.14)[number % 2], random.normal(0, 0.03 + 0.07 * damage)
            with model.placed(x, -0.76, tilt):
                if burst:
                    model.add(ellipsoid((0, 0, 0), (0.42, 0.27, 0.12)), SAND, melt=0.1)
                    _snapped(model, -0.36, -0.05, 0.19, 0.16, SACKS[1])
                    model.paint(ellipsoid((0.2, 0.05, 0), (0.2, 0.14, 1)), CHARRED, 0.6)
                else:
                    sandbag(model, 0.8, 0.52, 0.3 + 0.04 * (number % 2), number)
    with model.placed(angle=(0, 0.08, -0.3)[damage]):
        model.add(box((0, 0, 0.02), (1.04, 1.04), 0.01), CHARRED)
        torn = [
            [(0.52, -0.52), (0.52, 0.52)],
            [(0.2, -0.52), (0.16, -0.3), (0.36, -0.26), (0.52, -0.08), (0.52, 0.52)],
            [(0, -0.52), (-0.14, -0.22), (0.14, -0.14), (0, 0.1), (0.34, 0.2), (0.2, 0.52)],
        ][damage]
        outline = [(-0.52, -0.52), *torn, (-0.52, 0.52)]
        model.add(plate(outline, 0.45, 0.08), ARMOUR)
        right = (0.44, 0.44, 0.02)[damage]
        model.paint(box(((right - 0.44) / 2, 0, 0), (right + 0.44, 0.34), 0.01), HAZARD)
        for x in (-0.28, 0, 0.28)[: 1 if damage == 2 else 3]:
            model.paint(plate([(x, -0.17), (x + 0.14, -0.17), (x, 0.17), (x - 0.14, 0.17)], 0, 0.01), BLACK)
        for x, y in (CORNERS[0], CORNERS[3], CORNERS[2], CORNERS[1])[: 4 - damage]:
            model.add(ellipsoid((x * 0.36, y * 0.36, 0.45), 0.06), IRON)
    for x, y in random.uniform(-0.7, 0.7, (5 * damage, 2)):
        model.paint(ellipsoid((x, y, 0), 0.13), CHARRED, 0.3)
        model.paint(ellipsoid((x, y, 0), 0.055), BLACK)


def barrel() -> Field:
    model = tile_model(grime=0.1)
    red = Material("#dc2c1c", "#a81c14", scale=0.5, gloss=0.5)
    model.add(box((0, 0, 0.2), (1.7, 1.7), 0.1, corner=0.85), red)
    model.add(ring((0, 0, 0.26), 0.8, 0.09), red)
    model.paint(ring((0, 0, 0), 0.83, 0.025), ARMOUR, 0.5)
    for size, material in ((1.0, BLACK), (0.82, HAZARD)):
        model.paint(
            plate([(0, -0.68 * size), (0.6 * size, 0.37 * size), (-0.6 * size, 0.37 * size)], 0, 0.01), material
        )
    flame = [
        (0.02, -0.32),
        (0.09, -0.08),
        (0.15, -0.13),
        (0.2, 0.1),
        (0.1, 0.23),
        (-0.1, 0.23),
        (-0.2, 0.08),
        (-0.1, -0.1),
    ]
    model.paint(plate(flame, 0, 0.01), BLACK)
    model.add(box((0.45, -0.33, 0.3), (0.2, 0.2), 0.05, corner=0.1), ARMOUR)
    return _raised(model.render())


def pebble(model: Sculpture, random: Generator, x: float, y: float, size: float) -> None:
    angles = (np.arange(6) + random.uniform(-0.3, 0.3, 6)) * math.tau / 6 + random.uniform(0, 1)
    outline = [(x + size * math.cos(angle), y + size * math.sin(angle)) for angle in angles]
    grey = ("#a09f9c", "#8c8b88", "#787876")[random.integers(3)]
    model.add(plate(outline, size, size * 0.6), Material(grey, "#646460", scale=0.25, relief=0.05, gloss=0.05))


def rubble() -> Field:
    random = np.random.default_rng(8)
    model = tile_model(grime=0.22)
    for number in range(34):
        distance, angle = math.sqrt(number / 34), number * 2.4
        x, y = distance * math.cos(angle), distance * math.sin(angle)
        if number % 3:
            pebble(model, random, x, y, random.uniform(0.09, 0.24 - 0.1 * distance))
            continue
        with model.placed(x, y, random.uniform(0, math.tau), random.uniform(0.5, 1)):
            _snapped(model, -0.35, 0.25, 0.08, 0.1 + number * 0.002, WOODS[number % 4])
            model.add(capsule((0, 0.2, 0), (0.3, 0.3, 0), 0.03, 0.01), FRESH_WOOD)
    return with_shadow(model.render(), 1, 0.7)
