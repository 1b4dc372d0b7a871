"""A crowd so large that its small creatures are painted as specks."""

import numpy as np
import pytest
from PIL import Image, ImageDraw

from redmire.render.scene.bodies.specks import FEWEST_SPECKS, SMALLEST_CROWD
from redmire.render.scene.palette import STATUS_HUES
from redmire.sim.commands import Spawn
from redmire.sim.dtypes import Act

SPOT = (110, 200)
OUT_OF_VIEW = (5000, 5000)


def sheet(draw_cell):
    cell, whole = Image.new("RGBA", (64, 64)), Image.new("RGBA", (256, 320))
    draw_cell(ImageDraw.Draw(cell))
    for place in range(20):
        whole.paste(cell, (place % 4 * 64, place // 4 * 64))
    return whole


BLUE_BAR = sheet(lambda cell: cell.rectangle((4, 24, 59, 39), (0, 0, 255)))
WHITE_DISC = sheet(lambda cell: cell.ellipse((12, 12, 51, 51), (170, 170, 170)))


def blue(pixels):
    return pixels[..., 2] > 4 * pixels[..., :2].max(axis=2) + 60


def put(creatures, x, y):
    creatures["x"], creatures["y"] = creatures["prev_x"], creatures["prev_y"] = x, y


@pytest.fixture
def horde(stage):
    """Maggots, of which the first is at SPOT, and a heap is well away from it. Their radius is 4 pixels."""
    stage.apply(Spawn("maggot", SMALLEST_CROWD, SPOT))
    stage.camera.fixed_at, stage.camera.zoom = SPOT, 0.5
    creatures = stage.run.world.creatures
    creatures["age"] = 1
    put(creatures, *OUT_OF_VIEW)
    put(creatures[:1], *SPOT)
    put(creatures[1:][:FEWEST_SPECKS], 400, 400)
    return creatures


@pytest.mark.parametrize("resolution", [0.5, 1])
@pytest.mark.parametrize(("facing", "long_axis"), [((1, 0), 1), ((0, -1), 0)])
def test_a_speck_has_its_creatures_shape_place_and_direction(stage, horde, repaint, resolution, facing, long_axis):
    repaint("game/maggot", BLUE_BAR)
    stage.scene.settings.resolution = resolution
    horde["facing_x"], horde["facing_y"] = facing
    places = np.argwhere(blue(stage.picture(SPOT, 20)))
    assert stage.scene._specks.overlay
    assert places.mean(axis=0) == pytest.approx((19.5, 19.5), abs=1.5)
    assert np.ptp(places, axis=0)[long_axis] > 2 * np.ptp(places, axis=0)[1 - long_axis]


def test_a_speck_shows_each_status_and_hides_underground(stage, horde, repaint):
    repaint("game/maggot", WHITE_DISC)
    for status, hue in STATUS_HUES.items():
        horde[status] = 1
        shown = stage.picture(SPOT, 2).mean(axis=(0, 1))
        assert np.argsort(shown).tolist() == np.argsort(hue).tolist(), status
        horde[status] = 0
    repaint("game/maggot", BLUE_BAR)
    assert blue(stage.picture(SPOT)).any()
    horde["act"][0], horde["act_left"][0] = Act.UNDERGROUND, 0.5
    assert not blue(stage.picture(SPOT)).any()


def test_a_packed_crowd_is_darker_than_a_straggler(stage, horde, repaint):
    repaint("game/maggot", WHITE_DISC)
    stage.camera.zoom = 0.3
    alone = stage.picture(SPOT, 1).mean()
    put(horde, *(SPOT + np.random.default_rng(1).uniform(-200, 200, (len(horde), 2))).T)
    packed = stage.picture(SPOT, 20)
    assert packed.mean() < 0.5 * alone < packed.max()


def test_specks_on_the_views_edges_do_not_wrap_around(stage, horde, repaint):
    repaint("game/maggot", BLUE_BAR)
    left, top, width, height = stage.camera.view
    for corner, quarter in (((left, top), np.s_[:24, :24]), ((left + width, top + height), np.s_[-24:, -24:])):
        put(horde, *np.add(corner, np.random.default_rng(1).uniform(-22, 22, (len(horde), 2))).T)
        seen = blue(stage.picture())
        assert stage.scene._specks.overlay
        assert np.count_nonzero(seen[quarter]) == np.count_nonzero(seen) > 0


def test_a_few_small_creatures_in_view_are_drawn_without_specks(stage, horde, repaint):
    repaint("game/maggot", BLUE_BAR)
    put(horde[1:], *OUT_OF_VIEW)
    assert blue(stage.picture(SPOT)).any()
    assert not stage.scene._specks.overlay


def test_a_boss_is_outlined_and_keeps_its_colour_under_fire(stage, repaint):
    repaint("game/colossus", sheet(lambda cell: cell.ellipse((24, 24, 39, 39), (0, 0, 255))))
    stage.apply(Spawn("colossus", 1, SPOT))
    boss = stage.run.world.creatures
    put(boss, *SPOT)
    boss["age"], boss["act"], boss["flash"] = 9, Act.WALKING, 1
    pixels = stage.picture(SPOT, 50)
    assert blue(pixels[40:60, 40:60]).mean() > 0.8
    outline = pixels[..., 0] > pixels[..., 1] + 70
    assert all(half.any() for half in (outline[50, :30], outline[50, 70:], outline[:30, 50], outline[70:, 50]))
