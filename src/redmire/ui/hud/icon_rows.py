"""Rows of icons, each joined into one picture, since every texture that is drawn costs a draw call."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from redmire.render.canvas import Canvas, Rect
from redmire.resources.errors import ResourceError

_MOST_TILES = 512


class IconRows:
    def __init__(self, load: Callable[[str], Image.Image]) -> None:
        self._load = load
        self._tiles: dict[tuple[str, int], Image.Image] = {}
        self._rows: dict[str, tuple[object, NDArray[np.uint8]]] = {}

    def forget(self) -> None:
        self._tiles.clear()
        self._rows.clear()

    def draw(self, canvas: Canvas, key: str, icons: list[str], row: Rect, align: float = 0) -> None:
        """They overlap if there are too many. `align` is 0 for the left end and 1 for the right."""
        if not icons:
            return
        side = max(1, round(row.height * canvas.scale))
        width = max(side, min(len(icons) * (side + 1), round(row.width * canvas.scale)))
        if key not in self._rows or self._rows[key][0] != (icons, side, width):
            self._rows[key] = (icons, side, width), self._joined(icons, side, width)
        left = round(row.x * canvas.scale + (row.width * canvas.scale - width) * align)
        place = Rect(*(pixels / canvas.scale for pixels in (left, round(row.y * canvas.scale), width, side)))
        canvas.picture(key, self._rows[key][1], place)

    def _joined(self, icons: list[str], side: int, width: int) -> NDArray[np.uint8]:
        if len(self._tiles) > _MOST_TILES:
            self._tiles.clear()
        joined = Image.new("RGBA", (width, side))
        for place, icon in enumerate(icons):
            joined.alpha_composite(self._tile(icon, side), (place * (width - side) // max(1, len(icons) - 1), 0))
        return np.frombuffer(joined.convert("RGBa").tobytes(), np.uint8).reshape(side, width, 4)

    def _tile(self, icon: str, side: int) -> Image.Image:
        if (icon, side) not in self._tiles:
            try:
                tile = self._load(icon).convert("RGBA").resize((side, side), Image.Resampling.LANCZOS)
            except ResourceError:
                tile = Image.new("RGBA", (side, side))
            self._tiles[icon, side] = tile
        return self._tiles[icon, side]
