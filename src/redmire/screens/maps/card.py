"""A map's card: a picture that starts the map, over a strip that leads to its page."""

from contextlib import suppress
from typing import NamedTuple

from redmire.hub_api.maps import HubMap
from redmire.languages.formats import numeral
from redmire.maps.fetching import listing_of, picture_of
from redmire.maps.local_map import Edition, LocalMap
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.resources.errors import ResourceError
from redmire.rivals.question import Question
from redmire.screens.maps.context import ACCENT, MapsContext
from redmire.screens.maps.pictures import draw_picture, from_jpeg
from redmire.storage.map_key import OWN, SHIPPED
from redmire.translation import _, pgettext
from redmire.ui.layout import REST, centred, columns, rows
from redmire.ui.theme import ALARM, AMBER, BLACK, DIM, TEXT, draw_label, draw_plate, with_alpha
from redmire.ui.widgets.panel_art import GOLD, STEEL
from redmire.ui.wording.maps import byline, levels_text, progress_on_map


class _News(NamedTuple):
    listed: HubMap | None
    jpeg: bytes


class MapCard:
    """It has a map that is on this machine, one that the hub lists, or both."""

    def __init__(self, parts: MapsContext, local: LocalMap | None, listed: HubMap | None) -> None:
        self.local, self.listed, self._parts = local, listed, parts
        self._is_among_the_hubs = listed is not None
        self._news = Question[_News](parts.link)
        self.edition: Edition | None = None
        with suppress(ResourceError):
            self.edition = local.read() if local else None
        download = local.download if local else None
        self._pixels = from_jpeg(download.picture) if download else None
        self._won = len(parts.play.won(self.edition)) if self.edition else 0
        self._won_earlier = len(parts.play.won_earlier(self.edition)) if self.edition else 0
        if listed and (download is None or self.is_outdated):
            self._news.ask(lambda hub: _News(listed, picture_of(hub, listed.latest.id)))
        elif download and not listed and download.hub == parts.link.url:
            self._news.ask(lambda hub: _News(listing_of(hub, download.map.id), b""))

    @property
    def name(self) -> str:
        return self.listed.name if self.listed else self.local.shown_name if self.local else ""

    @property
    def progress(self) -> str:
        return progress_on_map(self._won, len(self.edition.levels), self._won_earlier) if self.edition else ""

    @property
    def is_outdated(self) -> bool:
        download = self.local.download if self.local else None
        return bool(download and self.listed and self.listed.latest.number > download.version.number)

    @property
    def must_be_fetched(self) -> bool:
        return self.edition is None or self.is_outdated

    def poll(self) -> None:
        if self._news.poll() and (news := self._news.answer):
            self.listed = news.listed
            self._pixels = from_jpeg(news.jpeg) if news.jpeg else self._pixels

    def draw_picture(self, canvas: Canvas, rect: Rect, slot: int, offer: str, glow: float) -> None:
        """`offer` says what a click does, or what it is doing."""
        inner = rect.inset(3, 3)
        pixels = self._pixels
        if pixels is None and self.edition:
            pixels = self._parts.painter.picture(self.edition, list(self.edition.levels.values())[-1])
        draw_picture(canvas, str(slot), pixels, inner)
        top, __, bottom = rows(inner.inset(6, 6), 22, REST, 22)
        _draw_tag(canvas, *self._badge(), top)
        if self.edition:
            total = len(self.edition.levels)
            _draw_tag(canvas, self.progress, GOLD if self._won - self._won_earlier == total else TEXT, bottom)
        elif self.listed:
            _draw_tag(canvas, levels_text(self.listed.latest.level_count), TEXT, bottom)
        if glow:
            with canvas.faded(glow):
                plate = centred(min(inner.width, canvas.measure(offer.upper(), 17, "display") + 66), 42, inner)
                draw_plate(canvas, plate)
                arrow, words = columns(plate.inset(12, 0), 22, REST)
                canvas.icon("ui/arrow", arrow.center_x, arrow.center_y, 22, AMBER)
                draw_label(canvas, offer.upper(), words, 17, AMBER, "display")

    def draw_strip(self, canvas: Canvas, rect: Rect) -> None:
        words, arrow = columns(rect.inset(10, 5), REST, 14)
        name, about = rows(words, REST, 19, gap=0)
        canvas.icon("ui/arrow", arrow.center_x, arrow.center_y, 18, DIM)
        draw_label(canvas, self.name, name, 18, TEXT, "bold", "left")
        listed = self.listed or (self.local.download.map if self.local and self.local.download else None)
        for icon, count in (("icons/achievement/trooper", listed.plays), ("ui/heart", listed.likes)) if listed else ():
            about, cell = columns(about, REST, canvas.measure(numeral(count), 14, "bold") + 22, gap=8)
            canvas.icon(icon, cell.x + 8, cell.center_y, 17)
            draw_label(canvas, numeral(count), cell, 14, TEXT, "bold", "right")
        author = listed.author.name if listed else self.local.author if self.local else ""
        draw_label(canvas, byline(author), about, 14, DIM, align="left")

    def _badge(self) -> tuple[str, Colour]:
        if self.local is None:
            return "", TEXT
        if self.edition is None:
            return _("Has a fault"), ALARM
        if self.is_outdated:
            return _("New version"), AMBER
        if self.local.origin == SHIPPED:
            return pgettext("a map that comes with the game", "Bonus"), GOLD
        if self.local.origin == OWN:
            return _("Working copy"), STEEL
        return _("Installed") if self._is_among_the_hubs else "", ACCENT


def _draw_tag(canvas: Canvas, text: str, colour: Colour, line: Rect) -> None:
    if text:
        tag = line._replace(width=min(line.width, canvas.measure(text, 14, "bold") + 16))
        canvas.fill(tag, with_alpha(BLACK, 0.72))
        draw_label(canvas, text, tag, 14, colour, "bold")
