"""Numbers as the console reads and limits them."""

import math
import re
from dataclasses import dataclass

from redmire.console.errors import ConsoleError

_NUMBER = re.compile(r"\s*[+-]?(\d++[.,]?\d*+|[.,]\d++)([eE][+-]?\d++)?\s*", re.ASCII)


def leading_number(text: str) -> float:
    """Return the finite number that a text starts with, else 0."""
    match = _NUMBER.match(text)
    value = float(match[0].replace(",", ".")) if match else 0.0
    return value if math.isfinite(value) else 0.0


def number_in(text: str) -> float | None:
    """Return the number that the whole text is, if it is one. Digits alone stay exact, as a seed needs."""
    if not _NUMBER.fullmatch(text):
        return None
    return int(text) if text.isdecimal() and len(text) < 100 else float(text.replace(",", "."))


def number_text(value: float) -> str:
    return f"{value:.12g}"


@dataclass(frozen=True)
class Range:
    low: float = -math.inf
    high: float = math.inf
    whole: bool = False

    def __str__(self) -> str:
        kind = "a whole number" if self.whole else "a number"
        if math.isinf(self.low) and math.isinf(self.high):
            return kind
        return f"{kind} from {number_text(self.low)} to {number_text(self.high)}"

    def read(self, name: str, text: str) -> float:
        value = float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else math.nan
        if not (math.isfinite(value) and self.low <= value <= self.high) or (self.whole and value % 1):
            raise ConsoleError(f'{name} takes {self}, not "{text}"')
        return value


SWITCH = Range(0, 1)
