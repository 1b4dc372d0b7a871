"""The tool that each player holds in a siege's break. With one in hand, the fire button builds where they aim."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from redmire.game.session import Session
from redmire.sim.records import FIRE, Build, Inputs

if TYPE_CHECKING:
    from redmire.sim.run import Run

_DRAGGED_BELOW = 20  # scrap: a job this cheap is repeated along a drag


class Builder:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._tools: dict[int, str] = {}
        self._pressed: dict[int, Build] = {}  # what the held button last asked for
        self.on_refused: list[Callable[[str], None]] = []
        for moments in (session.on_start, session.on_jump):
            moments.append(lambda _: self._tools.clear())

    @property
    def jobs(self) -> tuple[str, ...]:
        """What can be done now; nothing outside a break."""
        run = self._session.played
        return run.yard.jobs if run and run.yard and run.siege and not run.siege.fighting else ()

    def tool(self, player: int) -> str | None:
        return self._tools.get(player) if self.jobs else None

    def take(self, player: int, job: str | None) -> None:
        """Taking the tool in hand again puts it away."""
        if self._tools.pop(player, None) != job and job:
            self._tools[player] = job

    def cycle(self, player: int, direction: int) -> None:
        ring = [None, *self.jobs]
        self.take(player, ring[(ring.index(self.tool(player)) + direction) % len(ring)])

    def orders(self, run: Run, inputs: Inputs) -> list[Build]:
        """Takes the fire button out of the inputs of those who hold a tool."""
        if not (self.jobs and run.yard):
            self._tools.clear()
            return []
        orders = []
        for player, job in self._tools.items():
            keys, before = inputs[player], self._pressed.pop(player, None)
            if keys["buttons"] & FIRE:
                keys["buttons"] ^= FIRE
                order = Build(player, job, run.yard.snapped(float(keys["aim_x"]), float(keys["aim_y"])))
                self._pressed[player], quote = order, run.yard.quote(order)
                if not quote.refusal and (before is None or (before != order and 0 < quote.cost < _DRAGGED_BELOW)):
                    orders.append(order)
                for listener in self.on_refused if quote.refusal and before is None else ():
                    listener(quote.refusal)
        return orders
