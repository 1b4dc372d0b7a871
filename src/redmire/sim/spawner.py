"""Puts creatures on the field in formations."""

import itertools
import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from redmire.content.mechanisms import Formation, Shape
from redmire.content.schema import Mode
from redmire.sim.dtypes import RING, EventKind, Records
from redmire.sim.kernels import steps as kernels
from redmire.sim.kernels.core.basics import unit_vector
from redmire.sim.world import World

Point = tuple[float, float]

OUTSIDE = 40.0  # how far beyond the edge creatures start
PERSONAL_SPACE = 130.0  # no formation puts a creature nearer to a player
CORNER_SIZE = 110.0
SPIRAL_TURNS = 2.5
SPIRAL_START = 0.35  # of its radius
GOLDEN_TURN = 0.381966  # successive points this far apart never line up
LANE_DISTANCE, LANE_BAND = 750.0, 300.0  # from the centre: what a 16:9 view of Typ-o shows
MAX_HASTE = 2.5


class Anchor(NamedTuple):
    """Where a formation is centred and how it is turned; fixed when it begins."""

    x: float
    y: float
    turn: float


class Spawner:
    """The modes' access to the world: the run's generator, the shapes, and spawning."""

    def __init__(self, worlds: Records, world: World, mode: Mode) -> None:
        self.world = world
        self._worlds = worlds
        self._mode = mode
        self._kinds = {kind.id: index for index, kind in enumerate(world.creature_kinds)}

    @property
    def time(self) -> float:
        """Game seconds so far."""
        return float(self.world.status["time"])

    @property
    def population(self) -> int:
        """How many creatures live."""
        return int(self.world.status["creature_count"])

    def random(self) -> float:
        """From 0 up to 1."""
        return kernels.next_random(self._worlds)

    def below(self, limit: int) -> int:
        """A random whole number from 0 up to `limit`."""
        return int(self.random() * limit)

    def announce(self, kind: EventKind, index: int = -1, player: int = -1) -> None:
        """Emit an event that has no place of its own."""
        x, y = self.world.players[["x", "y"]][max(player, 0)].tolist()
        kernels.announce(self._worlds, int(kind), index, x, y, player)

    def anchor(self, formation: Formation) -> Anchor:
        """At the formation's own place, or else at a random living player."""
        if formation.place is not None:
            return Anchor(formation.place[0] * self.world.width, formation.place[1] * self.world.height, 0.0)
        players = self.player_positions()
        return Anchor(*players[self.below(len(players))], self.random())

    def player_positions(self) -> list[Point]:
        """Of the living players, or of all while none is."""
        players = self.world.players
        positions = list(zip(players["x"].tolist(), players["y"].tolist(), strict=True))
        return [place for place, alive in zip(positions, players["alive"].tolist(), strict=True) if alive] or positions

    def spawn_at(self, creature: str, x: float, y: float, toughness: float = 1.0, *, waits: bool = False) -> bool:
        """Add one creature, as tough and fast as the mode makes them by now.

        False if the pool is full; then one that `waits` comes as soon as there is room.
        """
        return kernels.spawn(self._worlds, self._kinds[creature], x, y, *self._grown(toughness), waits)

    def ring(self, middle: Point, near: float, spread: float, slices: Sequence[int], mix: Mapping[str, int]) -> Records:
        """Describe a RING for `spawn_in_ring`. `mix` has each creature's weight."""
        rings = np.zeros(1, RING)
        ring = rings[0]
        ring["x"], ring["y"], ring["near"], ring["spread"] = *middle, near, spread
        ring["slice_count"], ring["slices"][: len(slices)] = len(slices), slices
        ring["kind_count"], ring["kinds"][: len(mix)] = len(mix), [self._kinds[creature] for creature in mix]
        ring["thresholds"][: len(mix)] = list(itertools.accumulate(mix.values()))
        return rings

    def spawn_in_ring(self, ring: Records, first: int, last: int, toughness: float) -> int:
        """Add members `first` up to `last` of a wave as `spawn_at` does, and return how many it then has."""
        return kernels.spawn_in_ring(self._worlds, ring, first, last, *self._grown(toughness))

    def _grown(self, toughness: float) -> tuple[float, float]:
        """Return the toughness and the haste that the mode gives by now."""
        minutes = self.time / 60
        haste = min(1 + self._mode.speed_growth * minutes, MAX_HASTE)
        return toughness * (1 + self._mode.health_growth * minutes), haste

    def spawn_around(self, creature: str, count: int, near: float, far: float, toughness: float, haste: float) -> int:
        """Raise creatures between two distances from the players, and return how many found room."""
        return kernels.spawn_around(self._worlds, self._kinds[creature], count, near, far, toughness, haste)

    def spawn(self, formation: Formation, anchor: Anchor, index: int, count: int, *, waits: bool = False) -> bool:
        """Add member `index` of a formation of `count`. False if the pool is full."""
        x, y = self.clear_of_players(*self.place_in(formation, anchor, index, count))
        return self.spawn_at(formation.creature, x, y, formation.toughness, waits=waits)

    def place_in(self, formation: Formation, anchor: Anchor, index: int, count: int) -> Point:
        """Return where the shape alone puts that member."""
        return SHAPES[formation.shape](_Slot(self, formation, anchor, index, count))

    def clear_of_players(self, x: float, y: float) -> Point:
        for player_x, player_y in self.player_positions():
            distance = math.sqrt((x - player_x) * (x - player_x) + (y - player_y) * (y - player_y))
            if distance < PERSONAL_SPACE:
                dx, dy = ((x - player_x) / distance, (y - player_y) / distance) if distance > 0 else (0.0, -1.0)
                x, y = player_x + dx * PERSONAL_SPACE, player_y + dy * PERSONAL_SPACE
        return x, y


def around(x: float, y: float, turn: float, radius: float) -> Point:
    """A point on a circle."""
    dx, dy = unit_vector(turn)
    return x + dx * radius, y + dy * radius


class _Slot(NamedTuple):
    """One creature's place in a formation, by each of the shapes."""

    spawner: Spawner
    formation: Formation
    anchor: Anchor
    number: int
    total: int

    def on_edge(self, edge: int) -> Point:
        """Somewhere along the left, right, top or bottom edge: 0 to 3."""
        world, along = self.spawner.world, self.spawner.random()
        if edge < 2:
            return (-OUTSIDE, world.width + OUTSIDE)[edge], along * world.height
        return along * world.width, (-OUTSIDE, world.height + OUTSIDE)[edge - 2]

    def lanes(self) -> Point:
        world = self.spawner.world
        lane = 2 * (self.number // 2 * GOLDEN_TURN + self.anchor.turn) % 2 - 1
        return world.width / 2 + (LANE_DISTANCE, -LANE_DISTANCE)[self.number % 2], world.height / 2 + lane * LANE_BAND

    def corners(self) -> Point:
        world = self.spawner.world
        x, y = (self.spawner.random() * CORNER_SIZE - OUTSIDE for _ in range(2))
        return (x, world.width - x)[self.number % 2], (y, world.height - y)[self.number // 2 % 2]

    def circling(self, turns: float, reach: float) -> Point:
        return around(self.anchor.x, self.anchor.y, self.anchor.turn + turns, self.formation.radius * reach)

    def spiral(self) -> Point:
        share = self.number / self.total
        return self.circling(share * SPIRAL_TURNS, SPIRAL_START + (1 - SPIRAL_START) * share)

    def grid(self) -> Point:
        side = math.isqrt(self.total - 1) + 1
        row, column = divmod(self.number, side)
        spacing = 2 * self.formation.radius / max(side - 1, 1)
        return self.anchor.x + (column - (side - 1) / 2) * spacing, self.anchor.y + (row - (side - 1) / 2) * spacing

    def line(self) -> Point:
        share, world = self.number / max(self.total - 1, 1), self.spawner.world
        end_x, end_y = self.formation.to[0] * world.width, self.formation.to[1] * world.height
        return self.anchor.x + (end_x - self.anchor.x) * share, self.anchor.y + (end_y - self.anchor.y) * share

    def scatter(self) -> Point:
        return self.spawner.random() * self.spawner.world.width, self.spawner.random() * self.spawner.world.height


SHAPES: dict[Shape, Callable[[_Slot], Point]] = {
    "edges": lambda slot: slot.on_edge(slot.spawner.below(4)),
    "left": lambda slot: slot.on_edge(0),
    "right": lambda slot: slot.on_edge(1),
    "top": lambda slot: slot.on_edge(2),
    "bottom": lambda slot: slot.on_edge(3),
    "sides": lambda slot: slot.on_edge(slot.number % 2),
    "lanes": _Slot.lanes,
    "corners": _Slot.corners,
    "ring": lambda slot: slot.circling(slot.number / slot.total, 1.0),
    "spiral": _Slot.spiral,
    "grid": _Slot.grid,
    "line": _Slot.line,
    "cluster": lambda slot: slot.circling(slot.number * GOLDEN_TURN, math.sqrt(slot.number / slot.total)),
    "scatter": _Slot.scatter,
}
