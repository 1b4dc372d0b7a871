"""Workers take jobs from the queue. Any number of them, in any processes, may share a hub, and any may die."""

import logging
import threading
from abc import ABC, abstractmethod
from contextlib import suppress
from typing import ClassVar

from sqlalchemy import select

from redmire.hub.checking.admission import Unrankable
from redmire.hub.checking.check import Checked, Upload
from redmire.hub.checking.process import CheckFailed, CheckProcess
from redmire.hub.hub import Hub
from redmire.hub.store import discards, jobs
from redmire.hub.store.files import replay_name
from redmire.hub.store.jobs import LEASE_SECONDS, Job, JobKind
from redmire.hub.store.schema import runs
from redmire.hub.verdicts import store_verdict
from redmire.resources.errors import NotFound, ResourceError

log = logging.getLogger("redmire.hub")

_IDLE_SECONDS, _TROUBLE_SECONDS = 0.2, 2.0
_TIDY_SECONDS = 60
MOST_FAILURES = 10  # The waits between them double, and add up to about a quarter of an hour.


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
            if jobs.next_free(connection, self.kind, self.hub.clock()) is None:
                return False
        with self.hub.database.writing() as connection:
            if (job := jobs.next_free(connection, self.kind, now := self.hub.clock())) is None:
                return False
            jobs.lease(connection, job, now + LEASE_SECONDS)
        self._job, self._renew_at = job, now + LEASE_SECONDS / 3
        try:
            self.do(job)
        finally:
            self._job = None
        return True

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

    def put_off(self, job: Job, cause: Exception) -> bool:
        """Have a job that failed tried again later. Returns False if it has failed too often for that."""
        log.warning("The %s of run %d failed: %s", job.kind, job.run_id, cause)
        if job.failures + 1 >= MOST_FAILURES:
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

    def prepare(self) -> None:
        self.process.start(self.keep_going)
        if (now := self.hub.clock()) >= self._tidy_at:
            self._tidy_at = now + _TIDY_SECONDS
            self.hub.files.delete_half_written(now)
            while discards.delete_next(self.hub.database, self.hub.files, now):
                self.keep_going()

    def do(self, job: Job) -> None:
        with self.hub.database.reading() as connection:
            run = connection.execute(select(runs).where(runs.c.id == job.run_id)).one()
        verdict: Checked | str
        try:
            data = self.hub.files.get(replay_name(run.player_id, run.digest))
            verdict = self.process.check(Upload(data, run.received, run.bot), self.keep_going)
        except Unrankable as error:
            verdict = str(error)
        except (CheckFailed, NotFound) as error:
            if self.put_off(job, error):
                return
            verdict = f"The hub failed {MOST_FAILURES} times to check this run"
        if state := store_verdict(self.hub, job, verdict):
            log.info("Run %d: %s%s", job.run_id, state, f" ({verdict!r})" if isinstance(verdict, str) else "")

    def close(self) -> None:
        self.process.stop()
