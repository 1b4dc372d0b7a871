"""The rules of each mode, and playing together."""

import itertools
from typing import get_args

import numpy as np
import pytest
from marks import slow
from pytest import approx
from sim.arena import Arena, content_with_props, idle, of_kind, start

from redmire.content.builtin import builtin_content
from redmire.content.mechanisms import Shape, Wave
from redmire.sim.autopilot.player import Autopilot
from redmire.sim.commands import (
    AddScore,
    AddXp,
    Die,
    EndRun,
    Explode,
    Give,
    God,
    Heal,
    Hurt,
    KillAll,
    PickPerk,
    SetFriendlyFire,
    Spawn,
    TypeWord,
)
from redmire.sim.dtypes import EventKind, pair
from redmire.sim.header import CustomRules
from redmire.sim.inputs import FIRE, INPUT, input_record

CONTENT = builtin_content()
QUESTS = list(CONTENT.quests)


def immortal(mode, **header):
    run = start(mode, **header)
    run.apply(God())
    return run


def arrivals(run, seconds):
    before = int(run.world.status["last_uid"])
    idle(run, seconds * 60)
    return int(run.world.status["last_uid"]) - before


def custom(*waves, **rules):
    return start("custom", content_with_props(), rules=CustomRules(waves=waves, **rules))


def test_survival_starts_at_about_two_a_second_and_grows_faster_and_tougher():
    run = immortal("survival")
    idle(run, 60)
    assert arrivals(run, 10) == approx(20, abs=4)
    idle(run, 120 * 60)
    assert arrivals(run, 10) > 30
    zombies = run.world.creatures[run.world.creatures["kind"] == 0]
    assert zombies["max_health"][-1] > 1.1 * zombies["max_health"][0]


def test_survival_brings_every_boss_as_the_levels_pass():
    run = immortal("survival")
    run.apply(AddXp(200_000))
    idle(run, 60 * 60)
    bosses = {run.world.creature_kinds[index].id for index in of_kind(run.take_events(), EventKind.BOSS)["index"]}
    assert bosses == {creature.id for creature in CONTENT.creatures.values() if creature.boss}


@pytest.mark.parametrize("seed", [1, 3, 4])
def test_survival_soon_gives_a_weapon_and_a_perk(seed):
    run = start("survival", seed=seed)
    pilot = Autopilot(run)
    pilot.play(6)
    assert len(run.world.pickups) or run.world.players["weapon"][0] != 0
    pilot.play(29)
    assert run.world.perk_counts(0)
    assert run.result().score == run.world.players["xp"][0]


def test_rush_has_no_reloads_drops_or_perks_and_is_ranked_by_time():
    run = immortal("rush")
    idle(run, 1)
    assert sorted(run.world.creatures["x"].round(-2)) == [0, 1600]
    Autopilot(run).play(40)
    kinds = set(run.take_events()["kind"].tolist())
    assert kinds == {EventKind.SHOT, EventKind.HIT, EventKind.KILL}
    assert (len(run.world.pickups), run.perk_offer(0), run.result().weapon) == (0, [], "rifle")
    assert run.result().score == 40_016
    assert arrivals(run, 10) > 1.5 * arrivals(immortal("rush"), 10)


@pytest.mark.slow
def test_horde_grows_to_twenty_thousand_against_the_autopilot():
    run = immortal("horde", seed=1)
    pilot = Autopilot(run)
    while len(run.world.creatures) < 20_000 and run.wave <= 11:
        pilot.play(1 / 60)
    assert len(run.world.creatures) >= 20_000
    assert (run.world.width, run.wave >= 10) == (4096, True)
    assert run.result().score == run.result().kills > 5000


def test_the_quests_are_five_chapters_of_ten_with_a_boss_at_each_end():
    assert [f"{chapter}.{number}" for chapter in range(1, 6) for number in range(1, 11)] == QUESTS
    assert len({quest.name for quest in CONTENT.quests.values()}) == 50
    for chapter in CONTENT.chapters.values():
        assert any(CONTENT.creatures[wave.creature].boss for wave in CONTENT.quests[f"{chapter.id}.10"].waves)
        assert start("quest", quest=f"{chapter.id}.1").mode.ground == chapter.ground


@pytest.mark.parametrize("quest", [*QUESTS[::10], *slow(*(each for each in QUESTS if each not in QUESTS[::10]))])
def test_the_autopilot_can_win_every_quest_without_cheats(quest):
    weapons, perks = CONTENT.unlocked(QUESTS[: QUESTS.index(quest)])
    for seed in [1] if quest.startswith("1.") else range(1, 21):
        run = start("quest", quest=quest, seed=seed, unlocked_weapons=weapons, unlocked_perks=perks)
        Autopilot(run).play(600)
        if run.outcome == "won":
            break
    assert (run.outcome, run.progress, len(run.world.creatures)) == ("won", 1, 0)
    assert run.result().score == run.ticks * 1000 // 60


def test_a_quests_prompt_shows_for_its_time():
    run, (prompt,) = immortal("quest", quest="1.9"), builtin_content().quests["1.9"].prompts
    shown = [idle(run, 60) or run.prompt for _ in range(9)]
    assert shown == [prompt.text] * 6 + [None] * 3


def test_an_empty_field_brings_the_next_wave_after_three_seconds():
    run = custom(Wave(creature="post"), Wave(creature="post", at=100, count=3))
    idle(run, 600)
    assert (run.wave, run.progress) == (1, 0)
    run.apply(KillAll())
    idle(run, 170)
    assert (run.outcome, run.progress, len(run.world.creatures)) == ("running", 0.25, 0)
    idle(run, 15)
    assert (run.wave, len(run.world.creatures)) == (2, 3)
    run.apply(KillAll())
    assert run.outcome == "won"


@pytest.mark.parametrize("shape", get_args(Shape))
@pytest.mark.parametrize("count", [1, 16])
def test_every_shape_spreads_out_and_keeps_clear_of_the_player(shape, count):
    run = custom(Wave(creature="dummy", count=count, shape=shape, to=(1, 1)))
    idle(run, 1)
    positions = pair(run.world.creatures, "prev_x")
    assert len(np.unique(positions, axis=0)) == count
    assert np.linalg.norm(positions - (800, 600), axis=1).min() > 128


def test_a_wave_spreads_over_its_time():
    run = custom(Wave(creature="post", count=20, over=10, shape="ring", toughness=2))
    assert (arrivals(run, 5), arrivals(run, 6)) == (10, 10)
    assert np.linalg.norm(pair(run.world.creatures, "x") - (800, 600), axis=1) == approx([400] * 20, abs=1)
    assert set(run.world.creatures["max_health"]) == {200_000}


def test_custom_rules_spawn_nothing_unless_asked():
    assert arrivals(custom(), 10) == 0
    assert arrivals(custom(survival_spawner=True), 10) > 15
    run = custom(arena=(500, 700), ground="mire", start_weapon="railgun", perks=False)
    run.apply(AddXp(5000))
    assert (run.world.height, run.mode.ground, run.result().weapon, run.result().level) == (700, "mire", "railgun", 1)


def test_a_mod_can_score_heal_blast_and_end_its_run():
    arena = Arena()
    arena.row("target", 3, first=300, spacing=100)
    assert arena.apply(Explode(arena.at(300), radius=120)) == 2
    for command in (Hurt(0, 60), Heal(0, 25), AddScore(1000), EndRun(won=True)):
        arena.apply(command)
    assert (arena.health, arena.run.result().score, arena.run.outcome) == (65, 1020, "won")


def test_die_ends_the_run_even_under_god_and_then_nothing_changes():
    run = immortal("survival", players=3)
    assert (run.apply(Die()), run.outcome) == (3, "died")
    before = run.checksum()
    idle(run, 10)
    assert (run.apply(Spawn("zombie")), run.checksum()) == (0, before)


def test_typo_words_are_unique_and_come_from_both_sides_within_view():
    run = immortal("typo")
    places = []
    for _ in range(90 * 60):
        idle(run, 1)
        places += pair(run.world.creatures[run.world.creatures["age"] < 0.02], "x").tolist()
    assert len(set(run.words.values())) == len(run.world.creatures) == len(places) > 40
    x, y = (np.array(places) - (800, 600)).T
    assert set(x.round(-1)) == {-750, 750}
    assert np.abs(y).max() < 302


def test_typo_shoots_the_creature_whose_word_is_typed_in_any_case():
    run = start("typo", words=("Straße", "STRASSE", " ", "été", "日本語"))
    run.apply(Spawn("beetle", 5))
    assert sorted(run.words.values()) == ["STRASSE", "été", "日本語"]
    uid = next(uid for uid, word in run.words.items() if word == "été")
    assert [run.apply(TypeWord(word)) for word in ("nope", "", " E\u0301TÉ ")] == [0, 0, 1]
    assert run.world.index_of(uid) is None
    assert len(run.words) == 3
    idle(run, 60)
    result = run.result()
    assert (result.kills, result.score, result.accuracy, result.words_per_minute) == (1, 30, 0.5, approx(48))


def test_typo_waits_for_a_word_when_the_list_is_short_and_ignores_the_controls():
    run = immortal("typo", words=("one",))
    for _ in range(900):
        run.tick(np.array([input_record((1, 1), (0, 0), FIRE)], INPUT))
    assert (len(run.world.creatures), run.result().shots, pair(run.world.players, "x").tolist()) == (1, 0, [[800, 600]])


@pytest.mark.slow
def test_typo_words_lengthen_as_the_autopilot_scores():
    run = immortal("typo")
    pilot = Autopilot(run)
    pilot.play(10)
    early = max(map(len, run.words.values()))
    pilot.play(140)
    assert min(map(len, run.words.values())) > early
    assert run.result().accuracy == 1


@pytest.mark.parametrize(("mode", "players"), list(itertools.product(["survival", "rush", "horde", "quest"], [2, 4])))
def test_every_player_fights_in_co_op(mode, players):
    run = start(mode, players=players, quest="1.3")
    Autopilot(run).play(25)
    assert (run.world.players["kills"] > 0).all()
    assert len(np.unique(run.world.players["x"])) == players


def test_players_have_their_own_perks_and_the_run_ends_with_the_last():
    arena = Arena(players=2)
    arena.apply(AddXp(int(arena.player["next_level_xp"])))
    arena.apply(PickPerk(1, arena.run.perk_offer(1)[0]))
    assert (arena.world.perk_counts(0), len(arena.world.perk_counts(1))) == ({}, 1)
    arena.apply(Hurt(0, 1000))
    assert (arena.run.outcome, arena.apply(Give("smg")), arena.apply(Heal(0, 50))) == ("running", 1, 0)
    arena.place("gravelord", -200)
    assert arena.play(60).run.outcome == "died"


@pytest.mark.parametrize("weapon", ["pistol", "rocket_launcher"])
@pytest.mark.parametrize("friendly_fire", [False, True])
def test_friendly_fire_hurts_the_other_player_and_never_the_shooter(weapon, friendly_fire):
    arena = Arena(weapon, players=2)
    arena.apply(SetFriendlyFire(friendly_fire))
    shooter, other = arena.shoot().world.players["health"]
    assert (shooter, other < 100) == (100, friendly_fire)
    assert start("rush", friendly_fire=friendly_fire).world.friendly_fire == friendly_fire


def test_the_trooper_is_no_faster_on_a_diagonal_and_stays_in_the_arena():
    straight, diagonal = (pair(Arena().play(1, move=move).world.players, "velocity_x") for move in ((1, 0), (1, 1)))
    assert np.linalg.norm(diagonal) == approx(np.linalg.norm(straight))
    assert pair(Arena(size=400).play(3, move=(-1, 1)).world.players, "x").tolist() == [[14, 386]]
