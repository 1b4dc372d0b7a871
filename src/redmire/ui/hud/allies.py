"""The health of allies, the plate of a vital one, and the wait of fallen players who come back."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from redmire.game.viewport import Viewport
from redmire.render.canvas import Canvas, Rect
from redmire.translation import _
from redmire.ui.layout import REST, columns, rows
from redmire.ui.signs import SignColours
from redmire.ui.theme import ALARM, BLUE, TEXT, draw_bar, draw_label, draw_plate, draw_strip

if TYPE_CHECKING:
    from redmire.sim.run import Run

SIDE_WIDTH, MARGIN, VITAL_HEIGHT = 190, 12, 44
_BELOW_A_PANEL = 224


def side_column(canvas: Canvas, run: Run, zoom: float) -> Rect:
    """Return the free column at the right edge. `zoom` is that of the HUD, whose plates it stays clear of."""
    column = columns(canvas.bounds.inset(MARGIN, MARGIN), REST, SIDE_WIDTH)[1]
    return rows(column, _BELOW_A_PANEL * zoom if run.header.players > 1 else 0, REST, gap=0)[1]


def draw_allies(canvas: Canvas, viewport: Viewport, run: Run, palette: SignColours, zoom: float) -> None:
    world, vital = run.world, side_column(canvas, run, zoom)._replace(height=VITAL_HEIGHT)
    for x, y, health, flash, index, alive in world.allies[["x", "y", "health", "flash", "kind", "alive"]].tolist():
        kind = world.ally_kinds[index]
        if alive and health < kind.health - 0.5:
            width = 2 * kind.radius * viewport.zoom
            bar = Rect(*viewport.on_screen(x - kind.radius, y - kind.radius * 1.5), width, min(3, width / 6))
            draw_bar(canvas, bar, health / kind.health, palette.good if health > kind.health / 3 else palette.bad)
        if kind.vital and kind.health:
            name, bar = rows(vital.inset(10, 6), REST, 9, gap=3)
            draw_plate(canvas, vital)
            draw_label(
                canvas, _("UNDER ATTACK") if flash else kind.name.upper(), name, 13, ALARM if flash else TEXT, "display"
            )
            draw_bar(canvas, bar, health / kind.health, BLUE if health > kind.health / 3 else ALARM)


def draw_respawns(canvas: Canvas, run: Run) -> None:
    world, bounds = run.world, canvas.bounds
    for number, player in enumerate(world.players if run.mode.respawn and run.outcome == "running" else ()):
        if not player["alive"]:
            seconds = math.ceil(run.mode.respawn - float(player["downtime"]))
            text = (
                _("Player {number} is back in {seconds}").format(number=number + 1, seconds=seconds)
                if run.header.players > 1
                else _("Back in {seconds}").format(seconds=seconds)
            )
            draw_strip(canvas, text, bounds.center_y + 46 * number, ALARM)
