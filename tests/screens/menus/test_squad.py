"""Seats, troopers, mutators, the daily card and run codes in the Play menu."""

import pytest

from redmire.console.errors import ConsoleError
from redmire.game.run.daily import today
from redmire.states.ids import State


@pytest.fixture
def pads(game):
    plugged_in = [0, 1, 2]
    game.parts.desktop.pads = lambda: plugged_in
    game.settle()
    return plugged_in


def press(game, device, keyboard="enter", pad="pad_a"):
    game.tap(keyboard if device is None else pad, pad=device)
    game.settle()


def header(game):
    return game.parts.session.latest_run.header


@pytest.mark.parametrize("order", [[None, 0], [0, None], [2, 0, None, 1], [1]])
def test_players_are_seated_in_the_order_of_their_presses(game, pads, order):
    for device in order:
        press(game, device)
    assert (game.state, game.parts.seats.devices) == (State.PLAY_MENU, order)
    press(game, order[-1])
    assert (game.state, header(game).players) == (State.GAMEPLAY, len(order))
    assert [game.parts.seats.player_of(device, len(order)) for device in order] == list(range(len(order)))


def test_a_click_works_the_menu_and_seats_nobody(game, pads):
    press(game, 1)
    game.click("Rush")
    assert (header(game).mode, header(game).players, game.parts.seats.devices) == ("rush", 1, [1])


def test_a_player_who_leaves_or_is_unplugged_frees_the_seat_and_the_others_keep_their_troopers(game, pads):
    for device in (None, 0, 1, 2):
        press(game, device)
    game.tap("pad_rb", pad=1)
    press(game, 0, pad="pad_b")
    pads.remove(2)
    game.tap("enter")
    game.settle()
    assert (game.parts.seats.devices, header(game).troopers) == ([None, 1], ("ranger", "engineer"))


def test_a_pad_unplugged_on_the_map_leaves_no_seat_empty(game, pads):
    press(game, None)
    press(game, 0)
    game.click("Quests")
    pads.remove(0)
    press(game, None)
    assert (header(game).quest, header(game).players) == ("1.1", 1)


@pytest.mark.parametrize("keys", [("enter", "enter"), ("pad_a", "pad_a"), ("pad_a", "enter"), ("enter", "pad_start")])
def test_a_script_gets_into_a_run_with_two_presses(game, keys):
    game.run("wait 60; press {}; wait 90; press {}; wait 90".format(*keys))
    assert (header(game).mode, header(game).players) == ("expedition", 1)


def test_locked_troopers_and_mutators_cannot_be_chosen(game, pads):
    game.click("Play")
    for label in ("Player 1", "Brawler"):
        game.click(label)
    assert game.state is State.TROOPERS
    for label in ("Engineer", "Mutators", "Swarm", "Night", "Back"):
        game.click(label)
    game.tap("up", "up", "right")
    game.click("Survival")
    assert (header(game).troopers, header(game).mutators, header(game).difficulty) == (
        ("engineer",),
        ("night",),
        "hard",
    )


def test_the_daily_card_starts_the_daily_run(game, pads):
    days = {today().isoformat()}
    game.click("Play")
    game.click("Daily")
    assert header(game).daily in days | {today().isoformat()}


def test_a_pasted_code_waits_for_its_players(game, pads):
    game.run("g_players 2; play rush seed=77; wait 60")
    code = game.parts.launcher.code()
    game.parts.desktop.clipboard = lambda: f"Beat this: {code}, if you can"
    game.run("g_players 1")
    game.parts.machine.request(State.PLAY_MENU)
    game.settle()
    game.tap("v", ctrl=True)
    game.settle()
    press(game, None)
    assert game.state == State.RUN_CODE
    with pytest.raises(ConsoleError, match="This run is for 2 players, and the squad has 1"):
        game.app.screen._header()  # what the preview shows
    game.click("Back")
    press(game, 0)
    game.click("Run code")
    game.type(code.removeprefix("rm-").upper())
    press(game, None)
    assert (header(game).mode, header(game).seed, header(game).players) == ("rush", 77, 2)
