"""Draws the drop-down console, in the window's points."""

from redmire.console.log import Level
from redmire.console.prompt import Prompt
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.render.columns import fitting
from redmire.ui.console.dropdown import CHARACTER_WIDTH, FONT_SIZE, INPUT_HEIGHT, MARGIN, ROW_HEIGHT, DropDown
from redmire.ui.theme import ALARM, AMBER, BLOOD, BLUE, DIM, TEXT, ease_out, with_alpha

_COLOURS = {Level.INPUT: BLUE, Level.WARNING: AMBER, Level.ERROR: ALARM}
_CANDIDATES_SHOWN = 8
_BLINK_SECONDS = 1.0


def draw_dropdown(canvas: Canvas, dropdown: DropDown) -> None:
    if not dropdown.slide:
        return
    panel = canvas.bounds._replace(height=dropdown.shown_height)
    entry = Rect(0, panel.bottom - INPUT_HEIGHT, panel.width, INPUT_HEIGHT)
    with canvas.shifted(0, (ease_out(dropdown.slide) - 1) * panel.height):
        canvas.image("ui/console", panel, (1, 1, 1, 0.96))
        canvas.image("ui/logo", Rect(panel.right - 300, entry.y - 84, 280, 72), (1, 1, 1, 0.13))
        canvas.fill(entry, (0, 0, 0, 0.5))
        canvas.fill(Rect(0, panel.bottom, panel.width, 2), BLOOD)
        for index, row in enumerate(dropdown.visible_rows()):
            y = entry.y - 4 - (index + 0.5) * ROW_HEIGHT
            _draw_selection(canvas, row.text, MARGIN, y, *dropdown.selection.span_in(*row.start, len(row.text)))
            _mono(canvas, row.text, MARGIN, y, _COLOURS.get(row.level, TEXT))
        _draw_entry(canvas, dropdown, entry)
        _draw_candidates(canvas, dropdown.prompt, panel.bottom + 2)


def _mono(canvas: Canvas, text: str, x: float, y: float, colour: Colour) -> float:
    return x + canvas.text(text, x, y, FONT_SIZE, colour, "mono", shadow=False)


def _draw_selection(canvas: Canvas, text: str, left: float, y: float, start: int, end: int) -> None:
    if start < end:
        before, width = (canvas.measure(part, FONT_SIZE, "mono") for part in (text[:start], text[start:end]))
        span = Rect(left + before, y - ROW_HEIGHT / 2, width, ROW_HEIGHT)
        canvas.fill(span, with_alpha(BLUE, 0.4))


def _draw_entry(canvas: Canvas, dropdown: DropDown, entry: Rect) -> None:
    prompt, y = dropdown.prompt, entry.center_y
    line = prompt.search.query if prompt.search else prompt.line
    canvas.text(dropdown.note, entry.right - MARGIN, y, FONT_SIZE, AMBER, "mono", "right")
    first = dropdown.hidden_characters
    room = fitting(line.text[first:], dropdown.room)
    left = _mono(canvas, dropdown.lead, MARGIN, y, AMBER)
    _draw_selection(canvas, line.text[first:], left, y, *(min(max(place - first, 0), room) for place in line.selection))
    end = _mono(canvas, line.text[first : first + room], left, y, TEXT)
    if prompt.search:
        _mono(canvas, prompt.found or "(nothing found)", end + 3 * CHARACTER_WIDTH, y, BLUE if prompt.found else DIM)
    caret = Rect(round(left + canvas.measure(line.text[first : line.caret], FONT_SIZE, "mono")), y - 9, 2, 18)
    if dropdown.is_open:
        canvas.mark_caret(caret)
    if dropdown.idle_seconds % _BLINK_SECONDS < _BLINK_SECONDS * 0.6:
        canvas.fill(caret, AMBER)


def _draw_candidates(canvas: Canvas, prompt: Prompt, top: float) -> None:
    if not prompt.candidates:
        return
    first = prompt.chosen // _CANDIDATES_SHOWN * _CANDIDATES_SHOWN
    page = prompt.candidates[first : first + _CANDIDATES_SHOWN]
    column = 2 * MARGIN + (max(len(candidate.text) for candidate in page) + 2) * CHARACTER_WIDTH
    width = canvas.bounds.width
    canvas.fill(Rect(0, top, width, (len(page) + 1) * ROW_HEIGHT + 10), (0.03, 0.03, 0.04, 0.93))
    for index, candidate in enumerate(page):
        row = Rect(0, top + 4 + index * ROW_HEIGHT, width, ROW_HEIGHT)
        if first + index == prompt.chosen:
            canvas.fill(row, with_alpha(BLOOD, 0.4))
        _mono(canvas, candidate.text, MARGIN + 2 * CHARACTER_WIDTH, row.center_y, TEXT)
        canvas.text(candidate.description, column + MARGIN, row.center_y, FONT_SIZE, DIM, fit=width - column - 30)
    count = f"{prompt.chosen + 1} of {len(prompt.candidates)}"
    _mono(canvas, count, MARGIN + 2 * CHARACTER_WIDTH, top + 4 + (len(page) + 0.5) * ROW_HEIGHT, AMBER)
