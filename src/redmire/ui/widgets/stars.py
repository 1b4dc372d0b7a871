"""The stars of a siege."""

from collections.abc import Sequence

from redmire.render.canvas import WHITE, Canvas, Colour, Rect
from redmire.ui.layout import REST, rows, spread
from redmire.ui.signs import GOLD
from redmire.ui.theme import AMBER, DIM, with_alpha

_UNEARNED: Colour = (0.3, 0.34, 0.55, 0.9)


def draw_star(canvas: Canvas, x: float, y: float, size: float, *, is_earned: bool) -> None:
    if is_earned:
        canvas.icon("ui/glow", x, y, 2 * size, with_alpha(AMBER, 0.45))
    canvas.icon("ui/star", x, y, size, WHITE if is_earned else _UNEARNED)


def draw_stars(canvas: Canvas, area: Rect, earned: Sequence[bool], texts: Sequence[str]) -> None:
    """Draw them side by side, each above what earns it."""
    for is_earned, text, cell in zip(earned, texts, spread(area, len(earned), gap=2), strict=True):
        picture, words = rows(cell, REST, 32, gap=0)
        draw_star(canvas, picture.center_x, picture.center_y, picture.height, is_earned=is_earned)
        canvas.paragraph(text, words._replace(height=36), 12, GOLD if is_earned else DIM, "center")
