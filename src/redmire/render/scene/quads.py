"""Arrays of sprites, built from columns of values. A single value stands for a whole column."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike, NDArray

from redmire.render.scene.sheets import EFFECT_GRID, VARIATIONS, FxCell, Grid
from redmire.render.sprites import SPRITE, View
from redmire.sim.dtypes import Records, pair

Floats: TypeAlias = NDArray[np.floating[Any]]
Pass = tuple[str, Records]  # A pass is a texture id and the sprites to draw with it.
WHITE = (1.0, 1.0, 1.0)
BLACK = (0.0, 0.0, 0.0)
RIGHT = (1.0, 0.0)
SHADOW_OFFSET = (0.24, 0.32)  # This is in radii of what casts it. The art is lit from the top left.


def quads(
    cell: ArrayLike,
    positions: Floats,
    length: ArrayLike,
    width: ArrayLike | None = None,
    *,
    grid: Grid = EFFECT_GRID,
    facing: ArrayLike = RIGHT,
    colour: ArrayLike = WHITE,
    alpha: ArrayLike = 1.0,
    additive: ArrayLike = 0.0,
) -> Records:
    """Make a sprite at each position, square unless given a `width`, showing a cell of a sheet."""
    sprites = np.empty(len(positions), SPRITE)
    sprites["pos"], sprites["facing"], sprites["additive"] = positions, facing, additive
    sprites["size"][:, 0], sprites["size"][:, 1] = length, length if width is None else width
    sprites["color"][:, :3], sprites["color"][:, 3] = colour, alpha
    sprites["uv"] = grid.uv(cell)
    return sprites


def join(parts: Iterable[Records], dtype: np.dtype[np.void] = SPRITE) -> Records:
    """Concatenate as bytes: NumPy is many times slower when it goes field by field."""
    return np.frombuffer(bytearray().join([part.tobytes() for part in parts if len(part)]), dtype)


def variation(effect: FxCell, random: Generator, count: int) -> NDArray[np.int64]:
    """Return random cells among those of one effect."""
    return random.integers(effect, effect + VARIATIONS[effect], count)


def heading(angles: ArrayLike) -> Floats:
    """Return unit vectors for angles in radians."""
    radians = np.asarray(angles, np.float32)
    return np.array([np.cos(radians), np.sin(radians)]).T


def angle_of(vectors: Floats) -> Floats:
    return np.asarray(np.arctan2(vectors[:, 1], vectors[:, 0]))


def interpolated(records: Records, blend: float) -> Floats:
    """Return positions `blend` of the way through the last tick."""
    previous = pair(records, "prev_x")
    return np.asarray(previous + (pair(records, "x") - previous) * blend)


def in_view(records: Records, view: View, margin: float | Floats) -> NDArray[np.bool_]:
    left, top, width, height = view
    across = np.abs(records["x"] - (left + width / 2)) < width / 2 + margin
    return np.asarray(across & (np.abs(records["y"] - (top + height / 2)) < height / 2 + margin))


def some(items: NDArray[Any], limit: int) -> NDArray[Any]:
    """Return at most `limit` of the items, taken evenly."""
    return items[:: len(items) // (limit + 1) + 1][:limit]


def palette(colours: Sequence[Sequence[float]], otherwise: Sequence[float]) -> Floats:
    """Return colours to index by kind; the index -1, for none, gives `otherwise`."""
    return np.array([*colours, otherwise], np.float32)
