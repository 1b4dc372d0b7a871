"""Lines of text in columns, for the lists of scores and replays."""

from collections.abc import Sequence
from typing import NamedTuple

from redmire.render.canvas import Align, Canvas, Colour, Rect
from redmire.ui.layout import columns
from redmire.ui.theme import draw_label

_SMALLEST_TEXT = 13
_PADDING = 14


class Column(NamedTuple):
    width: float | None
    align: Align = "left"


def draw_cells(
    canvas: Canvas, row: Rect, layout: Sequence[Column], texts: Sequence[str], size: float, colour: Colour
) -> None:
    """A text that is too long shrinks before it is cut."""
    cells = columns(row.inset(_PADDING, 0), *(column.width for column in layout), gap=_PADDING)
    for cell, column, text in zip(cells, layout, texts, strict=True):
        fitting = size * cell.width / max(cell.width, canvas.measure(text, size, "bold") * 1.05)
        draw_label(canvas, text, cell, max(_SMALLEST_TEXT, fitting), colour, "bold", column.align)
