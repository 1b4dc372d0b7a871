"""When a guest shows the ticks that it has: as soon as it can without running out of them."""

from collections import deque

# The buffer shortens after this many steps in a row with one tick to spare, or with several.
_LONG_WATCH, _SHORT_WATCH = 80, 20
_FAR_BEHIND = 30  # ticks
_MOST_EXTRA = 4  # To catch up, a step plays at most this many further ticks.


class JitterBuffer:
    """The buffer grows by itself whenever it runs dry. This class shortens it again."""

    def __init__(self) -> None:
        self._credit = 0.0
        self._spares: deque[int] = deque(maxlen=_LONG_WATCH)
        self.steps = 0

    def ticks_due(self, waiting: int, speed: float) -> int:
        whole, self._credit = divmod(self._credit + speed, 1)
        due, spares = int(whole), self._spares
        self.steps += 1
        spares.append(waiting - due)
        lately = min(list(spares)[-_SHORT_WATCH:]) if len(spares) >= _SHORT_WATCH else 0
        surplus = max(min(spares) * (len(spares) == _LONG_WATCH), lately - 2, spares[-1] - _FAR_BEHIND)
        if (extra := min(surplus, _MOST_EXTRA)) > 0:
            self._spares = deque((spare - extra for spare in spares), _LONG_WATCH)
            return due + extra
        return min(due, waiting)
