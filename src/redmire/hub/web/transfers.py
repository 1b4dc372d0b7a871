"""Bounds the maps that are on their way up or down, since each is held in memory until it has arrived."""

from collections import Counter
from collections.abc import AsyncIterator

import anyio
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from redmire.hub.store.usage import over_limit
from redmire.hub.web.reading import address_of, hub_of

_LONGEST_SECONDS, _SECONDS_TO_WAIT = 300, 2
_PIECE_BYTES = 64 * 1024


class TransferLimit:
    """A route's middleware. The application's `state.transfers` counts those under way for each address."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        limits, address = hub_of(request).limits, address_of(request)
        under_way: Counter[str] = request.app.state.transfers
        if under_way[address] >= limits.address_transfers:
            raise over_limit(
                f"{limits.address_transfers:,} transfers of maps at once for each address", _SECONDS_TO_WAIT
            )
        if under_way.total() >= limits.transfers:
            raise over_limit(f"{limits.transfers:,} transfers of maps at once", _SECONDS_TO_WAIT)
        under_way[address] += 1
        try:
            with anyio.move_on_after(_LONGEST_SECONDS):
                await self._app(scope, receive, send)
        finally:
            under_way -= Counter([address])


async def in_pieces(data: bytes) -> AsyncIterator[bytes]:
    """The server takes a piece only when the reader has caught up, so a slow reader's transfer stays under way."""
    for start in range(0, len(data), _PIECE_BYTES):
        yield data[start : start + _PIECE_BYTES]
