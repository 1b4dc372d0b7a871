"""Glyphs, rasterised on first use at the size they show, and lines of them laid out as sprites."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from redmire.render.columns import columns_of
from redmire.render.fonts import LOOK_ALIKES, Face, font_for
from redmire.render.pad_glyphs import GLYPHS, glyph_advance, glyph_image
from redmire.render.sprites import SPRITE

if TYPE_CHECKING:  # The windowless game imports this module, and may have no OpenGL.
    import moderngl

ATLAS_SIZE, _LARGEST_ATLAS = 2048, 8192
LARGEST_GLYPH = 400
_GAP = 2
_NARROWEST_SPACE = 0.28  # This is in ems. With Exo 2's own space, small words run together.
_SOLID_BLOCK = 4
_CACHED_LINES = 2048
_FEWEST_FRAMES = 3  # An atlas that is full again within so many frames cannot hold what they show.
_MONO_ADVANCE = 0.6  # in ems

SOLID_UV = (_SOLID_BLOCK / 2 / _LARGEST_ATLAS,) * 4
"""A white texel of the atlas, so that plain rectangles share a draw call with text."""


@lru_cache(maxsize=8192)
def _advance(character: str, face: Face, pixels: float) -> float:
    if face == "mono":  # It is unhinted, so that the console's columns hold on a scaled display.
        return pixels * _MONO_ADVANCE * columns_of(character)
    if character in GLYPHS:
        return glyph_advance(character, pixels)
    character = LOOK_ALIKES.get(character, character)
    advance = font_for(character, face, pixels).getlength(character)
    return max(advance, pixels * _NARROWEST_SPACE) if character == " " else advance


@lru_cache(maxsize=8192)
def text_width(text: str, face: Face, pixels: float) -> float:
    return sum(_advance(character, face, pixels) for character in text)


class _Glyph(NamedTuple):
    box: tuple[int, int, int, int]  # This is left, top, width and height from the pen, which is on the line's middle.
    uv: tuple[float, float, float, float]


class GlyphAtlas:
    """One texture for all text. When it is full it calls `before_reset`, then starts afresh.

    If that happens all the time, as it would for Chinese on a large display, it takes a larger texture.
    """

    def __init__(self, ctx: moderngl.Context, before_reset: Callable[[], None]) -> None:
        self._ctx = ctx
        self.texture = self._new_texture(ATLAS_SIZE)
        self._frames = 0  # These have begun since the last reset.
        self._before_reset = before_reset
        self._glyphs: dict[tuple[str, Face, float], _Glyph] = {}
        self.line = lru_cache(maxsize=_CACHED_LINES)(self._lay_out)
        self._reset()

    def begin_frame(self) -> None:
        self._frames += 1

    def _new_texture(self, size: int) -> moderngl.Texture:
        texture = self._ctx.texture((size, size), 1)
        texture.swizzle = "RRRR"
        # Glyphs are drawn texel for pixel.
        texture.filter = (self._ctx.NEAREST, self._ctx.NEAREST)
        return texture

    def _make_room(self) -> None:
        self._before_reset()
        larger = 2 * self.texture.width
        if self._frames < _FEWEST_FRAMES and larger <= min(_LARGEST_ATLAS, self._ctx.info["GL_MAX_TEXTURE_SIZE"]):
            self.texture.release()
            self.texture = self._new_texture(larger)
        self._reset()

    def _reset(self) -> None:
        self._frames = 0
        self._glyphs.clear()
        self.line.cache_clear()
        self._x = self._y = self._shelf_height = 0
        self._place(Image.new("L", (_SOLID_BLOCK, _SOLID_BLOCK), 255))

    def _lay_out(self, text: str, face: Face, pixels: float) -> tuple[NDArray[Any], float]:
        """Return white sprites for a line that starts at x = 0 with its capitals centred on y = 0, and its width."""
        if self._y > self.texture.height - 2 * LARGEST_GLYPH:
            self._make_room()
        rows = []
        pen = 0.0
        for character in text:
            if not character.isspace():
                (left, top, width, height), uv = self._glyph(LOOK_ALIKES.get(character, character), face, pixels)
                centre = (round(pen) + left + width / 2, top + height / 2)
                rows.append((centre, (width, height), (1, 0), uv, (1, 1, 1, 1), 0))
            pen += _advance(character, face, pixels)
        return np.array(rows, SPRITE), pen

    def _glyph(self, character: str, face: Face, pixels: float) -> _Glyph:
        key = (character, face, pixels)
        if key not in self._glyphs and character in GLYPHS and face != "mono":
            image, corner = glyph_image(character, pixels)
            self._glyphs[key] = _Glyph((*corner, *image.size), self._place(image))
        if key not in self._glyphs:
            font = font_for(character, face, pixels)
            left, top, right, bottom = (int(edge) for edge in font.getbbox(character, anchor="ls"))
            image = Image.new("L", (max(1, right - left), max(1, bottom - top)))
            ImageDraw.Draw(image).text((-left, -top), character, 255, font, anchor="ls")
            half_capital = round(-font_for("H", face, pixels).getbbox("H", anchor="ls")[1] / 2)
            self._glyphs[key] = _Glyph((left, top + half_capital, *image.size), self._place(image))
        return self._glyphs[key]

    def _place(self, image: Image.Image) -> tuple[float, float, float, float]:
        (width, height), side = image.size, self.texture.width
        if self._x + width > side:
            self._x, self._y, self._shelf_height = 0, self._y + self._shelf_height + _GAP, 0
        x, y = self._x, self._y
        if y + height > side:
            # This is one line of huge glyphs that all differ. The next line resets the atlas.
            return SOLID_UV
        self.texture.write(image.tobytes(), (x, y, width, height))
        self._x += width + _GAP
        self._shelf_height = max(self._shelf_height, height)
        return x / side, y / side, (x + width) / side, (y + height) / side
