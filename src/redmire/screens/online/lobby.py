"""The group waits in the lobby between its runs."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from redmire.console.line_editor import LineEditor
from redmire.content.schema import MAX_PLAYERS, Mode
from redmire.game.input.desktop import Desktop
from redmire.game.run.loadout import modes_in_menu_order
from redmire.net.limits import MAX_CHAT, MAX_NAME, MAX_NOTICE
from redmire.net.messages import Member
from redmire.online.online import Online
from redmire.platform.events import Event, KeyDown
from redmire.render.canvas import Canvas, Rect
from redmire.render.text_fit import width_of
from redmire.resources.plain_text import plain
from redmire.screens.base import FULL_PANEL, Callback, MenuScreen
from redmire.screens.menus.squad import Squad
from redmire.screens.online.group_overlay import SLOW_PING
from redmire.states.ids import State
from redmire.translation import _, translated
from redmire.ui.chat_log import draw_chat
from redmire.ui.layout import REST, columns, rows, spread, stack
from redmire.ui.theme import ALARM, AMBER, DIM, FAINT, GREEN, PLAYER_COLOURS, TEXT, draw_label, draw_slot
from redmire.ui.widgets.basic import Button, Selector, TextField, Widget, switch
from redmire.ui.widgets.cards import Framed
from redmire.ui.widgets.difficulty import danger_choice, difficulty_choice
from redmire.ui.widgets.panel_art import TEAL, WIDE, draw_fitted_image, draw_fitted_text
from redmire.ui.widgets.seat_card import draw_open_seat, draw_taken_seat
from redmire.ui.wording.lobby_plan import english_plan, plan_text

_COPIED_STEPS, _QUICK_PING = 120, 100


@dataclass(eq=False)
class Lobby(MenuScreen):
    online: Online
    desktop: Desktop
    squad: Squad
    choose_quest: Callable[[str], None]  # of this mode

    emblem, title_colour = "icons/achievement/friends", TEAL
    panel = FULL_PANEL

    def __post_init__(self) -> None:
        super().__post_init__()
        self._local = self.online.context
        self._line, self._address = LineEditor(limit=MAX_CHAT), LineEditor(limit=260)
        self._invite = ""  # This is the invite as it was last shown.
        self._mode_number, self._copied_at, self._is_asking = 0, -_COPIED_STEPS, False
        self._to_kick: int | None = None  # This is the member whose Kick has been pressed once.
        self._kick_place: Rect | None = None  # The question is dropped when the focus leaves this place.

    def title(self) -> str:
        return _("Lobby")

    def enter(self) -> None:
        self._copied_at, self._is_asking, self._to_kick = -_COPIED_STEPS, False, None
        self._invite = self.online.group.invite
        self._address.replace(self._named_address())
        super().enter()

    def widgets(self) -> list[Widget]:
        invite, seats, watchers, chat, plan = self._areas()
        address = _beside_the_invite(invite)[2]
        self._shown_for, spectates = self._widget_inputs(), self._local.settings.spectate
        first = (
            (_("Start"), self._start)
            if self.online.leads
            else (_("Not ready") if self._local.ready else _("Ready"), self._toggle_ready)
        )
        widgets = self.buttons(
            first,
            (_("Take a seat") if spectates.on else _("Just watch"), lambda: spectates.set(int(not spectates.on))),
            (_("Really leave?") if self._is_asking else _("Leave"), self.back),
        )
        code = rows(invite, 40, REST)[0]
        if self._is_on_a_hub():
            code, public = columns(code, REST, 230, gap=8)
            widgets.append(switch(public, _("Public"), self._local.settings.public))
        widgets.append(Framed(code, self._draw_invite, _("Copy the invite"), action=self._copy))
        if self.online.hosts:
            widgets.append(TextField(address, self._address, suggested=False, action=self._name_address))
        for number, (cell, seat) in enumerate(zip(spread(seats, MAX_PLAYERS), self._seats(), strict=False)):
            widgets += self._seat_widgets(number, cell, *seat)
        for cell, member in zip(self._watcher_cells(watchers), self._watchers(), strict=False):
            paint, title = partial(self._draw_watcher, member), self._kick_text(member)
            widgets.append(Framed(cell, paint, title, action=self._kick(member)))
        for request in self.online.join_requests[:1]:
            __, yes, no = _request_columns(chat)
            for rect, label, admits in ((yes, _("Let in"), True), (no, _("Say no"), False)):
                widgets.append(Button(rect, label, action=partial(self._answer, request.number, admits=admits)))
        prompt = " " + _("Say something")
        widgets.append(TextField(rows(chat, REST, 38)[1], self._line, suggested=False, prompt=prompt, action=self._say))
        if self.online.leads:
            mode, difficulty, more = stack(rows(plan, REST, 140)[1], 3, gap=4)
            widgets.append(Selector(mode, _("Mode"), lambda: self._mode().shown_name, self._step_mode))
            widgets.append(
                (danger_choice if self._mode().expedition else difficulty_choice)(difficulty, self._local.loadout)
            )
            widgets.append(Button(more, _("Arena, mutators, daily"), action=self.go(State.PLAY_MENU)))
        return widgets

    def caption(self) -> str:
        others = [member for member in self.online.group.members if member.id != self.online.group.leader]
        players = [member for member in others if member.troopers]
        if self.online.side and self.online.side.trouble:
            return translated(self.online.side.trouble)
        if any(member.players for member in self.online.group.members):
            return _("The run is on; you come in once it has loaded…")
        return (
            _("{count} of {total} ready").format(count=sum(each.ready for each in players), total=len(players))
            if players
            else _("Send the invite to a friend")
        )

    def hint(self) -> str:
        return _("Pick your seat, or press Q and E, to change trooper.  A second player on this machine joins with A.")

    def handle(self, event: Event) -> bool:
        if isinstance(event, KeyDown) and not self.machine.is_leaving:
            is_typing = isinstance(self.menu.focus, TextField) and event.pad is None
            if not is_typing and self.squad.handle(event):
                return True
        return super().handle(event)

    def update(self) -> None:
        super().update()
        if self.machine.is_leaving:
            return
        if not self.online.side:
            self.machine.request(State.ONLINE)
        if self.desktop.capture:  # without a window, g_players alone says how many play here
            self.squad.fit()
        self._local.plan, self._local.planned_mode = self._plan(), self._mode().id
        self._keep_the_copy_fresh()
        if self.menu.focus.rect != self._kick_place:
            self._to_kick = None
        if self._widget_inputs() != self._shown_for:
            self.refresh_in_place()

    def back(self) -> None:
        """With others there, it takes a second press."""
        if self._is_asking or len(self.online.group.members) < 2:
            self.attempt(self.online.leave)
        else:
            self._is_asking = True
            self.context.guard.ask()

    def draw_body(self, canvas: Canvas) -> None:
        invite, seats, watchers, chat, plan = self._areas()
        label, needs, __ = _beside_the_invite(invite)
        if reach := self.online.reach:
            draw_label(canvas, _("Address"), label, 15, DIM, "bold", "left")
            text = translated(reach.text)
            spare_lines = max(0, 2 - int(canvas.measure(text, 13) / needs.width))
            canvas.paragraph(text, needs.moved(0, 8.5 * spare_lines), 13, GREEN if reach.is_worldwide else AMBER)
        for number, cell in list(enumerate(spread(seats, MAX_PLAYERS)))[len(self._seats()) :]:
            draw_slot(canvas, cell)
            heading, picture, foot, __ = _seat_rows(cell)
            draw_open_seat(canvas, heading, picture, number)
            draw_label(canvas, _("Open seat"), foot, 15, FAINT, "bold")
        label = _watchers_columns(watchers)[0].inset(8, 0)
        draw_label(canvas, _("Watching:") if self._watchers() else "", label, 14, DIM, "bold", "left")
        log = rows(chat, REST, 38)[0]
        draw_slot(canvas, log)
        lines = [(line.name, translated(line.text), 1.0) for line in self._local.chat.lines]
        for request in self.online.join_requests[:1]:
            question, log = _request_columns(chat)[0], rows(log, 44, REST, gap=0)[1]
            draw_fitted_text(canvas, _("{name} asks to join").format(name=request.name), question, 17, AMBER)
        draw_chat(canvas, log.inset(6, 6), lines)
        about = rows(plan, REST, 140)[0] if self.online.leads else plan
        draw_slot(canvas, about)
        self._draw_plan(canvas, about.inset(12, 8))

    def _areas(self) -> list[Rect]:
        """Return the places of the invite, the seats, the spectators, the chat and the next run."""
        invite, seats, watchers, lower = rows(self.body, 96 if self.online.hosts else 40, 182, 24, REST)
        return [invite, seats, watchers, *columns(lower, REST, 380, gap=8)]

    def _widget_inputs(self) -> object:
        """The widgets are made anew when this changes."""
        members = [(each.id, each.name, len(each.troopers)) for each in self.online.group.members]
        watches, has_dangers = self._local.settings.spectate.on, bool(self._mode().expedition)
        hosting = self.online.join_requests[:1], self._is_on_a_hub(), self._to_kick
        return members, hosting, self.online.leads, self._local.ready, watches, self._is_asking, has_dangers

    def _is_on_a_hub(self) -> bool:
        host = self.online.hosting
        return bool(host and host.on_hub and host.on_hub.is_open)

    def _seats(self) -> list[tuple[int, int]]:
        """Each seat is a member's id, and which of that machine's players sits in it."""
        members = self.online.group.members
        return [(each.id, place) for each in members for place in range(len(each.troopers))][:MAX_PLAYERS]

    def _watchers(self) -> list[Member]:
        return [member for member in self.online.group.members if not member.troopers]

    def _watcher_cells(self, area: Rect) -> list[Rect]:
        return spread(_watchers_columns(area)[1], max(4, len(self._watchers())))

    def _seat_widgets(self, number: int, cell: Rect, member_id: int, place: int) -> list[Widget]:
        member = next(each for each in self.online.group.members if each.id == member_id)
        choose = partial(self.squad.choose_trooper, place) if member_id == self.online.group.you else None
        seat = Framed(
            cell,
            partial(self._draw_seat, number, member_id, place),
            _("Player {number}").format(number=number + 1),
            action=choose,
        )
        if (kick := self._kick(member)) is None:
            return [seat]
        seat.rect, foot = rows(cell, REST, 26, gap=2)
        return [seat, Button(foot, _("Really kick?") if self._to_kick == member.id else _("Kick"), action=kick)]

    def _kick(self, member: Member) -> Callback | None:
        may = self.online.leads and member.id != self.online.group.you
        return partial(self._press_kick, member) if may else None

    def _press_kick(self, member: Member) -> None:
        """It takes a second press. After that, the next member slides under the pointer."""
        self.context.guard.ask()
        if self._to_kick == member.id:
            self._to_kick = None
            self.attempt(partial(self.online.kick, member.name))
        else:
            self._to_kick, self._kick_place = member.id, self.menu.focus.rect

    def _kick_text(self, member: Member) -> str:
        name = plain(member.name, MAX_NAME)
        if self._to_kick == member.id:
            return _("Really kick {name}?").format(name=name)
        return _("Kick {name}").format(name=name)

    def _answer(self, number: int, *, admits: bool) -> None:
        """The next request takes this one's place, and a double click must not answer both."""
        self.context.guard.ask()
        self.attempt(partial(self.online.answer, str(number), admits=admits))

    def _draw_seat(self, number: int, member_id: int, place: int, canvas: Canvas, rect: Rect) -> None:
        group, colour = self.online.group, PLAYER_COLOURS[number]
        if (member := next((each for each in group.members if each.id == member_id), None)) is None:
            return
        heading, picture, name, foot = _seat_rows(rect)
        chosen = next(iter(member.troopers[place:]), None)
        trooper = self._local.library.content.troopers.get(chosen or "")
        draw_taken_seat(canvas, heading, picture, number, trooper)
        quality = GREEN if member.ping_ms < _QUICK_PING else AMBER if member.ping_ms < SLOW_PING else ALARM
        line = _("away") if member.away else _("{ping} ms").format(ping=member.ping_ms) if member.ping_ms else ""
        draw_label(canvas, line, heading, 13, ALARM if member.away else quality, "bold", "right")
        draw_label(canvas, _route_text(member), rows(picture, 16, REST)[0], 12, DIM, "bold", "right")
        guest = f" +{place}" if place else ""
        draw_fitted_text(canvas, plain(member.name, MAX_NAME) + guest, name, 17, colour)
        draw_label(canvas, trooper.shown_name if trooper else "", foot, 14, DIM, "bold", "left")
        mark = (
            (_("LEADS"), AMBER)
            if member.id == group.leader
            else (_("READY"), GREEN)
            if member.ready
            else (_("NOT READY"), FAINT)
        )
        draw_label(canvas, mark[0], foot, 13, mark[1], "display", "right")

    def _draw_watcher(self, member: Member, canvas: Canvas, rect: Rect) -> None:
        offers_kick = self.menu.focus.rect == rect and self.menu.focus.action
        name = plain(member.name, MAX_NAME)
        draw_label(
            canvas,
            self._kick_text(member) if offers_kick else "  ·  ".join(filter(None, [name, _route_text(member)])),
            rect,
            14,
            ALARM if offers_kick else TEXT,
            "bold",
        )

    def _draw_invite(self, canvas: Canvas, rect: Rect) -> None:
        label, code, hint = columns(rect.inset(12, 0), 56, REST, 56)
        draw_label(canvas, _("Invite:"), label, 16, DIM, "bold", "left")
        text = self.online.group.invite
        size = min(15, 15 * code.width / max(1, canvas.measure(text, 15, "bold")))
        draw_label(canvas, text, code, max(size, 10), TEAL, "bold", "left")
        was_copied = self.steps - self._copied_at < _COPIED_STEPS
        draw_label(
            canvas,
            _("COPIED") if was_copied else _("COPY"),
            hint,
            13,
            GREEN if was_copied else AMBER,
            "display",
            "right",
        )

    def _draw_plan(self, canvas: Canvas, area: Rect) -> None:
        plan = plan_text(self._local.library.content, plain(self.online.group.plan, MAX_NOTICE))
        mode = self._local.library.content.modes.get(self.online.group.mode or "")
        picture, words = columns(area, 120, REST, gap=10) if self.online.leads else rows(area, REST, 80, gap=10)
        if mode and mode.icon:
            draw_fitted_image(canvas, mode.icon, picture, aspect=WIDE)
        heading, text = rows(words, 18, REST, gap=2)
        draw_label(canvas, _("NEXT RUN"), heading, 13, AMBER, "display", "left")
        canvas.paragraph(
            plan or _("The host has yet to pick it."), text.inset(0, -2), 14 if self.online.leads else 16, TEXT
        )

    def _modes(self) -> list[Mode]:
        modes = modes_in_menu_order(self._local.library.content)
        return [mode for mode in modes if mode.player_limit > 1] or modes

    def _mode(self) -> Mode:
        return self._modes()[self._mode_number % len(self._modes())]

    def _step_mode(self, direction: int) -> None:
        self._mode_number += direction

    def _plan(self) -> str:
        mode, loadout = self._mode(), self._local.loadout
        difficulty = None if mode.expedition else loadout.difficulty
        choices = [difficulty, loadout.arena if mode.any_arena else None, *loadout.mutators]
        return english_plan(mode, loadout.danger if mode.expedition else None, list(filter(None, choices)))

    def _start(self) -> None:
        mode = self._mode()
        self.attempt(partial(self.choose_quest if mode.quests else self._local.loadout.play, mode.id))

    def _toggle_ready(self) -> None:
        self._local.ready = not self._local.ready

    def _copy(self) -> None:
        if self.desktop.copy:
            self.desktop.copy(self.online.group.invite)
            self._copied_at = self.steps

    def _keep_the_copy_fresh(self) -> None:
        """The router may answer after the host has copied the invite."""
        before, self._invite = self._invite, self.online.group.invite
        is_outdated = before != self._invite and self._copied_at >= 0
        if is_outdated and self._invite and self.desktop.clipboard() == before:
            self._copy()

    def _named_address(self) -> str:
        host = self.online.hosting
        return str(host.ports.named or host.invite.addresses[0]) if host else ""

    def _name_address(self) -> None:
        self.attempt(lambda: self.online.invite(self._address.text))
        if not self.error:
            self._address.replace(self._named_address())
            self._copy()

    def _say(self) -> None:
        self.attempt(lambda: self.online.say(self._line.text))
        if not self.error:
            self._line.replace("")


def _beside_the_invite(area: Rect) -> list[Rect]:
    """Return the places of a label, of who can reach the lobby, and of the host's field between them."""
    width = max(60, width_of(_("Address"), 13, "bold"))
    label, field, reminder = columns(rows(area, 40, REST, gap=4)[1].inset(12, 0), width, 210, REST, gap=10)
    return [label, reminder, field.inset(0, 8)]


def _watchers_columns(area: Rect) -> list[Rect]:
    return columns(area, width_of(_("Watching:"), 14, "bold") + 20, REST, gap=0)


def _request_columns(chat: Rect) -> list[Rect]:
    """Return the places of the question, the yes and the no."""
    return columns(rows(chat.inset(8, 6), 36, REST)[0], REST, 104, 104, gap=8)


def _route_text(member: Member) -> str:
    # Translators: These say how a guest is connected: straight, through both routers, or by the hub's relay.
    return {"direct": _("direct"), "punched": _("punched"), "relayed": _("relayed"), None: ""}[member.route]


def _seat_rows(cell: Rect) -> list[Rect]:
    return rows(cell.inset(8, 6), 18, REST, 22, 18, gap=2)
