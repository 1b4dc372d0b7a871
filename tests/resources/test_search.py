"""Which file a name means, and what happens to names that mean none."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from resources.builders import paq_bytes, write
from systems import linux_only, posix_only

from redmire.resources import folder
from redmire.resources.errors import NotFound, ResourceError
from redmire.resources.search import SearchPath


def test_layers_are_searched_in_order(search, tmp_path):
    layers = ["home", "last_mod", "first_mod", "pack", "built_in", "working"]
    for layer in layers:
        write(tmp_path / layer / "a.txt", layer.encode())
    search.set_mod_folders([tmp_path / "first_mod", tmp_path / "last_mod"])
    search.packs = [search.open_pack(str(tmp_path / "pack"))]
    for layer in layers:
        assert search.read("a.txt") == layer.encode()
        (tmp_path / layer / "a.txt").unlink()
    with pytest.raises(NotFound, match=r"'a\.txt': there is no such file"):
        search.read("a.txt")


@pytest.mark.parametrize("layer", ["home", "built_in", "working", "paq"])
@pytest.mark.parametrize("name", ["music/été.txt", r"MUSIC\ÉTÉ.TXT", "./x/../Music//e\u0301te\u0301.txt"])
def test_any_slash_and_letter_case(search, tmp_path, layer, name):
    if layer == "paq":
        search.packs = [search.open_pack(str(write(tmp_path / "a.paq", paq_bytes((r"Music\Été.txt", b"found")))))]
    else:
        write(tmp_path / layer / "Music/Été.txt", b"found")
    assert search.exists(name)
    assert search.read(name) == b"found"


@linux_only
def test_exact_spelling_wins_and_every_spelling_of_a_folder_is_searched(search, tmp_path):
    for name in ("game/A.txt", "game/a.txt", "Game/b.txt"):
        write(tmp_path / "home" / name, name.encode())
    assert [search.read(f"game/{name}.txt") for name in "Aab"] == [b"game/A.txt", b"game/a.txt", b"Game/b.txt"]


@linux_only
def test_links_that_loop_do_not_multiply_the_work(search, tmp_path):
    for name in ("a", "A"):
        (tmp_path / "home" / name).symlink_to(".")
    assert not search.exists("a/" * 38 + "missing")
    assert search.names() == []


def test_a_new_file_is_seen_in_a_folder_that_was_listed(search, tmp_path):
    os.utime(tmp_path / "home", (0, 0))
    for name in ("One", "Two", "Three"):
        assert not search.exists(name.lower())
        write(tmp_path / "home" / name)
        assert search.exists(name.lower())


def test_absolute_and_climbing_paths(search, tmp_path):
    path = write(tmp_path / "Elsewhere/a.txt", b"outside")
    assert search.read(str(path)) == search.read(str(path).upper()) == search.read("../elsewhere/a.txt") == b"outside"


def test_names_do_not_climb_out_of_packs_or_mods(search, tmp_path):
    write(tmp_path / "deep/secret.txt")
    write(tmp_path / "deep/pack/a.txt")
    search.packs = [search.open_pack(str(tmp_path / "deep/pack"))]
    search.set_mod_folders([tmp_path / "deep/pack"])
    assert search.exists("a.txt")
    assert not search.exists("../secret.txt")


def test_limit(search, tmp_path):
    write(tmp_path / "home/loose", b"12345")
    search.packs = [search.open_pack(str(write(tmp_path / "a.paq", paq_bytes(("packed", b"12345")))))]
    for name in ("loose", "packed"):
        assert search.read(name, limit=5) == b"12345"
        with pytest.raises(ResourceError, match=r"too large \(5 bytes; the limit is 4 bytes\)"):
            search.read(name, limit=4)


def test_a_folder_is_refused_and_hides_no_file(search, tmp_path):
    (tmp_path / "home/a").mkdir()
    assert not search.exists("a")
    with pytest.raises(ResourceError, match="it is a folder"):
        search.read("a")
    write(tmp_path / "built_in/a", b"file")
    assert search.read("a") == b"file"


@posix_only
def test_pipes_and_devices_are_refused_unopened(search, tmp_path):
    os.mkfifo(tmp_path / "home/pipe")
    for name in ("pipe", os.devnull):
        for use in (search.read, search.open_pack):
            with pytest.raises(ResourceError, match="not a regular file"):
                use(name)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "empty"),
        ("a\0b", "cannot hold the character"),
        ("a\ud800", "cannot hold the character"),
        ("a" * 5000, "longer than 4096"),
        ("a" * 300, "no such file"),
        ("a/" * 2000, "no such file"),
        ("\udcff", "no such file"),
    ],
    ids=range(7),
)
def test_odd_names(search, name, cause):
    for use in (search.read, search.open_pack):
        with pytest.raises(NotFound, match=cause):
            use(name)
    assert not search.exists(name)
    assert search.find(name, [".png"]) is None
    assert search.names(name) == search.names(name + "/missing/") == []


def test_os_errors_keep_their_cause(search, tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    write(tmp_path / "home/a.txt")
    monkeypatch.setattr(Path, "open", refuse)
    with pytest.raises(ResourceError, match=r"Cannot read 'a\.txt': Permission denied"):
        search.read("a.txt")


@posix_only
def test_missing_home_and_working_directory(search, tmp_path):
    write(tmp_path / "built_in/a.txt", b"found")
    for name in ("home", "working"):
        (tmp_path / name).rmdir()
    assert search.read("A.txt") == b"found"
    assert not search.exists("../b/c.txt")
    assert search.names() == ["a.txt"]


def test_find_prefers_the_earlier_layer_then_the_given_ending(search, tmp_path):
    endings = [".png", ".jaz"]
    write(tmp_path / "built_in/a.png")
    write(tmp_path / "built_in/a.jaz")
    assert search.find("a", endings) == "a.png"
    assert search.find("a.JAZ", endings) == "a.JAZ"
    write(tmp_path / "home/a.jaz")
    assert search.find("a", endings) == search.find("a.png", endings) == "a.jaz"
    assert search.find("b", endings) is None


def test_names_merges_the_layers(search, tmp_path):
    for name in ("home/Game/A.png", "built_in/game/a.png", "built_in/gamma.txt", "home/.git/x", "home/z", "working/g"):
        write(tmp_path / name)
    search.packs = [search.open_pack(str(write(tmp_path / "a.paq", paq_bytes((r"game\b.jaz", b"")))))]
    assert search.names() == ["Game/A.png", "game/b.jaz", "gamma.txt", "z"]
    assert search.names("GA") == ["Game/A.png", "game/b.jaz", "gamma.txt"]
    assert search.names("game\\b") == ["game/b.jaz"]
    assert search.names(".g") == [".git/x"]


def test_names_stops_early_in_a_big_folder(search, tmp_path, monkeypatch):
    monkeypatch.setattr(folder, "MAX_COMPLETION_ENTRIES", 10)
    for name in ["home/top.txt", "built_in/z.txt", *(f"home/replays/{index}" for index in range(50))]:
        write(tmp_path / name)
    names = search.names()
    assert {"top.txt", "z.txt"} < set(names)
    assert len(names) == 10


def test_packs_are_swapped_only_when_good(search, tmp_path):
    write(tmp_path / "home/Good.paq", paq_bytes(("a", b"packed")))
    write(tmp_path / "home/bad.paq", paq_bytes(("a", b"other"))[:-1])
    search.packs = [search.open_pack("good.PAQ")]
    with pytest.raises(ResourceError, match="truncated"):
        search.packs = [search.open_pack("bad.paq")]
    with pytest.raises(NotFound):
        search.packs = [search.open_pack("missing.paq")]
    assert (search.packs[0].name, search.read("a")) == ("good.PAQ", b"packed")
    search.packs = []
    assert not search.exists("a")


def test_a_changed_pack_is_an_error_until_it_is_set_again(search, tmp_path):
    path = write(tmp_path / "home/a.paq", paq_bytes(("a", b"old")))
    search.packs = [search.open_pack("a.paq")]
    write(path, paq_bytes(("b", b"moves the next one"), ("a", b"new")))
    with pytest.raises(ResourceError, match="has changed"):
        search.read("a")
    search.packs = [search.open_pack("a.paq")]
    assert search.read("a") == b"new"
    path.unlink()
    with pytest.raises(ResourceError, match="has vanished"):
        search.read("a")


def test_the_built_in_assets_are_found_by_default(tmp_path):
    assert SearchPath(tmp_path).read(r"UI\Logo.png").startswith(b"\x89PNG")


def test_importing_loads_no_heavy_library():
    code = "import sys, redmire.resources.textures, redmire.resources.text; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "redmire.resources.paq" in loaded
    assert not {"PIL", "bs4", "numpy"} & set(loaded)


@pytest.mark.parametrize("kind", ["paq", "folder"])
def test_a_pack_one_level_too_deep(search, tmp_path, kind):
    files = {"Mine/Game/a.png": b"deep", "Mine/b.txt": b"", "README": b"", "__MACOSX/game/._a.png": b""}
    for name, data in files.items():
        write(tmp_path / "folder" / name, data)
    write(tmp_path / "paq", paq_bytes(*files.items()))
    search.packs = [search.open_pack(str(tmp_path / kind))]
    assert (search.read("game/a.png"), search.read("mine/game/a.png")) == (b"deep", b"deep")
    assert search.names("b") == ["b.txt"]


def test_a_pack_with_the_games_folders_at_its_top_is_not_searched_deeper(search, tmp_path):
    search.packs = [
        search.open_pack(str(write(tmp_path / "a.paq", paq_bytes(("ui/a.png", b""), ("backup/game/a.png", b"")))))
    ]
    assert not search.exists("game/a.png")
