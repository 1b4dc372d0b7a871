"""What one player does in one tick: a move, a point aimed at, and the buttons held."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

MOVE_SCALE = 127  # a stick pushed all the way
FIRE = 1
RELOAD = 2
ABILITY = 4
SWAP = 8
TAKE = 16
INPUT = np.dtype(
    [
        ("move_x", "i1"),  # -127 to 127; a vector longer than 127 is shortened
        ("move_y", "i1"),
        ("aim_x", "<i2"),  # the point aimed at, in world units
        ("aim_y", "<i2"),
        ("buttons", "u1"),  # FIRE | RELOAD | ABILITY | SWAP | TAKE, as held
    ]
)

Inputs: TypeAlias = NDArray[np.void]  # one INPUT record for each player


def input_record(
    move: tuple[float, float], aim: tuple[float, float], buttons: int = 0
) -> tuple[int, int, int, int, int]:
    """Quantise a move (each axis -1 to 1) and an aim point into a tuple to assign to an INPUT record."""
    move_x, move_y = (round(max(-1.0, min(1.0, axis)) * MOVE_SCALE) for axis in move)
    aim_x, aim_y = (round(max(-32767.0, min(32767.0, axis))) for axis in aim)
    return move_x, move_y, aim_x, aim_y, buttons
