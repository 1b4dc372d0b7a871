"""What is drawn over the picture of an arena: the creatures' routes, and marks on some of its tiles.

routes = RouteOverlay(run)  # Make a new one after each change.
routes.draw(canvas, view, steps)
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from redmire.editor.routes import Points, edge_starts, routes_of
from redmire.editor.tile_map import Cells
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.screens.editor.world_view import WorldView
from redmire.sim.tiles import TILE_SIZE

if TYPE_CHECKING:
    from redmire.sim.run import Run
    from redmire.sim.spawner import Point

ROUTE: Colour = (1.0, 0.36, 0.26, 1)
GNAWED: Colour = (1.0, 0.88, 0.3, 1)
SHADE: Colour = (0, 0, 0, 0.55)
_ARROW_GAP, _ARROW_SIZE, _ARROW_PACE = 64, 4.5, 0.6  # These are in the canvas's units, and those for each step.
_HATCH_GAP = 9


class RouteOverlay:
    """Arrows flow along each route, and a cross marks each tile that would be gnawed through."""

    def __init__(self, run: Run, starts: Iterable[Point] | None = None) -> None:
        """By default the routes come from all round the arena's edge."""
        self.routes = routes_of(run, edge_starts(run.world.width, run.world.height) if starts is None else starts)

    def draw(self, canvas: Canvas, view: WorldView, steps: int) -> None:
        tails, heads = on_screen(view, self.routes.tails), on_screen(view, self.routes.heads)
        draw_strokes(canvas, tails, heads, ROUTE)
        tips, backs = self._arrows(tails, heads, self.routes.left * view.zoom + steps * _ARROW_PACE)
        for side in (-1, 1):
            canvas.lines(tips, tips + backs + side * backs[:, ::-1] * (0.8, -0.8), 5, (1, 0.85, 0.75, 1), soft=True)
        middles, reach = on_screen(view, self.routes.gnawed), min(max(TILE_SIZE * view.zoom * 0.36, 5), 14)
        for width, colour in ((5, (0, 0, 0, 0.9)), (2.5, GNAWED)):
            for slant in (np.array([reach, reach]), np.array([reach, -reach])):
                canvas.lines(middles - slant, middles + slant, width, colour)

    @staticmethod
    def _arrows(tails: Points, heads: Points, left: Points) -> tuple[Points, Points]:
        """They are counted from the routes' end, so that routes which join share them."""
        lengths = np.maximum(np.hypot(*(tails - heads).T), 1e-6)
        first = -left % _ARROW_GAP
        counts = np.ceil((lengths - first) / _ARROW_GAP).astype(int)
        piece = np.repeat(np.arange(len(counts)), counts)
        distances = first[piece] + _ARROW_GAP * (np.arange(len(piece)) - (counts.cumsum() - counts)[piece])
        backs = (tails - heads)[piece] / lengths[piece, None]
        return heads[piece] + backs * distances[:, None], backs * _ARROW_SIZE * 1.3


class CellMarks:
    """Some cells of a grid. Rows of them are drawn as single lines, so a large area costs little."""

    def __init__(self, cells: Cells, span: Rect) -> None:
        """The whole grid covers that part of the world."""
        self.cells, self._corner, self._side = cells, (span.x, span.y), span.width / cells.shape[1]
        self.count = int(np.count_nonzero(cells))

    def fill(self, canvas: Canvas, view: WorldView, colour: Colour) -> None:
        self._draw(canvas, view, self._rows, self._side * view.zoom, colour)

    def outline(self, canvas: Canvas, view: WorldView, colour: Colour, width: float = 1.5) -> None:
        self._draw(canvas, view, self._edges, width, colour)

    def hatch(self, canvas: Canvas, view: WorldView, colour: Colour) -> None:
        every = max(1, round(_HATCH_GAP / (self._side * view.zoom)))
        diagonals = self._diagonals
        self._draw(canvas, view, diagonals[(diagonals[:, 0, 0] - diagonals[:, 0, 1]) % every == 0], 1.5, colour)

    def _draw(self, canvas: Canvas, view: WorldView, lines: Points, width: float, colour: Colour) -> None:
        ends = on_screen(view, lines * self._side + self._corner)
        canvas.lines(ends[:, 0], ends[:, 1], width, colour)

    @cached_property
    def _rows(self) -> Points:
        return np.add(_stretches(self.cells), (0, 0.5))

    @cached_property
    def _edges(self) -> Points:
        ringed = np.pad(self.cells, 1)
        across, down = (_stretches(each[1:, 1:-1] != each[:-1, 1:-1]) for each in (ringed, ringed.T))
        return np.concatenate([across, down[..., ::-1]])

    @cached_property
    def _diagonals(self) -> Points:
        ringed = np.pad(self.cells, 1)
        firsts, lasts = (np.argwhere(self.cells & ~beside)[:, ::-1] for beside in (ringed[:-2, :-2], ringed[2:, 2:]))
        firsts, lasts = (each[np.argsort(each[:, 0] - each[:, 1], kind="stable")] for each in (firsts, lasts))
        return np.stack([firsts, lasts + 1], axis=1).astype(float)


def on_screen(view: WorldView, points: ArrayLike) -> Points:
    return np.asarray(np.multiply(points, view.zoom) + view.to_screen(0, 0))


def draw_dashes(canvas: Canvas, start: Point, end: Point, colour: Colour, width: float = 1.5) -> None:
    """The points are on the screen."""
    count = min(max(round(float(np.hypot(*np.subtract(end, start))) / 12), 1), 2000)
    points = np.linspace(start, end, 2 * count)
    canvas.lines([start], [end], width, SHADE)
    canvas.lines(points[::2], points[1::2], width, colour)


def draw_circle(canvas: Canvas, middle: Point, radius: float, colour: Colour, *, dashed: bool = False) -> None:
    """The middle and the radius are on the screen."""
    angles = np.linspace(0, 2 * np.pi, 2 * min(max(round(radius / 3), 16), 200) + 1)
    points = np.column_stack([np.cos(angles), np.sin(angles)]) * radius + middle
    draw_strokes(canvas, points[:-1][:: 1 + dashed], points[1:][:: 1 + dashed], colour)


def draw_strokes(canvas: Canvas, starts: Points, ends: Points, colour: Colour) -> None:
    """Draw smooth lines with a dark edge, which show on any ground."""
    for width, tint in ((10, SHADE), (6, colour), (4, colour)):
        canvas.lines(starts, ends, width, tint, soft=True)


def _stretches(cells: Cells) -> Points:
    """Return the x and y of both ends of each unbroken stretch of a row."""
    ends = np.argwhere(np.diff(np.pad(cells, ((0, 0), (1, 1))), axis=1))
    return ends[:, ::-1].reshape(-1, 2, 2).astype(float)
