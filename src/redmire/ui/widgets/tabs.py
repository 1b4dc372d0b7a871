"""A row of tabs, as one widget."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from redmire.render.canvas import WHITE, Canvas, Colour, Rect
from redmire.render.text_fit import width_of
from redmire.ui.layout import REST, rows, spread_for
from redmire.ui.theme import AMBER, DIM, TEXT, draw_label, draw_slot, with_alpha
from redmire.ui.widgets.basic import Widget
from redmire.ui.widgets.panel_art import draw_fitted_image, draw_fitted_text, draw_frame

TAB_KEYS = {"pageup": -1, "pad_lb": -1, "q": -1, "pagedown": 1, "pad_rb": 1, "e": 1}


class Tab(NamedTuple):
    name: str
    note: str = ""  # under the name
    icon: str = ""  # above it


@dataclass(eq=False)
class Tabs(Widget):
    """If there are more tabs than `most`, those around the current one are shown."""

    tabs: Sequence[Tab]
    current: int
    choose: Callable[[int], object]
    accent: Colour = AMBER
    most: int = 7

    def step(self, direction: int) -> None:
        self.choose((self.current + direction) % len(self.tabs))

    def adjust(self, direction: int) -> bool:
        self.step(direction)
        return True

    def activate(self) -> bool:
        return self.adjust(1)

    def click(self, x: float) -> bool:
        cells = self.cells()
        self.choose(min(cells, key=lambda index: max(cells[index].x - x, x - cells[index].right)))
        return True

    def cells(self) -> dict[int, Rect]:
        count = min(len(self.tabs), self.most)
        first = min(max(self.current - count // 2, 0), len(self.tabs) - count)
        needs = [width_of(tab.name, 12, "display") + 12 for tab in self.tabs[first : first + count]]
        return dict(enumerate(spread_for(self.rect, needs, gap=4), first))

    def draw(self, canvas: Canvas) -> None:
        for index, cell in self.cells().items():
            tab, is_current, inner = self.tabs[index], index == self.current, cell.inset(6, 5)
            draw_slot(canvas, cell)
            if is_current:
                canvas.fill(cell.inset(2, 2), with_alpha(self.accent, 0.2))
                canvas.fill(rows(cell.inset(2, 1), REST, 3)[1], self.accent)
                draw_frame(canvas, cell, with_alpha(AMBER, self.glow))
            if tab.icon:
                picture, inner = rows(inner, REST, 18, gap=0)
                draw_fitted_image(canvas, tab.icon, picture, with_alpha(WHITE, 1 if is_current else 0.5))
            if tab.note:
                inner, note = rows(inner, REST, 16, gap=0)
                draw_label(canvas, tab.note, note, 13, self.accent if is_current else DIM, "bold")
            draw_fitted_text(canvas, tab.name, inner, 15, TEXT if is_current else DIM)
        shown, y = self.cells(), self.rect.center_y
        for x, beyond, angle in (
            (self.rect.x - 12, min(shown) - 1, math.pi),
            (self.rect.right + 12, max(shown) + 1, 0),
        ):
            if 0 <= beyond < len(self.tabs):
                canvas.icon("ui/arrow", x, y, 22, self.accent, angle=angle)
