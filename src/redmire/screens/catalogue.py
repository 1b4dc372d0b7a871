"""What the weapon and perk lists share: a grid of pictures, and the details of the one in focus."""

from collections.abc import Collection, Sequence
from typing import Generic, TypeVar

from redmire.content.schema import Perk, Quest, Weapon
from redmire.render.canvas import Canvas, Rect
from redmire.screens.base import Action, MenuScreen, centred, spread, stack
from redmire.ui.theme import AMBER, DIM, TEXT, draw_figures, draw_slot
from redmire.ui.widgets import Tile, Widget

ItemT = TypeVar("ItemT", Weapon, Perk)

_GRID_SHARE = 0.61


class Catalogue(MenuScreen, Generic[ItemT]):
    panel = centred(900, 640)
    columns, rows, icon_aspect = 1, 1, 1.0

    def items(self) -> Sequence[ItemT]:
        raise NotImplementedError

    def unlocked(self) -> Collection[str]:
        raise NotImplementedError

    def unlocked_by(self, quest: Quest) -> str | None:
        raise NotImplementedError

    def figures(self, item: ItemT) -> list[tuple[str, str]]:
        raise NotImplementedError

    def enter(self) -> None:
        items, size = self.items(), self.columns * self.rows
        self._pages: list[Sequence[ItemT]] = [items[first : first + size] for first in range(0, len(items), size)]
        self._unlocked = self.unlocked()
        self._page = self._shown = 0
        super().enter()

    def widgets(self) -> list[Widget]:
        grid = self.body._replace(width=self.body.width * _GRID_SHARE)
        cells = [cell for row in stack(grid, self.rows) for cell in spread(row, self.columns)]
        tiles: list[Widget] = [
            Tile(cell, item.icon, item.id not in self._unlocked, self.icon_aspect)
            for cell, item in zip(cells, self._pages[self._page], strict=False)
        ]
        more: list[tuple[str, Action]] = [("More", self._turn_page)] if len(self._pages) > 1 else []
        return [*tiles, *self.buttons(*more, ("Back", self.back))]

    def update(self, frozen: bool) -> None:
        super().update(frozen)
        if isinstance(self.menu.focus, Tile):
            self._shown = self.menu.index

    def draw_body(self, canvas: Canvas) -> None:
        item, left = self._pages[self._page][self._shown], self.body.x + self.body.width * _GRID_SHARE + 12
        area = Rect(left, self.body.y, self.body.right - left, self.body.height)
        x, inner = area.center_x, area.inset(14, 14)
        draw_slot(canvas, area)
        canvas.text(item.name, x, area.y + 146, 24, AMBER, "display", "center", fit=inner.width)
        about = Rect(inner.x, area.y + 168, inner.width, 92)
        if item.id not in self._unlocked:
            canvas.icon("ui/lock", x, area.y + 70, 72)
            quests = [
                quest for quest in self.game.library.content.quests.values() if self.unlocked_by(quest) == item.id
            ]
            canvas.paragraph(f"Win quest {quests[0].id} to unlock it." if quests else "", about, 17, DIM, "center")
            return
        width = 104 * self.icon_aspect
        canvas.image(item.icon, Rect(x - width / 2, area.y + 18, width, 104))
        canvas.paragraph(item.description, about, 17, TEXT, "center")
        figures = self.figures(item)
        draw_figures(canvas, Rect(inner.x, area.y + 264, inner.width, 30 * len(figures)), figures, 16)

    def _turn_page(self) -> None:
        self._page, self._shown = (self._page + 1) % len(self._pages), 0
        self.menu.show(self.widgets())
