"""State 0x12: Typ-o-Shooter. Typing goes to the word, so letter binds are off."""

from __future__ import annotations

from typing import TYPE_CHECKING

from redmire.console.line_editor import LineEditor
from redmire.platform.events import Event, KeyDown, Text
from redmire.platform.keys import character_of
from redmire.render.canvas import Canvas, Rect
from redmire.screens.base import Context
from redmire.screens.gameplay import Gameplay
from redmire.sim.records import MAX_WORD_LENGTH, TypeWord, word_key
from redmire.ui.theme import ALARM, AMBER, DIM, TEXT, draw_plate

if TYPE_CHECKING:
    from redmire.sim.run import Run

_WORD_SIZE, _TAG_HEIGHT = 19, 25


class Typo(Gameplay):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.line = LineEditor(limit=MAX_WORD_LENGTH)
        self.game.session.on_start.append(lambda _: self.line.replace(""))

    def handle(self, event: Event) -> bool:
        if self.game.session.played and not self.machine.paused:
            match event:
                case Text(text):
                    self.line.insert(text.strip())
                    self.game.audio.play("sfx/ui_type", 0.6)
                case KeyDown("enter" | "kp_enter"):
                    self._shoot()
                    return True
                case KeyDown(key) if self.line.key(key, event.ctrl) or character_of(key):
                    return True
        return super().handle(event)

    def keys(self) -> list[tuple[str, str]]:
        return [("Aim", "Type a word"), ("Fire", "Enter"), ("Correct", "Backspace")]

    def draw_on_field(self, canvas: Canvas, run: Run) -> None:
        typed, words = self.line.text, run.words
        tags: list[Rect] = []
        for creature in run.world.creatures:
            if word := words.get(int(creature["uid"])):
                x, y = self.game.on_screen(creature["x"], creature["y"] - creature["radius"])
                tags.append(_free_place(canvas, word, x, y - 18, tags))
                _draw_word(canvas, tags[-1], word, len(typed) if _starts_with(word, typed) else 0)
        if self.game.session.played:
            self._draw_entry(canvas, matching=any(_starts_with(word, typed) for word in words.values()))

    def _shoot(self) -> None:
        word = self.line.text
        self.line.replace("")
        if word:
            self.game.session.apply(TypeWord(word))

    def _draw_entry(self, canvas: Canvas, *, matching: bool) -> None:
        plate, text = Rect(canvas.bounds.center_x - 230, canvas.bounds.bottom - 76, 460, 56), self.line.text
        x, y = plate.center_x, plate.center_y
        draw_plate(canvas, plate)
        if text:
            canvas.text(text, x, y, 30, AMBER if matching else ALARM, "bold", "center", fit=plate.width - 24)
        else:
            canvas.text("Type a creature's word, then Enter", x, y, 19, DIM, align="center")


def _starts_with(word: str, typed: str) -> bool:
    return word_key(word).startswith(word_key(typed))


def _free_place(canvas: Canvas, word: str, x: float, y: float, taken: list[Rect]) -> Rect:
    """A tag near the point that is on screen and covers no earlier one."""
    width = canvas.measure(word, _WORD_SIZE, "bold") + 14
    tag = Rect(min(max(4, x - width / 2), canvas.bounds.right - width - 4), y - _TAG_HEIGHT / 2, width, _TAG_HEIGHT)
    for other in sorted(taken, key=lambda other: -other.y):
        if tag.x < other.right and other.x < tag.right and abs(tag.y - other.y) < _TAG_HEIGHT:
            tag = tag._replace(y=other.y - _TAG_HEIGHT - 1)
    return tag


def _draw_word(canvas: Canvas, tag: Rect, word: str, lit: int) -> None:
    canvas.fill(tag, (0.25, 0.03, 0.02, 0.9) if lit else (0, 0, 0, 0.68))
    left = tag.x + 7 + canvas.text(word[:lit], tag.x + 7, tag.center_y, _WORD_SIZE, AMBER, "bold")
    canvas.text(word[lit:], left, tag.center_y, _WORD_SIZE, TEXT, "bold")
