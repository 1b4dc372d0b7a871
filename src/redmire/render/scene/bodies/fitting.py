"""Copies of creatures' sheets that fit their size on the screen, so that drawing them needs no filtering.

A software renderer takes three times as long over a filtered, mipmapped sample as over the nearest texel. A copy is
filtered once instead, at about two texels to a pixel, where the nearest texel looks the same.
"""

import math
from typing import NamedTuple

import moderngl

from redmire.render.scene.sheets import BODY_GRID
from redmire.render.sprites import unit_quad

TEXELS_A_PIXEL = 2.0
SLACK = 1.3  # A copy is made anew when its creature has grown or shrunk by this factor.
LARGEST_CELL = 256  # A creature that would need more texels is drawn from its own sheet.
SHARPENING, SHADOW_BLUR = -0.3, 1.6  # These are added to the mip level.

_VERTEX_SHADER = """
#version 330 core
in vec2 corner;
noperspective out vec2 texel;
void main() {
    texel = corner;
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}
"""

_FRAGMENT_SHADER = """
#version 330 core
uniform sampler2D sheet;
uniform float level;
noperspective in vec2 texel;
out vec4 pixel;
void main() { pixel = textureLod(sheet, texel, level); }
"""


class Fitted(NamedTuple):
    source: moderngl.Texture
    cell_pixels: float
    body: moderngl.Texture
    shadow: moderngl.Texture


class FittedSheets:
    def __init__(self, ctx: moderngl.Context) -> None:
        self._ctx = ctx
        program = ctx.program(vertex_shader=_VERTEX_SHADER, fragment_shader=_FRAGMENT_SHADER)
        self._quad = ctx.vertex_array(program, [(unit_quad(ctx), "2f", "corner")])
        self._fitted: dict[tuple[str, float], Fitted] = {}

    def get(self, key: tuple[str, float], sheet: moderngl.Texture, cell_pixels: float) -> Fitted:
        """Return the copies for cells that are drawn this wide. They replace any others under the same `key`."""
        old = self._fitted.get(key)
        if old and old.source is sheet and 1 / SLACK < cell_pixels / old.cell_pixels < SLACK:
            return old
        if old:
            old.shadow.release()
            if old.body is not old.source:
                old.body.release()
        level, cell = math.log2(sheet.width / BODY_GRID.columns / cell_pixels), cell_pixels * TEXELS_A_PIXEL
        body = self._copy(sheet, cell, level + SHARPENING) if cell <= LARGEST_CELL else sheet
        shadow = self._copy(sheet, min(cell_pixels, LARGEST_CELL), level + SHADOW_BLUR)
        self._fitted[key] = Fitted(sheet, cell_pixels, body, shadow)
        return self._fitted[key]

    def _copy(self, sheet: moderngl.Texture, cell: float, level: float) -> moderngl.Texture:
        ctx, previous = self._ctx, self._ctx.fbo
        copy = ctx.texture((BODY_GRID.columns * math.ceil(cell), BODY_GRID.rows * math.ceil(cell)), 4)
        copy.filter = moderngl.NEAREST, moderngl.NEAREST
        copy.repeat_x = copy.repeat_y = False
        target = ctx.framebuffer(copy)
        target.use()
        ctx.disable(moderngl.BLEND)
        sheet.use(0)
        self._quad.program["level"] = level
        self._quad.render(moderngl.TRIANGLE_STRIP)
        previous.use()
        target.release()
        return copy
