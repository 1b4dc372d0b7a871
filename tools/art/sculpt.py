"""Sculpting in a height field: add solids, paint on them, light the result.

model = Sculpture(64, 64, span=2)  # 64 x 64 pixels that show x and y from -1 to 1
model.add(ellipsoid((0, 0, 0), 0.5), Material("#883322", gloss=0.6))
model.add(capsule((0, 0, 0), (0.8, 0, 0), 0.2, 0.05), Material("#ddccaa"), melt=0.1)
save_png(model.render(), path)
"""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache

import numpy as np

from tools.art.images import Field, blur, field, mix, over, rgb, shrink, smoothstep, with_alpha
from tools.art.lighting import SUN, Light, shade
from tools.art.noise import cells, noise, sample
from tools.art.shapes import OUTSIDE, Shape, turned

PATTERN_PIXELS = 256
BLOTCH_PIXELS = 32
GRIME_ZOOM = np.float32(70)
GRIME_DEPTH = 0.07
Window = tuple[slice, slice]


@dataclass(frozen=True)
class Material:
    """A surface. Its pattern blends `colour` towards `second` and sinks by `relief` (a share of `scale`) there."""

    colour: str
    second: str | None = None
    pattern: str = "mottle"  # The other patterns are "scales", "veins", "fur" and "ribs".
    scale: float = 0.2  # This is the width of one blotch, scale or rib, in model units.
    relief: float = 0.0
    gloss: float = 0.2
    glow: float = 0.0  # At 1 it ignores the light and gives off a halo.
    second_glow: float = 0.0  # This makes the pattern alone glow, as in cracked lava.


@cache
def _pattern(name: str) -> Field:
    size, blotch = PATTERN_PIXELS, BLOTCH_PIXELS
    recipes: dict[str, Callable[[], Field]] = {
        "mottle": lambda: smoothstep(-1.5, 1.8, noise(size, blotch, 1, roughness=0.5)),
        "scales": lambda: smoothstep(0.4, 0, cells(size, (size // blotch) ** 2, 2)[1]),
        "veins": lambda: smoothstep(0.2, 0.02, cells(size, (size // blotch) ** 2, 3, warp=2.5)[1]),
        "fur": lambda: smoothstep(-1.6, 1.6, noise(size, blotch / 2, 4, roughness=0.2, stretch=5)),
        "grime": lambda: 2 * smoothstep(-1, 3, noise(size, blotch / 2, 5, roughness=1)),
        "ribs": lambda: field(np.tile(np.cos(np.arange(size) * math.pi / blotch) ** 6, (size, 1))),
    }
    return recipes[name]()


class Sculpture:
    """A picture of `width` x `height` pixels, `span` model units wide, with the origin at its centre.

    `grime` (0 to about 0.3) dirties and roughens every surface.
    """

    def __init__(self, width: int, height: int, span: float = 2.0, supersample: int = 3, grime: float = 0.0) -> None:
        self._grime = grime
        self._supersample = supersample
        self._density = width * supersample / span
        rows, columns = height * supersample, width * supersample
        self._x = field((np.arange(columns) + 0.5 - columns / 2) / self._density)[None, :]
        self._y = field((np.arange(rows) + 0.5 - rows / 2) / self._density)[:, None]
        self._height = np.full((rows, columns), OUTSIDE)
        # Per pixel: red, green, blue, gloss, glow, and the depth of the pattern's relief.
        self._skin = np.zeros((rows, columns, 6), np.float32)
        self._origin, self._angle, self._scale, self._lift = (0.0, 0.0), 0.0, 1.0, 0.0

    @contextmanager
    def placed(self, x: float = 0.0, y: float = 0.0, angle: float = 0.0, scale: float = 1.0) -> Iterator[None]:
        """Move, turn (radians, clockwise) and scale all that is made inside the block. Blocks nest."""
        outer = self._origin, self._angle, self._scale
        self._origin, self._angle, self._scale = self._to_picture(x, y), self._angle + angle, self._scale * scale
        yield
        self._origin, self._angle, self._scale = outer

    @contextmanager
    def lifted(self, height: float) -> Iterator[None]:
        """Raise all that is made inside the block towards the viewer."""
        outer = self._lift
        self._lift += height * self._scale
        yield
        self._lift = outer

    def add(self, shape: Shape, material: Material, melt: float = 0.0) -> None:
        """Add a solid; the higher surface shows. `melt` fuses it with what is within that height of it."""
        window, height, along, across = self._trace(shape)
        old = self._height[window]
        share = field(height > old)
        joined = np.maximum(height, old)
        if melt:
            overlap = (height > OUTSIDE) & (old > OUTSIDE)
            closeness = np.maximum(1 - np.abs(height - old) / melt, 0) * overlap
            joined += closeness**2 * melt / 4
            share = field(np.where(overlap, smoothstep(-melt / 2, melt / 2, height - old), share))
        self._height[window] = joined
        self._coat(window, share, material, along, across)

    def paint(self, shape: Shape, material: Material, opacity: float = 1.0) -> None:
        """Recolour what is already there, inside the shape's outline."""
        window, height, along, across = self._trace(shape)
        self._coat(
            window, field((height > OUTSIDE) & (self._height[window] > OUTSIDE)) * opacity, material, along, across
        )

    def cut(self, shape: Shape) -> None:
        """Make a hole right through, in the shape's outline."""
        window, height, _, _ = self._trace(shape)
        self._height[window][height > OUTSIDE] = OUTSIDE

    def render(self, light: Light = SUN) -> Field:
        """The lit picture, with straight alpha."""
        solid = self._height > OUTSIDE
        colour, gloss, glow, relief = self._skin[..., :3], *(self._skin[..., channel] for channel in (3, 4, 5))
        floor = self._height.min(where=solid, initial=0)
        height = field((np.where(solid, self._height, floor) - relief) * self._density)
        lit = shade(colour, height, gloss, light, crease_width=min(solid.shape) / 48)
        picture = shrink(with_alpha(mix(lit, colour * 1.15, glow), field(solid)), self._supersample)
        if not glow.any():
            return picture
        emitted = shrink(with_alpha(colour, field(glow * solid)), self._supersample)
        spread = blur(np.dstack([emitted[..., :3] * emitted[..., 3:], emitted[..., 3]]), min(picture.shape[:2]) / 56)
        halo = with_alpha(spread[..., :3] / np.maximum(spread[..., 3:], 1e-6), spread[..., 3] * 0.7)
        return over(halo, picture)

    def _to_picture(self, x: float, y: float) -> tuple[float, float]:
        cosine, sine = math.cos(self._angle) * self._scale, math.sin(self._angle) * self._scale
        return self._origin[0] + x * cosine - y * sine, self._origin[1] + x * sine + y * cosine

    def _trace(self, shape: Shape) -> tuple[Window, Field, Field, Field]:
        """The pixels that the shape may cover, and its surface there."""
        left, top, right, bottom = shape.bounds
        xs, ys = zip(*(self._to_picture(x, y) for x in (left, right) for y in (top, bottom)), strict=True)
        columns = slice(*np.searchsorted(self._x[0], (min(xs), max(xs))))
        rows = slice(*np.searchsorted(self._y[:, 0], (min(ys), max(ys))))
        x, y = turned(self._x[:, columns], self._y[rows], self._origin, self._angle)
        height, along, across = shape.surface(field(x / self._scale), field(y / self._scale))
        placed = np.where(height > OUTSIDE, height * self._scale + self._lift, OUTSIDE)
        return (rows, columns), field(placed), along, across

    def _coat(self, window: Window, share: Field, material: Material, along: Field, across: Field) -> None:
        covered = share > 0
        zoom = BLOTCH_PIXELS / material.scale
        pattern = sample(_pattern(material.pattern), field(along[covered] * zoom), field(across[covered] * zoom))
        plain = (*rgb(material.colour), material.gloss, material.glow, 0)
        glow, depth = max(material.glow, material.second_glow), material.relief * material.scale * self._scale
        marked = (*rgb(material.second or material.colour), material.gloss, glow, depth)
        coat = mix(plain, marked, pattern)
        dirt = self._grime * sample(_pattern("grime"), along[covered] * GRIME_ZOOM, across[covered] * GRIME_ZOOM)
        coat[:, :3] *= (1 - dirt * (1 - material.glow))[:, None]
        coat[:, 5] += dirt * GRIME_DEPTH
        skin = self._skin[window]
        skin[covered] = mix(skin[covered], coat, share[covered])
