"""The names of the keys that do things, as this player has them."""

from dataclasses import dataclass

from redmire.console.binds import Binds
from redmire.game.input.actions import TOGGLE_CONSOLE
from redmire.game.input.desktop import Desktop
from redmire.game.input.key_slots import key_slots
from redmire.platform.keys import CONSOLE_KEY
from redmire.translation import _


@dataclass(frozen=True)
class KeyHints:
    binds: Binds
    desktop: Desktop

    def key(self, commands: str, *, pad: bool = False, place: int | None = None) -> str:
        """Return the label of the first key, or pad button, that is bound to these commands.

        `place` says which pad it is for. By default it is the one that was used last.
        """
        key = self._first_key(commands, pad=pad)
        return self.desktop.key_label(key, place) if key else _("(unbound)")

    def short_key(self, commands: str, *, pad: bool, place: int | None = None) -> str:
        """Return a label that fits on a key cap."""
        key = self._first_key(commands, pad=pad)
        return self.desktop.short_label(key, place) if key else "-"

    def console_key(self) -> str:
        keys = self.binds.keys_for(TOGGLE_CONSOLE)
        return _("The key left of 1") if CONSOLE_KEY in keys else self.key(TOGGLE_CONSOLE) if keys else _("Shift+Esc")

    def move(self) -> str:
        return " ".join(self.key(action) for action in ("+forward", "+moveleft", "+back", "+moveright"))

    def _first_key(self, commands: str, *, pad: bool) -> str:
        return next(filter(None, key_slots(self.binds, commands, pad=pad)), "")
