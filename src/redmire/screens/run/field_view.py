"""What is drawn over a run's world, whether it is played or watched."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from redmire.game.input.controls import Controls
from redmire.game.run.session import Session
from redmire.game.settings import Settings
from redmire.game.viewport import Viewport
from redmire.render.canvas import Canvas
from redmire.ui.hud.aim import draw_aim, draw_hurt
from redmire.ui.hud.allies import draw_allies, draw_respawns
from redmire.ui.hud.boss_bars import draw_boss_tags
from redmire.ui.hud.damage_numbers import DamageNumbers
from redmire.ui.hud.edge_arrows import draw_edge_arrows, draw_friends
from redmire.ui.hud.elite_tags import EliteTags
from redmire.ui.hud.mode_view import ModeViews
from redmire.ui.hud.notices import Notices
from redmire.ui.hud.pickup_tags import draw_pickup_tags
from redmire.ui.hud.plates import Hud
from redmire.ui.hud.trooper_marks import draw_trooper_marks, trooper_areas
from redmire.ui.hud.word_tags import draw_word_tags
from redmire.ui.signs import palette_for

if TYPE_CHECKING:
    from redmire.sim.run import Run

_THEATRE_BAR, _THEATRE_BAR_OVER_PANELS = 148, 244


@dataclass(eq=False)
class FieldView:
    session: Session
    settings: Settings
    viewport: Viewport
    controls: Controls
    hud: Hud
    notices: Notices
    mode_views: ModeViews
    paint_mods: Callable[[Canvas], None]
    blend: Callable[[], float]  # Things are drawn this far through the last tick.
    has_theatre_bar: Callable[[], bool]
    name_of: Callable[[int], str]  # It names a player who is at another machine.

    def __post_init__(self) -> None:
        self.elites = EliteTags(self.session, self.viewport)
        self.damage = DamageNumbers(self.session, self.viewport, self.settings.damage_numbers)

    @property
    def by_hand(self) -> bool:
        return self.session.run_in_play is not None and not self.settings.bot.on

    def draw(self, canvas: Canvas, run: Run, typed: str = "", *, has_keys: bool = False) -> None:
        """`has_keys` is false where a menu over the run takes the keys, so that the mode's controls are left out."""
        mode_view, by_hand = self.mode_views.of(run), has_keys and self.by_hand
        mode_view.draw_on_field(canvas, run, by_hand=by_hand)
        settings, live, viewport = self.settings, self.session.live, self.viewport
        bosses, boss_count = list(run.world.bosses()), run.world.boss_count()
        palette, floor = palette_for(colour_blind=settings.colour_blind.on), self._floor(run)
        troopers = trooper_areas(viewport, run)
        if settings.flashes.on:
            draw_hurt(canvas, run.world, self.controls.seats.here(run.header.players))
        with canvas.faded(settings.hud_opacity.value):
            draw_boss_tags(canvas, viewport, bosses, boss_count)
            self.damage.draw(canvas, run.ticks, troopers)
            self.elites.draw(canvas, run.world, troopers)
            draw_trooper_marks(canvas, viewport, run, self.blend(), palette)
        if run.mode.typing:
            draw_word_tags(canvas, viewport, run, typed)
        with canvas.faded(settings.hud_opacity.value):
            tags = draw_pickup_tags(canvas, viewport, run, self.hud.keys, palette, troopers)
            self.notices.draw(canvas, run, [*troopers, *tags], mode_view.bottom_inset(run))
        self.paint_mods(canvas)
        practice = live is not None and not live.playback and "practice" in live.info.flags
        with canvas.faded(settings.hud_opacity.value):
            plates = self.hud.draw(canvas, run, mode_view, bosses, practice=practice, floor=floor)
            draw_allies(canvas, viewport, run, palette, self.hud.zoom(run))
            plates += mode_view.draw_plates(canvas, run, self.hud.zoom(run), by_hand=by_hand)
            draw_respawns(canvas, run)
            mode_view.draw_arrows(canvas, run, plates)
            draw_edge_arrows(canvas, viewport, run, bosses, boss_count, plates)
            draw_friends(canvas, viewport, run, self.name_of, self.blend(), plates)
        if not (run.mode.typing or (by_hand and mode_view.hides_crosshair())):
            draw_aim(canvas, viewport, self.controls, run.world, settings, by_hand=self.by_hand)
        if by_hand:
            mode_view.draw_controls(canvas, run)

    def _floor(self, run: Run) -> float:
        if not (self.session.playback and self.has_theatre_bar()):
            return 0
        return _THEATRE_BAR_OVER_PANELS if run.header.players > 2 else _THEATRE_BAR
