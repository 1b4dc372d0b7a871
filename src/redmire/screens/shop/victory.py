"""The end of an expedition's last wave: dawn, the run's figures and builds, and the choice to retire or go on."""

from __future__ import annotations

import math
from collections.abc import Callable

from redmire.languages.formats import numeral
from redmire.platform.events import Event, KeyDown
from redmire.render.canvas import Canvas
from redmire.screens.shop.context import ShopContext
from redmire.sim.commands import ShopMove
from redmire.sim.header import TICKS_PER_SECOND
from redmire.storage.summary import clock_text
from redmire.translation import _
from redmire.ui.layout import REST, STAGE, centred, columns, rows, spread, stack
from redmire.ui.shop.controls import KeyButton
from redmire.ui.theme import BLACK, DIM, TEXT, draw_label, draw_plate, ease_out, with_alpha
from redmire.ui.widgets.build_sheet import draw_build
from redmire.ui.widgets.dawn import draw_dawn, draw_flares
from redmire.ui.widgets.menu import CONFIRM_KEYS
from redmire.ui.widgets.panel_art import GOLD, draw_fitted_text

# These are in seconds from the start.
_TITLE_AT, _FIGURES_AT, _FIGURE_GAP, _BUILD_AT, _CHOICE_AT, _SUNRISE = 0.5, 1.6, 0.35, 3.4, 4.2, 6.0


class VictoryPage:
    def __init__(self, context: ShopContext, go_on: Callable[[], None]) -> None:
        self._context, self._go_on, self._steps = context, go_on, 0
        self._title, self._story, self._figures, __, self._builds, self._note, self._buttons = rows(
            STAGE.inset(20, 18), 70, 28, 76, REST, 270, 22, 48, gap=8
        )
        self.menu, self._may_retire = context.new_menu(), context.may_retire
        self.show_choices()

    @property
    def _seconds(self) -> float:
        return self._steps / TICKS_PER_SECOND

    def handle(self, event: Event) -> bool:
        """Until the choice is in view, a press only hastens that."""
        if self._seconds < _CHOICE_AT and isinstance(event, KeyDown) and event.key in (*CONFIRM_KEYS, "mouse1"):
            self._steps = int((_CHOICE_AT + 1) * TICKS_PER_SECOND)
            self._context.screen.guard.ask()
            return True
        return self.menu.handle(event)

    def update(self) -> None:
        if self._steps == 0:
            self._context.screen.audio.play("sfx/ui_win")
        self._steps += 1
        self.menu.step()
        if self._may_retire != self._context.may_retire:
            self.show_choices()

    def draw(self, canvas: Canvas) -> None:
        context = self._context
        draw_dawn(canvas, self._seconds, _SUNRISE, draw_flares)
        with canvas.shifted(*context.screen.viewport.stage_origin):
            with canvas.faded(self._shown(_TITLE_AT)):
                draw_fitted_text(canvas, _("EXPEDITION WON"), self._title, 56 + 14 * (1 - self._shown(_TITLE_AT)), GOLD)
                story = _("They came in their thousands, and you are what is left standing.")
                draw_label(canvas, story, self._story, 21, TEXT, "bold")
            self._draw_figures(canvas)
            with canvas.faded(self._shown(_BUILD_AT)):
                self._draw_builds(canvas)
            with canvas.faded(self._shown(_CHOICE_AT)):
                note = _("The win is yours either way. The waves beyond grow stronger without end.")
                if not self._may_retire:
                    note = _("The win is yours either way. The leader decides whether the group retires.")
                draw_label(canvas, note, self._note, 16, TEXT, "bold")
                for widget in self.menu.widgets:
                    widget.draw(canvas)
        canvas.fill(canvas.bounds, with_alpha(BLACK, 1 - self._shown(0)))

    def show_choices(self) -> None:
        self._may_retire = self._context.may_retire
        choices: list[tuple[str, Callable[[], object]]] = [(_("Retire"), self._retire)] * self._may_retire
        choices.append((_("Go on without end"), self._leave))
        cells = spread(centred(290 * len(choices), self._buttons.height, self._buttons), len(choices), gap=12)
        self.menu.show([KeyButton(cell, label, action=act) for cell, (label, act) in zip(cells, choices, strict=True)])

    def _retire(self) -> bool:
        return not self._context.attempt(ShopMove(self._context.players_here[0], "retire"))

    def _leave(self) -> None:
        self._context.screen.guard.ask()
        self._go_on()

    def _shown(self, since: float) -> float:
        return ease_out(self._seconds - since)

    def _draw_figures(self, canvas: Canvas) -> None:
        """Each figure counts up as it appears."""
        run, result = self._context.run, self._context.run.result()
        figures: list[tuple[str, int, Callable[[int], str]]] = [
            (_("Waves"), self._context.expedition.number, str),
            (_("Kills"), result.kills, numeral),
            (_("Time"), run.ticks // TICKS_PER_SECOND, clock_text),
            (_("Level"), result.level, str),
            (_("Danger"), run.header.danger, str),
        ]
        for place, (cell, (name, value, text)) in enumerate(
            zip(spread(self._figures, len(figures)), figures, strict=True)
        ):
            shown = self._shown(_FIGURES_AT + place * _FIGURE_GAP)
            with canvas.faded(shown):
                draw_plate(canvas, cell)
                above, below = rows(cell.inset(8, 10), REST, 18, gap=0)
                draw_fitted_text(canvas, text(round(value * shown)), above, 28, GOLD)
                draw_label(canvas, name, below, 14, DIM)

    def _draw_builds(self, canvas: Canvas) -> None:
        """A lone build stands at the right, clear of the trooper in the painting."""
        run, area = self._context.run, self._builds
        if run.header.players == 1:
            area = columns(area, REST, area.width * 0.52)[1]
        across = min(run.header.players, 2)
        cells = [cell for line in stack(area, math.ceil(run.header.players / 2)) for cell in spread(line, across)]
        for player, cell in enumerate(cells[: run.header.players]):
            draw_plate(canvas, cell)
            draw_build(canvas, cell, run, player)
