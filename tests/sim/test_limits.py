"""Full pools, bad records and content at the ends of its ranges are refused or harmless."""

import random

import msgspec
import numpy as np
import pytest
from marks import slow
from msgspec import inspect
from numpy.lib.recfunctions import structured_to_unstructured
from sim.arena import Arena, idle, of_kind, start

from redmire.bench.workload import Workload
from redmire.content.builtin import builtin_content, read_builtin
from redmire.content.loader import load_content
from redmire.content.mechanisms import Wave
from redmire.content.powers import Bonus, Perk
from redmire.content.schema import CreatureKind, Weapon
from redmire.sim import commands
from redmire.sim.commands import Explode, Give, God, KillAll, Spawn
from redmire.sim.dtypes import MAX_CREATURES, MAX_PROJECTILES, EventKind, pair
from redmire.sim.header import CustomRules, RunHeader
from redmire.sim.inputs import INPUT
from redmire.sim.run import Run

NAN = float("nan")


def assert_sound(world):
    for pool in (world.players, world.creatures, world.projectiles, world.pickups, world.marks):
        for name in pool.dtype.names:
            column = structured_to_unstructured(pool[name]) if pool[name].dtype.names else pool[name]
            assert np.isfinite(column).all(), name
    assert (np.abs(pair(world.creatures, "x") - (world.width / 2, world.height / 2)) < world.width).all()


def extreme(kind, chance):
    """A value of a msgspec type, with each number at an end of its range."""
    match kind:
        case inspect.IntType() | inspect.FloatType():
            return chance.choice([kind.ge, kind.le, max(kind.ge, min(kind.le, 1))])
        case inspect.BoolType():
            return chance.random() < 0.5
        case inspect.LiteralType():
            return chance.choice(kind.values)
        case inspect.UnionType():
            return extreme(kind.types[0], chance)
        case inspect.TupleType():
            return [extreme(item, chance) for item in kind.item_types]
        case inspect.VarTupleType():
            return [extreme(kind.item_type, chance)]
        case inspect.StructType():
            fixed = {"creature": "maggot", "ring_weapon": "odd_weapon", "ally": "drone", "die": False, "freeze": False}
            fixed |= {
                "allies": chance.choice([1, 100]),
                "weapon": "odd_weapon",
                "perk": "odd_perk",
                "unlocked_by": None,
                "tags": ["fire"],
                "target": [],
            }
            fields = [field for field in kind.fields if field.name != "id"]
            return {field.name: fixed.get(field.name, extreme(field.type, chance)) for field in fields}
    return "text"


@pytest.mark.slow
def test_spawn_stops_at_the_pool_s_size_and_a_blast_reports_every_kill():
    arena = Arena(size=4000)
    assert arena.apply(Spawn("maggot", 10**9)) == MAX_CREATURES >= 20_000
    assert arena.apply(Spawn("maggot")) == 0
    assert len(arena.events(EventKind.POOL_FULL)) == 1
    assert arena.apply(Explode(arena.origin, 4000, 1000)) == MAX_CREATURES
    assert len(np.unique(arena.events(EventKind.KILL)["uid"])) == MAX_CREATURES


@pytest.mark.slow
def test_a_wave_waits_for_room():
    run = start("custom", rules=CustomRules(arena=(4000, 4000), waves=(Wave(creature="beetle", count=10),)))
    run.apply(Spawn("maggot", MAX_CREATURES - 4))
    idle(run, 3)
    run.apply(KillAll())
    assert run.outcome == "running"
    idle(run, 1)
    assert len(run.world.creatures) == 6


def test_untaken_events_never_cost_the_latest_ones():
    run = start("custom", rules=CustomRules())
    for _ in range(5):
        run.apply(Spawn("maggot", 20_000))
        run.apply(KillAll())
    assert of_kind(run.take_events(), EventKind.KILL)["uid"][-20_000:].tolist() == list(range(80_001, 100_001))
    assert len(run.take_events()) == 0


def test_projectiles_stop_at_their_pool_s_size():
    arena = Arena(*["fire_ring"] * 400)
    assert MAX_PROJECTILES - 100 <= len(arena.world.projectiles) <= MAX_PROJECTILES
    assert len(arena.play(3).world.projectiles) == 0


@pytest.mark.parametrize(
    ("header", "cause"),
    [
        (RunHeader("chess"), "mode"),
        (RunHeader("rush", seed=-1), "seed"),
        (RunHeader("rush", seed=2**63), "seed"),
        (RunHeader("rush", players=5), "players"),
        (RunHeader("quest"), "quest"),
        (RunHeader("quest", quest="9.9"), "9.9"),
        (RunHeader("survival", unlocked_weapons=("spoon",)), "spoon"),
        (RunHeader("survival", unlocked_perks=("wings",)), "wings"),
        (RunHeader("typo", words=(" ",)), "at least one word"),
        (RunHeader("typo", words=("a",), players=2), "one player"),
        (RunHeader("custom", rules=CustomRules(arena=(10**6, 500))), "arena"),
        (RunHeader("custom", rules=CustomRules(start_weapon="spoon")), "spoon"),
        (RunHeader("custom", rules=CustomRules(waves=(Wave(creature="yeti"),))), "yeti"),
        (RunHeader("custom", rules=CustomRules(waves=(Wave(creature="zombie", at=NAN),))), "at"),
    ],
)
def test_a_bad_header_is_refused(header, cause):
    with pytest.raises(ValueError, match=cause):
        Run(header, builtin_content())


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (Give("spoon"), "spoon"),
        (Give("smg", player=1), "No player 1"),
        (Spawn("yeti"), "yeti"),
        (Spawn("zombie", -1), "count"),
        (Spawn("zombie", 1, (NAN, 0)), "position"),
        (Spawn("zombie", object()), "object"),
        (Explode((0, 0), radius=float("inf")), "radius"),
        (commands.AddXp(10**30), "amount"),
        (commands.Hurt(3, 1), "No player 3"),
        (commands.Heal(-1, 1), "player"),
        (commands.PickPerk(2, "magnet"), "No player 2"),
        (commands.DropPickup("magnet", (0, 0)), "magnet"),
        ("die", "Not a command"),
    ],
)
def test_a_bad_command_is_refused_and_changes_nothing(command, cause):
    run = start("survival")
    before = run.checksum()
    with pytest.raises(ValueError, match=cause):
        run.apply(command)
    assert run.checksum() == before


@pytest.mark.parametrize("inputs", [np.zeros(2, INPUT), np.zeros(1), np.zeros((1, 1), INPUT), None])
def test_inputs_of_the_wrong_shape_are_refused(inputs):
    with pytest.raises(ValueError, match="INPUT"):
        start("survival").tick(inputs)


def test_any_bytes_are_harmless_as_input():
    run, chance = start("survival", players=4, friendly_fire=True), random.Random(1)
    run.apply(God())
    for _ in range(2000):
        run.tick(np.frombuffer(chance.randbytes(4 * INPUT.itemsize), INPUT))
    assert_sound(run.world)


def test_commands_take_values_straight_from_the_arrays():
    arena = Arena()
    assert arena.apply(Spawn("zombie", np.int32(2), pair(arena.world.players, "x")[0])) == 2


@pytest.mark.parametrize("seed", [*range(10), *slow(*range(10, 25))])
def test_content_at_the_ends_of_its_ranges_is_harmless(seed):
    chance = random.Random(seed)
    kinds = {"creatures": CreatureKind, "weapons": Weapon, "perks": Perk, "bonuses": Bonus}
    tables = {
        table: {f"odd_{kind.__name__.lower().removesuffix('kind')}": extreme(inspect.type_info(kind), chance)}
        for table, kind in kinds.items()
    }
    content = load_content(read_builtin, [("odd", msgspec.to_builtins(tables))])
    arena = Arena("odd_weapon", "odd_perk", "odd_perk", "odd_bonus", players=2, drops=True, size=800, content=content)
    arena.apply(God())
    arena.world.record["rules"]["most_creatures"] = arena.world.record["rules"]["most_projectiles"] = 11_000
    arena.apply(Spawn("odd_creature", 2))
    arena.world.creatures["act_left"] = 0
    assert_sound(arena.play(0.6, move=(1, 0), fire=True).world)


def test_the_benchmark_keeps_its_creatures_and_its_density_until_the_nuke():
    def density(workload):
        radii = np.linalg.norm(pair(workload.run.world.creatures, "x") - workload.run.world.width / 2, axis=1)
        return len(radii) / (radii.max() ** 2 - radii.min() ** 2)

    small, large = Workload(builtin_content(), 384), Workload(builtin_content(), 20_000)
    assert density(large) == pytest.approx(density(small), rel=0.01)
    for _ in range(300):
        small.tick()
    assert (len(small.run.world.creatures), small.run.outcome) == (384, "running")
    assert small.run.result().hits > 20
    large.make_mortal(10_000)
    assert large.detonate() == 10_000
