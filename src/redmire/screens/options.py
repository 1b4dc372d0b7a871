"""State 2: a view of the cvars that most players want."""

from dataclasses import dataclass

from redmire.game.quality import NAMES
from redmire.game.settings import Settings
from redmire.screens.base import MenuScreen
from redmire.states.ids import State
from redmire.ui.layout import centred, stack
from redmire.ui.widgets import Choice, Slider, Widget, switch

WINDOW_SIZES = ((800, 600), (1024, 768), (1280, 720), (1366, 768), (1600, 900), (1920, 1080), (2560, 1440))


@dataclass(eq=False)
class Options(MenuScreen):
    settings: Settings

    title = "Options"
    panel = centred(620, 680)

    def widgets(self) -> list[Widget]:
        settings, row = self.settings, iter(stack(self.body, 11)).__next__
        return [
            Slider(row(), "Sound volume", settings.sound_volume),
            Slider(row(), "Music volume", settings.music_volume),
            Slider(row(), "Gamma", settings.gamma, 0.5, 2),
            Choice(row(), "Window size", lambda: "{} x {}".format(*settings.window_size), self._step_size),
            switch(row(), "Fullscreen", settings.fullscreen),
            Choice(row(), "Quality", lambda: NAMES[settings.quality.whole], self._step_quality),
            Slider(row(), "Screen shake", settings.shake),
            switch(row(), "Blood", settings.blood),
            switch(row(), "Compact HUD", settings.small_hud),
            switch(row(), "Click to move", settings.click_to_move),
            switch(row(), "Friendly fire", settings.friendly_fire),
            *self.buttons(("Controls", self.go(State.CONTROLS)), ("Back", self.back)),
        ]

    def _step_quality(self, direction: int) -> None:
        self.settings.quality.set((self.settings.quality.whole + direction) % len(NAMES))

    def _step_size(self, direction: int) -> None:
        settings = self.settings
        now = settings.window_size
        sizes = sorted({*WINDOW_SIZES, now})
        width, height = sizes[(sizes.index(now) + direction) % len(sizes)]
        settings.width.set(width)
        settings.height.set(height)
