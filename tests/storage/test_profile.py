import secrets
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from msgspec.structs import replace

from redmire.states.ids import State
from redmire.storage.profile import Profile
from redmire.storage.rows import RunRow, ScoreTable, Totals
from redmire.storage.summary import Summary, clock_text


def summary(score, mode="survival", quest="", players=1, outcome="died"):
    return Summary(mode, quest, players, outcome, 600, score, 3, 10, 5, 2, "pistol", 0.0)


@pytest.fixture
def profile(home):
    with closing(Profile(home / "profile.db", pytest.fail)) as profile:
        yield profile


def add(profile, result, *, ranked=True):
    row = RunRow(result, "a", ranked, -result.score if result.quest else result.score)
    with profile.transaction():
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
    totals = profile.totals()
    assert (totals.runs, totals.ticks, totals.kills) == (15, 9000, 45)


def test_the_fastest_quest_ranks_first(profile):
    for milliseconds in (9000, 4000):
        add(profile, summary(milliseconds, "quest", "1.1", outcome="won"))
    add(profile, summary(1, "quest", "1.2"), ranked=False)
    assert scores(profile, "quest", "1.1", 1) == [4000, 9000]
    assert profile.totals().quests_won == {"1.1"}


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


@pytest.mark.parametrize("value", ["'many'", "x'00ff'", "9e999", "CAST(x'ff' AS TEXT)", "-1"])
def test_no_value_in_any_column_keeps_the_game_from_starting(launch, home, value):
    columns = [*RunRow.__struct_fields__[1:], *Summary.__struct_fields__, "day", "replay"]
    with closing(Profile(home / "profile.db", pytest.fail)) as profile:
        ids = [add(profile, summary(score)) for score in range(len(columns) + 1)]
    with closing(sqlite3.connect(home / "profile.db")) as database, database:
        for row_id, column in zip(ids, columns, strict=False):
            database.execute(f"UPDATE runs SET {column} = {value} WHERE id = {row_id}")
    game = launch()
    for state in (State.PLAY_MENU, State.STATISTICS, State.HIGH_SCORES, State.REPLAYS):
        game.parts.machine.request(state)
        game.settle()
    assert scores(game.parts.archive.profile, "survival", "", 1)[0] == len(columns)
    assert all("is damaged, so it does not count" in error for error in game.errors)
    assert len(game.errors) == len(set(game.errors))


def test_a_value_of_the_wrong_type_is_named(profile, home):
    add(profile, summary(1))
    with closing(sqlite3.connect(home / "profile.db")) as database, database:
        database.execute("UPDATE runs SET kills = 'many'")
    with closing(Profile(home / "profile.db", (problems := []).append)) as damaged:
        assert damaged.totals().runs == 0
    assert ("Run 1 in" in problems[0], "kills" in problems[0]) == (True, True)


def test_a_tally_reads_only_the_newest_rows_in_a_later_launch(profile, home):
    for score in range(200):
        add(profile, summary(score))
    assert profile.tally("kills", Totals, Totals.add).kills == 600
    add(profile, summary(200))
    read = []
    with closing(Profile(home / "profile.db", pytest.fail)) as later:
        totals = later.tally("kills", Totals, lambda totals, row: (read.append(row), totals.add(row)))
    assert (totals.kills, len(read) < 30) == (603, True)


def test_a_tally_follows_a_part_that_is_replaced_much_later(profile):
    def store(kills, part):
        with profile.transaction():
            profile.add_run(RunRow(replace(summary(1), kills=kills), "a", False, 0, run_id="1" * 16, part=part), "a")

    store(1000, part=True)
    for score in range(50):
        add(profile, summary(score))
    assert profile.totals().kills == 1150
    store(2000, part=False)
    assert (profile.totals().runs, profile.totals().kills) == (51, 2150)
