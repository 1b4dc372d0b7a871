"""The names of the keys that do things, as this player has them."""

from dataclasses import dataclass

from redmire.console.binds import Binds
from redmire.game.input.actions import TOGGLE_CONSOLE
from redmire.game.input.desktop import Desktop
from redmire.game.input.key_slots import key_slots
from redmire.platform.keys import CONSOLE_KEY


@dataclass(frozen=True)
class KeyHints:
    binds: Binds
    desktop: Desktop

    def key(self, commands: str, *, pad: bool = False) -> str:
        """The label of the first key, or pad button, that is bound to these commands."""
        keys = [key for key in key_slots(self.binds, commands, pad=pad) if key]
        return self.desktop.key_label(keys[0]) if keys else "(unbound)"

    def console_key(self) -> str:
        keys = self.binds.keys_for(TOGGLE_CONSOLE)
        return "The key left of 1" if CONSOLE_KEY in keys else self.key(TOGGLE_CONSOLE) if keys else "Shift+Esc"

    def move(self) -> str:
        return " ".join(self.key(action) for action in ("+forward", "+moveleft", "+back", "+moveright"))
