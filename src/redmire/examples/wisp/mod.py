"""Wisp: a companion. content.toml says how it flies and fights; this gives each player one, and a key to send it."""

import math

from redmire.mods.api import Action, Ally, Events, Game, Run

COOLDOWN = 10  # seconds
CYAN = (0.45, 0.95, 1.0)

send: Action


def start(game: Game) -> None:
    global send
    send = game.action("wisp_send", "Send the wisp", keys="f")


def wisps(run: Run) -> dict[int, Ally]:
    """Return each player's wisp. Asking the run, unlike remembering ids, stays right after a load or a rewind."""
    return {ally.player: ally for ally in run.allies() if ally.name in ("wisp", "wisp_sent")}


def wait(run: Run, player: int) -> float:
    return max(0.0, float(run.state.get(f"ready_{player}", 0)) - run.time)


def tick(game: Game, run: Run, events: Events) -> None:
    if run.mode == "typo":
        return  # In that mode only words kill.
    owned, asked = wisps(run), send.presses()
    for number, player in enumerate(run.players):
        if player.alive and number not in owned:
            run.place_ally("wisp", player=number)
        elif player.alive and number in asked and not wait(run, number):
            run.remove_ally(owned[number].id)
            run.place_ally("wisp_sent", player.aim, number)
            run.state[f"ready_{number}"] = run.time + COOLDOWN
            game.play_sound("sfx/blink")


def frame(game: Game, dt: float) -> None:
    if not (run := game.run):
        return
    draw, owned = game.draw, wisps(run)
    for place, (player, wisp) in enumerate(sorted(owned.items())):
        x, y = run.to_screen(wisp.x, wisp.y)
        draw.sprite("ui/glow", x, y, 84 + 10 * math.sin(run.time * 6), colour=(*CYAN, 0.6), additive=True)
        if wisp.name == "wisp_sent":
            draw.sprite("ui/ring", x, y, 200 * (-run.time * 1.5 % 1), colour=(*CYAN, 0.7))
        left, top = draw.width / 2 + 170 * (place - len(owned) / 2) + 5, draw.height - 96
        seconds = wait(run, player)
        label = f"WISP IN {math.ceil(seconds)}" if seconds else f"{send.key(player)}: SEND WISP"
        draw.rect(left, top, 160, 32, (0, 0, 0, 0.6))
        draw.rect(left, top + 29, 160 * (1 - seconds / COOLDOWN), 3, CYAN)
        draw.text(label, left + 80, top + 15, 15, colour=CYAN, align="center", font="display")
