"""What is shown beside each trooper: health, reload and charge, or the ring in which a friend can revive them."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from redmire.game.viewport import Viewport
from redmire.languages.formats import numeral
from redmire.render.canvas import WHITE, Canvas, Rect
from redmire.sim.dtypes import PLAYER_RADIUS, REVIVING_REACH
from redmire.translation import _
from redmire.ui.signs import SignColours, draw_dial, draw_thin_bar, show_tag
from redmire.ui.space import Space
from redmire.ui.theme import AMBER, BLUE, PLAYER_COLOURS, TEXT, with_alpha

if TYPE_CHECKING:
    from redmire.sim.run import Run

LOW_HEALTH = 0.3
_BAR_WIDTH, _BELOW = 38, 2.0  # the second in a trooper's radii
_RING_DASHES, _HINT_REACH = 28, 160


def can_be_revived(run: Run, player: Any) -> bool:
    return not player["alive"] and run.mode.revive > 0 and bool(run.world.players["alive"].any())


def trooper_areas(viewport: Viewport, run: Run) -> list[Rect]:
    """Return where each trooper's ring and bars lie on screen. No tag or floating text may cover them."""
    reach = PLAYER_RADIUS * _BELOW * max(viewport.zoom, 0.75) + 4
    places = (viewport.on_screen(x, y) for x, y in run.world.players[["x", "y"]].tolist())
    return [Rect(x - reach, y - reach, 2 * reach, 2 * reach + 10) for x, y in places]


def draw_trooper_marks(canvas: Canvas, viewport: Viewport, run: Run, blend: float, palette: SignColours) -> None:
    """`blend` is how far the troopers are drawn on their way through the last tick."""
    zoom = viewport.zoom
    for index, player in enumerate(run.world.players):
        from_x, from_y, to_x, to_y = map(float, (player["prev_x"], player["prev_y"], player["x"], player["y"]))
        x, y = viewport.on_screen(from_x + (to_x - from_x) * blend, from_y + (to_y - from_y) * blend)
        if player["alive"]:
            _draw_vitals(
                canvas, Rect(x - _BAR_WIDTH / 2, y + PLAYER_RADIUS * _BELOW * zoom + 4, _BAR_WIDTH, 4), player, palette
            )
        elif can_be_revived(run, player):
            reach, revival = REVIVING_REACH * zoom, float(player["revival"])
            canvas.icon("ui/glow", x, y, 3.4 * reach, with_alpha(PLAYER_COLOURS[index], 0.3))
            draw_dial(canvas, x, y, reach, revival, PLAYER_COLOURS[index], _RING_DASHES)
            canvas.icon("ui/heart", x, y - 22 * zoom, 22 + 3 * math.sin(run.ticks / 7))


def draw_revival_hints(canvas: Canvas, space: Space, viewport: Viewport, run: Run) -> None:
    for index, player in enumerate(run.world.players):
        if can_be_revived(run, player):
            (x, y), revival = viewport.on_screen(player["x"], player["y"]), float(player["revival"])
            hint = (
                _("Reviving P{number}: {share}").format(number=index + 1, share=numeral(revival, ".0%"))
                if revival
                else _("Stand here to revive P{number}").format(number=index + 1)
            )
            show_tag(canvas, space, hint, (x, y + REVIVING_REACH * viewport.zoom + 18), 15, TEXT, reach=_HINT_REACH)


def _draw_vitals(canvas: Canvas, bar: Rect, player: Any, palette: SignColours) -> None:
    health = float(player["health"] / player["max_health"])
    draw_thin_bar(
        canvas, bar, health, WHITE if player["shielded"] else palette.good if health > LOW_HEALTH else palette.bad
    )
    second = Rect(bar.x, bar.bottom + 2, bar.width, 3)
    if player["reloading"]:
        draw_thin_bar(canvas, second, float(player["reload_progress"]), AMBER)
    elif player["charge"]:
        draw_thin_bar(canvas, second, float(player["charge"]), BLUE)
