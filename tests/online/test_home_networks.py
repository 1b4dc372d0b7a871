"""Real multicast DNS, UPnP and adapters, in network namespaces of the tests' own."""

import sys

import pytest

from redmire.net.invite import invite_in
from tools.routers.gateway import start_gateway

pytestmark = pytest.mark.slow
FORWARD = """
import sys, time
from redmire.net.upnp import UpnpForwarding
from redmire.net.wire import Address
forwarding = UpnpForwarding(Address(sys.argv[1], 26660), lease=2)
while forwarding.outcome is None:
    time.sleep(0.05)
print("Outcome:", forwarding.outcome)
sys.stdin.read()
"""


def test_a_friend_in_another_home_joins_through_upnp_and_a_neighbour_from_the_list(internet, tmp_path):
    home = internet.home()
    gateway, machine = start_gateway(home), home.machine()
    host = machine.game(tmp_path / "host", "+g_name", "Ann", "+host")
    host.line_with("Invite: ")
    code = host.line_with("Invite: ")
    host.line_with("Anyone with the invite")
    friend = internet.home().machine().game(tmp_path / "friend", "+join", code.split()[1])
    friend.line_with(f"Joined the group at {home.router.address}:26660")

    neighbour = home.machine().game(tmp_path / "neighbour", "+g_name", "Cy", "+lan", "+askjoin")
    neighbour.line_with(f"1 Ann: 2 playing; {machine.address}:26660")
    host.line_with("Cy asks to join")
    host.type("admit")
    assert neighbour.until(lambda status: status["net"]["role"] == "guest")["net"]["route"] == "direct"

    assert (home.forwarded_ports(), host.stop() >= 0) == ([26660], True)
    gateway.line_with("removed 26660")
    neighbour.type("lan")
    neighbour.line_with("No game is open")
    assert home.forwarded_ports() == []


@pytest.mark.parametrize(
    ("options", "outcome"),
    [
        (None, "no router answers"),
        (["--refuse"], "refuses to forward"),
        (["--public", "100.64.0.9"], "behind another router"),
        (["--public", "192.168.0.9"], "behind another router"),
        (["--public", "0.0.0.0"], "not connected"),
    ],
)
def test_a_router_that_cannot_help_says_why(internet, options, outcome):
    home = internet.home()
    if options:
        start_gateway(home, *options)
    machine = home.machine()
    assert outcome in machine.start(sys.executable, "-c", FORWARD, machine.address).line_with("Outcome:")
    assert home.forwarded_ports() == []


@pytest.mark.parametrize(("options", "lease"), [([], 2), (["--no-leases"], 0)])
def test_a_taken_port_is_left_alone_and_the_lease_is_renewed(internet, options, lease):
    home = internet.home()
    gateway, machine = start_gateway(home, *options), home.machine()
    home.forward(26660, home.machine())
    program = machine.start(sys.executable, "-c", FORWARD, machine.address)
    assert program.line_with("Outcome:") == f"Outcome: {home.router.address}:26661"
    for _ in range(2):
        gateway.line_with(f"added 26661 {machine.address}:26660 for {lease}")
    program.wait()
    assert home.forwarded_ports() == [26660]


def test_a_host_answers_from_each_address_that_is_called(internet, tmp_path):
    server = internet.server()
    server.configure(
        "link add docker0 type bridge",
        "address add 172.17.0.1/16 dev docker0",
        "link set docker0 up",
        "address add 203.0.113.200/24 dev eth0",
        "address add 2001:db8::1/64 dev eth0 nodad",
        "route add default via 2001:db8::ff",
    )
    invite = invite_in(server.game(tmp_path / "host", "+host").line_with("Invite: "))
    assert [each.host for each in invite.addresses] == [server.address, "2001:db8::1", "203.0.113.200"]
    behind_a_router, beside = internet.home().machine(), internet.server()
    beside.configure("address add 2001:db8::2/64 dev eth0 nodad")
    for machine, address in ((behind_a_router, invite.addresses[2]), (beside, invite.addresses[1])):
        guest = machine.game(tmp_path / machine.name, "+join", str(invite._replace(addresses=(address,))))
        guest.line_with(f"Joined the group at {address}")


def test_a_lobby_on_loopback_sends_nothing(internet, tmp_path):
    machine = internet.home().machine()
    host = machine.game(tmp_path / "host", "+host", "127.0.0.1:0", "+wait", "90", "+leave", "+wait", "90")
    host.line_with("Only this machine")
    assert (host.wait(), machine.traffic().sent) == (0, 0)
