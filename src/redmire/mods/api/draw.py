"""A mod's drawing. Calls are checked and kept, then painted; so they also work, and fail, without a window."""

import math
from functools import lru_cache
from typing import Literal

from redmire.mods.access import ModAccess
from redmire.mods.drawing import FARTHEST, DrawCall
from redmire.mods.fitting import ScreenNumber, fitted_size
from redmire.render.canvas import WHITE

Colour = tuple[float, float, float] | tuple[float, float, float, float]
"""Red, green, blue and perhaps alpha, each from 0 to 1."""

MAX_CALLS = 20_000


class Draw:
    """Draws for one frame, in order, in units of which at least 960 x 720 are on screen; (0, 0) is top left."""

    def __init__(self, access: ModAccess) -> None:
        self._access = access
        self._has_texture = lru_cache(maxsize=1024)(access.library.has_texture)
        self._calls: list[DrawCall] = []

    @property
    def width(self) -> float:
        return self._size()[0]

    @property
    def height(self) -> float:
        return self._size()[1]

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
        left, top, right, bottom = map(float, _finite(*part))
        box, uv, glows = (x, y, width, height), (left, top, right, bottom), bool(additive)
        self._keep(DrawCall("sprite", box, _rgba(colour), str(texture), additive=glows, angle=float(angle), part=uv))

    def rect(self, x: float, y: float, width: float, height: float, colour: Colour = WHITE) -> None:
        """Draw a filled rectangle with its top left corner at (x, y)."""
        x, y, width, height = _finite(x, y, width, height)
        self._keep(DrawCall("rect", (x, y, width, height), _rgba(colour)))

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
        x, y, size = _finite(x, y, size)
        self._keep(DrawCall("text", (x, y, size, 0), _rgba(colour), str(text), align, font))

    def _size(self) -> tuple[float, float]:
        return fitted_size(self._access.viewport) if self._access.is_hosting else self._access.viewport.size

    def _keep(self, call: DrawCall) -> None:
        if len(self._calls) >= MAX_CALLS:
            raise ValueError(f"a frame may have {MAX_CALLS:,} drawing calls")
        self._calls.append(call)


def clear(draw: Draw) -> None:
    draw._calls.clear()


def calls_of(draw: Draw) -> list[DrawCall]:
    return draw._calls


def _finite(*numbers: float) -> list[float]:
    if not all(math.isfinite(number) and abs(number) <= FARTHEST for number in numbers):
        raise ValueError(f"cannot draw with {numbers}: numbers must be finite and at most {FARTHEST:,.0f}")
    return [number if isinstance(number, ScreenNumber) else float(number) for number in numbers]


def _rgba(colour: Colour) -> tuple[float, float, float, float]:
    red, green, blue, alpha = map(float, _finite(*colour, 1) if len(colour) == 3 else _finite(*colour))
    return red, green, blue, alpha
