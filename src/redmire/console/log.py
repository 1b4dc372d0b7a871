"""The console's output: the lines kept for the screen, and listeners such as stdout and console.log."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from typing import NamedTuple

from redmire.console.parser import split_lines

KEPT_LINES = 4096


class Level(Enum):
    INFO = auto()
    INPUT = auto()
    REPORT = auto()  # Programs wait for such an answer, so `echo off` does not hide it.
    WARNING = auto()
    ERROR = auto()


class LogLine(NamedTuple):
    text: str
    level: Level


Listener = Callable[[LogLine], None]


class Log:
    def __init__(self) -> None:
        self.lines: deque[LogLine] = deque(maxlen=KEPT_LINES)
        self.on_shown: list[Listener] = []
        self.on_any: list[Listener] = []
        self.echo = True
        self.errors = 0
        self._silenced = False

    def print(self, text: str, level: Level = Level.INFO) -> None:
        self.errors += level is Level.ERROR
        shown = (self.echo and not self._silenced) or level not in (Level.INFO, Level.INPUT)
        for part in split_lines(text):
            line = LogLine(part, level)
            if shown:
                self.lines.append(line)
            for listener in self.on_any + self.on_shown if shown else self.on_any:
                listener(line)

    def warn(self, text: str) -> None:
        self.print(text, Level.WARNING)

    def error(self, text: str) -> None:
        self.print(text, Level.ERROR)

    @contextmanager
    def silenced(self) -> Iterator[None]:
        """Hide ordinary output for a while, whatever `echo` says."""
        outer, self._silenced = self._silenced, True
        try:
            yield
        finally:
            self._silenced = outer
