"""Starting an expedition, what is stored of it, and what it opens."""

from datetime import date

import pytest
from msgspec.structs import replace

from redmire.content.builtin import builtin_content
from redmire.game.progress.goals import Goals, Progress
from redmire.game.progress.nearest import nearest_goals
from redmire.game.progress.rewards import open_danger, open_wares, rewards_of
from redmire.game.run import weekly
from redmire.game.run.daily import daily_header
from redmire.game.run.run_code import code_of, header_of
from redmire.game.run.weekly import weekly_header
from redmire.sim.commands import EndRun, ShopMove
from redmire.sim.header import RunHeader
from redmire.sim.modes.rules import expedition_of
from redmire.states.ids import State
from redmire.storage.rows import RunRow, ScoreTable
from redmire.storage.summary import Summary, week_of

CONTENT = builtin_content()
WAVES = len(CONTENT.modes["expedition"].expedition.waves)
LOST = Summary("expedition", "", 1, "died", 600, 1, 0, 0, 0, 1, "pistol", 0.0, troopers="ranger")
WON = replace(LOST, outcome="won", waves=WAVES)


def progress(*runs, fair=True):
    goals, earned = Goals(CONTENT), Progress()
    for run in runs:
        goals.add(earned, RunRow(run, "", ranked=fair, merit=0, fair=fair))
    return earned


def remember(game, *runs):
    for run in runs:
        game.parts.archive.profile.add_run(RunRow(run, "Ann", ranked=True, merit=1, fair=True), "")


def win(game):
    """Skip to the last wave's end, in ways that leave nothing on the tape."""
    game.wait(2)
    run = game.parts.session.latest_run
    run.rules.memory["expedition"]["number"], run.rules.memory["expedition"]["phase"] = WAVES, 1
    run.world.status["points"] = 1
    run.apply(EndRun(won=True))
    game.settle()


@pytest.mark.parametrize(
    ("words", "error"),
    [
        ("expedition danger=5", "danger must be a whole number from 0 to 4"),
        ("expedition danger=-1", "danger must be a whole number"),
        ("expedition difficulty=hard", "Expedition has no difficulties"),
        ("survival danger=0", "Survival has no danger levels"),
        ("weekly danger=1", "take no options"),
    ],
)
def test_an_option_that_does_not_fit_is_refused(game, words, error):
    assert error in game.attempt(f"play {words}")[0]
    assert game.parts.machine.pending_run is None


def test_a_locked_level_or_ware_is_played_unranked(game):
    remember(game, WON)
    header = RunHeader("expedition", troopers=("ranger",), unlocked_weapons=(), unlocked_perks=())
    codes = [code_of(replace(header, unlocked_wares=wares), CONTENT) for wares in (open_wares(CONTENT, ()), None)]
    ranked = []
    for words in ("expedition danger=1", "expedition danger=2", "expedition danger=1 trooper=engineer", *codes):
        game.play(words)
        ranked.append(game.status()["ranked"])
    assert ranked == [True, False, False, True, False]


def test_a_fair_win_opens_the_next_level_for_its_troopers_only():
    left_after_winning = replace(WON, outcome="running", danger=1, troopers="ranger,medic", players=2)
    earned = progress(WON, left_after_winning, replace(LOST, danger=2, waves=WAVES - 1))
    squads = ["ranger"], ["medic"], ["pyro"], ["ranger", "pyro"]
    assert [open_danger(CONTENT, earned, squad) for squad in squads] == [2, 2, 0, 0]
    assert open_danger(CONTENT, progress(WON, fair=False), ["ranger"]) == 0
    assert open_danger(CONTENT, progress(replace(WON, danger=4)), ["ranger"]) == 4


def test_a_third_of_the_wares_make_a_small_build_of_every_tag():
    wares = [CONTENT.wares[each] for each in open_wares(CONTENT, ())]
    assert 0.3 < len(wares) / len(CONTENT.wares) < 0.37
    for tag in CONTENT.tags:
        own = [ware for ware in wares if tag in ware.tags]
        assert {ware.effect is None for ware in own} == {True, False}, tag


def test_a_first_run_opens_a_ware_for_the_next(game):
    game.play("expedition")
    first = game.parts.session.latest_run.header.unlocked_wares
    remember(game, replace(LOST, waves=1))
    game.parts.launcher.play_again()
    game.settle()
    assert set(first) < set(game.parts.session.latest_run.header.unlocked_wares)


def test_the_summary_keeps_the_most_that_a_run_had(game):
    game.run("play expedition seed=1; wait 60; god")
    rules = expedition_of(game.parts.session.latest_run.rules)
    while not rules.in_break:
        game.wait(30)
    game.world.players["money"] = 500
    while not len(game.world.mounts(0)):
        guns = [slot for slot, offer in enumerate(rules.shop.offers(0)) if offer.tier]
        game.parts.session.apply(
            ShopMove(player=0, move="buy", slot=guns[0]) if guns else ShopMove(player=0, move="reroll")
        )
    game.parts.session.apply(ShopMove(player=0, move="sell_gun"))
    game.parts.session.apply(ShopMove(player=0, move="reroll"))
    game.parts.session.give_up()
    (row,) = game.parts.archive.profile.rows_by_replay().values()
    run = row.summary
    assert (run.waves, run.peaceful_waves, run.money, run.guns, run.gun_tier) == (1, 1, 500, 1, 1)
    assert run.rerolls == rules.shop.rerolls(0) > 0


def test_a_win_shows_its_prizes_and_leads_on_to_the_next_level_with_its_own_table(game):
    game.click("Play")
    game.tap("enter")
    game.settle()
    win(game)
    prizes = [prize.name for prize in game.app.screen.prizes]
    assert prizes[0].startswith("Danger 1")
    assert {"Warden", "Courier", "Gun Oil"} <= set(prizes)
    game.click("Danger 1")
    assert (game.status()["expedition"]["danger"], game.status()["ranked"]) == (1, True)
    win(game)
    profile = game.parts.archive.profile
    assert [len(profile.high_scores(ScoreTable("expedition", danger=level), 1)) for level in range(3)] == [1, 1, 0]


def test_the_grid_chooses_a_trooper_and_an_open_level(game):
    remember(game, replace(WON, troopers="engineer"))
    for label in ("Play", "Danger levels", "Ranger, danger 1"):
        game.click(label)
    assert game.state is State.DANGERS
    game.click("Engineer, danger 1")
    game.tap("enter")
    game.settle()
    header = game.parts.session.latest_run.header
    assert (header.mode, header.troopers, header.danger, header.difficulty) == ("expedition", ("engineer",), 1, None)


@pytest.mark.parametrize("mode", CONTENT.modes)
def test_every_mode_has_three_goals_that_can_be_reached_in_it(mode):
    run = replace(LOST, mode=mode, kills=40, quest="1.1" * CONTENT.modes[mode].quests, waves=int(mode == "expedition"))
    after = progress(run)
    goals = nearest_goals(CONTENT, run, Progress(), after, after.achieved)
    assert len(goals) == 3
    assert all(goal.achievement.mode in (None, mode) and goal.figure < goal.target for goal in goals)
    assert any(goal.figure > goal.before for goal in goals)


def test_one_goal_opens_a_trooper_or_a_legendary_ware_while_any_is_left():
    great = [*CONTENT.troopers.values(), *(ware for ware in CONTENT.wares.values() if ware.rarity == "legendary")]

    def rewards(achieved):
        goals = nearest_goals(CONTENT, LOST, Progress(), Progress(), achieved)
        assert len(goals) == 3
        return [goal.reward for goal in goals if goal.reward in great]

    assert rewards(set())
    assert {each.rarity for each in rewards({each.unlocked_by for each in CONTENT.troopers.values()})} == {"legendary"}
    assert rewards({each.unlocked_by for each in great}) == []


def test_past_the_halfway_the_next_level_is_the_first_goal():
    earlier, run = replace(LOST, waves=11), replace(LOST, waves=14)
    after = progress(earlier, run)
    goal = nearest_goals(CONTENT, run, progress(earlier), after, after.achieved)[0]
    assert (goal.before, goal.figure, goal.target, goal.reward) == (11, 14, WAVES, CONTENT.dangers["1"])


def test_a_week_runs_from_monday_to_sunday_and_keeps_its_run():
    sunday, monday, last_day = (weekly_header(date(2027, 1, day), 1) for day in (3, 4, 10))
    assert sunday != monday == last_day
    assert [week_of(each.mode, each.daily) for each in (sunday, monday)] == ["2026-W53", "2027-W01"]
    assert (sunday.daily, sunday.troopers, sunday.danger) == ("2026-12-28", ("medic",), 1)
    for pool in weekly.pools():
        assert all(set(getattr(pool, name)) <= CONTENT.table(name).keys() for name in ("troopers", "weapons", "wares"))


def test_the_weekly_is_ranked_for_a_new_profile_and_has_its_own_table(game, monkeypatch):
    monkeypatch.setattr("redmire.game.run.launcher.today", lambda: date(2027, 1, 1))
    game.play("weekly")
    header = game.parts.session.latest_run.header
    assert (header, game.status()["ranked"]) == (weekly_header(date(2027, 1, 3), 1), True)
    assert header_of(game.status()["code"], CONTENT) == header
    win(game)
    assert (game.parts.session.stored.table.daily, game.parts.session.stored.place) == ("2026-12-28", 1)
    game.click("Play again")
    assert game.parts.session.latest_run.header == header


def test_dailies_have_the_new_content_from_2027():
    before, after = (daily_header(date(2027, 1, day), 1) for day in (3, 4))
    assert set(before.unlocked_perks) < set(after.unlocked_perks)


@pytest.mark.parametrize("step", [1, 2, 3, 1000])
def test_a_code_carries_the_danger_and_the_wares(step):
    weapons, perks = CONTENT.unlocked(())
    wares = open_wares(CONTENT, list(CONTENT.achievements)[::step])
    header = RunHeader("expedition", 77, 1, None, weapons, perks, danger=step % 5, unlocked_wares=wares)
    code = code_of(header, CONTENT)
    assert (header_of(code, CONTENT), len(code) < 36) == (header, True)


def test_every_secret_opens_something_and_is_never_a_goal():
    secrets = [each.id for each in CONTENT.achievements.values() if each.hint]
    assert [bool(rewards_of(CONTENT, each)) for each in secrets] == [True] * 5
    assert nearest_goals(CONTENT, LOST, Progress(), Progress(), CONTENT.achievements.keys() - secrets) == []


@pytest.mark.parametrize(("trooper", "flags"), [("engineer", ()), ("", ("locked",))])
def test_online_the_leaders_chosen_trooper_decides_whether_a_level_is_open(game, trooper, flags):
    remember(game, replace(WON, troopers="engineer"))
    game.run(f'ui_troopers "{trooper}"')
    assert game.parts.launcher.vouch_for(RunHeader("expedition", danger=1))[1] == flags
