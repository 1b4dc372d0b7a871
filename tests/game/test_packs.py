"""Several packs at once: their order, the settings, their tunes, Options and a dropped file."""

import pytest
from recording import write_tone

from redmire.game.saving.saved_settings import saved_packs
from redmire.platform.events import Dropped
from redmire.resources import paq


def make_pack(path, files):
    """A file whose contents are a number is a tone of that pitch."""
    folder = path.with_suffix(".source")
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(contents, int):
            write_tone(folder / name, contents, 0.1)
        else:
            (folder / name).write_text(contents)
    paq.pack(folder, path)
    return path


@pytest.fixture
def two(home):
    make_pack(home / "a.paq", {"who.txt": "echo a", "only_a.txt": "echo only a"})
    make_pack(home / "b.paq", {"who.txt": "echo b"})


def test_a_later_pack_lies_over_an_earlier_one_until_setresourcepaq_swaps_both(two, game):
    assert game.run("setresourcepaq a.paq; addresourcepaq b.paq")[-1] == "Added resource paq 'b.paq'"
    assert game.run("exec who.txt")[-1] == "b"
    assert game.run("exec only_a.txt")[-1] == "only a"
    assert game.run("addresourcepaq A.PAQ; listresourcepaqs")[1:] == ["1. A.PAQ", "2. b.paq"]
    assert game.run("removeresourcepaq a.paq; exec who.txt")[-1] == "b"
    assert game.attempt("removeresourcepaq a.paq") == ["The resource paq 'a.paq' is not in use"]
    assert game.attempt("addresourcepaq c.paq") == ["File 'c.paq' not found."]
    assert game.run("addresourcepaq a.paq; setresourcepaq b.paq; listresourcepaqs")[2:] == ["1. b.paq"]


def test_packs_come_back_in_order_and_one_out_of_reach_stays_chosen(two, launch, home):
    first = launch()
    first.run("addresourcepaq b.paq; addresourcepaq a.paq")
    first.close()
    assert saved_packs(home) == ["b.paq", "a.paq"]
    (home / "a.paq").rename(home / "away")
    second = launch()
    assert second.attempt("exec who.txt; cv_blood 0")[-2] == "b"
    second.close()
    (home / "away").rename(home / "a.paq")
    assert launch().run("exec who.txt")[-1] == "a"


def playlist(game):
    return [tune.removeprefix("music/") for tune in game.parts.audio.music._playlist]


def test_a_packs_tunes_come_and_go_with_it_and_nothing_else_in_its_script_runs(launch, home):
    script = "snd_addGameTune gt1.ogg\r\nset planted 1; snd_addGameTune gt2.ogg\r\nbind k quit"
    make_pack(home / "script.paq", {"music/game_tunes.txt": script})
    make_pack(home / "music.paq", {"music/gt1.ogg": 440, "music/gt2.ogg": 880})
    game = launch()
    ours = playlist(game)
    assert "2 of 2 tunes are left out" in game.run("setresourcepaq script.paq")[0]
    assert playlist(game) == ours
    game.run("addresourcepaq music.paq; addresourcepaq music.paq")
    assert playlist(game) == ["gt1.ogg", "gt2.ogg"]
    game.close()
    game = launch()
    assert playlist(game) == ["gt1.ogg", "gt2.ogg"]
    assert game.app.console.names.get("planted") is None
    assert game.run('snd_addGameTune ending.ogg; setresourcepaq ""')[1:] == ["Set resource paq to ''"]
    assert playlist(game) == ["ending.ogg", *ours]


def open_packs_tab(game):
    game.settle()
    game.click("Options")
    game.tap(*["pagedown"] * 4)


def test_options_switches_and_orders_packs_and_shows_what_is_wrong_with_one(two, game, home):
    (home / "cut.paq").write_bytes((home / "a.paq").read_bytes()[:-3])
    open_packs_tab(game)
    game.click("a.paq")
    game.tap("down", "right")
    assert [game.widget(name).value() for name in ("a.paq", "b.paq")] == ["On, number 2 of 2", "On, number 1 of 2"]
    game.tap("right")
    assert game.run("exec who.txt")[-1] == "a"
    game.tap("right", "down", "right")
    assert (game.widget("b.paq").value(), game.widget("cut.paq").value()) == ("Off", "Cannot be used")
    screen = game.app.screen
    assert ("truncated" in screen._about[screen.menu.focus], screen.error) == (True, "")
    game.run("ui_language ru; wait")
    assert screen._about[game.widget("cut.paq")].startswith("Пакет cut.paq не работает")
    assert game.parts.packs.chosen == ["a.paq"]


def test_a_dropped_pack_is_copied_home_and_switched_on_and_replaces_no_file(two, game, home, tmp_path):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    game.send(Dropped(str(make_pack(elsewhere / "new.paq", {"who.txt": "echo new"}))))
    assert game.parts.packs.chosen == ["new.paq"]
    before = (home / "a.paq").read_bytes()
    game.send(Dropped(str(make_pack(elsewhere / "a.paq", {"who.txt": "echo other"}))))
    assert (game.run("exec who.txt")[-1], (home / "a.paq").read_bytes()) == ("other", before)
    (elsewhere / "bad.paq").write_text("no pack")
    game.send(Dropped(str(elsewhere / "bad.paq")))
    assert "not a PAQ file" in game.parts.toasts.text
    assert not (home / "bad.paq").exists()


def test_the_console_says_which_tunes_play_and_warns_of_a_missing_one_once(two, launch, home):
    script = "snd_addGameTune gt1.ogg; snd_addGameTune gone.ogg"
    make_pack(home / "music.paq", {"music/game_tunes.txt": script, "music/gt1.ogg": 440, "music/theme.ogg": 880})
    game = launch()
    said = game.run("addresourcepaq music.paq")
    assert ("1 of 2 tunes are left out" in said[0], said[-1]) == (True, "Its tunes in the playlist: gt1.ogg")
    assert game.run("addresourcepaq a.paq") == ["Added resource paq 'a.paq'"]


@pytest.mark.parametrize(
    ("name", "is_used"), [("pistol_fire.ogg", False), ("sfx/ui_type.wav", True), ("music/redmire.ogg", True)]
)
def test_the_console_says_if_none_of_a_packs_sounds_is_used(game, home, name, is_used):
    make_pack(home / "sfx.paq", {name: 440})
    assert game.run("addresourcepaq sfx.paq")[-1].startswith("None of its sounds") != is_used


MISSPELT = 'format = 1\n[[sheet]]\npicture = "game/bat"\nfor = ["game/zombi", "game/spider"]\ncorpse = 0\n'


@pytest.mark.parametrize("command", ["addresourcepaq owl.paq", "mod check owl", "loadtexture game/zombie"])
def test_a_misspelt_texture_in_a_description_gets_a_warning(game, home, command):
    make_pack(home / "owl.paq", {"sheets.toml": MISSPELT})
    (assets := game.mod("owl") / "assets").mkdir()
    for folder in (assets, home):
        (folder / "sheets.toml").write_text(MISSPELT)
    warnings = [line.partition("sheets.toml: ")[2] for line in game.run(command) if "nothing uses" in line]
    assert warnings == ["nothing uses the texture 'game/zombi'; did you mean 'game/zombie'?"]
