"""An arena's grid of tiles, as the kernels and the renderer read it.

The grid has a ring of wall around it, so that no kernel need test for the edge. `World.tiles` leaves that out.
"""

from enum import IntEnum

import numpy as np

from redmire.content.schema import MAX_ARENA

TILE_SIZE = 32
MAX_TILES = (MAX_ARENA // TILE_SIZE + 2) ** 2


class Tile(IntEnum):
    """In order of what they stop."""

    FLOOR = 0
    WATER = 1
    ICE = 2
    LAVA = 3
    RAMPART = 4  # from here on they stop creatures
    BARRICADE = 5  # from here on also troopers and shots
    BARREL = 6
    RUIN = 7  # from here on they never break
    WALL = 8
    ROCK = 9


# The ways from a tile to its neighbours: the straight ones first.
WAY_X, WAY_Y = np.array([(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1), (0, 0)]).T.copy()
ARRIVED = 8  # the way from a target's own tile

TILE = np.dtype(
    [
        ("health", "f4"),  # of one that breaks
        ("kind", "u1"),  # a Tile
        # The flow field
        ("way", "u1"),  # to the next tile on the best path
        ("target", "u1"),  # where that leads: a player, or MAX_PLAYERS plus an ally's place
        ("sight", "u1"),  # how clear the straight line there is, up to 255
        ("tight", "?"),  # something next to it is to be kept out of
        ("slope_x", "i1"),  # downhill, over all its neighbours
        ("slope_y", "i1"),
    ],
    align=True,
)
