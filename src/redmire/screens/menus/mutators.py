"""The player switches mutators on and off for the next runs."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from redmire.content.choices import Twist
from redmire.game.run.loadout import Loadout
from redmire.render.canvas import WHITE, Canvas, Rect
from redmire.screens.base import Callback
from redmire.screens.collection import CollectionScreen
from redmire.translation import _, ngettext
from redmire.ui.layout import REST, rows, spread
from redmire.ui.theme import DIM, FAINT, TEXT, draw_label, with_alpha
from redmire.ui.widgets.panel_art import TEAL, UNEARNED, draw_entry, draw_fitted_image, draw_fitted_text, draw_spotlight
from redmire.ui.wording.progress import SECRET_ICON, UNKNOWN, Blurb


@dataclass(eq=False)
class Mutators(CollectionScreen[Twist]):
    loadout: Loadout

    emblem, title_colour = "icons/achievement/mutator", TEAL
    across, down, gap = 7, 2, 6

    def title(self) -> str:
        return _("Mutators")

    def items(self) -> Sequence[Twist]:
        return list(self.content.mutators.values())

    def areas(self) -> tuple[Rect, Rect]:
        grid, details = rows(self.body, REST, 112, gap=8)
        return grid, details

    def update(self) -> None:
        super().update()
        self._chosen = {mutator.id for mutator in self.loadout.mutators}

    def enter(self) -> None:
        super().enter()
        self.update()

    def caption(self) -> str:
        count = len(self._chosen)
        return (
            ngettext("{count} switched on", "{count} switched on", count).format(count=count)
            if count
            else _("None switched on")
        )

    def chooser(self, item: Twist) -> Callback | None:
        return partial(self.loadout.toggle_mutator, item) if self.is_open(item.unlocked_by) else None

    def further_buttons(self) -> list[tuple[str, Callback | None]]:
        return [(_("All off"), self.loadout.clear_mutators)]

    def draw_item(self, item: Twist, canvas: Canvas, cell: Rect) -> None:
        is_open, is_on = self.is_open(item.unlocked_by), item.id in self._chosen
        picture, name, state = rows(cell.inset(8, 16), REST, 28, 24, gap=6)
        blurb = self._blurb(item)
        if is_on:
            canvas.fill(cell.inset(2, 2), with_alpha(TEAL, 0.12))
            draw_spotlight(canvas, picture.inset(-14, -24), with_alpha(TEAL, 2))
        draw_fitted_image(canvas, blurb.icon, picture, WHITE if is_open else UNEARNED, 1)
        draw_fitted_text(canvas, blurb.name, name, 17, TEXT if is_open else FAINT)
        if is_open:
            canvas.fill(state.inset(22, 0), with_alpha(TEAL, 0.4) if is_on else (1, 1, 1, 0.06))
            draw_label(canvas, _("ON") if is_on else _("OFF"), state, 15, TEXT if is_on else DIM, "display")
        else:
            draw_fitted_image(canvas, "ui/lock", state)

    def draw_details(self, item: Twist, canvas: Canvas, area: Rect) -> None:
        about, terms = spread(area.inset(16, 12), 2, gap=24)
        draw_entry(canvas, about, *self._blurb(item), TEAL)
        if item.unlocked_by and not self.is_open(item.unlocked_by):
            self.draw_lock(canvas, terms, item.unlocked_by)
        else:
            text = _(
                "Each set has score tables of its own. With any, a quest gives no medal for time or for being unhurt."
            )
            canvas.paragraph(text, terms.inset(0, 22), 15, FAINT)

    def _blurb(self, item: Twist) -> Blurb:
        if item.unlocked_by and not self.is_open(item.unlocked_by) and self.content.achievements[item.unlocked_by].hint:
            return Blurb(SECRET_ICON, UNKNOWN, _("Nobody has seen this one yet."))
        return Blurb(item.icon, item.shown_name, item.shown_description)
