"""A centred sentence on a plate, which wraps between the plates at the sides and keeps clear of all others."""

from redmire.render.canvas import Canvas, Colour, Rect
from redmire.render.line_breaks import broken_lines
from redmire.ui.layout import stack
from redmire.ui.space import Space
from redmire.ui.theme import BLACK, draw_label, draw_plate

_SIZE, _LINE, _ACROSS, _DOWN = 19, 24, 22, 9
FIRST_LINE = _DOWN + _LINE / 2  # from the plate's top to the middle of its text
_NARROWEST, _USUAL_LINES, _MOST_LINES = 300, 3, 6
_BAND_SIZE, _BAND_LINE = 17, 21


def place_strip(canvas: Canvas, space: Space, text: str, y: float, *, rises: bool = False) -> Rect:
    """Take a place whose first line is at `y`, or else further down. One that `rises` goes up from its last line."""
    tallest = _USUAL_LINES * _LINE + 2 * _DOWN
    top = y + FIRST_LINE - tallest if rises else max(y - FIRST_LINE, space.ceiling)
    lines = _wrapped(canvas, text, max(space.middle_width(top, tallest), _NARROWEST) - 2 * _ACROSS)
    width = min(max(canvas.measure(line, _SIZE, "bold") for line in lines) + 2 * _ACROSS, space.area.width - 24)
    height = len(lines) * _LINE + 2 * _DOWN
    plate = Rect(space.area.center_x - width / 2, y + FIRST_LINE - height if rises else top, width, height)
    return space.take(space.above(plate) if rises else space.below(plate))


def fill_strip(canvas: Canvas, text: str, plate: Rect, colour: Colour) -> None:
    lines = _wrapped(canvas, text, plate.width - 2 * _ACROSS + 1, round((plate.height - 2 * _DOWN) / _LINE))
    draw_plate(canvas, plate)
    for line, cell in zip(lines, stack(plate.inset(10, _DOWN), len(lines), gap=0), strict=True):
        draw_label(canvas, line, cell, _SIZE, colour, "bold")


def show_strip(canvas: Canvas, space: Space, text: str, y: float, colour: Colour, *, rises: bool = False) -> None:
    if text:
        fill_strip(canvas, text, place_strip(canvas, space, text, y, rises=rises), colour)


def draw_top_band(canvas: Canvas, text: str, colour: Colour) -> None:
    """Draw a sentence along the window's top edge, which is the only room that every menu leaves."""
    window = canvas.bounds
    lines = _wrapped(canvas, text, window.width, _USUAL_LINES)
    width = min(max(canvas.measure(line, _BAND_SIZE, "bold") for line in lines) + 2 * _ACROSS, window.width)
    band = Rect(window.center_x - width / 2, window.y, width, len(lines) * _BAND_LINE)
    canvas.fill(band._replace(height=band.height + 1).inset(-4, 0), colour)
    canvas.fill(band, BLACK)
    for line, cell in zip(lines, stack(band.inset(10, 0), len(lines), gap=0), strict=True):
        draw_label(canvas, line, cell, _BAND_SIZE, colour, "bold")


def _wrapped(canvas: Canvas, text: str, width: float, most_lines: int = _MOST_LINES) -> list[str]:
    if canvas.measure(text, _SIZE, "bold") <= width:
        return [text]
    lines = broken_lines(text, lambda line: canvas.measure(line, _SIZE, "bold"), width, most_lines)
    return [line.rstrip(" ") for line in lines]
