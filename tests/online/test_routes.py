"""A host has several addresses and wires, and a guest calls on all its routes."""

import base64
import binascii
import struct

import pytest

from redmire.net.dialler import Route
from redmire.net.errors import NetError
from redmire.net.invite import Invite, invite_in
from redmire.net.network import OwnHost, useful_hosts
from redmire.net.wire import Address

LAPTOP = [
    OwnHost("127.0.0.1", "lo"),
    OwnHost("::1", "lo"),
    OwnHost("172.17.0.1", "docker0"),
    OwnHost("192.168.122.1", "virbr0"),
    OwnHost("192.168.56.1", "VirtualBox Host-Only Ethernet Adapter"),
    OwnHost("100.64.0.7", "tailscale0"),
    OwnHost("fd7a::7", "tailscale0"),
    OwnHost("2001:db8::5", "wlan0"),
    OwnHost("2001:db8::6", "wlan0", is_default=True),
    OwnHost("10.0.0.5", "wlan0", is_default=True),
]


def hosts_in(invite):
    return [address.host for address in invite_in(invite).addresses]


def laptop(group, command="host"):
    host = group.copy("Ann")
    host.own = [*LAPTOP, OwnHost("fe80::1", "wlan0")]
    host.do(command)
    return host


@pytest.mark.parametrize("command", ["host", "host [::]", "host 0.0.0.0"])
def test_the_invite_has_the_useful_addresses_with_the_default_routes_first(group, command):
    host = laptop(group, command)
    assert (hosts_in(host.invite), len(host.invite) <= 100) == (["10.0.0.5", "2001:db8::6", "100.64.0.7"], True)


def test_a_virtual_adapter_or_loopback_is_named_only_if_there_is_nothing_better():
    assert (useful_hosts(LAPTOP[:3]), useful_hosts(LAPTOP[:2])) == (["172.17.0.1"], ["127.0.0.1"])


def test_the_invite_follows_the_machines_addresses(group):
    host = laptop(group)
    guest = group.join("Bo", host.invite)
    host.own = [each for each in LAPTOP if each.host != "10.0.0.5"]
    group.step(600)
    assert hosts_in(guest.invite) == ["2001:db8::6", "100.64.0.7"]
    assert (group.said(host).count("Invite: "), guest.game.online.side.trouble) == (2, "")


@pytest.mark.parametrize(
    ("named", "cause"),
    [
        ("[::1]", "does not listen on IPv6"),
        ("100.64.0.7", "does not listen on 100.64.0.7"),
        *((text, "Nobody can call") for text in ("[::]", "0.0.0.0", "224.0.0.1", "[fe80::1]", "example.invalid:0")),
        *((text, "is no address") for text in ("[:::]", "127.1")),
    ],
)
def test_an_address_that_cannot_lead_to_the_lobby_is_refused(group, named, cause):
    host = laptop(group, "host 10.0.0.5")
    assert (cause in host.do(f"invite {named}")[0], hosts_in(host.invite)) == (True, ["10.0.0.5"])


def test_a_wrong_host_a_dead_address_and_an_unknown_name_do_not_end_the_other_routes(group):
    host = laptop(group)
    (other,) = group.gather("Cy")
    group.names["home.invalid"] = ["2001:db8::6"]
    addresses = [Address(each, 26660) for each in (other.host, "10.9.9.9", "lost.invalid", "home.invalid")]
    guest = group.join("Bo", invite_in(host.invite)._replace(addresses=tuple(addresses)))
    assert "Joined the group at [2001:db8::6]:26660" in group.said(guest)
    lost = group.join("Di", invite_in(host.invite)._replace(addresses=tuple(addresses[:3])))
    assert group.errors(lost) == [
        f"That invite is old: another lobby is open at {addresses[0]}. Ask the host for a new one"
    ]


@pytest.mark.parametrize(
    ("hosts", "first"),
    [
        (["10.9.9.9", "100.64.0.9"], "This invite works only on the host's LAN or VPN. From elsewhere, ask the host"),
        (["10.9.9.9", "2001:db8::9"], "This invite works only on the host's LAN or VPN, or where IPv6"),
        (["10.9.9.9", "203.0.113.9"], "No answer from 10.9.9.9:7, 203.0.113.9:7. Ask the host"),
        (["10.9.9.9", "lost.invalid"], "lost.invalid"),
        (["127.0.0.99"], "works only on the host's own machine"),
    ],
)
def test_a_guest_without_an_answer_first_hears_the_likeliest_cause(group, hosts, first):
    invite = Invite(tuple(Address(each, 7) for each in hosts), bytes(range(10)), bytes(16))
    (error,) = group.errors(group.join("Bo", invite))
    assert first in error.partition("firewall")[0]


class LateSource:
    is_searching, failure = True, ""

    def __init__(self):
        self.routes = []

    def new_routes(self):
        routes, self.routes = self.routes, []
        return routes

    def redial(self): ...

    def close(self): ...


def test_a_route_that_turns_up_later_is_used_and_shown_and_a_redial_finds_the_others(group):
    host, direct = group.gather("Ann", "Cy")
    relay = host.listen(Address(host.host, 7))
    relay.kind = "relayed"
    host.game.online.side.listener.add(relay)
    guest, source = group.copy("Bo"), LateSource()
    guest.do(f"join {invite_in(host.invite)._replace(addresses=(Address(host.host, 8),))}")
    guest.game.online.side.dialler.add(source)
    group.step(60)
    source.routes.append(Route(guest.reach(relay.address), relay.address, "the relay"))
    group.step(60)
    assert [group.status(copy)["net"]["route"] for copy in (host, direct, guest)] == ["relayed", "direct", "relayed"]
    assert [each["route"] for each in group.status(direct)["net"]["members"]] == [None, "direct", "relayed"]
    host.game.online.side.listener.remove(relay)
    host.game.online.side.listener.add(host.listen(Address(host.host, 8)))
    group.step(300)
    assert (group.status(guest)["net"]["route"], guest.game.online.side.trouble) == ("direct", "")


def test_an_invite_keeps_each_kind_of_address_and_port():
    addresses = Address("a" * 200, 1), Address("203.0.113.5", 40000), Address("2001:db8::1", 9), Address("10.0.0.1", 9)
    invite = Invite(addresses, bytes(range(10)), bytes(range(16)))
    assert invite_in(str(invite)) == invite


def test_a_released_invite_is_from_another_version():
    data = struct.pack("<BH26s?4B", 1, 26660, bytes(26), False, 127, 0, 0, 1)
    code = base64.b32encode(data + struct.pack("<H", binascii.crc_hqx(data, 0))).decode().rstrip("=")
    with pytest.raises(NetError, match="another version"):
        invite_in(f"redmire{code}")
