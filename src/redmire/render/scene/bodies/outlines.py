"""A boss has a bright outline, drawn over all effects. It is a second sheet, which is made from the boss's own."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from redmire.render.scene.sheets import BODY_GRID

CELL_TEXELS = 160
OUTLINE_PIXELS = 2.2
THICKEST = 6
INK_ALPHA = 0.8


def outline_texels(cell_pixels: float) -> int:
    """Return how thick the outline is in its sheet, for a cell that is drawn this wide."""
    return min(max(round(OUTLINE_PIXELS * CELL_TEXELS / cell_pixels), 1), THICKEST)


def outline_sheet(sheet: Image.Image, thickness: int) -> Image.Image:
    """Return a premultiplied sheet with a white line around each body, and a dark line around that."""
    size = BODY_GRID.columns * CELL_TEXELS, BODY_GRID.rows * CELL_TEXELS
    body = np.asarray(sheet.getchannel("A").resize(size, Image.Resampling.BILINEAR)) > 150
    line = _grown(body, thickness)
    ink = _grown(line, thickness)
    bright = (line & ~body) * np.uint8(255)
    alpha = bright + (ink & ~line) * np.uint8(255 * INK_ALPHA)
    bright_band, alpha_band = (Image.fromarray(each).filter(ImageFilter.BoxBlur(0.5)) for each in (bright, alpha))
    return Image.merge("RGBa", [bright_band] * 3 + [alpha_band])


def _grown(shape: NDArray[np.bool_], steps: int) -> NDArray[np.bool_]:
    """Every other step grows diagonally too, which keeps corners round."""
    for step in range(steps):
        across = shape | np.roll(shape, 1, 1) | np.roll(shape, -1, 1)
        source = across if step % 2 else shape
        shape = across | np.roll(source, 1, 0) | np.roll(source, -1, 0)
    return shape
