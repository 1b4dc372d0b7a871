"""Fills an empty hub with made-up runs. The database makes the rows itself, since a million uploads take hours."""

from typing import Any

import msgspec
from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Connection,
    LargeBinary,
    Select,
    Table,
    Text,
    case,
    cast,
    func,
    insert,
    literal,
    select,
    update,
)

from redmire.hub.store import entries, places, schema
from redmire.hub.store.database import Database
from redmire.hub_api.board import Board
from redmire.storage.summary import Summary

BOARD = Board("survival")
TOP_SCORE = 1_000_003
_RESULT = Summary("survival", "", 1, "died", 9000, 9000, 5, 50, 20, 3, "pistol", 0.0)


def fill(database: Database, size: int) -> None:
    """Each player has two runs and a name such as `Trooper 7`. Nine runs in ten are on `BOARD`."""
    runs, players = schema.runs.c, schema.players.c
    with database.writing() as connection:
        large, small = (entries.board_id_for(connection, board) for board in (BOARD, Board("rush")))
        number = _numbers(size // 2)
        suffix = case((number == 1, ""), else_=cast(number, Text))
        names = {"name": func.trim("Trooper " + suffix), "folded_name": "trooper" + suffix}
        key = cast(cast(number, Text), LargeBinary)
        _insert(connection, schema.players, key=key, joined=0.0, **names)
        _insert(connection, schema.teammates, team=cast(players.id, Text), player_id=players.id)
        number = _numbers(size)
        player = (number + 1) // 2
        _insert(
            connection,
            schema.runs,
            player_id=player,
            team=cast(player, Text),
            digest=cast(number, Text),
            size=0,
            received=0.0,
            bot=False,
            mode=BOARD.mode,
            state="ranked",
            board_id=case((number % 10 == 0, small), else_=large),
            merit=number * 618_041 % TOP_SCORE,
            result=msgspec.json.encode(_RESULT).decode(),
            opening=number,
            ending=number,
        )
        _rank(connection)
        newest = select(func.max(runs.id)).where(runs.board_id == schema.boards.c.id).scalar_subquery()
        counted = select(func.count()).where(schema.entries.c.board_id == schema.boards.c.id).scalar_subquery()
        connection.execute(update(schema.boards).values(entries=counted, newest_run_id=newest))
        if not database.is_sqlite:
            connection.exec_driver_sql("ANALYZE")  # PostgreSQL would do this by itself as a hub grows.


def _rank(connection: Connection) -> None:
    runs, entry = schema.runs.c, schema.entries.c
    order = func.row_number().over(partition_by=(runs.board_id, runs.team), order_by=(runs.merit.desc(), runs.id))
    ranked = select(runs.team, runs.board_id, -runs.merit, runs.id, order.label("order")).subquery()
    best = select(*list(ranked.c)[:4]).where(ranked.c.order == 1)
    connection.execute(insert(schema.entries).from_select(["team", "board_id", "sort_key", "run_id"], best))
    for level in range(places.LEVELS):
        bucket = ((entry.sort_key + places.LARGEST_KEY) // (1 << places.BITS * level)).label("bucket")
        counts = select(entry.board_id, literal(level), bucket, func.count()).group_by(entry.board_id, "bucket")
        connection.execute(insert(schema.tallies).from_select(["board_id", "level", "bucket", "entries"], counts))


def _numbers(last: int) -> ColumnElement[int]:
    numbers = select(cast(literal(1), BigInteger).label("number")).cte(recursive=True)
    return numbers.union_all(select(numbers.c.number + 1).where(numbers.c.number < last)).c.number


def _insert(connection: Connection, table: Table, **values: object) -> None:
    columns = [value if isinstance(value, ColumnElement) else literal(value) for value in values.values()]
    rows: Select[*tuple[Any, ...]] = select(*columns)
    connection.execute(insert(table).from_select(list(values), rows))
