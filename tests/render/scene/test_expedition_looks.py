"""Coins, mounted guns, novas and the rout."""

from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from redmire.render.scene.bodies.coins import coin_sprites
from redmire.render.scene.bodies.mounts import mount_sprites
from redmire.render.scene.effects.chains import NOVAS
from redmire.sim.dtypes import COIN, EVENT, EventKind

SPOT = (110, 200)  # well to the left of the trooper


def changed(first, second, by=25):
    return np.count_nonzero(np.abs(first - second).max(axis=2) > by)


def events(kind, count=1, place=SPOT, **fields):
    made = np.zeros(count, EVENT)
    for name, value in {"kind": kind, "x": place[0], "y": place[1], **fields}.items():
        made[name] = value
    return made


def test_a_coin_shows_and_grows_with_its_value(stage):
    clean, world = stage.picture(SPOT), stage.run.world
    world.status["coin_count"], covered = 1, []
    for value in (1, 30):
        world.coins[0] = (*SPOT, *SPOT, value, 1)
        covered.append(changed(clean, stage.picture(SPOT), by=70))
    assert 200 < covered[0] < covered[1] / 2


@pytest.mark.parametrize(("life", "blinks"), [(0, False), (30, False), (12, True)])
def test_a_coin_blinks_only_before_it_vanishes(life, blinks):
    coins = np.zeros(20, COIN)
    coins["age"] = np.linspace(10, 11, 20)
    assert (coin_sprites(coins, life, 1, 0, 1).faces["color"][:, 3] < 1).any() == blinks


def test_a_mounted_gun_keeps_its_grip_down_and_grows_with_its_tier(stage):
    world = stage.run.world
    world.players["mount_count"] = 2
    mounts = world.mounts(0)
    mounts["tier"], mounts["offset_x"], mounts["facing_x"] = (1, 4), (36, -36), (1, -1)
    ((icon, sprites),) = mount_sprites(world, 1, 0, 1).guns
    right, left = sprites[-2:]
    assert icon == world.weapon_kinds[0].icon
    assert left["pos"][0] < world.players["x"][0] < right["pos"][0]
    assert (left["size"][0] > right["size"][0], left["size"][1] < 0 < right["size"][1]) == (True, True)


def test_each_nova_has_its_own_look_and_leaves_nothing(stage):
    clean, looks = stage.picture(), []
    for ailment in NOVAS:
        stage.scene.absorb(stage.run, events(EventKind.NOVA, index=ailment, radius=70))
        stage.wait(0.08)
        looks.append(stage.picture())
        assert changed(clean[:, 320:], looks[-1][:, 320:]) == 0  # The picture does not shake.
        stage.wait(2)
    assert all(changed(one, other) > 500 for one, other in combinations([clean, *looks], 2))
    assert changed(clean[:, :190], stage.picture()[:, :190]) == 0


def test_a_flood_of_novas_and_arcs_leaves_the_trooper_in_sight(stage, repaint):
    repaint("game/trooper_torso", Image.new("RGBA", (40, 30), (0, 0, 255, 255)))
    trooper = stage.run.world.players[["x", "y"]][0].tolist()
    before = stage.picture(trooper, 10)
    for _ in range(12):
        stage.scene.absorb(stage.run, events(EventKind.NOVA, 300, trooper, index=np.arange(300) % 32, radius=90))
        stage.scene.absorb(stage.run, events(EventKind.ARC, 300, trooper, index=-1, dx=90))
        stage.wait(1 / 60)
    assert changed(before, stage.picture(trooper, 10)) == 0


def test_the_routed_burn_away_and_leave_clean_ground(stage):
    clean = stage.picture(SPOT)
    fallen = events(EventKind.KILL, 30_000, player=-1, radius=14, dx=1, uid=np.arange(30_000))
    fallen["x"][1:] = -5000
    stage.scene.absorb(stage.run, np.concatenate([events(EventKind.WAVE_CLEARED), fallen]))
    standing = stage.picture(SPOT)
    stage.wait(0.45)
    assert changed(clean, standing) > 200
    assert stage.picture(SPOT, 14).mean() > standing[26:54, 26:54].mean() + 30
    stage.wait(2)
    assert changed(clean, stage.picture(SPOT)) == 0
