"""One line of text with a caret: the console's input, a high-score name, a typed word."""

import re
import unicodedata

MAX_LINE = 1023
_WORD = re.compile(r"\s*\S*")


class LineEditor:
    def __init__(self, text: str = "", limit: int = MAX_LINE) -> None:
        self.limit = limit
        self.text = ""
        self.caret = 0
        self.anchor: int | None = None  # This is the other end of the selection.
        self.insert(text)

    @property
    def selection(self) -> tuple[int, int]:
        anchor = self.caret if self.anchor is None else self.anchor
        return min(anchor, self.caret), max(anchor, self.caret)

    def select(self, anchor: int, caret: int) -> None:
        self.anchor, self.caret = (min(max(place, 0), len(self.text)) for place in (anchor, caret))

    def replace(self, text: str) -> None:
        self.text, self.caret, self.anchor = "", 0, None
        self.insert(text)

    def insert(self, text: str) -> None:
        """Insert as much as fits. Tabs and line ends become spaces, and other control characters are left out."""
        self.cut(*self.selection)
        spaced = (" " if character in "\t\r\n" else character for character in text[: 2 * self.limit])
        kept = "".join(character for character in spaced if unicodedata.category(character) not in ("Cc", "Cs"))
        kept = kept[: self.limit - len(self.text)]
        self.text = self.text[: self.caret] + kept + self.text[self.caret :]
        self.caret += len(kept)

    def key(self, key: str, by_word: bool = False, *, selects: bool = False) -> bool:
        """Apply an editing key. Returns False for any other key."""
        start, end = self.selection
        if key in ("left", "right", "home", "end"):
            self.anchor = (self.caret if self.anchor is None else self.anchor) if selects else None
        match key:
            case "backspace" | "delete" if start < end:
                self.cut(start, end)
            case "left":
                self.caret = self._before(by_word)
            case "right":
                self.caret = self._after(by_word)
            case "home":
                self.caret = 0
            case "end":
                self.caret = len(self.text)
            case "backspace":
                self.cut(self._before(by_word), self.caret)
            case "delete":
                self.cut(self.caret, self._after(by_word))
            case _:
                return False
        return True

    def cut(self, start: int, end: int) -> None:
        self.text, self.caret = self.text[:start] + self.text[end:], start
        self.anchor = None

    def _before(self, by_word: bool) -> int:
        return self.caret - _reach(self.text[: self.caret][::-1], by_word)

    def _after(self, by_word: bool) -> int:
        return self.caret + _reach(self.text[self.caret :], by_word)


def _reach(ahead: str, by_word: bool) -> int:
    """Return how far one key press goes into the text ahead: a character, or any spaces and then a word."""
    word = _WORD.match(ahead)
    return word.end() if by_word and word else min(1, len(ahead))
