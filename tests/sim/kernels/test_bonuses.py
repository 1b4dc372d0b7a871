"""Every bonus does what its text says, and pickups drop, wait and get collected."""

import pytest
from pytest import approx
from sim.arena import Arena, start, untested

from redmire.content.builtin import builtin_content
from redmire.sim.autopilot.player import Autopilot
from redmire.sim.commands import DropPickup, Give, God, Hurt
from redmire.sim.dtypes import MAX_PICKUPS, PICKUP_SECONDS, EventKind, PickupKind

BONUSES = builtin_content().bonuses


def test_no_bonus_lacks_a_test():
    assert len(BONUSES) == 16
    assert untested("bonuses") == []


@pytest.mark.parametrize("bonus", [bonus for bonus in BONUSES.values() if bonus.duration], ids=lambda bonus: bonus.id)
def test_a_timed_one_lasts_as_long_as_it_says(bonus):
    assert f"{bonus.duration:g} seconds" in bonus.description
    arena = Arena(bonus.id).play(bonus.duration - 0.1)
    assert list(arena.world.bonus_timers(0)) == [bonus.id]
    assert arena.play(0.2).world.bonus_timers(0) == {}
    assert arena.player["stats"].tolist() == Arena().player["stats"].tolist()


def test_medkit_heals_up_to_the_maximum():
    arena = Arena()
    arena.apply(Hurt(0, 50))
    arena.apply(Give("medkit"))
    assert arena.health == 80
    arena.apply(Give("medkit"))
    assert arena.health == 100


def test_shield_stops_all_harm():
    arena = Arena("shield")
    arena.place("gravelord", 50)
    assert arena.play(6.9).player["shielded"]
    assert arena.health == 100
    assert arena.play(1).health < 100


def test_freeze_stops_every_creature():
    arena = Arena("freeze")
    runner, _ = arena.place("runner", 300), arena.place("spider_queen", -300)
    assert arena.play(4.9).world.frozen
    assert (arena.distance(runner), len(arena.world.creatures), len(arena.world.projectiles)) == (300, 2, 0)
    assert arena.play(1).distance(runner) < 250


def test_slow_motion_slows_everything_but_the_player():
    slow, plain = Arena("slow_motion"), Arena()
    for arena in (slow, plain):
        arena.place("zombie", 900)
        arena.play(1, move=(-1, 0))
    slow_walk, plain_walk = (arena.at(900)[0] - arena.world.creatures["x"][0] for arena in (slow, plain))
    assert (slow.world.time_scale, slow_walk) == (0.5, approx(plain_walk / 2, rel=0.01))
    assert slow.player["x"] == plain.player["x"]


def test_speed_runs_faster():
    fast, plain = (arena.play(1, move=(0, 1)).player["velocity_y"] for arena in (Arena("speed"), Arena()))
    assert fast == approx(plain * 1.5)


def test_fire_bullets_hit_harder_pierce_and_ignite():
    arena = Arena("fire_bullets")
    row = arena.row("post", 5)
    assert arena.pull_trigger().world.projectiles["fiery"].all()
    assert (arena.play(0.5).world.creatures["burning"] > 0).tolist() == [True, True, True, False, False]
    assert arena.events(EventKind.HIT)["amount"][0] == 1.5 * builtin_content().weapons["pistol"].damage
    assert arena.damage(row[0]) > arena.events(EventKind.HIT)["amount"][0]


def test_double_xp_doubles_it():
    arena = Arena("double_xp")
    arena.place("target", 60)
    assert arena.shoot().player["xp"] == 2 * builtin_content().creatures["zombie"].xp


@pytest.mark.parametrize("creature", builtin_content().creatures.values(), ids=builtin_content().creatures)
def test_nuke_kills_all_but_bosses_far_around(creature):
    arena = Arena()
    inside, outside = arena.place(creature.id, 510), arena.place(creature.id, -700)
    arena.apply(Give("nuke"))
    assert (arena.creature(inside) is not None, arena.damage(outside), arena.health) == (creature.boss, 0, 100)


def test_overdrive_fires_faster_without_reloading():
    arena = Arena("overdrive").play(5, fire=True)
    assert len(arena.events(EventKind.SHOT)) == approx(5 * builtin_content().weapons["pistol"].rate * 1.6, abs=1)
    assert len(arena.events(EventKind.RELOAD_START)) == 0


def test_shock_chains_through_twenty_four():
    arena = Arena()
    row = arena.row("post", 30, spacing=30)
    arena.apply(Give("shock"))
    arcs = arena.events(EventKind.ARC)
    assert arena.hurt_among(row) == len(arcs) == 24
    assert (arcs["x"] + arcs["dx"])[:-1] == approx(arcs["x"][1:])


def test_fire_ring_burns_on_every_side():
    arena = Arena()
    for x, y in ((230, 0), (-230, 0), (0, 230), (160, -160)):
        arena.place("post", x, y)
    arena.apply(Give("fire_ring"))
    assert (arena.play(0.7).world.creatures["burning"] > 0).all()


def test_intel_gives_a_quarter_of_a_level():
    player = Arena("intel").player
    assert player["xp"] == player["next_level_xp"] / 4


def test_a_second_bonus_adds_its_time():
    assert Arena("speed", "speed").world.bonus_timers(0) == {"speed": 16}


def test_walking_over_a_weapon_takes_it_loaded():
    arena = Arena()
    arena.apply(DropPickup("shotgun", arena.at(100)))
    arena.play(1, move=(1, 0))
    assert (arena.world.weapon_kinds[arena.player["weapon"]].id, arena.player["ammo"]) == ("shotgun", 8)
    assert (len(arena.world.pickups), len(arena.events(EventKind.WEAPON_PICKUP))) == (0, 1)


def test_pickups_are_limited_and_expire():
    arena = Arena()
    assert sum(arena.apply(DropPickup("nuke", arena.at(400))) for _ in range(100)) == MAX_PICKUPS
    assert len(arena.play(PICKUP_SECONDS - 0.1).world.pickups) == MAX_PICKUPS
    assert len(arena.play(0.2).world.pickups) == 0


def test_only_unlocked_weapons_drop():
    run = start("survival", unlocked_weapons=("smg", "railgun"))
    run.apply(God())
    pilot, dropped = Autopilot(run), set()
    for _ in range(120):
        pilot.play(1)
        pickups = run.world.pickups
        dropped |= {
            run.world.weapon_kinds[index].id for index in pickups["index"][pickups["kind"] == PickupKind.WEAPON]
        }
    assert dropped == {"smg", "railgun"}


def test_drones_escort_for_a_while():
    arena = Arena("drones")
    post = arena.place("post", 200)
    assert (arena.play(11.5).allies, arena.damage(post) > 1000) == (["escort"] * 3, True)
    assert arena.play(1).allies == []


def test_whirlwind_cuts_all_round():
    arena = Arena()
    posts = [arena.place("post", x, y) for x, y in ((100, 0), (-100, 0), (0, 100), (300, 0))]
    arena.apply(Give("whirlwind"))
    assert (len(arena.play(2).world.projectiles), arena.hurt_among(posts)) == (8, 3)


def test_lure_draws_them_off_and_bursts():
    arena = Arena("lure")
    zombie = arena.place("beetle", 0, -260)
    arena.play(2, move=(1, 0)).play(3.8)
    assert arena.distance(zombie) > 280
    assert (arena.play(0.4).creature(zombie), arena.allies) == (None, [])


def test_whetstone_raises_the_weapon():
    assert Arena("whetstone", troopers=()).player["weapon_levels"][0] == 1
