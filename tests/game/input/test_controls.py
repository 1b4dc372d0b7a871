import math

import pytest

from redmire.platform.events import KeyDown, KeyUp, Pointer, Sticks, SticksMoved


def place(game, player=0):
    return game.player(player)["x"], game.player(player)["y"]


def point_at(game, x, y):
    game.send(Pointer(*game.parts.camera.to_screen(x, y)))


def test_an_action_lasts_until_its_last_key_goes_up(game):
    game.play()
    game.send(KeyDown("d"), KeyDown("right"), KeyUp("d"))
    game.wait(30)
    assert place(game)[0] > 840
    game.run('bind right "echo rebound"')
    game.send(KeyUp("right"))
    game.wait(30)
    assert game.world.players[0]["velocity_x"] == pytest.approx(0, abs=1)


def test_a_click_shorter_than_a_tick_fires_once(game):
    game.play()
    full = game.player()["ammo"]
    game.tap("mouse1")
    game.wait(40)
    assert game.player()["ammo"] == full - 1


def test_plus_aliases_get_their_minus(game):
    game.run('alias +hi "echo down"; alias -hi "echo up"; bind SEMICOLON +hi')
    assert game.run("press semicolon; wait; bind semicolon") == ["down", "up", "bind semicolon +hi"]
    assert game.run("unbind semicolon; press semicolon; wait") == []


def test_bad_and_fixed_keys_are_refused(game):
    game.attempt('bind spcae x; bind escape x; bind q "press q"; press q; wait 3')
    assert game.errors == [
        'Unknown key "spcae"; did you mean "space"?',
        '"escape" has a fixed job and cannot be bound',
        "A key that press taps cannot press further keys",
    ]


@pytest.mark.parametrize("enabled", [0, 1])
def test_click_to_move(game, enabled):
    game.run(f"cv_enableMousePointAndClickMovement {enabled}; play survival; god; wait")
    start = place(game)
    point_at(game, 950, 500)
    game.tap("mouse2")
    game.wait(120)
    assert math.dist(place(game), (950, 500) if enabled else start) < 12


@pytest.mark.parametrize(("multiplier", "push", "reach"), [(96, 1, 138), (200, 0.5, 142), (0, 1, 42)])
def test_pad_aim_distance(game, multiplier, push, reach):
    game.run(f"cv_padAimDistMul {multiplier}")
    game.play()
    game.send(SticksMoved(0, Sticks(aim=(0, -push))))
    game.wait()
    player = game.player()
    assert (player["aim_x"], player["y"] - player["aim_y"]) == (player["x"], reach)


def test_a_pads_binds_act_for_its_own_player(game):
    game.run("g_players 3")
    game.play()
    before = [place(game, player) for player in range(3)]
    game.send(KeyDown("pad_down", pad=1))
    game.wait(20)
    assert [place(game, player) != before[player] for player in range(3)] == [False, False, True]
    game.run("xp 250")
    game.tap("pad_y", "pad_a", pad=0)
    assert [game.player(player)["perks_due"] for player in range(3)] == [1, 0, 1]


@pytest.mark.parametrize("friendly_fire", [0, 1])
def test_friendly_fire_takes_effect_in_mid_run(game, friendly_fire):
    game.run("g_players 2")
    game.play()
    game.run(f"cv_friendlyFire {friendly_fire}")
    point_at(game, *place(game, 1))
    game.run("+attack; wait 40")
    assert (game.player(0)["health"], game.player(1)["health"] < 100) == (100, bool(friendly_fire))
