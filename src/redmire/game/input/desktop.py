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
    clipboard: Callable[[], str] = str
    is_scripted: bool = False  # the window takes fixed steps
    copy: Callable[[str], None] | None = None
    pads: Callable[[], list[int]] = list
    room: Callable[[], tuple[int, int]] = lambda: LARGEST_WINDOW  # the largest window that fits
    capture: Callable[[], Image] | None = None

    def players_without_pads(self, players: int) -> list[int]:
        return self.seats.empty(players, self.pads())
