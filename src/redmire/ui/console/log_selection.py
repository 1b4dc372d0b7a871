"""A stretch of the console's log, chosen with the mouse."""

from collections.abc import Sequence
from typing import NamedTuple


class Place(NamedTuple):
    line: int  # counted from the first that was ever shown, so that new output does not move it
    column: int


class LogSelection:
    def __init__(self) -> None:
        self.anchor = self.end = Place(0, 0)

    def span_in(self, line: int, start: int, length: int) -> tuple[int, int]:
        """Return the selected columns of a row that shows `length` characters of a line from `start` on."""
        first, last = sorted((self.anchor, self.end))
        if not first.line <= line <= last.line:
            return 0, 0
        low = first.column - start if line == first.line else 0
        high = last.column - start if line == last.line else length
        return min(max(low, 0), length), min(max(high, 0), length)

    def text(self, lines: Sequence[str], first_line: int) -> str:
        first, last = sorted((self.anchor, self.end))
        chosen = ((number, line) for number, line in enumerate(lines, first_line) if first.line <= number <= last.line)
        return "\n".join(line[slice(*self.span_in(number, 0, len(line)))] for number, line in chosen)
