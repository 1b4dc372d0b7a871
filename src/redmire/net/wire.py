"""Packets in and out: the only place that opens a socket."""

import errno
import ipaddress
import re
import socket
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple, Protocol

import ifaddr

from redmire.net.errors import NetError
from redmire.translation import translatable

USUAL_PORT = 26660
EVERY_ADDRESS, LOOPBACK = "0.0.0.0", "127.0.0.1"
_MOST_PACKETS_A_STEP, _LARGEST_PACKET, _RECEIVE_BUFFER = 300, 2048, 1 << 20
_ADDRESS = re.compile(r"(?:\[(?P<bracketed>[0-9a-f:.]+)\]|(?P<plain>[a-z0-9._-]{0,253}))(?::(?P<port>[0-9]{1,5}))?")


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


class Wire(Protocol):
    @property
    def port(self) -> int: ...
    def send(self, packet: bytes, to: Any) -> None: ...
    def receive(self) -> Iterator[tuple[bytes, Any]]: ...
    def close(self) -> None: ...


class Network(Protocol):
    def own_hosts(self) -> list[str]: ...
    def listen(self, address: Address) -> Wire: ...
    def reach(self, address: Address) -> tuple[Wire, Any]: ...


def address_in(text: str, usual_port: int = USUAL_PORT) -> Address:
    """Parse host, host:port, [IPv6]:port, :port or a port alone. A missing host becomes an empty one."""
    text = text.strip().lower()
    match = _ADDRESS.fullmatch(f":{text}" if text.isdigit() else text)
    if not match or int(match["port"] or 0) > 65535:
        raise NetError(
            translatable('"{text}" is no address; write one like 192.168.1.20:{port}', text=text[:80], port=USUAL_PORT)
        )
    return Address(match["bracketed"] or match["plain"], int(match["port"] or usual_port))


class Internet:
    def own_hosts(self) -> list[str]:
        """Return this machine's IPv4 addresses, with the likeliest on a local network first.

        No other machine is asked.
        """
        hosts = {str(each.ip) for adapter in ifaddr.get_adapters() for each in adapter.ips if each.is_IPv4}

        def remoteness(host: str) -> tuple[bool, bool, bool, str]:
            address = ipaddress.ip_address(host)
            return address.is_loopback, address.is_link_local, not host.startswith("192.168."), host

        return sorted(hosts | {LOOPBACK}, key=remoteness)

    def listen(self, address: Address) -> Wire:
        """Listen on that address if it is this machine's. For a name or a router's address, listen on all of them."""
        host, family = address.host, socket.AF_INET6 if ":" in address.host else socket.AF_INET
        everywhere = "::" if ":" in host else EVERY_ADDRESS
        try:
            with suppress(ValueError):
                return _Udp(family, str(ipaddress.ip_address(LOOPBACK if host == "localhost" else host)), address.port)
        except OSError as error:
            if error.errno != errno.EADDRNOTAVAIL:
                raise _cannot_listen(address, error) from error
        try:
            return _Udp(family, everywhere, address.port)
        except OSError as error:
            raise _cannot_listen(address, error) from error

    def reach(self, address: Address) -> tuple[Wire, Any]:
        try:
            wanted = socket.AF_INET6 if ":" in address.host else socket.AF_INET
            family, *_, target = socket.getaddrinfo(*address, wanted, socket.SOCK_DGRAM)[0]
            is_local = ipaddress.ip_address(target[0]).is_loopback
            return _Udp(family, str(target[0]) if is_local else "", 0), target
        except (OSError, UnicodeError) as error:
            cause = getattr(error, "strerror", None) or str(error)
            raise NetError(translatable("Cannot reach {address}: {cause}", address=address, cause=cause)) from error


def _cannot_listen(address: Address, error: OSError) -> NetError:
    if error.errno == errno.EADDRINUSE:
        return NetError(
            translatable(
                "UDP port {port} is in use by another program or game; host on another port", port=address.port
            )
        )
    return NetError(translatable("Cannot host on UDP port {port}: {cause}", port=address.port, cause=error.strerror))


class _Udp:
    def __init__(self, family: int, host: str, port: int) -> None:
        self._socket = socket.socket(family, socket.SOCK_DGRAM)
        try:
            self._socket.bind((host, port))
        except OSError:
            self._socket.close()
            raise
        self._socket.setblocking(False)
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, _RECEIVE_BUFFER)
        self.port: int = self._socket.getsockname()[1]

    def send(self, packet: bytes, to: Any) -> None:
        with suppress(OSError):  # The packet is then as good as lost, and QUIC handles loss.
            self._socket.sendto(packet, to)

    def receive(self) -> Iterator[tuple[bytes, Any]]:
        for _ in range(_MOST_PACKETS_A_STEP):
            try:
                yield self._socket.recvfrom(_LARGEST_PACKET)
            except BlockingIOError:
                return
            except OSError:  # Windows reports here that an earlier packet found nobody
                continue

    def close(self) -> None:
        self._socket.close()
