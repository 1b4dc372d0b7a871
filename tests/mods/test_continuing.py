"""A launched mod's own run waits for Continue, which launches the mod again."""

import shutil

import pytest
from driving import verdict
from mods.making import api

from redmire.states.ids import State

EAGER = """
def start(game): game.start_run()
def run_started(game, run): run.state["count"] = 0
def tick(game, run, events):
    assert run.ticks < LIMIT
    run.state["count"] = run.ticks
"""


def stand_in_the_beacon(game, steps):
    beacon = game.app.mods.launched
    beacon.run.move_player(0, beacon._module.next_beacon(beacon.run))
    game.wait(steps)


def kill(game):
    game.app.save()
    game.parts.session.abandon()
    game.close()


def save_and_quit(game):
    game.run("suspend; wait 60")
    assert (game.state, game.app.mods.launched) == (State.MAIN_MENU, None)
    game.close()


@pytest.mark.parametrize("leave", [save_and_quit, kill])
@pytest.mark.parametrize("by_menu", [False, True])
def test_beacon_goes_on_where_it_was_and_can_be_won(launch, home, leave, by_menu):
    first = launch()
    first.run("mod launch beacon; wait 2; beacon_seconds 1; press enter; wait 3; god")
    stand_in_the_beacon(first, 65)
    stand_in_the_beacon(first, 30)
    moment, state = first.moment(), dict(api(first, "beacon").run.state)
    assert state["lit"] == 1 and 0 < state["charge"] < 1
    leave(first)
    game = launch()
    if by_menu:
        game.settle()
        game.tap("enter")
        while game.state is State.MAIN_MENU:
            game.wait()
    else:
        game.run("resume")
        assert game.moment() == moment
    assert api(game, "beacon").run.state == pytest.approx(state, abs=0.01)
    game.run("beacon_seconds 1")
    for _ in range(4):
        stand_in_the_beacon(game, 65)
    game.settle()
    assert (game.state, game.status()["outcome"], game.errors) == (State.MOD_RUNNING, "won", [])
    assert [verdict(path, home) for path in game.replays()] == [""]


def test_a_crashed_mods_run_waits_until_the_mod_is_mended(game):
    code = game.mod("eager", EAGER.replace("LIMIT", "50")) / "mod.py"
    game.attempt("mod launch eager; wait 200")
    assert game.state is State.MODS and game.app.screen.error.endswith("Your run waits under Continue.")
    seed = game.parts.session.latest_run.header.seed
    code.write_text("def start(game): 1 / 0")
    assert "which is missing or has failed" in game.attempt("resume")[0]
    assert any("Your run waits under Continue" in line for line in game.attempt("mod reload; resume"))
    game.settle()
    code.write_text(EAGER.replace("LIMIT", "999"))
    game.run("mod reload; resume")
    assert api(game, "eager").run.state == {"count": 49}
    game.wait(100)
    assert (api(game, "eager").run.seed, api(game, "eager").run.ticks) == (seed, 150)


def test_a_run_whose_mod_is_gone_can_be_ended_without_it(game):
    folder = game.mod("eager", EAGER.replace("LIMIT", "999"))
    game.run("play rush; wait 20; suspend; wait 60; mod launch eager; wait 100; suspend; wait 60")
    shutil.rmtree(folder)
    assert "'eager', which is missing" in game.attempt("resume")[0]
    game.run("resume practice; wait 5")
    assert (game.status()["mode"], game.status()["mod"]) == ("custom", None)
    game.parts.session.give_up()
    game.settle()
    assert game.state is State.GAME_OVER
    game.run("resume")
    assert game.status()["mode"] == "rush"
