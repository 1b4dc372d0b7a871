"""The line of text that is being typed, with its selection and the clipboard's keys."""

from collections.abc import Callable, Hashable
from dataclasses import KW_ONLY, dataclass
from itertools import accumulate

from redmire.console.line_editor import LineEditor
from redmire.game.input.desktop import Desktop
from redmire.platform.events import KeyDown
from redmire.render.canvas import Canvas, Rect
from redmire.screens.editor.look import FONT
from redmire.ui.theme import AMBER, BLOOD, FAINT, TEXT, with_alpha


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
    prompt: str = ""
    mistake: str = ""

    def __post_init__(self) -> None:
        self.line.select(0, len(self.line.text))
        self._edges = [0.0]  # These are the x of each gap between letters, as last drawn.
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
        elif event.key in ("left", "right") and start < end and not event.shift:
            line.caret, line.anchor = start if event.key == "left" else end, None
        elif not line.key(event.key, event.ctrl, selects=event.shift):
            return False
        if line.text != before:
            self.mistake = self.on_change(line.text)
        return True

    def point_at(self, x: float, *, selects: bool) -> None:
        caret = min(range(len(self._edges)), key=lambda place: abs(self._edges[place] - x))
        anchor = self.line.caret if self.line.anchor is None else self.line.anchor
        self.line.select(anchor if selects else caret, caret)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        line = self.line
        widths = list(accumulate((canvas.measure(letter, FONT) for letter in line.text), initial=0.0))
        self._scrolled = max(min(self._scrolled, widths[line.caret]), widths[line.caret] - rect.width)
        edges = self._edges = [rect.x + width - self._scrolled for width in widths]
        start, end = line.selection
        canvas.fill(Rect(edges[start], rect.y, edges[end] - edges[start], rect.height), with_alpha(BLOOD, 0.6))
        canvas.text(line.text or self.prompt, edges[0], rect.center_y, FONT, TEXT if line.text else FAINT)
        caret = Rect(edges[line.caret], rect.y, 1.5, rect.height)
        canvas.fill(caret, AMBER)
        canvas.mark_caret(caret)
