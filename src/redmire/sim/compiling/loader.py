"""Gets the Numba kernels ready behind the menu. Importing this module does not import Numba.

loader = KernelLoader()
loader.start()
...
if loader.ready:                        # or loader.wait()
    from redmire.sim.run import Run     # immediate now, and nothing compiles later
"""

import atexit
import contextlib
import importlib
import subprocess
import sys
import threading
import time

from redmire.sim.compiling import kernel_cache

RUN_MODULE = "redmire.sim.run"

# Two processes compile side by side, into the cache: one these kernels, and one all the others.
FIRST_HALF = (
    "move_players", "relist_targets", "rebuild_flow", "move_creatures", "separate_creatures", "steer", "sight_crowd",
)  # fmt: skip
half: bool | None = None  # in such a process, whether it has the first
_POLL_SECONDS = 0.05
quitting = threading.Event()  # tells a compile in this process to give up


def fill_cache() -> None:
    """Compile the kernels in child processes unless they are cached. If that fails, importing them compiles instead."""
    if RUN_MODULE in sys.modules or kernel_cache.is_complete() or not kernel_cache.is_writable():
        return
    children: list[subprocess.Popen[bytes]] = []
    with contextlib.suppress(OSError):
        for first in (True, False):
            code = f"import {__name__} as loader; loader.half = {first}; import {RUN_MODULE}"
            command, silence = [sys.executable, "-P", "-c", code], subprocess.DEVNULL
            children.append(subprocess.Popen(command, stdin=silence, stdout=silence, stderr=silence))
        while None in [child.poll() for child in children] and not quitting.is_set():
            time.sleep(_POLL_SECONDS)
        if all(child.returncode == 0 for child in children):
            kernel_cache.mark_complete()
    for child in children:
        child.kill()
        child.wait()


class KernelLoader:
    """Fills the cache, then loads the kernels, on a background thread. Compiling here would hold the GIL too long."""

    def __init__(self) -> None:
        self._thread = threading.Thread(target=self._load, name="kernel loader", daemon=True)
        self._done = threading.Event()
        self._error: Exception | None = None

    def start(self) -> None:
        """Begin loading, unless that has begun."""
        if self._thread.ident is None:
            atexit.register(self._abandon)
            self._thread.start()

    @property
    def ready(self) -> bool:
        """Whether a run can start at once. Raises what went wrong if the kernels cannot be loaded at all."""
        if self._error is not None:
            raise self._error
        return self._done.is_set()

    def wait(self, timeout: float | None = None) -> bool:
        """Start if need be, block until ready or for `timeout` seconds, and return `ready`."""
        self.start()
        self._done.wait(timeout)
        return self.ready

    def _load(self) -> None:
        try:
            fill_cache()
            if not quitting.is_set():
                importlib.import_module(RUN_MODULE)
        except Exception as error:
            self._error = error
        finally:
            self._done.set()

    def _abandon(self) -> None:
        """At exit, stop the thread first: tearing down LLVM while it is in use would crash."""
        quitting.set()
        self._thread.join()
