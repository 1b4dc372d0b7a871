"""Stores what a check found. The job ends in the same transaction, so a run that is checked twice counts once."""

from typing import Any

import msgspec
from sqlalchemy import Connection, Row, select, update

from redmire.hub.checking.admission import Unrankable
from redmire.hub.checking.check import Checked
from redmire.hub.hub import Hub
from redmire.hub.store import discards, entries, jobs, map_standing, maps
from redmire.hub.store.files import replay_name
from redmire.hub.store.jobs import Job
from redmire.hub.store.runs import REPEAT, board_of, report_file
from redmire.hub.store.schema import boards, runs
from redmire.hub.uploads import count_storage
from redmire.resources.plain_text import plain
from redmire.translation import N_

_LONGEST_REASON = 240
_Run = Row[*tuple[Any, ...]]


def store_verdict(hub: Hub, job: Job, verdict: Checked | str) -> str:
    """Rank a run, or refuse it for a reason. Returns the run's new state, or nothing if it has one already."""
    with hub.database.reading() as connection:
        report = report_file(connection, job.subject)
    if isinstance(verdict, Checked):
        hub.files.put(report, verdict.report)
    with hub.database.writing() as connection:
        if not jobs.finish(connection, job):
            return ""
        own = runs.c.id == job.subject
        run = connection.execute(select(runs).where(own)).one()
        changes = refused_columns(verdict) if isinstance(verdict, str) else _judged(connection, run, verdict)
        connection.execute(update(runs).where(own).values(changes))
        if changes["state"] == "ranked":
            entries.refresh(connection, changes["board_id"], changes["team"])
            if run.map_version_id:
                map_standing.note_play(
                    connection, maps.stored_version(connection, run.map_version_id).map_id, run.player_id
                )
            return "ranked"
        count_storage(connection, run.player_id, -run.size)
        for name in (replay_name(run.player_id, run.digest), report):
            discards.add(connection, name, hub.clock())
    return str(changes["state"])


def first_copy_of(connection: Connection, checked: Checked, *, is_on_a_map: bool) -> int | None:
    """Return the id of the same run, if its team has sent it before. Raises Unrankable if it is taken from another."""
    prints, board = checked.fingerprints, checked.board
    alike = select(runs.c.id, runs.c.team, runs.c.bot, runs.c.ending, boards.c.query).join(boards)
    same_end = connection.execute(alike.where(runs.c.ending == prints.ending)).all()
    same_start = connection.execute(alike.where(runs.c.opening.in_(prints.seconds))).all()
    for earlier in [*same_end, *same_start]:
        if earlier.team != checked.team:
            raise Unrankable(
                N_("This is another player's run {run}, or goes on from a moment of it").format(run=earlier.id)
            )
        if earlier.ending == prints.ending and earlier.bot == board.bots:
            # A run counts anew on each version of a map that leaves its level as it was.
            other = board_of(earlier.query)
            if is_on_a_map and (other.map_version, other.level) != (board.map_version, board.level):
                continue
            return int(earlier.id)
        # Two versions of a bot may well open alike.
        if not (earlier.bot and board.bots):
            raise Unrankable(N_("This repeats the start of your run {run}, so it is practice").format(run=earlier.id))
    return None


def ranked_columns(connection: Connection, checked: Checked, player_id: int) -> dict[str, Any]:
    """Make the run's board and team, and return what its row holds once it is ranked."""
    entries.add_teammate(connection, checked.team, player_id)
    return {
        "state": "ranked",
        "mode": checked.result.mode,
        "board_id": entries.board_id_for(connection, checked.board),
        "team": checked.team,
        "merit": checked.merit,
        "result": msgspec.json.encode(checked.result).decode(),
        "code": checked.code,
        "opening": checked.fingerprints.opening,
        "ending": checked.fingerprints.ending,
    }


def refused_columns(reason: str) -> dict[str, Any]:
    return {"state": "refused", "reason": plain(reason, _LONGEST_REASON)}


def _judged(connection: Connection, run: _Run, checked: Checked) -> dict[str, Any]:
    try:
        first = first_copy_of(connection, checked, is_on_a_map=bool(run.map_version_id))
    except Unrankable as error:
        return refused_columns(str(error))
    if first is None:
        return ranked_columns(connection, checked, run.player_id)
    entries.add_teammate(connection, checked.team, run.player_id)
    return {"state": REPEAT, "same_as": first}
