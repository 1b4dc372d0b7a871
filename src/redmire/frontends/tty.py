"""Whether a stream is a terminal. Windows says so of NUL too, and its consoles obey colour codes only when asked."""

import ctypes
import sys
from typing import TextIO

_WITH_ESCAPE_CODES = 0x7  # The bits are processed output, wrapping and virtual terminal processing.


def is_terminal(stream: TextIO | None) -> bool:
    if stream is None or not stream.isatty():
        return False
    return _ask_windows("GetConsoleMode", stream, ctypes.byref(ctypes.c_ulong()))


def takes_colour(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty() and _ask_windows("SetConsoleMode", stream, _WITH_ESCAPE_CODES)


def _ask_windows(call: str, stream: TextIO, mode: object) -> bool:
    """Return whether a console call succeeds. Other systems need none."""
    if sys.platform == "win32":
        import msvcrt

        return bool(getattr(ctypes.windll.kernel32, call)(ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno())), mode))
    return True
