"""The test network's routers behave as the online tests take them to."""

import subprocess
import sys

import psutil
import pytest
from marks import slow

from tools.routers import Nat

# It prints who called, and answers.
ECHO = """
import socket
with socket.socket(type=socket.SOCK_DGRAM) as udp:
    udp.bind(("", 5000))
    print("listening")
    while True:
        word, caller = udp.recvfrom(99)
        print(word.decode(), *caller)
        udp.sendto(word, caller)
"""
SEND = """
import socket, sys
with socket.socket(type=socket.SOCK_DGRAM) as udp:
    udp.bind(("", 4000))
    for address in sys.argv[2:]:
        udp.sendto(sys.argv[1].encode(), (address, 5000))
"""


def listen(machine):
    echo = machine.start(sys.executable, "-c", ECHO)
    echo.line_with("listening")
    return echo


def send(machine, word, *addresses):
    machine.run(sys.executable, "-c", SEND, word, *addresses)


@pytest.mark.parametrize(("nat", "keeps"), [(Nat.KEEPS_PORTS, True), *slow((Nat.RANDOM_PORTS, False))])
def test_a_router_keeps_a_port_or_chooses_one(internet, nat, keeps):
    servers, home = [internet.server(), internet.server()], internet.home(nat)
    echoes, machine = [listen(server) for server in servers], home.machine()
    send(machine, "hello", *(server.address for server in servers))
    seen = {tuple(echo.line_with("hello").split()[1:]) for echo in echoes}
    assert {address for address, _ in seen} == {home.router.address}
    assert ({port for _, port in seen} == {"4000"}) == keeps
    assert machine.traffic("udp").sent == 2 * (20 + 8 + len("hello"))


@pytest.mark.slow
def test_a_router_lets_in_only_what_is_forwarded(internet):
    server, home = internet.server(), internet.home()
    machine = home.machine()
    on_router, on_machine = listen(home.router), listen(machine)
    server.configure(f"route add {machine.address} via {home.router.address}")
    send(server, "unasked", home.router.address, machine.address)
    home.forward(5000, machine)
    send(server, "forwarded", home.router.address)
    on_machine.line_with("forwarded")
    assert (len(on_router.lines), len(on_machine.lines), home.forwarded_ports()) == (1, 2, [5000])


@pytest.mark.slow
def test_a_router_that_blocks_udp_passes_tcp(internet):
    server, machine = internet.server(), internet.home(Nat.BLOCKS_UDP).machine()
    serve = "import socket; tcp = socket.create_server(('', 80)); print('listening'); input()"
    server.start(sys.executable, "-c", serve).line_with("listening")
    send(machine, "hello", server.address)
    machine.run(sys.executable, "-c", f"import socket; socket.create_connection(('{server.address}', 80))")
    assert server.traffic("udp").received == 0 < server.traffic().received


@pytest.mark.slow
@pytest.mark.usefixtures("internet")
def test_nothing_outlives_a_maker_that_is_killed():
    script = (
        "from tools.routers import Internet; internet = Internet();"
        "internet.server().start('sh', '-c', 'echo up; sleep 999').line_with('up'); print(flush=True); input()"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as maker:
        maker.stdout.readline()
        started = psutil.Process(maker.pid).children(recursive=True)
        maker.kill()
    assert len(started) >= 4
    assert [each for each in psutil.wait_procs(started, 30)[1] if each.status() != psutil.STATUS_ZOMBIE] == []
