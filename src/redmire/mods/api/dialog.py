"""What a mod asks of the player: a choice, and its settings."""

from collections.abc import Callable
from typing import NamedTuple

from redmire.console.cvar import Cvar

MAX_OPTIONS = 9


class Option(NamedTuple):
    label: str
    description: str = ""
    note: str = ""  # This may be a price, for example.
    icon: str | None = None  # This is a texture's id.
    enabled: bool = True


class Dialog(NamedTuple):
    title: str
    text: str
    options: tuple[Option, ...]
    player: int
    answer: Callable[[int | None], None]


class Setting(NamedTuple):
    """A line in Options."""

    mod: str
    label: str
    cvar: Cvar
    choices: tuple[str, ...]
    is_switch: bool
