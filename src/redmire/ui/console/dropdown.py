"""The drop-down console: its keys, its scrolling, and the rows that it shows."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Literal, NamedTuple

from redmire.console.history import History
from redmire.console.interpreter import Console
from redmire.console.log import Level, LogLine
from redmire.console.prompt import Prompt
from redmire.game.input.desktop import Desktop
from redmire.game.viewport import Viewport
from redmire.platform.events import Event, KeyDown, KeyUp, Pointer, Text
from redmire.render.columns import SECOND_HALF, by_column, fitting
from redmire.ui.console.log_selection import LogSelection, Place
from redmire.ui.theme import clamp

NORMAL_HEIGHT, EXTENDED_HEIGHT = 300, 480
SLIDE_SECONDS = 0.3
# In the window's points, whatever the viewport.
FONT_SIZE, CHARACTER_WIDTH, ROW_HEIGHT, MARGIN, INPUT_HEIGHT = 15, 9, 19, 12, 32
PROMPT = "> "


class ConsoleRow(NamedTuple):
    text: str
    level: Level
    start: Place


class DropDown:
    def __init__(self, console: Console, history: History, viewport: Viewport, desktop: Desktop) -> None:
        self._log = console.log
        self._viewport = viewport
        self._desktop = desktop
        self._lines_shown = len(console.log.lines)
        self._drags: Literal["log", "line"] | None = None
        self.selection = LogSelection()
        self.prompt = Prompt(console, history)
        self.is_open = False
        self.height = NORMAL_HEIGHT
        self.slide = 0.0  # 0 hidden, 1 fully down
        self.scroll = 0  # rows hidden below the last one shown
        self.idle_seconds = 0.0
        console.log.on_shown.append(self._keep_place)
        self._register(console)

    @property
    def shown_height(self) -> int:
        return min(self.height, self._viewport.pixels[1])

    @property
    def columns(self) -> int:
        return (self._viewport.pixels[0] - 2 * MARGIN) // CHARACTER_WIDTH

    @property
    def page(self) -> int:
        return (self.shown_height - INPUT_HEIGHT - 6) // ROW_HEIGHT

    @property
    def hidden_characters(self) -> int:
        """This many characters of the line being typed have scrolled out to the left."""
        line = self.prompt.search.query if self.prompt.search else self.prompt.line
        return line.caret - fitting(line.text[: line.caret][::-1], self.room)

    @property
    def note(self) -> str:
        return f"{self.scroll} more below" if self.scroll else ""

    @property
    def lead(self) -> str:
        return "search: " if self.prompt.search else PROMPT

    @property
    def room(self) -> int:
        return max(1, self.columns - len(self.lead) - len(self.note) - 1)

    def visible_rows(self) -> list[ConsoleRow]:
        """The rows come from the bottom up."""
        return list(islice(self._rows_newest_first(), self.scroll, self.scroll + self.page))

    def advance(self, seconds: float) -> None:
        self.idle_seconds += seconds
        self.slide = clamp(self.slide + (1 if self.is_open else -1) * seconds / SLIDE_SECONDS)

    def handle(self, event: Event) -> None:
        if isinstance(event, Text):
            self.idle_seconds = 0
            self.prompt.type(event.text)
        elif isinstance(event, KeyDown):
            self.idle_seconds = 0
            self._key(event)
        elif isinstance(event, Pointer) and self._drags:
            self._select(begin=False)
        elif isinstance(event, KeyUp) and event.key == "mouse1":
            self._drags = None

    def _select(self, *, begin: bool) -> None:
        (x, y), line = self._viewport.pointer, self.prompt.line
        column, above = round((x - MARGIN) / CHARACTER_WIDTH), self.shown_height - INPUT_HEIGHT - 4 - y
        if begin:
            self._drags = "log" if above > 0 else "line" if y < self.shown_height else None
            self.selection, line.anchor = LogSelection(), None
        if self._drags == "line":
            first, column = self.hidden_characters, column - len(PROMPT)
            caret = first + (fitting(line.text[first:], column) if column > 0 else column)
            line.select(caret if line.anchor is None else line.anchor, caret)
        elif self._drags and (rows := self.visible_rows()):
            row = rows[min(max(int(above // ROW_HEIGHT), 0), len(rows) - 1)]
            self.selection.end = Place(row.start.line, row.start.column + fitting(row.text, column))
            self.selection.anchor = self.selection.end if begin else self.selection.anchor

    def _copy(self, *, cut: bool) -> None:
        line, logged = self.prompt.line, [line.text for line in self._log.lines]
        text = line.text[slice(*line.selection)] or self.selection.text(logged, self._lines_shown - len(logged))
        if text and self._desktop.copy:
            self._desktop.copy(text)
            if cut:
                line.cut(*line.selection)

    def _key(self, event: KeyDown) -> None:
        key = "enter" if event.key == "kp_enter" else event.key
        if key == "enter" and event.repeat:
            return
        if rows := self._rows_to_scroll(key, event.ctrl):
            self.scroll = min(max(0, self.scroll + rows), max(0, self._row_count() - self.page))
        elif event.ctrl and event.letter == "v":
            self.prompt.type(self._desktop.clipboard().strip("\r\n"))
        elif key == "mouse1":
            self._select(begin=True)
        elif event.ctrl and event.letter in ("c", "x"):
            self._copy(cut=event.letter == "x")
        elif event.ctrl and event.letter == "a" and self.prompt.line.text:
            self.prompt.line.select(0, len(self.prompt.line.text))
        elif event.ctrl and event.letter == "a":
            self.selection.anchor, self.selection.end = Place(0, 0), Place(self._lines_shown, 0)
        elif event.ctrl and event.letter == "r":
            self.prompt.search_older()
        elif key in ("enter", "tab", "up", "down", "left", "right", "home", "end", "backspace", "delete"):
            if key == "enter":
                self.scroll = 0
            self.prompt.key(key, ctrl=event.ctrl, shift=event.shift)

    def _rows_to_scroll(self, key: str, ctrl: bool) -> int:
        if key in ("home", "end") and (ctrl or not self.prompt.line.text):
            return self._row_count() * (1 if key == "home" else -1)
        by_line = {"up": 1, "down": -1} if ctrl else {}
        return by_line.get(key) or self.page * {"pageup": 1, "mwheelup": 1, "pagedown": -1, "mwheeldown": -1}.get(
            key, 0
        )

    def _rows(self, line: LogLine) -> list[str]:
        """Break the line after a space where there is one. Unlike textwrap, this is quick for a full log."""
        width = self.columns
        rows = re.findall(rf".{{1,{width}}}(?:(?<= )|$)|.{{1,{width}}}(?!{SECOND_HALF})", by_column(line.text))
        return [row.replace(SECOND_HALF, "") for row in rows] or [""]

    def _row_count(self) -> int:
        return sum(len(self._rows(line)) for line in self._log.lines)

    def _rows_newest_first(self) -> Iterator[ConsoleRow]:
        for age, line in enumerate(reversed(self._log.lines), 1):
            column = len(line.text)
            for row in reversed(self._rows(line)):
                column -= len(row)
                yield ConsoleRow(row, line.level, Place(self._lines_shown - age, column))

    def _keep_place(self, line: LogLine) -> None:
        """New output must not move what a reader has scrolled back to."""
        self._lines_shown += 1
        if self.scroll:
            self.scroll += len(self._rows(line))

    def _register(self, console: Console) -> None:
        @console.command()
        def clear() -> None:
            """Empty the log on screen."""
            self._log.lines.clear()
            self.scroll = 0

        @console.command()
        def extendconsole() -> None:
            """Make the console 480 pixels high."""
            self.height = EXTENDED_HEIGHT

        @console.command()
        def minimizeconsole() -> None:
            """Make the console 300 pixels high."""
            self.height = NORMAL_HEIGHT
