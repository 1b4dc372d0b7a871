"""A limit on a rate."""


class TokenBucket:
    """A bucket that gains tokens at a steady rate, and can save up to `burst` of them."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._left, self._at = burst, 0.0

    def take(self, now: float) -> bool:
        self._left, self._at = min(self._burst, self._left + max(0, now - self._at) * self._rate), now
        if self._left < 1:
            return False
        self._left -= 1
        return True
