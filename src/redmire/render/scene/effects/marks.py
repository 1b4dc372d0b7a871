"""Where attacks will land. The fill lies on the ground and grows with time; the outline is drawn over the crowd."""

import math
from functools import cache

import moderngl
import numpy as np

from redmire.content.attacks import Attack
from redmire.render.scene.palette import Palette
from redmire.render.scene.quads import in_view, interpolated
from redmire.render.scene.shapes import SHAPE, Shapes, sector_bounds
from redmire.render.sprites import View
from redmire.sim.dtypes import MARK_SHAPES, Act, Records, pair
from redmire.sim.world import World

MARGIN = 14.0  # These world units leave room for the outline.
MOST_SHOWN = 96
CIRCLE, LINE, CONE = map(MARK_SHAPES.index, ("circle", "line", "cone"))

# `shape` holds the kind, its radius or length, its hole or half its width or angle, and the progress. `tint.a` is 1 if
# it harms.
_OUTLINE_GLSL = f"""
uniform float pixel_size, time;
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
"""

_FILL_GLSL = """
void main() {
    measure();
    if (depth < -pixel_size) discard;
    float behind = shape.w * span - along, filled = within(behind);
    float front = filled * max(1.0 - behind / 16.0, 0.0), rim = max(1.0 - depth / 26.0, 0.0);
    float slant = shape.x == LINE ? local.x + abs(local.y) - time * 110.0 : local.x + local.y;
    float stripe = within((abs(fract(slant / 30.0) - 0.5) - 0.3) * 21.0);
    float harmful = 0.13 + 0.08 * stripe + 0.2 * rim * rim + filled * (0.16 + 0.2 * shape.w) + 0.3 * front * front;
    float strength = mix(0.05 + 0.12 * rim * rim + 0.3 * front * front, harmful, tint.a);
    pixel = vec4(tint.rgb * strength, strength + 0.14 * tint.a) * within(depth) * min(shape.w * 10.0 + 0.3, 1.0);
}
""".replace("LINE", f"{LINE}.0")

_EDGE_GLSL = """
void main() {
    measure();
    float width = max(1.4, 0.9 * pixel_size) * (1.0 + 0.5 * shape.w * tint.a), off = abs(depth - width);
    if (off > 2.0 * width + pixel_size) discard;
    float dashes = 1.0;
    if (tint.a == 0.0) {
        float round_it = (bearing() + time * 0.3) / 6.2832 * floor(shape.y / 4.0);
        dashes = within((abs(fract(shape.x == LINE ? local.x / 25.0 : round_it) - 0.5) - 0.22) * 25.0);
    }
    float line = within(width - off), ink = within(2.0 * width - off) * 0.7;
    vec3 colour = mix(tint.rgb, vec3(1.0, 0.95, 0.85), 0.15 + 0.65 * smoothstep(0.7, 1.0, shape.w) * tint.a);
    pixel = vec4(colour * line, max(line, ink)) * dashes;
}
""".replace("LINE", f"{LINE}.0")


class MarkPainter:
    def __init__(self, ctx: moderngl.Context) -> None:
        self.fills, self.edges = Shapes(ctx, _OUTLINE_GLSL + _FILL_GLSL), Shapes(ctx, _OUTLINE_GLSL + _EDGE_GLSL)


class Marks:
    """The attack marks of one run."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.attack = cache(world.attack)

    def shapes(self, bosses: Records, view: View, blend: float, palette: Palette) -> Records:
        """Those about to land come last, and so lie on top."""
        marks, rows = self._world.marks, []
        if len(marks):
            reaches = np.array([self.attack(number).radius for number in marks["attack"].tolist()])
            marks = marks.compress(in_view(marks, view, reaches))
            marks = marks[np.argsort(marks["time_left"], kind="stable")[:MOST_SHOWN][::-1]]
            for x, y, dx, dy, left, warning, number, *_ in marks.tolist():
                rows.append(_shape((x, y), (dx, dy), self.attack(number), 1 - left / warning, palette))
        for at, boss in enumerate(bosses):
            dash = self._world.creature_kinds[boss["kind"]].dash
            left = boss["dash_timer"] - dash.duration - dash.interval if dash and dash.windup else 0
            if dash and left > 0 and boss["act"] == Act.WALKING:
                place, facing = interpolated(bosses, blend)[at], pair(bosses, "facing_x")[at]
                length = dash.speed * dash.duration + boss["radius"]
                lane = Attack(shape="line", radius=length, width=2 * boss["radius"], damage=1)
                rows.append(_shape(tuple(place), tuple(facing), lane, 1 - left / dash.windup, palette))
        return np.array(rows, SHAPE)


def _shape(
    place: tuple[float, ...], facing: tuple[float, ...], attack: Attack, progress: float, palette: Palette
) -> tuple[tuple[float, ...], ...]:
    if attack.shape == "line":
        extent = attack.width / 2
        bounds = (-MARGIN, -extent - MARGIN, attack.radius + MARGIN, extent + MARGIN)
    elif attack.shape == "cone":
        extent = math.radians(attack.arc) / 2
        bounds = sector_bounds(attack.radius, extent, MARGIN)
    else:
        extent, facing, bounds = attack.hole, (1, 0), sector_bounds(attack.radius, math.pi, MARGIN)
    colour = (*palette.danger, 1) if attack.damage else (*palette.harmless, 0)
    return place, facing, bounds, (MARK_SHAPES.index(attack.shape), attack.radius, extent, progress), colour
