"""State 3: a view of the binds, with a column for keyboard and mouse and one for pads."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from redmire.console.binds import Binds
from redmire.game.actions import ACTIONS
from redmire.game.desktop import Desktop
from redmire.platform.events import Event, KeyDown
from redmire.platform.keys import RESERVED_KEYS, is_pad_key
from redmire.render.canvas import Canvas, Rect
from redmire.screens.base import PAGE, Action, MenuScreen
from redmire.sim.records import TICKS_PER_SECOND
from redmire.ui.layout import REST, columns, rows, spread, stack
from redmire.ui.page import STEEL
from redmire.ui.theme import AMBER, DIM, FAINT, TEXT, draw_label
from redmire.ui.widgets import Row, Widget

_LINES = 11  # on each side of a page
_SIDES, _SIDE_GAP = 2, 16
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
    mods_actions: Callable[[], dict[str, str]]

    title, emblem, title_colour = "Controls", "icons/achievement/keyboard", STEEL
    panel = PAGE

    def enter(self) -> None:
        self._listening: _Cell | None = None
        self._steps_left, self.taken, self._first = 0, "", 0
        super().enter()

    def widgets(self) -> list[Widget]:
        cells: list[Widget] = []
        for (_, keyboard, pad), commands in zip(self._lines(), self._listed(), strict=False):
            for rect, cell in ((keyboard, _Cell(commands, False)), (pad, _Cell(commands, True))):
                cells.append(Row(rect, partial(self._draw_cell, cell), action=partial(self._listen, cell)))
        more: list[tuple[str, Action]] = [("More", self._turn_page)] if len(self._labels()) > _SIDES * _LINES else []
        return [*cells, *self.buttons(*more, ("Defaults", self._restore), ("Back", self.back))]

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
        headings, _, footer = self._areas()
        for side in spread(headings, _SIDES, _SIDE_GAP):
            for rect, heading in zip(_cells_of(side)[1:], ("KEYS AND MOUSE", "GAMEPAD"), strict=True):
                draw_label(canvas, heading, rect, 13, STEEL, "display")
        for (rect, *_), name in zip(self._lines(), self._listed().values(), strict=False):
            canvas.fill(rect, (1, 1, 1, 0.04))
            draw_label(canvas, name, rect.inset(8, 0), 16, TEXT, align="left")
        note = "Esc cancels." if self._listening else self.taken
        draw_label(canvas, note or _HINT, footer, 15, AMBER if note else DIM)

    def _rebind(self, cell: _Cell, key: str) -> None:
        binds = self.binds
        for commands, name in self._labels().items():
            if commands != cell.commands and key in binds.keys_for(commands):
                self.taken = f"{self.desktop.key_label(key)} was taken from: {name}"
        for old in self._keys(cell):
            binds.unbind(old)
        binds.bind(key, cell.commands)

    def _labels(self) -> dict[str, str]:
        return {action.command: action.label for action in ACTIONS} | self.mods_actions()

    def _listed(self) -> dict[str, str]:
        return dict(list(self._labels().items())[self._first :][: _SIDES * _LINES])

    def _turn_page(self) -> None:
        self._first += _SIDES * _LINES if self._first + _SIDES * _LINES < len(self._labels()) else -self._first
        self.menu.show(self.widgets())

    def _restore(self) -> None:
        self.taken = ""
        self.binds.restore_defaults()

    def _areas(self) -> list[Rect]:
        return rows(self.body, 22, REST, 26, gap=4)

    def _lines(self) -> list[list[Rect]]:
        """Down one side, then down the other."""
        sides = spread(self._areas()[1], _SIDES, _SIDE_GAP)
        return [_cells_of(line) for side in sides for line in stack(side, _LINES, gap=4)]

    def _keys(self, cell: _Cell) -> list[str]:
        return [key for key in self.binds.keys_for(cell.commands) if is_pad_key(key) == cell.pad]

    def _listen(self, cell: _Cell) -> None:
        self._listening, self._steps_left, self.taken = cell, _LISTEN_STEPS, ""

    def _draw_cell(self, cell: _Cell, canvas: Canvas, rect: Rect) -> None:
        fixed = ["escape"] if cell == _Cell("game_pause", False) else []
        text = ", ".join("+".join(map(self.desktop.key_label, chord.split("+"))) for chord in fixed + self._keys(cell))
        text, colour = (text, AMBER) if text else ("none", FAINT)
        if cell == self._listening:
            text, colour = "Press a button…" if cell.pad else "Press a key…", TEXT
        draw_label(canvas, text, rect.inset(6, 0), 15, colour, "bold")


def _cells_of(line: Rect) -> list[Rect]:
    return columns(line, REST, 130, 120, gap=4)
