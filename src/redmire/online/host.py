"""The host: it lets in those with an invite, hears them, and tells them how the group stands."""

from __future__ import annotations

import secrets
from concurrent.futures import Future
from contextlib import suppress
from typing import TYPE_CHECKING

from msgspec.structs import replace

from redmire.console.errors import ConsoleError
from redmire.game.recording.live_run import Purpose
from redmire.net.errors import Misbehaved
from redmire.net.identity import Identity
from redmire.net.invite import SECRET_BYTES, Invite
from redmire.net.lan import LanListing
from redmire.net.limits import (
    GIVE_UP_SECONDS,
    MAX_CHAT,
    MAX_MEMBERS,
    MAX_NAME,
    MAX_NOTICE,
    REDIAL_SECONDS,
    REQUESTS_A_SECOND,
)
from redmire.net.link import Link
from redmire.net.listener import Listener
from redmire.net.messages import (
    FROM_GUEST,
    VERSION,
    ChatMessage,
    Choose,
    CommandRequest,
    FromGuest,
    Greeting,
    Group,
    LobbyRequest,
    Member,
    Moves,
    News,
    PlayerInfo,
    Proof,
    Say,
    decode,
)
from redmire.net.mod_messages import ToMods
from redmire.net.ports import Ports
from redmire.net.wire import Address
from redmire.online.admission import Admission, Entrant
from redmire.online.context import OnlineContext
from redmire.online.hosted_mods import HostedMods
from redmire.online.hosted_run import HostedRun
from redmire.online.join_requests import JoinRequest, JoinRequests
from redmire.online.reach import Reach
from redmire.online.roster import Peer, Roster
from redmire.resources.plain_text import plain
from redmire.sim.header import RunHeader
from redmire.storage.map_key import OWN, MapKey
from redmire.translation import N_, translatable

if TYPE_CHECKING:
    from redmire.online.hub_lobby import HubLobby

_PINGS_SHOWN_EVERY = 2.0  # seconds


class Host:
    role, resyncs, trouble, parting = "host", 0, "", None

    def __init__(self, context: OnlineContext, address: Address) -> None:
        """Open the port. Raises NetError if that fails."""
        self._context, self._roster = context, Roster()
        self.listener = Listener()
        self.ports = Ports(context.network, self.listener, address)
        self.reach = Reach(context.network.lan, self.ports, context.settings)
        self.requests = JoinRequests(context.chat)
        self.requests.lists += [self.reach.is_listed_for, lambda __: bool(self.on_hub and context.settings.public.on)]
        self._reach_told = ""
        self._admission = Admission(self._roster, self.requests)
        self._me = self._roster.add(self._own_player_info(), Identity(context.secret).key)
        self._mods = HostedMods(context, self._roster)
        self._away: set[Peer] = set()
        self._epoch, self._pings_shown_at, self._pause_asked_by = 0, 0.0, ""
        self.run: HostedRun | None = None
        self.invite = Invite(self.reach.addresses, secrets.token_bytes(SECRET_BYTES), self.listener.fingerprint)
        self.on_hub = self._open_on_the_hub()
        self.invite_shown: Future[None] = Future()
        self._code, self._hub_state = str(self.invite), ""
        self.group = self._group()
        self._show_the_invite()

    @property
    def ping_ms(self) -> int:
        """The worst ping of any guest."""
        return max(peer.ping_ms for peer in self._roster)

    @property
    def listing(self) -> LanListing:
        players = sum(len(peer.troopers) for peer in self._roster)
        name = plain(self._context.settings.player_name.text, MAX_NAME)
        return LanListing(name, players, VERSION, self.listener.fingerprint)

    def admit(self, request: JoinRequest) -> None:
        self.requests.take(request)
        self._enter(request, self._context.clock())

    def name_address(self, address: Address) -> None:
        """Put an address first in the invite. Raises NetError if it cannot lead here."""
        self.ports.name(address)
        self._change_invite(self.invite._replace(addresses=self.reach.addresses))

    def receive(self) -> None:
        now = self._context.clock()
        self._follow_the_reach(now)
        self._admission.add(self.listener.deliver(self._links(), now), now)
        self.requests.receive(now)
        for link in self._admission.links:
            if entrant := self._admission.hear(link, self.invite, now):
                self._enter(entrant, now)
        for peer in self._roster:
            if peer.link:
                self._hear_guest(peer, peer.link, [], now)
        self._roster.hear(self._me, self._own_player_info())
        self._mods.before_ticks(self.run)

    def send(self) -> None:
        now = self._context.clock()
        if now - self._pings_shown_at >= _PINGS_SHOWN_EVERY:
            self._pings_shown_at = now
            for peer in self._roster:
                peer.ping_ms = round(peer.link.ping * 1000) if peer.link else 0
        self._mods.send(self.run, now)
        before, self.group = self.group, self._group()
        if "cheats" in self.group.flags and (before.epoch, before.flags) == (self._epoch, ()):
            self._announce(News("cheated"))
        names = {member.id: member.name for member in before.members}
        for member in (member for member in self.group.members if names.get(member.id, member.name) != member.name):
            self._announce(News("renamed", names[member.id], member.name))
        for peer in self._roster:
            epoch = self.run.epoch if self.run and self.run.reaches(peer) else 0
            if (group := replace(self.group, you=peer.id, epoch=epoch)) != peer.told:
                peer.send(group)
                peer.told = group
        if self.run:
            self.run.send(now)
        for link in self._links():
            link.flush()

    def close(self) -> None:
        self.send()
        for link in self._links():
            link.close(N_("The host has left"))
        if self.on_hub:
            self.on_hub.close()
        self.listener.close()
        if not self.invite_shown.done():
            self.invite_shown.set_result(None)
        self.reach.close()

    def share_the_run(self) -> None:
        """Send the session's run to everyone, since it is new or has moved to another moment."""
        live = self._context.session.live
        if live is None or live.closed or live.purpose is not Purpose.PLAY:
            return
        if self.run is None or self.run.live is not live:
            self.run = live.clock = HostedRun(
                self._context, self._roster, self._me, live, announce=self._announce, on_end=self.send
            )
            self._pause_asked_by = ""
        elif "practice" in live.info.flags and live.track.run.ticks != self.run.ticks:
            self._announce(News("jumped"))
        self._epoch += 1
        self.run.begin(self._epoch)

    def seated(self, header: RunHeader) -> RunHeader:
        """Return the header with a player for each seat. Where it names no trooper, the player's own choice is used."""
        content = self._context.launcher.content_of(header)
        chosen = [each for peer in self._roster for each in peer.troopers]
        if not chosen:
            raise ConsoleError(translatable("Nobody has a seat yet; wait for a player to join"))
        troopers, mode = header.troopers[: len(chosen)], content.modes.get(header.mode)
        if content.troopers and not (header.daily or (mode and mode.typing)):
            known = [each if each and each in content.troopers else next(iter(content.troopers)) for each in chosen]
            troopers += tuple(known[len(troopers) :])
        return replace(header, players=len(chosen), troopers=troopers)

    def say(self, text: str) -> None:
        self._tell(self._me.name, text)

    def ask(self, ask: LobbyRequest) -> None:
        self._answer(self._me, ask)

    def _links(self) -> list[Link]:
        guests = (peer.link for peer in self._roster if peer.link)
        return [*guests, *self._admission.links, *(request.link for request in self.requests)]

    def _follow_the_reach(self, now: float) -> None:
        if self.on_hub and self.on_hub.contact is not self._context.hub.contact:
            self.on_hub.close()
            self.on_hub = None
            self._show_the_invite()
        hub = self.on_hub = self.on_hub or self._open_on_the_hub()
        self.reach.through_a_hub = hub.state if hub and (hub.is_opening or (hub.is_open and hub.has_relay)) else ""
        self.reach.update(self.listing, now)
        if (addresses := self.reach.addresses) != self.invite.addresses:
            self._change_invite(self.invite._replace(addresses=addresses))
        if hub:
            self._show_the_invite()
        if (text := self.reach.text) != self._reach_told and not self.reach.through_a_hub:
            self._reach_told = text
            self._context.chat.log.print(text)

    def _own_player_info(self) -> PlayerInfo:
        player_info = self._context.player_info()
        return replace(player_info, name="Server", troopers=()) if self._context.settings.dedicated.on else player_info

    def _leader(self) -> Peer:
        guests = [peer for peer in self._roster if peer.link] if self._context.settings.dedicated.on else []
        return min(guests, key=lambda peer: not peer.troopers, default=self._me)

    def _group(self) -> Group:
        run, leader = self.run if self.run and not self.run.ended else None, self._leader()
        members = tuple(
            Member(
                id=peer.id,
                name=peer.name,
                troopers=peer.troopers,
                players=run.players_of(peer) if run else (),
                ready=peer.player_info.ready,
                away=peer.is_away,
                ping_ms=peer.ping_ms,
                route=peer.link.wire.kind if peer.link else None,
            )
            for peer in self._roster
            if peer.link or not self._context.settings.dedicated.on
        )
        group = Group(self._me.id, leader.id, members, self._code, leader.player_info.plan, self._epoch)
        group = replace(group, mode=leader.player_info.mode)
        if self.run is None:
            return group
        info = self.run.live.info
        pause = self.run.pause or (News("waiting") if self.run.is_waiting else self.run.choosing)
        return replace(group, pause=pause, speed=self.run.speed, flags=info.flags, seats=info.seats)

    def _enter(self, entrant: Entrant | JoinRequest, now: float) -> None:
        if peer := self._let_in(entrant.link, entrant.greeting, entrant.key):
            self._admission.remember(peer.key)
            self._hear_guest(peer, entrant.link, entrant.unread, now)

    def _let_in(self, link: Link, greeting: Greeting, key: bytes) -> Peer | None:
        peer = self._roster.returning(key, greeting.ticket)
        if peer and peer.link:
            peer.link.close(N_("Another copy has taken your place"))
            peer.link, peer.ticket, peer.told = link, greeting.ticket, None
            if self.run:
                self.run.send_anew(peer, was_playing=False)
            return peer
        if len(self._roster) >= MAX_MEMBERS:
            link.close(
                N_("The lobby is full: it holds {most}, players and spectators together").format(most=MAX_MEMBERS)
            )
        else:
            peer = self._roster.add(PlayerInfo(greeting.name, (), False, False, ""), key, link, greeting.ticket)
            self._announce(News("joined", peer.name))
            self._take_up_the_run_of(peer)
            return peer
        return None

    def _hear_guest(self, peer: Peer, link: Link, earlier: list[bytes], now: float) -> None:
        try:
            for data in earlier + link.messages(now):
                if peer in self._roster:
                    self._hear(peer, decode(FROM_GUEST, data), now)
        except Misbehaved as error:
            news = News("dropped", peer.name, plain(str(error), MAX_NOTICE))
            self._drop(peer, N_("The host dropped you, for sending {cause}").format(cause=error), news, by_choice=False)
        if peer not in self._roster:
            return
        if link.ended:
            self._drop(peer, "", News("left", peer.name), by_choice=True)
        elif now - link.heard_at > GIVE_UP_SECONDS:
            self._drop(peer, "", News("lost", peer.name), by_choice=False)
        elif (is_gone := link.is_silent(REDIAL_SECONDS)) != (peer in self._away):  # A short stall is not announced.
            self._away ^= {peer}
            if self.run and not (self.run.ended or self.run.is_waiting) and self.run.players_of(peer):
                self._announce(News("away" if is_gone else "back", peer.name))

    def _hear(self, peer: Peer, message: FromGuest, now: float) -> None:
        if not isinstance(message, Moves) and not peer.requests.take(now):
            raise Misbehaved(N_("more than {most} requests a second").format(most=REQUESTS_A_SECOND))
        if isinstance(message, Say | LobbyRequest | Choose) and not peer.chat.take(now):
            raise Misbehaved(N_("too much chat"))
        match message:
            case Moves(epoch) if self.run and (feed := self.run.feed_of(peer, epoch)):
                feed.take(message)
            case CommandRequest() if self.run:
                self.run.obey(peer, message, leads=peer is self._leader())
            case PlayerInfo():
                self._roster.hear(peer, message)
            case Say(text):
                self._tell(peer.name, plain(text, MAX_CHAT))
            case LobbyRequest():
                self._answer(peer, message)
            case Choose() if peer is self._leader():
                self._start(peer, message)
            case _ if isinstance(message, ToMods):
                self._mods.hear(peer, message, self.run)
            case Greeting() | Proof():
                raise Misbehaved("a second greeting")

    def _answer(self, peer: Peer, ask: LobbyRequest) -> None:
        run, leads = self.run, peer in (self._me, self._leader())
        if ask.what == "resync" and run and run.feed_of(peer, ask.about):
            if not peer.resyncs.take(self._context.clock()):
                raise Misbehaved(N_("too many requests for a resync"))
            self._context.chat.log.warn(f"The run of {peer.name} differed from the host's; it is sent again")
            self.resyncs += 1
            run.send_anew(peer, was_playing=True)
        elif ask.what == "kick" and leads:
            for other in (other for other in self._roster if other.id == ask.about and other.link):
                news = News("removed", other.name, peer.name)
                self._drop(other, N_("The host has removed you from the group"), news, by_choice=True)
                self._admission.revoke(other.key, self.invite.secret)
                self._change_invite(self.invite._replace(secret=secrets.token_bytes(SECRET_BYTES)))
                self._announce(News("new_invite"))
        elif run is None or run.ended:
            return
        elif ask.what == "end" and leads and self._waits_for_others_than(peer):
            self._set_the_run_aside()
        elif ask.what == "end" and leads:
            self._announce(News("ended", peer.name))
            self._context.session.give_up()
        elif ask.what == "pause" and leads:
            asker, self._pause_asked_by = self._pause_asked_by, ""
            run.pause = None if run.pause else News("paused_on_request" if asker else "paused", peer.name, asker)
            self._announce(run.pause or News("resumed", peer.name))
        elif ask.what == "pause":
            self._pause_asked_by = "" if run.pause else peer.name
            self._announce(News("asks_to_resume" if run.pause else "asks_to_pause", peer.name, self._leader().name))

    def _start(self, leader: Peer, choice: Choose) -> None:
        if choice.header.rules or choice.header.words:
            raise Misbehaved("rules of their own")
        if MapKey.of(choice.header.map).origin == OWN:  # The host's own map of that name would be another.
            leader.send(ChatMessage("", N_("A dedicated host cannot play your working copy of a map")))
            return
        if self._waits_for_others_than(leader):
            self._set_the_run_aside()
        try:
            self._context.launcher.play(choice.header, choice.seed, vouched=choice.flags)
        except ConsoleError as error:
            leader.send(ChatMessage("", plain(str(error), MAX_NOTICE)))

    def _drop(self, peer: Peer, reason: str, news: News, *, by_choice: bool) -> None:
        with suppress(ValueError):
            self._roster.remove(peer)
            self._away.discard(peer)
            if peer.link:
                peer.link.close(reason)
            if self.run:
                self.run.release(peer, by_choice=by_choice)
            self._announce(news)
            if self.run and self.run.is_deserted and self.run.has_played(peer):
                self._set_the_run_aside()

    def _waits_for_others_than(self, peer: Peer) -> bool:
        return bool(self.run and self.run.is_waiting and peer.link and not self.run.has_played(peer))

    def _set_the_run_aside(self) -> None:
        self._context.left_runs.set_aside()
        if not self._context.session.run_in_play:
            self._announce(News("set_aside"))

    def _take_up_the_run_of(self, peer: Peer) -> None:
        context = self._context
        if context.settings.dedicated.on and not context.session.run_in_play and context.left_runs.take_up(peer.key):
            self._announce(News("taken_up", peer.name))

    def _change_invite(self, invite: Invite) -> None:
        self.invite = invite
        self._show_the_invite()

    def _open_on_the_hub(self) -> HubLobby | None:
        if self.ports.is_loopback or (contact := self._context.hub.contact) is None:
            return None
        from redmire.online.hub_lobby import HubLobby

        return HubLobby(contact, self._context.network, self.listener)

    def _show_the_invite(self) -> None:
        """Print the invite if it has changed. With a hub, the first waits until it is known which form it takes."""
        hub, log = self.on_hub, self._context.chat.log
        if hub:
            hub.update(self.invite, self.group, is_public=self._context.settings.public.on)
            if hub.is_opening:
                return
        code = hub.code_for(self.invite) if hub else str(self.invite)
        if code != self._code or not self.invite_shown.done():
            self._code = code
            self.group = self._group()
            log.print(f"Invite: {code}")
        if not self.invite_shown.done():
            self.invite_shown.set_result(None)
        if hub and (state := hub.state) != self._hub_state:
            self._hub_state = state
            (log.print if hub.is_open and hub.has_relay else self._context.chat.note)(state)

    def _announce(self, news: News) -> None:
        self._context.chat.announce(news)
        for peer in self._roster:
            peer.send(news)

    def _tell(self, name: str, text: str) -> None:
        self._context.chat.hear(name, text)
        for peer in self._roster:
            peer.send(ChatMessage(name, text))
