"""A picture that is stretched over the whole framebuffer: the world at a lower quality, or the night."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import NamedTuple

import moderngl

from redmire.render.scene.render_target import RenderTarget
from redmire.render.sprites import unit_quad

_VERTEX_SHADER = """
#version 330 core
in vec2 corner;
uniform vec2 columns;  // the overlay's left edge and width, as shares of its texture
noperspective out vec2 texel, overlay_texel;
void main() {
    texel = corner;
    overlay_texel = vec2(columns.x + corner.x * columns.y, 1.0 - corner.y);
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}
"""

_FRAGMENT_SHADER = """
uniform sampler2D picture, overlay;
noperspective in vec2 texel, overlay_texel;
out vec4 pixel;
void main() {
    pixel = OVERLAY ? texture(overlay, overlay_texel) : vec4(0.0);
    if (PICTURE) pixel += texture(picture, texel) * (1.0 - pixel.a);
}
"""
_OVERLAY_UNIT = 2


class Overlay(NamedTuple):
    """A premultiplied picture of the whole view, whose first row is the top one."""

    texture: moderngl.Texture
    spare: int  # So many columns at each side are not shown.


class Stretched:
    """The picture's first row is the lowest."""

    def __init__(self, ctx: moderngl.Context) -> None:
        self._ctx = ctx
        self._quad = _quad(ctx, picture=True, overlay=False)
        self._overlaid = {picture: _quad(ctx, picture=picture, overlay=True) for picture in (False, True)}
        self.target = RenderTarget(ctx)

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
    def reduced_to(self, share: float, overlay: Overlay | None = None) -> Iterator[None]:
        """Draw into the picture as `painting` does, and then show it. One pass shows it and the `overlay` on it."""
        reduced = share < 1
        with self.painting(share) if reduced else nullcontext():
            yield
        (self._ctx.disable if reduced else self._ctx.enable)(moderngl.BLEND)
        self._ctx.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
        # Doubled pixels are cheaper than smoothed ones, and suit the sharp overlay.
        self.target.texture.filter = (moderngl.NEAREST if overlay and share == 0.5 else moderngl.LINEAR,) * 2
        self.target.texture.use(0)
        if overlay:
            quad, edge = self._overlaid[reduced], overlay.spare / overlay.texture.width
            quad.program["overlay"], quad.program["columns"] = _OVERLAY_UNIT, (edge, 1 - 2 * edge)
            overlay.texture.use(_OVERLAY_UNIT)
            quad.render(moderngl.TRIANGLE_STRIP)
        elif reduced:
            self._quad.render(moderngl.TRIANGLE_STRIP)


def _quad(ctx: moderngl.Context, *, picture: bool, overlay: bool) -> moderngl.VertexArray:
    head = f"#version 330 core\nconst bool PICTURE = {str(picture).lower()}, OVERLAY = {str(overlay).lower()};"
    program = ctx.program(vertex_shader=_VERTEX_SHADER, fragment_shader=head + _FRAGMENT_SHADER)
    return ctx.vertex_array(program, [(unit_quad(ctx), "2f", "corner")])
