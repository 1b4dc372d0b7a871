"""State 0x15: after the last quest."""

from redmire.render.canvas import Canvas, Rect
from redmire.screens.base import MenuScreen, centred
from redmire.states.ids import State
from redmire.ui.theme import AMBER, TEXT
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
        body = self.body
        canvas.icon("ui/glow", body.center_x, body.y + 60, 260, (1, 0.6, 0.2, 0.35))
        for offset, size in ((-78, 48), (78, 48)):
            canvas.icon("ui/star", body.center_x + offset, body.y + 66, size)
        canvas.icon("ui/skull", body.center_x, body.y + 60, 84)
        y = body.y + 130
        for text in _STORY:
            y += canvas.paragraph(text, Rect(body.x + 30, y, body.width - 60, 90), 21, TEXT, "center") + 18
        last = "Out past the hills, the Horde is still waiting."
        canvas.text(last, body.center_x, body.bottom - 44, 20, AMBER, "display", "center")
