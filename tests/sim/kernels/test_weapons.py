"""Every weapon does what its text says."""

import numpy as np
import pytest
from pytest import approx
from sim.arena import Arena, untested

from redmire.content.builtin import builtin_content
from redmire.sim.commands import Give
from redmire.sim.dtypes import LOOKS, EventKind

WEAPONS = builtin_content().weapons


def shots_in(weapon, seconds):
    return len(Arena(weapon).play(seconds, fire=True).events(EventKind.SHOT))


def hurt_in_a_row(weapon, count=8):
    arena = Arena(weapon)
    row = arena.row("post", count, spacing=30)
    return arena.shoot().hurt_among(row)


def hurt_in_a_huddle(weapon, distance=200):
    """Of 25 creatures that stand close together."""
    arena = Arena(weapon)
    huddle = [arena.place("post", distance + 40 * column, 40 * row) for column in range(5) for row in range(-2, 3)]
    return arena.shoot().hurt_among(huddle)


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


def test_no_weapon_lacks_a_test():
    assert len(WEAPONS) == 61
    assert untested("weapons") == []


@pytest.mark.parametrize("weapon", [gun for gun in WEAPONS.values() if not gun.charge], ids=lambda gun: gun.id)
def test_a_clip_empties_at_the_stated_rate_and_reloads_in_the_stated_time(weapon):
    arena = Arena(weapon.id).pull_trigger()
    assert [LOOKS[look] for look in arena.world.projectiles["look"]] == [weapon.look] * weapon.projectiles
    while not arena.player["reloading"]:
        arena.pull_trigger()
    emptied = arena.run.ticks
    assert len(arena.events(EventKind.SHOT)) == weapon.clip
    assert emptied == pytest.approx((weapon.clip - 1) / weapon.rate * 60, abs=2.1)
    while arena.player["reloading"]:
        arena.pull_trigger()
    assert arena.run.ticks - emptied == pytest.approx(weapon.reload * 60, abs=1.1)
    assert len(arena.events(EventKind.SHOT)) == weapon.clip == arena.player["ammo"]


@pytest.mark.parametrize("weapon", [name for name, weapon in WEAPONS.items() if not weapon.hidden])
@pytest.mark.parametrize("distance", [15, 150])
def test_it_kills_a_zombie_near_or_at_point_blank(weapon, distance):
    arena = Arena(weapon)
    zombie = arena.place("zombie", distance)
    assert arena.play(2, aim=(distance, 0), fire=True).creature(zombie) is None


def test_spread_grows_with_fire_and_wears_off():
    arena = Arena("rifle").play(0.1)
    at_rest = float(arena.player["spread"])
    assert arena.play(1.5, fire=True).player["spread"] > 3 * at_rest
    assert arena.play(4).player["spread"] == pytest.approx(at_rest, rel=0.02)


def test_reloading_by_hand_needs_a_spent_round():
    arena = Arena().play(0.1, reload=True)
    assert not arena.player["reloading"]
    assert arena.pull_trigger().play(0.5, reload=True).player["reload_progress"] == pytest.approx(0.5, abs=0.05)


def test_pistol_is_accurate_and_stops_in_the_first_body():
    arena = Arena()
    first, second = arena.row("post", 2, first=600)
    assert (arena.shoot().damage(first), arena.damage(second)) == (WEAPONS["pistol"].damage, 0)
    assert WEAPONS["pistol"].reload == min(
        weapon.reload for weapon in WEAPONS.values() if weapon.casings and not weapon.evolves
    )


def test_magnum_goes_through_two_into_a_third():
    assert hurt_in_a_row("magnum") == 3
    assert Arena("magnum").player["clip"] == 6


def test_smg_is_faster_and_wilder_than_the_rifle():
    assert shots_in("smg", 2) > 1.5 * shots_in("rifle", 2)
    assert Arena("smg").play(2, fire=True).player["spread"] > 1.5 * Arena("rifle").play(2, fire=True).player["spread"]


def test_rifle_keeps_hitting_far_away():
    arena = Arena("rifle")
    post = arena.place("post", 700)
    assert arena.play(3, fire=True).damage(post) >= 5 * WEAPONS["rifle"].damage


def test_minigun_fires_for_long_and_then_waits_longest():
    assert shots_in("minigun", 6) > 150
    assert shots_in("minigun", 9) == WEAPONS["minigun"].clip


def test_marksman_shoots_straight_through_five():
    assert hurt_in_a_row("marksman") == 5
    assert Arena("marksman").pull_trigger().headings() == pytest.approx([0], abs=1e-3)


def test_shotgun_throws_back_with_a_cone():
    arena = Arena("shotgun")
    dummy = arena.place("dummy", 90)
    assert 5 < np.ptp(arena.pull_trigger().headings()) < 22
    assert arena.play(1).distance(dummy) > 120


def test_sawn_off_clears_what_is_close_and_nothing_else():
    arena = Arena("sawn_off")
    close = [arena.place("target", 130, y) for y in (-30, 0, 30)]
    far = arena.place("target", 450)
    arena.play(1, fire=True)
    assert len(arena.events(EventKind.SHOT)) == 2
    assert [arena.creature(uid) for uid in close] == [None] * 3
    assert arena.creature(far) is not None


def test_auto_shotgun_outpaces_the_shotgun():
    assert shots_in("auto_shotgun", 4) > 2 * shots_in("shotgun", 4)


def test_flak_cannon_pellets_burst_with_or_without_a_hit():
    assert len(Arena("flak_cannon").shoot().events(EventKind.EXPLOSION)) == 6
    arena = Arena("flak_cannon")
    _, behind = arena.row("post", 2, first=50, spacing=30)
    assert arena.shoot().damage(behind) > 0


def test_railgun_goes_through_everything():
    assert hurt_in_a_row("railgun", 30) == 30


def test_nailgun_ricochets_to_creatures_out_of_line():
    arena = Arena("nailgun")
    posts = [arena.place("post", 150), arena.place("post", 100, 90), arena.place("post", 70, 130)]
    assert arena.shoot().hurt_among(posts) == 3


def test_flamethrower_leaves_a_short_row_burning():
    arena = Arena("flamethrower")
    row, far = arena.row("post", 4, first=60, spacing=30), arena.place("post", 400)
    scorched = arena.play(0.5, fire=True).play(0.7).damage(row[-1])
    assert all(arena.creature(uid)["burning"] > 0 for uid in row)
    assert arena.play(1).damage(row[-1]) == pytest.approx(scorched + WEAPONS["flamethrower"].burn, abs=1)
    assert arena.damage(far) == 0


def test_cryo_sprayer_halves_a_creature_s_speed():
    def walked(weapon):
        arena = Arena(weapon)
        beetle = arena.place("beetle", 220)
        before = arena.play(0.2, fire=True).play(0.8).distance(beetle)
        return before - arena.play(1).distance(beetle)

    assert walked("cryo_sprayer") == pytest.approx(walked("pistol") / 2, rel=0.05)


def test_plasma_rifle_burns_through_one_into_the_next():
    assert hurt_in_a_row("plasma_rifle") == 2


def test_plasma_fan_spreads_five_evenly():
    assert np.diff(Arena("plasma_fan").pull_trigger().headings()) == pytest.approx([7.2] * 4, abs=1)


def test_plasma_cannon_blasts_wider_than_a_rocket():
    assert hurt_in_a_huddle("plasma_cannon") > hurt_in_a_huddle("rocket_launcher")


def test_arc_rifle_chains_through_three():
    assert hurt_in_a_huddle("arc_rifle") == 3


def test_storm_coil_chains_through_a_dozen():
    assert hurt_in_a_huddle("storm_coil") == 12


def test_rocket_launcher_guts_a_crowd_but_spares_the_shooter():
    assert hurt_in_a_huddle("rocket_launcher") >= 10
    arena = Arena("rocket_launcher")
    arena.place("post", 40)
    assert arena.shoot().health == 100


@pytest.mark.parametrize(("weapon", "finds"), [("seeker", True), ("rocket_launcher", False)])
def test_seeker_finds_what_a_plain_rocket_misses(weapon, finds):
    arena = Arena(weapon)
    post = arena.place("post", 300, 220)
    assert (arena.shoot(wait=2).damage(post) > 0) == finds


def test_swarm_pod_sends_six_that_home():
    arena = Arena("swarm_pod")
    arena.place("post", 330)
    assert np.ptp(arena.pull_trigger().headings()) > 60
    assert len(arena.play(2).events(EventKind.HIT)) == 6


def test_repulsor_hurls_a_broad_front_back():
    arena = Arena("repulsor")
    front = [arena.place("dummy", 100, y) for y in (-45, -15, 15, 45)]
    arena.shoot()
    assert all(arena.offset(uid)[0] > 150 for uid in front)


def test_saw_launcher_carves_through_and_comes_back_off_the_edge():
    assert hurt_in_a_row("saw_launcher") == 8
    arena = Arena("saw_launcher", size=600)
    behind = arena.place("post", -120)
    assert arena.shoot(wait=1.5).damage(behind) > 0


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
    assert (charged("longbow", 0.45), charged("longbow", 0.2)) == (
        approx(160, abs=3),
        approx(96, abs=2),
    )  # Its poison adds a little.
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
    assert list(map(arena.shoot(wait=1.3).damage, row)) == [approx(74, abs=1)] * 4  # They bleed too.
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
    posts, arena.player["health"] = compass(arena, 125), 50
    assert (hurt(arena.shoot(), posts), arena.health) == ([True] * 3, approx(50.06))


def test_sunlance_crosses_the_field_and_burns():
    arena = Arena("sunlance")
    row = arena.row("post", 20, spacing=45)
    assert (arena.pull_trigger().hurt_among(row), arena.creature(row[-1])["burning"] > 0) == (20, True)


def test_inferno_reaches_twice_as_far():
    for weapon, reaches in (("inferno", True), ("flamethrower", False)):
        arena = Arena(weapon)
        post = arena.place("post", 520)
        assert (arena.play(1.5, fire=True).damage(post) > 0) == reaches


def status_from(weapon, status, distance=100):
    arena = Arena(weapon)
    post = arena.place("post", distance)
    return float(arena.play(0.5, fire=True).play(0.5).creature(post)[status])


def projectiles_of_a_shot(weapon):
    return len(Arena(weapon).pull_trigger().world.projectiles)


def test_dart_gun_adds_dose_upon_dose():
    assert status_from("dart_gun", "poison_rate") >= 3 * WEAPONS["dart_gun"].poison


def test_acid_sprayer_poisons_only_what_is_near():
    assert [status_from("acid_sprayer", "poisoned", distance) > 0 for distance in (200, 420)] == [True, False]


def test_miasma_poisons_from_further_off():
    assert status_from("miasma", "poisoned", 420) > 0


def test_dead_hand_goes_through_a_file_and_draws_blood():
    assert (hurt_in_a_row("dead_hand", 10), status_from("dead_hand", "bleeding") > 0) == (8, True)


def test_leadstorm_fires_two_at_a_time():
    assert (projectiles_of_a_shot("leadstorm"), shots_in("leadstorm", 10)) == (2, approx(240, abs=2))


def test_blizzard_chills_beyond_the_sprayers_reach():
    assert [status_from(weapon, "chilled", 420) > 0 for weapon in ("blizzard", "cryo_sprayer")] == [True, False]


def test_thunderhead_forks_through_eight():
    assert hurt_in_a_huddle("thunderhead") == 8


def test_doomsday_blasts_wider_and_burns():
    assert (
        hurt_in_a_huddle("doomsday") > hurt_in_a_huddle("rocket_launcher"),
        status_from("doomsday", "burning") > 0,
    ) == (True, True)


def test_shredder_throws_three_blades():
    assert (projectiles_of_a_shot("shredder"), hurt_in_a_row("shredder")) == (3, 8)


def test_halo_circles_in_pairs():
    arena = Arena("halo")
    posts = compass(arena, 135)
    assert (projectiles_of_a_shot("halo"), hurt(arena.shoot(wait=1.5), posts)) == (2, [True] * 3)


def test_porcupine_fans_out_barbed_nails():
    assert (projectiles_of_a_shot("porcupine"), status_from("porcupine", "bleeding") > 0) == (3, True)


def test_hornets_find_what_is_off_to_the_side():
    arena = Arena("hornets")
    post = arena.place("post", 200, 180)
    assert (projectiles_of_a_shot("hornets"), arena.shoot(wait=2).damage(post) > 0) == (2, True)


def test_ice_shard_chills():
    assert status_from("ice_shard", "chilled") > 0


def test_bone_splinter_draws_blood():
    assert status_from("bone_splinter", "bleeding") > 0


def test_shrapnel_goes_through_one_body():
    assert hurt_in_a_row("shrapnel") == 2
