"""The grids of the sprite sheets. A sheet may have any size in pixels: only its grid is fixed."""

from enum import IntEnum
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from redmire.resources import grids
from redmire.sim.tiles import Tile


class Grid(NamedTuple):
    """Equal cells, numbered row by row."""

    columns: int
    rows: int

    def uv(self, cells: ArrayLike) -> NDArray[np.float32]:
        """Return left, top, right and bottom of each cell, as shares of the sheet."""
        return np.asarray(_all_uv(self)[np.asarray(cells)])


@cache
def _all_uv(grid: Grid) -> NDArray[np.float32]:
    row, column = np.divmod(np.arange(grid.columns * grid.rows), grid.columns)
    return np.asarray(np.stack([column, row, column + 1, row + 1], axis=-1) / (*grid, *grid), np.float32)


# The sheet of a creature, or of a trooper's legs, has the walk cycle and then the death, whose last cell is the corpse.
BODY_GRID = Grid(*grids.BODY)
WALK_CELLS, DEATH_CELLS = grids.WALK_CELLS, grids.DEATH_CELLS
CELL_RADII = 4.5  # This is a cell's width, in radii of the body.

# The torso's sheet has a row of poses, a row of their plates (in the player's colour) and a row of guns.
TORSO_GRID = Grid(*grids.TORSO)

# A ground's props have a row each of litter, plants, rocks and landmarks.
PROP_GRID = Grid(*grids.PROPS)
GROUND_LAYERS = ("base", "patch", "accent")

BULLET = "fx/bullet"  # It is drawn at the head of a tracer. The built-in one is clear.
EFFECTS = "fx/effects"
EFFECT_GRID = Grid(*grids.EFFECTS)


class FxCell(IntEnum):
    """The first cell of each picture in `EFFECTS`; the cells up to the next one are variations of it."""

    GLOW = 0
    STREAK = 1
    BEAM = 2
    STAR = 3
    RING = 4
    WAVE = 5
    BUBBLE = 6
    ORB = 7
    FLASH = 8
    BOLT = 10
    SMOKE = 13
    FIRE = 16
    SNOWFLAKE = 20
    ICE = 21
    PAD = 22
    MARKER = 23
    CASING = 24
    NAIL = 25
    ROCKET = 26
    SAW = 27
    DROP = 28
    GIB = 29
    SPLAT = 33
    SPRAY = 38
    POOL = 42
    SCORCH = 45
    SHARD = 47


VARIATIONS = dict(zip(FxCell, np.diff([*FxCell, EFFECT_GRID.columns * EFFECT_GRID.rows]).tolist(), strict=True))

SIGNS = "fx/signs"
SIGN_GRID = Grid(*grids.SIGNS)


class SignCell(IntEnum):
    """The pictures in `SIGNS`."""

    HOSTILE_SHOT = 0
    TROOPER_RING = 1
    ELITE_RING = 2
    EYES = 3
    CHEVRONS = 4
    SHIELD = 5
    BURST = 6
    PULSE = 7
    CROWN = 8
    DIAMOND = 9
    MOUND = 10
    CRACKS = 11
    ARROW = 12
    GRENADE = 13
    BOOMERANG = 14
    SWIRL = 15


# An ally's sheet has its base, then its head.
ALLY_GRID = Grid(*grids.ALLY)
ALLY_CELL_RADII = 4.0

MATERIALS = {Tile.WATER: "terrain/water", Tile.ICE: "terrain/ice", Tile.LAVA: "terrain/lava"}
BLOCKS = "terrain/blocks"
BLOCK_GRID = Grid(*grids.BLOCKS)
BLOCK_CELL = 48.0  # A cell is this many world units wide, and centred on a tile.


class BlockCell(IntEnum):
    """The first cell of each picture in `BLOCKS`. A top adds 1, 2, 4 and 8 if joined north, east, south, west."""

    WALL_TOP = 0
    RUIN_TOP = 16
    WALL_FACE = 32
    RUIN_FACE = 34
    BOULDER = 36
    BARRICADE = 40
    RAMPART = 43
    BARREL = 46
    RUBBLE = 47
    FENCE = 48
    SHADOW = 52
    CHEVRON = 53
    CURSOR = 54
