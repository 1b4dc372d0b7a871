"""Each trooper's gun, trait and ability."""

import pytest
from pytest import approx
from sim.arena import Arena, start, untested

from redmire.content.builtin import builtin_content
from redmire.sim.commands import Hurt
from redmire.sim.dtypes import EventKind
from redmire.sim.inputs import ABILITY

TROOPERS = builtin_content().troopers


def as_a(trooper, *items):
    return Arena(*items, troopers=(trooper,))


def test_each_has_a_test_and_a_look_gun_and_ability_of_their_own():
    assert untested("troopers") == []
    for own in ("sprite", "weapon", "stats", "ability"):
        assert len({getattr(trooper, own) for trooper in TROOPERS.values()}) == len(TROOPERS) == 8


@pytest.mark.parametrize("trooper", TROOPERS.values(), ids=TROOPERS)
def test_the_ability_goes_off_once_for_each_press_and_cooldown(trooper):
    arena = as_a(trooper.id).play(trooper.ability.cooldown + 1, buttons=ABILITY).play(0)
    assert arena.guns == [trooper.weapon]
    assert len(arena.events(EventKind.ABILITY)) == len(arena.events(EventKind.ABILITY_READY)) == 1
    assert len(arena.tap(ABILITY).play(1).tap(ABILITY).events(EventKind.ABILITY)) == 2


def test_their_gun_is_the_spare_in_a_quest_and_stays_home_where_none_drop():
    def guns(mode, **header):
        run = start(mode, troopers=("pyro",), **header)
        return [run.world.weapon_kinds[gun].id for gun in run.world.players[["weapon", "spare"]][0] if gun >= 0]

    assert guns("quest", quest="1.3") == ["shotgun", "flamethrower"]
    assert (guns("quest", quest="1.4"), guns("rush")) == (["magnum"], ["rifle"])


def test_ranger_dashes_unhurt_and_has_more_rerolls():
    arena = as_a("ranger").tap(ABILITY, move=(0, 1))
    arena.apply(Hurt(0, 10))
    assert (arena.play(0.2, move=(0, 1)).player["y"] - arena.origin[1], arena.health) == (approx(165, abs=12), 100)
    assert arena.run.rerolls_left(0) == as_a("pyro").run.rerolls_left(0) + 2


def test_engineer_sets_down_a_stronger_turret():
    arena = as_a("engineer").tap(ABILITY)
    arena.place("post", 100)
    assert (arena.play(1).allies, arena.events(EventKind.HIT)["amount"][0]) == (["turret"], approx(11 * 1.3))


def test_grenadier_throws_a_wider_blast():
    (blast,) = as_a("grenadier").tap(ABILITY, aim=(0, 250)).play(1).events(EventKind.EXPLOSION)
    assert (blast["y"] - 1200, blast["radius"]) == (approx(250, abs=13), approx(120))


def test_guardian_is_sturdy_and_shields():
    arena = as_a("guardian")
    zombie = arena.place("zombie", 25)
    assert (arena.tap(ABILITY).play(2.8).health, arena.creature(zombie)) == (140, None)
    arena.play(0.3).apply(Hurt(0, 10))
    assert arena.health == 130


def test_medic_heals_everyone_and_mends_slowly():
    arena = Arena(players=2, troopers=("medic", "ranger"))
    arena.world.players["health"] = 50
    assert arena.tap(ABILITY).play(3).world.players["health"].tolist() == [approx(76, abs=0.1), 75]


def test_hunter_slows_the_world_and_lands_criticals():
    arena = as_a("hunter", "minigun").tap(ABILITY)
    arena.place("post", 40)
    assert (arena.play(3.9).world.time_scale, arena.play(0.2).world.time_scale) == (0.4, 1)
    hits = arena.play(6, fire=True).events(EventKind.HIT)["amount"]
    assert (hits == 51).mean() == approx(0.1, abs=0.06)


def test_pyro_burns_with_any_gun_and_rolls_out_a_ring():
    arena = as_a("pyro", "rifle")
    post = arena.place("post", 400)
    assert (arena.shoot().creature(post)["burn_rate"], len(arena.tap(ABILITY).world.projectiles)) == (5, 60)


def test_brawler_stomps_and_shrugs_off_blows():
    arena = as_a("brawler")
    dummy = arena.place("dummy", 60)
    arena.apply(Hurt(0, 20))
    assert (arena.tap(ABILITY).play(1).distance(dummy) > 140, arena.creature(dummy)["chilled"] > 0) == (True, True)
    assert arena.health == 83
