"""Shapes that a formula draws on a rectangle, so that they are crisp at any size."""

import moderngl
import numpy as np

from redmire.render.sprites import View, unit_quad
from redmire.sim.dtypes import Records

SHAPE = np.dtype(
    [
        ("pos", "f4", 2),
        ("facing", "f4", 2),
        ("bounds", "f4", 4),  # These are back, left, front and right, in world units from `pos`.
        ("form", "f4", 4),  # Each formula gives these its own meaning.
        ("colour", "f4", 4),
    ]
)

_VERTEX_SHADER = """
#version 330 core
uniform vec4 view;
in vec2 corner, pos, facing;
in vec4 bounds, form, colour;
noperspective out vec2 local, on_screen;
flat out float place;
flat out vec4 shape, tint;
void main() {
    local = mix(bounds.xy, bounds.zw, corner);
    vec2 unit = (pos + local.x * facing + local.y * vec2(-facing.y, facing.x) - view.xy) / view.zw;
    gl_Position = vec4(unit.x * 2.0 - 1.0, 1.0 - unit.y * 2.0, 0.0, 1.0);
    on_screen = vec2(unit.x, 1.0 - unit.y);
    place = float(gl_InstanceID);
    shape = form;
    tint = colour;
}
"""

_PREAMBLE = """
#version 330 core
noperspective in vec2 local, on_screen;  // The second runs from 0 to 1, from the bottom left.
flat in float place;  // It counts the shapes of one call.
flat in vec4 shape, tint;
out vec4 pixel;
// GLSL leaves atan undefined at the origin.
float bearing() { return local == vec2(0.0) ? 0.0 : atan(local.y, local.x); }
"""


class Shapes:
    """`formula` is GLSL whose `main` sets the premultiplied `pixel` from `local`, `shape` and `tint`."""

    def __init__(self, ctx: moderngl.Context, formula: str) -> None:
        self._ctx = ctx
        self._program = ctx.program(vertex_shader=_VERTEX_SHADER, fragment_shader=_PREAMBLE + formula)
        self._instances = ctx.buffer(reserve=SHAPE.itemsize, dynamic=True)
        buffers = [(unit_quad(ctx), "2f", "corner"), (self._instances, "2f 2f 4f 4f 4f/i", *(SHAPE.names or ()))]
        self._quads = ctx.vertex_array(self._program, buffers)

    def draw(self, shapes: Records, view: View, **uniforms: float) -> None:
        if not len(shapes):
            return
        self._ctx.enable(moderngl.BLEND)
        self._ctx.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
        self._instances.orphan(shapes.nbytes)
        self._instances.write(shapes)
        for name, value in {"view": view, **uniforms}.items():
            self._program[name] = value
        self._quads.render(moderngl.TRIANGLE_STRIP, vertices=4, instances=len(shapes))


def sector_bounds(radius: float, half_angle: float, margin: float = 0) -> tuple[float, float, float, float]:
    side = radius * float(np.sin(min(half_angle, np.pi / 2))) + margin
    return radius * min(float(np.cos(half_angle)), 0) - margin, -side, radius + margin, side
