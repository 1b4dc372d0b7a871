"""What opens over the editor: a list to choose from, a question, a line to type, and a colour."""

import colorsys
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cache, partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from redmire.console.line_editor import LineEditor
from redmire.platform.events import KeyDown
from redmire.render.canvas import Canvas, Rect
from redmire.screens.editor.gui import ENTER_KEYS, Gui, Handler, Scroll
from redmire.screens.editor.look import CHOSEN, EDGE, FONT, MARGIN, PANE, SMALL_FONT, SUNKEN
from redmire.screens.editor.text_entry import Typing
from redmire.translation import _
from redmire.ui.layout import REST, centred, columns, rows, spread
from redmire.ui.theme import ALARM, AMBER, DIM, FAINT, TEXT, clamp, draw_label
from redmire.ui.widgets.panel_art import draw_frame

Painter = Callable[[Canvas, Rect], object]
_LINE, _MOST_LINES, _WIDTH, _PREVIEW = 30, 12, 340, 96
_MOVES = {"up": -1, "down": 1, "pageup": -_MOST_LINES, "pagedown": _MOST_LINES}


class PickOption(NamedTuple):
    label: str
    choose: Handler
    note: str = ""  # It is shown at the right, and searched too.
    paint: Painter | None = None
    about: str = ""
    audition: Handler | None = None  # It plays the option's sound.
    is_current: bool = False


def draw_box(canvas: Canvas, gui: Gui, box: Rect) -> None:
    canvas.fill(box.inset(-3, -3).moved(2, 3), (0, 0, 0, 0.45))
    canvas.fill(box, PANE)
    draw_frame(canvas, box, EDGE, 1)
    gui.zone(box)


def beside(anchor: Rect, width: float, height: float, bounds: Rect) -> Rect:
    """Place a box under its anchor, or else over it, and within the window."""
    y = anchor.bottom + 2 if anchor.bottom + height + 6 <= bounds.bottom else anchor.y - height - 2
    return Rect(max(4, min(anchor.x, bounds.right - width - 4)), max(4, y), width, height)


def pick(
    gui: Gui,
    anchor: Rect,
    options: Sequence[PickOption],
    typed: Callable[[str], PickOption] | None = None,
    *,
    width: float = _WIDTH,
) -> None:
    """Open a list. A long one can be searched, and with `typed` the search's own text can be chosen."""
    picker = OptionList(gui, anchor, options, typed, width)
    gui.open_popup(picker, picker.search)


class OptionList:
    def __init__(
        self,
        gui: Gui,
        anchor: Rect,
        options: Sequence[PickOption],
        typed: Callable[[str], PickOption] | None,
        width: float,
    ) -> None:
        self._gui, self._anchor, self._options, self._typed, self._width = gui, anchor, options, typed, width
        self.shown = list(options)
        self._index = next((index for index, option in enumerate(options) if option.is_current), 0)
        self._scroll, self._reveals, self._pointer = Scroll(), True, gui.pointer
        self.search = Typing("search", LineEditor(limit=80), on_change=self._filter, prompt=_("Search"))
        self._has_search = typed is not None or len(options) > _MOST_LINES

    def handle(self, event: KeyDown) -> bool:
        if event.key in _MOVES and self.shown:
            self._highlight(max(0, min(self._index + _MOVES[event.key], len(self.shown) - 1)))
            self._reveals = True
        elif event.key in ENTER_KEYS and self.shown and not event.repeat:
            self._choose(self.shown[self._index])
        else:
            return False
        return True

    def draw(self, canvas: Canvas) -> None:
        gui = self._gui
        search = _LINE + 6 if self._has_search else 0
        preview = _PREVIEW if any(option.about for option in self._options) else 0
        height = search + min(len(self._options) + bool(self._typed), _MOST_LINES) * _LINE + preview + 8
        room = max(self._anchor.y, canvas.bounds.bottom - self._anchor.bottom) - 6  # It never covers its own field.
        box = beside(self._anchor, self._width, min(height, room), canvas.bounds)
        draw_box(canvas, gui, box)
        top, lines, foot = rows(box.inset(4, 4), search, REST, preview, gap=0)
        if search:
            gui.text_box(canvas, top._replace(height=_LINE), self.search)
        with gui.scrolled(canvas, lines, self._scroll, len(self.shown) * _LINE) as y:
            for index, option in enumerate(self.shown):
                self._draw_option(canvas, Rect(lines.x, y + index * _LINE, lines.width, _LINE), index, option)
        self._pointer = gui.pointer
        if not self.shown:
            draw_label(canvas, _("Nothing matches"), lines._replace(height=2 * _LINE), FONT, DIM)
        elif preview:
            self._draw_preview(canvas, foot, self.shown[self._index])

    def _draw_option(self, canvas: Canvas, rect: Rect, index: int, option: PickOption) -> None:
        gui = self._gui
        if index == self._index and self._reveals:
            self._reveals = False
            gui.reveal(rect)
        if not gui.shows(rect):
            return
        gui.zone(rect, press=partial(self._choose, option), name=option.label)
        if gui.pointer != self._pointer and gui.zones[-1].rect.contains(*gui.pointer):
            self._highlight(index)
        if index == self._index:
            canvas.fill(rect, CHOSEN)
        has_pictures = any(each.paint for each in self._options)
        picture, words = columns(rect.inset(6, 2), 40 if has_pictures else 0, REST, gap=6)
        if option.paint:
            option.paint(canvas, picture)
        taken = draw_label(canvas, option.label, words, FONT, AMBER if option.is_current else TEXT, align="left")
        if (note := columns(words, taken, REST, 4, gap=8)[1]).width > 30:
            draw_label(canvas, option.note, note, SMALL_FONT, FAINT, align="right")

    def _draw_preview(self, canvas: Canvas, rect: Rect, option: PickOption) -> None:
        canvas.fill(rect := rect.inset(0, 2).moved(0, 2), SUNKEN)
        picture, words = columns(rect.inset(6, 6), 92 if option.paint else 0, REST)
        if option.paint:
            option.paint(canvas, picture)
        canvas.paragraph(option.about, words, 13, DIM)

    def _highlight(self, index: int) -> None:
        if index != self._index and (audition := self.shown[index].audition):
            audition()
        self._index = index

    def _choose(self, option: PickOption) -> None:
        self._gui.close_popup()
        option.choose()

    def _filter(self, text: str) -> str:
        """Without a search box, typing goes to the first option that matches."""
        words, whole = text.casefold().split(), text.casefold().strip()
        found = [each for each in self._options if all(w in f"{each.label} {each.note}".casefold() for w in words)]
        found.sort(key=lambda each: (whole not in (each.label.casefold(), each.note), not _begins(each, whole)))
        if not self._has_search:
            self._index = self.shown.index(found[0]) if found else self._index
            self.search.line.replace(text if found else "")
            return ""
        is_new = self._typed and whole and all(each.label.casefold() != whole for each in found)
        self.shown = [*found, self._typed(text.strip())] if self._typed and is_new else found
        self._index = self._scroll.offset = 0
        return ""


def _begins(option: PickOption, text: str) -> bool:
    return option.label.casefold().startswith(text)


@dataclass(eq=False)
class Dialogue:
    """It asks in the middle of the window. Enter gives the first answer, and any answer closes it."""

    gui: Gui
    title: str
    text: str
    answers: Sequence[tuple[str, Handler]]
    __: KW_ONLY
    typing: Typing | None = None

    def open(self) -> None:
        self.gui.open_popup(self, self.typing)

    def handle(self, event: KeyDown) -> bool:
        if event.key in ENTER_KEYS and not event.repeat:
            self._answer(0)
        return event.key in ENTER_KEYS

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.bounds, (0, 0, 0, 0.5))
        box = centred(560, 224, canvas.bounds)
        draw_box(canvas, self.gui, box)
        title, body, buttons = rows(box.inset(22, 18), 24, REST, 32, gap=10)
        draw_label(canvas, self.title.upper(), title, 18, AMBER, "display", "left")
        if self.typing:
            body, line, mistake = rows(body, REST, 32, 24, gap=2)
            self.gui.text_box(canvas, line, self.typing)
            draw_label(canvas, self.typing.mistake, mistake, 13, ALARM, align="left")
        canvas.paragraph(self.text, body, 15, TEXT)
        rects = spread(buttons, len(self.answers) + 1, MARGIN)
        for index, (label, __) in enumerate(self.answers):
            self.gui.button(canvas, rects[index], label, partial(self._answer, index), chosen=index == 0)
        self.gui.button(canvas, rects[-1], _("Cancel"), self.gui.close_popup)

    def _answer(self, index: int) -> None:
        if self.typing and self.typing.mistake:
            self.gui.play("sfx/ui_error")
        else:
            self.gui.close_popup()
            self.answers[index][1]()


class ColourPicker:
    """The square chooses the hue and its strength, and the bar the brightness."""

    def __init__(self, gui: Gui, anchor: Rect, colour: Sequence[float], change: Callable[[list[float]], None]) -> None:
        self._gui, self._anchor, self._change = gui, anchor, change
        self._hue, self._saturation, self._value = colorsys.rgb_to_hsv(*map(clamp, colour))

    def handle(self, event: KeyDown) -> bool:
        if event.key in ENTER_KEYS:
            self._gui.close_popup()
        return True

    def draw(self, canvas: Canvas) -> None:
        gui, box = self._gui, beside(self._anchor, 240, 190, canvas.bounds)
        draw_box(canvas, gui, box)
        square, bar = rows(box.inset(10, 10), REST, 20, gap=10)

        def in_square() -> None:
            self._hue = clamp((gui.pointer[0] - square.x) / square.width)
            self._saturation = 1 - clamp((gui.pointer[1] - square.y) / square.height)
            self._value = self._value or 1
            self._tell()

        def in_bar() -> None:
            self._value = clamp((gui.pointer[0] - bar.x) / bar.width)
            self._tell()

        gui.zone(square, press=in_square, drag=in_square, name="hue")
        gui.zone(bar, press=in_bar, drag=in_bar, name="brightness")
        canvas.picture("hues", _hues(), square)
        canvas.picture("greys", _greys(), bar, (*colorsys.hsv_to_rgb(self._hue, self._saturation, 1), 1))
        x, y = square.x + self._hue * square.width, square.bottom - self._saturation * square.height
        for mark in (Rect(x - 5, y - 5, 10, 10), Rect(bar.x + self._value * bar.width - 3, bar.y - 3, 6, 26)):
            draw_frame(canvas, mark.inset(-1, -1), SUNKEN, 4)
            draw_frame(canvas, mark, TEXT)

    def _tell(self) -> None:
        self._change([round(part, 2) for part in colorsys.hsv_to_rgb(self._hue, self._saturation, self._value)])


@cache
def _hues() -> NDArray[np.uint8]:
    colours = [[(*colorsys.hsv_to_rgb(x / 59, 1 - y / 15, 1), 1) for x in range(60)] for y in range(16)]
    return np.array(np.multiply(colours, 255), np.uint8)


@cache
def _greys() -> NDArray[np.uint8]:
    return np.array([[(shade, shade, shade, 255) for shade in range(256)]], np.uint8)
