"""Bugout: a game of its own, made of `game.draw`, `game.input` and `game.play_sound`."""

import math

from redmire.mods.api import Game

from .court import BAT_WIDTH, BAT_Y, BLADE_RADIUS, HEIGHT, WIDTH, Bug, Court

AMBER = (1.0, 0.7, 0.28)
BAT_SPEED = 700
SHEET_COLUMNS, SHEET_ROWS, WALK_CELLS, CORPSE_CELL = 4, 5, 12, 19
SAW = (3 / 8, 3 / 6, 4 / 8, 4 / 6)  # This is its cell in fx/effects.
MOST_CORPSES = 60

court = Court()
corpses: list[Bug] = []
clock = 0.0
last_pointer = (0.0, 0.0)


def start(game: Game) -> None:
    @game.command
    def bugout_score() -> None:
        """Print Bugout's score and lives."""
        game.print(f"Score {court.score}, {court.lives} lives")


def frame(game: Game, dt: float) -> None:
    global clock
    if game.launched:
        clock += dt
        left, top = (game.draw.width - WIDTH) / 2, (game.draw.height - HEIGHT) / 2 + 24
        steer(game, dt, left)
        play(game, dt)
        draw_court(game, left, top)
        draw_words(game, left, top)


def steer(game: Game, dt: float, left: float) -> None:
    global last_pointer
    pointer = game.input.pointer
    court.move_bat(pointer[0] - left if pointer != last_pointer else court.bat + game.input.move[0] * BAT_SPEED * dt)
    last_pointer = pointer


def play(game: Game, dt: float) -> None:
    global court
    if any(game.input.pressed(key) for key in ("space", "mouse1", "pad_a")) and not court.flying:
        if court.lives:
            court.serve()
            game.play_sound("sfx/shot_saw_launcher")
        else:
            court = Court()
            corpses.clear()
    lives = court.lives
    if bug := court.step(dt):
        corpses[:] = [*corpses[-MOST_CORPSES:], bug]
        game.play_sound(f"sfx/death_{bug.species}_1", pan=2 * bug.x / WIDTH - 1)
    if court.lives < lives:
        game.play_sound("sfx/player_hurt_1" if court.lives else "sfx/ui_lose")


def draw_bug(game: Game, bug: Bug, left: float, top: float, cell: int, alpha: float = 1) -> None:
    row, column = divmod(cell, SHEET_COLUMNS)
    part = (column / SHEET_COLUMNS, row / SHEET_ROWS, (column + 1) / SHEET_COLUMNS, (row + 1) / SHEET_ROWS)
    x, y = left + bug.x, top + bug.y
    game.draw.sprite(f"game/{bug.species}", x, y, 76, angle=math.pi / 2, part=part, colour=(1, 1, 1, alpha))


def draw_court(game: Game, left: float, top: float) -> None:
    draw = game.draw
    draw.rect(0, 0, draw.width, draw.height, (0.02, 0.02, 0.03, 0.9))
    draw.rect(left - 4, top - 4, WIDTH + 8, HEIGHT + 8, (0.35, 0.37, 0.42))
    draw.sprite("ground/desert_base", left + WIDTH / 2, top + HEIGHT / 2, WIDTH, HEIGHT, colour=(0.6, 0.6, 0.6))
    for bug in corpses:
        draw_bug(game, bug, left, top, CORPSE_CELL, alpha=0.35)
    for bug in court.bugs:
        draw_bug(game, bug, left, top, int(clock * 10 + bug.x) % WALK_CELLS)
    draw.sprite("ui/button_hot", left + court.bat, top + BAT_Y, BAT_WIDTH, 22)
    draw.sprite("fx/effects", left + court.x, top + court.y, BLADE_RADIUS * 3, angle=clock * 14, part=SAW)


def draw_words(game: Game, left: float, top: float) -> None:
    draw, middle = game.draw, left + WIDTH / 2
    draw.text(f"BUGOUT  ·  LEVEL {court.level}", left, top - 30, 24, font="display")
    draw.text(f"{court.score:,}", left + WIDTH, top - 30, 28, colour=AMBER, align="right", font="display")
    for life in range(court.lives):
        draw.sprite("ui/heart", middle + (life - 1) * 34, top - 30, 30)
    if not court.lives:
        draw.text("OUT OF BLADES", middle, top + 370, 44, colour=AMBER, align="center", font="display")
    if not court.flying:
        action = "serves" if court.lives else "starts again"
        draw.text(f"Space or a click {action}  ·  Esc opens the menu", middle, top + 430, 22, align="center")
