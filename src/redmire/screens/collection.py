"""A collection shows pages of pictures in a grid, and the details of the one in focus."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from redmire.content.entry import Entry
from redmire.content.schema import Content
from redmire.game.library import Library
from redmire.game.progress.archive import Archive
from redmire.render.canvas import Canvas, Rect
from redmire.screens.base import FULL_PANEL, Callback, MenuScreen
from redmire.translation import _
from redmire.ui.layout import REST, columns, rows, spread, stack
from redmire.ui.theme import AMBER, DIM, draw_bar, draw_label, draw_slot
from redmire.ui.widgets.basic import Widget
from redmire.ui.widgets.cards import Framed
from redmire.ui.widgets.panel_art import draw_entry
from redmire.ui.wording.names import progress_text
from redmire.ui.wording.progress import SECRET_ICON

ItemT = TypeVar("ItemT", bound=Entry | None)

LOCK_HEIGHT = 92


@dataclass(eq=False)
class CollectionScreen(MenuScreen, Generic[ItemT]):
    library: Library
    archive: Archive

    panel = FULL_PANEL
    across, down, gap = 1, 1, 4

    @property
    def content(self) -> Content:
        """The content is kept from entering, since a mod may come or go under the screen."""
        return self._content

    def items(self) -> Sequence[ItemT]:
        raise NotImplementedError

    def draw_item(self, item: ItemT, canvas: Canvas, cell: Rect) -> None:
        raise NotImplementedError

    def draw_details(self, item: ItemT, canvas: Canvas, area: Rect) -> None:
        raise NotImplementedError

    def areas(self) -> tuple[Rect, Rect | None]:
        """Return the places of the grid and of the details."""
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
        self._items, first = self.items(), self.first_shown()
        place = self._items.index(first) if first is not None and first in self._items else 0
        super().enter()
        page, self._shown = divmod(place, self.across * self.down)
        self.show_page(page, self._shown)

    def widgets(self) -> list[Widget]:
        lines = stack(self.areas()[0], self.down, self.gap)
        cells = [cell for line in lines for cell in spread(line, self.across, self.gap)]
        self._on_page = self.paged(self._items, len(cells))
        tiles: list[Widget] = [
            Framed(
                cell,
                partial(self.draw_item, item),
                item.shown_name if isinstance(item, Entry) else "",
                action=self.chooser(item),
            )
            for cell, item in zip(cells, self._on_page, strict=False)
        ]
        return [*tiles, *self.buttons(*self.further_buttons(), (_("Back"), self.back))]

    def turn_page(self, direction: int) -> None:
        super().turn_page(direction)
        self._shown = self.menu.index if isinstance(self.menu.focus, Framed) else 0

    def update(self) -> None:
        super().update()
        if isinstance(self.menu.focus, Framed):
            self._shown = self.menu.index

    def draw_body(self, canvas: Canvas) -> None:
        if (area := self.areas()[1]) and self._on_page:
            draw_slot(canvas, area)
            self.draw_details(self._on_page[self._shown], canvas, area)

    def is_open(self, lock: str | None) -> bool:
        return lock is None or lock in self.achieved

    def draw_lock(self, canvas: Canvas, area: Rect, lock: str) -> None:
        """Draw the achievement that opens something, and how near the player is to it."""
        achievement, figure = self.content.achievements[lock], self.progress.figure(lock)
        if achievement.hint:
            draw_entry(canvas, area, SECRET_ICON, _("Unlocked by a secret"), achievement.shown(achievement.hint), AMBER)
            return
        entry, foot = rows(area, REST, 22, gap=2)
        heading = _("Unlocked by: {achievement}").format(achievement=achievement.shown_name)
        if canvas.measure(heading, 14, "display") > entry.width - entry.height - 12:
            heading = achievement.shown_name  # It would be cut off otherwise.
        draw_entry(canvas, entry, achievement.icon, heading, achievement.shown_description, AMBER)
        text = progress_text(achievement, figure)
        bar, words = columns(foot, REST, canvas.measure(text, 14, "bold") + 2, gap=10)
        draw_bar(canvas, bar.inset(0, 7), figure / achievement.goal, AMBER)
        draw_label(canvas, text, words, 14, DIM, "bold", "right")
