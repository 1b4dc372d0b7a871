"""Cuts rectangles into rows and columns.

heading, table, footer = rows(body, 40, REST, 30)
cells = [cell for row in stack(table, 6) for cell in spread(row, 4)]
"""

import math
from collections.abc import Iterator, Sequence

from redmire.game.viewport import STAGE_HEIGHT, STAGE_WIDTH
from redmire.render.canvas import Rect

STAGE = Rect(0, 0, STAGE_WIDTH, STAGE_HEIGHT)
REST = None  # as a size: an equal share of what the others leave
GAP = 6


def centred(width: float, height: float, within: Rect = STAGE) -> Rect:
    return Rect(within.center_x - width / 2, within.center_y - height / 2, width, height)


def rows(area: Rect, *heights: float | None, gap: float = GAP) -> list[Rect]:
    return [Rect(area.x, area.y + y, area.width, height) for y, height in _spans(area.height, heights, gap)]


def columns(area: Rect, *widths: float | None, gap: float = GAP) -> list[Rect]:
    return [Rect(area.x + x, area.y, width, area.height) for x, width in _spans(area.width, widths, gap)]


def stack(area: Rect, count: int, gap: float = GAP) -> list[Rect]:
    """Cut the area into equal rows."""
    return rows(area, *[REST] * count, gap=gap)


def spread(area: Rect, count: int, gap: float = GAP) -> list[Rect]:
    """Cut the area into equal columns."""
    return columns(area, *[REST] * count, gap=gap)


def spread_for(area: Rect, needs: Sequence[float], gap: float = GAP) -> list[Rect]:
    """Cut the area into columns that are as equal as their needs allow. Short of room, all give up the same share."""
    room = area.width - gap * (len(needs) - 1)
    if sum(needs) >= room:
        return columns(area, *(need * room / (sum(needs) or 1) for need in needs), gap=gap)
    widest_first = sorted(needs, reverse=True)
    usual = min(((room - sum(widest_first[:wide])) / (len(needs) - wide) for wide in range(len(needs))), default=0)
    return columns(area, *(max(need, usual) for need in needs), gap=gap)


def icon_grid(area: Rect, count: int, largest: float) -> list[Rect]:
    """Return that many squares, in rows from the top left, as large as lets them all fit."""
    if not count:
        return []
    side, across = max(
        (min(area.width / across, area.height / math.ceil(count / across), largest), across)
        for across in range(1, count + 1)
    )
    return [Rect(area.x + place % across * side, area.y + place // across * side, side, side) for place in range(count)]


def _spans(length: float, sizes: Sequence[float | None], gap: float) -> Iterator[tuple[float, float]]:
    spare = length - gap * (len(sizes) - 1) - sum(size for size in sizes if size is not None)
    start = 0.0
    for size in sizes:
        taken = spare / sizes.count(REST) if size is None else size
        yield start, taken
        start += taken + gap
