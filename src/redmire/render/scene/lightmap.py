"""A coarse picture of the light across the view: vignette, cloud shadows, mist, and every flash and fire.

The ground and the creatures read it in their vertex shaders, so that light costs nothing for each pixel.
"""

from functools import cache

import moderngl
import numpy as np

from redmire.render.scene.quads import Floats
from redmire.render.sprites import View
from redmire.sim.dtypes import Records

COLUMNS, ROWS = 33, 19
MAX_LIGHTS = 96
MOST_GLOW = 1.3  # Lights add at most this to the daylight, however many overlap.
DAYLIGHT = 1.2
VIGNETTE = 0.3
CLOUD_SHADE = 0.17
MIST = 0.17
OUT_OF_BOUNDS_SHADE = 0.62
OUT_OF_BOUNDS_FADE = 60.0  # world units
# Clouds are a sum of waves. Each has radians for a world unit in x and in y, and for a second.
CLOUD_WAVES = np.array(
    [(0.0041, 0.0023, -0.11), (-0.0027, 0.0062, 0.07), (0.0093, -0.0051, -0.19), (0.012, 0.014, -0.3)]
)

LIGHT_GLSL = f"""
uniform sampler2D lightmap;
uniform vec4 view;
vec2 in_view(vec2 point) {{ return (point - view.xy) / view.zw; }}
vec4 on_screen(vec2 unit) {{ return vec4(unit.x * 2.0 - 1.0, 1.0 - unit.y * 2.0, 0.0, 1.0); }}
// Red, green and blue multiply a surface; alpha is the thickness of the mist.
vec4 light_at(vec2 unit) {{
    vec2 size = vec2({COLUMNS}, {ROWS});
    return textureLod(lightmap, (unit * (size - 1.0) + 0.5) / size, 0.0);
}}
"""
LIGHTMAP_UNIT = 1


class Lightmap:
    def __init__(self, ctx: moderngl.Context) -> None:
        self.texture = ctx.texture((COLUMNS, ROWS), 4, dtype="f4")
        self.texture.repeat_x = self.texture.repeat_y = False
        self._across, self._down = np.linspace(0, 1, COLUMNS), np.linspace(0, 1, ROWS)
        to_corner = np.hypot(self._across - 0.5, self._down[:, None] - 0.5) / 0.5**0.5
        self._daylight = DAYLIGHT * (1 - VIGNETTE * to_corner**2.5)

    def update(self, view: View, arena: tuple[float, float], time: float, lights: Records, misty: bool) -> None:
        """`lights` are sprites, of which the position, length and colour count."""
        x, y = view[0] + self._across * view[2], view[1] + self._down * view[3]
        sky = self._daylight * (1 - CLOUD_SHADE * _clouds(x, y, time))
        if min(view[0], view[1], arena[0] - view[0] - view[2], arena[1] - view[1] - view[3]) < 0:
            beyond = np.maximum(np.maximum(-x, x - arena[0]), np.maximum(-y, y - arena[1])[:, None])
            sky *= 1 - OUT_OF_BOUNDS_SHADE * np.clip(beyond / OUT_OF_BOUNDS_FADE, 0, 1)
        glow = _glow(x, y, lights[:MAX_LIGHTS])
        texels = np.zeros((ROWS, COLUMNS, 4), np.float32)
        brightest = np.maximum(np.maximum(glow[..., 0], glow[..., 1]), glow[..., 2])  # `max` over a short axis is slow.
        texels[..., :3] = sky[..., None] + glow / (1 + brightest / MOST_GLOW)[..., None]
        if misty:
            texels[..., 3] = MIST * _clouds(x * -0.8, y * 1.9, time * 1.6)
        self.texture.write(texels)
        self._light = texels[..., :3]

    def on_bodies(self, rows: int, columns: int) -> Floats:
        """Return the light that the living take, in the middles of a grid of cells over the view."""
        across = _interpolation(columns, COLUMNS) @ (1.1 + (self._light - 1.1) * 0.4)
        return np.asarray(np.tensordot(_interpolation(rows, ROWS), across, 1))


@cache
def _interpolation(cells: int, knots: int) -> Floats:
    places = (np.arange(cells) + 0.5) / cells * (knots - 1)
    return np.asarray(np.maximum(1 - np.abs(places[:, None] - np.arange(knots)), 0), np.float32)


def _clouds(x: Floats, y: Floats, time: float) -> Floats:
    """Return the cloud cover from 0 to 1, in rows and columns."""
    across, down, pace = CLOUD_WAVES.T[:, :, None]
    waves = (np.exp(1j * (y * down + time * pace)).T @ np.exp(1j * x * across)).imag
    return np.asarray(0.5 + 0.5 * np.tanh(waves * 0.8))


def _glow(x: Floats, y: Floats, lights: Records) -> Floats:
    """A Gaussian is the product of one along x and one along y, which makes the sum a matrix product."""
    spread = lights["size"][:, :1] / 3
    across = np.exp(-np.minimum(((x - lights["pos"][:, :1]) / spread) ** 2, 20))
    down = np.exp(-np.minimum(((y - lights["pos"][:, 1:]) / spread) ** 2, 20))
    colours = lights["color"][:, :3] * lights["color"][:, 3:]
    return np.asarray(across.T @ (down.T[:, :, None] * colours))
