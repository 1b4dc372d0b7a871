"""A list of any length is shown a page at a time. `MenuScreen.paged` is the way to use this."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from redmire.render.canvas import WHITE, Canvas
from redmire.translation import _
from redmire.ui.theme import AMBER, draw_label, with_alpha
from redmire.ui.widgets.basic import Widget

ItemT = TypeVar("ItemT")

PAGE_KEYS = {"mwheelup": -1, "pageup": -1, "pad_lt": -1, "mwheeldown": 1, "pagedown": 1, "pad_rt": 1}
_ARROW_WIDTH = 30


@dataclass
class Pager:
    page: int = 0
    pages: int = 1

    def cut(self, items: Sequence[ItemT], per_page: int) -> Sequence[ItemT]:
        """Return the current page's items. If the list has become too short for that page, its last is shown."""
        self.pages = max(1, math.ceil(len(items) / per_page))
        self.page = min(self.page, self.pages - 1)
        return items[self.page * per_page : (self.page + 1) * per_page]

    def turn(self, direction: int) -> None:
        self.page = (self.page + direction) % self.pages


@dataclass(eq=False)
class PageButton(Widget):
    """It turns forwards, unless its left arrow is clicked. Left and Right still lead to the buttons beside it."""

    pager: Pager
    turn: Callable[[int], None]

    @property
    def label(self) -> str:
        return _("Page {number} of {count}").format(number=self.pager.page + 1, count=self.pager.pages)

    def activate(self) -> bool:
        self.turn(1)
        return True

    def click(self, x: float) -> bool:
        self.turn(-1 if x < self.rect.x + self.rect.width / 3 else 1)
        return True

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        words, arrows = self.rect.inset(_ARROW_WIDTH, 0), with_alpha(WHITE, 0.55 + 0.45 * self.glow)
        canvas.icon("ui/arrow", words.x - 12, words.center_y, 20, arrows, angle=math.pi)
        canvas.icon("ui/arrow", words.right + 12, words.center_y, 20, arrows)
        draw_label(canvas, self.label, words, 18, AMBER, "bold")
