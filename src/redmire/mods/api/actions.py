"""A mod's own buttons."""

from redmire.console.script import NO_KEY, Origin
from redmire.mods.access import ModAccess

_FRAMES_A_PRESS_WAITS = 10


class Action:
    """A button that `game.action` has added. Players count from 0."""

    def __init__(self, access: ModAccess, name: str, label: str) -> None:
        self.name, self.label = name, label
        self._access = access
        self._held: set[Origin] = set()
        self._presses: dict[int, int] = {}  # This maps each player to the frames for which their press is still kept.

    def presses(self) -> list[int]:
        """Return the players who have pressed it. Each press is reported once."""
        presses, self._presses = self._presses, {}
        return sorted(presses)

    def held(self, player: int = 0) -> bool:
        return player in map(self._player_of, self._held)

    def key(self, player: int = 0) -> str:
        """Return what to call its key in a hint for that player."""
        return self._access.key_label(f"+{self.name}", player)

    def _player_of(self, origin: Origin) -> int:
        run = self._access.session.run_on_screen
        return self._access.controls.seats.player_of(origin.pad, run.header.players if run else 1)


def hold(action: Action, origin: Origin) -> None:
    action._held.add(origin)
    action._presses[action._player_of(origin)] = _FRAMES_A_PRESS_WAITS


def let_go(action: Action, origin: Origin) -> None:
    action._held -= set(action._held) if origin == NO_KEY else {origin}


def pass_frame(action: Action) -> None:
    action._presses = {player: frames - 1 for player, frames in action._presses.items() if frames > 1}
