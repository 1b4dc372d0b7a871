"""A whole arena in small: its tiles, the crowd, coins, allies, players, the view, and where a wave comes from."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from redmire.render.camera import Camera
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.render.scene.quads import some
from redmire.sim.tiles import TILE_SIZE, Tile
from redmire.ui.layout import centred
from redmire.ui.theme import ALARM, BLUE, GREEN, PLAYER_COLOURS, draw_plate, with_alpha

if TYPE_CHECKING:
    from redmire.sim.run import Run

_COLOURS = {
    Tile.FLOOR: (34, 40, 36),
    Tile.WATER: (28, 92, 128),
    Tile.ICE: (150, 205, 232),
    Tile.LAVA: (240, 110, 24),
    Tile.RAMPART: (226, 196, 120),
    Tile.BARRICADE: (160, 104, 52),
    Tile.BARREL: (230, 40, 36),
    Tile.RUIN: (128, 136, 122),
    Tile.WALL: (186, 186, 190),
    Tile.ROCK: (96, 96, 100),
}
_PALETTE = np.array([(*_COLOURS[tile], 255) for tile in Tile], np.uint8)
_CREATURE = (236, 52, 40, 255)
_COIN = (255, 220, 70, 255)
_MOST_CREATURES = 25_000
_TICKS_A_PICTURE = 10


def tile_picture(kinds: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """The picture has a pixel for each tile."""
    return np.asarray(_PALETTE.take(kinds, axis=0))


class Minimap:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._moment: tuple[int, int] | None = None
        self._picture = np.zeros((1, 1, 4), np.uint8)

    def draw(self, canvas: Canvas, area: Rect, run: Run, sides: Iterable[int]) -> None:
        """`sides` are the eighths of a turn, from the east, that creatures come from."""
        world = run.world
        scale = (area.width - 12) / max(world.width, world.height)
        inner = centred(world.width * scale, world.height * scale, area)

        def at(x: float, y: float) -> tuple[float, float]:
            across, down = (min(max(float(share), 0), 1) for share in (x / world.width, y / world.height))
            return inner.x + across * inner.width, inner.y + down * inner.height

        draw_plate(canvas, area)
        canvas.picture("minimap", self._current(run), inner)
        left, top, width, height = self._camera.view
        (x, y), (right, bottom) = at(left, top), at(left + width, top + height)
        for edge in (
            Rect(x, y, right - x, 1),
            Rect(x, bottom - 1, right - x, 1),
            Rect(x, y, 1, bottom - y),
            Rect(right - 1, y, 1, bottom - y),
        ):
            canvas.fill(edge, (1, 1, 1, 0.5))

        def dot(x: float, y: float, size: float, colour: Colour) -> None:
            canvas.fill(Rect(*at(x, y), size, size).moved(-size / 2, -size / 2), colour)

        for x, y, kind in world.allies[["x", "y", "kind"]][world.allies["alive"]].tolist():
            dot(x, y, *((6, BLUE) if world.ally_kinds[kind].vital else (2, GREEN)))
        for (x, y), colour in zip(world.players[["x", "y"]].tolist(), PLAYER_COLOURS, strict=False):
            dot(x, y, 4, colour)
        for angle in (side * math.tau / 8 for side in sides):
            x, y = at(world.width * (0.5 + 0.4 * math.cos(angle)), world.height * (0.5 + 0.4 * math.sin(angle)))
            colour = with_alpha(ALARM, 0.75 + 0.25 * math.sin(run.ticks / 8))
            canvas.icon("ui/arrow", x, y, 22, colour, angle=angle + math.pi)

    def _current(self, run: Run) -> NDArray[np.uint8]:
        if self._moment != (moment := (id(run), run.ticks // _TICKS_A_PICTURE)):
            self._moment, self._picture = moment, tile_picture(run.world.tiles["kind"])
            creatures, (rows, columns, _) = some(run.world.creatures, _MOST_CREATURES), self._picture.shape
            row, column = ((creatures[axis] / TILE_SIZE).astype(np.intp) for axis in "yx")
            self._picture[row.clip(0, rows - 1), column.clip(0, columns - 1)] = _CREATURE
            for x, y in run.world.coins[["x", "y"]].tolist():
                left, top = max(int(x / TILE_SIZE - 0.5), 0), max(int(y / TILE_SIZE - 0.5), 0)
                self._picture[top : top + 2, left : left + 2] = _COIN
        return self._picture
