"""Stores what a check found. The job ends in the same transaction, so a run that is checked twice counts once."""

from typing import Any

import msgspec
from sqlalchemy import Connection, Row, select, update

from redmire.hub.checking.check import Checked
from redmire.hub.hub import Hub
from redmire.hub.store import discards, entries, jobs
from redmire.hub.store.files import replay_name, report_name
from redmire.hub.store.jobs import Job
from redmire.hub.store.runs import REPEAT
from redmire.hub.store.schema import runs
from redmire.hub.uploads import count_storage
from redmire.resources.plain_text import plain

_LONGEST_REASON = 240
_Run = Row[*tuple[Any, ...]]


def store_verdict(hub: Hub, job: Job, verdict: Checked | str) -> str:
    """Rank a run, or refuse it for a reason. Returns the run's new state, or nothing if it has one already."""
    if isinstance(verdict, Checked):
        hub.files.put(report_name(job.run_id), verdict.report)
    with hub.database.writing() as connection:
        if not jobs.finish(connection, job):
            return ""
        own = runs.c.id == job.run_id
        run = connection.execute(select(runs).where(own)).one()
        changes = _refused(verdict) if isinstance(verdict, str) else _judged(connection, run, verdict)
        connection.execute(update(runs).where(own).values(changes))
        if changes["state"] == "ranked":
            entries.refresh(connection, changes["board_id"], changes["team"])
            return "ranked"
        count_storage(connection, run.player_id, -run.size)
        for name in (replay_name(run.player_id, run.digest), report_name(run.id)):
            discards.add(connection, name, hub.clock())
    return str(changes["state"])


def _judged(connection: Connection, run: _Run, checked: Checked) -> dict[str, Any]:
    prints = checked.fingerprints
    alike = select(runs.c.id, runs.c.team, runs.c.bot, runs.c.ending)
    same_end = connection.execute(alike.where(runs.c.ending == prints.ending)).all()
    same_start = connection.execute(alike.where(runs.c.opening.in_(prints.seconds))).all()
    for earlier in [*same_end, *same_start]:
        if earlier.team != checked.team:
            return _refused(f"This is another player's run {earlier.id}, or goes on from a moment of it")
        if earlier.ending == prints.ending and earlier.bot == run.bot:
            entries.add_teammate(connection, checked.team, run.player_id)
            return {"state": REPEAT, "same_as": earlier.id}
        # Two versions of a bot may well open alike.
        if not (earlier.bot and run.bot):
            return _refused(f"This repeats the start of your run {earlier.id}, so it is practice")
    entries.add_teammate(connection, checked.team, run.player_id)
    return {
        "state": "ranked",
        "mode": checked.result.mode,
        "board_id": entries.board_id_for(connection, checked.board),
        "team": checked.team,
        "merit": checked.merit,
        "result": msgspec.json.encode(checked.result).decode(),
        "code": checked.code,
        "opening": prints.opening,
        "ending": prints.ending,
    }


def _refused(reason: str) -> dict[str, Any]:
    return {"state": "refused", "reason": plain(reason, _LONGEST_REASON)}
