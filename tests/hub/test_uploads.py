"""From an upload to its row on a board."""

import json
from urllib.request import urlopen

import pytest
from hubs import RUSH, identity_of, play_on, played, with_tape
from msgspec.structs import replace

from redmire.content.builtin import builtin_content
from redmire.game.recording.track import Track
from redmire.game.run.choosing import completed
from redmire.hub.checking.process import CheckFailed
from redmire.hub.store import jobs
from redmire.hub.store.discards import KEPT_SECONDS
from redmire.hub.store.jobs import LEASE_SECONDS
from redmire.hub.verdicts import store_verdict
from redmire.hub.worker import MOST_FAILURES
from redmire.hub_api.board import Board
from redmire.hub_api.errors import HubAway, Refusal
from redmire.resources.errors import ResourceError
from redmire.sim.header import RunHeader
from redmire.sim.modes.choice import content_for
from redmire.storage.replay import decode_replay
from redmire.storage.run_info import RunInfo, Seat
from redmire.storage.tape import Tape

BOARD = Board("rush")


def listed(hub, query=""):
    with urlopen(f"{hub.url}/api/runs{query}") as answer:
        return json.load(answer)


def seated(replay, *names):
    seats = tuple(Seat(player, name, identity_of(name).key) for player, name in enumerate(names))
    return replace(replay, info=RunInfo(seats=seats))


def long_run():
    return played(fights_for=25)


def test_a_run_is_pending_and_then_ranked_with_its_replay_and_report(any_hub):
    ann, replay = any_hub.player("Ann"), long_run()
    run = ann.send(replay)
    fields = "player", "mode", "score", "state", "reason"
    assert [[each[name] for name in fields] for each in listed(any_hub)["runs"]] == [
        ["Ann", "rush", None, "pending", None]
    ]
    with pytest.raises(Refusal, match="no such ranked run"):
        ann.replay(run.id)
    any_hub.check_all()
    assert [listed(any_hub)["runs"][0][name] for name in fields] == ["Ann", "rush", replay.result.score, "ranked", None]
    assert decode_replay(ann.replay(run.id)).tape == replay.tape
    report = ann.report(run.id)
    assert (report.scores[-1], report.kills[-1]) == (replay.result.score, replay.result.kills)
    assert len(report.scores) == replay.result.ticks // 60 + 2
    assert sum(count for _, _, count in report.sites[0].kills) == replay.result.kills
    assert report.builds[0].guns[0][0] == replay.result.weapon


def test_runs_are_listed_newest_first_in_pages(hub):
    ann = hub.player("Ann")
    ids = [ann.send(played(style=style)).id for style in range(5)]
    first = listed(hub, "?limit=3")
    second = listed(hub, f"?limit=3&after={first['next']}")
    assert ([run["id"] for run in first["runs"] + second["runs"]], second["next"]) == (ids[::-1], None)


def test_a_refusal_gives_its_reason_and_frees_the_storage(hub):
    ann, replay = hub.player("Ann"), played()
    run = hub.verdict(ann, replace(replay, result=replace(replay.result, score=10**6)))
    assert (run.state, run.score) == ("refused", None)
    assert "does not give what the replay claims" in run.reason
    hub.ahead = KEPT_SECONDS
    hub.check_all()
    assert (list(hub.folder.rglob("*.replay")), ann.board(BOARD).rows) == ([], [])


def test_what_a_failed_upload_leaves_is_deleted_unless_the_run_comes_again(hub, monkeypatch):
    def fail(*arguments):
        raise ResourceError("The disk is full")

    ann = hub.player("Ann")
    with monkeypatch.context() as patch:
        patch.setattr(jobs, "add", fail)
        for style in range(2):
            with pytest.raises(HubAway):
                ann.send(played(style=style))
    (half_written := hub.folder / "files/partial/cut-off").write_bytes(b"half")
    run = hub.verdict(ann, played(style=0))
    assert (len(list(hub.folder.rglob("*.replay"))), half_written.exists()) == (2, True)
    hub.ahead = KEPT_SECONDS
    hub.check_all()
    assert [path.read_bytes() for path in hub.folder.rglob("*.replay")] == [ann.replay(run.id)]
    assert not half_written.exists()


def test_a_run_sent_twice_counts_once(any_hub):
    ann, replay = any_hub.player("Ann"), played()
    first = any_hub.verdict(ann, replay)
    assert any_hub.verdict(ann, replay) == first
    assert any_hub.verdict(ann, replace(replay, info=replace(replay.info, id="0" * 16))) == first
    assert (len(listed(any_hub)["runs"]), ann.board(BOARD).entries) == (1, 1)


def test_anothers_replay_is_refused_as_it_is(hub):
    ann, bob = hub.player("Ann"), hub.player("Bob")
    taken = decode_replay(bob.replay(hub.verdict(ann, played()).id))
    with pytest.raises(Refusal, match="not yours"):
        bob.send(taken)


def with_an_idle_change(replay):
    tape = replay.read_tape()
    return with_tape(replay, header=replace(tape.header, friendly_fire=True), checksums=[], final_checksum="")


def with_another_ending(replay):
    track = Track(replay.read_tape())
    track.seek(20 * 60)
    track.cut()
    return play_on(track, 7, 28)


@pytest.mark.parametrize("disguise", [lambda replay: replay, with_an_idle_change, with_another_ending])
def test_anothers_replay_is_refused_in_any_disguise(hub, disguise):
    ann, bob = hub.player("Ann"), hub.player("Bob")
    own = hub.verdict(ann, long_run())
    for thief in (seated(disguise(long_run()), "Bob"), seated(disguise(long_run()), "Ann", "Bob")):
        assert f"another player's run {own.id}" in hub.verdict(bob, thief).reason
    assert [row.run.player for row in bob.board(BOARD).rows] == ["Ann"]


def test_going_on_from_ones_own_run_is_practice_but_not_for_a_bot(hub):
    ann = hub.player("Ann")
    hub.verdict(ann, long_run())
    assert "so it is practice" in hub.verdict(ann, with_another_ending(long_run())).reason
    bots = played(replace(RUSH, seed=2), fights_for=25)
    assert [hub.verdict(ann, each, bot=True).state for each in (bots, with_another_ending(bots))] == ["ranked"] * 2
    assert (ann.board(BOARD).entries, ann.board(Board("rush", bots=True)).entries) == (1, 1)


@pytest.mark.slow
def test_players_of_the_same_seed_do_not_look_like_copies(hub):
    states = {hub.verdict(hub.player(f"P{style}"), played(style=style, fights_for=15)).state for style in range(6)}
    assert states == {"ranked"}


def test_players_who_stand_still_at_first_with_the_same_assists_do_not_look_like_copies(hub):
    from redmire.sim.autopilot.player import Autopilot

    def run_of(style):
        header = completed(RunHeader("horde", 1), builtin_content())
        track = Track(Tape(header, content_for(header, builtin_content())))
        pilot = Autopilot(track.run)
        while track.run.result().kills < 20 or track.run.ticks % 60 != 1:
            inputs = pilot.inputs()
            inputs["move_x"] = inputs["move_y"] = 0
            track.tick(inputs)
            assert track.run.outcome == "running"
        return play_on(track, style, track.run.ticks // 60 + 4)

    assert [hub.verdict(hub.player(f"P{style}"), run_of(style)).state for style in range(2)] == ["ranked"] * 2


def test_a_shared_run_is_one_row_and_names_those_who_sent_it(any_hub):
    ann, bob = any_hub.player("Ann"), any_hub.player("Bob")
    replay, board = seated(played(replace(RUSH, players=2)), "Ann", "Bob"), Board("rush", players=2)
    assert any_hub.verdict(ann, replay).names == "Ann"
    assert bob.standing(board, bob.id).own is None
    run = any_hub.verdict(bob, replace(replay, info=replace(replay.info, guest=True)))
    assert (run.state, run.names, bob.board(board).entries) == ("ranked", "Ann, Bob", 1)
    assert bob.standing(board, bob.id).own.run == run


def test_a_dead_workers_job_is_taken_again_and_counts_once(any_hub):
    ann = any_hub.player("Ann")
    run = ann.send(played())
    with any_hub.hub.database.writing() as connection:
        job = jobs.next_free(connection, "check", any_hub.hub.clock())
        jobs.lease(connection, job, any_hub.hub.clock() + LEASE_SECONDS)
    assert not any_hub.worker.work_once()
    any_hub.ahead = LEASE_SECONDS
    any_hub.check_all()
    assert store_verdict(any_hub.hub, job, "The first worker was only slow") == ""
    assert (ann.run(run.id).state, ann.board(BOARD).entries) == ("ranked", 1)
    assert ann.replay(run.id)


def test_a_check_that_keeps_dying_is_tried_again_and_at_last_refused(hub, monkeypatch):
    ann = hub.player("Ann")
    run = ann.send(played())

    def die(upload, while_waiting):
        raise CheckFailed("the checking process died")

    monkeypatch.setattr(hub.worker.process, "check", die)
    for _ in range(MOST_FAILURES):
        assert ann.run(run.id).state == "pending"
        hub.check_all()
        hub.ahead += 2**MOST_FAILURES
    assert ann.run(run.id).reason == "The hub failed 10 times to check this run"


def test_one_players_many_runs_do_not_hold_up_anothers(any_hub):
    ann, bob = any_hub.player("Ann"), any_hub.player("Bob")
    for style in range(4):
        ann.send(played(style=style))
    late = bob.send(played(style=4))
    any_hub.worker.work_once()
    any_hub.worker.work_once()
    assert bob.run(late.id).state == "ranked"
