"""The hub is a real one on loopback, and the games' packets stay in memory."""

import time

import pytest
from sqlalchemy import select, update

from redmire.app import STEP
from redmire.hub.store import schema
from redmire.hub_api.short_invite import ShortInvite, short_invite_in
from redmire.net.errors import NetError
from redmire.net.identity import Identity
from redmire.net.sealing import DETAILS, Seal
from redmire.states.ids import State
from redmire.storage.redaction import redacted

TOKEN = "abcdefgh234567abcdefghij"


def until(group, holds):
    """The hub answers in real time, so the games' clock may not run ahead of it."""
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline, "\n".join(map(group.said, group.copies))
        group.step(1)
        time.sleep(1 / 60)


def hosting(group, url, first="", address=""):
    host = group.copy("Ann")
    host.do(f"cl_hub {url}; {first}")
    host.game.online.host(address)
    until(group, host.game.online.hosting.invite_shown.done)
    return host


def on_the_hub(group, hub, first=""):
    host = hosting(group, hub.url, first)
    until(group, lambda: short_invite_in(host.game.online.group.invite))
    return host, host.game.online.group.invite


def calling(group, code, name="Bo"):
    guest = group.copy(name)
    guest.do(f"join {code}")
    until(group, lambda: guest.game.online.is_in_a_group or not guest.game.online.side)
    return guest


def rows(hub, table):
    with hub.hub.database.reading() as connection:
        return connection.execute(select(table)).all()


@pytest.mark.parametrize(
    "hub", ["https://hub.example.org", "http://hub.lan:26680", "http://[2001:db8::1]:80", "https://203.0.113.1"]
)
def test_a_short_invite_is_found_in_a_message_and_hidden_in_a_file(hub):
    invite = ShortInvite(hub.removesuffix(":80"), TOKEN)
    assert short_invite_in(f"Come to {str(invite).upper()}. Now!") == invite
    assert TOKEN not in redacted(f"join {invite}") + redacted(str(invite).removeprefix("redmire"))


@pytest.mark.parametrize("code", [f"redmire1{TOKEN}", f"redmire1{TOKEN[1:]}@hub", f"redmire1{TOKEN}@hub:99999"])
def test_a_spoilt_one_is_refused(code):
    with pytest.raises(NetError, match="cut short or mistyped"):
        short_invite_in(code)


def test_a_guest_gets_in_and_the_hub_learns_no_secret(group, start_hub):
    hub = start_hub()
    host, code = on_the_hub(group, hub)
    guest = calling(group, code)
    assert group.status(guest)["net"]["route"] == "direct"
    assert guest.game.hub.url == ""
    assert [row.name for row in rows(hub, schema.players)] == ["Ann"]
    stored = b"".join(file.read_bytes() for file in hub.folder.glob("hub.db*"))
    long, key = host.game.online.hosting.invite, Identity(guest.game.online.context.secret).key
    for secret in (long.secret, long.fingerprint, key, str(long).encode(), short_invite_in(code).token.encode()):
        assert secret not in stored
    assert host.do("longinvite") == [f"Invite: {long}"]
    host.do("leave")
    until(group, lambda: not rows(hub, schema.lobbies))


@pytest.mark.slow
def test_not_even_a_bearer_of_the_token_can_pose_as_the_host(group, start_hub):
    hub = start_hub()
    __, code = on_the_hub(group, hub)
    impostor = group.copy("Eve")
    impostor.do("host")
    with hub.hub.database.writing() as connection:
        details = Seal(short_invite_in(code).token).close(impostor.invite, DETAILS)
        connection.execute(update(schema.invites).values(details=details))
    assert "does not fit the invite" in calling(group, code).game.online.last_trouble


@pytest.mark.slow
def test_without_its_hub_a_host_has_the_long_invite_and_a_guest_hears_why(group, start_hub):
    hub = start_hub()
    hub.close()
    host = hosting(group, hub.url)
    assert f"Cannot reach {hub.url}" in group.said(host)
    assert calling(group, host.invite).game.online.is_in_a_group
    trouble = calling(group, ShortInvite(hub.url, TOKEN), "Cy").game.online.last_trouble
    assert trouble.startswith(f"Cannot reach {hub.url}")
    assert ("may be cut short" in trouble, "hub is away" in trouble) == (True, True)


@pytest.mark.slow
def test_a_relayed_guest_whose_hub_stays_away_does_not_blame_the_host(group, start_hub):
    hub = start_hub()
    __, code = on_the_hub(group, hub)
    guest = calling(group, code)
    side = guest.game.online.side
    side.dialler.route.wire.kind = "relayed"
    hub.close()
    guest.line.is_down = True
    group.step(200)
    until(group, lambda: side.trouble.startswith("The hub's relay does not answer"))
    group.until(lambda: not guest.game.online.side, 2000)
    assert guest.game.online.last_trouble.startswith(f"The hub {hub.url} is out of reach")
    assert "The host" not in group.said(guest)


def test_a_lobby_on_loopback_uses_no_hub(group, start_hub):
    hub = start_hub()
    host = hosting(group, hub.url, "sv_public 1", "127.0.0.1:0")
    assert host.game.online.hosting.on_hub is None
    assert short_invite_in(host.invite) is None


def test_switching_the_hub_off_closes_the_lobby_there(group, start_hub):
    hub = start_hub()
    host, __ = on_the_hub(group, hub)
    host.do("hub off")
    until(group, lambda: not rows(hub, schema.lobbies))
    assert short_invite_in(host.game.online.group.invite) is None


def test_a_public_lobby_takes_the_hosts_yes(group, start_hub):
    hub = start_hub()
    host, code = on_the_hub(group, hub, "sv_public 1")
    guest = group.copy("Bo")
    guest.do(f"cl_hub {hub.url}")
    until(group, hub.player("Cy").lobbies)
    guest.do("lobbies")
    until(group, lambda: ": join " in group.said(guest))
    listed = short_invite_in(group.said(guest))
    assert str(listed) != code
    guest.do(f"join {listed}")
    until(group, lambda: host.game.online.join_requests)
    assert not guest.game.online.is_in_a_group
    host.do("admit; sv_public 0")
    until(group, lambda: guest.game.online.is_in_a_group and len(rows(hub, schema.invites)) == 1)
    assert hub.player("Cy").lobbies() == []


@pytest.fixture
def in_window(group, window):
    """A copy in a window, whose own steps take the whole group along."""
    window.wait = lambda steps=1: [(group.step(), window.loop.display.advance(STEP, STEP, 1)) for _ in range(steps)]
    copy = group.copy("Bo", lambda home, output: window.app)
    yield copy
    group.copies.remove(copy)


@pytest.mark.slow
def test_a_short_invite_is_pasted_in_the_play_menu(group, start_hub, window, in_window):
    __, code = on_the_hub(group, start_hub())
    window.parts.desktop.clipboard = lambda: f"Join me: {code}."
    window.settle()
    window.click("Play")
    window.tap("v", ctrl=True)
    until(group, lambda: window.state is State.LOBBY)


@pytest.mark.slow
def test_a_public_lobby_is_picked_in_the_menu_and_listed_with_a_switch(group, start_hub, window, in_window):
    hub = start_hub()
    host, __ = on_the_hub(group, hub, "sv_public 1")
    host.game.settings.announce.set(0)
    in_window.do(f"cl_hub {hub.url}")
    window.settle()
    window.click("Play")
    window.click("Online")
    until(group, lambda: "Ann" in [getattr(each, "title", "") for each in window.app.screen.menu.widgets])
    window.picture()
    window.click("Ann")
    until(group, lambda: host.game.online.join_requests)
    host.do("refuse; leave")
    until(group, lambda: not in_window.game.online.side)
    window.click("Host")
    until(group, lambda: short_invite_in(in_window.invite))
    window.settle()
    window.click("Public")
    lobbies = hub.player("Cy").lobbies
    until(group, lambda: [lobby.host.name for lobby in lobbies()] == ["Bo"])
    window.picture()
