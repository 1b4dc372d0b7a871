"""The tool that each player holds in a siege. With one in hand, the fire button builds where they aim."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from redmire.game.input.seats import Seats
from redmire.game.run.session import Session
from redmire.sim.commands import Build
from redmire.sim.dtypes import EventKind, Records
from redmire.sim.inputs import FIRE, Inputs
from redmire.sim.modes.rules import siege_of
from redmire.sim.tiles import TILE_SIZE

if TYPE_CHECKING:
    from redmire.sim.modes.siege import SiegeRules
    from redmire.sim.run import Run

_LONGEST_DRAG = 60  # A drag covers at most this many tiles in a tick.
_DRAGGED_BELOW = 20  # A job that costs less scrap than this is repeated along a drag.


class BuildTools:
    def __init__(self, session: Session, seats: Seats) -> None:
        self._session, self._seats = session, seats
        self._tools: dict[int, str] = {}
        self._pressed: dict[int, Build] = {}  # This is what each held button last asked for.
        self._done: dict[int, Build] = {}
        self.on_refused: list[Callable[[str], None]] = []
        for moments in (session.on_start, session.on_jump):
            moments.append(lambda _: self.put_away())
        session.on_events.append(self._hear)

    @property
    def siege(self) -> SiegeRules | None:
        """The siege in which the players here can build right now."""
        run = self._session.run_in_play if self._seats.own != () else None
        return siege if run and (siege := siege_of(run.rules)) and siege.construction.is_open else None

    @property
    def jobs(self) -> tuple[str, ...]:
        return siege.construction.jobs if (siege := self.siege) else ()

    def tool(self, player: int) -> str | None:
        return self._tools.get(player) if self.jobs else None

    def take(self, player: int, job: str | None) -> None:
        """Taking the tool in hand again puts it away."""
        if self._tools.pop(player, None) != job and job:
            self._tools[player] = job

    def put_away(self) -> None:
        self._tools.clear()

    def cycle(self, player: int, direction: int) -> None:
        ring = [None, *self.jobs]
        self.take(player, ring[(ring.index(self.tool(player)) + direction) % len(ring)])

    def orders(self, inputs: Inputs) -> list[Build]:
        """Takes the fire button out of the inputs of those who hold a tool."""
        if not (siege := self.siege):
            self.put_away()
            return []
        orders = []
        for player, job in self._tools.items():
            keys, before = inputs[player], self._pressed.pop(player, None)
            if keys["buttons"] & FIRE:
                keys["buttons"] ^= FIRE
                order = Build(player, job, siege.construction.snapped(float(keys["aim_x"]), float(keys["aim_y"])))
                self._pressed[player] = order
                orders += self._dragged(siege, before, order) if before else self._clicked(siege, order)
        return orders

    def has_just_done(self, order: Build) -> bool:
        return self._done.get(order.player) == order

    def _hear(self, run: Run, events: Records) -> None:
        """When a wave begins, the fire button must fire."""
        if self._tools and (events["kind"] == EventKind.WAVE).any():
            self.put_away()

    def _clicked(self, siege: SiegeRules, order: Build) -> list[Build]:
        self._done.pop(order.player, None)
        if refusal := siege.construction.quote(order).refusal:
            for listener in self.on_refused:
                listener(refusal)
            return []
        self._done[order.player] = order
        return [order]

    def _dragged(self, siege: SiegeRules, before: Build, order: Build) -> list[Build]:
        """Build on every tile on the way, so that a quick hand leaves no gap."""
        (x, y), (to_x, to_y), orders = before.position, order.position, []
        steps = min(round(max(abs(to_x - x), abs(to_y - y)) / TILE_SIZE), _LONGEST_DRAG)
        for share in (step / steps for step in range(1, steps + 1)):
            along = Build(
                order.player, order.job, siege.construction.snapped(x + (to_x - x) * share, y + (to_y - y) * share)
            )
            if not (quote := siege.construction.quote(along)).refusal and 0 < quote.cost < _DRAGGED_BELOW:
                self._done[order.player] = along
                orders.append(along)
        return orders
