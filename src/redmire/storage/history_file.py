"""history.json: the lines typed into the console."""

from pathlib import Path
from typing import Literal

import msgspec

from redmire.console.history import KEPT_LINES, History
from redmire.console.log import Log
from redmire.resources.errors import ResourceError
from redmire.storage.autosave import AutosavedFile
from redmire.storage.redaction import redacted


class _StoredHistory(msgspec.Struct):
    format: Literal[1]
    lines: list[str]


class _HistoryFile(AutosavedFile):
    def __init__(self, path: Path, history: History, log: Log) -> None:
        super().__init__(path, log.error)
        self._history = history

    def _render(self) -> str:
        return _encoded(self._history.lines)

    def _merge(self, before: str, now: str) -> str:
        old, new = _decoded(before), _decoded(now)
        # The oldest lines drop out as new ones come, so what is left of `old` stands at the start of `new`.
        kept = next(count for count in range(len(old), -1, -1) if old[len(old) - count :] == new[:count])
        lines = [*_read(self.path), *new[kept:]] if self.path.exists() else new
        return _encoded([redacted(line) for line in lines[-KEPT_LINES:]])


def open_history(path: Path, history: History, log: Log) -> AutosavedFile:
    """Fill `history` from the file. One that cannot be read is reported, and never overwritten."""
    file = _HistoryFile(path, history, log)
    try:
        lines = _read(path) if path.exists() else []
    except (OSError, ResourceError) as error:
        log.warn(f"Cannot read '{path}': {error}. It is left as it is, so history will not be saved.")
    else:
        history.lines = lines[-KEPT_LINES:]
        file.start(rewrite=any(line != redacted(line) for line in lines))
    return file


def _read(path: Path) -> list[str]:
    try:
        return _decoded(path.read_bytes())
    except ValueError as error:
        raise ResourceError(str(error)) from error


def _decoded(data: str | bytes) -> list[str]:
    return msgspec.json.decode(data, type=_StoredHistory).lines


def _encoded(lines: list[str]) -> str:
    return msgspec.json.encode(_StoredHistory(1, lines)).decode()
