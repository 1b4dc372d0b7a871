"""Colours, and the small pieces that menus and the HUD are both drawn from."""

from redmire.render.canvas import WHITE, Align, Canvas, Colour, Rect
from redmire.render.fonts import Face
from redmire.render.scene.bodies import troopers
from redmire.render.text_fit import SMALLEST_TEXT, TIGHT_SPACING, fitted_lines

TEXT: Colour = (0.93, 0.92, 0.88, 1)
DIM: Colour = (0.66, 0.68, 0.71, 1)
FAINT: Colour = (0.44, 0.46, 0.5, 1)
AMBER: Colour = (1.0, 0.7, 0.28, 1)
BLOOD: Colour = (0.86, 0.16, 0.12, 1)
ALARM: Colour = (1.0, 0.42, 0.36, 1)
GREEN: Colour = (0.52, 0.86, 0.4, 1)
BLUE: Colour = (0.4, 0.72, 1.0, 1)
BLACK: Colour = (0, 0, 0, 1)
PLAYER_COLOURS: list[Colour] = [(*colour, 1) for colour in troopers.PLAYER_COLOURS]

_WRAPS_BELOW = 0.75  # A label wraps before it shrinks below this share of its size.


def with_alpha(colour: Colour, alpha: float) -> Colour:
    return colour[0], colour[1], colour[2], colour[3] * alpha


def clamp(value: float) -> float:
    return min(1.0, max(0.0, value))


def ease_out(progress: float) -> float:
    return 1 - (1 - clamp(progress)) ** 3


def draw_panel(canvas: Canvas, rect: Rect, title: str = "", colour: Colour = AMBER) -> None:
    canvas.panel("ui/panel", rect, 32)
    if title:
        canvas.text(title.upper(), rect.center_x, rect.y + 48, 32, colour, "display", "center", fit=rect.width - 70)
        draw_rule(canvas, rect.inset(34, 0), rect.y + 78)


def draw_rule(canvas: Canvas, span: Rect, y: float) -> None:
    canvas.fill(Rect(span.x, y, span.width, 2), with_alpha(BLOOD, 0.7))


def draw_plate(canvas: Canvas, rect: Rect, colour: Colour = WHITE) -> None:
    canvas.panel("ui/plate", rect, 12, colour)


def draw_slot(canvas: Canvas, rect: Rect) -> None:
    canvas.panel("ui/slot", rect, 12)


def draw_bar(canvas: Canvas, rect: Rect, share: float, colour: Colour) -> None:
    """A bar is made of plain rectangles, which share a draw call with the text around them."""
    x, y, width, height = rect
    filled = width * clamp(share)
    canvas.fill(rect.inset(-1, -1), (colour[0] * 0.14, colour[1] * 0.14, colour[2] * 0.14, 0.85))
    canvas.fill(Rect(x, y, filled, height), colour)
    canvas.fill(Rect(x, y + height / 2, filled, height / 2), (0, 0, 0, 0.22))


def draw_figures(canvas: Canvas, rect: Rect, figures: list[tuple[str, str]], size: float = 19) -> None:
    """Fill the rectangle with a striped table of names and values."""
    height = rect.height / len(figures)
    for index, (name, value) in enumerate(figures):
        row = Rect(rect.x, rect.y + index * height, rect.width, height)
        if index % 2 == 0:
            canvas.fill(row, (1, 1, 1, 0.04))
        room = row.width - 40 - min(canvas.measure(value, size, "bold"), row.width / 4)
        taken = canvas.text(name, row.x + 12, row.center_y, size, DIM, fit=room)
        canvas.text(value, row.right - 12, row.center_y, size, TEXT, "bold", "right", fit=row.width - taken - 36)


def draw_label(
    canvas: Canvas, text: str, cell: Rect, size: float, colour: Colour, face: Face = "body", align: Align = "center"
) -> float:
    """Draw it in the middle of a cell's height, and return the width taken.

    It is one line, unless that would have to shrink much and the cell is high enough for more. Rather than be cut,
    it takes the narrowest face.
    """
    x = {"left": cell.x, "center": cell.center_x, "right": cell.right}[align]
    wrapping = canvas.style(max(size * _WRAPS_BELOW, min(size, SMALLEST_TEXT + 2)), face)
    if wrapping.measure(text) > cell.width:
        lines, style = fitted_lines(text, wrapping, cell.width, cell.height)
        if len(lines) > 1 and (widest := max(map(style.measure, lines))) <= cell.width:
            height = len(lines) * style.size * TIGHT_SPACING
            block = Rect(cell.x, cell.center_y - height / 2, cell.width, height)
            canvas.paragraph(text, block, style.size, colour, align, face)
            return widest
        *__, smallest = canvas.style(size, face).shrinking()
        if smallest.measure(text) > cell.width >= smallest._replace(face="body").measure(text):
            face = "body"
    return canvas.text(text, x, cell.center_y, size, colour, face, align, fit=cell.width)


def draw_strip(canvas: Canvas, text: str, y: float, colour: Colour) -> None:
    """Draw one centred line on a plate, over whatever is there."""
    width = min(canvas.measure(text, 19, "bold") + 44, canvas.bounds.width - 24)
    plate = Rect(canvas.bounds.center_x - width / 2, y - 21, width, 42)
    draw_plate(canvas, plate)
    canvas.text(text, plate.center_x, y, 19, colour, "bold", "center", fit=width - 20)
