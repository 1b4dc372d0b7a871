"""Endpoints that act for a player's key."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from http import HTTPStatus

import anyio
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from redmire.hub.store import players
from redmire.hub.store.usage import charge, use_up
from redmire.hub.web.reading import hub_of
from redmire.hub_api.address import host_of
from redmire.hub_api.errors import Refusal, malformed
from redmire.hub_api.messages import HubPlayer
from redmire.hub_api.signing import Call, Signature
from redmire.resources.files import describe_size

_USUAL_BODY_BYTES = 4096
_BODY_SECONDS = 120


@dataclass(frozen=True)
class Signer:
    key: bytes
    known_as: HubPlayer | None
    body: bytes

    @property
    def player(self) -> HubPlayer:
        if self.known_as is None:
            raise Refusal(HTTPStatus.FORBIDDEN, "stranger", "This key has not joined the hub; POST /api/players first")
        return self.known_as


Handler = Callable[[Request, Signer], Response]


def signed(handler: Handler, most_bytes: int = _USUAL_BODY_BYTES) -> Callable[[Request], Awaitable[Response]]:
    """Return an endpoint that calls the handler, on a thread, for a fresh request that its key has signed."""

    async def endpoint(request: Request) -> Response:
        return await run_in_threadpool(handler, request, await signer_of(request, most_bytes))

    return endpoint


async def signer_of(request: Request, most_bytes: int = _USUAL_BODY_BYTES) -> Signer:
    signature = Signature.among(request.headers, hub_of(request).clock())
    return await run_in_threadpool(_signer, request, signature, await read_body(request, most_bytes))


async def read_body(request: Request, most_bytes: int = _USUAL_BODY_BYTES) -> bytes:
    message = f"The body of this request may be {describe_size(most_bytes)} at most"
    too_large = Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "too_large", message)
    if int(request.headers.get("Content-Length", 0)) > most_bytes:
        raise too_large
    body = bytearray()
    try:
        with anyio.fail_after(_BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most_bytes:
                    raise too_large
    except (TimeoutError, ClientDisconnect) as error:
        raise malformed(f"its body did not arrive within {_BODY_SECONDS} s") from error
    return bytes(body)


def _signer(request: Request, signature: Signature, body: bytes) -> Signer:
    hub, scope = hub_of(request), request.scope
    target = b"?".join(filter(None, (scope["raw_path"], scope["query_string"]))).decode("latin-1")
    host = host_of(hub.url) if hub.url else request.headers.get("Host", "")
    signature.check(Call(request.method, host, target, body))
    with hub.database.writing() as connection:
        use_up(connection, signature, hub.clock())
        charge(connection, hub.limits, "key_requests_a_minute", signature.key.hex(), hub.clock())
        return Signer(signature.key, players.with_key(connection, signature.key), body)
