"""Which ground there is. The window composes it from this; the simulation never sees it."""

import random
from collections.abc import Callable
from typing import Literal, NamedTuple

MENU_SIZE = (1600, 1200)
USUAL_GROUND = "meadow"


class TerrainPlan(NamedTuple):
    name: str
    size: tuple[int, int]
    seed: int
    use: Literal["menu", "field", "arena"] = "menu"
    view_height: float = 0


class Terrain:
    def __init__(self, seed: int, trace: Callable[[str], None]) -> None:
        self._seeds = random.Random(seed)
        self._trace = trace
        self.plan = TerrainPlan(USUAL_GROUND, MENU_SIZE, self._seeds.getrandbits(31))
        self.on_generated: list[Callable[[TerrainPlan], None]] = []

    def generate(self) -> None:
        """Lay new ground, of the same kind and size as the last."""
        self._lay(self.plan._replace(seed=self._seeds.getrandbits(31)))

    def generate_for_run(self, plan: TerrainPlan) -> None:
        """The plan's seed is the run's, so its replay gets the same ground."""
        self._lay(plan._replace(seed=random.Random(plan.seed).getrandbits(31)))

    def fit_for_menu(self) -> None:
        """The menus keep the last run's ground, stains and all, unless its size would shrink or swell the picture."""
        if self.plan.size != MENU_SIZE:
            self._lay(TerrainPlan(self.plan.name, MENU_SIZE, self._seeds.getrandbits(31)))

    def _lay(self, plan: TerrainPlan) -> None:
        self.plan = plan
        self._trace(f"Generated terrain: {plan.name}, {plan.size[0]}x{plan.size[1]}, seed {plan.seed}")
        for listener in self.on_generated:
            listener(plan)
