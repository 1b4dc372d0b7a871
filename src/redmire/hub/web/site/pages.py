"""What each page reads from the hub."""

from datetime import UTC, date, datetime, time, timedelta
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct
from sqlalchemy import Connection
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from redmire.content.builtin import builtin_content
from redmire.game.run.daily import daily_header
from redmire.game.run.run_code import code_of
from redmire.game.run.weekly import weekly_header
from redmire.hub.hub import Hub
from redmire.hub.store import boards, jobs, lobbies, maps, players, records, runs
from redmire.hub.store.boards import BoardReader
from redmire.hub.web.api import BoardQuery, page_of
from redmire.hub.web.reading import hub_of, id_in, query_of
from redmire.hub.web.sensible_board import sensible
from redmire.hub.web.site import filters
from redmire.hub.web.site.arena_map import maps_of
from redmire.hub.web.site.rendering import now_of, page
from redmire.hub.web.site.score_chart import chart_of
from redmire.hub_api.address import hub_url
from redmire.hub_api.board import Board
from redmire.hub_api.errors import Refusal, malformed
from redmire.hub_api.messages import BoardPage, HubPlayer, Id, View
from redmire.hub_api.report import RunReport
from redmire.hub_api.short_invite import ShortInvite
from redmire.resources.errors import NotFound
from redmire.sim.header import RunHeader
from redmire.storage.replay import ENDING

BOARD_ROWS, PLAYER_RUNS = 25, 20
_TOP_ROWS, _RECORDS, _LATEST_RUNS, _OTHER_BOARDS, _PLACINGS, _PLAYER_MAPS = 5, 6, 8, 8, 50, 8


class SiteQuery(Struct):
    name: Annotated[str, Meta(max_length=100)] = ""
    player: Id | None = None
    view: View = "around"  # This holds once there is a player.
    after: str | None = None


class OlderRunsQuery(Struct):
    after: Id | None = None


class DatedRun(NamedTuple):
    """A daily or a weekly."""

    trooper: str
    code: str | None
    left: timedelta
    top: BoardPage


def error_page(request: Request, refusal: Refusal) -> Response:
    return page(request, "error.html", status=refusal.status, code=int(refusal.status), message=str(refusal))


def _home(request: Request) -> Response:
    hub, now = hub_of(request), now_of(request)
    with hub.database.reading() as connection:
        return page(
            request,
            "home.html",
            address=hub.url or str(request.base_url).rstrip("/"),
            daily=_dated_run(connection, daily_header(now.date(), 1), now),
            weekly=_dated_run(connection, weekly_header(now.date(), 1), now),
            records=records.latest(connection, _RECORDS),
            runs=runs.newest(connection, _LATEST_RUNS, state="ranked", on_maps=False).runs,
        )


def _dated_run(connection: Connection, header: RunHeader, now: datetime) -> DatedRun:
    ends = datetime.combine(date.fromisoformat(header.daily), time(), UTC) + filters.period_of(header.mode)
    top = BoardReader(connection, Board.of_header(header)).top(_TOP_ROWS)
    return DatedRun(header.troopers[0], code_of(header, builtin_content()), ends - now, top)


def _board(request: Request) -> Response:
    today, query = now_of(request).date(), query_of(request, SiteQuery)
    board = filters.asked_board(request.query_params, today)
    with hub_of(request).database.reading() as connection:
        if board.map_version:
            map_id = maps.shown_version(connection, board.map_version).map_id
            return RedirectResponse(f"/maps/{map_id}?{request.url.query}#board")
        # A board that has rows stays as it is, even if today's content could not make it.
        if not BoardReader(connection, board).top(1).entries:
            board = sensible(board, today)
        reader, sought = BoardReader(connection, board), _sought_player(connection, query)
        view: View = query.view if sought and not query.after else "top"
        shown = page_of(reader, BoardQuery(view, sought.id if sought else None, BOARD_ROWS, query.after))
        others = boards.busiest_lately(connection, _OTHER_BOARDS + 1, mode=board.mode, bots=board.bots)
    return page(
        request,
        "board.html",
        content=builtin_content(),
        board=board,
        shown=shown,
        query=query,
        view=view,
        sought=sought,
        filters=filters.filters_of(board),
        earlier=filters.neighbour(board, -1, today),
        later=filters.neighbour(board, 1, today),
        daily=Board.of_header(daily_header(today, 1)),
        weekly=Board.of_header(weekly_header(today, 1)),
        others=[each for each in others if each.board != board][:_OTHER_BOARDS],
    )


def _sought_player(connection: Connection, query: SiteQuery) -> HubPlayer | None:
    if players.folded(query.name):
        return next(iter(players.named(connection, query.name)), None)
    if query.player:
        return HubPlayer(query.player, players.profile(connection, query.player, []).name)
    return None


def _players(request: Request) -> Response:
    name = query_of(request, SiteQuery).name
    with hub_of(request).database.reading() as connection:
        return page(request, "players.html", name=name, found=players.named(connection, name))


def _player(request: Request) -> Response:
    player, after = id_in(request, "player"), query_of(request, OlderRunsQuery).after
    with hub_of(request).database.reading() as connection:
        profile = players.profile(connection, player, boards.placings_of(connection, player, _PLACINGS))
        latest = runs.newest(connection, PLAYER_RUNS, after=after, player=player, state=None)
        own_maps = maps.listed(connection, "newest", _PLAYER_MAPS, author=player)
    return page(request, "player.html", profile=profile, own_maps=own_maps, latest=latest, is_older=bool(after))


def _run(request: Request) -> Response:
    hub = hub_of(request)
    with hub.database.reading() as connection:
        run = runs.with_id(connection, id_in(request, "run"))
        if not (run.board and run.result):
            return page(request, "unranked_run.html", run=run)
        reader = BoardReader(connection, run.board)
        row, standing = reader.row_of(run.id, run.player_id), reader.standing(run.player_id)
        clip_is_coming = jobs.exists(connection, "clip", run.id)
        report_file, own_entries = (
            runs.report_file(connection, run.id),
            maps.own_entries(connection, run.board.map_version),
        )
    report = _report_of(hub, report_file)
    return page(
        request,
        "run.html",
        run=run,
        row=row,
        own_entries=own_entries,
        standing=standing,
        clip_is_coming=clip_is_coming and row is not None and row.place == 1,
        file_name=f"{run.mode}-{run.id}{ENDING}",
        builds=report.builds if report else [],
        chart=chart_of(report, run.result) if report else None,
        maps=maps_of(report.sites) if report else [],
    )


def _lobbies(request: Request) -> Response:
    hub, modes = hub_of(request), builtin_content().modes
    try:
        url = hub.url or hub_url(str(request.base_url))
    except ValueError as error:
        raise malformed("its Host is no hub's address") from error
    with hub.database.reading() as connection:
        public = lobbies.public(connection, hub.clock())
    found = [
        (each, mode.shown_name if (mode := modes.get(each.listing.mode)) else "", ShortInvite(url, each.listing.token))
        for each in public
    ]
    return page(request, "lobbies.html", found=found)


def _report_of(hub: Hub, file_name: str) -> RunReport | None:
    try:
        return msgspec.json.decode(hub.files.get(file_name), type=RunReport)
    except NotFound:
        return None


ROUTES = [
    Route("/", _home),
    Route("/boards", _board),
    Route("/lobbies", _lobbies),
    Route("/players", _players),
    Route("/players/{id}", _player),
    Route("/runs/{id}", _run),
]
