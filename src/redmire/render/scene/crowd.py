"""Draws creatures, living or dying, straight from CREATURE records: one instanced call for each sheet.

The vertex shader interpolates, animates and colours them, so the CPU only culls and sorts.
"""

from collections.abc import Sequence
from typing import NamedTuple

import moderngl
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from redmire.render.scene import lightmap
from redmire.render.scene.quads import SHADOW_OFFSET, WHITE
from redmire.render.scene.sheets import BODY_GRID, CELL_RADII, DEATH_CELLS, WALK_CELLS
from redmire.render.sprites import View, unit_quad
from redmire.render.textures import Textures
from redmire.sim.layout import CREATURE, EMERGE_SECONDS, Records

_FIELDS = ("x", "y", "prev_x", "prev_y", "facing_x", "facing_y", "radius", "phase", "flash", "age")
_AILMENTS = ("burning", "poisoned", "chilled", "frozen")
_PROBES = 48  # across a cell, when measuring how much of it is used
_RAW_CREATURE = np.dtype((np.void, CREATURE.itemsize))

_VERTEX_SHADER = f"""
#version 330 core
{lightmap.LIGHT_GLSL}
uniform float blend, time, corpse_alpha, lit;
uniform bool dying, all_frozen;
uniform vec3 tint;
uniform vec4 used;  // the part of a cell that is not empty, from -0.5 to 0.5
in vec2 corner;
in float {", ".join(_FIELDS + _AILMENTS)};
out vec4 texels;  // in the cell: of the body, and of its shadow
flat out vec2 cell;
flat out vec4 colour;
flat out vec4 glaze;  // added in proportion to the body's brightness; alpha is the shadow's strength

void recolour(vec3 hue, float amount) {{
    colour.rgb *= 1.0 - amount;
    glaze.rgb = mix(glaze.rgb, hue, amount);
}}

void main() {{
    vec2 centre = mix(vec2(prev_x, prev_y), vec2(x, y), blend);
    vec2 forward = vec2(facing_x, facing_y), right = vec2(-facing_y, facing_x);
    float risen = dying ? 1.0 : smoothstep(0.0, {EMERGE_SECONDS}, age + 0.1);
    float fallen = dying ? min(phase, 1.0) : 0.0;

    vec2 sun = vec2{SHADOW_OFFSET} / {CELL_RADII} * (1.0 - 0.7 * fallen);
    vec2 shadow = vec2(dot(sun, forward), dot(sun, right));
    vec2 local = mix(used.xy + min(shadow, 0.0), used.zw + max(shadow, 0.0), corner);
    float size = radius * {CELL_RADII} * (0.6 + 0.4 * risen);
    gl_Position = on_screen(in_view(centre + (local.x * forward + local.y * right) * size));
    texels = vec4(local, local - shadow) + 0.5;

    int frame = dying ? {WALK_CELLS} + min(int(fallen * {DEATH_CELLS}.0), {DEATH_CELLS - 1})
                      : int(fract(phase) * {WALK_CELLS}.0) % {WALK_CELLS};
    cell = vec2(frame % {BODY_GRID.columns}, frame / {BODY_GRID.columns});

    // The living take only part of the light and shade, so that they always stand out.
    vec3 light = mix(vec3(1.0), light_at(in_view(centre)).rgb, lit * mix(0.45, 1.0, fallen));
    colour = vec4(tint * light, 1.0);
    glaze = vec4(0.0, 0.0, 0.0, 0.5);
    if (poisoned > 0.0) recolour(vec3(0.45, 1.25, 0.15), 0.6 + 0.12 * sin(time * 6.0 + x * 0.05));
    if (chilled > 0.0) recolour(vec3(0.55, 0.95, 1.45), 0.55);
    if (burning > 0.0) recolour(vec3(1.5, 0.62, 0.15), 0.55 + 0.15 * sin(time * 21.0 + y * 0.1));
    if (frozen > 0.0 || all_frozen) recolour(vec3(0.85, 1.3, 1.75), 0.9);
    // A boss under steady fire would be white all the time, so the big ones flash less.
    recolour(vec3(2.3, 2.0, 1.8), flash * min(14.0 / radius, 0.75));
    float alpha = risen * mix(1.0, corpse_alpha, fallen * fallen);
    colour *= alpha;
    glaze *= alpha;
}}
"""

_FRAGMENT_SHADER = f"""
#version 330 core
uniform sampler2D sheet;
in vec4 texels;
flat in vec2 cell;
flat in vec4 colour, glaze;
out vec4 pixel;
void main() {{
    vec4 uv = (clamp(texels, 0.004, 0.996) + cell.xyxy) / vec2{tuple(BODY_GRID)}.xyxy;
    vec4 body = texture(sheet, uv.xy, -0.3);
    float shadow = texture(sheet, uv.zw, 1.6).a;
    float brightness = dot(body.rgb, vec3(0.36, 0.42, 0.22)) + 0.06 * body.a;
    pixel = body * colour + vec4(glaze.rgb * brightness, glaze.a * shadow * (1.0 - body.a));
}}
"""


class Breed(NamedTuple):
    """How one kind of creature looks."""

    sprite: str
    radius: float
    blood: tuple[float, float, float]
    tint: tuple[float, float, float] = WHITE
    rooted: bool = False


class Mood(NamedTuple):
    """What holds for a whole crowd. For the `dying`, a record's phase runs from 0 to 1 through the death."""

    blend: float = 1.0
    time: float = 0.0
    dying: bool = False
    all_frozen: bool = False
    corpse_alpha: float = 1.0
    lit: float = 1.0


class BodyShader:
    """The program, and what it knows of each sheet; crowds share one."""

    def __init__(self, ctx: moderngl.Context, textures: Textures) -> None:
        self.ctx, self._textures = ctx, textures
        self.program = ctx.program(vertex_shader=_VERTEX_SHADER, fragment_shader=_FRAGMENT_SHADER)
        self.program["lightmap"] = lightmap.LIGHTMAP_UNIT
        self._corners = unit_quad(ctx)
        self._measured: dict[str, tuple[moderngl.Texture, tuple[View, View]]] = {}

    def new_instances(self) -> tuple[moderngl.Buffer, moderngl.VertexArray]:
        """An empty buffer for CREATURE records, and the vertex array that reads it."""
        names = [name for name in CREATURE.names or () if name in _FIELDS + _AILMENTS]
        layout = " ".join("f" if name in names else f"{CREATURE[name].itemsize}x" for name in CREATURE.names or ())
        buffer = self.ctx.buffer(reserve=CREATURE.itemsize, dynamic=True)
        return buffer, self.ctx.vertex_array(
            self.program, [(self._corners, "2f", "corner"), (buffer, f"{layout}/i", *names)]
        )

    def sheet(self, sprite: str, dying: bool) -> tuple[moderngl.Texture, View]:
        """A sheet, and the part of its cells that the walk or the death uses. Tight quads save a third of the fill."""
        texture = self._textures.get(sprite)
        if sprite not in self._measured or self._measured[sprite][0] is not texture:
            self._measured[sprite] = texture, _used_parts(texture)
        return texture, self._measured[sprite][1][dying]


def _used_parts(texture: moderngl.Texture) -> tuple[View, View]:
    """Left, top, right and bottom of all that the walk's cells show, and the same for the death's."""
    alpha = Image.frombytes("RGBA", texture.size, texture.read()).getchannel("A")
    coarse = alpha.resize((BODY_GRID.columns * _PROBES, BODY_GRID.rows * _PROBES), Image.Resampling.BOX)
    cells = (
        np.asarray(coarse).reshape(BODY_GRID.rows, _PROBES, -1, _PROBES).swapaxes(1, 2).reshape(-1, _PROBES, _PROBES)
    )

    def bounds(frames: slice) -> View:
        box = Image.fromarray(cells[frames].max(axis=0)).getbbox() or (0, 0, 0, 0)
        left, top, right, bottom = (edge / _PROBES - 0.5 for edge in box)
        return left, top, right, bottom

    return bounds(slice(WALK_CELLS)), bounds(slice(WALK_CELLS, None))


class Crowd:
    """Some creatures, uploaded and ready to draw."""

    def __init__(self, shader: BodyShader) -> None:
        self._shader = shader
        self._instances: list[tuple[moderngl.Buffer, moderngl.VertexArray]] = []
        self._groups: list[tuple[Breed, int]] = []
        self._mood = Mood()

    def load(self, creatures: Records, shown: NDArray[np.bool_], breeds: Sequence[Breed], mood: Mood) -> None:
        """Upload those of `creatures` that are `shown`. Nests go at the bottom, then the small, then the large."""
        self._mood, self._groups = mood, []
        chosen = np.flatnonzero(shown)
        kinds = creatures["kind"][chosen].astype(np.uint8)
        by_kind = creatures.view(_RAW_CREATURE).take(chosen[np.argsort(kinds, kind="stable")])
        counts = np.bincount(kinds)
        ends = np.cumsum(counts)
        for kind in sorted(
            np.flatnonzero(counts).tolist(), key=lambda kind: (not breeds[kind].rooted, breeds[kind].radius)
        ):
            if len(self._groups) == len(self._instances):
                self._instances.append(self._shader.new_instances())
            buffer, _ = self._instances[len(self._groups)]
            group = by_kind[ends[kind] - counts[kind] : ends[kind]]
            buffer.orphan(max(buffer.size, group.nbytes))
            buffer.write(group)
            self._shader.sheet(breeds[kind].sprite, mood.dying)
            self._groups.append((breeds[kind], len(group)))

    def draw(self, view: View) -> None:
        """The lightmap must be bound."""
        if not self._groups:
            return
        ctx, program = self._shader.ctx, self._shader.program
        ctx.enable(moderngl.BLEND)
        ctx.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
        for name, value in {"view": view, **self._mood._asdict()}.items():
            program[name] = value
        for (breed, count), (_, quads) in zip(self._groups, self._instances, strict=False):
            texture, program["used"] = self._shader.sheet(breed.sprite, self._mood.dying)
            program["tint"] = breed.tint
            texture.use(0)
            quads.render(moderngl.TRIANGLE_STRIP, vertices=4, instances=count)
