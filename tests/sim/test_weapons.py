"""Every weapon does what its text says."""

import numpy as np
import pytest
from sim.arena import Arena, untested

from redmire.content.builtin import builtin_content
from redmire.sim.layout import LOOKS, EventKind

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


def test_no_weapon_lacks_a_test():
    assert len(WEAPONS) == 46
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


@pytest.mark.parametrize("weapon", WEAPONS)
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
