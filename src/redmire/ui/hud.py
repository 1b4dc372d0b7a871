"""The HUD: a panel for each player and the score."""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from redmire.game.viewport import Viewport
from redmire.render.canvas import WHITE, Canvas, Rect
from redmire.sim.records import TICKS_PER_SECOND
from redmire.storage.summary import tick_text
from redmire.ui.theme import AMBER, BLOOD, BLUE, DIM, PLAYER_COLOURS, TEXT, draw_bar, draw_label, draw_plate

if TYPE_CHECKING:
    from redmire.sim.run import Run

_MARGIN = 12
_PANEL = Rect(0, 0, 290, 88)
_COMPACT = 0.72
_NEAR = 30
_MOST_PIPS = 20
_MOST_NAMED_TIMERS = 4  # more shrink to icons, to stay clear of the panel below
_FIGURES: dict[str, Callable[[Run], str]] = {
    "time": lambda run: tick_text(run.ticks),
    "left": lambda run: tick_text(max(0, round(run.mode.time_limit * TICKS_PER_SECOND) - run.ticks)),
    "kills": lambda run: f"{run.result().kills:,}",
    "wave": lambda run: str(run.wave + bool(run.siege and not run.siege.fighting)),
    "alive": lambda run: f"{len(run.world.creatures):,}",
    "quest": lambda run: run.header.quest or "",
    "wpm": lambda run: f"{run.result().words_per_minute:.0f}",
    "accuracy": lambda run: f"{run.result().accuracy:.0%}",
}


def draw_hud(canvas: Canvas, viewport: Viewport, run: Run, *, compact: bool, practice: bool) -> None:
    zoom = _COMPACT if compact else 1
    places = (viewport.on_screen(x, y) for x, y in run.world.players[["x", "y"]].tolist())
    troopers = [(x / zoom, y / zoom) for x, y in places]
    with canvas.zoomed(zoom):
        for player in range(run.header.players):
            _draw_player(canvas, run, player, troopers)
        _draw_score(canvas, run, practice=practice)


def _draw_player(canvas: Canvas, run: Run, index: int, troopers: list[tuple[float, float]]) -> None:
    """Players take the corners: top left, top right, bottom left, bottom right."""
    bounds, player = canvas.bounds.inset(_MARGIN, _MARGIN), run.world.players[index]
    at_right, at_bottom = index % 2 == 1, index >= 2
    panel = _PANEL.moved(
        bounds.right - _PANEL.width if at_right else bounds.x, bounds.bottom - _PANEL.height if at_bottom else bounds.y
    )
    hides_someone = any(panel.inset(-_NEAR, -_NEAR).contains(*place) for place in troopers)
    with canvas.faded(1 if player["alive"] and not hides_someone else 0.45):
        draw_plate(canvas, panel)
        canvas.icon("ui/heart" if player["alive"] else "ui/skull", panel.x + 23, panel.y + 20, 26)
        canvas.image(run.world.weapon_kinds[player["weapon"]].icon, Rect(panel.x + 10, panel.y + 33, 76, 38))
        _draw_health(canvas, panel._replace(width=panel.width - 32) if run.header.players > 1 else panel, player)
        _draw_weapon(canvas, panel, run, player)
        if run.header.players > 1:
            canvas.text(f"P{index + 1}", panel.right - 12, panel.y + 20, 17, PLAYER_COLOURS[index], "display", "right")
        if run.mode.perks:
            _draw_level(canvas, panel, player)
    _draw_timers(canvas, panel, run, index, at_right=at_right, upwards=at_bottom)


def _draw_health(canvas: Canvas, panel: Rect, player: Any) -> None:
    share = float(player["health"] / player["max_health"])
    bar = Rect(panel.x + 42, panel.y + 12, panel.width - 56, 16)
    draw_bar(canvas, bar, share, BLUE if player["shielded"] else BLOOD)
    canvas.text(f"{math.ceil(player['health'])}", bar.center_x, bar.center_y, 14, WHITE, "bold", "center")


def _draw_weapon(canvas: Canvas, panel: Rect, run: Run, player: Any) -> None:
    weapon = run.world.weapon_kinds[player["weapon"]]
    ammo, clip = int(player["ammo"]), int(player["clip"])
    bar = Rect(panel.x + 94, panel.y + 56, panel.width - 108, 9)
    canvas.text(weapon.name, bar.x, panel.y + 43, 15, TEXT, "bold", fit=bar.width - 44)
    if run.mode.typing or run.mode.stats.endless_ammo:
        draw_bar(canvas, bar, 1, AMBER)
        return
    canvas.text(str(ammo), bar.right, panel.y + 43, 16, AMBER, "display", "right")
    if player["reloading"]:
        draw_bar(canvas, bar, float(player["reload_progress"]), DIM)
        return
    draw_bar(canvas, bar, ammo / clip, AMBER)
    for pip in range(1, ammo if clip <= _MOST_PIPS else 0):
        canvas.fill(Rect(bar.x + bar.width * pip / clip - 1, bar.y, 2, bar.height), (0, 0, 0, 0.8))


def _draw_level(canvas: Canvas, panel: Rect, player: Any) -> None:
    share = float((player["xp"] - player["level_xp"]) / max(1, player["next_level_xp"] - player["level_xp"]))
    text, colour = ("PERK DUE", AMBER) if player["perks_due"] else (f"LEVEL {player['level']}", BLUE)
    canvas.text(text, panel.x + 14, panel.y + 76, 12, colour, "display")
    draw_bar(canvas, Rect(panel.x + 94, panel.y + 74, panel.width - 108, 4), share, BLUE)


def _draw_timers(canvas: Canvas, panel: Rect, run: Run, index: int, *, at_right: bool, upwards: bool) -> None:
    world, content = run.world, run.content
    timers = [(content.bonuses[bonus], left) for bonus, left in world.bonus_timers(index).items()]
    powers = [*timers, *((content.perks[perk], left) for perk, left in world.perk_timers(index).items())]
    named = len(powers) <= _MOST_NAMED_TIMERS
    width, in_a_row = (192, 1) if named else (92, 3)
    for place, (power, left) in enumerate(powers):
        row, column = divmod(place, in_a_row)
        x = panel.right - width - column * (width + 6) if at_right else panel.x + column * (width + 6)
        plate = Rect(x, panel.y - 40 - row * 38 if upwards else panel.bottom + 6 + row * 38, width, 34)
        draw_plate(canvas, plate)
        canvas.icon(power.icon, plate.x + 20, plate.center_y, 28)
        bar = Rect(plate.x + 40, plate.y + (22 if named else 15), width - 52, 4)
        if named:
            canvas.text(power.name, bar.x, plate.y + 12, 13, TEXT, "bold", fit=bar.width + 6)
        draw_bar(canvas, bar, left / max(left, power.duration), AMBER)


def _draw_score(canvas: Canvas, run: Run, *, practice: bool) -> None:
    headline, detail = _score_lines(run)
    plate = Rect(canvas.bounds.center_x - 105, _MARGIN, 210, 62)
    draw_plate(canvas, plate)
    canvas.text(headline, plate.center_x, plate.y + 22, 26, AMBER, "display", "center", fit=plate.width - 16)
    canvas.text(detail, plate.center_x, plate.y + 46, 14, TEXT, "bold", "center", fit=plate.width - 16)
    if practice:
        tag = Rect(plate.center_x - 46, plate.y - 10, 92, 18)
        draw_plate(canvas, tag)
        draw_label(canvas, "PRACTICE", tag, 11, BLUE, "display")
    if run.mode.waves:
        draw_bar(canvas, Rect(plate.x + 8, plate.bottom + 4, plate.width - 16, 5), run.progress, AMBER)


def _score_lines(run: Run) -> tuple[str, str]:
    """The score, and the mode's line with its placeholders filled in. Unknown ones stay as they are."""
    detail = re.sub(r"\{(\w+)\}", lambda name: _FIGURES.get(name[1], lambda _: name[0])(run), run.mode.hud)
    return tick_text(run.ticks) if run.mode.score == "time" else f"{run.score:,}", detail
