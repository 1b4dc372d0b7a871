"""How text makes do with its room: it wraps, it shrinks, and only then is it cut.

Sizes and widths are in interface units, and `scale` is the pixels to one.
"""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from redmire.render.fonts import Face
from redmire.render.line_breaks import broken_lines, single_spaced
from redmire.render.text import LARGEST_GLYPH, text_width

SMALLEST_TEXT = 10  # Smaller text is not readable in a window of 720 lines.
SPACING, TIGHT_SPACING = 1.3, 1.1  # These are the usual and the least distance between lines, in sizes.
_SHRUNK = 0.5
_ROUNDING = 0.01  # A cell that was made as wide as its text may come out narrower by a hair.


class TextStyle(NamedTuple):
    size: float
    face: Face
    scale: float

    @property
    def pixels(self) -> float:
        steps = 4 if self.face == "mono" else 1  # Displays are scaled by quarters.
        return min(LARGEST_GLYPH, max(4, round(self.size * self.scale * steps) / steps))

    def measure(self, text: str) -> float:
        return text_width(text, self.face, self.pixels) / self.scale

    def shrinking(self) -> Iterator["TextStyle"]:
        """Yield this style, and then the smaller ones that a text may take in order to fit."""
        size, smallest = self.size, max(self.size * _SHRUNK, SMALLEST_TEXT)
        yield self
        while size > smallest:
            size = max(size - max(0.5, size // 24), smallest)
            yield self._replace(size=size)


def width_of(text: str, size: float, face: Face = "body") -> float:
    """Measure for a layout that is made before anything is drawn. At another scale, the width differs a little."""
    return TextStyle(size, face, 2).measure(text)


@lru_cache(maxsize=2048)
def fitted_line(text: str, style: TextStyle, width: float) -> tuple[str, TextStyle]:
    """A line that does not fit even when it has shrunk keeps its size, and gets an ellipsis."""
    for smaller in style.shrinking():
        if not text or smaller.measure(text) <= width + _ROUNDING:
            return text, smaller
    kept = text[: int(len(text) * max(width, 0) / max(style.measure(text), 1)) + 1]
    while kept and style.measure(kept + "…") > width:
        kept = kept[:-1]
    return kept + "…", style


@lru_cache(maxsize=512)
def fitted_lines(text: str, style: TextStyle, width: float, height: float) -> tuple[tuple[str, ...], TextStyle]:
    """There is always one line. If no size gives the others room, the last takes the rest, and will be cut."""

    def lines_in(style: TextStyle, most: float = math.inf) -> tuple[str, ...]:
        return tuple(line.rstrip(" ") for line in broken_lines(single_spaced(text), style.measure, width, most))

    for smaller in style.shrinking():
        lines = lines_in(smaller)
        if len(lines) == 1 or len(lines) * smaller.size * TIGHT_SPACING <= height + _ROUNDING:
            return lines, smaller
    return lines_in(style, height / (style.size * SPACING)), style
