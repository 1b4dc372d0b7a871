"""Marks that follow the players: crosshairs, spread and reload rings, and the edge of the screen when hurt."""

import math
from collections.abc import Sequence

from redmire.game.input.controls import Controls
from redmire.game.settings import Settings
from redmire.game.viewport import Viewport
from redmire.render.canvas import WHITE, Canvas
from redmire.sim.world import World
from redmire.ui.hud.trooper_marks import LOW_HEALTH
from redmire.ui.signs import draw_dial
from redmire.ui.theme import AMBER, BLACK, BLUE, GREEN, PLAYER_COLOURS, with_alpha

_CROSSHAIR, _DIAL_RADIUS, _DIAL_DASHES = 42, 26, 12
_SMALLEST_RING, _LARGEST_RING = 18, 260


def draw_hurt(canvas: Canvas, world: World, own: Sequence[int]) -> None:
    strength = 0.0
    for index, player in enumerate(world.players):
        if player["alive"] and index in own:
            weakness = 1 - float(player["health"] / player["max_health"]) / LOW_HEALTH
            strength = max(strength, 0.4 * float(player["flash"]), 0.45 * weakness)
    if strength > 0.02:
        canvas.image("ui/vignette", canvas.bounds, (0.7, 0.02, 0.02, strength))


def draw_aim(
    canvas: Canvas, viewport: Viewport, controls: Controls, world: World, settings: Settings, *, by_hand: bool
) -> None:
    """`by_hand` puts player 1's crosshair right under the pointer, without the lag of a tick."""
    players, opacity, size = len(world.players), settings.aim_opacity.value, settings.crosshair_size.value
    for index, player in enumerate(world.players):
        if not player["alive"] or index not in controls.seats.here(players):
            continue
        if by_hand and controls.aims_with_mouse(index, players):
            x, y = viewport.to_units(*viewport.pointer)
        else:
            x, y = viewport.on_screen(player["aim_x"], player["aim_y"])
        colour = PLAYER_COLOURS[index] if players > 1 else WHITE
        reach = math.dist((x, y), viewport.on_screen(player["x"], player["y"]))
        ring = min(_LARGEST_RING, max(_SMALLEST_RING, 2 * reach * float(player["spread"])))
        # A dark glow parts the crosshair from a busy horde.
        canvas.icon("ui/glow", x, y, 96 * size, with_alpha(BLACK, min(1.3 * opacity, 1)))
        canvas.icon("ui/ring", x, y, ring, with_alpha(colour, opacity))
        canvas.icon("ui/crosshair", x + 1, y + 1, _CROSSHAIR * size, BLACK)  # so that it shows on sand and snow
        canvas.icon("ui/crosshair", x, y, _CROSSHAIR * size, colour)
        if player["reloading"]:
            draw_dial(canvas, x, y, _DIAL_RADIUS * size, float(player["reload_progress"]), AMBER, _DIAL_DASHES)
        elif player["charge"]:
            draw_dial(canvas, x, y, _DIAL_RADIUS * size, float(player["charge"]), BLUE, _DIAL_DASHES)
    if target := controls.walk_target:
        canvas.icon("ui/crosshair", *viewport.on_screen(*target), 22, GREEN, angle=math.pi / 4)
