"""Files as each released format version wrote them. They must keep opening; add to them, never edit them."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from redmire.replays.opening import playable
from redmire.resources.errors import ResourceError
from redmire.resources.search import SearchPath
from redmire.states.ids import State
from redmire.storage.replay import load_replay
from redmire.storage.rows import RunRow, ScoreTable

RELEASED = Path(__file__).parent / "released"


@pytest.fixture
def game(launch, home):
    shutil.copytree(RELEASED / "format_1", home, dirs_exist_ok=True)
    return launch()


def test_settings_and_history(game):
    assert game.errors == []
    assert (game.cvar("v_gamma"), game.cvar("g_name"), game.app.mods.enabled) == ("1.25", "Žofie K", ["bugout"])
    assert game.run("bind f5; bind r; hi") == ['bind f5 "play rush; hi"', '"r" is not bound', "hello"]
    assert game.app.history.lines == ["echo é"]


def test_scores_and_progress(game):
    profile = game.parts.archive.profile
    (score,) = profile.high_scores(ScoreTable("rush", rules_version=1), 1)
    assert (score.name, score.summary.score_text) == ("Žofie K", "0:14.13")
    assert profile.totals().quests_won == {"1.1"}


def test_a_replay_shows_its_result(game, home):
    replay = load_replay(home / "replays" / "quest.replay")
    assert str(replay.result) == "quest 1.1, 1 player: won after 0:51, score 51516, 31 kills"


@pytest.mark.slow
def test_a_whole_home_of_the_first_release(launch, home):
    shutil.copytree(RELEASED / "home_1", home, dirs_exist_ok=True)
    with closing(sqlite3.connect(home / "profile.db")) as database:
        ranked = database.execute("SELECT mode, quest, players, score FROM runs WHERE ranked").fetchall()
    game = launch()
    profile = game.parts.archive.profile
    assert (game.cvar("g_name"), game.run("bind q"), profile.totals().runs) == ("Tröoper Å", ["bind q +reload"], 16)
    assert ranked
    for mode, quest, players, score in ranked:
        assert score in [row.summary.score for row in profile.high_scores(ScoreTable(mode, quest, 1), players)]
    game.run("mod enable dps; mod enable hud; play survival; wait 200; mod launch holdout; wait 200")
    shutil.rmtree(home / "mods")
    for path in (RELEASED / "home_1/replays").iterdir():
        game.run(f"watch {path.name}; seek 99999")
        assert (game.status()["tick"], game.status()["replay"]["mismatch"]) == (load_replay(path).result.ticks, None)


def test_scores_under_older_rules_have_a_table_of_their_own(game):
    profile = game.parts.archive.profile
    (score,) = profile.high_scores(ScoreTable("rush", rules_version=1), 1)
    profile.add_run(RunRow(score.summary, "Elder", True, 1, rules_version=0), "old.replay")
    game.parts.machine.request(State.HIGH_SCORES)
    game.settle()
    game.tap("right", "right", "right", "down", "left")
    screen = game.app.screen
    assert (screen.table_name(), [row.name for row in screen.scores]) == ("Rush  (rules 0)", ["Elder"])


def test_a_format_1_replay_that_needs_a_pack_says_so(home):
    replay = load_replay(RELEASED / "format_1/replays/quest.replay")
    other = replace(replay, content_digest="0" * 16, result=replace(replay.result, kills=99))
    with pytest.raises(ResourceError, match="needs the content of the resource pack"):
        playable(other, SearchPath(home), home)


def test_saves_and_a_journal_of_format_1(launch, home):
    shutil.copytree(RELEASED / "format_2", home, dirs_exist_ok=True)
    game = launch()
    moments = [(game.run(line), game.moment())[1] for line in ("resume", "load horde", "load typo")]
    assert moments == [(871, "e18c37d7"), (1477, "91d8a9fc"), (1471, "87109a2d")]
    assert game.parts.archive.profile.high_scores(ScoreTable("rush", rules_version=1), 1)[0].name == "Pinned"


def test_a_whole_home_of_the_second_release(launch, home):
    shutil.copytree(RELEASED / "home_2", home, dirs_exist_ok=True)
    expected = json.loads((home / "expected.json").read_text())
    game = launch()
    totals = game.parts.archive.profile.totals()
    assert ([totals.runs, totals.kills], game.cvar("g_name"), game.errors) == (expected["runs_and_kills"], "Zoë 1", [])
    for line, figures in expected["after +attack; wait 300"].items():
        game.run(f"{line}; +attack; wait 300")
        status = game.status() | game.player()
        assert {key: status[key] for key in figures} == figures
        assert status["ranked"] == (line == "resume")
    game.close()
    assert launch().errors == []


def test_every_table_of_the_second_release_can_be_reached_in_high_scores(launch, home):
    shutil.copytree(RELEASED / "home_2", home, dirs_exist_ok=True)
    game = launch()
    game.parts.machine.enter(State.HIGH_SCORES)
    screen, seen = game.app.screen, set()
    for _ in screen.menu.widgets[0].tabs:
        for _ in range(5):
            for _ in range(8):
                seen.add(screen.table)
                screen.menu.widgets[1].adjust(1)
            screen.menu.widgets[2].adjust(1)
        screen.menu.widgets[0].adjust(1)
    assert set() < game.parts.archive.profile.totals().score_tables <= seen


def test_a_run_that_the_second_release_stored_as_left_still_continues_ranked(launch, home):
    shutil.copytree(RELEASED / "home_2", home, dirs_exist_ok=True)
    (journal,) = home.glob("unfinished/*.journal")
    with closing(sqlite3.connect(home / "profile.db")) as database, database:
        left = "SELECT max(id) FROM runs WHERE outcome = 'running'"
        database.execute(f"UPDATE runs SET token = ? WHERE id = ({left})", [journal.name.partition(".")[0]])
    game = launch()
    game.run("resume; +attack; wait 1500")
    assert (game.parts.session.stored.ranking.ranked, game.parts.archive.profile.totals().runs) == (True, 25)
