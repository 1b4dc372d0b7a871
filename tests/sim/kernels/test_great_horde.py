"""In a great horde, distant creatures glide."""

import functools

import numpy as np
import pytest

from redmire.bench.workload import Workload
from redmire.content.builtin import builtin_content
from redmire.sim.commands import Explode, Give, God, Push
from redmire.sim.kernels.creatures.gliding import GLIDE_TICKS, GLIDING_BEYOND, GREAT_HORDE, LONG_GLIDE_TICKS
from redmire.sim.tiles import TILE_SIZE, Tile
from redmire.sim.worker_pool import worker_pool

with_and_without_walls = pytest.mark.parametrize("walls", [False, True])


def play(work, ticks):
    for _ in range(ticks):
        work.tick()
    return work.run.world.creatures


@functools.cache
def _under_way(walls):
    work = Workload(builtin_content(), GREAT_HORDE + 1, walls=walls)
    play(work, 21)
    return work, work.run.snapshot()


def horde(walls=False):
    work, snapshot = _under_way(walls)
    work.run.restore(snapshot)
    return work


def distances(work):
    creatures, player = work.run.world.creatures, work.run.world.players[0]
    return np.hypot(creatures["x"] - player["x"], creatures["y"] - player["y"])


def test_only_distant_creatures_glide():
    work = horde()
    gliding, away = work.run.world.creatures["gliding"], distances(work)
    assert not gliding[away < GLIDING_BEYOND - 30].any()
    assert (gliding[away > GLIDING_BEYOND] > 0).mean() > 0.95
    assert gliding.max() == LONG_GLIDE_TICKS


def test_none_glides_in_a_smaller_crowd():
    work = horde()
    work.make_mortal(1)
    assert work.detonate() == 1
    assert not play(work, 1)["gliding"].any()


@with_and_without_walls
def test_a_horde_that_glides_keeps_the_pace_of_one_under_the_second_rules(walls):
    work, earlier = horde(walls), Workload(builtin_content(), GREAT_HORDE + 1, walls=walls)
    earlier.run.world.record["rules"]["version"] = 2
    start = distances(earlier).mean()
    play(work, 40)
    assert not play(earlier, work.run.ticks)["gliding"].any()
    assert start - distances(work).mean() == pytest.approx(start - distances(earlier).mean(), rel=0.05)


def test_no_glide_enters_a_wall():
    work = horde(walls=True)
    solid = work.run.world.tiles["kind"] >= Tile.RUIN
    for _ in range(2 * LONG_GLIDE_TICKS):
        creatures = play(work, 1)
        rows, columns = ((creatures[axis] // TILE_SIZE).astype(int) for axis in "yx")
        assert not solid[rows, columns].any()


def test_a_command_that_outdates_the_flow_field_ends_every_glide():
    work = horde(walls=True)
    work.run.world.status["flow_is_stale"] = True  # Building a wall does this.
    work.run.apply(God())
    assert not work.run.world.creatures["gliding"].any()


@pytest.mark.parametrize("blow", ["blast", "push"])
def test_a_blow_throws_a_gliding_creature_at_once(blow):
    work = horde()
    creatures = work.run.world.creatures
    creature = creatures[np.flatnonzero(creatures["gliding"] > GLIDE_TICKS)[0]]
    x, y = float(creature["x"]), float(creature["y"])
    work.run.apply(Explode((x - 5, y), 30.0, 1.0) if blow == "blast" else Push((int(creature["uid"]),), (400.0, 0.0)))
    work.tick()
    assert creature["x"] - x > 3


def test_a_freeze_stops_gliding_creatures_at_once():
    work = horde()
    work.run.apply(Give("freeze"))
    creatures = play(work, 1)
    assert (creatures["x"] == creatures["prev_x"]).all()


@with_and_without_walls
def test_a_snapshot_in_mid_glide_has_the_same_future_on_any_number_of_threads(walls, monkeypatch):
    work = horde(walls)
    work.run.check(work.run.snapshot())
    futures = []
    for threads in (1, 2, 7):
        monkeypatch.setattr(worker_pool, "threads", threads)
        play(horde(walls), 20)  # The flow field is rebuilt meanwhile.
        futures.append(work.run.snapshot())
    assert futures[0] == futures[1] == futures[2]
