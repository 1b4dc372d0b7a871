"""Which ground there is. The window composes it from this; the simulation never sees it."""

import random
from collections.abc import Callable
from typing import NamedTuple

MENU_SIZE = (1600, 1200)
USUAL_GROUND = "meadow"


class TerrainPlan(NamedTuple):
    name: str
    size: tuple[int, int]
    seed: int


class Terrain:
    def __init__(self, seed: int, trace: Callable[[str], None]) -> None:
        self._seeds = random.Random(seed)
        self._trace = trace
        self.plan = TerrainPlan(USUAL_GROUND, MENU_SIZE, self._seeds.getrandbits(31))
        self.on_generated: list[Callable[[TerrainPlan], None]] = []

    def generate(self, name: str = "", size: tuple[int, int] | None = None, run_seed: int | None = None) -> None:
        """New ground, by default of the same kind and size as the last. A run's seed gives its replay the same."""
        seed = (self._seeds if run_seed is None else random.Random(run_seed)).getrandbits(31)
        plan = self.plan = TerrainPlan(name or self.plan.name, size or self.plan.size, seed)
        self._trace(f"Generated terrain: {plan.name}, {plan.size[0]}x{plan.size[1]}, seed {plan.seed}")
        for listener in self.on_generated:
            listener(plan)

    def fit_for_menu(self) -> None:
        """The menus keep the last run's ground, stains and all, unless its size would shrink or swell the picture."""
        if self.plan.size != MENU_SIZE:
            self.generate(size=MENU_SIZE)
