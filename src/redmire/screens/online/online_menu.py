"""The player hosts a game, or joins one by its invite."""

from dataclasses import dataclass

from redmire.console.line_editor import LineEditor
from redmire.game.input.desktop import Desktop
from redmire.hub_api.short_invite import short_invite_in
from redmire.net.errors import NetError
from redmire.net.invite import invite_in
from redmire.net.limits import MAX_NAME
from redmire.net.wire import USUAL_PORT
from redmire.online.online import Online
from redmire.platform.events import Event
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.screens.base import MenuScreen
from redmire.screens.menus.run_code import is_paste
from redmire.states.ids import State
from redmire.translation import _, pgettext, translated
from redmire.ui.layout import REST, centred, columns, rows, spread
from redmire.ui.theme import ALARM, AMBER, DIM, TEXT, draw_label, draw_slot
from redmire.ui.widgets.basic import Button, TextField, Widget
from redmire.ui.widgets.panel_art import TEAL, draw_fitted_image, draw_spotlight

_LONGEST_FIELD = 500


@dataclass(eq=False)
class OnlineMenu(MenuScreen):
    online: Online
    desktop: Desktop

    emblem, title_colour = "icons/achievement/friends", TEAL
    panel = centred(900, 660)

    def __post_init__(self) -> None:
        super().__post_init__()
        self._address, self._code = LineEditor(limit=_LONGEST_FIELD), LineEditor(limit=_LONGEST_FIELD)
        self._name = LineEditor(limit=MAX_NAME)

    def title(self) -> str:
        return _("Online")

    def enter(self) -> None:
        self._name.replace(self.online.context.settings.player_name.text)
        super().enter()

    def widgets(self) -> list[Widget]:
        name, cards, __ = self._areas()
        (address, host), (code, join) = (_card_rows(card)[-2:] for card in spread(cards, 2, gap=12))
        paste, join = spread(join, 2)
        return [
            Button(host, pgettext("to open a lobby", "Host"), action=self._host),
            TextField(address, self._address, suggested=False, action=self._host),
            TextField(code, self._code, suggested=False, action=self._join),
            Button(paste, _("Paste"), action=self._paste),
            Button(join, _("Join"), action=self._join),
            TextField(columns(name, 150, 320, REST)[1], self._name, action=lambda: None),
            *self.buttons((_("Back"), self.back)),
        ]

    def caption(self) -> str:
        return _("Up to four players, and spectators")

    def hint(self) -> str:
        return _("Your machines talk to each other directly and encrypted. Nobody else is contacted.")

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
        name, cards, status = self._areas()
        draw_label(canvas, _("Your name"), name.inset(14, 0), 19, TEXT, align="left")
        for card, (title, icon, colour, about, label) in zip(spread(cards, 2, gap=12), _cards(), strict=True):
            draw_slot(canvas, card)
            heading, words, caption, __, __ = _card_rows(card)
            picture, rest = columns(heading, heading.height, REST, gap=12)
            draw_spotlight(canvas, picture.inset(-10, -6), colour)
            draw_fitted_image(canvas, icon, picture)
            draw_label(canvas, title.upper(), rest, 28, colour, "display", "left")
            canvas.paragraph(about, words, 16, TEXT)
            draw_label(canvas, label, caption, 14, DIM, "bold", "left")
        side = self.online.side
        text, colour = translated(self.online.last_trouble), ALARM
        if side:
            text, colour = _("{state}  Esc stops it.").format(state=translated(side.trouble)), AMBER
        canvas.paragraph(text, status.inset(10, 4), 16, colour, "center")

    def _areas(self) -> list[Rect]:
        return rows(self.body, 46, REST, 50, gap=10)

    def _host(self) -> None:
        self.attempt(lambda: self.online.host(self._address.text))

    def _join(self) -> None:
        self.attempt(lambda: self.online.join(self._code.text))

    def _paste(self) -> None:
        """An invite goes to its field, wherever the focus is, and needs only Enter."""
        text, focus = self.desktop.clipboard(), self.menu.focus
        try:
            self._code.replace(str(short_invite_in(text) or invite_in(text)))
            self.menu.index, self.error = 2, ""
        except NetError:
            (focus.line if isinstance(focus, TextField) else self._code).replace(text.strip())


def _cards() -> list[tuple[str, str, Colour, str, str]]:
    """Each has a title, an icon, a colour, an explanation and its field's label."""
    return [
        (
            pgettext("to open a lobby", "Host"),
            "icons/achievement/quest",
            AMBER,
            _(
                "Open a lobby, and send its invite to your friends. They must be able to reach this machine: "
                "on one LAN, over a VPN, or with UDP port {port} forwarded to it."
            ).format(port=USUAL_PORT),
            _("The address that they reach it at, if not its own:"),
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
    return rows(card.inset(16, 14), 72, REST, 20, 44, 46, gap=8)
