"""Who played a run, and how. It goes wherever the run goes: into its journal, its saves and its replay."""

import secrets
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from redmire.resources.plain_text import plain
from redmire.sim.commands import PlayerIndex

MAX_NAME, MAX_SEATS = 24, 32

RunId = Annotated[str, Meta(pattern=r"^[0-9a-f]{16}\Z")]
# These words are stored, so they never change.
Flag = Literal["practice", "cheats", "mods", "autopilot", "locked", "tutorial", "slowed"]
# A copy repeats part of a run that is counted already. So does one taken over from a replay, which may be anyone's.
RunOrigin = Literal["own", "copy", "replay"]
_Count = Annotated[int, Meta(ge=0, le=2**40)]


class Seat(Struct, frozen=True):
    """One who has played a trooper. The first of a trooper's seats owns it, and any later one has borrowed it."""

    player: PlayerIndex
    name: Annotated[str, Meta(max_length=MAX_NAME)]
    key: Annotated[bytes, Meta(max_length=32)] = b""  # This is the player's public key, once they have been online.


Seats = Annotated[tuple[Seat, ...], Meta(max_length=MAX_SEATS)]
Flags = Annotated[tuple[Flag, ...], Meta(max_length=16)]


class RunInfo(Struct, kw_only=True):
    id: RunId = field(default_factory=lambda: secrets.token_hex(8))
    parent: RunId | None = None  # This run went on from a moment of that one.
    origin: RunOrigin = "own"
    generation: _Count = 0  # It rises each time that the run is set aside or taken up.
    seats: Seats = ()
    flags: Flags = ()  # Each is something that happened, and that bars the run from the score tables.
    held_ticks: _Count = 0  # The autopilot has held absent players' seats for this long.
    table_mods: tuple[str, ...] = ()  # These mods may change the run, since its score table is theirs.
    launched_mod: str = ""  # It is this mod's own run.
    # These two differ between the machines of an online run.
    guest: bool = False
    watched: bool = False

    def flag(self, *flags: Flag) -> None:
        self.flags = tuple(dict.fromkeys(self.flags + flags))

    def names(self, players: int) -> list[str]:
        """Return the players' names in the order of their troopers."""
        seats = sorted((seat for seat in self.seats if seat.player < players), key=lambda seat: seat.player)
        return [plain(seat.name, MAX_NAME) for seat in seats]

    def name_own_seats(self, name: str, players: int) -> None:
        """Give this name to every trooper that no key owns."""
        keyed = tuple(seat for seat in self.seats if seat.key)
        free = set(range(players)) - {seat.player for seat in keyed}
        self.seats = (*(Seat(player, plain(name, MAX_NAME)) for player in sorted(free)), *keyed)

    def practice_copy(self, *, from_replay: bool = False) -> "RunInfo":
        """Return the info for a new run that goes on from a moment of this one."""
        is_anothers = from_replay or self.watched or self.origin == "replay"
        copy = RunInfo(
            parent=self.id,
            origin="replay" if is_anothers else "copy",
            seats=() if from_replay else self.seats,
            flags=self.flags,
            table_mods=self.table_mods,
            launched_mod=self.launched_mod,
        )
        copy.flag("practice")
        return copy
