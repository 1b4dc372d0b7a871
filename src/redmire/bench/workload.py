"""The benchmark's work: an undying player fires a rifle in a circle while undying creatures close in from a ring."""

import math

import numpy as np
from msgspec.structs import replace

from redmire.content.arenas import Feature
from redmire.content.schema import MAX_ARENA, Arena, Content
from redmire.sim.autopilot.player import Autopilot
from redmire.sim.commands import Explode, God
from redmire.sim.dtypes import MAX_CREATURES
from redmire.sim.header import TICKS_PER_SECOND, CustomRules, RunHeader
from redmire.sim.inputs import FIRE, INPUT, input_record
from redmire.sim.kernels.core.basics import unit_vector
from redmire.sim.kernels.steps import spawn
from redmire.sim.modes.rules import siege_of
from redmire.sim.run import Run
from redmire.sim.spawner import GOLDEN_TURN, around

WARM_UP_TICKS, TIMED_TICKS = 120, 600
PACKING_TICKS = 3600  # By then the largest ring has closed in as far as it can.
INNER_RADIUS, OUTER_RADIUS, BASE_COUNT = 200.0, 500.0, 384  # With more creatures the ring grows, at the same density.
AIM_RADIUS, TICKS_PER_RADIAN = 200.0, 30
UNDYING_HEALTH = 1e9
NUKE_RADIUS, NUKE_DAMAGE = 4000.0, 1000.0
TICKS_A_LAP = 360  # Among walls, the player runs a circle in this time.
WALLS = Arena(
    id="bench",
    name="Bench",
    description="Ruins, rocks, barricades and pools, about as thick as in the built-in arenas.",
    features=(
        Feature(tile="water", density=1, size=(3, 7)),
        Feature(tile="wall", shape="room", density=2, size=(5, 10)),
        Feature(tile="rock", density=5, size=(1, 4)),
        Feature(tile="barricade", shape="line", density=2, size=(3, 6)),
    ),
)


class Workload:
    """A real run with every system on. Time `tick`, and take `run.take_events()` as a frame would.

    With `walls` the arena has them, and the player runs in circles.
    """

    def __init__(self, content: Content, creatures: int, *, walls: bool = False) -> None:
        if not 1 <= creatures <= MAX_CREATURES:
            raise ValueError(f"The number of creatures must be from 1 to {MAX_CREATURES}")
        growth = (OUTER_RADIUS * OUTER_RADIUS - INNER_RADIUS * INNER_RADIUS) * max(creatures / BASE_COUNT, 1.0)
        side = min(2 * int(math.sqrt(INNER_RADIUS * INNER_RADIUS + growth)) + 24, MAX_ARENA)
        rules = CustomRules(arena=(side, side), start_weapon="rifle", terrain=WALLS.id if walls else None)
        content = replace(content, arenas={WALLS.id: WALLS})
        self.run = Run(RunHeader("custom", seed=1, rules=rules), content)
        self.run.apply(God())
        self._walls = walls
        self._centre = side / 2
        self._inputs = np.zeros(1, INPUT)
        radii = (math.sqrt(INNER_RADIUS * INNER_RADIUS + growth * index / creatures) for index in range(creatures))
        points = [around(self._centre, self._centre, index * GOLDEN_TURN, radius) for index, radius in enumerate(radii)]
        zombie = list(content.creatures).index("zombie")
        for x, y in points:
            spawn(self.run.worlds, zombie, x, y, 1.0, 1.0, False)
        ring = self.run.world.creatures
        ring["health"] = ring["max_health"] = UNDYING_HEALTH

    def tick(self) -> None:
        dx, dy = unit_vector(self.run.ticks / TICKS_PER_RADIAN / math.tau)
        aim = self._centre + dx * AIM_RADIUS, self._centre + dy * AIM_RADIUS
        self._inputs[0] = input_record(
            unit_vector(self.run.ticks / TICKS_A_LAP) if self._walls else (0.0, 0.0), aim, FIRE
        )
        self.run.tick(self._inputs)

    def make_mortal(self, count: int) -> None:
        """Weaken the `count` creatures nearest the player, for `detonate` to kill."""
        creatures = self.run.world.creatures
        distances = np.hypot(creatures["x"] - self._centre, creatures["y"] - self._centre)
        creatures["health"][np.argsort(distances)[:count]] = NUKE_DAMAGE / 4

    def detonate(self) -> int:
        """Set off a blast over the whole ring, and return how many it killed."""
        return self.run.apply(Explode((self._centre, self._centre), NUKE_RADIUS, NUKE_DAMAGE))


def last_wave_of_a_siege(content: Content) -> Run:
    """Return a siege as its last wave begins, with an undying generator and all that the earlier waves' scrap buys."""
    run = Run(RunHeader("siege", seed=1), content)
    siege = siege_of(run.rules)
    assert siege
    state, waves = siege.memory["siege"], siege.plan.waves
    state["number"], state["scrap"] = len(waves) - 1, state["scrap"] + sum(wave.bounty for wave in waves[:-1])
    run.apply(God())
    while siege.in_break:
        Autopilot(run).play(1 / TICKS_PER_SECOND)
    return run


def last_wave_of_an_expedition(content: Content) -> Run:
    """Return the run as its last wave begins, after an undying autopilot has bought a build of many shards."""
    run = Run(RunHeader("expedition", seed=1, troopers=("ranger",)), content)
    assert run.rules
    run.apply(God())
    pilot = Autopilot(run, content.builds["shatter"])
    while run.wave < run.rules.wave_count:
        pilot.play(1 / TICKS_PER_SECOND)
    return run
