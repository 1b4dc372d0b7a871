"""Building in a siege. `quote` says what a job would cost, or why it cannot be done, and changes nothing."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from redmire.sim.commands import WALL_JOB, Build
from redmire.sim.dtypes import JOBS, MAX_ALLIES, EventKind, Records
from redmire.sim.kernels import steps as kernels
from redmire.sim.spawner import Point
from redmire.sim.tiles import TILE_SIZE, Tile
from redmire.sim.world import World
from redmire.translation import translatable, translatable_plural

if TYPE_CHECKING:
    from redmire.sim.modes.siege import SiegeRules

FIRST_RULES_TO_BUILD_IN_WAVES = 3
REFUND = 0.7
REPAIR_SHARE = 0.5  # Mending an ally from nothing takes this share of what it cost.


class Quote(NamedTuple):
    cost: int = 0  # A sale has a negative cost.
    refusal: str = ""
    do: Callable[[], object] | None = None
    what: str = ""  # This is set where the job's name does not say it.
    lacks_scrap: bool = False


class SiegeConstruction:
    def __init__(self, worlds: Records, world: World, siege: SiegeRules) -> None:
        self._worlds, self._world, self._siege = worlds, world, siege
        self._tiles = world.tiles
        self._kinds = {kind.id: index for index, kind in enumerate(world.ally_kinds)}
        self.jobs = (WALL_JOB, *siege.plan.builds, *JOBS[1:])

    @property
    def is_open(self) -> bool:
        """Whether anything can be built now."""
        return self._siege.in_break or int(self._world.record["rules"]["version"]) >= FIRST_RULES_TO_BUILD_IN_WAVES

    def snapped(self, x: float, y: float) -> Point:
        """The middle of the tile there."""
        row, column = self._place(x, y)
        return (column + 0.5) * TILE_SIZE, (row + 0.5) * TILE_SIZE

    def ally_at(self, x: float, y: float) -> Any:
        """Return the record of the ally that stands on that tile, or None."""
        allies, (x, y) = self._world.allies, self.snapped(x, y)
        near = allies["alive"] & (np.abs(allies["x"] - x) < 5 * TILE_SIZE) & (np.abs(allies["y"] - y) < 5 * TILE_SIZE)
        for place in np.flatnonzero(near).tolist():
            ally = allies[place]
            kind, dx, dy = self._world.ally_kinds[ally["kind"]], float(ally["x"]) - x, float(ally["y"]) - y
            if not kind.follow and math.sqrt(dx * dx + dy * dy) < kind.radius + TILE_SIZE / 4:
                return ally
        return None

    def quote(self, order: Build) -> Quote:
        """Raises ValueError for a job that there is not."""
        if order.job not in self.jobs:
            raise ValueError(f"Unknown job {order.job!r}")
        point = self.snapped(*order.position)
        quote = {"upgrade": self._upgrade, "repair": self._repair, "sell": self._sell}.get(order.job)
        offer = quote(point) if quote else self._new(order.job, point, order.player)
        if not self.is_open:
            return Quote(offer.cost, translatable("Build between waves"))
        if not offer.refusal and offer.cost > self._siege.scrap:
            return Quote(offer.cost, translatable("Not enough scrap"), lacks_scrap=True)
        return offer

    def carry_out(self, order: Build) -> int:
        quote = self.quote(order)
        if quote.do is None:
            return 0
        quote.do()
        self._siege.spend(quote.cost)
        job = JOBS.index(order.job) if order.job in JOBS else 0
        kernels.announce(self._worlds, int(EventKind.BUILT), job, *self.snapped(*order.position), -1)
        return 1

    def _place(self, x: float, y: float) -> tuple[int, int]:
        rows, columns = self._tiles.shape
        return min(max(int(y // TILE_SIZE), 0), rows - 1), min(max(int(x // TILE_SIZE), 0), columns - 1)

    def _new(self, job: str, point: Point, player: int) -> Quote:
        rules, tile = self._siege.plan, self._tiles[self._place(*point)]
        kind = None if job == WALL_JOB else self._world.ally_kinds[self._kinds[job]]
        cost, (dx, dy) = kind.cost if kind else rules.wall_cost, np.subtract(point, self._siege.middle).tolist()
        if not (kind and kind.follow):
            if dx * dx + dy * dy > rules.yard * rules.yard:
                return Quote(cost, translatable("Too far from the middle"))
            if tile["kind"] != Tile.FLOOR or self.ally_at(*point) is not None:
                return Quote(cost, translatable("That place is taken"))
            if self._siege.fighting and cost <= self._siege.scrap and self._is_overrun(point):
                return Quote(cost, translatable("Creatures are in the way"))
        if kind is None:
            return Quote(cost, do=partial(self._set_tile, tile, Tile.RAMPART))
        if np.count_nonzero(self._world.allies["alive"]) >= MAX_ALLIES:
            return Quote(
                cost,
                translatable_plural("There can be only {count} ally", "There can be only {count} allies", MAX_ALLIES),
            )

        def deploy() -> None:
            place = kernels.deploy(self._worlds, self._kinds[job], *point, player)
            self._world.allies[place]["paid"] = cost

        return Quote(cost, do=deploy)

    def _is_overrun(self, point: Point) -> bool:
        creatures = self._world.creatures
        in_column = np.flatnonzero(np.abs(creatures["x"] - point[0]) <= TILE_SIZE / 2)
        return bool((np.abs(creatures["y"][in_column] - point[1]) <= TILE_SIZE / 2).any())

    def _upgrade(self, point: Point) -> Quote:
        if (ally := self.ally_at(*point)) is None:
            return Quote(refusal=translatable("Point at a sentry"))
        if (upgrade := self._world.ally_kinds[ally["kind"]].upgrade) is None:
            return Quote(refusal=translatable("It gets no better"))
        better = self._world.ally_kinds[self._kinds[upgrade]]

        def do() -> None:
            ally["kind"], ally["health"], ally["paid"] = self._kinds[upgrade], better.health, ally["paid"] + better.cost
            self._world.status["flow_is_stale"] = True

        return Quote(better.cost, do=do)

    def _sell(self, point: Point) -> Quote:
        ally, tile = self.ally_at(*point), self._tiles[self._place(*point)]
        if ally is not None and ally["paid"]:
            health = self._world.ally_kinds[ally["kind"]].health

            def take_away() -> None:
                ally["alive"], self._world.status["flow_is_stale"] = False, True

            return Quote(
                -round(REFUND * ally["paid"] * (float(ally["health"]) / health if health else 1)),
                do=take_away,
                what=translatable("Sell for"),
            )
        if tile["kind"] == Tile.RAMPART:
            worth = REFUND * self._siege.plan.wall_cost * float(tile["health"]) / self._full_health(Tile.RAMPART)
            return Quote(-round(worth), do=partial(self._set_tile, tile, Tile.FLOOR), what=translatable("Sell for"))
        return Quote(refusal=translatable("Point at something that you built"))

    def _repair(self, point: Point) -> Quote:
        """Mend what is at the point. If that is whole, mend all that the scrap is enough for, allies first."""
        repairs, ally = list(self._repairs()), self.ally_at(*point)
        here = point if ally is None else (float(ally["x"]), float(ally["y"]))
        wanted = [quote for place, quote in repairs if place == here] or [quote for _, quote in repairs]
        chosen, total = [], 0
        for quote in wanted:
            if total + quote.cost <= self._siege.scrap:
                chosen.append(quote)
                total += quote.cost
        if not chosen:
            return wanted[0] if wanted else Quote(refusal=translatable("Nothing is damaged"))
        return Quote(
            total,
            do=lambda: [quote.do() for quote in chosen if quote.do],
            what=translatable_plural("Repair {count} thing", "Repair {count} things", len(chosen))
            if len(chosen) > 1
            else translatable("Repair"),
        )

    def _repairs(self) -> Iterator[tuple[Point, Quote]]:
        for ally in self._world.allies:
            kind = self._world.ally_kinds[ally["kind"]]
            if ally["alive"] and ally["health"] < np.float32(kind.health):
                cost = REPAIR_SHARE * (int(ally["paid"]) or kind.cost) * (1 - float(ally["health"]) / kind.health)
                mend = partial(ally.__setitem__, "health", kind.health)
                yield (float(ally["x"]), float(ally["y"])), Quote(math.ceil(cost), do=mend)
        tiles, full = self._tiles, self._full_health(Tile.RAMPART)
        for row, column in np.argwhere((tiles["kind"] == Tile.RAMPART) & (tiles["health"] < np.float32(full))).tolist():
            cost = REPAIR_SHARE * self._siege.plan.wall_cost * (1 - float(tiles[row, column]["health"]) / full)
            mend = partial(self._set_tile, tiles[row, column], Tile.RAMPART)
            yield ((column + 0.5) * TILE_SIZE, (row + 0.5) * TILE_SIZE), Quote(math.ceil(cost), do=mend)

    def _full_health(self, kind: Tile) -> float:
        return float(self._world.record["arena"]["rampart_health"]) if kind == Tile.RAMPART else 0.0

    def _set_tile(self, tile: Any, kind: Tile) -> None:
        self._world.status["flow_is_stale"] |= tile["kind"] != kind
        tile["kind"], tile["health"] = kind, self._full_health(kind)
