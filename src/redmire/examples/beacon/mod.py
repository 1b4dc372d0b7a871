"""Beacon: a mode with its own rules. content.toml adds its weapon and its creature."""

import math
import random
from dataclasses import dataclass

from redmire.mods.api import Cvar, Events, Game, Run

BEACONS = 5
RADIUS = 120
POINTS = 1000
FLAME = (1.0, 0.62, 0.2)


@dataclass
class Challenge:
    """What the mod remembers of its run."""

    places: list[tuple[float, float]]
    lit: int = 0
    charge: float = 0.0


trial = Challenge([])
last_result = ""
seconds_to_light: Cvar


def start(game: Game) -> None:
    global seconds_to_light
    seconds_to_light = game.cvar("beacon_seconds", 8, "How long a beacon takes to light.", low=1, high=120)


def run_started(game: Game, run: Run) -> None:
    global trial
    dice, (width, height) = random.Random(run.seed), run.size
    trial = Challenge([(dice.uniform(250, width - 250), dice.uniform(250, height - 250)) for _ in range(BEACONS)])


def tick(game: Game, run: Run, events: Events) -> None:
    if not game.launched:
        return  # When it is enabled for the ordinary modes, the mod only brings its weapon.
    if run.ticks % (150 - 20 * trial.lit) == 0:
        run.spawn("cinder", 2 + trial.lit)
        run.spawn("zombie", 1 + trial.lit // 2)
    place = trial.places[trial.lit]
    if any(player.health > 0 and math.dist((player.x, player.y), place) < RADIUS for player in run.players):
        trial.charge += 1 / 60 / seconds_to_light.value
    if trial.charge >= 1:
        trial.lit, trial.charge = trial.lit + 1, 0.0
        run.add_score(POINTS)
        run.explode(place, radius=420, damage=300)
        run.drop("medkit", place)
        if trial.lit == BEACONS:
            run.end(won=True)


def run_ended(game: Game, run: Run) -> None:
    global last_result
    if game.launched:
        last_result = f"{trial.lit} of {BEACONS} beacons lit in {run.time:.0f} seconds. Score: {run.score:,}"
        game.print(last_result)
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
    draw, (world_x, world_y) = game.draw, trial.places[trial.lit]
    x, y = run.to_screen(world_x, world_y)
    size = 2 * (run.to_screen(world_x + RADIUS, world_y)[0] - x)
    draw.sprite("ui/glow", x, y, size * 1.8, colour=(*FLAME, 0.25 + 0.5 * trial.charge), additive=True)
    draw.sprite("ui/ring", x, y, size, colour=FLAME)
    draw.sprite("ui/ring", x, y, size * trial.charge)
    edge_x, edge_y = min(max(x, 40), draw.width - 40), min(max(y, 130), draw.height - 70)
    if (edge_x, edge_y) != (x, y):
        draw.sprite("ui/arrow", edge_x, edge_y, 44, angle=math.atan2(y - edge_y, x - edge_x), colour=FLAME)
    progress = f"BEACON {trial.lit + 1} OF {BEACONS}  ·  {trial.charge:.0%}"
    draw.text(progress, draw.width / 2, draw.height - 32, 22, colour=FLAME, align="center", font="display")
