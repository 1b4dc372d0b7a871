"""The tops and fronts of walls. Every pattern repeats once a tile, so any two cells join."""

from collections.abc import Sequence

import numpy as np

from tools.art.images import Field, blur, field, mix, rgb, shrink, smoothstep, with_alpha
from tools.art.lighting import SUN, shade
from tools.art.noise import cells, noise
from tools.art.terrain.cell import CELL_PIXELS, HALF_TILE, OVERLAP, RUN_PIXELS, SUPERSAMPLE, TILE_PIXELS, coordinates

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
PERIOD = TILE_PIXELS * SUPERSAMPLE
FACE_TOP, FACE_FOOT = 4, 32  # pixels below the cell's centre
# A course is its top, its bottom and its upright joints, in pixels from the tile's corner.
Course = tuple[int, int, tuple[int, ...]]
CAPSTONES: tuple[Course, ...] = ((0, 22, (17, 47)), (22, 42, (0, 22, 41)), (42, 64, (13, 33, 52)))
RUINED_CAPSTONES: tuple[Course, ...] = ((0, 20, (13, 31, 51)), (20, 43, (0, 23, 42)), (43, 64, (16, 46)))
# By mask, a stone that no neighbour shares. Mask 15 keeps all its stones, as a gap would repeat across thick walls.
LOST_STONES = {0: 1, 1: 7, 2: 2, 3: 7, 4: 1, 6: 2, 8: 7, 9: 5, 10: 2, 11: 7, 12: 1, 13: 5}
BRICKS: tuple[tuple[Course, ...], ...] = (
    ((32, 48, (10, 32, 54)), (48, 56, (0, 21, 43)), (56, 66, (10, 31, 54))),
    ((32, 48, (10, 36, 54)), (48, 56, (0, 17, 46)), (56, 66, (10, 27, 54))),
)


def _repeated(tile: Field) -> Field:
    return np.pad(tile, (CELL_PIXELS - TILE_PIXELS) // 2 * SUPERSAMPLE, "wrap")


def _noise(feature: float, seed: int, roughness: float = 0.6) -> Field:
    return _repeated(noise(PERIOD, feature * SUPERSAMPLE, seed, roughness))


def _stones(courses: Sequence[Course], wobble: float) -> tuple[Field, Field]:
    """Each pixel's distance to the nearest joint, and the number of its stone."""
    x, y = coordinates()
    x = field((x + HALF_TILE + wobble * _noise(7, 1)) % TILE_PIXELS)
    y = field((y + HALF_TILE + wobble * _noise(7, 2)) % TILE_PIXELS)
    inside, number = np.zeros_like(x), np.zeros_like(x)
    for row, (upper, lower, joints) in enumerate(courses):
        here = (y >= upper) & (y < lower)
        offsets = [np.abs((x - joint + HALF_TILE) % TILE_PIXELS - HALF_TILE) for joint in joints]
        across = np.asarray(np.min(offsets, axis=0))
        inside[here] = _rounded([across, field(np.minimum(y - upper, lower - y))], 2.5)[here]
        number[here] = (row * 3 + np.searchsorted(joints, x) % len(joints))[here]
    return inside, number


def _rounded(depths: Sequence[Field], radius: float) -> Field:
    """The depth inside several edges at once, with the corners between them rounded."""
    corner = radius - np.sqrt(sum(np.maximum(radius - depth, 0) ** 2 for depth in depths))
    nearest = np.min(depths, axis=0)
    return field(np.where(nearest < radius, corner, nearest))


def _surface(inside: Field, number: Field, ruined: bool) -> tuple[Field, Field]:
    """The colour and height of weathered stones in their mortar."""
    luck = (number * 0.618 + 0.3) % 1
    tone = 0.86 + 0.26 * luck + 0.035 * _noise(8, 3, 1) + 0.025 * _noise(0.8, 4)
    colour = mix(
        rgb("#666460"), rgb("#a2a19c" if ruined else "#b0b0ae") * tone[..., None], smoothstep(0.2, 1.3, inside)
    )
    height = (
        (0.8 + (1.3 if ruined else 0.5) * luck) * smoothstep(0, 2.8, inside)
        + 0.22 * _noise(6, 5)
        - 0.5 * smoothstep(1.7, 2.6, _noise(2, 6))
    )
    return colour, field(height)


def _decayed(colour: Field, height: Field, damp: Field, own: Field, seed: int) -> tuple[Field, Field]:
    """Add cracks where `own` allows, and moss where it is `damp`."""
    border = _repeated(cells(PERIOD, 3, seed, warp=3.5)[1])
    crack = smoothstep(0.04, 0.01, border) * own * smoothstep(-0.8, 0.4, _noise(14, seed))
    moss = smoothstep(0.7, 1.5, damp + 0.4 * _noise(1.5, 8))
    green = mix(rgb("#405228"), rgb("#788a44"), smoothstep(-2, 2, _noise(1.5, 9)))
    return mix(colour * (1 - 0.5 * crack)[..., None], green, moss * 0.85), field(height - crack + 0.5 * moss)


def _lit(colour: Field, height: Field) -> Field:
    return shade(colour, field(height * SUPERSAMPLE), 0.03, SUN, crease_width=2 * SUPERSAMPLE)


def top(joins: int, ruined: bool) -> Field:
    """The top of a wall that goes on towards the sides in the mask `joins`."""
    x, y = coordinates()
    inside, number = _stones(RUINED_CAPSTONES if ruined else CAPSTONES, 0.8 if ruined else 0.3)
    colour, height = _surface(inside, number, ruined)
    sides = {NORTH: HALF_TILE + y, EAST: HALF_TILE - x, SOUTH: HALF_TILE - y, WEST: HALF_TILE + x}
    chips = smoothstep(0.5, 2, _noise(4, 7)) * 1.3 + smoothstep(2.5, 0, inside)
    if ruined:
        chips = field(1.8 * chips + 7 * (number * 0.382 % 1) ** 2)
    # The front reaches only 4 pixels under the top, so the south edge may not crumble further.
    free = [depth - np.minimum(chips, 3.5 if side == SOUTH else 7) for side, depth in sides.items() if not joins & side]
    depth = _rounded([*free, np.full_like(x, TILE_PIXELS)], 10 if ruined else 4)
    if ruined:
        # Only the middle of a cell may differ from its neighbours.
        own = smoothstep(HALF_TILE - 2, HALF_TILE - 10, np.maximum(np.abs(x), np.abs(y)))
        if joins in LOST_STONES:
            colour, height = _hollowed(colour, height, field(number == LOST_STONES[joins]))
        damp = mix(_noise(13, 10)[..., None], _noise(13, 40 + joins)[..., None], own)[..., 0]
        damp = field(0.5 * damp + 0.6 * smoothstep(4, 0, inside) + 0.75 * smoothstep(15, 3, depth) + 0.05)
        colour, height = _decayed(colour, height, damp, own, 20 + joins)
    bevel = 4.5 * (1 - np.clip(depth / 5.5, 0, 1)) ** 1.6
    # Worn, paler edges frame the top, which would otherwise pass for paving.
    colour = field(colour * (0.93 + 0.24 * smoothstep(9, 4, depth))[..., None])
    lit = _lit(colour, field(height - bevel)) * (0.35 + 0.65 * smoothstep(0.3, 1.6, depth))[..., None]
    alpha = (depth > 0) & (np.maximum(np.abs(x), np.abs(y)) < HALF_TILE + OVERLAP)
    return shrink(with_alpha(lit, field(alpha)), SUPERSAMPLE)


def _hollowed(colour: Field, height: Field, missing: Field) -> tuple[Field, Field]:
    """Show the wall's rubble core where a stone is `missing`."""
    _, border, luck = (_repeated(values) for values in cells(PERIOD, 90, 11, warp=1))
    lumps = smoothstep(0, 0.45, border)
    hole = blur(smoothstep(0.3, 0.5, missing), 1.5)
    core = rgb("#8c8880") * (0.55 + 0.25 * lumps + 0.2 * luck)[..., None]
    return mix(colour, core, hole), field(height * (1 - hole) + (1.2 * lumps - 2) * hole)


def face(variant: int, ruined: bool) -> Field:
    """A wall's south front, in the shade of its own top."""
    x, y = coordinates()
    inside, number = _stones(BRICKS[variant], 0.55 if ruined else 0.2)
    colour, height = _surface(inside, number, ruined)
    own = smoothstep(HALF_TILE - 2, HALF_TILE - 9, np.abs(x))
    if ruined:
        colour, height = _hollowed(colour, height, field(number == (4, 1)[variant]) * variant)
        damp = field(0.5 * _noise(8, 12 + variant) * own + 0.9 * smoothstep(16, FACE_FOOT, y))
        colour, height = _decayed(colour, height, damp, own, 60 + variant)
    daylight = 0.64 * (0.6 + 0.4 * smoothstep(7, 13, y)) * (1 - 0.42 * smoothstep(20, FACE_FOOT + 2, y))
    lit = _lit(colour, height) * daylight[..., None]
    alpha = (np.abs(x) < RUN_PIXELS / 2) & (y > FACE_TOP) & (y < FACE_FOOT)
    return shrink(with_alpha(lit, field(alpha)), SUPERSAMPLE)
