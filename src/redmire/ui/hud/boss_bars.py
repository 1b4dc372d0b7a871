"""A bar for each boss, and the tags that tie several bosses to their bars."""

import numpy as np

from redmire.game.viewport import Viewport
from redmire.render.canvas import WHITE, Canvas, Colour, Rect
from redmire.sim.dtypes import Act
from redmire.sim.world import World
from redmire.translation import _
from redmire.ui.layout import REST, centred, columns, rows, spread, stack
from redmire.ui.signs import draw_thin_bar
from redmire.ui.space import Space
from redmire.ui.theme import ALARM, BLACK, BLOOD, DIM, GREEN, TEXT, draw_bar, draw_label, draw_plate

MOST_BARS = 3
_LONE_WIDTH, _WIDTH, _NARROWEST, _COUNT_WIDTH = 480, 290, 170, 44
_ROW, _PADDING = 30, 7
_BADGE, _TAG_WIDTH = 18, 64
_OUT_OF_REACH: Colour = (0.55, 0.5, 0.52, 1)
_FAINTEST_BARS = 0.65  # they hide little, and are wanted most when a boss is near


def bars_area(within: Rect, count: int) -> Rect:
    """The bars lie side by side at the bottom, so as to stay low, unless there is no room for that."""
    bars, extra = min(count, MOST_BARS), _COUNT_WIDTH * (count > MOST_BARS)
    width = min(_WIDTH * bars + extra if count > 1 else _LONE_WIDTH, within.width)
    height = _ROW * (1 if width - extra >= _NARROWEST * bars else bars) + 2 * _PADDING
    return centred(width, height, rows(within, REST, height)[1])


def badge_of(place: int, count: int) -> str:
    """Return the mark that a boss shares with its bar. A lone boss needs none."""
    return str(place + 1) if count > 1 and place < MOST_BARS else ""


def draw_boss_bars(canvas: Canvas, area: Rect, world: World, bosses: list[np.void], count: int, opacity: float) -> None:
    bars, more = columns(area.inset(12, _PADDING), REST, _COUNT_WIDTH * (count > MOST_BARS), gap=0)
    shown = bosses[:MOST_BARS]
    cells = stack(bars, len(shown), gap=2) if bars.height > _ROW + 1 else spread(bars, len(shown), gap=14)
    with canvas.faded(opacity):
        draw_plate(canvas, area)
    with canvas.faded(max(opacity, _FAINTEST_BARS)):
        for place, (boss, cell) in enumerate(zip(shown, cells, strict=True)):
            _draw_boss_bar(canvas, cell, world, boss, badge_of(place, count))
        if count > MOST_BARS:
            draw_label(canvas, f"+{min(count - MOST_BARS, 99)}", more, 17, ALARM, "display", "right")


def _draw_boss_bar(canvas: Canvas, cell: Rect, world: World, boss: np.void, badge: str) -> None:
    kind, stage = world.creature_kinds[boss["kind"]], int(boss["stage"])
    mark, about = columns(cell, (_BADGE + 7) * bool(badge), REST, gap=0)
    title, bar = rows(about, REST, 10, gap=3)
    if boss["act"] == Act.DYING:
        taken = draw_label(canvas, _("DEFEATED"), cell, 14, GREEN, "display", "right")
        draw_label(canvas, kind.shown_name.upper(), columns(cell, REST, taken)[0], 14, DIM, "display", "left")
        return
    draw_badge(canvas, badge, mark.x + _BADGE / 2, mark.center_y)
    room = title.width - draw_label(canvas, kind.shown_name.upper(), title, 14, TEXT, "display", "left")
    if stage and (phase := kind.shown(kind.phases[stage - 1].name)) and canvas.measure(phase, 13, "bold") + 10 < room:
        draw_label(canvas, phase, title, 13, ALARM, "bold", "right")
    draw_bar(canvas, bar, _share(boss), _OUT_OF_REACH if boss["act"] >= Act.UNDERGROUND else BLOOD)
    for coming in kind.phases[stage:]:
        canvas.fill(Rect(bar.x + bar.width * coming.below - 1, bar.y - 2, 2, bar.height + 4), WHITE)


def draw_boss_tags(canvas: Canvas, space: Space, viewport: Viewport, bosses: list[np.void], count: int) -> None:
    for place, boss in enumerate(bosses if count > 1 else ()):
        if boss["act"] == Act.DYING:
            continue
        x, y = viewport.on_screen(boss["x"], boss["y"] - 1.5 * boss["radius"])
        if canvas.bounds.contains(x, y) and space.tag(
            Rect(x - _TAG_WIDTH / 2, y - 13 - _BADGE, _TAG_WIDTH, _BADGE + 10)
        ):
            draw_thin_bar(canvas, Rect(x - _TAG_WIDTH / 2, y - 8, _TAG_WIDTH, 4), _share(boss), ALARM)
            draw_badge(canvas, badge_of(place, count), x, y - 12 - _BADGE / 2)


def draw_badge(canvas: Canvas, badge: str, x: float, y: float) -> None:
    if badge:
        square = Rect(x - _BADGE / 2, y - _BADGE / 2, _BADGE, _BADGE)
        canvas.fill(square.inset(-1, -1), BLACK)
        canvas.fill(square, ALARM)
        canvas.text(badge, x, y, 15, BLACK, "display", "center", shadow=False)


def _share(boss: np.void) -> float:
    return float(boss["health"] / boss["max_health"])
