"""The namespaces, the cables between them and the routers' rules."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
from enum import Enum
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple, Self

from tools.routers.programs import GIVE_UP_SECONDS, Game, Program

_PUBLIC = "203.0.113"
_UPSTREAM = f"{_PUBLIC}.254"  # It forwards nothing, so a packet for any other network is lost without a word.
_PATH = f"{os.environ.get('PATH', '')}:/usr/sbin:/sbin"
# The shell is the first process of its namespace. When its input ends, so does it, and Linux kills all the others.
_FIRST_PROCESS = "mount -t tmpfs tmpfs /run && echo ready && read -r line"
_COUNTERS = """
table inet traffic {
    counter sent_all {}; counter sent_udp {}; counter received_all {}; counter received_udp {}
    chain sent {
        type filter hook postrouting priority 0
        oifname "eth0" counter name sent_all meta l4proto udp counter name sent_udp
    }
    chain received {
        type filter hook prerouting priority -300
        iifname "eth0" counter name received_all meta l4proto udp counter name received_udp
    }
}
"""
# Without the chain `input`, a packet that came too early would take the outside port that a punched hole needs.
_ROUTER = """
table ip router {
    map forwarded { type inet_service : ipv4_addr . inet_service; }
    chain prerouting { type nat hook prerouting priority dstnat; iifname "eth0" dnat ip to udp dport map @forwarded; }
    chain postrouting { type nat hook postrouting priority srcnat; oifname "eth0" masquerade %(ports)s; }
    chain input { type filter hook input priority 0; iifname "eth0" ct state != { established, related } drop; }
    chain passing {
        type filter hook forward priority 0; policy drop
        %(block)s
        iifname "lan" accept
        ct state { established, related } accept
        ct status dnat accept
    }
}
"""


class NoNamespaces(Exception):
    """This system cannot make network namespaces, or lacks a program for them."""


class Nat(Enum):
    KEEPS_PORTS = "keeps ports"
    RANDOM_PORTS = "chooses ports at random"
    BLOCKS_UDP = "blocks UDP"


class Traffic(NamedTuple):
    """Bytes, with their IP headers."""

    sent: int
    received: int


class Internet:
    """Raises NoNamespaces. Servers and routers get the addresses from 203.0.113.1 on, in the order of their making."""

    def __init__(self) -> None:
        if missing := [name for name in ("unshare", "nsenter", "ip", "nft") if not shutil.which(name, path=_PATH)]:
            raise NoNamespaces(f"needs {', '.join(missing)}")
        is_root = os.geteuid() == 0
        unshare = ["unshare", "--mount", "--net", "--pid", "--kill-child", "--mount-proc"]
        self._first = subprocess.Popen(
            [*unshare, *([] if is_root else ["--map-root-user"]), "sh", "-c", _FIRST_PROCESS],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        assert self._first.stdout
        if (answer := self._first.stdout.readline()) != "ready\n":
            self._first.communicate()
            raise NoNamespaces(f"needs network namespaces ({answer.strip()})")
        spaces = f"/proc/{self._first.pid}/ns"
        self._enter = [
            "nsenter",
            *([] if is_root else [f"--user={spaces}/user", "--preserve-credentials"]),
            *(f"--mount={spaces}/mnt", f"--net={spaces}/net", f"--pid={spaces}/pid_for_children", f"--wd={Path.cwd()}"),
        ]
        self._programs: list[Program] = []
        self._names, self._addresses = count(1), count(1)
        self._backbone = self._new_machine(_UPSTREAM)
        self._backbone.make_switch(_UPSTREAM)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self._first.communicate()
        for program in self._programs:
            program.wait()

    def server(self) -> Machine:
        """Make a machine with a public address and no firewall."""
        return self.attach(self._backbone, f"{_PUBLIC}.{next(self._addresses)}", gateway=_UPSTREAM)

    def home(self, nat: Nat = Nat.KEEPS_PORTS, lan: str = "192.168.1") -> Home:
        return Home(self, nat, lan)

    def attach(self, switch: Machine, address: str, *, gateway: str) -> Machine:
        """Make a machine whose `eth0` is plugged into another's `lan`."""
        machine = self._new_machine(address)
        switch.configure(
            f"link add {machine.name} type veth peer name eth0 netns {machine.name}",
            f"link set {machine.name} addrgenmode none",
            f"link set {machine.name} master lan up",
        )
        # With an IPv6 address of its own making, an idle machine would send packets.
        machine.configure(
            "link set eth0 addrgenmode none",
            f"address add {address}/24 broadcast + dev eth0",
            "link set eth0 up",
            f"route add default via {gateway}",
        )
        machine.run("nft", "-f", "-", stdin=_COUNTERS)
        return machine

    def _new_machine(self, address: str) -> Machine:
        name = f"machine{next(self._names)}"
        _run([*self._enter, "ip", "netns", "add", name])
        machine = Machine(name, address, [*self._enter, "ip", "netns", "exec", name], self._programs)
        machine.configure("link set lo up")
        return machine


class Home:
    """A LAN behind a router. `router.address` is the public one, and `gateway` is the router's on the LAN."""

    def __init__(self, internet: Internet, nat: Nat, lan: str) -> None:
        self._internet, self._lan, self._addresses = internet, lan, count(2)
        self.router, self.gateway = internet.server(), f"{lan}.1"
        self.router.make_switch(self.gateway)
        self.router.run("sh", "-c", "echo 1 > /proc/sys/net/ipv4/ip_forward")
        ports = "fully-random" if nat is Nat.RANDOM_PORTS else ""
        block = 'oifname "eth0" meta l4proto udp drop' if nat is Nat.BLOCKS_UDP else ""
        self.router.run("nft", "-f", "-", stdin=_ROUTER % {"ports": ports, "block": block})

    def machine(self) -> Machine:
        return self._internet.attach(self.router, f"{self._lan}.{next(self._addresses)}", gateway=self.gateway)

    def forward(self, port: int, machine: Machine) -> None:
        """Forward a UDP port. A program on the router can do the same, with the same command."""
        self.router.run("nft", f"add element ip router forwarded {{ {port} : {machine.address} . {port} }}")

    def forwarded_ports(self) -> list[int]:
        listing = json.loads(self.router.run("nft", "--json", "list map ip router forwarded"))
        return [port for port, _ in listing["nftables"][-1]["map"].get("elem", [])]


class Machine:
    def __init__(self, name: str, address: str, enter: list[str], programs: list[Program]) -> None:
        self.name, self.address, self._enter, self._programs = name, address, enter, programs

    def run(self, *command: str | Path, stdin: str = "") -> str:
        """Run a command to its end, and return its output. Raises RuntimeError if it fails."""
        return _run([*self._enter, *map(str, command)], stdin)

    def start(self, *command: str | Path, **variables: str) -> Program:
        self._programs.append(program := Program([*self._enter, *map(str, command)], _environment() | variables))
        return program

    def game(self, home: Path, *arguments: str, **variables: str) -> Game:
        command = [*self._enter, sys.executable, "-m", "redmire", "console", "--home", str(home), *arguments]
        self._programs.append(game := Game(command, _environment() | variables))
        return game

    def traffic(self, protocol: Literal["all", "udp"] = "all") -> Traffic:
        """Return what has passed `eth0` so far. On a router, that is the cable to the internet."""
        listing = json.loads(self.run("nft", "--json", "list counters table inet traffic"))["nftables"]
        counted = {each["counter"]["name"]: each["counter"]["bytes"] for each in listing if "counter" in each}
        return Traffic(counted[f"sent_{protocol}"], counted[f"received_{protocol}"])

    def configure(self, *lines: str) -> None:
        """Run `ip` with each line."""
        self.run("ip", "-batch", "-", stdin="\n".join(lines) + "\n")

    def make_switch(self, address: str) -> None:
        self.configure(
            "link add lan type bridge mcast_snooping 0",
            "link set lan addrgenmode none",
            f"address add {address}/24 broadcast + dev lan",
            "link set lan up",
        )


def _environment() -> dict[str, str]:
    """A proxy of this machine's cannot be reached from inside."""
    kept = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    kept.pop("REDMIRE_NO_LAN", None)  # In here, the LAN is the test's own.
    return kept | {"PATH": _PATH, "PYTHONUNBUFFERED": "1"}


def _run(command: list[str], stdin: str = "") -> str:
    done = subprocess.run(
        command, env=_environment(), input=stdin, capture_output=True, text=True, timeout=GIVE_UP_SECONDS
    )
    if done.returncode:
        raise RuntimeError(f"{' '.join(command)} failed:\n{done.stdout}{done.stderr}")
    return done.stdout
