"""The line of chat that is being typed over a run or its results."""

from collections.abc import Callable

from redmire.console.line_editor import LineEditor
from redmire.platform.events import Event, KeyDown, Text


class ChatLine:
    def __init__(self, longest: int, send: Callable[[str], None], let_go_of_keys: Callable[[], None]) -> None:
        self.line = LineEditor(limit=longest)
        self.is_open = False
        self._send, self._let_go_of_keys = send, let_go_of_keys
        self._is_fresh = False

    def open(self) -> None:
        self.line.replace("")
        self.is_open = self._is_fresh = True
        self._let_go_of_keys()

    def handle(self, event: Event) -> bool:
        if not self.is_open or not isinstance(event, KeyDown | Text) or getattr(event, "pad", None) is not None:
            return False
        if isinstance(event, Text):
            if not self._is_fresh:  # else it is the letter of the key that opened the line
                self.line.insert(event.text)
        elif event.key in ("enter", "kp_enter", "escape"):
            self.is_open = False
            if event.key != "escape":
                self._send(self.line.text)
        else:
            self.line.key(event.key, event.ctrl)
        self._is_fresh = False
        return True
