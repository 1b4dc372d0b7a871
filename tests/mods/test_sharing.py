"""Zips and folders as people make them: finding, packing, installing and checking."""

import hashlib
import os
import re
import struct
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from mods.making import GUN, HORNET, MANIFEST, folder_of, listed, under, zip_of
from resources.builders import image_bytes, tree
from typer.testing import CliRunner

from redmire.cli.main import cli
from redmire.mods import bundle, sharing, zips
from redmire.mods.catalogue import ModCatalogue
from redmire.mods.discovery import BUNDLED
from redmire.mods.manifest import ModError
from redmire.platform.events import Dropped
from redmire.replays.stand_ins import assets_of
from redmire.resources.errors import ResourceError
from redmire.states.ids import State
from redmire.storage.replay import ModStamp

CAPS = {
    "MOD.TOML": MANIFEST,
    "Content.toml": GUN,
    "Mod.py": "from .lib.helper import WORD\ndef start(game): game.print(WORD, (game.folder / 'a.txt').read_text())",
    "Lib/Helper.PY": "WORD = 'started'",
    "a.txt": "well",
    "Assets/Game/Hornet.PNG": image_bytes("PNG"),
}
JUNK = {"._mod.py": b"\0\5", ".DS_Store": b"", "__MACOSX/x/._mod.toml": b"\0", "Assets/Thumbs.db": b"", ".git/a.py": ""}
TRAP = {"mod.py": "raise SystemExit('ran')"}


def command(*arguments):
    return CliRunner().invoke(cli, ["mod", *map(str, arguments)], catch_exceptions=False)


@pytest.mark.parametrize("wrapper", ["", "hornet-1.0/", "a/b/"])
@pytest.mark.parametrize("make", [folder_of, lambda path, files: zip_of(path.with_suffix(".ZIP"), files)])
def test_any_depth_case_and_junk(game, home, make, wrapper):
    make(home / "mods/Hornet", {"README.txt": ""} | JUNK | under(wrapper, CAPS | JUNK))
    assert game.run("mod enable hornet") == ["started well", "Enabled mod 'hornet'"]
    assert "hornet" in game.parts.library.content.weapons
    assert game.parts.library.has_texture("game/hornet")


def test_a_zip_is_listed_without_writing_and_follows_its_changes(game, home):
    files = under("hornet\\", HORNET | {"": "", "assets\\a.txt": "echo asset"})  # as PowerShell writes them
    zip_of(home / "mods/download (1).zip", files | {"hornet\\mod.toml": MANIFEST + 'id = "Hornet"'})
    assert "hornet" in listed(game)
    assert os.listdir(home / "mods") == ["download (1).zip"]  # noqa: PTH208
    assert game.run("mod enable hornet; exec a.txt")[-1] == "asset"
    zip_of(home / "mods/download (1).zip", {"mod.toml": MANIFEST + 'id = "hornet"', "mod.py": "print = 1"})
    game.run("mod reload")
    assert "hornet" not in game.parts.library.content.weapons
    assert len(list((home / "mods/.unpacked").iterdir())) == 1


def test_the_digest_is_the_first_releases_on_linux_whatever_the_junk_and_line_ends(tmp_path):
    code = {"B.py": "1\n", "a/z.py": "2\n", "a.py": "3\n", "mod.toml": MANIFEST}
    expected = hashlib.sha256("".join(code.values()).encode()).hexdigest()[:16]
    windows = {name: text.replace("\n", "\r\n") for name, text in reversed(code.items())} | JUNK
    for source in folder_of(tmp_path / "a", code | JUNK), zip_of(tmp_path / "b.zip", under("b/", windows)):
        with bundle.opened(source) as files:
            assert files.digest() == expected


def test_pack_then_install_runs_no_code_and_gives_the_same_files(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = folder_of(tmp_path / "hornet", HORNET | TRAP | JUNK)
    assert "Packed 3 files into hornet.zip" in command("pack", source, "--home", home).output
    first = Path("hornet.zip").read_bytes()
    os.utime(source / "mod.py", (1, 1))
    for _ in range(2):
        command("pack", source, source / "inside.zip", "--home", home)
    assert (source / "inside.zip").read_bytes() == first
    assert "Installed Hornet 1.0 as 'hornet'" in command("install", "hornet.zip", "--home", home).output
    assert tree(home) == {f"mods/hornet/{name}": text.encode() for name, text in (HORNET | TRAP).items()}
    assert command("check", "hornet", "--home", home).output == command("check", "hornet.zip", "--home", home).output
    assert "installed already" in command("install", "hornet.zip", "--home", home).output
    assert command("pack", source, source / "mod.py", "--home", home).exit_code == 1


def test_installing_over_a_mod_keeps_the_earlier_one(game, home, tmp_path):
    folder_of(home / "mods/Hornet", HORNET | {"notes.txt": "mine"})
    for number in (1, 2):
        zip_of(tmp_path / "hornet.zip", HORNET | {"mod.py": f"N = {number}"})
        assert "mods/.replaced/" in game.run(f'mod install "{tmp_path / "hornet.zip"}"')[0]
    files = tree(home / "mods")
    assert (files[".replaced/1-Hornet/notes.txt"], files["hornet/mod.py"]) == (b"mine", b"N = 2")
    assert b"N = 1" in files.values()


def refusal(source, home):
    with pytest.raises((ModError, ResourceError)) as raised:
        sharing.install(source, ModCatalogue(home))
    assert tree(home) == {}
    return str(raised.value)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("../out.py", "climbs out"),
        ("a\\..\\..\\out.py", "climbs out"),
        ("/out.py", "is absolute"),
        ("C:/out.py", "drive letter"),
        ("NUL", "for a device"),
        ("assets/aux.png", "for a device"),
        ("a?.png", "no ? in a name"),
        ("a.", "no dot or space"),
        ("a /b", "no dot or space"),
        ("MOD.py", "one file on Windows"),
        ("mod.py/a", "both as a file and as a folder"),
        ("a" * 256, "longer than 255"),
        ("a/" * 40 + "a", "32 folders"),
    ],
)
def test_a_bad_path_is_refused_before_anything_is_written(home, tmp_path, name, cause):
    assert cause in refusal(zip_of(tmp_path / "hornet.zip", HORNET | {name: ""}), home)
    assert list(home.iterdir()) == []


def patched(path, offset, layout, value):
    """Change a field of the last entry in the zip's index."""
    data = bytearray(path.read_bytes())
    struct.pack_into(layout, data, data.rindex(b"PK\1\2") + offset, value)
    path.write_bytes(data)
    return path


@pytest.mark.parametrize(
    ("field", "cause"),
    [
        ((24, "<I", 300 << 20), "the limit is 256 MiB"),
        ((24, "<I", 600 << 20), "the limit is 512 MiB"),
        ((24, "<I", 5), "damaged"),
        ((16, "<I", 0), "damaged"),
        ((8, "<H", 1), "needs a password"),
        ((10, "<H", zipfile.ZIP_LZMA), "Deflate"),
        ((38, "<I", 0o120777 << 16), "is a link"),
    ],
)
def test_a_bad_entry_is_refused(home, tmp_path, field, cause):
    assert cause in refusal(patched(zip_of(tmp_path / "a.zip", HORNET | {"z": bytes(1 << 20)}), *field), home)


def test_what_is_not_one_mod_is_refused(home, tmp_path, monkeypatch):
    path = tmp_path / "a.zip"
    with pytest.raises(FileNotFoundError) as absent:  # each system has its own words
        path.stat()
    assert absent.value.strerror in refusal(path, home)
    assert "no mod.toml" in refusal(zip_of(path, {"a.txt": ""}), home)
    assert "several mods" in refusal(zip_of(path, under("a/", HORNET) | under("b/", HORNET)), home)
    assert "cannot be its id" in refusal(zip_of(tmp_path / "...zip", HORNET), home)
    path.write_bytes(zip_of(path, HORNET).read_bytes()[:-30])
    assert "cut short" in refusal(path, home)
    for limit in ("MAX_FILES", "_MAX_INDEX"):
        with monkeypatch.context() as patch:
            patch.setattr(zips, limit, 2 if limit == "MAX_FILES" else 100)
            assert "too many files" in refusal(zip_of(path, HORNET), home)


def test_a_drop_installs_and_the_mods_screen_turns_to_it(game, tmp_path):
    game.parts.machine.enter(State.MODS)
    files = HORNET | TRAP | {"mod.toml": MANIFEST + 'needs_mods = ["core"]\nauthr = "Me"'}
    game.app.dropdown.is_open = True
    game.send(Dropped(str(zip_of(tmp_path / "z ${a}; quit.zip", files))))
    game.wait()
    assert game.parts.toasts.text.startswith("Installed Hornet 1.0")
    assert [text for text, _ in game.app.screen.notes()] == [
        "Cannot run: it needs the mod 'core', which is not installed",
        "Needs core.",
        "Warning: mod.toml: unknown key 'authr'; did you mean 'author'?",
    ]
    game.send(Dropped(__file__))
    assert "it is no zip" in game.parts.toasts.text
    assert (game.errors, game.app.mods.enabled) == ([game.parts.toasts.text], [])


@pytest.mark.parametrize(
    ("files", "said", "fails"),
    [
        ({"content.toml": GUN + "damge = 1"}, "weapons.hornet.damge: unknown field", True),
        ({"lib/a.py": "\ndef ("}, "lib/a.py, line 2", True),
        ({"assets/a.png": "text"}, "assets/a.png: the data is not a PNG", True),
        ({"content.toml": GUN + 'icon = "nothing"'}, "there is no texture 'nothing'", False),
        ({"game/zombie.png": ""}, "did you mean assets/game/?", False),
    ],
)
def test_check_names_the_mistake(home, tmp_path, files, said, fails):
    done = command("check", folder_of(tmp_path / "hornet", HORNET | TRAP | files), "--home", home)
    assert (said in done.output, done.exit_code) == (True, fails)


def test_the_examples_pass_their_check_in_the_console(game):
    for folder in (manifest.parent for manifest in BUNDLED.glob("*/mod.toml")):
        assert ["is in order" in line for line in game.run(f"mod check {folder.name}")] == [True]
    assert game.attempt("mod check radr") == ['Unknown mod "radr"; did you mean "radar"?']


@pytest.mark.parametrize("keys", ['id = "com.me.gun"', 'dependencies = ["numpy"]'])
def test_a_mod_with_another_id_or_unknown_keys_is_found_by_its_folders_name(launch, home, keys):
    folder = folder_of(home / "mods/radar", HORNET | {"mod.toml": MANIFEST + keys, "assets/a.txt": ""})
    (home / "config.txt").write_text("mod enable radar\n")
    game = launch()
    assert (game.errors, "hornet" in game.parts.library.content.weapons) == ([], True)
    assert assets_of([ModStamp("radar", "1.0", "")], home) == (folder / "assets",)
    game.run("mod disable radar")
    assert game.app.mods.order == []


@pytest.mark.parametrize("line", ["id = 7", 'id = "../a"', 'id = "nul"', 'needs_mods = "core"', 'launchable = "no"'])
def test_a_manifest_key_with_a_wrong_value_is_named_and_stops_the_mod(game, home, line):
    folder_of(home / "mods/hornet", HORNET | {"mod.toml": MANIFEST + line})
    game.attempt("mod enable hornet")
    assert ("mod.toml" in game.errors[0], line.split()[0] in game.errors[0].rpartition("mod.toml")[2]) == (True, True)
    assert game.app.mods.order == []


def test_a_copy_of_a_mod_is_passed_over(game, home):
    for name in ("hornet", "hornet-old"):
        folder_of(home / "mods" / name, HORNET | {"mod.toml": MANIFEST + 'id = "hornet"'})
    assert "hornet-old" not in listed(game)
    assert "is passed over, since 'hornet' comes first" in game.run("mod enable hornet-old")[-1]


def test_a_new_mod_may_take_an_examples_name(game, home):
    assert command("new", "wisp", "--home", home).exit_code == 0
    assert game.run("mod enable wisp; wisp_hello")[-1] == "Hello, trooper!"


@pytest.mark.slow
def test_the_guides_wheel_brings_the_whole_mod(game, tmp_path, monkeypatch):
    guide = (Path(__file__).parents[2] / "docs/modding.md").read_text(encoding="utf-8")
    files = dict(re.findall(r"`mods/hornet/(\S+)`:\n\n```\w+\n(.*?)```", guide, re.DOTALL))
    recipe = re.search(r"`pyproject.toml`:\n\n```toml\n(.*?)```", guide, re.DOTALL)[1]
    files["assets/game/hornet.png"] = image_bytes("PNG")
    project = folder_of(tmp_path / "project", under("redmire_hornet/", files) | {"pyproject.toml": recipe})
    offline = ["--no-index", "--no-build-isolation", "--no-cache-dir", "--disable-pip-version-check"]
    subprocess.run([sys.executable, "-m", "pip", "install", *offline, "-t", tmp_path / "site", project], check=True)
    monkeypatch.syspath_prepend(tmp_path / "site")
    game.run("mod enable hornet; hornet_swarm")
    assert "hornet" in game.parts.library.content.weapons
    assert game.parts.library.has_texture("game/hornet")
