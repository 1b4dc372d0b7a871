"""What the game asks of the local network: a port from the router, and a place in the list of games.

Each of these works on a thread of its own. Only `wait` waits.
"""

from typing import NamedTuple, Protocol

from redmire.net.errors import NetError
from redmire.net.invite import NO_SECRET, Invite
from redmire.net.wire import Address


class LanListing(NamedTuple):
    """What anyone may know of a lobby. It is enough to ask to join, and not enough to enter."""

    name: str
    players: int
    version: str
    fingerprint: bytes
    addresses: tuple[Address, ...] = ()

    @property
    def invite(self) -> Invite:
        return Invite(self.addresses, NO_SECRET, self.fingerprint)


class Forwarding(Protocol):
    @property
    def outcome(self) -> Address | NetError | None:
        """The public address, or why there is none. It is None until the router has had time to answer."""

    def close(self) -> None: ...


class Announcement(Protocol):
    listing: LanListing  # Set it to change what is announced, except for the addresses.

    def close(self) -> None: ...


class GameSearch(Protocol):
    @property
    def listings(self) -> list[LanListing]: ...
    @property
    def failure(self) -> str: ...
    def wait(self) -> None:
        """Wait until the hosts have had time to answer."""

    def close(self) -> None: ...


class Lan(Protocol):
    def forward(self, address: Address) -> Forwarding: ...
    def announce(self, listing: LanListing) -> Announcement: ...
    def search(self, own_hosts: list[str]) -> GameSearch: ...
