"""No slip on the command line replaces a file of another kind."""

import zipfile

import pytest
from typer.testing import CliRunner

from redmire.cli.main import cli
from redmire.resources.paq import Paq

PNG = b"\x89PNG\r\n\x1a\n\0"


def command(*words):
    return CliRunner().invoke(cli, list(map(str, words)))


def packed(tmp_path, files):
    for name, contents in files.items():
        (tmp_path / "mine" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "mine" / name).write_bytes(contents)
    assert command("paq", "pack", tmp_path / "mine", tmp_path / "mine.paq").exit_code == 0
    return tmp_path / "mine.paq"


def check_needs_force(target, *words):
    before = target.read_bytes()
    refused = command(*words)
    assert (refused.exit_code, target.read_bytes()) == (1, before)
    assert "--force" in refused.output and target.name in refused.output
    assert (command(*words, "--force").exit_code, target.read_bytes() != before) == (0, True)


@pytest.mark.parametrize("name", ["profile.db", "config.txt"])
def test_a_pack_replaces_only_a_pack(game, home, tmp_path, name):
    game.close()
    packed(tmp_path, {"a.txt": b"a"})
    assert len(Paq(packed(tmp_path, {"b.txt": b"b"})).entries) == 2
    check_needs_force(home / name, "paq", "pack", tmp_path / "mine", home / name)


def test_extracting_replaces_files_of_the_same_kind_and_checks_all_first(tmp_path):
    out = tmp_path / "out"
    for version in (b"1", b"2"):
        pack = packed(tmp_path, {"a.png": PNG + version, "config.txt": version, "z.png": PNG})
        assert command("paq", "extract", pack, out).exit_code == 0
    assert (out / "config.txt").read_bytes() == b"2"
    (out / "a.png").unlink()
    (out / "z.png").write_text("my notes")
    assert (command("paq", "extract", pack, out).exit_code, (out / "a.png").exists()) == (1, False)
    check_needs_force(out / "z.png", "paq", "extract", pack, out)


@pytest.mark.parametrize("under", ["", "home/"])
@pytest.mark.parametrize("name", ["profile.db", "config.txt", "mods/own/mod.toml"])
def test_extracting_spares_the_games_own_files_even_from_their_kind(game, home, tmp_path, name, under):
    game.mod("own")
    game.close()
    pack = packed(tmp_path, {under + name: (home / name).read_bytes() + b"\n"})
    check_needs_force(home / name, "paq", "extract", pack, tmp_path if under else home)


def test_a_mods_zip_replaces_only_a_mods_zip(home, tmp_path):
    target = tmp_path / "out.zip"
    words = "mod", "pack", "beacon", target, "--home", home
    assert [command(*words).exit_code for _ in range(2)] == [0, 0]
    with zipfile.ZipFile(target, "w") as archive:
        archive.writestr("holiday.png", PNG)
    check_needs_force(target, *words)
    target.write_text("my notes")
    check_needs_force(target, *words)


def test_a_new_or_installed_mod_replaces_no_file_of_its_name(home, tmp_path):
    command("mod", "pack", "beacon", tmp_path / "beacon.zip", "--home", home)
    (home / "mods").mkdir(exist_ok=True)
    (home / "mods/beacon").write_text("my notes")
    for words in (("new", "beacon"), ("install", tmp_path / "beacon.zip")):
        assert command("mod", *words, "--home", home).exit_code == 1
        assert (home / "mods/beacon").read_text() == "my notes"
