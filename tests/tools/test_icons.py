"""The shipped icons and interface art."""

from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from redmire.content.builtin import builtin_content
from redmire.resources.search import BUILT_IN_ASSETS, SearchPath
from redmire.resources.textures import load_image

KINDS = [
    ("weapon", "weapons", (256, 128)),
    ("bonus", "bonuses", (96, 96)),
    ("perk", "perks", (96, 96)),
    ("ware", "wares", (128, 128)),
    ("tag", "tags", (64, 64)),
]
INTERFACE_SIZES = {
    (1400, 360): "logo",
    (1024, 512): "console",
    (512, 512): "panel",
    (512, 96): "button button_hot",
    (256, 256): "ring vignette",
    (128, 128): "plate slot glow icon",
    (64, 64): "cursor crosshair heart skull lock check star arrow coin",
    (48, 48): "knob",
}


@pytest.fixture
def shipped(tmp_path):
    return SearchPath(tmp_path)


def at_a_glance(icon):
    """The icon at a third of its size, on black."""
    backdrop = Image.new("RGBA", icon.size, "black")
    return np.asarray(Image.alpha_composite(backdrop, icon).reduce(3), int)


@pytest.mark.parametrize(("kind", "table", "size"), KINDS)
def test_every_id_has_an_icon_unlike_any_other(shipped, kind, table, size):
    ids = [name for name, entry in builtin_content().table(table).items() if not getattr(entry, "hidden", False)]
    assert {path.stem for path in (BUILT_IN_ASSETS / "icons" / kind).iterdir()} == set(ids)
    icons = {name: load_image(shipped, f"icons/{kind}/{name}") for name in ids}
    assert {icon.size for icon in icons.values()} == {size}
    glances = {name: at_a_glance(icon) for name, icon in icons.items()}
    for first, second in combinations(ids, 2):
        clearly_different = abs(glances[first] - glances[second]).max(axis=2) > 48
        assert clearly_different.mean() > 0.1, f"{first} looks like {second}"


def test_tags_differ_in_outline_alone_at_their_smallest(shipped):
    outlines = {
        name: np.asarray(load_image(shipped, f"icons/tag/{name}").getchannel("A").resize((16, 16))) > 127
        for name in builtin_content().tags
    }
    for first, second in combinations(outlines, 2):
        assert (outlines[first] != outlines[second]).mean() > 0.1, f"{first} looks like {second}"


def test_no_ware_is_cut_off_by_its_border(shipped):
    for name in builtin_content().wares:
        alpha = np.array(load_image(shipped, f"icons/ware/{name}").getchannel("A"))
        alpha[1:-1, 1:-1] = 0
        assert alpha.max() < 240, name


def test_every_danger_level_has_a_badge(shipped):
    for level in (0, *builtin_content().dangers):
        assert load_image(shipped, f"icons/danger/{level}").size == (96, 96)


@pytest.mark.parametrize(("size", "names"), INTERFACE_SIZES.items())
def test_interface_art_has_the_sizes_that_layouts_rely_on(shipped, size, names):
    assert {load_image(shipped, f"ui/{name}").size for name in names.split()} == {size}


@pytest.mark.parametrize("name", ["panel", "plate", "slot", "console"])
def test_surfaces_behind_text_are_dark_and_calm(shipped, name):
    image = load_image(shipped, f"ui/{name}")
    middle = np.asarray(image.convert("L").crop((40, 40, image.width - 40, image.height - 40)))
    assert middle.max() < 48
    assert middle.std() < 4
