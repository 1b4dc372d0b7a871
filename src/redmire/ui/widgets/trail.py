"""A chapter's map: where its quests lie, the trail between them, and their markers."""

import math
from dataclasses import dataclass

from redmire.content.schema import CreatureKind, Quest
from redmire.game.progress.goals import Medals
from redmire.render.canvas import WHITE, Canvas, Rect
from redmire.ui.layout import centred, spread
from redmire.ui.theme import ALARM, AMBER, BLACK, DIM, TEXT, draw_label, draw_plate, with_alpha
from redmire.ui.widgets.basic import Widget
from redmire.ui.widgets.panel_art import GOLD, UNEARNED, draw_creature, draw_fitted_image

MEDAL_ICONS = [f"icons/medal/{name}" for name in Medals._fields]
_SIDE, _BOSS_SIDE, _MEDAL = 42, 66, 19
_DASHES = 90


@dataclass(frozen=True)
class Trail:
    """It winds across the map to the right, each chapter's in its own way."""

    area: Rect
    quests: int
    chapter: int

    def point(self, along: float) -> tuple[float, float]:
        bends = (3.0, -4.0, 3.6, -3.2, 4.4)[self.chapter % 5]
        swing = 0.24 * math.sin((1 - along) * bends * math.pi) + 0.05 * math.sin((1 - along) * 17)
        return self.area.x + self.area.width * (0.06 + 0.82 * along), self.area.y + self.area.height * (0.47 + swing)

    def along(self, place: int) -> float:
        return place / (self.quests - 1) if self.quests > 1 else 0.5

    def marker_rect(self, place: int, *, boss: bool) -> Rect:
        side = _BOSS_SIDE if boss else _SIDE
        return centred(side, side, Rect(*self.point(self.along(place)), 0, 0))

    def draw(self, canvas: Canvas, reached: int) -> None:
        for dash in range(_DASHES * (self.quests > 1)):
            along = dash / _DASHES
            (x, y), (next_x, next_y) = self.point(along), self.point(along + 0.5 / _DASHES)
            angle, length = math.atan2(next_y - y, next_x - x), math.hypot(next_x - x, next_y - y)
            rect = centred(length, 3.5, Rect(x, y, 0, 0))
            canvas.fill(rect.inset(-1, -1), with_alpha(BLACK, 0.5), angle=angle)
            canvas.fill(rect, GOLD if along < self.along(reached) else with_alpha(TEXT, 0.6), angle=angle)


@dataclass(eq=False)
class Marker(Widget):
    """A marker without an action is a locked quest."""

    quest: Quest
    medals: Medals
    boss: CreatureKind | None

    @property
    def title(self) -> str:
        return self.quest.id

    def draw(self, canvas: Canvas) -> None:
        is_open, rect = self.action is not None, self.rect.inset(-4 * self.glow, -4 * self.glow)
        halo = rect.inset(-rect.width * 0.7, -rect.width * 0.7)
        canvas.image("ui/glow", halo, with_alpha(ALARM if self.boss else BLACK, 0.7))
        canvas.image("ui/glow", halo, with_alpha(AMBER, self.glow))
        draw_plate(canvas, rect, WHITE if is_open else (0.6, 0.6, 0.6, 0.85))
        if self.boss:
            draw_creature(canvas, self.boss, rect.inset(-6, -6), colour=None if is_open else (0.6, 0.6, 0.6, 1))
        elif is_open:
            draw_label(canvas, self.quest.id.partition(".")[2], rect, 20, GOLD if self.medals.won else TEXT, "display")
        if not is_open:
            canvas.icon("ui/lock", rect.center_x, rect.bottom if self.boss else rect.center_y, 20, DIM)
        if self.glow:
            canvas.image("ui/ring", rect.inset(-rect.width * 0.24, -rect.width * 0.24), with_alpha(AMBER, self.glow))
        if is_open:
            row = centred(3 * _MEDAL, _MEDAL, rect).moved(0, rect.height / 2 + _MEDAL * 0.7)
            canvas.fill(row.inset(-2, -1), with_alpha(BLACK, 0.55))
            for cell, icon, earned in zip(spread(row, 3, gap=0), MEDAL_ICONS, self.medals, strict=True):
                draw_fitted_image(canvas, icon, cell, WHITE if earned else UNEARNED)
