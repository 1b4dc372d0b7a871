import pytest

from redmire.console.completion import complete
from redmire.platform.events import KeyDown, KeyUp, Text


@pytest.fixture
def console(game):
    game.tap("grave")
    return game.app.dropdown


def enter(game, text):
    game.type(text)
    game.tap("enter")


def test_the_console_key_shift_esc_and_esc(game):
    seen = []
    for key, shift in [("grave", False), ("grave", False), ("escape", True), ("escape", False), ("escape", False)]:
        game.tap(key, shift=shift)
        seen.append(game.status()["console_open"])
    assert seen == [True, False, True, False, False]


def test_it_slides_in_about_a_third_of_a_second(game, console):
    game.wait(9)
    assert console.slide == pytest.approx(0.5)
    game.wait(10)
    assert console.slide == 1


def test_a_held_console_key_neither_repeats_nor_types(game):
    game.send(KeyDown("grave"), Text("`"), KeyDown("grave", repeat=True), Text("`"), KeyDown("e"), Text("e"))
    assert (game.app.dropdown.is_open, game.app.dropdown.prompt.line.text) == (True, "e")


def test_enter_logs_and_runs_and_keys_go_nowhere_else(game, console):
    game.run('bind e "echo bound"')
    game.tap("e", "down")
    enter(game, "echo hi")
    assert [line.text for line in game.lines] == ["> echo hi", "hi"]
    assert (game.app.screen.menu.index, game.status()["pending"]) == (0, 0x19)


def test_the_world_stops_but_transitions_run(game, console):
    enter(game, "play survival")
    game.settle()
    assert (game.state, game.status()["tick"]) == (9, 0)
    game.tap("grave")
    game.wait(5)
    assert game.status()["tick"] == 5


@pytest.mark.parametrize("detour", [("grave", "grave"), ("space", "escape")])
def test_a_key_released_behind_the_console_or_the_perk_screen_is_not_stuck(game, detour):
    game.play()
    game.run("xp 500")
    game.send(KeyDown("a"))
    game.wait(10)
    game.tap(detour[0])
    game.send(KeyUp("a"))
    game.tap(detour[1])
    game.wait(60)
    stood = game.player()["x"]
    game.wait(10)
    assert game.state == 9
    assert game.player()["x"] == stood < 800


def test_tab_cycles_cvars_then_commands_then_aliases(game, console):
    game.run("set gamble 1; alias gallop echo")
    game.type("echo a; GA")
    seen = [game.tap("tab") or console.prompt.line.text for _ in range(4)]
    assert seen == [f"echo a; {name}" for name in ("gamble", "game_pause", "gallop", "gamble")]
    assert console.prompt.candidates[1].description == "Open the pause menu from a run or a mod."


@pytest.mark.parametrize(
    ("typed", "completed"),
    [
        ("give flamet", "give flamethrower"),
        ("spawn zom", "spawn zombie"),
        ("bind semi", "bind semicolon"),
        ("toggle cv_sho", "toggle cv_showFPS"),
        ("exec my", 'exec "my script.txt"'),
        (r"loadtexture game\zo", "loadtexture game/zombie"),
        ("mod launch bug", "mod launch bugout"),
    ],
)
def test_arguments_complete(game, console, home, typed, completed):
    (home / "my script.txt").touch()
    game.type(typed)
    game.tap("tab")
    assert console.prompt.line.text == completed


def test_history_search(game, console):
    for line in ("echo apple", "echo pear", "echo apricot"):
        enter(game, line)
    game.tap("r", ctrl=True)
    game.type("ap")
    assert console.prompt.found == "echo apricot"
    game.tap("r", ctrl=True)
    game.tap("enter")
    assert game.lines[-1].text == "apple"


def test_pasted_text_waits_for_enter(game, console):
    game.parts.desktop.clipboard = lambda: "echo pasted\r\n"
    game.tap("v", ctrl=True)
    assert (console.prompt.line.text, game.lines) == ("echo pasted", [])


def test_scrolling(game, console):
    game.run(";".join(f"echo {number}" for number in range(5000)))

    def bottom(*keys, **modifiers):
        game.tap(*keys, **modifiers)
        return int(console.visible_rows()[0].text)

    assert bottom("pageup") == 4999 - console.page
    assert bottom("down", ctrl=True) == 5000 - console.page
    game.run("echo 5000")
    assert bottom() == 5000 - console.page
    assert bottom("mwheeldown", "mwheeldown") == 5000
    bottom("home")
    assert console.visible_rows()[-1].text == str(5001 - 4096)
    game.type("x")
    assert bottom("end") != bottom("end", ctrl=True) == 5000
    bottom("pageup")
    game.run("clear")
    assert (console.visible_rows(), console.scroll) == ([], 0)


def test_long_lines_wrap(game, console):
    game.run("echo " + "x" * (console.columns + 3))
    assert [len(row.text) for row in console.visible_rows()] == [3, console.columns]


def test_wide_characters_take_two_columns_in_the_log_and_the_line(game, console):
    half = console.columns // 2
    game.run("echo x" + "漢" * (half + 5))
    fitting = (console.columns - 1) // 2
    assert [row.text for row in console.visible_rows()] == ["漢" * (half + 5 - fitting), "x" + "漢" * fitting]
    game.type("漢" * 200)
    assert console.hidden_characters == 200 - console.room // 2


def test_wrapping_keeps_words_whole(game, console):
    game.run("echo " + "abcdef " * 40)
    rows = [row.text for row in console.visible_rows()]
    assert len(rows) > 1
    assert [word for row in rows for word in row.split()] == ["abcdef"] * 40


def test_completed_arguments_show_their_own_description(game):
    (candidate,) = complete(game.app.console.names, "spawn bloa").candidates
    assert candidate == ("bloater", game.parts.library.content.creatures["bloater"].description)
