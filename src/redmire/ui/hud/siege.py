"""What there is to hold and what is coming: allies' health, and a siege's scrap, announcement and minimap."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from redmire.game.viewport import Viewport
from redmire.render.canvas import Canvas, Rect
from redmire.storage.summary import clock_text
from redmire.ui.hud.minimap import Minimap
from redmire.ui.hud.player_panel import PANEL_WIDTH
from redmire.ui.layout import REST, centred, columns, rows
from redmire.ui.signs import SignColours
from redmire.ui.theme import ALARM, AMBER, BLUE, DIM, TEXT, draw_bar, draw_label, draw_plate, draw_strip

if TYPE_CHECKING:
    from redmire.sim.modes.siege import SiegeRules
    from redmire.sim.run import Run

_SIDE_WIDTH, _MARGIN, _BELOW_A_PANEL = 190, 12, 224
_WIDEST_ANNOUNCEMENT, _NARROWEST_ANNOUNCEMENT = 440, 310
_SHORT_SIDES = ("E", "SE", "S", "SW", "W", "NW", "N", "NE")


def draw_holdings(
    canvas: Canvas, viewport: Viewport, minimap: Minimap, run: Run, palette: SignColours, zoom: float
) -> list[Rect]:
    """`zoom` is the HUD's, whose plates this must stay clear of. Returns its own."""
    world, bounds = run.world, canvas.bounds
    if not (len(world.allies) or run.siege):
        return []
    column = columns(bounds.inset(_MARGIN, _MARGIN), REST, _SIDE_WIDTH)[1]
    column = rows(column, _BELOW_A_PANEL * zoom if run.header.players > 1 else 0, REST, gap=0)[1]
    vital, map_area, purse, _ = rows(column, 44, _SIDE_WIDTH, 38, REST, gap=4)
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
                canvas, "UNDER ATTACK" if flash else kind.name.upper(), name, 13, ALARM if flash else TEXT, "display"
            )
            draw_bar(canvas, bar, health / kind.health, BLUE if health > kind.health / 3 else ALARM)
    if run.siege:
        minimap.draw(canvas, map_area, run)
        _draw_purse(canvas, purse, run.siege.scrap)
    for number, player in enumerate(world.players if run.mode.respawn and run.outcome == "running" else ()):
        if not player["alive"]:
            who = f"Player {number + 1} is back" if run.header.players > 1 else "Back"
            wait = math.ceil(run.mode.respawn - float(player["downtime"]))
            draw_strip(canvas, f"{who} in {wait}", bounds.center_y + 46 * number, ALARM)
    return [vital._replace(height=purse.bottom - vital.y)] if run.siege else []


def draw_announcement(canvas: Canvas, siege: SiegeRules, call_key: str, zoom: float) -> None:
    """In a break: when the next wave comes, how large it is and from where."""
    when = "" if siege.held else f" in {clock_text(math.ceil(siege.break_left))}"
    heading = f"WAVE {siege.number + 1} OF {len(siege.rules.waves)}{when.upper()}"
    between_panels = canvas.bounds.width - 2 * (PANEL_WIDTH + 1.5 * _MARGIN) * zoom
    width = min(_WIDEST_ANNOUNCEMENT, max(_NARROWEST_ANNOUNCEMENT, between_panels))
    plate = centred(width, 56, rows(canvas.bounds, 76 * zoom, 62)[1])
    first, second = rows(plate.inset(12, 6), REST, REST, gap=0)
    draw_plate(canvas, plate)
    draw_label(canvas, heading, first, 18, ALARM if 0 < siege.break_left <= 5 else AMBER, "display")
    call = f"  ·  {call_key} calls it" if call_key else ""
    draw_label(
        canvas,
        f"{siege.wave.count:,} from {sides_text(siege)}{call}",
        second,
        16 if width == _WIDEST_ANNOUNCEMENT else 13,
        TEXT,
        "bold",
    )


def sides_text(siege: SiegeRules) -> str:
    if len(siege.sides) == len(_SHORT_SIDES):
        return "every side"
    if len(siege.sides) > 2:
        return ", ".join(_SHORT_SIDES[side] for side in siege.sides)
    return "the " + " and ".join(siege.side_names)


def _draw_purse(canvas: Canvas, plate: Rect, scrap: int) -> None:
    icon, name, amount = columns(plate.inset(8, 4), 30, 60, REST)
    draw_plate(canvas, plate)
    canvas.image("icons/build/scrap", icon)
    draw_label(canvas, "SCRAP", name, 13, DIM, "display", "left")
    draw_label(canvas, f"{scrap:,}", amount, 20, AMBER, "display", "right")
