"""Seeded noise that tiles."""

import numpy as np
from scipy.spatial import cKDTree

from tools.art.images import Field, field


def noise(size: int, feature: float, seed: int, roughness: float = 0.0, stretch: float = 1.0) -> Field:
    """A square tile with mean 0 and deviation 1, whose blobs are about `feature` pixels wide.

    `roughness` (0 to 1) adds ever finer detail, as in clouds; `stretch` draws the blobs out along x.
    """
    white = np.random.default_rng(seed).standard_normal((size, size))
    frequency = np.hypot(np.fft.rfftfreq(size)[None, :] * stretch, np.fft.fftfreq(size)[:, None]) * feature * 2
    spectrum = np.exp(-(frequency**2)) + roughness / (1 + frequency**2) ** 0.85
    spectrum[0, 0] = 0
    tile = np.fft.irfft2(np.fft.rfft2(white) * spectrum, (size, size))
    return field(tile / tile.std())


def cells(size: int, count: int, seed: int, warp: float = 0.0) -> tuple[Field, Field, Field]:
    """A square tile split into `count` cells, for scales, cracks and pebbles; `warp` bends their borders.

    Per pixel: the distance to its cell's centre and to its border (both in cell widths), and the cell's own
    random number from 0 to 1.
    """
    random = np.random.default_rng(seed)
    width = size / count**0.5
    points = np.indices((size, size), float).transpose(1, 2, 0)
    points += warp * np.dstack([noise(size, width / 2, seed + axis, 0.6) for axis in (1, 2)])
    distances, owners = cKDTree(random.uniform(0, size, (count, 2)), boxsize=size).query(points, k=2)
    nearest, second = distances[..., 0] / width, distances[..., 1] / width
    return field(nearest), field(second - nearest), field(random.random(count)[owners[..., 0]])


def sample(tile: Field, x: Field, y: Field) -> Field:
    """The tile's values at pixel positions, wrapping around."""
    return field(tile[y.astype(np.intp) % tile.shape[0], x.astype(np.intp) % tile.shape[1]])
