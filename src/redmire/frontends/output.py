"""Console lines on stdout and stderr."""

import os
import sys
from typing import TextIO

from redmire.console.log import Level, LogLine
from redmire.frontends.tty import takes_colour

_STYLES = {Level.ERROR: "\x1b[31m", Level.WARNING: "\x1b[33m"}


def print_line(line: LogLine) -> None:
    """Errors and warnings go to stderr. Each line is flushed, which keeps the two streams in order."""
    stream = sys.stderr if line.level in _STYLES else sys.stdout
    styled = line.level in _STYLES and takes_colour(stream)
    _print(f"{_STYLES[line.level]}{line.text}\x1b[0m" if styled else line.text, stream)


def remark(text: str) -> None:
    """A plain line on stderr."""
    _print(text, sys.stderr)


def say(text: str) -> None:
    print_line(LogLine(text, Level.INFO))


def complain(text: str) -> None:
    print_line(LogLine(text, Level.ERROR))


def _print(text: str, stream: TextIO | None) -> None:
    if stream is None:
        return
    try:
        print(text, file=stream, flush=True)
    except OSError:
        # Nobody is reading any more. The game goes on, and console.log still has every line.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
