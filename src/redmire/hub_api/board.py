"""Which board a run is on. A board is a score table, for one number of players and for either people or bots."""

from collections.abc import Mapping
from typing import Annotated
from urllib.parse import urlencode

import msgspec
from msgspec import Meta

from redmire.content.expedition import MAX_DANGER
from redmire.content.schema import MAX_PLAYERS
from redmire.game.recording.summary import table_of
from redmire.sim.header import RULES_VERSION, RunHeader
from redmire.storage.rows import ScoreTable

_Ids = Annotated[str, Meta(pattern=r"^[\w.,-]*\Z", max_length=400)]


class Board(msgspec.Struct, frozen=True):
    mode: _Ids
    quest: _Ids = ""
    arena: _Ids = ""
    difficulty: _Ids = ""
    mutators: _Ids = ""
    daily: _Ids = ""
    danger: Annotated[int, Meta(ge=0, le=MAX_DANGER)] = 0
    players: Annotated[int, Meta(ge=1, le=MAX_PLAYERS)] = 1
    bots: bool = False
    rules: Annotated[int, Meta(ge=1, le=10_000)] = RULES_VERSION
    map_version: Annotated[int, Meta(ge=0, le=2**63 - 1)] = 0  # The mode or quest is a level of this `MapVersion`.

    @classmethod
    def of_table(cls, table: ScoreTable, players: int, *, bots: bool = False, map_version: int = 0) -> "Board":
        """A table names its map as the player's game knows it, so the hub's id for that version is given apart."""
        fields = {name: value for name, value in table._asdict().items() if name != "map"}
        return cls(rules=fields.pop("rules_version"), players=players, bots=bots, map_version=map_version, **fields)

    @classmethod
    def of_header(cls, header: RunHeader, *, bots: bool = False, map_version: int = 0) -> "Board":
        return cls.of_table(table_of(header), header.players, bots=bots, map_version=map_version)

    @classmethod
    def of_query(cls, query: Mapping[str, str]) -> "Board":
        """Ignore any other parameters, and those that a form left empty. Raises msgspec.ValidationError."""
        return msgspec.convert({name: value for name, value in query.items() if value}, cls, strict=False)

    @property
    def table(self) -> ScoreTable:
        choices = {name: getattr(self, name) for name in ScoreTable._fields if name not in ("rules_version", "map")}
        return ScoreTable(rules_version=self.rules, **choices)

    @property
    def level(self) -> str:
        """On a map, this is the id of the board's level."""
        return self.quest or self.mode

    @property
    def query(self) -> str:
        """This names the board in a URL and in the hub's database, so a field that is added must default to nothing."""
        fields = msgspec.structs.asdict(self) | {"bots": int(self.bots)}
        return urlencode({name: value for name, value in fields.items() if value})
