"""The host's UDP sockets, and the addresses at which guests can call them.

Each of the machine's addresses gets a socket of its own. One socket for all would answer from whichever address the
system prefers, and the guest's firewall would drop an answer from an address that it has not called.
"""

import ipaddress
from concurrent.futures import Future
from contextlib import suppress

from redmire.net.errors import NetError
from redmire.net.listener import Listener
from redmire.net.network import Network, OwnHost, useful_hosts
from redmire.net.wire import LOOPBACK, Address, BoundWire
from redmire.translation import translatable

_RESCAN_SECONDS = 5.0


class Ports:
    def __init__(self, network: Network, listener: Listener, address: Address) -> None:
        """Listen on that address if it is this machine's, and otherwise on all of them. Raises NetError."""
        self._network, self._listener, self.port = network, listener, address.port
        self._wires: dict[str, BoundWire] = {}
        self._scan: Future[list[OwnHost]] | None = None
        self._scanned_at = 0.0
        self.named: Address | None = None  # The player chose it for the invite.
        self.is_loopback = address.is_loopback  # Nothing may then be sent beyond this machine.
        host = LOOPBACK if address.is_loopback and not address.ip else address.host
        is_named = bool(host) and not (address.ip and address.ip.is_unspecified)
        if is_named:
            _require_callable(Address(host, address.port or 1))
        self.is_on_one_address = is_named and Address(host, 0).ip is not None and self._open(host)
        self.addresses = [Address(host, self.port)]  # These are this machine's own, with the best first.
        try:
            if not (self.is_on_one_address or self.is_loopback):
                self._listen_on(network.own_hosts())
            if not self._wires:
                raise NetError(translatable("This machine has no such address to host on; try host alone"))
            if is_named and not self.is_on_one_address:
                self.name(Address(host, self.port))
        except NetError:
            listener.close()
            raise

    def name(self, address: Address) -> None:
        """Choose an address that leads here, such as a router's. Raises NetError if it cannot lead here."""
        _require_callable(address)
        if ip := address.ip:
            open_ips = [each for each in map(ipaddress.ip_address, self._wires) if each.version == ip.version]
            if not any(self.is_loopback or ip.is_loopback or not each.is_loopback for each in open_ips):
                raise NetError(
                    translatable(
                        "This lobby does not listen on IPv{version}, so {address} cannot lead to it. Name another "
                        "address",
                        version=ip.version,
                        address=address,
                    )
                )
            is_own = any(each.host == address.host for each in self._network.own_hosts())
            if is_own and address.port == self.port and address.host not in self._wires:
                raise NetError(
                    translatable("This lobby does not listen on {address}. Leave, and host there", address=address)
                )
        self.named = address

    def update(self, now: float) -> None:
        """Follow the machine's addresses, which change when a VPN starts or the Wi-Fi comes back."""
        if self._scan and self._scan.done():
            scan, self._scan = self._scan, None
            with suppress(NetError, OSError):
                self._listen_on(scan.result())
        elif not (self._scan or self.is_on_one_address) and now - self._scanned_at > _RESCAN_SECONDS:
            self._scan, self._scanned_at = self._network.in_background(self._network.own_hosts), now

    def _listen_on(self, own: list[OwnHost]) -> None:
        own = [each for each in own if Address(each.host, 1).is_callable]
        for host in self._wires.keys() - {each.host for each in own}:
            self._listener.remove(self._wires.pop(host))
        own = [each for each in own if each.host in self._wires or self._open(each.host)]
        self.addresses = [Address(host, self.port) for host in useful_hosts(own)]

    def _open(self, host: str) -> bool:
        if wire := self._network.listen(Address(host, self.port)):
            self._wires[host], self.port = wire, wire.address.port
            self._listener.add(wire)
        return wire is not None


def _require_callable(address: Address) -> None:
    if not address.is_callable:
        raise NetError(
            translatable("Nobody can call {address}; name one machine's address and a port", address=address)
        )
