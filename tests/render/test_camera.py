"""The camera, with no window."""

from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from redmire.content.builtin import builtin_content
from redmire.render.camera import HUD_BAND, OVERSHOOT, Camera
from redmire.sim.dtypes import CREATURE, PLAYER, Act, pair

viewports = st.tuples(st.integers(1, 5000), st.integers(1, 3000))
arenas = st.tuples(st.integers(400, 8192), st.integers(400, 8192))
shares = st.tuples(st.floats(0, 1), st.floats(0, 1))
seeded = settings(derandomize=True, deadline=None)


def run_with(*positions, arena=(1600, 1200), mode="survival", boss=None):
    """All that the camera reads of a run."""
    players = np.zeros(len(positions), PLAYER)
    pair(players, "x")[:] = pair(players, "prev_x")[:] = positions
    players["alive"] = True
    creatures = np.zeros(1 if boss else 0, CREATURE)
    pair(creatures, "x")[:], creatures["radius"] = boss or 0, 50
    world = SimpleNamespace(
        width=arena[0], height=arena[1], players=players, creatures=creatures, bosses=creatures.copy
    )
    return SimpleNamespace(world=world, mode=builtin_content().modes[mode])


def watching(run, viewport=(1280, 720)):
    camera = Camera()
    camera.viewport = viewport
    camera.snap(run)
    return camera


def assert_inside(view, arena, past=0):
    left, top, width, height = view
    assert min(left, top, arena[0] - left - width, arena[1] - top - height) > -past - 1e-3


@pytest.mark.parametrize("viewport", [(800, 600), (1280, 720), (1920, 1080), (3840, 2160)])
def test_it_shows_the_same_height_at_every_resolution(viewport):
    camera = watching(run_with((800, 600)), viewport)
    assert camera.view[3] == 720
    assert camera.to_screen(800, 600) == pytest.approx((viewport[0] / 2, viewport[1] / 2))


def test_it_pulls_back_in_a_large_arena():
    assert watching(run_with((2000, 1500), arena=(4096, 3072))).view[3] > 1400


@pytest.mark.parametrize("viewport", [(800, 600), (1280, 720), (2560, 1080)])
def test_typo_shows_750_units_to_either_side(viewport):
    left, _, width, _ = watching(run_with((800, 600), mode="typo"), viewport).view
    assert left <= 50.001 and left + width >= 1549.999


@seeded
@given(viewports, arenas, shares)
def test_one_player_sees_only_a_little_past_the_arena(viewport, arena, place):
    camera = watching(run_with(np.multiply(place, arena), arena=arena), viewport)
    assert_inside(camera.view, arena, OVERSHOOT * camera.view[3])
    assert camera.view[2] / camera.view[3] == pytest.approx(viewport[0] / viewport[1])
    assert camera.to_screen(*camera.to_world(3, 7)) == pytest.approx((3, 7))


@seeded
@given(viewports, arenas, st.lists(shares, min_size=2, max_size=4))
def test_all_living_players_are_in_view(viewport, arena, places):
    run = run_with(*np.multiply(places, arena), arena=arena)
    camera = watching(run, viewport)
    for x, y in pair(run.world.players, "x").tolist():
        column, row = camera.to_screen(x, y)
        assert -0.01 <= column <= viewport[0] + 0.01 and -0.01 <= row <= viewport[1] + 0.01


@seeded
@given(st.lists(shares, min_size=1, max_size=4), shares)
def test_no_player_is_under_the_panels(places, boss):
    run = run_with(*np.multiply(places, (1600, 1200)), boss=(boss[0] * 1600, boss[1] * 1200))
    camera = watching(run)
    rows = [camera.to_screen(x, y)[1] / 720 for x, y in pair(run.world.players, "x").tolist()]
    assert HUD_BAND - 1e-3 <= min(rows) <= max(rows) <= 1 - HUD_BAND + 1e-3


def test_little_ground_beyond_the_fence_is_shown_to_a_player_who_is_not_at_it():
    assert 0.9 < watching(run_with((800, 1050))).to_screen(800, 1200)[1] / 720 < 1


@pytest.mark.parametrize("boss", [(800, 300), (800, 900)])
def test_it_makes_room_for_a_near_boss_but_not_for_a_far_one(boss):
    assert 190 < watching(run_with((800, 600), boss=boss)).to_screen(*boss)[1] < 560
    assert watching(run_with((800, 1000), boss=(800, 100))).view == watching(run_with((800, 1000))).view


@seeded
@given(shares, shares)
def test_a_boss_comes_in_on_screen_and_clear_of_the_panels_like_the_trooper(player, boss):
    places = [tuple(np.multiply(share, (1600, 1200))) for share in (player, boss)]
    run = run_with(places[0], boss=places[1])
    run.world.creatures["act"] = Act.ENTERING
    camera = watching(run)
    for x, y in (camera.to_screen(*place) for place in places):
        assert 0 < x < 1280 and HUD_BAND - 1e-3 <= y / 720 <= 1 - HUD_BAND + 1e-3


def test_an_entrance_far_off_in_a_large_arena_moves_nothing():
    run = run_with((500, 500), arena=(6000, 6000), boss=(5500, 5500))
    run.world.creatures["act"] = Act.ENTERING
    assert watching(run).view == watching(run_with((500, 500), arena=(6000, 6000))).view


def test_it_eases_to_the_survivor_and_stays_with_the_last_to_die():
    run = run_with((700, 400), (900, 800))
    camera = watching(run)
    run.world.players["alive"][0] = False
    camera.follow(run, 1, 1 / 60)
    assert 600 < camera.to_world(640, 360)[1] < 650
    for alive in (True, False):
        run.world.players["alive"][1] = alive
        camera.follow(run, 1, 3)
        assert camera.to_world(640, 360) == pytest.approx((900, 800), abs=0.01)


def test_it_drifts_inside_the_arena():
    camera, views = Camera(), set()
    for _ in range(300):
        camera.drift(1)
        assert_inside(camera.view, camera.arena)
        views.add(camera.view)
    assert len(views) == 300
