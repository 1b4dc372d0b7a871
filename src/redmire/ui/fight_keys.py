"""Keeps the keys of a fight off the result screen after it, where they would type a name or press a button."""

from redmire.platform.events import Event, KeyDown, Text
from redmire.sim.records import TICKS_PER_SECOND

_QUIET_STEPS = TICKS_PER_SECOND // 2  # this long without a key, and the player has noticed
_LONGEST_STEPS = 3 * TICKS_PER_SECOND // 2


class FightKeyFilter:
    def __init__(self) -> None:
        self._since_key = _QUIET_STEPS
        self._steps_left = 0

    def begin(self) -> None:
        """It lasts only while keys keep coming, so a player whose hands are still is never held up."""
        self._steps_left = _LONGEST_STEPS if self._since_key < _QUIET_STEPS else 0

    def step(self) -> None:
        self._since_key += 1
        self._steps_left = max(0, self._steps_left - 1) if self._since_key < _QUIET_STEPS else 0

    def swallows(self, event: Event) -> bool:
        if not isinstance(event, KeyDown | Text) or (isinstance(event, KeyDown) and event.key == "escape"):
            return False
        self._since_key = 0
        return self._steps_left > 0
