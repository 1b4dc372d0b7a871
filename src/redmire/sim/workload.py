"""The benchmark's work: an undying player fires a rifle in a circle while undying creatures close in from a ring."""

import math

import numpy as np

from redmire.content.schema import MAX_ARENA, Content
from redmire.sim.kernels.basics import unit_vector
from redmire.sim.layout import MAX_CREATURES
from redmire.sim.records import FIRE, INPUT, CustomRules, Explode, God, RunHeader, Spawn, input_record
from redmire.sim.run import Run
from redmire.sim.spawner import GOLDEN_TURN, around

WARM_UP_TICKS, TIMED_TICKS = 120, 600
PACKING_TICKS = 3600  # by then the largest ring has closed in as far as it can
INNER_RADIUS, OUTER_RADIUS, BASE_COUNT = 200.0, 500.0, 384  # with more creatures the ring grows, at the same density
AIM_RADIUS, TICKS_PER_RADIAN = 200.0, 30
UNDYING_HEALTH = 1e9
NUKE_RADIUS, NUKE_DAMAGE = 4000.0, 1000.0


class Workload:
    """A real run with every system on. Time `tick`, and take `run.take_events()` as a frame would."""

    def __init__(self, content: Content, creatures: int) -> None:
        if not 1 <= creatures <= MAX_CREATURES:
            raise ValueError(f"The number of creatures must be from 1 to {MAX_CREATURES}")
        growth = (OUTER_RADIUS * OUTER_RADIUS - INNER_RADIUS * INNER_RADIUS) * max(creatures / BASE_COUNT, 1.0)
        side = min(2 * int(math.sqrt(INNER_RADIUS * INNER_RADIUS + growth)) + 24, MAX_ARENA)
        rules = CustomRules(arena=(side, side), start_weapon="rifle")
        self.run = Run(RunHeader("custom", seed=1, rules=rules), content)
        self.run.apply(God())
        self.run.apply(Spawn("zombie", creatures))
        self._centre = side / 2
        self._inputs = np.zeros(1, INPUT)
        radii = (math.sqrt(INNER_RADIUS * INNER_RADIUS + growth * index / creatures) for index in range(creatures))
        points = [around(self._centre, self._centre, index * GOLDEN_TURN, radius) for index, radius in enumerate(radii)]
        ring = self.run.world.creatures
        ring["x"], ring["y"] = ring["prev_x"], ring["prev_y"] = np.transpose(points)
        ring["health"] = ring["max_health"] = UNDYING_HEALTH

    def tick(self) -> None:
        """One tick, with the aim a little further round."""
        dx, dy = unit_vector(self.run.ticks / TICKS_PER_RADIAN / math.tau)
        aim = self._centre + dx * AIM_RADIUS, self._centre + dy * AIM_RADIUS
        self._inputs[0] = input_record((0.0, 0.0), aim, FIRE)
        self.run.tick(self._inputs)

    def make_mortal(self, count: int) -> None:
        """Weaken the `count` creatures nearest the player, for `detonate` to kill."""
        creatures = self.run.world.creatures
        distances = np.hypot(creatures["x"] - self._centre, creatures["y"] - self._centre)
        creatures["health"][np.argsort(distances)[:count]] = NUKE_DAMAGE / 4

    def detonate(self) -> int:
        """Set off a blast over the whole ring, and return how many it killed."""
        return self.run.apply(Explode((self._centre, self._centre), NUKE_RADIUS, NUKE_DAMAGE))
