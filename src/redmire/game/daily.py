"""The daily run: Survival with a seed, trooper, arena and mutators that follow from the UTC date alone."""

import hashlib
from datetime import UTC, date, datetime

from redmire.content.builtin import builtin_content
from redmire.content.choices import USUAL_DIFFICULTY
from redmire.content.schema import BASE_MODE
from redmire.sim.records import RunHeader

DAILY = "daily"  # the word for it after `play`


def today() -> date:
    return datetime.now(UTC).date()


def daily_header(day: date, players: int) -> RunHeader:
    """Every weapon and perk is in it."""
    stock, dice = builtin_content(), hashlib.sha256(f"daily {day}".encode()).digest()
    arenas = [None, *(arena.id for arena in stock.arenas.values() if arena.offered)]
    troopers, mutators = list(stock.troopers), list(stock.mutators)
    chosen = {mutators[die % len(mutators)] for die in dice[2 : 3 + dice[4] % 2]}
    return RunHeader(
        BASE_MODE,
        seed=int.from_bytes(dice[-4:]),
        players=players,
        arena=arenas[dice[0] % len(arenas)],
        difficulty=USUAL_DIFFICULTY,
        troopers=(troopers[dice[1] % len(troopers)],) * players,
        mutators=tuple(mutator for mutator in mutators if mutator in chosen),
        daily=day.isoformat(),
    )
