"""A text file that follows the game's state: rewritten, atomically, whenever its text has changed.

Several copies of the game may share it. Each makes only its own changes to what is on disk, and holds a lock from
reading that until it has written.
"""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock, Timeout

from redmire.resources.errors import ResourceError, explained
from redmire.resources.files import replacing
from redmire.translation import translatable

LOCK_NAME = "autosave.lock"
_LOCK_SECONDS, _POLL_SECONDS = 3, 0.005


class AutosavedFile(ABC):
    """Nothing is written until `start`, which a loader skips when the file on disk could not be read."""

    def __init__(self, path: Path, report: Callable[[str], None]) -> None:
        self.path = path
        self._report = report
        self._saved: str | None = None
        self._is_due = self._failing = False

    @abstractmethod
    def _render(self) -> str:
        """Return the file as this copy alone would write it."""

    @abstractmethod
    def _merge(self, before: str, now: str) -> str:
        """Read the file, and return it with the changes that lead from one rendering to the other."""

    def start(self, *, rewrite: bool = False) -> None:
        """With `rewrite`, or if there is no file, the next `save` writes it although nothing has changed."""
        self._saved = self._render()
        self._is_due = rewrite or not os.path.lexists(self.path)

    def save(self) -> bool:
        """Write the file if it is out of date. Returns whether it was written. A failure is reported once."""
        if self._saved is None or ((text := self._render()) == self._saved and not self._is_due):
            return False
        try:
            with explained(translatable("Cannot save '{path}'", path=self.path)):
                self._write(self._saved, text)
        except ResourceError as error:
            if not self._failing:
                self._report(str(error))
            self._failing = True
            return False
        self._saved, self._is_due, self._failing = text, False, False
        return True

    def _write(self, before: str, now: str) -> None:
        self.path.parent.mkdir(exist_ok=True)
        # Once a save has failed, no further frame waits for a copy that hangs.
        timeout = 0 if self._failing else _LOCK_SECONDS
        try:
            with FileLock(self.path.with_name(LOCK_NAME)).acquire(timeout, _POLL_SECONDS):
                text = self._merge(before, now)
                with replacing(self.path.resolve()) as file:
                    file.write(text.encode(errors="replace"))
        except Timeout:
            raise ResourceError("another copy of the game is writing it, and does not finish") from None
