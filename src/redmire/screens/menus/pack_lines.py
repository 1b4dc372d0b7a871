"""The lines of Options that switch resource packs on and off, and order them."""

from collections.abc import Callable
from pathlib import Path

from redmire.console.errors import ConsoleError
from redmire.content.errors import ContentError
from redmire.game.packs import Packs, shown_problem
from redmire.render.canvas import Canvas, Rect
from redmire.translation import _
from redmire.ui.theme import DIM
from redmire.ui.widgets.basic import ListRow, Selector, Widget

_LONGEST_NAME = 22
_Change = Callable[[Callable[[], None]], None]  # It does something that may be refused.


def pack_lines(packs: Packs, row: Callable[[], Rect], change: _Change) -> list[tuple[Widget, str]]:
    """Each comes with what it is for, or with what is wrong with its pack."""
    about = _("A pack replaces art and sound. Where two have the same file, the lower number wins.")
    problems = {name: packs.problem_of(name) for name in packs.offered()}
    lines: list[tuple[Widget, str]] = [
        (_line_for(name, packs, row(), change), shown_problem(name, problem) if problem else about)
        for name, problem in problems.items()
    ]
    how = _("Drop a .paq file onto this window, or put it into the game's home folder.")
    return lines or [(ListRow(row(), _paint_none), how)]


def _paint_none(canvas: Canvas, rect: Rect) -> None:
    canvas.text(_("No packs were found."), rect.center_x, rect.center_y, 19, DIM, align="center")


def _line_for(name: str, packs: Packs, rect: Rect, change: _Change) -> Widget:
    place, count = packs.place_of(name), len(packs.chosen)
    if packs.problem_of(name):
        value = _("Cannot be used")
    elif place and count > 1:
        value = _("On, number {place} of {count}").format(place=place, count=count)
    else:
        value = _("On") if place else _("Off")

    def step(direction: int) -> None:
        wanted = (place + direction) % (count + (1 if place else 2))
        try:
            if wanted and not (place and packs.problem_of(name)):
                laid = packs.lay(name, wanted)
                if not place:
                    packs.report_on(laid.name)
            else:
                packs.remove(name)
        except ContentError as error:
            raise ConsoleError(str(error)) from error

    label = Path(name).name or name
    label = label if len(label) <= _LONGEST_NAME else f"{label[:_LONGEST_NAME]}…"
    return Selector(rect, label, lambda: value, lambda direction: change(lambda: step(direction)))
