"""Who plays which trooper in the host's run. A trooper belongs to the key that first played it."""

from redmire.online.roster import Peer
from redmire.storage.run_info import MAX_SEATS, RunInfo, Seat


class Seating:
    """The owners are kept in the run's info, so they outlast the lobby. Who holds each seat now is kept here."""

    def __init__(self, info: RunInfo) -> None:
        self._info = info
        self.holders: list[Peer | None] = []  # The autopilot plays where there is none.
        self._given_up: set[int] = set()

    @property
    def given_up(self) -> list[int]:
        """The vacant seats whose players have chosen to go."""
        return [player for player in self._vacant() if player in self._given_up]

    def resize(self, players: int) -> None:
        self.holders = (self.holders + [None] * players)[:players]
        self._info.seats = tuple(seat for seat in self._info.seats if seat.player < players)

    def players_of(self, peer: Peer) -> tuple[int, ...]:
        return tuple(player for player, holder in enumerate(self.holders) if holder is peer)

    def own_seat(self, peer: Peer) -> int | None:
        """Return a seat of the peer's own that is vacant or borrowed."""
        for player, holder in enumerate(self.holders):
            if self._owner(player) == peer.key and (holder is None or holder.key != peer.key):
                return player
        return None

    def free_seat(self) -> int | None:
        """Return a seat that nobody owns, or whose owner has chosen to go."""
        return next((player for player in self._vacant() if player in self._given_up or not self._owner(player)), None)

    def reserved_seat(self) -> int | None:
        """Return a seat whose owner is missing. It is lent only when the run has no room for a further trooper."""
        return next(iter(self._vacant()), None)

    def take(self, peer: Peer, player: int) -> None:
        self.holders[player] = peer
        self._given_up.discard(player)
        seat = Seat(player, peer.name, peer.key)
        seats = [each for each in self._info.seats if each.key or each.player != player]
        if not any((each.player, each.key) == (player, peer.key) for each in seats) and len(seats) < MAX_SEATS:
            self._info.seats = (*seats, seat)

    def vacate(self, player: int, *, by_choice: bool) -> None:
        self.holders[player] = None
        if by_choice:
            self._given_up.add(player)

    def _owner(self, player: int) -> bytes:
        return next((seat.key for seat in self._info.seats if seat.player == player), b"")

    def _vacant(self) -> list[int]:
        return [player for player, holder in enumerate(self.holders) if holder is None]
