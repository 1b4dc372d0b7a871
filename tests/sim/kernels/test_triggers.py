"""Triggers, statuses, stats that grow, and sets, each on content of the test's own; then every built-in ware."""

import pytest
from pytest import approx
from sim.arena import PROPS, Arena

from redmire.content.builtin import builtin_content, read_builtin
from redmire.content.errors import ContentError
from redmire.content.loader import load_content
from redmire.sim.commands import Damage, Deploy, Give, Hurt, KillAll, Spawn
from redmire.sim.dtypes import EventKind, Source
from redmire.sim.inputs import ABILITY
from redmire.sim.kernels import steps
from redmire.sim.kernels.core.triggers import MOST_IN_A_TICK
from redmire.sim.kinds import Occasion, Stat
from redmire.sim.preview import sheet_of, sheet_without

CONTENT = builtin_content()
PISTOL = CONTENT.weapons["pistol"].damage


def holding(*items, **power):
    """Make an arena whose player has those items and a perk with these fields."""
    own = {"perks": {"own": {"name": "Own", "description": "Own.", "stacks": 9} | power}}
    return Arena("own", *items, content=load_content(read_builtin, [("props", PROPS), ("own", own)]))


def kill(arena, x=300, **statuses):
    uid = arena.place("target", x)
    for status, amount in statuses.items():
        arena.creature(uid)[status] = amount
    arena.apply(Damage((uid,), 10, 0))
    return arena.play(0.05)


def stat(arena, name):
    return float(arena.play(0.2).player["stats"][Stat[name.upper()]])


def test_a_target_needs_every_status_that_is_listed():
    arena = holding(on="kill", target=["burning", "chilled"], effect={"money": 1})
    for statuses in ({}, {"burning": 1}, {"chilled": 1}):
        assert kill(arena, **statuses).player["money"] == 0
    assert kill(arena, burning=1, chilled=1).player["money"] == 1


def test_every_counts_only_the_occasions_that_match():
    arena = holding(on="kill", target=["shocked"], every=3, effect={"money": 1})
    for number in range(14):
        kill(arena, shocked=number % 2)
    assert arena.player["money"] == 2


def test_during_asks_for_the_players_condition():
    arena = holding(on="timer", cooldown=0.5, during="still", effect={"money": 1})
    assert (arena.play(2, move=(1, 0)).player["money"], arena.play(1.8).player["money"]) == (0, 3)


def test_a_scaled_effect_grows_with_damage_copies_and_the_dead_ones_health():
    def dealt(*items, **effect):
        arena = holding(*items, on="kill", effect={"blast_radius": 100, "blast_damage": 10} | effect)
        post = arena.place("post", 320)
        return kill(arena).damage(post)

    assert dealt("own", "hollow_points") == approx(10)
    assert dealt("own", "hollow_points", scaled=True) == approx(24)
    assert dealt(health_share=3) == approx(13)


def test_a_chain_takes_a_tick_for_each_link_and_a_tick_has_a_limit():
    arena = holding(on="kill", cooldown=0, effect={"blast_radius": 30, "blast_damage": 9, "scaled": True})
    first, *rest = arena.row("target", 6, spacing=40)
    arena.apply(Damage((first,), 10, 0))
    assert [len(arena.play(0).world.creatures) for _ in rest] == [4, 3, 2, 1, 0]
    arena.play(0.1).apply(Spawn("target", 5000, arena.at(0, 0)))
    arena.apply(Damage(tuple(arena.world.creatures["uid"].tolist()), 10, 0))
    assert arena.world.status["effect_count"] == MOST_IN_A_TICK


def test_the_shots_of_an_effect_set_off_no_further_hits():
    arena = holding(on="hit", cooldown=0, effect={"ring_shots": 20, "ring_weapon": "shrapnel", "money": 1})
    posts = arena.row("post", 3, spacing=30)
    assert (arena.shoot().hurt_among(posts) > 1, arena.player["money"]) == (True, 1)


def test_the_shocked_take_more_and_wounds_bleed_out_in_full():
    arena = holding(stats={"shock": 5})
    post = arena.place("post", 60)
    assert arena.shoot(wait=0.3).shoot(wait=0.3).damage(post) == approx(PISTOL * 2.3)
    arena = holding(stats={"bleed": 30})
    post = arena.place("post", 60)
    assert 2 * PISTOL < arena.shoot(wait=0.3).shoot(wait=0.3).damage(post) < 2 * PISTOL + 40
    assert arena.play(5).damage(post) == approx(2 * PISTOL + 60, abs=1)
    assert arena.world.status["damage"][Source.BLEEDING] == approx(60, abs=0.1)


def test_poison_adds_up_to_a_limit_and_the_hotter_fire_stays():
    arena = holding(stats={"poison": 2, "burn": 3})
    post = arena.place("post", 60)
    arena.creature(post)["burning"], arena.creature(post)["burn_rate"] = 2, 50
    assert arena.shoot(wait=0.3).shoot(wait=0.3).creature(post)[["poison_rate", "burn_rate"]].tolist() == (4, 50)
    assert arena.play(4, fire=True).creature(post)["poison_rate"] == 12


@pytest.mark.parametrize(
    ("per", "prepare", "count"),
    [
        ("money", lambda arena: arena.player.__setitem__("money", 6), 6),
        ("level", lambda arena: arena.player.__setitem__("level", 4), 4),
        ("allies", lambda arena: [arena.apply(Deploy("decoy")) for _ in range(2)], 2),
        ("near", lambda arena: arena.row("post", 6, spacing=50), 3),
        ("missing_health", lambda arena: arena.apply(Hurt(0, 8)), 8),
        ("max_health", lambda arena: arena.apply(Give("big_heart")), 20),
        ("speed", lambda arena: arena.apply(Give("long_legs")), 15),
        ("tag", lambda arena: arena.apply(Give("magnet")), 2),
        ("count", lambda arena: kill(kill(kill(arena))), 3),
    ],
)
def test_stats_count_once_per_step_up_to_the_most(per, prepare, count):
    arena = holding(per=per, step=2, most=10, on="kill", tags=["greed"], stats={"damage": 1.1})
    prepare(arena)
    assert stat(arena, "damage") == approx(1 + 0.1 * count / 2)


@pytest.mark.parametrize(("money", "damage"), [(3, 1), (6, 1), (10, 1.2), (1000, 2)])
def test_only_what_lies_beyond_the_threshold_counts(money, damage):
    arena = holding(per="money", beyond=6, step=2, most=10, stats={"damage": 1.1})
    arena.player["money"] = money
    assert stat(arena, "damage") == approx(damage)


def test_sets_count_kinds_of_things_and_come_and_go_with_them():
    arena = Arena("lighter_fluid", "lighter_fluid")

    def sets():
        return [trait.id for trait in sheet_of(arena.run, 0).traits]

    assert sets() == []
    arena.apply(Give("flamethrower"))
    assert (sets(), len(arena.events(EventKind.SET_BONUS))) == (["fire_2"], 1)
    for ware in ("bellows", "tinderbox", "ash_urn", "firebrand"):
        arena.apply(Give(ware))
    assert sets() == ["fire_2", "fire_4", "fire_6"]
    arena.apply(Give("rifle"))
    assert sets() == ["fire_2", "fire_4"]


def test_a_preview_shows_what_a_purchase_would_do_and_changes_nothing():
    arena = Arena("lighter_fluid")
    arena.run.take_events()
    before = arena.run.snapshot()
    after = sheet_of(arena.run, 0, CONTENT.wares["bellows"])
    assert sheet_without(arena.run, 0, CONTENT.wares["lighter_fluid"]).stats["burn"] == 0
    assert (arena.run.snapshot() == before, len(arena.run.take_events())) == (True, 0)
    arena.apply(Give("bellows"))
    assert after == sheet_of(arena.run, 0)


def test_a_condition_that_can_never_hold_is_an_error():
    with pytest.raises(ContentError, match=r"own: perks\.own\.target: needs on ="):
        holding(on="timer", target=["burning"], effect={"heal": 1})


def bring_about(arena, power):
    """Cause the occasion that a power waits for, once."""
    arena.apply(KillAll())
    player, uid = arena.player, arena.place("target" if power.on == "kill" else "post", 70)
    for status in power.target:
        arena.creature(uid)[status] = 1
    player["momentum"] = 1
    player["counts"][arena.world.powers.index(power)] = power.every - 1
    if power.on == "kill":
        arena.apply(Damage((uid,), 10, 0))
    elif power.on in ("hit", "critical"):
        arena.apply(Give("lucky_shot"))
        arena.shoot(wait=0.25)
    elif power.on in ("hurt", "dodge"):
        player["health"] = 50
        arena.apply(Hurt(0, 1))
    elif power.on == "reload":
        arena.pull_trigger().play(0, reload=True)
    elif power.on == "ability":
        arena.tap(ABILITY)
    elif power.on != "timer":
        steps.offer_occasion(arena.run.worlds, 0, int(Occasion[power.on.upper()]))


TRIGGERED = [power for power in CONTENT.powers()[len(CONTENT.bonuses) :] if power.effect and power.on != "gain"]


@pytest.mark.parametrize(
    "power", [each for each in TRIGGERED if each.id not in CONTENT.perks], ids=lambda each: each.id
)
def test_every_ware_and_trait_with_a_trigger_fires_on_its_occasion(power):
    arena = Arena(troopers=("ranger",))
    place = arena.world.powers.index(power)
    arena.world.record["power_kinds"][place]["in_set"], arena.player["stacks"][place] = False, 1
    arena.world.record["power_kinds"][place]["cooldown"] = 1000  # It then shows for long that it has fired.
    for _ in range(40):  # Some depend on chance.
        bring_about(arena, power)
        if arena.player["cooldowns"][place] or arena.play(0, move=(0, 1)).player["cooldowns"][place]:
            break
    else:
        pytest.fail("it never fired")


def test_the_wares_are_many_and_most_ask_for_a_decision():
    wares = CONTENT.wares.values()
    costs = {"damage_taken": 1, "spread": 1, "prices": 1}

    def has_a_price(ware):
        changes = {name: getattr(ware.stats, name) - getattr(type(ware.stats)(), name) for name in names}
        return any(change * costs.get(name, -1) > 0 for name, change in changes.items())

    names = [stat.name.lower() for stat in Stat]
    assert len(wares) >= 80
    assert sum(bool(ware.effect) or ware.per != "nothing" for ware in wares) >= len(wares) / 2
    assert sum(map(has_a_price, wares)) >= len(wares) / 4
    for tag in CONTENT.tags:
        assert [trait.count for trait in CONTENT.traits.values() if trait.tag == tag] == [2, 4, 6]
        assert sum(tag in ware.tags for ware in wares) >= 6
