"""File names in zips, as each kind of archiver writes them."""

import pytest
from mods.making import MANIFEST, zip_of

from redmire.mods import bundle
from redmire.resources.errors import ResourceError

READER = "def start(game): game.print((game.folder / {!r}).read_text())"


def unflagged_zip(path, name, files):
    """With one more file, whose name is these bytes. zipfile would set the UTF-8 flag for all but ASCII."""
    stand_in = "#" * len(name)
    zip_of(path, {"mod.toml": MANIFEST, stand_in: "found"} | files)
    path.write_bytes(path.read_bytes().replace(stand_in.encode(), name))
    return path


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("größe.txt", "utf-8"), ("音/大きさ.txt", "utf-8"), ("größe.txt", "cp437")],
    ids=["macOS", "macOS in Japanese", "Windows Explorer"],
)
def test_a_mod_finds_a_file_whose_name_has_no_utf8_flag(game, home, name, encoding):
    unflagged_zip(home / "mods/hornet.zip", name.encode(encoding), {"mod.py": READER.format(name)})
    assert game.run("mod enable hornet") == ["found", "Enabled mod 'hornet'"]


def test_a_flagged_name_is_taken_as_it_is(tmp_path):
    names = ["größe.txt", "gr├╢├ƒe.txt", "音.txt"]
    with bundle.opened(zip_of(tmp_path / "a.zip", dict.fromkeys(["mod.toml", *names], ""))) as files:
        assert set(files.files) == {"mod.toml", *names}


def test_an_unflagged_name_cannot_leave_the_folder(tmp_path):
    archive = unflagged_zip(tmp_path / "a.zip", "../größe.txt".encode(), {})
    with pytest.raises(ResourceError, match="größe"), bundle.opened(archive):
        pass
