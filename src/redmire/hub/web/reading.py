"""Reads a request's parts. Each function raises Refusal."""

import hashlib
import ipaddress
from datetime import date
from typing import TypeVar

import msgspec
from sqlalchemy import Connection
from starlette.requests import HTTPConnection

from redmire.hub.hub import Hub
from redmire.hub.store.boards import BoardEntry
from redmire.hub.store.places import LARGEST_KEY
from redmire.hub.web.sensible_board import sensible, sensible_on_map
from redmire.hub_api.board import Board
from redmire.hub_api.errors import malformed, not_found
from redmire.resources.plain_text import plain
from redmire.sim.header import RULES_VERSION

ValueT = TypeVar("ValueT", bound=msgspec.Struct)

_LARGEST_ID = 2**63 - 1
_HOME_PREFIX = 64  # One home has this many leading bits of an IPv6 address in common.


def hub_of(request: HTTPConnection) -> Hub:
    hub: Hub = request.app.state.hub
    return hub


def query_of(request: HTTPConnection, kind: type[ValueT]) -> ValueT:
    """A parameter that is empty, as a form leaves it, counts as not given."""
    try:
        given = {name: value for name, value in request.query_params.items() if value}
        return msgspec.convert(given, kind, strict=False)
    except msgspec.ValidationError as error:
        raise malformed(str(error)) from error


def board_in(request: HTTPConnection, connection: Connection, further: type[ValueT]) -> tuple[Board, ValueT]:
    """Return the board and the further parameters. A misspelt one is refused, since it would give another board."""
    known = {field.name for kind in (Board, further) for field in msgspec.structs.fields(kind)}
    if unknown := request.query_params.keys() - known:
        raise malformed(f"there is no parameter `{plain(min(unknown), 40)}`")
    board = query_of(request, Board)
    if board.map_version:
        return sensible_on_map(connection, board), query_of(request, further)
    # Other rules had other content, which this hub cannot judge by.
    return sensible(board, date.max) if board.rules == RULES_VERSION else board, query_of(request, further)


def body_of(body: bytes, kind: type[ValueT]) -> ValueT:
    try:
        return msgspec.json.decode(body, type=kind)
    except (ValueError, RecursionError) as error:
        raise malformed(str(error)) from error


def id_in(request: HTTPConnection, what: str) -> int:
    """Return the path's `{id}`, which names a run, a player or a map."""
    text: str = request.path_params["id"]
    if not (text.isascii() and text.isdigit() and len(text) < len(str(_LARGEST_ID))):
        raise not_found(what)
    return int(text)


def entry_after(text: str | None) -> BoardEntry | None:
    """Read a board's `next`."""
    if text is None:
        return None
    try:
        entry = BoardEntry(*map(int, text.split("_")))
    except (ValueError, TypeError):
        entry = None
    if entry is None or abs(entry.sort_key) > LARGEST_KEY or not 0 < entry.run_id <= _LARGEST_ID:
        raise malformed("`after` is not the `next` of an earlier page")
    return entry


def address_of(request: HTTPConnection) -> str:
    """Return what stands for the client's address in the limits. It is kept for a day at most."""
    host = request.client.host if request.client else ""
    try:
        address = ipaddress.IPv6Address(host)
        host = str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), _HOME_PREFIX), strict=False))
    except ValueError:
        pass
    return hashlib.sha256(host.encode()).hexdigest()[:16]
