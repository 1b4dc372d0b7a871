"""The hub believes nothing that a client claims."""

import subprocess
from contextlib import closing
from datetime import UTC, date, datetime, timedelta

import msgspec
import pytest
from hubs import RUSH, play_on, played, with_tape
from msgspec.structs import replace
from sample_maps import CONTENT, map_zip, proofs_for

from redmire.content.builtin import WORDS_FILE, builtin_content, read_builtin
from redmire.content.paths import tuned
from redmire.game.recording.track import Track
from redmire.game.run.choosing import completed
from redmire.game.run.daily import daily_header
from redmire.game.run.weekly import weekly_header
from redmire.hub.checking.admission import Unrankable, check_header
from redmire.hub.checking.check import Upload, check
from redmire.hub.checking.map_check import MapUpload, check_map
from redmire.hub.checking.process import CheckProcess
from redmire.hub.child_process import ChildProcess
from redmire.hub.limits import Limits
from redmire.hub_api.board import Board
from redmire.hub_api.maps import SUBMISSION, Submission
from redmire.hub_api.report import RunReport
from redmire.ranking import ranking
from redmire.resources.search import BUILT_IN_ASSETS
from redmire.sim.commands import Arrive, God, SetFriendlyFire
from redmire.sim.header import RunHeader
from redmire.sim.modes.choice import content_for
from redmire.storage.replay import REPLAY
from redmire.storage.tape import Tape

DAY = date(2026, 12, 30)


def checked(replay, *, bot=False, received=0.0):
    return check(Upload(REPLAY.seal(replay), received, bot), Limits())


def with_header(replay, **changes):
    return with_tape(replay, header=replace(replay.read_tape().header, **changes))


def at(day, **later):
    return (datetime(day.year, day.month, day.day, tzinfo=UTC) + timedelta(**later)).timestamp()


def test_an_honest_run_gets_its_board_and_score():
    replay = played()
    verdict = checked(replay)
    assert (verdict.board, verdict.result, verdict.merit) == (Board("rush"), replay.result, replay.result.score)


def test_a_quicker_quest_has_more_merit():
    replay = played(RunHeader("quest", 1, quest="1.1"), fights_for=600)
    assert replay.result.outcome == "won"
    assert checked(replay).merit == -replay.result.score


@pytest.mark.parametrize(
    ("forge", "reason"),
    [
        (lambda run: replace(run, result=replace(run.result, score=10**6)), "does not give what the replay claims"),
        (lambda run: replace(run, result=replace(run.result, mode="survival")), "does not give what the replay"),
        (lambda run: with_tape(run, checksums=[], final_checksum="", commands=[(0, God(True))]), "Unranked: cheats"),
        (lambda run: with_tape(run, content=tuned(run.read_tape().content, "weapons.rifle.damage", "99")), "mods"),
        (lambda run: replace(run, info=replace(run.info, flags=("slowed",))), "Unranked: a slower game"),
        (lambda run: replace(run, info=replace(run.info, flags=("autopilot",))), "Unranked: the autopilot"),
        (lambda run: replace(run, rules_version=1), "version 1 of the rules"),
        (lambda run: with_header(run, rules_version=1), "cannot start such a run"),
        (lambda run: with_header(run, quest="1.1"), "cannot start such a run"),
        (lambda run: with_header(run, troopers=()), "cannot start such a run"),
        (lambda run: with_header(run, troopers=("nobody",)), "cannot start such a run"),
        (lambda run: with_header(run, mode="mine"), "only the released content"),
        (lambda run: with_header(run, unlocked_weapons=("rifle",)), "that every player has from the start"),
        (lambda run: with_header(run, daily="2026-12-30"), "not the daily run of 2026-12-30"),
        (lambda run: with_header(run, daily="0001-01-01"), "not the daily run"),
        (lambda run: with_tape(run, inputs=bytearray(7)), "inputs do not fit"),
    ],
)
def test_a_forged_or_unranked_run_is_refused_with_its_reason(forge, reason):
    with pytest.raises(Unrankable, match=reason):
        checked(forge(played()))


def test_a_bot_goes_to_a_board_of_its_own_and_may_not_cheat():
    assert checked(played(flags=("autopilot",)), bot=True).board == Board("rush", bots=True)
    with pytest.raises(Unrankable, match=r"^Unranked: cheats$"):
        checked(played(flags=("autopilot", "cheats")), bot=True)


def test_typo_counts_only_with_the_released_words():
    header = completed(RunHeader("typo"), builtin_content())
    check_header(replace(header, words=tuple(read_builtin(WORDS_FILE).split())), 0, 0)
    with pytest.raises(Unrankable, match="a word list of its own"):
        check_header(replace(header, words=("a", "b")), 0, 0)


def arrival_with(troopers):
    header = completed(RUSH, builtin_content())
    track = Track(Tape(header, replace(content_for(header, builtin_content()), troopers=troopers), open_seats=True))
    track.apply(Arrive("medic"))
    return play_on(track, 0, 2)


def test_a_run_that_a_player_joined_is_on_the_board_for_two():
    assert checked(arrival_with(builtin_content().troopers)).board == Board("rush", players=2)


def test_a_changed_trooper_cannot_slip_in_by_arriving():
    troopers = builtin_content().troopers
    giant = replace(troopers["medic"], stats=replace(troopers["medic"].stats, max_health=1.5))
    replay = arrival_with(troopers | {"medic": giant})
    assert ranking(replay).reasons == ("mods",)
    with pytest.raises(Unrankable, match="Unranked: mods"):
        checked(replay)


@pytest.mark.parametrize(
    ("header", "received", "reason"),
    [
        (daily_header(DAY, 1), at(DAY, hours=12), None),
        (daily_header(DAY, 2), at(DAY, hours=24, minutes=39), None),
        (daily_header(DAY, 1), at(DAY, hours=24, minutes=41), "daily run of 2026-12-30 was over"),
        (daily_header(DAY, 1), at(DAY, minutes=-1), "has not begun yet"),
        (replace(daily_header(DAY, 1), seed=5), at(DAY, hours=12), "not the daily run"),
        (weekly_header(DAY, 1), at(DAY, days=4), None),
        (weekly_header(DAY, 1), at(DAY, days=6), "weekly run of 2026-12-28 was over"),
    ],
)
def test_a_dated_run_of_ten_minutes_counts_only_on_its_day(header, received, reason):
    if reason is None:
        assert check_header(completed(header, builtin_content()), received, 600) is None
    else:
        with pytest.raises(Unrankable, match=reason):
            check_header(completed(header, builtin_content()), received, 600)


@pytest.mark.slow
def test_the_child_process_gives_the_same_verdicts_and_is_stopped_at_its_memory_cap():
    honest = Upload(REPLAY.seal(played()), 0, False)
    a_map = submitted(map_zip(files={"assets/sfx/croak.ogg": (BUILT_IN_ASSETS / "sfx/coin_1.ogg").read_bytes()}))
    process = CheckProcess(Limits())
    try:
        assert process.check(honest, lambda: None) == checked(played())
        assert process.check_map(a_map, lambda: None) == check_map(a_map, Limits())
        with pytest.raises(Unrankable, match="cannot be read"):
            process.check(honest._replace(data=b"junk"), lambda: None)
    finally:
        process.stop()
    with pytest.raises(Unrankable, match="more than this hub's 20 MB"):
        CheckProcess(Limits(check_megabytes=20)).check(endless_upload(), lambda: None)


@pytest.mark.slow
def test_the_child_process_is_stopped_at_its_time_cap():
    with pytest.raises(Unrankable, match="longer than this hub's limit of 1 s"):
        CheckProcess(Limits(check_seconds=1)).check(endless_upload(), lambda: None)


def endless_upload():
    """Commands that do nothing keep a check busy for many seconds."""
    replay = played()
    return Upload(REPLAY.seal(with_tape(replay, commands=[(600, SetFriendlyFire(False))] * 200_000)), 0, False)


def submitted(zipped):
    """The proofs' seats have no key, so the empty one owns them."""
    proofs = {level: REPLAY.seal(proof) for level, proof in proofs_for(zipped).items()}
    return MapUpload(SUBMISSION.seal(Submission(zipped, proofs)), b"")


@pytest.mark.slow
def test_a_vast_arena_does_not_make_a_small_replay_cost_a_large_report():
    arena = '[arenas.vast]\nlike = "dry_gulch"\nfeatures = []\n[modes.quest]\narena = [20000, 20000]\n'
    [level] = check_map(submitted(map_zip(f'{CONTENT}terrain = "vast"\n{arena}')), Limits()).levels
    report = msgspec.json.decode(level.checked.report, type=RunReport)
    assert (report.sites, report.kills[-1]) == ([], 3)


def test_a_child_gets_none_of_the_hubs_secrets(monkeypatch):
    for name in ("REDMIRE_HUB_DATABASE", "AWS_SECRET_ACCESS_KEY", "PGPASSWORD", "ANY_OTHER_NAME"):
        monkeypatch.setenv(name, "hush")
    monkeypatch.setenv("NUMBA_NOTE", "passed")
    with closing(ChildProcess(["-c", "import os; print(*os.environ.values())"], stdout=subprocess.PIPE)) as child:
        values = child.process.stdout.read().split()
    assert (b"hush" in values, b"passed" in values) == (False, True)
