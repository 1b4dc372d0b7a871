"""In a great horde, a plain walker far from the players works out several ticks at once, and glides through them.

It glides in a straight line at an even speed, so each of those ticks only repeats the one before.
"""

import numpy as np

from redmire.sim.kernels.core.ground import THINNEST, WIDEST, slide, tile_at
from redmire.sim.kernels.core.jit import inlined
from redmire.sim.kernels.core.world import Creature, WorldRecord
from redmire.sim.tiles import TILE_SIZE, Tile

GREAT_HORDE = 48_000  # creatures
GLIDING_BEYOND, GLIDE_TICKS = 1000.0, 8
# Further off, one that has room and is not held up glides for longer.
LONG_BEYOND, LONG_GLIDE_TICKS = 2000.0, 2 * GLIDE_TICKS
LONG_MOST_BLOCKED, LONG_MOST_WALKED = 0.5, 24.0
CADENCE_PARTS = 65_536


@inlined
def is_great_horde(world: WorldRecord) -> bool:
    return bool(world.rules.version >= 3 and world.status.creature_count > GREAT_HORDE)


@inlined
def glide(creature: Creature, dx: float, dy: float) -> None:
    creature.gliding -= 1
    creature.x += dx
    creature.y += dy
    phase = creature.phase + np.float32(creature.cadence) * np.float32(1 / CADENCE_PARTS)
    creature.phase = phase - np.floor(phase)


@inlined
def begin_glide(world: WorldRecord, creature: Creature, dx: float, dy: float, ticks: int, cycles: float) -> bool:
    """Take the first step of a glide by (dx, dy), unless it could cut through a wall or pass the arena's edge.

    Its legs go through `cycles` in each tick.
    """
    x, y = creature.x + dx, creature.y + dy
    if world.rules.has_tiles:
        tight, square = world.tiles[tile_at(world, creature.x, creature.y)].tight, dx * dx + dy * dy
        # Both ends keep THINNEST from every wall, and a tile that is not tight has a free one on every side.
        longest = 2 * THINNEST if tight else TILE_SIZE
        if square > longest * longest:
            return False
        if tight or square > (TILE_SIZE - WIDEST) ** 2:
            x, y = slide(world, creature.x, creature.y, dx, dy, creature.radius, Tile.RAMPART.value)
    elif min(min(x, world.rules.width - x), min(y, world.rules.height - y)) < creature.radius:
        return False
    share = 1 / ticks
    creature.gliding, creature.cadence = ticks + 1, int(cycles * CADENCE_PARTS)
    glide(creature, (x - creature.x) * share, (y - creature.y) * share)
    return True
