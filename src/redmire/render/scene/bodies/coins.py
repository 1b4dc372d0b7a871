"""Money on the ground. A coin hops as it drops, spins, is larger the more it is worth, and blinks before it goes."""

from typing import NamedTuple

import numpy as np

from redmire.render.scene.bodies.pickups import blinking
from redmire.render.scene.quads import BLACK, heading, interpolated, join, quads
from redmire.render.scene.sheets import FxCell, Grid
from redmire.sim.dtypes import Records, pair

COIN = "ui/coin"
GOLD = (1.0, 0.78, 0.2)
SHINE = (1.3, 1.22, 0.9)
RIM = 5.0  # A dark rim keeps a coin in sight on a pale crowd.
SMALLEST, LARGEST = 24.0, 52.0  # The first is the size of a coin that is worth 1.
HOP_SECONDS, HOP_HEIGHT = 0.35, 26.0
TRAIL_TICKS = 6.0  # A coin that is pulled leaves a streak as long as it flies in this time.


class CoinSprites(NamedTuple):
    glows: Records
    faces: Records  # These show the texture COIN.


def coin_sprites(coins: Records, life: float, blend: float, time: float, emphasis: float) -> CoinSprites:
    """`life` is how many seconds a coin lies, or 0 for ever."""
    if not len(coins):
        return CoinSprites(join([]), join([]))
    ground, age = interpolated(coins, blend), coins["age"]
    size = np.minimum(SMALLEST * np.maximum(coins["value"], 1) ** 0.25, LARGEST) * emphasis**0.6
    alpha = blinking(life - age) if life else 1.0
    hop = np.minimum(age / HOP_SECONDS, 1)
    places = ground - np.outer(4 * hop * (1 - hop) * HOP_HEIGHT * emphasis, (0, 1))
    turn = np.cos(age * 3.2)
    glint = np.maximum(np.sin(age * 2.6), 0) ** 12
    glows = [
        quads(FxCell.GLOW, ground, size * 3, colour=BLACK, alpha=0.9 * alpha),
        quads(FxCell.GLOW, places, size * 2, colour=GOLD, alpha=0.5 * alpha, additive=0.7),
        quads(FxCell.STAR, places, size * 3 * glint, facing=heading(time), colour=(1.0, 0.95, 0.7), additive=0.9),
    ]
    steps = pair(coins, "x") - pair(coins, "prev_x")
    if (pulled := steps.any(axis=1)).any():
        trails = steps[pulled] * TRAIL_TICKS
        lengths = np.hypot(*trails.T)
        middles, facing = ground[pulled] - trails / 2, trails / lengths[:, None]
        glows.append(quads(FxCell.STREAK, middles, lengths, size[pulled], facing=facing, colour=GOLD, additive=0.8))
    width = size * (0.55 + 0.45 * np.abs(turn) ** 0.6)
    rims = quads(0, places, width + RIM * emphasis, size + RIM * emphasis, grid=Grid(1, 1), colour=BLACK, alpha=alpha)
    faces = quads(0, places, width, size, grid=Grid(1, 1), colour=SHINE, alpha=alpha)
    return CoinSprites(join(glows), join([rims, faces]))
