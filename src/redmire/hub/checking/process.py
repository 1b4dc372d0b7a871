"""Checks runs in a child process, which is killed if it takes too much time or memory.

The child serves many runs, since loading the kernels takes longer than checking a short one.
"""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection

import psutil

from redmire.hub.checking.admission import Unrankable
from redmire.hub.checking.check import Checked, Upload, check
from redmire.hub.limits import Limits
from redmire.resources.files import MEBIBYTE
from redmire.sim.compiling.loader import KernelLoader, fill_cache
from redmire.sim.worker_pool import worker_pool

_WATCH_SECONDS = 0.05
_compiling = threading.Lock()


class CheckFailed(Exception):
    """The child died or raised an error, which need not be the run's fault."""


class CheckProcess:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._child: multiprocessing.process.BaseProcess | None = None

    def start(self, while_waiting: Callable[[], None]) -> None:
        """Wait until there is a child with its kernels loaded. Raises CheckFailed."""
        if self._child and self._child.is_alive():
            return
        self.stop()
        with _compiling:  # All of this process's workers share one compile, which ends with the process.
            fill_cache()
        while_waiting()
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._child = context.Process(target=_serve, args=(theirs, self._limits), name="check", daemon=True)
        with _holding_back_ctrl_c():
            self._child.start()
        theirs.close()
        self._answer(lambda: None, while_waiting)

    def check(self, upload: Upload, while_waiting: Callable[[], None]) -> Checked:
        """Raises Unrankable or CheckFailed. `while_waiting` is called many times a second, and may raise to give up."""
        self.start(while_waiting)
        assert self._child
        watched, limits = self._child.pid, self._limits
        spent_before: float | None = None

        def enforce_limits() -> None:
            nonlocal spent_before
            process = psutil.Process(watched)
            spent = sum(process.cpu_times()[:2])
            if spent_before is None:
                spent_before = spent
                self._pipe.send(upload)
            elif spent - spent_before > limits.check_seconds:
                raise Unrankable(f"Checking the run takes longer than this hub's limit of {limits.check_seconds:,} s")
            elif process.memory_info().rss > limits.check_megabytes * MEBIBYTE:
                raise Unrankable(f"Checking the run needs more than this hub's {limits.check_megabytes:,} MB of memory")

        answer = self._answer(enforce_limits, while_waiting)
        if isinstance(answer, Exception):
            raise answer
        assert isinstance(answer, Checked)
        return answer

    def stop(self) -> None:
        if self._child:
            self._child.kill()
            self._child.join()
            self._pipe.close()
            self._child = None

    def _answer(self, *watchers: Callable[[], None]) -> object:
        try:
            while True:
                for watcher in watchers:
                    watcher()
                if self._pipe.poll(_WATCH_SECONDS):
                    return self._pipe.recv()
        except (EOFError, OSError, psutil.Error) as error:
            self.stop()
            raise CheckFailed("the checking process died") from error
        except BaseException:
            self.stop()
            raise


@contextmanager
def _holding_back_ctrl_c() -> Iterator[None]:
    """A child that is started within does not hear Ctrl+C, even while it is still importing."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # Starting this would let the signal through again.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(pipe: Connection, limits: Limits) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent ends this process.
    threading.Thread(target=_end_with_the_parent, daemon=True).start()
    worker_pool.threads = 1  # A hub uses more cores by having more workers.
    KernelLoader().wait()
    with suppress(EOFError, OSError):  # The parent has died.
        pipe.send(None)
        while True:
            pipe.send(_outcome_of(pipe.recv(), limits))


def _outcome_of(upload: Upload, limits: Limits) -> Checked | Exception:
    try:
        return check(upload, limits)
    except Unrankable as error:
        return Unrankable(str(error))
    except Exception:
        return CheckFailed(traceback.format_exc())


def _end_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
