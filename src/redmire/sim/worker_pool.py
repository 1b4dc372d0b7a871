"""Shares a kernel's work out among threads, in chunks that do not depend on how many threads there are.

Each chunk writes only what is its own, so the result is the same in any order.
"""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor

from redmire.sim.dtypes import Records

MAX_THREADS = 64
_USUAL_MOST = 8  # beyond this the serial part of a tick is all that is left

Kernel = Callable[[Records, int, int], None]


class WorkerPool:
    def __init__(self) -> None:
        self.threads = min(os.cpu_count() or 1, _USUAL_MOST)
        self._helpers = ThreadPoolExecutor(MAX_THREADS - 1, "crew")

    def share(
        self, kernel: Kernel, worlds: Records, total: int, chunk: int, beside: Callable[[Records], None] | None = None
    ) -> None:
        """Call `kernel(worlds, first, last)` over all from 0 to `total`. The calling thread takes part.

        Before it does, it calls `beside(worlds)`. Neither of the two may write what the other uses.
        """
        if total <= chunk or self.threads == 1:
            if beside:
                beside(worlds)
            kernel(worlds, 0, total)
            return
        firsts = iter(range(0, total, chunk))
        helping = min(self.threads - 1, (total - 1) // chunk)
        jobs = [self._helpers.submit(_work, kernel, worlds, firsts, total, chunk) for _ in range(helping)]
        if beside:
            beside(worlds)
        _work(kernel, worlds, firsts, total, chunk)
        for job in jobs:
            if not job.cancel():
                job.result()


def _work(kernel: Kernel, worlds: Records, firsts: Iterator[int], total: int, chunk: int) -> None:
    for first in firsts:
        kernel(worlds, first, min(first + chunk, total))


worker_pool = WorkerPool()
