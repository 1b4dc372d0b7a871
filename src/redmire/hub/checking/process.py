"""Checks runs and maps in a child process, which is killed if it takes too much time or memory.

The child serves many checks, since loading the kernels takes longer than checking a short run.
"""

import subprocess
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait

import msgspec

from redmire.hub.checking import child
from redmire.hub.checking.admission import Unrankable
from redmire.hub.checking.check import Checked, Upload
from redmire.hub.checking.child import CheckAnswer, CheckRequest
from redmire.hub.checking.map_check import CheckedMap, MapUpload
from redmire.hub.child_process import ChildLimits, ChildProcess, OutOfMemory, OutOfTime
from redmire.hub.limits import Limits
from redmire.sim.compiling.loader import fill_cache
from redmire.translation import N_

_compiling = threading.Lock()

_TOO_SLOW = {
    "run": N_("Checking the run takes longer than this hub's limit of {most} s"),
    "map": N_("Checking the map takes longer than this hub's limit of {most} s"),
}
_TOO_LARGE = {
    "run": N_("Checking the run needs more than this hub's {most} MB of memory"),
    "map": N_("Checking the map needs more than this hub's {most} MB of memory"),
}


class CheckFailed(Exception):
    """The child died or raised an error, which need not be the upload's fault."""


class CheckProcess:
    """The checks raise Unrankable or CheckFailed. `while_waiting` is called many times a second, and may raise."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._child: ChildProcess | None = None

    def start(self, while_waiting: Callable[[], None]) -> None:
        """Wait until there is a child with its kernels loaded. Raises CheckFailed."""
        if self._child and self._child.process.poll() is None:
            return
        self.stop()
        with _compiling:  # All of this process's workers share one compile, which ends with the process.
            fill_cache()
        while_waiting()
        arguments = "-m", child.__name__, msgspec.json.encode(self._limits).decode()
        self._child = ChildProcess(arguments, stdout=subprocess.PIPE)
        self._exchange(CheckRequest(), None, while_waiting)

    def check(self, upload: Upload, while_waiting: Callable[[], None]) -> Checked:
        checked = self._answer("run", CheckRequest(run=upload), while_waiting).run
        assert checked
        return checked

    def check_map(self, upload: MapUpload, while_waiting: Callable[[], None]) -> CheckedMap:
        checked = self._answer("map", CheckRequest(map=upload), while_waiting).map
        assert checked
        return checked

    def stop(self) -> None:
        if self._child:
            self._child.close()
            self._child = None

    def _answer(self, what: str, request: CheckRequest, while_waiting: Callable[[], None]) -> CheckAnswer:
        self.start(while_waiting)
        limits = ChildLimits(self._limits.check_seconds, self._limits.check_megabytes)
        try:
            answer = self._exchange(request, limits, while_waiting)
        except OutOfTime:
            raise Unrankable(_TOO_SLOW[what].format(most=f"{limits.seconds:,}")) from None
        except OutOfMemory:
            raise Unrankable(_TOO_LARGE[what].format(most=f"{limits.megabytes:,}")) from None
        if answer.refusal:
            raise Unrankable(answer.refusal)
        if answer.failure:
            raise CheckFailed(answer.failure)
        return answer

    def _exchange(
        self, request: CheckRequest, limits: ChildLimits | None, while_waiting: Callable[[], None]
    ) -> CheckAnswer:
        assert self._child
        # Windows cannot wait for a pipe with a timeout, so a thread waits for it.
        with ThreadPoolExecutor(1) as pool:
            answer = pool.submit(_ask, self._child.process, request)
            try:
                self._child.watch(lambda seconds: bool(wait([answer], seconds).done), limits, while_waiting)
                return answer.result()
            except (EOFError, OSError) as error:
                self.stop()
                raise CheckFailed("the checking process died") from error
            except BaseException:
                self.stop()
                raise


def _ask(process: subprocess.Popen[bytes], request: CheckRequest) -> CheckAnswer:
    assert process.stdin
    assert process.stdout
    child.send(process.stdin, request)
    return child.receive(process.stdout, CheckAnswer)
