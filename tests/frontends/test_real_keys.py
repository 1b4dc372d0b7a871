import subprocess
import sys

import pytest
from marks import slow
from x11 import A_PLACE, CONSOLE, GIVE_UP_SECONDS, W_PLACE, Desk, start_xvfb


@pytest.fixture(scope="module")
def display():
    server, environment = start_xvfb()
    with server:
        yield environment
        server.terminate()


@pytest.fixture
def sit(display, home):
    desks = []

    def start(layout="us", *arguments):
        desks.append(Desk(display, home, layout, *arguments))
        return desks[-1]

    yield start
    for desk in desks:
        desk.process.kill()
        desk.process.wait()


@pytest.mark.slow
def test_a_whole_game_with_keys_and_mouse(sit, home):
    desk = sit("us", "+bind", "k", "v_fullscreen")
    desk.settled_in(0)
    desk.do("key", "Alt_R+Return")
    desk.do("key", "k")
    desk.do("key", "F11")
    assert desk.do("key", "k")["state"] == 0
    assert [line.split('"')[3] for line in desk.said if "v_fullscreen" in line] == ["1", "0"]
    desk.point(320, 250)  # Play, under the tutorial
    desk.do("click", 1)
    desk.settled_in(1)
    desk.do("key", "Down", "Return")
    assert desk.settled_in(9)["mode"] == "survival"

    desk.do("key", CONSOLE)
    stopped = desk.enter("god; give rifle; xp 200; timescale 4")
    assert desk.now()["tick"] == stopped["tick"]
    desk.do("key", CONSOLE)
    desk.do("mousedown", 1)
    for x, y in [(520, 240), (320, 440), (120, 240), (320, 40)] * 100:
        if desk.point(x, y)["kills"] >= 2:
            break
    assert desk.do("mouseup", 1)["kills"] >= 2

    desk.do("key", "space")
    desk.settled_in(6)
    desk.do("key", "Down", "Return")
    assert len(desk.settled_in(9)["players"][0]["perks"]) == 1
    desk.do("key", "Escape")
    desk.settled_in(5)
    desk.do("key", "Escape")
    desk.settled_in(9)

    desk.do("key", CONSOLE)
    desk.enter("god; spawn runner 60")
    desk.do("key", "Escape")
    assert desk.settled_in(7)["players"][0]["health"] == 0
    desk.do("key", "F12", "Escape")
    desk.settled_in(0)
    desk.x("xdotool", "key", "Up", "Return")
    assert desk.process.wait(60) == 0
    assert (home / "screenshots/shot_0001.png").exists()
    assert len(list((home / "replays").iterdir())) == 1


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["de", *slow("us", "fr")])
def test_the_console_key_leaves_nothing_in_the_line(sit, layout):
    desk = sit(layout)
    assert desk.do("key", CONSOLE)["console_open"]
    desk.do("key", "e")
    assert desk.typed() == "e"
    desk.do("key", "Escape")
    desk.do("key", "--delay", 0, CONSOLE, "o", "k")
    assert desk.typed() == "ok"


@pytest.mark.slow
def test_holding_repeats_backspace_but_not_the_console_key_and_a_paste_waits(sit):
    desk = sit()
    desk.do("keydown", CONSOLE)
    assert all(desk.now()["console_open"] for _ in range(8))
    desk.do("keyup", CONSOLE)
    desk.do("type", "xxxxx")
    desk.do("keydown", "BackSpace")
    for _ in range(10):
        desk.now()
    desk.do("keyup", "BackSpace")
    clipboard = ["xclip", "-selection", "clipboard"]
    subprocess.run(clipboard, input="echo żółw\n".encode(), env=desk.environment, check=True, stdout=subprocess.DEVNULL)
    desk.do("key", "ctrl+v")
    assert "żółw" not in desk.said
    assert desk.typed() == "echo żółw"
    subprocess.run(clipboard, input=b"echo caf\xe9", env=desk.environment, check=True, stdout=subprocess.DEVNULL)
    desk.do("key", "ctrl+v")
    assert desk.typed() == "echo café"


@pytest.mark.slow
def test_azerty_moves_by_place_and_a_key_released_in_the_console_is_not_stuck(sit):
    desk = sit("fr", "+play", "survival", "+god")
    start = desk.settled_in(9)["players"][0]
    desk.do("keydown", W_PLACE, "keydown", A_PLACE)
    desk.do("keyup", W_PLACE, "key", CONSOLE)
    desk.do("keyup", A_PLACE, "key", CONSOLE)
    for _ in range(3):
        stood = desk.now()["players"][0]
    assert stood["x"] < start["x"] and stood["y"] < start["y"]
    assert desk.now()["players"][0]["x"] == stood["x"]


def test_azerty_keys_have_their_local_labels(display):
    subprocess.run(["setxkbmap", "fr"], env=display, check=True)
    code = "from redmire.platform.window import *; print(*map(Window((99, 99), (1, 1)).keyboard.label, 'wasd'))"
    labels = subprocess.run([sys.executable, "-c", code], env=display, capture_output=True, text=True).stdout
    assert labels.strip() == "Z Q S D"


@pytest.mark.slow
def test_resizing_from_outside_sets_the_cvars_and_losing_focus_pauses(sit, home):
    (home / "config.txt").write_text("v_width 2560; v_height 1440; setGammaRamp 0.001")
    desk = sit("us", "+play", "survival", "+god", "+bind", "k", "v_width")
    desk.settled_in(9)
    assert "Gamma 0.001 would hide the menu, so it is 1 again" in desk.said
    assert "The window is now 1280 x 736, to fit the desktop" in desk.said
    desk.do("windowsize", "--sync", desk.window, 900, 500)
    desk.do("key", "k")
    assert '"v_width" is "900" (900.000000f)' in desk.said
    player = desk.point(450, 250)["players"][0]
    assert (player["aim_x"], player["aim_y"]) == pytest.approx((player["x"], player["y"]), abs=12)
    root = desk.x("xdotool", "search", "--maxdepth", "0", "").split()[0]
    desk.do("windowfocus", root)
    assert desk.settled_in(5)["render_pass"] == 1


@pytest.mark.slow
def test_quit_in_mid_run_continue_die_watch_scrub_take_over_and_export(sit, home):
    desk = sit("us", "+play", "rush", "difficulty=nightmare")
    desk.until(lambda status: status["tick"] > 60)
    desk.do("key", "Escape")
    left = desk.settled_in(5)
    desk.do("key", "Down", "Down", "Down", "Return")
    desk.settled_in(0)
    desk.do("mousemove", 0, 0)  # Otherwise the next window opens with the pointer on a button.
    desk.do("key", "Up", "Return")
    assert desk.process.wait(GIVE_UP_SECONDS) == 0

    desk = sit()
    desk.settled_in(0)
    desk.do("key", "Return")
    continued = desk.settled_in(9)
    assert (continued["seed"], continued["ranked"], continued["tick"] > left["tick"]) == (left["seed"], True, True)
    end = desk.settled_in(7)["tick"]
    for _ in range(8):  # at first, keys are taken to be left over from the fight
        desk.now()
    desk.do("key", "Return", "Right", "Right", "Return")
    desk.until(lambda status: status["replay"])
    desk.do("key", "space")
    desk.point(560, 418)
    desk.do("mousedown", 1)
    desk.until(lambda status: status["tick"] > end * 0.8)
    desk.point(200, 418)
    desk.do("mouseup", 1)
    back = desk.until(lambda status: status["tick"] < end * 0.4)["tick"]
    desk.do("key", "i", "period", "period", "period", "o", "e", "t")
    assert desk.until(lambda status: status["practice"])["tick"] >= back + 3
    desk.until(lambda _: any(line.endswith(".mp4") and line.startswith("Saved") for line in desk.said))
    assert len(list((home / "videos").iterdir())) == 1


@pytest.mark.slow
def test_mashing_through_a_death_types_no_name(sit, home):
    desk = sit("us", "+play", "rush", "difficulty=nightmare", "+bind", "f3", "g_name")
    mash = [word for key in "wasd" for word in ("keydown", key, "sleep", 0.05, "keyup", key)]
    desk.settled_in(9)
    while desk.do(*mash, "keydown", "w")["state"] != 7:
        pass
    desk.do(*mash * 10, "key", "F3")
    assert any(line.startswith('"g_name" is "Trooper"') for line in desk.said)
    for _ in range(8):
        desk.now()
    desk.do("key", "d", "F3")
    assert any(line.startswith('"g_name" is "d"') for line in desk.said)


@pytest.mark.slow
def test_a_command_that_stalls_the_game_does_not_repeat_its_enter(sit, home):
    mod = home / "mods" / "stall"
    mod.mkdir(parents=True)
    (mod / "mod.toml").write_text('name = "stall"\napi = 1')
    (mod / "mod.py").write_text("import time\n\ntime.sleep(1.5)\n")
    desk = sit()
    desk.do("key", CONSOLE)
    desk.do("type", "mod enable stall")
    desk.do("keydown", "Return", "sleep", 0.25, "keyup", "Return")
    desk.enter("echo done")
    assert [line for line in desk.said if line.startswith(">")] == ["> mod enable stall", "> echo done"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("layout", "word", "places"),
    [("ru", "хэбюжъ", "34 48 59 60 47 35"), ("de", "zäöüß", "29 48 47 34 20"), ("es", "ñá", "47 48 38")],
)
def test_typo_takes_the_letters_of_other_keyboards(sit, home, layout, word, places):
    (home / "typo_words.txt").write_text(word, "utf-8")
    desk = sit(layout, "+play", "typo", "+god")
    desk.settled_in(0x12)
    desk.until(lambda status: status["creatures"])
    assert desk.do("key", "--delay", "60", *places.split(), "Return")["kills"] == 1
