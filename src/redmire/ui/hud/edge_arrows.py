"""Arrows at the screen's edge, towards the bosses and the fallen friends that are out of sight."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np

from redmire.game.viewport import Viewport
from redmire.render.canvas import Canvas, Colour, Rect
from redmire.sim.dtypes import PLAYER_RADIUS
from redmire.translation import _
from redmire.ui.hud.boss_bars import badge_of, draw_badge
from redmire.ui.hud.trooper_marks import can_be_revived
from redmire.ui.signs import show_tag
from redmire.ui.space import Space
from redmire.ui.theme import ALARM, PLAYER_COLOURS

if TYPE_CHECKING:
    from redmire.sim.run import Run

ICON_SIZE = 34
_FROM_EDGE, _TIP, _ROOM, _REACH = 46, 27, 36, 500
_NAME_GAP, _NAME_REACH, _LONGEST_NAME = 26, 100, 150


def place_arrow(space: Space, x: float, y: float) -> tuple[float, float, float] | None:
    """Take the place of an arrow to that point, and return it with its angle. A point that is in sight needs none."""
    if space.window.contains(x, y) and not any(plate.contains(x, y) for plate in space.corners):
        return None
    area = space.area
    dx, dy = x - area.center_x, y - area.center_y
    share = 1 / max(abs(dx) / (area.width / 2 - _FROM_EDGE), abs(dy) / (area.height / 2 - _FROM_EDGE), 1)
    wanted = Rect(area.center_x + dx * share, area.center_y + dy * share, 0, 0).inset(-_ROOM, -_ROOM)
    place = space.tag(wanted, _REACH) or wanted
    return place.center_x, place.center_y, math.atan2(y - place.center_y, x - place.center_x)


def draw_edge_arrows(
    canvas: Canvas, space: Space, viewport: Viewport, run: Run, bosses: list[np.void], count: int
) -> None:
    beat = 3 * math.sin(run.ticks / 7)
    for place, boss in enumerate(bosses):
        if point := place_arrow(space, *viewport.on_screen(boss["x"], boss["y"])):
            _draw_arrow(canvas, *point, beat, ALARM, "ui/skull")
            draw_badge(canvas, badge_of(place, count), point[0] + 14, point[1] + 14)
    for index, player in enumerate(run.world.players):
        if can_be_revived(run, player) and (point := place_arrow(space, *viewport.on_screen(player["x"], player["y"]))):
            _draw_arrow(canvas, *point, beat, PLAYER_COLOURS[index], "ui/heart")
            canvas.text(_("P{number}").format(number=index + 1), point[0], point[1], 13, face="display", align="center")


def draw_friends(
    canvas: Canvas, space: Space, viewport: Viewport, run: Run, name_of: Callable[[int], str], blend: float
) -> None:
    """Name each player who is at another machine, over their trooper or beside an arrow to it."""
    for index, (x, y, from_x, from_y, alive) in enumerate(
        run.world.players[["x", "y", "prev_x", "prev_y", "alive"]].tolist()
    ):
        if alive and (name := name_of(index)):
            x, y = viewport.on_screen(from_x + (x - from_x) * blend, from_y + (y - from_y) * blend)
            if point := place_arrow(space, x, y):
                icon = run.world.troopers[index].icon if run.world.troopers else "ui/heart"
                _draw_arrow(canvas, *point, 0, PLAYER_COLOURS[index], icon)
                x, y = point[0], point[1] + (-_NAME_GAP if 0 < point[2] < math.pi else _NAME_GAP)
            else:
                y -= _NAME_GAP + PLAYER_RADIUS * viewport.zoom
            show_tag(canvas, space, name, (x, y), 14, PLAYER_COLOURS[index], reach=_NAME_REACH, fit=_LONGEST_NAME)


def _draw_arrow(canvas: Canvas, x: float, y: float, angle: float, beat: float, colour: Colour, icon: str) -> None:
    canvas.icon("ui/glow", x, y, 110, (0, 0, 0, 0.75))
    canvas.icon(
        "ui/arrow", x + (_TIP + beat) * math.cos(angle), y + (_TIP + beat) * math.sin(angle), 30, colour, angle=angle
    )
    canvas.icon(icon, x, y, ICON_SIZE)
