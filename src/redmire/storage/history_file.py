"""history.json: the lines typed into the console."""

from pathlib import Path
from typing import Literal

import msgspec

from redmire.console.history import KEPT_LINES, History
from redmire.console.log import Log
from redmire.storage.autosave import AutosavedFile


class _Stored(msgspec.Struct):
    format: Literal[1]
    lines: list[str]


def open_history(path: Path, history: History, log: Log) -> AutosavedFile:
    """Fill `history` from the file. One that cannot be read is reported, and never overwritten."""
    file = AutosavedFile(path, lambda: msgspec.json.encode(_Stored(1, history.lines)).decode(), log.error)
    try:
        if path.exists():
            history.lines = msgspec.json.decode(path.read_bytes(), type=_Stored).lines[-KEPT_LINES:]
    except (OSError, ValueError) as error:
        log.warn(f"Cannot read '{path}': {error}. It is left as it is, so history will not be saved.")
    else:
        file.start()
    return file
