"""Walls, pools, barricades and barrels, one at a time and over random maps."""

import random

import numpy as np
import pytest
from msgspec.structs import replace
from sim.arena import Arena, content_with_props, start

from redmire.bench.workload import Workload
from redmire.content import schema
from redmire.content.arenas import Feature
from redmire.content.builtin import builtin_content
from redmire.sim.autopilot.player import Autopilot
from redmire.sim.commands import DropPickup, Explode, God, Spawn
from redmire.sim.dtypes import EventKind
from redmire.sim.tiles import TILE_SIZE, Tile
from redmire.sim.worker_pool import worker_pool

SEEDS = range(12)


def on_map(text="", *items, seed=1, size=400, **fields):
    terrain = schema.Arena(id="test", name="Test", description="A test.", map=text, stretch=False, **fields)
    content = replace(content_with_props(), arenas={"test": terrain})
    return Arena(*items, content=content, terrain="test", seed=seed, size=size)


def across(character, *items, gap=False):
    """The player stands four tiles left of a line of these, from top to bottom."""
    rows = [f"{'.' * 8}{character}{'.' * 11}"] * 13
    rows[6] = rows[6][:4] + "P" + rows[6][5:]
    rows[0] = "." * 20 if gap else rows[0]
    return on_map("\n".join(rows), *items)


def random_arena(seed, *items):
    """Even seeds: noise, which is all corners and pinches. Odd ones: thick features."""
    dice = random.Random(seed)
    if seed % 2:
        kinds = [
            ("wall", "room", (4, 9)),
            ("ruin", "line", (3, 12)),
            ("rock", "patch", (1, 5)),
            ("ice", "patch", (2, 6)),
        ]
        features = tuple(Feature(tile=tile, shape=shape, density=9, size=size) for tile, shape, size in kinds)
        return on_map("", *items, features=features, seed=seed, size=1100)
    rows = ["".join(dice.choices(".#O=~*", (72, 12, 6, 3, 4, 3), k=30)) for _ in range(24)]
    return on_map("\n".join(rows), *items, seed=seed, barricade_health=20)


def kinds_under(arena, records):
    rows, columns = ((records[axis] // TILE_SIZE).astype(int) for axis in "yx")
    assert (rows >= 0).all() and (columns >= 0).all()
    return arena.world.tiles["kind"][rows, columns]


def walkable(arena):
    """The tiles that a trooper can get to, breaking what breaks."""
    kinds, reached = arena.world.tiles["kind"], set()
    waiting = [(int(arena.origin[1] // TILE_SIZE), int(arena.origin[0] // TILE_SIZE))]
    while waiting:
        row, column = place = waiting.pop()
        if (
            place not in reached
            and 0 <= row < kinds.shape[0]
            and 0 <= column < kinds.shape[1]
            and kinds[place] < Tile.RUIN
        ):
            reached.add(place)
            waiting += [(row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)]
    return reached


@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_spawns_or_drops_can_be_reached(seed):
    arena, dice = random_arena(seed), random.Random(seed)
    for _ in range(60):
        point = dice.uniform(-200, 1300), dice.uniform(-200, 1300)
        arena.apply(Spawn(dice.choice(("zombie", "spider_nest", "colossus")), 3, point))
        arena.apply(DropPickup("medkit", point))
    reached = walkable(arena)
    for pool in (arena.world.creatures, arena.world.pickups):
        assert {(int(y // TILE_SIZE), int(x // TILE_SIZE)) for x, y in pool[["x", "y"]].tolist()} <= reached
        assert (kinds_under(arena, pool) < Tile.LAVA).all()


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_passes_through_a_wall_however_hard_it_is_thrown(seed):
    arena, dice = random_arena(seed, "speed", *["long_legs"] * 5), random.Random(seed)
    arena.apply(God())
    for creature in ("spiderling", "hellhound", "colossus", "broodmother"):
        arena.apply(Spawn(creature, 25))
    for _ in range(300):
        creatures = arena.world.creatures
        creatures["push_x"], creatures["push_y"] = np.random.default_rng(dice.getrandbits(30)).normal(
            0, 2000, (2, len(creatures))
        )
        arena.play(0, move=(dice.uniform(-1, 1), dice.uniform(-1, 1)))
        for pool in (arena.world.creatures, arena.world.players):
            assert (kinds_under(arena, pool) < Tile.RAMPART).all()
            # A step is shorter than a tile, so a wall between its ends would show at its middle, but for a corner.
            cell = [
                np.array([pool[name] // TILE_SIZE for name in names], int)
                for names in (("y", "x"), ("prev_y", "prev_x"))
            ]
            near = (np.abs(cell[0] - cell[1]) == 1).all(axis=0)
            kinds = arena.world.tiles["kind"]
            assert not (
                (kinds[cell[0][0], cell[1][1]] >= Tile.RUIN) & (kinds[cell[1][0], cell[0][1]] >= Tile.RUIN) & near
            ).any()


@pytest.mark.parametrize("seed", SEEDS)
def test_no_creature_sticks_on_its_way_to_the_player(seed):
    arena, dice = random_arena(seed), random.Random(seed)
    arena.apply(God())
    for creature in ("zombie", "spiderling", "spider", "hound", "stalker", "hellhound", "bloater", "bombardier") * 4:
        arena.apply(Spawn(creature, 1, (dice.uniform(0, 1100), dice.uniform(0, 1100))))
    for _ in range(900):
        creatures = arena.play(0.1).world.creatures
        reach = np.array([kind.orbit * 1.5 + kind.radius + 30 for kind in arena.world.creature_kinds])
        arrived = (
            np.hypot(creatures["x"] - arena.player["x"], creatures["y"] - arena.player["y"]) < reach[creatures["kind"]]
        )
        creatures["health"][arrived], creatures["attacker"][arrived] = 0, -2
    assert arena.world.creatures[["kind", "x", "y"]].tolist() == []


def test_a_crowd_presses_through_a_gap_of_one_tile():
    arena = across("#", gap=True)
    arena.apply(God())
    arena.apply(Spawn("maggot", 60, arena.at(320)))
    assert (arena.play(30).world.creatures["x"] < 8 * TILE_SIZE).all()


def test_creatures_go_round_a_barricade_and_break_one_that_shuts_them_out():
    for gap, broken in ((True, 0), (False, 1)):
        arena = across("=", gap=gap)
        arena.apply(God())
        zombie = arena.place("zombie", 250)
        assert (arena.play(25).distance(zombie) < 40, len(arena.events(EventKind.TILE_BROKEN))) == (True, broken)


@pytest.mark.parametrize("weapon", ["pistol", "railgun", "rocket_launcher", "storm_coil", "repulsor", "seeker"])
def test_a_wall_stops_shots_blasts_and_lightning(weapon):
    arena = across("#", weapon, gap=True)
    behind, before = arena.place("post", 162), arena.place("post", 90)
    arena.play(1.5, fire=True).play(1, move=(1, 0), aim=(300, 40), fire=True)
    assert (arena.damage(behind), arena.damage(before) > 0) == (0, True)


def test_a_spitter_holds_its_fire_and_a_giant_its_bite_behind_a_wall():
    arena = across("#", gap=True)
    arena.play(1, move=(1, 0))
    arena.place("colossus", 160)
    assert (arena.play(2).health, len(arena.events(EventKind.SPIT))) == (100, 0)


def test_a_bouncing_shot_comes_back_off_a_wall():
    arena = across("#", "ricochet", gap=True)
    target = arena.place("post", -80)
    assert arena.shoot().damage(target) > 0


def test_shots_break_a_barricade_and_pass_over_a_rampart():
    arena = across("=")
    target = arena.place("post", 200)
    assert arena.shoot().damage(target) == 0
    assert arena.play(4, fire=True).damage(target) > 0
    arena = across("+")
    target = arena.place("post", 200)
    assert arena.shoot().damage(target) > 0
    assert arena.play(3, move=(1, 0)).player["x"] > 10 * TILE_SIZE


def test_barrels_set_each_other_off_for_the_one_who_shot():
    arena = across("!")
    arena.place("target", 200, 150)
    arena.shoot()
    assert (arena.world.tiles["kind"].max(), arena.player["kills"], arena.health < 100) == (Tile.FLOOR, 1, True)


def test_a_blast_does_not_reach_round_a_wall():
    arena = across("#", gap=True)
    arena.place("target", 170)
    assert [arena.apply(Explode(arena.at(x), 300)) for x in (0, 250)] == [0, 1]


def pool_of(character):
    return on_map("\n".join(["P" + character * 39] + [character * 40] * 8))


def test_water_slows_ice_slides_and_lava_burns():
    runs = {name: pool_of(character).play(2, move=(1, 0)) for name, character in zip("fwil", ".~*^", strict=True)}
    went = {name: float(arena.player["x"]) for name, arena in runs.items()}
    assert (went["w"] < 0.65 * went["f"], runs["l"].health < 70, runs["w"].health) == (True, True, 100)
    slid = {name: float(runs[name].play(1).player["x"]) - went[name] for name in "fi"}
    assert slid["i"] > 5 * slid["f"]


def test_creatures_wade_and_burn_too():
    def after_two_seconds(character):
        arena = pool_of(character)
        beetle = arena.place("beetle", 600, 100)
        return arena.play(2).distance(beetle), arena.damage(beetle)

    dry, wet, hot = map(after_two_seconds, ".~^")
    assert (wet[0] > dry[0] + 30, dry[1], hot[1] > 40) == (True, 0, True)


@pytest.mark.slow
@pytest.mark.parametrize("walls", [False, True])
def test_any_number_of_threads_gives_the_same_run(walls, monkeypatch):
    checksums = set()
    for threads in (1, 2, 7):
        monkeypatch.setattr(worker_pool, "threads", threads)
        work = Workload(builtin_content(), 30_000, walls=walls)
        work.run.apply(Spawn("gravelord", 50))
        for _ in range(70):
            work.tick()
        checksums.add(work.run.checksum())
    assert len(checksums) == 1


@pytest.mark.parametrize("arena", [arena.id for arena in builtin_content().arenas.values() if arena.offered])
@pytest.mark.slow
def test_the_autopilot_fights_in_every_arena_and_a_snapshot_has_the_same_future(arena):
    run, twin = (start("survival", arena=arena, seed=2) for _ in range(2))
    Autopilot(run).play(31.1)
    twin.check(run.snapshot())
    twin.restore(run.snapshot())
    for each in (run, twin):
        Autopilot(each).play(14)
    assert (twin.checksum(), run.outcome, run.result().kills > 25) == (run.checksum(), "running", True)
