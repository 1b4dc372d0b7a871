"""Beacon: a mode with its own rules. content.toml adds its weapon and its creature.

Its progress is in `run.state`, so a run can be saved, rewound and continued.
"""

import math
import random
from typing import Any

from redmire.mods.api import Cvar, Events, Game, ModVersion, Run

BEACONS = 5
RADIUS = 120
POINTS = 1000
FLAME = (1.0, 0.62, 0.2)

last_result = ""
seconds_to_light: Cvar


def start(game: Game) -> None:
    global seconds_to_light
    seconds_to_light = game.cvar("beacon_seconds", 8, "How long a beacon takes to light.", low=1, high=120)

    @game.migrate_state
    def add_progress(state: dict[str, Any], old: ModVersion) -> None:
        if old < "1.1":  # That version kept no progress in its saves.
            state.update(lit=0, charge=0.0)


def run_started(game: Game, run: Run) -> None:
    if game.launched:
        run.state.update(lit=0, charge=0.0)


def next_beacon(run: Run) -> tuple[float, float]:
    dice, (width, height) = random.Random(run.seed), run.size
    places = [(dice.uniform(250, width - 250), dice.uniform(250, height - 250)) for _ in range(BEACONS)]
    return places[min(int(run.state["lit"]), BEACONS - 1)]


def tick(game: Game, run: Run, events: Events) -> None:
    if not game.launched:
        return  # When it is enabled for the ordinary modes, the mod only brings its weapon.
    state, lit, place = run.state, run.state["lit"], next_beacon(run)
    if run.ticks % (150 - 20 * lit) == 0:
        run.spawn("cinder", 2 + lit)
        run.spawn("zombie", 1 + lit // 2)
    inside = [
        number
        for number, player in enumerate(run.players)
        if player.alive and math.dist((player.x, player.y), place) < RADIUS
    ]
    if inside:
        state["charge"] += 1 / 60 / seconds_to_light.value
    if state["charge"] >= 1:
        state.update(lit=lit + 1, charge=0.0)
        run.add_score(POINTS)
        run.explode(place, radius=420, damage=300, player=inside[0])
        run.drop("medkit", place)
        if state["lit"] == BEACONS:
            run.end(won=True)


def run_ended(game: Game, run: Run) -> None:
    global last_result
    if game.launched:
        last_result = f"{run.state['lit']} of {BEACONS} beacons lit in {run.time:.0f} seconds. Score: {run.score:,}"
        game.print(last_result)
        if run.outcome != "running":  # A run that is set aside is neither won nor lost.
            game.play_sound("sfx/ui_win" if run.outcome == "won" else "sfx/ui_lose")


def frame(game: Game, dt: float) -> None:
    if not game.launched:
        return
    if game.run:
        draw_beacon(game, game.run)
        return
    draw_title(game)
    if any(game.input.pressed(key) for key in ("enter", "mouse1", "pad_a")):
        game.start_run(ground="desert", weapon="flare_gun")


def draw_title(game: Game) -> None:
    draw, x, y = game.draw, game.draw.width / 2, game.draw.height / 2
    draw.rect(0, 0, draw.width, draw.height, (0, 0, 0, 0.65))
    draw.sprite("ui/glow", x, y - 130, 700, 380, colour=(*FLAME, 0.5), additive=True)
    draw.text("BEACON", x, y - 130, 84, colour=FLAME, align="center", font="display")
    draw.text(f"Stand in each of {BEACONS} beacons until it lights.", x, y - 30, 24, align="center")
    draw.text(last_result, x, y + 30, 24, colour=FLAME, align="center")
    draw.text("Enter or a click starts  ·  Esc opens the menu", x, y + 110, 20, align="center")


def draw_beacon(game: Game, run: Run) -> None:
    draw, (world_x, world_y) = game.draw, next_beacon(run)
    lit, charge = run.state["lit"], run.state["charge"]
    x, y = run.to_screen(world_x, world_y)
    size = 2 * (run.to_screen(world_x + RADIUS, world_y)[0] - x)
    draw.sprite("ui/glow", x, y, size * 1.8, colour=(*FLAME, 0.25 + 0.5 * charge), additive=True)
    draw.sprite("ui/ring", x, y, size, colour=FLAME)
    draw.sprite("ui/ring", x, y, size * charge)
    edge_x, edge_y = min(max(x, 40), draw.width - 40), min(max(y, 130), draw.height - 70)
    if (edge_x, edge_y) != (x, y):
        draw.sprite("ui/arrow", edge_x, edge_y, 44, angle=math.atan2(y - edge_y, x - edge_x), colour=FLAME)
    progress = f"BEACON {lit + 1} OF {BEACONS}  ·  {charge:.0%}"
    draw.text(progress, draw.width / 2, draw.height - 32, 22, colour=FLAME, align="center", font="display")
