"""Medals and achievements follow from the stored runs, old ones too."""

import shutil

import pytest
from msgspec.structs import replace
from pins import RELEASED

from redmire.content.builtin import builtin_content
from redmire.game.progress.goals import Goals, Medals, Progress
from redmire.sim.commands import EndRun, Hurt
from redmire.storage.rows import RunRow
from redmire.storage.summary import Summary

CONTENT = builtin_content()
OF_RUNS = {name: each for name, each in CONTENT.achievements.items() if each.measure != "found"}
NOTHING = Summary("survival", "", 1, "died", 60, 1, 0, 0, 0, 1, "pistol", 0.0)


def win(quest, seconds=1, **figures):
    return replace(NOTHING, mode="quest", quest=quest, outcome="won", ticks=60 * seconds, **figures)


def runs_that_earn(achievement):
    """Just enough of them."""
    goal, measure = achievement.goal, achievement.measure
    mutators = [achievement.mutator] if achievement.mutator else list(CONTENT.mutators)[: achievement.mutators]
    run = replace(
        win(achievement.quest) if achievement.quest else NOTHING,
        mode=achievement.mode or "survival",
        outcome="won" if achievement.won else "died",
        difficulty=achievement.difficulty or "",
        mutators=",".join(mutators),
        players=achievement.players,
        danger=achievement.danger,
        troopers=achievement.trooper or "",
        largest_sets=achievement.largest_set or "",
        waves=(achievement.died_in_wave or 1) - 1,
    )
    return {
        "runs": lambda: [run] * goal,
        "seconds": lambda: [replace(run, ticks=goal * 60)],
        "accuracy": lambda: [replace(run, shots=100, hits=goal)],
        "words_per_minute": lambda: [replace(run, words_per_minute=goal, ticks=3600)],
        "troopers": lambda: [replace(run, troopers=trooper) for trooper in list(CONTENT.troopers)[:goal]],
        "sites": lambda: [replace(run, sites=site) for site in list(CONTENT.sites)[:goal]],
        "days": lambda: [replace(run, daily=f"2027-01-{day:02}") for day in range(1, goal + 1)],
        **dict.fromkeys(
            ("quests", "par_medals", "unhurt_medals"),
            lambda: [win(quest, hurt=0, difficulty=run.difficulty) for quest in list(CONTENT.quests)[:goal]],
        ),
    }.get(measure, lambda: [replace(run, **{measure: goal})])()


def progress(runs, fair=True):
    goals, earned = Goals(CONTENT), Progress()
    for run in runs:
        goals.add(earned, RunRow(run, "", ranked=fair, merit=0, fair=fair))
    return earned


@pytest.mark.parametrize("achievement", OF_RUNS.values(), ids=OF_RUNS)
def test_each_is_earned_at_its_goal_and_by_fair_runs_only(achievement):
    runs = runs_that_earn(achievement)
    assert achievement.id in progress(runs).achieved
    assert achievement.id not in progress(runs[1:]).achieved
    assert (achievement.id in progress(runs, fair=False).achieved) == (achievement.measure == "quests")


def test_there_are_enough_and_survival_alone_unlocks_some_of_each_kind():
    long_run = replace(NOTHING, ticks=60 * 400, kills=1600, level=15)
    rewards = [reward for each in progress([long_run]).achieved for reward in CONTENT.rewards(each)]
    assert len(CONTENT.achievements) >= 40
    assert {type(reward).__name__ for reward in rewards} == {"Trooper", "Weapon", "Twist"}


def test_runs_add_up_unless_it_takes_one():
    figure = progress([replace(NOTHING, kills=300)] * 2).figure
    assert (figure("first_thousand"), figure("exterminator")) == (600, 300)


def test_medals_gather_over_runs_and_belong_to_their_difficulty():
    late = round(CONTENT.quests["1.2"].par_seconds) + 1
    runs = [win("1.2", late, hurt=0), win("1.2", hurt=5), win("1.2", late, difficulty="hard")]
    runs += [win("1.3", hurt=0, mutators="glass")]
    medals = progress(runs).medals
    assert (medals("1.2"), medals("1.2", "hard"), medals("1.2", "nightmare")) == (
        Medals(True, True, True),
        Medals(won=True),
        Medals(),
    )
    assert medals("1.3") == progress(runs, fair=False).medals("1.2") == Medals(won=True)


def test_a_run_reports_what_it_earned_once(game):
    earned = []
    for hurt in (1, 0, 0):
        game.play("quest 1.1")
        game.wait(2)
        run = game.parts.session.latest_run
        # The tape would show a command, and the run would then earn nothing.
        run.apply(Hurt(0, hurt))
        run.apply(EndRun(won=True))
        game.settle()
        earned.append(game.parts.session.stored.medals)
    assert earned == [Medals(True, True), Medals(unhurt=True), Medals()]


def test_a_released_profile_keeps_its_unlocks_and_earns_what_its_rows_prove(launch, home):
    shutil.copytree(RELEASED / "home_1", home, dirs_exist_ok=True)
    archive = launch().parts.archive
    won, earned = archive.profile.totals().quests_won, archive.progress(CONTENT)
    assert {CONTENT.quests[quest].unlock_perk for quest in won} - {None} <= set(archive.unlocks(CONTENT).perks)
    assert [earned.medals(quest).won for quest in won] == [True] * len(won) != []
    assert not any(earned.medals(quest).unhurt for quest in won)
    fair_kills = sum(row.summary.kills for row in archive.profile.rows_by_replay().values() if row.fair)
    assert earned.figure("million") == fair_kills > 0
