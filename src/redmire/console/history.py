"""The lines typed before: browsing them with Up and Down, and searching them."""

KEPT_LINES = 1000


class History:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self._back = 0
        self._draft = ""

    def add(self, line: str) -> None:
        if line.strip() and self.lines[-1:] != [line]:
            self.lines = [*self.lines, line][-KEPT_LINES:]
        self._back = 0

    def browse(self, back: int, current: str) -> str:
        """Go `back` lines older (newer when negative). Past the newest is the draft that was being typed."""
        if self._back == 0:
            self._draft = current
        self._back = max(0, min(len(self.lines), self._back + back))
        return self.lines[-self._back] if self._back else self._draft

    def matches(self, text: str) -> list[str]:
        """Return the different lines that hold `text`, newest first."""
        return list(dict.fromkeys(line for line in reversed(self.lines) if text.casefold() in line.casefold()))
