"""A record is the first row of a board. Of equal scores, the earliest holds it."""

from sqlalchemy import ColumnElement, Connection, ScalarSelect, select

from redmire.hub.store import runs
from redmire.hub.store.schema import boards, entries
from redmire.hub.store.schema import runs as runs_table
from redmire.hub_api.messages import HubRun

_BOARDS_TO_LOOK_AT = 100


def is_record(connection: Connection, run_id: int) -> bool:
    """A hidden run has no entry, so it is no record."""
    return connection.scalar(select(_record_of(runs_table.c.board_id)).where(runs_table.c.id == run_id)) == run_id


def latest(connection: Connection, limit: int) -> list[HubRun]:
    """Return the newest records of the built-in boards that last had a new entry."""
    lately = select(_record_of(boards.c.id)).where(boards.c.map_version_id == 0, boards.c.entries > 0)
    lately = lately.order_by(boards.c.newest_run_id.desc())
    newest = sorted(connection.scalars(lately.limit(_BOARDS_TO_LOOK_AT)), reverse=True)[:limit]
    by_id = runs.with_ids(connection, newest)
    return [by_id[run_id] for run_id in newest]


def _record_of(board_id: ColumnElement[int]) -> ScalarSelect[int]:
    on_board = select(entries.c.run_id).where(entries.c.board_id == board_id)
    return on_board.order_by(entries.c.sort_key, entries.c.run_id).limit(1).scalar_subquery()
