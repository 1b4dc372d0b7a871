"""Limits how many requests an address makes. Each process counts for itself, so a refusal costs no query."""

from collections import Counter

from redmire.hub.hub import Hub
from redmire.hub.store.usage import over_limit


class Throttle:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._minute = 0
        self._requests = Counter[str]()

    def count(self, address: str) -> None:
        """Raises Refusal."""
        minute, second = divmod(int(self._hub.clock()), 60)
        if minute != self._minute:
            self._minute, self._requests = minute, Counter()
        self._requests[address] += 1
        if self._requests[address] > (limit := self._hub.limits.address_requests_a_minute):
            raise over_limit(f"{limit:,} requests for each address in one minute", 60 - second)
