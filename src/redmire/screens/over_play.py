"""A menu that opens over a run or, where there is none, over a launched mod's own screen."""

from dataclasses import dataclass

from redmire.game.run.session import Session
from redmire.mods.host import ModHost
from redmire.render.canvas import Canvas
from redmire.screens.base import MenuScreen


@dataclass(eq=False)
class MenuOverPlay(MenuScreen):
    session: Session
    mods: ModHost

    def draw(self, canvas: Canvas) -> None:
        if not self.machine.run_is_shown:
            self.mods.paint(canvas)
            self.dim(canvas)
        super().draw(canvas)
