"""Each trooper's gun, trait and ability."""

import pytest
from pytest import approx
from sim.arena import Arena, start, untested

from redmire.content.builtin import builtin_content
from redmire.sim.commands import Damage, Hurt
from redmire.sim.dtypes import EventKind
from redmire.sim.inputs import ABILITY
from redmire.sim.kinds import Stat

TROOPERS = builtin_content().troopers


def as_a(trooper, *items):
    return Arena(*items, troopers=(trooper,))


def with_status(arena, status):
    uid = arena.place("target", 0, 300)
    arena.creature(uid)[status] = 1
    return uid


def damage_stat(arena):
    return float(arena.play(0.2).player["stats"][Stat.DAMAGE])


def test_each_has_a_test_and_a_look_gun_and_ability_of_their_own():
    assert untested("troopers") == []
    for own in ("sprite", "weapon", "stats", "ability"):
        assert len({getattr(trooper, own) for trooper in TROOPERS.values()}) == len(TROOPERS) == 12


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
    assert (arena.play(1).allies, arena.events(EventKind.HIT)["amount"][0]) == (
        ["turret"],
        approx(11 * 1.3 * 0.85 * 1.05),
    )


def test_grenadier_throws_a_wider_blast():
    (blast,) = as_a("grenadier").tap(ABILITY, aim=(0, 250)).play(1).events(EventKind.EXPLOSION)
    assert (blast["y"] - 1200, blast["radius"]) == (approx(250, abs=13), approx(120))


def test_guardian_is_sturdy_and_shields():
    arena = as_a("guardian")
    zombie = arena.place("zombie", 25)
    assert (arena.tap(ABILITY).play(2.8).health, arena.creature(zombie)) == (140, None)
    arena.play(0.3).apply(Hurt(0, 10))
    assert arena.health == 130


def test_medic_heals_everyone_and_mends_by_poisoning():
    arena = Arena(players=2, troopers=("medic", "ranger"))
    arena.world.players["health"] = 50
    assert arena.tap(ABILITY).play(3).world.players["health"].tolist() == [75, 75]
    arena.apply(Damage((with_status(arena, "poisoned"),), 10, 0))
    assert arena.play(0).world.players["health"].tolist() == [75.5, 75.5]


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


def test_the_rangers_dash_reloads_and_kills_recharge_it():
    arena = as_a("ranger").play(1, fire=True).tap(ABILITY)
    assert (arena.player["ammo"], arena.player["ability_wait"] > 0.9) == (arena.player["clip"], True)
    arena.apply(Damage(tuple(arena.row("target", 5)), 10, 0))
    assert arena.play(0).player["ability_wait"] < 0.7


def test_warden_freezes_all_and_shatters_the_chilled():
    arena = as_a("warden")
    arena.apply(Damage((with_status(arena, "chilled"),), 10, 0))
    assert (len(arena.play(0).world.projectiles), arena.tap(ABILITY).world.frozen) == (5, True)


def test_courier_throws_lightning_only_on_the_run():
    arena = as_a("courier")
    post = arena.place("post", 800, 100)
    arena.place("post", 0, 100)
    assert len(arena.play(2).events(EventKind.ARC)) == 0
    assert arena.play(4, move=(1, 0)).damage(post) > 0


def test_quartermaster_turns_money_into_damage():
    arena = as_a("quartermaster")
    arena.player["money"] = 100
    assert damage_stat(arena) == approx(1.2)


def test_revenant_drains_lives_on_kills_and_hits_harder_when_low():
    arena = as_a("revenant").play(9.8)
    assert (damage_stat(arena), arena.health) == (approx(1.3, abs=0.01), approx(70, abs=0.1))
    arena.apply(Damage((arena.place("target", 100),), 10, 0))
    assert arena.play(0).health == approx(72, abs=0.2)
