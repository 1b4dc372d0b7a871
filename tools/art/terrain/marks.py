"""Flat shapes that the game tints: a block's shadow, the route arrow and the building cursor."""

import numpy as np

from tools.art.images import Field, field, shrink, smoothstep, with_alpha
from tools.art.terrain.cell import HALF_TILE, SUPERSAMPLE, coordinates


def _flat(grey: float, alpha: Field) -> Field:
    return shrink(with_alpha((grey, grey, grey), alpha), SUPERSAMPLE)


def shadow() -> Field:
    past = [np.maximum(np.abs(axis) - HALF_TILE, 0) for axis in coordinates()]
    return _flat(0, smoothstep(14, 0, np.hypot(past[0], past[1])))


def chevron() -> Field:
    x, y = coordinates()
    return _flat(1, field((np.abs(x + 0.85 * np.abs(y) - 11) < 9) & (np.abs(y) < 26)))


def cursor() -> Field:
    x, y = (np.abs(axis) for axis in coordinates())
    depth = HALF_TILE - np.maximum(x, y)
    brackets = (depth < 5) & (np.minimum(x, y) > 17)
    return _flat(1, field((depth > 0) * np.maximum(brackets, 0.7 * (depth < 2))))
