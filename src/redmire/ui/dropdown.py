"""The drop-down console: its keys, its scrolling, and the rows that it shows."""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from redmire.console.history import History
from redmire.console.interpreter import Console
from redmire.console.log import LogLine
from redmire.console.prompt import Prompt
from redmire.game.viewport import Viewport
from redmire.platform.events import Event, KeyDown, Text
from redmire.ui.theme import clamp

NORMAL_HEIGHT, EXTENDED_HEIGHT = 300, 480
SLIDE_SECONDS = 0.3
# In pixels, whatever the viewport.
FONT_SIZE, CHARACTER_WIDTH, ROW_HEIGHT, MARGIN, INPUT_HEIGHT = 15, 9, 19, 12, 32


class DropDown:
    def __init__(self, console: Console, history: History, viewport: Viewport, clipboard: Callable[[], str]) -> None:
        self._log = console.log
        self._viewport = viewport
        self._clipboard = clipboard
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

    def visible_rows(self) -> list[LogLine]:
        """From the bottom up."""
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

    def _key(self, event: KeyDown) -> None:
        key = "enter" if event.key == "kp_enter" else event.key
        if rows := self._rows_to_scroll(key, event.ctrl):
            self.scroll = min(max(0, self.scroll + rows), max(0, self._row_count() - self.page))
        elif event.ctrl and event.letter == "v":
            self.prompt.type(self._clipboard().strip("\r\n"))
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
        """Broken after a space where there is one. Unlike textwrap, this is quick for a full log."""
        width = self.columns
        return re.findall(rf".{{1,{width}}}(?:(?<= )|$)|.{{{width}}}", line.text) or [""]

    def _row_count(self) -> int:
        return sum(len(self._rows(line)) for line in self._log.lines)

    def _rows_newest_first(self) -> Iterator[LogLine]:
        for line in reversed(self._log.lines):
            for row in reversed(self._rows(line)):
                yield LogLine(row, line.level)

    def _keep_place(self, line: LogLine) -> None:
        """New output must not move what a reader has scrolled back to."""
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
