"""Reading, extracting and packing PAQ files."""

import os
import struct

import pytest
from PIL import Image
from resources.builders import jaz_bytes, paq_bytes, tree, write
from systems import posix_only

from redmire.resources import paq
from redmire.resources.errors import NotFound, ResourceError
from redmire.resources.paq import Paq, extract, pack

GOOD = ("good.txt", b"fine")


def test_entries_and_contents(tmp_path):
    data = paq_bytes((r"game\Zombie.jaz", b"a\0b"), ("empty", b""), ("café".encode("cp1252"), b"1"), ("né", b"22"))
    opened = Paq(write(tmp_path / "a.paq", data))
    assert opened.entries == [("game/Zombie.jaz", 3), ("empty", 0), ("café", 1), ("né", 2)]
    assert [opened.read(name) for name in ("GAME/zombie.jaz", "empty", "café", "né")] == [b"a\0b", b"", b"1", b"22"]
    with pytest.raises(NotFound, match="has no file 'other'"):
        opened.read("other")


def test_the_later_of_two_entries_counts(tmp_path):
    opened = Paq(write(tmp_path / "a.paq", paq_bytes(("a", b"first"), ("A", b"second"))))
    assert (opened.entries, opened.read("a")) == ([("A", 6)], b"second")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a PAQ file"),
        (b"PK\3\4", "not a PAQ file"),
        (paq_bytes(GOOD) + b"name", "truncated in the header"),
        (paq_bytes(GOOD) + b"name\0\1\0", "truncated in the header"),
        (paq_bytes(GOOD, ("a", b"123"))[:-1], "truncated: 'a' needs 3 bytes, 2 remain"),
        (paq_bytes(GOOD) + b"a\0\xff\xff\xff\xff", "truncated: 'a' needs 4,294,967,295 bytes"),
        (paq_bytes(GOOD, ("a" * 1025, b"")), "too long"),
        (paq_bytes(GOOD, ("", b"")), "empty path"),
        (paq_bytes(GOOD, ("./", b"")), "empty path"),
        (paq_bytes(GOOD, ("/a", b"")), "is absolute"),
        (paq_bytes(GOOD, (r"\\host\share\a", b"")), "is absolute"),
        (paq_bytes(GOOD, (r"C:\a", b"")), "drive letter"),
        (paq_bytes(GOOD, ("./c:a", b"")), "drive letter"),
        (paq_bytes(GOOD, ("file:stream", b"")), "colon"),
        (paq_bytes(GOOD, ("../a", b"")), "climbs"),
        (paq_bytes(GOOD, (r"a\..\..\b", b"")), "climbs"),
        (paq_bytes(GOOD, (".. /a", b"")), "climbs"),
        (paq_bytes(GOOD, ("a\x1b[2J", b"")), "control character"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_pack_names_its_fault_and_extracts_nothing(tmp_path, data, cause):
    path = write(tmp_path / "a.paq", data)
    with pytest.raises(ResourceError, match=cause):
        Paq(path)
    with pytest.raises(ResourceError, match=cause):
        extract(path, tmp_path / "out/deep")
    assert list(tmp_path.iterdir()) == [path]


def test_an_oversized_entry(tmp_path):
    size = 257 * 2**20
    path = write(tmp_path / "a.paq", b"paq\0big\0" + struct.pack("<I", size))
    os.truncate(path, path.stat().st_size + size)
    with pytest.raises(ResourceError, match=r"'big': it is too large \(257 MiB; the limit is 256 MiB\)"):
        Paq(path)


def test_too_many_entries(tmp_path, monkeypatch):
    monkeypatch.setattr(paq, "MAX_ENTRIES", 2)
    for name in "abc":
        write(tmp_path / "in" / name)
    with pytest.raises(ResourceError, match="too many files"):
        Paq(write(tmp_path / "a.paq", paq_bytes(GOOD, GOOD, GOOD)))
    with pytest.raises(ResourceError, match="too many files"):
        pack(tmp_path / "in", tmp_path / "b.paq")


def test_pack_is_sorted_skips_itself_and_round_trips(tmp_path):
    files = {"z.txt": b"last", "game/é.png": b"\0\1", "a": b""}
    for name, contents in files.items():
        write(tmp_path / "in" / name, contents)
    path = tmp_path / "in/out.paq"
    for _ in range(2):
        assert pack(tmp_path / "in", path) == ["a", "game/é.png", "z.txt"]
        assert path.read_bytes() == paq_bytes(("a", b""), ("game\\é.png", b"\0\1"), ("z.txt", b"last"))
    assert extract(path, tmp_path / "out") == sorted(files)
    assert tree(tmp_path / "out") == files


def test_a_failed_pack_leaves_the_old_file(tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    write(tmp_path / "in/a", b"new")
    path = write(tmp_path / "out/a.paq", b"old")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(ResourceError, match="No space left"):
        pack(tmp_path / "in", path)
    assert tree(tmp_path / "out") == {"a.paq": b"old"}


def test_pack_needs_a_folder_to_read_and_a_file_to_write(tmp_path):
    file = write(tmp_path / "in/a")
    with pytest.raises(NotFound, match="Cannot pack"):
        pack(tmp_path / "missing", tmp_path / "a.paq")
    with pytest.raises(ResourceError, match="Cannot pack"):
        pack(file, tmp_path / "a.paq")
    with pytest.raises(ResourceError, match="it is a folder"):
        pack(tmp_path / "in", tmp_path)


@posix_only
@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda folder: os.mkfifo(folder / "pipe"), "not a regular file"),
        (lambda folder: (folder / "loop").symlink_to(folder), "link to a folder"),
        (lambda folder: write(folder / "..\\up"), "climbs"),
        (lambda folder: (write(folder / "a/b"), write(folder / "A\\B")), "the same name"),
    ],
)
def test_pack_refuses_what_a_pack_cannot_hold(tmp_path, make, cause):
    make(write(tmp_path / "in/good").parent)
    with pytest.raises(ResourceError, match=cause):
        pack(tmp_path / "in", tmp_path / "a.paq")
    assert not (tmp_path / "a.paq").exists()


def test_extract_converts_jaz_unless_the_png_is_there(tmp_path):
    data = paq_bytes(("a.JAZ", jaz_bytes(runs=(12, 77))), ("b.jaz", jaz_bytes()), ("B.png", b"own"))
    assert extract(write(tmp_path / "a.paq", data), tmp_path / "out", png=True) == ["a.JAZ", "b.jaz", "B.png", "a.png"]
    with Image.open(tmp_path / "out/a.png") as image:
        assert (image.size, image.getpixel((3, 2))[3]) == ((4, 3), 77)
    assert (tmp_path / "out/B.png").read_bytes() == b"own"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("broken.jaz", "'broken.jaz': the JAZ header is truncated"),
        ("GOOD.txt/a", "both as a file and as a folder"),
        ("é" * 128, "longer than 255 bytes"),
        ("file/a", "is not a folder"),
        ("folder", "it is a folder"),
        ("a.paq", "overwrite the pack itself"),
    ],
    ids=range(6),
)
def test_extract_checks_everything_before_writing(tmp_path, name, cause):
    write(tmp_path / "file")
    write(tmp_path / "folder/file")
    path = write(tmp_path / "a.paq", paq_bytes(GOOD, (name, b"x")))
    before = tree(tmp_path)
    with pytest.raises(ResourceError, match=cause):
        extract(path, tmp_path, png=True)
    assert tree(tmp_path) == before


@posix_only
@pytest.mark.parametrize(("name", "target"), [("link/a", "."), ("link", "kept"), ("link", "dangling")])
def test_extract_does_not_follow_links(tmp_path, name, target):
    write(tmp_path / "outside/kept", b"kept")
    (tmp_path / "out").mkdir()
    (tmp_path / "out/link").symlink_to(tmp_path / "outside" / target)
    with pytest.raises(ResourceError, match="is a link"):
        extract(write(tmp_path / "a.paq", paq_bytes(GOOD, (name, b"x"))), tmp_path / "out")
    assert tree(tmp_path / "outside") == {"kept": b"kept"}
    assert not (tmp_path / "out/good.txt").exists()


def test_extract_replaces_a_hard_link_without_writing_through_it(tmp_path):
    outside = write(tmp_path / "outside", b"kept")
    (tmp_path / "out").mkdir()
    (tmp_path / "out/good.txt").hardlink_to(outside)
    extract(write(tmp_path / "a.paq", paq_bytes(GOOD)), tmp_path / "out")
    assert (outside.read_bytes(), tree(tmp_path / "out")) == (b"kept", dict([GOOD]))


@pytest.mark.parametrize("name", ["NUL", "game/aux.png", "com1/a", "a?.png", "a.", "a "])
def test_a_name_that_windows_cannot_hold_is_read_but_never_extracted(tmp_path, name):
    path = write(tmp_path / "a.paq", paq_bytes(("first", b""), (name, b"data")))
    assert Paq(path).read(name) == b"data"
    with pytest.raises(ResourceError, match="Windows"):
        extract(path, tmp_path / "out")
    assert not (tmp_path / "out").exists()
