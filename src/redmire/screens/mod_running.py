"""State 0x16: the launched mod has the screen."""

from redmire.platform.events import Event, KeyDown
from redmire.render.canvas import Canvas
from redmire.screens.base import Screen
from redmire.states.ids import State


class ModRunning(Screen):
    def handle(self, event: Event) -> bool:
        if isinstance(event, KeyDown) and event.key == "escape" and not event.repeat:
            self.machine.request(State.PAUSE)
            return True
        return False

    def update(self, frozen: bool) -> None:
        if not frozen and self.machine.direction:
            self.context.mods.frame()

    def draw(self, canvas: Canvas) -> None:
        self.context.mods.paint(canvas)
