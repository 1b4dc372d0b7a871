"""The pictures of maps. A hub sends those of its own maps, and the others are painted here."""

from __future__ import annotations

import functools
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import ImageOps

from redmire.game.presentation.terrain import USUAL_GROUND
from redmire.hub_api.maps import PICTURE_SIZE
from redmire.maps.level_picture import MapPainter, mustered
from redmire.maps.local_map import Edition
from redmire.maps.package import PlayableLevel
from redmire.mods.bundle import Bundle
from redmire.mods.received_art import is_art
from redmire.render.canvas import Canvas, Rect
from redmire.resources.errors import ResourceError
from redmire.resources.names import fold
from redmire.resources.pictures import decode_picture
from redmire.ui.widgets.panel_art import draw_cropped_image

if TYPE_CHECKING:
    from redmire.sim.run import Run

Pixels: TypeAlias = NDArray[np.uint8]

ASPECT = PICTURE_SIZE[0] / PICTURE_SIZE[1]
_KEPT = 24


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


class LevelPictures:
    """It paints levels as a hub does, one at a time and on another thread."""

    def __init__(self, is_loaded: Callable[[], bool]) -> None:
        self._is_loaded = is_loaded
        self._thread = ThreadPoolExecutor(1, "level pictures")
        self._pictures: dict[tuple[str, str], Future[Pixels | None]] = {}

    def picture(self, edition: Edition, level: PlayableLevel) -> Pixels | None:
        """Ask in every frame. Returns None until it is painted, and for a level that cannot be."""
        key = edition.key.digest, level.id
        if painting := self._pictures.get(key):
            return painting.result() if painting.done() else None
        if self._is_loaded() and all(each.done() for each in self._pictures.values()):
            if len(self._pictures) >= _KEPT:
                del self._pictures[next(iter(self._pictures))]
            try:
                self._pictures[key] = self._thread.submit(_painted, edition, level, mustered(level, edition.content))
            except ValueError:
                self._pictures[key] = self._thread.submit(lambda: None)
        return None


def _painted(edition: Edition, level: PlayableLevel, run: Run) -> Pixels | None:
    with suppress(ResourceError):
        folders = map(Bundle.of_folder, edition.assets)
        assets = {fold(name): folder.read(name) for folder in folders for name in folder.files if is_art(name)}
        return from_jpeg(MapPainter(assets).picture_of(level, run))
    return None
