"""Runs the game off screen in a child process, at the lowest priority and within the hub's limits."""

import sys
import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import psutil

from redmire.hub.child_process import ChildLimits, ChildProcess, OutOfMemory, OutOfTime
from redmire.hub.clips import child
from redmire.hub.limits import Limits

_OPEN_A_WINDOW = "from redmire.platform.window import hidden_window; hidden_window((320, 240))"

if sys.platform == "win32":
    LOWEST_PRIORITY = psutil.IDLE_PRIORITY_CLASS
else:
    LOWEST_PRIORITY = 19


class FilmingFailed(Exception):
    """Its message is the last line that the child printed."""


class FilmingPastLimit(FilmingFailed):
    """Another try would end the same way."""


class Filming:
    """Each method raises FilmingFailed. `while_waiting` is called many times a second, and may raise to give up."""

    def __init__(self, limits: Limits, while_waiting: Callable[[], None]) -> None:
        self._limits, self._while_waiting = limits, while_waiting

    def try_opengl(self) -> None:
        with _scratch_folder() as folder:
            self._run(["-c", _OPEN_A_WINDOW], Path(folder))

    def clip_of(self, replay: bytes, second: int) -> bytes:
        with _scratch_folder() as folder:
            Path(folder, child.REPLAY_FILE).write_bytes(replay)
            self._run(["-m", child.__name__, folder, str(second), f"{LOWEST_PRIORITY:d}"], Path(folder))
            return Path(folder, child.CLIP_FILE).read_bytes()

    def _run(self, arguments: list[str], folder: Path) -> None:
        output, limits = folder / "output.txt", ChildLimits(self._limits.check_seconds, self._limits.clip_megabytes)
        with (
            output.open("wb") as file,
            closing(ChildProcess(arguments, stdout=file, stderr=file, variables=_variables(folder))) as filming,
        ):
            try:
                filming.watch(filming.ends_within, limits, self._while_waiting)
            except OutOfTime:
                raise FilmingPastLimit(f"it takes longer than check_seconds={limits.seconds}") from None
            except OutOfMemory:
                raise FilmingPastLimit(f"it needs more memory than clip_megabytes={limits.megabytes}") from None
        if status := filming.process.returncode:
            last_line = output.read_text("utf-8", "replace").strip().rpartition("\n")[2]
            raise FilmingFailed(f"{last_line} (exit status {status})")


def _scratch_folder() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="redmire-clip-", ignore_cleanup_errors=True)


def _variables(folder: Path) -> dict[str, str]:
    # The child's own temporary files go into the folder, so that none is left when it is killed.
    changes = {"SDL_AUDIODRIVER": "dummy", "LP_NUM_THREADS": "1", "TMPDIR": str(folder)}
    if sys.platform == "linux":
        changes["SDL_VIDEODRIVER"] = "offscreen"
    return changes
