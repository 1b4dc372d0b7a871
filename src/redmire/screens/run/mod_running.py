"""The launched mod has the screen."""

from dataclasses import dataclass

from redmire.mods.host import ModHost
from redmire.platform.events import Event, KeyDown
from redmire.render.canvas import Canvas
from redmire.screens.base import Screen
from redmire.states.ids import State


@dataclass(eq=False)
class ModRunning(Screen):
    mods: ModHost

    def handle(self, event: Event) -> bool:
        if isinstance(event, KeyDown) and event.key == "escape" and not event.repeat:
            self.machine.request(State.PAUSE)
            return True
        return False

    def draw(self, canvas: Canvas) -> None:
        self.mods.paint(canvas)
