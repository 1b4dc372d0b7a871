"""The program that turns CREATURE records into pictures: it interpolates, culls, animates, colours and shades them."""

import moderngl
import numpy as np
from PIL import Image

from redmire.render.scene import lightmap
from redmire.render.scene.bodies.fitting import FittedSheets
from redmire.render.scene.bodies.outlines import outline_sheet, outline_texels
from redmire.render.scene.palette import STATUS_HUES
from redmire.render.scene.quads import SHADOW_OFFSET
from redmire.render.scene.sheets import BODY_GRID, CELL_RADII, DEATH_CELLS, WALK_CELLS
from redmire.render.textures import Textures
from redmire.sim.dtypes import CREATURE, EMERGE_SECONDS, Act

_FLOATS = ("x", "y", "prev_x", "prev_y", "radius", "phase", "age", "flash", "act_left")
# A shader has room for 16 inputs, so some bring the fields after them along: `burning` brings poisoned, chilled and
# frozen, and `shocked` brings bleeding.
_FORMATS = dict.fromkeys(_FLOATS, "f") | {"uid": "u", "act": "u1", "facing_x": "2f", "burning": "4f", "shocked": "2f"}
_BROUGHT_ALONG = ("facing_y", "poisoned", "chilled", "frozen", "bleeding")
# The shader knows two more acts: winding up to blink, and turning to ash, which begins at the time in `act_left`.
BLINKING, ASHING = len(Act), len(Act) + 1
ASHING_SECONDS = 0.6
_SHADOW_UNIT = 2
_FAINTEST = 10  # A probe with no more alpha than this, of 255, counts as empty.
_PROBES = 64  # A cell is probed this many times across, to measure how much of it is used.
Bounds = tuple[float, float, float, float]  # These are left, top, right and bottom in a cell, each from -0.5 to 0.5.

_VERTEX_SHADER = f"""
#version 330 core
{lightmap.LIGHT_GLSL}
uniform float blend, time, corpse_alpha, glare;
uniform bool dying, all_frozen, lit, aloft, outline;
uniform vec3 tint;
in float {", ".join(_FLOATS)};
in vec2 facing_x, shocked;
in vec4 burning;
in uint uid, act;
out Body {{ vec4 axes, colour, glaze; vec2 cell, shadow; }} body;

void recolour(vec3 hue, float amount) {{
    body.colour.rgb *= 1.0 - amount;
    body.glaze.rgb = mix(body.glaze.rgb, hue, amount);
}}

// How an act changes a body. Its progress, from 0 to 1, is in act_left.
vec2 shift = vec2(0.0), stretch = vec2(1.0);
float height = 0.0, twist = 0.0, presence = 1.0;
vec4 hue = vec4(0.0);
void pose() {{
    float done = act_left;
    vec2 facing = facing_x, shudder = sin(time * vec2(67.0, 83.0) + x) * radius;
    if (act == {Act.WINDING_UP}u) {{
        shift = (shudder * 0.035 - facing * radius * 0.3) * done;
        stretch += vec2(-0.1, 0.14) * done;
        hue = vec4(2.2, 0.7, 0.3, 0.45 * done * done);
    }} else if (act == {Act.CHARGING}u) {{
        stretch = vec2(1.16, 0.92);
        hue = vec4(2.2, 0.7, 0.3, 0.25);
    }} else if (act == {Act.LEAPING}u) {{
        float arc = 4.0 * done * (1.0 - done);
        height = (40.0 + radius * 1.3) * arc;
        stretch += 0.35 * arc;
    }} else if (act == {Act.UNDERGROUND}u) {{
        presence = 1.0 - smoothstep(0.0, 0.12, done);
        stretch *= presence;
    }} else if (act == {Act.ENTERING}u) {{
        float out_of_ground = smoothstep(0.15, 0.9, done);
        shift = shudder * 0.05 * (1.0 - done);
        stretch *= 0.4 + 0.6 * out_of_ground;
        twist = 0.25 * sin(done * 14.0) * (1.0 - done);
        presence = smoothstep(0.1, 0.35, done);
        hue = vec4(0.45, 0.32, 0.2, 1.0 - out_of_ground);
    }} else if (act == {Act.ROARING}u) {{
        float breath = smoothstep(0.0, 0.15, done) * (1.0 - smoothstep(0.7, 1.0, done));
        shift = shudder * 0.05 * breath;
        stretch += 0.2 * breath;
        hue = vec4(2.4, 0.45, 0.25, 0.55 * breath);
    }} else if (act == {Act.DYING}u) {{
        shift = shudder * (0.04 + 0.08 * done);
        twist = 0.2 * sin(time * 9.0);
        stretch += 0.16 * done * done;
        hue = vec4(mix(vec3(1.6, 0.5, 0.2), vec3(3.4, 2.3, 1.2), done * glare), 0.2 + 0.7 * done * done);
    }} else if (act == {BLINKING}u) {{
        stretch += vec2(0.5, -0.7) * done * done;
        presence = 1.0 - 0.85 * done;
        hue = vec4(1.2, 1.3, 2.6, done);
    }} else if (act == {ASHING}u) {{
        done = clamp((time - act_left) / {ASHING_SECONDS}, 0.0, 1.0);
        shift = (vec2(0.0, -14.0) - facing * 26.0) * done * (2.0 - done);
        stretch *= 1.0 + 0.3 * sin(done * 3.14) - 0.6 * done * done;
        presence = 1.0 - smoothstep(0.55, 1.0, done);
        vec3 ember = mix(vec3(1.7, 1.1, 0.4), vec3(3.6, 2.7, 1.2), glare);
        hue = vec4(mix(ember, vec3(0.5, 0.16, 0.05), smoothstep(0.15, 0.75, done)), smoothstep(0.0, 0.06, done));
    }}
    if (aloft && act != {Act.LEAPING}u && !dying) height = 17.0 + 2.5 * sin(time * 5.0 + float(uid % 7u));
}}

// A creature with several ailments shows each in turn.
void ail() {{
    ivec4 has = ivec4(greaterThan(vec4(burning.xyz, shocked.x), vec4(0.0)));
    int count = has.x + has.y + has.z + has.w + int(shocked.y > 0.0);
    if (count == 0) return;
    int turn = int(time * 1.5 + float(uid % 64u) * 0.37) % count;
    // A boss ails for most of a fight, and must keep its own look.
    float ailing = pow(clamp(22.0 / radius, 0.0, 1.0), 1.5);
    if ((turn -= has.x) < 0) {{
        recolour(vec3{STATUS_HUES["burning"]}, ailing * (0.55 + 0.15 * glare * sin(time * 21.0 + y * 0.1)));
    }} else if ((turn -= has.y) < 0) {{
        recolour(vec3{STATUS_HUES["poisoned"]}, ailing * (0.6 + 0.12 * sin(time * 6.0 + x * 0.05)));
    }} else if ((turn -= has.z) < 0) {{
        recolour(vec3{STATUS_HUES["chilled"]}, ailing * 0.65);
    }} else if ((turn -= has.w) < 0) {{
        float spark = glare * step(0.75, sin(time * 19.0 + float(uid % 16u)));
        recolour(vec3{STATUS_HUES["shocked"]} + 0.8 * spark, ailing * 0.75);
    }} else {{
        recolour(vec3{STATUS_HUES["bleeding"]}, ailing * (0.68 + 0.1 * sin(time * 8.0 + x * 0.05)));
    }}
}}

void main() {{
    pose();
    vec2 centre = in_view(mix(vec2(prev_x, prev_y), vec2(x, y), blend) + shift);
    // A hovering body stays where it can be hit, and its shadow moves away; a leaping one leaves its shadow behind.
    bool leaps = act == {Act.LEAPING}u;
    if (leaps) centre.y -= height / view.w;
    // Each has its own size, shade and gait, which it keeps in death. The large ones are left more as they were drawn.
    uint hash = uid * 2654435761u;
    hash = (hash ^ (hash >> 15)) * 2246822519u;
    vec4 own = (vec4((uvec4(hash) >> uvec4(0, 8, 16, 24)) & 255u) / 127.5 - 1.0) * min(20.0 / radius, 1.0);
    float lurch = dying ? 0.0 : twist + own.z * (0.1 + 0.16 * sin(phase * 6.2832));
    vec2 forward = facing_x * cos(lurch) + vec2(-facing_x.y, facing_x.x) * sin(lurch);
    vec2 right = vec2(-forward.y, forward.x) * ((hash & 4096u) == 0u ? 1.0 : -1.0);
    float pace = dying ? 0.0 : phase + 0.07 * own.w * sin(phase * 6.2832);
    float risen = dying ? 1.0 : smoothstep(0.0, {EMERGE_SECONDS}, age + 0.1);
    float fallen = dying ? min(phase, 1.0) : 0.0;
    vec2 size = radius * {CELL_RADII} * (0.6 + 0.4 * risen) * (1.0 + 0.14 * own.x) * vec2(2.0, -2.0) / view.zw;
    gl_Position = on_screen(centre);
    body.axes = vec4(forward * size * stretch.x, right * size * stretch.y);

    vec2 sun = vec2{SHADOW_OFFSET} / {CELL_RADII} * (1.0 - 0.7 * fallen);
    sun += height * (leaps ? vec2(0.0, 1.0) : vec2(0.55, 0.85)) / (radius * {CELL_RADII});
    body.shadow = vec2(dot(sun, forward), dot(sun, right)) / max(stretch, 0.3);
    int frame = dying ? {WALK_CELLS} + min(int(fallen * {DEATH_CELLS}.0), {DEATH_CELLS - 1})
                      : int(fract(pace) * {WALK_CELLS}.0) % {WALK_CELLS};
    body.cell = vec2(frame % {BODY_GRID.columns}, frame / {BODY_GRID.columns});

    // The living take only part of the light and shade, so that they always stand out.
    // A light at a boss's middle is too small for all of it.
    vec3 excess = lit ? light_at(centre).rgb - {lightmap.BODY_LIGHT} : vec3(1.0 - {lightmap.BODY_LIGHT});
    vec3 taken = min(excess, 0.0) * {lightmap.BODY_SHADE} + max(excess, 0.0) * min(9.0 / radius, {lightmap.BODY_GLOW});
    vec3 light = {lightmap.BODY_LIGHT} + mix(taken, excess, lit ? fallen : 1.0);
    body.colour = vec4(tint * light * (1.0 + 0.17 * own.y + vec3(0.07, 0.0, -0.08) * own.w), 1.0);
    body.glaze = vec4(0.0, 0.0, 0.0, 0.55);
    // The dead are dark, so that they are not taken for the living.
    body.colour.rgb *= 1.0 - 0.4 * fallen;
    recolour(hue.rgb, hue.a);
    ail();
    if (burning.w > 0.0 || all_frozen) recolour(vec3{STATUS_HUES["frozen"]}, 0.9);
    // A boss under steady fire would be white all the time, so the large hardly flash. Its outline shows the hit.
    recolour(vec3(2.3, 2.0, 1.8), flash * glare * min(130.0 / (radius * radius), 0.6));
    if (outline) {{
        body.colour = vec4(tint + 0.12 + 0.25 * flash * glare, 1.0);
        body.glaze = vec4(0.0);
    }}
    float alpha = risen * presence * mix(1.0, corpse_alpha, fallen * fallen);
    body.colour *= alpha;
    body.glaze *= alpha;
}}
"""

_GEOMETRY_SHADER = f"""
#version 330 core
layout(points) in;
layout(triangle_strip, max_vertices = 4) out;
uniform vec4 used[{BODY_GRID.columns * BODY_GRID.rows}];  // the part of each cell that is not empty
in Body {{ vec4 axes, colour, glaze; vec2 cell, shadow; }} body[];
noperspective out vec4 texels;  // in the sheet: of the body, and of its shadow
flat out vec4 cell;  // its bounds in the sheet
flat out vec4 colour;
flat out vec4 glaze;  // added in proportion to the body's brightness; alpha is the shadow's strength

void main() {{
    vec2 centre = gl_in[0].gl_Position.xy, forward = body[0].axes.xy, right = body[0].axes.zw;
    if (body[0].colour.a == 0.0 || any(greaterThan(abs(centre) - abs(forward) - abs(right), vec2(1.0)))) return;
    vec4 bounds = used[int(body[0].cell.y * {BODY_GRID.columns}.0 + body[0].cell.x)];
    vec4 grid = vec2{tuple(BODY_GRID)}.xyxy;
    // The last few pixels of a shadow are too faint to be worth covering.
    vec2 shadow = body[0].shadow, beyond = shadow - clamp(shadow, -0.025, 0.025);
    vec2 least = bounds.xy + min(beyond, 0.0), most = bounds.zw + max(beyond, 0.0);
    for (int corner = 0; corner < 4; corner++) {{
        vec2 local = mix(least, most, vec2(corner % 2, corner / 2));
        gl_Position = vec4(centre + local.x * forward + local.y * right, 0.0, 1.0);
        texels = (vec4(local, local - shadow) + 0.5 + body[0].cell.xyxy) / grid;
        cell = (body[0].cell.xyxy + vec4(0.004, 0.004, 0.996, 0.996)) / grid;
        colour = body[0].colour;
        glaze = body[0].glaze;
        EmitVertex();
    }}
}}
"""

_FRAGMENT_SHADER = """
#version 330 core
uniform sampler2D sheet, shadows;
noperspective in vec4 texels;
flat in vec4 cell, colour, glaze;
out vec4 pixel;
void main() {
    vec4 uv = min(max(texels, cell.xyxy), cell.zwzw);
    vec4 body = texture(sheet, uv.xy);
    float brightness = dot(body, vec4(0.36, 0.42, 0.22, 0.06));
    pixel = body * colour + vec4(glaze.rgb * brightness, glaze.a * texture(shadows, uv.zw).a * (1.0 - body.a));
}
"""


class BodyShader:
    """The program, and what it knows of each sheet; crowds share one."""

    def __init__(self, ctx: moderngl.Context, textures: Textures) -> None:
        self.ctx, self._textures = ctx, textures
        self._program = ctx.program(
            vertex_shader=_VERTEX_SHADER, geometry_shader=_GEOMETRY_SHADER, fragment_shader=_FRAGMENT_SHADER
        )
        self._program["lightmap"], self._program["shadows"] = lightmap.LIGHTMAP_UNIT, _SHADOW_UNIT
        self.scale = 1.0  # Creatures are drawn with this many pixels to a world unit.
        self._fitted = FittedSheets(ctx)
        self._outlines: dict[tuple[str, int], tuple[moderngl.Texture, moderngl.Texture]] = {}
        self._measured: dict[str, tuple[moderngl.Texture, list[Bounds]]] = {}

    def points(self, records: moderngl.Buffer, order: moderngl.Buffer) -> moderngl.VertexArray:
        """Return a vertex array that draws a buffer of CREATURE records, in the order of a buffer of 32-bit indices."""
        every_name = [name for name in CREATURE.names or () if name not in _BROUGHT_ALONG]
        layout = " ".join(_FORMATS.get(name, f"{CREATURE[name].itemsize}x") for name in every_name)
        names = [name for name in every_name if name in _FORMATS]
        return self.ctx.vertex_array(self._program, [(records, layout, *names)], order, mode=moderngl.POINTS)

    def bind(self, sprite: str, radius: float, *, outline: bool) -> None:
        """Get ready to draw creatures of this sheet and radius, or their outlines. It may turn blending off."""
        sheet, cell_pixels = self._textures.get(sprite), radius * CELL_RADII * self.scale
        if sprite not in self._measured or self._measured[sprite][0] is not sheet:
            self._measured[sprite] = sheet, _used_parts(sheet)
        fitted, used = self._fitted.get((sprite, radius), sheet, cell_pixels), self._measured[sprite][1]
        self._program["used"] = [(-0.5, -0.5, 0.5, 0.5)] * len(used) if outline else used
        (self._outline(sprite, cell_pixels) if outline else fitted.body).use(0)
        fitted.shadow.use(_SHADOW_UNIT)

    def _outline(self, sprite: str, cell_pixels: float) -> moderngl.Texture:
        texture, key = self._textures.get(sprite), (sprite, outline_texels(cell_pixels))
        if key not in self._outlines or self._outlines[key][0] is not texture:
            if key in self._outlines:
                self._outlines[key][1].release()
            image = outline_sheet(Image.frombytes("RGBA", texture.size, texture.read()), key[1])
            self._outlines[key] = texture, self.ctx.texture(image.size, 4, image.tobytes())
        return self._outlines[key][1]


def _used_parts(texture: moderngl.Texture) -> list[Bounds]:
    """Return the bounds of what each cell shows, which is all that a quad must cover."""
    alpha = Image.frombytes("RGBA", texture.size, texture.read()).getchannel("A")
    coarse = np.asarray(alpha.resize((BODY_GRID.columns * _PROBES, BODY_GRID.rows * _PROBES), Image.Resampling.BOX))
    cells = coarse.reshape(BODY_GRID.rows, _PROBES, -1, _PROBES).swapaxes(1, 2).reshape(-1, _PROBES, _PROBES)
    boxes = np.array([Image.fromarray(cell > _FAINTEST).getbbox() or (0, 0, 0, 0) for cell in cells]) / _PROBES - 0.5
    return [(left, top, right, bottom) for left, top, right, bottom in boxes.tolist()]
