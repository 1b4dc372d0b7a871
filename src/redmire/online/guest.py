"""A guest: it calls the host, calls again when the line goes dead, and takes up each run that it is sent."""

from __future__ import annotations

import secrets
from collections import deque
from typing import TYPE_CHECKING

from msgspec.structs import replace

from redmire.console.errors import ConsoleError
from redmire.game.recording.live_run import LiveRun, Purpose, RunRequest
from redmire.game.saving.resume_snapshots import track_by_snapshot
from redmire.hub_api.short_invite import ShortInvite
from redmire.languages.recognising import recognised
from redmire.net.dialler import Dialler, DirectRoutes
from redmire.net.errors import Misbehaved, NetError
from redmire.net.identity import Identity
from redmire.net.invite import NO_SECRET, Invite
from redmire.net.limits import (
    ANSWER_SECONDS,
    ASK_SECONDS,
    CHAT_A_SECOND,
    CHAT_BURST,
    GIVE_UP_SECONDS,
    MAX_NOTICE,
    REDIAL_SECONDS,
    REQUEST_BURST,
    REQUESTS_A_SECOND,
)
from redmire.net.link import Link
from redmire.net.messages import (
    FROM_HOST,
    VERSION,
    ChatMessage,
    Choose,
    FromGuest,
    FromHost,
    Greeting,
    Group,
    LobbyRequest,
    News,
    PlayerInfo,
    Say,
    Welcome,
    decode,
    encode,
)
from redmire.net.mod_messages import FromMods
from redmire.net.packing import unpack_save
from redmire.net.token_bucket import TokenBucket
from redmire.online.context import OnlineContext
from redmire.online.followed_mods import FollowedMods
from redmire.online.followed_run import FollowedRun
from redmire.ranking import has_changed_content
from redmire.replays.stand_ins import assets_of, with_stand_ins
from redmire.resources.errors import ResourceError
from redmire.resources.plain_text import plain
from redmire.translation import message_of, translatable, translatable_plural

if TYPE_CHECKING:
    from redmire.online.hub_call import HubCall

_TICKET_BYTES = 16
_MARGIN = 0.5  # A guest uses only this share of the host's limits, since a bad line bunches messages up.


class Guest:
    role = "guest"

    def __init__(self, context: OnlineContext, invite: Invite | ShortInvite) -> None:
        self._context, self.invite = context, invite if isinstance(invite, Invite) else Invite((), NO_SECRET, b"")
        self._identity, self._ticket = Identity(context.secret), secrets.token_bytes(_TICKET_BYTES)
        self.dialler = Dialler(self.invite.fingerprint, [DirectRoutes(context.network, self.invite.addresses)])
        self._by_hub = self._call_by_hub(invite) if isinstance(invite, ShortInvite) else None
        self._requests = TokenBucket(REQUESTS_A_SECOND * _MARGIN, REQUEST_BURST * _MARGIN)
        self._chat = TokenBucket(CHAT_A_SECOND * _MARGIN, CHAT_BURST * _MARGIN)
        self._outbox: deque[FromGuest] = deque(maxlen=REQUEST_BURST * 4)
        self._heard_at = self._called_at = context.clock()
        self._told: PlayerInfo | None = None
        self._is_welcomed = False
        self.group = Group()
        self.run: FollowedRun | None = None
        self._mods = FollowedMods(context, self._outbox.append)
        self.resyncs = 0
        self.parting: str | None = None  # Once the connection is over, this says why.

    @property
    def _link(self) -> Link | None:
        return self.dialler.link

    @property
    def _is_asking(self) -> bool:
        return self.invite.secret == NO_SECRET and self._told is not None and not self.group.you

    @property
    def _is_relayed(self) -> bool:
        return self.dialler.route is not None and self.dialler.route.wire.kind == "relayed"

    @property
    def _outage(self) -> str:
        return self._by_hub.outage if self._by_hub and self._is_relayed else ""

    @property
    def _silence(self) -> str:
        """Behind a relay, silence alone does not show who has gone."""
        if self._outage:
            return translatable("The hub's relay does not answer")
        if self._is_relayed:
            return translatable("Nothing comes through the hub's relay")
        return translatable("The host does not answer")

    @property
    def is_cut_off(self) -> bool:
        return self._link is None or self._link.is_silent() or self._told is None

    @property
    def was_sent_away(self) -> bool:
        """Whether the host has closed the connection, as it does when it kicks or leaves."""
        return bool(self._link and self._link.ended)

    @property
    def ping_ms(self) -> int:
        return round(self._link.ping * 1000) if self._link else 0

    @property
    def trouble(self) -> str:
        if self._is_asking:
            return translatable("Waiting for the host to let you in…")
        if not self.group.you:
            return translatable("Calling the host…")
        if self.is_cut_off:
            return translatable("{silence}; trying again…", silence=self._silence)
        return translatable("Catching up with the host…") if self.run and self.run.differs else ""

    def receive(self) -> None:
        now = self._context.clock()
        if self._by_hub:
            self._by_hub.update()
            self.invite = self._by_hub.invite or self.invite
        self.dialler.receive(now)
        try:
            for data in self._link.messages(now) if self._link else ():
                self._hear(decode(FROM_HOST, data))
            self._mind_the_line(now)
        except NetError as error:
            cause = message_of(error)
            self.parting = (
                translatable("Left, because the host sent {fault}", fault=cause)
                if isinstance(error, Misbehaved)
                else cause
            )

    def send(self) -> None:
        link, now, run = self._link, self._context.clock(), self._followed()
        moves = run.moves() if run else None
        self._mods.step(run)
        if link and self.parting is None:
            player_info = self._context.player_info()
            if self._told is None:
                link.send(encode(Greeting(VERSION, self.invite.secret, self._ticket, player_info.name)))
                link.send(encode(self._identity.proof(self.invite.fingerprint, self._ticket)))
            if player_info != self._told and (self._requests.take(now) or self._told is None):
                link.send(encode(player_info))
                self._told = player_info
            while self._outbox and self._requests.take(now):
                link.send(encode(self._outbox.popleft()))
            if moves and self._is_welcomed:
                link.send_datagram(encode(moves))
        self.dialler.flush()
        if run and (run.is_over() or not self.group.epoch):
            self.finish()

    def close(self) -> None:
        self._mods.close()
        self.dialler.close("Left")

    def finish(self) -> None:
        """Store the run as far as it has come, and show its results."""
        if run := self._followed():
            run.keep_what_is_sure()
            self._context.session.give_up()

    def say(self, text: str) -> None:
        self.ask(Say(text))

    def ask(self, message: Say | LobbyRequest | Choose) -> None:
        if not self._chat.take(self._context.clock()):
            raise ConsoleError(
                translatable(
                    "Too fast: at most {rate} such message a second goes to the group",
                    rate=format(CHAT_A_SECOND * _MARGIN, "g"),
                )
            )
        self._outbox.append(message)

    def _call_by_hub(self, invite: ShortInvite) -> HubCall:
        from redmire.online.hub_call import HubCall

        self.dialler.add(call := HubCall(invite, self._context.network, self.dialler))
        return call

    def _followed(self) -> FollowedRun | None:
        session = self._context.session
        return self.run if self.run and session.run_in_play and session.live is self.run.live else None

    def _mind_the_line(self, now: float) -> None:
        link = self._link
        if link and link.ended:
            # A reason travels in English, so that any other version can show it. The host marks it for the catalogue.
            raise NetError(recognised(plain(link.ended, MAX_NOTICE)))
        may_still_ask = self._is_asking and now - self._called_at < ASK_SECONDS + ANSWER_SECONDS
        if link and self._told and (self.group.you or may_still_ask):
            self._heard_at = max(self._heard_at, link.heard_at)
        if not self.group.you and (now - self._heard_at > ANSWER_SECONDS or self.dialler.is_hopeless):
            invited = () if self.invite.secret == NO_SECRET else self.invite.addresses
            raise NetError(self._by_hub.failure if self._by_hub else self.dialler.failure(invited))
        if now - self._heard_at > GIVE_UP_SECONDS:
            raise NetError(
                self._outage
                or translatable_plural(
                    "The host has gone: no answer for {count} second",
                    "The host has gone: no answer for {count} seconds",
                    round(GIVE_UP_SECONDS),
                )
            )
        if link and now - link.heard_at > REDIAL_SECONDS:
            self._context.chat.log.warn(f"{self._silence}; calling again for up to {GIVE_UP_SECONDS:g} seconds")
            self.dialler.redial()
            self._told, self._is_welcomed = None, False

    def _hear(self, message: FromHost) -> None:
        if isinstance(message, Group):
            if self._by_hub and message.invite != self.group.invite:
                self._by_hub.follow(message.invite)
            self.group = message
            self._pass_on_the_group()
        elif isinstance(message, ChatMessage):
            self._context.chat.hear(message.name, message.text)
        elif isinstance(message, News):
            self._context.chat.announce(message)
        elif isinstance(message, FromMods):
            self._mods.hear(message)
        elif isinstance(message, Welcome):
            try:
                self._take_up(message)
            except (ResourceError, ValueError, ConsoleError) as error:
                cause = plain(str(error), MAX_NOTICE)
                raise NetError(translatable("Cannot take up the host's run: {cause}", cause=cause)) from error
        elif (run := self._followed()) and self._is_welcomed:
            run.take(message)

    def _pass_on_the_group(self) -> None:
        if (run := self._followed()) and self.group.epoch == run.epoch:
            run.group = self.group
            run.live.info.seats = self.group.seats
            run.live.info.flag(*self.group.flags)

    def _take_up(self, welcome: Welcome) -> None:
        context, save = self._context, unpack_save(welcome.save)
        run = self._followed()
        if not run and self.run and self.run.epoch == welcome.epoch:
            return  # The run has been stored already.
        mods = self._mods.art.stamped(save.replay.mods)
        tape, assets = save.replay.read_tape(), assets_of(mods, context.home)
        looks = with_stand_ins(tape.content, context.library.search, assets)
        track = track_by_snapshot(tape, save.replay.result, save.resume_snapshot, looks)
        self._is_welcomed = True
        if (
            run
            and run.live.info.id == save.info.id
            and (tape.header, tape.content) == (run.live.track.tape.header, run.live.track.tape.content)
        ):
            self.resyncs += run.differs
            run.live.track.become(track)
            run.begin(welcome.epoch)
            context.session.announce_jump()
        else:
            if run:
                run.keep_what_is_sure()
            has_played = any(seat.key == self._identity.key for seat in save.info.seats)
            info = replace(save.info, guest=True, watched=not has_played, launched_mod="")
            if has_changed_content(tape.header, tape.content):
                info.flag("mods")
            live = LiveRun(track, Purpose.PLAY, info, mods, is_new=not tape.ticks)
            following = FollowedRun(context, live, self._outbox.append)
            live.clock, live.relay = following, following.relay
            following.begin(welcome.epoch)
            context.launcher.enter_shared(RunRequest(Purpose.PLAY, track.run.mode.typing, lambda: live, assets))
            self.run = following
        self._pass_on_the_group()
