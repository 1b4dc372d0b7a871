"""Resizes an arena's map from any side: by the handles at its edges, or by the inspector's buttons."""

from functools import partial

from redmire.content.arenas import LARGEST_MAP, SMALLEST_MAP
from redmire.editor.arena_field import ArenaField
from redmire.editor.tile_map import Box
from redmire.editor.tile_painter import TilePainter
from redmire.render.canvas import Canvas, Rect
from redmire.screens.editor.arenas.controls import ARROWS, draw_tag, size_text
from redmire.screens.editor.context import EditorContext
from redmire.screens.editor.look import FONT, ROW
from redmire.sim.tiles import TILE_SIZE
from redmire.translation import NC_, _
from redmire.ui.layout import REST, columns, spread
from redmire.ui.theme import AMBER, BLACK, DIM, TEXT, draw_label, with_alpha
from redmire.ui.widgets.panel_art import draw_frame

_SIDES = {
    "left": NC_("a side of the arena", "Left"),
    "right": NC_("a side of the arena", "Right"),
    "up": NC_("a side of the arena", "Top"),
    "down": NC_("a side of the arena", "Bottom"),
}
_LENGTH, _THICKNESS, _GAP, _LONG_STEP = 44, 7, 9, 5


class SizeHandles:
    def __init__(self, editor: EditorContext, painter: TilePainter) -> None:
        self._gui, self._view, self._painter = editor.gui, editor.view, painter
        self._dragged: tuple[str, int] | None = None  # This side is being moved outwards by so many cells.

    def cancel(self) -> bool:
        was_dragged, self._dragged = self._dragged is not None, None
        return was_dragged

    def draw(self, canvas: Canvas, field: ArenaField) -> None:
        box = self._grown(*self._dragged) if self._dragged else self._painter.tiles.box
        whole = self._view.rect_on_screen(Rect(*field.span_of(box)))
        draw_frame(canvas, whole, AMBER if self._dragged else with_alpha(TEXT, 0.35), 2 if self._dragged else 1)
        for side, (down, right) in ARROWS.items():
            x, y = whole.center_x + right * (whole.width / 2 + _GAP), whole.center_y + down * (whole.height / 2 + _GAP)
            width, height = (_THICKNESS, _LENGTH) if right else (_LENGTH, _THICKNESS)
            handle = Rect(x - width / 2, y - height / 2, width, height)
            is_hovered = self._gui.zone(
                handle.inset(-5, -5),
                press=partial(self._grab, side),
                drag=partial(self._drag, field),
                release=self._drop,
                hint=_("Drag this side to resize the map."),
                name=("side", side),
            )
            canvas.fill(handle.inset(-1, -1), BLACK)
            canvas.fill(handle, AMBER if is_hovered or (self._dragged or (0,))[0] == side else DIM)
        if self._dragged:
            draw_tag(canvas, size_text(box), self._gui.pointer[0], self._gui.pointer[1] - 24, AMBER)

    def draw_at(self, canvas: Canvas, x: float, y: float, width: float) -> float:
        """Draw its part of the inspector, and return the y of the lower edge."""
        cells = [cell for row in (0, 1) for cell in spread(Rect(x, y + row * (ROW + 3), width, ROW), 2, 14)]
        for (side, label), cell in zip(_SIDES.items(), cells, strict=True):
            words, less, more = columns(cell, REST, ROW, ROW, gap=2)
            draw_label(canvas, _(label), words, FONT, TEXT, align="left")
            for rect, by, symbol, hint in (
                (less, -1, "less", _("Takes one line of cells from this side, or five with Shift.")),
                (more, 1, "add", _("Adds one line of floor to this side, or five with Shift.")),
            ):
                can_change = self._painter.can_paint and self._grown(side, by) != self._painter.tiles.box
                action = partial(self._step, side, by) if can_change else None
                self._gui.button(canvas, rect, "", action, symbol=symbol, hint=hint, name=(side, symbol))
        return y + 2 * (ROW + 3) + 4

    def _grown(self, side: str, by: int) -> Box:
        (down, right), (rows, across) = ARROWS[side], self._painter.tiles.shape
        taller, wider = (
            min(max(now + by * abs(way), SMALLEST_MAP), LARGEST_MAP) for now, way in ((rows, down), (across, right))
        )
        return Box((rows - taller) * (down < 0), (across - wider) * (right < 0), taller, wider)

    def _step(self, side: str, by: int) -> None:
        self._painter.resize(self._grown(side, by * (_LONG_STEP if self._gui.shift else 1)))

    def _grab(self, side: str) -> None:
        self._dragged = side, 0

    def _drag(self, field: ArenaField) -> None:
        if self._dragged:
            (x, y), (from_x, from_y), (down, right) = self._gui.pointer, self._gui.pressed_at, ARROWS[self._dragged[0]]
            cell = field.layout.scale * TILE_SIZE * self._view.zoom
            self._dragged = self._dragged[0], round(((x - from_x) * right + (y - from_y) * down) / cell)

    def _drop(self) -> None:
        dragged, self._dragged = self._dragged, None
        if dragged:
            self._painter.resize(self._grown(*dragged))
