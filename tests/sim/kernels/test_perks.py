"""Every perk does what its text says, and the choice of perks follows its rules."""

import numpy as np
import pytest
from pytest import approx
from sim.arena import Arena, start, untested

from redmire.content.builtin import builtin_content
from redmire.sim.commands import AddXp, Damage, Deploy, DropPickup, Give, Hurt, PickPerk
from redmire.sim.dtypes import EventKind
from redmire.sim.inputs import ABILITY, SWAP

PERKS = builtin_content().perks
PISTOL = builtin_content().weapons["pistol"].damage


def shot_damage(arena):
    post = arena.place("post", 60)
    return arena.shoot(wait=0.2).damage(post)


def damage_taken(arena, amount=20):
    before = arena.health
    arena.apply(Hurt(0, amount))
    return before - arena.health


def speed(arena, after=1.0):
    return float(arena.play(after, move=(1, 0)).player["velocity_x"])


def shots(arena):
    return len(arena.play(4, fire=True).events(EventKind.SHOT))


def reload_ticks(arena):
    began = arena.pull_trigger().play(0, reload=True).run.ticks
    while arena.player["reloading"]:
        arena.play(0)
    return arena.run.ticks - began


def kill_targets(arena, count):
    arena.apply(Give("rifle"))
    for _ in range(count):
        arena.player["ammo"] = 9
        arena.place("target", 60)
        arena.shoot(wait=0.3)
    return arena


def wounded(*items):
    arena = Arena(*items)
    arena.player["health"] = 30
    return arena


def ranger(*items):
    return Arena(*items, troopers=("ranger",))


def dealt(*items, creature="post", distance=100):
    arena = Arena(*items)
    target = arena.place(creature, distance)
    return arena.shoot().damage(target)


def test_no_perk_lacks_a_test():
    assert len(PERKS) == 74
    assert untested("perks") == []


def test_quick_hands_reload_faster():
    assert reload_ticks(Arena("quick_hands")) == approx(reload_ticks(Arena()) / 1.5, abs=1)


def test_deep_pockets_hold_more():
    assert Arena("deep_pockets").player["clip"] == Arena().player["clip"] * 1.5


def test_hair_trigger_fires_faster():
    assert shots(Arena("minigun", "hair_trigger")) == approx(shots(Arena("minigun")) * 1.2, abs=1)


def test_steady_aim_halves_the_cone():
    steady, plain = (Arena("shotgun", *perks).pull_trigger().headings() for perks in (["steady_aim"], []))
    assert steady == approx(plain / 2, abs=0.01)


def test_hollow_points_add_damage_and_stack():
    assert shot_damage(Arena("hollow_points")) == approx(PISTOL * 1.2, abs=0.01)
    assert shot_damage(Arena("hollow_points", "hollow_points")) == approx(PISTOL * 1.44, abs=0.01)


def test_long_legs_run_faster():
    assert speed(Arena("long_legs")) == approx(speed(Arena()) * 1.15)


def test_thick_skin_takes_less():
    assert damage_taken(Arena("thick_skin")) == approx(16)


def test_regrowth_heals_up_to_the_maximum():
    assert wounded("regrowth").play(5).health == approx(35, abs=0.01)
    assert Arena("regrowth").play(1).health == 100


def test_fast_learner_gains_more():
    assert kill_targets(Arena("fast_learner"), 1).player["xp"] == kill_targets(Arena(), 1).player["xp"] * 1.3


def test_scavenger_finds_more():
    def drops(*perks):
        arena, count = Arena(*perks, drops=True), 0
        for _ in range(1200):
            count += len(kill_targets(arena, 1).world.pickups)
            arena.world.pickups["time_left"] = 0
        return count

    assert drops("scavenger") / drops() == approx(1.5, abs=0.3)


@pytest.mark.parametrize(("perks", "left"), [(["magnet"], [0]), ([], [1, 0])])
def test_magnet_pulls_bonuses_but_not_weapons(perks, left):
    arena = Arena(*perks)
    arena.apply(DropPickup("shield", arena.at(250)))
    arena.apply(DropPickup("smg", arena.at(-250)))
    assert arena.play(1).world.pickups["kind"].tolist() == left


def test_lingering_stretches_bonuses():
    assert Arena("lingering", "shield").world.bonus_timers(0) == {"shield": approx(7 * 1.6)}


def test_drill_tips_pierce_one_more():
    arena = Arena("drill_tips")
    row = arena.row("post", 4)
    assert arena.shoot().hurt_among(row) == 2


def test_ricochet_bounces_once():
    arena = Arena("ricochet")
    posts = [arena.place("post", 150), arena.place("post", 100, 90), arena.place("post", 70, 130)]
    assert arena.shoot().hurt_among(posts) == 2


def test_venom_rounds_poison_for_five_seconds():
    arena = Arena("venom_rounds")
    post = arena.place("post", 60)
    assert arena.shoot(wait=7).damage(post) == approx(PISTOL + 25, abs=1.5)


def test_frostbite_chills_for_a_while():
    arena = Arena("frostbite")
    beetle = arena.place("beetle", 300)
    marks = [arena.shoot(wait=0.8).distance(beetle), *(arena.play(0.5).distance(beetle) for _ in range(4))]
    chilled, *_, thawed = -np.diff(marks)
    assert chilled == approx(thawed / 2, rel=0.05)


def test_sidestep_avoids_a_quarter():
    arena = Arena("sidestep")
    assert sum(damage_taken(arena, 0.125) == 0 for _ in range(600)) == approx(150, abs=35)


def test_thorns_hurt_the_biter():
    arena = Arena("thorns")
    beetle = arena.place("beetle", 30)
    assert arena.play(0.8).damage(beetle) == 45


def test_vampire_heals_on_kills():
    assert kill_targets(wounded("vampire"), 5).health == 35


def test_glass_cannon_deals_and_takes_more():
    assert shot_damage(Arena("glass_cannon")) == approx(PISTOL * 1.75)
    assert damage_taken(Arena("glass_cannon")) == 30


def test_blood_pact_trades_health_for_perks():
    player = Arena("blood_pact").player
    assert (player["perks_due"], player["health"], player["max_health"]) == (3, 60, 60)


def test_heavy_plating_protects_and_slows():
    assert damage_taken(Arena("heavy_plating")) == approx(11)
    assert speed(Arena("heavy_plating")) == approx(speed(Arena()) * 0.85)


def test_twin_barrels_double_each_shot_for_one_round():
    arena, plain = Arena("twin_barrels").pull_trigger(), Arena().pull_trigger()
    assert (len(arena.world.projectiles), arena.player["ammo"]) == (2, plain.player["ammo"])
    assert arena.player["spread"] == approx(2 * plain.player["spread"])
    assert shot_damage(Arena("twin_barrels")) == approx(2 * 0.7 * PISTOL)


def test_dug_in_helps_only_while_still():
    assert shot_damage(Arena("dug_in").play(1)) == approx(PISTOL * 1.5)
    assert damage_taken(Arena("dug_in").play(1)) == approx(14)
    assert damage_taken(Arena("dug_in").play(1).play(0.1, move=(0, 1))) == 20


def test_momentum_builds_up_and_is_lost_on_stopping():
    arena = Arena("momentum")
    assert speed(arena, after=3.5) == approx(speed(Arena()) * 1.35, rel=0.01)
    assert speed(arena.play(0.1), after=0.5) < speed(Arena()) * 1.1


def test_parting_gift_rings_out_on_reload():
    arena = Arena("parting_gift").shoot().play(0, reload=True)
    assert np.diff(np.sort(arena.headings())) == approx([22.5] * 15, abs=0.01)


def test_blood_ammo_fires_through_a_reload_but_never_kills():
    arena = Arena("minigun", "blood_ammo").pull_trigger().play(0, reload=True).play(2, fire=True)
    assert len(arena.events(EventKind.SHOT)) > 50
    assert arena.health == approx(94, abs=0.2)
    arena.player["health"] = 2
    assert arena.play(1, fire=True).health >= 1


def test_fallout_wounds_only_what_is_close():
    arena = Arena("fallout")
    near, far = arena.place("post", 100), arena.place("post", -200)
    assert (arena.play(2).damage(near), arena.damage(far)) == (approx(32, abs=0.5), 0)


@pytest.mark.parametrize(("creature", "held"), [("runner", True), ("gravelord", False)])
def test_cold_stare_holds_all_but_bosses(creature, held):
    arena = Arena("cold_stare")
    watched = arena.place(creature, 300)
    other = arena.play(2).place("runner", -300)
    assert (arena.play(1).distance(watched) > 295) == held
    assert arena.distance(other) < 200


def test_second_wind_revives_once():
    arena = Arena("second_wind")
    arena.apply(Hurt(0, 500))
    assert (arena.health, len(arena.events(EventKind.REVIVED))) == (50, 1)
    arena.play(4).apply(Hurt(0, 500))
    assert arena.run.outcome == "died"


def test_corpse_bomb_bursts_a_third_of_kills():
    arena = Arena("corpse_bomb")
    bystander = arena.place("post", 60, 50)
    bursts = len(kill_targets(arena, 150).events(EventKind.EXPLOSION))
    assert bursts == approx(50, abs=17)
    assert arena.damage(bystander) > 30 * bursts
    assert arena.health == 100


@pytest.mark.parametrize(
    ("creature", "share", "dies"), [("post", 0.25, True), ("post", 0.3, False), ("alpha", 0.2, False)]
)
def test_executioner_finishes_the_weak(creature, share, dies):
    arena = Arena("executioner")
    victim = arena.place(creature, 100)
    arena.creature(victim)["health"] *= share
    assert (arena.shoot(wait=0.2).creature(victim) is None) == dies


def test_berserker_speeds_up_below_half_health():
    assert shots(Arena("minigun", "berserker")) == shots(Arena("minigun"))
    assert shots(wounded("minigun", "deep_pockets", "berserker")) == approx(shots(Arena("minigun")) * 1.6, abs=2)
    assert reload_ticks(wounded("berserker")) == approx(reload_ticks(Arena()) / 1.6, abs=1)


def test_lucky_shot_triples_one_in_eight():
    arena = Arena("laser", "lucky_shot")
    arena.place("post", 50)
    amounts = arena.play(40, fire=True).events(EventKind.HIT)["amount"]
    assert set(amounts / amounts.min()) == {1, 3}
    assert np.mean(amounts > amounts.min()) == approx(0.125, abs=0.04)


def test_static_charge_strikes_five_every_three_seconds():
    arena = Arena("static_charge")
    row = arena.row("post", 8)
    assert arena.play(8).hurt_among(row) == 5
    assert arena.damage(row[0]) == 3 * 40


def test_demolitionist_widens_blasts():
    wide, plain = (Arena(*perks, "nuke").events(EventKind.EXPLOSION)["radius"] for perks in (["demolitionist"], []))
    assert wide == approx(plain * 1.4)


def test_field_medic_heals_on_a_level():
    arena = wounded("field_medic")
    arena.apply(AddXp(int(arena.player["next_level_xp"])))
    assert arena.health == 70


def test_last_stand_is_thirty_mighty_seconds_and_then_death():
    arena = Arena("last_stand")
    assert (shot_damage(arena), damage_taken(arena, 1000)) == (3 * PISTOL, 0)
    assert arena.play(29).world.perk_timers(0) == {"last_stand": approx(0.8, abs=0.05)}
    assert arena.play(1).run.outcome == "died"


def test_gun_lottery_swaps_the_weapon_on_each_reload():
    assert shot_damage(Arena("gun_lottery")) == approx(PISTOL * 1.4)
    arena = Arena("gun_lottery")
    for _ in range(5):
        before = int(arena.player["weapon"])
        assert arena.pull_trigger().play(0.1, reload=True).play(4).player["weapon"] != before
        assert arena.player["ammo"] == arena.player["clip"]


def test_shockwave_throws_creatures_back_unharmed():
    arena = Arena("shockwave")
    dummy = arena.place("dummy", 50)
    damage_taken(arena)
    damage_taken(arena)
    assert (arena.play(1).distance(dummy) > 150, arena.damage(dummy)) == (True, 0)
    assert len(arena.events(EventKind.EXPLOSION)) == 1


def test_an_offer_is_five_perks_and_looking_changes_nothing():
    run = start("survival")
    run.apply(AddXp(1000))
    before, offer = run.checksum(), run.perk_offer(0)
    assert len(set(offer)) == 5
    assert (run.perk_offer(0), run.checksum()) == (offer, before)
    assert run.apply(PickPerk(0, offer[0])) == 1
    assert run.world.perk_counts(0) == {offer[0]: 1}
    assert run.perk_offer(0) != offer


def test_a_pick_needs_a_level_and_a_place_in_the_offer():
    run = start("survival")
    assert run.apply(PickPerk(0, run.perk_offer(0)[0])) == 0
    run.apply(AddXp(1000))
    assert run.apply(PickPerk(0, next(perk for perk in PERKS if perk not in run.perk_offer(0)))) == 0
    assert run.world.perk_counts(0) == {}


def test_no_pick_is_due_once_the_unlocked_perks_run_out():
    run = start("survival", unlocked_perks=("magnet", "long_legs"))
    run.apply(AddXp(10**9))
    while run.world.players["perks_due"][0]:
        run.apply(PickPerk(0, run.perk_offer(0)[0]))
    assert (run.world.perk_counts(0), run.perk_offer(0)) == ({"long_legs": 2, "magnet": 1}, [])


def test_adrenaline_recharges_faster():
    waits = [1 - ranger(*items).tap(ABILITY).play(1).player["ability_wait"] for items in ((), ("adrenaline",))]
    assert waits[1] == approx(1.4 * waits[0], rel=1e-3)


def test_long_barrel_reaches_further_with_blades_too():
    assert (dealt("machete", distance=145), dealt("machete", "long_barrel", distance=145)) == (0, approx(46, abs=1))


def test_heavy_rounds_knock_further():
    def knocked(*items):
        arena = Arena(*items)
        dummy = arena.place("dummy", 100)
        return arena.shoot().distance(dummy) - 100

    assert knocked("heavy_rounds") == approx(3 * knocked(), rel=0.05)


def test_gunsmith_gives_a_level_and_speeds_the_next():
    arena = ranger("gunsmith")
    arena.place("target", 100)
    assert (arena.shoot().player["weapon_levels"][0], arena.player["training"][0]) == (1, approx(10 * 1.5 / 500))


def test_giant_killer_hits_only_the_great_harder():
    assert (dealt("giant_killer", creature="chief"), dealt("giant_killer")) == (approx(28), 20)


def test_second_thoughts_give_rerolls_and_the_pick_back():
    arena = ranger("second_thoughts")
    assert (arena.run.rerolls_left(0) - ranger().run.rerolls_left(0), arena.player["perks_due"]) == (3, 1)


def test_tinkerer_sets_down_turrets_that_hit_harder():
    arena = Arena("tinkerer")
    arena.place("post", 100)
    assert (arena.play(1).allies, arena.events(EventKind.HIT)["amount"][0]) == (["turret"], approx(11 * 1.3))
    assert (arena.play(18).allies, arena.play(2).allies) == ([], ["turret"])


def test_wingman_stays():
    arena = Arena("wingman")
    arena.apply(Deploy("escort"))
    assert arena.play(15).allies == ["drone"]


def test_breadcrumbs_drop_mines():
    assert Arena("breadcrumbs").play(9, move=(0.3, 0)).allies == ["field_mine"] * 3


def test_blade_dancer_throws_boomerangs():
    assert len(ranger("blade_dancer").tap(ABILITY).world.projectiles) == 6


def test_bandolier_fills_a_holstered_gun():
    def ammo(*items):
        return ranger("rifle", *items).play(1, fire=True).tap(SWAP).tap(SWAP).player["ammo"]

    assert ammo() < ammo("bandolier") == 30


def test_aftershock_blasts_around_the_ability():
    arena = ranger("aftershock")
    post = arena.place("post", 0, 60)
    assert arena.tap(ABILITY).damage(post) == 70


def test_sweet_tooth_heals_with_each_bonus():
    arena = Arena("sweet_tooth")
    arena.apply(Hurt(0, 50))
    arena.apply(Give("speed"))
    arena.apply(AddXp(1))
    assert arena.health == 58


def test_big_heart_adds_health():
    arena = Arena("big_heart")
    assert (arena.health, arena.player["max_health"]) == (125, 125)


def test_pristine_holds_only_at_full_health():
    arena = Arena("pristine")
    post = arena.place("post", 100)
    assert arena.shoot().damage(post) == approx(29)
    arena.apply(Hurt(0, 1))
    assert arena.shoot().damage(post) == approx(49)


def test_duck_and_cover_holds_during_a_reload():
    arena = Arena("minigun", "duck_and_cover").pull_trigger().play(1, move=(1, 0), reload=True)
    arena.apply(Hurt(0, 10))
    assert (arena.health, arena.player["velocity_x"]) == (approx(94), approx(175 * 1.3, rel=0.01))


def test_chain_reaction_sparks_from_some_kills():
    arena = Arena("chain_reaction", "railgun")
    for row in range(5):
        arena.place("post", 100, 60 + 30 * row)
    for _ in range(40):
        arena.place("target", 100)
        arena.shoot(wait=2.6)
    arcs = len(arena.events(EventKind.ARC))
    assert (arcs % 4, 4 <= arcs / 4 <= 17) == (0, True)


def test_cold_snap_slows_all_around():
    arena = Arena("cold_snap")
    near, far = arena.place("post", 200), arena.place("post", 400)
    arena.apply(Hurt(0, 1))
    assert [arena.creature(uid)["chilled"] for uid in (near, far)] == [4, 0]


def test_firebrand_burns():
    arena = Arena("firebrand")
    post = arena.place("post", 100)
    assert arena.shoot(wait=3).damage(post) == approx(20 + 18, abs=1.5)


def test_quick_draw_speeds_fire_after_a_swap():
    arena = ranger("minigun", "quick_draw").tap(SWAP).tap(SWAP).play(0.2)
    first = len(arena.play(1, fire=True).events(EventKind.SHOT))
    later = len(arena.play(2).play(1, fire=True).events(EventKind.SHOT)) - first
    assert (first, later) == (approx(39, abs=1), approx(26, abs=1))


def passed_on(perk, *statuses, field=None):
    """Kill a creature that has these statuses, and return how its neighbour fares."""
    arena = Arena(perk)
    victim, neighbour = arena.place("target", 300), arena.place("post", 330)
    arena.creature(neighbour)["radius"] = 25
    for status in statuses:
        arena.creature(victim)[status] = 1
    arena.apply(Damage((victim,), 10, 0))
    return arena.play(0.2).creature(neighbour)[field] if field else arena.play(0.2).damage(neighbour)


def hit_twice(*items, **statuses):
    arena = Arena(*items)
    post = arena.place("post", 60)
    for status, amount in statuses.items():
        arena.creature(post)[status] = amount
    return arena.shoot(wait=0.25).shoot(wait=0.1).creature(post)


def test_wildfire_spreads_from_the_burning_only():
    assert (passed_on("wildfire", "burning", field="burning") > 0, passed_on("wildfire")) == (True, 0)


def test_white_heat_makes_all_fire_hotter():
    assert hit_twice("white_heat")["burn_rate"] == 3


def test_shatter_throws_shards_from_the_chilled_only():
    assert (passed_on("shatter", "chilled", field="chilled") > 0, passed_on("shatter")) == (True, 0)


def test_deep_freeze_hurts_the_chilled_more():
    post = hit_twice("deep_freeze")
    assert post["max_health"] - post["health"] == approx(2.25 * PISTOL)


def test_live_rounds_make_the_next_hit_harder():
    post = hit_twice("live_rounds")
    assert post["max_health"] - post["health"] == approx(2.3 * PISTOL)


def test_conduction_leaps_from_the_shocked_only():
    assert (passed_on("conduction", "shocked", field="shocked") > 0, passed_on("conduction")) == (True, 0)


def test_contagion_spreads_from_the_poisoned_only():
    assert (passed_on("contagion", "poisoned", field="poisoned") > 0, passed_on("contagion")) == (True, 0)


def test_overdose_makes_all_poison_stronger():
    assert hit_twice("overdose")["poison_rate"] == 3


def test_serrated_makes_each_hit_bleed():
    assert 9 < hit_twice("serrated")["bleeding"] < 12


def test_bloodbath_spreads_from_the_bleeding_only():
    assert (passed_on("bloodbath", "bleeding", field="bleeding") > 0, passed_on("bloodbath")) == (True, 0)


def test_steam_burst_needs_both_fire_and_frost():
    both, one = hit_twice("steam_burst", burning=1, chilled=1), hit_twice("steam_burst", burning=1)
    assert both["health"] < one["health"] - 30


def test_toxic_current_needs_both_shock_and_poison():
    assert passed_on("toxic_current", "shocked", "poisoned", field="poisoned") > 0
    assert passed_on("toxic_current", "shocked") == 0


def test_head_hunter_blows_up_on_critical_hits():
    arena = Arena("laser", "head_hunter")
    arena.place("post", 50)
    amounts = arena.play(20, fire=True).events(EventKind.HIT)["amount"]
    assert 0.7 * sum(amounts > amounts.min()) <= len(arena.events(EventKind.NOVA)) <= sum(amounts > amounts.min()) > 3


def test_squad_leader_hits_harder_with_each_ally():
    arena = Arena("squad_leader")
    for _ in range(2):
        arena.apply(Deploy("decoy", 0, arena.at(0, 300)))
    assert shot_damage(arena) == approx(1.16 * PISTOL, abs=0.01)
