"""A run follows from its records and from nothing else."""

import math
import re
from pathlib import Path

import msgspec
import pytest
from marks import slow
from sim.arena import idle, start

import redmire.sim
from redmire.content.builtin import builtin_content
from redmire.sim.autopilot.player import Autopilot
from redmire.sim.commands import AddXp, Give, RunCommand, SetFriendlyFire, Spawn
from redmire.sim.header import RunHeader
from redmire.sim.kernels.core.basics import unit_vector
from redmire.sim.run import Run

CHEATS = {300: Spawn("leech", 30), 500: AddXp(2000), 700: Give("nuke"), 900: SetFriendlyFire(True)}


def through_json(value, kind):
    return msgspec.json.decode(msgspec.json.encode(value), type=kind)


@pytest.mark.parametrize(
    ("mode", "players"), [("survival", 4), ("typo", 1), *slow(("survival", 1), ("rush", 2), ("horde", 1), ("quest", 2))]
)
def test_the_records_replay_without_the_autopilot_or_anyone_looking(mode, players):
    run = start(mode, seed=2**63 - 1, players=players, quest="2.4")
    pilot, tape = Autopilot(run), []
    for tick in range(1200):
        commands = pilot.commands() + ([CHEATS[tick]] if tick in CHEATS else [])
        for command in commands:
            run.apply(command)
        inputs = pilot.inputs()
        run.tick(inputs)
        run.take_events()
        run.perk_offer(0)
        tape.append((commands, inputs, run.checksum()))
    replay = Run(through_json(run.header, RunHeader), builtin_content())
    for commands, inputs, checksum in tape:
        for command in through_json(commands, list[RunCommand]):
            replay.apply(command)
        replay.tick(inputs)
        assert replay.checksum() == checksum
    assert replay.result() == run.result()
    assert run.result().kills > 0


def test_seeds_differ():
    runs = [start("survival", seed=seed) for seed in range(5)]
    for run in runs:
        idle(run, 60)
    assert len({run.world.creatures["x"].tobytes() for run in runs}) == 5


def test_our_sine_and_cosine_are_right_to_six_places():
    for turns in (step / 97 for step in range(-300, 300)):
        assert unit_vector(turns) == pytest.approx((math.cos(turns * math.tau), math.sin(turns * math.tau)), abs=1e-6)


def test_nothing_uses_arithmetic_that_differs_between_machines():
    forbidden = re.compile(
        r"\b(math|np)\.(sin|cos|tan|a(rc)?tan2?|exp|log|pow|random)\b|fastmath\W*[=:]|^\s*import random\b",
        re.MULTILINE,
    )
    sources = list(Path(redmire.sim.__file__).parent.rglob("*.py"))
    assert len(sources) > 20
    assert [source.name for source in sources if forbidden.search(source.read_text(encoding="utf-8"))] == []
