"""What a won siege shows before its results: dawn, its stars one by one, and its score adding up."""

from collections.abc import Callable

from redmire.content.mechanisms import SiegeScoring
from redmire.languages.formats import numeral
from redmire.platform.events import Event, KeyDown
from redmire.render.canvas import Canvas, Rect
from redmire.screens.base import ScreenContext
from redmire.sim.header import TICKS_PER_SECOND
from redmire.sim.modes.siege_score import SiegeFeats, stars_of
from redmire.translation import _
from redmire.ui.layout import REST, STAGE, centred, columns, rows, stack
from redmire.ui.signs import GOLD
from redmire.ui.theme import BLACK, DIM, TEXT, clamp, draw_label, draw_plate, draw_rule, ease_out, with_alpha
from redmire.ui.widgets.basic import Button
from redmire.ui.widgets.dawn import draw_dawn, draw_flares
from redmire.ui.widgets.menu import BACK_KEYS, CONFIRM_KEYS, Menu
from redmire.ui.widgets.panel_art import draw_fitted_text
from redmire.ui.widgets.stars import draw_star
from redmire.ui.wording.siege import score_lines, star_texts

# These are in seconds from the start.
_TITLE_AT, _STARS_AT, _STAR_GAP, _SCORE_AT, _LINE_GAP, _BUTTON_AT, _SUNRISE = 0.4, 1.3, 0.6, 3.1, 0.35, 4.6, 6.0
_STAR_SIZE, _COLUMN_SHARE = 54, 0.42


class SiegeVictory:
    def __init__(
        self, context: ScreenContext, feats: SiegeFeats, scoring: SiegeScoring, go_on: Callable[[], None]
    ) -> None:
        self._context, self._go_on, self._steps = context, go_on, 0
        self._feats, self._scoring = feats, scoring
        self._title, self._story, below = rows(STAGE.inset(20, 18), 66, 28, REST, gap=8)
        # The column is clear of the painting's trooper, and its gap leaves the sun in view.
        column = columns(below, REST, below.width * _COLUMN_SHARE)[1]
        self._star_list, __, self._score, self._buttons = rows(column, 168, REST, 184, 48, gap=10)
        self.menu = Menu(context.viewport, context.audio.play)
        self.reword()

    def reword(self) -> None:
        feats, scoring, buttons = self._feats, self._scoring, self._buttons
        self._stars = list(zip(stars_of(feats, scoring), star_texts(scoring), strict=True))
        self._lines = score_lines(feats, scoring)
        self.menu.show([Button(centred(260, buttons.height, buttons), _("Results"), action=self._go_on)])

    @property
    def _seconds(self) -> float:
        return self._steps / TICKS_PER_SECOND

    def handle(self, event: Event) -> bool:
        """Until the button is in view, a press only hastens that."""
        if isinstance(event, KeyDown) and event.key in (*CONFIRM_KEYS, *BACK_KEYS, "mouse1"):
            if event.repeat:
                return True
            if self._seconds < _BUTTON_AT:
                self._steps = int((_BUTTON_AT + 1) * TICKS_PER_SECOND)
                self._context.guard.ask()
                return True
            if event.key in BACK_KEYS:
                self._go_on()
                return True
        return self.menu.handle(event)

    def update(self) -> None:
        self._steps += 1
        self.menu.step()
        for place, (is_earned, __) in enumerate(self._stars):
            if is_earned and self._steps == round((_STARS_AT + place * _STAR_GAP) * TICKS_PER_SECOND):
                self._context.audio.play("sfx/ui_achievement")

    def draw(self, canvas: Canvas) -> None:
        draw_dawn(canvas, self._seconds, _SUNRISE, draw_flares)
        with canvas.shifted(*self._context.viewport.stage_origin):
            with canvas.faded(shown := self._shown(_TITLE_AT)):
                draw_fitted_text(canvas, _("HELD UNTIL DAWN"), self._title, 56 + 14 * (1 - shown), GOLD)
                story = _("The horde is broken, and the sun rises over the mire.")
                draw_label(canvas, story, self._story, 21, TEXT, "bold")
                self._draw_stars(canvas)
            with canvas.faded(self._shown(_SCORE_AT)):
                self._draw_score(canvas, self._score)
            with canvas.faded(self._shown(_BUTTON_AT)):
                self.menu.focus.draw(canvas)
        canvas.fill(canvas.bounds, with_alpha(BLACK, 1 - self._shown(0)))

    def _shown(self, since: float) -> float:
        return ease_out(self._seconds - since)

    def _draw_stars(self, canvas: Canvas) -> None:
        """An earned star drops onto its dark place."""
        cells = stack(self._star_list, len(self._stars), gap=4)
        for place, ((is_earned, text), cell) in enumerate(zip(self._stars, cells, strict=True)):
            picture, words = columns(cell.inset(0, 7), _STAR_SIZE + 8, REST, gap=8)
            landed = clamp(4 * (self._seconds - _STARS_AT - place * _STAR_GAP) + 1) * is_earned
            draw_star(canvas, picture.center_x, picture.center_y, _STAR_SIZE, is_earned=False)
            with canvas.faded(landed):
                draw_star(canvas, picture.center_x, picture.center_y, _STAR_SIZE * (2.2 - 1.1 * landed), is_earned=True)
            draw_plate(canvas, words)
            draw_label(canvas, text, words.inset(8, 0), 17, GOLD if landed == 1 else DIM, "bold")

    def _draw_score(self, canvas: Canvas, plate: Rect) -> None:
        """Each part counts up as it appears, and the total with them."""
        draw_plate(canvas, plate)
        parts, foot = rows(plate.inset(20, 10), REST, 46, gap=6)
        total = 0
        for place, ((text, points), line) in enumerate(zip(self._lines, stack(parts, len(self._lines)), strict=True)):
            with canvas.faded(shown := self._shown(_SCORE_AT + place * _LINE_GAP)):
                taken = draw_label(canvas, numeral(round(points * shown)), line, 20, GOLD, "display", "right")
                draw_label(canvas, text, columns(line, REST, taken)[0], 17, TEXT, "bold", "left")
            total += round(points * shown)
        draw_rule(canvas, foot, foot.y - 2)
        taken = draw_label(canvas, numeral(total), foot, 34, GOLD, "display", "right")
        draw_label(canvas, _("Points").upper(), columns(foot, REST, taken)[0], 20, TEXT, "display", "left")
