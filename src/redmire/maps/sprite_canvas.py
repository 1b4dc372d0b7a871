"""Draws the renderer's sprites and tiling textures with Pillow, since a hub has no OpenGL."""

import math
from collections.abc import Mapping
from functools import partial

import numpy as np
from PIL import Image, ImageChops

from redmire.render.sprites import View
from redmire.resources.cutting import cut_texture
from redmire.resources.description import DESCRIPTION_FILE, Description, read_description
from redmire.resources.folder import Folder
from redmire.resources.images import IMAGE_ENDINGS, decode_image, texture_id
from redmire.resources.names import split_ending
from redmire.resources.search import BUILT_IN_ASSETS
from redmire.sim.dtypes import Records

_LARGEST_TEXTURE = 1024, 1024
_MOST_KEPT = 32
_TURN_STEP, _COLOUR_STEPS = 10, 16  # Sprites that differ by less share one prepared picture.


class PictureSource:
    """A map's own pictures over the built-in ones. An id is the map's text, so it never becomes a path."""

    def __init__(self, assets: Mapping[str, bytes]) -> None:
        self._own = {texture_id(name): (name, data) for name, data in assets.items() if name.endswith(IMAGE_ENDINGS)}
        self._stock_names = {
            texture_id(name): name for name in Folder(BUILT_IN_ASSETS).names("") if name.endswith(IMAGE_ENDINGS)
        }
        self._description = read_description(assets[DESCRIPTION_FILE]) if DESCRIPTION_FILE in assets else Description()
        self._known = {*self._own, *self._stock_names, *self._description.made_from(self._own)}
        self._decoded: dict[str, Image.Image] = {}

    def get(self, name: str, otherwise: str = "") -> Image.Image:
        name = texture_id(name)
        name = name if name in self._known else otherwise
        if name not in self._decoded:
            if len(self._decoded) == _MOST_KEPT:
                self._decoded.clear()
            below = partial(self._undescribed, name)
            image = cut_texture(name, self._description, picture=self._own_picture, below=below, warn=lambda _: None)
            image = image or below()
            assert image
            image.thumbnail(_LARGEST_TEXTURE)
            self._decoded[name] = image
        return self._decoded[name]

    def _own_picture(self, name: str) -> Image.Image | None:
        return _decoded(*self._own[name]) if name in self._own else None

    def _undescribed(self, name: str) -> Image.Image | None:
        file = self._stock_names.get(name)
        if file and (name not in self._own or name in self._description.pictures):
            return _decoded(file, (BUILT_IN_ASSETS / file).read_bytes())
        return self._own_picture(name)


def _decoded(file: str, data: bytes) -> Image.Image:
    return decode_image(data, split_ending(file, IMAGE_ENDINGS)[1])


class SpriteCanvas:
    """It shows the `view`, which is in world units."""

    def __init__(self, size: tuple[int, int], view: View) -> None:
        self.image = Image.new("RGB", size)
        self.view = view
        self.scale = size[0] / view[2]

    def place_of(self, x: float, y: float) -> tuple[int, int]:
        return round((x - self.view[0]) * self.scale), round((y - self.view[1]) * self.scale)

    def fill(self, texture: Image.Image, units: float, mask: Image.Image | None = None) -> None:
        """Repeat the texture, each copy so many units wide, wherever the mask is light."""
        side, (width, height) = max(round(units * self.scale), 1), self.image.size
        tile = np.asarray(texture.convert("RGB").resize((side, side), Image.Resampling.LANCZOS))
        tiled = np.tile(tile, (height // side + 1, width // side + 1, 1))[:height, :width]
        self.image.paste(Image.fromarray(tiled), mask=mask)

    def darken(self, mask: Image.Image, share: float) -> None:
        self.image.paste("black", mask=mask.point(lambda level: round(level * share)))

    def draw(self, sheet: Image.Image, sprites: Records) -> None:
        prepared: dict[tuple[object, ...], Image.Image] = {}
        columns = (sprites[name].tolist() for name in ("pos", "uv", "size", "facing", "color"))
        for (x, y), uv, size, (across, down), colour in zip(*columns, strict=True):
            width, height = (max(round(side * self.scale), 1) for side in size)
            turn = round(math.degrees(math.atan2(-down, across)) / _TURN_STEP) * _TURN_STEP
            levels = tuple(min(round(part * _COLOUR_STEPS), _COLOUR_STEPS) * 255 // _COLOUR_STEPS for part in colour)
            if (key := (*uv, width, height, turn, levels)) not in prepared:
                box = uv[0] * sheet.width, uv[1] * sheet.height, uv[2] * sheet.width, uv[3] * sheet.height
                cell = sheet.crop(box).resize((width, height), Image.Resampling.LANCZOS)
                cell = cell.rotate(turn, Image.Resampling.BICUBIC, expand=True)
                prepared[key] = ImageChops.multiply(cell, Image.new("RGBA", cell.size, levels))
            cell, (left, top) = prepared[key], self.place_of(x, y)
            self.image.paste(cell, (left - cell.width // 2, top - cell.height // 2), cell)
