"""Workers take jobs from the queue. Any number of them, in any processes, may share a hub, and any may die."""

import logging
import threading
from abc import ABC, abstractmethod
from contextlib import suppress
from typing import ClassVar

from sqlalchemy import Connection, select

from redmire.hub.checking.admission import Unrankable
from redmire.hub.checking.check import Checked, Upload
from redmire.hub.checking.map_check import CheckedMap, MapUpload
from redmire.hub.checking.process import CheckFailed, CheckProcess
from redmire.hub.hub import Hub
from redmire.hub.map_verdicts import store_map_verdict
from redmire.hub.store import discards, jobs, maps
from redmire.hub.store.files import map_zip_name, replay_name, submission_name
from redmire.hub.store.jobs import LEASE_SECONDS, Job, JobKind
from redmire.hub.store.schema import players, publications, runs
from redmire.hub.verdicts import store_verdict
from redmire.resources.errors import NotFound, ResourceError
from redmire.translation import N_

log = logging.getLogger("redmire.hub")

_IDLE_SECONDS, _TROUBLE_SECONDS = 0.2, 2.0
_TIDY_SECONDS = 60
MOST_FAILURES = 10  # The waits between them double, and add up to about a quarter of an hour.
MOST_MAP_FAILURES = 3  # A map may be made to crash a decoder, and each try can cost a whole check.


class Stopping(Exception):
    """The worker has been told to stop."""


class Worker(ABC):
    kind: ClassVar[JobKind]

    def __init__(self, hub: Hub) -> None:
        self.hub = hub
        self.stopping = threading.Event()
        self._job: Job | None = None
        self._renew_at = 0.0

    def run(self) -> None:
        """Work until `stopping` is set. An outage of the database or the files is waited out."""
        trouble = ""
        while not self.stopping.is_set():
            try:
                if not self.work_once():
                    self.stopping.wait(_IDLE_SECONDS)
                trouble = ""
            except Stopping:
                break
            except (ResourceError, CheckFailed) as error:
                if trouble != str(error):
                    log.warning("A worker will keep trying: %s", trouble := str(error))
                self.stopping.wait(_TROUBLE_SECONDS)
            except Exception:
                log.exception("A worker is in trouble, and will try again")
                self.stopping.wait(_TROUBLE_SECONDS)
        self.close()

    def work_once(self) -> bool:
        """Do the next job, and return whether there was one."""
        self.prepare()
        with self.hub.database.reading() as connection:  # An idle worker does not keep writers waiting.
            if self.next_job(connection, self.hub.clock()) is None:
                return False
        with self.hub.database.writing() as connection:
            if (job := self.next_job(connection, now := self.hub.clock())) is None:
                return False
            jobs.lease(connection, job, now + LEASE_SECONDS)
        self._job, self._renew_at = job, now + LEASE_SECONDS / 3
        try:
            self.do(job)
        finally:
            self._job = None
        return True

    def next_job(self, connection: Connection, now: float) -> Job | None:
        return jobs.next_free(connection, self.kind, now)

    def prepare(self) -> None:  # noqa: B027
        """Get ready, before any job is leased."""

    @abstractmethod
    def do(self, job: Job) -> None:
        """Finish the job or put it off, and call `keep_going` every second or more often meanwhile."""

    def close(self) -> None:  # noqa: B027
        """Let go of any child process."""

    def keep_going(self) -> None:
        """Renew the lease. Raises Stopping."""
        if self.stopping.is_set():
            raise Stopping
        if self._job and (now := self.hub.clock()) >= self._renew_at:
            self._renew_at = now + LEASE_SECONDS / 3
            # An outage need not waste the work so far, since a job that is done twice counts once.
            with suppress(ResourceError), self.hub.database.writing() as connection:
                jobs.lease(connection, self._job, now + LEASE_SECONDS)

    def put_off(self, job: Job, cause: Exception, most_failures: int = MOST_FAILURES) -> bool:
        """Have a job that failed tried again later. Returns False if it has failed too often for that."""
        what = "check of publication" if job.kind == "publish" else f"{job.kind} of run"
        log.warning("The %s %d failed: %s", what, job.subject, cause)
        if job.failures + 1 >= most_failures:
            return False
        with self.hub.database.writing() as connection:
            jobs.note_failure(connection, job, self.hub.clock() + 2 ** (job.failures + 1))
        return True


class CheckWorker(Worker):
    kind = "check"

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self.process = CheckProcess(hub.limits)
        self._tidy_at = 0.0
        self._next_kind: JobKind = "check"

    def next_job(self, connection: Connection, now: float) -> Job | None:
        return jobs.next_check(connection, now, self._next_kind)

    def prepare(self) -> None:
        self.process.start(self.keep_going)
        if (now := self.hub.clock()) >= self._tidy_at:
            self._tidy_at = now + _TIDY_SECONDS
            self.hub.files.delete_half_written(now)
            while discards.delete_next(self.hub.database, self.hub.files, now):
                self.keep_going()

    def do(self, job: Job) -> None:
        """Runs and maps take turns, so that neither holds up the other."""
        self._next_kind = "publish" if job.kind == "check" else "check"
        (self._check_run if job.kind == "check" else self._check_map)(job)

    def close(self) -> None:
        self.process.stop()

    def _check_run(self, job: Job) -> None:
        with self.hub.database.reading() as connection:
            run = connection.execute(select(runs).where(runs.c.id == job.subject)).one()
            version = maps.stored_version(connection, run.map_version_id) if run.map_version_id else None
        verdict: Checked | str
        try:
            data = self.hub.files.get(replay_name(run.player_id, run.digest))
            map_zip = self.hub.files.get(map_zip_name(version.player_id, version.digest)) if version else b""
            upload = Upload(data, run.received, run.bot, run.map_version_id, map_zip)
            verdict = self.process.check(upload, self.keep_going)
        except Unrankable as error:
            verdict = str(error)
        except (CheckFailed, NotFound) as error:
            if self.put_off(job, error):
                return
            verdict = N_("The hub failed {times} times to check this run").format(times=MOST_FAILURES)
        _log_verdict("Run", job, store_verdict(self.hub, job, verdict), verdict)

    def _check_map(self, job: Job) -> None:
        with self.hub.database.reading() as connection:
            with_key = select(publications, players.c.key).join(players)
            row = connection.execute(with_key.where(publications.c.id == job.subject)).one()
        verdict: CheckedMap | str
        try:
            data = self.hub.files.get(submission_name(row.player_id, row.digest))
            verdict = self.process.check_map(MapUpload(data, row.key), self.keep_going)
        except Unrankable as error:
            verdict = str(error)
        except (CheckFailed, NotFound) as error:
            if self.put_off(job, error, MOST_MAP_FAILURES):
                return
            verdict = N_("The hub failed {times} times to check this map").format(times=MOST_MAP_FAILURES)
        _log_verdict("Publication", job, store_map_verdict(self.hub, job, verdict, self.keep_going), verdict)


def _log_verdict(what: str, job: Job, state: str, verdict: object) -> None:
    if state:
        log.info("%s %d: %s%s", what, job.subject, state, f" ({verdict!r})" if isinstance(verdict, str) else "")
