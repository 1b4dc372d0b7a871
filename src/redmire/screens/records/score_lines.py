"""The lines of a score table, which look the same in the profile's tables and on a hub's boards."""

from collections.abc import Sequence

from redmire.content.schema import MAX_PLAYERS, Content
from redmire.languages.formats import numeral, numerals
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.storage.summary import Summary, clock_text
from redmire.translation import _
from redmire.ui.layout import REST, columns, spread
from redmire.ui.theme import DIM, TEXT, with_alpha
from redmire.ui.widgets.panel_art import draw_fade, draw_fitted_image
from redmire.ui.widgets.table import Column, draw_cells

_TROOPER_WIDTH = 29


def has_dangers(content: Content, mode_id: str) -> bool:
    mode = content.modes.get(mode_id)
    return bool(mode and mode.expedition)


class ScoreLines:
    def __init__(self, content: Content, results: Sequence[Summary], *, place_width: float = 26) -> None:
        self._content = content
        self._has_waves = any(has_dangers(content, result.mode) for result in results)
        self._is_typed = any(result.words_per_minute for result in results)
        self._players = min(max([1, *(result.players for result in results)]), MAX_PLAYERS)
        self._squad_width = _TROOPER_WIDTH * self._players + 8
        self._is_timed = bool(results) and all(result.timed for result in results)  # Then the score is the time.
        figures = (Column(width, "right") for width in ((110, 80, 130) if self._is_timed else (110, 80, 70, 110)))
        self._columns = (Column(place_width, "right"), Column(REST), *figures)

    def draw_heading(self, canvas: Canvas, rect: Rect) -> None:
        fourth = _("WAVES") if self._has_waves else _("WPM") if self._is_typed else _("KILLS")
        figures = (_("TIME"), fourth) if self._is_timed else (_("SCORE"), fourth, _("TIME"))
        texts = ("#", _("NAME"), *figures, _("DATE"))
        draw_cells(canvas, columns(rect, REST, self._squad_width)[0], self._columns, texts, 14, DIM)

    def draw_line(
        self, canvas: Canvas, rect: Rect, *, place: int, name: str, result: Summary, day: str, colour: Colour
    ) -> None:
        line, squad = columns(rect, REST, self._squad_width)
        fourth = f"{result.words_per_minute:.0f}" if self._is_typed else numeral(result.kills)
        if self._has_waves:
            fourth = str(result.waves)
        if colour != TEXT:
            draw_fade(canvas, rect.inset(2, 2), with_alpha(colour, 0.2))
        time = () if self._is_timed else (clock_text(result.seconds),)
        cells = (numeral(place), name, numerals(result.score_text), fourth, *time, day)
        draw_cells(canvas, line, self._columns, cells, 18, colour)
        for cell, each in zip(spread(squad.inset(4, 3), self._players, 0), result.troopers.split(","), strict=False):
            if trooper := self._content.troopers.get(each):
                draw_fitted_image(canvas, trooper.icon, cell, aspect=1)
