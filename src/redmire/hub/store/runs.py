"""Reads runs as the API shows them."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import UTC, datetime
from typing import Any
from urllib.parse import parse_qsl

import msgspec
from sqlalchemy import Connection, Row, select

from redmire.hub.store.files import map_report_name, replay_name, report_name
from redmire.hub.store.schema import boards, map_levels, map_versions, maps, players, runs, teammates
from redmire.hub_api.board import Board
from redmire.hub_api.errors import not_found
from redmire.hub_api.messages import HubPlayer, HubRun, HubRuns, RunLevel, RunState
from redmire.storage.summary import Summary

REPEAT = "repeat"
# It needs a join with the players.
IS_SHOWN = ~runs.c.hidden & ~players.c.banned & (runs.c.state != REPEAT)
_HAS_A_SHOWN_MAP = (
    select(maps.c.id).join(map_versions).where(map_versions.c.id == runs.c.map_version_id, maps.c.is_shown)
)
_SHOWN_RUNS = (
    select(runs, players.c.name, boards.c.query)
    .join(players)
    .outerjoin(boards)
    .where(IS_SHOWN, (runs.c.map_version_id == 0) | _HAS_A_SHOWN_MAP.exists())
)


def board_of(query: str) -> Board:
    return Board.of_query(dict(parse_qsl(query)))


def with_id(connection: Connection, run_id: int) -> HubRun:
    """For a repeat, this is the run that was there first. Raises Refusal."""
    run_id = connection.scalar(select(runs.c.same_as).where(runs.c.id == run_id)) or run_id
    if not (found := with_ids(connection, [run_id])):
        raise not_found("run")
    return found[run_id]


def ranked_with_id(connection: Connection, run_id: int) -> HubRun:
    if (run := with_id(connection, run_id)).state != "ranked":
        raise not_found("ranked run")
    return run


def with_ids(connection: Connection, run_ids: Collection[int]) -> dict[int, HubRun]:
    rows = connection.execute(_SHOWN_RUNS.where(runs.c.id.in_(run_ids))).all()
    return {run.id: run for run in _runs_of(connection, rows)}


def newest(
    connection: Connection,
    limit: int,
    *,
    after: int | None = None,
    player: int | None = None,
    state: RunState | None,
    on_maps: bool = True,
) -> HubRuns:
    query = _SHOWN_RUNS.order_by(runs.c.id.desc()).limit(limit + 1)
    query = query.where(runs.c.id < after) if after else query
    query = query.where(runs.c.player_id == player) if player else query
    query = query.where(runs.c.state == state) if state else query
    query = query if on_maps else query.where(runs.c.map_version_id == 0)
    rows = connection.execute(query).all()
    return HubRuns(_runs_of(connection, rows[:limit]), str(rows[limit - 1].id) if len(rows) > limit else None)


def replay_file(connection: Connection, run_id: int) -> str:
    return replay_name(*connection.execute(select(runs.c.player_id, runs.c.digest).where(runs.c.id == run_id)).one())


def report_file(connection: Connection, run_id: int) -> str:
    run = connection.execute(select(runs).where(runs.c.id == run_id)).one()
    return map_report_name(run.player_id, run.digest) if run.map_version_id else report_name(run_id)


def _levels_of(connection: Connection, on_boards: Collection[Board]) -> dict[Board, RunLevel]:
    if not (keys := {board: (board.map_version, board.level) for board in on_boards if board.map_version}):
        return {}
    version_ids, level_ids = zip(*keys.values(), strict=True)
    texts = map_versions.c.map_id, map_versions.c.name, map_levels.c.name, map_levels.c.score
    levels = select(map_levels.c.version_id, map_levels.c.id, *texts).join(map_versions)
    rows = connection.execute(levels.where(map_levels.c.version_id.in_(version_ids), map_levels.c.id.in_(level_ids)))
    found = {(version_id, level_id): RunLevel(*rest) for version_id, level_id, *rest in rows}
    return {board: found[key] for board, key in keys.items()}


def _runs_of(connection: Connection, rows: Sequence[Row[*tuple[Any, ...]]]) -> list[HubRun]:
    teams: dict[str, list[HubPlayer]] = defaultdict(list)
    members = select(teammates.c.team, players.c.id, players.c.name).join(players).where(~players.c.banned)
    for team, *player in connection.execute(members.where(teammates.c.team.in_({row.team or "" for row in rows}))):
        teams[team].append(HubPlayer(*player))
    boards_by_query = {query: board_of(query) for query in {row.query for row in rows} if query}
    levels = _levels_of(connection, boards_by_query.values())
    found = []
    for row in rows:
        result = msgspec.json.decode(row.result, type=Summary) if row.result else None
        run = HubRun(
            id=row.id,
            player=row.name,
            player_id=row.player_id,
            mode=row.mode,
            state=row.state,
            reason=row.reason,
            received=datetime.fromtimestamp(int(row.received), UTC),
            score=result.score if result else None,
            team=sorted(teams[row.team], key=lambda player: player.id),
            board=boards_by_query.get(row.query),
            result=result,
            code=row.code,
            clip=row.has_clip,
            level=levels.get(boards_by_query[row.query]) if row.query else None,
        )
        found.append(run)
    return found
