"""The examples that are enabled, played as a player would."""

from driving import verdict
from mods.making import api
from pytest import approx

from redmire.states.ids import State


def test_radar_keeps_the_score_draws_over_the_replay_and_remembers_its_range(game, launch):
    game.run("mod enable radar; radar_range 2000; play survival; wait 2")
    empty = len(api(game, "radar").draw._calls)
    game.run("wait 200")
    assert len(api(game, "radar").draw._calls) > empty
    assert game.parts.session.is_ranked
    game.run("die; wait 60")
    game.run(f"watch {game.replays()[-1].stem}; wait 150")
    assert api(game, "radar").run.is_replay
    assert len(api(game, "radar").draw._calls) > empty
    assert "no screen of its own" in game.attempt("mod launch radar")[0]
    game.close()
    assert launch().cvar("radar_range") == "2000"


def test_wisp_fights_goes_where_a_rebound_key_sends_it_and_comes_back(game, home):
    game.run("mod enable wisp; unbind f; bind g +wisp_send; play survival; god; wait 2")
    run = api(game, "wisp").run
    game.run("spawn maggot 10; wait 240")
    assert run.kills > 0
    game.point(100, 100)
    game.run("wait 2; press g; wait 2; mod reload; wait 2")
    (sent,) = run.allies()
    assert (sent.name, (sent.x, sent.y)) == ("wisp_sent", approx(run.players[0].aim, abs=30))
    game.run("wait 200; press g; wait 2")
    assert [ally.name for ally in run.allies()] == ["wisp"]
    game.run("rewind 99; wait 5")
    assert [ally.name for ally in api(game, "wisp").run.allies()] == ["wisp"]
    game.run("die; wait 60")
    assert verdict(game.replays()[-1], home) == ""


def test_bazaar_starts_from_the_play_menu_and_sells_for_kills(game, home):
    game.run("mod enable bazaar")
    game.parts.machine.enter(State.PLAY_MENU)
    game.settle()
    game.click("Page 1 of 2")
    game.click("Bazaar")
    game.settle()
    game.run("rewind 99; wait 2; god; spawn maggot 150; wait 2; killall; timescale 10; wait 200")
    run = api(game, "bazaar").run
    coins = run.state["coins"]
    assert (game.state, run.mode, coins >= 150) == (State.MOD_CHOICE, "bazaar", True)
    gun = game.app.mods.dialogs.first.options[1]
    game.run("timescale 1; press 2; wait 2; press 2; wait 2; mod reload; wait 100")
    run = api(game, "bazaar").run
    assert game.app.mods.dialogs.first.options[1] == gun._replace(note="Sold", enabled=False)
    assert (run.state["coins"], run.players[0].weapon) == (coins - int(gun.note.split()[0]), gun.icon.split("/")[-1])
    game.run("press escape; wait 100")
    assert (game.state, run.state["visit"]) == (State.GAMEPLAY, 2)
    game.run("die; wait 60")
    assert verdict(game.replays()[-1], home) == ""
