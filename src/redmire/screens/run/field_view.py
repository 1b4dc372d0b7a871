"""What is drawn over a run's world, whether it is played or watched."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from redmire.game.input.controls import Controls
from redmire.game.run.session import Session
from redmire.game.settings import Settings
from redmire.game.viewport import Viewport
from redmire.render.canvas import Canvas
from redmire.ui.hud.aim import draw_aim, draw_hurt
from redmire.ui.hud.allies import draw_ally_bars, draw_respawns, draw_vital_ally
from redmire.ui.hud.boss_bars import draw_boss_tags
from redmire.ui.hud.buttons import HudButtons
from redmire.ui.hud.damage_numbers import DamageNumbers
from redmire.ui.hud.edge_arrows import draw_edge_arrows, draw_friends
from redmire.ui.hud.elite_tags import EliteTags
from redmire.ui.hud.mode_view import ModeViews
from redmire.ui.hud.notices import Notices
from redmire.ui.hud.pickup_tags import draw_pickup_tags
from redmire.ui.hud.plates import Hud
from redmire.ui.hud.rival_plate import RivalPlate
from redmire.ui.hud.trooper_marks import draw_revival_hints, draw_trooper_marks, trooper_areas
from redmire.ui.hud.word_tags import draw_word_tags
from redmire.ui.signs import SignColours, palette_for
from redmire.ui.space import Space
from redmire.ui.strips import show_strip
from redmire.ui.theme import GREEN

if TYPE_CHECKING:
    from redmire.sim.run import Run

_LESSON_FROM_TOP = 166


@dataclass(eq=False)
class FieldView:
    session: Session
    settings: Settings
    viewport: Viewport
    controls: Controls
    hud: Hud
    notices: Notices
    rival: RivalPlate
    mode_views: ModeViews
    paint_mods: Callable[[Canvas], None]
    blend: Callable[[], float]  # Things are drawn this far through the last tick.
    space: Space
    buttons: HudButtons
    name_of: Callable[[int], str]  # It names a player who is at another machine.

    def __post_init__(self) -> None:
        self.elites = EliteTags(self.session, self.viewport)
        self.damage = DamageNumbers(self.session, self.viewport, self.settings.damage_numbers)

    @property
    def by_hand(self) -> bool:
        return self.session.run_in_play is not None and not self.settings.bot.on

    def draw(
        self,
        canvas: Canvas,
        run: Run,
        typed: str = "",
        *,
        has_keys: bool = False,
        lesson: str = "",
        draw_prompts: Callable[[], None] = lambda: None,
    ) -> None:
        """`has_keys` is false where a menu over the run takes the keys, so that the mode's controls are left out.

        What is drawn earlier has the first choice of room. `draw_prompts` comes straight after the plates.
        """
        mode_view, by_hand = self.mode_views.of(run), has_keys and self.by_hand
        # The pointer takes the place of a lone player's aim. In co-op, the others still need theirs.
        is_alone = len(self.controls.seats.here(run.header.players)) == 1
        is_on_a_button = by_hand and is_alone and self.buttons.is_ready(run)
        self.buttons.begin(is_open=by_hand)
        mode_view.draw_on_field(canvas, run, by_hand=by_hand and not is_on_a_button)
        settings, live, viewport, space = self.settings, self.session.live, self.viewport, self.space
        bosses, opacity = list(run.world.bosses()), settings.hud_opacity.value
        palette = palette_for(colour_blind=settings.colour_blind.on)
        if settings.flashes.on:
            draw_hurt(canvas, run.world, self.controls.seats.here(run.header.players))
        with canvas.faded(opacity):
            draw_trooper_marks(canvas, viewport, run, self.blend(), palette)
        self.paint_mods(canvas)
        practice = live is not None and not live.playback and "practice" in live.info.flags
        with canvas.faded(opacity):
            self.hud.draw(canvas, space, run, mode_view, bosses, practice=practice)
            draw_vital_ally(canvas, space, run)
            mode_view.draw_plates(canvas, space, run, self.hud.zoom(run), by_hand=by_hand)
            self.rival.draw(canvas, space, run, palette)
            self.hud.draw_bars(canvas, space, run, bosses)
            space.corners = list(space.plates)
            draw_prompts()
        show_strip(canvas, space, lesson or (mode_view.lesson(run) if by_hand else ""), _LESSON_FROM_TOP, GREEN)
        with canvas.faded(opacity):
            self.notices.draw(canvas, space, run)
            self.rival.draw_news(canvas, space, run)
            draw_respawns(canvas, space, run)
        for place in space.overlays:
            place(canvas)
        space.tags += trooper_areas(viewport, run)
        if run.mode.typing:
            draw_word_tags(canvas, space, viewport, run, typed)
        with canvas.faded(opacity):
            self._draw_tags(canvas, run, bosses, palette)
        if not (run.mode.typing or is_on_a_button or (by_hand and mode_view.hides_crosshair())):
            draw_aim(canvas, viewport, self.controls, run.world, settings, by_hand=self.by_hand)

    def _draw_tags(self, canvas: Canvas, run: Run, bosses: list[np.void], palette: SignColours) -> None:
        space, viewport, boss_count = self.space, self.viewport, run.world.boss_count()
        draw_edge_arrows(canvas, space, viewport, run, bosses, boss_count)
        draw_friends(canvas, space, viewport, run, self.name_of, self.blend())
        draw_revival_hints(canvas, space, viewport, run)
        draw_pickup_tags(canvas, space, viewport, run, self.hud.keys, palette)
        draw_boss_tags(canvas, space, viewport, bosses, boss_count)
        self.mode_views.of(run).draw_arrows(canvas, space, run)
        self.notices.draw_labels(canvas, space, run.ticks)
        self.elites.draw(canvas, space, run.world)
        self.damage.draw(canvas, space, run.ticks)
        draw_ally_bars(canvas, space, viewport, run, palette)
