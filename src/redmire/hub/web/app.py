"""The ASGI application, with what all its routes have in common."""

import logging
from collections import Counter
from http import HTTPStatus

from sqlalchemy.exc import OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from redmire.hub.hub import Hub
from redmire.hub.web import api, lobby_api, map_api
from redmire.hub.web.call_watch import CallWatch
from redmire.hub.web.reading import address_of
from redmire.hub.web.site import map_pages, pages
from redmire.hub.web.site.language import RequestLanguage
from redmire.hub.web.site.static_files import STATIC, static_routes
from redmire.hub.web.throttle import Throttle
from redmire.hub_api.errors import Refusal
from redmire.hub_api.messages import Problem
from redmire.resources.errors import ResourceError
from redmire.translation import N_

log = logging.getLogger("redmire.hub")

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}
_PHRASES = {HTTPStatus.NOT_FOUND: N_("Not Found")}


def make_app(hub: Hub, call_watch: CallWatch) -> Starlette:
    failures = Refusal, HTTPException, OperationalError, PoolTimeout, ResourceError
    app = Starlette(
        routes=[*api.ROUTES, *lobby_api.ROUTES, *map_api.ROUTES, *pages.ROUTES, *map_pages.ROUTES, *static_routes()],
        middleware=[Middleware(RequestLanguage), Middleware(_Guard, Throttle(hub))],
        exception_handlers=dict.fromkeys(failures, _refuse),
    )
    app.state.hub, app.state.call_watch, app.state.transfers = hub, call_watch, Counter[str]()
    return app


class _Guard:
    """Counts each request against its address, and gives each answer the headers that keep a browser safe."""

    def __init__(self, app: ASGIApp, throttle: Throttle) -> None:
        self._app, self._throttle = app, throttle

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        request, app = Request(scope), self._app
        try:
            # One page asks for dozens of pictures, and none of them costs a query.
            if not scope["path"].startswith(STATIC):
                self._throttle.count(address_of(request))
        except Refusal as refusal:
            app = _refuse(request, refusal)
        await app(scope, receive, send_with_headers)


def _refuse(request: Request, error: Exception) -> Response:
    refusal = _refusal_for(request, error)
    if f"{request.scope['path']}/".startswith("/api/"):
        response = api.answer(Problem(refusal.code, str(refusal)), refusal.status)
    else:
        response = pages.error_page(request, refusal)
    if refusal.retry_after is not None:
        response.headers["Retry-After"] = str(refusal.retry_after)
    return response


def _refusal_for(request: Request, error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, HTTPException):
        status = HTTPStatus(error.status_code)
        return Refusal(status, status.name.lower(), _PHRASES.get(status, status.phrase))
    log.error("Cannot answer %s %r: %s", request.method, request.url.path, error)
    return Refusal(HTTPStatus.SERVICE_UNAVAILABLE, "outage", N_("The hub cannot reach its database or its files"))
