"""Embossing: flat outlines stacked like metal plates, each bevelled, lit and casting a shadow on those below.

art = Relief(96, 96, centred=True)  # units are the finished picture's pixels
art.add(disc(0, 0, 40), STEEL, bevel=4)
art.sink(star(5, 30, 13), RED)
save_png(art.render(), path)
"""

import copy
from collections.abc import Iterator
from functools import cache

import numpy as np
from scipy import ndimage

from tools.art.images import Field, blur, field, mix, over, rgb, shrink, smoothstep, with_alpha
from tools.art.lighting import facing
from tools.art.noise import noise, sample
from tools.art.sculpt import Window
from tools.icons.finishes import HOLLOW, Finish
from tools.icons.outlines import Outline

Pictures = Iterator[tuple[str, Field]]

LAMP = (-0.38, -0.7, 0.6)
GLINT = (-0.25, -0.7, 1.45)
BOUNCE = (0.4, 0.9, -0.15)
BARE_METAL = rgb("#d5dae0")
DIRT = rgb("#2a2019")
NOISE_PIXELS = 768
# Room around an outline for its shadow or glow, in finished pixels.
MARGIN = 14


@cache
def _noises() -> tuple[Field, Field, Field]:
    """Blotches, specks and streaks."""
    size = NOISE_PIXELS
    return noise(size, 22, 11, roughness=0.9), noise(size, 5, 12, roughness=0.6), noise(size, 2.5, 13, 0.3, stretch=22)


def depth_inside(mask: Field) -> Field:
    """Each pixel's distance inside a mask, smoothed so that the pixel grid leaves no ridges."""
    return blur(field(ndimage.distance_transform_edt(mask > 0.5)), 1.1)


def rounded(depth: Field, bevel: float) -> Field:
    """Heights of a plate whose edge rounds off within `bevel` pixels."""
    return field(bevel * 0.7 * (1 - (1 - np.minimum(depth / bevel, 1)) ** 2))


def metal_light(height: Field) -> tuple[Field, Field]:
    """The diffuse light, about 1 where the surface is flat, and the highlights of a full gloss."""
    lit, mirrored, bounced = facing(height, LAMP, GLINT, BOUNCE)
    return field(0.24 + 1.22 * lit + 0.55 * bounced), field(0.62 * mirrored**55 + 0.1 * mirrored**9 + 0.1 * bounced)


class Relief:
    def __init__(self, width: int, height: int, *, centred: bool = False, supersample: int = 4) -> None:
        self._zoom = supersample
        self._origin = complex(MARGIN, MARGIN) + (complex(width, height) / 2 if centred else 0)
        size = (height + 2 * MARGIN) * supersample, (width + 2 * MARGIN) * supersample
        # Per pixel: red, green, blue, diffuse light, highlight.
        self._surface = np.zeros((*size, 5), np.float32)
        self._solid = np.zeros(size, np.float32)
        self._glow = np.zeros((*size, 4), np.float32)
        self._places: tuple[tuple[float, float, float, float], ...] = ()

    def at(self, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1) -> "Relief":
        """A view of the same picture that turns, scales and moves every outline drawn through it."""
        view = copy.copy(self)
        view._places = ((x, y, turn, scale), *self._places)
        return view

    def add(self, outline: Outline, finish: Finish, bevel: float = 1.8, shadow: float = 0.6) -> None:
        """Lay on a plate with rounded edges."""
        window, mask = self._trace(outline)
        depth = depth_inside(mask)
        self._cast_shadow(window, mask, shadow)
        self._coat(window, mask, rounded(depth, bevel * self._zoom), finish)

    def dome(self, outline: Outline, finish: Finish, rise: float = 1.0) -> None:
        """Lay on a body that is rounded all the way across."""
        window, mask = self._trace(outline)
        depth = depth_inside(mask)
        radius = float(depth.max())
        self._cast_shadow(window, mask, 0.6)
        self._coat(window, mask, blur(rounded(depth, radius), radius / 8) * rise, finish)

    def facet(self, outline: Outline, finish: Finish, bevel: float = 99.0) -> None:
        """Lay on a plate with flat, chiselled edges, which by default meet in a ridge."""
        window, mask = self._trace(outline)
        self._cast_shadow(window, mask, 0.6)
        self._coat(window, mask, field(np.minimum(depth_inside(mask), bevel * self._zoom) * 0.6), finish)

    def tube(self, outline: Outline, finish: Finish) -> None:
        """Lay on a body turned about a level axis, such as a barrel."""
        window, mask = self._trace(outline)
        above, radius = np.cumsum(mask, axis=0), mask.sum(axis=0) / 2
        height = np.sqrt(np.maximum(radius**2 - (above - radius) ** 2, 0)) * 0.85
        self._cast_shadow(window, mask, 0.6)
        self._coat(window, mask, blur(field(height), 1.5), finish)

    def column(self, outline: Outline, finish: Finish) -> None:
        """Lay on a body turned about an upright axis, such as a can."""
        window, mask = self._trace(outline)
        left, radius = np.cumsum(mask, axis=1), mask.sum(axis=1, keepdims=True) / 2
        across = np.sqrt(np.maximum(radius**2 - (left - radius) ** 2, 0)) * 0.6
        self._cast_shadow(window, mask, 0.6)
        self._coat(window, mask, blur(field(across), 2.5) + rounded(depth_inside(mask), 1.5 * self._zoom), finish)

    def cylinder(self, outline: Outline, finish: Finish) -> None:
        """Lay on a body of even width, which is upright until `at` turns the view."""
        window, mask = self._trace(outline)
        y, x = np.indices(mask.shape)
        turn = np.radians(sum(place[2] for place in self._places))
        across = x * np.cos(turn) + y * np.sin(turn)
        left, right = across[mask > 0].min(), across[mask > 0].max()
        height = np.sqrt(np.maximum((across - left) * (right - across), 0)) * 0.7
        self._cast_shadow(window, mask, 0.6)
        self._coat(window, mask, field(height + rounded(depth_inside(mask), self._zoom)), finish)

    def sink(self, outline: Outline, finish: Finish = HOLLOW, bevel: float = 1.0, shadow: float = 0.5) -> None:
        """Cut a recess, shaded by its own upper edge."""
        window, mask = self._trace(outline)
        self._coat(window, mask, -rounded(depth_inside(mask), bevel * self._zoom), finish)
        self._darken(window, field(mask * (1 - self._shadow_of(mask)) * shadow * 1.5))

    def paint(self, outline: Outline, colour: str, opacity: float = 1.0, softness: float = 0.0) -> None:
        """Recolour what is there, keeping its lighting."""
        window, mask = self._trace(outline)
        colours = self._surface[window][..., :3]
        colours[:] = mix(colours, rgb(colour), blur(mask, softness * self._zoom) * opacity)

    def glow(self, outline: Outline, colour: str, spread: float = 3.0) -> None:
        """Lay on something that shines: white-hot inside, with a halo over its surroundings."""
        window, mask = self._trace(outline)
        depth = depth_inside(mask)
        core = with_alpha(mix(rgb(colour), (1, 1, 1), 0.8 * smoothstep(0.25, 1.1, depth / depth.max())), mask)
        self._glow[window] = over(with_alpha(rgb(colour), blur(mask, spread * self._zoom) * 0.85), self._glow[window])
        self._glow[window] = over(core, self._glow[window])

    def weather(self) -> None:
        """Dull, dirty and scratch all that is there."""
        blotches, specks, streaks = _noises()
        y, x = field(np.indices(self._solid.shape))
        patches = sample(blotches, x * 0.4, y * 0.4)
        scratches = smoothstep(2.5, 3.3, sample(streaks, (x - y) * 0.5, (x + y * 2) * 0.3) + patches * 0.3)
        colour = self._surface[..., :3]
        colour[:] = mix(colour, colour.mean(axis=2, keepdims=True), 0.16) ** 1.12
        colour[:] = mix(colour, DIRT, smoothstep(-0.2, 2.2, patches + sample(specks, x, y) * 0.3) * 0.42)
        colour[:] = mix(colour, BARE_METAL, scratches * 0.45)
        self._surface[..., 4] *= 1.35

    def render(self, edge: float = 0.0, samples: int | None = None) -> Field:
        """The picture. `edge` is the width of a dark line around it, which sets it off from any background.

        A pixel is `samples` wide, so fewer than `supersample` give a larger picture.
        """
        colour, diffuse, highlight = self._surface[..., :3], self._surface[..., 3:4], self._surface[..., 4:]
        picture = with_alpha(colour * diffuse + highlight, self._solid)
        if edge:
            around = smoothstep(0.03, 0.3, blur(self._solid, edge * self._zoom * 0.8))
            picture = over(picture, with_alpha((0.02, 0.02, 0.03), around * 0.9))
        margin = MARGIN * self._zoom
        return shrink(over(self._glow, picture)[margin:-margin, margin:-margin], samples or self._zoom)

    def _trace(self, outline: Outline) -> tuple[Window, Field]:
        """The pixels near an outline, and which of them it covers."""
        for place in self._places:
            outline = outline.at(*place)
        points, margin = (outline.points + self._origin) * self._zoom, (MARGIN - 2) * self._zoom
        rows, columns = (
            slice(max(int(values.min()) - margin, 0), min(int(values.max()) + margin, limit))
            for values, limit in zip((points.imag, points.real), self._solid.shape, strict=True)
        )
        corner, size = complex(columns.start, rows.start), (columns.stop - columns.start, rows.stop - rows.start)
        return (rows, columns), field(outline.cover(lambda points: (points + self._origin) * self._zoom - corner, size))

    def _shadow_of(self, mask: Field) -> Field:
        return np.roll(blur(mask, 1.3 * self._zoom), (round(1.3 * self._zoom), round(0.5 * self._zoom)), axis=(0, 1))

    def _cast_shadow(self, window: Window, mask: Field, strength: float) -> None:
        self._darken(window, (self._shadow_of(mask) + blur(mask, 0.6 * self._zoom)) * strength)

    def _darken(self, window: Window, amount: Field) -> None:
        self._surface[window][..., 3:] *= 1 - np.minimum(amount, 0.85)[..., None]

    def _coat(self, window: Window, mask: Field, height: Field, finish: Finish) -> None:
        inside = mask > 0
        rows, columns = np.nonzero(inside)
        x, y = field(columns + window[1].start), field(rows + window[0].start)
        blotches, specks, streaks = (sample(tile, x, y) for tile in _noises())
        diffuse, highlight = (light[inside] for light in metal_light(height))
        steepness = np.hypot(*np.gradient(height))[inside]
        chipped = smoothstep(1.1, 2.1, np.minimum(steepness, 0.9) * 1.3 + 0.42 * specks + 0.3 * blotches)
        tone = 1 + finish.grime * (blotches + specks * 0.5) + finish.streaks * streaks
        colour = mix(rgb(finish.colour) * tone[:, None], BARE_METAL, chipped * finish.wear)
        # Each part darkens towards its foot, as if lit from close above.
        falloff = np.interp(rows, (rows.min(), rows.max()), (1.1, 0.84))
        self._surface[window][inside] = np.column_stack([colour, diffuse * falloff, highlight * finish.gloss])
        self._solid[window][inside] = 1
        self._glow[window][inside] = 0
