"""What the arena page draws over its map: flaws, the axes of symmetry, the start, the ghost and the selection."""

import numpy as np

from redmire.editor.arena_field import ArenaField
from redmire.editor.tile_map import Box, Cell
from redmire.editor.tile_painter import PaintTool, TilePainter
from redmire.editor.tile_shapes import Symmetry, turning_square
from redmire.render.canvas import WHITE, Canvas, Colour, Rect
from redmire.screens.editor.arenas.controls import draw_tag, size_text
from redmire.screens.editor.arenas.overlays import SHADE, CellMarks, draw_circle, draw_dashes
from redmire.screens.editor.arenas.palette import draw_tile
from redmire.screens.editor.context import EditorContext
from redmire.sim.tiles import TILE_SIZE
from redmire.translation import pgettext
from redmire.ui.layout import REST, columns, rows
from redmire.ui.theme import ALARM, AMBER, GREEN, with_alpha
from redmire.ui.widgets.panel_art import TEAL, draw_frame

_MOST_GHOST_TILES, _MOST_CIRCLED_FLAWS = 250, 12
_FLAW_CIRCLE = 16  # A smaller flaw is easily missed, so it gets a circle of this radius.
_OUTSIDE: Colour = (0, 0, 0, 0.3)
_SELECTED: Colour = (0.4, 0.72, 1.0, 0.16)


class PaintMarks:
    def __init__(self, editor: EditorContext, painter: TilePainter, field: ArenaField) -> None:
        self._editor, self._view, self._painter, self._field = editor, editor.view, painter, field
        self._ghost: tuple[object, CellMarks] | None = None

    def rect_of(self, box: Box) -> Rect:
        return self._view.rect_on_screen(Rect(*self._field.span_of(box)))

    def draw(self, canvas: Canvas, ground: str, pointed: Cell | None) -> None:
        painter = self._painter
        if painter.has_map:
            self._shade_outside(canvas)
        self._draw_start(canvas)
        if painter.has_flaws:
            self._draw_flaws(canvas)
        if not painter.can_paint:
            return
        self._draw_axes(canvas)
        if pointed and not painter.is_dragging and not (painter.selection and painter.selection.contains(pointed)):
            self._draw_ghost(canvas, ground, pointed)
        if painter.selection:
            self._draw_selection(canvas, self.rect_of(painter.selection))
        if painter.is_dragging and (box := painter.dragged_box or painter.selection):
            x, y = self._editor.gui.pointer
            draw_tag(canvas, size_text(box), x + 36, y - 20, AMBER)

    @property
    def _span(self) -> Rect:
        return Rect(*self._field.span_of(self._painter.tiles.box))

    def _shade_outside(self, canvas: Canvas) -> None:
        """Features may lie around the map, and those cannot be painted."""
        inner, outer = self.rect_of(self._painter.tiles.box), self._view.rect
        left, right = np.clip((inner.x, inner.right), outer.x, outer.right).tolist()
        top, bottom = np.clip((inner.y, inner.bottom), outer.y, outer.bottom).tolist()
        above, beside, below = rows(outer, top - outer.y, REST, outer.bottom - bottom, gap=0)
        for part in (above, below, *columns(beside, left - outer.x, REST, outer.right - right, gap=0)[::2]):
            canvas.fill(part, _OUTSIDE)

    def _draw_start(self, canvas: Canvas) -> None:
        row, column = self._field.layout.start
        x, y = self._view.to_screen((column + 0.5) * TILE_SIZE, (row + 0.5) * TILE_SIZE)
        draw_circle(canvas, (x, y), radius := max(TILE_SIZE * 0.8 * self._view.zoom, 9), GREEN)
        draw_tag(canvas, pgettext("where the players begin", "Start"), x, y - radius - 13, GREEN)

    def _draw_flaws(self, canvas: Canvas) -> None:
        marks = CellMarks(self._painter.flaws, self._span)
        marks.fill(canvas, self._view, (0.9, 0.1, 0.05, 0.6))
        marks.outline(canvas, self._view, WHITE)
        for row, column in np.argwhere(marks.cells).tolist() if marks.count <= _MOST_CIRCLED_FLAWS else ():
            rect = self.rect_of(Box(row, column, 1, 1))
            if rect.width < _FLAW_CIRCLE:
                draw_circle(canvas, (rect.center_x, rect.center_y), _FLAW_CIRCLE, ALARM)

    def _draw_axes(self, canvas: Canvas) -> None:
        symmetry, tiles = self._painter.kit.symmetry, self._painter.tiles
        whole = self.rect_of(tiles.box)
        x, y = whole.center_x, whole.center_y
        if symmetry in (Symmetry.LEFT_RIGHT, Symmetry.BOTH, Symmetry.QUARTER_TURN):
            draw_dashes(canvas, (x, whole.y), (x, whole.bottom), TEAL)
        if symmetry not in (Symmetry.NONE, Symmetry.LEFT_RIGHT):
            draw_dashes(canvas, (whole.x, y), (whole.right, y), TEAL)
        if symmetry in (Symmetry.HALF_TURN, Symmetry.QUARTER_TURN):
            draw_circle(canvas, (x, y), 26, TEAL, dashed=True)
        if symmetry is Symmetry.QUARTER_TURN:
            draw_frame(canvas, self.rect_of(turning_square(tiles.shape)), with_alpha(TEAL, 0.6), 1)

    def _draw_ghost(self, canvas: Canvas, ground: str, cell: Cell) -> None:
        painter, kit = self._painter, self._painter.kit
        known = cell, painter.tiles, self._span, kit.tool, kit.tile, kit.size, kit.symmetry
        if self._ghost is None or self._ghost[0] != known:
            self._ghost = known, CellMarks(painter.ghost(cell), self._span)
        marks, paints = self._ghost[1], kit.tool not in (PaintTool.PICKER, PaintTool.SELECT)
        marks.fill(canvas, self._view, with_alpha(WHITE, 0.2))
        for row, column in np.argwhere(marks.cells).tolist() if paints and marks.count <= _MOST_GHOST_TILES else ():
            draw_tile(canvas, kit.tile, ground, self.rect_of(Box(row, column, 1, 1)), 0.75)
        marks.outline(canvas, self._view, SHADE, 3.5)
        marks.outline(canvas, self._view, WHITE)

    def _draw_selection(self, canvas: Canvas, rect: Rect) -> None:
        canvas.fill(rect, _SELECTED)
        corners = (rect.x, rect.y), (rect.right, rect.y), (rect.right, rect.bottom), (rect.x, rect.bottom)
        for side, corner in enumerate(corners):
            draw_dashes(canvas, corners[side - 1], corner, WHITE, 2)
