"""The player names a hub, sees how things stand with it, and changes their name there."""

import webbrowser
from dataclasses import dataclass

from redmire.console.cvar import Cvar
from redmire.console.errors import ConsoleError
from redmire.console.line_editor import LineEditor
from redmire.game.input.desktop import Desktop
from redmire.hub_api.address import hub_url
from redmire.hub_api.messages import About, HubPlayer
from redmire.platform.events import Event
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.rivals.link import WHAT_IS_SENT, HubLink
from redmire.rivals.question import Question
from redmire.screens.base import MenuScreen
from redmire.screens.menus.run_code import is_paste
from redmire.sim.header import RULES_VERSION
from redmire.storage.run_info import MAX_NAME
from redmire.translation import _, message_of, ngettext, translatable, translated
from redmire.ui.layout import REST, centred, columns, rows
from redmire.ui.theme import ALARM, AMBER, DIM, GREEN, TEXT, draw_label, draw_slot
from redmire.ui.widgets.basic import DOWN, Button, TextField, Widget
from redmire.ui.widgets.menu import CONFIRM_KEYS
from redmire.ui.widgets.panel_art import TEAL
from redmire.ui.wording.standing import WHAT_A_HUB_IS

_LONGEST_ADDRESS = 300
_ADDRESS_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789.:/-"
_COUNTING_STEPS = 30  # The outbox is a folder, so it is not read in every step.


@dataclass(eq=False)
class HubScreen(MenuScreen):
    link: HubLink
    desktop: Desktop
    player_name: Cvar

    emblem, title_colour = "icons/achievement/friends", TEAL
    panel = centred(860, 560)

    def __post_init__(self) -> None:
        super().__post_init__()
        self._address, self._name = LineEditor(limit=_LONGEST_ADDRESS), LineEditor(limit=MAX_NAME)
        self._greeting = Question[tuple[About, HubPlayer]](self.link)
        self._renaming = Question[HubPlayer](self.link)
        self._proposed = ""  # Nothing is sent to this address until the player agrees.
        self._note: tuple[str, Colour] = "", DIM
        self._waiting = 0

    def title(self) -> str:
        return _("Your hub")

    def enter(self) -> None:
        self._proposed, self._note = "", ("", DIM)
        self._address.replace(self.link.url)
        self._name.replace(self.link.me.name if self.link.me else "")
        self._greeting.ask(lambda hub: (hub.client.about(), hub.join()))
        self._renaming.drop()
        self._waiting = len(self.link.outbox.run_ids())
        super().enter()

    def widgets(self) -> list[Widget]:
        if self._proposed:
            name_field = TextField(_name_row(self._question_areas()[3])[1], self._name, action=self._agree)
            return [name_field, *self.buttons((_("Go back"), self.back), (_("Use this hub"), self._agree))]
        __, address, name, __ = self._areas()
        __, field, paste, connect = _field_row(address)
        widgets: list[Widget] = [
            TextField(field, self._address, prompt="hub.example.org", letters=_ADDRESS_LETTERS, action=self._propose),
            Button(paste, _("Paste"), action=self._paste),
            Button(connect, _("Connect"), action=self._propose),
        ]
        if not self.link.url:
            widgets[0].neighbours[DOWN] = widgets[1]  # The field itself takes Left and Right.
            return [*widgets, *self.buttons((_("Back"), self.back))]
        __, field, __, rename = _field_row(name)
        return [
            *widgets,
            TextField(field._replace(width=paste.right - field.x), self._name, action=self._rename),
            Button(rename, _("Rename"), action=self._rename),
            *self.buttons(
                (_("Open its site"), lambda: self.attempt(self._open_site)),
                (_("Switch off"), lambda: self.link.setting.set("")),
                (_("Back"), self.back),
            ),
        ]

    def hint(self) -> str:
        if self._proposed:
            return _("Nothing has been sent yet. You can switch the hub off here at any time.")
        add, remove = map(self.desktop.short_label, ("pad_x", "pad_y"))
        return _(
            "Ctrl+V pastes.  On a pad, {add} adds a letter, left and right turn it, and {remove} takes it away."
        ).format(add=add, remove=remove)

    def handle(self, event: Event) -> bool:
        if is_paste(event) and not (self.machine.is_leaving or self._proposed):
            self._paste()
            return True
        return super().handle(event)

    def update(self) -> None:
        super().update()
        if self.steps % _COUNTING_STEPS == 0:
            self._waiting = len(self.link.outbox.run_ids())
        if self._greeting.poll():
            if self._greeting.answer:
                self._name.replace(self._name.text or self._greeting.answer[1].name)
            elif not self._greeting.trouble:  # The hub is another, or none.
                self._name.replace("")
                self._renaming.drop()
                self._note = "", DIM
                self.menu.show(self.widgets())
        if self._renaming.poll():
            if me := self._renaming.answer:
                self._name.replace(me.name)
                self.link.adopt_name(me)
            self._note = (_("Your name has been changed."), GREEN) if me else (self._renaming.trouble, ALARM)
            self._renaming.drop()

    def back(self) -> None:
        if self._proposed:
            self._ask_about("")
        else:
            super().back()

    def draw_body(self, canvas: Canvas) -> None:
        if self._proposed:
            question, address, words, name = self._question_areas()
            draw_label(
                canvas, _("Share your ranked runs and your use of maps with this hub?"), question, 22, TEXT, "bold"
            )
            draw_slot(canvas, address)
            draw_label(canvas, self._proposed, address.inset(12, 0), 22, AMBER, "bold")
            canvas.paragraph(translated(WHAT_IS_SENT), words, 19, TEXT, "center")
            draw_label(canvas, _("Your name"), _name_row(name)[0], 19, TEXT, align="left")
            return
        state, address, name, note = self._areas()
        draw_slot(canvas, state)
        draw_label(canvas, _("Address"), _field_row(address)[0], 19, TEXT, align="left")
        canvas.paragraph(translated(self._note[0]), note, 16, self._note[1], "center")
        if not self.link.url:
            canvas.paragraph(_(WHAT_A_HUB_IS), centred(state.width - 160, 76, state), 19, TEXT, "center")
            return
        draw_label(canvas, _("Your name"), _field_row(name)[0], 19, TEXT, align="left")
        headline, details, runs = rows(state.inset(18, 14), 34, REST, REST, gap=4)
        title, text, colour = self._state()
        draw_label(canvas, title, headline, 24, colour, "bold", "left")
        canvas.paragraph(text, details, 17, TEXT)
        canvas.paragraph(self._waiting_text(), runs, 17, AMBER if self._waiting else DIM)

    def _state(self) -> tuple[str, str, Colour]:
        if self._greeting.trouble:
            return _("The hub is not available"), translated(self._greeting.trouble), ALARM
        if self._greeting.answer is None:
            return _("Asking the hub…"), self.link.url, DIM
        about, me = self._greeting.answer
        if about.rules != RULES_VERSION:
            return about.name, _("It has another version of the rules than this game, so it refuses your runs."), AMBER
        text = _("{url} answers, and knows you as {name}.").format(url=self.link.url, name=(self.link.me or me).name)
        return about.name, text, GREEN

    def _waiting_text(self) -> str:
        if not self._waiting:
            return _("No runs are waiting.")
        cause = translated(self.link.trouble) or _("The hub has yet to check them.")
        return ngettext("{count} run is waiting. {cause}", "{count} runs are waiting. {cause}", self._waiting).format(
            count=self._waiting, cause=cause
        )

    def _question_areas(self) -> list[Rect]:
        return rows(centred(770, 366, self.body), 34, 50, REST, 48, gap=12)

    def _areas(self) -> list[Rect]:
        return rows(self.body, REST, 48, 48 if self.link.url else 0, 44, gap=12)

    def _paste(self) -> None:
        """It goes to the name while that has the focus, and otherwise to the address."""
        focus = self.menu.focus
        is_name = isinstance(focus, TextField) and focus.line is self._name
        (self._name if is_name else self._address).replace(self.desktop.clipboard().strip())

    def _propose(self) -> None:
        try:
            url = hub_url(self._address.text)
        except ValueError as error:
            self._note = message_of(error), ALARM
            return
        self._note = "", DIM
        if url == self.link.url:
            self.link.reconnect()
        else:
            self._ask_about(url)

    def _ask_about(self, url: str) -> None:
        self._proposed = url
        own = self.player_name
        if url:
            self._name.replace("" if own.text == own.default else own.text)
        else:
            self._name.replace(self.link.me.name if self.link.me else "")
        self.context.guard.ask(CONFIRM_KEYS)
        self.menu.show(self.widgets())

    def _agree(self) -> None:
        self.player_name.set(self._name.text.strip() or self.player_name.text)
        self._address.replace(self._proposed)
        self.link.setting.set(self._proposed)
        self._ask_about("")

    def _rename(self) -> None:
        name, self._note = self._name.text, (_("Asking the hub…"), DIM)
        self._renaming.ask(lambda hub: hub.rename(name))

    def _open_site(self) -> None:
        if not webbrowser.open(self.link.url):
            raise ConsoleError(translatable("No web browser could be started. The site is {url}", url=self.link.url))


def _name_row(row: Rect) -> list[Rect]:
    return columns(centred(480, row.height, row), 110, REST, gap=8)


def _field_row(row: Rect) -> list[Rect]:
    return columns(row, 110, REST, 120, 140, gap=8)
