"""Where console commands may write."""

import pytest
from driving import Headless
from PIL import Image

SCRIPT = "echo mine\n"


@pytest.fixture
def game(launch, home):
    (home / "scripts").mkdir()
    (home / "dumps").mkdir()
    for name in ("autoexec.txt", "../notes.txt", "scripts/fort.txt", "dumps/mine.txt", "words.png"):
        (home / name).write_text(SCRIPT)
    game = launch()
    game.parts.desktop.capture = lambda: Image.new("RGB", (2, 2))
    return game


def files(home):
    game_writes = ("console.log", "config.txt", "history.json", "autosave.lock")
    found = (path for path in home.parent.rglob("*") if path.name not in game_writes)
    return {path: path.is_file() and path.suffix != ".lock" and path.read_bytes() for path in found}


def check_refused(game, line, cause):
    before = files(game.home)
    shown = game.attempt(line)
    assert (files(game.home), shown) == (before, game.errors[-1:])
    assert cause in shown[0]


def link(path, target):
    try:
        path.symlink_to(target)
    except OSError:
        pytest.skip("needs symbolic links")


@pytest.mark.parametrize(
    ("cause", "lines"),
    [
        ("outside the home", r"condump ../notes; condump ..\new; condump a/../../notes; screenshot ../photo"),
        ("outside the home", "condump ../home2/x; condump {outside}/notes; screenshot {outside}/photo"),
        ("autoexec.txt", r"condump .\autoexec; condump AUTOEXEC.TXT; condump a/../autoexec; condump ../home/autoexec"),
        ("reads or keeps", "condump Config; condump typo_words; condump player.key/x; screenshot profile.db-wal/x"),
        ("reads or keeps", r"condump Mods\a\readme; screenshot replays/a; condump unfinished/a; condump saves/a"),
        ("may be a script", "condump scripts/fort; condump SCRIPTS/Fort; condump dumps/mine"),
        ("asset", r"condump music\game_tunes; condump content/typo_words; screenshot Game/Zombie; screenshot ui/new"),
        ("not a PNG", "screenshot words"),
    ],
)
def test_a_refused_command_changes_nothing(game, home, cause, lines):
    for line in lines.split("; "):
        command, name = line.split()
        check_refused(game, f'{command} "{name.format(outside=home.parent)}"', cause)


def test_a_dump_does_not_become_the_start_up_script(game, home):
    (home / "autoexec.txt").unlink()
    check_refused(game, "condump AutoExec", "autoexec.txt")
    link(home / "autoexec.txt", home / "scripts/start.txt")
    check_refused(game, "condump scripts/start", "autoexec.txt")


def test_links_count_for_where_they_lead(game, home):
    game.run("screenshot picture")
    for name, target in {"out": "..", "a.txt": "../notes.txt", "b.txt": "picture.png", "c": "mods", "d": "d"}.items():
        link(home / name, home / target)
    check_refused(game, "condump out/new", "outside the home")
    check_refused(game, "condump a", "outside the home")
    check_refused(game, "condump b", "not a dump")
    check_refused(game, "condump c/new", "mods/")
    check_refused(game, "condump d/new", "Cannot save")


def test_a_home_folder_may_be_reached_through_a_link(tmp_path, home):
    link(tmp_path / "linked", home)
    game = Headless(tmp_path / "linked")
    game.run("condump notes")
    game.close()
    assert (home / "notes.txt").is_file()


def test_a_dump_replaces_an_earlier_one_unless_it_was_edited(game, launch, home):
    game.run("clear; echo one; condump out/log; screenshot a; screenshot a")
    game.close()
    game = launch()
    game.run(f'clear; echo two; condump "{home}/out/log.txt"')
    assert (home / "out/log.txt").read_text() == "two\n"
    (home / "out/log.txt").write_text("echo two\n")
    check_refused(game, "condump out/log", "may be a script")


def test_the_assets_of_a_mod_and_of_the_pack_are_spared(game, home):
    for path in (game.mod("art") / "assets/sprites/wasp.jpg", home / "paint/old.png"):
        path.parent.mkdir(parents=True)
        Image.new("RGB", (2, 2)).save(path)
    game.run("mod enable art; setresourcepaq paint")
    for name in ("Sprites/Wasp", "old", "paint/old", "Paint/new"):
        check_refused(game, f"screenshot {name}", "asset")
