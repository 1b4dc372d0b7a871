"""State 5."""

from dataclasses import dataclass

from redmire.game.launcher import Launcher
from redmire.game.session import Session
from redmire.mods.host import ModHost
from redmire.render.canvas import Canvas
from redmire.replays.saves import Saves
from redmire.screens.base import Action, MenuScreen, panel_body
from redmire.states.ids import State
from redmire.ui.layout import centred, stack
from redmire.ui.widgets import Button, Widget

_WIDTH, _FRAME, _ROW = 400, 122, 68


@dataclass(eq=False)
class Pause(MenuScreen):
    session: Session
    launcher: Launcher
    saves: Saves
    mods: ModHost

    title = "Paused"

    def widgets(self) -> list[Widget]:
        items: list[tuple[str, Action]] = [("Resume", self.back), ("Options", self.go(State.OPTIONS))]
        if self.session.played:
            items.append(("Restart", lambda: self.attempt(self.launcher.restart)))
        if self.saves.can_suspend:
            items.append(("Save and quit", lambda: self.attempt(self.saves.suspend)))
        way_out = self.go(State.MODS if self.mods.launched else State.MAIN_MENU)
        items.append(("Main menu" if self.session.playback else "Give up", way_out))
        self.panel = centred(_WIDTH, _FRAME + _ROW * len(items))
        rects = stack(panel_body(self.panel).inset(12, 4), len(items), gap=14)
        return [
            Button(rect, label, action=action, order=order)
            for order, (rect, (label, action)) in enumerate(zip(rects, items, strict=True), 1)
        ]

    def back(self) -> None:
        if not self.machine.resume():
            self.machine.request(State.MAIN_MENU)

    def draw(self, canvas: Canvas) -> None:
        if not self.machine.run_is_shown:
            self.mods.paint(canvas)
            self.dim(canvas)
        super().draw(canvas)
