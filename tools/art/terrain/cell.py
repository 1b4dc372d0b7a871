"""The geometry that all cells of the blocks sheet share."""

import numpy as np

from tools.art.images import Field, field
from tools.art.sculpt import Sculpture

CELL_PIXELS = 96
TILE_PIXELS = 64
HALF_TILE = TILE_PIXELS // 2
OVERLAP = 2  # A joined side reaches this far past the tile, so that filtering opens no seam.
RUN_PIXELS = 66  # Pieces that join end to end are this wide.
SUPERSAMPLE = 3


def coordinates() -> tuple[Field, Field]:
    """The x and y of each supersample, in pixels from the cell's centre."""
    steps = field((np.arange(CELL_PIXELS * SUPERSAMPLE) + 0.5) / SUPERSAMPLE - CELL_PIXELS / 2)
    x, y = np.meshgrid(steps, steps)
    return x, y


def tile_model(grime: float = 0.14) -> Sculpture:
    """An empty cell whose tile reaches 1 from the centre."""
    return Sculpture(CELL_PIXELS, CELL_PIXELS, CELL_PIXELS / HALF_TILE, SUPERSAMPLE, grime)
