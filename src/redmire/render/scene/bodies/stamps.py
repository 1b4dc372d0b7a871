"""Small pictures of a creature, made from its sheet: each step of its walk in each direction, with its shadow."""

import math

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from redmire.content.schema import Colour
from redmire.render.scene.quads import SHADOW_OFFSET, Floats
from redmire.render.scene.sheets import BODY_GRID, CELL_RADII, WALK_CELLS
from redmire.sim.specks import DIRECTIONS, RUN, STEPS

FINENESS = 2  # They are turned at this many times their size.
SHADOW_ALPHA, OUTLINE_ALPHA = 0.5, 0.6
BRIGHTNESS = (0.36, 0.42, 0.22, 0.06)


def make_stamps(sheet: Image.Image, radius: float, tint: Colour) -> NDArray[np.uint8]:
    """Return premultiplied square pictures by grey, step and direction, for a creature of `radius` pixels."""
    steps = _steps(sheet, round(radius * CELL_RADII * FINENESS))
    rows, columns = np.nonzero(steps[..., 3].max(axis=0) > 24)
    reach = np.hypot(rows - steps.shape[1] / 2, columns - steps.shape[1] / 2).max(initial=0) / FINENESS
    quarter = _turned(steps, math.ceil(2 * (reach + 1.5) / RUN) * RUN)
    bodies = np.concatenate([np.rot90(quarter, -turns, (2, 3)) for turns in range(4)], axis=1)
    alpha = bodies[..., 3] / 255
    around = np.maximum.reduce([np.roll(alpha, step, axis) for step in (-1, 1) for axis in (2, 3)])
    right, down = (max(round(offset * radius), 1) for offset in SHADOW_OFFSET)
    cast = np.zeros_like(alpha)
    cast[..., down:, right:] = alpha[..., :-down, :-right]
    stamps = np.empty((2, *bodies.shape), np.uint8)
    stamps[0, ..., :3] = np.minimum(bodies[..., :3] * np.array(tint, np.float32), 255)
    stamps[1, ..., :3] = np.minimum(bodies @ np.array(BRIGHTNESS, np.float32), 255)[..., None]
    stamps[..., 3] = 255.5 - 255 * (1 - alpha) * (1 - OUTLINE_ALPHA * around) * (1 - SHADOW_ALPHA * cast)
    return stamps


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
    fine = texels[..., None].view(np.uint8).astype(np.float32)
    parts = [fine[:, :, row::FINENESS, column::FINENESS] for row, column in np.ndindex(FINENESS, FINENESS)]
    return np.asarray(sum(parts) / FINENESS**2)
