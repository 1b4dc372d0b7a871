"""The off-screen picture that a frame is drawn into, and the gamma pass that shows it."""

from typing import Any

import moderngl
from PIL import Image

from redmire.render.sprites import unit_quad

_VERTEX_SHADER = """
#version 330 core
in vec2 corner;
void main() { gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0); }
"""

_GAMMA_SHADER = """
#version 330 core
uniform sampler2D image;
uniform float gain;
out vec4 pixel;
void main() { pixel = vec4(texelFetch(image, ivec2(gl_FragCoord.xy), 0).rgb * gain, 1.0); }
"""


class Frame:
    def __init__(self, ctx: moderngl.Context) -> None:
        self._ctx = ctx
        self._program: Any = ctx.program(vertex_shader=_VERTEX_SHADER, fragment_shader=_GAMMA_SHADER)
        self._quad = ctx.vertex_array(self._program, [(unit_quad(ctx), "2f", "corner")])
        self._picture = ctx.texture((1, 1), 4)
        self._target = ctx.framebuffer(self._picture)

    def begin(self, size: tuple[int, int]) -> None:
        """Bind a black picture of this size."""
        if size != self._picture.size:
            self._ctx.screen.use()  # Making a framebuffer binds the last one again, which must still exist.
            self._target.release()
            self._picture.release()
            self._picture = self._ctx.texture(size, 4)
            self._target = self._ctx.framebuffer(self._picture)
        self._target.use()
        self._target.clear(0, 0, 0, 1)

    def present(self, gain: float) -> None:
        screen = self._ctx.screen
        # The context remembers the window's first size.
        screen.viewport = screen.scissor = (0, 0, self._picture.width, self._picture.height)
        self._multiply(screen, gain)

    def capture(self, gain: float) -> Image.Image:
        """Return the picture as `present` shows it."""
        texture = self._ctx.texture(self._picture.size, 4)
        copy = self._ctx.framebuffer(texture)
        self._multiply(copy, gain)
        image = Image.frombytes("RGB", texture.size, copy.read(components=3))
        self._target.use()
        copy.release()
        texture.release()
        return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)

    def _multiply(self, target: moderngl.Framebuffer, gain: float) -> None:
        target.use()
        self._ctx.disable(moderngl.BLEND)
        self._program["gain"].value = gain
        self._picture.use(0)
        self._quad.render(moderngl.TRIANGLE_STRIP)
