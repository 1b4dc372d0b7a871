"""The run as the host has it: its clock, and whose inputs move each trooper."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress

import numpy as np

from redmire.game.recording.live_run import LiveRun
from redmire.net.errors import Misbehaved
from redmire.net.limits import MAX_NOTICE
from redmire.net.messages import CommandRequest, Ended, News
from redmire.net.packing import pack_save
from redmire.online.absent_shoppers import shop_moves
from redmire.online.context import OnlineContext
from redmire.online.feed import GuestFeed
from redmire.online.local_input import retires
from redmire.online.roster import Peer, Roster
from redmire.online.seating import Seating
from redmire.resources.plain_text import plain
from redmire.sim.commands import Arrive, CallWave, PickPerk, RunCommand, ShopMove
from redmire.sim.header import TICKS_PER_SECOND
from redmire.sim.inputs import INPUT, Inputs
from redmire.sim.modes.rules import expedition_of
from redmire.storage.save import ResumeSnapshot, Save

_MOST_BEHIND = 3 * TICKS_PER_SECOND  # If a guest's picture is further behind than this, the autopilot holds the seat.
_HOPELESSLY_BEHIND = 15 * TICKS_PER_SECOND  # From here a new snapshot is quicker than catching up.
_PATIENCE = 30 * TICKS_PER_SECOND
_RANKED_HOLD = 120 * TICKS_PER_SECOND  # The autopilot may hold seats for this long in all before the run is unranked.
_SECONDS_BETWEEN_SAVES = 2.0  # One guest is sent a save at most this often.
_STAINS_SENT = 3000


class HostedRun:
    def __init__(
        self,
        context: OnlineContext,
        roster: Roster,
        me: Peer,
        live: LiveRun,
        *,
        announce: Callable[[News], None],
        on_end: Callable[[], None],
    ) -> None:
        self._context, self._roster, self._me, self.live, self._announce = context, roster, me, live, announce
        self._track = live.track
        self._on_end, self._seating = on_end, Seating(live.info)
        self._feeds: dict[Peer, GuestFeed] = {}
        self._sent_at: dict[Peer, float] = {}
        self._expected: set[Peer] = set()
        self._held_since: dict[int, int] = {}
        self._credit = 0.0
        self.epoch, self.ticks = 0, self._track.run.ticks
        self.pause: News | None = None
        self.choosing: News | None = None  # A mod's dialog stops the world as a pause does.
        self.ended: Ended | None = None
        if live.is_new and not self.ticks:
            live.info.seats, live.info.watched = (), True  # That lasts until the host takes a seat.

    @property
    def paused(self) -> bool:
        return bool(self.pause or self.choosing) or self.is_waiting

    @property
    def is_waiting(self) -> bool:
        """A dedicated host lets no time pass while the autopilot would play every trooper."""
        is_unattended = not (self.ended or any(map(self._is_present, self._seating.holders)))
        return is_unattended and self._context.settings.dedicated.on

    @property
    def is_deserted(self) -> bool:
        return self.is_waiting and not any(self._seating.holders)

    @property
    def speed(self) -> float:
        return self._context.settings.timescale.value

    @property
    def is_moving(self) -> bool:
        return True

    def begin(self, epoch: int) -> None:
        """Send everyone the run anew. This happens at its start and after a jump in time."""
        self.epoch, players = epoch, self._track.run.header.players
        self._track.tape.open_up()
        self._seating.resize(players)
        for find in (self._seating.own_seat, lambda _: self._seating.free_seat()):
            for peer in self._roster:
                while self._wants_a_seat(peer) and (player := find(peer)) is not None:
                    self._seating.take(peer, player)
        self._feeds, self._sent_at, self._expected = {}, {}, set(self._roster)
        self._seat_own()
        if sum(len(peer.troopers) for peer in self._roster) > (limit := self._track.run.mode.player_limit):
            self._announce(News("too_many", detail=plain(self._track.run.mode.name, MAX_NOTICE), number=limit))

    def players_of(self, peer: Peer) -> tuple[int, ...]:
        return self._seating.players_of(peer)

    def has_played(self, peer: Peer) -> bool:
        return any(seat.key == peer.key for seat in self.live.info.seats)

    def reaches(self, peer: Peer) -> bool:
        return not self.ended or peer in self._feeds or peer in self._expected

    def feed_of(self, peer: Peer, epoch: int) -> GuestFeed | None:
        return self._feeds.get(peer) if epoch == self.epoch else None

    def send_anew(self, peer: Peer, *, was_playing: bool) -> None:
        if self._feeds.pop(peer, None) and (was_playing or self.ended):
            self._expected.add(peer)

    def release(self, peer: Peer, *, by_choice: bool) -> None:
        for player in self.players_of(peer):
            self._seating.vacate(player, by_choice=by_choice)
        self._feeds.pop(peer, None)

    def obey(self, peer: Peer, request: CommandRequest, *, leads: bool) -> None:
        command, own = request.command, self.players_of(peer)
        if request.epoch != self.epoch or self.ended or not own:
            return
        if command.hold if isinstance(command, CallWave) else getattr(command, "player", 0) not in own:
            raise Misbehaved("a command that was not theirs to give")
        if isinstance(command, CallWave) and expedition_of(self._track.run.rules):
            for player in own:  # The others may still be shopping.
                self._apply(ShopMove(player, "ready"))
        elif leads or not retires(command):
            self._apply(command)

    def ticks_due(self) -> int:
        if self.speed != 1:
            self._context.session.flag("cheats")
        due, self._credit = divmod(self._credit + self.speed, 1)
        return int(due)

    def feed(self) -> None:
        run, local_input, own = self._track.run, self._context.local_input, self.players_of(self._me)
        inputs, commands = local_input.read(run, own) if own else (run.last_inputs.copy(), [])
        held = [player for player, holder in enumerate(self._seating.holders) if not self._is_present(holder)]
        for peer in (peer for peer in self._roster if peer is not self._me):
            players, feed = list(self.players_of(peer)), self._feeds.get(peer)
            theirs = feed.next_inputs() if feed else b""
            fits = len(theirs) == len(players) * INPUT.itemsize
            inputs[players] = np.frombuffer(theirs, INPUT) if fits else self._standing_still(players)
        self._held_since = {player: self._held_since.get(player, run.ticks) for player in held}
        if held:
            inputs[held] = local_input.pilot(run).inputs()[held]
            # The scrap is everyone's, so a stand-in only picks perks, and not for one who may be right back.
            gone = [player for player in held if run.ticks - self._held_since[player] > _PATIENCE]
            commands += [command for command in local_input.pilots_commands(run, gone) if isinstance(command, PickPerk)]
            commands += self._shop_for(sorted({*gone, *self._seating.given_up}))
            self.live.info.held_ticks += 0 if run.rules and run.rules.holds_the_world else len(held)
            if self.live.info.held_ticks > _RANKED_HOLD:
                self._context.session.flag("autopilot")
        self._track.tick(inputs)
        self.ticks = run.ticks
        for command in commands:
            self._apply(command)

    def end(self) -> None:
        self.ended, self.pause, self.choosing = Ended(self.epoch, self._track.run.checksum()), None, None
        self._context.ready = False
        self._on_end()

    def send(self, now: float) -> None:
        save: Future[bytes] | None = None
        # Seats come first, since an arrival adds to the tape that is sent.
        for peer in () if self.ended else self._roster:
            self._find_seats(peer, now)
        for peer in self._roster:
            if not (peer.link and peer.player_info.is_loaded and self.reaches(peer)):
                continue
            if self._is_hopeless(peer):
                del self._feeds[peer]
            if peer not in self._feeds and now >= self._sent_at.get(peer, -np.inf) + _SECONDS_BETWEEN_SAVES:
                save, tape = save or self._context.packer.submit(pack_save, self._save()), self._track.tape
                shown = tape.ticks if peer in self._expected else None
                self._feeds[peer], self._sent_at[peer] = GuestFeed(self.epoch, tape, save, shown=shown), now
                self._expected.discard(peer)
            if feed := self._feeds.get(peer):
                feed.send(peer.link, self.ended)

    def _shop_for(self, gone: list[int]) -> list[ShopMove]:
        run = self._track.run
        return shop_moves(run, gone, [player for player in range(run.header.players) if player not in gone])

    def _apply(self, command: RunCommand) -> None:
        with suppress(ValueError):  # The command was asked for a moment ago, and may no longer fit.
            self._track.apply(command)

    def _standing_still(self, players: list[int]) -> Inputs:
        inputs, records = np.zeros(len(players), INPUT), self._track.run.world.players[players]
        inputs["aim_x"], inputs["aim_y"] = records["aim_x"], records["aim_y"]
        return inputs

    def _is_present(self, peer: Peer | None) -> bool:
        if peer is None or peer is self._me or peer.is_away:
            return peer is self._me
        if (feed := self._feeds.get(peer)) is None:
            return peer in self._expected and peer.player_info.is_loaded
        return feed.shown is not None and self._track.run.ticks - feed.shown <= _MOST_BEHIND * max(self.speed, 1)

    def _is_hopeless(self, peer: Peer) -> bool:
        feed = self._feeds.get(peer)
        if feed is None or feed.answered_at is None or peer.is_away:
            return False
        return self._track.run.ticks - max(feed.answered_at, feed.shown or 0) > _HOPELESSLY_BEHIND * max(self.speed, 1)

    def _find_seats(self, peer: Peer, now: float) -> None:
        """Seat a peer's players, once that peer can see the run."""
        own = self.players_of(peer)
        for player in own[len(self._troopers_of(peer)) :]:
            self._seating.vacate(player, by_choice=True)
            self._announce(News("unseated", peer.name, number=player + 1))
        # A newcomer would set the run going without the players that it waits for.
        may_play = self.has_played(peer) or self.is_deserted or not self.is_waiting
        is_due = may_play and self._wants_a_seat(peer) and self._is_present(peer) and peer.seatings.take(now)
        if is_due and (seat := self._seat_for(peer)) is not None:
            self._seating.take(peer, seat)
            self._announce(News("seated", peer.name, number=seat + 1))
        if peer is self._me:
            self._seat_own()

    def _troopers_of(self, peer: Peer) -> tuple[str | None, ...]:
        """One who owns a trooper of this run needs no seat in the lobby, which a stranger may have taken."""
        owned = sum(seat.key == peer.key for seat in self.live.info.seats)
        return peer.player_info.troopers[: max(owned, len(peer.troopers))]

    def _wants_a_seat(self, peer: Peer) -> bool:
        return len(self.players_of(peer)) < len(self._troopers_of(peer))

    def _seat_for(self, peer: Peer) -> int | None:
        for seat in (self._seating.own_seat(peer), self._seating.free_seat()):
            if seat is not None:
                return seat
        run, trooper = self._track.run, self._troopers_of(peer)[len(self.players_of(peer))]
        if (players := run.header.players) < run.mode.player_limit:
            self._apply(Arrive(trooper if trooper in run.content.troopers else next(iter(run.content.troopers), None)))
            self._seating.resize(run.header.players)
        return players if run.header.players > players else self._seating.reserved_seat()

    def _seat_own(self) -> None:
        own = self._context.local_input.controls.seats.own = self.players_of(self._me)
        self.live.info.watched &= not own

    def _save(self) -> Save:
        track, stains = self._track, self._track.seek_index.stains.latest(_STAINS_SENT).tobytes()
        resume_snapshot = ResumeSnapshot(track.run.layout, [track.keyframe()], stains) if track.run.ticks else None
        return Save(self.live.replay(), resume_snapshot)
