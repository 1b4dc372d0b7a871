"""console.log: every line of this launch, written at once so that a crash leaves it whole."""

from io import FileIO
from pathlib import Path

from redmire.console.log import Log
from redmire.storage.redaction import redacted


class LogFile:
    def __init__(self, path: Path, log: Log) -> None:
        self.path = path
        self._log = log
        self._file: FileIO | None = None
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            # The file is opened to append, so that a second copy of the game does not write over these lines.
            self._file = path.open("ab", buffering=0)
            self._file.truncate(0)
        except OSError as error:
            self._give_up(error)
        log.on_any.append(lambda line: self.note(line.text))

    @property
    def working(self) -> bool:
        return self._file is not None

    def close(self) -> None:
        if self._file:
            self._file.close()
            self._file = None

    def note(self, text: str) -> None:
        """Write to the file alone."""
        try:
            if self._file:
                self._file.write(f"{redacted(text)}\n".encode(errors="replace"))
        except OSError as error:
            self._give_up(error)

    def _give_up(self, error: OSError) -> None:
        self.close()
        self._log.warn(f"Cannot write '{self.path}': {error.strerror}")
