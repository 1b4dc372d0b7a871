"""The art generator, and the files that it made."""

from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from redmire.content.builtin import builtin_content
from redmire.render.scene.ground.terrain import texture_ids
from redmire.render.scene.sheets import (
    BODY_GRID,
    EFFECT_GRID,
    EFFECTS,
    GROUND_LAYERS,
    PROP_GRID,
    SIGN_GRID,
    SIGNS,
    TORSO_GRID,
    WALK_CELLS,
)
from redmire.resources.search import BUILT_IN_ASSETS
from tools.art import SPRITE_COLOURS, creatures
from tools.art.images import save_png

CONTENT = builtin_content()
SHEETS = [creature.sprite for creature in CONTENT.creatures.values()] + [
    trooper.sprite for trooper in CONTENT.troopers.values()
]
GROUNDS = sorted({entry.ground for entry in (*CONTENT.chapters.values(), *CONTENT.modes.values())})


def pixels_of(name, folder=BUILT_IN_ASSETS):
    with Image.open(folder / f"{name}.png") as image:
        return np.asarray(image.convert("RGBA")).astype(int)


def cells_of(name, grid):
    return [cell for row in np.vsplit(pixels_of(name), grid.rows) for cell in np.hsplit(row, grid.columns)]


def assert_filled_and_uncut(cells):
    for number, cell in enumerate(cells):
        alpha = cell[..., 3]
        assert alpha.max() > 128, f"cell {number} is empty"
        assert max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) < 200, f"cell {number} is cut off"


def test_the_generator_is_deterministic_and_made_the_shipped_sheet(tmp_path):
    for name in ("first", "second"):
        sheet = creatures.render_sheet(creatures.BODIES["maggot"], creatures.CELL_PIXELS["maggot"])
        save_png(sheet, tmp_path / f"{name}.png", SPRITE_COLOURS)
    assert (tmp_path / "first.png").read_bytes() == (tmp_path / "second.png").read_bytes()
    # Another processor may round differently, and so choose a slightly different palette.
    assert np.abs(pixels_of("first", tmp_path) - pixels_of("game/maggot")).mean() < 2


@pytest.mark.parametrize("sprite", SHEETS)
def test_every_body_has_an_animated_sheet_on_the_grid(sprite):
    cells = cells_of(sprite, BODY_GRID)
    assert cells[0].shape[0] == cells[0].shape[1]
    assert_filled_and_uncut(cells)
    assert len({cell.tobytes() for cell in cells[:WALK_CELLS]}) >= WALK_CELLS // 2
    assert len({cell.tobytes() for cell in cells[WALK_CELLS:]}) == len(cells) - WALK_CELLS


def test_each_trooper_has_a_torso_a_portrait_and_a_badge_unlike_the_others():
    looks = {}
    for name, trooper in CONTENT.troopers.items():
        torsos = cells_of(f"{trooper.sprite}_torso", TORSO_GRID)
        assert_filled_and_uncut(torsos)
        looks[name] = torsos[0], pixels_of(f"icons/trooper/{name}"), pixels_of(trooper.ability.icon)
    for first, second in combinations(looks, 2):
        for one, other in zip(looks[first], looks[second], strict=True):
            drawn = np.maximum(one, other)[..., 3] > 128
            assert (np.abs(one - other).max(axis=2) > 48)[drawn].mean() > 0.25, f"{first} looks like {second}"


def test_every_effect_is_drawn():
    assert_filled_and_uncut(cells_of(EFFECTS, EFFECT_GRID))
    assert_filled_and_uncut(cells_of(SIGNS, SIGN_GRID))


@pytest.mark.parametrize("ground", GROUNDS)
def test_every_ground_has_props_and_materials_without_seams(ground):
    *materials, props = texture_ids(ground)
    assert len(materials) == len(GROUND_LAYERS)
    assert_filled_and_uncut(cells_of(props, PROP_GRID))
    for material in map(pixels_of, materials):
        for lines in (material, material.swapaxes(0, 1)):
            steps = np.abs(np.diff(lines, axis=0)).mean(axis=(1, 2))
            assert np.abs(lines[0] - lines[-1]).mean() < 1.2 * steps.max()
