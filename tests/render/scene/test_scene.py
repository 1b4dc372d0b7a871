"""What the scene draws, judged by its pixels."""

import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from redmire.content.builtin import builtin_content
from redmire.render.scene.effects.particles import MAX_PARTICLES, Particles
from redmire.render.scene.effects.styles import BLAST_SMOKE, SCORCH
from redmire.render.scene.sheets import GROUND_LAYERS
from redmire.sim.commands import Die, DropPickup, Explode, Give, KillAll, Spawn
from redmire.sim.dtypes import LOOKS, MAX_CREATURES

SPOT = (110, 200)  # well to the left of the trooper
TROOPER = (240, 200)
FLAT_BLUE = Image.new("RGBA", (40, 50), (0, 0, 255, 255))


def changed(first, second, by=40):
    """How many pixels differ by more than the drifting cloud shadows can explain."""
    return np.count_nonzero(np.abs(first - second).max(axis=2) > by)


def red(pixels):
    return np.count_nonzero(pixels[..., 0] > 2.5 * pixels[..., 1:].max(axis=2) + 15)


def blue(pixels):
    return pixels[..., 2] > 4 * pixels[..., :2].max(axis=2) + 60


def place(stage, creature="zombie"):
    stage.apply(Spawn(creature, 1, SPOT))
    creatures = stage.run.world.creatures
    creatures["x"], creatures["y"] = creatures["prev_x"], creatures["prev_y"] = SPOT
    creatures["age"] = 1
    return creatures


def kill(stage, creature="zombie"):
    place(stage, creature)
    stage.apply(KillAll())


def fight(stage):
    stage.start("rocket_launcher").apply(Spawn("zombie", 12, (400, 200)))
    stage.play(25, fire=True)
    return stage.picture()


def test_the_same_seed_gives_the_same_frame_and_another_seed_does_not(new_stage):
    first, again, other = (fight(new_stage(seed)) for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert changed(first, other) > 100


def test_drawing_leaves_the_run_and_the_bound_framebuffer_alone(stage):
    fight(stage)
    stage.run.apply(KillAll())
    events = stage.run.take_events()
    before = stage.run.worlds.tobytes()
    stage.scene.absorb(stage.run, events)
    stage.wait(1)
    stage.scene.draw()
    assert stage.run.worlds.tobytes() == before
    assert stage.ctx.fbo is stage.target


def test_a_frozen_game_keeps_its_picture(stage):
    assert np.array_equal(fight(stage), stage.picture())


def test_each_seed_has_its_own_ground(stage):
    pictures = []
    for seed in (5, 5, 6):
        stage.scene.new_ground("desert", (480, 400), seed)
        pictures.append(stage.picture())
    assert np.array_equal(pictures[0], pictures[1])
    assert changed(pictures[0], pictures[2], by=15) > 20_000


def test_blood_outlasts_a_run_but_not_its_ground(stage):
    assert red(stage.picture(SPOT)) == 0
    kill(stage)
    stage.wait(1)
    stained = red(stage.picture(SPOT))
    assert stained > 120
    assert red(stage.start().picture(SPOT)) == pytest.approx(stained, rel=0.15)
    stage.scene.new_ground("meadow", (480, 400), 1)
    assert red(stage.picture(SPOT)) == 0


def test_blood_sprays_along_the_shot(stage):
    stage.start("minigun").apply(Spawn("zombie", 1, (340, 200)))
    target = stage.run.world.creatures
    target["x"], target["y"], target["health"], target["frozen"] = 340, 200, 1e6, 99
    for _ in range(40):
        stage.play(1, fire=True)
        target["x"], target["y"] = 340, 200
    stage.wait(1)
    assert red(stage.picture((380, 200), 18)) > 100 + 5 * red(stage.picture((290, 200), 18))


def test_without_blood_only_the_corpse_is_left(stage):
    stage.scene.settings.blood = False
    clean = stage.picture(SPOT)
    kill(stage, "stalker")
    for seconds in (0.1, 1):
        stage.wait(seconds)
        assert red(stage.picture(SPOT)) == 0
    assert changed(clean, stage.picture(SPOT), by=20) > 200


@pytest.mark.parametrize(
    ("fade", "seconds", "settled"), [(0, 0, True), (1, 0.4, False), (1, 0.6, True), (4, 1.8, False)]
)
def test_bodies_fade_scales_the_time_until_a_corpse_is_part_of_the_ground(stage, repaint, fade, seconds, settled):
    repaint("game/zombie", FLAT_BLUE)
    stage.scene.settings.bodies_fade = fade
    kill(stage)
    stage.wait(seconds)
    assert blue(stage.picture(SPOT, 5)).any()
    # A new run forgets those still falling, but keeps the ground.
    assert blue(stage.start().picture(SPOT, 5)).any() == settled


@pytest.mark.parametrize("alpha", [0.25, 0.8, 1])
def test_corpses_are_stamped_with_the_chosen_alpha(stage, repaint, alpha):
    repaint("game/zombie", FLAT_BLUE)
    stage.scene.settings.corpse_alpha, stage.scene.settings.bodies_fade, stage.scene.settings.blood = alpha, 0, False
    green = stage.picture(SPOT, 10)[..., 1].mean()
    kill(stage)
    assert stage.picture(SPOT, 10)[..., 1].mean() / green == pytest.approx(1 - alpha, abs=0.03)


def test_the_nearest_filter_makes_the_ground_sharper(stage):
    smooth = stage.picture(SPOT)
    stage.scene.settings.nearest_ground = True
    sharp = stage.picture(SPOT)
    assert np.abs(np.diff(sharp, axis=1)).mean() > 1.05 * np.abs(np.diff(smooth, axis=1)).mean()


def test_shake_moves_the_picture_but_not_the_aim_and_can_be_turned_off(stage):
    still, aim = stage.picture(SPOT), stage.camera.to_world(30, 40)
    stage.apply(Explode((2000, 200), 300, 0))
    assert changed(still, stage.picture(SPOT), by=10) > 1000
    assert stage.camera.to_world(30, 40) == aim
    stage.scene.settings.shake = 0
    assert np.array_equal(still, stage.picture(SPOT))


def test_a_repainted_sheet_of_any_size_shows_at_once(stage, repaint):
    place(stage)
    assert not blue(stage.picture(SPOT)).any()
    repaint("game/zombie", FLAT_BLUE)
    assert blue(stage.picture(SPOT, 15)).all()


def test_a_creature_stays_sharp_when_the_view_closes_in(stage, repaint):
    stripes = np.full((640, 512, 4), 255, np.uint8)
    stripes[np.arange(640) % 8 < 4, :, :3] = 0
    repaint("game/zombie", Image.fromarray(stripes))
    place(stage)
    stage.camera.fixed_at, stage.camera.zoom = SPOT, 0.2
    stage.picture()
    stage.camera.zoom = 1.5
    assert np.ptp(stage.picture(SPOT, 12)[..., 1]) > 180


def test_a_repainted_ground_shows_at_once_but_an_unchanged_one_keeps_its_stains(stage, repaint):
    kill(stage)
    stage.wait(1)
    stage.textures.reload(exists=lambda name: name.startswith("ground/"))
    assert red(stage.picture(SPOT)) > 120
    for layer in GROUND_LAYERS:
        repaint(f"ground/meadow_{layer}", FLAT_BLUE)
    assert blue(stage.picture()).mean() > 0.7


def test_creatures_are_drawn_between_their_last_two_positions(stage, repaint):
    repaint("game/zombie", FLAT_BLUE)
    place(stage)["prev_x"] -= 40
    start, half, end = (np.nonzero(blue(stage.picture(blend=blend)[:, :190]))[1].mean() for blend in (0, 0.5, 1))
    assert (half - start, end - half) == pytest.approx((20, 20), abs=1)


def test_each_state_of_a_creature_has_its_own_look(stage):
    zombie = place(stage)
    looks = [stage.picture(SPOT)]
    for field in ("phase", "flash", "burning", "poisoned", "chilled", "frozen", "shocked", "bleeding"):
        zombie[field] += 0.5
        looks.append(stage.picture(SPOT))
        zombie[field] -= 0.5
    for index, look in enumerate(looks):
        assert all(changed(look, other, by=25) > 60 for other in looks[:index])


@pytest.mark.slow
def test_every_weapon_shows_its_shots(stage):
    weapons = builtin_content().weapons
    assert {weapon.look for weapon in weapons.values()} == set(LOOKS) - {"spit"}
    for weapon in weapons.values():
        stage.start(weapon.id).play(1)
        quiet = stage.picture((350, 200), 60)
        stage.play(max(round(85 / weapon.speed * 60), 2), fire=True)
        assert changed(quiet, stage.picture((350, 200), 60), by=70) > 15, weapon.id


def test_a_muzzle_flash_lights_the_ground(stage):
    stage.scene.settings.shake = 0
    stage.play(1)
    beside_the_gun = (290, 160)
    dark = stage.picture(beside_the_gun, 10).mean()
    stage.play(1, fire=True)
    assert stage.picture(beside_the_gun, 10).mean() > 1.2 * dark


def test_troopers_differ_in_colour(stage):
    stage.start(players=4)
    players = stage.run.world.players
    players["x"] = players["prev_x"] = (90, 190, 290, 390)
    players["y"] = players["prev_y"] = 200
    hues = []
    for x in players["x"]:
        foot_of_ring = stage.picture((float(x), 226), 3).reshape(-1, 3)
        hues.append(foot_of_ring[foot_of_ring.sum(axis=1).argmax()])
    assert all(np.abs(hue - other).max() > 80 for index, hue in enumerate(hues) for other in hues[:index])


@pytest.mark.parametrize("command", [Give("shield"), Die()])
def test_shield_and_death_change_the_trooper(stage, command):
    before = stage.picture(TROOPER)
    stage.apply(command)
    stage.play(1)
    stage.wait(2)
    assert changed(before, stage.picture(TROOPER)) > 500


def test_a_pickup_blinks_before_it_expires(stage):
    stage.apply(DropPickup("medkit", SPOT))

    def brightness(seconds_left):
        stage.run.world.pickups["time_left"] = seconds_left
        return stage.picture(SPOT, 8).mean()

    fresh, stale = ([brightness(left) for left in np.linspace(end, end + 0.25, 5)] for end in (8, 1))
    assert min(fresh) > 0.85 * max(fresh)
    assert min(stale) < 0.75 * max(stale)


def test_massacres_beyond_the_queue_still_end_up_on_the_ground(stage, repaint):
    repaint("game/spiderling", FLAT_BLUE)
    stage.run.apply(Spawn("spiderling", 1, SPOT))
    stage.run.apply(KillAll())
    kill_event = stage.run.take_events()
    for _ in range(3):
        elsewhere = kill_event.repeat(MAX_CREATURES - 1)
        elsewhere["x"] = -500
        stage.scene.absorb(stage.run, elsewhere)
    stage.scene.absorb(stage.run, kill_event)
    stage.scene.settings.blood = False
    for _ in range(200):
        stage.wait(0.5)
    assert blue(stage.start().picture(SPOT)).any()


def test_particles_are_capped_and_optional_ones_give_way_first():
    particles, everywhere = Particles(np.random.default_rng(1)), np.zeros((24, 2))
    for _ in range(100):
        particles.emit(BLAST_SMOKE, everywhere)
    assert 0 < sum(map(len, particles.sprites())) < MAX_PARTICLES / 2
    for _ in range(100):
        particles.emit(SCORCH, everywhere)
    assert sum(map(len, particles.sprites())) == MAX_PARTICLES


@pytest.mark.parametrize("blood", [True, False])
def test_the_menu_shows_a_living_battlefield(new_stage, blood):
    stage = new_stage()
    stage.scene.settings.blood = blood
    before = stage.picture()
    assert red(before) > 1000 if blood else red(before) < 200
    stage.wait(1)
    assert changed(before, stage.picture()) > 2000


def test_the_scene_does_not_import_numba():
    code = "import sys, redmire.render.scene.scene; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
