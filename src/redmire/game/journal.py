"""Follows the played run on disk, so that a kill or a power cut loses only its last seconds."""

import os
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from redmire.console.log import Log
from redmire.game.live_run import LiveRun
from redmire.game.session import Session
from redmire.game.shortcuts import shortcut_to
from redmire.game.unfinished import Unfinished, shortcut_path
from redmire.resources.errors import ResourceError, explained
from redmire.resources.files import replacing
from redmire.sim.records import TICKS_PER_SECOND
from redmire.storage.envelope import packed
from redmire.storage.journal import SHORTCUT, Stretch, entry
from redmire.storage.save import QUICK_COMPRESSION, Save, Shortcut, encode_save

_MOST_TICKS_BEHIND = 2 * TICKS_PER_SECOND
_SYNC_SECONDS, _SHORTCUT_SECONDS = 2.0, 15.0


class Journal:
    """Appending is cheap and survives a kill. What waits for the disk or compresses is done on a thread."""

    def __init__(self, session: Session, unfinished: Unfinished, log: Log) -> None:
        self._session, self._unfinished, self._log = session, unfinished, log
        self._worker = ThreadPoolExecutor(1, "journal")
        self._job: Future[None] | None = None
        self._path: Path | None = None
        self._written: tuple[int, int, int, int, str] | None = None
        self._next_sync = self._next_shortcut = 0.0
        self._failing = self._closed = False
        session.on_start.append(lambda _: self._begin())
        session.on_jump.append(lambda _: self._rewrite())
        session.on_events.append(lambda run, _: self._keep_up(run.ticks))
        session.before_end.append(lambda: self.write() if self._path else None)
        session.on_end.append(lambda _: self._discard())

    def write(self) -> None:
        """Bring the file up to date. A failure is reported once, and the run goes on."""
        if self._closed or self._session.is_guest or not (self._session.live and self._session.played):
            return
        try:
            self._write(self._session.live)
            self._failing = False
        except ResourceError as error:
            if not self._failing:
                self._log.error(str(error))
            self._failing, self._written = True, None

    def set_aside(self) -> None:
        """Leave the played run for Continue. Raises ResourceError, and then the run is still followed."""
        live = self._session.require_played()
        self._written = None
        path = self._write(live)
        self._wait()
        _write_shortcut(path, shortcut_to(live.track))
        self._unfinished.release(path)
        self._path = None

    def close(self) -> None:
        """No run is followed from here on."""
        self._closed = True
        self._worker.shutdown()

    def _begin(self) -> None:
        self._path, self._written, self._failing = None, None, False
        self._next_shortcut = time.monotonic() + _SHORTCUT_SECONDS

    def _rewrite(self) -> None:
        self._written = None
        self.write()

    def _keep_up(self, ticks: int) -> None:
        if not self._failing and ticks - (self._written[0] if self._written else 0) >= _MOST_TICKS_BEHIND:
            self.write()

    def _write(self, live: LiveRun) -> Path:
        tape = live.track.tape
        path = self._unfinished.own_path(live.standing.token)
        state = tape.ticks, len(tape.commands), len(tape.checksums), len(tape.landmarks), live.standing.unranked_because
        with explained(f"Cannot save the run's progress in '{path.parent}'"):
            if self._written is None:
                self._wait()
                path.parent.mkdir(exist_ok=True)
                with replacing(path) as file:
                    file.write(entry(encode_save(Save(live.standing, live.replay()))))
            elif state != self._written:
                with path.open("ab") as file:
                    file.write(entry(bytes(packed(_stretch(live, *self._written[:4])))))
                self._next_sync = min(self._next_sync or float("inf"), time.monotonic() + _SYNC_SECONDS)
        self._path, self._written = path, state
        self._start_job(live, path)
        return path

    def _start_job(self, live: LiveRun, path: Path) -> None:
        now = time.monotonic()
        if not 0 < self._next_sync <= now or (self._job and not self._job.done()):
            return
        shortcut, self._next_sync = None, 0.0
        if now >= self._next_shortcut:
            shortcut, self._next_shortcut = shortcut_to(live.track), now + _SHORTCUT_SECONDS
        self._job = self._worker.submit(_make_durable, path, shortcut)

    def _wait(self) -> None:
        if self._job:
            self._job.result()

    def _discard(self) -> None:
        """If its replay could not be written, the journal stays for the next launch."""
        self._wait()
        path, self._path, stored = self._path, None, self._session.stored
        if path and stored and stored.replay.exists():
            self._unfinished.remove(path)


def _stretch(live: LiveRun, ticks: int, commands: int, checksums: int, landmarks: int) -> Stretch:
    track, tape = live.track, live.track.tape
    gained = tape.inputs[ticks * tape.tick_size :], tape.commands[commands:], tape.checksums[checksums:]
    return Stretch(*gained, tape.landmarks[landmarks:], track.run.checksum(), track.summary(), live.standing)


def _make_durable(path: Path, shortcut: Shortcut | None) -> None:
    with suppress(OSError), path.open("r+b") as file:
        os.fsync(file.fileno())
    if shortcut:
        _write_shortcut(path, shortcut)


def _write_shortcut(journal: Path, shortcut: Shortcut) -> None:
    # Without one, continuing only takes longer.
    with suppress(OSError, ResourceError), replacing(shortcut_path(journal), durable=False) as file:
        file.write(SHORTCUT.seal(shortcut, QUICK_COMPRESSION))
