"""Who picks a perk, and the way into the selection."""

from redmire.game.input.seats import Device, Seats
from redmire.game.recording.live_run import RunRequest
from redmire.game.run.build_tools import BuildTools
from redmire.game.run.session import Session
from redmire.sim.commands import PickPerk, Reroll
from redmire.states.ids import State
from redmire.states.machine import Machine


class PerkPicker:
    def __init__(self, machine: Machine[RunRequest], session: Session, seats: Seats, build_tools: BuildTools) -> None:
        self._seats, self._build_tools = seats, build_tools
        self._machine = machine
        self._session = session
        self.player = 0  # This player's selection is open.
        session.on_jump.append(lambda _: self._close_stale())

    def due(self, pad: Device = None) -> int | None:
        """Return the player who picks a perk when this pad (or the keyboard) asks: its own if one is due, else any."""
        run = self._session.run_in_play
        return self._next_due(self._seats.player_of(pad, run.header.players)) if run else None

    def open(self, pad: Device) -> None:
        if (player := self.due(pad)) is not None:
            self.open_for(player)

    def is_due(self, player: int) -> bool:
        return self._next_due(player) == player

    def open_for(self, player: int) -> None:
        if self._machine.state is State.GAMEPLAY and self.is_due(player):
            self.player = player
            self._machine.enter(State.PERK_SELECTION)
            if self._session.is_shared:  # Online, the fire button goes on working and no tool is shown.
                self._build_tools.put_away()

    def listens_to(self, pad: Device) -> bool:
        """The keyboard may pick for anyone, so that a pad that is gone holds nobody up."""
        run = self._session.run_in_play
        return pad is None or run is None or self._seats.player_of(pad, run.header.players) == self.player

    def pick(self, perk: str) -> None:
        """The selection goes on with whoever has a perk due, this player first."""
        self._session.apply(PickPerk(self.player, perk))
        self.go_on()

    def go_on(self) -> None:
        """Online, a guest's pick takes effect later, and the run may have taken the offer away."""
        if (player := self._next_due(self.player)) is None:
            self._machine.resume()
        else:
            self.player = player

    def reroll(self) -> None:
        self._session.apply(Reroll(self.player))

    def _next_due(self, preferred: int) -> int | None:
        if (run := self._session.run_in_play) is None:
            return None
        players = run.world.players
        due = [player for player, record in enumerate(players) if record["perks_due"] and record["alive"]]
        due = [player for player in due if players[player]["perks_left"] and player in self._seats.here(len(players))]
        return preferred if preferred in due else next(iter(due), None)

    def _close_stale(self) -> None:
        if self._machine.state is State.PERK_SELECTION:
            self._machine.resume()
