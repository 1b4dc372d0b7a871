"""Controls edits the binds. Each action has two slots for keyboard and mouse, and one for pads."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from redmire.console.binds import Binds
from redmire.game.input.actions import ACTIONS
from redmire.game.input.desktop import Desktop
from redmire.game.input.key_slots import key_slots
from redmire.platform.events import Event, KeyDown, KeyUp
from redmire.platform.keys import RESERVED_KEYS, is_pad_key
from redmire.render.canvas import Canvas, Rect
from redmire.screens.base import FULL_PANEL, MenuScreen
from redmire.sim.header import TICKS_PER_SECOND
from redmire.translation import _, pgettext
from redmire.ui.layout import REST, centred, columns, rows, spread, stack
from redmire.ui.theme import ALARM, AMBER, DIM, FAINT, TEXT, draw_label
from redmire.ui.widgets.basic import ListRow, Widget
from redmire.ui.widgets.panel_art import STEEL, draw_fitted_text

_LINES = 12  # on each side of a page
_SIDES, _SIDE_GAP = 2, 16

_CLEARING_KEYS = ("delete", "backspace", "mouse2", "pad_y")
_SLOTS = ((False, 0), (False, 1), (True, 0))  # whether each is a pad's, and its place among those of its kind
# A pad has no Esc, so listening ends by itself.
_LISTEN_STEPS = 5 * TICKS_PER_SECOND


class _Cell(NamedTuple):
    commands: str
    pad: bool
    slot: int


_ESCAPE = _Cell("game_pause", False, 1)  # Esc has that job for good


@dataclass(eq=False)
class ControlsScreen(MenuScreen):
    binds: Binds
    desktop: Desktop
    mods_actions: Callable[[], dict[str, str]]

    emblem, title_colour = "icons/achievement/keyboard", STEEL
    panel = FULL_PANEL

    def title(self) -> str:
        return _("Controls")

    def enter(self) -> None:
        self._listening: _Cell | None = None
        self._is_asking = False
        self._steps_left, self.taken = 0, ""
        self._slots: dict[tuple[str, bool], list[str]] = {}  # as last shown, so that no key moves over by itself
        super().enter()

    def widgets(self) -> list[Widget]:
        self._cells: dict[Widget, _Cell] = {}
        if self._is_asking:
            return self.buttons((_("Keep my keys"), self.back), (_("Reset all"), self._restore), turns_pages=False)
        self._listed = dict(self.paged(list(self._labels().items()), _SIDES * _LINES))
        for (__, *rects), commands in zip(self._lines(), self._listed, strict=False):
            for rect, slot in zip(rects, _SLOTS, strict=True):
                cell = _Cell(commands, *slot)
                listen = None if cell == _ESCAPE else partial(self._listen, cell)
                self._cells[ListRow(rect, partial(self._draw_cell, cell), action=listen)] = cell
        return [*self._cells, *self.buttons((_("Defaults"), partial(self._ask, True)), (_("Back"), self.back))]

    def handle(self, event: Event) -> bool:
        if self._listening is None or isinstance(event, KeyUp):  # such as the end of the click on the slot
            if isinstance(event, KeyDown) and event.key in _CLEARING_KEYS and not self.machine.is_leaving:
                self._clear_focus(event.key)
                return True
            return super().handle(event)
        if isinstance(event, KeyDown) and not event.repeat:
            cell, self._listening = self._listening, None
            self.context.guard.note_answer()
            if event.key not in RESERVED_KEYS and is_pad_key(event.key) == cell.pad:
                self._rebind(cell, event.key)
        return True

    def update(self) -> None:
        super().update()
        self._steps_left -= 1
        if self._steps_left <= 0:
            self._listening = None

    def back(self) -> None:
        if self._is_asking:
            self._ask(False)
        else:
            super().back()

    def draw_body(self, canvas: Canvas) -> None:
        if self._is_asking:
            question, loss = stack(centred(self.body.width, 100, self.body), 2)
            draw_label(canvas, _("Go back to the default keys?"), question, 28, ALARM, "display")
            draw_label(canvas, _("Every bind that you have made, here or in the console, is lost."), loss, 18, TEXT)
            return
        headings, __, footer = self._areas()
        for side in spread(headings, _SIDES, _SIDE_GAP):
            for rect, heading in zip(_cells_of(side)[1:], (_("KEY"), _("OR KEY"), _("GAMEPAD")), strict=True):
                draw_label(canvas, heading, rect, 13, STEEL, "display")
        for (rect, *_slots), name in zip(self._lines(), self._listed.values(), strict=False):
            canvas.fill(rect, (1, 1, 1, 0.04))
            draw_label(canvas, name, rect.inset(6, 0), 15, TEXT, align="left")
        note = _("Press the new key or button. Esc cancels.") if self._listening else self.taken
        how = _(
            "Delete, a right click or {button} on a pad clears a slot. The console's bind command does more."
        ).format(button=self.desktop.short_label("pad_y"))
        draw_label(canvas, note or how, footer, 15, AMBER if note else DIM)

    def _rebind(self, cell: _Cell, key: str) -> None:
        binds = self.binds
        for commands, name in self._labels().items():
            if commands != cell.commands and key in binds.keys_for(commands):
                self.taken = _("{key} was taken from: {action}").format(key=self.desktop.key_label(key), action=name)
        self._fill(cell, key)

    def _clear_focus(self, key: str) -> None:
        focus = self.menu.focus
        if focus in self._cells and (key != "mouse2" or focus.rect.contains(*self.context.viewport.stage_pointer)):
            self.taken = ""
            self._fill(self._cells[focus], "")
            self.context.audio.play("sfx/ui_back")

    def _fill(self, cell: _Cell, key: str) -> None:
        slots = self._keys(cell)
        if cell == _ESCAPE or slots[cell.slot] == key:
            return
        if old := slots[cell.slot]:
            self.binds.unbind(old)
        if key:
            self.binds.bind(key, cell.commands)
        slots[:] = ["" if other == key else other for other in slots]
        slots[cell.slot] = key

    def _labels(self) -> dict[str, str]:
        return {action.command: _(action.label) for action in ACTIONS} | {
            command: _(label) for command, label in self.mods_actions().items()
        }

    def _ask(self, asking: bool) -> None:
        self._is_asking = asking
        self.context.guard.ask()
        widgets = self.widgets()
        self.menu.show(widgets, 0 if asking else len(widgets) - 1)

    def _restore(self) -> None:
        self.taken, self._slots = "", {}
        self.binds.restore_defaults()
        self._ask(False)

    def _areas(self) -> list[Rect]:
        return rows(self.body, 22, REST, 26, gap=4)

    def _lines(self) -> list[list[Rect]]:
        """The lines run down the left side, then down the right."""
        sides = spread(self._areas()[1], _SIDES, _SIDE_GAP)
        return [_cells_of(line) for side in sides for line in stack(side, _LINES, gap=4)]

    def _keys(self, cell: _Cell) -> list[str]:
        """Return the slots that this cell's action has on this cell's kind of device."""
        kind = cell.commands, cell.pad
        slots = key_slots(self.binds, cell.commands, pad=cell.pad, before=self._slots.get(kind))
        # Keys beyond those shown move up when a slot is cleared.
        self._slots[kind] = [*slots, "", ""][: _shown_slots(cell)]
        return self._slots[kind]

    def _listen(self, cell: _Cell) -> None:
        self._listening, self._steps_left, self.taken = cell, _LISTEN_STEPS, ""
        self.context.guard.ask()

    def _draw_cell(self, cell: _Cell, canvas: Canvas, rect: Rect) -> None:
        chord = "escape" if cell == _ESCAPE else self._keys(cell)[cell.slot]
        text = "+".join(map(self.desktop.key_label, chord.split("+"))) if chord else pgettext("no key is bound", "none")
        colour = DIM if cell == _ESCAPE else AMBER if chord else FAINT
        more = sum(is_pad_key(key) == cell.pad for key in self.binds.keys_for(cell.commands)) - _shown_slots(cell)
        if more > 0 and cell.slot == _shown_slots(cell) - 1:
            text += f" +{more}"
        if cell == self._listening:
            text, colour = _("Press…"), TEXT
        draw_fitted_text(canvas, text, rect.inset(5, 0), 15, colour)


def _shown_slots(cell: _Cell) -> int:
    return 1 if cell.pad or cell.commands == _ESCAPE.commands else 2


def _cells_of(line: Rect) -> list[Rect]:
    return columns(line, REST, 88, 88, 86, gap=3)
