"""What only a window can do. The window fills these in; the defaults serve the windowless console."""

from collections.abc import Callable
from dataclasses import dataclass

from PIL.Image import Image

from redmire.game.controls import player_of
from redmire.platform.keys import us_label


@dataclass
class Desktop:
    key_label: Callable[[str], str] = us_label
    clipboard: Callable[[], str] = str
    pads: Callable[[], list[int]] = list
    capture: Callable[[], Image] | None = None

    def players_without_pads(self, players: int) -> list[int]:
        return sorted(set(range(1, players)) - {player_of(pad, players) for pad in self.pads()})
