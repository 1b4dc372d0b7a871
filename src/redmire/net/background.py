"""An event loop on a thread of its own, so that no frame waits for a hub, a relay or a punched hole."""

import asyncio
import atexit
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

from redmire.net.network import ResultT

_GOODBYE_SECONDS = 2.0


class Background:
    """It runs `main` until `stop`, and then calls `afterwards` on the same thread."""

    def __init__(
        self, main: Callable[[], Coroutine[Any, Any, None]], afterwards: Callable[[], None] = lambda: None
    ) -> None:
        self._main, self._afterwards = main, afterwards
        # Windows's usual loop stops reading a UDP socket after one packet has found nobody.
        self._loop, self._stopping = asyncio.SelectorEventLoop(), asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="hub connection", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def call(self, function: Callable[[], object]) -> None:
        call_on(self._loop, function)

    def stop(self) -> None:
        """It returns at once. A game that quits waits a moment, so that the last packets still leave."""
        self.call(self._stopping.set)
        atexit.register(self._thread.join, _GOODBYE_SECONDS)

    def _run(self) -> None:
        async def until_stopped() -> None:
            main = asyncio.create_task(self._main())
            await self._stopping.wait()
            main.cancel()
            with suppress(asyncio.CancelledError):
                await main

        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(until_stopped())
        self._afterwards()


def call_on(loop: asyncio.AbstractEventLoop, function: Callable[[], object]) -> None:
    with suppress(RuntimeError):  # The loop has ended.
        loop.call_soon_threadsafe(function)


async def in_thread(work: Callable[[], ResultT]) -> ResultT:
    """`asyncio.to_thread` would keep the game from quitting while a hub is silent."""
    future: Future[ResultT] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, name="hub request", daemon=True).start()
    return await asyncio.wrap_future(future)
