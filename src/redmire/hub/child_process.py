"""A child process that reads strangers' files. It gets none of the hub's secrets, and is watched against limits."""

import os
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import IO, NamedTuple

import psutil

from redmire.resources.files import MEBIBYTE

_WATCH_SECONDS = 0.05
# Only what Python, Numba and OpenGL need is passed on, since a secret may have any name.
_PASSED_NAMES = (
    *("PATH", "HOME", "LANG", "TZ", "TMPDIR", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR", "LD_LIBRARY_PATH"),
    *("SYSTEMROOT", "WINDIR", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "TEMP", "TMP"),
)
_PASSED_PREFIXES = "LC_", "PYTHON", "NUMBA_", "SDL_", "LIBGL_", "MESA_", "GALLIUM_", "EGL_", "__EGL_", "__GLX_"


class ChildLimits(NamedTuple):
    seconds: int  # This is processor time.
    megabytes: int


class OutOfTime(Exception):
    """The child has used more processor time than it may."""


class OutOfMemory(Exception):
    """The child holds more memory than it may."""


class ChildProcess:
    """Runs Python with these arguments. The child should end itself when its standard input closes."""

    def __init__(
        self,
        arguments: Sequence[str],
        *,
        stdout: IO[bytes] | int,
        stderr: IO[bytes] | None = None,
        variables: Mapping[str, str] | None = None,
    ) -> None:
        program, environment = sys.executable, {**_harmless_variables(), **(variables or {})}
        if sys.platform == "win32":  # There a virtual environment's Python is a launcher, whose own use says nothing.
            program, environment["__PYVENV_LAUNCHER__"] = sys._base_executable, sys.executable
        self.process = subprocess.Popen(
            [program, "-P", *arguments],
            stdin=subprocess.PIPE,
            stdout=stdout,
            stderr=stderr,
            env=environment,
            process_group=0,  # Ctrl+C is for the parent, which then ends the child.
        )

    def watch(
        self, is_done_within: Callable[[float], bool], limits: ChildLimits | None, while_waiting: Callable[[], None]
    ) -> None:
        """Return when the work is done or the child has ended. Raises OutOfTime or OutOfMemory.

        The time counts from now. `while_waiting` is called many times a second, and may raise to give up.
        """
        with suppress(psutil.NoSuchProcess):
            watched = psutil.Process(self.process.pid)
            spent_before = sum(watched.cpu_times()[:2])
            while self.process.poll() is None:
                while_waiting()
                if limits and sum(watched.cpu_times()[:2]) - spent_before > limits.seconds:
                    raise OutOfTime
                if limits and watched.memory_info().rss > limits.megabytes * MEBIBYTE:
                    raise OutOfMemory
                if is_done_within(_WATCH_SECONDS):
                    return

    def ends_within(self, seconds: float) -> bool:
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(seconds)
        return self.process.returncode is not None

    def close(self) -> None:
        """Kill the child, unless it has ended."""
        self.process.kill()
        self.process.wait()
        for pipe in filter(None, (self.process.stdin, self.process.stdout)):
            with suppress(OSError):  # What was still to be written has no reader.
                pipe.close()


def _harmless_variables() -> dict[str, str]:
    return {
        name: value for name, value in os.environ.items() if name in _PASSED_NAMES or name.startswith(_PASSED_PREFIXES)
    }
