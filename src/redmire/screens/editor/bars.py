"""The editor's top bar and its status line."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from redmire.editor.shapes import MOD
from redmire.render.canvas import Canvas, Rect
from redmire.screens.editor import choices
from redmire.screens.editor.context import EditorContext
from redmire.screens.editor.gui import Handler
from redmire.screens.editor.look import EDGE, PANE, draw_symbol
from redmire.screens.editor.mistake_wording import entry_name, mistake_text, place_text
from redmire.screens.editor.popups import PickOption, pick
from redmire.translation import _, ngettext, translated
from redmire.ui.layout import REST, columns, rows
from redmire.ui.theme import ALARM, AMBER, BLOOD, DIM, FAINT, GREEN, TEXT, draw_label, with_alpha

_SYMBOL_BUTTON, _MISTAKES = 32, 150
_LONGEST_QUOTE = 200


class BarButton(NamedTuple):
    symbol: str
    hint: str
    action: Handler | None
    label: str = ""


def draw_top_bar(
    canvas: Canvas, editor: EditorContext, bar: Rect, leave: BarButton, buttons: Sequence[BarButton | None]
) -> None:
    """The buttons lie at the right, and None among them is a gap."""
    document = editor.document
    canvas.fill(bar, PANE)
    canvas.fill(Rect(bar.x, bar.bottom - 1, bar.width, 2), with_alpha(BLOOD, 0.7))
    widths = [_width_of(canvas, button) for button in (leave, *buttons)]
    first, title, *cells = columns(bar.inset(8, 5), widths[0], REST, *widths[1:], gap=4)
    for rect, button in zip((first, *cells), (leave, *buttons), strict=True):
        if button is None:
            canvas.fill(Rect(rect.center_x, rect.y + 4, 1, rect.height - 8), EDGE)
        else:
            symbol, hint, action, label = button
            editor.gui.button(canvas, rect, label, action, symbol=symbol, hint=hint, flat=button is leave or not label)
    name, __ = columns(title.inset(10, 0), REST, 120)
    taken = draw_label(canvas, entry_name(document, (MOD,)), name, 18, AMBER, "display", "left")
    mark, state = columns(title.inset(10, 0), taken + 8, 16, REST, gap=4)[1:]
    if document.save_error:
        symbol, colour, text, hint = "mistake", ALARM, _("Not saved"), translated(document.save_error)
    elif errors := document.syntax_errors:
        symbol, colour, text, hint = "mistake", ALARM, _("Cannot be read"), translated(errors[0][0])
    else:
        symbol, colour, text = ("check", DIM, _("Saved")) if document.is_saved else ("rename", FAINT, _("Saving"))
        hint = _("The map saves itself in {folder}").format(folder=document.folder)
    draw_symbol(canvas, symbol, mark.center_x, mark.center_y, colour, 12)
    width = draw_label(canvas, text, state, 13, colour, align="left")
    editor.gui.zone(mark._replace(width=width + 20), hint=hint)


def draw_syntax_error(canvas: Canvas, editor: EditorContext, area: Rect) -> Rect:
    """Say above the page that a file cannot be read, if so. Return the area that is left."""
    if not (errors := editor.document.syntax_errors):
        return area
    banner, rest = rows(area, 84, REST, gap=1)
    canvas.fill(banner, with_alpha(BLOOD, 0.45))
    symbol, words = columns(banner.inset(14, 8), 30, REST, gap=8)
    draw_symbol(canvas, "mistake", symbol.center_x, symbol.center_y, ALARM, 26)
    cause, line = errors[0]
    top, middle, bottom = rows(words, REST, REST, REST, gap=0)
    draw_label(canvas, translated(cause), top, 16, TEXT, "bold", "left")
    draw_label(canvas, line[:_LONGEST_QUOTE], middle, 14, AMBER, align="left")
    advice = _("The editor shows what it last could read. Mend the file by hand, or undo its change with Ctrl+Z.")
    draw_label(canvas, advice, bottom, 14, TEXT, align="left")
    return rest


def draw_status_line(canvas: Canvas, editor: EditorContext, line: Rect, page_hint: str) -> None:
    document, gui = editor.document, editor.gui
    mistakes = document.problems
    canvas.fill(line, PANE)
    words, button = columns(line.inset(10, 0), REST, _MISTAKES)
    text, colour = gui.hint or page_hint, DIM
    if editor.message_steps:
        text, colour = editor.message, ALARM if editor.is_alarm else AMBER
    elif document.save_error:
        text, colour = translated(document.save_error), ALARM
    elif mistakes and not gui.hint:
        text, colour = f"{place_text(document, mistakes[0].place)}: {mistake_text(mistakes[0])}", ALARM
        gui.zone(words, press=partial(editor.go_to, mistakes[0].place))
    draw_label(canvas, text, words, 13, colour, align="left")
    hint = _("List the mistakes. F8 goes to the next one.") if mistakes else ""
    is_hovered = gui.zone(button, press=partial(list_mistakes, editor, button), hint=hint, name="mistakes")
    count = ngettext("{count} mistake", "{count} mistakes", len(mistakes)).format(count=len(mistakes))
    symbol, colour, text = (
        ("mistake", AMBER if is_hovered else ALARM, count) if mistakes else ("check", GREEN, _("No mistakes"))
    )
    taken = draw_label(canvas, text, columns(button, 16, REST)[1], 13, colour, "bold", "right")
    draw_symbol(canvas, symbol, button.right - taken - 12, button.center_y, colour, 13)


def list_mistakes(editor: EditorContext, anchor: Rect) -> None:
    document, paint = editor.document, choices.symbol_painter("mistake")
    options = [
        PickOption(
            f"{place_text(document, each.place)}: {mistake_text(each)}", partial(editor.go_to, each.place), paint=paint
        )
        for each in document.problems
    ]
    if options:
        pick(editor.gui, anchor, options, width=760)


def _width_of(canvas: Canvas, button: BarButton | None) -> float:
    if button is None:
        return 9
    return min(140, canvas.measure(button.label, 14, "bold") + 40) if button.label else _SYMBOL_BUTTON
