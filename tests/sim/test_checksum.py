"""The checksum notices a change to any field that it lists, in a run that has that part."""

import re

import pytest
from sim.arena import start

from redmire.sim.autopilot.player import Autopilot
from redmire.sim.checksum import CHECKED
from redmire.sim.commands import Explode, God, Spawn


def fight(mode, *commands, room=None, **header):
    run = start(mode, seed=1, **header)
    if room:
        run.world.record["rules"]["most_creatures"] = room
    for command in (God(), *commands):
        run.apply(command)
    return run


RUNS = {
    ("status", "players", "powers", "creatures", "projectiles", "pickups"): lambda: fight("survival"),
    ("streams", "set_pieces", "set_piece_waves"): lambda: fight("survival"),
    ("table", "table_waves"): lambda: fight("quest", quest="1.1"),
    ("typing", "words"): lambda: fight("typo"),
    ("siege", "tiles", "allies"): lambda: fight("siege"),
    ("coins", "expedition", "offers", "purses"): lambda: fight("expedition"),
    ("surge",): lambda: fight("horde"),
    ("marks",): lambda: fight("survival", Spawn("gravelord", 1)),
    ("waiting",): lambda: fight("survival", Spawn("broodmother", 1), Explode((0, 0), 4000, 10_000), room=1),
}


def records_of(run, part):
    return run._parts()["players" if part in ("powers", "purses") else part]


@pytest.mark.parametrize("part", CHECKED)
def test_each_listed_field_changes_the_checksum(part):
    run = next((begin() for parts, begin in RUNS.items() if part in parts), None)
    assert run, "RUNS names no run that has this part"
    pilot = Autopilot(run)
    while not len(records_of(run, part)):
        assert run.ticks < 3600, "this run never has the part"
        pilot.play(1 / 60)
    before = run.checksum()
    assert re.fullmatch("[0-9a-f]{8}", before)
    for field in CHECKED[part]:
        last = records_of(run, part)[field][-1:]
        old = last.copy()
        last[...] = old == 0
        assert run.checksum() != before, field
        last[...] = old
    assert run.checksum() == before
