"""The parts of a result screen: its big figures, the damage by source, medals and prizes."""

from typing import NamedTuple

from redmire.game.presentation.run_report import DamageShare
from redmire.game.progress.goals import Medals
from redmire.languages.formats import compact_numeral, numeral
from redmire.render.canvas import WHITE, Canvas, Colour, Rect
from redmire.storage.summary import clock_text
from redmire.translation import _
from redmire.ui.layout import REST, centred, columns, rows, spread
from redmire.ui.signs import GOLD, draw_thin_bar
from redmire.ui.theme import AMBER, BLOOD, DIM, FAINT, TEXT, draw_label, draw_slot, with_alpha
from redmire.ui.widgets.panel_art import draw_ally

_DAMAGE_ROW = 34
_UNEARNED: Colour = (0.16, 0.16, 0.18, 1)


class Prize(NamedTuple):
    heading: str
    icon: str
    name: str
    about: str
    icon_aspect: float = 1


def draw_big_figure(canvas: Canvas, cell: Rect, figure: str, meaning: str, size: float, colour: Colour = TEXT) -> None:
    top, below = rows(cell, REST, 22, gap=0)
    fitting = min(size, int(size * top.width / (canvas.measure(figure, size, "display") + 12)))
    draw_label(canvas, figure, top, max(fitting, 14), colour, "display")
    draw_label(canvas, meaning.upper(), below, 13, DIM, "display")


def draw_medals(canvas: Canvas, area: Rect, held: Medals, new: Medals, par_seconds: float) -> None:
    captions = _("Won"), _("Under {time}").format(time=clock_text(par_seconds)), _("Unhurt")
    for medal, caption, is_held, is_new, cell in zip(Medals._fields, captions, held, new, spread(area, 3), strict=True):
        picture, below = rows(cell, REST, 22, gap=0)
        side = picture.height - 6
        if is_new:
            canvas.icon("ui/glow", picture.center_x, picture.center_y, 2.2 * picture.height, with_alpha(AMBER, 0.55))
            badge, picture = rows(picture, 11, REST, gap=0)
            draw_label(canvas, _("NEW"), badge, 11, GOLD, "display")
            side = picture.height
        canvas.icon(f"icons/medal/{medal}", picture.center_x, picture.center_y, side, WHITE if is_held else _UNEARNED)
        draw_label(canvas, caption, below, 14, GOLD if is_new else TEXT if is_held else FAINT, "bold")


def draw_damage(canvas: Canvas, area: Rect, damages: list[DamageShare]) -> None:
    """If there are too many sources, the smallest are put together in one bar."""
    draw_slot(canvas, area)
    inner = area.inset(9, 8)
    if not damages:
        draw_label(canvas, _("None dealt"), inner, 15, FAINT)
        return
    most, total = int(inner.height // _DAMAGE_ROW), sum(damage.amount for damage in damages)
    colours = [AMBER, *[BLOOD] * (len(damages) - 1)]
    if len(damages) > most:
        colours = [*colours[: most - 1], FAINT]
        damages = [
            *damages[: most - 1],
            DamageShare(_("The rest"), sum(damage.amount for damage in damages[most - 1 :])),
        ]
    greatest = max(damage.amount for damage in damages)
    for damage, colour, line in zip(damages, colours, rows(inner, *[_DAMAGE_ROW] * len(damages), gap=0), strict=True):
        source, amount = damage.source, damage.amount
        picture, about = columns(line, 44, REST, gap=4)
        draw_damage_source(canvas, centred(picture.width, picture.width / 2, picture), damage)
        words, bar, __ = rows(about, 20, 7, REST, gap=1)
        taken = draw_label(
            canvas, f"{compact_numeral(amount)} · {numeral(amount / total, '.0%')}", words, 13, DIM, align="right"
        )
        draw_label(canvas, source, columns(words, REST, taken)[0], 13, TEXT, "bold", "left")
        draw_thin_bar(canvas, bar, amount / greatest, colour)


def draw_damage_source(canvas: Canvas, cell: Rect, damage: DamageShare) -> None:
    """A gun's picture fills the cell, which is twice as wide as it is tall."""
    if damage.ally_sprite:
        draw_ally(canvas, damage.ally_sprite, centred(cell.width, cell.width, cell))
    else:
        canvas.image(damage.icon, centred(cell.width / (1 if damage.is_gun else 2), cell.height, cell))


def draw_score_parts(canvas: Canvas, area: Rect, parts: list[tuple[str, int]]) -> None:
    for (text, points), cell in zip(parts, spread(area, len(parts), gap=6), strict=True):
        draw_slot(canvas, cell)
        above, below = rows(cell.inset(6, 3), REST, 15, gap=0)
        draw_label(canvas, f"+{numeral(points)}", above, 17, GOLD if points else FAINT, "display")
        draw_label(canvas, text, below, 13, TEXT if points else DIM)


def draw_prize(canvas: Canvas, area: Rect, prize: Prize) -> None:
    draw_slot(canvas, area)
    canvas.fill(area.inset(2, 2), with_alpha(AMBER, 0.08))
    inner = area.inset(9, 3)
    side = min(inner.height - 12, inner.width / 3 / prize.icon_aspect)
    picture, words = columns(inner, side * prize.icon_aspect, REST, gap=10)
    heading, name, about = rows(words, 14, 18, REST, gap=0)
    canvas.icon("ui/glow", picture.center_x, picture.center_y, 2 * side, with_alpha(AMBER, 0.4))
    canvas.image(prize.icon, centred(picture.width, side, picture))
    draw_label(canvas, prize.heading.upper(), heading, 11, AMBER, "display", "left")
    draw_label(canvas, prize.name, name, 15, TEXT, "display", "left")
    canvas.paragraph(prize.about, about.inset(0, -1), 12, DIM)
