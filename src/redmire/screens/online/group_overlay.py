"""What being online adds over any screen: chat, a pause, and the state of the line."""

from dataclasses import dataclass
from functools import partial

from redmire.game.input.key_hints import KeyHints
from redmire.game.recording.live_run import RunRequest
from redmire.online.chat import ChatEntry
from redmire.online.news import news_text
from redmire.online.online import Online
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.states.ids import RESULT_STATES, RUN_STATES, State
from redmire.states.machine import Machine
from redmire.translation import _, translated
from redmire.ui.chat_line import ChatLine
from redmire.ui.chat_log import LINE_HEIGHT, draw_chat
from redmire.ui.signs import draw_tag
from redmire.ui.space import Space
from redmire.ui.strips import fill_strip, place_strip
from redmire.ui.theme import ALARM, AMBER, BLUE, TEXT, clamp
from redmire.ui.widgets.basic import TextField

_WIDTH, _FROM_BOTTOM, _LINES = 420, 170, 7
_NOTE_WIDTH, _FEWEST_LINES = 150, 2
_SHOWN_STEPS, _FADE_STEPS = 540, 40
_WAITING_FROM_TOP, _BELOW_THE_KEY_HELP = 166, 46
SLOW_PING = 200
_FULL_PANELS = RESULT_STATES | {State.PAUSE, State.OPTIONS, State.CONTROLS}


@dataclass(frozen=True)
class GroupOverlay:
    online: Online
    machine: Machine[RunRequest]
    chat_line: ChatLine
    hints: KeyHints
    space: Space

    def __post_init__(self) -> None:
        self.space.overlays += [self._place_chat, self._place_notice]

    def draw(self, canvas: Canvas) -> None:
        side, talk = self.online.side, self.online.context.chat
        self.chat_line.is_open &= self.online.is_in_a_group
        foot = self._place_chat(canvas)
        if self.chat_line.is_open:
            TextField(foot, self.chat_line.line, suggested=False, glow=1).draw(canvas)
        if side is None or self.machine.state in (State.LOBBY, State.ONLINE):
            return

        def opacity(line: ChatEntry) -> float:
            return 1 if self.chat_line.is_open else clamp((_SHOWN_STEPS - talk.steps + line.step) / _FADE_STEPS)

        lines = [(line.name, translated(line.text), opacity(line)) for line in talk.lines if opacity(line)]
        if (self.machine.state in _FULL_PANELS or self._is_under_the_key_help) and not self.chat_line.is_open:
            # A panel leaves room only for the newest line, along the foot of the screen.
            area = self.space.area
            edge = Rect(foot.x, area.bottom - 2 * LINE_HEIGHT, area.right - foot.x, 2 * LINE_HEIGHT)
            draw_chat(canvas, edge, lines[-1:], backed=True)
        else:
            draw_chat(canvas, self._log_above(foot), lines, backed=True)
        if notice := self._place_notice(canvas):
            fill_strip(canvas, *notice)
        has_room = not (self.chat_line.is_open or self.machine.state in _FULL_PANELS | {State.SHOP})
        if self.online.context.session.is_shared and has_room:
            note = _("{key} chats  ·  {ping} ms").format(key=self.hints.key("chat"), ping=side.ping_ms)
            is_bad = side.ping_ms > SLOW_PING
            if self.online.is_cut_off:
                note, is_bad = _("No connection"), True
            middle = foot.x + 6 + canvas.measure(note, 13, "bold") / 2
            draw_tag(canvas, note, middle, foot.y + 10, 13, ALARM if is_bad else TEXT)

    @property
    def _is_under_the_key_help(self) -> bool:
        return self.machine.paused and self.machine.state is State.GAMEPLAY

    def _place_chat(self, canvas: Canvas) -> Rect:
        """Return the place of the line that is typed, or else of the note about it. What was said stands above."""
        space, is_open = self.space, self.chat_line.is_open
        foot = Rect(space.area.x + 14, space.area.bottom - _FROM_BOTTOM + 4, _WIDTH if is_open else _NOTE_WIDTH, 36)
        return space.once("chat", lambda: space.take(space.above(foot))) if self.online.side else foot

    def _log_above(self, foot: Rect) -> Rect:
        """It stands above a prompt that is in its way, and has fewer lines where a player's plates reach into it."""
        log = Rect(foot.x, foot.y - 4 - _LINES * LINE_HEIGHT, _WIDTH, _LINES * LINE_HEIGHT)
        prompts = [plate for plate in self.space.plates if plate not in self.space.corners and plate.overlaps(log)]
        log = log.moved(0, min([0, *(plate.y - 2 - log.bottom for plate in prompts if plate.bottom > log.center_y)]))
        top = max([log.y, *(plate.bottom for plate in self.space.corners if plate.overlaps(log))])
        top = min(top, log.bottom - _FEWEST_LINES * LINE_HEIGHT)
        return log._replace(y=top, height=log.bottom - top)

    def _place_notice(self, canvas: Canvas) -> tuple[str, Rect, Colour] | None:
        if (notice := self._notice()) is None:
            return None
        text, y, colour = notice
        if self._is_under_the_key_help:
            y = self.space.area.bottom - _BELOW_THE_KEY_HELP
        place = partial(place_strip, canvas, self.space, text, y, rises=y > self.space.area.center_y)
        return text, self.space.once("group", place), colour

    def _notice(self) -> tuple[str, float, Colour] | None:
        side = self.online.side
        if side is None or self.machine.state in (State.LOBBY, State.ONLINE):
            return None
        if side.trouble:
            return translated(side.trouble), 112, ALARM
        if requests := self.online.join_requests:
            text = _("{name} asks to join.  {yes} lets them in, {no} says no").format(
                name=requests[0].name, yes=self.hints.key("admit"), no=self.hints.key("refuse")
            )
            return text, 112, AMBER
        group, is_shared = self.online.group, self.online.context.session.is_shared
        if is_shared and group.pause and group.pause.event == "choosing":
            is_choosing_here = self.machine.state is State.MOD_CHOICE
            return None if is_choosing_here else (translated(news_text(group.pause)), _WAITING_FROM_TOP, AMBER)
        if not (is_shared and self.machine.state in RUN_STATES):
            return None
        if group.pause and group.pause.event == "waiting":
            return translated(news_text(group.pause)), 34, AMBER
        if group.pause:
            cause, key = translated(news_text(group.pause)), self.hints.key("pause")
            text = (
                _("{cause}.  {key} goes on").format(cause=cause, key=key)
                if self.online.leads
                else _("{cause}.  {key} asks to go on").format(cause=cause, key=key)
            )
            return text, 34, AMBER
        if self.online.context.local_input.controls.seats.own == ():
            waits = any(member.troopers for member in group.members if member.id == group.you)
            return _("Catching up; your seat is next") if waits else _("Watching"), self.space.area.bottom - 44, BLUE
        return None
