"""Who picks a perk, and the way into the selection."""

from redmire.game.live_run import RunRequest
from redmire.game.seats import Seats
from redmire.game.session import Session
from redmire.sim.records import PickPerk
from redmire.states.ids import State
from redmire.states.machine import Machine


class PerkPicker:
    def __init__(self, machine: Machine[RunRequest], session: Session, seats: Seats) -> None:
        self._seats = seats
        self._machine = machine
        self._session = session
        self.player = 0  # whose selection is open
        session.on_jump.append(lambda _: self._close_stale())

    def due(self, pad: int | None = None) -> int | None:
        """The player who picks a perk when this pad (or the keyboard) asks: its own if one is due, else any."""
        if (run := self._session.played) is None:
            return None
        due = [player for player in range(run.header.players) if run.world.players[player]["perks_due"]]
        due = [player for player in due if run.world.players[player]["alive"] and run.perk_offer(player)]
        own = self._seats.player_of(pad, run.header.players)
        return own if own in due else next(iter(due), None)

    def open(self, pad: int | None) -> None:
        if self._machine.state is State.GAMEPLAY and (player := self.due(pad)) is not None:
            self.player = player
            self._machine.enter(State.PERK_SELECTION)

    def pick(self, perk: str) -> None:
        self._session.apply(PickPerk(self.player, perk))
        self._machine.resume()

    def _close_stale(self) -> None:
        if self._machine.state is State.PERK_SELECTION:
            self._machine.resume()
