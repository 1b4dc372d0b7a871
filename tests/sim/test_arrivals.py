"""A player who joins in mid-run."""

import pytest

from redmire.content.builtin import builtin_content
from redmire.sim.autopilot.player import Autopilot
from redmire.sim.commands import Arrive, God
from redmire.sim.header import RunHeader
from redmire.sim.run import Run


def begun(mode="survival", players=1, **choices):
    return Run(RunHeader(mode, 3, players, troopers=("ranger",) * players, **choices), builtin_content())


@pytest.mark.parametrize("choices", [{}, {"mode": "quest", "quest": "2.3"}, {"mode": "siege"}, {"mode": "horde"}])
def test_snapshots_go_both_ways_across_an_arrival(choices):
    run, other = begun(**choices), begun(**choices)
    run.apply(God())
    Autopilot(run).play(5)
    before = run.snapshot()
    run.apply(Arrive("pyro"))
    other.check(after := run.snapshot())
    other.restore(after)
    for each in (run, other):
        Autopilot(each).play(5)
    assert (other.snapshot(), other.header.troopers) == (run.snapshot(), ("ranger", "pyro"))
    run.restore(before)
    assert (len(run.world.players), run.mode, run.snapshot()) == (1, begun(**choices).mode, before)


def test_the_fight_grows_with_the_squad_up_to_four():
    run = begun(players=3)
    run.apply(Arrive("medic"))
    assert run.mode == begun(players=4).mode
    for refusing, trooper in ((run, "medic"), (begun(), "nobody")):
        checksum = refusing.checksum()
        with pytest.raises(ValueError, match=r"players|trooper"):
            refusing.apply(Arrive(trooper))
        assert refusing.checksum() == checksum
