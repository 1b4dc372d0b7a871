"""In Typ-o-Shooter, typing goes to the word, so letter binds are off."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from redmire.console.line_editor import LineEditor
from redmire.game.run.ticker import Ticker
from redmire.platform.events import Event, KeyDown, Text
from redmire.platform.keys import character_of
from redmire.render.canvas import Canvas
from redmire.screens.run.gameplay import Gameplay
from redmire.sim.header import MAX_WORD_LENGTH
from redmire.translation import _, pgettext
from redmire.ui.hud.word_tags import starts_with
from redmire.ui.layout import REST, centred, rows
from redmire.ui.theme import ALARM, AMBER, DIM, draw_label, draw_plate

if TYPE_CHECKING:
    from redmire.sim.run import Run


@dataclass(eq=False)
class Typo(Gameplay):
    ticker: Ticker

    def __post_init__(self) -> None:
        self.line = LineEditor(limit=MAX_WORD_LENGTH)
        for moments in (self.view.session.on_start, self.view.session.on_jump):
            moments.append(lambda __: self.line.replace(""))

    @property
    def takes_text(self) -> bool:
        return self.ticker.takes_input

    def handle(self, event: Event) -> bool:
        if self.ticker.takes_input:
            match event:
                case Text(text):
                    self.line.insert(text.strip())
                    self.context.audio.play("sfx/ui_type", 0.6)
                case KeyDown("enter" | "kp_enter"):
                    self._shoot()
                    return True
                case KeyDown(key) if self.line.key(key, event.ctrl) or character_of(key):
                    return True
        return super().handle(event)

    def keys(self, run: Run) -> list[tuple[str, str]]:
        return [
            (_("Aim"), _("Type a word")),
            (_("Fire"), pgettext("key", "Enter")),
            (pgettext("to mend a typing mistake", "Correct"), pgettext("key", "Backspace")),
        ]

    def draw_run(self, canvas: Canvas, run: Run) -> None:
        text = self.line.text
        plate = centred(460, 56, rows(canvas.bounds, REST, 96)[1])
        if self.view.session.run_in_play:
            self.view.space.take(plate)
        self.view.draw(canvas, run, text)
        if not self.view.session.run_in_play:
            return
        draw_plate(canvas, plate)
        canvas.mark_caret(centred(0, 32, plate).moved(canvas.measure(text, 30, "bold") / 2))
        if text:
            matching = any(starts_with(word, text) for word in run.words.values())
            draw_label(canvas, text, plate.inset(12, 0), 30, AMBER if matching else ALARM, "bold")
        else:
            draw_label(canvas, _("Type a creature's word, then Enter"), plate, 19, DIM)

    def _shoot(self) -> None:
        if self.line.text:
            self.view.controls.typed_words.append(self.line.text)
        self.line.replace("")
