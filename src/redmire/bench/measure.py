"""`redmire bench`: the real tick on a fixed workload, and the CPU time that a frame of it takes to prepare."""

import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from redmire.bench.workload import (
    PACKING_TICKS,
    TIMED_TICKS,
    WARM_UP_TICKS,
    Workload,
    last_wave_of_a_siege,
    last_wave_of_an_expedition,
)
from redmire.content.builtin import builtin_content
from redmire.sim.autopilot.player import Autopilot
from redmire.sim.modes.rules import expedition_of, siege_of
from redmire.sim.run import Run
from redmire.sim.worker_pool import worker_pool

_FRAMES_BEFORE_A_NUKE = 120
_NUKES = 5
_MOST_SIEGE_TICKS = 18_000


def measure(creatures: int, *, frames: bool, walls: bool, quality: int) -> dict[str, float | str | None]:
    work = Workload(builtin_content(), creatures, walls=walls)
    _time_ticks(work, WARM_UP_TICKS)
    ticks = _time_ticks(work, TIMED_TICKS)
    _time_ticks(work, PACKING_TICKS)
    packed = _time_ticks(work, TIMED_TICKS)
    figures: dict[str, float | str | None] = {
        "creatures": len(work.run.world.creatures),
        "threads": worker_pool.threads,
        "ticks_per_s": round(len(ticks) / sum(ticks), 1),
        "tick_ms": _milliseconds(statistics.mean(ticks)),
        "tick_p99_ms": _milliseconds(statistics.quantiles(ticks, n=100)[-1]),
        "packed_ticks_per_s": round(len(packed) / sum(packed), 1),
        "peak_memory_mb": _peak_megabytes(),
        "checksum": work.run.checksum(),
    }
    return figures | (_time_frames(creatures, walls, quality) if frames else {})


def measure_siege() -> dict[str, float | str | None]:
    """Time the ticks of a siege's last wave, from its start until a tenth of it is left."""
    run = last_wave_of_a_siege(builtin_content())
    siege = siege_of(run.rules)
    assert siege
    return _time_wave(run, lambda most: bool(siege.to_come) or len(run.world.creatures) > most / 10)


def measure_expedition() -> dict[str, float | str | None]:
    """Time the ticks of an expedition's last wave, until its time is up."""
    run = last_wave_of_an_expedition(builtin_content())
    expedition = expedition_of(run.rules)
    assert expedition
    return _time_wave(run, lambda _: expedition.seconds_left > 0)


def _time_wave(run: Run, goes_on: Callable[[int], bool]) -> dict[str, float | str | None]:
    """`goes_on` is told the most creatures that were alive so far."""
    pilot, times, most = Autopilot(run), [], 0
    while goes_on(most):
        for command in pilot.commands():
            run.apply(command)
        inputs, start = pilot.inputs(), time.perf_counter()
        run.tick(inputs)
        run.take_events()
        times.append(time.perf_counter() - start)
        most = max(most, len(run.world.creatures))
        if len(times) >= _MOST_SIEGE_TICKS:
            break
    return {
        "creatures": most,
        "threads": worker_pool.threads,
        "ticks": len(times),
        "tick_median_ms": _milliseconds(statistics.median(times)),
        "tick_p99_ms": _milliseconds(statistics.quantiles(times, n=100)[-1]),
        "peak_memory_mb": _peak_megabytes(),
        "checksum": run.checksum(),
    }


def _milliseconds(seconds: float) -> float:
    return round(seconds * 1000, 3)


def _time_ticks(work: Workload, count: int) -> list[float]:
    times = []
    for _ in range(count):
        start = time.perf_counter()
        work.tick()
        work.run.take_events()
        times.append(time.perf_counter() - start)
    return times


def _peak_megabytes() -> float | None:
    if sys.platform == "win32":
        return None
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return round(peak / (1024**2 if sys.platform == "darwin" else 1024), 1)


def _cpu_time(action: Callable[[], object]) -> float:
    """Time the action. Windows counts thread time in steps of 15.6 ms, so wall time is used where that reads wrong."""
    start, cpu_start = time.perf_counter(), time.thread_time()
    action()
    cpu, passed = time.thread_time() - cpu_start, time.perf_counter() - start
    return min(cpu or passed, passed)


def _time_frames(creatures: int, walls: bool, quality: int) -> dict[str, float | str | None]:
    """Time frames of the real window's parts, off screen where SDL can do that."""
    if sys.platform == "linux":
        os.environ.setdefault("SDL_VIDEODRIVER", "offscreen")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    from redmire.bench.frames import FrameRig

    with tempfile.TemporaryDirectory() as home, closing(FrameRig(Path(home), quality)) as rig:
        ordinary, drawing, nuke_ratios = [], [], []
        for _ in range(_NUKES):
            work = rig.begin(creatures, walls=walls)
            drawing.append(rig.fill())
            for _ in range(_FRAMES_BEFORE_A_NUKE):
                before = _cpu_time(work.tick) + (prepared := _cpu_time(rig.prepare))
                ordinary.append(prepared)
            work.make_mortal(creatures // 2)
            nuke_ratios.append((_cpu_time(work.detonate) + _cpu_time(work.tick) + _cpu_time(rig.prepare)) / before)
    return {
        "frame_prepare_ms": _milliseconds(statistics.median(ordinary)),
        "frame_fill_ms": _milliseconds(statistics.median(drawing)),
        "nuke_frame_ratio": round(statistics.median(nuke_ratios), 2),
    }
