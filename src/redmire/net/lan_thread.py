"""A thread that works until it is closed, and may tidy up while the game quits."""

import atexit
import threading

_TIDYING_SECONDS = 4.0


class LanThread:
    def __init__(self) -> None:
        """This starts the thread, so a subclass calls it last."""
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, name=type(self).__name__, daemon=True)
        atexit.register(self.finish)
        self._thread.start()

    def close(self) -> None:
        self._closed.set()

    def finish(self) -> None:
        self.close()
        self._thread.join(_TIDYING_SECONDS)

    def _work(self) -> None:
        raise NotImplementedError

    def _run(self) -> None:
        try:
            self._work()
        finally:
            atexit.unregister(self.finish)
