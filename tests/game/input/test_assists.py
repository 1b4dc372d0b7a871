"""The tutorial, and the options that make the game easier to play."""

import math

import numpy as np
import pytest

from redmire.platform.events import Sticks, SticksMoved
from redmire.sim.commands import EndRun, Explode, Spawn
from redmire.sim.dtypes import PickupKind
from redmire.states.ids import State


@pytest.fixture
def watched(game):
    """As if it had a window."""
    game.parts.desktop.capture = object
    return game


def lesson(game):
    return game.parts.quest_tutorial.lesson(pad=False)


def fetch(game):
    """Walk to the gun that the tutorial has laid out."""
    pickups = game.world.pickups[game.world.pickups["kind"] == PickupKind.WEAPON][["x", "y", "index"]].tolist()
    x, y = [(x, y) for x, y, gun in pickups if game.world.weapon_kinds[gun].id in ("smg", "shotgun")][-1]
    for _ in range(300):
        dx, dy = x - float(game.world.players["x"][0]), y - float(game.world.players["y"][0])
        distance = math.hypot(dx, dy)
        game.send(SticksMoved(0, Sticks(move=(dx / distance, dy / distance) if distance > 12 else (0, 0))))
        game.wait()


def aim_at(game, x, y):
    game.parts.viewport.pointer = game.parts.camera.to_screen(float(x), float(y))


def shoot(game):
    step = lesson(game)[:2]
    for _ in range(1000):
        if lesson(game)[:2] != step:
            return
        if len(creatures := game.world.creatures):
            player = game.world.players[0]
            nearest = np.hypot(creatures["x"] - player["x"], creatures["y"] - player["y"]).argmin()
            aim_at(game, *creatures[["x", "y"]][nearest])
        game.run("+attack; wait 5; -attack")


def try_each_direction(game):
    for action in ("forward", "moveleft", "back", "moveright"):
        game.run(f"+{action}; wait 30; -{action}")


@pytest.mark.slow
def test_the_tutorial_waits_for_each_step_and_then_the_quest_begins_afresh(watched):
    game, seen = watched, []

    def tap(action):
        return lambda game: game.run(f"+{action}; wait 15; -{action.replace('+', '-')}")

    game.play("quest 1.1")
    game.wait(3000)
    for step in (
        *(try_each_direction, fetch, shoot, tap("reload"), shoot),
        lambda game: game.run("pickperk; wait 30; press 1; wait 60"),
        *(tap("swap"), lambda game: (fetch(game), tap("take")(game)), tap("moveleft; +ability"), shoot),
    ):
        game.wait(60)
        seen.append(lesson(game).split()[0])
        assert game.parts.session.latest_run.wave == 0
        step(game)
    assert seen == [f"{number}/10" for number in range(1, 11)]
    assert game.status()["kills"] == 36
    assert "guns and perk stay here" in lesson(game) and "Pistol" in lesson(game)
    game.wait(600)
    run = game.parts.session.latest_run
    assert (run.wave, game.status()["ranked"], lesson(game)) == (1, True, "")
    assert run.ticks < 480 and game.player()["level"] == 1 and not game.world.status["damage_taken"]
    assert game.parts.notices.banner.text == run.quest.name


def test_the_tutorials_gun_comes_back_where_it_lay(watched):
    watched.play("quest 1.1")
    try_each_direction(watched)
    place = watched.world.pickups[["x", "y"]].tolist()
    watched.world.players["y"] += 200
    watched.world.pickups["time_left"] = 0
    watched.wait(5)
    assert (len(place), watched.world.pickups[["x", "y"]].tolist()) == (1, place)


def test_a_continued_tutorial_goes_on_where_it_stood(watched):
    watched.play("quest 1.1")
    try_each_direction(watched)
    fetch(watched)
    shoot(watched)
    watched.run("suspend; wait 100; resume; wait 10")
    assert lesson(watched).startswith("4/10")


@pytest.mark.slow
def test_the_tutorial_has_the_screen_to_itself_and_lets_no_one_die(watched):
    watched.play("quest 1.1")
    notices = watched.parts.notices
    assert (notices.banner, notices.prompt(watched.parts.session.latest_run)) == (None, "")
    try_each_direction(watched)
    fetch(watched)
    watched.wait(1500)
    assert watched.world.status["damage_taken"] > watched.player()["health"] == 100


def test_the_campaign_map_offers_the_tutorial_again_once_its_quest_is_won(watched):
    watched.play("quest 1.1")
    watched.parts.session.apply(EndRun(won=True))
    watched.settle()
    watched.play("quest 1.1")
    assert lesson(watched) == ""
    watched.parts.machine.request(State.QUEST_SELECT)
    watched.settle()
    watched.click("Tutorial")
    assert lesson(watched).startswith("1/10")


def test_the_opening_hint_goes_once_the_player_has_moved_and_fired(game):
    game.play()
    assert "moves" in game.parts.notices.prompt(game.parts.session.latest_run)
    game.run("+moveleft; +attack; wait 40")
    assert game.parts.notices.prompt(game.parts.session.latest_run) == ""


@pytest.mark.parametrize("line", ["god", "bot 1"])
def test_a_cheat_ends_the_tutorial(watched, line):
    watched.run(f"play quest 1.1; wait 600; {line}; wait 300")
    assert (lesson(watched), watched.parts.session.latest_run.wave > 0) == ("", True)


def test_without_a_window_the_first_quest_does_not_wait(game):
    game.run("play quest 1.1; wait 300")
    assert game.status()["creatures"] == 1


def test_auto_fire_shoots_only_at_what_is_about_the_aim(game):
    game.run("cv_autoFire 1")
    game.play("quest 1.1")
    x, y = game.player()["x"], game.player()["y"]
    game.parts.session.apply(Spawn("spider_nest", 1, (x - 300, y)))
    shots = []
    for side in (1, -1):
        aim_at(game, x + 200 * side, y)
        game.wait(40)
        shots.append(game.parts.session.latest_run.result().shots)
    assert shots[0] == 0 < shots[1]


@pytest.mark.parametrize(("strength", "aim_y"), [(0, 0), (1, 60)])
def test_aim_assist_draws_a_pads_aim_to_a_creature(game, strength, aim_y):
    game.run(f"cv_aimAssist {strength}")
    game.play("quest 1.1")
    x, y = game.player()["x"], game.player()["y"]
    game.parts.session.apply(Spawn("spider_nest", 1, (x + 300, y + 60)))
    game.send(SticksMoved(0, Sticks(aim=(1, 0))))
    game.wait(2)
    assert game.player()["aim_y"] - y == pytest.approx(aim_y, abs=2)


def test_a_slower_game_is_unranked_but_no_cheat(game):
    game.play()
    before = game.status()["tick"]
    game.run("g_speed 0.5; wait 100")
    assert (game.status()["tick"] - before, game.parts.session.live.info.flags) == (50, ("slowed",))


@pytest.mark.parametrize(("setting", "stops"), [(1, True), (0, False)])
def test_a_big_kill_holds_the_game_for_a_moment(watched, setting, stops):
    watched.run(f"cv_hitStop {setting}")
    watched.play()
    before = watched.status()["tick"]
    for command in (Spawn("brute", 1, (200, 200)), Explode((200, 200), 50, 1000)):
        watched.parts.session.apply(command)
    watched.wait(30)
    assert watched.status()["tick"] - before == (26 if stops else 30)
