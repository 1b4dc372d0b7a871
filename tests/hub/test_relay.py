"""The relay, in network namespaces. Every address here is one that the test has made."""

import json
import shutil
import sys

import pytest

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not shutil.which("turnserver"), reason="needs coturn")]

# It opens a lobby, and uses the relay as a game would.
CLIENT = """
import asyncio, json, sys, time
from aioice import stun, turn
from redmire.hub_api.client import HubClient
from redmire.hub_api.lobbies import LobbyState
from redmire.net.identity import Identity

hub = HubClient(sys.argv[1], Identity(bytes(32)))
hub.join("Ann")
hub.put_lobby("a" * 32, LobbyState({"b" * 32: b""}))
relay = hub.find_lobby("b" * 32).relay
expires = int(relay.username.split(":")[0])

class Counter(asyncio.DatagramProtocol):
    bytes = 0
    def datagram_received(self, data, sender):
        self.bytes += len(data)

async def code_of(request):
    try:
        await request
    except stun.TransactionFailed as error:
        return error.response.error_code

def allocate(**options):
    return turn.create_turn_endpoint(Counter, (relay.address, relay.port), relay.username, relay.password, **options)

async def main():
    (one, _), (two, counter) = await allocate(channel_refresh_time=1), await allocate(transport="tcp")
    first, second = one.get_extra_info("sockname"), two.get_extra_info("sockname")
    two.sendto(b"0", first)
    found = {"address": first[0], "over quota": await code_of(allocate())}
    inner = one._TurnTransport__inner_protocol
    for number, host in enumerate(sys.argv[2:]):
        found[host] = await code_of(inner.channel_bind(0x4100 + number, (host, 9)))
    await asyncio.sleep(expires + 2 - time.time())
    found["expired"] = await code_of(allocate())
    one.sendto(bytes(1000), second)
    await asyncio.sleep(0.5)
    found["after expiry"] = counter.bytes
    renewal = stun.Message(message_method=stun.Method.REFRESH, message_class=stun.Class.REQUEST)
    found["renewal"] = await code_of(inner.request_with_retry(renewal))
    for _ in range(100):
        one.sendto(bytes(1000), second)
    await asyncio.sleep(0.5)
    found["of a flood"] = counter.bytes
    print(json.dumps(found))

asyncio.run(main())
"""
HUB = "import redmire.cli, redmire.hub.store.relays as relays; relays.CREDENTIAL_SECONDS = 4; redmire.cli.main()"
OWN_ADDRESSES = ["10.1.0.1", "172.16.0.1", "192.168.9.1", "169.254.7.1", "100.64.0.1", "fd00::1", "fe80::1"]


@pytest.mark.parametrize("behind_nat", [False, True])
def test_the_relay_serves_a_game_and_nothing_else(internet, tmp_path, behind_nat):
    if behind_nat:
        home = internet.home()
        server, public = home.machine(), home.router.address
        home.router.run("nft", f'insert rule ip router prerouting iifname "eth0" dnat to {server.address}')
    else:
        server = internet.server()
        public = server.address
    client = internet.server()
    server.configure(*(f"address add {address} dev lo" for address in OWN_ADDRESSES))
    limits = "--limit", "relay_user_allocations=2", "--limit", "relay_kilobytes_a_second=10"
    where = "--host", "0.0.0.0", "--url", f"http://{public}:26680", "--data", tmp_path, "--workers", "0"
    (temporary := tmp_path / "temporary").mkdir()
    hub = server.start(sys.executable, "-c", HUB, "hub", "serve", "--relay", *where, *limits, TMPDIR=str(temporary))
    hub.line_with(f"Relaying at {public}")
    others = [*OWN_ADDRESSES, "127.0.0.1", "::1", "::ffff:10.1.0.1", "224.0.0.1", "ff02::1", client.address]

    found = json.loads(client.run(sys.executable, "-c", CLIENT, f"http://{public}:26680", *others))

    assert {found.pop(host) for host in others} <= {403, 443}
    assert 1000 < found.pop("of a flood") < 30_000
    assert found == {"address": public, "over quota": 486, "expired": 401, "after expiry": 1000, "renewal": None}
    processes = server.run("ps", "-eww", "-o", "args")
    assert "turnserver" in processes
    assert "secret" not in processes + hub.transcript()
    assert not list(temporary.iterdir())
    server.run("kill", "-9", *server.run("ps", "-C", "turnserver", "-o", "pid=").split())
    hub.line_with("started again")
    assert hub.stop() == 0
    assert "turnserver" not in server.run("ps", "-eww", "-o", "args")
