"""State 0."""

from redmire.game.viewport import STAGE_WIDTH
from redmire.render.canvas import Canvas, Rect
from redmire.screens.base import SLIDE_MS, MenuScreen, stack
from redmire.states.ids import State
from redmire.ui.theme import TEXT, ease_out, with_alpha
from redmire.ui.widgets import Button, Widget

_ITEMS = (
    ("Play", State.PLAY_MENU),
    ("Options", State.OPTIONS),
    ("Statistics", State.STATISTICS),
    ("Mods", State.MODS),
    ("Quit", State.QUIT),
)


class MainMenu(MenuScreen):
    def widgets(self) -> list[Widget]:
        rects = stack(Rect(STAGE_WIDTH / 2 - 160, 296, 320, 338), len(_ITEMS), gap=12)
        return [
            Button(rect, label, action=self.go(target), order=order)
            for order, (rect, (label, target)) in enumerate(zip(rects, _ITEMS, strict=True), 1)
        ]

    def back(self) -> None:
        """There is nothing behind this menu, so Esc points at Quit."""
        self.menu.index = len(_ITEMS) - 1

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.image("ui/glow", Rect(-220, -90, 1400, 480), (0, 0, 0, 0.7))
        canvas.image("ui/logo", Rect(STAGE_WIDTH / 2 - 400, 56, 800, 206))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        colour = with_alpha(TEXT, 0.85 * ease_out((self.machine.timeline - 600) / SLIDE_MS))
        hint = "The key left of 1 opens the console"
        canvas.text(hint, canvas.bounds.center_x, canvas.bounds.bottom - 30, 16, colour, "bold", "center")
