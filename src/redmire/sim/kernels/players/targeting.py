"""How a gun that fires by itself picks its target."""

from redmire.sim.kernels.core.basics import random
from redmire.sim.kernels.core.grid import FIRST_SEARCH_RADIUS, gather
from redmire.sim.kernels.core.ground import in_sight
from redmire.sim.kernels.core.jit import helper
from redmire.sim.kernels.core.world import NOBODY, WorldRecord

SEARCH_TICKS = 6  # A gun looks for a target this often.
CANDIDATES = 24  # It weighs only this many of a crowd, so that a look costs no more for a large one.


@helper
def find_target(world: WorldRecord, x: float, y: float, gun: int, reach: float) -> int:
    """Return a near creature in sight. A gun that lobs takes any in reach, so mostly one in the thick of a crowd."""
    weapon = world.weapon_kinds[gun]
    radius = reach if weapon.lobbed else 2 * FIRST_SEARCH_RADIUS
    while True:
        count = gather(world, x, y, min(radius, reach))
        if weapon.lobbed:
            return int(world.scratch.found[int(random(world) * count)]) if count > 0 else NOBODY
        best, best_distance, stride = NOBODY, 1e30, 1 + count // CANDIDATES
        for slot in range(world.status.ticks // SEARCH_TICKS % stride, count, stride):
            creature = world.creatures[world.scratch.found[slot]]
            dx, dy = creature.x - x, creature.y - y
            nearer = creature.health > 0 and dx * dx + dy * dy < best_distance
            if nearer and in_sight(world, x, y, creature.x, creature.y):
                best, best_distance = world.scratch.found[slot], dx * dx + dy * dy
        if best != NOBODY or radius >= reach:
            return best
        radius *= 2
