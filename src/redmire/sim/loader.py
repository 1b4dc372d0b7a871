"""Gets the Numba kernels ready behind the menu. Importing this module does not import Numba.

loader = KernelLoader()
loader.start()
...
if loader.ready:                        # or loader.wait()
    from redmire.sim.run import Run     # immediate now, and nothing compiles later
"""

import atexit
import contextlib
import functools
import hashlib
import importlib
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import platformdirs

PACKAGE = Path(__file__).parent.parent
# Numba notices an edit only to the file of the cached function itself, so the folder's name covers the rest.
KERNEL_SOURCES = (
    *("sim/kernels/*.py", "sim/kinds.py", "sim/layout.py", "sim/records.py"),
    *("content/fields.py", "content/mechanisms.py", "content/schema.py"),
)
RUN_MODULE = "redmire.sim.run"

quitting = threading.Event()  # tells a compile in this process to give up


@functools.cache
def cache_folder() -> Path | None:
    """Where this version of the kernels is cached, or None if nothing can be written there."""
    digest = hashlib.sha256(f"{sys.version} {PACKAGE} {_numba_version()}".encode())
    for pattern in KERNEL_SOURCES:
        for source in sorted(PACKAGE.glob(pattern)):
            digest.update(source.read_bytes())
    folder = platformdirs.user_cache_path("redmire", appauthor=False) / "kernels" / digest.hexdigest()[:16]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder, buffering=0) as probe:
            probe.write(b"room")
    except OSError:
        return None
    return folder


def _numba_version() -> str:
    from importlib.metadata import version  # slow to import, so kept off the start-up path

    return version("numba")


class KernelLoader:
    """Compiles the kernels in a child process if they are not cached, then loads them on a background thread."""

    def __init__(self) -> None:
        self._thread = threading.Thread(target=self._load, name="kernel loader", daemon=True)
        self._done = threading.Event()
        self._error: Exception | None = None
        self._child: subprocess.Popen[bytes] | None = None
        self._child_lock = threading.Lock()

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
            self._fill_cache()
            if not quitting.is_set():
                importlib.import_module(RUN_MODULE)
        except Exception as error:
            self._error = error
        finally:
            self._done.set()

    def _fill_cache(self) -> None:
        """Compiling holds the GIL for long stretches, so a child does it. If it fails, the import compiles instead."""
        folder = cache_folder()
        if folder is None or RUN_MODULE in sys.modules or (folder / "complete").exists():
            return
        with contextlib.suppress(OSError):
            with self._child_lock:
                if quitting.is_set():
                    return
                command = [sys.executable, "-P", "-c", f"import {RUN_MODULE}"]
                silence = subprocess.DEVNULL
                self._child = subprocess.Popen(command, stdin=silence, stdout=silence, stderr=silence)
            if self._child.wait() == 0:
                (folder / "complete").touch()

    def _abandon(self) -> None:
        """At exit, stop the thread first: tearing down LLVM while it is in use would crash."""
        with self._child_lock:
            quitting.set()
            if self._child is not None:
                self._child.kill()
        self._thread.join()
