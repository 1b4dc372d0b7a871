"""At the limits of the pools, things wait; nothing that decides the run is dropped."""

from msgspec.structs import replace
from sim.arena import Arena, idle, start

from redmire.content.builtin import builtin_content
from redmire.sim.commands import Explode, Give, God, Spawn
from redmire.sim.dtypes import EventKind


def shrink_pool(run, size):
    run.world.record["rules"]["most_creatures"] = size


def test_last_stand_ends_although_six_hundred_bloaters_burst_just_before():
    arena = Arena(size=4000)
    arena.apply(Spawn("bloater", 600, (500, 500)))
    arena.world.creatures["frozen"] = 99
    arena.apply(Give("last_stand"))
    while arena.world.perk_timers(0)["last_stand"] > 1.5 / 60:
        arena.play(0)
    arena.world.creatures["health"] = 0
    arena.play(0.1)
    assert (arena.run.outcome, len(arena.events(EventKind.EXPLOSION))) == ("died", 600)


def test_offspring_wait_for_room():
    arena = Arena(size=4000)
    shrink_pool(arena.run, 5000)
    arena.apply(Spawn("broodmother", 5000, arena.origin))
    kills = arena.apply(Explode(arena.origin, 4000, 10_000))
    assert (kills, arena.population("spiderling")) == (5000, 5000)
    while len(arena.world.creatures):
        kills += arena.apply(Explode(arena.origin, 4000, 10_000))
    assert kills == 5000 * 9


def test_a_hordes_leader_waits_for_room():
    content = builtin_content()
    mode = replace(content.modes["horde"], surge=replace(content.modes["horde"].surge, interval=1), set_pieces=())
    run = start("horde", replace(content, modes={"horde": mode}))
    shrink_pool(run, 10)
    run.apply(God())
    idle(run, 70)
    leader = list(content.creatures).index(mode.surge.leaders[0])
    assert leader not in run.world.creatures["kind"]
    run.world.creatures["health"][0] = 0
    idle(run, 1)
    assert leader in run.world.creatures["kind"]


def test_rings_and_guns_wait_for_room_among_the_projectiles():
    arena = Arena()
    ring = builtin_content().bonuses["fire_ring"].effect.ring_shots
    arena.world.record["rules"]["most_projectiles"] = ring
    for _ in range(3):
        arena.apply(Give("fire_ring"))
    ammo = arena.player["ammo"]
    assert arena.play(0.05, fire=True).player["ammo"] == ammo
    launched = ring + sum(int((arena.play(0).world.projectiles["age"] == 0).sum()) for _ in range(400))
    assert launched == 3 * ring
