"""This collection shows Expedition's sets, and then every ware with what unlocks it."""

from collections.abc import Sequence

from redmire.content.powers import Tag, Ware
from redmire.game.presentation.combinations import set_progress
from redmire.render.canvas import WHITE, Canvas, Rect
from redmire.screens.collection import LOCK_HEIGHT, CollectionScreen
from redmire.translation import _
from redmire.ui.layout import REST, columns, rows
from redmire.ui.signs import RARITY_COLOURS, rarity_text
from redmire.ui.theme import AMBER, DIM, TEXT, draw_figures, draw_label, with_alpha
from redmire.ui.widgets.panel_art import GOLD, UNEARNED, draw_fitted_image, draw_fitted_text, draw_spotlight
from redmire.ui.widgets.set_bonuses import bonus_texts
from redmire.ui.widgets.tag_row import draw_tag_row
from redmire.ui.wording.stats import power_figures

_LINE = 25


class Wares(CollectionScreen[Tag | Ware]):
    emblem, title_colour = "icons/achievement/expedition_wares", GOLD
    across, down, gap = 10, 10, 3

    def title(self) -> str:
        return _("Wares")

    def items(self) -> Sequence[Tag | Ware]:
        return [*self.content.tags.values(), *self.content.wares.values()]

    def caption(self) -> str:
        count = sum(self.is_open(ware.unlocked_by) for ware in self.content.wares.values())
        return _("{count} of {total} unlocked").format(count=count, total=len(self.content.wares))

    def hint(self) -> str:
        return _("The sets come first. Each kind of ware or perk with a tag counts once, and so does each gun.")

    def draw_item(self, item: Tag | Ware, canvas: Canvas, cell: Rect) -> None:
        if isinstance(item, Tag):
            canvas.fill(cell.inset(2, 2), (*item.colour, 0.16))
            draw_fitted_image(canvas, item.icon, cell.inset(6, 6))
            return
        is_open, (picture, mark) = self.is_open(item.unlocked_by), rows(cell.inset(4, 3), REST, 3, gap=1)
        is_in_the_set = isinstance(shown := self._on_page[self._shown], Tag) and shown.id in item.tags
        if isinstance(shown, Tag) and is_in_the_set:
            canvas.fill(cell.inset(1, 1), (*shown.colour, 0.4))
        draw_fitted_image(canvas, item.icon, picture, WHITE if is_open else UNEARNED, 1)
        if item.rarity != "common":
            canvas.fill(mark, with_alpha(RARITY_COLOURS[item.rarity], 1 if is_open else 0.5))
        if not is_open:
            canvas.icon("ui/lock", picture.right - 7, picture.bottom - 9, 16)

    def draw_details(self, item: Tag | Ware, canvas: Canvas, area: Rect) -> None:
        picture, name, rest = rows(area.inset(14, 14), 88, 30, REST, gap=4)
        colour = (*item.colour, 1) if isinstance(item, Tag) else RARITY_COLOURS[item.rarity]
        draw_spotlight(canvas, picture.inset(0, -16), colour)
        draw_fitted_image(canvas, item.icon, picture, aspect=1)
        draw_fitted_text(canvas, item.shown_name, name, 24, AMBER)
        if isinstance(item, Tag):
            self._draw_set(item, canvas, rest)
        else:
            self._draw_ware(item, canvas, rest)

    def _draw_set(self, tag: Tag, canvas: Canvas, area: Rect) -> None:
        about, rest = rows(area, 46, REST)
        canvas.paragraph(tag.shown_description, about, 16, TEXT, "center")
        progress, colour = set_progress(self.content, tag.id, 0), (*tag.colour, 1.0)
        texts, width = bonus_texts(progress, self.content), rest.width - 48
        for size in (14, 13, 12):
            heights = [text.height(canvas, size, width) + 28 for text in texts]
            if sum(heights) + 6 * (len(heights) - 1) <= rest.height:
                break
        for bonus, text, line in zip(progress.bonuses, texts, rows(rest, *heights, gap=6), strict=True):
            canvas.fill(line, (1, 1, 1, 0.04))
            count, words = columns(line.inset(6, 4), 30, width, gap=6)
            name, below = rows(words, 20, REST, gap=0)
            draw_label(canvas, str(bonus.count), count, 26, colour, "display")
            draw_label(canvas, bonus.shown_name, name, 16, TEXT, "display", "left")
            text.draw(canvas, below, size, DIM, colour)

    def _draw_ware(self, ware: Ware, canvas: Canvas, area: Rect) -> None:
        rarity, tags, about, details, lock = rows(area, 18, 22, 64, REST, LOCK_HEIGHT + 8, gap=4)
        draw_label(canvas, rarity_text(ware), rarity, 14, RARITY_COLOURS[ware.rarity], "display")
        draw_tag_row(canvas, tags, ware.tags, self.content)
        canvas.paragraph(ware.shown_description, about, 16, TEXT, "center")
        figures = [(figure.name, figure.value) for figure in power_figures(ware, self.content)]
        figures += [(_("First price"), str(ware.price)), (_("You can own"), str(ware.stacks))]
        draw_figures(canvas, rows(details, min(details.height, _LINE * len(figures)))[0], figures, 15)
        if ware.unlocked_by and not self.is_open(ware.unlocked_by):
            self.draw_lock(canvas, lock, ware.unlocked_by)
