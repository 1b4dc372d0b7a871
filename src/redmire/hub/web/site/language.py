"""Each request has one language: the one that the site's switch has set, or else the browser's."""

import functools
import re
from urllib.parse import urlencode

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from redmire.hub.web.site.static_files import STATIC
from redmire.languages.catalogue import Catalogue
from redmire.languages.codes import best_of, own_name
from redmire.languages.sources import SHIPPED_LANGUAGES, PoSource, files_for, po_sources_in
from redmire.translation import ENGLISH, Language, using_language

_SWITCH = "lang"  # This names the parameter and the cookie.
_COOKIE_RULES = f"Path=/; Max-Age={365 * 24 * 3600}; SameSite=Lax; HttpOnly"
_ACCEPTED = re.compile(r"\s*([\w-]{1,35})\s*(?:;\s*q=([01](?:\.\d{0,3})?))?\s*", re.ASCII | re.IGNORECASE)
_MOST_ACCEPTED = 20


class RequestLanguage:
    """The API stays English, whatever is asked for."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, offered = Request(scope), _offered()
        is_page = not f"{scope['path']}/".startswith(("/api/", STATIC))
        switched = request.query_params.get(_SWITCH, "")
        wishes = [switched, request.cookies.get(_SWITCH, ""), *_accepted(request.headers.get("accept-language", ""))]
        code = best_of(wishes, offered) if is_page else ENGLISH

        async def send_with_headers(message: Message) -> None:
            if is_page and message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers["Content-Language"] = code
                headers.add_vary_header("Accept-Language, Cookie")
                if switched == code:
                    headers.append("Set-Cookie", f"{_SWITCH}={code}; {_COOKIE_RULES}")
            await send(message)

        with using_language(_language(code)):
            await self._app(scope, receive, send_with_headers)


def language_links(request: Request) -> list[tuple[str, str, str]]:
    """Return each language's code and name, and the link to this same page in it."""
    kept = [(name, value) for name, value in request.query_params.multi_items() if name != _SWITCH]
    return [(code, own_name(code), f"?{urlencode([*kept, (_SWITCH, code)])}") for code in _offered()]


def _accepted(header: str) -> list[str]:
    matches = filter(None, map(_ACCEPTED.fullmatch, header.split(",")[:_MOST_ACCEPTED]))
    weighed = [(found[1], float(found[2] or 1)) for found in matches]
    return [tag for tag, weight in sorted(weighed, key=lambda each: -each[1]) if weight]


@functools.cache
def _sources() -> list[PoSource]:
    return po_sources_in(SHIPPED_LANGUAGES)


def _offered() -> list[str]:
    return [ENGLISH, *(source.code for source in _sources())]


@functools.cache
def _language(code: str) -> Language:
    return Language(Catalogue(file.messages for file in files_for(code, _sources())), code)
