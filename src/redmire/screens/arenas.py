"""State 0x21: the arena for the next runs of the modes that have a choice."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from redmire.content.schema import BASE_MODE, Arena
from redmire.game.library import Library
from redmire.render.canvas import Canvas, Rect
from redmire.screens.base import Action, MenuScreen
from redmire.sim.landscape import lay_out
from redmire.sim.tiles import Tile
from redmire.ui.layout import REST, centred, rows, spread, stack
from redmire.ui.minimap import tile_picture
from redmire.ui.theme import AMBER, TEXT, draw_label
from redmire.ui.widgets import Row, Widget

OPEN_FIELD = "Open field"
_ACROSS, _DOWN = 5, 3


@dataclass(eq=False)
class Arenas(MenuScreen):
    library: Library

    title = "Arena"
    panel = centred(920, 680)

    def __post_init__(self) -> None:
        super().__post_init__()
        self._chosen = ""

    @property
    def chosen(self) -> Arena | None:
        return self.library.content.arenas.get(self._chosen)

    def enter(self) -> None:
        self._all: list[Arena | None] = [
            None,
            *(arena for arena in self.library.content.arenas.values() if arena.offered),
        ]
        page, place = divmod(self._all.index(self.chosen) if self.chosen in self._all else 0, _ACROSS * _DOWN)
        self._first = page * _ACROSS * _DOWN
        super().enter()
        self.menu.show(self.menu.widgets, place)

    def widgets(self) -> list[Widget]:
        cells = [cell for row in stack(self._areas()[0], _DOWN) for cell in spread(row, _ACROSS)]
        self._shown = self._all[self._first :][: len(cells)]
        tiles: list[Widget] = [
            Row(cell, partial(self._draw_arena, place, arena, self._plan(arena)), action=partial(self._choose, arena))
            for place, (cell, arena) in enumerate(zip(cells, self._shown, strict=False))
        ]
        more: list[tuple[str, Action]] = [("More", self._turn_page)] if len(self._all) > len(cells) else []
        return [*tiles, *self.buttons(*more, ("Back", self.back))]

    def draw_body(self, canvas: Canvas) -> None:
        if self.menu.index < len(self._shown):
            arena = self._shown[self.menu.index]
            text = arena.description if arena else "Nothing between you and them."
            text += " New with every run." if arena and arena.features and arena.seed is None else ""
            draw_label(canvas, text, self._areas()[1], 18, TEXT)

    def _areas(self) -> list[Rect]:
        return rows(self.body, REST, 34)

    def _plan(self, arena: Arena | None) -> NDArray[np.uint8]:
        size = self.library.content.modes[BASE_MODE].arena
        kinds = lay_out(arena, size, seed=0).kinds[1:-1, 1:-1] if arena else np.zeros((1, 1), np.uint8)
        picture = tile_picture(kinds)
        picture[kinds == Tile.FLOOR] = 0
        return picture.repeat(3, axis=0).repeat(3, axis=1)

    def _choose(self, arena: Arena | None) -> None:
        self._chosen = arena.id if arena else ""
        self.back()

    def _turn_page(self) -> None:
        self._first += _ACROSS * _DOWN if self._first + _ACROSS * _DOWN < len(self._all) else -self._first
        self.menu.show(self.widgets())

    def _draw_arena(self, place: int, arena: Arena | None, plan: NDArray[np.uint8], canvas: Canvas, rect: Rect) -> None:
        view, name = rows(rect.inset(7, 6), REST, 22, gap=2)
        ground = arena.ground if arena else self.library.content.modes[BASE_MODE].ground
        canvas.image(f"ground/{ground}_base", view, (0.62, 0.62, 0.62, 1))
        canvas.picture(f"arena {place}", plan, view)
        draw_label(
            canvas, arena.name if arena else OPEN_FIELD, name, 15, AMBER if arena is self.chosen else TEXT, "bold"
        )
