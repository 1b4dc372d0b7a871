"""Arrows at the screen's edge, towards the bosses and the fallen friends that are out of sight."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import numpy as np

from redmire.game.viewport import Viewport
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.sim.dtypes import PLAYER_RADIUS
from redmire.translation import _
from redmire.ui.hud.boss_bars import badge_of, draw_badge
from redmire.ui.hud.trooper_marks import can_be_revived
from redmire.ui.signs import draw_tag
from redmire.ui.theme import ALARM, PLAYER_COLOURS

if TYPE_CHECKING:
    from redmire.sim.run import Run

_FROM_EDGE, _TIP = 46, 27
_NAME_GAP, _LONGEST_NAME = 26, 150


def edge_point(bounds: Rect, x: float, y: float, plates: Sequence[Rect] = ()) -> tuple[float, float, float] | None:
    """Return the place and angle of an arrow to that point, clear of the plates, or None if it is in sight."""
    if bounds.contains(x, y) and not any(plate.contains(x, y) for plate in plates):
        return None
    dx, dy = x - bounds.center_x, y - bounds.center_y
    share = 1 / max(abs(dx) / (bounds.width / 2 - _FROM_EDGE), abs(dy) / (bounds.height / 2 - _FROM_EDGE), 1)
    taken = [plate.inset(-_FROM_EDGE, -_FROM_EDGE) for plate in plates]
    for __ in plates:  # stepping out of one may lead into another
        for plate in taken:
            if plate.contains(bounds.center_x + dx * share, bounds.center_y + dy * share):
                across = ((plate.x if dx > 0 else plate.right) - bounds.center_x) / dx if dx else 0
                down = ((plate.y if dy > 0 else plate.bottom) - bounds.center_y) / dy if dy else 0
                share = max(across, down, 0)
    return bounds.center_x + dx * share, bounds.center_y + dy * share, math.atan2(dy, dx)


def draw_edge_arrows(
    canvas: Canvas, viewport: Viewport, run: Run, bosses: list[np.void], count: int, plates: list[Rect]
) -> None:
    beat = 3 * math.sin(run.ticks / 7)
    for place, boss in enumerate(bosses):
        if point := edge_point(canvas.bounds, *viewport.on_screen(boss["x"], boss["y"]), plates):
            _draw_arrow(canvas, *point, beat, ALARM, "ui/skull")
            draw_badge(canvas, badge_of(place, count), point[0] + 14, point[1] + 14)
    for index, player in enumerate(run.world.players):
        if can_be_revived(run, player) and (
            point := edge_point(canvas.bounds, *viewport.on_screen(player["x"], player["y"]), plates)
        ):
            _draw_arrow(canvas, *point, beat, PLAYER_COLOURS[index], "ui/heart")
            canvas.text(_("P{number}").format(number=index + 1), point[0], point[1], 13, face="display", align="center")


def draw_friends(
    canvas: Canvas, viewport: Viewport, run: Run, name_of: Callable[[int], str], blend: float, plates: list[Rect]
) -> None:
    """Name each player who is at another machine, over their trooper or beside an arrow to it."""
    for index, (x, y, from_x, from_y, alive) in enumerate(
        run.world.players[["x", "y", "prev_x", "prev_y", "alive"]].tolist()
    ):
        if alive and (name := name_of(index)):
            x, y = viewport.on_screen(from_x + (x - from_x) * blend, from_y + (y - from_y) * blend)
            if point := edge_point(canvas.bounds, x, y, plates):
                icon = run.world.troopers[index].icon if run.world.troopers else "ui/heart"
                _draw_arrow(canvas, *point, 0, PLAYER_COLOURS[index], icon)
                x, y = point[0], point[1] + (-_NAME_GAP if 0 < point[2] < math.pi else _NAME_GAP)
            else:
                y -= _NAME_GAP + PLAYER_RADIUS * viewport.zoom
            draw_tag(canvas, name, x, y, 14, PLAYER_COLOURS[index], fit=_LONGEST_NAME)


def _draw_arrow(canvas: Canvas, x: float, y: float, angle: float, beat: float, colour: Colour, icon: str) -> None:
    canvas.icon("ui/glow", x, y, 110, (0, 0, 0, 0.75))
    canvas.icon(
        "ui/arrow", x + (_TIP + beat) * math.cos(angle), y + (_TIP + beat) * math.sin(angle), 30, colour, angle=angle
    )
    canvas.icon(icon, x, y, 34)
