"""The machine's real network, by UDP sockets."""

import errno
import os
import socket
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

import ifaddr

from redmire.net.discovery import MdnsAnnouncement, MdnsSearch
from redmire.net.errors import NetError
from redmire.net.lan import Announcement, Forwarding, GameSearch, Lan, LanListing
from redmire.net.lan_thread import LanThread
from redmire.net.network import OwnHost, ResultT
from redmire.net.wire import Address, BoundWire, RouteKind, Wire
from redmire.translation import translatable

_MOST_PACKETS_A_STEP, _LARGEST_PACKET, _RECEIVE_BUFFER = 300, 2048, 1 << 20
_FAR_AWAY = ("198.51.100.1", "2001:db8:ffff::1")  # These are reserved for examples, so only a default route has them.


class HomeLan:
    """Its libraries are imported on the threads that use them, since they take several frames to load."""

    def __init__(self) -> None:
        self._forwarding: LanThread | None = None

    def forward(self, address: Address) -> Forwarding:
        from redmire.net.upnp import UpnpForwarding

        self._forwarding = forwarding = UpnpForwarding(address, after=self._forwarding)
        return forwarding

    def announce(self, listing: LanListing) -> Announcement:
        return MdnsAnnouncement(listing)

    def search(self, own_hosts: list[str]) -> GameSearch:
        return MdnsSearch(own_hosts)


class Internet:
    def __init__(self) -> None:
        self.lan: Lan | None = None if os.environ.get("REDMIRE_NO_LAN") else HomeLan()

    def own_hosts(self) -> list[OwnHost]:
        defaults = {_source_towards(host) for host in _FAR_AWAY}
        return [
            OwnHost(host, adapter.nice_name, host in defaults)
            for adapter in ifaddr.get_adapters()
            for host in (each.ip if isinstance(each.ip, str) else each.ip[0] for each in adapter.ips)
        ]

    def listen(self, address: Address) -> BoundWire | None:
        try:
            return _Udp(address)
        except OSError as error:
            if error.errno in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT):
                return None
            raise _cannot_listen(address, error) from error

    def resolve(self, name: str) -> list[str]:
        try:
            return [str(found[4][0]) for found in socket.getaddrinfo(name, None, type=socket.SOCK_DGRAM)]
        except (OSError, UnicodeError) as error:
            cause = getattr(error, "strerror", None) or str(error)
            raise NetError(
                translatable(
                    "Cannot look up {name}: {cause}. Check your connection, or ask the host for an invite with an "
                    "IP address",
                    name=name,
                    cause=cause,
                )
            ) from error

    def reach(self, address: Address) -> Wire:
        anywhere = "::" if ":" in address.host else "0.0.0.0"
        try:
            return _Udp(Address(address.host if address.is_loopback else anywhere, 0))
        except OSError as error:
            raise NetError(
                translatable("Cannot reach {address}: {cause}", address=address, cause=error.strerror)
            ) from error

    def in_background(self, work: Callable[[], ResultT]) -> Future[ResultT]:
        """An executor's thread would keep the game from quitting while a name server is silent."""
        future: Future[ResultT] = Future()

        def run() -> None:
            try:
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)

        threading.Thread(target=run, name="network", daemon=True).start()
        return future


def _family_of(host: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in host else socket.AF_INET


def _source_towards(host: str) -> str:
    """Connecting a UDP socket only chooses its route, and sends nothing."""
    with suppress(OSError), socket.socket(_family_of(host), socket.SOCK_DGRAM) as probe:
        probe.connect((host, 9))
        return str(probe.getsockname()[0])
    return ""


def _cannot_listen(address: Address, error: OSError) -> NetError:
    if error.errno == errno.EADDRINUSE:
        return NetError(
            translatable(
                "UDP port {port} is in use by another program or game; host on another port", port=address.port
            )
        )
    return NetError(
        translatable(
            "Cannot host on UDP port {port}: {cause}. Try another port", port=address.port, cause=error.strerror
        )
    )


class _Udp:
    kind: RouteKind = "direct"

    def __init__(self, address: Address) -> None:
        self._socket = socket.socket(_family_of(address.host), socket.SOCK_DGRAM)
        try:
            self._socket.bind(address)
        except OSError:
            self._socket.close()
            raise
        self._socket.setblocking(False)
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, _RECEIVE_BUFFER)
        self.address = address._replace(port=self._socket.getsockname()[1])

    def send(self, packet: bytes, to: Any) -> None:
        with suppress(OSError):  # The packet is then as good as lost, and QUIC handles loss.
            self._socket.sendto(packet, to)

    def receive(self) -> Iterator[tuple[bytes, Any]]:
        for _ in range(_MOST_PACKETS_A_STEP):
            try:
                packet, sender = self._socket.recvfrom(_LARGEST_PACKET)
            except BlockingIOError:
                return
            except OSError:  # Windows reports here that an earlier packet found nobody
                continue
            yield packet, Address(*sender[:2])

    def close(self) -> None:
        self._socket.close()
