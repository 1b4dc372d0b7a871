"""A text file that follows the game's state: rewritten, atomically, whenever its text has changed."""

import os
from collections.abc import Callable
from pathlib import Path

from redmire.resources.errors import ResourceError, explained
from redmire.resources.files import replacing


class AutosavedFile:
    """Nothing is written until `start`, which a loader skips when the file on disk could not be read."""

    def __init__(self, path: Path, render: Callable[[], str], report: Callable[[str], None]) -> None:
        self.path = path
        self._render = render
        self._report = report
        self._saved: str | None = None
        self._missing = self._failing = False

    def start(self) -> None:
        self._saved = self._render()
        self._missing = not os.path.lexists(self.path)

    def save(self) -> bool:
        """Write the file if it is out of date. True if it was written; a failure is reported once."""
        if self._saved is None or ((text := self._render()) == self._saved and not self._missing):
            return False
        try:
            self._write(self._saved, text)
        except ResourceError as error:
            if not self._failing:
                self._report(str(error))
            self._failing = True
            return False
        self._saved, self._missing, self._failing = text, False, False
        return True

    def _write(self, before: str, text: str) -> None:
        """`before` is what was rendered the last time."""
        with explained(f"Cannot save '{self.path}'"), replacing(self.path.resolve()) as file:
            file.write(text.encode(errors="replace"))
