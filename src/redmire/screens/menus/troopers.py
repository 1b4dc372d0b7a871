"""One player picks a trooper."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from redmire.content.choices import Trooper
from redmire.game.run.loadout import Loadout
from redmire.languages.formats import numeral
from redmire.render.canvas import WHITE, Canvas, Rect
from redmire.render.text_fit import SMALLEST_TEXT
from redmire.screens.base import Callback
from redmire.screens.collection import LOCK_HEIGHT, CollectionScreen
from redmire.states.ids import State
from redmire.translation import _
from redmire.ui.layout import REST, centred, columns, rows, spread
from redmire.ui.theme import BLUE, DIM, PLAYER_COLOURS, TEXT, draw_label
from redmire.ui.widgets.panel_art import (
    IN_SHADOW,
    UNEARNED,
    WIDE,
    aspect_of,
    draw_entry,
    draw_fitted_image,
    draw_spotlight,
)
from redmire.ui.wording.progress import danger_blurb

_MOST_ACROSS, _ENTRY_HEIGHT = 12, 68


@dataclass(eq=False)
class Troopers(CollectionScreen[Trooper]):
    loadout: Loadout

    emblem, title_colour = "icons/achievement/trooper", BLUE
    _player = 0

    def title(self) -> str:
        return _("Troopers")

    def open(self, player: int) -> None:
        self._player = player
        self.machine.request(State.TROOPERS)

    def items(self) -> Sequence[Trooper]:
        return self.loadout.listed_troopers()

    def first_shown(self) -> Trooper | None:
        self._chosen = self.loadout.trooper(self._player)
        return self._chosen

    def areas(self) -> tuple[Rect, Rect]:
        details, grid = rows(self.body, REST, 100, gap=8)
        return grid, details

    def enter(self) -> None:
        self.across = min(max(len(self.loadout.listed_troopers()), 8), _MOST_ACROSS)
        super().enter()

    def caption(self) -> str:
        return _("Player {number} chooses").format(number=self._player + 1)

    def chooser(self, item: Trooper) -> Callback | None:
        return partial(self._choose, item) if self.is_open(item.unlocked_by) else None

    def draw_item(self, item: Trooper, canvas: Canvas, cell: Rect) -> None:
        is_open, (picture, name) = self.is_open(item.unlocked_by), rows(cell.inset(3, 6), REST, 20, gap=2)
        colour = PLAYER_COLOURS[self._player] if item is self._chosen else TEXT if is_open else DIM
        draw_spotlight(canvas, picture, colour)
        draw_fitted_image(canvas, item.icon, picture, WHITE if is_open else IN_SHADOW, 1)
        is_long = canvas.measure(item.shown_name, SMALLEST_TEXT, "bold") > name.width
        draw_label(canvas, item.shown_name, name.inset(-3 * is_long, 0), 14, colour, "bold")
        if item is self._chosen or not is_open:
            draw_fitted_image(canvas, "ui/check" if is_open else "ui/lock", rows(columns(picture, REST, 24)[1], 24)[0])

    def draw_details(self, item: Trooper, canvas: Canvas, area: Rect) -> None:
        side, words = columns(area.inset(20, 14), 290, REST, gap=24)
        is_open, (portrait, foot) = self.is_open(item.unlocked_by), rows(side, REST, LOCK_HEIGHT + 4)
        name, about, rest = rows(words, 46, 48, REST, gap=4)
        draw_spotlight(canvas, portrait.inset(-20, -10), PLAYER_COLOURS[self._player])
        draw_fitted_image(canvas, item.icon, portrait, WHITE if is_open else UNEARNED, 1)
        draw_label(canvas, item.shown_name.upper(), name, 38, TEXT, "display", "left")
        canvas.paragraph(item.shown_description, about, 18, BLUE)
        entries = self._entries(item)
        height = min(_ENTRY_HEIGHT, rest.height / max(len(entries), 1))
        for (icon, heading, text), line in zip(entries, rows(rest, *[height] * len(entries), gap=0), strict=True):
            indent = 0 if aspect_of(icon) == WIDE else min(height, 56)
            draw_entry(canvas, columns(line, indent, REST, gap=0)[1], icon, heading, text)
        if item.unlocked_by and not is_open:
            self.draw_lock(canvas, foot, item.unlocked_by)
        else:
            self._draw_wins(item, canvas, foot)

    def _entries(self, trooper: Trooper) -> list[tuple[str, str, str]]:
        """Return the icon, heading and text of its weapon, its ability and each of its traits."""
        entries = []
        if weapon := self.content.weapons.get(trooper.weapon or ""):
            entries.append(
                (weapon.icon, _("Starts with: {weapon}").format(weapon=weapon.shown_name), weapon.shown_description)
            )
        if power := trooper.ability:
            heading = _("{ability}, every {seconds} s").format(
                ability=trooper.shown(power.name), seconds=numeral(power.cooldown, "g")
            )
            entries.append((power.icon, heading, trooper.shown(power.description)))
        for trait in map(self.content.traits.__getitem__, trooper.traits):
            entries.append((trait.icon, _("Trait: {trait}").format(trait=trait.shown_name), trait.shown_description))
        for trait in map(self.content.traits.__getitem__, trooper.expedition_traits):
            entries.append(
                (trait.icon, _("In Expedition: {trait}").format(trait=trait.shown_name), trait.shown_description)
            )
        return entries

    def _draw_wins(self, trooper: Trooper, canvas: Canvas, area: Rect) -> None:
        heading, badges = rows(centred(area.width - 30, 70, area), 20, REST, gap=4)
        draw_label(canvas, _("DANGER LEVELS WON"), heading, 13, DIM, "display")
        for level, cell in enumerate(spread(badges, len(self.content.dangers) + 1)):
            colour = WHITE if self.progress.has_won(trooper.id, level) else UNEARNED
            draw_fitted_image(canvas, danger_blurb(self.content, level).icon, cell, colour)

    def _choose(self, trooper: Trooper) -> None:
        self.loadout.choose_trooper(self._player, trooper)
        self.back()
