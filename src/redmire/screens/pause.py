"""State 5."""

from redmire.render.canvas import Canvas
from redmire.screens.base import MenuScreen, centred, stack
from redmire.states.ids import State
from redmire.ui.widgets import Button, Widget


class Pause(MenuScreen):
    title = "Paused"
    panel = centred(400, 330)

    def widgets(self) -> list[Widget]:
        way_out = State.MODS if self.context.mods.launched else State.MAIN_MENU
        items = (("Resume", self.back), ("Options", self.go(State.OPTIONS)), ("Give up", self.go(way_out)))
        rects = stack(self.body._replace(height=196).inset(12, 0).moved(0, 6), len(items), gap=14)
        return [
            Button(rect, label, action=action, order=order)
            for order, (rect, (label, action)) in enumerate(zip(rects, items, strict=True), 1)
        ]

    def back(self) -> None:
        if not self.machine.resume():
            self.machine.request(State.MAIN_MENU)

    def draw(self, canvas: Canvas) -> None:
        if not self.machine.render_pass:
            self.context.mods.paint(canvas)
            self.dim(canvas)
        super().draw(canvas)
