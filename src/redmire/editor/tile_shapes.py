"""The cells that each painting tool covers. A shape may reach past the map, and that part is left out."""

from enum import Enum, auto

import numpy as np
from numpy.typing import NDArray

from redmire.editor.tile_map import Box, Cell, Cells, TileMap
from redmire.sim.landscape import connected


class Symmetry(Enum):
    NONE = auto()
    LEFT_RIGHT = auto()
    TOP_BOTTOM = auto()
    BOTH = auto()
    HALF_TURN = auto()
    QUARTER_TURN = auto()


def line(shape: Cell, first: Cell, last: Cell, size: int = 1) -> Cells:
    """Return what a round brush covers on its way between two cells.

    The way goes from side to side and never through a corner, so a thin wall has no gap and a thin path can be walked.
    """
    cells, (down, right) = np.zeros(shape, bool), (last[0] - first[0], last[1] - first[1])
    steps = np.arange(abs(down) + abs(right) + 1)
    downs = (2 * steps * abs(down) + steps[-1]) // max(2 * steps[-1], 1)
    way = np.column_stack([np.sign(down) * downs, np.sign(right) * (steps - downs)]) + first
    covered = (way[:, None] + brush_tip(size)).reshape(-1, 2)
    cells[tuple(covered[((covered >= 0) & (covered < shape)).all(axis=1)].T)] = True
    return cells


def brush_tip(size: int) -> NDArray[np.intp]:
    """Return the rows and columns of a brush's cells, counted from the cell under the pointer."""
    across = (2 * np.arange(size) + 1 - size) ** 2
    return np.argwhere(across[:, None] + across <= size * size) - (size - 1) // 2


def rectangle(shape: Cell, box: Box, thickness: int | None = None) -> Cells:
    """Without a thickness it is filled."""
    cells = np.zeros(shape, bool)
    cells[box.slices] = True
    if thickness and min(box.rows, box.columns) > 2 * thickness:
        inside = Box(box.top + thickness, box.left + thickness, box.rows - 2 * thickness, box.columns - 2 * thickness)
        cells[inside.slices] = False
    return cells


def flood(tiles: TileMap, cell: Cell) -> Cells:
    """Return the cells of one kind that hang together with this one."""
    if not tiles.box.contains(cell):
        return np.zeros(tiles.shape, bool)
    return connected(tiles.kinds == tiles.kinds[cell], cell)


def symmetric(cells: Cells, symmetry: Symmetry) -> Cells:
    """Add the cells' images about the middle of the map."""
    if symmetry in (Symmetry.LEFT_RIGHT, Symmetry.BOTH):
        cells = cells | cells[:, ::-1]
    if symmetry in (Symmetry.TOP_BOTTOM, Symmetry.BOTH):
        cells = cells | cells[::-1]
    if symmetry is Symmetry.QUARTER_TURN:
        cells, square = cells.copy(), turning_square((cells.shape[0], cells.shape[1])).slices
        cells[square] |= np.rot90(cells[square]) | np.rot90(cells[square], -1)
    if symmetry in (Symmetry.HALF_TURN, Symmetry.QUARTER_TURN):
        cells = cells | cells[::-1, ::-1]
    return cells


def turning_square(shape: Cell) -> Box:
    """Only the square in the middle of an oblong map can turn onto itself."""
    side = min(shape)
    return Box((shape[0] - side) // 2, (shape[1] - side) // 2, side, side)


def straightened(first: Cell, last: Cell) -> Cell:
    """Return the cell near `last` that lies straight across, down or diagonally from `first`."""
    down, right = abs(last[0] - first[0]), abs(last[1] - first[1])
    if 2 * down < right:
        return first[0], last[1]
    return (last[0], first[1]) if 2 * right < down else squared(first, last)


def squared(first: Cell, last: Cell) -> Cell:
    """Return the far corner of the square that begins at `first` and holds `last`."""
    down, right = last[0] - first[0], last[1] - first[1]
    side = max(abs(down), abs(right))
    return first[0] + (side if down >= 0 else -side), first[1] + (side if right >= 0 else -side)
