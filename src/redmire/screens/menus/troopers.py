"""One player picks a trooper."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from redmire.content.choices import Trooper
from redmire.game.run.loadout import Loadout
from redmire.render.canvas import WHITE, Canvas, Rect
from redmire.screens.base import Callback
from redmire.screens.collection import LOCK_HEIGHT, CollectionScreen
from redmire.states.ids import State
from redmire.translation import _
from redmire.ui.layout import REST, centred, columns, rows
from redmire.ui.theme import BLUE, DIM, PLAYER_COLOURS, TEXT, draw_label
from redmire.ui.widgets.panel_art import (
    SILHOUETTE,
    UNEARNED,
    WIDE,
    draw_entry,
    draw_fitted_image,
    draw_fitted_text,
    draw_spotlight,
)


@dataclass(eq=False)
class Troopers(CollectionScreen[Trooper]):
    loadout: Loadout

    emblem, title_colour = "icons/achievement/trooper", BLUE
    across, down = 8, 1
    _player = 0

    def title(self) -> str:
        return _("Troopers")

    def open(self, player: int) -> None:
        self._player = player
        self.machine.request(State.TROOPERS)

    def items(self) -> Sequence[Trooper]:
        return list(self.content.troopers.values())

    def first_shown(self) -> Trooper | None:
        self._chosen = self.loadout.trooper(self._player)
        return self._chosen

    def areas(self) -> tuple[Rect, Rect]:
        details, grid = rows(self.body, REST, 132, gap=8)
        return grid, details

    def caption(self) -> str:
        return _("Player {number} chooses").format(number=self._player + 1)

    def chooser(self, item: Trooper) -> Callback | None:
        return partial(self._choose, item) if self.is_open(item.unlocked_by) else None

    def draw_item(self, item: Trooper, canvas: Canvas, cell: Rect) -> None:
        is_open, (picture, name) = self.is_open(item.unlocked_by), rows(cell.inset(5, 6), REST, 22, gap=2)
        colour = PLAYER_COLOURS[self._player] if item is self._chosen else TEXT if is_open else DIM
        draw_spotlight(canvas, picture, colour)
        draw_fitted_image(canvas, item.icon, picture, WHITE if is_open else SILHOUETTE, 1)
        draw_fitted_text(canvas, item.name, name, 15, colour)
        if item is self._chosen or not is_open:
            draw_fitted_image(canvas, "ui/check" if is_open else "ui/lock", rows(columns(picture, REST, 24)[1], 24)[0])

    def draw_details(self, item: Trooper, canvas: Canvas, area: Rect) -> None:
        portrait, words = columns(area.inset(20, 14), 320, REST, gap=28)
        name, trait, gun, ability, lock = rows(words, 50, 36, REST, REST, LOCK_HEIGHT - 14, gap=4)
        is_open = self.is_open(item.unlocked_by)
        draw_spotlight(canvas, portrait.inset(-20, -10), PLAYER_COLOURS[self._player])
        draw_fitted_image(canvas, item.icon, centred(270, 270, portrait), WHITE if is_open else UNEARNED, 1)
        draw_label(canvas, item.name.upper(), name, 40, TEXT, "display", "left")
        draw_label(canvas, item.description, trait, 19, BLUE, "bold", "left")
        if weapon := self.content.weapons.get(item.weapon or ""):
            draw_entry(
                canvas, gun, weapon.icon, _("Starts with: {weapon}").format(weapon=weapon.name), weapon.description
            )
        if power := item.ability:
            heading = _("{ability}, every {seconds} s").format(ability=power.name, seconds=f"{power.cooldown:g}")
            draw_entry(canvas, columns(ability, 28 * WIDE, REST, gap=0)[1], power.icon, heading, power.description)
        if item.unlocked_by and not is_open:
            self.draw_lock(canvas, lock, item.unlocked_by)

    def _choose(self, trooper: Trooper) -> None:
        self.loadout.choose_trooper(self._player, trooper)
        self.back()
