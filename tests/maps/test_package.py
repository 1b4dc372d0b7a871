import pytest
from map_play import write_map
from sample_maps import CONTENT, ENDLESS_MODE, MANIFEST, SECOND_QUEST, map_zip, png

from redmire.maps.package import MapError, read_map
from redmire.translation import message_of


def test_a_folder_and_its_zip_are_one_map_whatever_the_system_did_to_them(tmp_path):
    content = CONTENT + ENDLESS_MODE + SECOND_QUEST
    (tmp_path / "Toads/Assets/game").mkdir(parents=True)
    (tmp_path / "Toads/mod.toml").write_text(MANIFEST, newline="\r\n")
    (tmp_path / "Toads/content.toml").write_text(content, newline="\r\n")
    (tmp_path / "Toads/Assets/game/Natter.PNG").write_bytes(png())
    (tmp_path / "Toads/.DS_Store").write_bytes(b"junk")
    package = read_map(tmp_path / "Toads")
    assert (package.id, list(package.levels), list(package.assets)) == (
        "toads",
        ["6.1", "6.2", "flood"],
        ["game/natter.png"],
    )
    assert {"natter", "zombie"} <= package.content.creatures.keys()
    assert read_map(package.zipped()) == package
    assert read_map(map_zip(content)).digest == package.digest
    others = (
        map_zip(),
        map_zip(content, mod_id="frogs"),
        map_zip(content, files={"assets/game/natter.png": png((9, 9))}),
    )
    assert package.digest not in {read_map(other).digest for other in others}


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"mod.py": "print()"}, "mod.py: a map holds only"),
        ({"assets/autoexec.txt": "quit"}, "assets/autoexec.txt: a map holds only"),
        ({"assets/content/perks.toml": ""}, "assets/content/perks.toml: a map holds only"),
        ({"assets/game/natter.png": "print()"}, "assets/game/natter.png: the data is not a PNG"),
        ({"assets/sfx/croak.ogg": b"OggS\0" + bytes(99)}, "assets/sfx/croak.ogg: it "),
        ({"assets/big.tga": bytes(9 << 20)}, "assets/big.tga is larger than 8 MiB"),
        ({f"assets/{name}.tga": bytes(7 << 20) for name in "abcde"}, "come to at most 32 MiB"),
        ({"../out.png": png()}, "climbs out"),
        ({"mod.toml": MANIFEST + 'needs_mods = ["core"]'}, "mod.toml: a map cannot need other mods"),
        ({"mod.toml": f'name = "{"x" * 61}"\napi = 1'}, "mod.toml: a map's name has at most 60 letters"),
        ({"mod.toml": "api = 1"}, "mod.toml: Object missing required field `name`"),
        ({"mod.toml": None}, "there is no mod.toml"),
        ({"content.toml": None}, "content.toml is missing"),
        ({"content.toml": "["}, "^content.toml: Invalid"),
        ({"content.toml": "".join(f'[quests."6.{n}"]\nlike = "6.{n + 1}"\n' for n in range(1, 9000))}, "to 50 quests"),
        ({"content.toml": ""}, "from 1 to 50 quests and modes"),
        ({"content.toml": CONTENT.replace('e = "natter"', 'e = "newt"')}, "^content.toml: quests.6.1.waves.*'newt'"),
        ({"content.toml": CONTENT + "[modes.quest]\nquests = false"}, "need the mode 'quest'"),
    ],
)
def test_a_refusal_names_the_file_and_the_cause(files, words):
    with pytest.raises(MapError, match=words) as refusal:
        read_map(map_zip(files=files))
    assert hasattr(message_of(refusal.value), "translation")


def test_what_is_no_zip_is_refused(tmp_path):
    for source, words in ((b"hello", "no zip"), (bytes(17 << 20), "larger than 16 MiB"), (tmp_path / "gone", "gone")):
        with pytest.raises(MapError, match=words):
            read_map(source)


def test_a_folder_may_hold_more_than_the_map_but_no_code(tmp_path):
    others = ("README.md", "assets/game/natter.xcf", "assets/music/theme.ogg", "content.toml~", "tools/draw.py")
    folder = write_map(tmp_path, files=dict.fromkeys(others, b"x"))
    package = read_map(folder)
    assert (package.left_out, read_map(package.zipped()).digest) == (others, read_map(map_zip()).digest)
    (folder / "Mod.py").write_text("")
    with pytest.raises(MapError, match="a map cannot have code"):
        read_map(folder)


@pytest.mark.parametrize("name", ["content/Weapons.toml", "content/typo_words_de.txt", "typo_words.txt"])
def test_a_folder_may_not_hold_assets_that_change_how_it_plays(tmp_path, name):
    with pytest.raises(MapError, match=f"assets/{name}: a map cannot have this file"):
        read_map(write_map(tmp_path, files={f"assets/{name}": b""}))
