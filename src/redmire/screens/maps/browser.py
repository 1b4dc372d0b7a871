"""The maps on this machine and on the player's hub, as cards."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from redmire.console.line_editor import LineEditor
from redmire.hub_api.address import host_of
from redmire.hub_api.maps import HubMap, MapOrder
from redmire.maps.browsing import HubListing
from redmire.maps.fetching import install
from redmire.maps.local_map import LocalMap, family_of
from redmire.platform.events import Event, KeyDown
from redmire.render.canvas import Canvas, Rect
from redmire.screens.base import FULL_PANEL, MenuScreen
from redmire.screens.maps.card import MapCard
from redmire.screens.maps.context import ACCENT, EMBLEM, MapsContext
from redmire.screens.maps.errand import Errand
from redmire.states.ids import State
from redmire.storage.map_key import OWN
from redmire.translation import N_, NC_, _, translated
from redmire.ui.layout import REST, centred, columns, rows, spread, stack
from redmire.ui.theme import DIM, TEXT, draw_label
from redmire.ui.widgets.basic import DOWN, UP, TextField, Widget
from redmire.ui.widgets.cards import Framed
from redmire.ui.widgets.panel_art import draw_fitted_image, draw_spotlight
from redmire.ui.widgets.tabs import Tab, Tabs

_INSTALLED, _POPULAR, _MINE = 0, 2, 4
_TABS: tuple[tuple[str, MapOrder | None], ...] = (
    (N_("Installed"), None),
    (N_("New"), "newest"),
    (N_("Popular"), "liked"),
    (N_("Most played"), "played"),
    (NC_("my own maps", "Mine"), "newest"),
)
_ACROSS, _DOWN, _STRIP_HEIGHT = 3, 2, 58
_FIRST_CARD = 2  # The tabs and the search come before it.
_LONGEST_SEARCH, _TYPING_STEPS = 60, 20


@dataclass(eq=False)
class MapBrowser(MenuScreen):
    parts: MapsContext
    show_map: Callable[[str], None]  # It takes the map's family.

    emblem, title_colour = EMBLEM, ACCENT
    panel = FULL_PANEL

    def __post_init__(self) -> None:
        super().__post_init__()
        self.listing, self.cards = HubListing(self.parts.link), list[MapCard]()
        self._errand, self._busy_card = Errand(self.parts.link), -1
        self._search = TextField(self._areas()[1], LineEditor(limit=_LONGEST_SEARCH), suggested=False)
        self._tab = _INSTALLED
        self._visited: HubMap | None = None
        self._local: list[LocalMap] = []
        self._made: dict[tuple[LocalMap | None, HubMap | None], MapCard] = {}

    def title(self) -> str:
        return _("Maps")

    def enter(self) -> None:
        """Back from a map's page, it stands where it stood."""
        returns = self.machine.prev is State.MAP and bool(self.menu.widgets)
        page, focus = (self.pager.page, self.menu.index) if returns else (0, _FIRST_CARD)
        self._local, self._made = self.parts.shelf.maps(), {}
        self._errand.drop()
        self.parts.seat_the_players()
        if self.machine.prev is State.MAIN_MENU:
            self._tab = self._first_tab()
            self._search.line.replace("")
        if not returns or self._tab == _MINE:
            self._ask()
        elif self._visited:
            self.listing.renew(self._visited.id)
        super().enter()
        self.show_page(page, focus if self.cards or returns else 0)

    def widgets(self) -> list[Widget]:
        self._search.prompt = _("Search")
        tabs, __, grid = self._areas()
        shown = self.paged(self._entries(), _ACROSS * _DOWN)
        if self.pager.page + 1 == self.pager.pages:
            self.listing.fetch_more()
        self._made = {entry: self._made.get(entry) or MapCard(self.parts, *entry) for entry in shown}
        self.cards = list(self._made.values())
        row = Tabs(tabs, [Tab(_(name)) for name, __ in _TABS], self._tab, self._turn_to, ACCENT)
        # Both take Left and Right, so Up and Down lead from the one to the other.
        row.neighbours[UP], self._search.neighbours[UP] = self._search, row
        widgets: list[Widget] = [row, self._search]
        cells = [cell for line in stack(grid, _DOWN, gap=10) for cell in spread(line, _ACROSS, gap=10)]
        for slot, (cell, card) in enumerate(zip(cells, self.cards, strict=False)):
            picture, strip = rows(cell, REST, _STRIP_HEIGHT, gap=0)
            start = partial(self.attempt, partial(self._start, slot))
            widgets.append(Framed(picture, partial(self._draw_picture, slot), card.name, action=start))
            about = _("About {map}").format(map=card.name)
            widgets.append(Framed(strip, card.draw_strip, about, action=partial(self._open, card)))
        if self.cards:
            row.neighbours[DOWN] = widgets[_FIRST_CARD]
        hub = _("Your hub") if self.parts.link.url else _("Name a hub")
        return [*widgets, *self.buttons((hub, self.go(State.HUB)), (_("Back"), self.back))]

    def caption(self) -> str:
        return host_of(self.parts.link.url)

    def hint(self) -> str:
        if self.cards and self.listing.trouble:
            return translated(self.listing.trouble)
        return _("Pick a picture to play that map, or its name to see its levels and boards.") if self.cards else ""

    def handle(self, event: Event) -> bool:
        before = self._search.line.text
        if isinstance(event, KeyDown) and self.takes_text and len(event.key) == 1:  # Q and E would turn the tabs.
            return True
        used = super().handle(event)
        if self._search.line.text != before:
            self._ask(_TYPING_STEPS)
            self.show_page(0, self.menu.index)
        return used

    def update(self) -> None:
        super().update()
        if self.machine.is_leaving:
            return
        if self.listing.poll():
            self.refresh_in_place()
        for card in self.cards:
            card.poll()
        if sequel := self._errand.poll():
            self._local = self.parts.shelf.maps()
            self.attempt(sequel)

    def back(self) -> None:
        self.machine.request(State.MAIN_MENU)

    def draw_body(self, canvas: Canvas) -> None:
        grid = self._areas()[2]
        if self.cards:
            return
        if self.listing.trouble:
            outlook = _("The game keeps trying. Installed maps need no hub.")
            self.draw_trouble(canvas, grid, self.listing.trouble, outlook)
        elif self.listing.is_loading:
            draw_label(canvas, _("Asking the hub…"), grid, 20, DIM)
        else:
            picture, words = rows(centred(620, 260, grid), 130, REST, gap=24)
            draw_spotlight(canvas, centred(260, 200, picture), ACCENT)
            draw_fitted_image(canvas, EMBLEM, picture, aspect=1)
            canvas.paragraph(self._why_empty(), words, 20, TEXT, "center")

    def _why_empty(self) -> str:
        if not (self.parts.link.url or self._tab in (_INSTALLED, _MINE)):
            return _("Players share their maps through a hub, which any group can run. Name yours to see its maps.")
        if self._search.line.text.strip():
            return _("No map here has those words.")
        if self._tab == _MINE:
            return _("The maps that you make in the editor appear here, and so do those that you publish.")
        if self._tab == _INSTALLED:
            return _("No map is installed yet. Pick one under New or Popular, and it installs itself and starts.")
        return _("Nobody has published a map on this hub yet.")

    def _areas(self) -> list[Rect]:
        top, grid = rows(self.body, 44, REST, gap=10)
        return [*columns(top, REST, 220, gap=10), grid]

    def _first_tab(self) -> int:
        if any(each.origin != OWN for each in self._local):
            return _INSTALLED
        return _POPULAR if self.parts.link.url else _MINE if self._local else _INSTALLED

    def _entries(self) -> list[tuple[LocalMap | None, HubMap | None]]:
        words, url = self._search.line.text.casefold().split(), self.parts.link.url
        here = [
            each
            for each in self._local
            if self._tab == (_MINE if each.origin == OWN else _INSTALLED)
            and all(word in f"{each.shown_name} {each.author} {each.shown_description}".casefold() for word in words)
        ]
        by_family = {each.family: each for each in self._local}
        listed = [(by_family.get(family_of(url, each.id)), each) for each in self.listing.maps]
        return [*((each, None) for each in here), *listed]

    def _ask(self, delay: int = 0) -> None:
        self._errand.drop()
        search = self._search.line.text.strip()
        self.listing.show(_TABS[self._tab][1], search=search, mine=self._tab == _MINE, delay=delay)

    def _turn_to(self, tab: int) -> None:
        self._tab, self.error = tab, ""
        self._ask()
        self.show_page(0, 0)

    def turn_page(self, direction: int) -> None:
        self._errand.drop()
        super().turn_page(direction)

    def _start(self, slot: int) -> None:
        card, shelf, play = self.cards[slot], self.parts.shelf, self.parts.play
        self.parts.seat_the_players()
        if (listed := card.listed) and card.must_be_fetched:
            self._busy_card = slot
            self._errand.begin(_("Installing…"), lambda hub: partial(play.play, install(hub, shelf, listed.id).read()))
        elif card.local:
            play.play(card.local.read())

    def _open(self, card: MapCard) -> None:
        self._visited = card.listed
        if card.local:
            self.show_map(card.local.family)
        elif card.listed:
            self.show_map(family_of(self.parts.link.url, card.listed.id))

    def _draw_picture(self, slot: int, canvas: Canvas, rect: Rect) -> None:
        card, doing = self.cards[slot], self._errand.doing if slot == self._busy_card else ""
        offer = _("Play")
        if card.listed and card.must_be_fetched:
            offer = _("Update and play") if card.is_outdated else _("Install and play")
        glow = 1 if doing else self.menu.widgets[_FIRST_CARD + 2 * slot].glow
        card.draw_picture(canvas, rect, slot, doing or offer, glow)
