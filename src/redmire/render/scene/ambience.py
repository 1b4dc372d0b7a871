"""The field behind the menus: the remains of old fights, and a few creatures prowling over them."""

import numpy as np
from numpy.random import Generator

from redmire.render.scene.bodies.crowd import Breed
from redmire.render.scene.quads import heading, join, quads, variation
from redmire.render.scene.sheets import FxCell
from redmire.sim.dtypes import CREATURE, EVENT, Records, pair

DRIED_BLOOD = (0.42, 0.03, 0.025)
BREEDS = (
    Breed("game/maggot", 9, DRIED_BLOOD),
    Breed("game/zombie", 15, DRIED_BLOOD),
    Breed("game/spider", 14, DRIED_BLOOD),
    Breed("game/hound", 15, DRIED_BLOOD),
    Breed("game/beetle", 17, DRIED_BLOOD),
)
SPEEDS = np.array([14, 20, 46, 62, 24])
RADII = np.array([breed.radius for breed in BREEDS])
PROWLERS = (0, 0, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 4, 4)
STRIDE_RADII = 3.2  # One walk cycle covers this distance.
OFFSTAGE = 50.0
FIGHTS = 11
DEAD_IN_A_FIGHT = 8
FIGHT_RADIUS = 70.0


class Ambience:
    def __init__(self, random: Generator) -> None:
        self._random = random
        self.prowlers = np.zeros(len(PROWLERS), CREATURE)
        self.prowlers["kind"], self.prowlers["age"] = PROWLERS, 1
        self.prowlers["uid"] = np.arange(len(PROWLERS))
        self.prowlers["radius"] = RADII[self.prowlers["kind"]]
        self._angles = random.uniform(0, 2 * np.pi, len(PROWLERS))

    def scatter(self, arena: tuple[float, float]) -> None:
        pair(self.prowlers, "x")[:] = self._random.uniform((0, 0), arena, (len(PROWLERS), 2))
        self.advance(0, 0, arena)

    def advance(self, dt: float, time: float, arena: tuple[float, float]) -> None:
        """Each meanders, and comes back on the far side when it leaves the arena."""
        prowlers = self.prowlers
        self._angles += 0.35 * np.sin(time * 0.5 + np.arange(len(prowlers)) * 2.4) * dt
        steps, facing = SPEEDS[prowlers["kind"]] * dt, heading(self._angles)
        moved = pair(prowlers, "x") + facing * steps[:, None]
        pair(prowlers, "x")[:] = (moved + OFFSTAGE) % np.add(arena, 2 * OFFSTAGE) - OFFSTAGE
        pair(prowlers, "facing_x")[:] = facing
        prowlers["phase"] = (prowlers["phase"] + steps / (prowlers["radius"] * STRIDE_RADII)) % 1

    def old_fights(self, arena: tuple[float, float]) -> tuple[Records, Records, Records]:
        """Return KILL events for the corpses, the scorch marks, and the blood."""
        random, count = self._random, FIGHTS * DEAD_IN_A_FIGHT
        sites = random.uniform((0, 0), arena, (FIGHTS, 2))
        places = sites.repeat(DEAD_IN_A_FIGHT, axis=0) + random.normal(0, FIGHT_RADIUS, (count, 2))
        kills = np.zeros(count, EVENT)
        kills["index"], kills["uid"] = random.choice(PROWLERS, count), np.arange(count)
        kills["radius"] = RADII[kills["index"]]
        pair(kills, "x")[:], pair(kills, "dx")[:] = places, heading(random.uniform(0, 2 * np.pi, count))
        craters = sites[::2]
        scorches = quads(variation(FxCell.SCORCH, random, len(craters)), craters, 190, alpha=0.7)
        blood = join(
            quads(
                variation(effect, random, count),
                places - pair(kills, "dx") * distance,
                random.uniform(45, 100, count),
                facing=-pair(kills, "dx"),
                colour=DRIED_BLOOD,
                alpha=0.75,
            )
            for effect, distance in ((FxCell.SPRAY, 40), (FxCell.SPLAT, 5))
        )
        return kills, scorches, blood
