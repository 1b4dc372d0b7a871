"""Marks that follow the players: crosshairs, spread and reload rings, and the edge of the screen when hurt."""

import math
from typing import Any

from redmire.game.controls import Controls
from redmire.game.viewport import Viewport
from redmire.render.canvas import WHITE, Canvas
from redmire.sim.world import World
from redmire.ui.theme import AMBER, BLACK, BLOOD, GREEN, PLAYER_COLOURS, with_alpha

_RELOAD_DOTS = 16
_LOW_HEALTH = 0.3
_SMALLEST_RING, _LARGEST_RING = 18, 260


def draw_hurt(canvas: Canvas, world: World) -> None:
    strength = 0.0
    for player in world.players:
        if player["alive"]:
            weakness = 1 - float(player["health"] / player["max_health"]) / _LOW_HEALTH
            strength = max(strength, 0.4 * float(player["flash"]), 0.45 * weakness)
    if strength > 0.02:
        canvas.image("ui/vignette", canvas.bounds, (0.7, 0.02, 0.02, strength))


def draw_aim(
    canvas: Canvas, viewport: Viewport, controls: Controls, world: World, opacity: float, *, by_hand: bool
) -> None:
    """`by_hand` puts player 1's crosshair right under the pointer, without the lag of a tick."""
    players = len(world.players)
    for index, player in enumerate(world.players):
        if not player["alive"]:
            continue
        if by_hand and controls.aims_with_mouse(index, players):
            x, y = viewport.to_units(*viewport.pointer)
        else:
            x, y = viewport.on_screen(player["aim_x"], player["aim_y"])
        colour = PLAYER_COLOURS[index] if players > 1 else WHITE
        reach = math.dist((x, y), viewport.on_screen(player["x"], player["y"]))
        ring = min(_LARGEST_RING, max(_SMALLEST_RING, 2 * reach * float(player["spread"])))
        canvas.icon("ui/glow", x, y, 84, with_alpha(AMBER, 0.4 * opacity))
        _draw_reload(canvas, player, x, y)
        canvas.icon("ui/ring", x, y, ring, with_alpha(colour, opacity))
        canvas.icon("ui/crosshair", x + 1, y + 1, 36, BLACK)  # so that it shows on sand and snow
        canvas.icon("ui/crosshair", x, y, 36, colour)
    if target := controls.walk_target:
        canvas.icon("ui/crosshair", *viewport.on_screen(*target), 22, GREEN, angle=math.pi / 4)


def _draw_reload(canvas: Canvas, player: Any, x: float, y: float) -> None:
    lit = float(player["reload_progress"]) * _RELOAD_DOTS
    for dot in range(_RELOAD_DOTS if player["reloading"] else 0):
        angle = dot / _RELOAD_DOTS * math.tau
        colour = AMBER if dot < lit else with_alpha(BLOOD, 0.5)
        canvas.icon("ui/glow", x + 22 * math.sin(angle), y - 22 * math.cos(angle), 13, colour)
