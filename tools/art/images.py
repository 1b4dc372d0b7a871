"""Pictures as arrays: (height, width, 4) floats from 0 to 1, with straight alpha."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image
from scipy import ndimage
from scipy.cluster.vq import vq

Field = NDArray[np.float32]
FAINTEST_ALPHA = 3
PALETTE_SAMPLES = 40_000
PALETTE_ROUNDS = 8


def field(values: ArrayLike) -> Field:
    return np.asarray(values, np.float32)


def rgb(code: str) -> Field:
    """The colour written as `#rrggbb`."""
    return field(list(bytes.fromhex(code.removeprefix("#")))) / np.float32(255)


def smoothstep(low: float, high: float, values: ArrayLike) -> Field:
    """0 at `low`, 1 at `high` and an S-curve between; `low` may be the larger."""
    ramp = np.clip((field(values) - low) / (high - low), 0, 1)
    return field(ramp * ramp * (3 - 2 * ramp))


def mix(first: ArrayLike, second: ArrayLike, amount: ArrayLike) -> Field:
    """Blend two colours, or pictures, by one amount per pixel."""
    return field(first) + (field(second) - field(first)) * field(amount)[..., None]


def blur(values: Field, pixels: float, mode: str = "constant") -> Field:
    """Gaussian blur across the picture, not across its channels. Tiles take `mode="wrap"`."""
    return field(ndimage.gaussian_filter(values, pixels, mode=mode, axes=(0, 1), truncate=3))


def with_alpha(colour: ArrayLike, alpha: Field) -> Field:
    """A picture from a colour (one, or one per pixel) and a coverage."""
    return field(np.clip(np.dstack([np.broadcast_to(field(colour), (*alpha.shape, 3)), alpha]), 0, 1))


def over(top: Field, bottom: Field) -> Field:
    """One picture laid on another."""
    through = bottom[..., 3] * (1 - top[..., 3])
    alpha = top[..., 3] + through
    colour = top[..., :3] * top[..., 3:] + bottom[..., :3] * through[..., None]
    return with_alpha(colour / np.maximum(alpha, 1e-6)[..., None], alpha)


def shrink(picture: Field, factor: int) -> Field:
    """Scale down by a whole factor, weighting colours by their alpha."""
    weighted = np.dstack([picture[..., :3] * picture[..., 3:], picture[..., 3]])
    total = field(sum(weighted[row::factor, column::factor] for row in range(factor) for column in range(factor)))
    return with_alpha(total[..., :3] / np.maximum(total[..., 3:], 1e-6), field(total[..., 3] / factor**2))


def with_shadow(picture: Field, softness: float, strength: float, offset: tuple[int, int] = (0, 0)) -> Field:
    """The picture on its own dark halo: an outline when tight, a drop shadow when soft and offset (x, y)."""
    halo = np.roll(blur(picture[..., 3], softness), offset, axis=(1, 0))
    return over(picture, with_alpha((0, 0, 0), halo * strength))


def sheet(cells: Sequence[Field], columns: int) -> Field:
    """Equal cells laid out in rows."""
    return np.vstack([np.hstack(cells[start : start + columns]) for start in range(0, len(cells), columns)])


def save_png(picture: Field, path: Path, colours: int | None = None) -> None:
    """Write an RGB or RGBA picture. A palette of `colours` (at most 256) makes the file about a third the size."""
    pixels = np.round(np.clip(picture, 0, 1) * 255).astype(np.uint8)
    if pixels.shape[2] == 4:
        pixels[pixels[..., 3] < FAINTEST_ALPHA] = 0
    path.parent.mkdir(parents=True, exist_ok=True)
    (Image.fromarray(pixels) if colours is None else _with_palette(pixels, colours)).save(path)


def _with_palette(pixels: NDArray[np.uint8], colours: int) -> Image.Image:
    """Choose the palette by k-means, which keeps soft edges far better than Pillow's octree does."""
    rgba = np.asarray(Image.fromarray(pixels).convert("RGBA"), np.float32).reshape(-1, 4)
    visible = rgba[:, 3] > 0
    weighted = np.hstack([rgba[visible, :3] * rgba[visible, 3:] / 255, rgba[visible, 3:]])
    # Counting each distinct colour once leaves room in the palette for small bright details.
    distinct = np.unique(weighted[:: len(weighted) // PALETTE_SAMPLES + 1].round(), axis=0)
    centres = distinct[np.random.default_rng(0).permutation(len(distinct))[: colours - 1]]
    for _ in range(PALETTE_ROUNDS):
        nearest = vq(distinct, centres)[0]
        centres = field([distinct[nearest == index].mean(axis=0) for index in np.unique(nearest)])
    centres = centres[np.argsort(centres.sum(axis=1), kind="stable")]
    indices = np.zeros(len(rgba), np.uint8)
    indices[visible] = vq(weighted, centres)[0] + 1
    palette = np.hstack([centres[:, :3] * 255 / centres[:, 3:], centres[:, 3:]]).round().clip(0, 255)
    image = Image.fromarray(indices.reshape(pixels.shape[:2]))
    image.putpalette(bytes(4) + palette.astype(np.uint8).tobytes(), "RGBA")
    return image
