"""A wire to one other copy of the game, whose packets an event loop on another thread carries."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator, Iterator
from typing import Any

from redmire.net.background import call_on
from redmire.net.wire import Address, RouteKind

OTHER_END = Address("tunnel", 1)  # QUIC wants an address for its peer.
_MOST_PACKETS = 1000
_IDLE_SECONDS = 10  # A link pings several times a second, so a tunnel that is silent this long is of no use.


class Tunnel:
    """It is made on the loop's thread. Only the methods of `Wire` are for the game's thread."""

    def __init__(self, kind: RouteKind) -> None:
        self.kind = kind
        self.is_closed = False
        self._loop, self._heard_at = asyncio.get_running_loop(), time.monotonic()
        self._inbox: deque[bytes] = deque(maxlen=_MOST_PACKETS)
        self._outbox: asyncio.Queue[bytes | None] = asyncio.Queue()

    def send(self, packet: bytes, to: Any) -> None:
        if not self.is_closed:
            call_on(self._loop, lambda: self._outbox.put_nowait(packet))

    def receive(self) -> Iterator[tuple[bytes, Any]]:
        for _ in range(len(self._inbox)):
            yield self._inbox.popleft(), OTHER_END

    def close(self) -> None:
        self.is_closed = True
        call_on(self._loop, lambda: self._outbox.put_nowait(None))

    def deliver(self, packet: bytes) -> None:
        self._heard_at = time.monotonic()
        self._inbox.append(packet)

    async def outgoing(self) -> AsyncIterator[bytes]:
        """Yield the packets to send, until the tunnel is closed or has been silent for too long."""
        watch = asyncio.create_task(self._close_when_idle())
        try:
            while (packet := await self._outbox.get()) is not None:
                yield packet
        finally:
            watch.cancel()

    async def _close_when_idle(self) -> None:
        while (left := self._heard_at + _IDLE_SECONDS - time.monotonic()) > 0:
            await asyncio.sleep(left)
        self.close()
