"""Every creature does what its text says."""

import numpy as np
import pytest
from pytest import approx
from sim.arena import PROPS, Arena, untested

from redmire.content.builtin import builtin_content, read_builtin
from redmire.content.loader import load_content
from redmire.sim.commands import Explode, Give, God, KillAll, Spawn
from redmire.sim.dtypes import LOOKS, Act, EventKind, pair

CREATURES = builtin_content().creatures
TROOPER_SPEED = 175
CAGE = "\n".join(["." * 41] * 19 + ["." * 19 + row + "." * 19 for row in ("===", "=P=", "===")] + ["." * 41] * 19)
CAGED = {"arenas": {"cage": {"name": "Cage", "description": "-", "map": CAGE, "barricade_health": 1e6}}}


def without_marks(creature):
    return load_content(read_builtin, [("test", {"creatures": {creature: {"attacks": []}}})])


class Watch:
    """Where a creature is on each tick, relative to a player who stands still and cannot be hurt."""

    def __init__(self, creature, seconds, distance=500, marks=True):
        self.arena = arena = Arena() if marks else Arena(content=without_marks(creature))
        arena.apply(God())
        uid = arena.place(creature, distance)
        self.path = np.array([arena.play(0).offset(uid) for _ in range(seconds * 60)])
        self.distances = np.hypot(*self.path.T)
        self.speeds = np.hypot(*np.diff(self.path, axis=0).T) * 60
        self.widest = np.abs(self.path[:, 1]).max()
        self.degrees_circled = np.degrees(np.ptp(np.unwrap(np.arctan2(self.path[:, 1], self.path[:, 0]))))


def slain(creature, distance=300):
    arena = Arena()
    arena.creature(arena.place(creature, distance))["health"] = 0
    return arena.play(0.1)


def first_volley(creature):
    """Its headings in degrees from the line to the player."""
    arena = Arena(content=without_marks(creature))
    uid = arena.place(creature, 300)
    arena.creature(uid)["spit_timer"] = 0
    while not len(arena.world.projectiles):
        arena.play(0)
    x, y = arena.offset(uid)
    return (arena.headings() - np.degrees(np.arctan2(-y, -x)) + 180) % 360 - 180


def caged():
    return Arena(terrain="cage", size=1300, content=load_content(read_builtin, [("props", PROPS | CAGED)]))


def until_marked(arena):
    while not len(arena.play(0).world.marks):
        assert arena.run.ticks < 1200
    return arena


def health_after_the_mark(creature, distance, move):
    arena = Arena()
    arena.place(creature, distance)
    until_marked(arena)
    while len(arena.world.marks):
        arena.play(0, move=move)
    return arena.health


def test_no_creature_lacks_a_test():
    assert len(CREATURES) == 30
    assert untested("creatures") == []


@pytest.mark.parametrize("creature", sorted(CREATURES.keys() - {"shaman", "howler"}))
def test_it_or_its_offspring_hurt_a_player_who_stands_still(creature):
    arena = Arena()
    arena.place(creature, 400)
    assert arena.play(15).health < 100


def test_zombie_walks_straight_up_and_bites():
    watch = Watch("zombie", 10)
    assert watch.widest < 2
    assert watch.distances[-1] == approx(28, abs=2)
    arena = Arena()
    arena.place("zombie", 29)
    assert arena.play(0.4).health == 100
    assert arena.play(1).events(EventKind.PLAYER_HURT)["amount"].tolist() == [9, 9]


def test_runner_is_nearly_as_fast_as_the_trooper():
    assert 0.7 * TROOPER_SPEED < Watch("runner", 2).speeds.mean() < TROOPER_SPEED


def test_bloater_bursts_on_players_and_creatures_nearby():
    assert slain("bloater", 50).health < 70
    assert slain("bloater", 200).health == 100
    arena = Arena()
    zombie = arena.place("zombie", 345)
    arena.creature(arena.place("bloater", 300))["health"] = 0
    assert arena.play(0.1).creature(zombie) is None


def test_gravelord_raises_zombies():
    watch = Watch("gravelord", 8, distance=900)
    assert watch.arena.population("zombie") == 8
    assert len(watch.arena.events(EventKind.BOSS)) == 1


def test_spider_comes_sideways_in_darts():
    watch = Watch("spider", 5)
    assert watch.widest > 60
    assert watch.speeds.min() < 1 < 250 < watch.speeds.max()


def test_spiderling_is_the_smallest_and_quick():
    assert min(CREATURES.values(), key=lambda creature: creature.radius).id == "spiderling"
    assert Watch("spiderling", 2).speeds.mean() > 1.5 * Watch("zombie", 2).speeds.mean()


def test_broodmother_leaves_spiderlings():
    assert slain("broodmother").population("spiderling") == 8


def test_spider_nest_stays_put_and_hatches():
    watch = Watch("spider_nest", 8)
    assert watch.speeds.max() == 0
    assert watch.arena.population("spider") == 3


def test_spider_queen_circles_spits_fans_and_sheds_young():
    watch = Watch("spider_queen", 14, distance=300, marks=False)
    assert watch.distances.min() > 240
    assert watch.degrees_circled > 120
    assert watch.arena.population("spiderling") >= 14
    assert first_volley("spider_queen") == approx([-28, -14, 0, 14, 28], abs=1)


def test_hound_packs_swing_wide_to_both_sides():
    arena = Arena()
    pack = arena.row("hound", 2, first=500)
    sides = sorted(arena.offset(uid)[1] for uid in pack if arena.play(1))
    assert sides[0] < -80 < 80 < sides[1]


def test_stalker_circles_then_pounces():
    watch = Watch("stalker", 10, distance=210)
    assert np.median(watch.distances) > 150
    assert watch.degrees_circled > 120
    assert watch.distances.min() < 28


def test_hellhound_crouches_then_charges_straight_past_one_who_steps_aside():
    arena = Arena()
    uid = arena.place("hellhound", 370)
    speeds = []
    while not speeds or speeds[-1] < 400:
        before = arena.distance(uid)
        speeds.append((before - arena.play(0).distance(uid)) * 60)
    assert speeds[-30:-1] == [0] * 29
    assert arena.play(0.8, move=(0, 1)).health == 100
    assert arena.creature(uid)["y"] == approx(arena.origin[1], abs=5)


def test_alpha_charges_and_calls_hounds():
    watch = Watch("alpha", 12, marks=False)
    assert watch.speeds.max() > 500
    assert watch.arena.population("hound") >= 3


@pytest.mark.parametrize(("weapon", "low", "high"), [("smg", 0.25, 0.5), ("magnum", 0.9, 1)])
def test_beetle_shrugs_off_light_rounds_only(weapon, low, high):
    arena = Arena(weapon)
    beetle = arena.place("beetle", 80)
    assert low < arena.shoot(wait=0.2).damage(beetle) / builtin_content().weapons[weapon].damage < high


def test_bombardier_keeps_its_distance_and_spits():
    arena = Arena()
    uid = arena.place("bombardier", 150)
    while not len(arena.play(0).world.projectiles):
        pass
    assert LOOKS[arena.world.projectiles["look"][0]] == "spit"
    assert arena.play(8).distance(uid) == approx(300, abs=30)
    assert set(arena.events(EventKind.PLAYER_HURT)["amount"]) == {10}


def test_colossus_sprays_on_every_side():
    assert np.diff(first_volley("colossus")) == approx([20] * 17, abs=0.1)


def test_maggot_is_slow_and_dies_to_any_one_bullet():
    assert Watch("maggot", 2).speeds.mean() < TROOPER_SPEED / 2
    arena = Arena("smg")
    maggot = arena.place("maggot", 60)
    assert arena.shoot().creature(maggot) is None


def test_leech_falls_into_maggots():
    assert slain("leech").population("maggot") == 3


def test_hive_stays_put_and_pours_out_maggots():
    watch = Watch("hive", 9)
    assert watch.speeds.max() == 0
    assert watch.arena.population("maggot") == 15


def test_mire_king_lunges_spits_sheds_and_falls_apart():
    watch = Watch("mire_king", 16, distance=800, marks=False)
    assert watch.speeds.max() > 350
    assert watch.arena.population("leech") >= 2
    assert len(first_volley("mire_king")) == 7
    assert slain("mire_king").play(3).population("leech") == 12


def test_killall_leaves_no_offspring_bursts_or_experience():
    arena = Arena()
    arena.place("broodmother", 200)
    arena.place("bloater", 40)
    assert arena.apply(KillAll()) == len(arena.events(EventKind.KILL)) == 2
    assert (len(arena.play(0.1).world.creatures), arena.health, arena.player["xp"]) == (0, 100, 0)


def test_a_crowd_around_the_player_keeps_its_members_apart():
    arena = Arena()
    arena.apply(God())
    arena.apply(Spawn("zombie", 600))
    positions = pair(arena.play(20).world.creatures, "x")
    gaps = np.linalg.norm(positions[:, None] - positions[None], axis=2) + np.eye(600) * 1000
    assert np.median(gaps.min(axis=1)) > 18
    assert np.linalg.norm(positions - arena.origin, axis=1).max() < 450


def test_creatures_from_beyond_the_edge_come_inside():
    arena = Arena(size=600)
    arena.apply(God())
    arena.apply(Spawn("bombardier", 5, (-5000, 300)))
    positions = pair(arena.play(6).world.creatures, "x")
    assert ((positions > 0) & (positions < 600)).all()


def test_bat_flies_over_what_stops_a_zombie():
    for creature, gets_in in (("bat", True), ("zombie", False)):
        arena = caged()
        arena.place(creature, 200)
        assert (arena.play(8).health < 100) == gets_in


def test_wasp_keeps_its_distance_and_shoots():
    arena = Arena()
    wasp = arena.place("wasp", 400)
    assert (arena.play(8).health < 100, arena.distance(wasp)) == (True, approx(240, abs=40))


def test_wraith_appears_on_its_mark():
    arena = caged()
    wraith = arena.place("wraith", 400)
    assert until_marked(arena).play(0.8).distance(wraith) > 200
    assert (arena.play(0.15).distance(wraith) < 20, arena.health <= 88) == (True, True)
    assert health_after_the_mark("wraith", 400, (0, 1)) == 100


def test_sandworm_is_out_of_reach_until_it_bursts_up():
    arena = Arena("railgun")
    worm = arena.place("sandworm", 400)
    until_marked(arena).shoot(wait=0.5).apply(Explode(arena.origin, 1000, 1000))
    assert (arena.creature(worm)["act"], arena.damage(worm)) == (Act.UNDERGROUND, 0)
    assert (arena.play(1).health <= 82, arena.distance(worm) < 20) == (True, True)
    assert health_after_the_mark("sandworm", 400, (0, 1)) == 100


def test_shieldbearer_stops_shots_from_the_front_only():
    def damages(weapon):
        arena = Arena(weapon)
        bearer, behind = arena.place("shieldbearer", 100), arena.place("post", 200)
        arena.creature(bearer)["health"] = arena.creature(bearer)["max_health"] = 1000
        return arena.shoot(wait=0.2).damage(bearer), arena.damage(behind), len(arena.events(EventKind.BLOCKED))

    assert (damages("magnum"), damages("machete")) == ((approx(72 * 0.3, abs=0.01), 0, 1), (approx(43, abs=1), 0, 0))


def test_shaman_heals_the_others_by_half():
    arena = Arena()
    shaman, post = arena.place("shaman", 280), arena.place("post", 280, 30)
    arena.creature(post)["health"], arena.creature(shaman)["health"] = 1, 1
    until_marked(arena).play(0.9)
    assert (arena.creature(post)["health"], arena.creature(shaman)["health"]) == (50_001, 1)


def test_howler_hastens_the_others():
    arena = Arena()
    arena.place("howler", 320)
    post = arena.place("post", 320, 30)
    before = float(arena.creature(post)["pace"])
    assert until_marked(arena).play(1.1).creature(post)["pace"] == approx(before * 1.2)


def test_toad_lobs_over_walls_at_those_who_stand():
    arena = caged()
    arena.place("toad", 500)
    assert until_marked(arena).play(1.4).health == 85
    assert health_after_the_mark("toad", 500, (0, 1)) == 100


def test_brute_slams_and_then_leaps():
    arena = Arena()
    brute = arena.place("brute", 200)
    assert until_marked(arena).play(1).health == 76
    assert until_marked(arena.play(1, move=(0, 1))).creature(brute)["act"] == Act.LEAPING


def test_tick_blows_itself_apart_for_no_experience():
    arena = Arena()
    tick = arena.place("tick", 300)
    assert (until_marked(arena).play(0.7).health, arena.creature(tick), arena.player["xp"]) == (80, None, 0)


def test_a_creatures_death_takes_its_mark_away_and_a_freeze_holds_it():
    arena = Arena()
    arena.place("toad", 300)
    until_marked(arena).apply(Give("freeze"))
    assert (len(arena.play(3).world.marks), arena.health) == (1, 100)
    arena.apply(Explode(arena.origin, 1000, 1000))
    assert (len(arena.play(0).world.marks), arena.play(5).health) == (0, 100)
