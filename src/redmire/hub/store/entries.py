"""Keeps each team's entry on a board at its best run that may be shown."""

from sqlalchemy import Connection, delete, insert, select, update

from redmire.hub.store import jobs, places
from redmire.hub.store.runs import IS_SHOWN
from redmire.hub.store.schema import boards, entries, players, runs, teammates
from redmire.hub_api.board import Board


def board_id_for(connection: Connection, board: Board) -> int:
    """Make the board if it is new."""
    found: int | None = connection.scalar(select(boards.c.id).where(boards.c.query == board.query))
    added = insert(boards).values(query=board.query, mode=board.mode, bots=board.bots, map_version_id=board.map_version)
    return found or connection.execute(added.returning(boards.c.id)).scalar_one()


def add_teammate(connection: Connection, team: str, player_id: int) -> None:
    connection.execute(delete(teammates).where(teammates.c.team == team, teammates.c.player_id == player_id))
    connection.execute(insert(teammates).values(team=team, player_id=player_id))


def refresh(connection: Connection, board_id: int, team: str) -> None:
    """Call this after one of the team's runs has been ranked, hidden or shown again."""
    own = (entries.c.team == team) & (entries.c.board_id == board_id)
    old = connection.execute(select(entries.c.sort_key, entries.c.run_id).where(own)).first()
    candidates = select(runs.c.id, runs.c.merit).join(players).where(runs.c.board_id == board_id, runs.c.team == team)
    best = connection.execute(candidates.where(IS_SHOWN).order_by(runs.c.merit.desc(), runs.c.id).limit(1)).first()
    if (old and old.run_id) == (best and best.id):
        return
    changes = {"entries": boards.c.entries + (bool(best) - bool(old))}
    if old:
        connection.execute(delete(entries).where(own))
        places.tally(connection, board_id, old.sort_key, -1)
    if best:
        sort_key = -max(min(best.merit, places.LARGEST_KEY), -places.LARGEST_KEY)
        connection.execute(insert(entries).values(team=team, board_id=board_id, sort_key=sort_key, run_id=best.id))
        places.tally(connection, board_id, sort_key, 1)
        changes["newest_run_id"] = best.id
    connection.execute(update(boards).where(boards.c.id == board_id).values(changes))
    _ask_for_the_records_clip(connection, board_id)


def _ask_for_the_records_clip(connection: Connection, board_id: int) -> None:
    """A map's records get none, since anyone can make any number of those."""
    in_order = select(runs).join(entries, entries.c.run_id == runs.c.id).where(entries.c.board_id == board_id)
    record = connection.execute(in_order.order_by(entries.c.sort_key, entries.c.run_id).limit(1)).first()
    if record and not (record.has_clip or record.map_version_id):
        jobs.add(connection, "clip", record.id, record.player_id)
