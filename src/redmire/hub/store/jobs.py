"""The work queue. A worker leases a job, renews the lease while it works, and deletes the job with its result."""

from typing import Literal, NamedTuple, TypeAlias

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from redmire.hub.store.schema import jobs

JobKind: TypeAlias = Literal["check", "publish", "clip"]

LEASE_SECONDS = 10


class Job(NamedTuple):
    kind: JobKind
    subject: int  # This is the id of a run, or for "publish" of a publication.
    failures: int


def add(connection: Connection, kind: JobKind, subject: int, player_id: int) -> None:
    """Players take turns, so that one who sends many runs does not hold up the others."""
    if exists(connection, kind, subject):
        return
    of_kind = jobs.c.kind == kind
    own_last = connection.scalar(select(func.max(jobs.c.turn)).where(of_kind, jobs.c.player_id == player_id))
    turn = connection.scalar(select(func.min(jobs.c.turn)).where(of_kind)) or 0 if own_last is None else own_last + 1
    connection.execute(insert(jobs).values(kind=kind, subject=subject, player_id=player_id, turn=turn))


def exists(connection: Connection, kind: JobKind, subject: int) -> bool:
    return connection.scalar(select(jobs.c.subject).where(_is(Job(kind, subject, 0)))) is not None


def waiting(connection: Connection, kind: JobKind, player_id: int | None = None) -> int:
    counted = select(func.count()).select_from(jobs).where(jobs.c.kind == kind)
    return connection.execute(counted.where(jobs.c.player_id == player_id) if player_id else counted).scalar_one()


def next_free(connection: Connection, kind: JobKind, now: float) -> Job | None:
    free = select(jobs.c.subject, jobs.c.failures).where(jobs.c.kind == kind, jobs.c.leased_until <= now)
    row = connection.execute(free.order_by(jobs.c.turn, jobs.c.subject).limit(1)).first()
    return Job(kind, *row) if row else None


def next_check(connection: Connection, now: float, first: JobKind = "check") -> Job | None:
    """Return a free job that checks a run or a map, of the kind `first` if there is one."""
    return next_free(connection, first, now) or next_free(connection, "publish" if first == "check" else "check", now)


def lease(connection: Connection, job: Job, until: float) -> None:
    connection.execute(update(jobs).where(_is(job)).values(leased_until=until))


def note_failure(connection: Connection, job: Job, until: float) -> None:
    connection.execute(update(jobs).where(_is(job)).values(leased_until=until, failures=jobs.c.failures + 1))


def finish(connection: Connection, job: Job) -> bool:
    """Return False if another worker, who took over the lease, has finished it already."""
    return bool(connection.execute(delete(jobs).where(_is(job))).rowcount)


def _is(job: Job) -> ColumnElement[bool]:
    return (jobs.c.kind == job.kind) & (jobs.c.subject == job.subject)
