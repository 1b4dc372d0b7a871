"""A player's stats and sets, as they are and as they would be with what is pointed at."""

import math

from redmire.content.schema import Content
from redmire.game.presentation.combinations import SetProgress, sets_of
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.render.text_fit import SMALLEST_TEXT
from redmire.sim.preview import Sheet
from redmire.translation import _
from redmire.ui.layout import REST, centred, columns, rows, spread
from redmire.ui.signs import SignColours
from redmire.ui.theme import AMBER, DIM, FAINT, TEXT, draw_label, with_alpha
from redmire.ui.widgets.set_bonuses import bonus_texts, bonuses_height, draw_set_bonuses
from redmire.ui.wording.stats import StatRow, stat_rows

HEADING, SET_ROW = 20, 22
_LOWEST_ROW, _HIGHEST_ROW, _NARROWEST = 15, 22, 190
_ROOM_FOR_A_CHANGE, _AROUND_A_CHANGE = 220, 30
_BONUS_ROW = 17
_UNLIT: Colour = (1, 1, 1, 0.14)


def tag_colour(progress: SetProgress) -> Colour:
    return (*progress.tag.colour, 1)


def draw_heading(canvas: Canvas, area: Rect, title: str, caption: str = "") -> Rect:
    """Return what is left of the area."""
    line, rest = rows(area, HEADING, REST, gap=0)
    taken = draw_label(canvas, title, line, 13, AMBER, "display", "left")
    draw_label(canvas, caption, columns(line, taken, REST)[1], 13, DIM, align="right")
    return rest


def draw_stats(canvas: Canvas, area: Rect, before: Sheet, after: Sheet, palette: SignColours) -> None:
    """A wide area takes further columns when one is not enough."""
    down = max(1, int(area.height // _LOWEST_ROW))
    most_across = max(1, int(area.width // _NARROWEST))
    most, width = down * most_across, spread(area, most_across)[0].width
    lines = _spaced(canvas, stat_rows(before.stats, after.stats, most, before.baseline), width)
    if len(lines) > most:
        second_lines = sum(not line.name for line in lines)
        fewer = stat_rows(before.stats, after.stats, max(most - second_lines, 1), before.baseline)
        lines = _spaced(canvas, fewer, width)[:most]
    across = math.ceil(len(lines) / down)
    down = math.ceil(len(lines) / across)
    height, cells = min(area.height / down, _HIGHEST_ROW), spread(area, across)
    for place, line in enumerate(lines):
        cell = cells[place // down]
        row = Rect(cell.x, cell.y + place % down * height, cell.width, height)
        if place % down % 2 == 0:
            canvas.fill(row, (1, 1, 1, 0.04))
        _draw_stat(canvas, row, line, palette)


def changed_stats(before: Sheet, after: Sheet) -> list[StatRow]:
    return [row for row in stat_rows(before.stats, after.stats, len(before.stats), before.baseline) if row.direction]


def draw_changes(canvas: Canvas, area: Rect, changes: list[StatRow], palette: SignColours) -> float:
    """Draw as many as fit, and return their height."""
    most = max(0, int(area.height // _BONUS_ROW))
    shown = _spaced(canvas, changes, area.width)[:most]
    if shown and not shown[-1].after:
        shown.pop()  # Its figures would be on the next line.
    for place, line in enumerate(shown):
        _draw_stat(canvas, Rect(area.x, area.y + place * _BONUS_ROW, area.width, _BONUS_ROW - 1), line, palette)
    return len(shown) * _BONUS_ROW


def _spaced(canvas: Canvas, lines: list[StatRow], width: float) -> list[StatRow]:
    """Give a change or a value a line of its own if it would cut its stat's name short."""
    spaced, size = [], 13 if width < _ROOM_FOR_A_CHANGE else 15
    for line in lines:
        if line.direction:
            needed = canvas.measure(line.name, size - 1) + canvas.measure(line.value + line.after, size, "bold")
            needed += _AROUND_A_CHANGE
        else:
            needed = canvas.measure(line.name, SMALLEST_TEXT) + canvas.measure(line.value, 15, "bold") + 14
        if needed > width:
            spaced += [line._replace(value="", after=""), line._replace(name="")]
        else:
            spaced.append(line)
    return spaced


def _draw_stat(canvas: Canvas, row: Rect, line: StatRow, palette: SignColours) -> None:
    size, right, y = min(15, row.height - 2), row.right - 4, row.center_y
    value = line.value
    if line.direction:
        if row.width < _ROOM_FOR_A_CHANGE:
            size, value = min(size, 13), value.strip("%").strip()
        colour = palette.by_direction(line.direction, TEXT)
        canvas.fill(row, with_alpha(colour, 0.16))
        if line.after:
            right -= canvas.text(line.after, right, y, size, colour, "bold", "right") + 8
            canvas.icon("ui/arrow", right, y, 10, colour)
            right -= 8
    colour = DIM if line.direction else palette.by_direction(line.standing, TEXT)
    right -= canvas.text(value, right, y, size, colour, "bold", "right")
    canvas.text(line.name, row.x + 4, y, size, TEXT if line.direction else DIM, fit=right - row.x - 10)


def sets_between(content: Content, before: Sheet, after: Sheet) -> list[tuple[SetProgress, int]]:
    """Return each set with the count that it would have. Those that would be begun come last."""
    begun = [progress._replace(held=0) for progress in sets_of(content, after) if progress.tag.id not in before.tags]
    return [(progress, after.tags.get(progress.tag.id, 0)) for progress in (*sets_of(content, before), *begun)]


def draw_set(canvas: Canvas, row: Rect, progress: SetProgress, later: int, palette: SignColours) -> None:
    """Draw a notch for each thing, with a gap after each bonus. A narrow row has only the picture and the count."""
    colour, held = tag_colour(progress), progress.held
    count_colour = palette.by_direction(later - held, TEXT)
    if later != held:
        canvas.fill(row, with_alpha(count_colour, 0.16))
    if row.width < _NARROWEST * 0.7:
        picture, count = columns(
            centred(min(row.width, 38), row.height, row), min(row.height, row.width * 0.6), REST, gap=0
        )
        canvas.image(progress.tag.icon, centred(picture.width - 2, picture.width - 2, picture))
        canvas.text(str(later), count.center_x, count.center_y, 13, count_colour, "bold", "center")
        return
    beside = canvas.measure(progress.tag.shown_name, SMALLEST_TEXT, "bold") + row.height + 38
    width = min(96, row.width * 0.42, max(row.width - beside, 48))
    picture, name, notches, count = columns(row.inset(2, 1), row.height - 2, REST, width, 20, gap=5)
    canvas.image(progress.tag.icon, picture)
    draw_label(canvas, progress.tag.shown_name, name, 14, colour, "bold", "left")
    draw_label(canvas, str(later), count, 14, count_colour, "bold", "right")
    goals = [bonus.count for bonus in progress.bonuses]
    step = (notches.width - 4 * len(goals)) / max(progress.most, 1)
    for place in range(progress.most):
        x = notches.x + place * step + 4 * sum(goal <= place for goal in goals)
        lit = colour if place < min(held, later) else count_colour if place < max(held, later) else _UNLIT
        canvas.fill(Rect(x, notches.center_y - 4, max(step - 1.5, 1), 8), lit)


def draw_sets(canvas: Canvas, area: Rect, content: Content, sheet: Sheet, palette: SignColours) -> None:
    """List the sets, and what they give for as many of them as there is room."""
    if not (sets := sets_of(content, sheet)):
        canvas.paragraph(_("Things that share a tag make a set."), area, 13, FAINT)
    spare, y = area.height - len(sets) * SET_ROW, area.y
    for progress in sets[: int(area.height // SET_ROW)]:
        draw_set(canvas, Rect(area.x, y, area.width, SET_ROW), progress, progress.held, palette)
        y += SET_ROW
        texts = bonus_texts(progress, content, sheet.stats["damage"])
        if spare >= (height := bonuses_height(canvas, texts, 12, area.width - 4) + 2):
            draw_set_bonuses(canvas, Rect(area.x + 4, y, area.width - 4, height), progress, texts, 12)
            spare, y = spare - height, y + height
