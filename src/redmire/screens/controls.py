"""State 3: a view of the binds, with a column for keyboard and mouse and one for pads."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from redmire.console.binds import Binds
from redmire.game.actions import ACTIONS
from redmire.game.desktop import Desktop
from redmire.platform.events import Event, KeyDown
from redmire.platform.keys import RESERVED_KEYS, is_pad_key
from redmire.render.canvas import Canvas, Rect
from redmire.screens.base import MenuScreen
from redmire.sim.records import TICKS_PER_SECOND
from redmire.ui.layout import centred, spread, stack
from redmire.ui.theme import AMBER, DIM, FAINT, TEXT, draw_label
from redmire.ui.widgets import Row, Widget

_LABELS = {action.command: action.label for action in ACTIONS}
_PAGE = 10
_HINT = "Aim with the mouse, or move and aim with the sticks. The console's bind command does more."
# A pad has no Esc, so listening ends by itself.
_LISTEN_STEPS = 5 * TICKS_PER_SECOND


class _Cell(NamedTuple):
    commands: str
    pad: bool


@dataclass(eq=False)
class Controls(MenuScreen):
    binds: Binds
    desktop: Desktop

    title = "Controls"
    panel = centred(760, 700)

    def enter(self) -> None:
        self._listening: _Cell | None = None
        self._steps_left, self.taken, self._first = 0, "", 0
        super().enter()

    def widgets(self) -> list[Widget]:
        cells: list[Widget] = []
        for (_, keyboard, pad), commands in zip(self._grid()[1:], self._listed(), strict=False):
            for rect, cell in ((keyboard, _Cell(commands, False)), (pad, _Cell(commands, True))):
                cells.append(Row(rect, partial(self._draw_cell, cell), action=partial(self._listen, cell)))
        return [*cells, *self.buttons(("More", self._turn_page), ("Defaults", self._restore), ("Back", self.back))]

    def handle(self, event: Event) -> bool:
        if self._listening is None:
            return super().handle(event)
        if isinstance(event, KeyDown) and not event.repeat:
            cell, self._listening = self._listening, None
            if event.key not in RESERVED_KEYS and is_pad_key(event.key) == cell.pad:
                self._rebind(cell, event.key)
        return True

    def update(self) -> None:
        super().update()
        self._steps_left -= 1
        if self._steps_left <= 0:
            self._listening = None

    def draw_body(self, canvas: Canvas) -> None:
        (_, keyboard, pad), *lines, footer = self._grid()
        for rect, heading in ((keyboard, "KEYBOARD AND MOUSE"), (pad, "GAMEPAD")):
            canvas.text(heading, rect.center_x, rect.center_y, 15, DIM, "display", "center")
        for (rect, *_), name in zip(lines, self._listed().values(), strict=False):
            canvas.text(name, rect.x + 12, rect.center_y, 19, TEXT)
        note = "Esc cancels." if self._listening else self.taken
        colour = AMBER if note else DIM
        draw_label(canvas, note or _HINT, footer[0]._replace(width=self.body.width), 15, colour)

    def _rebind(self, cell: _Cell, key: str) -> None:
        binds = self.binds
        for commands, name in _LABELS.items():
            if commands != cell.commands and key in binds.keys_for(commands):
                self.taken = f"{self.desktop.key_label(key)} was taken from: {name}"
        for old in self._keys(cell):
            binds.unbind(old)
        binds.bind(key, cell.commands)

    def _listed(self) -> dict[str, str]:
        return dict(list(_LABELS.items())[self._first :][:_PAGE])

    def _turn_page(self) -> None:
        self._first = self._first + _PAGE if self._first + _PAGE < len(ACTIONS) else 0
        self.menu.show(self.widgets())

    def _restore(self) -> None:
        self.taken = ""
        self.binds.restore_defaults()

    def _grid(self) -> list[list[Rect]]:
        return [spread(row, 3) for row in stack(self.body, _PAGE + 2, gap=4)]

    def _keys(self, cell: _Cell) -> list[str]:
        return [key for key in self.binds.keys_for(cell.commands) if is_pad_key(key) == cell.pad]

    def _listen(self, cell: _Cell) -> None:
        self._listening, self._steps_left, self.taken = cell, _LISTEN_STEPS, ""

    def _draw_cell(self, cell: _Cell, canvas: Canvas, rect: Rect) -> None:
        fixed = ["escape"] if cell == _Cell("game_pause", False) else []
        text = ", ".join(map(self.desktop.key_label, fixed + self._keys(cell)))
        text, colour = (text, AMBER) if text else ("none", FAINT)
        if cell == self._listening:
            text, colour = "Press a button…" if cell.pad else "Press a key…", TEXT
        canvas.text(text, rect.center_x, rect.center_y, 18, colour, "bold", "center", fit=rect.width - 16)
