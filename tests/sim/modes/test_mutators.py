"""Difficulties, mutators, elites, and what further players change."""

import numpy as np
import pytest
from msgspec.structs import replace
from pytest import approx
from sim.arena import PROPS, Arena, idle, start, untested

from redmire.content.builtin import builtin_content, read_builtin
from redmire.content.loader import load_content
from redmire.sim.commands import Explode, God, Hurt, KillAll, Spawn
from redmire.sim.dtypes import EventKind

CONTENT = builtin_content()


def mutated(mutator, *items):
    return Arena(*items, mutators=(mutator,))


def arrivals(mode="survival", seconds=30, **header):
    """The ids of the creatures that come, in a run where each is gone within a second."""
    run, seen = start(mode, **header), []
    run.apply(God())
    for _ in range(seconds):
        idle(run, 60)
        seen += [run.world.creature_kinds[kind].id for kind in run.world.creatures["kind"]]
        run.apply(KillAll())
    return seen


def zombie_of(arena):
    return arena.creature(arena.place("zombie", 300))


def elite(trait):
    odds = {"modes": {"range": {"odds": {"elites": 1}}}}
    content = load_content(read_builtin, [("props", PROPS), ("odds", odds)])
    arena = Arena(content=replace(content, elites={trait: content.elites[trait]}), troopers=())
    return arena, arena.place("zombie", 100)


def test_no_mutator_lacks_a_test():
    assert (len(CONTENT.mutators), untested("mutators")) == (14, [])


@pytest.mark.parametrize(("mode", "quest"), [("survival", None), ("rush", None), ("quest", "2.1")])
def test_a_harder_run_has_more_creatures_and_other_kinds(mode, quest):
    normal, hard, nightmare = (arrivals(mode, 60, quest=quest, difficulty=each) for each in CONTENT.difficulties)
    assert len(normal) < len(hard) < len(nightmare)
    assert set(normal) < set(hard) < set(nightmare)


def test_only_the_harder_runs_have_elites_and_never_a_boss_or_the_smallest():
    for difficulty, share in (("normal", 0), ("hard", CONTENT.difficulties["hard"].odds.elites)):
        arena = Arena(difficulty=difficulty)
        for creature, count in (("zombie", 2000), ("maggot", 200), ("alpha", 50)):
            arena.apply(Spawn(creature, count))
        traits = arena.world.creatures["elite"]
        assert ((traits[:2000] > 0).mean(), traits[2000:].any()) == (approx(share, abs=0.02), False)
    assert set(traits) == set(range(len(CONTENT.elites) + 1))


def test_each_elite_has_its_trait():
    arena, uid = elite("swift")
    assert arena.creature(uid)["pace"] > 1.3
    arena, uid = elite("armoured")
    assert arena.shoot(wait=0.2).damage(uid) == 12
    arena, uid = elite("regenerating")
    assert (arena.shoot(wait=0.1).damage(uid) > 15, arena.play(1.4).damage(uid)) == (True, 0)
    arena, uid = elite("giant")
    assert (arena.creature(uid)["radius"], arena.creature(uid)["health"]) == (approx(14 * 1.45), 120)
    arena, uid = elite("volatile")
    arena.apply(Explode(arena.at(100), 20, 100))
    assert (arena.play(0).health < 100, arena.player["xp"], arena.world.status["elites"]) == (True, 30, 1)


def test_night_only_darkens():
    night, day = mutated("night"), Arena(mutators=())
    assert (night.run.mode.odds.darkness, day.run.mode.odds.darkness) == (1, 0)
    assert night.play(1, fire=True).run.checksum() == day.play(1, fire=True).run.checksum()


def test_glass_triples_both_ways():
    arena = mutated("glass")
    post = arena.place("post", 100)
    arena.apply(Hurt(0, 10))
    assert (arena.shoot().damage(post), arena.health) == (60, 70)


def test_swarm_brings_three_times_as_many_frail_ones():
    assert len(arrivals(mutators=("swarm",))) == approx(3 * len(arrivals()), rel=0.06)
    assert zombie_of(mutated("swarm"))["health"] == approx(12)


def test_giants_are_few_huge_and_tough():
    assert len(arrivals(mutators=("giants",))) == approx(len(arrivals()) / 2, rel=0.06)
    assert zombie_of(mutated("giants"))[["health", "radius"]].tolist() == (90, approx(22.4))


def test_frenzy_speeds_everyone():
    arena = mutated("frenzy")
    assert zombie_of(arena)["pace"] == approx(1.4 * zombie_of(Arena(mutators=()))["pace"])
    assert arena.play(1, move=(0, 1)).player["velocity_y"] == approx(175 * 1.4, rel=0.01)


def test_volatile_bursts_hurt_all_that_is_near():
    arena = mutated("volatile")
    arena.place("target", 45)
    post = arena.place("post", 45, 35)
    assert (arena.shoot().damage(post) > 0, arena.health < 100) == (True, True)


def test_champions_are_one_in_four():
    arena = mutated("champions")
    arena.apply(Spawn("zombie", 2000))
    assert (arena.world.creatures["elite"] > 0).mean() == approx(0.25, abs=0.03)


def test_blades_are_all_there_is():
    arena = Arena(mutators=("blades",), troopers=("medic",))
    dropping = {
        arena.world.weapon_kinds[gun].id for gun in np.flatnonzero(arena.world.record["rules"]["drop_weights"][0])
    }
    assert (arena.guns, dropping) == (["machete"], set(CONTENT.mutators["blades"].weapons))


def test_roulette_changes_the_weapon_with_each_reload():
    assert mutated("roulette").pull_trigger().play(0.1, reload=True).guns != ["pistol"]


def test_thirst_bleeds_down_to_one_and_kills_heal():
    arena = mutated("thirst")
    assert (arena.play(10).health, arena.play(50).health) == (approx(80, abs=0.1), 1)
    arena.place("target", 40)
    assert arena.shoot(wait=0.05).health > 1.5


@pytest.mark.parametrize(("mode", "quest"), [("survival", None), ("rush", None), ("horde", None), ("quest", "3.1")])
def test_four_players_meet_two_and_a_half_times_the_creatures(mode, quest):
    assert len(arrivals(mode, 50, quest=quest, players=4)) >= 2.5 * len(arrivals(mode, 50, quest=quest))


def test_a_boss_comes_once_to_four_and_is_tougher():
    assert arrivals("quest", quest="1.10", players=4).count("gravelord") == 1
    arena = Arena(players=4, troopers=())
    assert arena.creature(arena.place("alpha", 400))["health"] == approx(2.8 * CONTENT.creatures["alpha"].health)


def test_a_friend_who_stands_by_brings_a_fallen_player_back():
    arena = Arena(players=2, troopers=())
    friend = arena.world.players[1]
    arena.play(0.6, move=(-1, 0)).apply(Hurt(1, 1000))
    assert not arena.play(4).world.players["alive"][1]
    assert 0.5 < arena.play(0.8, move=(1, 0)).play(1.5).world.players["revival"][1] < 1
    assert (bool(arena.play(1).world.players["alive"][1]), friend["health"]) == (True, 50)
    assert len(arena.events(EventKind.REVIVED)) == arena.world.status["revivals"] == 1


def test_hedgehog_hurts_what_comes_close_more_than_guns_do():
    arena = Arena(mutators=("hedgehog",))
    near, far = arena.place("post", 0, 80), arena.place("post", 300)
    assert (arena.shoot().damage(near), arena.damage(far)) == (approx(45, abs=2), 10)


def test_overkill_fires_five_at_twice_as_many():
    assert len(Arena(mutators=("overkill",)).pull_trigger().world.projectiles) == 5
    assert len(arrivals("survival", mutators=("overkill",))) == approx(2 * len(arrivals("survival")), rel=0.15)


def test_pinball_bounces_from_one_to_the_next():
    arena = Arena(mutators=("pinball",))
    posts = [arena.place("post", 150), arena.place("post", 200, 120)]
    assert sum(map(arena.shoot(wait=2).damage, posts)) == 70


def test_ankle_biters_are_half_the_size():
    arena = Arena(mutators=("ankle_biters",))
    assert arena.creature(arena.place("zombie", 300))["radius"] == CONTENT.creatures["zombie"].radius / 2
