"""The way into an expedition's shop and out of it, and the moves that people make there."""

from __future__ import annotations

from typing import TYPE_CHECKING

from redmire.console.cvar import Cvar
from redmire.game.input.seats import Seats
from redmire.game.recording.live_run import RunRequest
from redmire.game.run.bot_build import BotBuild
from redmire.game.run.session import Session
from redmire.sim.commands import PickPerk, Reroll, RunCommand, ShopMove
from redmire.sim.modes.rules import expedition_of
from redmire.states.ids import State
from redmire.states.machine import Machine

if TYPE_CHECKING:
    from redmire.sim.modes.expedition import ExpeditionRules

Move = ShopMove | PickPerk | Reroll

_OF_ONE_OFFER = ("buy", "lock")


class Shopping:
    """The state follows the run, so it does not matter what began or ended the break."""

    def __init__(
        self, machine: Machine[RunRequest], session: Session, seats: Seats, bot: Cvar, bot_build: BotBuild
    ) -> None:
        self._machine, self._session, self._seats, self._bot = machine, session, seats, bot
        self._bot_build = bot_build

    @property
    def expedition(self) -> ExpeditionRules | None:
        """The rules of the played run, while someone at this machine is to shop by hand."""
        run = self._session.run_in_play
        if run is None or self._seats.own == () or (self._bot.on and not self._bot_build.leaves_choices(run)):
            return None
        expedition = expedition_of(run.rules)
        return expedition if expedition and expedition.in_break else None

    def step(self) -> None:
        machine, session = self._machine, self._session
        if machine.state is State.SHOP and session.run_in_play:
            # Offline no tick passes here, so the ticker does neither of these.
            session.hand_out_events()
            session.end_if_over()
        if machine.state in (State.GAMEPLAY, State.PERK_SELECTION) and self.expedition:
            machine.enter(State.SHOP)
        elif machine.state is State.SHOP and session.run_in_play and not self.expedition:
            machine.enter(State.GAMEPLAY)

    def unanswered(self, player: int) -> list[RunCommand]:
        """Return a guest's moves that have yet to come back from the host."""
        sent = self._session.live.unanswered if self._session.live else []
        return [command for command in sent if getattr(command, "player", None) == player]

    def must_wait(self, move: Move) -> bool:
        """Say whether an unanswered move may change what this one means. Two different offers are independent."""
        return not all(_may_follow(earlier, move) for earlier in self.unanswered(move.player))

    def make(self, move: Move) -> None:
        self._session.apply(move)


def _may_follow(earlier: RunCommand, move: Move) -> bool:
    if not (isinstance(earlier, ShopMove) and isinstance(move, ShopMove) and earlier.move in _OF_ONE_OFFER):
        return False
    return move.move == "ready" or (move.move in _OF_ONE_OFFER and move.slot != earlier.slot)
