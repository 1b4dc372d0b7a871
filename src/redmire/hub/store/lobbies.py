"""Open lobbies, the invites that lead to them, and the calls that wait for their hosts. All of it expires."""

import secrets
from http import HTTPStatus

import msgspec
from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from redmire.hub.limits import Limits
from redmire.hub.store.schema import calls, invites, lobbies, players
from redmire.hub.store.usage import over_limit
from redmire.hub_api.errors import Refusal, not_found
from redmire.hub_api.lobbies import (
    CALL_SECONDS,
    LOBBY_SECONDS,
    MOST_CALLS,
    MOST_LISTED,
    GuestCall,
    LobbyListing,
    LobbyState,
    PublicLobby,
)
from redmire.hub_api.messages import HubPlayer
from redmire.translation import N_


def put(
    connection: Connection, limits: Limits, lobby: str, state: LobbyState, *, player: int, address: str, now: float
) -> None:
    """Open a lobby, or renew it. Raises Refusal."""
    connection.execute(delete(lobbies).where(lobbies.c.expires <= now))
    connection.execute(delete(calls).where(calls.c.expires <= now))
    owner = connection.scalar(select(lobbies.c.player_id).where(lobbies.c.id == lobby))
    taken = select(invites.c.id).where(invites.c.id.in_(state.invites), invites.c.lobby_id != lobby)
    if owner not in (None, player) or connection.scalar(taken):
        raise Refusal(HTTPStatus.CONFLICT, "taken", "Another lobby on this hub has that id or invite")
    listing = msgspec.json.encode(state.listing).decode() if state.listing else None
    renewed = {"listing": listing, "expires": now + LOBBY_SECONDS}
    if owner is None:
        _check_room(connection, limits, player, address)
        connection.execute(insert(lobbies).values(id=lobby, player_id=player, address=address, opened=now, **renewed))
    else:
        connection.execute(update(lobbies).where(lobbies.c.id == lobby).values(renewed))
    connection.execute(delete(invites).where(invites.c.lobby_id == lobby))
    rows = [{"id": invite, "lobby_id": lobby, "details": details} for invite, details in state.invites.items()]
    connection.execute(insert(invites), rows)


def close(connection: Connection, lobby: str, player: int) -> None:
    connection.execute(delete(lobbies).where(lobbies.c.id == lobby, lobbies.c.player_id == player))


def require_own(connection: Connection, lobby: str, player: int, now: float) -> None:
    own = select(lobbies.c.id).join(players).where(lobbies.c.id == lobby, players.c.id == player, _is_open(now))
    if not connection.scalar(own):
        raise not_found("lobby")


def with_invite(connection: Connection, invite: str, now: float) -> tuple[str, bytes]:
    """Return the lobby's id, and what its host has sealed for the bearers of that invite. Raises Refusal."""
    found = select(lobbies.c.id, invites.c.details).select_from(invites.join(lobbies).join(players))
    if not (row := connection.execute(found.where(invites.c.id == invite, _is_open(now))).first()):
        raise not_found("lobby")
    return row.id, row.details


def public(connection: Connection, now: float) -> list[PublicLobby]:
    """The newest comes first."""
    listed = select(players.c.id, players.c.name, lobbies.c.listing).select_from(lobbies.join(players))
    listed = listed.where(lobbies.c.listing.is_not(None), _is_open(now)).order_by(lobbies.c.opened.desc())
    return [
        PublicLobby(HubPlayer(row.id, row.name), msgspec.json.decode(row.listing, type=LobbyListing))
        for row in connection.execute(listed.limit(MOST_LISTED))
    ]


def add_call(connection: Connection, invite: str, offer: bytes, now: float) -> str:
    """Return the call's id. Raises Refusal."""
    lobby, call = with_invite(connection, invite, now)[0], secrets.token_hex(16)
    if len(unanswered(connection, lobby, now)) >= MOST_CALLS:
        raise over_limit(f"{MOST_CALLS} calls that wait for one lobby", CALL_SECONDS)
    row = {"id": call, "lobby_id": lobby, "invite": invite, "offer": offer, "expires": now + CALL_SECONDS}
    connection.execute(insert(calls).values(row))
    return call


def unanswered(connection: Connection, lobby: str, now: float) -> list[GuestCall]:
    waiting = (calls.c.lobby_id == lobby) & calls.c.answer.is_(None) & (calls.c.expires > now)
    found = select(calls.c.id, calls.c.invite, calls.c.offer).where(waiting)
    return [GuestCall(*row) for row in connection.execute(found)]


def set_answer(connection: Connection, lobby: str, call: str, answer: bytes) -> None:
    answered = update(calls).where(calls.c.id == call, calls.c.lobby_id == lobby).values(answer=answer)
    if not connection.execute(answered).rowcount:
        raise not_found("call")


def answer_to(connection: Connection, call: str) -> bytes | None:
    return connection.scalars(select(calls.c.answer).where(calls.c.id == call)).first()


def all_calls(connection: Connection, now: float) -> dict[str, str | None]:
    """Map each call's id to the lobby that it waits for, or to None once it is answered."""
    found = select(calls.c.id, calls.c.lobby_id, calls.c.answer.is_(None)).where(calls.c.expires > now)
    return {call: lobby if waits else None for call, lobby, waits in connection.execute(found)}


def _is_open(now: float) -> ColumnElement[bool]:
    return (lobbies.c.expires > now) & ~players.c.banned


def _check_room(connection: Connection, limits: Limits, player: int, address: str) -> None:
    count = select(func.count()).select_from(lobbies)
    for counted, most, message in (
        (
            count.where(lobbies.c.player_id == player),
            limits.key_lobbies,
            N_("This hub's limit is {most} open lobbies for each key"),
        ),
        (
            count.where(lobbies.c.address == address),
            limits.address_lobbies,
            N_("This hub's limit is {most} open lobbies for each address"),
        ),
        (count, limits.lobbies, N_("This hub's limit is {most} open lobbies in all")),
    ):
        if connection.execute(counted).scalar_one() >= most:
            raise Refusal(HTTPStatus.FORBIDDEN, "full", message.format(most=f"{most:,}"))
