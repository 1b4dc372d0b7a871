"""Lines of chat and news, the newest at the bottom."""

from collections.abc import Sequence

from redmire.render.canvas import Canvas, Rect
from redmire.render.line_breaks import lines_within
from redmire.ui.theme import AMBER, BLUE, TEXT

LINE_HEIGHT, _SIZE = 21, 15


def draw_chat(canvas: Canvas, area: Rect, lines: Sequence[tuple[str, str, float]], *, backed: bool = False) -> None:
    """Each line is a name (empty for news), a text and an opacity."""
    rows, room = [], int(area.height // LINE_HEIGHT)
    for name, text, opacity in lines[-room:]:
        lead = f"{name}: " if name else ""
        broken = lines_within(lead + text, lambda line: canvas.measure(line, _SIZE, "bold"), area.width - 12)
        for place, row in enumerate(line.rstrip(" ") for line in broken):
            rows.append(("" if place else lead, row[0 if place else len(lead) :], TEXT if name else BLUE, opacity))
    for place, (lead, row, colour, opacity) in enumerate(reversed(rows[-room:]), 1):
        cell = Rect(area.x, area.bottom - place * LINE_HEIGHT, area.width, LINE_HEIGHT)
        with canvas.faded(opacity):
            taken = canvas.measure(lead, _SIZE, "bold")
            if backed:
                width = min(taken + canvas.measure(row, _SIZE, "bold") + 12, cell.width)
                canvas.fill(cell._replace(width=width), (0, 0, 0, 0.55))
            canvas.text(lead, cell.x + 6, cell.center_y, _SIZE, AMBER, "bold")
            canvas.text(row, cell.x + 6 + taken, cell.center_y, _SIZE, colour, "bold", fit=cell.width - taken - 8)
