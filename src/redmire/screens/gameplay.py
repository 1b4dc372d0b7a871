"""State 9: a run that is played, or shown as the demo."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

from redmire.game.drill import Drill
from redmire.game.key_hints import KeyHints
from redmire.game.perk_picker import PerkPicker
from redmire.game.tutor import Tutor
from redmire.platform.events import Event, KeyDown
from redmire.render.canvas import Canvas
from redmire.screens.base import Screen, panel_body
from redmire.screens.build_view import TOOL_KEYS, BuildView
from redmire.screens.field_view import FieldView
from redmire.states.ids import State
from redmire.ui.layout import REST, centred, rows
from redmire.ui.theme import AMBER, GREEN, TEXT, draw_figures, draw_label, draw_panel, draw_strip, with_alpha

if TYPE_CHECKING:
    from redmire.sim.run import Run

_HELP_WIDTH, _HELP_ROW, _HELP_FRAME = 440, 36, 124
_PROMPT_FROM_BOTTOM, _LESSON_FROM_TOP = 140, 166


@dataclass(eq=False)
class Gameplay(Screen):
    view: FieldView
    hints: KeyHints
    picker: PerkPicker
    building: BuildView
    tutor: Tutor
    drill: Drill

    @property
    def shows_cursor(self) -> bool:
        run = self.view.session.played
        return run is not None and self.building.is_pointed_at(run)

    def handle(self, event: Event) -> bool:
        if not isinstance(event, KeyDown):
            return False
        if self.machine.demo:
            self.machine.request(State.MAIN_MENU)
            return True
        if self._pick_tool(event):
            return True
        if event.key == "escape" and not event.repeat:
            self.machine.request(State.PAUSE)
        return event.key == "escape"

    def draw(self, canvas: Canvas) -> None:
        if (run := self.view.session.shown) is None:
            return
        if self.machine.demo:
            _draw_demo(canvas, run)
            return
        self.draw_run(canvas, run)
        if self.machine.paused:
            self._draw_help(canvas)
        elif self.view.by_hand and (player := self.picker.due()) is not None:
            self._draw_perk_prompt(canvas, run, player)

    def draw_run(self, canvas: Canvas, run: Run) -> None:
        pad = not self.view.controls.aims_with_mouse(0, run.header.players)
        if not (self.building.builder.jobs and self.view.by_hand):
            self.view.draw(canvas, run)
            if lesson := self.drill.lesson(pad=pad):
                draw_strip(canvas, lesson, _LESSON_FROM_TOP, GREEN)
            return
        self.building.draw_on_field(canvas, run)
        call_key, has_tool = self.hints.key("nextwave", pad=pad), bool(self.building.builder.tool(0))
        self.view.draw(canvas, run, call_key=call_key, crosshair=not has_tool, lift=self.building.lift(run))
        self.building.draw_bar(canvas, run)
        if lesson := self.tutor.lesson(pad=pad):
            draw_strip(canvas, lesson, _LESSON_FROM_TOP, GREEN)

    def keys(self) -> list[tuple[str, str]]:
        hint = self.hints.key
        building = [
            ("Pick a tool", f"1 to =, {hint('buildprev')}, {hint('buildnext')}"),
            ("Put it away", "Right click"),
            ("Call the wave", hint("nextwave")),
        ]
        return [
            ("Move", self.hints.move()),
            ("Aim", "Mouse"),
            ("Fire", hint("+attack")),
            ("Reload", hint("+reload")),
            ("Pick a perk", hint("pickperk")),
            ("Zoom", f"{hint('zoomin')}, {hint('zoomout')}"),
            *(building if (run := self.view.session.shown) and run.siege else ()),
        ]

    def _pick_tool(self, event: KeyDown) -> bool:
        builder, run = self.building.builder, self.view.session.played
        by_key = dict(zip(TOOL_KEYS, builder.jobs, strict=False))
        if not (run and by_key) or event.repeat or self.machine.paused:
            return False
        if event.key == "mouse1" and self.building.is_pointed_at(run):
            builder.take(0, self.building.job_pointed_at(run))
        elif event.key in by_key or (event.key == "mouse2" and builder.tool(0)):
            builder.take(0, by_key.get(event.key))
        else:
            return False
        self.stage.audio.play("sfx/ui_click")
        return True

    def _draw_help(self, canvas: Canvas) -> None:
        hint = self.hints.key
        keys = [*self.keys(), ("Save, load", f"{hint('save')}, {hint('load')}"), ("Menu", "Esc")]
        keys += [("Console", "The key left of 1"), ("Screenshot", "F12"), ("Go on", hint("pause"))]
        panel = centred(_HELP_WIDTH, _HELP_ROW * len(keys) + _HELP_FRAME, canvas.bounds)
        draw_panel(canvas, panel, "Keys")
        draw_figures(canvas, panel_body(panel), keys)

    def _draw_perk_prompt(self, canvas: Canvas, run: Run, player: int) -> None:
        who = f"Player {player + 1}: " if run.header.players > 1 else "Level up!  "
        key = self.hints.key("pickperk", pad=not self.view.controls.aims_with_mouse(player, run.header.players))
        colour = with_alpha(AMBER, 0.85 + 0.15 * math.sin(run.ticks / 8))
        above = _PROMPT_FROM_BOTTOM + self.building.lift(run)
        with canvas.faded(self.view.settings.hud_opacity.value):
            draw_strip(canvas, f"{who}{key} picks a perk", canvas.bounds.bottom - above, colour)


def _draw_demo(canvas: Canvas, run: Run) -> None:
    logo, _, invitation = rows(canvas.bounds, 138, REST, 96)
    canvas.image("ui/logo", centred(380, 98, logo))
    colour = with_alpha(TEXT, 0.75 + 0.25 * math.sin(run.ticks / 15))
    draw_label(canvas, "PRESS ANY KEY", invitation, 24, colour, "display")
