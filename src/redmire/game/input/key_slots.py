"""An action's keys in the order that Controls and the hints show them."""

from redmire.console.binds import Binds
from redmire.game.input.actions import DEFAULT_BINDS
from redmire.platform.keys import is_pad_key


def key_slots(binds: Binds, commands: str, *, pad: bool, before: list[str] | None = None) -> list[str]:
    """A key keeps the slot that it had `before`, or by default, and the others fill the gaps. A gap is ""."""
    keys = [key for key in binds.keys_for(commands) if is_pad_key(key) == pad]
    if before is None:
        before = [key for key, bound in DEFAULT_BINDS.items() if bound == commands and is_pad_key(key) == pad]
    others = (key for key in keys if key not in before)
    return [*(key if key in keys else next(others, "") for key in before), *others]
