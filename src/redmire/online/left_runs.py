"""A dedicated host keeps a run that its players have left, and goes on with it when one of them is back."""

from dataclasses import dataclass

from redmire.console.errors import ConsoleError
from redmire.console.log import Log
from redmire.game.run.launcher import Launcher
from redmire.replays.continuing import Continuing
from redmire.replays.saves import Saves
from redmire.resources.errors import ResourceError
from redmire.storage.run_info import RunInfo


@dataclass(frozen=True)
class LeftRuns:
    """They wait with those that Continue offers, so they outlast the lobby."""

    saves: Saves
    continuing: Continuing
    launcher: Launcher
    log: Log

    def set_aside(self) -> None:
        """If the disk refuses the run, it stays where it is."""
        try:
            self.saves.suspend()
        except (ConsoleError, ResourceError) as error:
            self.log.error(str(error))

    def take_up(self, key: bytes) -> bool:
        """Go on with the newest run that this player has left, and return whether that was done."""

        def is_theirs(info: RunInfo) -> bool:
            return info.watched and any(seat.key == key for seat in info.seats)

        if (offer := self.continuing.offer(is_theirs)) is None:
            return False
        try:
            self.launcher.enter(self.continuing.request(offer))
        except (ConsoleError, ResourceError) as error:
            self.log.warn(str(error))
            return False
        return True
