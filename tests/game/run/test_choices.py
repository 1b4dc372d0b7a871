"""Difficulty, troopers, mutators, the daily run and run codes, from the console."""

import shutil
from datetime import date, timedelta

import pytest
from driving import Headless, verdict
from pins import RELEASED

from redmire.content.builtin import builtin_content
from redmire.game.run import launcher
from redmire.game.run.daily import daily_header
from redmire.states.ids import State
from redmire.storage.rows import ScoreTable

CONTENT = builtin_content()


@pytest.fixture
def veteran(tmp_path):
    """Another player, who has unlocked things."""
    game = Headless(shutil.copytree(RELEASED / "home_1", tmp_path / "veteran"), seed=7)
    yield game
    game.close()


def fight(game, line):
    game.run(f"{line}; +attack; +forward; wait 900; -attack; -forward")
    return game.status()


def test_without_options_it_is_the_ordinary_run_whatever_the_menu_holds(game):
    status = fight(game, "ui_difficulty hard; ui_troopers engineer; ui_mutators night; play survival")
    assert (status["difficulty"], status["mutators"], status["players"][0]["trooper"]) == ("normal", [], "ranger")


def test_every_choice_reaches_the_run_its_table_and_its_replay(game, home):
    game.run("g_players 2; play Survival difficulty=hard trooper=engineer,ranger arena=dry_gulch mutators=glass,night")
    game.run("wait 200; +ability; +attack; wait 400")
    status = game.status()
    assert (status["difficulty"], status["mutators"], status["arena"]) == ("hard", ["night", "glass"], "dry_gulch")
    assert ([player["trooper"] for player in status["players"]], status["allies"]) == (["engineer", "ranger"], 1)
    game.run("-attack")
    while game.parts.session.run_in_play:
        game.wait(60)
    stored = game.parts.session.stored
    assert (stored.table, stored.place) == (
        ScoreTable("survival", arena="dry_gulch", difficulty="hard", mutators="night,glass"),
        1,
    )
    assert verdict(stored.replay, home) == ""


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("survival difficulty=hrad", 'did you mean "hard"'),
        ("survival trooper=pyro,medic", "2 troopers, and g_players is 1"),
        ("survival mutators=night,nite", 'Unknown mutator "nite"'),
        ("typo mutators=night", "no troopers or mutators"),
        ("daily seed=3", "no options"),
        ("rm-", "no run code"),
        ("rm-" + "z" * 5000, "no run code"),
        ("rm-4f9k2m7qx0bc", "mistyped"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_choice_is_named_and_starts_nothing(game, options, cause):
    (error,) = game.attempt(f"play {options}")
    assert (cause in error, game.parts.machine.pending_run) == (True, None)


def test_a_locked_trooper_can_be_tried_but_is_not_ranked(game):
    assert [fight(game, f"play survival trooper={each}")["ranked"] for each in ("engineer", "pyro")] == [True, False]


@pytest.mark.slow
def test_the_daily_run_is_the_same_for_everyone_and_has_its_own_table(game, veteran, monkeypatch):
    monkeypatch.setattr(launcher, "today", lambda: date(2027, 3, 1))
    ours, theirs = (fight(each, "play daily") for each in (game, veteran))
    assert (ours["checksum"], ours["code"], ours["daily"]) == (theirs["checksum"], theirs["code"], "2027-03-01")
    assert ours["ranked"] and theirs["ranked"]
    game.parts.session.give_up()
    assert game.parts.session.stored.table.daily == "2027-03-01"
    month = [daily_header(date(2027, 3, 1) + timedelta(day), 1) for day in range(30)]
    assert len({header.seed for header in month}) == 30
    assert min(len({getattr(header, part) for header in month}) for part in ("arena", "troopers", "mutators")) > 5


def test_a_mods_mode_called_daily_wins(game):
    game.mod("own", content='[modes.daily]\nlike = "rush"')
    assert fight(game, "mod enable own; play daily")["mode"] == "daily"


@pytest.mark.slow
def test_a_code_gives_a_friend_the_same_run_with_the_senders_unlocks(game, veteran):
    theirs = fight(veteran, "g_players 2; play survival difficulty=hard mutators=glass")
    assert veteran.run("code") == [theirs["code"]]
    ours = fight(game, f"play {theirs['code'].upper()}")
    assert (ours["checksum"], ours["code"], len(ours["code"]) < 26) == (theirs["checksum"], theirs["code"], True)
    assert game.parts.session.latest_run.header == veteran.parts.session.latest_run.header
    assert (theirs["ranked"], ours["ranked"]) == (True, False)


@pytest.mark.parametrize("run", ["survival", "survival trooper=pyro", "quest 1.1", "quest 2.1", "daily"])
def test_the_preview_of_a_code_warns_if_the_run_will_be_unranked(game, run):
    game.play(run)
    header, ranked = game.parts.session.latest_run.header, game.status()["ranked"]
    game.parts.machine.request(State.RUN_CODE)
    game.settle()
    assert ("unranked" in game.app.screen.warning(header)) != ranked


def test_a_bad_code_is_refused_in_the_preview_alone(game):
    game.parts.machine.request(State.RUN_CODE)
    game.settle()
    game.type("rm-nonsense")
    game.tap("enter")
    game.settle()
    assert (game.state, game.app.screen.error) == (State.RUN_CODE, "")


@pytest.mark.parametrize("table", ["troopers", "mutators", "achievements", "weapons", "creatures", "difficulties"])
def test_list_prints_each_entry_id_first(game, table):
    assert [line.split()[0] for line in game.run(f"list {table}")] == list(CONTENT.table(table))
