"""The host's lobby on their hub. It keeps the lobby open there, and answers each guest's call with new wires."""

import asyncio
import secrets
import time
from collections import deque
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import NamedTuple

from redmire.hub_api.errors import Refusal
from redmire.hub_api.lobbies import (
    LOBBY_SECONDS,
    MOST_CALLS,
    MOST_INVITES,
    GuestCall,
    LobbyListing,
    LobbyState,
    RelayAccess,
)
from redmire.hub_api.short_invite import ShortInvite
from redmire.net.background import Background, in_thread
from redmire.net.errors import Misbehaved
from redmire.net.invite import NO_SECRET, Invite
from redmire.net.limits import GIVE_UP_SECONDS
from redmire.net.listener import Listener
from redmire.net.messages import Group
from redmire.net.network import Network
from redmire.net.sealing import ANSWER, DETAILS, OFFER, Seal, token_for
from redmire.net.tunnel import Tunnel
from redmire.online.hub_call import call_end
from redmire.rivals.contact import HubContact
from redmire.rivals.link import HUB_ERRORS
from redmire.translation import message_of, translatable

_OPENING_SECONDS = 3.0  # The host waits this long for the short invite.
_OUTAGE_SECONDS = 10.0  # The short invite is still shown during a shorter outage, such as a restart.
_RETRY_SECONDS, _RENEW_SECONDS, _CHANGE_SECONDS = 1.0, LOBBY_SECONDS / 3, 0.25
_MOST_CALLS_AT_ONCE = 2 * MOST_CALLS


class _Shown(NamedTuple):
    invites: tuple[Invite, ...]
    listing: LobbyListing | None


class HubLobby:
    """The methods without an underscore belong to the game's thread, and the others to the background's."""

    def __init__(self, contact: HubContact, network: Network, listener: Listener) -> None:
        self.contact, self._network, self._listener = contact, network, listener
        self._id = secrets.token_hex(16)
        self._shown = _Shown((), None)
        self._invite: Invite | None = None
        self._replaced: dict[Invite, float] = {}
        self._tunnels: list[Tunnel] = []
        self._new_tunnels: deque[Tunnel] = deque()
        self._seals: dict[str, Seal] = {}
        self._changed, self._opened = asyncio.Event(), asyncio.Event()
        self._long_from = time.monotonic() + _OPENING_SECONDS  # From then on, the long invite is shown.
        self._trouble = ""
        self._was_open = self.has_relay = False
        self._background = Background(self._run, self._close_at_the_hub)

    @property
    def is_open(self) -> bool:
        return self._was_open and time.monotonic() < self._long_from

    @property
    def is_opening(self) -> bool:
        return not (self._was_open or self._trouble) and time.monotonic() < self._long_from

    @property
    def state(self) -> str:
        """Say who can join by way of the hub."""
        url = self.contact.url
        if self.is_opening:
            return translatable("Opening the lobby on {url}…", url=url)
        if not self.is_open:
            return translatable(
                "{cause}. So this is the long invite, for friends who can reach you directly",
                cause=self._trouble or translatable("{url} does not answer", url=url),
            )
        if self.has_relay:
            return translatable("Friends anywhere can join, by way of {url}", url=url)
        return translatable("{url} has no relay, so friends must be able to reach you directly", url=url)

    def code_for(self, invite: Invite) -> str:
        return str(ShortInvite(self.contact.url, _token_of(invite)) if self.is_open else invite)

    def update(self, invite: Invite, group: Group, *, is_public: bool) -> None:
        now, before = time.monotonic(), self._invite
        if before and before.secret != invite.secret:
            # A member whose line is down has not heard of the kick, and calls with the old token. Its secret is void.
            self._replaced[before] = now + 2 * GIVE_UP_SECONDS
        self._invite = invite
        self._replaced = {old: until for old, until in self._replaced.items() if until > now}
        invites, listing = (*self._replaced, invite)[1 - MOST_INVITES :], None
        if is_public:
            invites += (invite._replace(secret=NO_SECRET),)
            listing = _listing(_token_of(invites[-1]), group)
        if (shown := _Shown(invites, listing)) != self._shown:
            self._shown = shown
            self._background.call(self._changed.set)
        if before is None:
            self._background.start()
        while self._new_tunnels:
            self._tunnels.append(tunnel := self._new_tunnels.popleft())
            self._listener.add(tunnel)
        for tunnel in [each for each in self._tunnels if each.is_closed]:
            self._tunnels.remove(tunnel)
            self._listener.remove(tunnel)

    def close(self) -> None:
        for tunnel in self._tunnels:
            self._listener.remove(tunnel)
        self._background.stop()

    async def _run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._keep_open())
            await self._listen(tasks)

    async def _keep_open(self) -> None:
        while True:
            self._changed.clear()
            invites, listing = self._shown
            sealed = [(Seal(_token_of(invite)), str(invite)) for invite in invites]
            self._seals = {seal.id: seal for seal, __ in sealed}
            state = LobbyState({seal.id: seal.close(code, DETAILS) for seal, code in sealed}, listing)
            wait = _RENEW_SECONDS
            try:
                self.has_relay = await in_thread(partial(self._put, state))
            except HUB_ERRORS as error:
                self._trouble = message_of(error)
                self._long_from = min(self._long_from, time.monotonic() + _OUTAGE_SECONDS)
                wait = wait if isinstance(error, Refusal) else _RETRY_SECONDS
            else:
                self._long_from, self._was_open, self._trouble = float("inf"), True, ""
                self._opened.set()
            await asyncio.sleep(_CHANGE_SECONDS)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), wait)

    def _put(self, state: LobbyState) -> bool:
        if not self._opened.is_set():
            self.contact.join()  # The hub may have come back without its players.
        return self.contact.client.put_lobby(self._id, state).relay

    async def _listen(self, tasks: asyncio.TaskGroup) -> None:
        seen: deque[str] = deque(maxlen=_MOST_CALLS_AT_ONCE)
        answering: set[asyncio.Task[None]] = set()
        await in_thread(lambda: import_module("redmire.net.ice"))  # The first guest then does not wait for it.
        while await self._opened.wait():
            try:
                waiting = await in_thread(lambda: self.contact.client.listen(self._id, list(seen)))
            except HUB_ERRORS:
                await asyncio.sleep(_RETRY_SECONDS)
                self._opened.clear()
                self._changed.set()
                continue
            for call in waiting.calls:
                seen.append(call.id)
                if len(answering) < _MOST_CALLS_AT_ONCE:
                    answering.add(task := tasks.create_task(self._answer(call, waiting.relay)))
                    task.add_done_callback(answering.discard)
            if not waiting.calls:
                await asyncio.sleep(_CHANGE_SECONDS)  # A hub that is stopping answers at once.

    async def _answer(self, call: GuestCall, relay: RelayAccess | None) -> None:
        from redmire.net.ice import Ways

        if (seal := self._seals.get(call.invite)) is None:
            return
        with suppress(Misbehaved, *HUB_ERRORS):
            theirs = seal.open(call.offer, OFFER, Ways)
            async with call_end(self._network, relay, is_guest=False) as end:
                answer = seal.close(await end.gather(with_relay=theirs.relay_port is not None), ANSWER + call.offer)
                carrying = asyncio.create_task(end.carry(theirs, self._new_tunnels.append))
                try:
                    await in_thread(lambda: self.contact.client.answer_call(self._id, call.id, answer))
                    await carrying
                finally:
                    carrying.cancel()

    def _close_at_the_hub(self) -> None:
        with suppress(*HUB_ERRORS):
            if self._was_open:
                self.contact.client.close_lobby(self._id)


def _token_of(invite: Invite) -> str:
    return token_for(invite.secret, invite.fingerprint)


def _listing(token: str, group: Group) -> LobbyListing:
    return LobbyListing(
        token=token,
        mode=group.mode or "",
        players=sum(len(member.troopers) for member in group.members),
        watchers=sum(not member.troopers for member in group.members),
        playing=any(member.players for member in group.members),
    )
