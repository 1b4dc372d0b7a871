"""The player hosts a game, joins one by its invite, or asks to join one on the LAN or on their hub."""

from dataclasses import dataclass
from functools import partial

from redmire.console.errors import ConsoleError
from redmire.console.line_editor import LineEditor
from redmire.content.schema import MAX_PLAYERS
from redmire.game.input.desktop import Desktop
from redmire.hub_api.lobbies import PublicLobby
from redmire.hub_api.short_invite import ShortInvite, short_invite_in
from redmire.net.errors import NetError
from redmire.net.invite import invite_in
from redmire.net.lan import LanListing
from redmire.net.limits import MAX_NAME
from redmire.net.messages import VERSION
from redmire.online.online import Online
from redmire.online.public_lobbies import HubLobbies, facts_of
from redmire.platform.events import Event
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.resources.plain_text import plain
from redmire.screens.base import FULL_PANEL, MenuScreen
from redmire.screens.menus.run_code import is_paste
from redmire.states.ids import State
from redmire.translation import _, message_of, pgettext, translated
from redmire.ui.layout import REST, columns, rows, spread
from redmire.ui.theme import ALARM, AMBER, DIM, TEXT, draw_label, draw_slot
from redmire.ui.widgets.basic import Button, TextField, Widget, switch
from redmire.ui.widgets.cards import Framed
from redmire.ui.widgets.panel_art import TEAL, draw_fitted_image, draw_fitted_text, draw_spotlight

_LONGEST_FIELD, _GAMES_A_PAGE = 500, 4


@dataclass(eq=False)
class OnlineMenu(MenuScreen):
    online: Online
    desktop: Desktop

    emblem, title_colour = "icons/achievement/friends", TEAL
    panel = FULL_PANEL

    def __post_init__(self) -> None:
        super().__post_init__()
        self._address, self._code = LineEditor(limit=_LONGEST_FIELD), LineEditor(limit=_LONGEST_FIELD)
        self._name = LineEditor(limit=MAX_NAME)
        self._listings: list[LanListing] | None = None  # It is None while the list is closed.
        self._search_trouble, self._on_hub = "", HubLobbies(self.online.context.hub)
        self.machine.on_commit.append(lambda __: self._close_the_list_if_left())

    def title(self) -> str:
        return _("Online")

    def enter(self) -> None:
        self._name.replace(self.online.context.settings.player_name.text)
        self._listings, self._search_trouble = None, ""
        if self.online.pasted_invite:
            self._code.replace(_invite_text(self.online.pasted_invite))
            self.online.pasted_invite = ""
        self._on_hub.start()
        # Someone who is sent here from a lobby, which may have been on loopback, has not asked for the list.
        if self.machine.prev is State.PLAY_MENU and not self.online.side:
            self._open_the_list()
        super().enter()

    def update(self) -> None:
        super().update()
        search = self.online.lan_games.search
        if (search or self._search_trouble) and not self.machine.is_leaving and self._on_hub.poll():
            self.refresh_in_place()
        if (listings := search.listings if search else None) != self._listings and not self.machine.is_leaving:
            self._listings = listings
            self.refresh_in_place()

    def widgets(self) -> list[Widget]:
        name, cards, games, __ = self._areas()
        settings, (__, name, upnp, announce) = self.online.context.settings, _top_columns(name)
        (address, host), (code, join) = (_card_rows(card)[-2:] for card in spread(cards, 2, gap=12))
        paste, join = spread(join, 2)
        return [
            Button(host, pgettext("to open a lobby", "Host"), action=self._host),
            TextField(address, self._address, suggested=False, action=self._host),
            TextField(code, self._code, suggested=False, action=self._join),
            Button(paste, _("Paste"), action=self._paste),
            Button(join, _("Join"), action=self._join),
            TextField(name, self._name, action=lambda: None),
            switch(upnp, _("Use UPnP"), settings.upnp),
            switch(announce, _("List on LAN"), settings.announce),
            *self._game_widgets(_games_rows(games)[1]),
            *self.buttons((_("Back"), self.back)),
        ]

    def caption(self) -> str:
        return _("Up to four players, and spectators")

    def hint(self) -> str:
        return _("Games are encrypted. UPnP asks your router to let friends in while you host.")

    def handle(self, event: Event) -> bool:
        if is_paste(event) and not self.machine.is_leaving:
            self._paste()
            return True
        name, used = self._name.text, super().handle(event)
        if self._name.text != name and self._name.text.strip():
            self.online.context.settings.player_name.set(self._name.text.strip())
        return used

    def back(self) -> None:
        if self.online.side:
            self.online.leave()
        else:
            self.online.last_trouble = ""
            self.machine.request(State.PLAY_MENU)

    def draw_body(self, canvas: Canvas) -> None:
        name, cards, games, status = self._areas()
        draw_label(canvas, _("Your name"), columns(_top_columns(name)[0], 8, REST)[1], 19, TEXT, align="left")
        self._draw_games(canvas, games)
        for card, (title, icon, colour, about, label) in zip(spread(cards, 2, gap=12), _cards(), strict=True):
            draw_slot(canvas, card)
            heading, words, caption, __, __ = _card_rows(card)
            picture, rest = columns(heading, heading.height, REST, gap=12)
            draw_spotlight(canvas, picture.inset(-10, -6), colour)
            draw_fitted_image(canvas, icon, picture)
            draw_label(canvas, title.upper(), rest, 28, colour, "display", "left")
            canvas.paragraph(about, words, 15, TEXT)
            draw_label(canvas, label, caption, 14, DIM, "bold", "left")
        side = self.online.side
        text, colour = translated(self.online.last_trouble), ALARM
        if side:
            text, colour = _("{state}  Esc stops it.").format(state=translated(side.trouble)), AMBER
        elif not (text or self.online.context.hub.url):
            text, colour = _("A hub lets friends in other homes join your games. Name one under Boards."), DIM
        canvas.paragraph(text, status.inset(10, 0), 15, colour, "center")

    def _areas(self) -> list[Rect]:
        return rows(self.body, 42, REST, 102, 56, gap=8)

    def _game_widgets(self, area: Rect) -> list[Widget]:
        games: list[LanListing | PublicLobby] = [*(self._listings or []), *self._on_hub.found]
        shown = self.paged(games, _GAMES_A_PAGE)
        if not (self.online.lan_games.search or self._search_trouble):
            return [Button(spread(area, 3)[1].inset(0, 10), _("Look for games"), action=self._open_the_list)]
        return [self._game_widget(*each) for each in zip(spread(area, _GAMES_A_PAGE), shown, strict=False)]

    def _game_widget(self, cell: Rect, game: LanListing | PublicLobby) -> Widget:
        if isinstance(game, PublicLobby):
            name, code = plain(game.host.name, MAX_NAME), ShortInvite(self.online.context.hub.url, game.listing.token)
            paint = partial(_draw_public_lobby, name, facts_of(game, self.online.context.library.content.modes))
            return Framed(cell, paint, name, action=partial(self.attempt, partial(self.online.join, str(code))))
        ask = partial(self.online.ask_to_join, game)
        return Framed(cell, partial(_draw_listing, game), game.name, action=partial(self.attempt, ask))

    def _draw_games(self, canvas: Canvas, area: Rect) -> None:
        draw_slot(canvas, area)
        heading, cells = _games_rows(area)
        title = _("GAMES ON THIS LAN AND ON YOUR HUB") if self.online.context.hub.url else _("GAMES ON THIS LAN")
        draw_label(canvas, title, heading, 13, AMBER, "display", "left")
        search = self.online.lan_games.search
        if self._listings or self._on_hub.found:
            draw_label(canvas, _("Pick one to ask its host to let you in"), heading, 13, DIM, align="right")
        elif trouble := self._on_hub.trouble or self._search_trouble or (search and search.failure):
            draw_label(canvas, translated(trouble), cells, 15, DIM)
        elif search:
            draw_label(canvas, _("None so far. A game shows here as soon as someone hosts it."), cells, 15, DIM)

    def _open_the_list(self) -> None:
        try:
            self.online.lan_games.open()
        except ConsoleError as error:
            self._search_trouble = message_of(error)
        self.refresh()

    def _close_the_list_if_left(self) -> None:
        if self.machine.state is not State.ONLINE:
            self.online.lan_games.close()

    def _host(self) -> None:
        self.attempt(lambda: self.online.host(self._address.text))

    def _join(self) -> None:
        self.attempt(lambda: self.online.join(self._code.text))

    def _paste(self) -> None:
        """An invite goes to its field, wherever the focus is, and needs only Enter."""
        text, focus = self.desktop.clipboard(), self.menu.focus
        self.error = self.online.last_trouble = ""
        try:
            self._code.replace(str(short_invite_in(text) or invite_in(text)))
            self.menu.index = 2
        except NetError:
            (focus.line if isinstance(focus, TextField) else self._code).replace(text.strip())


def _invite_text(text: str) -> str:
    """Return the invite in a text, or the whole text if it has no sound one."""
    try:
        return str(short_invite_in(text) or invite_in(text))
    except NetError:
        return text.strip()


def _cards() -> list[tuple[str, str, Colour, str, str]]:
    """Each has a title, an icon, a colour, an explanation and its field's label."""
    return [
        (
            pgettext("to open a lobby", "Host"),
            "icons/achievement/quest",
            AMBER,
            _("Open a lobby, and send its invite to your friends. The lobby tells you who can reach it."),
            _("An address of your choice (optional):"),
        ),
        (
            _("Join"),
            "icons/achievement/friends",
            TEAL,
            _("Paste the invite that the host has sent you. You can join a run that has begun, and come back to one."),
            _("The invite (Ctrl+V):"),
        ),
    ]


def _card_rows(card: Rect) -> list[Rect]:
    return rows(card.inset(16, 14), 64, REST, 18, 42, 46, gap=8)


def _top_columns(area: Rect) -> list[Rect]:
    """Return the places of the name's label, its field and the two switches."""
    return columns(area, 116, REST, 250, 270, gap=8)


def _games_rows(area: Rect) -> list[Rect]:
    return rows(area.inset(12, 8), 18, REST, gap=6)


def _draw_listing(listing: LanListing, canvas: Canvas, rect: Rect) -> None:
    name, about = rows(rect.inset(10, 8), REST, 18, gap=2)
    draw_fitted_text(canvas, listing.name, name, 17, TEAL)
    seats = _("{taken} of {total} seats taken").format(taken=listing.players, total=MAX_PLAYERS)
    is_ours = listing.version == VERSION
    draw_label(canvas, seats if is_ours else _("Another version"), about, 13, DIM if is_ours else ALARM, "bold")


def _draw_public_lobby(host: str, facts: str, canvas: Canvas, rect: Rect) -> None:
    name, about = rows(rect.inset(10, 8), REST, 18, gap=2)
    draw_fitted_text(canvas, host, name, 17, AMBER)
    draw_fitted_text(canvas, translated(facts), about, 13, DIM)
