"""Which ground there is. The window composes it from this; the simulation never sees it."""

import random
from collections.abc import Callable
from typing import NamedTuple

MENU_SIZE = (1600, 1200)


class Ground(NamedTuple):
    name: str
    size: tuple[int, int]
    seed: int


class Terrain:
    def __init__(self, seed: int, trace: Callable[[str], None]) -> None:
        self._seeds = random.Random(seed)
        self._trace = trace
        self.ground = Ground("meadow", MENU_SIZE, self._seeds.getrandbits(31))
        self.on_generated: list[Callable[[Ground], None]] = []

    def generate(self, name: str = "", size: tuple[int, int] | None = None, run_seed: int | None = None) -> None:
        """New ground, by default of the same kind and size as the last. A run's seed gives its replay the same."""
        seed = (self._seeds if run_seed is None else random.Random(run_seed)).getrandbits(31)
        ground = self.ground = Ground(name or self.ground.name, size or self.ground.size, seed)
        self._trace(f"Generated terrain: {ground.name}, {ground.size[0]}x{ground.size[1]}, seed {ground.seed}")
        for listener in self.on_generated:
            listener(ground)

    def fit_for_menu(self) -> None:
        """The menus keep the last run's ground, stains and all, unless its size would shrink or swell the picture."""
        if self.ground.size != MENU_SIZE:
            self.generate(size=MENU_SIZE)
