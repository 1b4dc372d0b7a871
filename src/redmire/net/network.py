"""All that online play asks of the machine's network. `Internet` is the real one, and tests have others."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import NamedTuple, Protocol, TypeVar

from redmire.net.wire import Address, BoundWire, Wire

ResultT = TypeVar("ResultT")


class OwnHost(NamedTuple):
    """One of this machine's IP addresses."""

    host: str
    adapter: str = ""
    is_default: bool = False  # The default route leaves from it.


class Network(Protocol):
    def own_hosts(self) -> list[OwnHost]:
        """No packet is sent to find them."""

    def listen(self, address: Address) -> BoundWire | None:
        """Listen on exactly that IP address, or return None if it is not this machine's. Raises NetError."""

    def resolve(self, name: str) -> list[str]:
        """Wait for a name's IP addresses. Raises NetError."""

    def reach(self, address: Address) -> Wire:
        """Open a wire from which that IP address can be called. Raises NetError."""

    def in_background(self, work: Callable[[], ResultT]) -> Future[ResultT]: ...
