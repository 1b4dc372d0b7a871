import errno
import os
import tempfile
from pathlib import Path

import pytest
from driving import Headless
from hypothesis import given, settings
from hypothesis import strategies as st

from redmire.console.parser import join
from redmire.platform.keys import KEY_NAMES, RESERVED_KEYS

texts = st.text(st.sampled_from("a \"';/#\\\t") | st.characters(exclude_characters="\r\n", codec="utf-8"), max_size=15)
keys = st.sampled_from(sorted(set(KEY_NAMES) - set(RESERVED_KEYS)))


def saved_state(game):
    return game.cvar("g_name"), game.cvar("snd_volume"), game.parts.binds.table, game.run("alias")


@pytest.mark.slow
@settings(max_examples=25)
@given(texts, st.floats(0, 1), st.dictionaries(keys, texts), st.lists(keys), st.lists(texts))
def test_any_value_bind_or_alias_comes_back(name, volume, binds, unbound, aliases):
    with tempfile.TemporaryDirectory() as home:
        first = Headless(Path(home))
        commands = [["g_name", name], ["snd_volume", repr(volume)], ["unbind", "w"]]
        commands += [["bind", *bind] for bind in binds.items()] + [["unbind", key] for key in unbound]
        commands += [["alias", f"é{index}", body] for index, body in enumerate(aliases)]
        first.run("\n".join(map(join, commands)))
        before = saved_state(first)
        first.close()
        second = Headless(Path(home))
        assert (saved_state(second), second.errors) == (before, [])
        second.close()


def test_what_is_saved_and_what_is_not(launch, home):
    first = launch()
    first.run("cv_uiTransparency 0,5; setGammaRamp 1.5; sndfreqadjustment; bot 1; timescale 2; g_players 2; set mine 1")
    first.close()
    text = (home / "config.txt").read_text(encoding="utf-8")
    assert "cv_uiTransparency 0.5\n" in text
    assert not {"bot", "timescale", "g_players", "mine"} & set(text.split())
    second = launch()
    assert second.lines == []
    assert second.cvar("v_gamma") == "1.5"
    assert second.run("sndfreqadjustment") == ["Sound frequency adjustment is now enabled."]


def test_lines_that_are_not_understood_are_kept(launch, home):
    config = home / "config.txt"
    config.write_bytes(b"\xef\xbb\xbf// mine\r\nfrom_the_future  1\r\ncv_showFPS 1; set own 2 // why\r\nsnd_volume 7")
    for _ in range(2):
        game = launch()
        assert game.errors[0].startswith("config.txt:")
        game.run("toggle cv_showFPS 0 2")
        game.close()
    lines = config.read_text().splitlines()
    assert lines[-4:] == ["// mine", "from_the_future  1", "set own 2 // why", "snd_volume 7"]
    assert [line for line in lines if "showFPS" in line] == ["cv_showFPS 2"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"g_name \xe9", "not UTF-8"), (b"// Redmire settings, format 2.\ncv_showFPS 1", "newer Redmire")],
)
def test_a_file_that_failed_to_load_is_never_overwritten(launch, home, data, cause):
    (home / "config.txt").write_bytes(data)
    game = launch()
    game.run("cv_showFPS 2")
    game.close()
    assert cause in game.errors[0]
    assert (home / "config.txt").read_bytes() == data


def test_a_full_disk_leaves_the_old_file_and_saves_later(game, home, monkeypatch):
    game.run("cv_showFPS 1")
    game.app.save()
    old = (home / "config.txt").read_bytes()

    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        for value in "20":
            game.attempt(f"cv_showFPS {value}")
            game.app.save()
    assert (home / "config.txt").read_bytes() == old
    assert [error.endswith("No space left on device") for error in game.errors] == [True]
    assert not list(home.glob(".*"))
    game.app.save()
    assert "cv_showFPS 0" in (home / "config.txt").read_text()


def test_history_survives_a_restart(launch):
    first = launch()
    first.tap("grave")
    first.type("echo żółw")
    first.tap("enter")
    first.close()
    second = launch()
    second.tap("grave", "up")
    assert second.app.dropdown.prompt.line.text == "echo żółw"


def test_damaged_history_is_left_alone(launch, home):
    (home / "history.json").write_text("{")
    game = launch()
    game.app.history.add("echo")
    game.close()
    assert "history.json" in game.lines[0].text
    assert (home / "history.json").read_text() == "{"


def test_two_copies_and_an_editor_keep_each_others_changes(launch, home):
    first, second = launch(), launch()
    first.run("bind f7 god; snd_volume 0.1")
    first.app.save()
    second.run("bind f6 die; cv_showFPS 1; snd_volume 0.2")
    second.close()
    with (home / "config.txt").open("a") as config:
        config.write("// by hand\n")
    first.run("cv_blood 0; unbind f7")
    first.close()
    game = launch()
    assert [game.cvar(name) for name in ("snd_volume", "cv_showFPS", "cv_blood")] == ["0.2", "1", "0"]
    assert game.parts.binds.changes() == ["bind f6 die"]
    assert "// by hand" in (home / "config.txt").read_text()


def test_kept_lines_can_use_aliases_and_cannot_quit(launch, home):
    (home / "config.txt").write_text('alias hi "set greeted 1"\nhi\nquit\nmod enable beacon\nbeacon_seconds 3\n')
    for _ in range(2):
        game = launch()
        assert (game.errors, game.cvar("greeted"), game.cvar("beacon_seconds")) == ([], "1", "3")
        game.run("toggle cv_blood")
        game.close()


def test_a_pack_that_is_out_of_reach_stays_chosen_until_another_is(launch, home):
    (home / "config.txt").write_text("SetResourcePaq gone.paq\n")
    for script in ("cv_blood 0", 'setresourcepaq ""'):
        game = launch()
        assert [error.endswith("File 'gone.paq' not found.") for error in game.errors] == [True]
        game.run(script)
        game.close()
    assert launch().errors == []


def test_a_pack_in_the_working_directory_is_found_again_from_anywhere(launch, tmp_path, monkeypatch):
    (tmp_path / "mine").mkdir()
    monkeypatch.chdir(tmp_path)
    first = launch()
    first.run("setresourcepaq MINE")
    first.close()
    monkeypatch.chdir(tmp_path / "mine")
    assert (tmp_path / "mine").samefile(launch().parts.library.search.packs[0].name)  # not every disk minds the case


def test_settings_come_back_though_aliases_hide_the_commands_that_restore_them(game, launch):
    game.run("mod enable radar; bind k zed; alias zed x; alias mod x; alias bind x; alias alias x")
    game.close()
    game = launch()
    assert (game.errors, game.app.mods.enabled) == ([], ["radar"])
    assert game.run("builtin bind k; builtin alias zed") == ["bind k zed", "alias zed x"]
