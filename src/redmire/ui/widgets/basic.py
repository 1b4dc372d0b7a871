"""The things in a menu that can be pointed at. Rectangles are in stage units."""

import math
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field

from redmire.console.cvar import Cvar
from redmire.console.line_editor import LineEditor
from redmire.languages.formats import numeral
from redmire.render.canvas import WHITE, Canvas, Rect
from redmire.render.text_fit import width_of
from redmire.translation import _
from redmire.ui.theme import AMBER, BLOOD, FAINT, TEXT, clamp, draw_bar, draw_label, draw_slot, with_alpha

UP, DOWN, LEFT, RIGHT = (0, -1), (0, 1), (-1, 0), (1, 0)
_BEVEL = 12
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 "


@dataclass(eq=False)
class Widget:
    rect: Rect
    __: KW_ONLY
    action: Callable[[], object] | None = None
    order: int = 0  # it slides in this many 100 ms after its panel
    glow: float = 0.0  # rises to 1 while it has the focus
    neighbours: dict[tuple[int, int], "Widget"] = field(default_factory=dict)  # where arrows go, if not to the nearest

    def activate(self) -> bool:
        """Do what Enter does. Return False if there is nothing to do."""
        if self.action:
            self.action()
        return self.action is not None

    def click(self, x: float) -> bool:
        return self.activate()

    def drag(self, x: float) -> None:
        """The pointer moved with the button held."""

    def adjust(self, direction: int) -> bool:
        """Answer Left or Right. Returning False lets the focus move instead."""
        return False

    def draw(self, canvas: Canvas) -> None:
        draw_slot(canvas, self.rect)
        self.draw_glow(canvas)

    def draw_glow(self, canvas: Canvas) -> None:
        if self.glow:
            inner = self.rect.inset(2, 2)
            canvas.fill(inner, with_alpha(BLOOD, 0.3 * self.glow))
            canvas.fill(inner._replace(width=3), with_alpha(AMBER, self.glow))


@dataclass(eq=False)
class Button(Widget):
    label: str
    icon: str = ""

    def draw(self, canvas: Canvas) -> None:
        rect = self.rect.inset(-4 * self.glow, 0)
        canvas.panel("ui/button", rect, 16)
        if self.glow:
            canvas.panel("ui/button_hot", rect, 16, with_alpha(WHITE, self.glow))
        size, colour = min(24, rect.height * 0.43), TEXT if self.action else FAINT
        words, label = self.rect.inset(min(_BEVEL, rect.height / 4), rect.height / 8), self.label.upper()
        beside_the_icon = rect.height * 1.25 * bool(self.icon)
        if self.icon and canvas.measure(label, size, "display") > self.rect.width - 2 * beside_the_icon:
            words = words._replace(x=self.rect.x + beside_the_icon, width=words.right - self.rect.x - beside_the_icon)
        draw_label(canvas, label, words, size, colour, "display")
        if self.icon:
            canvas.icon(self.icon, rect.x + rect.height * 0.8, rect.center_y, rect.height * (0.66 + 0.14 * self.glow))


def button_width(label: str) -> float:
    """Return what a button of the usual height needs for its label."""
    return width_of(label.upper(), 20, "display") + 2 * _BEVEL + 4


@dataclass(eq=False)
class ListRow(Widget):
    """Its screen paints this line of a list."""

    paint: Callable[[Canvas, Rect], object]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.paint(canvas, self.rect)


@dataclass(eq=False)
class _Setting(Widget):
    label: str

    @property
    def control(self) -> Rect:
        """This is the right-hand part, or all of the widget when it has no label."""
        rect = self.rect.inset(14, 0)
        left = rect.x + rect.width * 0.46 * bool(self.label)
        return Rect(left, rect.y, rect.right - left, rect.height)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.draw_name(canvas)

    def draw_name(self, canvas: Canvas) -> None:
        name = self.rect.inset(16, 4)
        draw_label(canvas, self.label, name._replace(width=self.control.x - name.x - 10), 19, TEXT, align="left")


@dataclass(eq=False)
class Selector(_Setting):
    """It shows a value between two arrows."""

    value: Callable[[], str]
    step: Callable[[int], object]

    def activate(self) -> bool:
        return self.adjust(1)

    def click(self, x: float) -> bool:
        return self.adjust(-1 if self.control.x - 14 <= x < self.control.center_x - 20 else 1)

    def adjust(self, direction: int) -> bool:
        self.step(direction)
        return True

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        control, arrows = self.control, with_alpha(WHITE, 0.55 + 0.45 * self.glow)
        canvas.icon("ui/arrow", control.x + 8, control.center_y, 20, arrows, angle=math.pi)
        canvas.icon("ui/arrow", control.right - 8, control.center_y, 20, arrows)
        draw_label(canvas, self.value(), control.inset(22, 4), 19, AMBER, "bold")


def switch(rect: Rect, label: str, cvar: Cvar) -> Selector:
    return Selector(rect, label, lambda: _("On") if cvar.on else _("Off"), lambda __: cvar.set(0 if cvar.on else 1))


@dataclass(eq=False)
class Slider(_Setting):
    """It shows a cvar as a percentage."""

    cvar: Cvar
    low: float = 0
    high: float = 1
    notch: float = 0.05

    @property
    def track(self) -> Rect:
        control = self.control
        return Rect(control.x + 4, control.center_y - 4, control.width - 80, 8)

    def click(self, x: float) -> bool:
        if x >= self.control.x - 14:
            self.drag(x)
        return True

    def drag(self, x: float) -> None:
        self._set(self.low + (x - self.track.x) / self.track.width * (self.high - self.low))

    def adjust(self, direction: int) -> bool:
        self._set(self.cvar.value + direction * self.notch)
        return True

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        track, share = self.track, clamp((self.cvar.value - self.low) / (self.high - self.low))
        draw_bar(canvas, track, share, BLOOD)
        canvas.icon("ui/knob", track.x + track.width * share, track.center_y, 24)
        canvas.text(numeral(self.cvar.value, ".0%"), self.control.right, track.center_y, 18, AMBER, "bold", "right")

    def _set(self, value: float) -> None:
        self.cvar.set(round(min(self.high, max(self.low, round(value / self.notch) * self.notch)), 4))


@dataclass(eq=False)
class TextField(Widget):
    """Its first text is a suggestion, which typing replaces. A pad turns the last letter, adds one or takes one."""

    line: LineEditor
    suggested: bool = True
    prompt: str = ""  # while it is empty
    letters: str = _LETTERS  # A pad turns through these.

    def type(self, text: str) -> None:
        if self.suggested:
            self.line.replace("")
        self.suggested = False
        self.line.insert(text)

    def key(self, key: str, by_word: bool) -> bool:
        if key == "pad_x":
            self.type(self.letters[0])
        elif key in ("pad_left", "pad_right"):
            text = self.line.text
            place = self.letters.upper().find(text[-1:].upper()) + (1 if key == "pad_right" else -1)
            self.line.replace(text[:-1] + self.letters[place % len(self.letters)])
        elif not self.line.key("backspace" if key == "pad_y" else key, by_word):
            return False
        self.suggested = False
        return True

    def click(self, x: float) -> bool:
        return True

    def draw(self, canvas: Canvas) -> None:
        draw_slot(canvas, self.rect)
        text, inner = self.line.text, self.rect.inset(16, 9)
        size = min(24, inner.height + 2, max(15, 22 * inner.width / max(1, canvas.measure(text, 24, "bold"))))
        before = text[: self.line.caret]
        while canvas.measure(before, size, "bold") > inner.width:  # it scrolls to keep the caret in sight
            before, text = before[4:], text[4:]
        if self.suggested:
            canvas.fill(
                inner._replace(width=min(inner.width, canvas.measure(text, size, "bold"))),
                with_alpha(BLOOD, 0.45 * self.glow),
            )
        while canvas.measure(text, size, "bold") > inner.width:
            text = text[: max(len(before), len(text) - 4)]
        if text:
            canvas.text(text, inner.x, inner.center_y, size, TEXT, "bold")
        else:
            canvas.text(self.prompt, inner.x, inner.center_y, 16, FAINT, "bold", fit=inner.width)
        caret = Rect(inner.x + canvas.measure(before, size, "bold") + 1, inner.y, 2, inner.height)
        canvas.fill(caret, with_alpha(AMBER, self.glow))
        if self.glow > 0.5:
            canvas.mark_caret(caret)
