"""Where a line of text may end: after a space, and between the characters of Chinese and Japanese."""

import re
from collections.abc import Callable

_SPACE = " \t\n\r"  # A no-break space is not among these.
_UNSPACED = "\u2e80-\u312f\u31f0-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef\U00020000-\U0003ffff"
_OPENING = re.escape("（〔［｛〈《「『【〖“‘([{￥$")
_CLOSING = re.escape("，。、；：！？）〕］｝〉》」』】〗”’…—～·・％々ー,.;:!?)]}%")
_BREAK = re.compile(
    rf"(?<=[{_SPACE}])(?=[^{_SPACE}])"
    rf"|(?<=[^{_OPENING}\xa0])(?:(?<=[{_UNSPACED}])|(?=[{_UNSPACED}]))(?=[^{_CLOSING}{_SPACE}\xa0])"
)
_SPACES = re.compile(f"[{_SPACE}]+")


def unbreakable_parts(text: str) -> list[str]:
    """Together they are the text. Each has the spaces that follow it."""
    return _BREAK.split(text)


def single_spaced(text: str) -> str:
    return _SPACES.sub(" ", text).strip(" ")


def broken_lines(
    text: str, measure: Callable[[str], float], width: float, most_lines: float = float("inf")
) -> list[str]:
    """Together they are the text. The last takes all that is left, and a part that fits no line has one to itself."""
    lines = [""]
    for part in unbreakable_parts(text):
        if lines[-1] and len(lines) + 1 <= most_lines and measure(lines[-1] + part.rstrip(" ")) > width:
            lines.append("")
        lines[-1] += part
    return lines


def lines_within(text: str, measure: Callable[[str], float], width: float) -> list[str]:
    """Do as `broken_lines` does, but cut a part that fits no line."""
    lines = [""]
    for whole in unbreakable_parts(text):
        for part in [whole] if measure(whole) <= width else whole:
            if lines[-1] and measure(lines[-1] + part.rstrip(" ")) > width:
                lines.append("")
            lines[-1] += part
    return lines
