"""State 0."""

from dataclasses import dataclass

from redmire.game.launcher import Launcher
from redmire.game.library import Library
from redmire.game.unfinished import Unfinished
from redmire.render.canvas import Canvas
from redmire.replays.saves import Saves
from redmire.screens.base import SLIDE_MS, Action, MenuScreen
from redmire.states.ids import State
from redmire.storage.summary import clock_text
from redmire.ui.layout import REST, STAGE, centred, rows, stack
from redmire.ui.theme import AMBER, TEXT, draw_label, ease_out, with_alpha
from redmire.ui.widgets import Button, Widget
from redmire.ui.wording import run_title

_ITEMS = (
    ("Play", State.PLAY_MENU),
    ("Options", State.OPTIONS),
    ("Statistics", State.STATISTICS),
    ("Mods", State.MODS),
    ("Replays", State.REPLAYS),
    ("Quit", State.QUIT),
)
_LOGO, _NOTE, _BUTTONS, _HINT = rows(STAGE, 258, 34, REST, 54, gap=2)
_BUTTON_WIDTH = 320


@dataclass(eq=False)
class MainMenu(MenuScreen):
    unfinished: Unfinished
    saves: Saves
    launcher: Launcher
    library: Library

    panel = centred(800, 200, _LOGO)

    def widgets(self) -> list[Widget]:
        self._waiting = self.unfinished.newest()
        items: list[tuple[str, Action]] = [("Continue", self._continue)] if self._waiting else []
        items += [(label, self.go(target)) for label, target in _ITEMS]
        rects = stack(centred(_BUTTON_WIDTH, _BUTTONS.height, _BUTTONS), len(items), gap=8)
        return [
            Button(rect, label, action=action, order=order)
            for order, (rect, (label, action)) in enumerate(zip(rects, items, strict=True), 1)
        ]

    def back(self) -> None:
        """There is nothing behind this menu, so Esc points at Quit."""
        self.menu.index = len(self.menu.widgets) - 1

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.image("ui/glow", centred(1400, 480, _LOGO), (0, 0, 0, 0.7))
        canvas.image("ui/logo", centred(800, 206, _LOGO).moved(0, 24))

    def draw_body(self, canvas: Canvas) -> None:
        if self._waiting:
            result = self._waiting.result
            title = run_title(self.library.content, result.mode, result.quest, result.arena)
            more = f", and {self._waiting.others} more after it" if self._waiting.others else ""
            canvas.image("ui/glow", centred(900, 80, _NOTE), (0, 0, 0, 0.75))
            draw_label(canvas, f"{title} waits at {clock_text(result.seconds)}{more}", _NOTE, 18, AMBER, "bold")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        colour = with_alpha(TEXT, 0.85 * ease_out((self.machine.timeline - 600) / SLIDE_MS))
        foot = rows(canvas.bounds, REST, _HINT.height)[1]
        draw_label(canvas, "The key left of 1 opens the console", foot, 16, colour, "bold")

    def _continue(self) -> None:
        self.attempt(lambda: self.launcher.queue(self.saves.resume_request()))
