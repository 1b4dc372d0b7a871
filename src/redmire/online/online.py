"""Being online, for the rest of the game: hosting, joining and leaving, and what only the host may do."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING, Any, NamedTuple

from redmire.console.errors import ConsoleError
from redmire.console.names import unknown
from redmire.game.recording.live_run import HOSTS_ONLY, LiveRun, Purpose, RunRequest
from redmire.hub_api.short_invite import ShortInvite, short_invite_in
from redmire.net.errors import NetError
from redmire.net.invite import Invite, invite_in
from redmire.net.lan import LanListing
from redmire.net.limits import MAX_CHAT, MAX_NAME
from redmire.net.messages import VERSION, Choose, Group, LobbyRequest
from redmire.net.wire import ROUTE_KINDS, RouteKind, address_in
from redmire.online.context import OnlineContext
from redmire.online.lan_games import LanGames
from redmire.resources.plain_text import plain
from redmire.sim.dtypes import Records
from redmire.sim.header import RunHeader
from redmire.states.ids import RUN_STATES, State
from redmire.states.machine import Machine
from redmire.translation import _, message_of, translatable, translatable_plural

if TYPE_CHECKING:
    from redmire.online.guest import Guest
    from redmire.online.host import Host
    from redmire.online.join_requests import JoinRequest
    from redmire.online.prediction import Prediction
    from redmire.online.reach import Reach

_MEMBER_STATUS = ("id", "troopers", "players", "ready", "away", "ping_ms", "route")
_WAYS_IN = {"punched": "directly, with the hub's help", "relayed": "through the hub's relay"}


class WayBack(NamedTuple):
    """A guest has parted from a run that may go on, or wait for them."""

    live: LiveRun
    invite: str
    was_cut_off: bool


class Online:
    """No socket is open, and QUIC is not even imported, until it is needed. Methods raise ConsoleError."""

    def __init__(self, context: OnlineContext, machine: Machine[RunRequest], alarm: Callable[[str], None]) -> None:
        self.context, self._machine, self._alarm = context, machine, alarm
        self._host: Host | None = None
        self._guest: Guest | None = None
        self._is_inside = False  # This is set once the host has let this guest in.
        self.last_trouble = ""
        self.pasted_invite = ""  # Another screen leaves this for the Online screen's field.
        self._way_back: WayBack | None = None
        self.lan_games = LanGames(context)
        self.before_opening: list[Callable[[], object]] = []
        session = context.session
        for moments in (session.on_start, session.on_jump):
            moments.append(lambda __: self._take_up())
        machine.on_commit.append(lambda __: self._free_the_seats())

    @property
    def side(self) -> Host | Guest | None:
        return self._host or self._guest

    @property
    def group(self) -> Group:
        return self.side.group if self.side else Group()

    @property
    def is_in_a_group(self) -> bool:
        return bool(self.group.you)

    @property
    def hosting(self) -> Host | None:
        return self._host

    @property
    def hosts(self) -> bool:
        return self._host is not None

    @property
    def leads(self) -> bool:
        return self.hosts or (self.is_in_a_group and self.group.leader == self.group.you)

    @property
    def route(self) -> RouteKind | None:
        """How this guest reaches the host. A host has its worst guest's route."""
        members = [each for each in self.group.members if self.hosts or each.id == self.group.you]
        return max((each.route for each in members if each.route), key=ROUTE_KINDS.index, default=None)

    @property
    def way_back(self) -> WayBack | None:
        """How to come back to the latest run, if this guest has parted from it before its end."""
        way = self._way_back
        return way if way and way.live is self.context.session.latest_live and not self.is_in_a_group else None

    @property
    def is_cut_off(self) -> bool:
        return bool(self._guest and self._guest.is_cut_off)

    @property
    def reach(self) -> Reach | None:
        return self._host.reach if self._host else None

    @property
    def join_requests(self) -> list[JoinRequest]:
        return list(self._host.requests) if self._host else []

    def remote_name(self, player: int) -> str:
        """Return the name of whoever plays that trooper from another machine."""
        if not self.context.session.is_shared or player in (self.context.local_input.controls.seats.own or ()):
            return ""
        member = next((member for member in self.group.members if player in member.players), None)
        if member is None:
            return _("Autopilot")
        name = plain(member.name, MAX_NAME)
        return _("{name} (away)").format(name=name) if member.away else name

    def host(self, address: str = "") -> None:
        from redmire.online.host import Host

        self._prepare()
        self.lan_games.close()
        try:
            self._host = Host(self.context, address_in(address))
        except NetError as error:
            raise ConsoleError(message_of(error)) from error
        self.context.launcher.lobby_policy = self
        live = self.context.session.live
        if self.context.session.run_in_play and live and live.purpose is Purpose.PLAY:
            self.context.session.announce_jump()
        else:
            self._machine.request(State.LOBBY)

    def join(self, code: str) -> None:
        try:
            invite = short_invite_in(code) or invite_in(code)
        except NetError as error:
            raise ConsoleError(message_of(error)) from error
        self._call(invite)

    def ask_to_join(self, listing: LanListing) -> None:
        """Call a lobby that the LAN's list shows."""
        if listing.version != VERSION:
            raise ConsoleError(translatable("That host has another version of Redmire; you both need the same one"))
        self._call(listing.invite)

    def answer(self, who: str = "", *, admits: bool) -> None:
        """Answer the request with that number or name, or else the oldest."""
        named = [each for each in self.join_requests if who == str(each.number)]
        named = named or [each for each in self.join_requests if who.casefold() in ("", each.name.casefold())]
        if not (named and self._host):
            raise ConsoleError(f"Nobody asks to join as {who}" if who else "Nobody asks to join")
        if admits:
            self._host.admit(named[0])
        else:
            self._host.requests.refuse(named[0], self.context.clock())

    def leave(self) -> None:
        """A shared run ends here for this copy, which keeps it."""
        side = self._require()
        if self._guest:
            if self._guest.run and self.context.session.is_shared and not self._guest.was_sent_away:
                was_cut_off = self.is_cut_off and self._guest.parting is not None
                self._way_back = WayBack(self._guest.run.live, self.group.invite, was_cut_off)
            self._guest.finish()
        elif self.context.session.is_shared:
            self.context.session.give_up()
        self._part(side)

    def close(self) -> None:
        """Go offline because the game is quitting."""
        self.lan_games.close()
        if self._guest and self._guest.run and self.context.session.is_shared:
            self._guest.run.keep_what_is_sure()
        if self.side:
            self.context.session.close()
            self._part(self.side)

    def invite(self, address: str = "") -> str:
        self._require_group()
        if address and self._host is None:
            raise ConsoleError(translatable("Only the host can choose the address"))
        if address and self._host:
            first = self._host.invite.addresses[0]
            try:
                named = address_in(address, first.port)
                self._host.name_address(named._replace(host=named.host or first.host))
            except NetError as error:
                raise ConsoleError(message_of(error)) from error
        return str(self._host.invite) if address and self._host else self.group.invite

    def say(self, text: str) -> None:
        side = self._require_group()
        if len(text) > MAX_CHAT:
            raise ConsoleError(
                translatable_plural(
                    "A line of chat may have {count} character, not {typed}",
                    "A line of chat may have {count} characters, not {typed}",
                    MAX_CHAT,
                    typed=len(text),
                )
            )
        if text := plain(text, MAX_CHAT):
            side.say(text)

    def kick(self, name: str) -> None:
        side, members = (
            self._require_lead(translatable("Only the host, or the leader of a dedicated one, can remove someone")),
            self.group.members,
        )
        named = [each for each in members if each.name.casefold() == name.casefold()]
        named = named or [each for each in members if str(each.id) == name]
        if not named:
            raise unknown("member", name, [each.name for each in members])
        if named[0].id == self.group.you:
            raise ConsoleError("To go yourself, use leave")
        side.ask(LobbyRequest("kick", named[0].id))

    def pause(self) -> None:
        """The leader pauses or goes on; anyone else asks for it."""
        self._require_group().ask(LobbyRequest("pause"))

    def end_the_run(self) -> None:
        self._require_lead(translatable("Only the host, or the leader of a dedicated one, can end the run")).ask(
            LobbyRequest("end")
        )

    def permit(self, purpose: Purpose) -> None:
        if purpose is Purpose.MOD:
            raise ConsoleError(translatable("A mod cannot be launched online; the host can enable one for all"))
        if purpose is Purpose.PLAY and not self.hosts:
            raise ConsoleError(HOSTS_ONLY)
        if purpose is not Purpose.PLAY and self.context.session.is_shared:
            raise ConsoleError(translatable("A replay cannot be watched while the group's run goes on"))

    def seated(self, header: RunHeader, seed: int | None) -> RunHeader | None:
        if self._host:
            return self._host.seated(header)
        self._require_lead(translatable("Only the host, or the leader of a dedicated one, can start a run"))
        if self._guest:
            header, flags = self.context.launcher.vouch_for(header)
            self._guest.ask(Choose(header, seed, flags))
        return None

    def receive(self) -> None:
        """Take in what the network has brought. Call it at the start of each step."""
        if side := self.side:
            self.context.chat.steps += 1
            side.receive()
            if side.parting is not None:
                self._lose(side.parting)
            elif self._guest and self._guest.dialler.route and self.is_in_a_group and not self._is_inside:
                self._is_inside = True
                route = self._guest.dialler.route
                self.context.chat.log.print(f"Joined the group {_WAYS_IN.get(route.wire.kind, f'at {route.name}')}")
                if not self.context.session.is_shared:
                    self._machine.request(State.LOBBY)

    def send(self) -> None:
        """Send what is due. Call it after the step's ticks."""
        if side := self.side:
            side.send()
            if self.context.session.is_shared and self._machine.state in RUN_STATES:
                self._machine.paused = bool(self.group.pause and self.group.pause.event != "choosing")

    def predicted(self) -> AbstractContextManager[None]:
        """Return a context to draw in, where a guest's own troopers stand at their predicted places."""
        return prediction.shown() if (prediction := self._prediction()) else nullcontext()

    def predicted_events(self, events: Records) -> Records:
        return prediction.shifted(events) if (prediction := self._prediction()) else events

    def status(self) -> dict[str, Any]:
        side, group = self.side, self.group
        return {
            "role": "offline" if side is None else side.role if self.is_in_a_group else "joining",
            "players": sum(len(member.troopers) for member in group.members),
            "ping_ms": side.ping_ms if side else 0,
            "route": self.route,
            "asking": [each.name for each in self.join_requests],
            "resyncs": side.resyncs if side else 0,
            "leads": self.leads,
            "own": next((member.players for member in group.members if member.id == group.you), ()),
            "members": [
                {"name": plain(each.name, MAX_NAME)} | {field: getattr(each, field) for field in _MEMBER_STATUS}
                for each in group.members
            ],
        }

    def _call(self, invite: Invite | ShortInvite) -> None:
        from redmire.online.guest import Guest

        if self.context.session.run_in_play:
            raise ConsoleError(translatable("A run is being played; end it or set it aside (suspend) before you join"))
        self._prepare()
        self._guest, self._is_inside = Guest(self.context, invite), False
        self.context.launcher.lobby_policy = self
        if isinstance(invite, ShortInvite):
            self.context.chat.log.print(f"Calling the host by way of {invite.hub}")
        else:
            self.context.chat.log.print(f"Calling {', '.join(map(str, invite.addresses)) or 'the host'}")

    def _prediction(self) -> Prediction | None:
        return (
            self._guest.run.prediction if self._guest and self._guest.run and self.context.session.is_shared else None
        )

    def _prepare(self) -> None:
        if self.side:
            raise ConsoleError(translatable("You are online already; leave first"))
        if self.context.has_launched_mod() or self._machine.pending == State.MOD_RUNNING:
            raise ConsoleError(translatable("A launched mod cannot be played online; leave it first"))
        for prepare in self.before_opening:
            prepare()
        self.last_trouble, self.context.ready = "", False
        self.context.chat.lines.clear()

    def _require(self) -> Host | Guest:
        if self.side is None:
            raise ConsoleError("You are not online; use host, or join <code>")
        return self.side

    def _require_group(self) -> Host | Guest:
        side = self._require()
        if not self.is_in_a_group:
            raise ConsoleError(translatable("The host has not answered yet"))
        return side

    def _require_lead(self, refusal: str) -> Host | Guest:
        side = self._require_group()
        if not self.leads:
            raise ConsoleError(refusal)
        return side

    def _take_up(self) -> None:
        """Take up the session's new run. If it is not shared, every player is on this machine."""
        live = self.context.session.live
        if live and live.clock is None:
            self.context.local_input.controls.seats.own = None
        if self._host:
            self._host.share_the_run()

    def _free_the_seats(self) -> None:
        """A guest who goes to the menus from a run that goes on has left, or their trooper would stand about."""
        if not self._machine.run_is_shown:
            if self._guest and self.context.session.is_shared:
                self._guest.parting = translatable("You have left the run, and with it the group")
            self.context.local_input.controls.seats.own = None

    def _lose(self, cause: str) -> None:
        self.last_trouble = cause
        # The end of a game that was joined is no mistake of a script's.
        (self.context.chat.log.warn if self.is_in_a_group else self.context.chat.log.error)(cause)
        if self.is_in_a_group:
            self._alarm(cause)
        self.leave()

    def _part(self, side: Host | Guest) -> None:
        side.close()
        self._host = self._guest = self.context.launcher.lobby_policy = None
        if State.LOBBY in (self._machine.state, self._machine.pending):
            self._machine.request(State.ONLINE)
