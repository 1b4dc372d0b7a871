"""Keeps the players' own fire from hiding the fight: it fades where it piles up, and over a trooper or a boss."""

import numpy as np

from redmire.render.scene.quads import Floats
from redmire.render.sprites import View
from redmire.sim.dtypes import Records

ROWS, COLUMNS = 14, 24
BEARABLE = 1.6  # So many layers of sprites may cover a cell of the view before they fade.
FAINTEST = 0.22
CLEARING = 46.0  # This is the radius around a trooper, in world units at the usual distance.
OVER_A_TROOPER, OVER_A_BOSS = 0.25, 0.5


def subdue(sprites: Records, troopers: Floats, bosses: Records, view: View, emphasis: float) -> Records:
    """Lower the alpha of the sprites in place, and return them."""
    if not len(sprites):
        return sprites
    places, alpha, sizes = sprites["pos"], sprites["color"][:, 3], np.abs(sprites["size"])
    cell = np.array([view[2] / COLUMNS, view[3] / ROWS])
    # A sprite that is larger than a cell covers that cell only once.
    layers = np.minimum(sizes / cell, 1).prod(axis=1) * alpha
    across, down = (
        np.maximum(1 - np.abs((places[:, axis, None] - view[axis]) / cell[axis] - np.arange(count + 1)), 0)
        for axis, count in enumerate((COLUMNS, ROWS))
    )
    piled = ((down @ (down.T @ (across * layers[:, None]))) * across).sum(axis=1)
    alpha *= np.maximum(BEARABLE / np.maximum(piled, BEARABLE), FAINTEST)
    # Rings and beams are mostly far from their middles.
    compact = sizes.max(axis=1) < 4 * CLEARING * emphasis
    clearings = [(x, y, CLEARING * emphasis, OVER_A_TROOPER) for x, y in troopers]
    clearings += [(x, y, 1.3 * radius, OVER_A_BOSS) for x, y, radius in bosses[["x", "y", "radius"]].tolist()]
    kept = [np.interp(np.hypot(*(places - (x, y)).T) / far, (0.5, 1.5), (least, 1)) for x, y, far, least in clearings]
    alpha *= np.where(compact, np.min([np.ones(len(sprites)), *kept], axis=0), 1)
    return sprites
