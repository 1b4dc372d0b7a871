"""Darkness: lights are added up in a picture of their own, which then multiplies all that does not shine."""

import math

import moderngl
import numpy as np

from redmire.render.scene.quads import interpolated, quads
from redmire.render.scene.shapes import SHAPE, Shapes, sector_bounds
from redmire.render.scene.sheets import EFFECTS, SIGN_GRID, SignCell
from redmire.render.scene.stretched import Stretched
from redmire.render.sprites import SpriteBatch, View
from redmire.render.textures import Textures
from redmire.sim.dtypes import Act, Records, pair

MOONLIGHT = (0.12, 0.15, 0.33)
TORCHLIGHT = (1.0, 0.95, 0.8, 1.0)
TORCH_REACH = 720.0
TORCH_HALF_ANGLE = math.radians(27)
POOL_RADIUS = 150.0
EYE_SHINE = (1.0, 0.3, 0.12)
FINENESS = 0.5  # The picture of lights has this share of the world picture's resolution.
MOST_LIGHTS = 128

# `shape` holds the reach, and the tangent of half the cone's angle or 0 for a round pool.
_TORCH_GLSL = """
void main() {
    float far = length(local) / shape.x, light = 0.85 * (1.0 - smoothstep(0.15, 1.0, far));
    if (shape.y > 0.0) {
        float aside = abs(local.y) / (max(local.x, 0.0) * shape.y + 4.0);
        float beam = 0.62 * (1.0 - smoothstep(0.9, 1.0, aside)) + 0.5 * (1.0 - smoothstep(0.1, 0.75, aside));
        float spill = 0.13 * (1.0 - smoothstep(0.9, 1.5, aside));
        light = (beam + spill) * (1.0 - smoothstep(0.3, 1.0, far)) * smoothstep(0.0, 24.0, local.x);
    }
    pixel = vec4(tint.rgb * light, 0.0);
}
"""


class Night:
    def __init__(self, ctx: moderngl.Context, textures: Textures, batch: SpriteBatch) -> None:
        self._ctx, self._textures, self._batch = ctx, textures, batch
        self._light, self._torches = Stretched(ctx), Shapes(ctx, _TORCH_GLSL)

    def draw(self, darkness: float, torches: Records, lights: Records, view: View) -> None:
        """Darken the bound framebuffer. `lights` are sprites from the effects sheet."""
        glows = lights[:MOST_LIGHTS].copy()
        glows["additive"] = 1
        with self._light.painting(FINENESS) as target:
            red, green, blue = (1 + (moon - 1) * darkness for moon in MOONLIGHT)
            target.clear(red, green, blue, 1)
            self._torches.draw(torches, view)
            self._batch.draw(self._textures.get(EFFECTS), glows, view)
        self._light.multiply()


def torches(players: Records, blend: float, scale: float) -> Records:
    """Return a pool of light around each trooper, and a cone along the aim of each who lives."""
    reach, pool, spread = TORCH_REACH * scale, POOL_RADIUS * scale, math.tan(TORCH_HALF_ANGLE)
    cone = sector_bounds(reach, math.atan(1.5 * spread), 6)
    rows: list[tuple[object, ...]] = []
    for place, facing, alive in zip(
        interpolated(players, blend), pair(players, "facing_x"), players["alive"], strict=True
    ):
        rows.append((place, facing, sector_bounds(pool, math.pi), (pool, 0, 0, 0), TORCHLIGHT))
        if alive:
            rows.append((place, facing, cone, (reach, spread, 0, 0), TORCHLIGHT))
    return np.array(rows, SHAPE)


def eyes(creatures: Records, blend: float, time: float) -> Records:
    """Return what gives a creature away in the dark. Each blinks now and then."""
    seen = creatures.compress((creatures["act"] < Act.LEAPING) & ((time * 0.3 + creatures["uid"] * 0.618) % 1 > 0.05))
    facing, radius = pair(seen, "facing_x"), seen["radius"]
    heads = interpolated(seen, blend) + facing * radius[:, None] * 0.55
    alpha = 0.8 * np.minimum(seen["age"], 1)
    return quads(
        SignCell.EYES, heads, 7 + radius * 0.5, grid=SIGN_GRID, facing=facing, colour=EYE_SHINE, alpha=alpha, additive=1
    )
