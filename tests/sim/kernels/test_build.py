"""Two slots, weapon levels, rarity and rerolls, and the account of damage."""

from collections import Counter

from pytest import approx
from sim.arena import Arena, start

from redmire.game.presentation.run_report import damage_by_source, killer_of
from redmire.sim.commands import AddXp, DropPickup, Give, PickPerk, Reroll
from redmire.sim.inputs import SWAP, TAKE
from redmire.sim.perk_offers import PerkOffers


def armed(*items):
    return Arena(*items, troopers=())


def lying(arena):
    return [arena.world.weapon_kinds[index].id for index in arena.world.pickups["index"]]


def test_a_gun_fills_a_free_slot_underfoot_and_takes_a_key_when_both_are_full():
    arena = armed()
    arena.apply(DropPickup("smg", arena.origin))
    assert arena.play(0.1).guns == ["smg", "pistol"]
    arena.apply(DropPickup("rifle", arena.origin))
    assert (arena.play(1).guns, arena.world.gun_in_reach(0)) == (["smg", "pistol"], 0)
    assert (arena.play(1, buttons=TAKE).guns, lying(arena)) == (["rifle", "pistol"], ["smg"])
    assert arena.play(1, move=(1, 0)).tap(TAKE).guns == ["rifle", "pistol"]


def test_each_slot_keeps_its_ammunition_and_a_swap_skips_no_wait():
    arena = armed("railgun").pull_trigger().tap(SWAP)
    assert (arena.guns, arena.player["ammo"]) == (["pistol", "railgun"], 12)
    assert arena.tap(SWAP).play(0.5, fire=True).player["ammo"] == 4


def test_a_second_of_a_kind_raises_the_first():
    arena = armed("smg")
    arena.apply(DropPickup("pistol", arena.origin))
    assert (arena.tap(TAKE).guns, lying(arena), arena.player["weapon_levels"][0]) == (["pistol", "smg"], [], 1)


def test_a_mods_own_run_has_one_slot():
    arena = Arena("smg")
    arena.apply(DropPickup("rifle", arena.origin))
    assert arena.play(0.1).tap(SWAP).guns == ["rifle"]


def test_kills_raise_the_weapon_in_hand_up_to_level_five():
    arena = armed("overdrive")
    for _ in range(25):
        arena.place("target", 60)
        arena.shoot(wait=0.25)
    assert (arena.player["weapon_levels"][0], arena.player["clip"]) == (1, 13)
    for _ in range(9):
        arena.apply(Give("whetstone"))
    post = arena.place("post", 60)
    assert arena.shoot().damage(post) == approx(28)


def test_a_reroll_changes_the_offer_until_none_is_left():
    run = start("survival", troopers=("ranger",))
    assert run.apply(Reroll(0)) == 0
    run.apply(AddXp(200))
    offers = [(tuple(run.perk_offer(0)), run.apply(Reroll(0))) for _ in range(4)]
    assert ([done for _, done in offers], len(set(offers))) == ([1, 1, 1, 0], 4)
    assert run.apply(PickPerk(0, offers[-1][0][0])) == 1


def test_rarer_perks_are_offered_less():
    run = start("survival", seed=0)
    perks, offered = run.content.perks, Counter()
    offers = [PerkOffers(run.world, seed, list(perks)).offer(0) for seed in range(150)]
    assert offers[0] == run.perk_offer(0)
    offered.update(perks[perk].rarity for offer in offers for perk in offer)
    each = {rarity: offered[rarity] / count for rarity, count in Counter(p.rarity for p in perks.values()).items()}
    assert each["common"] > 1.5 * each["rare"] > 2.5 * each["legendary"] > 0


def test_all_damage_is_accounted_for_by_source():
    arena = Arena("rocket_launcher", "venom_rounds", "static_charge", "fallout", "firebrand")
    posts = [arena.place("post", 100), arena.place("post", 140)]
    for post in posts:
        arena.creature(post)["health"] = arena.creature(post)["max_health"] = 2000
    damages = {each.source: each.amount for each in damage_by_source(arena.shoot(wait=6).run)}
    assert damages.keys() == {"Rocket Launcher", "Poison", "Fire", "Static Charge", "Aura"}
    assert sum(damages.values()) == approx(sum(map(arena.damage, posts)), rel=1e-3)


def test_the_killer_is_named():
    for creature, name in (("hound", "Hound"), ("bombardier", "Bombardier"), ("toad", "Bile Toad")):
        arena = Arena()
        arena.place(creature, 300)
        arena.player["health"] = 1
        assert (killer_of(arena.run, 0), killer_of(arena.play(10).run, 0)) == ("", name)
