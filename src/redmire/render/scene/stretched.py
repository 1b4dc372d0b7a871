"""A picture that is stretched over the whole framebuffer: the world at a lower quality, a far crowd, the night."""

from collections.abc import Iterator
from contextlib import contextmanager

import moderngl

from redmire.render.scene.render_target import RenderTarget
from redmire.render.sprites import unit_quad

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
uniform sampler2D picture;
noperspective in vec2 texel;
out vec4 pixel;
void main() { pixel = texture(picture, texel); }
"""


class Stretched:
    """The picture's first row is the lowest."""

    def __init__(self, ctx: moderngl.Context) -> None:
        self._ctx = ctx
        program = ctx.program(vertex_shader=_VERTEX_SHADER, fragment_shader=_FRAGMENT_SHADER)
        self._quad = ctx.vertex_array(program, [(unit_quad(ctx), "2f", "corner")])
        self.target = RenderTarget(ctx)

    def draw(self, *, blended: bool) -> None:
        (self._ctx.enable if blended else self._ctx.disable)(moderngl.BLEND)
        self._ctx.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
        self.target.texture.use(0)
        self._quad.render(moderngl.TRIANGLE_STRIP)

    def multiply(self) -> None:
        self._ctx.enable(moderngl.BLEND)
        self._ctx.blend_func = moderngl.ZERO, moderngl.SRC_COLOR, moderngl.ZERO, moderngl.ONE  # type: ignore[assignment, unused-ignore]
        self.target.texture.use(0)
        self._quad.render(moderngl.TRIANGLE_STRIP)

    @contextmanager
    def painting(self, share: float) -> Iterator[moderngl.Framebuffer]:
        """What is drawn inside the block goes into the picture, at this share of the framebuffer's width and height."""
        whole = self._ctx.fbo
        self.target.resize((max(1, round(whole.width * share)), max(1, round(whole.height * share))))
        self.target.framebuffer.use()
        try:
            yield self.target.framebuffer
        finally:
            whole.use()

    @contextmanager
    def reduced_to(self, share: float) -> Iterator[None]:
        """Draw into the picture as `painting` does, and then show it."""
        if share >= 1:
            yield
            return
        with self.painting(share):
            yield
        self.draw(blended=False)
