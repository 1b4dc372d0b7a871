"""What only a window can do. The window fills these in; the defaults serve the windowless console."""

from collections.abc import Callable
from dataclasses import dataclass

from PIL.Image import Image

from redmire.game.input.seats import Seats
from redmire.game.settings import LARGEST_WINDOW
from redmire.platform.keys import us_label


@dataclass
class Desktop:
    seats: Seats
    key_label: Callable[[str], str] = us_label
    clipboard: Callable[[], str] = lambda: ""
    is_scripted: bool = False  # the window takes fixed steps
    copy: Callable[[str], None] | None = None
    pads: Callable[[], list[int]] = lambda: []
    room: Callable[[], tuple[int, int]] = lambda: LARGEST_WINDOW  # the largest window that fits
    capture: Callable[[], Image] | None = None

    def attach_window(
        self,
        *,
        key_label: Callable[[str], str],
        clipboard: Callable[[], str],
        copy: Callable[[str], None],
        pads: Callable[[], list[int]],
        room: Callable[[], tuple[int, int]],
        capture: Callable[[], Image],
        is_scripted: bool,
    ) -> None:
        """Connect the window. That comes last, since its display needs all the other parts of the game."""
        self.key_label, self.clipboard, self.copy = key_label, clipboard, copy
        self.pads, self.capture, self.is_scripted = pads, capture, is_scripted
        if not is_scripted:  # A script's screenshots have the size that it asks for, on any desktop.
            self.room = room

    def players_without_pads(self, players: int) -> list[int]:
        return self.seats.empty(players, self.pads())
