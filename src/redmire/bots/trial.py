"""Plays a user's bot file on many seeds, in as many processes as there are cores."""

import functools
import multiprocessing
import os
import random
import signal
import sys
import tempfile
import traceback
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

import numpy as np

from redmire.bots.action import Action
from redmire.bots.baseline import autopilot
from redmire.bots.errors import ModFailed, TrialError
from redmire.bots.match import Match
from redmire.bots.neighbours import neighbours
from redmire.bots.run_setup import Setup
from redmire.sim.compiling.loader import fill_cache
from redmire.sim.worker_pool import worker_pool
from redmire.storage.replay import ENDING
from redmire.storage.summary import Summary

Bot = Callable[[Match], Action | Sequence[Action]]

_ENTRY_POINT, _MODULE = "act", "redmire_bot"
_MOST_PROCESSES = 61  # Windows allows no more in a pool.


@dataclass(frozen=True)
class Trial:
    file: Path | None  # None stands for the autopilot.
    setup: Setup
    last_tick: int
    ticks_per_step: int = 1
    replays: Path | None = None


def replay_path(folder: Path, seed: int) -> Path:
    return folder / f"seed-{seed}{ENDING}"


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_all(runs: Sequence[tuple[Trial, int]], processes: int) -> Iterator[Summary]:
    """Yield the result of each trial on its seed, in order. Raises TrialError."""
    fill_cache()  # Compile once here, and not in every process.
    if (processes := min(processes, len(runs), _MOST_PROCESSES)) == 1:
        yield from map(play, runs)
        return
    others = set(multiprocessing.active_children())
    with (
        tempfile.TemporaryDirectory(prefix="redmire-", ignore_cleanup_errors=True) as scratch,
        ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"), _prepare, (scratch,)) as pool,
    ):
        try:
            for result in [pool.submit(play, run) for run in runs]:
                yield result.result()
        except BrokenProcessPool:
            raise TrialError("A process that ran the bot ended without a word; try --jobs 1") from None
        except BaseException:
            # The pool would wait for every seed, and a bot may never return or may catch SIGTERM.
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
            raise


def play(run: tuple[Trial, int]) -> Summary:
    """The file and any mods start afresh, so that a result does not depend on the seeds played before it."""
    trial, seed = run
    random.seed(seed)
    np.random.seed(seed % 2**32)
    bot = _load(trial.file) if trial.file else autopilot
    try:
        if trial.setup.has_mods:
            with Match(trial.setup, seed) as match:
                return _play_out(trial, bot, match)
        (match := _shared_match(trial.setup)).restart(seed)
        return _play_out(trial, bot, match)
    except ModFailed as error:
        raise TrialError(f"On seed {seed}: {error}") from None
    except (ValueError, OSError) as error:
        raise TrialError(str(error)) from None


def _prepare(scratch: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent ends this process.
    tempfile.tempdir = scratch  # The parent clears this folder up.
    worker_pool.threads = 1


@functools.lru_cache(1)
def _shared_match(setup: Setup) -> Match:
    return Match(setup)


def _play_out(trial: Trial, bot: Bot, match: Match) -> Summary:
    view = match.observe()
    while match.outcome == "running" and view.ticks < trial.last_tick:
        try:
            with redirect_stdout(sys.stderr):  # Standard output is kept for the results.
                answer = bot(match)
        except ModFailed:
            raise
        except (Exception, SystemExit) as error:
            if trial.file is None:
                raise
            raise _failure(trial.file, f"on seed {view.seed} at tick {view.ticks}", error) from None
        if match.observe() is not view:
            raise TrialError(f"'{trial.file}' restarted the match; a bot may only snapshot and restore it")
        actions = answer if isinstance(answer, list | tuple) and not isinstance(answer, Action) else [answer]
        try:
            match.step(*actions, ticks=max(1, min(trial.ticks_per_step, trial.last_tick - view.ticks)))
        except ValueError as error:
            where = f"on seed {view.seed} at tick {view.ticks}"
            raise TrialError(f"{_ENTRY_POINT} in '{trial.file}' gave a wrong answer {where}: {error}") from None
    if trial.replays:
        match.save_replay(replay_path(trial.replays, view.seed))
    return match._runner.track.summary()


def _load(file: Path) -> Bot:
    try:
        source = file.read_bytes()
    except OSError as error:
        raise TrialError(f"Cannot read the bot '{file}': {error.strerror}") from None
    module = sys.modules[_MODULE] = ModuleType(_MODULE)
    module.__file__ = str(file.absolute())
    neighbours.look_in(file.absolute().parent)
    try:
        exec(compile(source, module.__file__, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        raise _failure(file, "at import", error) from None
    bot: Bot | None = getattr(module, _ENTRY_POINT, None)
    if not callable(bot):
        raise TrialError(f"'{file}' has no entry point; it must define: def {_ENTRY_POINT}(match) -> Action")
    return bot


def _failure(file: Path, when: str, error: BaseException) -> TrialError:
    from_its_own_frame = error.__traceback__ and error.__traceback__.tb_next
    report = "".join(traceback.format_exception(type(error), error, from_its_own_frame)).rstrip()
    return TrialError(f"The bot '{file}' failed {when}:\n{report}")
