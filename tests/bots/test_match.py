import math
import shutil
import subprocess
import sys

import pytest

from redmire.bots import Action, Match, ModFailed, Setup, Tile, autopilot

WALK = Action(move=(1, 0.3), aim=(0, 0), fire=True)

COUNTER = """
def run_started(game, run):
    run.state["ticks"] = 0
def tick(game, run, events):
    run.state["ticks"] += 1
    if run.state["ticks"] % 10 == 0:
        run.add_score(1000)
    if run.state["ticks"] == 95:
        game.console("die")
"""
SHOP = """
from redmire.mods.api import Option
def frame(game, dt):
    if game.run.ticks == 5:
        for points in (1, 100):
            pay = lambda option, points=points: game.run.add_score(points * (9 if option is None else option))
            game.choose("Shop", [Option("Sold out", enabled=False), "One", "Two"], pay)
"""


@pytest.fixture(scope="module")
def survival():
    with Match() as match:
        yield match


def standing(match):
    view = match.observe()
    return view.ticks, view.score, view.players, view.creatures(), view.projectiles()


def test_actions_move_aim_and_fire(survival):
    survival.restart(1)
    start = survival.observe().players[0]
    survival.step(Action(move=(-30, 10), aim=(100, 200), fire=True), ticks=30)
    survival.step(Action())
    me = survival.observe().players[0]
    assert (me.x - start.x) / (me.y - start.y) == pytest.approx(-3, abs=0.1)
    assert me.aim == (100, 200) and me.ammo < start.ammo and survival.observe().ticks == 31


def test_any_snapshot_comes_back_and_its_replay_verifies(survival, verifies):
    survival.restart(2)
    survival.step(WALK, ticks=70)
    early = survival.snapshot()
    survival.step(WALK, ticks=200)
    late, expected = survival.snapshot(), standing(survival)
    survival.restore(early)
    survival.step(Action(), ticks=6000)
    assert survival.outcome == "died" and verifies(survival)
    survival.restore(late)
    assert survival.outcome == "running" and standing(survival) == expected
    survival.step(WALK, ticks=100)
    assert verifies(survival)
    survival.restart(3)
    with pytest.raises(ValueError, match="another run"):
        survival.restore(early)


def test_perks_are_picked_from_the_offer(survival, verifies):
    survival.restart(4)
    view = survival.observe()
    with pytest.raises(ValueError, match="no perk is due"):
        survival.pick_perk("magnet")
    while not view.perk_offer() and survival.outcome == "running":
        survival.step(*autopilot(survival), ticks=4)
    first = view.perk_offer()
    assert survival.reroll() and view.perk_offer() != first
    with pytest.raises(ValueError, match="the offer is"):
        survival.pick_perk("nothing")
    survival.pick_perk(perk := view.perk_offer()[2])
    assert view.players[0].perks == {perk: 1} and verifies(survival)


def test_every_choice_reaches_the_run(verifies):
    setup = Setup(
        "horde", difficulty="hard", troopers=["medic", "pyro"], mutators=["giants"], arena="moraine", players=3
    )
    with Match(setup, seed=9) as match:
        match.step(WALK, Action(), WALK, ticks=60)
        view = match.observe()
        assert [player.trooper for player in view.players] == ["medic", "pyro", "pyro"]
        assert (view.mode, view.seed) == ("horde", 9) and (view.tiles() >= Tile.RUIN).any()
        header = match.snapshot()._tape.header
        assert (header.difficulty, header.mutators) == ("hard", ("giants",)) and verifies(match)


def test_words_are_typed_and_walls_built():
    with Match(Setup("typo")) as match:
        match.step(Action(), ticks=120)
        assert match.type_word(next(iter(match.observe().words().values()))) and not match.type_word("?")
    with Match(Setup("siege")) as match:
        me, scrap = match.observe().players[0], match.observe().scrap
        assert any(match.build("wall", (me.x + away, me.y)) for away in range(64, 320, 32))
        assert match.observe().scrap < scrap and match.call_wave()


def test_a_mods_state_follows_snapshots_also_past_the_end(home, write_mod, verifies):
    write_mod("counter", COUNTER)
    shutil.make_archive(folder := home / "mods" / "counter", "zip", folder)  # which must be unpacked elsewhere
    shutil.rmtree(folder)
    before = sorted(home.rglob("*"))
    with Match(Setup(mods=["counter"], home=home)) as match:
        match.step(Action(), ticks=25)
        moment = match.snapshot()
        for ticks, score in ((33, 5000), (500, 9000), (5, 3000)):
            match.step(Action(), ticks=ticks)
            assert match.observe().score == score and (match.outcome == "died") == (ticks == 500)
            assert verifies(match)
            match.restore(moment)
    assert sorted(home.rglob("*")) == before


def test_choices_stop_a_step_and_belong_to_a_snapshot(home, write_mod):
    write_mod("shop", SHOP)
    with Match(Setup(mods=["shop"], home=home)) as match:
        view = match.observe()
        match.step(Action(), ticks=60)
        assert view.ticks == 5 and view.choice.title == "Shop"
        moment = match.snapshot()
        with pytest.raises(ValueError, match=r"\[1, 2\], not 0"):
            match.choose(0)
        match.step(Action())
        assert view.score == 909 and view.choice is None
        match.restore(moment)
        match.choose(1)
        match.choose(2)
        assert view.score == 201


def test_a_launched_mods_own_run_is_played(home, verifies):
    with Match(Setup(launch="beacon", home=home), seed=5) as match:
        match.restart(6)
        match.step(WALK, ticks=160)
        view = match.observe()
        assert view.seed == 6 and "cinder" in {creature.name for creature in view.creatures()} and verifies(match)


def test_a_mod_that_fails_stops_the_match(home, write_mod):
    write_mod("late", "def tick(game, run, events):\n    1 / (3 - run.ticks)\n")
    write_mod("early", "import nothing_of_the_kind\n")
    with pytest.raises(ModFailed, match="nothing_of_the_kind"):
        Match(Setup(mods=["early"], home=home))
    with Match(Setup(mods=["late"], home=home)) as match:
        for _ in range(2):
            with pytest.raises(ModFailed, match="'late' failed in tick: ZeroDivisionError"):
                match.step(Action(), ticks=10)


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"mode": "survivl"}, 'did you mean "survival"'),
        ({"mode": "quest"}, "needs a quest"),
        ({"mode": "typo", "players": 2}, "room for 1"),
        ({"mods": ["absent"]}, 'Unknown mod "absent"'),
        ({"mods": "beacon"}, "list of ids"),
        ({"players": 5}, "from 1 to 4"),
        ({"launch": "beacon", "difficulty": "hard"}, "its own rules"),
    ],
)
def test_a_bad_setup_names_its_fault(choices, cause, home):
    with pytest.raises(ValueError, match=cause):
        Match(Setup(**choices, home=home))


def test_bad_arguments_name_their_fault(survival, tmp_path):
    for call, cause in [
        (lambda: survival.step(), "one Action for each"),
        (lambda: survival.step((1, 0)), "Expected an Action"),
        (lambda: survival.step(Action(aim=(math.nan, 0))), "aim must be two finite numbers"),
        (lambda: survival.step(Action(), ticks=0), "ticks must be"),
        (lambda: survival.restart(-1), "A seed is"),
        (lambda: survival.choose(0), "No choice"),
    ]:
        with pytest.raises(ValueError, match=cause):
            call()
    (tmp_path / "file").touch()
    with pytest.raises(OSError, match="Cannot write"):
        survival.save_replay(tmp_path / "file" / "a.replay")


def test_the_api_imports_without_gymnasium():
    code = "import sys; sys.modules['gymnasium'] = None; import redmire.bots as bots; print(bots.Match.__name__)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "Match\n"
