"""What fights for the players, and what creatures go for instead of them."""

import pytest
from sim.arena import PROPS, Arena

from redmire.content.builtin import builtin_content, read_builtin
from redmire.content.loader import load_content
from redmire.sim.commands import Deploy, Give, God, SetFriendlyFire
from redmire.sim.dtypes import MAX_ALLIES, EventKind

ALLIES = builtin_content().allies


@pytest.mark.parametrize("ally", [ally.id for ally in ALLIES.values() if ally.gun])
def test_one_with_a_gun_kills_for_its_owner_and_spares_the_players(ally):
    arena = Arena(players=2)
    arena.apply(SetFriendlyFire(True))
    arena.apply(Deploy(ally, 1, arena.at(-80)))
    arena.place("target", 90)
    arena.play(5)
    assert (arena.world.players["kills"].tolist(), arena.health, arena.run.result().shots) == ([0, 1], 100, 0)


@pytest.mark.parametrize("ally", [ally.id for ally in ALLIES.values() if ally.upgrade])
def test_an_upgrade_deals_more(ally):
    def damage_of(name):
        arena = Arena()
        arena.apply(Deploy(name))
        posts = arena.row("post", 3)
        arena.play(10)
        return sum(map(arena.damage, posts))

    assert damage_of(ALLIES[ally].upgrade) > 1.3 * damage_of(ally)


def test_a_mine_goes_off_once_under_a_creature():
    arena = Arena()
    arena.apply(Deploy("mine", 0, arena.at(100)))
    assert arena.play(1, move=(1, 0)).world.allies["alive"].all()
    arena.place("zombie", -40)
    arena.play(4)
    assert (arena.world.allies["alive"].any(), arena.player["kills"], arena.health) == (False, 1, 100)


def test_a_drone_follows_its_owner():
    arena = Arena()
    arena.apply(Deploy("drone"))
    arena.play(3, move=(1, 0)).play(2)
    assert abs(arena.world.allies["x"][0] - arena.player["x"]) < 70


def test_creatures_pass_a_nearer_player_for_a_decoy_and_come_back_when_it_is_gone():
    arena = Arena()
    arena.apply(God())
    arena.apply(Deploy("decoy", 0, arena.at(700)))
    boss = arena.place("brute", 150)
    assert arena.play(12).offset(boss)[0] > 500
    arena.play(40)
    assert (len(arena.events(EventKind.ALLY_LOST)), arena.distance(boss) < 450) == (1, True)


@pytest.mark.parametrize("creature", ["zombie", "bombardier"])
def test_the_run_is_lost_with_a_vital_ally(creature):
    arena = Arena()
    arena.apply(Deploy("generator", 0, arena.at(600)))
    arena.world.allies["health"] = 30
    arena.place(creature, 900)
    assert (arena.play(30).run.outcome, arena.health) == ("died", 100)


def test_an_effect_deploys_allies_that_last_their_lifetime():
    tables = {
        "allies": {"wasp": {"like": "drone", "lifetime": 2}},
        "bonuses": {"swarm": {"like": "medkit", "effect": {"ally": "wasp", "allies": 3}}},
    }
    arena = Arena(content=load_content(read_builtin, [("props", PROPS), ("mod", tables)]))
    arena.apply(Give("swarm"))
    assert [arena.play(1.5).world.allies["alive"].sum() for _ in range(2)] == [3, 0]


def test_past_their_limit_allies_are_refused():
    arena = Arena()
    assert sum(arena.apply(Deploy("mine")) for _ in range(MAX_ALLIES + 5)) == MAX_ALLIES
