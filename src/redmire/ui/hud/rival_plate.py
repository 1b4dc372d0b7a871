"""The plate that says whether the player is ahead of their rival."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from redmire.languages.formats import numeral, numerals
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.rivals.race import Lead, Race
from redmire.sim.header import TICKS_PER_SECOND
from redmire.storage.summary import clock_text
from redmire.translation import _
from redmire.ui.hud.allies import MARGIN, SIDE_WIDTH
from redmire.ui.hud.plates import Hud
from redmire.ui.layout import REST, columns, rows
from redmire.ui.signs import GOLD, SignColours
from redmire.ui.space import Space, scaled
from redmire.ui.strips import show_strip
from redmire.ui.theme import DIM, TEXT, draw_label, draw_plate

if TYPE_CHECKING:
    from redmire.sim.run import Run

_HEIGHT, _NEWS_FROM_TOP = 52, 150
_NEWS_TICKS = 3 * TICKS_PER_SECOND


@dataclass(frozen=True)
class RivalPlate:
    race: Race
    hud: Hud

    @property
    def is_on(self) -> bool:
        return self.hud.settings.show_rival.on

    def draw(self, canvas: Canvas, space: Space, run: Run, palette: SignColours) -> None:
        """It takes the next place down the right edge, or else down the left."""
        if not (self.is_on and (lead := self.race.lead)):
            return
        zoom = self.hud.zoom(run)
        bounds = scaled(space.area, 1 / zoom).inset(MARGIN, MARGIN)
        for x in (bounds.right - SIDE_WIDTH, bounds.x):
            place = space.below(scaled(Rect(x, bounds.y, SIDE_WIDTH, _HEIGHT), zoom))
            if place.bottom <= space.area.bottom:
                with canvas.faded(self.hud.opacity_of(space.take(place), run)), canvas.zoomed(zoom):
                    _draw_lead(canvas, scaled(place, 1 / zoom), lead, palette)
                return

    def draw_news(self, canvas: Canvas, space: Space, run: Run) -> None:
        lead, since = self.race.lead, self.race.passed_at
        if self.is_on and lead and since is not None and run.ticks - since < _NEWS_TICKS:
            passed = _("You have passed {name}!").format(name=lead.rival.name)
            show_strip(canvas, space, _("A new best!") if lead.rival.is_oneself else passed, _NEWS_FROM_TOP, GOLD)


def _draw_lead(canvas: Canvas, plate: Rect, lead: Lead, palette: SignColours) -> None:
    draw_plate(canvas, plate)
    top, bottom = rows(plate.inset(10, 5), 18, REST, gap=0)
    taken = draw_label(canvas, numerals(lead.rival.pace.result.score_text), top, 13, DIM, "bold", "right")
    name = _("Your best") if lead.rival.is_oneself else lead.rival.name
    draw_label(canvas, name, columns(top, REST, taken, gap=8)[0], 13, TEXT, "bold", "left")
    figure, meaning, colour = _wording(lead, palette)
    taken = draw_label(canvas, meaning, bottom, 13, colour, "bold", "right")
    draw_label(canvas, figure, columns(bottom, REST, taken, gap=8)[0], 19, colour, "display", "left")


def _wording(lead: Lead, palette: SignColours) -> tuple[str, str, Colour]:
    if lead.contest == "endurance" and not lead.has_passed:
        return numerals(clock_text(-lead.gap, 1)), _("to outlast"), TEXT
    gap = round(lead.gap, 1)
    figure = numeral(gap, "+,.0f") if lead.contest == "score" else _("{seconds} s").format(seconds=numeral(gap, "+.1f"))
    if lead.has_passed:
        return figure, _("passed"), GOLD
    if not gap:
        return "0", _("tied"), TEXT
    return (figure, _("ahead"), palette.good) if gap > 0 else (figure, _("behind"), palette.bad)
