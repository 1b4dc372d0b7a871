"""Blades, beams, and charged, thrown, orbiting and evolved weapons do what their texts say."""

import pytest
from pytest import approx
from sim.arena import Arena

from redmire.content.builtin import builtin_content
from redmire.sim.layout import EventKind
from redmire.sim.records import Give

WEAPONS = builtin_content().weapons


def compass(arena, distance):
    """Posts ahead, to the side and behind."""
    return [arena.place("post", x * distance, y * distance) for x, y in ((1, 0), (0.5, 0.866), (-1, 0))]


def hurt(arena, uids):
    return [arena.damage(uid) > 0 for uid in uids]


def charged(weapon, seconds, distance=100):
    arena = Arena(weapon)
    post = arena.place("post", distance)
    return arena.play(seconds, fire=True).play(1).damage(post)


def thrown(weapon, distance=200):
    """Past a post, at another."""
    arena = Arena(weapon)
    near, far = arena.place("post", 40), arena.place("post", distance)
    return arena.pull_trigger(aim=(distance, 0)).play(0.4), near, far


def test_machete_slashes_wide_and_cuts_shots():
    arena = Arena("machete")
    posts = [*compass(arena, 80), arena.place("post", 150)]
    assert hurt(arena.shoot(), posts) == [True, True, False, False]
    for swings, unhurt in ((True, True), (False, False)):
        arena = Arena("machete")
        arena.place("bombardier", 300)
        while not ((shots := arena.play(0).world.projectiles)["x"] < arena.origin[0] + 70).any():
            pass
        aim = float(shots["x"][0] - arena.origin[0]), float(shots["y"][0] - arena.origin[1])
        assert (arena.play(0, aim=aim, fire=swings).play(0.6).health == 100) == unhurt


def test_chainsaw_chews_only_what_is_ahead():
    arena = Arena("chainsaw")
    posts = compass(arena, 80)
    assert hurt(arena.play(1, fire=True), posts) == [True, False, False]
    assert arena.damage(posts[0]) > 250


def test_sledgehammer_winds_up_a_swing_all_round():
    arena = Arena("sledgehammer")
    dummies = [arena.place("dummy", x) for x in (100, -100)]
    assert arena.play(0.75, fire=True).hurt_among(dummies) == 0
    assert [arena.play(0.1, fire=True).damage(dummy) for dummy in dummies] == [approx(104)] * 2
    assert min(map(arena.play(1).distance, dummies)) > 150


def test_laser_strikes_at_once_through_one():
    arena = Arena("laser")
    row = arena.row("post", 3, first=500)
    assert hurt(arena.pull_trigger(), row) == [True, True, False]
    (beam,) = arena.world.projectiles
    assert (bool(beam["fixed"]), beam["x"] - arena.origin[0]) == (True, approx(521, abs=2))


def test_prism_fans_three_short_beams_through_everything():
    arena = Arena("prism")
    posts = [*arena.row("post", 5), arena.place("post", 317, 73), arena.place("post", 317, -73)]
    far = arena.place("post", 450)
    assert (arena.pull_trigger().hurt_among(posts), arena.damage(far)) == (7, 0)


def test_longbow_hits_five_times_as_hard_at_full_draw():
    assert (charged("longbow", 0.45), charged("longbow", 0.2)) == (approx(150), approx(90, abs=1))
    arena = Arena("longbow")
    row = arena.row("post", 9)
    assert arena.play(0.45, fire=True).play(1).hurt_among(row) == 7


def test_star_cannon_grows_and_bursts_on_each_body():
    assert charged("star_cannon", 0.85) > 3 * charged("star_cannon", 0)
    arena = Arena("star_cannon")
    arena.row("post", 4, spacing=90)
    assert len(arena.play(0.85, fire=True).play(1).events(EventKind.EXPLOSION)) == 4


def test_grenades_burst_where_they_are_aimed():
    arena, near, far = thrown("grenades")
    assert (arena.damage(near), arena.damage(far)) == (0, 90)


def test_firebombs_break_in_a_ring_of_flame():
    arena, _, far = thrown("firebombs")
    assert (len(arena.world.projectiles), arena.damage(far) >= 45) == (12, True)


def test_boomerang_cuts_both_ways_and_is_caught():
    arena = Arena("boomerang")
    row = arena.row("post", 4, spacing=70)
    assert list(map(arena.shoot(wait=1.3).damage, row)) == [68] * 4
    assert len(arena.world.projectiles) == 0


def test_orbiters_circle_their_thrower_as_they_move():
    arena = Arena("orbiters")
    posts = compass(arena, 100)
    assert hurt(arena.shoot(wait=1.4), posts) == [True] * 3
    (blade,) = arena.play(1, move=(0, -1)).world.projectiles
    assert (blade["x"] - arena.player["x"]) ** 2 + (blade["y"] - arena.player["y"]) ** 2 == approx(100**2, rel=0.01)
    assert len(arena.play(2).world.projectiles) == 0


def test_ball_lightning_circles_far_out_and_chains():
    arena = Arena("ball_lightning")
    posts = [arena.place("post", -160), arena.place("post", -290)]
    assert hurt(arena.shoot(wait=1.5), posts) == [True, True]


def test_mine_layer_leaves_mines_that_wait():
    arena = Arena("mine_layer").shoot(aim=(200, 0), wait=3)
    assert (arena.allies, arena.world.allies["x"][0] - arena.origin[0]) == (["field_mine"], approx(200, abs=13))
    zombie = arena.place("zombie", 320)
    assert (arena.play(2).creature(zombie), arena.allies) == (None, [])


def test_vortex_gun_drags_a_crowd_together():
    arena = Arena("vortex_gun")
    arena.place("post", 200)
    dummies = [arena.place("dummy", 200, y) for y in (-140, 140)]
    assert max(abs(arena.shoot().offset(dummy)[1]) for dummy in dummies) < 60


def test_harpoon_skewers_slows_and_hauls():
    arena = Arena("harpoon")
    row = arena.row("dummy", 3, first=300, spacing=60)
    arena.shoot(wait=0.8)
    assert (arena.hurt_among(row), arena.distance(row[0]) < 275, arena.creature(row[2])["chilled"] > 1) == (
        3,
        True,
        True,
    )


def test_turret_thrower_throws_turrets_that_fight_for_a_while():
    arena, _, far = thrown("turret_thrower")
    assert (arena.play(11).allies, arena.damage(far) > 400, arena.play(1.5).allies) == (["turret"], True, [])


@pytest.mark.parametrize("weapon", [gun for gun in WEAPONS.values() if gun.evolves], ids=lambda gun: gun.id)
def test_one_evolves_only_with_its_level_and_its_perk(weapon):
    rule = weapon.evolves
    without_perk = Arena(rule.weapon, *["whetstone"] * 4, troopers=())
    arena = Arena(rule.weapon, rule.perk, *["whetstone"] * (rule.level - 2), troopers=())
    assert without_perk.play(1).guns[0] == arena.play(1).guns[0] == rule.weapon
    arena.apply(Give("whetstone"))
    assert (arena.play(0.3).guns[0], arena.player["weapon_levels"][arena.player["weapon"]]) == (
        weapon.id,
        rule.level - 1,
    )
    assert weapon.drop_weight == 0


def test_peacemaker_pierces_two_and_bounces_to_two_more():
    arena = Arena("peacemaker")
    posts = [*arena.row("post", 3, spacing=150), arena.place("post", 400, 90), arena.place("post", 400, 160)]
    assert (arena.shoot().hurt_among(posts) >= 4, len(arena.events(EventKind.HIT))) == (True, 5)


def test_hailstorm_slows_what_it_does_not_kill():
    arena = Arena("hailstorm")
    post = arena.place("post", 100)
    assert len(arena.play(1, fire=True).events(EventKind.SHOT)) == approx(24, abs=1)
    assert arena.creature(post)["chilled"] > 0


def test_dragon_breath_burns_through_the_first_rank():
    arena = Arena("dragon_breath")
    row = arena.row("post", 2, first=60)
    assert [arena.shoot(wait=0.3).creature(post)["burning"] > 0 for post in row] == [True, True]


def test_reaper_goes_all_round_and_heals():
    arena = Arena("reaper")
    posts, arena.player["health"] = compass(arena, 140), 50
    assert (hurt(arena.shoot(), posts), arena.health) == ([True] * 3, approx(50.15))


def test_sunlance_crosses_the_field_and_burns():
    arena = Arena("sunlance")
    row = arena.row("post", 20, spacing=45)
    assert (arena.pull_trigger().hurt_among(row), arena.creature(row[-1])["burning"] > 0) == (20, True)


def test_inferno_reaches_twice_as_far():
    for weapon, reaches in (("inferno", True), ("flamethrower", False)):
        arena = Arena(weapon)
        post = arena.place("post", 520)
        assert (arena.play(1.5, fire=True).damage(post) > 0) == reaches
