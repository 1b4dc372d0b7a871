"""Water, ice and lava. They are drawn over the ground and its stains in every frame, so no corpse can hide one."""

import moderngl
import numpy as np

from redmire.render.scene import lightmap
from redmire.render.scene.sheets import MATERIALS
from redmire.render.sprites import View
from redmire.render.textures import Textures
from redmire.sim.dtypes import Records
from redmire.sim.tiles import TILE_SIZE

RUN_OUT = 4  # A pool at the arena's edge runs on past it, and dwindles away within so many tiles.
_MASK_UNIT, _MATERIAL_UNIT = 0, 2
_CORNERS = np.array([(0, 0), (1, 0), (0, 1), (1, 0), (1, 1), (0, 1)])

_VERTEX_SHADER = f"""
#version 330 core
{lightmap.LIGHT_GLSL}
{lightmap.BOUNDS_GLSL}
uniform int kind;
uniform float time;
in vec2 corner;
noperspective out vec2 point, texel, bend;
noperspective out vec3 light;
void main() {{
    point = corner;
    bend = 2.0 * sin(point * 0.031);
    vec2 drift = kind == 1 ? vec2(0.0) : 3.0 * sin(point.yx * 0.04 + time * (kind == 0 ? 1.3 : 0.5)) + time * 2.5;
    texel = (point + drift) / 200.0;
    light = light_at(in_view(point)).rgb;
    if (kind == 2) light = vec3(1.0 + 0.1 * sin(time * 1.7 + point.x * 0.02));  // Lava makes its own light.
    light *= in_bounds(point / arena);
    gl_Position = on_screen(in_view(point));
}}
"""

_FRAGMENT_SHADER = f"""
#version 330 core
uniform sampler2D mask, material;
uniform int kind;
noperspective in vec2 point, texel, bend;
noperspective in vec3 light;
out vec4 pixel;
void main() {{
    vec2 tile = (point + 3.0 * sin(point.yx * 0.083 + bend)) / {TILE_SIZE}.0 + {RUN_OUT}.0;
    float depth = dot(texture(mask, tile / vec2(textureSize(mask, 0))).rgb, vec3(equal(ivec3(kind), ivec3(0, 1, 2))));
    vec3 colour = texture(material, texel).rgb;
    float inside = smoothstep(0.42, 0.52, depth), shallows = 1.0 - smoothstep(0.5, 0.8, depth);
    float bank = smoothstep(0.1, 0.45, depth) * (1.0 - inside);
    if (kind == 2) {{
        colour *= light * (1.0 - 0.7 * shallows * shallows);
        pixel = vec4(colour, 1.0) * inside + vec4(0.12 * light.r, 0.02 * light.r, 0.0, 0.6) * bank;
    }} else {{
        colour = (colour + 0.2 * shallows * shallows) * light * 0.9;
        pixel = vec4(colour, 1.0) * inside * (0.88 - 0.15 * shallows) + vec4(0.0, 0.01, 0.03, 0.4) * bank;
    }}
}}
"""


class Pools:
    def __init__(self, ctx: moderngl.Context, textures: Textures) -> None:
        self._ctx, self._textures = ctx, textures
        self._program = ctx.program(vertex_shader=_VERTEX_SHADER, fragment_shader=_FRAGMENT_SHADER)
        for name, unit in (("mask", _MASK_UNIT), ("lightmap", lightmap.LIGHTMAP_UNIT), ("material", _MATERIAL_UNIT)):
            self._program[name] = unit
        self._tiling = ctx.sampler(filter=(moderngl.LINEAR_MIPMAP_NEAREST, moderngl.LINEAR))
        self._corners = ctx.buffer(reserve=8, dynamic=True)
        self._mesh = ctx.vertex_array(self._program, [(self._corners, "2f", "corner")])
        self._mask = ctx.texture((1, 1), 4)
        self._counts: list[int] = []  # These count the vertices of each material.

    def lay_out(self, tiles: Records | None) -> None:
        """Quads cover the squares between tiles' middles, wherever a corner of one is a pool."""
        self._counts = []
        if tiles is None or not tiles.size:
            return
        kinds = np.pad(tiles["kind"], RUN_OUT, "edge")
        rows, columns = (np.pad(np.zeros(side), RUN_OUT, "linear_ramp", end_values=1) for side in tiles.shape)
        depth = (255 * np.maximum(1 - np.hypot(rows[:, None], columns), 0)).astype(np.uint8)
        mask = np.stack([*(kinds == kind for kind in MATERIALS), np.zeros(kinds.shape, bool)], axis=-1)
        self._mask.release()
        self._mask = self._ctx.texture(kinds.shape[::-1], 4, (mask * depth[..., None]).tobytes())
        self._mask.repeat_x = self._mask.repeat_y = False
        self._program["arena"] = tiles.shape[1] * TILE_SIZE, tiles.shape[0] * TILE_SIZE
        ringed = np.pad(mask, ((1, 1), (1, 1), (0, 0)))
        touched = ringed[1:, 1:] | ringed[1:, :-1] | ringed[:-1, 1:] | ringed[:-1, :-1]
        squares = [np.argwhere(touched[..., place])[:, ::-1] for place in range(len(MATERIALS))]
        corners = ((np.concatenate(squares)[:, None] + _CORNERS - 0.5 - RUN_OUT) * TILE_SIZE).astype(np.float32)
        if len(corners):
            self._corners.orphan(corners.nbytes)
            self._corners.write(corners.tobytes())
            self._counts = [len(_CORNERS) * len(each) for each in squares]

    def draw(self, view: View, time: float) -> None:
        """Draw the pools. The lightmap must be bound."""
        first = 0
        for place, (material, count) in enumerate(zip(MATERIALS.values(), self._counts, strict=False)):
            if count:
                self._ctx.enable(moderngl.BLEND)
                self._ctx.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
                self._program["view"], self._program["time"], self._program["kind"] = view, time, place
                self._textures.get(material).use(_MATERIAL_UNIT)
                self._mask.use(_MASK_UNIT)
                self._tiling.use(_MATERIAL_UNIT)
                self._mesh.render(moderngl.TRIANGLES, vertices=count, first=first)
                self._tiling.clear(_MATERIAL_UNIT)
            first += count
