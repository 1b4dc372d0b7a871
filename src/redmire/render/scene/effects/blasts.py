"""Tells the blasts that pull, chill or shove from fiery ones."""

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from redmire.sim.dtypes import Records


class Nature(IntEnum):
    PLAIN = 0
    PULL = 1
    CHILL = 2
    STOMP = 3


def natures(blasts: Records) -> NDArray[np.intp]:
    """Return the nature of each EXPLOSION event."""
    pulls, chills = blasts["dx"] > 0, blasts["dy"] > 0
    return np.select(
        [pulls, chills & (blasts["amount"] > 0), chills], [Nature.PULL, Nature.STOMP, Nature.CHILL], Nature.PLAIN
    )
