"""Draws the marks of attacks. Harmful marks that overlap share one outline, and their fills do not add up."""

import moderngl
import numpy as np

from redmire.render.scene.effects.marks import CIRCLE, CONE, LINE
from redmire.render.scene.shapes import SHAPE, Shapes
from redmire.render.scene.stretched import Stretched
from redmire.render.sprites import View
from redmire.sim.dtypes import Records

COVER_SHARE = 0.5  # The picture of what the marks cover has this share of the framebuffer's width and height.

# `shape` holds the kind, its radius or length, its hole or half its width or angle, and the progress. `tint.a` is 1 if
# it harms.
_OUTLINE_GLSL = f"""
uniform float pixel_size, time;
uniform sampler2D cover;
float depth, along, span;
void measure() {{
    float distance = length(local), hole = shape.x == {CIRCLE}.0 ? shape.z : 0.0;
    along = distance - hole;
    span = shape.y - hole;
    depth = shape.y - distance;
    if (shape.x == {LINE}.0) {{
        along = local.x;
        depth = min(min(local.x, depth), shape.z - abs(local.y));
    }} else if (shape.x == {CONE}.0) {{
        if (shape.z < 3.14) depth = min(depth, local.x * sin(shape.z) - abs(local.y) * cos(shape.z));
    }} else if (hole > 0.0) {{
        depth = min(depth, along);
    }}
}}
float within(float distance) {{ return clamp(distance / pixel_size + 0.5, 0.0, 1.0); }}
float line_width() {{ return max(1.4, 0.9 * pixel_size) * (1.0 + (0.5 + 0.5 * shape.w) * tint.a); }}
"""

# Red is 1 well inside any harmful mark. Green has the place of the last one that covers the pixel.
_COVER_GLSL = """
void main() {
    measure();
    pixel = vec4(step(2.0 * line_width() + 2.0 * pixel_size, depth), step(0.0, depth) * place / 255.0, 0, 0) * tint.a;
}
"""

_FILL_GLSL = """
void main() {
    measure();
    if (depth < -pixel_size || texture(cover, on_screen).g * 255.0 * tint.a > place + 0.5) discard;
    float behind = shape.w * span - along, filled = within(behind);
    float front = filled * max(1.0 - behind / 16.0, 0.0), rim = max(1.0 - depth / 26.0, 0.0);
    float slant = shape.x == LINE ? local.x + abs(local.y) - time * 110.0 : local.x + local.y;
    float stripe = within((abs(fract(slant / 30.0) - 0.5) - 0.3) * 21.0);
    float harmful = 0.13 + 0.08 * stripe + 0.2 * rim * rim + filled * (0.16 + 0.2 * shape.w) + 0.3 * front * front;
    float strength = mix(0.05 + 0.12 * rim * rim + 0.3 * front * front, harmful, tint.a);
    pixel = vec4(tint.rgb * strength, strength + 0.14 * tint.a) * within(depth) * min(shape.w * 10.0 + 0.3, 1.0);
}
""".replace("LINE", f"{LINE}.0")

# A harmful mark's filled part and its front are drawn here again, since effects and coins hide the fill on the ground.
_EDGE_GLSL = """
void main() {
    measure();
    float width = line_width(), off = abs(depth - width);
    float behind = shape.w * span - along, thin = 0.5 * width;
    bool on_edge = off < 2.0 * width + pixel_size;
    if (!on_edge && (tint.a == 0.0 || depth < 0.0 || behind < -2.0 * width)) discard;
    vec2 covered = texture(cover, on_screen).rg * tint.a;
    float inside = within(depth) * tint.a * step(covered.g * 255.0, place + 0.5);
    float front = within(thin - abs(behind)), shade = within(2.0 * thin - abs(behind)) * 0.7;
    vec4 veil = vec4(tint.rgb * 0.8, 1.0) * 0.3 * within(behind);
    pixel = mix(veil * (1.0 - shade) + vec4(0, 0, 0, shade), vec4(mix(tint.rgb, vec3(1), 0.7), 1), front) * inside;
    if (!on_edge || covered.r > 0.5) return;
    float dashes = 1.0;
    if (tint.a == 0.0) {
        float round_it = (bearing() + time * 0.3) / 6.2832 * floor(shape.y / 4.0);
        dashes = within((abs(fract(shape.x == LINE ? local.x / 25.0 : round_it) - 0.5) - 0.22) * 25.0);
    }
    float line = within(width - off), ink = within(2.0 * width - off) * 0.7;
    vec3 colour = mix(tint.rgb, vec3(1.0, 0.95, 0.85), 0.05 + 0.4 * smoothstep(0.85, 1.0, shape.w) * tint.a);
    vec4 edge = vec4(colour * line, max(line, ink)) * dashes;
    pixel = edge + pixel * (1.0 - edge.a);
}
""".replace("LINE", f"{LINE}.0")


class MarkPainter:
    def __init__(self, ctx: moderngl.Context) -> None:
        self._ctx, self._cover = ctx, Stretched(ctx)
        self._covers, self._fills, self._edges = (
            Shapes(ctx, _OUTLINE_GLSL + formula) for formula in (_COVER_GLSL, _FILL_GLSL, _EDGE_GLSL)
        )
        self._marks, self._view = np.zeros(0, SHAPE), (0.0, 0.0, 1.0, 1.0)
        self._uniforms: dict[str, float] = {}

    def merge(self, marks: Records, view: View, time: float) -> None:
        """Get ready to draw these marks into the bound framebuffer."""
        self._marks, self._view = marks, view
        if not len(marks):
            return
        pixel_size = view[3] / self._ctx.fbo.height
        self._uniforms = {"pixel_size": pixel_size, "time": time}
        with self._cover.painting(COVER_SHARE) as target:
            target.clear()
            if np.count_nonzero(marks["colour"][:, 3]) > 1:
                self._ctx.blend_equation = moderngl.MAX, moderngl.MAX
                self._covers.draw(marks, view, pixel_size=pixel_size)
                self._ctx.blend_equation = moderngl.FUNC_ADD, moderngl.FUNC_ADD
        self._cover.target.texture.filter = moderngl.NEAREST, moderngl.NEAREST

    def draw_fills(self) -> None:
        self._cover.target.texture.use(0)
        self._fills.draw(self._marks, self._view, **self._uniforms)

    def draw_outlines(self) -> None:
        self._cover.target.texture.use(0)
        self._edges.draw(self._marks, self._view, **self._uniforms)
