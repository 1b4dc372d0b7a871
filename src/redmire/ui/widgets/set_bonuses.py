"""What a set's bonuses give, in words and amounts. A bonus is told whole or not at all."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from redmire.content.schema import Content
from redmire.game.presentation.combinations import SetProgress
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.render.line_breaks import broken_lines, single_spaced
from redmire.render.text_fit import SPACING
from redmire.ui.theme import DIM, FAINT, TEXT, draw_label, with_alpha
from redmire.ui.widgets.text_flow import SMALLEST
from redmire.ui.wording.stats import amounts_text

_INDENT = 18


class BonusText(NamedTuple):
    goal: int
    description: str
    amounts: str

    def lines(self, canvas: Canvas, size: float, width: float) -> list[str]:
        text = single_spaced(f"{self.description} {self.amounts}")
        return broken_lines(text, lambda line: canvas.measure(line, size), width)

    def height(self, canvas: Canvas, size: float, width: float) -> float:
        return len(self.lines(canvas, size, width)) * size * SPACING

    def draw(self, canvas: Canvas, area: Rect, size: float, colour: Colour, amounts_colour: Colour) -> float:
        """Return its height. The amounts run on from the description."""
        canvas.paragraph(self.description, area._replace(height=math.inf), size, colour)
        left, y = len(single_spaced(self.description)) + 1, area.y
        for line in self.lines(canvas, size, area.width):
            if amounts := line[left:].rstrip(" "):
                indent = canvas.measure(line[:left], size)
                canvas.text(amounts, area.x + indent, y + size * SPACING / 2, size, amounts_colour)
            left, y = max(left - len(line), 0), y + size * SPACING
        return y - area.y


def bonus_texts(progress: SetProgress, content: Content, damage: float = 1) -> list[BonusText]:
    """`damage` is the holder's stat, which some effects grow with."""
    return [
        BonusText(each.count, each.shown_description, amounts_text(each, content, damage)) for each in progress.bonuses
    ]


def bonuses_height(canvas: Canvas, texts: Sequence[BonusText], size: float, width: float) -> float:
    return sum(text.height(canvas, size, width - _INDENT) for text in texts)


def draw_set_bonuses(
    canvas: Canvas, area: Rect, progress: SetProgress, texts: Sequence[BonusText], size: float
) -> None:
    """The bonuses that hold are lit. Short of room, the one that was just reached or comes next stays longest."""
    kept = sorted(texts, key=lambda text: (text.goal < progress.held, abs(text.goal - progress.held)))
    while len(kept) > 1 and bonuses_height(canvas, kept, SMALLEST, area.width) > area.height:
        kept.pop()
    while size > SMALLEST and bonuses_height(canvas, kept, size, area.width) > area.height:
        size -= 1
    y, colour = area.y, (*progress.tag.colour, 1.0)
    for text in sorted(kept):
        holds, words = progress.held >= text.goal, Rect(area.x + _INDENT, y, area.width - _INDENT, 0)
        draw_label(
            canvas, str(text.goal), Rect(area.x, y, 16, size * SPACING), size, colour if holds else FAINT, "display"
        )
        y += text.draw(canvas, words, size, TEXT if holds else DIM, with_alpha(colour, 1 if holds else 0.8))
