"""The pictures of maps. A hub sends those of its own maps, and the others are painted here."""

import copy
import functools
from contextlib import suppress
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageOps

from redmire.content.schema import Content, CreatureKind, Mode
from redmire.game.presentation.terrain import USUAL_GROUND
from redmire.hub_api.maps import PICTURE_SIZE
from redmire.maps.local_map import Edition
from redmire.maps.package import PlayableLevel
from redmire.render.canvas import Canvas, Rect
from redmire.render.scene.sheets import BODY_GRID
from redmire.resources.errors import ResourceError
from redmire.resources.images import load_image
from redmire.resources.pictures import decode_picture
from redmire.resources.search import SearchPath
from redmire.sim.landscape import lay_out
from redmire.sim.modes.choice import mode_of
from redmire.sim.tiles import Tile
from redmire.ui.hud.minimap import tile_picture
from redmire.ui.widgets.panel_art import draw_cropped_image

Pixels: TypeAlias = NDArray[np.uint8]

ASPECT = PICTURE_SIZE[0] / PICTURE_SIZE[1]
_KEPT = 24
# Each creature has the middle of its picture and its side. The weightiest comes first.
_IN_THE_OPEN = ((320, 180, 300), (130, 130, 190), (510, 230, 190), (150, 290, 130), (500, 70, 130))
_BESIDE_WALLS = ((520, 245, 230), (385, 300, 120), (580, 95, 110))


@functools.lru_cache(_KEPT)
def from_jpeg(jpeg: bytes) -> Pixels | None:
    with suppress(ResourceError):
        return np.asarray(ImageOps.fit(decode_picture(jpeg, ["JPEG"]), PICTURE_SIZE))
    return None


def draw_picture(canvas: Canvas, slot: str, pixels: Pixels | None, rect: Rect) -> None:
    """Each picture that is on the screen at once needs a slot of its own."""
    if pixels is None:
        draw_cropped_image(canvas, f"ground/{USUAL_GROUND}_base", rect, colour=(0.3, 0.3, 0.3, 1))
    else:
        canvas.picture(f"map {slot}", pixels, rect)


class LevelPainter:
    """It shows a level's ground, its walls and its weightiest creatures, in the map's own art."""

    def __init__(self, search: SearchPath) -> None:
        self._search = search
        self._painted: dict[tuple[str, str], Pixels | None] = {}

    def picture(self, edition: Edition, level: PlayableLevel) -> Pixels | None:
        key = edition.key.digest, level.id
        if key not in self._painted:
            if len(self._painted) >= _KEPT:
                del self._painted[next(iter(self._painted))]
            self._painted[key] = None
            with suppress(ResourceError, ValueError):
                self._painted[key] = self._paint(edition, level)
        return self._painted[key]

    def _paint(self, edition: Edition, level: PlayableLevel) -> Pixels:
        search, mode = copy.copy(self._search), mode_of(level.header, edition.content)
        search.set_mod_folders(edition.assets)
        picture = _tinted(ImageOps.fit(load_image(search, f"ground/{mode.ground}_base"), PICTURE_SIZE), (0.7,) * 3)
        if mode.terrain:
            kinds = lay_out(edition.content.arenas[mode.terrain], mode.arena, seed=0).kinds[1:-1, 1:-1]
            plan = tile_picture(kinds)
            plan[..., 3] = np.where(kinds == Tile.FLOOR, 0, 170)
            _lay_with_shadow(picture, Image.fromarray(plan).resize(PICTURE_SIZE, Image.Resampling.NEAREST), 0, 0)
        places = _BESIDE_WALLS if mode.terrain else _IN_THE_OPEN
        for creature, (x, y, side) in reversed(list(zip(_cast_of(mode, edition.content), places, strict=False))):
            with suppress(ResourceError):
                _lay_with_shadow(picture, _body_of(creature, search, side), x - side // 2, y - side // 2)
        picture.putalpha(255)
        return np.asarray(picture)


def _cast_of(mode: Mode, content: Content) -> list[CreatureKind]:
    names = dict.fromkeys([*(wave.creature for wave in mode.waves), *(stream.creature for stream in mode.streams)])
    return sorted((content.creatures[name] for name in names), key=lambda creature: -creature.health)


def _body_of(creature: CreatureKind, search: SearchPath, side: int) -> Image.Image:
    sheet = load_image(search, creature.sprite)
    cell = sheet.crop(tuple(np.rint(BODY_GRID.uv(0) * np.tile(sheet.size, 2)).tolist()))
    body = cell.resize((side, side), Image.Resampling.BICUBIC).rotate(-60, Image.Resampling.BICUBIC)
    return _tinted(body, creature.tint or (1, 1, 1))


def _tinted(image: Image.Image, tint: tuple[float, ...]) -> Image.Image:
    colour = tuple(min(255, round(255 * share)) for share in (*tint, 1))
    return ImageChops.multiply(image, Image.new("RGBA", image.size, colour))


def _lay_with_shadow(picture: Image.Image, thing: Image.Image, x: int, y: int) -> None:
    picture.paste((0, 0, 0, 255), (x + 4, y + 6), thing.getchannel("A").point(lambda alpha: alpha // 2))
    picture.paste(thing, (x, y), thing)
