"""A trooper belongs to a player's key, and each home folder stores a shared run once."""

import stat

import pytest
from driving import verdict
from marks import slow
from systems import posix_only

from redmire.net.identity import Identity
from redmire.online import hosted_run
from redmire.states.ids import State
from redmire.storage.replay import load_replay


def own(group, copy):
    return group.status(copy)["net"]["own"]


def rows(copy):
    return list(copy.game.archive.profile.rows_by_replay().values())


def play_to_the_end(group):
    group.until(lambda: all(copy.game.machine.state is State.GAME_OVER for copy in group.copies), 4000)


@pytest.mark.slow
def test_a_namesake_does_not_take_the_trooper_of_one_who_has_stalled(group):
    (host,) = group.gather("Ann")
    guest = group.join("one", host.invite, "g_name Trooper")
    group.play(host)
    guest.is_stalled = True
    group.step(150)
    newcomer = group.join("two", host.invite, "g_name Trooper")
    guest.is_stalled = False
    group.step(120)
    assert (own(group, guest), own(group, newcomer)) == ([1], [2])


@pytest.mark.slow
def test_continue_in_a_later_lobby_gives_each_their_own_trooper(group):
    host, *guests = group.gather("Ann", "Bo", "Cy")
    group.play(host)
    host.do("suspend; wait 60; leave")
    group.step(120)
    host.do("host")
    stranger = group.join("Dee", host.invite)
    guests[1].do(f"g_name Bo; join {host.invite}")
    group.step(60)
    host.do("resume")
    group.step(120)
    guests[0].do(f"join {host.invite}")
    group.step(180)
    assert [own(group, copy) for copy in (host, *guests, stranger)] == [[0], [1], [2], [3]]
    play_to_the_end(group)
    assert [[(row.ranked, row.part) for row in rows(copy)] for copy in group.copies] == [[(True, False)]] * 4
    names = {tuple(load_replay(copy.game.session.stored.replay).info.names(4)) for copy in group.copies}
    assert names == {("Ann", "Bo", "Cy", "Dee")}


@pytest.mark.slow
def test_a_seat_that_was_left_is_lent_until_its_owner_is_back(group):
    host, guest = group.gather("Ann", "Bo")
    group.play(host)
    guest.do("leave")
    group.step(60)
    newcomer = group.join("Cy", host.invite)
    group.step(30)
    assert own(group, newcomer) == [1]
    guest.do(f"join {host.invite}")
    group.step(180)
    assert (own(group, guest), own(group, newcomer), group.agreed_moment(host)[0] > 0) == ([1], [2], True)


def test_anothers_public_key_gets_nobody_in(group):
    host, guest = group.gather("Ann", "Bo")
    thief = group.copy("Cy")
    thief.do(f"join {host.invite}")
    thief.game.online.side._identity.key = Identity(guest.game.online.context.secret).key
    group.step(120)
    assert (len(host.game.online.group.members), thief.game.online.is_in_a_group) == (2, False)


@posix_only
def test_the_key_is_made_on_going_online_and_only_its_owner_can_read_it(group):
    host = group.copy("Ann")
    group.play(host)
    assert not (host.home / "player.key").exists()
    host.do("host")
    assert stat.S_IMODE((host.home / "player.key").stat().st_mode) == 0o600


@pytest.mark.parametrize(("text", "cause"), [("junk", "damaged"), ('{"format": 2}', "newer Redmire")])
def test_a_key_that_cannot_be_read_is_reported_and_kept(group, text, cause):
    host = group.copy("Ann")
    (host.home / "player.key").write_text(text)
    host.do("host")
    assert (cause in group.said(host), (host.home / "player.key").read_text()) == (True, text)
    assert group.join("Bo", host.invite).game.online.is_in_a_group


@pytest.mark.slow
@pytest.mark.parametrize("first", ["sv_dedicated 1", *slow("cl_spectate 1")])
def test_a_host_without_a_seat_keeps_no_journal_and_no_score(group, first):
    host, guest = group.gather("Box", "Ann", first=first)
    group.play(guest if "dedicated" in first else host, "rush")
    play_to_the_end(group)
    assert (list((host.home / "unfinished").iterdir()), host.do("resume")) == ([], ["There is no run to continue"])
    assert ([row.ranked for row in rows(host)], [row.ranked for row in rows(guest)]) == ([False], [True])


@pytest.mark.slow
def test_a_run_that_such_a_host_set_aside_is_the_guests_and_never_its_own(group):
    host, guest = group.gather("Box", "Ann", first="sv_dedicated 1")
    group.play(guest, "rush")
    host.do("suspend; wait 90; resume")
    group.step(200)
    assert (own(group, guest), group.status(guest)["ranked"]) == ([0], True)
    host.do("suspend; wait 60; leave; resume")
    group.step(100)
    group.copies.remove(guest)
    group.killed.append(guest)
    play_to_the_end(group)
    assert (host.game.session.stored.ranking.reasons, host.game.archive.profile.totals().runs) == (
        ("practice", "watched"),
        0,
    )


@pytest.mark.parametrize("first", ["", "sv_dedicated 1"])
@pytest.mark.slow
def test_a_host_and_a_guest_in_one_home_store_the_run_once(group, first):
    (host,) = group.gather("Ann", first=first)
    guest = group.join("Ann", host.invite)
    group.play(guest if first else host, "rush")
    play_to_the_end(group)
    (row,), (replay,) = rows(host), (host.home / "replays").iterdir()
    assert (row.ranked, verdict(replay, host.home), guest.game.session.stored.place) == (True, "", 1)
    assert list((host.home / "unfinished").iterdir()) == []


@pytest.mark.slow
def test_setting_a_run_aside_does_not_reset_the_limit_on_the_autopilot(group, monkeypatch):
    monkeypatch.setattr(hosted_run, "_RANKED_HOLD", 300)
    host, guest = group.gather("Ann", "Bo")
    group.play(host)
    guest.do("leave")
    group.step(200)
    assert group.status(host)["ranked"]
    host.do("suspend; wait 60; resume")
    group.step(260)
    assert host.game.session.live.info.flags == ("autopilot",)


def test_a_guest_who_is_killed_keeps_the_run_so_far_and_cannot_continue_it(group):
    host, guest = group.gather("Ann", "Bo")
    group.play(host)
    group.step(200)
    group.kill(guest)
    guest.game.presence.close()
    again = group.copy("Bo")
    (row,), (replay,) = rows(again), (again.home / "replays").iterdir()
    assert (row.part, verdict(replay, again.home), again.do("resume")) == (True, "", ["There is no run to continue"])
