"""The player picks the arena for the next runs of the modes that have a choice."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from redmire.content.schema import BASE_MODE, Arena
from redmire.game.run.loadout import Loadout
from redmire.languages.formats import list_text
from redmire.render.canvas import Canvas, Rect
from redmire.screens.base import Callback
from redmire.screens.collection import CollectionScreen
from redmire.sim.landscape import lay_out
from redmire.sim.tiles import Tile
from redmire.translation import N_, _
from redmire.ui.hud.minimap import tile_picture
from redmire.ui.layout import REST, rows
from redmire.ui.theme import AMBER, GREEN, TEXT, draw_label

OPEN_FIELD = N_("Open field")


@dataclass(eq=False)
class Arenas(CollectionScreen[Arena | None]):
    loadout: Loadout

    emblem, title_colour = "icons/achievement/siege", GREEN
    across, down = 5, 3

    def title(self) -> str:
        return _("Arena")

    def items(self) -> Sequence[Arena | None]:
        offered = [arena for arena in self.content.arenas.values() if arena.offered]
        self._plans: dict[str, NDArray[np.uint8]] = {}
        return [None, *offered]

    def first_shown(self) -> Arena | None:
        return self.loadout.arena

    def areas(self) -> tuple[Rect, Rect]:
        grid, details = rows(self.body, REST, 42)
        return grid, details

    def caption(self) -> str:
        return _("For {modes}").format(
            modes=list_text([mode.shown_name for mode in self.content.modes.values() if mode.any_arena])
        )

    def chooser(self, item: Arena | None) -> Callback:
        return partial(self._choose, item)

    def draw_item(self, item: Arena | None, canvas: Canvas, cell: Rect) -> None:
        view, name = rows(cell.inset(7, 6), REST, 22, gap=2)
        canvas.image(f"ground/{(item or self.content.modes[BASE_MODE]).ground}_base", view, (0.62, 0.62, 0.62, 1))
        if item:
            canvas.picture(f"arena {item.id}", self._plan(item), view)
        colour = AMBER if item is self.loadout.arena else TEXT
        draw_label(canvas, item.shown_name if item else _(OPEN_FIELD), name, 15, colour, "bold")

    def draw_details(self, item: Arena | None, canvas: Canvas, area: Rect) -> None:
        text = item.shown_description if item else _("Nothing between you and them.")
        if item and item.features and item.seed is None:
            text = _("{description} New with every run.").format(description=text)
        draw_label(canvas, text, area.inset(12, 0), 18, TEXT)

    def _plan(self, arena: Arena) -> NDArray[np.uint8]:
        if arena.id not in self._plans:
            kinds = lay_out(arena, self.content.modes[BASE_MODE].arena, seed=0).kinds[1:-1, 1:-1]
            picture = tile_picture(kinds)
            picture[kinds == Tile.FLOOR] = 0
            self._plans[arena.id] = picture.repeat(3, axis=0).repeat(3, axis=1)
        return self._plans[arena.id]

    def _choose(self, arena: Arena | None) -> None:
        self.loadout.choose_arena(arena)
        self.back()
