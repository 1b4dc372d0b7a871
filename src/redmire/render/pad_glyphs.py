"""Pictures of gamepads' buttons. Each has a character of Unicode's private area, so that it can stand in any text."""

import math
from functools import cache
from typing import Literal

from PIL import Image, ImageDraw

from redmire.render.fonts import font_for

Shape = Literal["disc", "bumper", "trigger", "stick", "pill", "dpad"]

_MARKS: dict[Shape, str] = {
    "disc": "A B X Y cross circle square triangle plus minus menu view",
    "bumper": "LB RB L1 R1 L R",
    "trigger": "LT RT L2 R2 ZL ZR",
    "stick": "LS RS L3 R3 L R",
    "pill": "menu share",
    "dpad": "up down left right",
}
_FIRST_CHARACTER = 0xF8A0
_PICTURES = [(shape, mark) for shape, marks in _MARKS.items() for mark in marks.split()]
GLYPHS = {chr(code): picture for code, picture in enumerate(_PICTURES, _FIRST_CHARACTER)}

_HEIGHT, _BEARING = 1.2, 0.08  # in ems
_WIDTHS: dict[Shape, float] = {"disc": 1, "bumper": 1.4, "trigger": 1.25, "stick": 1.1, "pill": 1.3, "dpad": 1}
_SIDE = 160  # They are drawn this high, and then reduced.
_STROKE = 17
_DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
# These are lines through points, in shares of the height from the middle.
_STROKES: dict[str, list[list[tuple[float, float]]]] = {
    "cross": [[(-0.22, -0.22), (0.22, 0.22)], [(0.22, -0.22), (-0.22, 0.22)]],
    "square": [[(-0.21, -0.21), (0.21, -0.21), (0.21, 0.21), (-0.21, 0.21), (-0.21, -0.21), (0, -0.21)]],
    "triangle": [[(0, -0.28), (0.25, 0.17), (-0.25, 0.17), (0, -0.28), (0.25, 0.17)]],
    "circle": [[(0.26 * math.cos(step * math.tau / 24), 0.26 * math.sin(step * math.tau / 24)) for step in range(26)]],
    "plus": [[(-0.27, 0), (0.27, 0)], [(0, -0.27), (0, 0.27)]],
    "minus": [[(-0.27, 0), (0.27, 0)]],
    "menu": [[(-0.25, y), (0.25, y)] for y in (-0.2, 0, 0.2)],
    "share": [[(-0.32, -0.14), (-0.18, 0.2)], [(0, -0.22), (0, 0.2)], [(0.32, -0.14), (0.18, 0.2)]],
    "view": [
        [(-0.25, 0.08), (-0.25, -0.21), (0.1, -0.21)],
        [(-0.07, -0.03), (0.25, -0.03), (0.25, 0.22), (-0.07, 0.22), (-0.07, -0.03), (0.1, -0.03)],
    ],
}


def glyph(shape: Shape, mark: str) -> str:
    return chr(_FIRST_CHARACTER + _PICTURES.index((shape, mark)))


def glyph_advance(character: str, pixels: float) -> float:
    return pixels * (_HEIGHT * _WIDTHS[GLYPHS[character][0]] + 2 * _BEARING)


def glyph_image(character: str, pixels: float) -> tuple[Image.Image, tuple[int, int]]:
    """Return its coverage at this size of text, and its corner from a pen on the line's middle."""
    shape, mark = GLYPHS[character]
    size = round(pixels * _HEIGHT * _WIDTHS[shape]), round(pixels * _HEIGHT)
    return _drawn(shape, mark).resize(size, Image.Resampling.BOX), (round(pixels * _BEARING), -(size[1] // 2))


@cache
def _drawn(shape: Shape, mark: str) -> Image.Image:
    """The button is solid, and its mark is cut out of it."""
    image = Image.new("L", (round(_SIDE * _WIDTHS[shape]), _SIDE))
    draw, right, bottom = ImageDraw.Draw(image), image.width - 1, _SIDE - 1
    x, y = image.width / 2, _SIDE / 2
    match shape:
        case "disc":
            draw.ellipse((0, 0, right, bottom), 255)
        case "bumper" | "pill":
            draw.rounded_rectangle((0, 12, right, bottom - 12), 30 if shape == "bumper" else 64, 255)
        case "trigger":
            draw.rounded_rectangle((0, 0, right, bottom), 64, 255, corners=(True, True, False, False))
            y += 8
        case "stick":
            draw.ellipse((0, 0, right, bottom - 24), 255)
            draw.rectangle((x - 26, y, x + 26, bottom), 255)
            draw.rectangle((x - 58, bottom - 12, x + 58, bottom), 255)
            y -= 12
        case "dpad":
            for dx, dy in [(0, 0), *_DIRECTIONS.values()]:
                arm = x + dx * 54 - 27, y + dy * 54 - 27, x + dx * 54 + 27, y + dy * 54 + 27
                draw.rectangle(arm, 255 if (dx, dy) == _DIRECTIONS[mark] else 90)
            return image
    for line in _STROKES.get(mark, ()):
        draw.line([(x + dx * _SIDE, y + dy * _SIDE) for dx, dy in line], 0, _STROKE, "curve")
    if mark not in _STROKES:
        font = font_for("A", "bold", 104 if shape == "stick" and len(mark) > 1 else 124)
        draw.text((x, y - font.getbbox("H", anchor="ls")[1] / 2), mark, 0, font, anchor="ms", stroke_width=2)
    return image
