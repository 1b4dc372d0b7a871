"""Times a step of Redmire-v0 against the bare tick loop: python -m tools.bot_speed

Random actions play Survival to the end on each seed, which keeps it light. The bare loop, which calls only `Run.tick`,
then gets the very same inputs and perks, so both simulate the same ticks. Times are the process's CPU time.
"""

import argparse
import statistics
import time
from collections import defaultdict
from typing import Any

import gymnasium
import numpy as np

import redmire.bots  # noqa: F401  (registers the environment)
from redmire.sim.inputs import INPUT
from redmire.sim.run import Run
from redmire.storage.tape import Tape

_MOST_STEPS = 36_000


def time_steps(env: Any, seed: int, actions: list[Any]) -> tuple[float, float]:
    """Return the seconds to reset, and to step to the end."""
    start = time.process_time()
    env.reset(seed=seed)
    ready = time.process_time()
    for action in actions:
        if env.step(action)[2]:
            break
    return ready - start, time.process_time() - ready


def time_ticks(tape: Tape) -> tuple[float, float]:
    """Return the seconds to make the run, and to tick to the end."""
    commands = defaultdict(list)
    for tick, command in tape.commands:
        commands[tick].append(command)
    inputs = list(np.frombuffer(bytes(tape.inputs), INPUT).reshape(-1, 1))
    ends = sorted({*commands, len(inputs)})
    stretches = [(inputs[first:end], commands[end]) for first, end in zip([0, *ends], ends, strict=False)]
    start = time.process_time()
    run = Run(tape.header, tape.content)
    ready = time.process_time()
    for stretch, after in stretches:
        for record in stretch:
            run.tick(record)
        for command in after:
            run.apply(command)
    seconds = ready - start, time.process_time() - ready
    if run.outcome == "running":
        raise RuntimeError(f"The bare loop played another run on seed {tape.header.seed}")
    return seconds


def measure(ticks_per_step: int, seeds: int) -> list[float]:
    """Steps a second, bare ticks a second, the ratio in ticks, and that ratio with each run's start counted in."""
    env: Any = gymnasium.make("Redmire-v0", ticks_per_step=ticks_per_step)
    totals, ticks = np.zeros(4), 0
    for seed in range(seeds):
        actions = list(np.random.default_rng(seed).integers(env.action_space.nvec, size=(_MOST_STEPS, 4)))
        stepped = time_steps(env, seed, actions)
        tape = env.unwrapped.match._runner.track.tape
        totals += (*stepped, *time_ticks(tape))
        ticks += tape.ticks
    env.close()
    resets, steps, starts, bare = totals.tolist()
    return [ticks / ticks_per_step / steps, ticks / bare, bare / steps, (starts + bare) / (resets + steps)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    print("ticks a step  steps/s  bare ticks/s  ticks/s against bare  with resets")
    for ticks_per_step in (1, 4):
        rounds = [measure(ticks_per_step, arguments.seeds) for _ in range(arguments.rounds)]
        steps, bare, ratio, with_resets = map(statistics.median, zip(*rounds, strict=True))
        print(f"{ticks_per_step:12}  {steps:7,.0f}  {bare:12,.0f}  {ratio:20.2f}  {with_resets:11.2f}")


if __name__ == "__main__":
    main()
