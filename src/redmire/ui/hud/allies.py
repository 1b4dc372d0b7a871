"""The health of allies, the plate of a vital one, and the wait of fallen players who come back."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from redmire.game.viewport import Viewport
from redmire.render.canvas import Canvas, Rect
from redmire.translation import _
from redmire.ui.layout import REST, rows
from redmire.ui.signs import SignColours
from redmire.ui.space import Space
from redmire.ui.strips import show_strip
from redmire.ui.theme import ALARM, BLUE, TEXT, draw_bar, draw_label, draw_plate

if TYPE_CHECKING:
    from redmire.sim.run import Run

SIDE_WIDTH, MARGIN, _VITAL_HEIGHT = 190, 12, 44
_WORTH_A_BAR = 0.5  # Above this share of its health an ally is in no danger, and bars on all would hide a fort.


def side_plate(space: Space, height: float) -> Rect:
    """Take the next place down the right edge."""
    return space.take(space.below(Rect(space.area.right - MARGIN - SIDE_WIDTH, MARGIN, SIDE_WIDTH, height)))


def draw_vital_ally(canvas: Canvas, space: Space, run: Run) -> None:
    """Of several, the plate shows the one that is worst off."""
    kinds = run.world.ally_kinds
    vital = [
        (health / kinds[index].health, flash, kinds[index].shown_name)
        for health, flash, index in run.world.allies[["health", "flash", "kind"]].tolist()
        if kinds[index].vital and kinds[index].health
    ]
    if vital:
        (share, flash, name), plate = min(vital), side_plate(space, _VITAL_HEIGHT)
        title, bar = rows(plate.inset(10, 6), REST, 9, gap=3)
        draw_plate(canvas, plate)
        draw_label(canvas, _("UNDER ATTACK") if flash else name.upper(), title, 13, ALARM if flash else TEXT, "display")
        draw_bar(canvas, bar, share, BLUE if share > 1 / 3 else ALARM)


def draw_ally_bars(canvas: Canvas, space: Space, viewport: Viewport, run: Run, palette: SignColours) -> None:
    world = run.world
    for x, y, health, index, alive in world.allies[["x", "y", "health", "kind", "alive"]].tolist():
        kind = world.ally_kinds[index]
        if alive and health < kind.health * _WORTH_A_BAR:
            width = 2 * kind.radius * viewport.zoom
            bar = Rect(
                *viewport.on_screen(x - kind.radius, y - kind.radius * (2 if kind.gun else 1.5)),
                width,
                min(3, width / 6),
            )
            if space.window.overlaps(bar) and space.is_free(bar):
                draw_bar(canvas, bar, health / kind.health, palette.good if health > kind.health / 3 else palette.bad)


def draw_respawns(canvas: Canvas, space: Space, run: Run) -> None:
    world = run.world
    for number, player in enumerate(world.players if run.mode.respawn and run.outcome == "running" else ()):
        if not player["alive"]:
            seconds = math.ceil(run.mode.respawn - float(player["downtime"]))
            text = (
                _("Player {number} is back in {seconds}").format(number=number + 1, seconds=seconds)
                if run.header.players > 1
                else _("Back in {seconds}").format(seconds=seconds)
            )
            show_strip(canvas, space, text, space.area.center_y, ALARM)
