"""Addresses, and the wires that carry packets between them."""

import ipaddress
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, Literal, NamedTuple, Protocol, TypeAlias, get_args

from redmire.net.errors import NetError
from redmire.translation import translatable

USUAL_PORT = 26660
LOOPBACK = "127.0.0.1"
_ADDRESS = re.compile(r"(?:\[(?P<bracketed>[0-9a-f:.]+)\]|(?P<plain>[a-z0-9._-]{0,253}))(?::(?P<port>[0-9]{1,5}))?")
_PRIVATE = [
    ipaddress.ip_network(network)
    for networks in (
        ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7"),
        ("100.64.0.0/10", "192.0.0.0/24"),  # Providers use these behind their own NAT.
        ("127.0.0.0/8", "::1", "169.254.0.0/16", "fe80::/10"),
    )
    for network in networks
]

RouteKind: TypeAlias = Literal["direct", "punched", "relayed"]
ROUTE_KINDS: tuple[RouteKind, ...] = get_args(RouteKind)  # The best is first.
Ip: TypeAlias = ipaddress.IPv4Address | ipaddress.IPv6Address


@lru_cache(256)  # A host looks at its addresses in every step.
def _ip_in(host: str) -> Ip | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def ip(self) -> Ip | None:
        """A name has none."""
        return _ip_in(self.host)

    @property
    def is_loopback(self) -> bool:
        return self.ip.is_loopback if self.ip else self.host.rstrip(".").split(".")[-1] == "localhost"

    @property
    def is_private(self) -> bool:
        """Whether it belongs to a machine, a home, a VPN or a provider, and means nothing on the internet."""
        return any(ip in network for network in _PRIVATE) if (ip := self.ip) else self.is_loopback

    @property
    def is_callable(self) -> bool:
        """Whether it can stand for one machine's port, on another machine too."""
        if (ip := self.ip) is None:
            return bool(self.host and self.port)
        needs_an_adapter = ip.version == 6 and ip.is_link_local
        is_a_group = ip.is_multicast or self.host == "255.255.255.255"
        return bool(self.port) and not (ip.is_unspecified or is_a_group or needs_an_adapter)


class Wire(Protocol):
    """None of its methods waits or raises. A packet that cannot be sent is lost."""

    @property
    def kind(self) -> RouteKind: ...
    def send(self, packet: bytes, to: Any) -> None: ...
    def receive(self) -> Iterator[tuple[bytes, Any]]: ...
    def close(self) -> None: ...


class BoundWire(Wire, Protocol):
    @property
    def address(self) -> Address: ...


def address_in(text: str, usual_port: int = USUAL_PORT) -> Address:
    """Parse host, host:port, [IPv6]:port, :port or a port alone. A missing host becomes an empty one."""
    text = text.strip().lower()
    match = _ADDRESS.fullmatch(f":{text}" if text.isdigit() else text)
    if match and int(match["port"] or 0) <= 65535:
        address = Address(match["bracketed"] or match["plain"], int(match["port"] or usual_port))
        if ip := address.ip:
            return address._replace(host=str(getattr(ip, "ipv4_mapped", None) or ip))
        if not (match["bracketed"] or address.host.split(".")[-1].isdigit()):  # No name ends in a number.
            return address
    raise NetError(
        translatable('"{text}" is no address; write one like 192.168.1.20:{port}', text=text[:80], port=USUAL_PORT)
    )
