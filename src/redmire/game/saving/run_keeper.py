"""The one owner of a stored run's life, and of the order in which its files are written.

    playing  ->  set aside  ->  playing  ->  finished

Nothing is deleted before its replacement is on disk. Finished is final, and a run that was set aside is taken up
once. Whatever goes on from an earlier moment, such as a journal that a backup brings back, is a new run, and practice.
"""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from redmire.console.log import Log
from redmire.game.progress.archive import Archive, Stored
from redmire.game.recording.live_run import LiveRun
from redmire.game.saving.journal import JournalWriter
from redmire.game.saving.resume_snapshots import resume_snapshot_of
from redmire.game.saving.unfinished import DAMAGED, ENDED, OPEN, Unfinished
from redmire.resources.errors import ResourceError, explained
from redmire.storage.envelope import Damaged
from redmire.storage.journal import Journal
from redmire.storage.replay import Replay
from redmire.storage.run_info import RunInfo
from redmire.storage.save import Save
from redmire.storage.summary import tick_text

_RETRY_SECONDS = 5.0


class Waiting(NamedTuple):
    """A run that Continue offers."""

    path: Path
    journal: Journal
    is_outdated: bool  # The run has gone on since this file was written.
    others: int  # This many more wait behind it.


class RunKeeper:
    def __init__(self, unfinished: Unfinished, archive: Archive, log: Log) -> None:
        self._unfinished, self._archive, self._profile, self._log = unfinished, archive, archive.profile, log
        self._worker = ThreadPoolExecutor(1, "journal")
        self._journal: JournalWriter | None = None
        self._failing = False
        self._unstored: list[tuple[Replay, Path, bool]] = []  # These are finished runs, each with its journal.
        self._next_retry = 0.0

    def begin(self, live: LiveRun) -> None:
        self._journal, self._failing = JournalWriter(live, self._unfinished, self._worker), False

    def keep_up(self) -> None:
        """Call it after each tick. It writes only when the journal has fallen behind."""
        if self._journal and self._journal.is_behind and not self._failing:
            self._write(self._journal)

    def rewrite(self) -> None:
        """Write the journal anew, since the played run has moved to another moment."""
        if self._journal:
            self._journal.forget()
            self._write(self._journal)

    def save(self) -> None:
        """Bring the journal up to date, and now and then try again what could not be stored."""
        if self._journal:
            self._write(self._journal)
        if self._unstored and time.monotonic() >= self._next_retry:
            self._retry()

    def set_aside(self, live: LiveRun, *, as_part: bool) -> None:
        """Leave the played run for Continue. Raises ResourceError, and then it is still being played."""
        journal = self._journal
        assert journal
        live.info.generation += 1
        journal.forget()
        journal.write()
        journal.wait()
        self._unfinished.write_snapshot(journal.path, resume_snapshot_of(live.track))
        self._unfinished.release(journal.path)
        self._profile.note_generation(live.info.id, live.info.generation)
        self._journal = None
        if as_part and (failure := self._archive.store(live.replay(), part=True).failure):
            self._log.error(failure)

    def waiting(self, is_wanted: Callable[[RunInfo], bool]) -> Waiting | None:
        """Return the newest such run that can be taken up."""
        paths = self._unfinished.unowned(OPEN)
        for place, path in enumerate(paths, 1):
            with suppress(ResourceError):
                if _can_go_on(journal := self._unfinished.read(path)) and is_wanted(journal.save.info):
                    info = journal.save.info
                    is_outdated = self._profile.has_gone_past(info.id, info.generation)
                    return Waiting(path, journal, is_outdated, len(paths) - place)
        return None

    def save_of(self, waiting: Waiting) -> Save:
        return self._unfinished.with_snapshot(waiting.path, waiting.journal.save)

    def take_up(self, waiting: Waiting, *, as_practice: bool) -> RunInfo:
        """Make it this copy's, and return how it goes on. Raises ResourceError, and then it still waits."""
        save, is_damaged = waiting.journal.save, waiting.journal.is_damaged
        info = replace(save.info, generation=save.info.generation + 1)
        if self._profile.has_gone_past(info.id, save.info.generation):
            info = info.practice_copy()
        if as_practice or is_damaged:
            info.flag("practice")
        own = self._unfinished.own_path(info.id)
        self._unfinished.write(own, replace(save.replay, info=info))
        try:
            with explained("it cannot be taken up"):  # Of two copies of the game, only one gets past this.
                self._retire(waiting.path, is_damaged=is_damaged)
        except ResourceError:
            own.unlink(missing_ok=True)
            raise
        if info.id != save.info.id:
            self._unfinished.remove_snapshot(waiting.path)
        self._profile.note_generation(info.id, info.generation)
        return info

    def finish(self, live: LiveRun, *, as_part: bool) -> Stored:
        """End the played run for good. If the disk refuses it, it is tried again until the next launch has it."""
        journal, self._journal, replay = self._journal, None, live.replay()
        assert journal
        journal.wait()
        # A guest leaves the snapshot alone, since it may belong to a host in the same home folder.
        if not live.info.guest:
            self._unfinished.remove_snapshot(journal.path)
        with suppress(ResourceError):
            journal.write()
        journal.wait()
        path = journal.path
        with suppress(ResourceError):
            path = self._unfinished.mark(path, ENDED)
        stored = self._store(replay, path, as_part)
        if stored.failure:
            self._log.error(f"{stored.failure}. The game tries again while it runs, and at its next start.")
        return stored

    def abandon(self) -> None:
        """Leave the played run as its journal has it, as a kill would."""
        self._journal = None

    def recover(self) -> bool:
        """At a launch, store the runs that cannot go on and that a kill or a full disk kept from being stored.

        Returns True if a run is lost, because not even the start of its journal can be read.
        """
        any_lost = False
        self._archive.runs.finish_interrupted()
        for path in self._unfinished.unowned(ENDED) + self._unfinished.unowned(OPEN):
            try:
                with explained(f"Cannot use '{path}'"):
                    self._recover(path)
            except Damaged as error:
                any_lost = True
                self._log.warn(f"{error}. Its run is lost, unless you have a copy. The file is kept as {DAMAGED}.")
                with suppress(ResourceError):
                    self._unfinished.mark(path, DAMAGED)
            except ResourceError as error:
                self._log.warn(f"{error}. It is left as it is.")
        return any_lost

    def close(self) -> None:
        self._retry()
        self._worker.shutdown()

    def _recover(self, path: Path) -> None:
        journal = self._unfinished.read(path)
        if path.suffix == OPEN and _can_go_on(journal):
            return
        if failure := self._archive.store(journal.save.replay, part=_may_go_on_elsewhere(journal.save.replay)).failure:
            raise ResourceError(failure)
        self._unfinished.remove_snapshot(path)
        self._retire(path, is_damaged=journal.is_damaged)
        if journal.is_damaged:
            self._log.warn(f"'{path}' {damage_of(journal)}. The rest is stored, and the file is kept as {DAMAGED}.")

    def _retire(self, path: Path, *, is_damaged: bool) -> None:
        if is_damaged:
            self._unfinished.mark(path, DAMAGED)
        else:
            path.unlink()

    def _store(self, replay: Replay, journal: Path, as_part: bool) -> Stored:
        stored = self._archive.store(replay, part=as_part or _may_go_on_elsewhere(replay))
        if stored.failure:
            self._unstored.append((replay, journal, as_part))
            self._next_retry = time.monotonic() + _RETRY_SECONDS
        else:
            with suppress(OSError):
                journal.unlink()
        return stored

    def _retry(self) -> None:
        unstored, self._unstored = self._unstored, []
        for replay, journal, as_part in unstored:
            self._store(replay, journal, as_part)

    def _write(self, journal: JournalWriter) -> None:
        """A failure is reported once, and the run goes on."""
        try:
            journal.write()
        except ResourceError as error:
            if not self._failing:
                self._log.error(str(error))
            self._failing = True
        else:
            self._failing = False


def damage_of(journal: Journal) -> str:
    whole, last = journal.save.replay.result.ticks, journal.last_result.ticks
    lost = f"the play from there to {tick_text(last)}" if last > whole else "what was played after that"
    return f"is damaged after {tick_text(whole)}, so {lost} is lost"


def _can_go_on(journal: Journal) -> bool:
    """A guest's run is the host's to continue."""
    return journal.last_result.outcome == "running" and not journal.save.info.guest


def _may_go_on_elsewhere(replay: Replay) -> bool:
    """A guest may come back to the run. A spectator's copy gives way to a player's in the same home folder."""
    info = replay.info
    return info is not None and (info.watched or (info.guest and replay.result.outcome == "running"))
