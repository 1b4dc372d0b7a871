"""A text file that someone else may change at any time."""

from pathlib import Path

from redmire.console.script import MAX_SCRIPT_BYTES
from redmire.resources.errors import explained
from redmire.resources.files import check_size, read_file, replacing
from redmire.resources.text import decode_text
from redmire.translation import translatable


class WatchedFile:
    """Its methods raise ResourceError. A file that is missing reads as empty."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._known = b""  # This is the file as it was last read or written.

    def read(self) -> str:
        """Return the file's text, with plain line ends."""
        self._known = self._read()
        return decode_text(self._known).replace("\r\n", "\n")

    def write(self, text: str) -> bool:
        """Return False, and write nothing, if someone else has changed the file since it was last read."""
        data = (text.replace("\n", "\r\n") if b"\r\n" in self._known else text).encode()
        with explained(translatable("Cannot save '{path}'", path=self.path)):
            check_size(len(data), MAX_SCRIPT_BYTES)
            try:
                with replacing(self.path.resolve()) as file:
                    file.write(data)
                    if self._read() != self._known:
                        raise _ChangedError
            except _ChangedError:
                return False
        self._known = data
        return True

    def _read(self) -> bytes:
        with explained(translatable("Cannot read '{path}'", path=self.path)):
            return read_file(self.path, MAX_SCRIPT_BYTES) if self.path.exists() else b""


class _ChangedError(Exception):
    """Leaving `replacing` by an exception keeps the old file."""
