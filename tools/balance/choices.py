"""Weapons and troopers, each in several kinds of fight, so that one that is best everywhere or nowhere shows."""

import statistics
from collections.abc import Callable, Mapping
from typing import Any

from redmire.content.builtin import read_builtin
from redmire.content.loader import load_content
from redmire.content.schema import Content, Entry
from redmire.sim.run import Run
from tools.balance.printing import clock, print_heading, print_row
from tools.balance.runs import new_run, play, seeds_up_to

# Each keeps growing until the autopilot dies.
TRIALS: dict[str, dict[str, tuple[float, float]]] = {  # Each creature has a rate and a growth.
    "Swarm": {"maggot": (3, 30), "spiderling": (1, 14)},
    "Pack": {"hound": (0.6, 5), "runner": (0.6, 5)},
    "Armour": {"beetle": (0.5, 3), "shieldbearer": (0.3, 1.5)},
    "Artillery": {"bombardier": (0.5, 3), "toad": (0.2, 1)},
}
TOUGHENING = 1.5  # Each minute adds this share of health.


def print_weapons(seeds: int) -> None:
    """Print the seconds survived with each weapon alone."""

    def start(weapon: str, trial: str) -> Callable[[int], Run]:
        content = _content(trial, start_weapon=weapon)
        return lambda seed: new_run("trial", seed, content)

    weapons = {name: weapon for name, weapon in _content("Swarm").weapons.items() if not weapon.hidden}
    _print_trials("Weapon", weapons, start, seeds)


def print_troopers(seeds: int) -> None:
    """Print the seconds that each trooper survives with their own gun, trait and ability, and in Survival with all
    drops.
    """

    def start(trooper: str, trial: str) -> Callable[[int], Run]:
        if trial not in TRIALS:
            return lambda seed: new_run("survival", seed, troopers=(trooper,))
        content = _content(trial, spare_weapon=True, weapon_chance=1e-9, weapons=["pistol"])
        return lambda seed: new_run("trial", seed, content, troopers=(trooper,))

    _print_trials("Trooper", _content("Swarm").troopers, start, seeds, "Survival")


def _content(trial: str, **rules: Any) -> Content:
    streams = [{"creature": kind, "rate": rate, "growth": growth} for kind, (rate, growth) in TRIALS[trial].items()]
    mode = {"name": trial, "description": "A trial.", "perks": False, "health_growth": TOUGHENING, "streams": streams}
    mode |= rules
    return load_content(read_builtin, [("trial", {"modes": {"trial": mode}})])


def _print_trials(
    title: str, entries: Mapping[str, Entry], start: Callable[[str, str], Callable[[int], Run]], seeds: int, *more: str
) -> None:
    print_heading(title, *TRIALS, *more)
    for entry in entries.values():
        starts = (start(entry.id, trial) for trial in (*TRIALS, *more))
        medians = (statistics.median(play(run(seed)).ticks for seed in seeds_up_to(seeds)) for run in starts)
        print_row(entry.name, *map(clock, medians))
