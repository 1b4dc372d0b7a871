"""What is drawn over a run's world, whether it is played or watched."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from redmire.game.controls import Controls
from redmire.game.ranking import PRACTICE
from redmire.game.session import Session
from redmire.game.settings import Settings
from redmire.game.viewport import Viewport
from redmire.render.canvas import Canvas
from redmire.ui.aim import draw_aim, draw_hurt
from redmire.ui.hud import draw_hud
from redmire.ui.minimap import Minimap
from redmire.ui.notices import Notices
from redmire.ui.siege_hud import draw_announcement, draw_holdings
from redmire.ui.word_tags import draw_word_tags

if TYPE_CHECKING:
    from redmire.sim.run import Run


@dataclass(frozen=True)
class FieldView:
    session: Session
    settings: Settings
    viewport: Viewport
    controls: Controls
    notices: Notices
    minimap: Minimap
    paint_mods: Callable[[Canvas], None]

    @property
    def by_hand(self) -> bool:
        return self.session.played is not None and not self.settings.bot.on

    def draw(
        self, canvas: Canvas, run: Run, typed: str = "", *, call_key: str = "", crosshair: bool = True, lift: float = 0
    ) -> None:
        settings, live = self.settings, self.session.live
        draw_hurt(canvas, run.world)
        if run.mode.typing:
            draw_word_tags(canvas, self.viewport, run, typed)
        elif crosshair:
            draw_aim(canvas, self.viewport, self.controls, run.world, settings.aim_opacity.value, by_hand=self.by_hand)
        with canvas.faded(settings.hud_opacity.value):
            self.notices.draw(canvas, run, lift)
        self.paint_mods(canvas)
        practice = live is not None and live.standing.unranked_because == PRACTICE
        with canvas.faded(settings.hud_opacity.value):
            draw_hud(canvas, self.viewport, run, compact=settings.small_hud.on, practice=practice)
            draw_holdings(canvas, self.viewport, self.minimap, run)
            if run.siege and not run.siege.fighting:
                draw_announcement(canvas, run.siege, call_key)
