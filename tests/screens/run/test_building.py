"""A siege as it is played: by mouse, by pad and by command."""

import pytest
from driving import verdict

from redmire.platform.events import KeyDown, KeyUp, Pointer, Sticks, SticksMoved
from redmire.sim.tiles import Tile
from redmire.states.ids import State
from redmire.storage.rows import ScoreTable


@pytest.fixture
def siege(game):
    game.play("siege seed=1")
    game.wait(30)
    return game


def point_at(game, dx, dy):
    x, y = game.parts.session.latest_run.rules.middle
    game.send(Pointer(*game.parts.camera.to_screen(x + dx, y + dy)))


def click(game):
    game.tap("mouse1")
    game.wait(2)


def ramparts(game):
    return int((game.world.tiles["kind"] == Tile.RAMPART).sum())


def test_a_tool_turns_the_fire_button_into_building(siege):
    scrap = siege.status()["siege"]["scrap"]
    siege.tap("3")
    point_at(siege, 160, 0)
    click(siege)
    click(siege)
    status = siege.status()
    assert (status["allies"], status["siege"]["scrap"], siege.parts.session.latest_run.result().shots) == (
        2,
        scrap - 60,
        0,
    )
    siege.tap("mouse2")
    click(siege)
    assert siege.parts.session.latest_run.result().shots == 1


def test_a_drag_lays_a_wall_but_only_one_sentry(siege):
    for key, row in (("1", -96), ("3", 192)):
        siege.tap(key)
        siege.send(KeyDown("mouse1"))
        for step in (0, 1, 4):
            point_at(siege, 96 + 32 * step, row)
            siege.wait(2)
        siege.send(KeyUp("mouse1"))
        siege.wait()
    assert (ramparts(siege), siege.status()["allies"]) == (5, 2)


def test_a_click_on_the_bar_picks_a_tool(siege):
    cell = siege.app.screen.view.mode_views.of(siege.parts.session.latest_run).building._layout(
        siege.parts.session.latest_run
    )[2][1]
    siege.send(Pointer(cell.center_x, cell.center_y))
    click(siege)
    assert (siege.parts.build_tools.tool(0), siege.status()["allies"]) == ("mine", 1)


@pytest.mark.parametrize(
    ("take", "put_away", "pad"), [("1", "mouse2", None), ("x", "enter", None), ("pad_rb", "pad_b", 0)]
)
def test_a_wave_puts_the_tool_away_and_one_can_be_taken_up_again(siege, take, put_away, pad):
    siege.run("build gun_1; nextwave; wait 2")
    assert siege.parts.build_tools.tool(0) is None
    point_at(siege, 160, 0)
    siege.tap(take, pad=pad)
    click(siege)
    assert (ramparts(siege), siege.parts.session.latest_run.result().shots) == (1, 0)
    siege.tap(put_away, pad=pad)
    click(siege)
    assert (ramparts(siege), siege.parts.session.latest_run.result().shots) == (1, 1)


def test_a_siege_begins_with_its_yard_in_view_and_the_next_mode_without_zoom(siege):
    left, top, width, height = siege.parts.camera.view
    x, y = siege.parts.session.latest_run.rules.middle
    assert min(x - left, y - top, left + width - x, top + height - y) > 750
    siege.play("survival")
    assert siege.parts.camera.zoom == 1


def test_a_second_player_builds_by_pad_and_owns_it(game):
    game.run("g_players 2")
    game.play("siege")
    game.send(SticksMoved(0, Sticks(aim=(1.0, 0.0))))
    game.tap(*["pad_rb"] * 3, "pad_rt", pad=0)
    game.wait(2)
    assert game.world.allies["owner"].tolist() == [0, 1]
    game.tap("pad_b", pad=0)
    assert game.status()["siege"]["fighting"]


@pytest.mark.slow
def test_commands_build_and_say_why_not_and_it_all_replays(siege, home):
    siege.run("build gun_1 3400 3216; build upgrade 3400 3216; build wall 3300 3100; save")
    for line, cause in (("build wall 3300 3100", "taken"), ("build tank", "Unknown job"), ("build wall 1", "Usage")):
        assert cause in siege.attempt(line)[0]
    siege.run("nextwave; wait 100; build wall 3300 3000; wait 1400")
    later = siege.moment()
    assert "between the waves" in siege.attempt("nextwave")[0]
    siege.run("load; nextwave; wait 100; build wall 3300 3000; wait 1400")
    assert (siege.moment(), siege.status()["kills"] > 0) == (later, True)
    siege.close()
    assert [verdict(path, home) for path in siege.replays()] == [
        "",
        "",
    ]  # the run that `load` left, and the one it began


def test_the_view_zooms_out_to_the_whole_field_and_back(siege):
    siege.tap(*["mwheeldown"] * 12)
    siege.wait(120)
    assert siege.parts.camera.view[3] == pytest.approx(siege.world.height, rel=0.01)
    siege.tap(*["mwheelup"] * 12)
    siege.wait(120)
    assert siege.parts.camera.view[3] < 900


@pytest.mark.slow
def test_the_tutorial_waits_for_each_step_and_comes_only_once(window):
    def lesson():
        window.wait(40)
        window.picture()
        return window.parts.siege_tutorial.lesson(pad=False)[:1]

    window.run("v_width 400; v_height 300; v_quality 0")
    window.play("siege")
    window.wait(4000)
    seen = [lesson()]
    for line in (
        "build gun_1",
        "build gun_1 3400 3216",
        "build wall 3300 3100; build wall 3332 3100; build wall 3364 3100",
        "zoomin; zoomin",
        "nextwave",
    ):
        assert window.status()["siege"]["wave"] == 0
        window.run(line)
        seen.append(lesson())
    assert seen == [*"12345", ""]
    window.run("god; wait 1500")
    window.play("siege")
    assert lesson() == ""


def test_an_arena_is_chosen_in_the_menu_and_has_its_own_table(game):
    arena = next(arena for arena in game.parts.library.content.arenas.values() if arena.offered)
    game.settle()
    game.click("Play")
    game.click("Arena")
    game.tap("right", "enter")
    game.settle()
    game.click("Survival")
    assert game.status()["arena"] == arena.id
    game.run("+attack")
    while game.state is State.GAMEPLAY:
        game.wait(60)
    assert game.parts.session.stored.table == ScoreTable("survival", arena=arena.id)
    game.run("wait 90; restart; wait 90")
    assert game.status()["arena"] == arena.id
    game.play("survival")
    assert game.status()["arena"] is None
    assert "no choice of arena" in game.attempt(f"play rush arena={arena.id}")[0]
