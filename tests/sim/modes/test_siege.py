import math

import pytest
from msgspec.structs import replace
from sim.arena import idle, start

from redmire.content.builtin import builtin_content
from redmire.game.presentation.run_report import damage_by_source
from redmire.game.recording.summary import summary_of
from redmire.sim.autopilot.player import Autopilot
from redmire.sim.commands import Arrive, Build, CallWave, Damage, Die, Explode, God, Hurt, KillAll, Remove, Spawn
from redmire.sim.header import RunHeader
from redmire.sim.modes.siege import ROUT_SECONDS
from redmire.sim.modes.siege_routes import routes_from
from redmire.sim.modes.siege_score import score_of, stars_of
from redmire.sim.run import Run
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


def test_in_a_wave_one_builds_and_repairs_but_not_on_a_creature(run):
    run.apply(CallWave())
    run.apply(Spawn("zombie", 1, near(run, 256)))
    run.world.creatures[["x", "y"]][-1] = near(run, 256)
    run.world.allies["health"][0] -= 100
    assert [build(run, "wall", 128), build(run, "repair", 0), build(run, "wall", 256)] == [RULES.wall_cost, 10, 0]


def test_under_the_second_rules_there_is_no_building_in_a_wave():
    run = Run(RunHeader("siege", 1, rules_version=2), builtin_content())
    run.apply(CallWave())
    assert build(run, "wall", 128) == 0


def won(*, waits=0, damage=0, dawdles=0):
    run = start("siege", with_waves((replace(RULES.waves[0], count=1),)))
    idle(run, waits * 60)
    run.apply(CallWave())
    run.world.allies["health"][0] -= damage
    build(run, "repair", 0)
    idle(run, 1 + dawdles * 60)
    run.apply(KillAll())
    assert run.outcome == "won"
    return run


def test_the_score_rewards_an_early_call_a_quick_win_and_a_generator_that_was_never_low():
    best = won()
    assert score_of(best.rules.feats, RULES.scoring) == (1000, 600, 6000, 26399)
    others = won(waits=2), won(dawdles=2), won(damage=1500)
    assert [best.score - run.score for run in others] == pytest.approx([60, 40, 3000], abs=1)
    assert [summary_of(run).stars for run in (best, others[2])] == [3, 2]
    assert stars_of(best.rules.feats._replace(seconds=RULES.scoring.star_time), RULES.scoring) == (True, True, False)


def test_a_loss_scores_only_its_waves_and_calls(run):
    run.apply(CallWave())
    run.apply(Die())
    assert (run.score, summary_of(run).stars) == (600, 0)


def test_each_player_adds_creatures_and_scrap_also_in_mid_run(run):
    pair = Run(RunHeader("siege", 1, players=2), builtin_content())
    run.apply(CallWave())
    idle(run, 60)
    to_come = run.rules.to_come
    run.apply(Arrive(None))
    assert (run.rules.plan, run.rules.to_come, pair.rules.scrap) == (pair.rules.plan, to_come + 60, 325)
    alone, together = RULES.waves[-1], pair.rules.plan.waves[-1]
    assert (together.count, together.toughness) == (alone.count, pytest.approx(1.3 * alone.toughness))


def test_a_mines_blast_is_its_own_damage(run):
    build(run, "mine", 256)
    run.apply(Spawn("zombie", 5, near(run, 256)))
    idle(run, 90)
    assert [(share.source, share.ally_sprite) for share in damage_by_source(run)] == [("Mine", "allies/mine")]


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
