"""Land seen from above: a height field with a colour, dressed with woods and ruins, and lit by a low sun.

Positions, sizes and heights are in the finished picture's pixels.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike
from scipy import ndimage

from tools.art.images import Field, blur, field, mix, rgb, smoothstep
from tools.art.noise import noise
from tools.icons.outlines import Outline
from tools.icons.relief import depth_inside

WIDTH, HEIGHT = 1280, 560
ZOOM = 2
SHAPE = HEIGHT * ZOOM, WIDTH * ZOOM
SUNLIGHT = rgb("#fff0d4")
SKYLIGHT = rgb("#b4c4e6")
# How far a shadow drops for each pixel that it travels down and to the right.
SHADOW_SLOPE = 0.52


class Landscape:
    def __init__(self, seed: int, low: str, high: str) -> None:
        self.random = np.random.default_rng(seed)
        self.y, self.x = field(np.indices(SHAPE)) / ZOOM
        self.grain = self.noise(3, 0.8)
        self.patches = self.noise(36, 1)
        self._warp = self.noise(70, 0.5), self.noise(70, 0.5)
        self.height = field(self.noise(170, 0.1) * 8 + self.noise(40, 0.25) * 1.3)
        self.colour = mix(rgb(low), rgb(high), smoothstep(-2, 2, self.height / 10 + self.patches * 0.6))
        self.wet = np.zeros(SHAPE, np.float32)
        # What stands on the ground, kept apart so that it neither tilts nor floods.
        self._standing = np.zeros(SHAPE, np.float32)
        self._light = np.zeros((*SHAPE, 3), np.float32)

    def noise(self, feature: float, roughness: float = 0.0) -> Field:
        tile = noise(WIDTH, feature, int(self.random.integers(1 << 30)), roughness)[:HEIGHT]
        return field(ndimage.zoom(tile, ZOOM, order=2))

    def distance(self, outline: Outline, ragged: float = 7.0) -> Field:
        """How far outside an outline each pixel is (negative inside), after bending its edge by `ragged` pixels."""
        mask = outline.cover(lambda points: points * ZOOM, SHAPE[::-1])
        signed = (ndimage.distance_transform_edt(~mask) - ndimage.distance_transform_edt(mask)) / ZOOM
        bent = [(self.y + self._warp[0] * ragged) * ZOOM, (self.x + self._warp[1] * ragged) * ZOOM]
        return blur(field(ndimage.map_coordinates(signed, bent, order=1, mode="nearest")), 1.5, "nearest")

    def region(self, outline: Outline, fade: float = 40) -> Field:
        return smoothstep(fade, -fade, self.distance(outline, 14))

    def tint(self, amount: ArrayLike, colour: str) -> None:
        self.colour = mix(self.colour, rgb(colour), amount)

    def shine(self, amount: Field, colour: str) -> None:
        self._light += amount[..., None] * rgb(colour)

    def mountains(self, where: Field, tall: float, rock: str, peak: str) -> None:
        ridges, weight = np.zeros(SHAPE, np.float32), np.ones(SHAPE, np.float32)
        for feature, share in ((120, 0.6), (52, 0.26), (23, 0.11), (10, 0.045)):
            crest = np.exp(-abs(self.noise(feature, 0.05)))
            ridges += crest * share * weight
            weight = field(0.35 + crest * 0.65)
        rise = ridges * where
        self.height += rise * tall
        self.tint(smoothstep(0.08, 0.26, rise + self.patches * 0.03 * where), rock)
        self.tint(smoothstep(0.48, 0.7, rise + self.grain * 0.03), peak)

    def flood(self, shore: Field, bank: str, shallow: str, deep: str) -> None:
        """Fill with liquid where the distance `shore` is negative, and cut a valley down to it."""
        water = smoothstep(0.7, -0.7, shore + self.grain * 0.3)
        self.height = field(self.height * smoothstep(0, 70, shore) + 2.6 * smoothstep(0, 7, shore))
        self.tint(smoothstep(11, 1, shore + self.patches * 2.5) * 0.85, bank)
        liquid = mix(rgb(shallow), rgb(deep), smoothstep(2, -16, shore + self.patches * 1.6))
        self.colour = mix(self.colour, liquid, water)
        self.wet = np.maximum(self.wet, water)

    def scatter(self, where: ArrayLike, tries: int) -> Iterator[tuple[float, float]]:
        """Dry places, as likely as `where` is high."""
        chance = field(where) * (1 - self.wet)
        for x, y, luck in self.random.random((tries, 3)) * (WIDTH, HEIGHT, 1):
            if luck < chance[int(y * ZOOM), int(x * ZOOM)]:
                yield x, y

    def clumps(self, where: ArrayLike, tries: int, radius: float, colours: str, spiky: bool = False) -> None:
        """Treetops, bushes or boulders, in shades between two colours; spiky ones are conifers."""
        first, second = (rgb(code) for code in colours.split())
        for x, y in self.scatter(where, tries):
            size, turn, shade = self.random.uniform((0.6 * radius, 0, 0), (1.25 * radius, 6.3, 1))
            window = self._window(x, y, size * 1.3)
            offset = self.x[window] - x + 1j * (self.y[window] - y)
            angle = np.angle(offset) + turn
            lobes = 0.16 * np.sin(angle * 8) if spiky else 0.09 * np.sin(angle * 5) + 0.08 * np.sin(angle * 3 + turn)
            out = np.minimum(abs(offset) / (size * (1 + lobes)), 1)
            profile = 1.3 * (1 - out) if spiky else 0.7 * np.sqrt(1 - out**2)
            top = (profile + 0.3) * size + self.grain[window] * 0.3
            shown = (out < 1) & (top > self._standing[window])
            self._standing[window][shown] = top[shown]
            self.colour[window][shown] = first + (second - first) * shade

    def build(self, outline: Outline, colour: str, tall: float, pitch: float = 0.0, ruin: float = 0.0) -> None:
        """Stand something up. `pitch` slopes its top like a roof, and `ruin` (0 to 1) crumbles it."""
        middle = outline.points.mean()
        window = self._window(middle.real, middle.imag, float(abs(outline.points - middle).max()) + 3)
        rows, columns = self._standing[window].shape
        if min(rows, columns) < 2:
            return
        corner = complex(window[1].start, window[0].start)
        shown = outline.cover(lambda points: points * ZOOM - corner, (columns, rows))
        decay = smoothstep(0, 1.6, self.grain[window] * 0.7 + self.patches[window] * 0.3) * ruin
        shown = shown & (decay < 0.7)
        top = tall * (1 - decay * 0.7) + depth_inside(field(shown)) / ZOOM * pitch
        self._standing[window][shown] = top[shown]
        self.colour[window][shown] = rgb(colour)

    def render(self, haze: str, exposure: float = 1.0) -> Field:
        dry = np.maximum(1 - self.wet, self._standing > 0)
        surface = blur(self.height + self._standing + self.grain * 0.09 * dry, 0.7, "nearest")
        down, across = np.gradient(surface, 1 / ZOOM)
        facing = np.maximum((0.55 * across + 0.55 * down + 0.63) / np.sqrt(1 + across**2 + down**2), 0)
        sun = facing * (1 - 0.8 * self._shadows(surface))
        openness = np.clip(1 + (surface - blur(surface, 6 * ZOOM, "nearest")) * 0.07, 0.55, 1.15)
        light = SUNLIGHT * sun[..., None] * 0.95 + SKYLIGHT * openness[..., None] * 0.48
        picture = self.colour * (1 + 0.04 * self.grain * dry)[..., None] * light * exposure
        picture += self._light * (self._standing == 0)[..., None] + blur(self._light, 9 * ZOOM) * 0.7
        picture = mix(picture, rgb(haze), 0.05 + smoothstep(0, 2.4, self.noise(170, 0.6)) * 0.24)
        edge = np.hypot(self.x / WIDTH * 2 - 1, self.y / HEIGHT * 2 - 1)
        picture *= (1 - 0.5 * smoothstep(0.6, 1.45, edge))[..., None]
        return field(picture.reshape(HEIGHT, ZOOM, WIDTH, ZOOM, 3).mean(axis=(1, 3)))

    @staticmethod
    def _shadows(surface: Field) -> Field:
        ceiling = surface.copy()
        for row in range(1, len(surface)):
            ceiling[row, 1:] = np.maximum(surface[row, 1:], ceiling[row - 1, :-1] - SHADOW_SLOPE * 2**0.5 / ZOOM)
        return blur(smoothstep(0.1, 1.8, ceiling - surface), 1.5)

    @staticmethod
    def _window(x: float, y: float, reach: float) -> tuple[slice, slice]:
        rows, columns = (slice(max(int((at - reach) * ZOOM), 0), int((at + reach) * ZOOM) + 2) for at in (y, x))
        return rows, columns
