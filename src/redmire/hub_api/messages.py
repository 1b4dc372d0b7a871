"""What the hub and its clients send each other as JSON. A reader ignores the fields that it does not know."""

from datetime import datetime
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from redmire.hub_api.board import Board
from redmire.storage.summary import Summary

API_VERSION = 1
MAX_REPLAY_BYTES = 8 * 1024 * 1024

Id = Annotated[int, Meta(ge=1, le=2**63 - 1)]
# A hub's words are printed, so they must hold nothing that could steer a terminal.
Line = Annotated[str, Meta(pattern=r"^[^\x00-\x1f\x7f-\x9f]*\Z", max_length=1000)]
RunState: TypeAlias = Literal["pending", "ranked", "refused"]
View: TypeAlias = Literal["top", "around", "following"]


class About(Struct, frozen=True):
    name: Line
    api: int
    rules: int
    daily: Board
    weekly: Board
    limits: dict[str, int]


class Naming(Struct, frozen=True):
    name: str


class HubPlayer(Struct, frozen=True):
    id: Id
    name: Line


class HubPlayers(Struct, frozen=True):
    players: list[HubPlayer]


class RunLevel(Struct, frozen=True):
    """The level of a map that a run is of."""

    map: Id
    map_name: Line
    name: Line
    score: Line


class HubRun(Struct, frozen=True):
    """All that follows `received` comes from the hub's own simulation, so only a ranked run has it."""

    id: Id
    player: Line
    player_id: Id
    mode: Line
    state: RunState
    reason: Line | None
    received: datetime
    score: int | None = None
    team: list[HubPlayer] = []  # These are all who have sent this team's runs.
    board: Board | None = None
    result: Summary | None = None
    code: Line | None = None
    clip: bool = False
    level: RunLevel | None = None

    @property
    def names(self) -> str:
        return ", ".join(player.name for player in self.team) or self.player


class HubRuns(Struct, frozen=True):
    runs: list[HubRun]
    next: str | None


class BoardRow(Struct, frozen=True):
    """A team's best run on a board. Equal scores share a place."""

    place: int
    run: HubRun


class BoardPage(Struct, frozen=True):
    board: Board
    entries: int
    rows: list[BoardRow]
    next: str | None = None


class BoardSize(Struct, frozen=True):
    board: Board
    entries: int


class Boards(Struct, frozen=True):
    boards: list[BoardSize]


class Standing(Struct, frozen=True):
    """Where a player stands on a board."""

    board: Board
    entries: int
    own: BoardRow | None = None
    next: BoardRow | None = None  # This is the nearest better row. For a player without a row, it is the last one.
    rival: BoardRow | None = None  # This is the nearest better row of a followed player, or `next`, or their own.


class Placing(Struct, frozen=True):
    row: BoardRow
    entries: int


class HubProfile(Struct, frozen=True):
    id: Id
    name: Line
    key: str
    joined: datetime
    following: list[HubPlayer]
    placings: list[Placing]  # These are the player's rows on the boards where they last improved.


class Problem(Struct, frozen=True):
    """The body of every answer whose status is not a success."""

    error: str
    message: str
