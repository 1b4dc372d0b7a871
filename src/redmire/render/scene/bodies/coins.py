"""Money on the ground. A coin hops as it drops, spins, is larger the more it is worth, and blinks before it goes."""

from typing import NamedTuple

import numpy as np

from redmire.render.scene.bodies.pickups import blinking
from redmire.render.scene.quads import BLACK, heading, interpolated, join, quads
from redmire.render.scene.sheets import FxCell, Grid
from redmire.sim.dtypes import Records, pair

COIN = "ui/coin"
GOLD = (1.0, 0.78, 0.2)
SMALLEST, LARGEST = 22.0, 52.0  # The first is the size of a coin that is worth 1.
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
    size = np.minimum(SMALLEST * np.maximum(coins["value"], 1) ** 0.25, LARGEST) * emphasis
    alpha = blinking(life - age) if life else 1.0
    hop = np.minimum(age / HOP_SECONDS, 1)
    places = ground - np.outer(4 * hop * (1 - hop) * HOP_HEIGHT * emphasis, (0, 1))
    turn = np.cos(age * 3.2)
    glint = np.maximum(np.sin(age * 2.6), 0) ** 12
    glows = [
        quads(FxCell.GLOW, ground, size * 2.6, colour=BLACK, alpha=0.85 * alpha),
        quads(FxCell.GLOW, places, size * 2.3, colour=GOLD, alpha=0.6 * alpha, additive=0.7),
        quads(FxCell.STAR, places, size * 3 * glint, facing=heading(time), colour=(1.0, 0.95, 0.7), additive=0.9),
    ]
    steps = pair(coins, "x") - pair(coins, "prev_x")
    if (pulled := steps.any(axis=1)).any():
        trails = steps[pulled] * TRAIL_TICKS
        lengths = np.hypot(*trails.T)
        middles, facing = ground[pulled] - trails / 2, trails / lengths[:, None]
        glows.append(quads(FxCell.STREAK, middles, lengths, size[pulled], facing=facing, colour=GOLD, additive=0.8))
    faces = quads(0, places, size * (0.45 + 0.55 * np.abs(turn) ** 0.6), size, grid=Grid(1, 1), alpha=alpha)
    return CoinSprites(join(glows), faces)
