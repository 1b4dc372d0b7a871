"""Whole copies of the game play together behind routers, in network namespaces of the tests' own."""

import os
import shutil

import pytest

from tools.routers.cases import CASES, HubServer, play

pytestmark = pytest.mark.slow


def need_coturn():
    if not shutil.which("turnserver"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs coturn")


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_all_copies_play_to_the_same_checksum(internet, tmp_path, case):
    if case.has_hub:
        need_coturn()
    # The relay rightly wins the race against a punched hole if this machine stalls for a second just then.
    for attempt in range(3):
        (folder := tmp_path / str(attempt)).mkdir()
        outcome = play(internet, folder, case, ticks=90)
        host, *guests = outcome.statuses
        if (case.route, host["net"]["route"]) != ("punched", "relayed"):
            break
    assert [guest["net"]["route"] for guest in guests] == [case.route] * case.guests
    assert host["net"]["route"] == case.route
    assert {(guest["tick"], guest["checksum"]) for guest in guests} == {(host["tick"], host["checksum"])}
    assert (len(host["players"]), host["net"]["resyncs"]) == (1 + case.guests, 0)
    assert (outcome.forwarded_in_play, outcome.forwarded_at_the_end) == ([26660] * case.has_upnp, [])


def test_a_lobby_on_loopback_sends_nothing_beyond_the_machine_although_a_hub_is_named(internet, tmp_path):
    need_coturn()
    machine = internet.home().machine()
    host, guest = machine.game(tmp_path / "host"), machine.game(tmp_path / "guest")
    HubServer(internet.server(), tmp_path / "hub").name_in(host)
    # Nothing is counted before the connection that named the hub has closed.
    host.until(lambda _: not machine.run("ss", "-Htn", "exclude", "time-wait"))
    before = machine.traffic().sent
    assert before > 0
    host.type("sv_public 1; host 127.0.0.1:26660")
    guest.type("join " + host.line_with("Invite: ").split()[1])
    host.until(lambda status: status["net"]["players"] == 2)
    host.type("play survival")
    assert guest.until(lambda status: status["tick"] > 90)["net"]["route"] == "direct"
    assert machine.traffic().sent == before
