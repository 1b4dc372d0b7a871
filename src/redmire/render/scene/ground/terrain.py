"""Paints a fresh ground: three tiling materials blended by a seeded map, then props scattered to suit it."""

from typing import Literal, NamedTuple

import moderngl
import numpy as np
from numpy.random import Generator

from redmire.render.scene.quads import Floats, heading, join, quads
from redmire.render.scene.sheets import GROUND_LAYERS, PROP_GRID
from redmire.render.sprites import SpriteBatch, unit_quad
from redmire.sim.dtypes import Records

# In a run, nothing is painted that looks solid. Where there are real pools, nor is anything that looks like one.
Use = Literal["menu", "field", "arena"]

LARGEST_HARMLESS_ROCK = 24.0
MAP_TEXELS = 256
# These are the sizes of patches, accents, hills and thickets, in world units.
MAP_FEATURES = (230.0, 300.0, 260.0, 200.0)
PATCH_LEVEL, ACCENT_LEVEL = 0.3, 0.85  # Those layers show where the map, whose deviation is 1, is above these values.
PROP_TILT = 0.5  # Props turn by no more radians than this, since their shadows are painted in.


class Scatter(NamedTuple):
    """How one row of the prop sheet is spread."""

    area_each: float
    sizes: tuple[float, float]
    thicket: float  # It grows only where the map has at least this value.


SCATTERS = (
    Scatter(area_each=3600, sizes=(15, 32), thicket=-0.7),
    Scatter(area_each=3400, sizes=(26, 58), thicket=0.95),
    Scatter(area_each=34_000, sizes=(22, 56), thicket=-0.4),
    Scatter(area_each=150_000, sizes=(78, 118), thicket=-9),
)

_VERTEX_SHADER = """
#version 330 core
uniform vec2 arena;
uniform sampler2D base, patch_, accent;
in vec2 corner;
out vec2 point;
flat out vec3 average;
float mean_green(sampler2D material) { return textureLod(material, vec2(0.5), 16.0).g; }
void main() {
    point = corner * arena;
    average = vec3(mean_green(base), mean_green(patch_), mean_green(accent));
    gl_Position = vec4(corner.x * 2.0 - 1.0, 1.0 - corner.y * 2.0, 0.0, 1.0);
}
"""

_FRAGMENT_SHADER = """
#version 330 core
uniform sampler2D base, patch_, accent, map;
uniform float map_span;
uniform vec2 levels;
in vec2 point;
flat in vec3 average;
out vec4 pixel;
const float TILE = 330.0;

// Lays one material over another, with a shaded seam where they meet.
vec3 cover(vec3 below, vec3 above, float amount) {
    float seam = 1.0 - min(abs(amount - 0.04) * 3.2, 1.0);
    return mix(below, above, smoothstep(-0.13, 0.13, amount)) * (1.0 - 0.2 * seam * seam);
}

void main() {
    vec4 land = (texture(map, point / map_span) - 0.5) * 8.0;
    vec4 fine = (texture(map, point.yx / 310.0) - 0.5) * 8.0;
    // Bending the tiles and giving each layer its own period hides their repetition.
    vec2 tile = (point + land.zw * 5.0) / TILE;
    vec3 first = texture(base, tile).rgb;
    vec3 second = texture(patch_, tile * 1.09).rgb;
    vec3 third = texture(accent, tile * 0.93).rgb;
    // Bright texels stand higher, so blades and pebbles poke through at the seams.
    vec3 height = (vec3(first.g, second.g, third.g) / (average + 0.02) - 1.0) * 0.7;
    vec3 colour = cover(first, second, land.x - levels.x + fine.x * 0.14 + height.y - height.x);
    colour = cover(colour, third, land.y - levels.y + fine.y * 0.1 + (height.z - height.x) * 0.6);
    pixel = vec4(colour * (1.0 + land.z * vec3(0.075, 0.06, 0.04) + fine.z * 0.02 - max(land.w, 0.0) * 0.06), 1.0);
}
"""


def texture_ids(name: str) -> list[str]:
    """Return what the ground of this name is made from: its materials, then its props."""
    return [f"ground/{name}_{part}" for part in (*GROUND_LAYERS, "props")]


class TerrainPainter:
    def __init__(self, ctx: moderngl.Context, batch: SpriteBatch) -> None:
        self._ctx, self._batch = ctx, batch
        self._program = ctx.program(vertex_shader=_VERTEX_SHADER, fragment_shader=_FRAGMENT_SHADER)
        self._quad = ctx.vertex_array(self._program, [(unit_quad(ctx), "2f", "corner")])
        self._map = ctx.texture((MAP_TEXELS, MAP_TEXELS), 4)
        self._tiling = ctx.sampler(filter=(moderngl.LINEAR_MIPMAP_NEAREST, moderngl.LINEAR))
        for unit, sampler in enumerate(("base", "patch_", "accent", "map")):
            self._program[sampler] = unit

    def paint(self, textures: list[moderngl.Texture], arena: tuple[float, float], seed: int, use: Use) -> None:
        """Fill the bound framebuffer; `textures` are those of `texture_ids`."""
        *materials, props = textures
        random = np.random.default_rng(seed)
        span = max(*arena, 1600)
        land = _land_map(random, span)
        self._map.write(np.clip(land * 32 + 128, 0, 255).astype(np.uint8, order="C"))
        self._program["levels"] = PATCH_LEVEL, 99 if use == "arena" else ACCENT_LEVEL
        self._program["arena"], self._program["map_span"] = arena, span
        for unit, material in enumerate(materials):
            material.use(unit)
            self._tiling.use(unit)
        self._map.use(len(materials))
        self._ctx.disable(moderngl.BLEND)
        self._quad.render(moderngl.TRIANGLE_STRIP)
        for unit in range(len(materials)):
            self._tiling.clear(unit)
        litter, plants, rocks, landmarks = (_scatter(random, row, land, span, arena) for row in range(len(SCATTERS)))
        if use != "menu":
            rocks["size"], landmarks = np.minimum(rocks["size"], LARGEST_HARMLESS_ROCK), landmarks[:0]
        scattered = join([litter, plants, rocks, landmarks])
        self._batch.draw(props, scattered, (0, 0, *arena))


def _land_map(random: Generator, span: float) -> Floats:
    """Return four channels of cloud-like noise that tiles, each with mean 0 and deviation 1."""
    cycles = np.hypot(np.fft.fftfreq(MAP_TEXELS)[:, None], np.fft.rfftfreq(MAP_TEXELS)) * MAP_TEXELS / span
    spectra = (1 + (cycles * 2 * np.array(MAP_FEATURES)[:, None, None]) ** 2) ** -1.05 * (cycles > 0)
    land = np.fft.irfft2(spectra * np.exp(2j * np.pi * random.random(spectra.shape)))
    return np.asarray(land / land.std(axis=(1, 2), keepdims=True)).transpose(1, 2, 0)


def _scatter(random: Generator, row: int, land: Floats, span: float, arena: tuple[float, float]) -> Records:
    scatter = SCATTERS[row]
    places = random.uniform((0, 0), arena, (int(arena[0] * arena[1] / scatter.area_each), 2))
    columns, rows = (places * MAP_TEXELS / span).astype(int).T
    _, accent, _, thicket = land[rows, columns].T
    # Accents are water, ice or lava as often as not, so nothing stands on them.
    places = places[(thicket + random.normal(0, 0.4, len(places)) > scatter.thicket) & (accent < ACCENT_LEVEL - 0.1)]
    count = len(places)
    facing, shades = heading(random.uniform(-PROP_TILT, PROP_TILT, count)), random.uniform(0.82, 1, (count, 1))
    cells = row * PROP_GRID.columns + random.permutation(count) % PROP_GRID.columns
    return quads(cells, places, random.uniform(*scatter.sizes, count), grid=PROP_GRID, facing=facing, colour=shades)
