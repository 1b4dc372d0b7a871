"""Stores a run's row and its replay so that a kill leaves both or neither, and so that each run is stored once.

The replay is written under a hidden name, the row claims a free name for it, and then it is renamed. A hidden file
that has a row is finished by the next launch.
"""

import os
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from redmire.resources.errors import ResourceError, explained
from redmire.resources.files import move_over, replacing
from redmire.storage.profile import Profile
from redmire.storage.replay import ENDING, REPLAY, Replay
from redmire.storage.rows import RunRow

PENDING = ".*.pending"
NAME_TIME = "%Y-%m-%d_%H%M%S"


class Receipt(NamedTuple):
    row_id: int | None
    replay: Path
    failure: str = ""  # It says why the row or the replay is not on disk. Storing the run again makes up for it.


class RunStore:
    def __init__(self, folder: Path, profile: Profile) -> None:
        self.folder = folder
        self._profile = profile

    def store(self, row: RunRow, replay: Replay) -> Receipt:
        """A run that is stored already stays as it is, unless it is only a part."""
        try:
            with self._profile.transaction():
                receipt, is_written = self._write(row, replay)
        except ResourceError as error:
            with suppress(OSError):
                self._pending(row.run_id).unlink()
            return Receipt(None, self.folder / self._free_name(row), str(error))
        if is_written:
            self._publish(row.run_id, receipt.replay)
        if is_written and not receipt.replay.exists():
            return receipt._replace(failure=f"Cannot save '{receipt.replay}'")
        return receipt

    def finish_interrupted(self) -> None:
        for path in self.folder.glob(PENDING):
            if row := self._profile.find(path.stem.removeprefix(".")):
                self._publish(row.run_id, self.folder / row.replay)

    def _write(self, row: RunRow, replay: Replay) -> tuple[Receipt, bool]:
        """Write the row and the hidden replay.

        Returns the receipt, and whether a replay now waits under the hidden name.
        """
        old = self._profile.find(row.run_id)
        path = self.folder / (Path(old.replay).name if old else self._free_name(row))
        if old and not _replaces(row, old):
            lacks_replay = old.summary == row.summary and not path.exists()
            failure = self._write_hidden(row, replay) if lacks_replay else ""
            return Receipt(old.id, path, failure), lacks_replay and not failure
        failure = self._write_hidden(row, replay)
        # The score is kept even without its replay, but a part gives way only to a run that is all on disk.
        row_id = old.id if old and failure else self._profile.add_run(row, path.name)
        return Receipt(row_id, path, failure), not failure

    def _write_hidden(self, row: RunRow, replay: Replay) -> str:
        """Write the replay under its hidden name. Returns why that failed, if it did."""
        try:
            with explained(f"Cannot save the {ENDING} file in '{self.folder}'"):
                self.folder.mkdir(exist_ok=True)
                with replacing(self._pending(row.run_id)) as file:
                    file.write(REPLAY.seal(replay))
        except ResourceError as error:
            return str(error)
        return ""

    def _free_name(self, row: RunRow) -> str:
        stem = f"{time.strftime(NAME_TIME)}_{row.summary.mode}"
        names = (f"{stem}_{number}{ENDING}" if number > 1 else stem + ENDING for number in count(1))
        return next(
            name for name in names if not (os.path.lexists(self.folder / name) or self._profile.has_replay(name))
        )

    def _publish(self, run_id: str, path: Path) -> None:
        # It is not there if another copy of the game has just done this.
        with suppress(OSError):
            move_over(self._pending(run_id), self.folder / path.name)

    def _pending(self, run_id: str) -> Path:
        return self.folder / PENDING.replace("*", run_id)


def _replaces(new: RunRow, old: RunRow) -> bool:
    """What a spectator saw of a run never replaces what a player in the same home folder played of it."""
    return old.part and (new.origin != "replay" or old.origin == "replay")
