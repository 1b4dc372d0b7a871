"""What a player must be able to read in a fight: marks, acts, traits, hostile shots, stains and the night."""

import colorsys

import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image

from redmire.content.attacks import MAX_ATTACKS, Attack
from redmire.content.builtin import builtin_content
from redmire.render.scene.bodies.elites import badge_of
from redmire.render.scene.effects.blasts import Nature, natures
from redmire.render.scene.effects.glare import subdue
from redmire.render.scene.ground.ageing import STRIPS
from redmire.render.scene.quads import quads
from redmire.sim.commands import Explode, KillAll, Spawn
from redmire.sim.dtypes import CREATURE, EVENT, STAGES, Act, EventKind, record_type
from redmire.sim.tiles import TILE_SIZE, Tile

SPOT = (110, 200)  # well to the left of the trooper
FLAT_BLUE = Image.new("RGBA", (40, 50), (0, 0, 255, 255))


def differing(first, second, by=18):
    return np.abs(first - second).max(axis=2) > by


def blue(pixels):
    return pixels[..., 2] > 4 * pixels[..., :2].max(axis=2) + 60


def magenta(pixels):
    return np.count_nonzero((pixels[..., 0] > 190) & (pixels[..., 1] < 50) & (pixels[..., 2] > 110))


def place(stage, creature="zombie", count=1):
    stage.apply(Spawn(creature, count, SPOT))
    creatures = stage.run.world.creatures
    creatures["x"], creatures["y"] = creatures["prev_x"], creatures["prev_y"] = SPOT
    creatures["age"] = 1
    return creatures


def mark(stage, attack, progress=0.5, uid=0):
    """Lay a mark at SPOT that points up."""
    world = stage.run.world
    world.attack = lambda number: attack
    stage.scene.start(stage.run)
    world.status["mark_count"] = 1
    world.marks[0] = (*SPOT, 0, -1, 1 - progress, 1, STAGES * MAX_ATTACKS, uid, True)


@pytest.mark.parametrize(
    ("shape", "inside", "outside"),
    [
        ({"shape": "circle"}, [(0, 0), (70, 0)], [(70, 70)]),
        ({"shape": "circle", "hole": 40}, [(0, 60)], [(0, 0), (0, 92)]),
        ({"shape": "line", "width": 40}, [(0, -70), (15, -10)], [(30, -40), (0, 15), (0, -92)]),
        ({"shape": "cone", "arc": 90}, [(0, -70), (35, -50)], [(55, -30), (0, 15)]),
        ({"shape": "cone", "arc": 270}, [(0, -70), (60, 20)], [(0, 50)]),
    ],
)
def test_a_mark_covers_what_its_attack_will_strike(stage, shape, inside, outside):
    clean = stage.picture(SPOT, 100)
    mark(stage, Attack(radius=80, damage=1, **shape))
    marked = differing(clean, stage.picture(SPOT, 100))
    assert all(marked[100 + y, 100 + x] for x, y in inside)
    assert not any(marked[100 + y, 100 + x] for x, y in outside)


def test_a_mark_fills_with_time_and_its_colour_says_whether_it_harms(stage):
    def colour(damage, progress=0.9):
        mark(stage, Attack(radius=80, damage=damage), progress)
        return stage.picture(SPOT, 55).mean(axis=(0, 1))

    assert colour(1, 0.9)[0] > colour(1, 0.5)[0] + 10 > colour(1, 0.2)[0] + 15
    assert (colour(1).argmax(), colour(0).argmax()) == (0, 1)
    stage.scene.settings.colour_blind = True
    assert colour(1)[1] > 0.7 * colour(1)[0] > 2 * colour(1)[2]


def test_the_outline_of_a_mark_shows_over_a_creature(stage, repaint):
    repaint("game/zombie", FLAT_BLUE)
    place(stage)
    mark(stage, Attack(radius=15, damage=1))
    assert np.count_nonzero(stage.picture(SPOT, 18)[..., 0] > 200) > 150


def test_overlapping_marks_share_one_outline_and_their_fills_do_not_add_up(stage):
    def outline(pixels):
        return (pixels[..., 0] > 230) & (pixels[..., 1] < 110)

    mark(stage, Attack(shape="circle", radius=60, damage=1), progress=0.2)
    world, alone = stage.run.world, stage.picture(SPOT, 100)
    world.status["mark_count"] = 2
    world.marks[1] = world.marks[0]
    world.marks["y"][1] += 30
    merged = stage.picture(SPOT, 100)
    assert outline(alone)[150:, 100].any()
    assert [outline(merged)[rows, 100].any() for rows in np.s_[:50, 50:180, 180:]] == [True, False, True]
    assert merged[110:120, 120:135, 0].mean() == pytest.approx(alone[110:120, 120:135, 0].mean(), rel=0.15)


def test_a_burning_creature_lights_the_ground_by_day(stage):
    creatures = place(stage)
    before = stage.picture((SPOT[0], SPOT[1] - 45), 8)
    creatures["burning"] = 1
    gain = (stage.picture((SPOT[0], SPOT[1] - 45), 8) / np.maximum(before, 1)).mean(axis=(0, 1))
    assert gain[0] > 1.1
    assert gain[0] > gain[2]


def test_fire_fades_where_it_piles_up_and_over_a_trooper():
    places = np.array([(100, 100), (600, 100), *[(300, 300)] * 40], float)
    sprites = subdue(quads(0, places, 40), np.array([(600.0, 100.0)]), np.zeros(0, CREATURE), (0, 0, 1280, 720), 1)
    lone, over_the_trooper, *piled = sprites["color"][:, 3]
    assert lone == 1
    assert 0 < max(over_the_trooper, *piled) < 0.4


def test_lava_dwindles_away_outside_the_arena(stage, repaint):
    repaint("terrain/lava", FLAT_BLUE)
    tiles = np.zeros((8, 15), record_type(kind="u1"))
    tiles["kind"][:, 1:6] = Tile.LAVA
    stage.scene._pools.lay_out(tiles)
    widths = blue(stage.picture())[:, :210].sum(axis=1)
    edge = round(stage.camera.to_screen(0, len(tiles) * TILE_SIZE)[1])
    assert widths[edge - 40] > widths[edge + 40] > 0 == widths[edge + 110]


def test_a_boss_shows_the_lane_of_its_dash(stage):
    alpha, dash = place(stage, "alpha"), builtin_content().creatures["alpha"].dash
    alpha["act"], alpha["facing_x"], alpha["facing_y"] = Act.WALKING, 1, 0
    alpha["dash_timer"] = dash.interval
    clean = stage.picture((380, 200), 20)
    alpha["dash_timer"] += dash.duration + dash.windup / 2
    assert differing(clean, stage.picture((380, 200), 20)).mean() > 0.9


def test_a_leaper_rises_and_a_burrower_leaves_only_a_mound(stage, repaint):
    repaint("game/zombie", FLAT_BLUE)
    clean, zombie = stage.picture(SPOT), place(stage)
    mark(stage, Attack(radius=10, damage=1), uid=zombie["uid"][0])
    standing = np.nonzero(blue(stage.picture()[:, :190]))[0].min()
    zombie["act"] = Act.LEAPING
    assert np.nonzero(blue(stage.picture()[:, :190]))[0].min() < standing - 50
    zombie["act"] = Act.UNDERGROUND
    assert not blue(stage.picture(SPOT)).any()
    assert differing(clean, stage.picture(SPOT)).sum() > 700


def test_each_trait_of_an_elite_has_its_own_badge(stage):
    elites = builtin_content().elites.values()
    assert len(set(map(badge_of, elites))) == len(elites)
    zombie = place(stage)
    plain = stage.picture(SPOT, 50)
    zombie["elite"] = 1
    assert differing(plain, stage.picture(SPOT, 50), by=80).sum() > 150


@pytest.mark.slow
def test_only_hostile_shots_are_magenta_and_cut_ones_are_gone(stage):
    for weapon in builtin_content().weapons:
        stage.start(weapon).play(5, fire=True)
        assert magenta(stage.picture((330, 200), 70)) < 10, weapon
    stage.start().play(3, fire=True)
    shot = stage.run.world.projectiles
    shot["owner"], shot["weapon"], shot["radius"] = -1, -1, 6
    assert magenta(stage.picture()) > 80
    shot["fixed"], shot["lifetime"] = True, 0
    assert magenta(stage.picture()) == 0


def test_no_weapon_or_bonus_has_the_hue_of_hostile_shots():
    content = builtin_content()
    for entry in (*content.weapons.values(), *content.bonuses.values()):
        hue, saturation, _ = colorsys.rgb_to_hsv(*entry.colour)
        assert saturation < 0.3 or not 280 < hue * 360 < 358, entry.id


def test_a_creature_inside_the_troopers_ring_is_not_darkened(stage, repaint):
    repaint("game/zombie", FLAT_BLUE)
    zombie = place(stage)
    apart = stage.picture(SPOT, 2)[..., 2].mean()
    zombie["x"] = zombie["prev_x"] = 220
    assert stage.picture((220, 200), 2)[..., 2].mean() > 0.9 * apart


def test_a_burning_boss_keeps_its_own_colour(stage, repaint):
    repaint("game/colossus", FLAT_BLUE)
    boss = place(stage, "colossus")
    boss["act"], boss["burning"] = Act.WALKING, 5
    for _ in range(30):
        stage.wait(1 / 60)
    assert blue(stage.picture(SPOT, 50)).mean() > 0.6


def test_a_trooper_wears_their_own_sheets(stage, repaint):
    repaint("game/trooper_pyro_torso", FLAT_BLUE)
    assert blue(stage.picture((240, 200), 15)).mean() < 0.2
    assert blue(stage.start(troopers=("pyro",)).picture((240, 200), 15)).mean() > 0.9


def test_a_pull_is_told_from_a_fiery_blast():
    blasts = np.zeros(2, EVENT)
    blasts["dx"], blasts["amount"] = (300, 0), 1
    assert natures(blasts).tolist() == [Nature.PULL, Nature.PLAIN]


def test_old_corpses_sink_into_a_dark_stain_and_clean_ground_stays(stage, repaint):
    repaint("game/zombie", FLAT_BLUE)
    clean = stage.picture(SPOT, 10)
    place(stage)
    stage.apply(KillAll())
    stage.wait(1)
    assert stage.picture(SPOT, 10)[..., 2].min() > 90
    for _ in range(2 * STRIPS):
        stage.wait(3)
    old, far = stage.picture(SPOT, 10), stage.picture((400, 320))
    assert old[..., 2].max() < 45 and old.mean() < 0.8 * clean.mean()
    stage.scene.new_ground("meadow", (480, 400), 1)
    assert np.array_equal(far, stage.picture((400, 320)))


@pytest.mark.parametrize(("seconds_ago", "fresh"), [(2, True), (120, False)])
def test_after_a_jump_corpses_are_as_old_as_they_should_be(stage, repaint, seconds_ago, fresh):
    repaint("game/zombie", FLAT_BLUE)
    place(stage)
    stage.run.apply(KillAll())
    events = stage.run.take_events()
    stains = np.zeros(1, record_type(tick="i4", event=EVENT))
    stains["tick"], stains["event"] = -60 * seconds_ago, events[events["kind"] == EventKind.KILL]
    stage.scene.restage(stage.run, stains)
    assert blue(stage.picture(SPOT, 10)).any() == fresh


def test_at_night_the_torch_lights_the_aim_and_marks_still_show(stage):
    ahead = (420, 200)
    stage.play(1)
    day = [stage.picture(spot, 20).mean() for spot in (ahead, (40, 200))]
    stage.run.mode = replace(stage.run.mode, odds=builtin_content().mutators["night"].odds)
    assert stage.picture(ahead, 20).mean() > 0.8 * day[0]
    assert stage.picture((40, 200), 20).mean() < 0.3 * day[1]
    mark(stage, Attack(radius=80, damage=1))
    assert stage.picture((40, 200), 20)[..., 0].max() > 220


def test_without_flashes_neither_a_shot_nor_a_nuke_lights_up_the_view(new_stage):
    def gains(flashes):
        stage = new_stage().start()
        stage.scene.settings.flashes, stage.scene.settings.shake = flashes, 0
        stage.play(1)
        beside_the_gun, whole = stage.picture((290, 160), 10).mean(), stage.picture().mean()
        stage.play(1, fire=True)
        shot = stage.picture((290, 160), 10).mean() - beside_the_gun
        stage.apply(Explode((240, 200), 900, 500))
        stage.wait(0.05)
        return np.array([shot, stage.picture().mean() - whole])

    np.testing.assert_array_less(gains(False), 0.35 * gains(True))
