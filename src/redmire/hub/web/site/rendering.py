"""Fills in the templates. They reach the functions of `labels` through that name."""

from datetime import UTC, datetime
from http import HTTPStatus

from jinja2 import Environment, PackageLoader, StrictUndefined
from starlette.requests import Request
from starlette.responses import HTMLResponse

from redmire.hub.web.reading import hub_of
from redmire.hub.web.site import labels
from redmire.hub.web.site.language import language_links
from redmire.hub.web.site.static_files import picture_url, style_sheet_url
from redmire.languages.formats import date_text, numeral, numerals
from redmire.languages.recognising import recognised
from redmire.storage.summary import clock_text
from redmire.translation import _, language_code, ngettext, pgettext, translated

TEMPLATES = Environment(
    loader=PackageLoader("redmire.hub.web.site"),
    autoescape=True,
    extensions=["jinja2.ext.i18n"],
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
TEMPLATES.install_gettext_callables(_, ngettext, pgettext=pgettext)  # type: ignore[attr-defined]
TEMPLATES.globals.update(labels=labels, picture=picture_url, style_sheet_url=style_sheet_url)
TEMPLATES.filters.update(
    clock=clock_text,
    number=numeral,
    numerals=numerals,
    date=lambda day: date_text(day.isoformat()),
    reason=lambda text: translated(recognised(text or "")),
)


def now_of(request: Request) -> datetime:
    return datetime.fromtimestamp(hub_of(request).clock(), UTC)


def page(request: Request, template: str, *, status: int = HTTPStatus.OK, **values: object) -> HTMLResponse:
    values |= {"language": language_code(), "languages": language_links(request)}
    text = TEMPLATES.get_template(template).render(hub_name=hub_of(request).name, now=now_of(request), **values)
    return HTMLResponse(text, status, {"Cache-Control": "no-cache"})
