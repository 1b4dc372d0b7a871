import webbrowser

import pytest
from PIL import Image
from systems import need_quic

from redmire.console.command import Command
from redmire.resources.paq import pack
from redmire.resources.search import BUILT_IN_ASSETS

ODD_WORDS = ["-1", "0", "1e308", "9" * 400, "nan", "abc", '""', "../..", "/", "\0", "é" * 3000, "%s%n{0}"]


@pytest.fixture
def opened(monkeypatch):
    urls = []
    monkeypatch.setattr(webbrowser, "open", lambda url: urls.append(url) or "broken" not in url)
    return urls


def test_openurl_hands_the_address_over_unchanged(game, opened):
    url = "https://example.com/?a=1&b=$(x);`y`"
    assert game.run(f'openurl "{url}"') == [f"Launching web browser ({url}).."]
    assert opened == [url]
    assert game.attempt("openurl http://broken.example") == ["Failed to launch web browser."]


@pytest.mark.parametrize(
    "url", ["file:///etc/passwd", "javascript:alert(1)", "example.com", "--help", "http://[", "http:"]
)
def test_openurl_takes_only_web_addresses(game, opened, url):
    game.attempt(f"openurl {url}")
    assert (game.errors[0], opened) == ("Failed to launch web browser.", [])


def test_display_and_sound_commands_work_without_a_window(game):
    tunes = game.parts.audio.music.next_index
    assert game.run("setGammaRamp 1,25; snd_addGameTune MENU.ogg; loadtexture game\\zombie; v_width 900") == [
        "Gamma ramp regenerated and multiplied with 1.250000",
        f"SFX Tune {tunes} <- 'MENU.ogg' ok",
        "...loading texture 'game\\zombie' ok",
        '"v_width" set to "900" (900.000000f)',
    ]
    failures = [game.attempt(line)[0] for line in ("snd_addGameTune no.ogg", "loadtexture no", "setresourcepaq no")]
    assert failures == [
        f"SFX Tune {tunes + 1} <- 'no.ogg' FAILED",
        "...loading texture 'no' failed",
        "File 'no' not found.",
    ]
    assert "needs the window" in game.attempt("screenshot")[0]


def test_console_height(game):
    heights = [game.run(line) or game.status()["console_height"] for line in ("extendconsole", "minimizeconsole")]
    assert heights == [480, 300]


def write_pack(home, name, files):
    for path, text in files.items():
        (home / "source" / path).parent.mkdir(parents=True, exist_ok=True)
        (home / "source" / path).write_text(text)
    pack(home / "source", home / name)


def test_a_pack_brings_scripts_and_content_and_is_remembered(launch, home):
    weapons = (BUILT_IN_ASSETS / "content/weapons.toml").read_text()
    new_weapon = '\n[weapons.bb]\nlike = "pistol"\nname = "BB"\ndescription = "Weak."\n'
    write_pack(home, "a.paq", {"hi.txt": "echo packed", "content/weapons.toml": weapons + new_weapon})
    first = launch()
    assert first.run("setresourcepaq A.PAQ") == ["Set resource paq to 'A.PAQ'"]
    first.close()
    game = launch()
    assert game.run("exec hi.txt; play survival; give bb; wait")[-1] == "packed"
    assert game.player()["weapon"] == "bb"
    game.run('setresourcepaq ""')
    assert game.attempt("exec hi.txt") == ["Cannot open file 'hi.txt'"]


def test_a_bad_pack_leaves_the_game_as_it_was(game, home):
    write_pack(home, "good.paq", {"hi.txt": "echo packed"})
    (home / "cut.paq").write_bytes((home / "good.paq").read_bytes()[:-3])
    write_pack(home, "wrong.paq", {"content/weapons.toml": "[weapons.pistol]\ndamage = 'x'"})
    game.attempt("setresourcepaq good.paq; setresourcepaq cut.paq; setresourcepaq wrong.paq")
    assert "truncated" in game.errors[0]
    assert game.errors[1].startswith("content/weapons.toml: weapons.pistol")
    assert game.parts.library.search.packs[0].name == "good.paq"


def test_broken_content_in_the_home_folder_is_named_and_the_game_starts(launch, home):
    (home / "content").mkdir()
    (home / "content" / "perks.toml").write_text("[perks")
    game = launch()
    game.play()
    assert game.errors[0].startswith("content/perks.toml")
    assert game.state == 9


def test_cv_silentloads_logs_loads_but_failures_always_show(game, home):
    Image.new("RGB", (2, 2)).save(home / "dot.png")
    game.parts.library.image("dot")
    game.run("cv_silentloads 0")
    game.parts.library.image("dot")
    assert [line.text for line in game.lines][1:] == ["...loading texture 'dot' ok"]


@pytest.mark.parametrize("setup", ["", "play survival; wait"])
def test_odd_arguments_never_break_a_command(game, opened, setup):
    need_quic()  # `host` is among them
    game.run(setup)
    for entry in list(game.app.console.names):
        for word in ODD_WORDS if entry.name not in ("quit", "die") else ():
            game.attempt(f"{entry.name} {word}")
            if isinstance(entry, Command):
                game.attempt(f"{entry.name} {word} {word}; {entry.name} zombie {word}; {entry.name} launch {word}")
    game.attempt("wait 60")
    assert [error for error in game.errors if "Internal error" in error] == []
    assert len(game.errors) > 1000


def test_list_prints_each_entry_id_first(game):
    arenas = game.parts.library.content.arenas
    assert [line.split()[0] for line in game.run("list Arenas")] == list(arenas)
    assert 'did you mean "perks"' in game.attempt("list perk")[0]
