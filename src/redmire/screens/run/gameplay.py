"""This screen is shown while a run is played, or runs as the demo."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from redmire.game.input.key_hints import KeyHints
from redmire.game.run.perk_picker import PerkPicker
from redmire.game.tutorials.quest import QuestTutorial
from redmire.platform.events import Event, KeyDown
from redmire.render.canvas import Canvas
from redmire.screens.base import Screen, panel_body
from redmire.screens.run.field_view import FieldView
from redmire.screens.run.pause import Pause
from redmire.states.ids import State
from redmire.translation import _
from redmire.ui.layout import REST, centred, rows
from redmire.ui.strips import fill_strip, place_strip
from redmire.ui.theme import AMBER, TEXT, draw_figures, draw_label, draw_panel, with_alpha

if TYPE_CHECKING:
    from redmire.sim.run import Run

_HELP_WIDTH, _HELP_ROW, _HELP_FRAME = 540, 31, 124
_PROMPT_FROM_BOTTOM = 104


@dataclass(eq=False)
class Gameplay(Screen):
    view: FieldView
    hints: KeyHints
    picker: PerkPicker
    quest_tutorial: QuestTutorial
    pause: Pause

    @property
    def shows_cursor(self) -> bool:
        run = self.view.session.run_in_play
        is_pointing = run is not None and (
            self.view.mode_views.of(run).shows_cursor(run) or self.view.buttons.is_ready(run)
        )
        return self.pause.is_coming() or is_pointing

    def enter(self) -> None:
        self.view.buttons.begin(is_open=False)

    def handle(self, event: Event) -> bool:
        if self.pause.is_coming():
            return self.pause.handle(event)
        if not isinstance(event, KeyDown):
            return False
        if self.machine.demo:
            self.machine.request(State.MAIN_MENU)
            return True
        run = self.view.session.run_in_play
        if run and not (event.repeat or self.machine.paused) and self.view.mode_views.of(run).handle(run, event):
            return True
        if run and event.key == "mouse1" and not self.machine.paused and self.view.buttons.click(run):
            self.context.audio.play("sfx/ui_click")
            return True
        if event.key == "escape" and not event.repeat:
            self.machine.request(State.PAUSE)
        return event.key == "escape"

    def update(self) -> None:
        if self.pause.is_coming():
            self.pause.update()
        elif run := self.view.session.run_in_play:
            self.view.buttons.step(run)

    def draw(self, canvas: Canvas) -> None:
        if (run := self.view.session.run_on_screen) is None:
            return
        if self.machine.demo:
            _draw_demo(canvas, run)
            return
        if self.pause.is_coming():
            self.pause.draw(canvas)
            return
        self.draw_run(canvas, run)
        if self.machine.paused:
            self._draw_help(canvas, run)

    def draw_run(self, canvas: Canvas, run: Run) -> None:
        first = self.view.controls.seats.first
        pad = self.view.hud.keys.has_pad(first, run.header.players)
        lesson = self.quest_tutorial.lesson(pad=pad)
        self.view.draw(
            canvas, run, has_keys=True, lesson=lesson, draw_prompts=lambda: self._draw_perk_prompt(canvas, run)
        )

    def keys(self, run: Run) -> list[tuple[str, str]]:
        """Return the rows of the key help, with the keys of each kind of device that is in use."""
        pads = self._pads_in_use(run)

        def hint(*commands: str) -> str:
            return "  /  ".join(", ".join(self.hints.key(each, pad=pad) for each in commands) for pad in pads)

        def either(on_keyboard: str, on_pad: str) -> str:
            return "  /  ".join(on_pad if pad else on_keyboard for pad in pads)

        keys = [
            (_("Move"), either(self.hints.move(), _("Left stick"))),
            (_("Aim"), either(_("Mouse"), _("Right stick"))),
            (_("Fire"), hint("+attack")),
            (_("Reload"), hint("+reload")),
        ]
        if any(trooper.ability for trooper in run.world.troopers):
            keys.append((_("Ability"), hint("+ability")))
        if run.mode.spare_weapon:
            keys += [(_("Swap guns"), hint("+swap")), (_("Take a gun"), hint("+take"))]
        keys.append((_("Pick a perk"), hint("pickperk")))
        keys.append(
            (
                _("Zoom"),
                either(f"{self.hints.key('zoomin')}, {self.hints.key('zoomout')}", self.hints.key("zoomout", pad=True)),
            )
        )
        return keys + self.view.mode_views.of(run).keys(hint, has_keyboard=not all(pads))

    def _pads_in_use(self, run: Run) -> list[bool]:
        """False stands for keyboard and mouse."""
        players = run.header.players
        return sorted(
            {self.view.hud.keys.has_pad(player, players) for player in self.view.controls.seats.here(players)}
        ) or [False]

    def _draw_help(self, canvas: Canvas, run: Run) -> None:
        hint, pad = self.hints.key, all(self._pads_in_use(run))
        saving = (_("Save, load"), f"{hint('save')}, {hint('load')}")
        keys = [*self.keys(run), (_("Chat"), hint("chat")) if self.view.session.is_shared else saving]
        keys += [(_("Menu"), hint("game_pause", pad=True) if pad else _("Esc"))]
        keys += [
            (_("Console"), self.hints.console_key()),
            (_("Screenshot"), "F12"),
            (_("Go on"), hint("pause", pad=pad)),
        ]
        panel = centred(_HELP_WIDTH, _HELP_ROW * len(keys) + _HELP_FRAME, canvas.bounds)
        draw_panel(canvas, panel, _("Keys"))
        draw_figures(canvas, panel_body(panel), keys, 18)

    def _draw_perk_prompt(self, canvas: Canvas, run: Run) -> None:
        if self.machine.paused or not self.view.by_hand or (player := self.picker.due()) is None:
            return
        key = self.view.hud.keys.key("pickperk", player, run.header.players)
        is_co_op = len(self.view.controls.seats.here(run.header.players)) > 1
        text = (
            _("Player {number}: {key} picks a perk").format(number=player + 1, key=key)
            if is_co_op
            else _("Level up!  {key} picks a perk").format(key=key)
        )
        colour = with_alpha(AMBER, 0.85 + 0.15 * math.sin(run.ticks / 8))
        plate = place_strip(canvas, self.view.space, text, canvas.bounds.bottom - _PROMPT_FROM_BOTTOM, rises=True)
        with canvas.faded(self.view.hud.opacity_of(plate, run)):
            fill_strip(canvas, text, plate, colour)
        view = self.view
        view.buttons.offer(canvas, run, "level up", plate, partial(self.picker.open_for, player))
        for each in filter(self.picker.is_due, range(run.header.players)):
            place = view.hud.perk_due_place(view.space, run, view.mode_views.of(run), each)
            view.buttons.offer(canvas, run, f"perk due {each}", place, partial(self.picker.open_for, each))


def _draw_demo(canvas: Canvas, run: Run) -> None:
    logo, __, invitation = rows(canvas.bounds, 138, REST, 96)
    canvas.image("ui/logo", centred(380, 98, logo))
    colour = with_alpha(TEXT, 0.75 + 0.25 * math.sin(run.ticks / 15))
    draw_label(canvas, _("PRESS ANY KEY"), invitation, 24, colour, "display")
