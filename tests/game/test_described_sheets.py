"""Packs in the classic's layout, and the `sheets.toml` of packs, mods and maps."""

import numpy as np
import pytest
from classic_pack import BLUE, CYAN, GREEN, MAGENTA, RED, SOIL, YELLOW, creature, encoded, sheet, whole_pack, write_pack
from map_play import write_map
from PIL import Image

from redmire.maps.package import MapError, read_map
from redmire.maps.sprite_canvas import PictureSource
from redmire.mods.received_art import digest_of, folder_of, keep_art, pack_art
from redmire.resources.description import read_description
from redmire.resources.errors import ResourceError
from redmire.resources.search import BUILT_IN_ASSETS, SearchPath
from redmire.resources.textures import load_image

OWL = """format = 1
[[sheet]]
picture = "art/owl"
grid = [8, 8]
turn = -90
for = ["game/toad"]
walk = [0, 31]
death = [32, 47]
"""


@pytest.fixture(scope="module")
def crimson(tmp_path_factory):
    return write_pack(tmp_path_factory.mktemp("classic") / "crimson.paq", whole_pack())


def cell(image, number, columns=4, at=(0.5, 0.5)):
    side = image.width / columns
    row, column = divmod(number, columns)
    return image.getpixel((int((column + at[0]) * side), int((row + at[1]) * side)))


def hue(pixel):
    return tuple(255 * (level > 100) for level in pixel[:3]) if pixel[3] > 200 else None


def hues(image, count=20):
    return [hue(cell(image, number)) for number in range(count)]


def is_ours(game, name):
    return (
        game.parts.library.image(name).tobytes()
        == Image.open(BUILT_IN_ASSETS / f"{name}.png").convert("RGBA").tobytes()
    )


def test_the_classics_pictures_are_cut_into_our_textures_and_the_console_says_which(game, crimson):
    shown, image = game.run(f'setresourcepaq "{crimson}"'), game.parts.library.image
    assert shown[0] == f"Set resource paq to '{crimson}'"
    assert "  1 of 5 grounds: meadow" in shown
    assert shown[-1].startswith("The cells of game/bonuses, game/projs are not known")
    for name in ("zombie", "runner", "spider", "broodmother", "hound", "beetle"):
        assert hues(image(f"game/{name}")) == [GREEN] * 12 + [RED] * 7 + [YELLOW], name
        assert hue(cell(image(f"game/{name}"), 0, at=(0.85, 0.5))) == BLUE, name
    assert hues(image("game/trooper")) == [GREEN] * 12 + [YELLOW] * 8
    assert hues(image("game/trooper_torso"), 8) == [CYAN] * 4 + [None] * 4
    assert [hue(cell(image(f"game/{name}"), 0, at=(0.85, 0.5))) for name in ("trooper", "trooper_torso")] == [BLUE] * 2
    assert [hue(cell(image("fx/effects"), number, 8)) for number in (1, 8, 9, 25)] == [CYAN, YELLOW, YELLOW, RED]
    assert [hue(cell(image(f"ui/{name}"), 0, 1)) for name in ("cursor", "crosshair")] == [CYAN, GREEN]
    assert all(
        is_ours(game, name) for name in ("game/bat", "game/trooper_medic", "icons/bonus/nuke", "ground/mire_base")
    )
    assert "game/bodyset" not in game.parts.library.texture_names("game/")
    game.run('setresourcepaq ""')
    assert is_ours(game, "game/zombie")


def test_a_walk_goes_forwards_and_back_through_its_own_cells(game, home):
    write_pack(home / "a.paq", {"game/lizard.tga": sheet([(4 * number, 0, 0) for number in range(64)])})
    game.run("setresourcepaq a.paq")
    shown = [cell(game.parts.library.image("game/hound"), number)[0] // 4 for number in range(20)]
    assert shown == [0, 2, 5, 7, 10, 12, 15, 13, 10, 8, 5, 3, 16, 18, 20, 22, 25, 27, 29, 31]


def drawn(window, colour):
    """Return where the window has that pure colour, lit in any way."""
    pixels, lit = window.pixels()[..., :3], np.array(colour) > 0
    low, high = pixels[..., lit].min(axis=-1), pixels[..., ~lit].max(axis=-1)
    return np.argwhere((low > 90) & (high < low * 0.3))[:, ::-1]


def test_a_run_is_drawn_with_the_classics_art(window, crimson):
    window.run(f'setresourcepaq "{crimson}"; cv_blood 0')
    window.play()
    window.wait(60)
    window.run("god; killall; spawn zombie 1; wait 2")
    player, zombie = window.world.players[0], window.world.creatures[-1]
    for _ in range(40):
        zombie["x"], zombie["y"] = player["x"] - 150, player["y"]
        window.wait()
    x, y = np.multiply(window.parts.viewport.on_screen(zombie["x"], zombie["y"]), window.parts.viewport.scale)
    body, nose, dying = (
        spots[np.hypot(*(spots - (x, y)).T) < 40] for spots in (drawn(window, each) for each in (GREEN, BLUE, RED))
    )
    assert len(body) > 200
    assert not len(dying)
    across, down = nose.mean(axis=0) - body.mean(axis=0)
    assert across > 10 > abs(down)  # It faces the trooper, who is to its right.
    ground = np.median(window.pixels()[150:250, 300:500, :3], axis=(0, 1))
    assert ground / ground[0] == pytest.approx(np.divide(SOIL, SOIL[0]), abs=0.2)
    window.point(100, 100)
    before = len(drawn(window, RED))
    window.run("+attack; wait 6")
    assert len(drawn(window, RED)) > before + 15  # This is the bullet.


def test_a_run_with_the_classics_pack_is_ranked(game, crimson):
    game.run(f'setresourcepaq "{crimson}"')
    game.play()
    assert game.status()["ranked"]


def test_a_few_lines_in_the_home_folder_supply_the_cells_that_are_not_known(game, home, crimson):
    lines = 'format = 1\n[[sheet]]\npicture = "game/bonuses"\ngrid = [4, 4]\ntextures = { "icons/bonus/nuke" = 5 }'
    (home / "sheets.toml").write_text(lines)
    assert is_ours(game, "icons/bonus/nuke")
    assert game.run(f'setresourcepaq "{crimson}"')[-1].startswith("The cells of game/projs are not known")
    assert hue(cell(game.parts.library.image("icons/bonus/nuke"), 0, 1)) == GREEN


def test_a_sheet_in_our_layout_stays_one_and_is_warned_of_once_if_it_does_not_fit(game, home):
    ours = sheet([GREEN] * 12 + [RED] * 8, 4)
    write_pack(home / "ours.paq", {"game/zombie.png": ours, "game/alien.png": ours})
    write_pack(home / "square.paq", {"game/zombie.png": ours.resize((256, 256))})
    assert game.run("setresourcepaq ours.paq") == ["Set resource paq to 'ours.paq'"]
    assert game.run("setresourcepaq square.paq; loadtexture game/zombie")[1:] == [
        "Warning: the sheet 'game/zombie' is 256 x 256 pixels, which does not make 4 x 5 square cells",
        "...loading texture 'game/zombie' ok",
    ]
    assert hues(game.parts.library.image("game/zombie").resize(ours.size)) == [GREEN] * 12 + [RED] * 8
    assert is_ours(game, "game/runner")


def test_a_described_picture_does_not_replace_the_texture_of_its_own_name(game, home):
    write_pack(home / "a.paq", {"sheets.toml": OWL.replace("art/owl", "game/bat"), "game/bat.png": creature(32)})
    game.run("setresourcepaq a.paq")
    assert is_ours(game, "game/bat")
    assert MAGENTA not in hues(game.parts.library.image("game/toad"))


def add_owl(folder, description=OWL, picture=None):
    (folder / "assets/art").mkdir(parents=True)
    (folder / "assets/sheets.toml").write_text(description)
    (folder / "assets/art/owl.png").write_bytes(encoded(picture or creature(32), ".png"))
    return folder


def test_a_mods_description_works_at_home_and_for_its_guests(game, home, tmp_path):
    folder = add_owl(game.mod("owl"))
    game.run("mod enable owl")
    assert hues(game.parts.library.image("game/toad")) == [GREEN] * 12 + [RED] * 8
    packed, left_out = pack_art([folder / "assets"], 10**6)
    keep_art(tmp_path, digest_of(packed), packed)
    (search := SearchPath(tmp_path)).set_mod_folders([folder_of(tmp_path, digest_of(packed))])
    assert (hues(load_image(search, "game/toad")), left_out) == ([GREEN] * 12 + [RED] * 8, [])


def test_mod_check_names_each_sheet_that_does_not_fit(game):
    folder = add_owl(game.mod("owl"), picture=Image.new("RGBA", (512, 256)))
    (folder / "assets/game").mkdir()
    for name in ("bat", "no_sheet"):
        Image.new("RGBA", (90, 40)).save(folder / f"assets/game/{name}.png")
    warnings = [line for line in game.run("mod check owl") if "square cells" in line]
    assert [line.split("'")[1] for line in sorted(warnings)] == ["art/owl", "game/bat"]


def test_a_map_may_describe_sheets_within_its_limit_on_pixels(tmp_path):
    package = read_map(folder := add_owl(write_map(tmp_path)))
    assert hues(PictureSource(package.assets).get("game/toad")) == [GREEN] * 12 + [RED] * 8
    many = ", ".join(f'"game/toad_{number}"' for number in range(60))
    (folder / "assets/sheets.toml").write_text(OWL.replace('"game/toad"', many))
    with pytest.raises(MapError, match=r"sheets\.toml: the pictures have more than"):
        read_map(folder)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("format = 1", "format = 2", "format = 1"),
        ("[32, 47]", "[32, 64]", "no cell 64"),
        ("[8, 8]", "[8, 0]", "grid"),
        ("art/owl", "../owl", "climbs out"),
        ("art/owl", "/owl", "absolute"),
        ("turn", "trun", "unknown field `trun`"),
        ("-90", "nan", "turn"),
        ('for = ["game/toad"]', "", "`for` goes with"),
        ("walk = [0, 31]", "cells = { 20 = 1 }", "no cell 20"),
        ("format = 1", "format = 1 #" + "x" * 70_000, "too large"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_description_is_refused_with_its_cause(old, new, cause):
    with pytest.raises(ResourceError, match=cause):
        read_description(OWL.replace(old, new).encode())


def test_a_bad_description_refuses_a_pack_but_only_warns_in_the_home_folder(game, home):
    write_pack(home / "a.paq", {"sheets.toml": "format = 1\nsheet = 3"})
    assert game.attempt("setresourcepaq a.paq")[0].startswith("Cannot open the pack 'a.paq': sheets.toml: Expected")
    (home / "sheets.toml").write_text("[")
    assert "sheets.toml" in game.run("loadtexture game/zombie")[0]
    assert is_ours(game, "game/zombie")
