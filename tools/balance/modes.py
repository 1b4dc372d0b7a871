"""The endless modes, co-op and Siege."""

import statistics

from redmire.content.builtin import builtin_content
from redmire.content.schema import MAX_PLAYERS
from redmire.game.recording.summary import summary_of
from redmire.sim.autopilot.player import Autopilot
from redmire.sim.commands import God
from redmire.sim.header import TICKS_PER_SECOND
from redmire.sim.modes.rules import siege_of
from tools.balance.printing import clock, print_heading, print_row
from tools.balance.runs import Idler, Newcomer, new_run, play, seeds_up_to

SIEGE_TIME_LIMIT, CO_OP_SECONDS = 40 * 60, 4 * 60


def print_modes(seeds: int) -> None:
    content = builtin_content()
    print_heading("Median run", *(difficulty.name for difficulty in content.difficulties.values()))
    rows = [
        (mode.name, mode.id, Autopilot)
        for mode in content.modes.values()
        if not (mode.quests or mode.siege or mode.expedition)
    ]
    for title, mode, pilot in (*rows, ("Survival, newcomer", "survival", Newcomer)):
        chosen = seeds_up_to(max(1, seeds // 3) if content.modes[mode].surge else seeds)  # Its runs are slow.
        runs = ((new_run(mode, seed, difficulty=each) for seed in chosen) for each in content.difficulties)
        print_row(title, *(clock(statistics.median(play(run, pilot).ticks for run in row)) for row in runs))


def print_co_op(seeds: int) -> None:
    print_heading("Players", "Kills in four minutes")
    for players in range(1, MAX_PLAYERS + 1):
        kills = []
        for seed in seeds_up_to(seeds):
            run = new_run("survival", seed, players=players)
            run.apply(God())
            kills.append(play(run, seconds=CO_OP_SECONDS).kills)
        print_row(players, f"{statistics.median_low(kills):,}")


def print_siege(seeds: int) -> None:
    figures = "Time", "Most alive", "Generator at worst", "Points", "Stars"
    print_heading("Seed", "Outcome", "In wave", *figures, "Building nothing, lost in wave")
    for seed in seeds_up_to(seeds):
        run, unbuilt = new_run("siege", seed), new_run("siege", seed)
        play(unbuilt, Idler, SIEGE_TIME_LIMIT)
        pilot, most = Autopilot(run), 0
        while run.outcome == "running" and run.ticks < SIEGE_TIME_LIMIT * TICKS_PER_SECOND:
            pilot.play(0.25)
            most = max(most, len(run.world.creatures))
        siege = siege_of(run.rules)
        assert siege
        scored = f"{siege.feats.lowest_health:.0%}", f"{run.score:,}", summary_of(run).stars
        print_row(seed, run.outcome, run.wave, clock(run.ticks), f"{most:,}", *scored, unbuilt.wave)
