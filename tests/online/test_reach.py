"""Who can reach a lobby, the LAN's list, and asking to join. All of it is in memory."""

import pytest

from redmire.net.errors import BehindAnotherRouter, NetError
from redmire.net.invite import invite_in
from redmire.net.network import OwnHost
from redmire.net.wire import Address
from redmire.states.ids import State
from tools.rehearsal import BAD_LINE, Line
from tools.transfer import LINES, transfer

PUBLIC = Address("203.0.113.5", 26661)


def at_home(group, command="host"):
    host = group.copy("Ann")
    host.own = [OwnHost("192.168.1.2", "eth0", is_default=True), OwnHost("127.0.0.1", "lo")]
    host.do(command)
    group.step(2)
    return host


def asking(group, name, first=""):
    guest = group.copy(name)
    guest.do(f"{first}; lan; askjoin 1")
    group.step(30)
    return guest


def test_the_routers_answer_goes_into_the_invite_and_its_port_is_given_back(group):
    host = at_home(group)
    assert "Asking the router" in host.lines[-1].text
    group.lan.outcome = PUBLIC
    group.step()
    assert invite_in(host.lines[-2].text).addresses == (("192.168.1.2", 26660), PUBLIC)
    assert host.lines[-1].text.startswith("Anyone with the invite")
    host.do("sv_upnp 0")
    group.step()
    assert (group.lan.forwardings, len(invite_in(host.invite).addresses)) == ([], 1)
    assert "UPnP is turned off" in host.lines[-1].text
    host.do("sv_upnp 1; wait; leave")
    group.step(3)
    assert (group.lan.forwardings, group.lan.listings) == ([], [])


@pytest.mark.parametrize(("error", "advice"), [(NetError, "forward UDP port 26660"), (BehindAnotherRouter, "of them")])
def test_a_router_that_does_not_help_is_explained(group, error, advice):
    group.lan.outcome = error("the cause")
    said = at_home(group).lines[-1].text
    assert (said.startswith("Only this LAN"), "the cause" in said, advice in said) == (True, True, True)


@pytest.mark.parametrize("address", ["127.0.0.1:0", "localhost", "[::1]:7", "[::ffff:127.0.0.1]"])
def test_a_lobby_on_loopback_stays_on_the_machine(group, address):
    host = at_home(group, f"host {address}")
    assert (group.lan.forwardings, group.lan.listings) == ([], [])
    assert all(each.is_loopback for each in group.sockets)
    assert host.lines[-1].text == "Only this machine can reach this lobby."
    host.do("leave")
    group.step(100)
    assert (host.game.machine.state, host.game.online.lan_games.search) == (State.ONLINE, None)


@pytest.mark.slow
def test_a_guest_from_the_list_learns_nothing_until_the_host_says_yes_and_can_then_come_back(group):
    host = at_home(group)
    host.do("play survival; god")
    guest = asking(group, "Bo", "ui_troopers engineer")
    group.step(900)
    assert "1 Ann: 1 playing; 192.168.1.2:26660" in group.said(guest)
    assert (group.status(host)["net"]["asking"], group.status(guest)["net"]["role"], guest.invite) == (
        ["Bo"],
        "joining",
        "",
    )
    host.do("admit bo")
    group.until(lambda: group.status(guest)["net"]["own"])
    assert group.status(host)["net"]["members"][1]["troopers"] == ["engineer"]
    guest.line.is_down = True
    group.step(300)
    guest.line.is_down = False
    group.step(200)
    assert (group.agreed_moment(host)[0] > 900, group.status(host)["net"]["asking"]) == (True, [])


@pytest.mark.slow
def test_a_no_holds_for_a_minute_and_silence_is_explained(group):
    host = at_home(group)
    guest, other = asking(group, "Bo"), asking(group, "Cy")
    host.do("refuse")
    group.until(lambda: group.errors(guest))
    guest.do("askjoin")
    group.until(lambda: not guest.game.online.side)
    assert (["has said no" in each for each in group.errors(guest)], group.said(host).count("Bo asks")) == (
        [True] * 2,
        1,
    )
    group.until(lambda: group.errors(other), 4000)
    assert ("has not answered your request" in group.errors(other)[0], host.do("admit")) == (
        True,
        ["Nobody asks to join"],
    )


def test_asking_is_limited_and_one_who_gives_up_leaves_the_queue(group):
    host = at_home(group)
    guests = [asking(group, name) for name in "BCDE"]
    group.until(lambda: group.errors(guests[3]))
    assert (group.status(host)["net"]["asking"], "Too many" in group.errors(guests[3])[0]) == (list("BCD"), True)
    for _ in range(2):
        guests[0].do("leave; wait 20; askjoin")
        group.step(50)
    group.until(lambda: group.errors(guests[0]))
    assert (group.status(host)["net"]["asking"], "Too many" in group.errors(guests[0])[0]) == (list("CD"), True)


def test_nobody_may_ask_from_the_internet_or_once_the_lobby_is_unlisted(group):
    host = at_home(group)
    (listing,), far, near = group.lan.listings, group.copy("Far"), group.copy("Near")
    far.host = "203.0.113.9"
    far.game.online.ask_to_join(listing)
    group.step(30)
    host.do("sv_announce 0")
    near.game.online.ask_to_join(listing)
    group.until(lambda: group.errors(near))
    assert all("not open to requests" in group.errors(each)[0] for each in (far, near))
    assert (group.lan.listings, "asks" in group.said(host)) == ([], False)


@pytest.mark.slow
def test_a_snapshot_is_quick_on_a_lan_after_the_ping_has_risen_and_on_a_lossy_line(group):
    """The seconds are the rehearsal's own, so they do not depend on this machine."""
    assert transfer(group, Line(), Line())[0] < 0.5
    assert transfer(group, *LINES["30 ms, then 150 ms"])[0] < 3
    assert transfer(group, BAD_LINE, BAD_LINE)[0] < 15
