"""What the timeline, the field and the chapter's page draw alike."""

import zlib

import numpy as np
from numpy.typing import NDArray

from redmire.content.schema import CreatureKind
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.ui.theme import with_alpha

Spot = tuple[float, float]

PRESSURE: Colour = (0.9, 0.25, 0.15, 1)
_BOSS: Colour = (0.85, 0.25, 0.5, 1)
_SPECIES: tuple[Colour, ...] = (
    (0.42, 0.66, 0.3, 1),
    (0.3, 0.58, 0.82, 1),
    (0.78, 0.6, 0.24, 1),
    (0.58, 0.46, 0.84, 1),
    (0.24, 0.68, 0.64, 1),
    (0.8, 0.46, 0.28, 1),
    (0.54, 0.6, 0.68, 1),
)


def colour_of(creature: CreatureKind) -> Colour:
    return _BOSS if creature.boss else _SPECIES[zlib.crc32(creature.id.encode()) % len(_SPECIES)]


def draw_pressure(canvas: Canvas, rect: Rect, values: NDArray[np.float64], peak: float) -> None:
    """The height follows the square root, so that a boss does not flatten all the rest."""
    width = rect.width / len(values)
    xs, heights = rect.x + (np.arange(len(values)) + 0.5) * width, np.sqrt(values / max(peak, 1)) * rect.height
    tops, feet = (np.column_stack([xs, rect.bottom - heights * share]) for share in (1, 0))
    shows = np.maximum(heights[:-1], heights[1:]) > 0.5
    canvas.lines(tops, feet, width, with_alpha(PRESSURE, 0.18))
    canvas.lines(tops[:-1][shows], tops[1:][shows], 1.5, with_alpha(PRESSURE, 0.7))
