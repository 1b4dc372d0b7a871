"""One rule for laying a user's content over the built-in: a table merges, unless it has `like` or `replace`."""

import shutil

import pytest
from msgspec.structs import replace

from redmire.content.builtin import builtin_content, read_builtin
from redmire.content.errors import ContentError
from redmire.content.loader import TABLES, load_content, parse_toml
from redmire.replays.format_1 import FROZEN

CONTENT = builtin_content()
HEXGUN = '[weapons.hexgun]\nlike = "rifle"\n[creatures.hexer]\nlike = "zombie"\n[allies.hexpost]\nlike = "gun_1"'


def with_mods(*texts):
    return load_content(read_builtin, [(f"mod{place}", parse_toml("", text)) for place, text in enumerate(texts)])


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def test_translating_every_entry_changes_nothing_but_its_texts():
    texts = {"name": "Großes Herz", "description": "Mehr Gesundheit."}
    content = load_content(
        read_builtin, [("mod", {name: dict.fromkeys(CONTENT.table(name), texts) for name in TABLES})]
    )
    assert content.plays_like(CONTENT)
    assert content.perks["big_heart"] == replace(CONTENT.perks["big_heart"], **texts)
    assert content.weapons["inferno"] == replace(CONTENT.weapons["inferno"], **texts)


@pytest.mark.parametrize("weapon", ["flamethrower", "prism"])
def test_like_replaces_an_entry_in_its_place(weapon):
    weapons = with_mods(f'weapons.{weapon}.like = "smg"').weapons
    assert (weapons[weapon], list(weapons)) == (replace(CONTENT.weapons["smg"], id=weapon), list(CONTENT.weapons))


@pytest.mark.parametrize("perk", ["magnet", "big_heart"])
def test_so_does_replace(perk):
    perks = with_mods(f'perks.{perk} = {{ replace = true, name = "N", description = "D" }}').perks
    assert (perks[perk].stats, list(perks)) == (type(perks[perk].stats)(), list(CONTENT.perks))


def test_replace_at_the_top_of_a_file_replaces_its_whole_tables():
    content = with_mods('replace = true\nmodes.survival = { name = "N", description = "D" }')
    assert (list(content.modes), content.modes["survival"].streams) == (["survival"], ())
    assert content.weapons == CONTENT.weapons


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('perks.inferno.like = "magnet"', "has this id already"),
        ('weapons.quick_draw.like = "smg"', "has this id already"),
        ("allies.generator.vital = false", "modes.siege.allies: a siege needs one that is vital"),
        ('replace = true\nweapons.pistol = { like = "pistol" }', "leads back to itself"),
        ("replace = true\n[arenas]", "there is no"),
        ("replace = true\n[modes]", "modes.survival: missing"),
    ],
)
def test_a_change_that_breaks_a_built_in_entry_is_blamed_on_its_own_file(text, cause):
    with pytest.raises(ContentError, match=f"^mod1: .*{cause}"):
        with_mods("weapons.rifle.clip = 31", text, "weapons.smg.clip = 31")


def test_the_game_has_exactly_the_built_in_content(game):
    assert game.parts.library.content == CONTENT


def test_a_packs_files_merge_whatever_they_are_called(game, home):
    files = {"content/weapons.toml": "weapons.rifle.clip = 7", "Content/More.TOML": "weapons.laser.clip = 8"}
    write(home / "pack", files)
    game.run("setresourcepaq pack")
    weapons = game.parts.library.content.weapons
    assert (weapons["rifle"].clip, weapons["laser"].clip, list(weapons)) == (7, 8, list(CONTENT.weapons))


def test_a_pack_copied_from_other_content_files_takes_nothing_away(game, home):
    shutil.copytree(FROZEN, home / "pack")
    game.run("setresourcepaq pack")
    content = game.parts.library.content
    assert all(list(content.table(name)) == list(CONTENT.table(name)) for name in TABLES)
    assert content.modes["quest"].quests


@pytest.mark.parametrize("sound", ["shot_hexgun.wav", "Shot_Hexgun_1.OGG"])
def test_an_entrys_own_pictures_and_sound_win_over_those_of_its_like(game, sound):
    names = ("icons/weapon/hexgun.png", f"sfx/{sound}", "game/hexer.png", "sfx/shot_hexpost.wav")
    write(game.mod("hex", content=HEXGUN) / "assets", dict.fromkeys(names, ""))
    for line in ("mod enable hex", 'setresourcepaq ""'):
        game.run(line)
        content = game.parts.library.content
        gun, post = content.weapons["hexgun"], content.allies["hexpost"]
        assert (gun.icon, gun.sound) == ("icons/weapon/hexgun", "sfx/shot_hexgun")
        assert (content.creatures["hexer"].sprite, post.gun.sound) == ("game/hexer", "sfx/shot_hexpost")
        assert post.sprite == CONTENT.allies["gun_1"].sprite


def test_such_a_picture_counts_while_it_is_there_and_a_named_one_always(game):
    game.mod("hex", content=f'{HEXGUN}\n[weapons.named]\nlike = "rifle"\nicon = "ui/star"')
    write(game.mod("skin") / "assets", {"icons/weapon/hexgun.png": "", "icons/weapon/named.png": ""})
    icons = []
    for line in ("mod enable hex", "mod enable skin", "mod disable skin"):
        game.run(line)
        icons.append(game.parts.library.content.weapons["hexgun"].icon)
        assert game.parts.library.content.weapons["named"].icon == "ui/star"
    assert icons == ["icons/weapon/rifle", "icons/weapon/hexgun", "icons/weapon/rifle"]
