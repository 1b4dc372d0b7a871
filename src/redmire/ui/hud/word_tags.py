"""The words that creatures carry in a typing mode."""

from __future__ import annotations

from typing import TYPE_CHECKING

from redmire.game.viewport import Viewport
from redmire.render.canvas import Canvas, Rect
from redmire.sim.header import word_key
from redmire.ui.space import Space
from redmire.ui.theme import AMBER, TEXT

if TYPE_CHECKING:
    from redmire.sim.run import Run

_WORD_SIZE, _TAG_HEIGHT, _REACH = 19, 25, 300


def draw_word_tags(canvas: Canvas, space: Space, viewport: Viewport, run: Run, typed: str) -> None:
    tags: list[Rect] = []
    for creature in run.world.creatures:
        if word := run.words.get(int(creature["uid"])):
            x, y = viewport.on_screen(creature["x"], creature["y"] - creature["radius"])
            wanted = _free_place(canvas, word, x, y - 18, tags)
            tags.append(space.tag(wanted, _REACH) or wanted)  # A word must show, even where there is no room.
            _draw_word(canvas, tags[-1], word, len(typed) if starts_with(word, typed) else 0)


def starts_with(word: str, typed: str) -> bool:
    return word_key(word).startswith(word_key(typed))


def _free_place(canvas: Canvas, word: str, x: float, y: float, taken: list[Rect]) -> Rect:
    """Return a place near the point that is on screen and covers no earlier tag."""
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
