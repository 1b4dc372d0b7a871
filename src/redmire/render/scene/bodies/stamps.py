"""Small pictures of a creature, made from its sheet: each step of its walk in each direction, with its shadow."""

import math
from functools import reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from redmire.content.schema import Colour
from redmire.render.scene.quads import SHADOW_OFFSET, Floats
from redmire.render.scene.sheets import BODY_GRID, CELL_RADII, WALK_CELLS
from redmire.sim.specks import DIRECTIONS, RUN, STEPS

FINENESS = 2  # They are turned at this many times their size.
SHADOW_ALPHA, OUTLINE_ALPHA = 0.5, 0.6
FAINTEST = 16  # A pixel with no more alpha than this counts as empty.
BRIGHTNESS = (0.36, 0.42, 0.22, 0.06)


class Stamps(NamedTuple):
    pictures: NDArray[np.uint32]  # These are square and premultiplied, by grey, step and direction.
    boxes: NDArray[np.int64]  # Each step and direction shows within its left, top, right and bottom.


def make_stamps(sheet: Image.Image, radius: float, tint: Colour) -> Stamps:
    """Make those of a creature whose radius is so many pixels."""
    steps = _steps(sheet, max(round(radius * CELL_RADII * FINENESS), 1))
    rows, columns = np.nonzero(steps[..., 3].max(axis=0) > FAINTEST)
    reach = np.hypot(rows - steps.shape[1] / 2, columns - steps.shape[1] / 2).max(initial=0) / FINENESS
    turned = _turned(steps, math.ceil(2 * (reach + 1.5) / RUN) * RUN)
    quarter = np.empty((2, *turned.shape), np.uint8)
    quarter[0] = np.minimum(turned * np.array([*tint, 1], np.float32), 255)
    quarter[1] = np.minimum(turned @ np.array(BRIGHTNESS, np.float32), 255)[..., None]
    pictures = np.concatenate([np.rot90(quarter.view(np.uint32)[..., 0], -turns, (3, 4)) for turns in range(4)], axis=2)
    alpha = _with_shadow((pictures[0] >> 24).astype(np.float32) / 255, radius)
    pictures = pictures & 0xFFFFFF | alpha << 24
    across, down = ((alpha > FAINTEST).any(axis=axis).reshape(STEPS * DIRECTIONS, -1) for axis in (2, 3))
    ends = [alpha.shape[-1] - seen[:, ::-1].argmax(axis=1) for seen in (across, down)]
    return Stamps(np.ascontiguousarray(pictures), np.column_stack([across.argmax(axis=1), down.argmax(axis=1), *ends]))


def _with_shadow(alpha: Floats, radius: float) -> NDArray[np.uint32]:
    """Add a dark rim and a cast shadow to alpha from 0 to 1, and return it from 0 to 255."""
    around = reduce(np.maximum, (np.roll(alpha, step, axis) for step in (-1, 1) for axis in (2, 3)))
    clear = (1 - alpha) * (1 - OUTLINE_ALPHA * around)
    right, down = (max(round(offset * radius), 1) for offset in SHADOW_OFFSET)
    clear[..., down:, right:] *= 1 - SHADOW_ALPHA * alpha[..., :-down, :-right]
    return np.asarray(255.5 - 255 * clear, np.uint32)


def _steps(sheet: Image.Image, side: int) -> NDArray[np.uint8]:
    width, height = sheet.width / BODY_GRID.columns, sheet.height / BODY_GRID.rows
    places = [divmod(cell, BODY_GRID.columns) for cell in range(0, WALK_CELLS, WALK_CELLS // STEPS)]
    boxes = [(column * width, row * height, (column + 1) * width, (row + 1) * height) for row, column in places]
    return np.array([sheet.resize((side, side), Image.Resampling.BICUBIC, box) for box in boxes])


def _turned(steps: NDArray[np.uint8], side: int) -> Floats:
    """Return the directions of the first quarter of a turn."""
    angles = np.arange(DIRECTIONS // 4)[:, None, None] * math.tau / DIRECTIONS
    offsets = np.arange(side * FINENESS) + 0.5 - side * FINENESS / 2
    x, y, ringed = offsets, offsets[:, None], np.pad(steps, ((0, 0), (1, 1), (1, 1), (0, 0)))
    columns, rows = (
        np.clip(along + ringed.shape[1] / 2, 0, ringed.shape[1] - 1).astype(np.intp)
        for along in (x * np.cos(angles) + y * np.sin(angles), y * np.cos(angles) - x * np.sin(angles))
    )
    texels = ringed.view(np.uint32).reshape(STEPS, -1).take(rows * ringed.shape[1] + columns, axis=1)
    parts = [texels[:, :, row::FINENESS, column::FINENESS].copy() for row, column in np.ndindex(FINENESS, FINENESS)]
    total = np.sum([part[..., None].view(np.uint8) for part in parts], axis=0, dtype=np.float32)
    return np.asarray(total / FINENESS**2)
