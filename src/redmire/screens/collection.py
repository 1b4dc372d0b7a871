"""What the collections share: pages of pictures in a grid, and the details of the one in focus."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from redmire.content.entry import Entry
from redmire.content.schema import Content
from redmire.game.library import Library
from redmire.game.progress.archive import Archive
from redmire.platform.events import Event, KeyDown
from redmire.render.canvas import Canvas, Rect
from redmire.screens.base import PAGE, Callback, MenuScreen
from redmire.ui.layout import REST, columns, rows, spread, stack
from redmire.ui.theme import AMBER, DIM, draw_bar, draw_label, draw_slot
from redmire.ui.widgets.basic import Widget
from redmire.ui.widgets.cards import Framed
from redmire.ui.widgets.page import draw_entry
from redmire.ui.widgets.tabs import TURN_KEYS
from redmire.ui.wording.names import progress_text

ItemT = TypeVar("ItemT", bound=Entry | None)

LOCK_HEIGHT = 92
_TURN_KEYS = TURN_KEYS | {"mwheelup": -1, "mwheeldown": 1}


@dataclass(eq=False)
class CollectionScreen(MenuScreen, Generic[ItemT]):
    library: Library
    archive: Archive

    panel = PAGE
    across, down, gap = 1, 1, 4

    @property
    def content(self) -> Content:
        """As it was on entering, since a mod may come or go under the screen."""
        return self._content

    def items(self) -> Sequence[ItemT]:
        raise NotImplementedError

    def draw_item(self, item: ItemT, canvas: Canvas, cell: Rect) -> None:
        raise NotImplementedError

    def draw_details(self, item: ItemT, canvas: Canvas, area: Rect) -> None:
        raise NotImplementedError

    def areas(self) -> tuple[Rect, Rect | None]:
        """For the grid and for the details."""
        grid, details = columns(self.body, REST, 310, gap=10)
        return grid, details

    def chooser(self, item: ItemT) -> Callback | None:
        return None

    def first_shown(self) -> ItemT | None:
        return None

    def further_buttons(self) -> list[tuple[str, Callback | None]]:
        return []

    def enter(self) -> None:
        self._content = self.library.content
        self.progress, self.achieved = self.archive.progress(self.content), self.archive.achieved(self.content)
        items, size, first = self.items(), self.across * self.down, self.first_shown()
        self._pages = [items[start : start + size] for start in range(0, max(1, len(items)), size)]
        self._page, self._shown = divmod(items.index(first) if first is not None and first in items else 0, size)
        super().enter()
        self.menu.show(self.widgets(), self._shown)

    def widgets(self) -> list[Widget]:
        lines = stack(self.areas()[0], self.down, self.gap)
        cells = [cell for line in lines for cell in spread(line, self.across, self.gap)]
        tiles: list[Widget] = [
            Framed(
                cell,
                partial(self.draw_item, item),
                item.name if isinstance(item, Entry) else "",
                action=self.chooser(item),
            )
            for cell, item in zip(cells, self._pages[self._page], strict=False)
        ]
        more = [(f"More  {self._page + 1}/{len(self._pages)}", partial(self._turn_page, 1))] * (len(self._pages) > 1)
        return [*tiles, *self.buttons(*more, *self.further_buttons(), ("Back", self.back))]

    def handle(self, event: Event) -> bool:
        if isinstance(event, KeyDown) and event.key in _TURN_KEYS and not self.machine.is_leaving:
            self._turn_page(_TURN_KEYS[event.key])
            return True
        return super().handle(event)

    def update(self) -> None:
        super().update()
        if isinstance(self.menu.focus, Framed):
            self._shown = self.menu.index

    def draw_body(self, canvas: Canvas) -> None:
        if (area := self.areas()[1]) and (items := self._pages[self._page]):
            draw_slot(canvas, area)
            self.draw_details(items[self._shown], canvas, area)

    def is_open(self, lock: str | None) -> bool:
        return lock is None or lock in self.achieved

    def draw_lock(self, canvas: Canvas, area: Rect, lock: str) -> None:
        """The achievement that opens something, and how near the player is to it."""
        achievement, figure = self.content.achievements[lock], self.progress.figure(lock)
        entry, foot = rows(area, REST, 22, gap=2)
        draw_entry(canvas, entry, achievement.icon, f"Unlocked by: {achievement.name}", achievement.description, AMBER)
        text = progress_text(achievement, figure)
        bar, words = columns(foot, REST, canvas.measure(text, 14, "bold") + 2, gap=10)
        draw_bar(canvas, bar.inset(0, 7), figure / achievement.goal, AMBER)
        draw_label(canvas, text, words, 14, DIM, "bold", "right")

    def _turn_page(self, direction: int) -> None:
        if len(self._pages) > 1:
            from_end = len(self.menu.widgets) - self.menu.index
            on_a_button = not isinstance(self.menu.focus, Framed)
            self._page, self._shown = (self._page + direction) % len(self._pages), 0
            widgets = self.widgets()
            self.menu.show(widgets, len(widgets) - from_end if on_a_button else 0)
