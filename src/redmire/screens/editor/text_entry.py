"""The line of text that is being typed, with its selection and the clipboard's keys."""

from collections.abc import Callable, Hashable
from dataclasses import KW_ONLY, dataclass
from itertools import accumulate

from redmire.console.line_editor import LineEditor
from redmire.game.input.desktop import Desktop
from redmire.platform.events import KeyDown
from redmire.render.canvas import Canvas, Rect
from redmire.render.line_breaks import lines_within
from redmire.screens.editor.look import FONT
from redmire.ui.theme import AMBER, BLOOD, FAINT, TEXT, with_alpha

LINE = 17


@dataclass(eq=False)
class Typing:
    """Its first text is selected, so that typing replaces it."""

    name: Hashable
    line: LineEditor
    __: KW_ONLY
    on_change: Callable[[str], str] = lambda text: ""  # It returns what is wrong with the text, if anything.
    on_end: Callable[[], object] = lambda: None
    on_cancel: Callable[[], object] = lambda: None
    on_step: Callable[[int], object] | None = None  # The wheel and the arrows call it with 1 or -1.
    wraps: bool = False
    prompt: str = ""
    mistake: str = ""

    def __post_init__(self) -> None:
        self.line.select(0, len(self.line.text))
        self._gaps = [(0.0, 0.0)]  # The gaps between its letters were last drawn at these points.
        self._scrolled = 0.0

    def insert(self, text: str) -> None:
        self.line.insert(text)
        self.mistake = self.on_change(self.line.text)

    def replace(self, text: str) -> None:
        self.line.replace("")
        self.insert(text)
        self.line.select(0, len(text))

    def use_key(self, event: KeyDown, desktop: Desktop) -> bool:
        line, before = self.line, self.line.text
        start, end = line.selection
        if event.ctrl and event.letter == "a":
            line.select(0, len(line.text))
        elif event.ctrl and event.letter in ("c", "x"):
            if start < end and desktop.copy:
                desktop.copy(line.text[start:end])
            if event.letter == "x":
                line.cut(start, end)
        elif event.ctrl and event.letter == "v":
            line.insert(desktop.clipboard())
        elif event.key in ("up", "down") and self.on_step:
            self.on_step(1 if event.key == "up" else -1)
        elif event.key in ("up", "down") and self.wraps:
            x, y = self._gaps[min(line.caret, len(self._gaps) - 1)]
            self.point_at((x, y + LINE * (1 if event.key == "down" else -1)), selects=event.shift)
        elif event.key in ("left", "right") and start < end and not event.shift:
            line.caret, line.anchor = start if event.key == "left" else end, None
        elif not line.key(event.key, event.ctrl, selects=event.shift):
            return False
        if line.text != before:
            self.mistake = self.on_change(line.text)
        return True

    def point_at(self, point: tuple[float, float], *, selects: bool) -> None:
        distances = [(round(abs(y - point[1]), 1), abs(x - point[0])) for x, y in self._gaps]
        caret = distances.index(min(distances))
        anchor = self.line.caret if self.line.anchor is None else self.line.anchor
        self.line.select(anchor if selects else caret, caret)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        line, (start, end) = self.line, self.line.selection
        lines = wrapped(canvas, line.text, rect.width) if self.wraps else [line.text]
        if not self.wraps:
            before = canvas.measure(line.text[: line.caret], FONT)
            self._scrolled = max(min(self._scrolled, before), before - rect.width)
        self._gaps, top = [], rect.center_y - len(lines) * LINE / 2
        for number, text in enumerate(lines):
            first, y = len(self._gaps), top + (number + 0.5) * LINE
            edges = list(accumulate((canvas.measure(each, FONT) for each in text), initial=rect.x - self._scrolled))
            self._gaps += [(x, y) for x in (edges if number == len(lines) - 1 else edges[:-1])]
            left, right = (edges[max(0, min(place - first, len(text)))] for place in (start, end))
            canvas.fill(Rect(left, y - LINE / 2, right - left, LINE), with_alpha(BLOOD, 0.6))
            canvas.text(text or self.prompt, edges[0], y, FONT, TEXT if text else FAINT)
        x, y = self._gaps[line.caret]
        canvas.fill(caret := Rect(x, y - LINE / 2, 1.5, LINE), AMBER)
        canvas.mark_caret(caret)


def wrapped(canvas: Canvas, text: str, width: float) -> list[str]:
    """The lines together have every letter and space of the text. A word that fits on no line is cut."""
    return lines_within(text, lambda line: canvas.measure(line, FONT), width)
