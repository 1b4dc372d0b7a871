"""Allies: a base that stands, and a head that turns with the gun or, without one, by itself."""

from typing import NamedTuple

import numpy as np

from redmire.render.scene.bodies.troopers import PLAYER_COLOURS
from redmire.render.scene.quads import BLACK, SHADOW_OFFSET, heading, interpolated, join, quads
from redmire.render.scene.sheets import ALLY_CELL_RADII, ALLY_GRID, FxCell
from redmire.sim.dtypes import Records, pair
from redmire.sim.world import World

RISE_SECONDS = 0.25
SPIN = 1.6  # radians a second
FLYING_HEIGHT = 3.0  # This multiplies the usual shadow's offset.
HURT = (0.9, -0.45, -0.5)
TURRET_SCALE = 1.35  # Turrets are drawn larger than life, as the troopers are.
SENTRY_SCALE = 1.6  # A sentry that stays must be told from its neighbours in a view of the whole fort.
VITAL_SCALE, VITAL_BRIGHTNESS = 1.55, 1.15
VITAL_GLOW = (0.4, 0.9, 0.6)  # It is greener than the first player's ring.
POWER_GLOW = (0.35, 0.85, 1.0)


class AllySprites(NamedTuple):
    lights: Records
    rings: Records
    flat: list[tuple[str, Records]]  # Creatures walk over these allies, which cannot be bitten and do not shoot.
    standing: list[tuple[str, Records]]


def ally_sprites(world: World, blend: float, time: float) -> AllySprites:
    if not len(world.allies):
        return AllySprites(join([]), join([]), [], [])
    living = world.allies.compress(world.allies["alive"])
    sprites, lights, rings = AllySprites(join([]), join([]), [], []), [], []
    for index in np.unique(living["kind"]).tolist():
        kind, allies = world.ally_kinds[index], living.compress(living["kind"] == index)
        places = interpolated(allies, blend)
        size = kind.radius * ALLY_CELL_RADII * np.where(allies["age"] < RISE_SECONDS, 1.3 - allies["age"] * 1.2, 1)
        # A turret that is set down in a fight is easily lost from sight.
        if kind.gun and kind.lifetime and not kind.follow:
            size, owners = size * TURRET_SCALE, np.array(PLAYER_COLOURS).take(allies["owner"], axis=0, mode="clip")
            rings.append(quads(FxCell.RING, places, size * 1.15, colour=owners, additive=0.3))
            lights.append(quads(FxCell.GLOW, places, size * 2.5, colour=POWER_GLOW, alpha=0.5))
        elif kind.gun and not kind.follow:
            size = size * SENTRY_SCALE
        elif kind.vital:
            size = size * VITAL_SCALE
        facing = pair(allies, "facing_x") if kind.gun else heading(time * SPIN)
        colour = 1 + np.outer(allies["flash"] * min(1, 15 / kind.radius), HURT)
        colour = colour * (VITAL_BRIGHTNESS if kind.vital else 1)
        shadow = places + np.multiply(SHADOW_OFFSET, min(kind.radius, 20) * (FLYING_HEIGHT if kind.follow else 1))
        parts = [
            quads(1 if kind.follow else 0, shadow, size, grid=ALLY_GRID, colour=BLACK, alpha=0.4),
            quads(0, places, size, grid=ALLY_GRID, colour=colour),
            quads(1, places, size, grid=ALLY_GRID, facing=facing, colour=colour),
        ]
        (sprites.standing if kind.health or kind.follow or kind.gun else sprites.flat).append(
            (kind.sprite, join(parts))
        )
        if kind.vital:
            lights.append(quads(FxCell.GLOW, places, kind.radius * 12, colour=POWER_GLOW, alpha=0.7))
            # Its ring and its core shine through a boss that stands on it.
            glow, pulse = VITAL_GLOW * colour / VITAL_BRIGHTNESS, 0.85 + 0.15 * np.sin(time * 3)
            ring = quads(FxCell.RING, places, kind.radius * 4.2, colour=glow, additive=0.3)
            rings += [ring, ring, quads(FxCell.GLOW, places, kind.radius * 2.2 * pulse, colour=glow, additive=0.6)]
    return sprites._replace(lights=join(lights), rings=join(rings))
