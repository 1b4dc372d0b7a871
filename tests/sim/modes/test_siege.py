import math

import pytest
from msgspec.structs import replace
from sim.arena import idle, start

from redmire.content.builtin import builtin_content
from redmire.sim.autopilot.player import Autopilot
from redmire.sim.commands import Build, CallWave, Damage, Die, Explode, God, Hurt, Remove
from redmire.sim.modes.siege import ROUT_SECONDS
from redmire.sim.modes.siege_routes import routes_from
from redmire.sim.tiles import Tile

RULES = builtin_content().modes["siege"].siege


@pytest.fixture
def run():
    return start("siege", seed=1)


def near(run, x, y=0):
    return run.rules.middle[0] + x, run.rules.middle[1] + y


def build(run, job, x, y=0):
    before = run.rules.scrap
    run.apply(Build(0, job, near(run, x, y)))
    return before - run.rules.scrap


def with_waves(waves):
    content = builtin_content()
    return replace(content, modes={"siege": replace(content.modes["siege"], siege=replace(RULES, waves=waves))})


def test_twelve_waves_grow_from_hundreds_to_a_hundred_thousand():
    counts = [wave.count for wave in RULES.waves]
    assert (len(counts), counts == sorted(counts), counts[0] < 1000, counts[-1] > 100_000) == (12, True, True, True)


def test_a_wave_comes_after_the_break_from_the_sides_announced(run):
    (side,) = run.rules.sides
    idle(run, int(RULES.first_break * 60) - 5)
    assert (run.wave, len(run.world.creatures)) == (0, 0)
    idle(run, 120)
    for x, y in run.world.creatures[["x", "y"]].tolist():
        turn = math.atan2(y - run.rules.middle[1], x - run.rules.middle[0]) / math.tau - side / 8
        assert abs(turn - round(turn)) < 0.1
    assert (run.wave, len(run.world.creatures) > 10) == (1, True)


def test_a_held_break_lasts_until_the_wave_is_called(run):
    run.apply(CallWave(hold=True))
    idle(run, int(RULES.first_break * 60) + 60)
    assert (run.wave, run.apply(CallWave()), run.wave, run.apply(CallWave())) == (0, 1, 1, 0)


def test_kills_pay_the_bounty_and_the_last_wave_wins():
    run = start("siege", with_waves((replace(RULES.waves[0], over=1),) * 2))
    for outcome in ("running", "won"):
        run.apply(CallWave())
        idle(run, 70)
        while len(run.world.creatures):
            run.apply(Explode(run.world.creatures[["x", "y"]][0].tolist(), 500))
        idle(run, 2)
        assert (run.outcome, run.rules.scrap) == (outcome, pytest.approx(RULES.scrap + RULES.waves[0].bounty, abs=1))


def test_a_reserve_keeps_the_crowd_at_its_peak_and_the_rest_fall_once_it_and_the_boss_are_gone():
    wave = replace(RULES.waves[0], count=100, reserve=50, over=1, leaders=("colossus",), mix={"maggot": 1})
    run = start("siege", with_waves((wave,)))
    run.apply(CallWave())
    idle(run, 200)
    for left in (19, 0):
        run.apply(Damage(tuple(run.world.creatures["uid"][1:33].tolist()), 1e4))
        idle(run, 2)
        assert (run.rules.to_come, len(run.world.creatures)) == (left, 100 if left else 87)
    run.apply(Remove(tuple(run.world.bosses()["uid"].tolist())))
    idle(run, 2)
    assert (len(run.world.creatures), run.result().kills, run.outcome) == (0, 64, "running")
    idle(run, int(ROUT_SECONDS * 60))
    assert run.outcome == "won"


def test_building_upgrading_repairing_and_selling(run):
    allies = run.content.allies
    assert [build(run, "gun_1", 128), build(run, "upgrade", 128)] == [allies["gun_1"].cost, allies["gun_2"].cost]
    gun = run.world.allies[1]
    gun["health"] /= 2
    assert (build(run, "repair", 0, 300) > 0, gun["health"]) == (True, allies["gun_2"].health)
    assert (build(run, "sell", 128) < 0, gun["alive"]) == (True, False)
    assert (build(run, "wall", 128), (run.world.tiles["kind"] == Tile.RAMPART).sum()) == (RULES.wall_cost, 1)


@pytest.mark.parametrize(
    ("job", "x", "refusal"),
    [
        ("wall", 0, "taken"),
        ("mine", 2000, "Too far"),
        ("mortar_1", 128, "Not enough scrap"),
        ("upgrade", 128, "Point at a sentry"),
        ("sell", 0, "that you built"),
        ("repair", 0, "Nothing is damaged"),
    ],
)
def test_a_refused_job_says_why_and_changes_nothing(run, job, x, refusal):
    build(run, "mortar_1", -128)
    order, before = Build(0, job, near(run, x)), run.checksum()
    assert (refusal in run.rules.construction.quote(order).refusal, run.apply(order), run.checksum()) == (
        True,
        0,
        before,
    )


def test_there_is_no_building_in_a_wave(run):
    run.apply(CallWave())
    assert build(run, "wall", 128) == 0


def test_the_route_ends_at_the_generator_avoids_a_planned_wall_and_changes_nothing(run):
    before, gates = run.snapshot(), [run.rules.gate(side) for side in range(8)]
    routes = routes_from(run.worlds, run.world, gates)
    assert {route[-1] for route in routes} == {run.rules.middle}
    assert routes[0][-5] not in routes_from(run.worlds, run.world, gates, wall_at=routes[0][-5])[0]
    assert run.snapshot() == before


def test_a_dead_trooper_comes_back_but_die_ends_the_run(run):
    run.apply(Hurt(0, 1000))
    idle(run, 60)
    assert (run.outcome, run.world.players["alive"][0]) == ("running", False)
    idle(run, int(run.mode.respawn * 60))
    assert run.world.players["health"][0] == 100
    run.apply(God())
    run.apply(Die())
    assert run.outcome == "died"


@pytest.mark.slow
def test_the_autopilot_builds_and_holds_where_one_that_builds_nothing_falls(run):
    idler = Autopilot(unbuilt := start("siege", seed=1))
    idler.purchases = list
    idler.play(900)
    assert (unbuilt.outcome, unbuilt.wave <= 6) == ("died", True)
    while run.wave <= unbuilt.wave and run.outcome == "running":
        Autopilot(run).play(10)
    assert (run.outcome, run.world.allies["alive"].sum() > 6) == ("running", True)
