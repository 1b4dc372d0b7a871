import secrets
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from redmire.content.builtin import builtin_content
from redmire.game.ranking import merit
from redmire.storage.profile import Profile, Row, ScoreTable
from redmire.storage.summary import Summary, clock_text


def summary(score, mode="survival", quest="", players=1, outcome="died"):
    return Summary(mode, quest, players, outcome, 600, score, 3, 10, 5, 2, "pistol", 0.0)


@pytest.fixture
def profile(home):
    with closing(Profile(home / "profile.db", pytest.fail)) as profile:
        yield profile


def add(profile, result, *, ranked=True):
    row = Row(result, "a", ranked, merit(result, builtin_content().modes[result.mode]))
    return profile.add_run(row, secrets.token_hex())


def scores(profile, mode, quest, players):
    return [score.summary.score for score in profile.high_scores(ScoreTable(mode, quest), players)]


def test_tables_hold_the_best_ten_by_mode_and_player_count(profile):
    for score in range(12):
        add(profile, summary(score))
    add(profile, summary(99), ranked=False)
    add(profile, summary(50, players=2))
    add(profile, summary(60, "rush"))
    assert scores(profile, "survival", "", 1) == list(range(11, 1, -1))
    assert scores(profile, "survival", "", 2) == [50]
    assert profile.totals()[:3] == (15, 9000, 45)


def test_the_fastest_quest_ranks_first(profile):
    for milliseconds in (9000, 4000):
        add(profile, summary(milliseconds, "quest", "1.1", outcome="won"))
    add(profile, summary(1, "quest", "1.2"), ranked=False)
    assert scores(profile, "quest", "1.1", 1) == [4000, 9000]
    assert profile.quests_won() == {"1.1"}


def test_a_name_stays_text(profile):
    name = "'); DROP TABLE runs;--玩家🙂"
    profile.rename(add(profile, summary(1)), name)
    assert profile.high_scores(ScoreTable("survival"), 1)[0].name == name


def test_copies_of_the_game_share_a_new_profile(home):
    problems = []

    def play(_):
        with closing(Profile(home / "profile.db", problems.append)) as profile:
            for score in range(10):
                add(profile, summary(score))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(play, range(4)))
    with closing(Profile(home / "profile.db", problems.append)) as profile:
        assert (profile.totals().runs, problems) == (40, [])


def make_newer(path):
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")


def truncate(path):
    path.write_bytes(path.read_bytes()[:4096])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [(make_newer, "newer Redmire"), (truncate, "damaged|malformed"), (lambda p: p.write_text("x" * 999), "not a data")],
)
def test_a_damaged_or_newer_profile_is_reported_and_left_untouched(launch, home, spoil, cause):
    launch().close()
    spoil(home / "profile.db")
    before = (home / "profile.db").read_bytes()
    game = launch()
    game.play()
    game.run("die; wait 60")
    assert game.state == 7
    game.close()
    assert len(game.errors) == 1
    assert any(word in game.errors[0] for word in cause.split("|"))
    assert (home / "profile.db").read_bytes() == before


def test_clock_text_cuts_instead_of_rounding():
    assert [clock_text(59.99), clock_text(65.259, 2), clock_text(3600)] == ["0:59", "1:05.25", "60:00"]
