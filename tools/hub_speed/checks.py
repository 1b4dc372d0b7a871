"""Times a hub's workers against a plain loop, and its pages while they work."""

import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

import psutil
from sqlalchemy import select

from redmire.hub import uploads
from redmire.hub.hub import Hub, open_stores
from redmire.hub.serving import working
from redmire.hub.store import jobs, players, schema
from redmire.hub.worker import CheckWorker
from redmire.replays.opening import playable
from redmire.resources.search import SearchPath
from redmire.storage.replay import decode_replay
from tools.hub_speed.filling import BOARD, fill
from tools.hub_speed.replays import KEY
from tools.hub_speed.serving import fetch, milliseconds, print_head, print_row, served

_PAUSE_SECONDS = 0.05
_IDLE_REQUESTS = 100


def compare(scratch: Path, replays: list[bytes], rounds: int) -> None:
    lengths = [decode_replay(data).result.seconds for data in replays]
    print(f"\n{len(replays)} runs of {min(lengths):.0f} to {max(lengths):.0f} s, and {sum(lengths):,.0f} s in all")
    times = []
    for number in range(rounds):
        times.append([_seconds(partial(_verify, scratch, replays))])
        for count in (1, 2):
            with _queued(scratch / f"checks-{number}-{count}", replays, count) as (hub, workers):
                times[-1].append(_seconds(partial(_work, hub, workers, lambda: None)))
    print_head("Checked by", "Runs a minute", "Times the row above", "CPU time")
    for row, name in enumerate(("A plain loop", "One worker", "Two workers")):
        wall, processor = map(statistics.median, zip(*(each[row] for each in times), strict=True))
        ratio = f"{statistics.median(each[row - 1][0] / each[row][0] for each in times):.2f}" if row else ""
        print_row(name, f"{60 * len(replays) / wall:.0f}", ratio, f"{processor:.1f} s")


def pages_meanwhile(scratch: Path, replays: list[bytes], size: int) -> None:
    idle, busy = list[float](), list[float]()
    with _queued(scratch / "load", replays, 2, size) as (hub, workers), served(scratch / "load") as url:
        page = partial(fetch, f"{url}/boards?{BOARD.query}")
        page()
        for _ in range(_IDLE_REQUESTS):
            time.sleep(_PAUSE_SECONDS)
            idle.append(milliseconds(page))
        _work(hub, workers, lambda: busy.append(milliseconds(page)))
    print_head("A board's page", "Median", "95th percentile")
    for name, times in (("On an idle hub", idle), ("While two workers check", busy)):
        print_row(name, f"{statistics.median(times):.1f} ms", f"{statistics.quantiles(times, n=20)[-1]:.1f} ms")


def _verify(home: Path, replays: list[bytes]) -> None:
    search = SearchPath(home)
    for data in replays:
        assert not playable(decode_replay(data), search, home).verify()


@contextmanager
def _queued(data: Path, replays: list[bytes], count: int, size: int = 0) -> Iterator[tuple[Hub, list[CheckWorker]]]:
    """Yield a hub on which the replays wait, and workers that have loaded the kernels."""
    with closing(Hub(*open_stores(data))) as hub:
        if size:
            fill(hub.database, size)
        with hub.database.writing() as connection:
            player = players.add(connection, KEY, "Ann", 0)
        for replay in replays:
            uploads.receive(hub, replay, player, key=KEY, address="", bot=False)
        workers = [CheckWorker(hub) for _ in range(count)]
        for worker in workers:
            worker.prepare()
        try:
            yield hub, workers
        finally:
            for worker in workers:
                worker.close()
        with hub.database.reading() as connection:
            assert not connection.scalars(select(schema.runs.c.reason).where(schema.runs.c.state != "ranked")).all()


def _work(hub: Hub, workers: list[CheckWorker], meanwhile: Callable[[], None]) -> None:
    with working(workers):
        while True:
            time.sleep(_PAUSE_SECONDS)
            meanwhile()
            with hub.database.reading() as connection:
                if not jobs.waiting(connection, "check"):
                    return


def _seconds(action: Callable[[], None]) -> tuple[float, float]:
    """Return the wall time, and the CPU time of this process and its children."""

    def spent() -> float:
        own = psutil.Process()
        return sum(own.cpu_times()[:4]) + sum(sum(child.cpu_times()[:2]) for child in own.children())

    before, wall = spent(), milliseconds(action) / 1000
    return wall, spent() - before
