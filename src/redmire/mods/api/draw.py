"""A mod's drawing. Calls are checked and kept, then painted; so they also work, and fail, without a window."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import Literal

from redmire.game.viewport import Viewport
from redmire.render.canvas import WHITE, Canvas, Rect

Colour = tuple[float, float, float] | tuple[float, float, float, float]
"""Red, green, blue and perhaps alpha, each from 0 to 1."""

MAX_CALLS = 20_000
_FARTHEST = 1e6


class Draw:
    """Draws for one frame, in order, in units of which at least 960 x 720 are on screen; (0, 0) is top left."""

    def __init__(self, viewport: Viewport, has_texture: Callable[[str], bool]) -> None:
        self._viewport = viewport
        self._has_texture = lru_cache(maxsize=1024)(has_texture)
        self._calls: list[Callable[[Canvas], object]] = []

    @property
    def width(self) -> float:
        return self._viewport.size[0]

    @property
    def height(self) -> float:
        return self._viewport.size[1]

    def sprite(
        self,
        texture: str,
        x: float,
        y: float,
        width: float,
        height: float | None = None,
        *,
        angle: float = 0,
        colour: Colour = WHITE,
        part: tuple[float, float, float, float] = (0, 0, 1, 1),
        additive: bool = False,
    ) -> None:
        """Draw an image centred on (x, y), turned clockwise by `angle` radians.

        `part` is its left, top, right and bottom, from 0 to 1.
        """
        if not self._has_texture(texture):
            raise ValueError(f"there is no texture '{texture}'")
        x, y, width, height, angle = _finite(x, y, width, width if height is None else height, angle)
        left, top, right, bottom = _finite(*part)
        name, rect, tint = str(texture), Rect(x - width / 2, y - height / 2, width, height), _rgba(colour)
        uv, glows = (left, top, right, bottom), bool(additive)
        self._keep(lambda canvas: canvas.image(name, rect, tint, angle=angle, uv=uv, additive=glows))

    def rect(self, x: float, y: float, width: float, height: float, colour: Colour = WHITE) -> None:
        """Draw a filled rectangle with its top left corner at (x, y)."""
        rect, tint = Rect(*_finite(x, y, width, height)), _rgba(colour)
        self._keep(lambda canvas: canvas.fill(rect, tint))

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float = 20,
        *,
        colour: Colour = WHITE,
        align: Literal["left", "center", "right"] = "left",
        font: Literal["body", "display", "mono"] = "body",
    ) -> None:
        """Draw one line whose middle is at height y."""
        if align not in ("left", "center", "right") or font not in ("body", "display", "mono"):
            raise ValueError(f"align is left, center or right and font is body, display or mono; got {align}, {font}")
        line, (x, y, size), tint = str(text), _finite(x, y, size), _rgba(colour)
        self._keep(lambda canvas: canvas.text(line, x, y, size, tint, font, align))

    def _keep(self, call: Callable[[Canvas], object]) -> None:
        if len(self._calls) >= MAX_CALLS:
            raise ValueError(f"a frame may have {MAX_CALLS:,} drawing calls")
        self._calls.append(call)


def clear(draw: Draw) -> None:
    draw._calls.clear()


def paint(draw: Draw, canvas: Canvas) -> None:
    for call in draw._calls:
        call(canvas)


def _finite(*numbers: float) -> list[float]:
    if not all(math.isfinite(number) and abs(number) <= _FARTHEST for number in numbers):
        raise ValueError(f"cannot draw with {numbers}: numbers must be finite and at most {_FARTHEST:,.0f}")
    return [float(number) for number in numbers]


def _rgba(colour: Colour) -> tuple[float, float, float, float]:
    red, green, blue, alpha = _finite(*colour, 1) if len(colour) == 3 else _finite(*colour)
    return red, green, blue, alpha
