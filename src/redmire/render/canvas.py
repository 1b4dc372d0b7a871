"""Two-dimensional drawing for the HUD, menus, console and mods.

Calls queue sprites in order and `flush` draws them. Coordinates are interface units: `begin` says how many
pixels one is. The y of a text is the middle of its line.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import Any, Literal, NamedTuple

import moderngl
import numpy as np
from numpy.typing import NDArray

from redmire.render.sprites import SPRITE, SpriteBatch
from redmire.render.text import LARGEST_GLYPH, SOLID_UV, Face, GlyphAtlas, text_width
from redmire.render.textures import Textures

Colour = tuple[float, float, float, float]
Align = Literal["left", "center", "right"]
UV = tuple[float, float, float, float]

WHITE: Colour = (1, 1, 1, 1)
WHOLE_IMAGE: UV = (0, 0, 1, 1)
_ALIGNMENT = {"left": 0.0, "center": 0.5, "right": 1.0}
_CAPACITY = 16384
_ART_DENSITY = 2  # interface art has two texels a unit
_SHADOW_OPACITY = 0.75


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center_x(self) -> float:
        return self.x + self.width / 2

    @property
    def center_y(self) -> float:
        return self.y + self.height / 2

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def moved(self, dx: float, dy: float = 0) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.width, self.height)

    def inset(self, dx: float, dy: float) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.width - 2 * dx, self.height - 2 * dy)


class Canvas:
    def __init__(self, ctx: moderngl.Context, textures: Textures, batch: SpriteBatch) -> None:
        self._textures = textures
        self._batch = batch
        self._atlas = GlyphAtlas(ctx, before_reset=self.flush)
        self._nearest = ctx.sampler(False, False, filter=(moderngl.NEAREST, moderngl.NEAREST))
        self._sprites = np.zeros(_CAPACITY, SPRITE)
        self._count = 0
        self._source = (self._atlas.texture, False)
        self._pixels = (1, 1)
        self._opacity = 1.0
        self._origin = (0.0, 0.0)
        self.scale = 1.0
        self.nearest_panels = False

    def begin(self, pixels: tuple[int, int], scale: float) -> None:
        self.flush()
        self._pixels, self.scale = pixels, scale

    @property
    def bounds(self) -> Rect:
        return Rect(0, 0, self._pixels[0] / self.scale, self._pixels[1] / self.scale)

    @contextmanager
    def faded(self, opacity: float) -> Iterator[None]:
        outer = self._opacity
        self._opacity *= opacity
        try:
            yield
        finally:
            self._opacity = outer

    @contextmanager
    def shifted(self, dx: float, dy: float) -> Iterator[None]:
        outer = self._origin
        # Whole pixels, so that panel edges do not shimmer against their text.
        self._origin = (outer[0] + round(dx * self.scale), outer[1] + round(dy * self.scale))
        try:
            yield
        finally:
            self._origin = outer

    @contextmanager
    def zoomed(self, factor: float) -> Iterator[None]:
        """Make the unit larger or smaller; `bounds` follows."""
        outer = self.scale
        self.scale *= factor
        try:
            yield
        finally:
            self.scale = outer

    def fill(self, rect: Rect, colour: Colour) -> None:
        self._quad(self._atlas.texture, rect, SOLID_UV, colour)

    def image(
        self,
        name: str,
        rect: Rect,
        colour: Colour = WHITE,
        *,
        angle: float = 0,
        uv: UV = WHOLE_IMAGE,
        additive: bool = False,
    ) -> None:
        self._quad(self._textures.get(name), rect, uv, colour, angle=angle, additive=additive)

    def icon(self, name: str, x: float, y: float, size: float, colour: Colour = WHITE, *, angle: float = 0) -> None:
        """A square image centred on a point."""
        self.image(name, Rect(x - size / 2, y - size / 2, size, size), colour, angle=angle)

    def panel(self, name: str, rect: Rect, corner: float, colour: Colour = WHITE) -> None:
        """An image in nine slices: the corners keep their size and the rest stretches."""
        texture = self._textures.get(name)
        edge = min(corner, rect.width / 2, rect.height / 2)
        u, v = (min(0.5, corner * _ART_DENSITY / side) for side in texture.size)
        columns = zip((rect.x, rect.x + edge, rect.right - edge, rect.right), (0, u, 1 - u, 1), strict=True)
        rows = list(zip((rect.y, rect.y + edge, rect.bottom - edge, rect.bottom), (0, v, 1 - v, 1), strict=True))
        for (left, u0), (right, u1) in pairwise(columns):
            for (top, v0), (bottom, v1) in pairwise(rows):
                piece = Rect(left, top, right - left, bottom - top)
                self._quad(texture, piece, (u0, v0, u1, v1), colour, nearest=self.nearest_panels)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: Colour = WHITE,
        face: Face = "body",
        align: Align = "left",
        *,
        shadow: bool = True,
        fit: float = math.inf,
    ) -> float:
        """Draw one line, shortened with an ellipsis to the width `fit`, and return its width."""
        pixels = self._font_pixels(size)
        glyphs, width = self._atlas.line(text[: _CAPACITY // 2], face, pixels)
        if width > fit * self.scale:
            kept = text[: int(len(text) * fit * self.scale / width) + 1]
            while kept and self.measure(kept + "…", size, face) > fit:
                kept = kept[:-1]
            glyphs, width = self._atlas.line(kept + "…", face, pixels)
        left, middle = round(x * self.scale - width * _ALIGNMENT[align]), round(y * self.scale)
        if shadow:
            drop = max(1, round(pixels / 16))
            self._glyphs(glyphs, left + drop, middle + drop, (0, 0, 0, colour[3] * _SHADOW_OPACITY))
        self._glyphs(glyphs, left, middle, colour)
        return width / self.scale

    def paragraph(self, text: str, rect: Rect, size: float, colour: Colour = WHITE, align: Align = "left") -> float:
        """Draw words wrapped to the rectangle's width, as many lines as it holds, and return their height."""
        spacing = size * 1.3
        lines = [""]
        for word in text.split():
            if lines[-1] and self.measure(f"{lines[-1]} {word}", size) > rect.width:
                if (len(lines) + 1) * spacing <= rect.height:
                    lines.append("")
                elif self.measure(lines[-1], size) > rect.width:
                    break
            lines[-1] = f"{lines[-1]} {word}".lstrip()
        x = rect.x + rect.width * _ALIGNMENT[align]
        for index, line in enumerate(lines):
            self.text(line, x, rect.y + (index + 0.5) * spacing, size, colour, align=align, fit=rect.width)
        return len(lines) * spacing

    def measure(self, text: str, size: float, face: Face = "body") -> float:
        return text_width(text, face, self._font_pixels(size)) / self.scale

    def flush(self) -> None:
        texture, nearest = self._source
        if nearest:
            self._nearest.use(0)
        self._batch.draw(texture, self._sprites[: self._count], (0, 0, *self._pixels))
        if nearest:
            self._nearest.clear(0)
        self._count = 0
        self._source = (self._atlas.texture, False)

    def _font_pixels(self, size: float) -> int:
        return min(LARGEST_GLYPH, max(4, round(size * self.scale)))

    def _reserve(self, texture: moderngl.Texture, count: int, nearest: bool = False) -> NDArray[Any]:
        if texture is not self._source[0] or nearest != self._source[1] or self._count + count > _CAPACITY:
            self.flush()
            self._source = (texture, nearest)
        self._count += count
        return self._sprites[self._count - count : self._count]

    def _glyphs(self, glyphs: NDArray[Any], x: int, y: int, colour: Colour) -> None:
        sprites = self._reserve(self._atlas.texture, len(glyphs))
        sprites[:] = glyphs
        sprites["pos"] += (x + self._origin[0], y + self._origin[1])
        sprites["color"] = (*colour[:3], colour[3] * self._opacity)

    def _quad(
        self,
        texture: moderngl.Texture,
        rect: Rect,
        uv: UV,
        colour: Colour,
        *,
        angle: float = 0,
        additive: bool = False,
        nearest: bool = False,
    ) -> None:
        scale = self.scale
        self._reserve(texture, 1, nearest)[0] = (
            (rect.center_x * scale + self._origin[0], rect.center_y * scale + self._origin[1]),
            (rect.width * scale, rect.height * scale),
            (math.cos(angle), math.sin(angle)),
            uv,
            (*colour[:3], colour[3] * self._opacity),
            additive,
        )
