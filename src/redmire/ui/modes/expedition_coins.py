"""Arrows at the screen's edge, towards the richest heaps of coins that are out of sight."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from redmire.game.viewport import Viewport
from redmire.render.canvas import Canvas, Rect
from redmire.render.scene.bodies.coins import COIN
from redmire.render.scene.quads import in_view
from redmire.render.sprites import View
from redmire.sim.dtypes import Records
from redmire.ui.hud.edge_arrows import place_arrow
from redmire.ui.signs import GOLD
from redmire.ui.space import Space
from redmire.ui.theme import draw_plate

if TYPE_CHECKING:
    from redmire.sim.run import Run

MOST_ARROWS = 3
_SECTORS = 8
_HALF_WIDTH, _HALF_HEIGHT, _TIP = 26, 14, 12
_CALM_OPACITY = 0.8


class Heap(NamedTuple):
    x: float
    y: float
    value: float


def heaps_out_of_view(coins: Records, view: View) -> list[Heap]:
    """Add up the coins in each direction from the view's middle, the richest first. A heap is at its nearest coin."""
    coins = coins.compress(~in_view(coins, view, 0))
    if not len(coins):
        return []
    across, down = coins["x"] - (view[0] + view[2] / 2), coins["y"] - (view[1] + view[3] / 2)
    sectors = np.rint(np.arctan2(down, across) / math.tau * _SECTORS).astype(np.intp) % _SECTORS
    values, distances = np.bincount(sectors, coins["value"]), np.hypot(across, down)
    heaps = []
    for sector in np.argsort(-values, kind="stable")[: min(MOST_ARROWS, np.count_nonzero(values))].tolist():
        nearest = coins[np.where(sectors == sector, distances, np.inf).argmin()]
        heaps.append(Heap(float(nearest["x"]), float(nearest["y"]), float(values[sector])))
    return heaps


def draw_coin_arrows(canvas: Canvas, space: Space, viewport: Viewport, run: Run, *, urgent: bool) -> None:
    """They beat and brighten when time to fetch the coins is running out."""
    tip = _TIP + 3 * urgent * math.sin(run.ticks / 5)
    arrows: list[tuple[float, float, float, float]] = []
    for heap in heaps_out_of_view(run.world.coins, viewport.camera.view):
        if point := place_arrow(space, *viewport.on_screen(heap.x, heap.y)):
            arrows.append((*point, heap.value))
    with canvas.faded(1 if urgent else _CALM_OPACITY):
        for x, y, __, ___ in arrows:
            draw_plate(canvas, Rect(x, y, 0, 0).inset(-_HALF_WIDTH, -_HALF_HEIGHT))
        for x, y, angle, __ in arrows:
            across, down = (_HALF_WIDTH + tip) * math.cos(angle), (_HALF_HEIGHT + tip) * math.sin(angle)
            canvas.icon("ui/arrow", x + across, y + down, 28, GOLD, angle=angle)
        for x, y, __, ___ in arrows:
            canvas.icon(COIN, x - 11, y, 18)
        for x, y, __, value in arrows:
            canvas.text(f"{max(value, 1):.0f}", x + 11, y, 14, GOLD, "display", "center", fit=24)
