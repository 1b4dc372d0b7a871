"""The ground: one picture of the whole arena, which keeps whatever is stamped on it."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager

import moderngl

from redmire.render.camera import STANDARD_ARENA, VIEW_HEIGHT, usual_height
from redmire.render.scene import lightmap
from redmire.render.scene.ground.ageing import Ageing
from redmire.render.scene.ground.terrain import TerrainPainter, Use, texture_ids
from redmire.render.scene.quads import join
from redmire.render.scene.render_target import RenderTarget
from redmire.render.scene.sheets import EFFECTS
from redmire.render.sprites import SpriteBatch, View, unit_quad
from redmire.render.textures import Textures
from redmire.sim.dtypes import Records

TEXELS_PER_PIXEL = 1.15  # It is a little over 1, or scrolling by fractions of a pixel would blur the ground.
MAX_TEXELS = 4096
MAX_WAITING_STAINS = 4000
STAINS_PER_FRAME = 250
_LIGHT_UNIT = 2

_VERTEX_SHADER = """
#version 330 core
uniform vec4 view;
uniform vec2 arena;
in vec2 corner;
noperspective out vec2 texel, unit;
void main() {
    unit = corner * 2.0;  // One triangle covers the view.
    texel = (view.xy + unit * view.zw) / arena;
    texel.y = 1.0 - texel.y;
    gl_Position = vec4(unit.x * 2.0 - 1.0, 1.0 - unit.y * 2.0, 0.0, 1.0);
}
"""

# Most pixels are INSIDE the arena, and get a shorter program.
_FRAGMENT_SHADER = f"""
{lightmap.BOUNDS_GLSL}
uniform sampler2D ground, smooth_light;
noperspective in vec2 texel, unit;
out vec4 pixel;
const vec3 HAZE = vec3(0.93, 1.0, 1.06);
void main() {{
    vec4 light = texture(smooth_light, unit);
    vec3 surface = texture(ground, INSIDE ? texel : 1.0 - abs(1.0 - abs(texel))).rgb + HAZE * light.a;
    pixel = vec4(surface * light.rgb * {lightmap.BRIGHTEST} * (INSIDE ? 1.0 : in_bounds(texel)), 1.0);
}}
"""


class Ground:
    def __init__(self, ctx: moderngl.Context, textures: Textures, batch: SpriteBatch) -> None:
        self._ctx, self._textures, self._batch = ctx, textures, batch
        self._painter, self.ageing = TerrainPainter(ctx, batch), Ageing(ctx)
        self._triangles = {inside: _triangle(ctx, inside) for inside in (False, True)}
        self._target = RenderTarget(ctx)
        self.choose("meadow", STANDARD_ARENA, 0)

    def choose(
        self, name: str, arena: tuple[float, float], seed: int, use: Use = "menu", view_height: float = 0
    ) -> None:
        """Ask for a new ground; the next `refresh` paints it, finely enough for a view of that height."""
        self._use, self._view_height = use, view_height
        self._name, self.arena, self._seed = name, arena, seed
        self._sources: list[moderngl.Texture] = []
        self._checksums: list[int] = []
        self._stains = join([])

    def wipe(self) -> None:
        self.choose(self._name, self.arena, self._seed, self._use, self._view_height)

    def refresh(self, window_height: int) -> bool:
        """Paint the ground if it is new or one of its textures changed, and say whether that happened."""
        sources = [self._textures.get(name) for name in texture_ids(self._name)]
        if list(map(id, sources)) == list(map(id, self._sources)):
            return False
        # Swapping packs reloads every texture, but only a changed picture is worth losing the stains for.
        painted, self._checksums = self._checksums, [zlib.crc32(source.read()) for source in sources]
        self._sources = sources
        if self._checksums == painted:
            return False
        density = TEXELS_PER_PIXEL * max(window_height, VIEW_HEIGHT) / (self._view_height or usual_height(self.arena))
        density = min(density, MAX_TEXELS / max(self.arena))
        self._target.resize((round(self.arena[0] * density), round(self.arena[1] * density)))
        with self.stamping():
            self._painter.paint(sources, self.arena, self._seed, self._use)
        self.ageing.begin(self._target.framebuffer)
        return True

    @contextmanager
    def stamping(self) -> Iterator[View]:
        """Whatever is drawn inside the block, with the view that it yields, stays on the ground."""
        previous = self._ctx.fbo
        self._target.framebuffer.use()
        try:
            yield 0, 0, *self.arena
        finally:
            previous.use()

    def stain(self, sprites: Records) -> None:
        """Queue sprites from the effects sheet for `stamp_stains`."""
        if len(sprites):
            self._stains = join([self._stains, sprites])[-MAX_WAITING_STAINS:]

    def stamp_stains(self) -> None:
        self.stamp(self._stains[:STAINS_PER_FRAME])
        self._stains = self._stains[STAINS_PER_FRAME:]

    def stamp(self, sprites: Records, sheet: str = EFFECTS) -> None:
        if len(sprites):
            with self.stamping() as view:
                self._batch.draw(self._textures.get(sheet), sprites, view)

    def draw(self, view: View, light: moderngl.Texture, nearest: bool) -> None:
        """Fill the framebuffer; past the arena's edge, with the clean ground mirrored."""
        light.use(_LIGHT_UNIT)
        self._target.texture.filter = (moderngl.NEAREST,) * 2 if nearest else (moderngl.LINEAR,) * 2
        self._ctx.disable(moderngl.BLEND)
        target = self._ctx.fbo
        whole = target.scissor
        for part, (left, bottom, right, top) in enumerate(_parts(view, self.arena, target.size)):
            if right > left and top > bottom:
                (self.ageing.clean if part else self._target.texture).use(0)
                target.scissor = (left, bottom, right - left, top - bottom)
                triangle = self._triangles[not part]
                triangle.program["view"], triangle.program["arena"] = view, self.arena
                triangle.render(moderngl.TRIANGLES, vertices=3)
        target.scissor = whole


def _triangle(ctx: moderngl.Context, inside: bool) -> moderngl.VertexArray:
    head = f"#version 330 core\nconst bool INSIDE = {str(inside).lower()};"
    program = ctx.program(vertex_shader=_VERTEX_SHADER, fragment_shader=head + _FRAGMENT_SHADER)
    program["smooth_light"] = _LIGHT_UNIT
    return ctx.vertex_array(program, [(unit_quad(ctx), "2f", "corner")])


def _parts(view: View, arena: tuple[float, float], pixels: tuple[int, int]) -> list[tuple[int, int, int, int]]:
    """Return the left, bottom, right and top in pixels of the arena, and then of what lies to each side of it."""
    width, height = pixels
    left, right = (min(max(round((x - view[0]) / view[2] * width), 0), width) for x in (0, arena[0]))
    top, bottom = (height - min(max(round((y - view[1]) / view[3] * height), 0), height) for y in (0, arena[1]))
    sides = [(0, 0, left, height), (right, 0, width, height), (left, 0, right, bottom), (left, top, right, height)]
    return [(left, bottom, right, top), *sides]
