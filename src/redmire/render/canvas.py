"""Two-dimensional drawing for the HUD, menus, console and mods.

Calls queue sprites in order and `flush` draws them. Coordinates are interface units: `begin` says how many
pixels one is. The y of a text is the middle of its line.
"""

from __future__ import annotations

import math
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from redmire.render.fonts import Face
from redmire.render.sprites import SPRITE, SpriteBatch
from redmire.render.text import SOLID_UV, GlyphAtlas, text_width
from redmire.render.text_fit import SPACING, TextStyle, fitted_line, fitted_lines
from redmire.render.textures import Textures

if TYPE_CHECKING:  # The windowless game imports this module, and may have no OpenGL.
    import moderngl

Colour = tuple[float, float, float, float]
Align = Literal["left", "center", "right"]
UV = tuple[float, float, float, float]

WHITE: Colour = (1, 1, 1, 1)
WHOLE_IMAGE: UV = (0, 0, 1, 1)
_ALIGNMENT = {"left": 0.0, "center": 0.5, "right": 1.0}
_LONGEST_LINE = 4096
_SPRITE_BYTES = struct.Struct(f"{SPRITE.itemsize // 4}f")
_ART_DENSITY = 2  # Interface art has two texels a unit.
_SHADOW_OPACITY = 0.75
_ACROSS_THE_GLOW: UV = (0.5, 0, 0.5, 1)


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

    def overlaps(self, other: Rect) -> bool:
        return self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def moved(self, dx: float, dy: float = 0) -> Rect:
        return Rect(self.x + dx, self.y + dy, self.width, self.height)

    def inset(self, dx: float, dy: float) -> Rect:
        return Rect(self.x + dx, self.y + dy, self.width - 2 * dx, self.height - 2 * dy)


class Canvas:
    def __init__(self, ctx: moderngl.Context, textures: Textures, batch: SpriteBatch) -> None:
        self._ctx, self._textures = ctx, textures
        self._pictures: dict[str, tuple[NDArray[np.uint8], moderngl.Texture]] = {}
        self._batch = batch
        self._atlas = GlyphAtlas(ctx, before_reset=self._forget_glyphs)
        self._nearest = ctx.sampler(False, False, filter=(ctx.NEAREST, ctx.NEAREST))
        self._sprites = bytearray()
        # Most text and panels stand still from frame to frame, so their finished sprites are kept.
        self._placed_line = lru_cache(maxsize=1024)(self._place_line)
        self._source = (self._atlas.texture, False)
        self._pixels = (1, 1)
        self._opacity = 1.0
        self._origin = (0.0, 0.0)
        self._caret: Rect | None = None  # in pixels
        self.scale = 1.0
        self.nearest_panels = False

    def begin(self, pixels: tuple[int, int], scale: float) -> None:
        self.flush()
        self._atlas.begin_frame()
        self._pixels, self.scale, self._caret = pixels, scale, None

    @property
    def caret(self) -> Rect | None:
        """Where typed text goes: the last place that was marked in this frame."""
        return self._caret and Rect(*(edge / self.scale for edge in self._caret))

    def mark_caret(self, rect: Rect) -> None:
        self._caret = self._in_pixels(rect)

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
        # Edges go on whole pixels, so that panels do not shimmer against their text.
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

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        """Draw nothing outside the rectangle."""
        self.flush()
        target, edges = self._ctx.fbo, self._in_pixels(rect)
        outer, left, bottom = target.scissor, round(edges.x), round(edges.bottom)
        target.scissor = (left, self._pixels[1] - bottom, round(edges.right) - left, bottom - round(edges.y))
        try:
            yield
        finally:
            self.flush()
            target.scissor = outer

    def fill(self, rect: Rect, colour: Colour, *, angle: float = 0) -> None:
        self._queue(self._atlas.texture, _sprite(self._in_pixels(rect), SOLID_UV, self._tinted(colour), angle))

    def lines(self, starts: ArrayLike, ends: ArrayLike, width: float, colour: Colour, *, soft: bool = False) -> None:
        """Draw many straight lines at once, from rows of x and y. A `soft` one fades out towards its sides."""
        tails, heads = (np.reshape(points, (-1, 2)) * self.scale + self._origin for points in (starts, ends))
        lengths, sprites = np.hypot(*(heads - tails).T), np.zeros(len(tails), SPRITE)
        sprites["pos"], sprites["facing"] = (tails + heads) / 2, (heads - tails) / np.maximum(lengths, 1e-6)[:, None]
        sprites["size"][:, 0], sprites["size"][:, 1] = lengths, max(width * self.scale, 1)
        sprites["uv"], sprites["color"] = _ACROSS_THE_GLOW if soft else SOLID_UV, self._tinted(colour)
        self._queue(self._textures.get("ui/glow") if soft else self._atlas.texture, sprites.tobytes())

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
        self._queue(self._textures.get(name), _sprite(self._in_pixels(rect), uv, self._tinted(colour), angle, additive))

    def picture(self, key: str, pixels: NDArray[np.uint8], rect: Rect, colour: Colour = WHITE) -> None:
        """Draw rows of premultiplied RGBA. They are uploaded again whenever another array comes under that key."""
        known, texture = self._pictures.get(key, (None, None))
        if texture is None or known is not pixels:
            self.flush()
            if texture:
                texture.release()
            texture = self._ctx.texture((pixels.shape[1], pixels.shape[0]), 4, pixels.tobytes())
            texture.repeat_x = texture.repeat_y = False
            self._pictures[key] = pixels, texture
        self._queue(texture, _sprite(self._in_pixels(rect), WHOLE_IMAGE, self._tinted(colour)))

    def rendered(self, texture: moderngl.Texture, rect: Rect) -> None:
        """Draw what was rendered into a texture, whose first row is the lowest."""
        x, y, width, height = self._in_pixels(rect)
        pixels = Rect(round(x), round(y), round(width), round(height))
        self._queue(texture, _sprite(pixels, (0, 1, 1, 0), self._tinted(WHITE)))
        self.flush()

    def icon(self, name: str, x: float, y: float, size: float, colour: Colour = WHITE, *, angle: float = 0) -> None:
        """Draw a square image centred on a point."""
        self.image(name, Rect(x - size / 2, y - size / 2, size, size), colour, angle=angle)

    def panel(self, name: str, rect: Rect, corner: float, colour: Colour = WHITE) -> None:
        """Draw an image in nine slices: the corners keep their size and the rest stretches."""
        texture = self._textures.get(name)
        pieces = _nine_slices(self._in_pixels(rect), corner, self.scale, texture.size, self._tinted(colour))
        self._queue(texture, pieces, self.nearest_panels)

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
        """Draw one line and return its width. To keep within `fit` it shrinks, or else gets an ellipsis."""
        text, style = fitted_line(text[:_LONGEST_LINE], self.style(size, face), fit)
        pixels = style.pixels
        width = text_width(text, face, pixels)
        left = round(x * self.scale - width * _ALIGNMENT[align]) + self._origin[0]
        place = left, round(y * self.scale) + self._origin[1]
        sprites = self._placed_line(text, face, pixels, place, self._tinted(colour), shadow)  # The atlas may grow here.
        self._queue(self._atlas.texture, sprites)
        return width / self.scale

    def paragraph(
        self, text: str, rect: Rect, size: float, colour: Colour = WHITE, align: Align = "left", face: Face = "body"
    ) -> float:
        """Draw wrapped words and return their height. To keep within the rectangle they shrink, or else are cut."""
        lines, style = fitted_lines(text[:_LONGEST_LINE], self.style(size, face), rect.width, rect.height)
        x, spacing = rect.x + rect.width * _ALIGNMENT[align], style.size * SPACING
        if len(lines) > 1:
            spacing = min(spacing, rect.height / len(lines))
        for index, line in enumerate(lines):
            self.text(line, x, rect.y + (index + 0.5) * spacing, style.size, colour, face, align, fit=rect.width)
        return len(lines) * spacing

    def style(self, size: float, face: Face = "body") -> TextStyle:
        return TextStyle(size, face, self.scale)

    def measure(self, text: str, size: float, face: Face = "body") -> float:
        return self.style(size, face).measure(text)

    def flush(self) -> None:
        texture, nearest = self._source
        if nearest:
            self._nearest.use(0)
        self._batch.draw(texture, np.frombuffer(self._sprites, SPRITE), (0, 0, *self._pixels))
        if nearest:
            self._nearest.clear(0)
        self._sprites = bytearray()
        self._source = (self._atlas.texture, False)

    def _tinted(self, colour: Colour) -> Colour:
        return colour[0], colour[1], colour[2], colour[3] * self._opacity

    def _in_pixels(self, rect: Rect) -> Rect:
        (x, y, width, height), scale = rect, self.scale
        return Rect(x * scale + self._origin[0], y * scale + self._origin[1], width * scale, height * scale)

    def _queue(self, texture: moderngl.Texture, sprites: bytes, nearest: bool = False) -> None:
        if texture is not self._source[0] or nearest != self._source[1]:
            self.flush()
            self._source = (texture, nearest)
        self._sprites += sprites

    def _place_line(
        self, text: str, face: Face, pixels: float, place: tuple[float, float], colour: Colour, shadow: bool
    ) -> bytes:
        letters = self._atlas.line(text, face, pixels)[0].copy()
        letters["pos"] += place
        letters["color"] = colour
        shadows = letters.copy() if shadow else letters[:0]
        shadows["pos"] += max(1, round(pixels / 16))
        shadows["color"] = (0, 0, 0, colour[3] * _SHADOW_OPACITY)
        return shadows.tobytes() + letters.tobytes()

    def _forget_glyphs(self) -> None:
        self.flush()
        self._placed_line.cache_clear()


def _sprite(rect: Rect, uv: UV, colour: Colour, angle: float = 0, additive: bool = False) -> bytes:
    x, y, width, height = rect
    centre, facing = (x + width / 2, y + height / 2), (math.cos(angle), math.sin(angle))
    return _SPRITE_BYTES.pack(*centre, width, height, *facing, *uv, *colour, additive)


@lru_cache(maxsize=256)
def _nine_slices(rect: Rect, corner: float, scale: float, texels: tuple[int, int], colour: Colour) -> bytes:
    edge = min(corner * scale, rect.width / 2, rect.height / 2)
    u, v = (min(0.5, corner * _ART_DENSITY / side) for side in texels)
    columns = zip((rect.x, rect.x + edge, rect.right - edge, rect.right), (0, u, 1 - u, 1), strict=True)
    rows = list(zip((rect.y, rect.y + edge, rect.bottom - edge, rect.bottom), (0, v, 1 - v, 1), strict=True))
    return b"".join(
        _sprite(Rect(left, top, right - left, bottom - top), (u0, v0, u1, v1), colour)
        for (left, u0), (right, u1) in pairwise(columns)
        for (top, v0), (bottom, v1) in pairwise(rows)
    )
