"""In Typ-o-Shooter, typing goes to the word, so letter binds are off."""

from __future__ import annotations

import unicodedata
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
        self.has_wrong_layout = False
        self._scripts: set[str] = set()
        for moments in (self.view.session.on_start, self.view.session.on_jump):
            moments.append(self._begin)

    @property
    def takes_text(self) -> bool:
        return self.ticker.takes_input

    def handle(self, event: Event) -> bool:
        if self.ticker.takes_input:
            match event:
                case Text(text):
                    self._type(text.strip())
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
        if self.has_wrong_layout:
            draw_label(canvas, _("Switch your keyboard's layout"), plate.inset(12, 0), 19, ALARM, "bold")
        elif text:
            matching = any(starts_with(word, text) for word in run.words.values())
            draw_label(canvas, text, plate.inset(12, 0), 30, AMBER if matching else ALARM, "bold")
        else:
            draw_label(canvas, _("Type a creature's word, then Enter"), plate, 19, DIM)

    def _begin(self, run: Run) -> None:
        self.line.replace("")
        self.has_wrong_layout, self._scripts = False, _scripts_of("".join(run.header.words))

    def _type(self, text: str) -> None:
        """Letters of a script that no word has are left out, so they cost no accuracy."""
        self.has_wrong_layout = bool(self._scripts and _scripts_of(text) - self._scripts)
        if not self.has_wrong_layout:
            self.line.insert(text)
            self.context.audio.play("sfx/ui_type", 0.6)

    def _shoot(self) -> None:
        if self.line.text:
            self.view.controls.typed_words.append(self.line.text)
        self.line.replace("")


def _scripts_of(text: str) -> set[str]:
    """A letter's name begins with its script, such as LATIN or CYRILLIC."""
    letters = set(unicodedata.normalize("NFKC", text))
    return {unicodedata.name(each, "").partition(" ")[0] for each in letters if each.isalpha()}
