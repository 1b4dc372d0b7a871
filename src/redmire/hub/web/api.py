"""The JSON API. docs/hub-api.md describes each route."""

from datetime import UTC, datetime
from http import HTTPStatus
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from redmire.game.run.daily import daily_header
from redmire.game.run.weekly import weekly_header
from redmire.hub import uploads
from redmire.hub.hub import Hub
from redmire.hub.store import boards, maps, players, runs
from redmire.hub.store.boards import BoardReader
from redmire.hub.store.files import clip_name
from redmire.hub.store.usage import charge
from redmire.hub.web.ranges import ranged
from redmire.hub.web.reading import address_of, board_in, body_of, entry_after, hub_of, id_in, query_of
from redmire.hub.web.signed import Signer, signed
from redmire.hub_api.board import Board
from redmire.hub_api.errors import malformed, not_found
from redmire.hub_api.messages import (
    API_VERSION,
    MAX_REPLAY_BYTES,
    About,
    BoardPage,
    Boards,
    HubPlayers,
    Id,
    Naming,
    RunState,
    View,
)
from redmire.sim.header import RULES_VERSION
from redmire.storage.replay import ENDING

PageSize = Annotated[int, Meta(ge=1, le=100)]
_MOST_PLACINGS = 50


class RunsQuery(Struct):
    limit: PageSize = 50
    after: Id | None = None
    player: Id | None = None
    state: RunState | None = None


class BoardQuery(Struct):
    view: View = "top"
    player: Id | None = None
    limit: PageSize = 50
    after: str | None = None


class BoardsQuery(Struct):
    mode: Annotated[str, Meta(pattern=r"^[\w.-]{0,100}\Z")] = ""
    bots: bool = False
    map_version: Id | None = None
    limit: PageSize = 100


class PlayerQuery(Struct):
    player: Id


class UploadQuery(Struct):
    bot: bool = False
    map_version: Id | None = None


def answer(message: object, status: int = HTTPStatus.OK) -> Response:
    return Response(msgspec.json.encode(message), status, media_type="application/json")


def about_of(hub: Hub) -> About:
    today = datetime.fromtimestamp(hub.clock(), UTC).date()
    return About(
        name=hub.name,
        api=API_VERSION,
        rules=RULES_VERSION,
        daily=Board.of_header(daily_header(today, 1)),
        weekly=Board.of_header(weekly_header(today, 1)),
        limits={"replay_bytes": MAX_REPLAY_BYTES, **msgspec.structs.asdict(hub.limits)},
    )


def page_of(reader: BoardReader, query: BoardQuery) -> BoardPage:
    if query.view == "top":
        return reader.top(query.limit, entry_after(query.after))
    if query.player is None:
        raise malformed(f"the view `{query.view}` needs a `player`")
    return reader.around(query.player, query.limit) if query.view == "around" else reader.following(query.player)


def _about(request: Request) -> Response:
    return answer(about_of(hub_of(request)))


def _join(request: Request, signer: Signer) -> Response:
    hub, wish = hub_of(request), body_of(signer.body, Naming).name
    with hub.database.writing() as connection:
        if known := players.with_key(connection, signer.key):
            return answer(players.name_the_unnamed(connection, known, wish))
        charge(connection, hub.limits, "address_keys_a_day", address_of(request), hub.clock())
        return answer(players.add(connection, signer.key, wish, hub.clock()), HTTPStatus.CREATED)


def _rename(request: Request, signer: Signer) -> Response:
    with hub_of(request).database.writing() as connection:
        return answer(players.rename(connection, signer.player.id, body_of(signer.body, Naming).name))


def _follow(request: Request, signer: Signer) -> Response:
    hub, other = hub_of(request), id_in(request, "player")
    with hub.database.writing() as connection:
        if request.method == "PUT":
            players.follow(connection, signer.player.id, other, hub.limits.key_follows)
        else:
            players.unfollow(connection, signer.player.id, other)
        return answer(HubPlayers(players.followed_by(connection, signer.player.id)))


def _players(request: Request) -> Response:
    with hub_of(request).database.reading() as connection:
        return answer(HubPlayers(players.named(connection, query_of(request, Naming).name)))


def _profile(request: Request) -> Response:
    player = id_in(request, "player")
    with hub_of(request).database.reading() as connection:
        return answer(players.profile(connection, player, boards.placings_of(connection, player, _MOST_PLACINGS)))


def _upload(request: Request, signer: Signer) -> Response:
    query = query_of(request, UploadQuery)
    run, is_new = uploads.receive(
        hub_of(request),
        signer.body,
        signer.player,
        key=signer.key,
        address=address_of(request),
        bot=query.bot,
        map_version=query.map_version or 0,
    )
    return answer(run, HTTPStatus.ACCEPTED if is_new else HTTPStatus.OK)


def _runs(request: Request) -> Response:
    query = query_of(request, RunsQuery)
    with hub_of(request).database.reading() as connection:
        return answer(runs.newest(connection, query.limit, after=query.after, player=query.player, state=query.state))


def _run(request: Request) -> Response:
    with hub_of(request).database.reading() as connection:
        return answer(runs.with_id(connection, id_in(request, "run")))


def _replay(request: Request) -> Response:
    hub = hub_of(request)
    with hub.database.reading() as connection:
        run = runs.ranked_with_id(connection, id_in(request, "run"))
        name = runs.replay_file(connection, run.id)
    headers = {"Content-Disposition": f'attachment; filename="{run.mode}-{run.id}{ENDING}"'}
    return Response(hub.files.get(name), headers=headers, media_type="application/octet-stream")


def _report(request: Request) -> Response:
    hub = hub_of(request)
    with hub.database.reading() as connection:
        name = runs.report_file(connection, runs.ranked_with_id(connection, id_in(request, "run")).id)
    return Response(hub.files.get(name), media_type="application/json")


def _clip(request: Request) -> Response:
    hub = hub_of(request)
    with hub.database.reading() as connection:
        run = runs.ranked_with_id(connection, id_in(request, "run"))
    if not run.clip:
        raise not_found("clip")
    return ranged(request, hub.files.get(clip_name(run.id)), "video/mp4")


def _boards(request: Request) -> Response:
    query = query_of(request, BoardsQuery)
    with hub_of(request).database.reading() as connection:
        version = maps.shown_version(connection, query.map_version).id if query.map_version else 0
        found = boards.busiest_lately(connection, query.limit, mode=query.mode, bots=query.bots, map_version=version)
    return answer(Boards(found))


def _board(request: Request) -> Response:
    with hub_of(request).database.reading() as connection:
        board, query = board_in(request, connection, BoardQuery)
        return answer(page_of(BoardReader(connection, board), query))


def _standing(request: Request) -> Response:
    with hub_of(request).database.reading() as connection:
        board, query = board_in(request, connection, PlayerQuery)
        return answer(BoardReader(connection, board).standing(query.player))


ROUTES = [
    Route("/api", _about),
    Route("/api/players", _players),
    Route("/api/players", signed(_join), methods=["POST"]),
    Route("/api/players/{id}", _profile),
    Route("/api/me/name", signed(_rename), methods=["PUT"]),
    Route("/api/me/following/{id}", signed(_follow), methods=["PUT", "DELETE"]),
    Route("/api/runs", _runs),
    Route("/api/runs", signed(_upload, MAX_REPLAY_BYTES), methods=["POST"]),
    Route("/api/runs/{id}", _run),
    Route("/api/runs/{id}/replay", _replay),
    Route("/api/runs/{id}/report", _report),
    Route("/api/runs/{id}/clip", _clip),
    Route("/api/boards", _boards),
    Route("/api/board", _board),
    Route("/api/standing", _standing),
]
