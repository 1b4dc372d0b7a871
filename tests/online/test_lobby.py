"""Getting in, staying out, and who may do what."""

import subprocess
import sys

import pytest

from redmire.net import messages
from redmire.net.invite import invite_in
from redmire.online import guest as guest_module
from redmire.states.ids import State


def test_a_lobby_has_names_troopers_ready_marks_ping_and_chat(bad):
    host, guest = bad.gather("Ann", "Bo")
    guest.do('g_name ann; g_players 2; ui_troopers engineer; ready; say "a; quit ${score}" \x1b[2J')
    bad.step(150)
    for copy in (host, guest):
        net = bad.status(copy)["net"]
        members = [(each["name"], each["troopers"], each["ready"]) for each in net["members"]]
        assert members == [("Ann", ["ranger"], False), ("ann 2", ["engineer", "ranger"], True)]
        assert (net["players"], net["resyncs"], 150 <= net["ping_ms"] <= 200) == (3, 0, True)
        assert (copy.game.machine.state, copy.app.running) == (State.LOBBY, True)
        assert "<ann 2> a; quit ${score}  [2J" in bad.said(copy)
    assert (bad.status(host)["net"]["role"], bad.status(guest)["net"]["role"]) == ("host", "guest")
    assert guest.do("who")[0].startswith("1 Ann: ranger; 0 ms; leads")
    guest.do("leave")
    bad.step(120)
    assert ("* ann 2 has left" in bad.said(host), bad.status(guest)["net"]["role"]) == (True, "offline")


def test_the_invite_is_one_word_and_names_the_address_that_the_host_chooses(group):
    (host,) = group.gather("Ann")
    (word,) = group.said(host).splitlines()[0].removeprefix("Invite: ").split()
    assert invite_in(f"Come: {word.upper()}!").addresses == ((host.host, 26660),)
    for named in ("example.invalid:7", "127.0.0.8:9", "127.0.0.9:26660"):
        assert str(invite_in(host.do(f"invite {named}")[0]).addresses[0]) == named


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda invite: invite._replace(secret=bytes(range(10))), "invite code is wrong or no longer holds"),
        (lambda invite: invite._replace(fingerprint=bytes(16)), "That invite is old: another lobby is open at"),
        (lambda invite: invite._replace(addresses=(invite.addresses[0]._replace(port=1),)), "No answer from 127.0.0."),
        (lambda invite: str(invite)[:-3], "cut short or mistyped"),
        (lambda invite: "hello", "no invite code"),
    ],
)
def test_nobody_gets_in_without_the_invite(group, spoil, cause):
    (host,) = group.gather("Ann")
    guest = group.join("Bo", spoil(invite_in(host.invite)))
    assert (cause in group.errors(guest)[0], guest.game.online.side, "Bo" in group.said(host)) == (True, None, False)


def test_another_version_is_named(group, monkeypatch):
    (host,) = group.gather("Ann")
    monkeypatch.setattr(guest_module, "VERSION", "9.9")
    assert (
        f"another version of Redmire: protocol {messages.VERSION}, not 9.9"
        in group.errors(group.join("Bo", host.invite))[0]
    )


def test_four_play_four_watch_and_then_the_lobby_is_full(group):
    host, *guests = group.gather(*"ABCDEFGHI")
    assert [len(each["troopers"]) for each in group.status(host)["net"]["members"]] == [1, 1, 1, 1, 0, 0, 0, 0]
    assert "The lobby is full" in group.errors(guests[-1])[0]
    guests[0].do("cl_spectate 1")
    group.step(10)
    assert [len(each["troopers"]) for each in group.status(host)["net"]["members"]] == [1, 0, 1, 1, 1, 0, 0, 0]


def test_a_kick_keeps_out_and_only_the_host_can(group):
    host, guest, other = group.gather("Ann", "Bo", "Cy")
    old = host.invite
    assert "Only the host" in guest.do("kick Cy")[0]
    guest.game.online.side.ask(messages.LobbyRequest("kick", 3))
    host.do("kick bo")
    group.step(60)
    assert ("removed you" in group.said(guest), other.invite, host.invite != old) == (True, host.invite, True)
    guest.do(f"join {old}")
    group.step(60)
    assert "no longer holds" in group.errors(guest)[-1]
    other.line.is_down = True
    group.step(300)
    other.line.is_down = False
    group.step(200)
    assert [(each["name"], each["away"]) for each in group.status(other)["net"]["members"]] == [
        ("Ann", False),
        ("Cy", False),
    ]


def test_after_a_kick_the_group_is_told_and_the_old_invite_holds_only_for_the_other_members(group):
    host, kicked, other = group.gather("Ann", "Bo", "Cy")
    old = host.invite
    host.do("kick Bo")
    group.step(60)
    assert ["* The invite has changed" in group.said(copy) for copy in (host, kicked, other)] == [True, False, True]
    other.do("leave")
    group.step(60)
    other.do(f"join {invite_in(old)._replace(secret=bytes(range(10)))}")
    group.step(60)
    assert "no longer holds" in group.errors(other)[-1]
    for copy in (kicked, other):
        copy.do(f"join {old}")
    stranger = group.join("Di", old)
    assert all("no longer holds" in group.errors(copy)[-1] for copy in (kicked, stranger))
    assert [member.name for member in host.game.online.group.members] == ["Ann", "Cy"]


def test_join_finds_the_invite_among_other_words(group):
    (host,) = group.gather("Ann")
    assert group.join("Bo", f"Invite: {host.invite} see you").game.online.is_in_a_group


def test_a_dedicated_host_takes_no_seat_and_the_first_player_leads(group):
    host, first, second = group.gather("Box", "Ann", "Bo", first="sv_dedicated 1")
    assert "Only the host, or the leader" in second.do("play rush")[0]
    first.do("play nothing; play quest 1.1 arena=dry_gulch")
    group.step(30)
    assert "no choice of arena" in group.said(first)
    group.play(first, "survival seed=7 difficulty=hard")
    assert [group.status(copy)["net"]["own"] for copy in (host, first, second)] == [[], [0], [1]]
    assert {(status["seed"], status["ranked"]) for status in map(group.status, group.copies)} == {(7, True)}
    assert group.agreed_moment(first)[0] > 0
    first.do("leave")
    group.step(60)
    assert group.status(second)["net"]["leads"]
    second.game.online.end_the_run()
    group.step(90)
    assert [copy.game.archive.profile.totals().runs for copy in group.copies] == [0, 1, 1]


def test_chat_that_is_too_long_or_too_fast_is_refused_at_home(group):
    host, guest = group.gather("Ann", "Bo")
    assert "200 characters" in guest.do("say " + "a" * 201)[0]
    assert "Too fast" in guest.do("say a;" * 30)[0]
    group.step(60)
    assert (group.said(host).count("<Bo> a"), guest.game.online.is_in_a_group) == (10, True)


def test_the_game_opens_no_socket_until_it_is_asked_to(home):
    code = (
        "import sys; sys.addaudithook(lambda event, _: print(event) if event.startswith('socket.') else None)\n"
        "from redmire.cli import main\n"
        f"sys.argv = ['redmire', 'console', '--home', {str(home)!r}, '+wait', '9', '+status', '+who']\n"
        "try: main()\nfinally: print(any(map(sys.modules.get, ['aioquic', 'zeroconf', 'async_upnp_client'])))"
    )
    shown = subprocess.run([sys.executable, "-c", code], input="", capture_output=True, text=True).stdout
    assert ('"role": "offline"' in shown, "socket." in shown, shown.split()[-1]) == (True, False, "False")


@pytest.mark.parametrize(("words", "ranked"), [("expedition", True), ("expedition danger=2", False), ("weekly", True)])
def test_a_leader_starts_an_expedition_with_their_own_unlocks(group, words, ranked):
    host, leader = group.gather("Box", "Ann", first="sv_dedicated 1")
    group.play(leader, words)
    (header,) = {copy.game.session.latest_run.header for copy in (host, leader)}
    assert (header.mode, bool(header.unlocked_wares), group.status(leader)["ranked"]) == ("expedition", True, ranked)
