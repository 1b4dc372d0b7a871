"""What Redmire.exe runs. It has no console, so if the game fails, its last words are shown in a message box."""

import ctypes
import io
import sys
import traceback
from collections import deque

_SHOWN_LINES, _ERROR_ICON = 8, 0x10


class LastWords(io.TextIOBase):
    def __init__(self) -> None:
        self._pieces: deque[str] = deque(maxlen=100)

    def write(self, text: str) -> int:
        self._pieces.append("" + text)  # Typer finds out that a stream is not binary by writing bytes to it.
        return len(text)

    def __str__(self) -> str:
        return "\n".join("".join(self._pieces).strip().splitlines()[-_SHOWN_LINES:])


def run() -> tuple[object, str]:
    """Return the exit status, and what was last written to stderr."""
    sys.stderr = words = LastWords()
    try:
        from redmire.cli import main

        main()
    except SystemExit as ending:
        return ending.code, str(words)
    except Exception:
        traceback.print_exc()
        return 1, str(words)
    return 0, str(words)


if __name__ == "__main__" and sys.platform == "win32":
    status, message = run()
    if status and message:
        ctypes.windll.user32.MessageBoxW(None, message, "Redmire", _ERROR_ICON)
    raise SystemExit(status)
