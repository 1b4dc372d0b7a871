"""Whole copies of the game in one process, joined by a seeded network that exists only in memory.

group = Rehearsal(folder, Line(delay=0.075, jitter=0.03, loss=0.05))
host, guest = group.copy("Ann"), group.copy("Bo")
host.do("host"); guest.do(f"join {host.invite}"); group.step(60)
"""

import heapq
import itertools
import random
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from redmire.app import STEP, App
from redmire.console import log
from redmire.net.errors import NetError
from redmire.net.lan import LanListing
from redmire.net.network import OwnHost, ResultT
from redmire.net.wire import Address, RouteKind

_HEADERS = 28  # bytes of IPv4 and UDP
_LONGEST_QUEUE = 0.2  # A packet waits at most this many seconds at a line's narrowest point.


@dataclass
class Line:
    """The network between a guest and the host, which is the same each way."""

    delay: float = 0.0  # This is the mean, in seconds.
    jitter: float = 0.0  # This is the spread from the quickest packet to the slowest, so that they overtake each other.
    loss: float = 0.0
    copies: float = 0.0
    bits_a_second: float = 1e9
    is_down: bool = False


BAD_LINE = Line(delay=0.075, jitter=0.03, loss=0.05)


class Socket:
    kind: RouteKind = "direct"

    def __init__(self, copy: "Copy", address: Address) -> None:
        self._copy, self.address = copy, address
        self.coming: list[tuple[float, int, bytes, Address]] = []
        copy.group.sockets[self.address] = copy, self

    def send(self, packet: bytes, to: Any) -> None:
        self._copy.bytes_sent += len(packet) + _HEADERS
        self._copy.group.carry(packet, self._copy, self.address, Address(*to))

    def receive(self) -> Iterator[tuple[bytes, Any]]:
        while self.coming and self.coming[0][0] <= self._copy.now():
            _, _, packet, sender = heapq.heappop(self.coming)
            self._copy.bytes_received += len(packet) + _HEADERS
            yield packet, sender

    def close(self) -> None:
        del self._copy.group.sockets[self.address]


class _AtOnce(Executor):
    seconds = 0.0  # It has worked for this long.

    def submit(self, function: Callable[..., Any], /, *arguments: Any, **options: Any) -> Future[Any]:
        future: Future[Any] = Future()
        began = time.perf_counter()
        try:
            future.set_result(function(*arguments, **options))
        except NetError as error:
            future.set_exception(error)
        self.seconds += time.perf_counter() - began
        return future


@dataclass(eq=False)
class MemoryLan:
    """All copies are on it. Its router gives the answer that a test has set."""

    outcome: Address | NetError | None = None
    failure: str = ""
    forwardings: list["_Forwarded"] = field(default_factory=list)
    announcements: list["_Announced"] = field(default_factory=list)

    @property
    def listings(self) -> list[LanListing]:
        return [each.listing for each in self.announcements]

    def forward(self, address: Address) -> "_Forwarded":
        self.forwardings.append(_Forwarded(self, address))
        return self.forwardings[-1]

    def announce(self, listing: LanListing) -> "_Announced":
        self.announcements.append(_Announced(self, listing))
        return self.announcements[-1]

    def search(self, own_hosts: list[str]) -> "MemoryLan":
        return self

    def wait(self) -> None: ...

    def close(self) -> None: ...


@dataclass(eq=False)
class _Forwarded:
    lan: MemoryLan
    address: Address

    @property
    def outcome(self) -> Address | NetError | None:
        return self.lan.outcome

    def close(self) -> None:
        self.lan.forwardings.remove(self)


@dataclass(eq=False)
class _Announced:
    lan: MemoryLan
    listing: LanListing

    def close(self) -> None:
        self.lan.announcements.remove(self)


class Copy:
    """One copy of the game, which is also its own `Network`."""

    def __init__(self, group: "Rehearsal", name: str, line: Line, start: Callable[[Path, log.Listener], App]) -> None:
        self.group, self.line, self.home = group, line, group.folder / name
        self.host = f"127.0.0.{next(group.counter) % 250 + 1}"
        self.own, self.lan = [OwnHost(self.host)], group.lan
        self.bytes_sent = self.bytes_received = 0
        self.phase = group.dice.random() * STEP  # Machines do not step in time with each other.
        self.is_stalled, self.packer = False, _AtOnce()
        self.lines: list[log.LogLine] = []
        self.home.mkdir(exist_ok=True)
        self.app = start(self.home, self.lines.append)
        self.game = self.app.game
        local = self.game.online.context
        local.network, local.clock, local.packer = self, self.now, self.packer
        self.game.settings.player_name.set(name)

    @property
    def invite(self) -> str:
        return self.game.online.group.invite

    def now(self) -> float:
        return self.group.now + self.phase

    def do(self, text: str) -> list[str]:
        """Run console text, and return what it shows at once."""
        first = len(self.lines)
        self.app.console.execute(text)
        return [line.text for line in self.lines[first:]]

    def own_hosts(self) -> list[OwnHost]:
        return self.own

    def listen(self, address: Address) -> Socket | None:
        if address in self.group.sockets:
            raise NetError("The port is in use")
        is_own = address.is_loopback or any(each.host == address.host for each in self.own)
        return Socket(self, address._replace(port=address.port or self._free_port())) if is_own else None

    def resolve(self, name: str) -> list[str]:
        if name not in self.group.names:
            raise NetError(f"Cannot look up {name}")
        return self.group.names[name]

    def reach(self, address: Address) -> Socket:
        return Socket(self, Address(self.host, self._free_port()))

    def in_background(self, work: Callable[[], ResultT]) -> Future[ResultT]:
        return _AtOnce().submit(work)

    def _free_port(self) -> int:
        return 40_000 + next(self.group.counter) % 20_000


def start_headless(home: Path, output: log.Listener) -> App:
    app = App(home, 1, output=output)
    app.start(quiet=True)
    return app


class Rehearsal:
    def __init__(self, folder: Path, line: Line | None = None, seed: int = 1) -> None:
        self.folder, self.line, self.dice = folder, replace(line or Line()), random.Random(seed)
        self.now = 1000.0
        self.counter = itertools.count()
        self.copies: list[Copy] = []
        self.sockets: dict[Address, tuple[Copy, Socket]] = {}
        self.lan = MemoryLan()
        self.names: dict[str, list[str]] = {}  # These are the IP addresses that each name stands for.
        self._busy_until: dict[tuple[Address, Address], float] = {}

    def copy(self, name: str, start: Callable[[Path, log.Listener], App] = start_headless) -> Copy:
        self.copies.append(copy := Copy(self, name, replace(self.line), start))
        return copy

    def step(self, steps: int = 1) -> None:
        in_turn = sorted(self.copies, key=lambda copy: copy.phase)
        for _ in range(steps):
            self.now += STEP
            for copy in in_turn:
                if not copy.is_stalled:
                    copy.app.advance(STEP)

    def until(self, holds: Callable[[], object], most_steps: int = 1200) -> int:
        """Step until the condition holds, and return the steps that it took."""
        for steps in range(most_steps):
            if holds():
                return steps
            self.step()
        raise TimeoutError(f"it has not happened in {most_steps} steps")

    def carry(self, packet: bytes, sender: Copy, source: Address, to: Address) -> None:
        if to not in self.sockets:
            return
        receiver, socket = self.sockets[to]
        line, now = receiver.line if sender.game.online.hosts else sender.line, sender.now()
        leaves = max(now, self._busy_until.get((source, to), 0)) + 8 * (len(packet) + _HEADERS) / line.bits_a_second
        if line.is_down or leaves - now > _LONGEST_QUEUE:
            return
        self._busy_until[source, to] = leaves
        for _ in range(1 + (self.dice.random() < line.copies)):
            if self.dice.random() >= line.loss:
                arrives = leaves + line.delay + line.jitter * (self.dice.random() - 0.5)
                heapq.heappush(socket.coming, (arrives, next(self.counter), packet, source))

    def close(self) -> None:
        while self.copies:
            self.copies.pop().app.close()
