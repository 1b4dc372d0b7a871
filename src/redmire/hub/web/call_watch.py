"""Lets requests wait for calls and answers, which any of a hub's processes may store.

One query serves all the requests that wait in this process, and none is made while no request waits.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from starlette.concurrency import run_in_threadpool

from redmire.hub.hub import Hub
from redmire.hub.store import lobbies
from redmire.resources.errors import ResourceError

_LOOK_SECONDS = 0.05


class CallWatch:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._calls: dict[str, str | None] = {}
        self._changed = asyncio.Event()
        self._waiting, self._is_closed = 0, False
        self._watching: asyncio.Task[None] | None = None

    async def until(self, holds: Callable[[dict[str, str | None]], bool], seconds: float) -> None:
        """Return once that holds for `lobbies.all_calls`, or the time is over, or the server stops."""
        self._waiting += 1
        self._watching = self._watching or asyncio.create_task(self._watch())
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    while not (self._is_closed or holds(self._calls)):
                        await self._changed.wait()
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._is_closed = True
        self._changed.set()

    async def _watch(self) -> None:
        try:
            while self._waiting:
                with suppress(ResourceError):  # Each request meets the outage itself when its wait is over.
                    if (calls := await run_in_threadpool(self._read)) != self._calls:
                        self._changed.set()
                        self._calls, self._changed = calls, asyncio.Event()
                await asyncio.sleep(_LOOK_SECONDS)
        finally:
            self._calls, self._watching = {}, None

    def _read(self) -> dict[str, str | None]:
        with self._hub.database.reading() as connection:
            return lobbies.all_calls(connection, self._hub.clock())
