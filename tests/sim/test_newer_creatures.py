"""Fliers, burrowers, shield-bearers, healers and artillery do what their texts say."""

from pytest import approx
from sim.arena import PROPS, Arena

from redmire.content.builtin import read_builtin
from redmire.content.loader import load_content
from redmire.sim.layout import Act, EventKind
from redmire.sim.records import Explode, Give

CAGE = "\n".join(["." * 41] * 19 + ["." * 19 + row + "." * 19 for row in ("===", "=P=", "===")] + ["." * 41] * 19)
CAGED = {"arenas": {"cage": {"name": "Cage", "description": "-", "map": CAGE, "barricade_health": 1e6}}}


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

    assert (damages("magnum"), damages("machete")) == ((approx(72 * 0.3, abs=0.01), 0, 1), (42, 0, 0))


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
