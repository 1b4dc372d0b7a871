"""Expedition's table: how often each way of shopping wins."""

import statistics
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

from msgspec.structs import replace

from redmire.content.builtin import builtin_content
from redmire.game.progress.rewards import open_wares
from redmire.game.run.choosing import completed
from redmire.sim.autopilot.expedition import Buying
from redmire.sim.autopilot.player import Autopilot
from redmire.sim.header import TICKS_PER_SECOND, RunHeader
from redmire.sim.modes.choice import content_for
from redmire.sim.modes.rules import expedition_of
from redmire.sim.run import Run
from redmire.sim.worker_pool import worker_pool
from redmire.storage.summary import clock_text
from tools.balance.runs import seeds_up_to

TIME_LIMIT = 20 * 60  # A run that lasts more seconds counts as lost.


class Trial(NamedTuple):
    buying: str
    danger: int
    seed: int
    is_new_profile: bool = False  # Nothing is then unlocked.


class Outcome(NamedTuple):
    won: bool
    wave: int
    seconds: float
    most_alive: int
    kill_rates: list[float]  # These are kills a second, by wave.
    wares: list[str]


def start(trial: Trial) -> tuple[Run, Autopilot]:
    content = builtin_content()
    header = RunHeader("expedition", trial.seed, danger=trial.danger)
    if trial.is_new_profile:
        weapons, perks = content.unlocked(())
        header = replace(header, unlocked_weapons=weapons, unlocked_perks=perks, unlocked_wares=open_wares(content, ()))
    header = completed(header, content)
    run = Run(header, content_for(header, content))
    buying: Buying = content.builds.get(trial.buying) or ("random" if trial.buying == "random" else "none")
    return run, Autopilot(run, buying)


def play(trial: Trial) -> Outcome:
    worker_pool.threads = 1  # The runs are spread over the cores instead.
    run, pilot = start(trial)
    expedition, kills, seconds, most_alive = expedition_of(run.rules), Counter[int](), Counter[int](), 0
    assert expedition
    while run.outcome == "running" and run.ticks < TIME_LIMIT * TICKS_PER_SECOND:
        before, wave, is_fighting = int(run.world.status["kills"]), run.wave, expedition.waves_cleared < run.wave
        pilot.play(1)
        kills[wave] += int(run.world.status["kills"]) - before
        seconds[wave] += is_fighting
        most_alive = max(most_alive, len(run.world.creatures))
    rates = [kills[wave] / max(seconds[wave], 1) for wave in sorted(kills)]
    length, wares = run.ticks / TICKS_PER_SECOND, list(run.world.ware_counts(0))
    return Outcome(run.outcome == "won", run.wave, length, most_alive, rates, wares)


def print_expedition(seeds: int) -> None:
    content, hardest = builtin_content(), len(builtin_content().dangers)
    print(f"| Autopilot | Wins at danger 0 | Median last wave | Wins at danger {hardest} | Median last wave |")
    print("|---|---|---|---|---|")
    wins: list[Outcome] = []
    with ProcessPoolExecutor() as pool:
        for buying in ("none", "random", *content.builds):
            cells = [buying]
            for danger in (0, hardest):
                outcomes = list(pool.map(play, [Trial(buying, danger, seed) for seed in seeds_up_to(seeds)]))
                wins += [outcome for outcome in outcomes if outcome.won]
                share = sum(outcome.won for outcome in outcomes) / seeds
                cells += [f"{share:.0%}", f"{statistics.median(outcome.wave for outcome in outcomes):g}"]
            print(f"| {' | '.join(cells)} |", flush=True)
    if wins:
        _print_wins(wins)


def print_unlocks(seeds: int) -> None:
    """Unlocks should widen the choice, so the builds should win about as often without them."""
    with ProcessPoolExecutor() as pool:
        for title, is_new in (("Nothing unlocked", True), ("Everything unlocked", False)):
            builds = builtin_content().builds
            trials = [Trial(build, 0, seed, is_new) for build in builds for seed in seeds_up_to(seeds)]
            print(f"{title}: {sum(outcome.won for outcome in pool.map(play, trials))} wins of {len(trials)}")


def _print_wins(wins: list[Outcome]) -> None:
    held = Counter(ware for win in wins for ware in win.wares).most_common(5)
    growths = [win.kill_rates[-1] / win.kill_rates[0] for win in wins]
    print(f"\n{len(wins)} wins, of median length {clock_text(statistics.median(win.seconds for win in wins))}")
    print("Most often held:", ", ".join(f"{ware} {count / len(wins):.0%}" for ware, count in held))
    print(f"Kills a second, last wave over first: least {min(growths):.0f}, median {statistics.median(growths):.0f}")
    alive = [win.most_alive for win in wins]
    print(f"Most alive at once: least {min(alive):,}, median {statistics.median(alive):,.0f}")
