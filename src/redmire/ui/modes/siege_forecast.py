"""The plate that announces a siege's next wave: when it comes, from where, and what is in it."""

from __future__ import annotations

import math
from collections import Counter
from typing import TYPE_CHECKING

from redmire.content.mechanisms import Assault
from redmire.languages.formats import numeral, numerals, with_commas
from redmire.render.canvas import Canvas, Rect
from redmire.storage.summary import clock_text
from redmire.translation import NC_, _, ngettext
from redmire.ui.hud.allies import MARGIN
from redmire.ui.layout import REST, columns, rows, spread
from redmire.ui.space import GAP, Space
from redmire.ui.theme import ALARM, AMBER, DIM, TEXT, draw_bar, draw_label, draw_plate
from redmire.ui.widgets.panel_art import draw_creature

if TYPE_CHECKING:
    from redmire.sim.modes.siege import SiegeRules
    from redmire.sim.run import Run

NEAR_THE_END = 0.25  # With this share of a wave left, the next one is announced.
_WIDTH, _FRAME_HEIGHT, _HEAD_HEIGHT, _ROW_HEIGHT, _BUTTON_WIDTH = 302, 16, 44, 36, 84
_ACROSS, _MOST_ROWS, _MOST_BOSS_ROWS = 2, 4, 2
_HOLD_TOP, _HOLD_WIDTH, _HOLD_HEIGHT = 76, 310, 42
_SHORT_SIDES = (
    NC_("compass", "E"),
    NC_("compass", "SE"),
    NC_("compass", "S"),
    NC_("compass", "SW"),
    NC_("compass", "W"),
    NC_("compass", "NW"),
    NC_("compass", "N"),
    NC_("compass", "NE"),
)
_SIDES = (
    NC_("after: from the", "east"),
    NC_("after: from the", "south-east"),
    NC_("after: from the", "south"),
    NC_("after: from the", "south-west"),
    NC_("after: from the", "west"),
    NC_("after: from the", "north-west"),
    NC_("after: from the", "north"),
    NC_("after: from the", "north-east"),
)


def is_announcing(siege: SiegeRules) -> bool:
    return siege.coming is not None and siege.share_left <= NEAR_THE_END


def draw_forecast(canvas: Canvas, space: Space, run: Run, siege: SiegeRules, *, has_button: bool) -> Rect:
    """Draw it at the left, where it hides nothing of the fort. Return the place that is left for a button."""
    assert siege.coming
    (wave, sides), least = siege.coming, _FRAME_HEIGHT + _HEAD_HEIGHT
    plate = space.below(Rect(space.area.x + MARGIN, MARGIN, _WIDTH, least))
    # With a player in each corner, the list shrinks to the room between them.
    column = plate._replace(height=space.area.bottom - plate.y)
    floor = min([column.bottom, *(other.y for other in space.plates if other.overlaps(column))])
    room = max(int((floor - GAP - plate.y - least) // _ROW_HEIGHT), 0)
    bosses, kinds = Counter(wave.leaders).most_common(), _expected_counts(wave)
    boss_rows = min(math.ceil(len(bosses) / _ACROSS), _MOST_BOSS_ROWS, room)
    kind_rows = min(math.ceil(len(kinds) / _ACROSS), _MOST_ROWS, room - boss_rows)
    plate = space.take(plate._replace(height=least + (boss_rows + kind_rows) * _ROW_HEIGHT))
    head, __, *lines = rows(plate.inset(7, 6), _HEAD_HEIGHT, REST, *[_ROW_HEIGHT] * (boss_rows + kind_rows), gap=0)
    words, button = columns(head, REST, _BUTTON_WIDTH * has_button, gap=4 * has_button)
    first, second = rows(words.inset(2, 0), REST, REST, gap=0)
    draw_plate(canvas, plate)
    draw_label(canvas, _heading(siege), first, 16, ALARM if 0 < siege.break_left <= 5 else AMBER, "display", "left")
    draw_label(canvas, wave_text(wave, sides), second, 14, TEXT, "bold", "left")
    _draw_creatures(canvas, lines[:boss_rows], run, bosses)
    _draw_creatures(canvas, lines[boss_rows:], run, kinds, wave.total if wave.reserve else 0)
    return button


def draw_hold(canvas: Canvas, space: Space, siege: SiegeRules, zoom: float) -> None:
    """Say what it takes to break a wave that has a reserve, whose crowd does not shrink."""
    wanted = Rect(
        space.area.center_x - _HOLD_WIDTH / 2, max(_HOLD_TOP * zoom, space.ceiling), _HOLD_WIDTH, _HOLD_HEIGHT
    )
    plate, left = space.take(space.below(wanted)), min(siege.to_come, siege.wave.reserve)
    words, bar = rows(plate.inset(10, 6), REST, 7, gap=3)
    text = ngettext("{count} more kill breaks the horde", "{count} more kills break the horde", left).format(
        count=numeral(left)
    )
    draw_plate(canvas, plate)
    draw_label(canvas, text if left else _("Kill the bosses!"), words, 15, AMBER, "bold")
    draw_bar(canvas, bar, 1 - siege.share_left, AMBER)


def wave_text(wave: Assault, sides: list[int]) -> str:
    """Say how many creatures come, and from where. Of a wave with a reserve, only the goal matters."""
    if wave.reserve:
        return ngettext("{count} kill breaks it", "{count} kills break it", wave.reserve).format(
            count=numeral(wave.reserve)
        )
    count, names = numeral(wave.total), [_(_SIDES[side]) for side in sides]
    if len(names) == len(_SIDES):
        return _("{count} from every side").format(count=count)
    if len(names) > 2:
        return _("{count} from {sides}").format(count=count, sides=with_commas(_(_SHORT_SIDES[side]) for side in sides))
    if len(names) == 2:
        return _("{count} from the {side} and {other}").format(count=count, side=names[0], other=names[1])
    return _("{count} from the {side}").format(count=count, side=names[0])


def _heading(siege: SiegeRules) -> str:
    number, count = siege.number + 1, siege.wave_count
    if siege.fighting:
        return _("NEXT: WAVE {number} OF {count}").format(number=number, count=count)
    if siege.held:
        return _("WAVE {number} OF {count}").format(number=number, count=count)
    time = clock_text(math.ceil(siege.break_left))
    return _("WAVE {number} OF {count} IN {time}").format(number=number, count=count, time=time)


def _expected_counts(wave: Assault) -> list[tuple[str, int]]:
    """The most numerous come first. The dice decide the true numbers."""
    weights = sum(wave.mix.values())
    return [(name, max(round(wave.total * weight / weights), 1)) for name, weight in Counter(wave.mix).most_common()]


def _draw_creatures(canvas: Canvas, lines: list[Rect], run: Run, counts: list[tuple[str, int]], whole: int = 0) -> None:
    """Those that find no cell share the last one. With a `whole`, the counts are shown as shares of it."""
    cells = [cell for line in lines for cell in spread(line, _ACROSS, gap=2)]
    shown = counts if len(counts) <= len(cells) else counts[: len(cells) - 1]
    for place, cell in enumerate(cells[: len(counts)]):
        picture, words = columns(cell, _ROW_HEIGHT, REST, gap=6)
        above, below = rows(words.inset(0, 3), REST, REST, gap=0)
        if place < len(shown):
            kind, count = run.content.creatures[shown[place][0]], shown[place][1]
            name, is_boss = kind.shown_name, kind.boss
            draw_creature(canvas, kind, picture.inset(-3, -3), run.ticks)
        else:
            name, count, is_boss = _("others"), sum(count for __, count in counts[place:]), False
        text = f"\u00d7{numeral(count)}"
        if is_boss:
            text = ngettext("{count} boss", "{count} bosses", count).format(count=count)
        if whole:
            text = numeral(count / whole, ".0%") if count >= whole / 100 else numerals("<1%")
        draw_label(canvas, name, above, 13, TEXT if is_boss else DIM, align="left")
        draw_label(canvas, text, below, 14, ALARM if is_boss else TEXT, "bold", "left")
