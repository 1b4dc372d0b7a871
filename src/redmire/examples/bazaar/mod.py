"""Bazaar: a mode with a shop. content.toml puts it in the Play menu, with score tables of its own.

All that it remembers is in `run.state`, so saves and rewinds bring the purse and the trader's clock with them.
"""

import math
import random

from redmire.mods.api import Events, Game, Option, Run

INTERVAL = 30  # The trader comes this many seconds apart.
GOLD = (1.0, 0.8, 0.3)

MEDKIT = "medkit"
GUNS = {"shotgun": 30, "rifle": 35, "flamethrower": 60, "rocket_launcher": 90, "minigun": 120}
PERKS = {"hair_trigger": 40, "long_legs": 30, "quick_hands": 25, "thick_skin": 45}  # A player may have each twice.
PRICES = {MEDKIT: 15} | GUNS | PERKS


def run_started(game: Game, run: Run) -> None:
    if run.mode == "bazaar":
        run.state.update(coins=0, visit=1, sold=[])


def tick(game: Game, run: Run, events: Events) -> None:
    if run.mode == "bazaar":
        run.state["coins"] += events.count("kill")
        if run.time >= run.state["visit"] * INTERVAL and not game.is_choosing:
            open_shop(game, run)


def open_shop(game: Game, run: Run) -> None:
    state = run.state
    dice = random.Random(f"{run.seed} {state['visit']}")  # This gives the same stock after a load.
    stock = [MEDKIT, *dice.sample(list(GUNS), 2), *dice.sample(list(PERKS), 2)]

    def option(ware: str) -> Option:
        item, price = run.content.item(ware), PRICES[ware]
        is_sold = ware in state["sold"] or run.players[0].perks.get(ware, 0) >= 2
        note, can_buy = "Sold" if is_sold else f"{price} coins", not is_sold and price <= state["coins"]
        return Option(item.name, item.description, note, item.icon, enabled=can_buy)

    def answer(choice: int | None) -> None:
        if choice is None:
            state.update(visit=state["visit"] + 1, sold=[])
            return
        ware = stock[choice]
        run.give(ware)
        state.update(coins=state["coins"] - PRICES[ware], sold=[*state["sold"], ware])
        game.play_sound("sfx/sell")
        open_shop(game, run)

    game.choose("The trader", map(option, stock), answer, text=f"You have {state['coins']} coins.")


def frame(game: Game, dt: float) -> None:
    if (run := game.run) and run.mode == "bazaar":
        draw, x, y = game.draw, game.draw.width / 2, game.draw.height - 36
        seconds = max(0, run.state["visit"] * INTERVAL - run.time)
        draw.rect(x - 130, y - 20, 260, 40, (0, 0, 0, 0.6))
        draw.rect(x - 130, y + 17, 260 * (1 - seconds / INTERVAL), 3, GOLD)
        draw.sprite("ui/star", x - 108, y - 1, 24, colour=GOLD)
        draw.text(f"{run.state['coins']:,}", x - 90, y - 1, 22, colour=GOLD, font="display")
        draw.text(f"Trader in {math.ceil(seconds)} s", x + 118, y - 1, 17, align="right")
