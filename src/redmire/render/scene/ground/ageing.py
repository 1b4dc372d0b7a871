"""Old blood and corpses sink into a dark, even stain, so that the living stand out from them.

The alpha of the ground's picture says how much was stamped on each texel. One strip of it is aged at a time.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

import moderngl

from redmire.render.sprites import unit_quad

SINKING_SECONDS = 22.0  # In this time a stain sinks about two thirds of the way.
SECONDS_A_COVERING = 70.0  # Bodies that would cover the arena once age the others by this much.
STRIPS = 32
STRIP_SECONDS = 0.08
COARSENESS = 2  # Each texel of the clean copy stands for this many of the ground.
DRIED_BLOOD, TRODDEN_EARTH = (0.13, 0.055, 0.05), (0.09, 0.085, 0.075)

_VERTEX_SHADER = """
#version 330 core
uniform vec2 source, target;  // the lowest and highest row, each from 0 to 1
in vec2 corner;
noperspective out vec2 texel;
void main() {
    texel = vec2(corner.x, mix(source.x, source.y, corner.y));
    gl_Position = vec4(vec2(corner.x, mix(target.x, target.y, corner.y)) * 2.0 - 1.0, 0.0, 1.0);
}
"""

_COPY_SHADER = """
#version 330 core
uniform sampler2D picture;
noperspective in vec2 texel;
out vec4 pixel;
void main() { pixel = texture(picture, texel); }
"""

_STAIN_SHADER = """
#version 330 core
uniform sampler2D picture, clean;
uniform vec3 stain;
uniform float share;
noperspective in vec2 texel;
out vec4 pixel;
void main() {
    float covered = texture(picture, texel).a;
    vec3 ground = texture(clean, texel).rgb;
    vec3 sunk = mix(ground, ground * 0.24 + stain * 0.6, covered * 0.82);
    pixel = vec4(sunk, 1.0) * share * min(covered * 6.0, 1.0);
}
"""
_CLEAN_UNIT = 2


class Ageing:
    def __init__(self, ctx: moderngl.Context) -> None:
        self._ctx, corners = ctx, unit_quad(ctx)
        self._copy, self._stain = (
            ctx.vertex_array(
                ctx.program(vertex_shader=_VERTEX_SHADER, fragment_shader=shader), [(corners, "2f", "corner")]
            )
            for shader in (_COPY_SHADER, _STAIN_SHADER)
        )
        self._stain.program["clean"] = _CLEAN_UNIT
        self._clean, self._strip = self._canvas(1, 1), self._canvas(1, 1)
        self._ground = self._clean
        self._clock = self._waited = 0.0
        self._aged_at, self._next = [0.0] * STRIPS, 0

    @property
    def clean(self) -> moderngl.Texture:
        """The ground as it was painted, though coarser."""
        return _picture(self._clean)

    def begin(self, ground: moderngl.Framebuffer) -> None:
        """Remember a ground that has just been painted as clean."""
        self._ground = ground
        for canvas in (self._clean, self._strip):
            _picture(canvas).release()
            canvas.release()
        width, height = max(ground.width // COARSENESS, 1), max(ground.height // COARSENESS, 1)
        self._clean, self._strip = self._canvas(width, height), self._canvas(width, height // STRIPS + 1)
        with self._only(ground, colour=False):
            ground.clear()
        self._ctx.disable(moderngl.BLEND)
        self._render(self._copy, ground, (0, 1), self._clean, (0, 1))
        self._restart()

    def advance(self, dt: float) -> None:
        self._clock += dt
        self._waited += dt

    def bury(self, share_of_arena: float) -> None:
        """A slaughter ages what lies under it sooner."""
        self._clock += share_of_arena * SECONDS_A_COVERING

    def work(self, *, bloody: bool) -> None:
        if self._waited >= STRIP_SECONDS:
            strip, self._waited = self._next, 0.0
            self._sink(strip, self._clock - self._aged_at[strip], bloody)
            self._aged_at[strip], self._next = self._clock, (strip + 1) % STRIPS

    def skip(self, seconds: float, *, bloody: bool) -> None:
        """Age the whole ground at once."""
        for strip in range(STRIPS):
            self._sink(strip, seconds, bloody)

    def _restart(self) -> None:
        self._clock = self._waited = 0.0
        self._aged_at, self._next = [0.0] * STRIPS, 0

    def _sink(self, strip: int, seconds: float, bloody: bool) -> None:
        rows, program = (strip / STRIPS, (strip + 1) / STRIPS), self._stain.program
        program["share"] = 1 - math.exp(-seconds / SINKING_SECONDS)
        program["stain"] = DRIED_BLOOD if bloody else TRODDEN_EARTH
        self.clean.use(_CLEAN_UNIT)
        self._ctx.disable(moderngl.BLEND)
        self._render(self._stain, self._ground, rows, self._strip, (0, 1))
        self._ctx.enable(moderngl.BLEND)
        self._ctx.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA, moderngl.ZERO, moderngl.ONE  # type: ignore[assignment, unused-ignore]
        self._render(self._copy, self._strip, (0, 1), self._ground, rows)

    def _render(
        self,
        quad: moderngl.VertexArray,
        source: moderngl.Framebuffer,
        source_rows: tuple[float, float],
        target: moderngl.Framebuffer,
        target_rows: tuple[float, float],
    ) -> None:
        quad.program["source"], quad.program["target"] = source_rows, target_rows
        _picture(source).use(0)
        with self._only(target, colour=True):
            quad.render(moderngl.TRIANGLE_STRIP)

    @contextmanager
    def _only(self, target: moderngl.Framebuffer, *, colour: bool) -> Iterator[None]:
        """Draw into `target`; without `colour`, into its alpha alone."""
        previous = self._ctx.fbo
        target.color_mask = (colour, colour, colour, True)
        target.use()
        try:
            yield
        finally:
            target.color_mask = (True, True, True, True)
            previous.use()

    def _canvas(self, width: int, height: int) -> moderngl.Framebuffer:
        picture = self._ctx.texture((width, height), 4)
        picture.repeat_x = picture.repeat_y = False
        return self._ctx.framebuffer(picture)


def _picture(canvas: moderngl.Framebuffer) -> moderngl.Texture:
    return cast("moderngl.Texture", canvas.color_attachments[0])
