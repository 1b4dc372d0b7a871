"""A mod's own buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from redmire.console.command import Command
from redmire.console.script import NO_KEY, Origin
from redmire.mods.access import ModAccess

_FRAMES_A_PRESS_WAITS = 10


class RemoteButton(NamedTuple):
    """An action's button at another machine."""

    held: bool
    key: str


class Action:
    """A button that `game.action` has added. Players count from 0."""

    def __init__(self, access: ModAccess, name: str, label: str, default_keys: Sequence[str] = ()) -> None:
        self.name, self.label, self.default_keys = name, label, default_keys
        self._remote: dict[int, RemoteButton] = {}
        self._access = access
        self._held: set[Origin] = set()
        self._presses: dict[int, int] = {}  # This maps each player to the frames for which their press is still kept.

    def presses(self) -> list[int]:
        """Return the players who have pressed it. Each press is reported once."""
        presses, self._presses = self._presses, {}
        return sorted(presses)

    def held(self, player: int = 0) -> bool:
        if remote := self._remote_of(player):
            return remote.held
        return player in map(self._player_of, self._held)

    def key(self, player: int = 0) -> str:
        """Return what to call its key in a hint for that player."""
        remote = self._remote_of(player)
        return remote.key if remote else self._access.key_label(f"+{self.name}", player)

    def _remote_of(self, player: int) -> RemoteButton | None:
        return self._remote.get(player) if self._access.is_hosting else None

    def _player_of(self, origin: Origin) -> int:
        run = self._access.session.run_on_screen
        return self._access.controls.seats.player_of(origin.pad, run.header.players if run else 1)


def commands_of(action: Action) -> tuple[Command, Command]:
    console = action._access.console
    return (
        Command(lambda: hold(action, console.script.origin), f"+{action.name}", f"{action.label}."),
        Command(lambda: let_go(action, console.script.origin), f"-{action.name}", f"End +{action.name}."),
    )


def set_remote(action: Action, buttons: dict[int, RemoteButton]) -> None:
    action._remote = buttons


def press(action: Action, player: int) -> None:
    action._presses[player] = _FRAMES_A_PRESS_WAITS


def hold(action: Action, origin: Origin) -> None:
    action._held.add(origin)
    if (player := action._player_of(origin)) >= 0:  # A spectator has no player.
        press(action, player)


def let_go(action: Action, origin: Origin) -> None:
    action._held -= set(action._held) if origin == NO_KEY else {origin}


def pass_frame(action: Action) -> None:
    action._presses = {player: frames - 1 for player, frames in action._presses.items() if frames > 1}
