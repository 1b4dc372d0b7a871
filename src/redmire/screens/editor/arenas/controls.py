"""Small pieces that the pages of arenas, modes and sites share."""

from collections.abc import Callable
from functools import partial

from redmire.editor.tile_map import Box
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.screens.editor.gui import Gui, Handler, Scroll
from redmire.screens.editor.look import EDGE, FONT, MARGIN, PANE, ROW, SMALL_FONT, draw_heading
from redmire.ui.layout import REST, columns, rows, spread
from redmire.ui.theme import DIM, TEXT, draw_label, with_alpha
from redmire.ui.widgets.panel_art import draw_frame

ARROWS = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}  # Each goes so far down and to the right.
TOOLBAR = 38
_MOST_TEXT_HEIGHT = 200


def draw_tag(canvas: Canvas, text: str, x: float, y: float, colour: Colour = TEXT) -> Rect:
    """Draw a few words on a dark plate, centred on a point."""
    width = canvas.measure(text, SMALL_FONT, "bold") + 12
    canvas.fill(plate := Rect(x - width / 2, y - 10, width, 20), (0.03, 0.03, 0.04, 0.85))
    draw_label(canvas, text, plate, SMALL_FONT, colour, "bold")
    return plate


def draw_text_at(canvas: Canvas, text: str, x: float, y: float, width: float, colour: Colour = DIM) -> float:
    """Draw a paragraph of the inspector, and return the y at which the next thing begins."""
    return y + canvas.paragraph(text, Rect(x, y, width, _MOST_TEXT_HEIGHT), 13, colour) + 6


def draw_heading_at(canvas: Canvas, text: str, x: float, y: float, width: float) -> float:
    """Begin a section of the inspector, and return the y at which its content begins."""
    draw_heading(canvas, text, Rect(x, y + 4, width, ROW))
    canvas.fill(Rect(x, y + ROW + 2, width, 1), EDGE)
    return y + ROW + 9


def size_text(box: Box) -> str:
    return f"{box.columns} \N{MULTIPLICATION SIGN} {box.rows}"


def draw_button_at(
    canvas: Canvas, gui: Gui, label: str, action: Handler | None, row: Rect, *, symbol: str = "", hint: str = ""
) -> float:
    """Draw a button across the inspector, and return the y at which the next thing begins."""
    gui.button(canvas, row._replace(height=ROW), label, action, symbol=symbol, hint=hint)
    return row.y + ROW + 5


def draw_banner(
    canvas: Canvas, gui: Gui, within: Rect, text: str, colour: Colour, button: tuple[str, Handler] | None = None
) -> None:
    """Say something along the top of the view."""
    button_width = canvas.measure(button[0], FONT, "bold") + 24 if button else 0
    width = min(canvas.measure(text, FONT) + button_width + 32, within.width - 16)
    canvas.fill(plate := Rect(within.center_x - width / 2, within.y + 8, width, ROW + 10), with_alpha(PANE, 0.95))
    draw_frame(canvas, plate, colour, 1)
    words, rest = columns(plate.inset(5, 5), REST, button_width)
    draw_label(canvas, text, words, FONT, colour)
    if button:
        gui.button(canvas, rest, *button)


class InspectorColumn:
    """Scrolls sections that are drawn one below the other. Each takes x, y and a width, and returns its lower edge."""

    def __init__(self, gui: Gui) -> None:
        self._gui, self._scroll, self._height = gui, Scroll(), 0.0

    def draw(self, canvas: Canvas, area: Rect, *sections: Callable[[Canvas, float, float, float], float]) -> None:
        with self._gui.scrolled(canvas, area, self._scroll, self._height) as top:
            y = top + MARGIN / 2
            for section in sections:
                y = section(canvas, area.x + MARGIN, y, area.width - 2 * MARGIN - 4)
            self._height = y - top + MARGIN


def draw_tabs(
    canvas: Canvas, gui: Gui, area: Rect, tabs: dict[str, str], chosen: str, choose: Callable[[str], object]
) -> Rect:
    """Draw a row of tabs, given by their names and labels. Return what is left of the area below them."""
    top, rest = rows(area, TOOLBAR, REST, gap=0)
    for rect, (name, label) in zip(spread(top.inset(6, 5), len(tabs), 3), tabs.items(), strict=True):
        gui.button(canvas, rect, label, partial(choose, name), chosen=name == chosen, name=("tab", name))
    return rest
