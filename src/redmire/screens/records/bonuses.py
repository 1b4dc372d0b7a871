"""This collection explains what the dead drop."""

from collections.abc import Sequence

from redmire.content.powers import Bonus
from redmire.languages.formats import numeral
from redmire.render.canvas import Canvas, Rect
from redmire.screens.collection import CollectionScreen
from redmire.translation import _
from redmire.ui.layout import REST, rows
from redmire.ui.theme import DIM, GREEN, TEXT, draw_label
from redmire.ui.widgets.panel_art import draw_fitted_image, draw_fitted_text, draw_spotlight


class Bonuses(CollectionScreen[Bonus]):
    emblem, title_colour = "ui/heart", GREEN
    across, down = 4, 4

    def title(self) -> str:
        return _("Bonuses")

    def items(self) -> Sequence[Bonus]:
        return list(self.content.bonuses.values())

    def areas(self) -> tuple[Rect, None]:
        return self.body, None

    def caption(self) -> str:
        return _("The dead drop them. Walk over one to take it.")

    def draw_item(self, item: Bonus, canvas: Canvas, cell: Rect) -> None:
        picture, name, about = rows(cell.inset(8, 4), 46, 21, REST, gap=0)
        draw_spotlight(canvas, picture.inset(30, -6), (*item.colour, 1))
        draw_fitted_image(canvas, item.icon, picture, aspect=1)
        lasts = _("{seconds} s").format(seconds=numeral(item.duration, "g")) if item.duration else ""
        draw_label(canvas, lasts, rows(picture, 20)[0], 14, GREEN, "bold", "right")
        draw_fitted_text(canvas, item.shown_name, name, 17, TEXT)
        canvas.paragraph(item.shown_description, about, 13, DIM, "center")
