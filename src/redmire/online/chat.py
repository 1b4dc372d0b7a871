"""Chat and the group's news: in the console, and kept for the screens."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from redmire.console.log import Log
from redmire.languages.recognising import recognised
from redmire.net.limits import MAX_NAME, MAX_NOTICE
from redmire.net.messages import News
from redmire.online.news import news_text
from redmire.resources.plain_text import plain

_KEPT = 60


class ChatEntry(NamedTuple):
    name: str  # News has an empty name.
    text: str
    step: int


class Chat:
    def __init__(self, log: Log, play_sound: Callable[[str], object]) -> None:
        self.log, self._play_sound = log, play_sound
        self.lines: deque[ChatEntry] = deque(maxlen=_KEPT)
        self.steps = 0

    def hear(self, name: str, text: str) -> None:
        """The marks keep another's words from passing for the game's own output."""
        text = plain(text, MAX_NOTICE)
        self._add(plain(name, MAX_NAME), text if name else recognised(text))

    def announce(self, news: News) -> None:
        self._add("", news_text(news))

    def note(self, text: str) -> None:
        """Show news that is for this machine alone."""
        self._add("", text)

    def _add(self, name: str, text: str) -> None:
        self.lines.append(ChatEntry(name, text, self.steps))
        self.log.print(f"<{name}> {text}" if name else f"* {text}")
        self._play_sound("sfx/ui_type" if name else "sfx/ui_hover")
