"""A guest's way to the host through the hub that a short invite names. It sends the hub no key and no name."""

from __future__ import annotations

import asyncio
import hmac
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from redmire.hub_api.client import HubClient
from redmire.hub_api.errors import HubAway, Refusal
from redmire.hub_api.lobbies import FoundLobby, RelayAccess
from redmire.hub_api.short_invite import ShortInvite, short_invite_in
from redmire.net.background import Background, in_thread
from redmire.net.dialler import Dialler, DirectRoutes, Route
from redmire.net.errors import Misbehaved, NetError
from redmire.net.invite import Invite, invite_in
from redmire.net.network import Network, useful_hosts
from redmire.net.sealing import ANSWER, DETAILS, OFFER, Seal, token_for
from redmire.net.tunnel import OTHER_END, Tunnel
from redmire.net.wire import Address
from redmire.translation import message_of, translatable

if TYPE_CHECKING:
    from redmire.net.ice import CallEnd, Ways

_RETRY_SECONDS = 1.0
_CALL_AGAIN_SECONDS = 3.0  # The routes of one call get this long, before the next call is made.


class HubCall:
    """A source of routes for the dialler. Its private coroutines belong to the background's thread."""

    def __init__(self, short: ShortInvite, network: Network, dialler: Dialler) -> None:
        self._hub, self._token, self._network = short.hub, short.token, network
        self._client, self._dialler = HubClient(short.hub), dialler
        self._found: deque[Tunnel] = deque()
        self._tunnels: list[Tunnel] = []
        self._wanted = asyncio.Event()
        self._is_connected = False
        self._unsealed: Invite | None = None
        self.invite: Invite | None = None  # This is the long one, once the hub has handed it over.
        self.is_searching = True
        self.failure = self._explained(HubAway(translatable("{url} does not answer", url=short.hub)))
        self.outage = ""  # While the line is dead, this says why if the hub or its relay is the cause.
        self._wanted.set()
        self._background = Background(self._run)
        self._background.start()

    def new_routes(self) -> Iterator[Route]:
        while self._found and self.invite:
            self._tunnels.append(tunnel := self._found.popleft())
            name = translatable("the hub's relay") if tunnel.kind == "relayed" else translatable("the host's router")
            yield Route(tunnel, OTHER_END, name)

    def redial(self) -> None:
        self._is_connected, self.outage = False, ""
        self._background.call(self._wanted.set)

    def close(self) -> None:
        self._background.stop()

    def update(self) -> None:
        """Call it before the dialler receives. Once the host has answered, all other tunnels are given up."""
        dialler = self._dialler
        if self._unsealed and not self.invite:
            self.invite, dialler.fingerprint = self._unsealed, self._unsealed.fingerprint
            dialler.add(DirectRoutes(self._network, self.invite.addresses))
        dialler.forget(lambda wire: isinstance(wire, Tunnel) and wire.is_closed)
        if dialler.link is None:
            return
        if not self._is_connected:
            self._is_connected, self.outage = True, ""
            self._background.call(self._wanted.clear)
        while self._found:
            self._found.popleft().close()
        for tunnel in [each for each in self._tunnels if each is not dialler.link.wire]:
            self._tunnels.remove(tunnel)
            tunnel.close()

    def follow(self, code: str) -> None:
        """Take up the group's invite, which a kick changes."""
        with suppress(NetError):
            if short := short_invite_in(code):
                self._token = short.token
            else:
                invite = invite_in(code)
                self._token = token_for(invite.secret, invite.fingerprint)

    async def _run(self) -> None:
        failures = 0
        async with asyncio.TaskGroup() as tasks:
            while await self._wanted.wait():
                try:
                    await self._call(tasks)
                except (HubAway, Refusal, NetError) as error:
                    self.failure, failures = self._explained(error), failures + 1
                    self.outage = _relay_has_gone(self._hub) if isinstance(error, HubAway) else ""
                    # A second try finds an invite that was so new that the hub did not have it yet.
                    self.is_searching = self._unsealed is not None or failures < 2
                    await asyncio.sleep(_RETRY_SECONDS)
                else:
                    await asyncio.sleep(_CALL_AGAIN_SECONDS)

    async def _call(self, tasks: asyncio.TaskGroup) -> None:
        seal = Seal(token := self._token)
        found = await in_thread(partial(self._client.find_lobby, seal.id))
        invite = invite_in(seal.open(found.details, DETAILS, str))
        if not hmac.compare_digest(token_for(invite.secret, invite.fingerprint), token):
            raise Misbehaved("another host's certificate")
        self._unsealed = invite
        answered = asyncio.get_running_loop().create_future()
        tasks.create_task(self._carry(seal, found, answered))
        await answered

    async def _carry(self, seal: Seal, found: FoundLobby, answered: asyncio.Future[None]) -> None:
        from redmire.net.ice import Ways

        async with call_end(self._network, found.relay, is_guest=True) as end:
            offer = seal.close(ours := await end.gather(), OFFER)
            try:
                answer = await in_thread(partial(self._client.call_host, seal.id, offer))
                theirs = seal.open(answer, ANSWER + offer, Ways)
            except (HubAway, Refusal, Misbehaved) as error:
                answered.set_exception(error)
                return
            self.failure = self.outage = _why_no_way(found.relay, ours, theirs)
            answered.set_result(None)
            await end.carry(theirs, self._found.append)

    def _explained(self, error: Exception) -> str:
        if not isinstance(error, HubAway):
            return _why_refused(error)
        if self._unsealed:
            return translatable(
                "The invite's hub is away. {cause}. Try again soon, or ask the host for the long invite",
                cause=message_of(error),
            )
        # Nothing in a short invite shows whether the hub's address at its end is whole.
        return translatable(
            "{cause}. The invite may be cut short, so compare its end with the host's. If it is whole, its hub is "
            "away: try again soon, or ask the host for the long invite",
            cause=message_of(error),
        )


def call_end(network: Network, access: RelayAccess | None, *, is_guest: bool) -> CallEnd:
    from redmire.net.ice import CallEnd, Relay

    relay = Relay(Address(access.address, access.port), access.username, access.password) if access else None
    return CallEnd(useful_hosts(network.own_hosts()), relay, is_guest=is_guest)


def _relay_has_gone(url: str) -> str:
    return translatable(
        "The hub {url} is out of reach, and its relay carried your game. Check your connection, and join again when "
        "the hub is back, or ask the host for the long invite",
        url=url,
    )


def _why_refused(error: Exception) -> str:
    if not isinstance(error, Refusal):
        return translatable("The hub's answer does not fit the invite. Ask the host for the long invite")
    if error.code == "not_found":
        return translatable("That lobby is closed, or its invite is old or mistyped. Ask the host for a new invite")
    if error.code == "unanswered":
        return translatable("The host does not answer the hub. Ask them whether the lobby is still open")
    return message_of(error)


def _why_no_way(relay: RelayAccess | None, ours: Ways, theirs: Ways) -> str:
    if relay is None:
        return translatable(
            "There is no direct way to the host, and the hub has no relay. Ask the host to forward their UDP port, "
            "or the hub's admin to start it with --relay"
        )
    if "full" in (ours.relay_trouble, theirs.relay_trouble):
        return translatable(
            "There is no direct way to the host, and the hub's relay is full. Try again in a few minutes, or ask the "
            "host to forward their UDP port"
        )
    return translatable(
        "There is no direct way to the host, and the hub's relay does not answer. Ask the hub's admin whether port "
        "{port} is open for UDP and TCP, or try another network",
        port=relay.port,
    )
