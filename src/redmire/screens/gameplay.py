"""State 9: a run that is played, shown as the demo, or replayed."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from redmire.platform.events import Event, KeyDown
from redmire.render.canvas import Canvas, Rect
from redmire.screens.base import Screen
from redmire.states.ids import State
from redmire.ui.aim import draw_aim, draw_hurt
from redmire.ui.hud import draw_hud
from redmire.ui.notices import draw_strip
from redmire.ui.replay_bar import draw_replay_bar, steer_replay
from redmire.ui.theme import AMBER, TEXT, draw_figures, draw_panel, with_alpha

if TYPE_CHECKING:
    from redmire.sim.run import Run


class Gameplay(Screen):
    shows_cursor = False

    def handle(self, event: Event) -> bool:
        if not isinstance(event, KeyDown):
            return False
        if self.machine.demo:
            self.machine.request(State.MAIN_MENU)
            return True
        if playback := self.game.session.playback:
            return steer_replay(playback, self.machine, event.key, repeat=event.repeat)
        if event.key == "escape" and not event.repeat:
            self.machine.request(State.PAUSE)
        return event.key == "escape"

    def update(self, frozen: bool) -> None:
        session = self.game.session
        if frozen or self.machine.paused or self.machine.pending == State.PAUSE:
            return
        session.step()
        self.context.mods.frame()
        session.end_if_over()

    def draw(self, canvas: Canvas) -> None:
        game, run = self.game, self.game.session.shown
        if run is None:
            return
        if self.machine.demo:
            self._draw_demo(canvas, run)
            return
        draw_hurt(canvas, run.world)
        self.draw_on_field(canvas, run)
        with canvas.faded(game.settings.hud_opacity.value):
            self.context.notices.draw(canvas, run)
            self._draw_perk_prompt(canvas, run)
        self.context.mods.paint(canvas)
        draw_hud(canvas, game, run)
        if game.session.playback:
            draw_replay_bar(canvas, game.session.playback, paused=self.machine.paused)
        elif self.machine.paused:
            self._draw_help(canvas)

    def draw_on_field(self, canvas: Canvas, run: Run) -> None:
        by_hand = self.game.session.played is not None and not self.game.settings.bot.on
        draw_aim(canvas, self.game, run.world, by_hand=by_hand)

    def keys(self) -> list[tuple[str, str]]:
        hint = self.game.key_hint
        return [
            ("Move", self.game.move_hint()),
            ("Aim", "Mouse"),
            ("Fire", hint("+attack")),
            ("Reload", hint("+reload")),
            ("Pick a perk", hint("pickperk")),
        ]

    def _draw_help(self, canvas: Canvas) -> None:
        game, bounds = self.game, canvas.bounds
        keys = [*self.keys(), ("Menu", "Esc"), ("Console", "The key left of 1")]
        keys += [("Screenshot", "F12"), ("Go on", game.key_hint("pause"))]
        height = 36 * len(keys)
        panel = Rect(bounds.center_x - 220, bounds.center_y - (height + 124) / 2, 440, height + 124)
        draw_panel(canvas, panel, "Keys")
        draw_figures(canvas, Rect(panel.x + 34, panel.y + 92, panel.width - 68, height), keys)

    def _draw_perk_prompt(self, canvas: Canvas, run: Run) -> None:
        game, player = self.game, self.game.perk_due(None)
        if player is None or game.settings.bot.on or self.machine.paused:
            return
        who = f"Player {player + 1}: " if run.header.players > 1 else "Level up!  "
        key = game.key_hint("pickperk", pad=not game.controls.aims_with_mouse(player, run.header.players))
        pulse = 0.85 + 0.15 * math.sin(run.ticks / 8)
        draw_strip(canvas, f"{who}{key} picks a perk", canvas.bounds.bottom - 134, with_alpha(AMBER, pulse))

    def _draw_demo(self, canvas: Canvas, run: Run) -> None:
        bounds = canvas.bounds
        canvas.image("ui/logo", Rect(bounds.center_x - 190, 20, 380, 98))
        colour = with_alpha(TEXT, 0.75 + 0.25 * math.sin(run.ticks / 15))
        canvas.text("PRESS ANY KEY", bounds.center_x, bounds.bottom - 48, 24, colour, "display", "center")
