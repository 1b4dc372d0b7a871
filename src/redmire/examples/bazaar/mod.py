"""Bazaar: a mode with a shop. content.toml puts it in the Play menu, with score tables of its own.

All that it remembers is in `run.state`, so saves and rewinds bring the purse and the trader's clock with them.
"""

import math
import random
from typing import NamedTuple

from redmire.mods.api import Events, Game, Option, Run

INTERVAL = 30  # The trader comes this many seconds apart.
GOLD = (1.0, 0.8, 0.3)


class Article(NamedTuple):
    kind: str
    id: str
    name: str
    about: str
    price: int


MEDKIT = Article("bonus", "medkit", "Medkit", "Patches you up.", 15)
GUNS = [
    Article("weapon", "shotgun", "Shotgun", "Clears what is close.", 30),
    Article("weapon", "rifle", "Rifle", "Steady at any range.", 35),
    Article("weapon", "flamethrower", "Flamethrower", "Burns through a crowd.", 60),
    Article("weapon", "rocket_launcher", "Rocket Launcher", "For when they bunch up.", 90),
    Article("weapon", "minigun", "Minigun", "More of everything.", 120),
]
PERKS = [  # A player may have each of these twice.
    Article("perk", "hair_trigger", "Hair Trigger", "Fire faster.", 40),
    Article("perk", "long_legs", "Long Legs", "Run faster.", 30),
    Article("perk", "quick_hands", "Quick Hands", "Reload faster.", 25),
    Article("perk", "thick_skin", "Thick Skin", "Take less damage.", 45),
]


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
    stock = [MEDKIT, *dice.sample(GUNS, 2), *dice.sample(PERKS, 2)]

    def option(ware: Article) -> Option:
        is_sold = ware.id in state["sold"] or run.players[0].perks.get(ware.id, 0) >= 2
        note, can_buy = "Sold" if is_sold else f"{ware.price} coins", not is_sold and ware.price <= state["coins"]
        return Option(ware.name, ware.about, note, f"icons/{ware.kind}/{ware.id}", enabled=can_buy)

    def answer(choice: int | None) -> None:
        if choice is None:
            state.update(visit=state["visit"] + 1, sold=[])
            return
        ware = stock[choice]
        run.give(ware.id)
        state.update(coins=state["coins"] - ware.price, sold=[*state["sold"], ware.id])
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
