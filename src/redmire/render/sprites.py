"""Draws an array of textured quads in one instanced call."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:  # The windowless game imports this module, and may have no OpenGL.
    import moderngl

SPRITE = np.dtype(
    [
        ("pos", "f4", 2),  # the centre
        ("size", "f4", 2),
        ("facing", "f4", 2),  # This is the unit vector of the sprite's +x axis.
        ("uv", "f4", 4),  # These are left, top, right and bottom. The image's top row is at 0.
        ("color", "f4", 4),  # This straight RGBA multiplies the texture.
        ("additive", "f4"),  # 0 covers what is below, and 1 adds light to it.
    ]
)

View = tuple[float, float, float, float]
"""Left, top, width and height of what the framebuffer shows, in the sprites' units."""

_VERTEX_SHADER = """
#version 330 core
uniform vec4 view;
in vec2 corner;
in vec2 pos;
in vec2 size;
in vec2 facing;
in vec4 uv;
in vec4 color;
in float additive;
noperspective out vec2 texel;
flat out vec4 tint;
void main() {
    vec2 local = (corner - 0.5) * size;
    vec2 point = pos + local.x * facing + local.y * vec2(-facing.y, facing.x);
    vec2 unit = (point - view.xy) / view.zw;
    gl_Position = vec4(unit.x * 2.0 - 1.0, 1.0 - unit.y * 2.0, 0.0, 1.0);
    texel = mix(uv.xy, uv.zw, corner);
    tint = vec4(color.rgb * color.a, color.a * (1.0 - additive));
}
"""

_FRAGMENT_SHADER = """
#version 330 core
uniform sampler2D image;
noperspective in vec2 texel;
flat in vec4 tint;
out vec4 pixel;
void main() { pixel = texture(image, texel) * tint; }
"""


def unit_quad(ctx: moderngl.Context) -> moderngl.Buffer:
    """Return the corners of the square from (0, 0) to (1, 1), as a triangle strip."""
    return ctx.buffer(np.array([0, 0, 1, 0, 0, 1, 1, 1], "f4").tobytes())


class SpriteBatch:
    def __init__(self, ctx: moderngl.Context) -> None:
        self._ctx = ctx
        self._program: Any = ctx.program(vertex_shader=_VERTEX_SHADER, fragment_shader=_FRAGMENT_SHADER)
        self._instances = ctx.buffer(reserve=SPRITE.itemsize, dynamic=True)
        self._quads = ctx.vertex_array(
            self._program,
            [(unit_quad(ctx), "2f", "corner"), (self._instances, "2f 2f 2f 4f 4f 1f/i", *(SPRITE.names or ()))],
        )

    def draw(self, texture: moderngl.Texture, sprites: NDArray[Any], view: View) -> None:
        """Draw a contiguous array of SPRITE records, in order, into the bound framebuffer."""
        if not len(sprites):
            return
        self._ctx.enable(self._ctx.BLEND)
        self._ctx.blend_func = self._ctx.ONE, self._ctx.ONE_MINUS_SRC_ALPHA
        self._instances.orphan(sprites.nbytes)
        self._instances.write(sprites)
        self._program["view"].value = view
        texture.use(0)
        self._quads.render(self._ctx.TRIANGLE_STRIP, vertices=4, instances=len(sprites))
