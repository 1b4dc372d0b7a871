"""A dedicated host waits for the players of its run, and keeps the run for them if others come."""

import pytest
from driving import verdict
from marks import slow

from redmire.net.limits import GIVE_UP_SECONDS
from redmire.online import hosted_run
from redmire.states.ids import State


@pytest.fixture
def playing(group, monkeypatch):
    monkeypatch.setattr(hosted_run, "_RANKED_HOLD", 0)  # One tick of the autopilot's would show.
    host, ann = group.gather("Box", "Ann", first="sv_dedicated 1")
    group.play(ann, "survival seed=7")
    return host, ann


def moment(group, copy):
    status = group.status(copy)
    return status["seed"], status["tick"], status["checksum"]


def goes_on(group, host, ann, since):
    group.until(lambda: group.status(ann)["net"]["own"] == [0] and group.status(ann)["tick"] > since[1] + 30)
    status = group.status(ann)
    return (status["seed"], status["ranked"], len(status["players"])) == (7, True, 1) and group.agreed_moment(ann)


@pytest.mark.parametrize("how", ["leaves", *slow("crashes", "crashes and stays away")])
def test_the_run_waits_for_its_last_player(group, playing, how):
    host, ann = playing
    ann.do("leave") if how == "leaves" else group.kill(ann)
    group.step(90)
    left_at = moment(group, host)
    group.step(round(GIVE_UP_SECONDS * 60) if "away" in how else 200)
    assert moment(group, host) == left_at
    if how == "leaves":
        ann.do(f"join {host.invite}")
    else:
        ann = group.join("Ann", host.invite)
    assert goes_on(group, host, ann, left_at)


def test_the_run_waits_through_an_outage_and_seats_no_newcomer_meanwhile(group, playing):
    host, ann = playing
    ann.line.is_down = True
    group.step(90)
    left_at = moment(group, host)
    newcomer = group.join("Bo", host.invite)
    group.step(200)
    status = group.status(newcomer)
    assert (moment(group, newcomer), status["paused"], status["net"]["own"]) == (left_at, True, [])
    ann.line.is_down = False
    group.until(lambda: group.status(newcomer)["net"]["own"] == [1])
    assert group.agreed_moment(ann)[0] > left_at[1]
    assert group.status(ann)["ranked"]


@pytest.mark.slow
def test_others_play_their_own_run_and_the_one_that_was_left_goes_on_in_a_later_lobby(group, playing):
    host, ann = playing
    ann.do("leave")
    group.step(60)
    left_at = moment(group, host)
    bo = group.join("Bo", host.invite)
    group.until(lambda: bo.game.machine.state is State.LOBBY)
    bo.do("play rush seed=8")
    group.until(lambda: bo.game.machine.state is State.GAME_OVER, 4000)
    assert (group.status(bo)["seed"], bo.game.session.stored.place) == (8, 1)
    bo.do("leave")
    host.do("leave; host")
    group.step(90)
    ann.do(f"join {host.invite}")
    group.until(lambda: ann.game.session.is_shared)
    assert moment(group, ann)[1] >= left_at[1]
    group.until(lambda: ann.game.machine.state is State.GAME_OVER, 8000)
    (row,) = ann.game.archive.profile.rows_by_replay().values()
    # Nobody has fired, and nothing else is held against the run.
    assert (group.status(ann)["seed"], ann.game.session.stored.ranking.reasons, row.part) == (7, ("scoreless",), False)
    assert verdict(ann.game.session.stored.replay, ann.home) == ""


@pytest.mark.slow
@pytest.mark.parametrize("act", [lambda bo: bo.do("play rush"), lambda bo: bo.game.online.end_the_run()])
def test_a_leader_who_never_played_in_the_waiting_run_cannot_lose_it(group, act):
    (host,) = group.gather("Box", first="sv_dedicated 1")
    bo, ann = group.join("Bo", host.invite, "cl_spectate 1"), group.join("Ann", host.invite)
    group.play(ann, "survival seed=7")
    group.kill(ann)
    group.step(90)
    bo.do("cl_spectate 0")
    group.until(lambda: bo.game.online.leads)
    act(bo)
    group.step(120)
    assert host.game.continuing.offer().waiting.journal.save.info.names(1) == ["Ann"]
