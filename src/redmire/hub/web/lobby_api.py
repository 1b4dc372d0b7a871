"""The routes by which hosts and guests reach each other. A host signs its requests, and a guest does not."""

import re
from http import HTTPStatus

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from redmire.hub.store import lobbies, relays
from redmire.hub.store.usage import charge
from redmire.hub.web.api import answer
from redmire.hub.web.call_watch import CallWatch
from redmire.hub.web.reading import address_of, body_of, hub_of
from redmire.hub.web.signed import Signer, read_body, signed, signer_of
from redmire.hub_api.errors import Refusal, not_found
from redmire.hub_api.lobbies import (
    CALL_SECONDS,
    LISTEN_SECONDS,
    LOBBY_BYTES,
    FoundLobby,
    GuestCalls,
    LobbyState,
    OpenedLobby,
    PublicLobbies,
    SealedBody,
    SeenCalls,
)


def _id_in(request: Request, name: str) -> str:
    text: str = request.path_params[name]
    if not re.fullmatch(r"[0-9a-f]{32}", text):
        raise not_found(name)
    return text


def _watch_of(request: Request) -> CallWatch:
    watch: CallWatch = request.app.state.call_watch
    return watch


def _public(request: Request) -> Response:
    hub = hub_of(request)
    with hub.database.reading() as connection:
        return answer(PublicLobbies(lobbies.public(connection, hub.clock())))


def _put(request: Request, signer: Signer) -> Response:
    hub, lobby, state = hub_of(request), _id_in(request, "lobby"), body_of(signer.body, LobbyState)
    with hub.database.writing() as connection:
        now = hub.clock()
        lobbies.put(connection, hub.limits, lobby, state, player=signer.player.id, address=address_of(request), now=now)
        return answer(OpenedLobby(relay=relays.access(connection, lobby, "", now) is not None))


def _close(request: Request, signer: Signer) -> Response:
    with hub_of(request).database.writing() as connection:
        lobbies.close(connection, _id_in(request, "lobby"), signer.player.id)
    return answer({})


async def _listen(request: Request) -> Response:
    hub, lobby, signer = hub_of(request), _id_in(request, "lobby"), await signer_of(request)
    seen = set(body_of(signer.body, SeenCalls).seen)

    def new_calls() -> GuestCalls:
        with hub.database.reading() as connection:
            lobbies.require_own(connection, lobby, signer.player.id, now := hub.clock())
            calls = [call for call in lobbies.unanswered(connection, lobby, now) if call.id not in seen]
            return GuestCalls(calls, relays.access(connection, lobby, f"host-{lobby}", now) if calls else None)

    if not (found := await run_in_threadpool(new_calls)).calls:
        await _watch_of(request).until(
            lambda calls: any(called == lobby and call not in seen for call, called in calls.items()), LISTEN_SECONDS
        )
        found = await run_in_threadpool(new_calls)
    return answer(found)


def _answer(request: Request, signer: Signer) -> Response:
    hub, lobby = hub_of(request), _id_in(request, "lobby")
    with hub.database.writing() as connection:
        lobbies.require_own(connection, lobby, signer.player.id, hub.clock())
        lobbies.set_answer(connection, lobby, _id_in(request, "call"), body_of(signer.body, SealedBody).sealed)
    return answer({})


def _find(request: Request) -> Response:
    hub = hub_of(request)
    with hub.database.reading() as connection:
        lobby, details = lobbies.with_invite(connection, _id_in(request, "invite"), now := hub.clock())
        return answer(FoundLobby(details, relays.access(connection, lobby, f"guest-{address_of(request)}", now)))


async def _call(request: Request) -> Response:
    hub, invite = hub_of(request), _id_in(request, "invite")
    offer = body_of(await read_body(request), SealedBody).sealed

    def add() -> str:
        with hub.database.writing() as connection:
            charge(connection, hub.limits, "address_calls_a_minute", address_of(request), hub.clock())
            return lobbies.add_call(connection, invite, offer, hub.clock())

    def reply() -> bytes | None:
        with hub.database.reading() as connection:
            return lobbies.answer_to(connection, call)

    call = await run_in_threadpool(add)
    await _watch_of(request).until(lambda calls: call in calls and calls[call] is None, CALL_SECONDS)
    if (sealed := await run_in_threadpool(reply)) is None:
        raise Refusal(HTTPStatus.CONFLICT, "unanswered", "The lobby's host has not answered")
    return answer(SealedBody(sealed))


ROUTES = [
    Route("/api/lobbies", _public),
    Route("/api/lobbies/{lobby}", signed(_put, LOBBY_BYTES), methods=["PUT"]),
    Route("/api/lobbies/{lobby}", signed(_close), methods=["DELETE"]),
    Route("/api/lobbies/{lobby}/calls", _listen, methods=["POST"]),
    Route("/api/lobbies/{lobby}/calls/{call}", signed(_answer), methods=["PUT"]),
    Route("/api/invites/{invite}", _find),
    Route("/api/invites/{invite}/calls", _call, methods=["POST"]),
]
