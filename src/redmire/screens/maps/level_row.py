"""One line of a list of levels."""

from redmire.maps.package import PlayableLevel
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.ui.layout import REST, columns
from redmire.ui.theme import DIM, draw_label

ROWS_A_PAGE = 10


def draw_level_row(
    canvas: Canvas, rect: Rect, level: PlayableLevel, number: int, colour: Colour, end_width: float
) -> Rect:
    """Draw the level's name, and a quest's number within its map. Return the cell that is left at the line's end."""
    place, words, end = columns(rect.inset(12, 6), 30, REST, end_width, gap=8)
    draw_label(canvas, str(number) if level.quest else "", place, 16, DIM, "display", "left")
    draw_label(canvas, level.shown_name, words, 18, colour, "bold", "left")
    return end
