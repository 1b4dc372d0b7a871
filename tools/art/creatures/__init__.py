"""Creature sheets: 4 x 5 square cells, a walk of 12 and then a death of 8."""

import math

from redmire.render.scene.sheets import BODY_GRID, DEATH_CELLS, WALK_CELLS
from tools.art.creatures import (
    beetles,
    champions,
    fliers,
    hounds,
    howler,
    spectres,
    spiders,
    tick,
    toad,
    worms,
    zombies,
)
from tools.art.creatures.anatomy import Body, Pose
from tools.art.images import Field, mix, sheet, with_alpha, with_shadow
from tools.art.lighting import OVERHEAD
from tools.art.sculpt import Sculpture

MODEL_SPAN = 4.2
FAMILIES = (zombies, champions, spectres, spiders, tick, hounds, howler, beetles, fliers, worms, toad)
BODIES: dict[str, Body] = {name: body for family in FAMILIES for name, body in family.BODIES.items()}
CELL_PIXELS = (
    dict.fromkeys(BODIES, 112)
    | dict.fromkeys(("spiderling", "maggot"), 64)
    | dict.fromkeys(("bat", "tick"), 80)
    | dict.fromkeys(("bloater", "broodmother", "spider_nest", "hive", "toad"), 144)
    | {"brute": 176}
    | dict.fromkeys(("gravelord", "spider_queen", "alpha", "colossus", "mire_king"), 272)
)
WALK = [Pose(phase=math.tau * cell / WALK_CELLS) for cell in range(WALK_CELLS)]
DEATH = [Pose(death=math.sin(math.pi / 2 * (cell + 1) / DEATH_CELLS) ** 1.5) for cell in range(DEATH_CELLS)]


def render_cell(body: Body, pose: Pose, pixels: int) -> Field:
    """One pose, outlined so that it reads on any ground. The dead lose their colour, so as not to pass for alive."""
    model = Sculpture(pixels, pixels, MODEL_SPAN, supersample=2, grime=0.2)
    body(model, pose)
    picture = model.render(OVERHEAD)
    colour = picture[..., :3]
    drained = mix(colour, colour.mean(axis=2, keepdims=True), 0.45 * pose.death) * (1 - 0.42 * pose.death)
    return with_shadow(with_alpha(drained, picture[..., 3]), 1 + pixels / 160, 1.5 - 0.6 * pose.death)


def render_sheet(body: Body, pixels: int) -> Field:
    return sheet([render_cell(body, pose, pixels) for pose in WALK + DEATH], BODY_GRID.columns)
