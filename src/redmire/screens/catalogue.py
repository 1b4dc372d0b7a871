"""What the weapon and perk lists share: a grid of pictures, and the details of the one in focus."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from redmire.content.schema import Perk, Quest, Weapon
from redmire.game.archive import Archive
from redmire.game.library import Library
from redmire.render.canvas import Canvas, Rect
from redmire.screens.base import Action, MenuScreen
from redmire.ui.layout import REST, centred, columns, rows, spread, stack
from redmire.ui.theme import AMBER, DIM, TEXT, draw_figures, draw_label, draw_slot
from redmire.ui.widgets import Tile, Widget

ItemT = TypeVar("ItemT", Weapon, Perk)

_GRID_SHARE = 0.61


@dataclass(eq=False)
class Catalogue(MenuScreen, Generic[ItemT]):
    library: Library
    archive: Archive

    panel = centred(900, 640)
    across, down, icon_aspect = 1, 1, 1.0

    def items(self) -> Sequence[ItemT]:
        raise NotImplementedError

    def unlocked(self) -> Collection[str]:
        raise NotImplementedError

    def unlocked_by(self, quest: Quest) -> str | None:
        raise NotImplementedError

    def figures(self, item: ItemT) -> list[tuple[str, str]]:
        raise NotImplementedError

    def enter(self) -> None:
        items, size = self.items(), self.across * self.down
        self._pages: list[Sequence[ItemT]] = [items[first : first + size] for first in range(0, len(items), size)]
        self._unlocked = self.unlocked()
        self._page = self._shown = 0
        super().enter()

    def widgets(self) -> list[Widget]:
        grid = self._halves()[0]
        cells = [cell for row in stack(grid, self.down) for cell in spread(row, self.across)]
        tiles: list[Widget] = [
            Tile(cell, item.icon, item.id not in self._unlocked, self.icon_aspect)
            for cell, item in zip(cells, self._pages[self._page], strict=False)
        ]
        more: list[tuple[str, Action]] = [("More", self._turn_page)] if len(self._pages) > 1 else []
        return [*tiles, *self.buttons(*more, ("Back", self.back))]

    def update(self) -> None:
        super().update()
        if isinstance(self.menu.focus, Tile):
            self._shown = self.menu.index

    def draw_body(self, canvas: Canvas) -> None:
        item, area = self._pages[self._page][self._shown], self._halves()[1]
        picture, name, about, details = rows(area.inset(14, 18), 104, 36, 92, REST)
        draw_slot(canvas, area)
        draw_label(canvas, item.name, name, 24, AMBER, "display")
        if item.id not in self._unlocked:
            canvas.icon("ui/lock", picture.center_x, picture.center_y, 72)
            quests = [quest for quest in self.library.content.quests.values() if self.unlocked_by(quest) == item.id]
            canvas.paragraph(f"Win quest {quests[0].id} to unlock it." if quests else "", about, 17, DIM, "center")
            return
        canvas.image(item.icon, centred(picture.height * self.icon_aspect, picture.height, picture))
        canvas.paragraph(item.description, about, 17, TEXT, "center")
        figures = self.figures(item)
        draw_figures(canvas, rows(details, 30 * len(figures))[0], figures, 16)

    def _halves(self) -> list[Rect]:
        return columns(self.body, self.body.width * _GRID_SHARE, REST, gap=12)

    def _turn_page(self) -> None:
        self._page, self._shown = (self._page + 1) % len(self._pages), 0
        self.menu.show(self.widgets())
