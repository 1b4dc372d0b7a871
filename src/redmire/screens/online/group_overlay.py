"""What being online adds over any screen: chat, a pause, and the state of the line."""

from dataclasses import dataclass

from redmire.game.input.key_hints import KeyHints
from redmire.game.recording.live_run import RunRequest
from redmire.online.chat import ChatEntry
from redmire.online.news import news_text
from redmire.online.online import Online
from redmire.render.canvas import Canvas, Rect
from redmire.states.ids import RUN_STATES, State
from redmire.states.machine import Machine
from redmire.translation import _, translated
from redmire.ui.chat_line import ChatLine
from redmire.ui.chat_log import LINE_HEIGHT, draw_chat
from redmire.ui.signs import draw_tag
from redmire.ui.theme import ALARM, AMBER, BLUE, TEXT, clamp, draw_strip
from redmire.ui.widgets.basic import TextField

_WIDTH, _FROM_BOTTOM, _LINES = 420, 170, 7
_SHOWN_STEPS, _FADE_STEPS = 540, 40
SLOW_PING = 200


@dataclass(frozen=True)
class GroupOverlay:
    online: Online
    machine: Machine[RunRequest]
    chat_line: ChatLine
    hints: KeyHints

    def draw(self, canvas: Canvas) -> None:
        side, talk = self.online.side, self.online.context.chat
        self.chat_line.is_open &= self.online.is_in_a_group
        bottom = canvas.bounds.bottom - _FROM_BOTTOM
        if self.chat_line.is_open:
            TextField(Rect(14, bottom + 4, _WIDTH, 36), self.chat_line.line, suggested=False, glow=1).draw(canvas)
        if side is None or self.machine.state in (State.LOBBY, State.ONLINE):
            return

        def opacity(line: ChatEntry) -> float:
            return 1 if self.chat_line.is_open else clamp((_SHOWN_STEPS - talk.steps + line.step) / _FADE_STEPS)

        lines = [(line.name, translated(line.text), opacity(line)) for line in talk.lines if opacity(line)]
        draw_chat(canvas, Rect(14, bottom - _LINES * LINE_HEIGHT, _WIDTH, _LINES * LINE_HEIGHT), lines, backed=True)
        if side.trouble:
            draw_strip(canvas, translated(side.trouble), 112, ALARM)
        elif self.online.context.session.is_shared and self.machine.state in RUN_STATES:
            self._draw_group_state(canvas)
        if self.online.context.session.is_shared and not (self.chat_line.is_open or self.machine.state is State.SHOP):
            note = _("{key} chats  ·  {ping} ms").format(key=self.hints.key("chat"), ping=side.ping_ms)
            middle = 20 + canvas.measure(note, 13, "bold") / 2
            draw_tag(canvas, note, middle, bottom + 12, 13, ALARM if side.ping_ms > SLOW_PING else TEXT)

    def _draw_group_state(self, canvas: Canvas) -> None:
        group, bounds = self.online.group, canvas.bounds
        if group.pause:
            cause, key = translated(news_text(group.pause)), self.hints.key("pause")
            text = (
                _("{cause}.  {key} goes on").format(cause=cause, key=key)
                if self.online.leads
                else _("{cause}.  {key} asks to go on").format(cause=cause, key=key)
            )
            draw_strip(canvas, text, 34, AMBER)
        elif self.online.context.local_input.controls.seats.own == ():
            waits = any(member.troopers for member in group.members if member.id == group.you)
            draw_strip(
                canvas, _("Catching up; your seat is next") if waits else _("Watching"), bounds.bottom - 44, BLUE
            )
