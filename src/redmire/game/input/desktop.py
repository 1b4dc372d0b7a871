"""What only a window can do. The window fills these in; the defaults serve the windowless console."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from PIL.Image import Image

from redmire.console.cvar import Cvar
from redmire.game.input.pad_labels import button_glyph
from redmire.game.input.seats import Seats
from redmire.game.settings import LARGEST_WINDOW
from redmire.platform.keys import PadMaker, is_pad_key, pad_button_label, us_label

if TYPE_CHECKING:  # The windowless game may have no OpenGL.
    from redmire.render.inset import InsetScene


@dataclass
class Desktop:
    seats: Seats
    pad_glyphs: Cvar
    keyboard_label: Callable[[str], str] = us_label
    clipboard: Callable[[], str] = lambda: ""
    is_scripted: bool = False  # the window takes fixed steps
    copy: Callable[[str], None] | None = None
    pads: Callable[[], list[int]] = lambda: []
    pad_makers: Callable[[], dict[int, PadMaker]] = lambda: {}
    rumble: Callable[[int, float, float, float], None] = lambda pad, low, high, seconds: None
    room: Callable[[], tuple[int, int]] = lambda: LARGEST_WINDOW  # the largest window that fits
    capture: Callable[[], Image] | None = None
    inset_scene: Callable[[], InsetScene] | None = None  # It is made when it is first asked for.

    def attach_window(
        self,
        *,
        keyboard_label: Callable[[str], str],
        clipboard: Callable[[], str],
        copy: Callable[[str], None],
        pads: Callable[[], list[int]],
        pad_makers: Callable[[], dict[int, PadMaker]],
        rumble: Callable[[int, float, float, float], None],
        room: Callable[[], tuple[int, int]],
        capture: Callable[[], Image],
        inset_scene: Callable[[], InsetScene],
        is_scripted: bool,
    ) -> None:
        """Connect the window. That comes last, since its display needs all the other parts of the game."""
        self.keyboard_label, self.clipboard, self.copy = keyboard_label, clipboard, copy
        self.pad_makers, self.rumble, self.inset_scene = pad_makers, rumble, inset_scene
        self.pads, self.capture, self.is_scripted = pads, capture, is_scripted
        if not is_scripted:  # A script's screenshots have the size that it asks for, on any desktop.
            self.room = room

    @property
    def pad_is_in_use(self) -> bool:
        """Whether the last device that anyone touched is a pad."""
        return bool(self.seats.used) and self.seats.used[0] is not None

    def maker_of(self, pad: int | None = None) -> PadMaker | None:
        """Return whose buttons to show for this pad, or else for the one used last. With no pad, it is nobody's."""
        if self.pad_glyphs.whole:
            return PadMaker(self.pad_glyphs.whole)
        makers = self.pad_makers()
        return next((makers[each] for each in (pad, *self.seats.used, *makers) if each in makers), None)

    def key_label(self, key: str, pad: int | None = None) -> str:
        """Return what is printed on a key or a pad's button."""
        maker = self.maker_of(pad) if is_pad_key(key) else None
        return button_glyph(key, maker) if maker else self.keyboard_label(key)

    def short_label(self, key: str, pad: int | None = None) -> str:
        """The same, for a key cap or a sentence that already speaks of a pad."""
        return pad_button_label(key) if is_pad_key(key) and not self.maker_of(pad) else self.key_label(key, pad)

    def tab_labels(self) -> tuple[str, str]:
        """Name the keys that turn a menu's tabs, on the device in use."""
        previous, following = ("pad_lb", "pad_rb") if self.pad_is_in_use else ("q", "e")
        return self.short_label(previous), self.short_label(following)

    def players_without_pads(self, players: int) -> list[int]:
        return self.seats.empty(players, self.pads())
