"""A coarse picture of the light across the view: vignette, cloud shadows, mist, and every flash, shot and fire.

Creatures read it in their vertex shader. The ground reads a smoothed copy, which needs no filtering.
"""

from functools import cache

import moderngl
import numpy as np

from redmire.render.scene.quads import Floats
from redmire.render.scene.stretched import Stretched
from redmire.render.sprites import View, unit_quad
from redmire.sim.dtypes import Records

COLUMNS, ROWS = 49, 28
MAX_LIGHTS = 160
MOST_GLOW = 1.25  # Lights add at most this to the daylight, however many overlap.
MENU_DAYLIGHT, DAYLIGHT = 1.2, 0.98  # A fight is dimmer, so that what lives or shines stands out from the ground.
BODY_LIGHT = 1.12
BODY_SHADE, BODY_GLOW = 0.25, 0.5  # The living take these shares of light below and above BODY_LIGHT.
VIGNETTE = 0.34
CLOUD_SHADE = 0.17
MIST, MIST_GREY = 0.17, 0.57
SHEEN = 0.05  # The strongest light makes the ground this much paler, so that it shows on dark ground too.
SHEEN_FROM_TO = (0.4, 2.0)  # A trooper's own light is below this range of glow.
OUT_OF_BOUNDS_SHADE = 0.62
OUT_OF_BOUNDS_FADE = 60.0  # world units
SMOOTH_SHARE = 0.25  # The smoothed copy has this share of the picture's width and height.
BRIGHTEST = 2.3  # The smoothed copy holds the light divided by this.
# Clouds are a sum of waves. Each has radians for a world unit in x and in y, and for a second.
CLOUD_WAVES = np.array(
    [(0.0041, 0.0023, -0.11), (-0.0027, 0.0062, 0.07), (0.0093, -0.0051, -0.19), (0.012, 0.014, -0.3)]
)

LIGHT_GLSL = f"""
uniform sampler2D lightmap;
uniform vec4 view;
vec2 in_view(vec2 point) {{ return (point - view.xy) / view.zw; }}
vec4 on_screen(vec2 unit) {{ return vec4(unit.x * 2.0 - 1.0, 1.0 - unit.y * 2.0, 0.0, 1.0); }}
// Red, green and blue multiply a surface; alpha is first added to the ground, as mist or sheen.
vec4 light_at(vec2 unit) {{
    vec2 size = vec2({COLUMNS}, {ROWS});
    return textureLod(lightmap, (unit * (size - 1.0) + 0.5) / size, 0.0) * vec4(vec3({BRIGHTEST}), 1.0);
}}
"""
LIGHTMAP_UNIT = 1

# The shade outside the arena is too steep for the lightmap. `place` runs from 0 to 1 across the arena.
BOUNDS_GLSL = f"""
uniform vec2 arena;
float in_bounds(vec2 place) {{
    vec2 beyond = (abs(place - 0.5) - 0.5) * arena;
    return 1.0 - {OUT_OF_BOUNDS_SHADE} * clamp(max(beyond.x, beyond.y) * {1 / OUT_OF_BOUNDS_FADE}, 0.0, 1.0);
}}
"""

_VERTEX_SHADER = f"""
#version 330 core
in vec2 corner;
noperspective out vec2 texel;
void main() {{
    vec2 size = vec2({COLUMNS}, {ROWS});
    texel = (corner * (size - 1.0) + 0.5) / size;
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}}
"""

_FRAGMENT_SHADER = """
#version 330 core
uniform sampler2D lightmap;
noperspective in vec2 texel;
out vec4 pixel;
void main() { pixel = texture(lightmap, texel); }
"""


class Lightmap:
    def __init__(self, ctx: moderngl.Context) -> None:
        self._ctx, self._smooth = ctx, Stretched(ctx)
        self.texture = ctx.texture((COLUMNS, ROWS), 4)
        self.texture.repeat_x = self.texture.repeat_y = False
        program = ctx.program(vertex_shader=_VERTEX_SHADER, fragment_shader=_FRAGMENT_SHADER)
        program["lightmap"] = LIGHTMAP_UNIT
        self._quad = ctx.vertex_array(program, [(unit_quad(ctx), "2f", "corner")])
        self._across, self._down = np.linspace(0, 1, COLUMNS), np.linspace(0, 1, ROWS)
        to_corner = np.hypot(self._across - 0.5, self._down[:, None] - 0.5) / 0.5**0.5
        self._vignette = 1 - VIGNETTE * to_corner**2.5
        self._light = np.ones((ROWS, COLUMNS, 3))

    def update(self, view: View, time: float, lights: Records, in_menu: bool) -> None:
        """`lights` are sprites, of which the position, length and colour count."""
        x, y = view[0] + self._across * view[2], view[1] + self._down * view[3]
        sky = (MENU_DAYLIGHT if in_menu else DAYLIGHT) * self._vignette * (1 - CLOUD_SHADE * _clouds(x, y, time))
        glow = _glow(x, y, lights[:MAX_LIGHTS])
        brightest = np.maximum(np.maximum(glow[..., 0], glow[..., 1]), glow[..., 2])  # `max` over a short axis is slow.
        self._light = sky[..., None] + glow / (1 + brightest / MOST_GLOW)[..., None]
        texels = np.zeros((ROWS, COLUMNS, 4))
        texels[..., :3] = self._light / BRIGHTEST
        texels[..., 3] = np.interp(brightest, SHEEN_FROM_TO, (0, SHEEN))
        if in_menu:
            mist = MIST * _clouds(x * -0.8, y * 1.9, time * 1.6)
            texels[..., :3] *= 1 - mist[..., None]
            texels[..., 3] = MIST_GREY * mist / (sky * (1 - mist))
        self.texture.write((np.clip(texels, 0, 1) * 255 + 0.5).astype(np.uint8))

    def smoothed(self) -> moderngl.Texture:
        """Return a copy that is fine enough for the framebuffer, with the top row first. `texture` must be bound."""
        with self._smooth.painting(SMOOTH_SHARE):
            self._ctx.disable(moderngl.BLEND)
            self._quad.render(moderngl.TRIANGLE_STRIP)
        self._smooth.target.texture.filter = moderngl.NEAREST, moderngl.NEAREST
        return self._smooth.target.texture

    def on_bodies(self, rows: int, columns: int) -> Floats:
        """Return the light that the living take, in the middles of a grid of cells over the view."""
        excess = self._light - BODY_LIGHT
        taken = BODY_LIGHT + excess * np.where(excess < 0, BODY_SHADE, BODY_GLOW)
        return np.asarray(np.tensordot(_interpolation(rows, ROWS), _interpolation(columns, COLUMNS) @ taken, 1))


@cache
def _interpolation(cells: int, knots: int) -> Floats:
    places = (np.arange(cells) + 0.5) / cells * (knots - 1)
    return np.asarray(np.maximum(1 - np.abs(places[:, None] - np.arange(knots)), 0))


def _clouds(x: Floats, y: Floats, time: float) -> Floats:
    """Return the cloud cover from 0 to 1, in rows and columns."""
    across, down, pace = CLOUD_WAVES.T[:, :, None]
    waves = (np.exp(1j * (y * down + time * pace)).T @ np.exp(1j * x * across)).imag
    return np.asarray(0.5 + 0.5 * np.tanh(waves * 0.8))


def _glow(x: Floats, y: Floats, lights: Records) -> Floats:
    """A Gaussian is the product of one along x and one along y, which makes the sum a matrix product."""
    spread = np.maximum(lights["size"][:, :1] / 3, x[1] - x[0])  # A smaller light would flicker as it moved.
    across = np.exp(-np.minimum(((x - lights["pos"][:, :1]) / spread) ** 2, 20))
    down = np.exp(-np.minimum(((y - lights["pos"][:, 1:]) / spread) ** 2, 20))
    colours = lights["color"][:, :3] * lights["color"][:, 3:] * (lights["size"][:, :1] / 3 / spread)
    return np.asarray(across.T @ (down.T[:, :, None] * colours))
