"""A small internet in Linux's network namespaces, on which whole copies of the game meet behind home routers.

    with Internet() as internet:
        server = internet.server()                          # 203.0.113.1
        ann = internet.home(Nat.KEEPS_PORTS).machine()      # 192.168.1.2, behind 203.0.113.2
        host, guest = server.game(folder / "host"), ann.game(folder / "guest")
        host.type(f"host {server.address}")
        guest.type("join " + host.line_with("Invite: ").split()[1])
        guest.until(lambda status: status["net"]["role"] == "guest")
        print(ann.run("ip", "route"), ann.traffic("udp").sent)

Nothing in it can reach this machine's network, and every process in it ends with the one that made it, even if that
is killed. Files are shared with this machine, except /run. A test gets one from the fixture `internet`.
`python -m tools.routers` plays a game on each network of `cases.py`, and prints a table.
"""

from tools.routers.network import Home, Internet, Machine, Nat, NoNamespaces, Traffic
from tools.routers.programs import Game, Program

__all__ = ["Game", "Home", "Internet", "Machine", "Nat", "NoNamespaces", "Program", "Traffic"]
