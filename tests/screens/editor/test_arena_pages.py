"""The pages of arenas, modes and sites, worked with the mouse and keys and judged by the map that they write."""

import itertools
import os
import tomllib
from unittest.mock import patch

import numpy as np
import pytest
from driving import OFFSCREEN
from editing import Editing
from sim.arena import idle

from redmire.editor import starters
from redmire.editor.tile_map import Box
from redmire.editor.tile_painter import PaintKit
from redmire.platform.events import KeyDown, KeyUp
from redmire.sim.commands import CallWave, God, ShopMove
from redmire.sim.header import RunHeader
from redmire.sim.run import Run
from redmire.sim.tiles import Tile

FLOOR = ["." * 12] * 10
SCREE = '[arenas.scree]\nname = "Scree"\ndescription = "Rocks."\nfeatures = [{ tile = "rock", density = 8 }]\n'
FORT = '[modes.fort]\nlike = "siege"\nname = "Fort"\ndescription = "Mine."\n'
SITE = '[sites.pit]\nlike = "old_quarry"\nname = "Pit"\ndescription = "Mine."\n'
BROKEN = """
[arenas.odd]
map = 5
features = [{ tile = "jam" }]

[modes.odd]
terrain = ["odd"]
allies = [3, { ally = "nobody" }, { ally = "mine", place = [nan, 9] }]
siege = { yard = "wide", waves = "none" }

[modes.half]
like = "siege"
name = "Half"
description = "One wave is wrong."
siege.waves = [{ count = 0 }, { count = 5, over = 1, mix = { nobody = 1 } }, { count = 5, over = 1, mix.bat = 1 }]

[sites.odd]
terrain = "nowhere"
"""
_NAMES = (f"map_{number}" for number in itertools.count())


def arena(name="yard", rows=FLOOR):
    return f'[arenas.{name}]\nname = "{name}"\ndescription = "Mine."\nmap = """\n' + "\n".join(rows) + '\n"""\n'


class Painting(Editing):
    def begin(self, content, entry):
        self.open(content, name=next(_NAMES))
        self.editor.paint_kit = PaintKit()
        self.editor.go_to(entry)
        self.draw()

    def at(self, row, column):
        x, y, width, height = self.page.field.span_of(Box(row, column, 1, 1))
        return self.editor.view.to_screen(x + width / 2, y + height / 2)

    def stroke(self, *cells, key="mouse1"):
        self.drag(*(self.at(*cell) for cell in cells), key=key)

    def keys(self, *keys, **modifiers):
        self.tap(*keys, **modifiers)
        self.draw()

    def saved(self, *place):
        self.document.sync()
        value = tomllib.loads((self.document.folder / "content.toml").read_text("utf-8"))
        for key in place:
            value = value[key]
        return value

    def rows(self, name="yard"):
        return self.saved("arenas", name, "map").split()


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    with patch.dict(os.environ, OFFSCREEN):
        game = Painting(tmp_path_factory.mktemp("home"), (960, 540))
    yield game
    assert game.errors == []
    game.close()


def test_a_mirrored_stroke_is_drawn_while_it_is_made_and_is_one_step(game):
    game.begin(arena(), ("arenas", "yard"))
    game.press(("tile", "9"))
    game.press("mirror")
    x, y = (round(along * game.parts.viewport.scale) for along in game.at(1, 9))
    game.move_to(*game.at(1, 0))
    game.send(KeyDown("mouse1"))
    game.move_to(*game.at(1, 4))
    red, green, _ = game.pixels()[y - 8 : y + 8, x - 8 : x + 8, :3].mean(axis=(0, 1))
    assert (red > 1.5 * green, game.rows()) == (True, FLOOR)
    game.send(KeyUp("mouse1"))
    game.stroke((1, 2), key="mouse2")
    assert game.rows()[1] == "^^.^^..^^.^^"
    game.keys("z", "z", ctrl=True)
    assert game.rows() == FLOOR


def test_a_square_room_is_counted_as_cut_off_until_it_has_a_door(game):
    game.begin(arena(), ("arenas", "yard"))
    game.keys("p")
    game.stroke((9, 11))
    game.keys("r")
    game.send(KeyDown("shift"))
    game.stroke((0, 0), (1, 3))
    game.send(KeyUp("shift"))
    assert game.rows()[:4] == ["####........", "#..#........", "#..#........", "####........"]
    assert game.page.hint() == "64 tiles are cut off from the start, and will be rock."
    game.keys("b", "4")
    game.stroke((1, 3))
    assert (game.page.coordinates(), game.rows()[9][11]) == ("Column 4, row 2: Barricade", "P")
    assert "cut off" not in game.page.hint()


def test_tiles_go_to_another_arena_through_the_clipboard(game):
    game.begin(arena(rows=["#~..........", *FLOOR[1:]]) + arena("other"), ("arenas", "yard"))
    game.keys("s")
    game.stroke((0, 0), (0, 1))
    game.keys("x", ctrl=True)
    assert (game.rows(), game.parts.desktop.clipboard().split()) == (FLOOR, ["#~"])
    game.editor.go_to(("arenas", "other"))
    game.draw()
    game.move_to(*game.at(4, 5))
    game.keys("v", ctrl=True)
    game.press(("selection", "mirror"))
    game.keys("down", "escape", "delete")
    assert game.rows("other") == [*FLOOR[:5], "....~#......", *FLOOR[6:]]
    game.parts.desktop.copy("Dear Sir")
    game.keys("v", ctrl=True)
    assert (game.editor.is_alarm, game.rows("other")[5]) == (True, "....~#......")


def test_a_map_is_resized_by_a_handle_and_by_a_button(game):
    game.begin(arena(rows=["#" * 12, *FLOOR[1:]]), ("arenas", "yard"))
    handle, cell = game.rect_of(("side", "left")), game.at(0, 1)[0] - game.at(0, 0)[0]
    game.drag((handle.center_x, handle.center_y), (handle.center_x + 2 * cell, handle.center_y))
    game.press(("up", "add"))
    assert game.rows() == ["." * 10, "#" * 10, *["." * 10] * 9]


def test_a_flaw_of_a_hand_written_map_is_shown_and_mended_only_on_request(game):
    game.begin(arena(rows=(flawed := ["..x.........", "..........", *FLOOR[2:]])), ("arenas", "yard"))
    game.stroke((5, 5))
    x, y = (round(along * game.parts.viewport.scale) for along in game.at(1, 11))
    red, green, _ = game.pixels()[y - 8 : y + 8, x - 8 : x + 8, :3].mean(axis=(0, 1))
    assert (red > 2 * green, game.rows()) == (True, flawed)
    game.press("Mend with floor")
    assert (game.rows(), game.document.problems) == (FLOOR, [])


def test_features_become_the_map_that_was_previewed(game):
    game.begin(SCREE, ("arenas", "scree"))
    first = game.page.field.layout.kinds
    game.press("Another seed")
    previewed = game.page.field.layout.kinds
    game.press("Turn into a map")
    played = Run(RunHeader("survival", arena="scree", seed=99), game.document.content).world.tiles["kind"]
    assert (np.array_equal(played, previewed), np.array_equal(played, first)) == (True, False)
    assert "features" not in game.saved("arenas", "scree")


def test_allies_are_placed_moved_and_deleted(game):
    game.begin(FORT, ("modes", "fort"))
    on_screen = game.editor.view.to_screen
    game.press(("tab", "allies"))
    game.press(("ally", "gun_1"))
    game.drag(on_screen(3600, 3216))
    game.keys("escape")
    game.drag(on_screen(3600, 3216), on_screen(3216, 2800))
    game.keys("right")
    allies = Run(RunHeader("fort"), game.document.content).world.allies[["x", "y"]].tolist()
    assert np.allclose(allies, [(3216, 3216), (3232, 2800)], atol=0.5)
    game.press(("modes", "fort", "allies", 0), "mouse2")
    assert [ally["ally"] for ally in game.saved("modes", "fort", "allies")] == ["gun_1"]
    assert game.editor.view.run.world.allies[["x", "y"]].tolist() == allies[1:]
    assert [mistake.place for mistake in game.document.problems] == [("modes", "fort", "allies")]


def test_the_built_in_siege_becomes_a_fort_that_plays(game):
    game.run("edit siege")
    game.settle()
    game.editor.paint_kit = PaintKit()
    game.editor.go_to(fort := ("modes", *game.document.ids("modes")))
    ring, middle = game.rect_of(("ring", "yard")), np.array(game.editor.view.to_screen(3216, 3216))
    game.drag(label := (ring.center_x, ring.center_y), (middle + label) / 2)
    game.press(("wave", 0))
    game.press("Add a wave")
    game.press(("wave", "left"))
    game.keys("pagedown", "delete")
    game.press("Paint the arena")
    game.keys("b", "9")
    game.stroke((0, 0))
    game.press(("open", *fort))
    run = Run(RunHeader(fort[1]), game.document.content)
    assert (game.page.place, [run.mode.terrain], run.mode.siege.yard) == (fort, game.document.ids("arenas"), 430)
    assert [wave.count for wave in run.mode.siege.waves[:3]] == [300, 400, 800]
    run.apply(CallWave())
    idle(run, 30)
    assert (len(run.world.creatures) > 0, (run.world.tiles["kind"] == Tile.LAVA).sum()) == (True, 1)


def test_a_site_gets_a_copy_of_its_arena_whose_features_show_at_once(game):
    game.begin(SITE, ("sites", "pit"))
    game.press(("tab", "arena"))
    game.press("Change a copy of it")
    game.document.set(("arenas", "pit", "features", 0, "tile"), "lava")
    game.draw()
    assert (game.saved("sites", "pit", "terrain"), game.document.problems) == ("pit", [])
    assert (game.editor.view.run.world.tiles["kind"] == Tile.LAVA).any()


@pytest.mark.parametrize("seed", range(3))
def test_a_new_site_is_offered_in_the_maps_expedition_and_can_be_reached(game, seed):
    game.begin("", ("mod",))
    starters.new_site(game.document, "Pit")
    run = Run(RunHeader("pit", seed=seed), game.document.content)
    run.apply(God())
    while not run.rules.routes:
        run.apply(CallWave())
        idle(run, 300)
    run.apply(ShopMove(0, "route", [site.id for site in run.rules.routes].index("pit")))
    assert (run.rules.site.id, "hound" in run.rules.wave.roster) == ("pit", True)


def test_a_new_fort_has_its_generator_in_the_middle_of_its_map_and_is_attacked(game):
    game.begin("", ("mod",))
    game.editor.go_to(starters.new_fort(game.document, "Keep"))
    game.draw()
    run = Run(RunHeader("keep"), game.document.content)
    assert game.at(10, 10) == game.editor.view.to_screen(*run.world.allies[["x", "y"]][0].tolist())
    full = float(run.world.allies["health"][0])
    run.apply(CallWave())
    idle(run, 1500)
    assert run.world.allies["health"][0] < full


@pytest.mark.parametrize("entry", [("arenas", "odd"), ("modes", "odd"), ("modes", "half"), ("sites", "odd")])
def test_an_entry_full_of_mistakes_is_shown_and_left_as_it_is(game, entry):
    game.begin(BROKEN, entry)
    for mistake in game.document.problems_under(entry):
        game.editor.go_to(mistake.place)
        game.draw()
    assert (game.page.place, bool(game.document.problems_under(entry))) == (entry, True)
    assert (game.document.next_undo, game.document.is_saved) == (None, True)


def test_a_fort_is_played_from_the_wave_that_is_edited(game):
    game.begin(FORT, ("modes", "fort"))
    moments = game.editor.workshop.moments
    game.press(("wave", 3))
    assert moments["fort"] == 4
    assert ("moment", 1) not in [zone.name for zone in game.editor.gui.zones]
    moments["fort"] = 6  # A test play leaves it at the wave that was reached.
    assert game.rect_of(("modes", "fort", "siege", "waves", 5, "count"))
    game.press(("wave", 0))
    assert moments["fort"] == 0
