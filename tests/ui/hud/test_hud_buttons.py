"""The HUD's prompts take clicks that are meant for them, and leave all others to the fight."""

from unittest.mock import patch

import pytest

from redmire.platform.events import KeyDown, KeyUp, Pointer
from redmire.sim.commands import Spawn
from redmire.states.ids import State


def look(window):
    with patch.object(window.loop.display.scene, "draw"):
        window.picture()


def point_at(window, name):
    look(window)
    place, scale = window.parts.hud_buttons.places[name].place, window.parts.viewport.scale
    window.send(Pointer(place.center_x * scale, place.center_y * scale))


def shots(window):
    return window.parts.session.latest_run.result().shots


def creature_under_the_pointer(window):
    window.parts.session.apply(Spawn("spider_nest", 1, window.parts.camera.to_world(*window.parts.viewport.pointer)))


@pytest.fixture
def levelled(window):
    window.run("v_width 400; v_height 300")
    window.play()
    window.run("god; wait 40; killall; xp 400; wait")
    return window


@pytest.mark.parametrize("name", ["level up", "perk due 0"])
def test_a_click_on_a_prompt_opens_the_perks_and_fires_nothing(levelled, name):
    point_at(levelled, name)
    assert levelled.app.screen.shows_cursor
    levelled.tap("mouse1")
    assert levelled.state is State.PERK_SELECTION
    levelled.run("wait 40; press escape; wait 60")
    assert (levelled.state, shots(levelled)) == (State.GAMEPLAY, 0)


def test_each_players_panel_opens_that_players_perks(window):
    window.run("g_players 2")
    window.play()
    window.run("wait 40; killall; xp 400; wait")
    point_at(window, "perk due 1")
    window.tap("mouse1")
    assert (window.state, window.parts.picker.player) == (State.PERK_SELECTION, 1)


def test_a_pointer_that_lies_on_a_prompt_does_not_show_while_a_pad_plays(levelled):
    point_at(levelled, "level up")
    levelled.tap("pad_up", pad=0)
    assert not levelled.app.screen.shows_cursor


def test_fire_that_is_held_across_a_prompt_goes_on(levelled):
    levelled.send(Pointer(10, 150), KeyDown("mouse1"))
    point_at(levelled, "level up")
    levelled.wait(60)
    assert not levelled.app.screen.shows_cursor
    levelled.send(KeyUp("mouse1"))
    assert levelled.state is State.GAMEPLAY and shots(levelled) > 1


@pytest.mark.parametrize("gap", [15, 60])
def test_shots_at_a_creature_behind_a_prompt_are_shots_until_the_player_holds_fire(levelled, gap):
    point_at(levelled, "level up")
    creature_under_the_pointer(levelled)
    levelled.world.creatures["health"] = 1e6
    for _ in range(3):
        levelled.tap("mouse1")
        levelled.wait(gap)
    assert levelled.state is State.GAMEPLAY and shots(levelled) >= 2
    levelled.wait(90)
    levelled.tap("mouse1")
    assert levelled.state is State.PERK_SELECTION


def test_a_click_calls_a_sieges_wave_and_builds_nothing(window):
    window.play("siege")
    window.run("wait 40; build wall")
    siege = window.parts.build_tools.siege
    scrap = siege.scrap
    point_at(window, "call")
    window.send(KeyDown("mouse1"))
    window.wait(10)
    assert (siege.number, shots(window), window.errors) == (1, 0, [])
    assert siege.scrap >= scrap


@pytest.mark.slow
def test_a_wall_that_is_dragged_across_the_button_calls_no_wave(window):
    window.play("siege")
    window.run("wait 40; build wall")
    window.send(Pointer(400, 200), KeyDown("mouse1"))
    point_at(window, "call")
    window.wait(40)
    window.send(KeyUp("mouse1"))
    window.wait()
    assert window.parts.build_tools.siege.number == 0
