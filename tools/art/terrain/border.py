"""The fence round the arena. What crosses the ends of a run is the same in every variant, so they join."""

import math
from itertools import pairwise

import numpy as np

from tools.art.images import Field, with_shadow
from tools.art.lighting import OVERHEAD
from tools.art.sculpt import Material
from tools.art.shapes import box, capsule, ellipsoid
from tools.art.terrain.barriers import HAZARD, IRON, WOODS, pebble
from tools.art.terrain.cell import CELL_PIXELS, RUN_PIXELS, tile_model

WIRE = Material("#d4dae0", "#94a0a8", gloss=0.7)
COILS = 4


def run(variant: int) -> Field:
    model = tile_model()
    for end in (-1, 1):
        for y in (-0.2, 0.22):
            pebble(model, np.random.default_rng(1), end + y / 4, y, 0.24)
    random = np.random.default_rng(30 + variant)
    for x in (-0.62, -0.2, 0.2, 0.62):
        for y in (-0.22, 0.22):
            pebble(model, random, x + random.normal(0, 0.03), y + random.normal(0, 0.03), random.uniform(0.17, 0.28))
    model.add(box((0, 0, 0.3), (3, 0.13), 0.04), Material("#4c3420", gloss=0.1))
    turns = np.linspace(-1.5, 1.5, 130)
    coil = [
        (x + 0.19 * math.sin(turn), 0.3 * math.cos(turn), 0.5 + 0.1 * math.sin(turn))
        for x, turn in zip(turns, turns * math.pi * COILS, strict=True)
    ]
    for start, stop in pairwise(coil):
        model.add(capsule(start, stop, 0.028), WIRE)
    with model.placed(angle=random.normal(0, 0.2)):
        model.add(box((0, 0, 0.85), (0.5, 0.5), 0.08, corner=0.25 if variant % 2 else 0.05), WOODS[variant])
        model.add(
            box((0, 0, 0.9), (0.28, 0.28), 0.04, corner=0.14 if variant % 2 else 0.03), IRON if variant else HAZARD
        )
        model.add(ellipsoid((0, 0, 0.9), 0.06), WIRE)
    picture = with_shadow(model.render(OVERHEAD), 0.9, 0.9)
    margin = (CELL_PIXELS - RUN_PIXELS) // 2
    picture[:, :margin] = picture[:, -margin:] = 0
    return picture
