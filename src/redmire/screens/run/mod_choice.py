"""A mod asks a player to choose, as in a shop."""

from dataclasses import dataclass
from functools import partial

from redmire.game.input.seats import Seats
from redmire.mods.api.dialog import Dialog, Option
from redmire.platform.events import Event, KeyDown, SticksMoved
from redmire.render.canvas import Canvas, Rect
from redmire.screens.over_play import MenuOverPlay
from redmire.translation import _
from redmire.ui.layout import REST, centred, columns, rows, stack
from redmire.ui.player_keys import draw_key_cap
from redmire.ui.theme import AMBER, DIM, FAINT, PLAYER_COLOURS, TEXT, draw_label
from redmire.ui.widgets.basic import ListRow, Widget

_WIDTH, _FRAME, _ROW, _TEXT, _TALLEST = 720, 186, 74, 48, 700


@dataclass(eq=False)
class ModChoice(MenuOverPlay):
    seats: Seats

    def __post_init__(self) -> None:
        super().__post_init__()
        self._dialog = Dialog("", "", (), 0, lambda __: None)

    def title(self) -> str:
        return self._dialog.title

    def widgets(self) -> list[Widget]:
        dialog = self._dialog = self.mods.dialogs.first or self._dialog
        self.title_colour = PLAYER_COLOURS[dialog.player] if self._players > 1 else AMBER
        self.panel = centred(_WIDTH, min(_FRAME + _TEXT * bool(dialog.text) + _ROW * len(dialog.options), _TALLEST))
        lines: list[Widget] = [
            ListRow(
                rect,
                partial(self._draw_option, place, option),
                action=partial(self._answer, place) if option.enabled else None,
            )
            for place, (rect, option) in enumerate(
                zip(stack(self._areas()[1], len(dialog.options)), dialog.options, strict=True)
            )
        ]
        return [*lines, *self.buttons((_("Close"), self.back))]

    def handle(self, event: Event) -> bool:
        if self.machine.is_leaving or self.mods.dialogs.first is not self._dialog:
            return False
        pad = event.pad if isinstance(event, KeyDown | SticksMoved) else None
        if pad is not None and self.seats.player_of(pad, self._players) != self._dialog.player:
            return True
        by_key = {str(number): line for number, line in enumerate(self.menu.widgets[:-1], 1)}
        if isinstance(event, KeyDown) and event.key in by_key:
            if not event.repeat:
                self.context.audio.play("sfx/ui_click" if by_key[event.key].activate() else "sfx/ui_error")
            return True
        return super().handle(event)

    def update(self) -> None:
        super().update()
        if self.mods.dialogs.first and self.mods.dialogs.first is not self._dialog:
            self.refresh()

    def back(self) -> None:
        self._answer(None)

    def draw_body(self, canvas: Canvas) -> None:
        canvas.paragraph(self._dialog.text, self._areas()[0], 18, TEXT, "center")

    @property
    def _players(self) -> int:
        return run.header.players if (run := self.session.run_on_screen) else 1

    def _areas(self) -> list[Rect]:
        return rows(self.body, _TEXT * bool(self._dialog.text), REST, gap=0)

    def _answer(self, option: int | None) -> None:
        self.context.guard.ask()  # the mod may ask again at once
        self.mods.dialogs.answer(option)

    def _draw_option(self, place: int, option: Option, canvas: Canvas, rect: Rect) -> None:
        inner = rect.inset(12, 4)
        picture, words, note, key = columns(inner, 96 * bool(option.icon), REST, 130, 22, gap=10)
        label, about = rows(words, REST, words.height * 0.45 * bool(option.description), gap=0)
        with canvas.faded(1 if option.enabled else 0.5):
            if option.icon:
                aspect = 2 if option.icon.startswith(("icons/weapon/", "icons/mode/")) else 1
                height = min(picture.height, picture.width / aspect)
                canvas.image(option.icon, centred(height * aspect, height, picture))
            draw_label(canvas, option.label, label, 20, TEXT, "display", "left")
            draw_label(canvas, option.description, about, 15, DIM, align="left")
            draw_label(canvas, option.note, note, 18, AMBER if option.enabled else FAINT, "bold", "right")
            draw_key_cap(canvas, str(place + 1), centred(key.width, key.width, key))
