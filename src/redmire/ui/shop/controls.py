"""The shop's widgets. An action returns False if it is refused, and the menu then sounds an error."""

from collections.abc import Callable
from dataclasses import dataclass

from redmire.game.presentation.combinations import SetProgress
from redmire.render.canvas import WHITE, Canvas, Colour, Rect
from redmire.render.text_fit import SMALLEST_TEXT
from redmire.ui.layout import REST, centred, columns
from redmire.ui.player_keys import draw_key_cap
from redmire.ui.shop.appraisal import Appraisal
from redmire.ui.shop.cards import draw_price
from redmire.ui.signs import GOLD
from redmire.ui.theme import AMBER, TEXT, draw_slot, with_alpha
from redmire.ui.widgets.basic import Widget
from redmire.ui.widgets.panel_art import draw_fitted_text, draw_frame


@dataclass(eq=False)
class Control(Widget):
    label: str
    role: str = ""  # The focus and the shortcuts find it by this.

    def activate(self) -> bool:
        return self.action is not None and self.action() is not False


@dataclass(eq=False, kw_only=True)
class Cell(Control):
    """It shows a thing or a set, which the counter tells of while the cell has the focus."""

    paint: Callable[[Canvas, "Cell"], object]
    appraise: Callable[[], Appraisal] | None = None
    progress: SetProgress | None = None
    accent: Colour = AMBER
    has_slot: bool = True

    def draw(self, canvas: Canvas) -> None:
        if self.has_slot:
            draw_slot(canvas, self.rect)
        self.paint(canvas, self)
        if self.glow:
            draw_frame(canvas, self.rect, with_alpha(self.accent, self.glow))


@dataclass(eq=False, kw_only=True)
class KeyButton(Control):
    """It shows its shortcut and, if it has one, its price."""

    key: str = ""
    price: str = ""
    price_colour: Colour = GOLD
    colour: Colour = TEXT
    accent: Colour = AMBER

    def draw(self, canvas: Canvas) -> None:
        rect = self.rect
        canvas.panel("ui/button", rect, 16)
        if self.glow:
            canvas.panel("ui/button_hot", rect, 16, with_alpha(WHITE, self.glow))
            draw_frame(canvas, rect, with_alpha(self.accent, self.glow))
        size, inner = min(22, rect.height * 0.42), rect.inset(min(10, rect.width * 0.05), 0)
        cap_width = (size + 2) * (1 + 0.42 * (len(self.key) - 1)) * bool(self.key) * (rect.width > 80)
        price_width = (canvas.measure(self.price, size, "display") + size + 6) * bool(self.price)
        if cap_width + canvas.measure(self.label.upper(), SMALLEST_TEXT) + price_width + 4 > inner.width:
            cap_width = 0  # The key help still has the shortcut.
        cap, words, price = columns(inner, cap_width, REST, price_width, gap=2)
        if cap_width:
            draw_key_cap(canvas, self.key, centred(cap.width, size + 2, cap))
        draw_fitted_text(canvas, self.label.upper(), words, size, self.colour)
        if self.price:
            draw_price(canvas, price, self.price, size, self.price_colour)


def draw_backing(canvas: Canvas, rect: Rect) -> None:
    canvas.fill(rect, (0.035, 0.035, 0.045, 0.86))
    draw_frame(canvas, rect, (1, 1, 1, 0.08), 1)
