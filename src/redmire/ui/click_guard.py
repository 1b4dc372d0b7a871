"""Keeps the clicks of firing off a menu that opens in the middle of a fight."""

from redmire.platform.events import Event, KeyDown


class ClickGuard:
    """A click counts only after a quiet spell, which each click begins anew: so a burst of any length takes nothing."""

    def __init__(self, quiet_steps: int, keys: tuple[str, ...] = ("mouse1",)) -> None:
        self._quiet_steps, self._keys = quiet_steps, keys
        self._steps_left = 0
        self.is_refusing = False  # since a click that it swallowed

    def begin(self) -> None:
        self._steps_left, self.is_refusing = self._quiet_steps, False

    def step(self) -> None:
        self._steps_left = max(0, self._steps_left - 1)
        self.is_refusing &= self._steps_left > 0

    def swallows(self, event: Event) -> bool:
        if not (isinstance(event, KeyDown) and event.key in self._keys and self._steps_left):
            return False
        self._steps_left, self.is_refusing = self._quiet_steps, True
        return True
