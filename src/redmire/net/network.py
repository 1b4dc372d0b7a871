"""All that online play asks of the machine's network. `Internet` is the real one, and tests have others."""

import ipaddress
import re
from collections.abc import Callable
from concurrent.futures import Future
from typing import NamedTuple, Protocol, TypeVar

from redmire.net.lan import Lan
from redmire.net.wire import Address, BoundWire, Wire

ResultT = TypeVar("ResultT")
# These adapters lead only to containers and virtual machines on this computer.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vboxnet|vmnet|lx[cd]br|incusbr|podman|cni|bridge1\d\d)|virtualbox|vmware|hyper-v", re.I
)


class OwnHost(NamedTuple):
    """One of this machine's IP addresses."""

    host: str
    adapter: str = ""
    is_default: bool = False  # The default route leaves from it.


def useful_hosts(own: list[OwnHost]) -> list[str]:
    """Return those that another machine may reach, with the best first."""

    def remoteness(each: OwnHost) -> int:
        ip = ipaddress.ip_address(each.host)
        is_doubtful = not each.is_default and (ip.is_link_local or _VIRTUAL.search(each.adapter))
        return 2 if ip.is_loopback else 1 if is_doubtful else 0

    least = min(map(remoteness, own), default=0)
    hosts: list[str] = []
    adapters: set[str] = set()
    for each in sorted(own, key=lambda each: (not each.is_default, ":" in each.host)):
        # An adapter often has many IPv6 addresses, and they would only make the invite long.
        if remoteness(each) == least and (each.is_default or ":" not in each.host or each.adapter not in adapters):
            hosts.append(each.host)
            adapters.add(each.adapter)
    return hosts


class Network(Protocol):
    @property
    def lan(self) -> Lan | None:
        """Without one, the router is never asked and no game is announced or listed."""

    def own_hosts(self) -> list[OwnHost]:
        """No packet is sent to find them."""

    def listen(self, address: Address) -> BoundWire | None:
        """Listen on exactly that IP address, or return None if it is not this machine's. Raises NetError."""

    def resolve(self, name: str) -> list[str]:
        """Wait for a name's IP addresses. Raises NetError."""

    def reach(self, address: Address) -> Wire:
        """Open a wire from which that IP address can be called. Raises NetError."""

    def in_background(self, work: Callable[[], ResultT]) -> Future[ResultT]: ...
