"""The creatures of the next wave, with their counts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from redmire.content.schema import Content
from redmire.languages.formats import numeral
from redmire.render.canvas import Canvas, Rect
from redmire.render.text_fit import SMALLEST_TEXT
from redmire.translation import _, ngettext
from redmire.ui.layout import REST, columns, rows, spread_for
from redmire.ui.shop.controls import draw_backing
from redmire.ui.theme import ALARM, AMBER, BLOOD, DIM, TEXT, draw_label, with_alpha
from redmire.ui.widgets.panel_art import draw_creature, draw_fitted_text, draw_frame, draw_spotlight

if TYPE_CHECKING:
    from redmire.sim.modes.expedition_waves import Forecast

_HEADING, _WIDEST_KIND, _NARROWEST_NAMED, _NARROWEST_KIND, _BOSS = 140, 132, 104, 40, 160


def draw_forecast(canvas: Canvas, area: Rect, wave: Forecast, wave_count: int, content: Content, steps: int) -> None:
    draw_backing(canvas, area)
    heading, line = columns(area.inset(10, 4), _HEADING, REST)
    title, total = rows(heading.inset(0, 5), REST, REST, gap=0)
    count = sum(wave.roster.values())
    name = _("WAVE {number} OF {count}").format(number=wave.number, count=wave_count)
    if wave.number > wave_count:
        name = _("WAVE {number}").format(number=wave.number)
    draw_label(canvas, name, title, 15, ALARM if wave.bosses else AMBER, "display", "left")
    text = ngettext("{count} creature comes", "{count} creatures come", count).format(count=numeral(count))
    if wave.is_surge:
        text = _("A surge of {count}").format(count=numeral(count))
    draw_label(canvas, text, total, 14, ALARM if wave.is_surge else DIM, align="left")
    for boss, copies in list(wave.bosses.items())[: int(line.width / 2 // _BOSS)]:
        cell, line = columns(line, _BOSS, REST)
        canvas.fill(cell, with_alpha(BLOOD, 0.22))
        draw_frame(canvas, cell, ALARM, 1)
        picture, words = columns(cell.inset(2, 0), cell.height, REST, gap=0)
        draw_spotlight(canvas, picture.inset(-10, -6), ALARM)
        draw_creature(canvas, content.creatures[boss], picture.inset(-5, -5), steps // 2)
        above, below = rows(words.inset(2, 7), REST, REST, gap=0)
        draw_fitted_text(canvas, _("BOSS") + f" x{copies}" * (copies > 1), above, 14, ALARM)
        draw_label(canvas, content.creatures[boss].shown_name, below, 14, TEXT, "bold")
    kinds = sorted((kind for kind in wave.roster if kind not in wave.bosses), key=lambda kind: -wave.roster[kind])
    kinds = kinds[: int(line.width // _NARROWEST_KIND)]
    width = min(line.width / max(len(kinds), 1), _WIDEST_KIND)
    needs = [canvas.measure(content.creatures[kind].shown_name, SMALLEST_TEXT) + 54 for kind in kinds]
    has_names = width >= _NARROWEST_NAMED and sum(needs) <= line.width
    needs = needs if has_names else [width] * len(kinds)
    line = line._replace(width=min(line.width, sum(max(width, need) for need in needs)))
    for kind, cell in zip(kinds, spread_for(line, needs, gap=0), strict=True):
        figure = f"\u00d7{numeral(wave.roster[kind])}"
        if has_names:
            picture, words = columns(cell, 48, REST, gap=3)
            above, below = rows(words.inset(0, 7), REST, REST, gap=0)
            draw_creature(canvas, content.creatures[kind], picture.inset(-2, -2), steps // 2)
            draw_label(canvas, content.creatures[kind].shown_name, above, 13, DIM, align="left")
            draw_label(canvas, figure, below, 16, TEXT, "bold", "left")
        else:
            picture, below = rows(cell, REST, 14, gap=0)
            draw_creature(canvas, content.creatures[kind], picture.inset(-4, -4), steps // 2)
            draw_label(canvas, figure, below, 13, TEXT, "bold")
