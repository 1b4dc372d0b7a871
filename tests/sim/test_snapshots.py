import random

import pytest
from marks import slow
from sim.arena import start

from redmire.sim.autopilot.player import Autopilot


@pytest.mark.parametrize("mode", ["survival", *slow("horde", "typo")])
def test_a_damaged_snapshot_is_refused_or_harmless(mode):
    run, dice, refused = start(mode, seed=3), random.Random(1), 0
    pilot = Autopilot(run)
    pilot.play(20)
    good, inputs = run.snapshot(), pilot.inputs()
    run.check(good)
    for _ in range(400):
        name = dice.choice([name for name, data in good.items() if data])
        data = bytearray(good[name])
        for _ in range(3):
            data[dice.randrange(len(data))] = dice.choice((0, 0x7F, 0x80, 0xFF))
        try:
            run.check(damaged := good | {name: bytes(data[: len(data) - (dice.random() < 0.05)])})
        except ValueError:
            refused += 1
            continue
        run.restore(damaged)
        for _ in range(5):
            run.tick(inputs)
    run.restore(good)
    assert (run.snapshot(), 20 < refused < 400) == (good, True)
