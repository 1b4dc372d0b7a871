"""One end of a call through a hub. It tries a punched hole and the relay side by side, and each becomes a `Tunnel`.

async with CallEnd(own_hosts, relay, is_guest=True) as end:
    theirs = await exchange(await end.gather())
    await end.carry(theirs, tunnels.append)

The relay is kept out of ICE, which would take whichever way answers first and hide why an allocation failed.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any, Literal, NamedTuple, Self

from aioice import Candidate, Connection, stun, turn
from aioice.candidate import candidate_foundation, candidate_priority
from msgspec import Meta, Struct

from redmire.net.tunnel import Tunnel
from redmire.net.wire import Address

_STUN_SECONDS = 0.7  # This leaves time to ask twice.
_TCP_AFTER_SECONDS, _ALLOCATE_SECONDS = 0.4, 2.5
_PUNCH_FIRST_SECONDS, _PUNCH_SECONDS = 0.9, 6.0  # The relay waits for the first of these, in which ICE tries twice.
_GOODBYE_SECONDS = 0.5
_CHANNEL_SECONDS = 120  # A relay forgets a peer that is not named again within five minutes.
_MOST_HOSTS = 6
_FULL = (486, 508)  # These are TURN's codes for a quota that is reached, and for a lack of ports.
_KNOCK = b"\0"

_Port = Annotated[int, Meta(ge=1, le=65535)]
_Word = Annotated[str, Meta(pattern=r"^[A-Za-z0-9+/]{4,64}\Z")]
RelayTrouble = Literal["", "full", "unreachable"]


class Relay(NamedTuple):
    address: Address
    username: str
    password: str


class Ways(Struct, frozen=True):
    """How one end can be reached. These are what the two ends exchange."""

    username: _Word
    password: _Word
    candidates: Annotated[
        list[tuple[Literal["host", "srflx"], Annotated[str, Meta(max_length=45)], _Port]],
        Meta(max_length=2 * _MOST_HOSTS),
    ]
    relay_port: _Port | None
    relay_trouble: RelayTrouble

    @property
    def has_udp(self) -> bool:
        return any(kind == "srflx" for kind, _, _ in self.candidates)


class _QuickIce(Connection):
    """It uses only the given addresses, and does not wait five seconds for a STUN server that is blocked."""

    def __init__(self, hosts: list[str], stun_server: Address | None, *, is_guest: bool) -> None:
        super().__init__(ice_controlling=is_guest, stun_server=stun_server)
        self._hosts = hosts

    async def get_component_candidates(self, component: int, addresses: list[str], timeout: int = 5) -> list[Candidate]:
        return await super().get_component_candidates(component, self._hosts, _STUN_SECONDS)  # type: ignore[arg-type]


class _Allocation(asyncio.DatagramProtocol):
    def __init__(self) -> None:
        self.tunnel, self.lost = Tunnel("relayed"), asyncio.Event()
        self.peer: tuple[str, int] | None = None

    def datagram_received(self, data: bytes, addr: Any) -> None:
        if addr == self.peer and data != _KNOCK:
            self.tunnel.deliver(data)

    def connection_lost(self, exc: Exception | None) -> None:
        self.lost.set()
        self.tunnel.close()


class CallEnd:
    def __init__(self, own_hosts: list[str], relay: Relay | None, *, is_guest: bool) -> None:
        hosts = [host for host in own_hosts if _is_elsewhere(Address(host, 1))][:_MOST_HOSTS]
        relay = relay if relay and _is_elsewhere(relay.address) else None
        self._ice = _QuickIce(hosts, relay.address if relay else None, is_guest=is_guest)
        self._relay, self._is_guest = relay, is_guest
        self._allocated: tuple[turn.TurnTransport, _Allocation] | None = None
        self._has_udp = False

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *error: object) -> None:
        await asyncio.gather(self._ice.close(), self._release())

    async def gather(self, *, with_relay: bool = True) -> Ways:
        __, trouble = await asyncio.gather(self._ice.gather_candidates(), self._allocate(with_relay))
        ways = Ways(
            self._ice.local_username,
            self._ice.local_password,
            [("host" if each.type == "host" else "srflx", each.host, each.port) for each in self._ice.local_candidates],
            self._allocated[0].get_extra_info("sockname")[1] if self._allocated else None,
            trouble,
        )
        self._has_udp = ways.has_udp
        return ways

    async def carry(self, theirs: Ways, found: Callable[[Tunnel], None]) -> None:
        """Hand over each tunnel that comes about, and return when all are closed."""
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._carry_punched(theirs, found))
            tasks.create_task(self._carry_relayed(theirs, found))

    async def _carry_punched(self, theirs: Ways, found: Callable[[Tunnel], None]) -> None:
        ice = self._ice
        ice.remote_username, ice.remote_password = theirs.username, theirs.password
        for kind, host, port in theirs.candidates:
            if _is_elsewhere(Address(host, port)):  # A name is left out, since aioice would look for it by mDNS.
                foundation, priority = candidate_foundation(kind, "udp", host), candidate_priority(1, kind)
                await ice.add_remote_candidate(
                    Candidate(
                        foundation=foundation,
                        component=1,
                        transport="udp",
                        priority=priority,
                        host=host,
                        port=port,
                        type=kind,
                    )
                )
        try:
            await asyncio.wait_for(ice.connect(), _PUNCH_SECONDS)
        except OSError:
            await ice.close()
            return

        async def listen() -> None:
            with suppress(ConnectionError):
                while True:
                    tunnel.deliver(await ice.recv())

        found(tunnel := Tunnel("punched"))
        listening = asyncio.create_task(listen())
        try:
            with suppress(ConnectionError):
                async for packet in tunnel.outgoing():
                    await ice.send(packet)
        finally:
            listening.cancel()
            tunnel.close()
        await ice.close()

    async def _carry_relayed(self, theirs: Ways, found: Callable[[Tunnel], None]) -> None:
        if self._allocated and theirs.relay_port:
            transport, allocation = self._allocated
            allocation.peer = peer = transport.get_extra_info("sockname")[0], theirs.relay_port
            transport.sendto(_KNOCK, peer)  # The relay lets a peer's packets in only after one has gone to it.
            if self._is_guest and self._has_udp and theirs.has_udp:
                await asyncio.sleep(_PUNCH_FIRST_SECONDS)
            found(allocation.tunnel)
            async for packet in allocation.tunnel.outgoing():
                transport.sendto(packet, peer)
        await self._release()

    async def _allocate(self, is_wanted: bool) -> RelayTrouble:
        """Ask by UDP, and soon by TCP too. The first answer counts."""
        if not (is_wanted and (relay := self._relay)):
            return ""

        async def ask(protocol: str, delay: float) -> RelayTrouble:
            await asyncio.sleep(delay)
            try:
                self._allocated = await turn.create_turn_endpoint(
                    _Allocation, *relay, channel_refresh_time=_CHANNEL_SECONDS, transport=protocol
                )
            except (OSError, stun.TransactionError) as error:
                is_full = isinstance(error, stun.TransactionFailed) and error.response.error_code in _FULL
                return "full" if is_full else "unreachable"
            for other in tries:
                if other is not asyncio.current_task():
                    other.cancel()
            return ""

        tries = [asyncio.create_task(ask("udp", 0)), asyncio.create_task(ask("tcp", _TCP_AFTER_SECONDS))]
        try:
            done, __ = await asyncio.wait(tries, timeout=_ALLOCATE_SECONDS)
        finally:
            for each in tries:
                each.cancel()
        return "" if self._allocated else "full" if any(each.result() == "full" for each in done) else "unreachable"

    async def _release(self) -> None:
        if self._allocated:
            (transport, allocation), self._allocated = self._allocated, None
            allocation.tunnel.close()
            transport.close()
            with suppress(TimeoutError):
                await asyncio.wait_for(allocation.lost.wait(), _GOODBYE_SECONDS)


def _is_elsewhere(address: Address) -> bool:
    return address.ip is not None and address.is_callable and not address.is_loopback
