"""State 0x15: after the last quest."""

from redmire.render.canvas import Canvas
from redmire.screens.base import MenuScreen
from redmire.states.ids import State
from redmire.ui.layout import REST, centred, rows, spread, stack
from redmire.ui.theme import AMBER, TEXT, draw_label
from redmire.ui.widgets import Widget

_STORY = (
    "The Mire King sinks into the mud that made him, and for the first time since you landed, nothing comes.",
    "You count your rounds, then the hills. The ground is red as far as you can see, and all of it is yours.",
)


class Ending(MenuScreen):
    title = "The mire is still"
    panel = centred(700, 560)

    def widgets(self) -> list[Widget]:
        return self.buttons(("Main menu", self.back))

    def back(self) -> None:
        self.machine.request(State.MAIN_MENU)

    def draw_body(self, canvas: Canvas) -> None:
        emblem, story, last = rows(self.body, 120, REST, 80, gap=10)
        canvas.icon("ui/glow", emblem.center_x, emblem.center_y, 260, (1, 0.6, 0.2, 0.35))
        cells = spread(centred(234, emblem.height, emblem), 3, gap=0)
        for cell, icon, size in zip(cells, ("ui/star", "ui/skull", "ui/star"), (48, 84, 48), strict=True):
            canvas.icon(icon, cell.center_x, cell.center_y, size)
        for cell, text in zip(stack(story.inset(30, 0), len(_STORY)), _STORY, strict=True):
            canvas.paragraph(text, cell, 21, TEXT, "center")
        draw_label(canvas, "Out past the hills, the Horde is still waiting.", last, 20, AMBER, "display")
