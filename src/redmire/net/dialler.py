"""A guest's call to the host, on every route at once.

dialler = Dialler(invite.fingerprint, [DirectRoutes(network, invite.addresses)])
dialler.receive(now)  # in each step; `dialler.link` is set once the host has answered
dialler.flush()
"""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, Protocol

from aioquic.quic.connection import QuicConnection

from redmire.net.errors import Misbehaved, NetError
from redmire.net.limits import LARGEST_FROM_HOST, REDIAL_SECONDS
from redmire.net.link import Link, configuration
from redmire.net.network import Network
from redmire.net.wire import Address, Wire
from redmire.translation import joined, message_of, translatable

_HEAD_START = 0.1  # Each route is called this many seconds before the next, which spares the host most handshakes.
_MOST_OF_A_NAME = 4


class Route(NamedTuple):
    wire: Wire  # It serves this route alone, and the dialler closes it.
    host: Any  # The wire sends to this, and names it as the sender of what comes back.
    name: str  # Players read it.


class RouteSource(Protocol):
    @property
    def is_searching(self) -> bool:
        """Whether more routes may turn up."""

    @property
    def failure(self) -> str:
        """Why it has found no route or too few, and what to try. It is empty if nothing failed."""

    def new_routes(self) -> Iterable[Route]:
        """Return each route once, without waiting."""

    def redial(self) -> None:
        """The line has gone dead. The routes so far are called again, and a source may look for others."""

    def close(self) -> None: ...


class DirectRoutes:
    """The routes to an invite's addresses. Names are looked up on other threads."""

    def __init__(self, network: Network, addresses: Iterable[Address]) -> None:
        self._network, self._addresses = network, list(addresses)
        self._waiting = [address for address in self._addresses if address.ip]
        self._lookups: dict[Address, Future[list[str]]] = {}
        self._seen: set[Address] = set()
        self.failure = ""
        self.redial()

    @property
    def is_searching(self) -> bool:
        return bool(self._lookups)

    def new_routes(self) -> Iterable[Route]:
        for name in [name for name, lookup in self._lookups.items() if lookup.done()]:
            try:
                hosts = self._lookups.pop(name).result()
            except NetError as error:
                self.failure = message_of(error)
            else:
                self._waiting += [name._replace(host=host) for host in _of_both_families(hosts)]
        while self._waiting:
            if (address := self._waiting.pop(0)) not in self._seen and address.is_callable:
                self._seen.add(address)
                try:
                    yield Route(self._network.reach(address), address, str(address))
                except NetError as error:
                    self.failure = message_of(error)

    def redial(self) -> None:
        """A home's name may stand for another address by now."""
        for name in self._addresses:
            if not name.ip and name not in self._lookups:
                self._lookups[name] = self._network.in_background(partial(self._network.resolve, name.host))

    def close(self) -> None:
        self._lookups.clear()


def _of_both_families(hosts: list[str]) -> list[str]:
    half = _MOST_OF_A_NAME // 2
    return [host for host in hosts if ":" not in host][:half] + [host for host in hosts if ":" in host][:half]


def _limit_of(addresses: Sequence[Address]) -> str:
    """Say from where alone these can be called, unless that is the whole internet."""
    public = [each for each in addresses if not each.is_private]
    if not addresses or any(":" not in each.host for each in public):
        return ""
    if public:
        return translatable("This invite works only on the host's LAN or VPN, or where IPv6 gets through")
    return translatable("This invite works only on the host's LAN or VPN")


@dataclass(eq=False)
class _Call:
    route: Route
    link: Link | None = None
    is_wrong: bool = False  # Another host answered.


class Dialler:
    def __init__(self, fingerprint: bytes, sources: Iterable[RouteSource]) -> None:
        self.fingerprint, self._sources = fingerprint, list(sources)
        self._calls: list[_Call] = []
        self._called_at = float("-inf")
        self.link: Link | None = None  # This is the first that opened with the right fingerprint.
        self.route: Route | None = None  # This is that link's, and stays during a redial.

    def add(self, source: RouteSource) -> None:
        self._sources.append(source)

    def forget(self, is_closed: Callable[[Wire], bool]) -> None:
        self._calls = [call for call in self._calls if not is_closed(call.route.wire)]

    @property
    def is_hopeless(self) -> bool:
        return all(call.is_wrong for call in self._calls) and not any(each.is_searching for each in self._sources)

    def failure(self, invited: Sequence[Address]) -> str:
        """Say why no link has opened. `invited` has the invite's addresses, and is empty for a lobby from a list."""
        if wrong := ", ".join(call.route.name for call in self._calls if call.is_wrong):
            if not invited:
                return translatable("That lobby has closed, and another is open at {at}. Pick it anew", at=wrong)
            return translatable(
                "That invite is old: another lobby is open at {at}. Ask the host for a new one", at=wrong
            )
        silent = ", ".join(call.route.name for call in self._calls)
        causes = [source.failure for source in self._sources if source.failure]
        if invited and all(each.is_loopback for each in invited):
            return translatable(
                "No answer from {addresses}. This invite works only on the host's own machine, while its lobby is "
                "open. From elsewhere, ask them to host without an address",
                addresses=", ".join(map(str, invited)),
            )
        if limit := _limit_of(invited):
            advice = translatable(
                "From elsewhere, ask the host to turn on UPnP, forward their UDP port or use a hub, and to send the "
                "new invite. No answer from {addresses}: if you are on that network, ask whether the lobby is open "
                "and its firewall lets the game through",
                addresses=", ".join(map(str, invited)),
            )
            return joined(". ", [limit, advice])
        if silent or not causes:
            no_answer = translatable(
                "No answer from {addresses}. Ask the host whether the lobby is open, who it says can reach it, and "
                "whether their firewall lets the game through",
                addresses=silent or translatable("the host"),
            )
            causes.append(no_answer)
        return joined(". ", causes)

    def receive(self, now: float) -> None:
        if self.link and self.route:
            for packet, sender in self.route.wire.receive():
                self.link.take(packet, sender, now)
            return
        self._calls += [_Call(route) for source in self._sources for route in source.new_routes()]
        for call in self._calls:
            if self._is_answered(call, now):
                self.link, self.route, call.link = call.link, call.route, None
                self._hang_up()
                return
        due = next((call for call in self._calls if not (call.link or call.is_wrong)), None)
        if due and now - self._called_at >= _HEAD_START:
            quic = QuicConnection(configuration=configuration(is_client=True))
            quic.connect(due.route.host, now)
            due.link, self._called_at = Link(quic, due.route.wire, now, LARGEST_FROM_HOST), now

    def flush(self) -> None:
        for link in (self.link, *(call.link for call in self._calls)):
            if link:
                link.flush()

    def redial(self) -> None:
        """Drop the link, and call on all routes again."""
        self.link = None
        for call in self._calls:
            call.is_wrong = False
        for source in self._sources:
            source.redial()

    def close(self, reason: str) -> None:
        if self.link:
            self.link.close(reason)
        self._hang_up()
        for call in self._calls:
            call.route.wire.close()
        for source in self._sources:
            source.close()

    def _is_answered(self, call: _Call, now: float) -> bool:
        packets = list(call.route.wire.receive())
        if (link := call.link) is None:
            return False
        for packet, sender in packets:
            link.take(packet, sender, now)
        if link.is_open and link.fingerprint == self.fingerprint:
            return True
        try:
            link.messages(now)
            call.is_wrong = link.is_open
        except Misbehaved:
            call.is_wrong = True
        # A fresh call is repeated sooner than QUIC would repeat an old one.
        if call.is_wrong or now - link.heard_at > REDIAL_SECONDS / 2:
            link.close()
            call.link = None
        return False

    def _hang_up(self) -> None:
        for call in self._calls:
            if call.link:
                call.link.close()
                call.link = None
