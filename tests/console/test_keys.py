"""Chords, other games' key names, the console's key, selecting and copying, and what autoexec.txt keeps."""

import pytest

from redmire.platform.events import KeyDown, KeyUp, Pointer, Text
from redmire.ui.console.dropdown import CHARACTER_WIDTH, INPUT_HEIGHT, MARGIN, NORMAL_HEIGHT, ROW_HEIGHT

THEIRS = r""", . / - = + [ ] \ ' ";" SEMICOLON ~ ` UPARROW DOWNARROW LEFTARROW RIGHTARROW DEL INS PGUP PGDN HOME END
KP_INS KP_END KP_DOWNARROW KP_PGDN KP_LEFTARROW KP_5 KP_RIGHTARROW KP_HOME KP_UPARROW KP_PGUP KP_DEL KP_SLASH KP_STAR
KP_MULTIPLY KP_MINUS KP_PLUS KP_ENTER MOUSE5 MWHEELUP CAPSLOCK CTRL ALT SHIFT RSHIFT LWIN APP PAUSE JOY1
A_BUTTON 0x60"""


@pytest.fixture
def copied(game):
    texts = []
    game.parts.desktop.copy = texts.append
    game.tap("grave")
    return texts


def shown_by(game, key, **modifiers):
    first = len(game.lines)
    game.tap(key, **modifiers)
    return [line.text for line in game.lines[first:]]


def test_keys_as_quake_and_source_spell_them(game):
    game.run("\n".join(f"bind {key} x" for key in THEIRS.split()))
    assert game.run("bind INS; bind ,; bind KP_HOME") == ["bind insert x", "bind comma x", "bind kp_7 x"]


def test_a_chord_comes_before_its_key_and_lasts(game, launch):
    game.run('bind Shift+Ctrl+K "echo both"; bind ctrl+k "echo ctrl"; bind k "echo plain"; bind ctrl++ "echo plus"')
    held = ({}, {"ctrl": True}, {"shift": True}, {"ctrl": True, "shift": True}, {"ctrl": True, "alt": True})
    assert [shown_by(game, "k", **each) for each in held] == [["plain"], ["ctrl"], ["plain"], ["both"], ["ctrl"]]
    game.close()
    assert launch().run("press ctrl+shift+k; press ctrl+=; wait") == ["both", "plus"]


def test_a_chords_action_ends_with_its_key(game):
    game.run("bind alt+j +attack")
    game.send(KeyDown("j", alt=True), KeyUp("alt"), KeyUp("j"))
    game.parts.controls.end_tick()
    assert not game.parts.controls.is_active("attack")
    assert "can be held in a chord" in game.attempt("bind a+b x")[0]


def test_the_console_moves_to_another_key_and_shift_escape_stays(game, launch):
    game.run("unbindall; bind f2 toggleconsole")
    game.close()
    game, states = launch(), []
    for key, shift in (("grave", False), ("f2", False), ("f2", False), ("escape", True)):
        game.tap(key, shift=shift)
        states.append(game.status()["console_open"])
    assert (states, game.run("bind")) == ([False, True, False, True], ["bind f2 toggleconsole"])


def test_a_users_toggleconsole_keeps_its_meaning_and_the_console_its_key(game):
    game.run('alias toggleconsole "echo mine"; bind f2 toggleconsole')
    assert (shown_by(game, "f2"), shown_by(game, "grave"), game.status()["console_open"]) == (["mine"], [], True)


def test_a_tilde_can_be_typed(game):
    game.tap("grave", shift=True)
    game.send(KeyDown("grave", shift=True), Text("~"), KeyUp("grave"))
    assert (game.app.dropdown.is_open, game.app.dropdown.prompt.line.text) == (True, "~")


def test_the_line_is_selected_copied_cut_and_typed_over(game, copied):
    game.type("spawn zombie 5")
    game.tap("left", "left", ctrl=True, shift=True)
    game.tap("c", ctrl=True)
    game.type("hound")
    game.tap("a", "x", ctrl=True)
    assert (copied, game.app.dropdown.prompt.line.text) == (["zombie 5", "spawn hound"], "")


def test_the_log_is_selected_by_a_drag_and_stays_so_under_new_output(game, copied):
    def at(row, column):
        return Pointer(MARGIN + column * CHARACTER_WIDTH, NORMAL_HEIGHT - INPUT_HEIGHT - 4 - (row + 0.5) * ROW_HEIGHT)

    game.run("echo one two; echo three four")
    game.send(at(0, 5), KeyDown("mouse1"), at(1, 4), KeyUp("mouse1"), at(3, 0))
    game.run("echo later")
    game.tap("c", "a", "c", ctrl=True)
    assert (copied[0], copied[1].endswith("three four\nlater")) == ("two\nthree", True)


def test_condump_writes_the_log_but_never_over_the_settings(game, home):
    game.run("clear; echo žluť; condump; condump notes")
    assert (home / "dumps/console_0001.txt").read_text(encoding="utf-8") == "žluť\n"
    assert ((home / "notes.txt").exists(), "may not" in game.attempt("condump Config.txt")[0]) == (True, True)


def test_what_autoexec_binds_and_aliases_goes_with_its_line(launch, home):
    # The first release copied such lines into the settings.
    (home / "config.txt").write_text('bind j "echo old"\nalias both "echo saved"\nbind l "echo saved"\n')
    lines = 'bind j "echo old"; alias mine "echo a"; alias both "echo b"; bind l x; unbind r; wait 5; bind k mine'
    (home / "autoexec.txt").write_text(lines)
    game = launch()
    assert game.run("wait 9; bind u mine; bind k; both")[-2:] == ["bind k mine", "b"]
    game.close()
    (home / "autoexec.txt").write_text("")
    assert launch().run("alias; bind j; bind k; bind l; bind r; bind u") == [
        *('alias both "echo saved"', '"j" is not bound', '"k" is not bound'),
        *('bind l "echo saved"', "bind r +reload", "bind u mine"),
    ]
