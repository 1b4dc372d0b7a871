"""Stores a run's row and its replay so that a kill leaves both or neither.

The replay is written under a hidden name, the row claims a free name for it, and then it is renamed. A hidden file
that has a row is finished by the next launch.
"""

import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from redmire.resources.errors import explained
from redmire.resources.files import move_over, replacing
from redmire.storage.profile import Profile, Row
from redmire.storage.replay import ENDING, REPLAY, Replay

PENDING = ".*.pending"
NAME_TIME = "%Y-%m-%d_%H%M%S"


class RunStore:
    def __init__(self, folder: Path, profile: Profile) -> None:
        self.folder = folder
        self._profile = profile

    def write_replay(self, token: str, replay: Replay) -> None:
        with explained(f"Cannot save the {ENDING} file in '{self.folder}'"):
            self.folder.mkdir(exist_ok=True)
            with replacing(self._pending(token)) as file:
                file.write(REPLAY.seal(replay))

    def add_row(self, row: Row) -> tuple[int | None, Path]:
        """The row's id, unless the profile failed, and where its replay now is."""
        stem, profile = f"{time.strftime(NAME_TIME)}_{row.summary.mode}", self._profile
        taken = {path.name for path in self.folder.glob(f"{stem}*")}
        for number in count(1):
            name = f"{stem}_{number}{ENDING}" if number > 1 else stem + ENDING
            if name not in taken and ((run_id := profile.add_run(row, name)) or not profile.has_replay(name)):
                break
        self._publish(row.token, name)
        return run_id, self.folder / name

    def holds(self, token: str) -> bool:
        name = self._profile.replay_of(token)
        return name is not None and (self.folder / name).exists()

    def withdraw(self, token: str) -> None:
        """Take a run out again, because it goes on."""
        if name := self._profile.replay_of(token):
            with suppress(OSError):
                move_over(self.folder / name, self._pending(token))
            self._profile.remove_run(token)
            with suppress(OSError):
                self._pending(token).unlink()

    def finish_interrupted(self) -> None:
        for path in self.folder.glob(PENDING):
            token = path.stem.removeprefix(".")
            if name := self._profile.replay_of(token):
                self._publish(token, name)

    def _publish(self, token: str, name: str) -> None:
        # It is not there if it could not be written, or if another copy of the game has just done this.
        with suppress(OSError):
            move_over(self._pending(token), self.folder / name)

    def _pending(self, token: str) -> Path:
        return self.folder / PENDING.replace("*", token)
