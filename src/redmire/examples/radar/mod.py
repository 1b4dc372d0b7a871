"""Radar: a HUD mod. It only reads the run, so scores still count and it draws over replays too."""

import math

import numpy as np

from redmire.mods.api import Colour, Cvar, Game, Run

RADIUS = 84  # This is in units of the screen.
MOST_BLIPS = 250
GREEN, RED, GOLD, BLUE = (0.45, 1.0, 0.6), (1.0, 0.3, 0.22), (1.0, 0.85, 0.3), (0.5, 0.8, 1.0)

reach: Cvar


def start(game: Game) -> None:
    global reach
    reach = game.setting("radar_range", 900, "Range", "How far the radar sees.", low=300, high=2000)


def frame(game: Game, dt: float) -> None:
    if not (run := game.run) or run.mode == "siege":  # Siege has a map of its own in that corner.
        return
    draw, me = game.draw, run.players[0]
    x, y, scale = draw.width - RADIUS - 24, draw.height / 2, RADIUS / reach.value

    def blip(world_x: float, world_y: float, size: float, colour: Colour) -> None:
        dx, dy = (world_x - me.x) * scale, (world_y - me.y) * scale
        if math.hypot(dx, dy) < RADIUS - size / 2:
            draw.sprite("radar/disc", x + dx, y + dy, size, colour=colour)

    draw_dial(game, run, x, y)
    crowd = run.crowd()  # With arrays, a horde of 20,000 costs little more than a handful.
    seen = np.flatnonzero(np.hypot(crowd.x - me.x, crowd.y - me.y) < reach.value)
    for index in seen[:: len(seen) // MOST_BLIPS + 1]:
        blip(crowd.x[index], crowd.y[index], 2 + crowd.radius[index] / 5, RED)
    for pickup in run.pickups():
        blip(pickup.x, pickup.y, 7, GOLD)
    for player in run.players:
        blip(player.x, player.y, 8, BLUE)
    draw.text(f"{len(seen):,} IN RANGE", x, y + RADIUS + 16, 14, colour=GREEN, align="center", font="display")


def draw_dial(game: Game, run: Run, x: float, y: float) -> None:
    draw, pulse = game.draw, run.time / 2 % 1  # The pulse goes by the run's clock, so that it stops with a pause.
    draw.sprite("radar/disc", x, y, 2 * RADIUS + 4, colour=(*GREEN, 0.55))
    draw.sprite("radar/disc", x, y, 2 * RADIUS, colour=(0.01, 0.06, 0.03, 0.92))
    draw.rect(x - RADIUS, y - 0.5, 2 * RADIUS, 1, (*GREEN, 0.2))
    draw.rect(x - 0.5, y - RADIUS, 1, 2 * RADIUS, (*GREEN, 0.2))
    draw.sprite("ui/ring", x, y, 2 * RADIUS * pulse, colour=(*GREEN, 0.5 * (1 - pulse)))
