"""The host's list of who is there, and who has a seat in the next run."""

from __future__ import annotations

import hmac
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from redmire.content.schema import MAX_PLAYERS
from redmire.net.limits import (
    CHAT_A_SECOND,
    CHAT_BURST,
    MAX_NAME,
    REQUEST_BURST,
    REQUESTS_A_SECOND,
    RESYNC_BURST,
    RESYNCS_A_SECOND,
)
from redmire.net.link import Link
from redmire.net.messages import FromHost, Group, PlayerInfo, encode
from redmire.net.token_bucket import TokenBucket
from redmire.resources.plain_text import plain

_NAMELESS = "Trooper"


@dataclass(eq=False)
class Peer:
    """A machine in the group. The host's own has no link."""

    id: int
    player_info: PlayerInfo
    key: bytes  # This is the player's public key.
    link: Link | None = None
    ticket: bytes = b""
    name: str = ""  # No two peers have the same name.
    troopers: tuple[str | None, ...] = ()  # Of the troopers that the peer asked for, these have a seat.
    ping_ms: int = 0
    told: Group | None = None
    requests: TokenBucket = field(default_factory=lambda: TokenBucket(REQUESTS_A_SECOND, REQUEST_BURST))
    seatings: TokenBucket = field(default_factory=lambda: TokenBucket(1, MAX_PLAYERS))
    resyncs: TokenBucket = field(default_factory=lambda: TokenBucket(RESYNCS_A_SECOND, RESYNC_BURST))
    chat: TokenBucket = field(default_factory=lambda: TokenBucket(CHAT_A_SECOND, CHAT_BURST))

    @property
    def is_away(self) -> bool:
        return self.link is not None and self.link.is_silent()

    def send(self, message: FromHost) -> None:
        if self.link:
            self.link.send(encode(message))


class Roster:
    def __init__(self) -> None:
        self._peers: list[Peer] = []
        self._ids = count(1)

    def __iter__(self) -> Iterator[Peer]:
        return iter(list(self._peers))

    def __len__(self) -> int:
        return len(self._peers)

    def add(self, player_info: PlayerInfo, key: bytes, link: Link | None = None, ticket: bytes = b"") -> Peer:
        self._peers.append(peer := Peer(next(self._ids), player_info, key, link, ticket))
        self.hear(peer, player_info)
        return peer

    def remove(self, peer: Peer) -> None:
        self._peers.remove(peer)
        self._grant_seats()

    def returning(self, key: bytes, ticket: bytes) -> Peer | None:
        """Find the peer that is calling again, or the silent peer whose player has started the game anew."""
        theirs = [peer for peer in self._peers if peer.link and peer.key == key]
        same = (peer for peer in theirs if hmac.compare_digest(peer.ticket, ticket))
        return next(same, None) or next((peer for peer in theirs if peer.is_away), None)

    def hear(self, peer: Peer, player_info: PlayerInfo) -> None:
        if player_info.name != peer.player_info.name or not peer.name:
            wanted = plain(player_info.name, MAX_NAME) or _NAMELESS
            taken = {other.name.casefold() for other in self._peers if other is not peer}
            names = (f"{wanted[: MAX_NAME - 2]} {number}" if number > 1 else wanted for number in count(1))
            peer.name = next(name for name in names if name.casefold() not in taken)
        peer.player_info = player_info
        self._grant_seats()

    def _grant_seats(self) -> None:
        """Whoever has one keeps it, and free ones go to those who came first."""
        kept = [min(len(peer.troopers), len(peer.player_info.troopers)) for peer in self._peers]
        free = MAX_PLAYERS - sum(kept)
        for peer, seats in zip(self._peers, kept, strict=True):
            peer.troopers = peer.player_info.troopers[: seats + free]
            free -= len(peer.troopers) - seats
