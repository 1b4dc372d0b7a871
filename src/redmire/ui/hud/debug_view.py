"""What `watchvar` and cv_debugDraw put on screen."""

import math

import numpy as np

from redmire.game.viewport import Viewport
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.sim.dtypes import CELL, MARGIN, PLAYER_RADIUS, Records
from redmire.sim.tiles import ARRIVED, TILE_SIZE, WAY_X, WAY_Y, Tile
from redmire.sim.world import World
from redmire.ui.theme import ALARM, AMBER, BLUE, DIM, GREEN, TEXT

EVERYTHING, CIRCLES, GRID, FLOW = 1, 2, 3, 4
_MOST_CIRCLES, _MOST_ARROWS, _CLOSEST_LINES = 400, 2500, 6
_MOST_DOTS = 64
_ROW, _WATCH_WIDTH, _WATCH_TOP = 20, 330, 230


def draw_watched(canvas: Canvas, values: list[tuple[str, str]]) -> None:
    for place, (name, text) in enumerate(values):
        row = Rect(canvas.bounds.right - _WATCH_WIDTH - 12, _WATCH_TOP + place * _ROW, _WATCH_WIDTH, _ROW)
        canvas.fill(row, (0, 0, 0, 0.65))
        taken = canvas.text(name, row.x + 6, row.center_y, 14, DIM, "mono", fit=row.width * 0.65)
        canvas.text(text[:80], row.right - 6, row.center_y, 14, TEXT, "mono", "right", fit=row.width - taken - 20)


def draw_debug(canvas: Canvas, viewport: Viewport, world: World, layer: int) -> None:
    if layer in (EVERYTHING, GRID):
        _draw_grid(canvas, viewport)
    if layer in (EVERYTHING, FLOW):
        _draw_flow(canvas, viewport, world.tiles)
    if layer in (EVERYTHING, CIRCLES):
        allies, players = world.allies[world.allies["alive"]], world.players
        _draw_circles(canvas, viewport, world.creatures, world.creatures["radius"], ALARM)
        _draw_circles(canvas, viewport, world.projectiles, world.projectiles["radius"], AMBER)
        _draw_circles(canvas, viewport, allies, [world.ally_kinds[kind].radius for kind in allies["kind"]], BLUE)
        _draw_circles(canvas, viewport, players, [PLAYER_RADIUS] * len(players), GREEN)


def _draw_circles(canvas: Canvas, viewport: Viewport, bodies: Records, radii: object, colour: Colour) -> None:
    left, top, width, height = viewport.camera.view
    seen = (abs(bodies["x"] - left - width / 2) < width / 2) & (abs(bodies["y"] - top - height / 2) < height / 2)
    for index in np.flatnonzero(seen)[:_MOST_CIRCLES].tolist():
        x, y = viewport.on_screen(bodies["x"][index], bodies["y"][index])
        radius = float(np.asarray(radii)[index]) * viewport.zoom
        dots = min(max(round(radius * 1.5), 4), _MOST_DOTS)
        for turn in np.linspace(0, math.tau, dots, endpoint=False).tolist():
            canvas.fill(Rect(x + radius * math.cos(turn) - 1.25, y + radius * math.sin(turn) - 1.25, 2.5, 2.5), colour)


def _draw_grid(canvas: Canvas, viewport: Viewport) -> None:
    """Draw the cells in which creatures look for their neighbours."""
    (left, top, _, _), bounds, spacing = viewport.camera.view, canvas.bounds, CELL * viewport.zoom
    if spacing >= _CLOSEST_LINES:
        x, y = viewport.on_screen(left - (left + MARGIN) % CELL, top - (top + MARGIN) % CELL)
        for across in np.arange(x, bounds.right, spacing).tolist():
            canvas.fill(Rect(across, 0, 1, bounds.height), (1, 1, 1, 0.16))
        for down in np.arange(y, bounds.bottom, spacing).tolist():
            canvas.fill(Rect(0, down, bounds.width, 1), (1, 1, 1, 0.16))


def _draw_flow(canvas: Canvas, viewport: Viewport, tiles: Records) -> None:
    left, top, width, height = (side / TILE_SIZE for side in viewport.camera.view)
    stride = math.ceil(math.sqrt(width * height / _MOST_ARROWS))
    size = 0.5 * stride * TILE_SIZE * viewport.zoom
    for row in range(max(int(top), 0), min(int(top + height) + 1, tiles.shape[0]), stride):
        for column in range(max(int(left), 0), min(int(left + width) + 1, tiles.shape[1]), stride):
            kind, way = tiles[["kind", "way"]][row, column].tolist()
            if kind < Tile.RUIN and way != ARRIVED:
                x, y = viewport.on_screen((column + 0.5) * TILE_SIZE, (row + 0.5) * TILE_SIZE)
                canvas.icon("ui/arrow", x, y, size, (0.5, 0.9, 1, 0.7), angle=math.atan2(WAY_Y[way], WAY_X[way]))
