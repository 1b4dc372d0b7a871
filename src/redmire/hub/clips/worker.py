"""The worker that gives each record its clip."""

import logging

import msgspec
from sqlalchemy import select, update

from redmire.hub.clips.filming import Filming, FilmingFailed, FilmingPastLimit
from redmire.hub.hub import Hub
from redmire.hub.store import jobs, records, runs, schema
from redmire.hub.store.files import clip_name, report_name
from redmire.hub.store.jobs import Job
from redmire.hub.worker import Worker
from redmire.hub_api.report import RunReport
from redmire.resources.errors import NotFound

log = logging.getLogger("redmire.hub")

OPENGL_RETRY_SECONDS = 600
HOPELESS_SECONDS = 24 * 3600
_MESA = "apt install libgl1 libegl1 libgl1-mesa-dri libegl-mesa0"


class ClipWorker(Worker):
    kind = "clip"

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self.filming = Filming(hub.limits, self.keep_going)
        self._has_opengl = False
        self._try_opengl_at = 0.0

    def work_once(self) -> bool:
        with self.hub.database.reading() as connection:
            now = self.hub.clock()
            is_due = jobs.next_free(connection, "clip", now) and not jobs.next_check(connection, now)
        return bool(is_due) and self._can_film() and super().work_once()

    def do(self, job: Job) -> None:
        hub, own = self.hub, schema.runs.c.id == job.subject
        # This is one transaction, since a run that becomes a record again gets no second job while it has one.
        with hub.database.writing() as connection:
            has_clip = connection.scalar(select(schema.runs.c.has_clip).where(own))
            if has_clip or not records.is_record(connection, job.subject):
                jobs.finish(connection, job)
                return
            replay_file = runs.replay_file(connection, job.subject)
        try:
            report = msgspec.json.decode(hub.files.get(report_name(job.subject)), type=RunReport)
            clip = self.filming.clip_of(hub.files.get(replay_file), report.highlight)
        except (FilmingFailed, NotFound) as error:
            self._fail(job, error)
            return
        hub.files.put(clip_name(job.subject), clip)
        with hub.database.writing() as connection:
            jobs.finish(connection, job)
            connection.execute(update(schema.runs).where(own).values(has_clip=True))
        log.info("Run %d has its clip", job.subject)

    def _fail(self, job: Job, cause: Exception) -> None:
        if isinstance(cause, FilmingPastLimit):
            log.warning("The clip of run %d is put off for a day: %s", job.subject, cause)
        elif self.put_off(job, cause):
            return
        # If the job were dropped, each new row on the run's board would ask for it again.
        with self.hub.database.writing() as connection:
            jobs.note_failure(connection, job, self.hub.clock() + HOPELESS_SECONDS)

    def _can_film(self) -> bool:
        if not self._has_opengl and self.hub.clock() >= self._try_opengl_at:
            try:
                self.filming.try_opengl()
                self._has_opengl = True
            except FilmingFailed as error:
                if not self._try_opengl_at:
                    log.warning("Clips wait until OpenGL works. On Debian or Ubuntu, run `%s`. Cause: %s", _MESA, error)
                self._try_opengl_at = self.hub.clock() + OPENGL_RETRY_SECONDS
        return self._has_opengl
