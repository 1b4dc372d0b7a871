"""Text input, the fullscreen keys, lost pads, and the ways back to a menu that can be seen."""

import pytest

from redmire.app import App
from redmire.game.saving.safe_start import reveal_menu, scratch_store
from redmire.platform.events import KeyDown, Plugged, Sticks, SticksMoved
from redmire.states.ids import State


def test_text_is_taken_only_where_it_is_typed(game):
    game.settle()
    assert not game.app.takes_text
    game.click("Play")
    game.click("Run code")
    assert game.app.takes_text
    game.play()
    assert not game.app.takes_text
    game.parts.chat_line.open()
    assert game.app.takes_text
    game.tap("escape")
    game.play("typo")
    assert game.app.takes_text
    game.tap("escape")
    assert not game.app.takes_text


def test_alt_enter_and_f11_toggle_fullscreen_and_nothing_else(game):
    game.settle()
    game.send(KeyDown("enter", alt=True), KeyDown("enter", alt=True, repeat=True))
    assert (game.cvar("v_fullscreen"), game.parts.machine.is_leaving) == ("1", False)
    game.tap("grave", "x")
    game.type("echo ran")
    game.tap("f11")
    assert game.cvar("v_fullscreen") == "0"
    game.send(KeyDown("enter", alt=True), KeyDown("enter", repeat=True))
    assert (game.cvar("v_fullscreen"), game.lines) == ("1", [])


def test_the_fullscreen_chord_wins_over_binds_on_its_keys(game):
    game.run('bind f11 "echo mine"; bind alt +attack; bind enter "echo enter"')
    assert game.run("press f11; press alt+enter; wait; echo ${v_fullscreen}") == ["mine", "1"]


def test_a_players_lost_pad_pauses_the_run_once_it_would_go_on(game):
    game.run("g_players 2")
    game.play()
    game.run("xp 250")
    game.tap("space")
    game.send(Plugged(0, present=False))
    game.wait(5)
    assert (game.state, game.parts.toasts.text) == (State.PERK_SELECTION, "Player 2's gamepad is unplugged")
    game.tap("escape")
    game.settle()
    assert game.state == State.PAUSE
    game.tap("escape")
    game.settle()
    assert game.state == State.GAMEPLAY


@pytest.mark.parametrize(("aim", "state"), [((0, 0), State.GAMEPLAY), ((1, 0), State.PAUSE)])
def test_a_pad_beside_a_lone_player_counts_only_if_it_aims(game, aim, state):
    game.play()
    game.send(SticksMoved(0, Sticks(aim=aim)), Plugged(0, present=False))
    game.settle()
    assert game.state == state


@pytest.mark.parametrize(
    ("line", "after", "messages"),
    [
        ("setGammaRamp 0.001", "1 1280 720", 1),
        ("v_gamma 500", "1 1280 720", 1),
        ("v_gamma 0.5; v_width 800", "0.5 800 720", 0),
        ("v_width 2560; v_height 1440", "1 1366 728", 1),
    ],
)
def test_only_settings_that_hide_the_menu_are_mended(game, line, after, messages):
    game.run(line)
    assert len(reveal_menu(game.parts.settings, (1366, 728))) == messages
    assert game.run("echo ${v_gamma} ${v_width} ${v_height}") == [after]


def test_a_safe_start_keeps_keys_and_progress_and_changes_no_file(game, home):
    def files():
        return {path: path.is_file() and path.read_bytes() for path in home.rglob("*")}

    game.mod("dark", "def start(game): pass")
    game.run('mod enable dark; v_gamma 0.5; v_fullscreen 1; bind k "echo a; echo b"; play rush; wait 90; die; wait 90')
    totals = game.parts.archive.profile.totals()
    game.close()
    (home / "autoexec.txt").write_text("v_gamma 0.001")
    before = files()
    with scratch_store(home) as store:
        app = App(home, 1, store=store)
        app.start(autoexec=False)
        settings = app.game.settings
        assert (settings.gamma.value, settings.fullscreen.on, app.mods.enabled) == (1, False, [])
        assert (app.game.binds.table["k"], app.game.archive.profile.totals()) == ("echo a; echo b", totals)
        app.console.execute("v_width 900; play rush")
        app.advance(0.1)
        app.close()
    assert files() == before
