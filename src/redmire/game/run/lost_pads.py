"""The pads that players were using when they were unplugged. A run that only this machine plays pauses for them."""

from collections.abc import Callable

from redmire.game.input.controls import Controls
from redmire.game.recording.live_run import RunRequest
from redmire.game.run.session import Session
from redmire.states.ids import RESUMABLE, State
from redmire.states.machine import Machine
from redmire.translation import _


class LostPads:
    def __init__(
        self, machine: Machine[RunRequest], session: Session, controls: Controls, tell: Callable[[str, bool], None]
    ) -> None:
        """`tell` takes a line for the screen, and whether it is bad news."""
        self._machine, self._session, self._controls, self._tell = machine, session, controls, tell
        self._players: dict[int, int] = {}  # This maps each lost pad to its player.
        self._owes_pause = False
        session.on_start.append(lambda __: self._players.clear())

    @property
    def notice(self) -> str:
        players = [str(player + 1) for player in sorted(set(self._players.values()))]
        if len(players) > 1:
            others, last = ", ".join(players[:-1]), players[-1]
            return _("The gamepads of players {others} and {last} are unplugged").format(others=others, last=last)
        return _("Player {number}'s gamepad is unplugged").format(number=players[0]) if players else ""

    def note(self, pad: int, plugged_in: bool) -> None:
        if plugged_in:
            if (player := self._players.pop(pad, None)) is not None:
                self._tell(_("Player {number}'s gamepad is back").format(number=player + 1), False)
        elif (player := self._user_of(pad)) is not None:
            self._players[pad] = player
            self._owes_pause = not self._session.is_shared
            if self._session.is_shared or self._machine.state not in (*RESUMABLE, State.PAUSE):
                self._tell(self.notice, True)

    def step(self) -> None:
        """A pad that goes under the perk picker, say, pauses the run as soon as that would go on."""
        machine = self._machine
        if not (self._session.run_in_play or machine.run_is_shown or machine.state in (State.MOD_RUNNING, State.PAUSE)):
            self._players.clear()
        self._owes_pause &= bool(self._players) and machine.state is not State.PAUSE
        if self._owes_pause and machine.state in RESUMABLE and not machine.is_leaving:
            machine.request(State.PAUSE)

    def _user_of(self, pad: int) -> int | None:
        """No one uses a pad that lies beside a player with the mouse, and those switch themselves off."""
        run, seats = self._session.run_in_play, self._controls.seats
        if run is None and self._machine.state is not State.MOD_RUNNING:
            return None
        players = run.header.players if run else 1
        player = seats.player_of(pad, players)
        if player < 0 or seats.is_spare(pad, players):
            return None
        return player if pad in seats.devices or not self._controls.aims_with_mouse(player, players) else None
