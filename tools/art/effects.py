"""The effects sheet: the small solid things, sculpted here, and the soft ones from `lights`."""

import math
from collections.abc import Callable

from numpy.random import Generator, default_rng

from redmire.render.scene.sheets import EFFECT_GRID, VARIATIONS, FxCell
from tools.art import lights
from tools.art.creatures.anatomy import SIDES, horn, reach
from tools.art.images import Field, sheet, with_shadow
from tools.art.props import Prop, crystals
from tools.art.sculpt import Material, Sculpture
from tools.art.shapes import box, capsule, ellipsoid, plate, ring

STEEL = Material("#e0e6ec", "#a0a8b4", scale=0.5, gloss=1)
WHITE = Material("#ffffff", glow=1)


def solid(build: Prop, outline: float = 1.0) -> Callable[[int], Field]:
    def render(seed: int) -> Field:
        model = Sculpture(lights.SIZE, lights.SIZE, span=2.2, supersample=2)
        build(model, default_rng(seed))
        return with_shadow(model.render(), 3, outline)

    return render


def _snowflake(model: Sculpture, _: Generator) -> None:
    for arm in range(6):
        with model.placed(angle=arm * math.tau / 6):
            model.add(capsule((0, 0, 0), (0.9, 0, 0), 0.09, 0.04), WHITE)
            for side in SIDES:
                model.add(capsule((0.5, 0, 0), (0.68, side * 0.24, 0), 0.05), WHITE)


def _casing(model: Sculpture, _: Generator) -> None:
    model.add(box((0, 0, 0.35), (1.7, 0.66), 0.33), STEEL)
    model.add(box((-0.8, 0, 0.4), (0.2, 0.78), 0.1), STEEL)


def _nail(model: Sculpture, _: Generator) -> None:
    model.add(capsule((-0.85, 0, 0), (0.5, 0, 0), 0.1), STEEL)
    horn(model, (0.5, 0, 0), 0, 0.45, 0.1, material=STEEL)
    model.add(box((-0.86, 0, 0.15), (0.14, 0.5), 0.07), STEEL)


def _rocket(model: Sculpture, _: Generator) -> None:
    red = Material("#e04020", gloss=0.8)
    model.add(plate([(-0.2, 0), (-0.75, 0.5), (-0.95, 0.5), (-0.8, 0), (-0.95, -0.5), (-0.75, -0.5)], 0.05, 0.05), red)
    model.add(capsule((-0.65, 0, 0), (0.35, 0, 0), 0.23), STEEL)
    model.add(capsule((0.42, 0, 0), (0.9, 0, 0), 0.26, 0.06), red)


def _saw(model: Sculpture, _: Generator) -> None:
    teeth = [reach((0, 0, 0), (point // 2) * math.tau / 12, 0.72 + 0.28 * (1 - point % 2))[:2] for point in range(24)]
    model.add(plate(teeth, 0.1, 0.12), STEEL)
    model.add(ring((0, 0, 0.1), 0.48, 0.04), Material("#707884", gloss=1))
    model.add(ellipsoid((0, 0, 0.1), 0.2), Material("#40444c", gloss=1))


def _drop(model: Sculpture, _: Generator) -> None:
    liquid = Material("#e8e8e8", gloss=1)
    model.add(capsule((0.35, 0, 0), (-0.9, 0, 0), 0.5, 0.08), liquid)
    model.add(ellipsoid((0.38, 0, 0), 0.58), liquid, melt=0.2)


def _gib(model: Sculpture, random: Generator) -> None:
    meat = Material("#ffffff", "#707070", "scales", 0.45, 0.15, gloss=0.9)
    horn(model, (0, 0, 0), random.uniform(0, math.tau), 0.95, 0.24, random.normal(0, 1.5), meat)
    for x, y in random.uniform(-0.4, 0.4, (4, 2)):
        model.add(ellipsoid((x, y, 0), (random.uniform(0.3, 0.55), 0.3, 0.3), random.uniform(0, math.pi)), meat, 0.15)


def _shard(model: Sculpture, _: Generator) -> None:
    model.add(plate([(-0.9, 0.1), (-0.2, -0.5), (0.95, -0.1), (0.1, 0.5)], 0.4, 0.5), STEEL)


PICTURES: dict[FxCell, Callable[[int], Field]] = {
    FxCell.GLOW: lights.glow,
    FxCell.STREAK: lights.streak,
    FxCell.BEAM: lights.beam,
    FxCell.STAR: lights.star,
    FxCell.RING: lights.shock_ring,
    FxCell.WAVE: lights.wave,
    FxCell.BUBBLE: lights.bubble,
    FxCell.ORB: lights.orb,
    FxCell.FLASH: lights.flash,
    FxCell.BOLT: lights.bolt,
    FxCell.SMOKE: lights.smoke,
    FxCell.FIRE: lights.fire,
    FxCell.SNOWFLAKE: solid(_snowflake, outline=0),
    FxCell.ICE: solid(crystals("#ffffff", "#b0d0e8"), outline=0),
    FxCell.PAD: lights.pad,
    FxCell.MARKER: lights.marker,
    FxCell.CASING: solid(_casing),
    FxCell.NAIL: solid(_nail),
    FxCell.ROCKET: solid(_rocket),
    FxCell.SAW: solid(_saw),
    FxCell.DROP: solid(_drop, outline=0.4),
    FxCell.GIB: solid(_gib),
    FxCell.SPLAT: lights.splat,
    FxCell.SPRAY: lights.spray,
    FxCell.POOL: lights.pool,
    FxCell.SCORCH: lights.scorch,
    FxCell.SHARD: solid(_shard, outline=0.3),
}


def effects_sheet() -> Field:
    cells = [
        PICTURES[effect](10 * (effect + variation)) for effect in FxCell for variation in range(VARIATIONS[effect])
    ]
    return sheet(cells, EFFECT_GRID.columns)
