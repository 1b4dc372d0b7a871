"""Follows one played run on disk, so that a kill or a power cut loses only its last seconds."""

import os
import time
from concurrent.futures import Executor, Future
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from redmire.game.recording.live_run import LiveRun
from redmire.game.saving.resume_snapshots import resume_snapshot_of
from redmire.game.saving.unfinished import Unfinished
from redmire.resources.errors import explained
from redmire.sim.header import TICKS_PER_SECOND
from redmire.storage.envelope import packed
from redmire.storage.journal import Stretch, entry
from redmire.storage.run_info import RunInfo
from redmire.storage.save import ResumeSnapshot

_MOST_TICKS_BEHIND = 2 * TICKS_PER_SECOND
_SYNC_SECONDS, _SNAPSHOT_SECONDS = 2.0, 15.0


class _Written(NamedTuple):
    tick_size: int
    ticks: int
    commands: int
    checksums: int
    landmarks: int
    info: RunInfo


class JournalWriter:
    """Appending is cheap and survives a kill. What waits for the disk or compresses is left to the worker."""

    def __init__(self, live: LiveRun, unfinished: Unfinished, worker: Executor) -> None:
        self._live, self._unfinished, self._worker = live, unfinished, worker
        self.path = unfinished.own_path(live.info.id)
        self._job: Future[None] | None = None
        self._written: _Written | None = None
        self._next_sync, self._next_snapshot = 0.0, time.monotonic() + _SNAPSHOT_SECONDS

    @property
    def is_behind(self) -> bool:
        return self._live.track.tape.ticks - (self._written.ticks if self._written else 0) >= _MOST_TICKS_BEHIND

    def forget(self) -> None:
        """The tape has changed other than by growing, so the next write starts the file again."""
        self._written = None

    def write(self) -> None:
        """Bring the file up to date. Raises ResourceError."""
        tape, before, self._written = self._live.track.tape, self._written, None
        now = _Written(
            tape.tick_size,
            tape.ticks,
            len(tape.commands),
            len(tape.checksums),
            len(tape.landmarks),
            replace(self._live.info),
        )
        if before is None or before.tick_size != now.tick_size:
            self.wait()
            self._unfinished.write(self.path, self._live.replay())
        elif now != before:
            with explained(self._unfinished.cannot_save), self.path.open("r+b") as file:
                file.seek(0, os.SEEK_END)
                file.write(entry(bytes(packed(self._stretch_since(before)))))
            self._next_sync = min(self._next_sync or float("inf"), time.monotonic() + _SYNC_SECONDS)
        self._written = now
        self._start_job()

    def wait(self) -> None:
        """Return when the worker has let go of the files."""
        if self._job:
            self._job.result()

    def _stretch_since(self, before: _Written) -> Stretch[RunInfo]:
        track, tape = self._live.track, self._live.track.tape
        return Stretch(
            inputs=tape.inputs[before.ticks * tape.tick_size :],
            commands=tape.commands[before.commands :],
            checksums=tape.checksums[before.checksums :],
            landmarks=tape.landmarks[before.landmarks :],
            final_checksum=track.run.checksum(),
            result=track.summary(),
            info=self._live.info,
        )

    def _start_job(self) -> None:
        now = time.monotonic()
        if not 0 < self._next_sync <= now or (self._job and not self._job.done()):
            return
        resume_snapshot, self._next_sync = None, 0.0
        if now >= self._next_snapshot and self._live.can_be_set_aside:
            resume_snapshot, self._next_snapshot = resume_snapshot_of(self._live.track), now + _SNAPSHOT_SECONDS
        self._job = self._worker.submit(self._make_durable, resume_snapshot)

    def _make_durable(self, resume_snapshot: ResumeSnapshot | None) -> None:
        with suppress(OSError), self.path.open("r+b") as file:
            os.fsync(file.fileno())
        if resume_snapshot:
            self._unfinished.write_snapshot(self.path, resume_snapshot)
