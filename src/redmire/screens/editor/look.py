"""The editor's colours and sizes, and the small line pictures on its buttons."""

import functools
import math

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from redmire.render.canvas import Canvas, Colour, Rect
from redmire.ui.theme import AMBER, DIM, FAINT, draw_label

BACKDROP: Colour = (0.045, 0.047, 0.055, 1)
PANE: Colour = (0.088, 0.092, 0.105, 1)
RAISED: Colour = (0.16, 0.167, 0.19, 1)
SUNKEN: Colour = (0.035, 0.037, 0.043, 1)
EDGE: Colour = (0.22, 0.23, 0.26, 1)
CHOSEN: Colour = (0.36, 0.09, 0.07, 1)
HOVER: Colour = (1, 1, 1, 0.07)
ROW, FONT, SMALL_FONT, MARGIN = 26, 14, 12, 8

_Stroke = list[tuple[float, float]]
_OVERSAMPLING = 4


def _arc(x: float, y: float, radius: float, start: int, end: int) -> _Stroke:
    angles = map(math.radians, range(start, end + 1, 15))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def _box(left: float, top: float, right: float, bottom: float) -> _Stroke:
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]


_UNDO: list[_Stroke] = [[(6, 2), (2, 6), (6, 10)], [(2, 6), *_arc(10, 10, 4, -90, 90), (6, 14)]]
# Each symbol is some strokes in a square of 16.
SYMBOLS: dict[str, list[_Stroke]] = {
    "add": [[(8, 3), (8, 13)], [(3, 8), (13, 8)]],
    "remove": [[(4, 4), (12, 12)], [(12, 4), (4, 12)]],
    "up": [[(4, 10), (8, 6), (12, 10)]],
    "down": [[(4, 6), (8, 10), (12, 6)]],
    "left": [[(10, 4), (6, 8), (10, 12)]],
    "right": [[(6, 4), (10, 8), (6, 12)]],
    "check": [[(3, 8), (7, 12), (13, 4)]],
    "undo": _UNDO,
    "redo": [[(16 - x, y) for x, y in stroke] for stroke in _UNDO],
    "reset": [_arc(8, 8.5, 5, -150, 150), [(3, 2), (3.5, 6), (7.5, 5.8)]],
    "play": [[(4, 3), (13, 8), (4, 13), (4, 3)]],
    "pause": [[(5, 3), (5, 13)], [(11, 3), (11, 13)]],
    "copy": [_box(6, 6, 14, 14), [(3, 10), (2, 10), (2, 2), (10, 2), (10, 3)]],
    "rename": [[(2, 14), (3, 10), (11, 2), (14, 5), (6, 13), (2, 14)]],
    "delete": [[(2, 4), (14, 4)], [(4, 4), (5, 14), (11, 14), (12, 4)], [(6, 4), (6, 2), (10, 2), (10, 4)]],
    "help": [[*_arc(8, 5.5, 3.2, -180, 60), (8, 10)], [(8, 13.6), (8, 13.8)]],
    "mistake": [[(8, 1.5), (15, 14), (1, 14), (8, 1.5)], [(8, 6.5), (8, 9)], [(8, 11.6), (8, 11.7)]],
    "search": [_arc(7, 7, 4.5, 0, 360), [(10.5, 10.5), (14, 14)]],
    "publish": [[(8, 10), (8, 2)], [(4, 6), (8, 2), (12, 6)], [(2, 10), (2, 14), (14, 14), (14, 10)]],
    "chart": [[(3, 14), (3, 9)], [(8, 14), (8, 2)], [(13, 14), (13, 6)]],
    "brush": [[(14, 2), (8, 8)], [(7, 7.5), (4, 9), (3.5, 12), (1.5, 14), (6, 13.5), (8.5, 9), (7, 7.5)]],
    "line": [[(2, 14), (14, 2)]],
    "outline": [_box(2, 3, 14, 13)],
    "block": [_box(2 + inset, 3 + inset, 14 - inset, 13 - inset) for inset in range(5)],
    "fill": [[(5, 1), (12, 8), (6.5, 13.5), (1, 8), (6.5, 2.5)], [(1, 8), (12, 8)], [(14, 11.5), (14, 14)]],
    "picker": [[(9, 5), (3, 11), (2, 14), (5, 13), (11, 7)], [(8, 3), (13, 8)], [(11, 5), (14, 2)]],
    "select": [[(x, (y + 8) / 2), (x, y), ((x + 8) / 2, y)] for x in (2, 14) for y in (2, 14)],
    "mirror": [[(8, 1), (8, 15)], [(4.5, 5), (1, 8), (4.5, 11)], [(11.5, 5), (15, 8), (11.5, 11)]],
    "mirror_down": [[(1, 8), (15, 8)], [(5, 4.5), (8, 1), (11, 4.5)], [(5, 11.5), (8, 15), (11, 11.5)]],
    "mirror_both": [[(8, 1), (8, 15)], [(1, 8), (15, 8)], *[_box(x, y, x, y) for x in (3, 13) for y in (3, 13)]],
    "half_turn": [[(13, 2), (8, 2), (8, 14), (3, 14)], [(8, 8), (8, 8)]],
    "quarter_turn": [[*_arc(8, 8, 6, start, start + 45), (8, 8)] for start in (0, 90, 180, 270)],
    "turn": [_arc(8, 8.5, 5, 30, 330), [(13, 2), (12.5, 6), (8.5, 5.8)]],
    "cut": [[(4, 1), (10, 10)], [(12, 1), (6, 10)], _arc(4, 12, 2.3, 0, 360), _arc(12, 12, 2.3, 0, 360)],
    "paste": [[(5, 3), (3, 3), (3, 15), (13, 15), (13, 3), (11, 3)], _box(6, 1.5, 10, 4.5)],
    "less": [[(3, 8), (13, 8)]],
    "dice": [_box(1.5, 1.5, 14.5, 14.5), *[_box(along, along, along, along) for along in (5, 8, 11)]],
    "routes": [[(1, 13), (6, 13), (8, 5), (14, 5)], [(11, 2), (14, 5), (11, 8)]],
    "fit": [*([(x, (y + 8) / 2), (x, y), ((x + 8) / 2, y)] for x in (1, 15) for y in (1, 15)), _box(6, 6, 10, 10)],
    "grid": [_box(2, 2, 14, 14), [(8, 2), (8, 14)], [(2, 8), (14, 8)]],
    "flag": [[(3, 15), (3, 2), (13, 2), (10, 5.5), (13, 9), (3, 9)]],
    "map": [[(2, 4), (6, 2), (10, 4), (14, 2), (14, 12), (10, 14), (6, 12), (2, 14), (2, 4)], [(6, 2), (6, 12)]],
    "book": [_box(3, 2, 13, 14), [(6, 2), (6, 14)]],
    "sound": [[(2, 6), (5, 6), (9, 2), (9, 14), (5, 10), (2, 10), (2, 6)], _arc(9, 8, 5, -45, 45)],
}


def draw_symbol(canvas: Canvas, name: str, x: float, y: float, colour: Colour, size: float = 14) -> None:
    """Draw one of `SYMBOLS`, centred on a point."""
    pixels, scale = max(4, round(size * canvas.scale)), canvas.scale
    left, top = (round(centre * scale - pixels / 2) / scale for centre in (x, y))
    canvas.picture(f"{name}/{pixels}", _symbol(name, pixels), Rect(left, top, pixels / scale, pixels / scale), colour)


def draw_heading(canvas: Canvas, text: str, rect: Rect, colour: Colour = AMBER) -> None:
    draw_label(canvas, text.upper(), rect, 13, colour, "display", "left")


def draw_well(canvas: Canvas, rect: Rect, *, is_hovered: bool, has_focus: bool) -> None:
    """Draw the hollow that a field's value lies in."""
    canvas.fill(rect, AMBER if has_focus else FAINT if is_hovered else EDGE)
    canvas.fill(rect.inset(1, 1), SUNKEN)


def draw_note(canvas: Canvas, text: str, area: Rect) -> None:
    """Say in the middle of an area why it is empty."""
    canvas.paragraph(text, Rect(area.x + 24, area.center_y - 20, area.width - 48, 90), 16, DIM, "center")


@functools.cache
def _symbol(name: str, pixels: int) -> NDArray[np.uint8]:
    unit = pixels * _OVERSAMPLING / 16
    image = Image.new("L", (pixels * _OVERSAMPLING,) * 2)
    pen = ImageDraw.Draw(image)
    for stroke in SYMBOLS[name]:
        points = [(x * unit, y * unit) for x, y in stroke]
        pen.line(points, 255, round(1.8 * unit))
        for point in points:
            pen.circle(point, 0.85 * unit, 255)
    return np.repeat(np.asarray(image.reduce(_OVERSAMPLING))[..., None], 4, axis=2)
