"""Whole copies of the game meet by way of a hub, behind routers in network namespaces."""

import re
import shutil
import signal
import sys
import time

import pytest

from tools.routers import Nat

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not shutil.which("turnserver"), reason="needs coturn")]


class Scene:
    def __init__(self, internet, folder):
        self.internet, self.folder, self.server = internet, folder, internet.server()
        self.url = f"http://{self.server.address}:26680"

    def hub(self, *options):
        where = "--host", self.server.address, "--data", self.folder / "hub", "--workers", "0"
        hub = self.server.start(sys.executable, "-m", "redmire", "hub", "serve", *where, *options)
        hub.line_with("players type")
        return hub

    def game(self, name, nat):
        game = self.internet.home(nat, f"192.168.{len(name)}").machine().game(self.folder / name)
        game.type(f"g_name {name}")
        return game

    def host(self, nat, first=""):
        host = self.game("Ann", nat)
        host.type(f"hub {self.url}; {first}; host")
        return host, host.line_with("Invite: ").split()[1]


@pytest.fixture
def scene(internet, tmp_path):
    return Scene(internet, tmp_path)


def join(guest, invite):
    guest.type(f"join {invite}")
    guest.line_with("Calling the host")
    return guest.until(lambda status: status["net"]["role"] == "guest", 20)["net"]["route"]


def hears(host, guest, word):
    """Chat passes only over a live link."""
    guest.until(lambda __: host.type(f"say {word}") or time.sleep(0.5) or any(word in line for line in guest.lines), 40)


def test_a_guest_needs_only_the_short_invite(scene):
    hub = scene.hub("--relay")
    guest = scene.game("Bo", Nat.RANDOM_PORTS)
    host, invite = scene.host(Nat.RANDOM_PORTS)
    assert re.fullmatch(r"redmire1[a-z2-7]{24}@203\.0\.113\.1:26680", invite)
    assert join(guest, invite) == "relayed"
    assert "Joined the group through the hub's relay" in guest.transcript()
    hears(host, guest, "hello")
    host.type("quit")
    guest.line_with("The host has left")
    guest.type(f"wait 60; join {invite}")
    guest.line_with("That lobby is closed")
    assert "Traceback" not in hub.transcript() + host.transcript() + guest.transcript()


def test_a_relayed_member_comes_back_after_a_kick_and_a_killed_hub(scene):
    hub = scene.hub("--relay")
    stays, goes = scene.game("Bo", Nat.RANDOM_PORTS), scene.game("Cyra", Nat.BLOCKS_UDP)
    host, invite = scene.host(Nat.RANDOM_PORTS)
    assert [join(stays, invite), join(goes, invite)] == ["relayed"] * 2
    host.type("kick Cyra")
    goes.line_with("removed you")
    assert host.line_with("Invite: ").split()[1] != invite
    goes.type(f"join {invite}")
    goes.line_with("no longer holds")
    hub.stop(signal.SIGKILL)
    stays.line_with("calling again")
    assert ":3478" not in scene.server.run("ss", "-lntu")
    scene.hub("--relay")
    hears(host, stays, "again")
    assert [member["name"] for member in host.status()["net"]["members"]] == ["Ann", "Bo"]
    assert "Traceback" not in host.transcript() + stays.transcript()


@pytest.mark.parametrize(
    ("options", "cause"),
    [((), "the hub has no relay"), (("--relay", "--limit", "relay_allocations=1"), "relay is full")],
)
def test_a_guest_hears_why_there_is_no_way(scene, options, cause):
    scene.hub(*options)
    guest = scene.game("Bo", Nat.RANDOM_PORTS)
    guest.type(f"join {scene.host(Nat.RANDOM_PORTS)[1]}")
    guest.line_with(cause, 30)
