"""Input as the game sees it, free of pygame so that the windowless console can make it too."""

from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class KeyDown:
    key: str
    pad: int | None = None
    repeat: bool = False
    ctrl: bool = False
    shift: bool = False
    letter: str = ""  # This is the letter on the key in the user's layout, for Ctrl shortcuts.
    alt: bool = False

    @property
    def modifiers(self) -> list[str]:
        return [name for name, held in (("ctrl", self.ctrl), ("alt", self.alt), ("shift", self.shift)) if held]


@dataclass(frozen=True)
class KeyUp:
    key: str
    pad: int | None = None


@dataclass(frozen=True)
class Text:
    text: str


@dataclass(frozen=True)
class Pointer:
    """The mouse moved to here, in the window's points."""

    x: float
    y: float


class Sticks(NamedTuple):
    """A pad's sticks after the dead zone: each is at most 1 long."""

    move: tuple[float, float] = (0.0, 0.0)
    aim: tuple[float, float] = (0.0, 0.0)


@dataclass(frozen=True)
class SticksMoved:
    pad: int
    sticks: Sticks


@dataclass(frozen=True)
class Plugged:
    """A pad came or went."""

    pad: int
    present: bool


@dataclass(frozen=True)
class Focus:
    gained: bool


@dataclass(frozen=True)
class Closed:
    """The user closed the window."""


@dataclass(frozen=True)
class Dropped:
    """A file or folder was dragged onto the window."""

    path: str


Event = KeyDown | KeyUp | Text | Pointer | SticksMoved | Plugged | Focus | Closed | Dropped
