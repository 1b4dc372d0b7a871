"""No screen takes the clicks or keys that were meant for the one before."""

import itertools
from contextlib import closing

import pytest
from driving import OFFSCREEN, Windowed

from redmire.platform.events import KeyDown, KeyUp, Text
from redmire.sim.commands import Hurt
from redmire.states.ids import State
from redmire.ui.input_guard import QUIET_STEPS


def point_at(game, label):
    rect = game.widget(label).rect
    game.point(rect.center_x, rect.center_y)


def labels(game):
    return [widget.label for widget in game.app.screen.menu.widgets if hasattr(widget, "label")]


@pytest.fixture
def options(game):
    game.run("bind k god")
    game.settle()
    game.click("Options")
    return game


@pytest.fixture
def fight(game):
    game.play("rush")
    game.wait(90)
    return game


@pytest.mark.parametrize("gap", [3, 12, 20, QUIET_STEPS - 1])
@pytest.mark.parametrize("clicks", [2, 6])
def test_further_clicks_on_controls_do_nothing_there(options, gap, clicks):
    point_at(options, "Controls")
    for _ in range(clicks):
        options.tap("mouse1")
        options.wait(gap)
    options.settle()
    assert (options.state, labels(options)[-2:]) == (State.CONTROLS, ["Defaults", "Back"])
    assert options.parts.binds.changes() == ["bind k god"]


def test_a_double_click_on_a_slot_does_not_bind_the_mouse(options):
    options.click("Controls")
    slot = options.app.screen.menu.widgets[0].rect
    options.point(slot.center_x, slot.center_y)
    options.tap("mouse1", "mouse1")
    assert options.parts.binds.changes() == ["bind k god"]


def test_enter_pressed_twice_opens_one_screen(game):
    game.settle()
    game.click("Play")
    point_at(game, "Back")
    game.tap("enter")
    game.wait(25)
    game.tap("enter")
    game.settle()
    assert game.state == State.MAIN_MENU


def test_defaults_asks_first_and_a_burst_of_clicks_is_no_answer(options):
    options.click("Controls")
    for refuse in (lambda: options.tap("escape"), lambda: options.tap("enter"), lambda: options.click("Keep my keys")):
        options.click("Defaults")
        refuse()
        options.settle()
        assert (options.state, options.parts.binds.changes()) == (State.CONTROLS, ["bind k god"])
    point_at(options, "Defaults")
    options.tap("mouse1")
    point_at(options, "Reset all")
    for _ in range(5):
        options.tap("mouse1")
        options.wait(10)
    assert options.parts.binds.changes() == ["bind k god"]
    options.settle()
    options.click("Reset all")
    assert (options.parts.binds.changes(), labels(options)[-2:]) == ([], ["Defaults", "Back"])


@pytest.mark.parametrize(("held", "gap"), [(2, 6), (50, 0), (5, QUIET_STEPS - 1), (100, 10)])
def test_fight_keys_never_reach_the_name_however_long_they_come(fight, held, gap):
    name = fight.cvar("g_name")
    for number, key in enumerate(itertools.islice(itertools.cycle("wasd"), 2 + 400 // (held + gap))):
        fight.send(KeyDown(key), Text(key))
        if number == 1:
            fight.parts.session.latest_run.apply(Hurt(0, 1000))  # On the tape it would count as a cheat.
        fight.wait(held)
        fight.send(KeyUp(key))
        fight.wait(gap)
    assert (fight.state, fight.app.takes_text, fight.cvar("g_name")) == (State.GAME_OVER, True, name)
    fight.wait(QUIET_STEPS)
    fight.send(KeyDown("d"), Text("d"))
    assert fight.cvar("g_name") == "d"


def test_a_stuck_key_does_not_lock_the_results(fight):
    fight.send(KeyDown("w"))
    fight.run("die; wait 200")
    fight.click("Main menu")
    assert fight.state == State.MAIN_MENU


def test_a_script_and_the_function_keys_act_at_once(fight):
    fight.run('bind f3 "echo meant"')
    fight.run("die")
    while fight.state != State.GAME_OVER:
        fight.tap("w")
        fight.wait()
    fight.tap("f3", "enter")
    assert (fight.lines[-1].text, fight.parts.machine.is_leaving) == ("meant", False)
    fight.run("press enter; press enter; wait")
    assert State.GAMEPLAY in (fight.state, fight.parts.machine.pending)


def test_firing_goes_on_at_once_after_a_click_that_resumes(fight):
    fight.play()
    fight.run("wait 60; game_pause; wait 70")
    point_at(fight, "Resume")
    while fight.state != State.GAMEPLAY:
        fight.tap("mouse1")
        fight.wait()
    full = fight.player()["ammo"]
    fight.tap("mouse1")
    fight.wait(5)
    assert fight.player()["ammo"] == full - 1


def test_a_held_movement_key_keeps_no_click_from_a_perk(fight):
    fight.play()
    fight.run("xp 250")
    fight.tap("space")
    for _ in range(QUIET_STEPS + 1):
        fight.tap("w")
        fight.wait()
    card = fight.app.screen.menu.widgets[0].rect
    fight.point(card.center_x, card.center_y)
    fight.tap("mouse1")
    assert sum(fight.player()["perks"].values()) == 1


def test_a_click_counts_once_half_a_second_has_really_passed(tmp_path, monkeypatch):
    for name, value in OFFSCREEN.items():
        monkeypatch.setenv(name, value)
    with closing(Windowed(tmp_path, (400, 300))) as game:
        game.settle()
        game.loop._fixed_step = False
        point_at(game, "Options")
        game.tap("mouse1")
        for seconds in (1.5, 0.7):  # The first frame lasts until the main menu has slid out.
            game.loop._last_frame -= seconds
            game.frame()
        assert game.state is State.OPTIONS
        game.click("Controls")
        assert game.state is State.CONTROLS
