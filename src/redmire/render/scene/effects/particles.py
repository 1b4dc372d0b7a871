"""Short-lived sprites. A `Style` says how one kind behaves; `styles` holds them all."""

import math
from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike, NDArray

from redmire.render.scene.quads import WHITE, Floats, heading, join, quads
from redmire.render.scene.sheets import VARIATIONS, FxCell
from redmire.sim.dtypes import Records

MAX_PARTICLES = 1400
FILL_BUDGET = 1.6  # This counts screenfuls of particles. The optional ones thin out as it is used up.
LARGEST_CHARGE = 0.05  # One particle counts for at most this, so that a huge ring does not crowd out all the rest.
Range = tuple[float, float]


class Layer(IntEnum):
    LIGHT = 0  # This layer is not drawn, but lights the ground.
    LOW = 1  # This layer lies under the creatures.
    SMOKE = 2
    HIGH = 3


@dataclass(frozen=True)
class Style:
    """Ranges are drawn from for each particle. Sizes and distances are multiplied by the `scale` of an emission."""

    picture: FxCell
    life: Range
    size: Range
    count: float = 1  # This many appear at each position. A fraction is a chance.
    growth: float = 1  # This is the final size over the first.
    aspect: float = 1  # This is the width over the length.
    travel: Range = (0, 0)  # It flies this far, slowing down.
    cone: float = math.pi  # It flies within this many radians to either side of its direction.
    spin: float = 0  # It turns at most this far in its life, from a random start. With 0 it points where it flies.
    colour: tuple[float, float, float] = WHITE
    alpha: float = 1
    fade: float = 1  # Alpha falls as the remaining life to this power. With 0 it stays on the ground for good.
    additive: float = 0
    layer: Layer = Layer.HIGH
    optional: bool = True
    calm: float = 1  # This share of its alpha is left when flashes are turned off.


PARTICLE = np.dtype(
    [(name, "f4", 2) for name in ("origin", "path")]
    + [("colour", "f4", 3), ("cell", "i4"), ("layer", "i4")]
    + [
        (name, "f4")
        for name in (
            "progress",
            "rate",
            "length",
            "width",
            "growth",
            "angle",
            "spin",
            "alpha",
            "fade",
            "additive",
            "calm",
        )
    ]
)


class Particles:
    def __init__(self, random: Generator, capacity: int = MAX_PARTICLES, fill_budget: float = FILL_BUDGET) -> None:
        self._random, self._fill_budget = random, fill_budget
        self._pool = np.zeros(capacity, PARTICLE)
        self.view_area = 1280.0 * 720.0
        self.clear()

    def clear(self) -> None:
        self._count = 0
        self._fill = 0.0

    @property
    def room(self) -> float:
        """The share of the pool and of the fill budget that is left."""
        return 1 - max(self._fill / self._fill_budget, self._count / len(self._pool))

    def emit(
        self,
        style: Style,
        positions: Floats,
        angle: ArrayLike = 0.0,
        colour: ArrayLike = WHITE,
        scale: ArrayLike = 1.0,
        *,
        length: Floats | None = None,
        amount: float = 1.0,
    ) -> None:
        """Emit `amount` times the style's count at each position. `length` overrides that of the style."""
        if not len(positions):
            return
        wanted = style.count * amount * (min(2 * self.room, 1) if style.optional else 1)
        counts = (max(wanted, 0) + self._random.random(len(positions))).astype(np.intp)
        source = np.arange(len(positions)).repeat(counts)[: len(self._pool) - self._count]
        if not len(source):
            return
        new = self._pool[self._count : self._count + len(source)]
        self._count += len(source)
        life, size, travel, aim, spin, picture = self._random.random((6, len(source)))
        scales = _each(scale, source, 0)
        angles = _each(angle, source, 0) + (2 * aim - 1) * style.cone
        size = _within(style.size, size) * scales
        new["origin"] = positions[source]
        new["path"] = heading(angles) * (_within(style.travel, travel) * scales)[:, None]
        new["colour"] = _each(colour, source, 1) * style.colour
        new["cell"] = style.picture + picture * (VARIATIONS[style.picture] - 1e-6)
        new["progress"], new["rate"] = 0, 1 / _within(style.life, life)
        new["length"], new["width"] = size if length is None else length[source], size * style.aspect
        new["angle"], new["spin"] = angles + (life * 100 if style.spin else 0), (2 * spin - 1) * style.spin
        for name in ("growth", "alpha", "fade", "additive", "calm", "layer"):
            new[name] = getattr(style, name)
        self._fill += self._fill_of(new)

    def advance(self, dt: float) -> Records:
        """Age them all, and return the sprites of those that came to rest on the ground."""
        if not self._count:
            return join([])
        live = self._pool[: self._count]
        live["progress"] += live["rate"] * dt
        ended = live["progress"] >= 1
        if not ended.any():
            return join([])
        landed, kept = live.compress(ended & (live["fade"] == 0)), live.compress(~ended)
        self._count, self._fill = len(kept), self._fill_of(kept)
        self._pool[: len(kept)] = kept
        return _sprites(landed) if len(landed) else join([])

    def sprites(self, *, flashes: bool = True) -> list[Records]:
        """Return the sprites to draw, by layer."""
        if not self._count:
            return [join([])] * len(Layer)
        live = self._pool[: self._count]
        sprites = _sprites(live)
        if not flashes:
            sprites["color"][:, 3] *= live["calm"]
        return [sprites.compress(live["layer"] == layer) for layer in Layer]

    def _fill_of(self, particles: Records) -> float:
        screenfuls = particles["length"] * particles["width"] * particles["growth"] ** 2 / self.view_area
        return float(np.minimum(screenfuls, LARGEST_CHARGE) @ (particles["layer"] != Layer.LIGHT))


def _within(bounds: Range, share: Floats) -> Floats:
    return bounds[0] + (bounds[1] - bounds[0]) * share


def _each(values: ArrayLike, source: NDArray[np.intp], dimensions: int) -> Floats:
    """Return one value for each particle, or the one for all of them, which has `dimensions` axes."""
    array = np.asarray(values)
    return array if array.ndim == dimensions else array[source]


def _sprites(particles: Records) -> Records:
    remaining = np.maximum(1 - particles["progress"], 0)
    eased = 1 - remaining**3
    swell = 1 + (particles["growth"] - 1) * eased
    return quads(
        particles["cell"],
        particles["origin"] + particles["path"] * eased[:, None],
        particles["length"] * swell,
        particles["width"] * swell,
        facing=heading(particles["angle"] + particles["spin"] * eased),
        colour=particles["colour"],
        alpha=particles["alpha"] * remaining ** particles["fade"],
        additive=particles["additive"],
    )
