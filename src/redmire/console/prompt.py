"""The console's input line: editing, history, history search and Tab completion."""

from dataclasses import dataclass, field

from redmire.console.completion import Candidate, complete
from redmire.console.history import History
from redmire.console.interpreter import Console
from redmire.console.line_editor import LineEditor
from redmire.console.log import Level


@dataclass
class Search:
    query: LineEditor = field(default_factory=LineEditor)
    skipped: int = 0


class Prompt:
    def __init__(self, console: Console, history: History) -> None:
        self._console = console
        self._history = history
        self._word_start = 0
        self.line = LineEditor()
        self.search: Search | None = None
        self.candidates: list[Candidate] = []
        self.chosen = 0

    @property
    def found(self) -> str:
        """The line that the history search stands on."""
        if self.search and (matches := self._history.matches(self.search.query.text)):
            return matches[self.search.skipped % len(matches)]
        return ""

    def type(self, text: str) -> None:
        self.candidates = []
        if self.search:
            self.search.query.insert(text)
            self.search.skipped = 0
        else:
            self.line.insert(text)

    def search_older(self) -> None:
        self.candidates = []
        if self.search:
            self.search.skipped += 1
        else:
            self.search = Search()

    def key(self, key: str, *, ctrl: bool = False, shift: bool = False) -> None:
        """Apply enter, tab, up, down or an editing key."""
        if self.search and key == "backspace":
            self.search.query.key(key, ctrl)
            self.search.skipped = 0
            return
        if self.search:
            self.line.replace(self.found or self.line.text)
            self.search = None
        if key == "tab":
            self._complete(-1 if shift else 1)
            return
        self.candidates = []
        if key == "enter":
            self._submit()
        elif key in ("up", "down"):
            self.line.replace(self._history.browse(1 if key == "up" else -1, self.line.text))
        else:
            self.line.key(key, ctrl, selects=shift)

    def _submit(self) -> None:
        text = self.line.text
        self.line.replace("")
        self._history.add(text)
        self._console.log.print(f"> {text}", Level.INPUT)
        self._console.execute(text)

    def _complete(self, direction: int) -> None:
        if self.candidates:
            self.chosen = (self.chosen + direction) % len(self.candidates)
        else:
            self._word_start, self.candidates = complete(self._console.names, self.line.text[: self.line.caret])
            self.chosen = 0
        if self.candidates:
            self.line.cut(self._word_start, self.line.caret)
            self.line.insert(self.candidates[self.chosen].text)
